"""Holds the loop to the world's tick rate."""

import math
import statistics
import time
from collections import deque
from collections.abc import Callable

MOST_CATCH_UP = 4  # Ticks in one frame. After a longer stall the game carries on from where it stopped.
FRAMES_TIMED = 60
NEARLY = 0.04  # A share of a frame.
LEEWAY = (
    0.75  # Ticks. Over a half, so that moving the beat by a tick does not put it as far off the other way.
)
SHORTEST_FRAME = 0.002  # Seconds. A hidden window does not wait for the screen.
SPARE_TIME = 0.002  # Seconds after each frame. It leaves room for the frame's own work, even at 144 Hz.


def use_spare_time(work: Callable[[], bool], now: Callable[[], float] = time.perf_counter) -> None:
    """Call `work` until it says that there was none, or the time is up."""
    end = now() + SPARE_TIME
    while work() and now() < end:
        pass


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


class ScreenPacer:
    """For a loop that the screen paces, at whatever rate that has.

    Frames are never timed exactly. If each took the ticks that the clock allowed, then at 60 Hz one would
    get two and the next none. So ticks follow a steady beat, which is moved only once it is well off.
    """

    def __init__(
        self,
        ticks_per_second: int,
        now: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._rate, self._now, self._sleep = ticks_per_second, now, sleep
        self._last = now()
        self._frames: deque[float] = deque(maxlen=FRAMES_TIMED)  # The length of each, in ticks.
        self._beat = 0.0  # The share of a tick that the beat has gone since the last one.
        self._lag = 0.0  # Ticks by which the beat is behind the clock.

    def wait(self) -> int:
        """Call once for each frame. Returns how many ticks it gets."""
        self._sleep(max(0.0, self._last + SHORTEST_FRAME - self._now()))
        before, self._last = self._last, self._now()
        self._frames.append(length := (self._last - before) * self._rate)
        usual = self._usual_length()
        self._lag += length - usual
        if self._lag > 2 * LEEWAY:  # A stall.
            nudge = float(round(self._lag))
        else:
            nudge = math.copysign(min(usual, 1), self._lag) if abs(self._lag) > LEEWAY else 0
        self._lag -= nudge
        ticks, self._beat = divmod(self._beat + usual + nudge, 1)
        return min(int(ticks), MOST_CATCH_UP)

    def _usual_length(self) -> float:
        """Stalls are left out. A screen that nearly keeps time with the ticks is taken to do so."""
        middle = statistics.median(self._frames)
        mean = statistics.fmean(length for length in self._frames if length <= 2 * middle)
        even = round(mean) if mean >= 1 else 1 / round(1 / mean)
        return even if abs(mean / even - 1) < NEARLY else mean
