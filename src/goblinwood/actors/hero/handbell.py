"""The toll of the hero's handbell. It stuns whoever is near, and brings whoever is far."""

from goblinwood.engine.grid import Box
from goblinwood.engine.units import LONG_AGO, TILE, ticks

LIFT, RING_OUT = 0.15, 0.3  # Seconds before it sounds, and after.
READY_AFTER = ticks(6)
STUNS_WITHIN, WORKS_WITHIN = 4 * TILE, 5 * TILE
STUN = 1.6  # Seconds.
NOISE = 16  # Tiles.


def carries(x: float, y: float, box: Box, reach: int) -> bool:
    """Is any of a box within reach of a place? Walls do not matter."""
    left, top, right, bottom = box
    return max(left - x, 0, x - right) ** 2 + max(top - y, 0, y - bottom) ** 2 <= reach**2


class Handbell:
    def __init__(self) -> None:
        self.rang_at = LONG_AGO

    def readiness(self, now: int) -> float:
        """From 0, as it rings, to 1."""
        return min(1, (now - self.rang_at) / READY_AFTER)
