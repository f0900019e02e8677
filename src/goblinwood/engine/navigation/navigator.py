"""One world's planner, and the graphs and searches that its enemies share."""

from collections.abc import Iterable, Iterator

from goblinwood.engine.grid import Grid
from goblinwood.engine.navigation.air import AirGraph
from goblinwood.engine.navigation.early import EarlyGraph
from goblinwood.engine.navigation.gait import Walker
from goblinwood.engine.navigation.search import Planner
from goblinwood.engine.navigation.sharing import SharedSearches
from goblinwood.engine.units import TILE

PATIENCE = 600  # Spots that a search looks at before it settles for the nearest.
PATCH = 6 * TILE  # Building ahead starts again when its middle comes to another square of this size.


class Navigator(Planner):
    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self.grid = grid
        self.shared = SharedSearches()
        self._graphs: dict[Walker, EarlyGraph] = {}
        self._air: dict[tuple[int, int], AirGraph] = {}
        self._jobs: list[Iterator[bool]] = []
        self._jobs_for: object = None

    def graph(self, gait: Walker) -> EarlyGraph:
        if gait not in self._graphs:
            self._graphs[gait] = EarlyGraph(self.grid, gait)
        return self._graphs[gait]

    def air(self, half: int, height: int) -> AirGraph:
        if (half, height) not in self._air:
            self._air[half, height] = AirGraph(self.grid, half, height)
        return self._air[half, height]

    def build_ahead(self, graphs: Iterable[object], x: int, y: int) -> bool:
        """Build a little of some graphs round a place, each in turn. False if there was nothing to build."""
        wanted = dict.fromkeys(graph for graph in graphs if isinstance(graph, EarlyGraph))  # Each once.
        if self._jobs_for != (now := (wanted, self.grid.version, x // PATCH, y // PATCH)):
            self._jobs_for, self._jobs = now, [graph.build_around(x, y) for graph in wanted]
        while self._jobs:
            job = self._jobs.pop(0)
            if next(job, False):
                self._jobs.append(job)
                return True
        return False
