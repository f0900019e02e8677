"""The spots where a body can stand, and which of them it can walk between.

For a gait that climbs, the foot of each cell of a ladder is a spot too: a rung.
"""

from collections.abc import Iterator

from goblinwood.engine.cells import DOCK, GROUND, HAZARD, LADDER, PLATFORM, RING, SOLID, SPRING
from goblinwood.engine.grid import Box, Grid
from goblinwood.engine.navigation.gait import Gait
from goblinwood.engine.navigation.search import Spot

FLOORS = PLATFORM | DOCK


class Footing:
    """The base of `FootGraph`. No search is charged for this work, so what is kept of it changes no run."""

    def __init__(self, grid: Grid, gait: Gait) -> None:
        self.grid, self.gait = grid, gait
        self._version = grid.version
        self._spots: dict[tuple[int, int], Spot | None] = {}
        self._strides: dict[tuple[Spot, int], Spot | None] = {}
        self._drops: dict[object, int | None] = {}  # How far down a stride ends, by the ground's shape.
        self._probe = gait.ghost(grid, (0, 0))
        self._sink = max(self._probe.half * grid.steepness, gait.step)
        self._climbs = gait.climbs and grid.has_ladders
        self._holds = LADDER * self._climbs | RING * (gait.is_hero and grid.has_rings)

    def spot_near(self, x: int, y: int, depth: int = 0) -> Spot | None:
        """The spot of a body whose feet are at a point, or up to `depth` above a floor."""
        self._refresh()
        grid = self.grid
        column, inside = divmod(x, grid.cell_width)
        if self._climbs and self._probe.can_hold_ladder(x, y):
            spots = self._spots_in(column, self._rows((x, y), self.gait.height, grid.cell_height))
            if spot := min(spots, key=lambda spot: abs(spot[1] - y), default=None):
                return spot
        nearer = 1 if inside * 2 >= grid.cell_width else -1
        aside = range(1, self.gait.width // grid.cell_width + 2)
        columns = [column, *(column + side * count for count in aside for side in (nearer, -nearer))]
        reach = max(grid.cell_width, self._probe.half + grid.cell_width // 2)
        slack = reach * grid.steepness + self.gait.step
        for candidate in columns:
            spots = self._spots_in(candidate, self._rows((x, y), slack, slack + self._sink))
            if spot := min(spots, key=lambda spot: abs(spot[1] - y), default=None):
                across = abs(spot[0] - x)
                if across <= reach and abs(spot[1] - y) <= max(across * grid.steepness, self.gait.step):
                    return spot
        below = self._rows((x, y), 0, depth) if depth else range(0)
        under = (spot for candidate in columns for spot in self._spots_in(candidate, below))
        return next((spot for spot in under if not self.is_rung(spot)), None)

    def spots_within(self, box: Box) -> list[Spot]:
        self._refresh()
        (left, top, right, bottom), grid = box, self.grid
        rows = range(top // grid.cell_height, bottom // grid.cell_height + 1)
        columns = range(left // grid.cell_width, right // grid.cell_width + 1)
        return [
            spot for column in columns for spot in self._spots_in(column, rows) if top <= spot[1] <= bottom
        ]

    def is_spring(self, spot: Spot) -> bool:
        return bool(self.grid.at_pixel(spot[0], spot[1] - 1) & SPRING)

    def is_rung(self, spot: Spot) -> bool:
        """Is there nothing but a ladder or a ring to hold it there?"""
        x, y = spot
        return (
            bool(self._holds and self.grid.at_pixel(x, y - 1) & self._holds)
            and self.grid.floor_below(x, x + 1, y, self._sink, FLOORS) is None
        )

    def stride(self, spot: Spot, way: int) -> Spot | None:
        """The spot in the next column, if the body can walk to it."""
        if (spot, way) not in self._strides:
            self._strides[spot, way] = None if self.is_rung(spot) else self._walk(spot, way)
        return self._strides[spot, way]

    def _walk(self, spot: Spot, way: int) -> Spot | None:
        grid, body, (x, y) = self.grid, self._probe, spot
        end = x + way * grid.cell_width
        left, right = min(x, end) - body.half, max(x, end) + body.half
        columns = range(left // grid.cell_width, right // grid.cell_width + 1)
        if all(grid.is_plain_floor(column, y, body.height, FLOORS, wet=True) for column in columns):
            return end, y
        # Walking a pixel at a time is slow, and most walls, brinks and stairs are alike.
        reach = grid.cell_height + 3 * max(grid.steepness, body.step)  # Up or down.
        shape = grid.shape_of((left, y - body.height - reach, right + 1, y + reach + 1)), way
        if shape not in self._drops:
            body.x, body.y, body.grounded = x, y, True
            body.slide(end - x)
            self._drops[shape] = body.y - y if body.x == end and body.grounded else None
        if (drop := self._drops[shape]) is None:
            return None
        there = end, y + drop
        return there if self.spot_near(*there) == there else None

    def _spots_in(self, column: int, rows: range) -> Iterator[Spot]:
        grid = self.grid
        if 0 <= column < grid.columns:
            for row in range(max(rows.start, 0), min(rows.stop, grid.rows)):
                is_floor = grid.cells[row * grid.columns + column] & (GROUND | FLOORS)
                if is_floor or (self._holds and grid.at(column, row - 1) & self._holds):
                    if (column, row) not in self._spots:
                        # In small cells, a ladder's end may be too near a floor to hang from.
                        spot = self._stand(column, row)
                        self._spots[column, row] = spot if is_floor or (spot and self.is_rung(spot)) else None
                    if spot := self._spots[column, row]:
                        yield spot

    def _stand(self, column: int, row: int) -> Spot | None:
        """Where a body stands in the middle of a cell, if there is room and no harm."""
        grid, body = self.grid, self._probe
        if grid.at(column, row - 1) & GROUND or grid.at(column, row) & HAZARD:
            return None
        x = column * grid.cell_width + grid.cell_width // 2
        floor = grid.surface(column, row, x, x + 1)
        for y in range(floor, floor - self._sink - 1, -1):
            if body.fits(x, y):
                harm = grid.bits_in(x - body.half, y - body.height, x + body.half, y) & HAZARD
                return None if harm else (x, y)
        return None

    def _on_slope(self, spot: Spot) -> bool:
        return self.grid.at_pixel(spot[0], spot[1] + self._sink) & GROUND not in (0, SOLID)

    def _rows(self, spot: Spot, up: int, down: int) -> range:
        size = self.grid.cell_height
        return range((spot[1] - up) // size, (spot[1] + down) // size + 1)

    def _refresh(self) -> None:
        if self._version != self.grid.version:
            self._forget(self.grid.repainted_since(self._version))
            self._version = self.grid.version

    def _forget(self, changed: list[Box]) -> None:
        """Whatever a change to the grid could have spoilt."""
        self._spots.clear()
        self._strides.clear()
