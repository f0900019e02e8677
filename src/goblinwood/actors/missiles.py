"""Things in flight. An enemy's hurt only the hero, and the hero's only enemies."""

from math import sqrt
from typing import ClassVar, Self

from goblinwood.actors.appearance import Appearance, Debris
from goblinwood.actors.blow import Hit
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.entity import Entity, dimensions
from goblinwood.actors.events import Did
from goblinwood.engine.body import GRAVITY, Body
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.units import PACE, TICKS_PER_SECOND, TILE, sign, ticks

HIGHEST_DROP = 9 * TILE
SENT_BACK = (1.5, 4)  # Times its speed and its damage, after a parry.
LASTS_IN_LIGHT = ticks(0.5)  # One that fades in the light is seen for this long, at least.
LOB_GRAVITY = 0.18  # For a missile that has none of its own.


class Missile(Entity):
    """Flies until it meets the map or a target. `x` and `y` are its centre."""

    _is_base = True
    size: ClassVar[int | tuple[int, int]] = (4, 4)  # Pixels. One number is a square.
    gravity: ClassVar[float] = 0.0
    speed: ClassVar[float] = 12  # Tiles a second.
    lifetime: ClassVar[float] = 4  # Seconds.
    knockback: ClassVar[float] = 8
    parried: ClassVar[bool] = True  # The sword knocks it away.
    flies_back: ClassVar[bool] = False  # A cut sends it back at its owner, as a parry does.
    homing: ClassVar[float] = 0  # The share of the way that it turns toward the hero in a tick.
    fades_in_light: ClassVar[bool] = False  # It goes out wherever it is not dark.
    hostile = True
    appearance: ClassVar[Appearance] = Appearance()
    _rolls = False  # Then a floor is not a landing.

    def __init__(self, owner: MonsterCore, x: float, y: float, vx: float, vy: float) -> None:
        super().__init__(owner.world, owner.world.fresh_id(), sign(vx) or owner.facing)
        self._owner, self.damage = owner, owner.stats.damage
        self.armed = True  # It can still hurt.
        self.gone = False
        self.warning: tuple[Box, int] | None = None  # Where it is about to hurt, and at what time.
        body = self.body = Body(owner.world.grid, 0, 0, *dimensions(self.size))
        body.one_way, body.decks = 0, []
        body.place(round(x), round(y + body.height / 2))
        body.vx, body.vy, body.gravity = vx, vy, self.gravity
        self._expires = owner.world.time + ticks(self.lifetime)
        self.show("fly")
        owner.world.missiles.append(self)
        if self.hostile:
            self.emit(Did.SHOOT, self.facing)

    @classmethod
    def shoot(cls, owner: MonsterCore, x: float, y: float, raised: float = 0) -> Self:
        """In a straight line toward a point, from its owner's middle or some pixels above that."""
        from_x, from_y = owner.x, owner.centre[1] - raised
        dx, dy = (x - from_x, y - from_y) if x != from_x or y != from_y else (owner.facing, 0)
        scale = cls.speed * PACE / sqrt(dx * dx + dy * dy)
        return cls(owner, from_x, from_y, dx * scale, dy * scale)

    @classmethod
    def lob(cls, owner: MonsterCore, x: float, y: float, seconds: float) -> Self:
        """In an arc that comes down on a point after some seconds."""
        (from_x, from_y), time = owner.centre, seconds * TICKS_PER_SECOND
        gravity = cls.gravity or LOB_GRAVITY
        missile = cls(owner, from_x, from_y, (x - from_x) / time, (y - from_y) / time - gravity * time / 2)
        missile.body.gravity = gravity
        return missile

    @classmethod
    def roll(cls, owner: MonsterCore, x: float, direction: int) -> Self:
        """Along the floor that its owner stands on, until it meets a wall."""
        missile = cls(owner, x, owner.y - dimensions(cls.size)[1] / 2, direction * cls.speed * PACE, 0)
        missile._rolls = True
        return missile

    @classmethod
    def drop(cls, owner: MonsterCore, x: float, floor: float) -> Self:
        """From the roof above a place on the floor, or from the top of the screen."""
        share = owner.world.grid.ray(x, floor - 1, x, floor - 1 - HIGHEST_DROP)
        return cls(owner, x, floor - share * HIGHEST_DROP + dimensions(cls.size)[1], 0, 0)

    @property
    def box(self) -> Box:
        return self.body.box

    @property
    def y(self) -> int:
        return self.body.y - self.body.height // 2

    @property
    def is_live(self) -> bool:
        """Would touching it hurt?"""
        return self.armed

    @property
    def hit(self) -> Hit:
        body = self.body
        return Hit(
            self.damage,
            self._owner.kind,
            self.x - body.vx * 4,
            self.y - body.vy * 4,
            self.facing,
            self.knockback,
        )

    def update(self) -> None:
        body = self.body
        if self.homing and self.hostile and self.armed:
            self._turn_to_hero()
        if self.fades_in_light and self.armed and self._is_in_light():
            Missile.land(self)
        rising, y = body.vy < -1, body.y
        body.move()
        on_floor = body.grounded and not self._rolls
        if self.armed and (body.wall or on_floor or (rising and not body.vy and y - body.y < TILE)):
            self.land()
        if self.world.time >= self._expires or body.y > body.grid.height + TILE:
            self.gone = True

    def _turn_to_hero(self) -> None:
        (x, y), body = self.world.hero.centre, self.body
        dx, dy = x - self.x, y - self.y
        scale = self.speed * PACE / (sqrt(dx * dx + dy * dy) or 1)
        body.vx += (dx * scale - body.vx) * self.homing
        body.vy += (dy * scale - body.vy) * self.homing

    def _is_in_light(self) -> bool:
        return self.pose_age >= LASTS_IN_LIGHT and not self.world.is_dark(self.x, self.y)

    def _can_be_sent_back(self) -> bool:
        return self.parried

    def _hurts_friends(self) -> bool:
        return False

    def _send_back(self) -> None:
        """It is the hero's now, and flies straight at whoever sent it."""
        (x, y), body = self._owner.centre, self.body
        dx, dy = x - self.x, y - self.y
        scale = SENT_BACK[0] * self.speed * PACE / (sqrt(dx * dx + dy * dy) or 1)
        body.vx, body.vy, body.gravity = dx * scale, dy * scale, 0.0
        self.hostile, self.facing, self.damage = False, sign(dx) or -self.facing, self.damage * SENT_BACK[1]
        self.warning, self._expires = None, self.world.time + ticks(self.lifetime)

    def reaches(self, box: Box) -> bool:
        return overlap(self.box, box)

    def fizzle_if_from(self, owner: MonsterCore) -> None:
        if self._owner is owner and self.armed:
            Missile.land(self)

    def land(self) -> None:
        """Called when it meets the map."""
        self.emit(Did.IMPACT, self.facing)
        self.armed, self.gone = False, True

    def spend(self) -> None:
        """Called when it meets a target."""
        self.armed, self.gone = False, True

    def deflect(self, direction: int) -> None:
        """Called when the sword meets it."""
        self.emit(Did.DEFLECT, direction)
        if self.flies_back:
            self._send_back()
            return
        self.armed, self.facing, self._expires = False, direction, self.world.time + ticks(0.5)
        self.body.vx, self.body.vy, self.body.gravity = direction * 2.0, -2.5, GRAVITY


class Arrow(Missile):
    speed = 13
    appearance = Appearance(debris=Debris.SPLINTERS)


class Bomb(Missile):
    """Harmless until it has lain for a moment; then it hurts all round."""

    size = 8
    appearance = Appearance(trail=Debris.EMBERS)
    gravity = 0.2
    knockback = 16
    FUSE = 0.8  # Seconds.
    BLAST = 26  # Pixels.
    KNOCKED_UP = 3.2  # Pixels a tick.
    KNOCKED_ACROSS = (5 * TILE, 11 * TILE)  # As a rule, and at most.
    friendly_fire: ClassVar[bool] = False  # It hurts enemies too, and the sword knocks it away still lit.
    _exploded = False

    @property
    def is_live(self) -> bool:
        return self.armed and (self._exploded or not self.hostile)

    @property
    def box(self) -> Box:
        return self.warning[0] if self._exploded and self.warning else super().box

    def reaches(self, box: Box) -> bool:
        """A wall stops the blast."""
        return super().reaches(box) and self.body.grid.has_line_to(self.body.x, self.y, box)

    def deflect(self, direction: int) -> None:
        if self.flies_back and self._exploded:
            return
        if self.flies_back or not self.friendly_fire:
            super().deflect(direction)
        elif not self._exploded:
            self.emit(Did.DEFLECT, direction)
            self.facing, self.warning, self._expires = direction, None, self.world.time + ticks(self.lifetime)
            # It goes back to whoever threw it, if that is the way that it was struck.
            time, back = 2 * self.KNOCKED_UP / self.gravity, (self._owner.x - self.x) * direction
            across = back if TILE < back < self.KNOCKED_ACROSS[1] else self.KNOCKED_ACROSS[0]
            self.body.vx, self.body.vy = direction * across / time, -self.KNOCKED_UP

    def _can_be_sent_back(self) -> bool:
        return False

    def _hurts_friends(self) -> bool:
        return self.friendly_fire

    def update(self) -> None:
        self.gone = self._exploded
        super().update()
        if self.armed and self.warning and self.world.time == self.warning[1]:
            self.emit(Did.EXPLODE, value=self.BLAST)
            self._exploded = True

    def spend(self) -> None:
        if not self.hostile:
            self.emit(Did.EXPLODE, value=self.BLAST)
        super().spend()

    def land(self) -> None:
        if not self.hostile:
            self.spend()
        elif self.body.grounded and not self.warning:
            x, y, self.body.vx = self.x, self.y, 0.0
            blast = x - self.BLAST, y - self.BLAST, x + self.BLAST, y + self.BLAST
            self.warning = blast, self.world.time + ticks(self.FUSE)
