"""Holds the loop to the world's tick rate."""

import time
from collections.abc import Callable

MOST_CATCH_UP = 4  # Ticks in one frame. After a longer stall the game carries on from where it stopped.


class Pacer:
    def __init__(
        self,
        ticks_per_second: int,
        now: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._tick = 1 / ticks_per_second
        self._now = now
        self._sleep = sleep
        self._due = now()

    def wait(self) -> int:
        """Sleep until a tick is due, and return how many are."""
        self._sleep(max(0.0, self._due - self._now()))
        ticks = 1 + int(max(0.0, self._now() - self._due) / self._tick)
        self._due += ticks * self._tick
        return min(ticks, MOST_CATCH_UP)
