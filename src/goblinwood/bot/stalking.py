"""Finding a boss that has hidden. He goes by the signs that its cover shows, and never by where it is."""

from goblinwood.actors.champion import Champion
from goblinwood.actors.hero.buttons import DOWN, JUMP
from goblinwood.actors.prop import Prop, Role
from goblinwood.bot import sword
from goblinwood.bot.eyes import Sight
from goblinwood.bot.moves import steer, toward
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

SCANS_FOR = ticks(0.8)  # It takes him this long to pick a sign out of the whole screen.
SLOW_SCAN = 5  # Ticks more for each tick by which he is late to see attacks.
UNDER_IT = TILE  # From its middle: near enough to jump at cover that is above him.


class Stalking:
    def __init__(self, world: World, sight: Sight) -> None:
        self._world, self._scans_for = world, SCANS_FOR + SLOW_SCAN * sight.late
        self._suspect: Prop | None = None
        self._sure_at = 0

    @property
    def is_on(self) -> bool:
        return any(isinstance(boss, Champion) and boss.is_hidden for boss in self._world.bosses)

    def look(self) -> None:
        """Once a tick."""
        world = self._world
        if not self.is_on:
            self._suspect = None
        elif self._suspect is None:
            cover = (prop for prop in world.near_props if Role.BOSS_COVER in prop.role and prop.shows_sign)
            self._suspect = min(cover, key=lambda prop: abs(prop.x - world.hero.x), default=None)
            self._sure_at = world.time + self._scans_for

    def buttons(self) -> int:
        """Wait for a sign; then go to it, and cut."""
        hero, cover = self._world.hero, self._suspect
        if cover is None or self._world.time < self._sure_at:
            return 0
        if (cut := sword.swing(hero, cover.box)) is not None:
            return cut
        is_jumping = hero.motor.held & JUMP
        if hero.body.grounded and hero.y < cover.y - TILE:
            return DOWN | (JUMP if hero.crouching and not is_jumping else 0)
        if hero.y <= cover.y + TILE or abs(cover.x - hero.x) > UNDER_IT:
            return toward(cover.x - hero.x)
        return steer(hero.motor, cover.x) | (0 if hero.body.grounded and is_jumping else JUMP)
