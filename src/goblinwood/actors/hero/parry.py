"""The hero's parry: its timing, and what it can turn."""

from goblinwood.engine.units import LONG_AGO, ticks

WINDOW, OPEN_AFTER_MISS, FLOURISH = 0.15, 0.4, 0.2  # Seconds.
LEEWAY = 6  # Pixels behind his middle from which a blow still counts as in front.


class Guard:
    def __init__(self) -> None:
        self.has_turned = False  # This parry has met something.
        self._until = LONG_AGO

    def raise_at(self, now: int) -> None:
        self._until, self.has_turned = now + ticks(WINDOW), False

    def lower(self) -> None:
        self._until = LONG_AGO

    def covers(self, now: int, ahead: float) -> bool:
        """`ahead` is how far in front of him the blow comes from."""
        return now < self._until and ahead >= -LEEWAY
