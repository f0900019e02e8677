"""Links that are built before any search needs them, in a frame's spare time.

What is built early is kept apart. A search that takes it is charged as if it had done the work, so a run is
the same however much spare time there was.
"""

from collections.abc import Iterator

from goblinwood.engine.grid import Grid
from goblinwood.engine.navigation.gait import Gait
from goblinwood.engine.navigation.graph import FootGraph, Proof
from goblinwood.engine.navigation.search import Link, Spot
from goblinwood.engine.units import TILE

REACH = (20 * TILE, 10 * TILE)  # Across, and up or down.
FLOWN_WITHIN = 12 * TILE  # Most leaps are never used, so only the nearest are flown.


class EarlyGraph(FootGraph):
    def __init__(self, grid: Grid, gait: Gait) -> None:
        super().__init__(grid, gait)
        self._built: dict[Spot, tuple[list[Link], int]] = {}
        self._flown: dict[Link, Proof] = {}
        self._made_for = (-1, 0)

    def build_around(self, x: int, y: int) -> Iterator[bool]:
        """Nearest first, a little at each step. Drop it if the grid changes."""
        self._forget_stale()
        spots = self.spots_within((x - REACH[0], y - REACH[1], x + REACH[0], y + REACH[1]))
        apart = sorted((abs(spot[0] - x) + abs(spot[1] - y), spot) for spot in spots)
        yield True
        for _, spot in apart:
            if spot not in self._links and spot not in self._built:
                self._built[spot] = super()._build(spot)
                yield True
        for spot in (spot for distance, spot in apart if distance <= FLOWN_WITHIN):
            built_early, _ = self._built.get(spot, ([], 0))
            for link in self._links.get(spot, built_early):
                if link.real is None and link not in self._flown:
                    self._flown[link] = super()._fly(link)
                    yield True

    def _build(self, spot: Spot) -> tuple[list[Link], int]:
        self._forget_stale()
        return self._built.pop(spot, None) or super()._build(spot)

    def _fly(self, link: Link) -> Proof:
        self._forget_stale()
        return self._flown.pop(link, None) or super()._fly(link)

    def _forget_stale(self) -> None:
        now = self.grid.version, sum(map(len, self.grid.passages.values()))
        if self._made_for != now:
            self._made_for = now
            self._built.clear()
            self._flown.clear()
