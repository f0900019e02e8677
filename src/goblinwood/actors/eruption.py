"""Harm that comes up out of the floor."""

from typing import ClassVar, Self

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.entity import dimensions
from goblinwood.actors.events import Did
from goblinwood.actors.missiles import Missile
from goblinwood.engine.units import ticks

FADE = 0.25  # Seconds.


class Eruption(Missile):
    """Stays where it is. Its sheet shows `warning`, then `fly` while it hurts, and then `fading`."""

    _is_base = True
    parried = False
    knockback = 0
    delay: ClassVar[float] = 1  # Seconds before it hurts.
    lifetime: ClassVar[float] = 1  # Seconds for which it hurts.
    hurts_from = hurts_until = 0  # Times.

    @classmethod
    def rise(cls, owner: MonsterCore, x: float, floor: float) -> Self:
        eruption = cls(owner, x, floor - dimensions(cls.size)[1] / 2, 0, 0)
        eruption.hurts_from = owner.world.time + ticks(cls.delay)
        eruption.hurts_until = eruption.hurts_from + ticks(cls.lifetime)
        eruption.show("warning")
        return eruption

    @property
    def is_live(self) -> bool:
        return self.armed and self.world.time >= self.hurts_from

    def update(self) -> None:
        now = self.world.time
        if now == self.hurts_from:
            self.emit(Did.IMPACT)
            self.show("fly")
        elif now == self.hurts_until:
            self.armed = False
            self.show("fading", FADE)
        self.gone = self.gone or now >= self.hurts_until + ticks(FADE)

    def spend(self) -> None:
        """It goes on after it has hurt him."""
