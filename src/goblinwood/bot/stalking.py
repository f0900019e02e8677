"""Finding a boss that has hidden. He goes by the signs that its cover shows, and never by where it is."""

from goblinwood.actors.champion import Champion
from goblinwood.actors.hero.buttons import DOWN, JUMP
from goblinwood.actors.prop import Prop, Role
from goblinwood.bot import sword
from goblinwood.bot.eyes import Sight
from goblinwood.bot.moves import toward
from goblinwood.bot.traveller import Traveller
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

SCANS_FOR = ticks(0.8)  # It takes him this long to pick a sign out of the whole screen.
SLOW_SCAN = 5  # Ticks more for each tick by which he is late to see attacks.


class Stalking:
    def __init__(self, world: World, sight: Sight, traveller: Traveller) -> None:
        self._traveller = traveller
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
            in_room = (prop for prop in cover if world.grid.is_clear(*world.hero.centre, prop.x, prop.box[1]))
            self._suspect = min(in_room, key=lambda prop: abs(prop.x - world.hero.x), default=None)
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
        is_above = hero.body.grounded and hero.y > cover.y + TILE
        if is_above and (spot := self._traveller.chart.graph.spot_near(cover.x, cover.y)):
            return self._traveller.legs.go_to(spot)
        return toward(cover.x - hero.x)
