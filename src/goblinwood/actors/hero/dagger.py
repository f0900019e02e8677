"""The hero's throwing daggers."""

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.events import Did
from goblinwood.actors.missiles import Missile
from goblinwood.engine.body import GRAVITY
from goblinwood.engine.cells import PLATFORM
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import PACE

IMPACT_NOISE = 6  # Tiles.


class Dagger(Missile):
    """Drops to the floor after whatever it hits, and lies there until it is picked up."""

    gravity = 0.04
    speed = 22
    lifetime = 24 * 3600
    knockback = 5
    hostile = False
    DAMAGE = 6
    SPREAD = 0.04  # Of its speed, up or down.
    LEVEL, UPWARD = (1, 0.06), (0.7, 0.7)  # The shares of its speed that are along, and up.

    @classmethod
    def throw(cls, hero: MonsterCore, upward: bool) -> None:
        speed, (x, y) = cls.speed * PACE, hero.centre
        along, up = cls.UPWARD if upward else cls.LEVEL
        up += hero.world.rng.uniform(-cls.SPREAD, cls.SPREAD)
        cls(hero, x, y - 2, hero.facing * speed * along, -speed * up).damage = cls.DAMAGE

    def update(self) -> None:
        was_dry = not self.body.in_water
        super().update()
        if was_dry and self.body.in_water and self.body.vy > 0:
            self.emit(Did.SPLASH)
            self.make_noise(IMPACT_NOISE, "a splash")
        hero = self.world.hero
        if not self.armed and self.body.grounded:
            self.body.vx = 0.0
            self.hold("stuck")
        left, top, right, bottom = self.box
        if not self.armed and overlap((left - 6, top - 6, right + 6, bottom), hero.body.box):
            self.emit(Did.PICK_UP)
            hero.daggers, self.gone = hero.daggers + 1, True

    def land(self) -> None:
        self.emit(Did.IMPACT, self.facing)
        self.make_noise(IMPACT_NOISE, "a dagger")
        self.spend()

    def spend(self) -> None:
        body, self.armed = self.body, False
        body.gravity, body.one_way, body.decks = GRAVITY, PLATFORM, body.grid.near_decks
        if not body.grounded:
            body.vx, body.vy = -self.facing * 0.4, -1.5
