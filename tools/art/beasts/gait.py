"""Where a foot is during a stride."""

import math

from ..pixels import Point


def footfall(turn: float, stride: float, lift: float, planted: float = 0.5) -> Point:
    """A foot's offset at a `turn` (0 to 1) of its cycle: it slips back while `planted`, then swings."""
    turn %= 1
    if turn <= planted:
        return round(stride * (0.5 - turn / planted)), 0
    swing = (turn - planted) / (1 - planted)
    return round(-stride * 0.5 * math.cos(math.pi * swing**1.3)), round(lift * math.sin(math.pi * swing))


def frame_ms(stride: float, speed: float, frames: int, planted: float = 0.5) -> int:
    """The frame time at which a planted foot keeps its place under a body moving at `speed` px/s."""
    return round(1000 * stride / speed / planted / frames)


def wave(turn: float, size: float = 1) -> int:
    return round(size * math.sin(math.tau * turn))


def turns(frames: int) -> list[float]:
    return [frame / frames for frame in range(frames)]
