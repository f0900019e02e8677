"""The parts of a boss's room that change as the fight goes on."""

from enum import StrEnum

from goblinwood import (
    TILE,
    Appearance,
    Boss,
    Champion,
    Debris,
    Did,
    Eruption,
    Light,
    Link,
    Missile,
    Prop,
    Setting,
    Style,
    overlap,
    ticks,
)

GROWING, GROWS_AFTER, CRACKING = 0.8, 5, 1.3  # Seconds.
GLINT = Light(22, gain=(20, 90, 80), haze=(6, 34, 32), rise=6)


class _Fixture(Prop):
    boss = Link(Boss, "The boss whose room it is in. Unset: the nearest.")

    def is_phase(self, phase: int) -> bool:
        """Is its boss alive, and in this phase or a later one?"""
        return self.boss is not None and not self.boss.is_dead and self.boss.phase >= phase


class _FallingStalactite(Missile):
    size = (8, 18)
    gravity = 0.14
    parried = False
    appearance = Appearance(debris=Debris.PEBBLES, trail=Debris.GRIT)

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return Stalactite.sheets()


class _Stage(StrEnum):
    """Each value is the tag that shows it."""

    GONE = "stump"
    GROWING = "growing"
    HANGING = "idle"
    SHAKING = "shaking"


class Stalactite(_Fixture):
    """Falls when its boss shakes the room, or at a cut or a dagger. It hurts the hero, and stuns the boss."""

    size = (12, 28)
    appearance = Appearance(debris=Debris.PEBBLES)
    phase = Setting(0, "The boss's phase in which it grows. 0: it is there from the start.", low=0, high=9)

    @property
    def tag(self) -> str:
        return self._stage

    @property
    def light(self) -> Light | None:
        return None if self._stage is _Stage.GONE else GLINT

    def begin(self) -> None:
        self._stage, self._ends_at = _Stage.GONE if self.phase else _Stage.HANGING, 0
        self._falling: Missile | None = None

    def shake(self, seconds: float) -> None:
        """Make it fall in some seconds, if it is there."""
        if self._stage is _Stage.HANGING and self.is_phase(1):
            self.emit(Did.CRACK)
            self._enter(_Stage.SHAKING, seconds)

    def strike(self, direction: int) -> bool:
        is_there = self._stage is _Stage.HANGING
        self.shake(0)
        return is_there

    def update(self) -> None:
        self._watch_fall()
        if self.world.time < self._ends_at:
            return
        if self._stage is _Stage.SHAKING:
            if self.boss and not self.boss.is_dead:
                self._falling = _FallingStalactite.drop(self.boss, self.x, self.y)
            self._enter(_Stage.GONE, GROWS_AFTER)
        elif self._stage is _Stage.GONE and self.is_phase(self.phase):
            self._enter(_Stage.GROWING, GROWING)
        elif self._stage is _Stage.GROWING:
            self._stage = _Stage.HANGING

    def _watch_fall(self) -> None:
        falling, boss = self._falling, self.boss
        if falling and falling.gone:
            self._falling = None
        elif falling and isinstance(boss, Champion) and overlap(falling.box, boss.box):
            falling.land()
            boss.stun("a stalactite")

    def _enter(self, stage: _Stage, seconds: float) -> None:
        self._stage, self._ends_at = stage, self.world.time + ticks(seconds)
        self.show(stage, seconds)


class Vent(_Fixture):
    """A strip of floor that opens in one of its boss's phases. Fire or acid then comes up through it."""

    size = (2 * TILE, 4)
    stretches = True
    appearance = Appearance(Style.LEDGE)
    phase = Setting(1, "The boss's phase in which it opens.", low=1, high=9)

    @property
    def is_open(self) -> bool:
        return self.is_phase(self.phase)

    @property
    def tag(self) -> str:
        return "open" if self.is_open else "shut"

    def erupt(self, kind: type[Eruption]) -> None:
        if self.boss and self.is_open:
            left, _, right, floor = self.box
            for x in range(left + TILE, right, 2 * TILE):
                kind.rise(self.boss, x, floor)


class Gallery(_Fixture):
    """A one-way floor that breaks for good in one of its boss's phases."""

    stretches = fills_cells = True
    appearance = Appearance(Style.LEDGE, Debris.PEBBLES)
    phase = Setting(2, "The boss's phase in which it breaks.", low=1, high=9)
    _breaks_at = 0

    def begin(self) -> None:
        self.set_floor(True)
        self.show("idle")

    def update(self) -> None:
        if not self._breaks_at and self.is_phase(self.phase):
            self._breaks_at = self.world.time + ticks(CRACKING)
            self.emit(Did.CRACK)
            self.show("shaking")
        elif self.world.time == self._breaks_at:
            self.set_floor(False)
            self.emit(Did.BREAK)
            self.show("falling")
