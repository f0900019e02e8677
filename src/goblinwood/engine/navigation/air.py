"""Where a flyer can go. Built only as it is asked for."""

from collections.abc import Sequence

from goblinwood.engine.cells import GROUND, HAZARD
from goblinwood.engine.grid import Grid
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE

HIGHEST = 4 * TILE  # Above the top of the map.
WORK_OF_A_SPOT, WORK_OF_A_KNOWN_SPOT = 16, 2  # What finding one's links costs, in expansions.
_AROUND = [(i, j) for i in (0, -1, 1) for j in (0, -1, 1)]


class AirGraph:
    """Links each cell with room for a body to the eight around it."""

    def __init__(self, grid: Grid, half: int, height: int) -> None:
        self.grid, self._half, self._height = grid, half, height
        self._version = grid.version
        self._links: dict[Spot, list[Link]] = {}

    def spot_near(self, x: int, y: int, depth: int = 0) -> Spot | None:
        width, height = self.grid.cell_width, self.grid.cell_height
        middle = x // width * width + width // 2
        feet = (y - self._height // 2) // height * height + (height + self._height) // 2
        return next((spot for spot in self._around((middle, feet)) if self.is_open(spot, spot)), None)

    def is_open(self, a: Spot, b: Spot) -> bool:
        """Is the whole box round two places free of ground and hazards, and above the pit?"""
        left, right = min(a[0], b[0]) - self._half, max(a[0], b[0]) + self._half
        top, bottom = min(a[1], b[1]) - self._height, max(a[1], b[1])
        inside = top > -HIGHEST and bottom <= self.grid.height
        return inside and not self.grid.bits_in(left, top, right, bottom) & (GROUND | HAZARD)

    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        if self._version != self.grid.version:
            self._version = self.grid.version
            self._links.clear()
        if spot in self._links:
            return self._links[spot], WORK_OF_A_KNOWN_SPOT
        around = self._around(spot)[1:]
        is_all_open = self.is_open(min(around), max(around))  # Two corners. Most air is.
        ends = (end for end in around if is_all_open or self.is_open(spot, end))
        links = [Link(Way.FLY, spot, end, abs(end[0] - spot[0]) + abs(end[1] - spot[1])) for end in ends]
        self._links[spot] = links
        return links, WORK_OF_A_SPOT

    def prove(self, link: Link) -> int:
        link.real = self.is_open(link.start, link.end)
        return 1

    def _around(self, spot: Spot) -> list[Spot]:
        return [(spot[0] + i * self.grid.cell_width, spot[1] + j * self.grid.cell_height) for i, j in _AROUND]
