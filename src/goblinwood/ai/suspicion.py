"""How sure an enemy is of a crouching hero. An upright one is noticed at once."""

from goblinwood.engine.units import TILE, ticks

AT_ONCE_WITHIN = 2 * TILE
COMES_TO_LOOK = 0.5  # Past this level.
DRAINS_IN = ticks(2.5)  # From full, while he is out of sight.
WARY_RATE = 2  # Times as fast.


class Suspicion:
    def __init__(self) -> None:
        self.level = 0.0  # From 0 to 1.

    def rise(self, distance: float, sight: float, slowest: float, wary: bool) -> None:
        """One tick of seeing him crouch. It takes `slowest` seconds at the edge of sight, and less nearer."""
        share = (distance - AT_ONCE_WITHIN) / max(sight - AT_ONCE_WITHIN, 1)
        needed = ticks(slowest) * share / (WARY_RATE if wary else 1)
        self.level = min(1, self.level + 1 / needed) if needed > 1 else 1

    def drain(self) -> None:
        self.level = max(0, self.level - 1 / DRAINS_IN)
