"""How fast a level's time runs: by the speed in the options, and by the inspector's keys."""

from collections.abc import Sequence

from goblinwood.actors.hero.buttons import BY_NAME
from goblinwood.engine.units import TICKS_PER_SECOND

FULL_SPEED = 100  # Percent.
SLOW_DIVISOR = 4


class Tempo:
    def __init__(self) -> None:
        self.frozen = self.slow = False
        self._owed = 0  # Percent of a tick.

    def is_tick_due(self, speed: int) -> bool:
        """Call once for each tick of the clock. `speed` is in percent."""
        if self.frozen:
            return False
        self._owed += speed // (SLOW_DIVISOR if self.slow else 1)
        is_due = self._owed >= FULL_SPEED
        self._owed -= FULL_SPEED * is_due
        return is_due

    def describe(self, ahead: Sequence[int]) -> str:
        """For the inspector. After going back, `ahead` has the buttons of the ticks to be played again."""
        words = ["paused"] if self.frozen else ["slow"] if self.slow else []
        if ahead:
            held = " ".join(name for name, bit in BY_NAME.items() if ahead[0] & bit)
            words += [f"{len(ahead) / TICKS_PER_SECOND:.2f} s back: {held or 'no button'}"]
        return ", ".join(words)
