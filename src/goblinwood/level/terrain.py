"""Gathers the meaning of every cell, from tile layers and from rectangles."""

from array import array
from collections.abc import Mapping, Sequence

from pygame import Rect

from goblinwood.engine.cells import LADDER, WATER, Cells, cells_of
from goblinwood.level import limits
from goblinwood.level.facts import Condition
from goblinwood.level.layers import nearest_whole
from goblinwood.level.problems import OverLimit
from goblinwood.level.scenery import Area


class Terrain:
    """The level's cells while they are being marked. Whatever falls outside the level is dropped."""

    def __init__(self, size: tuple[int, int], tile_size: tuple[int, int]) -> None:
        self.bounds = Rect((0, 0), size)
        self.tile_size = tile_size
        self.cells = cells_of([0]) * (size[0] * size[1])
        self.areas: list[Area] = []
        self.conditional: dict[Condition, Terrain] = {}

    def under(self, condition: Condition) -> "Terrain":
        """Where to mark the cells that are there only while a condition holds."""
        if condition and condition not in self.conditional:
            if (len(self.conditional) + 1) * len(self.cells) > limits.LAYER_CELLS:
                raise OverLimit(
                    "the ground has too many different `when`s for a map of this size. Share them."
                )
            self.conditional[condition] = Terrain(self.bounds.size, self.tile_size)
        return self.conditional.get(condition, self)

    def paint(self, area: Rect, gids: Sequence[int], bits: Mapping[int, int]) -> None:
        """Add a layer. `bits` gives the meaning of each gid in it."""
        marks = cells_of(map(bits.__getitem__, gids))
        if area == self.bounds:
            self._add(0, marks)
            return
        inside = area.clip(self.bounds)
        for row in range(inside.top, inside.bottom):
            source = (row - area.y) * area.w + inside.x - area.x
            self._add(row * self.bounds.w + inside.x, marks[source : source + inside.w])

    def _add(self, start: int, marks: Cells) -> None:
        """Combine a run of cells as two long integers: far quicker than a cell at a time."""
        span = slice(start, start + len(marks))
        both = int.from_bytes(self.cells[span]) | int.from_bytes(marks)
        self.cells[span] = array(marks.typecode, both.to_bytes(len(marks) * marks.itemsize))

    def cover(self, left: float, top: float, right: float, bottom: float, bits: int) -> bool:
        """Mark the cells under a box of pixels, and say whether there were any."""
        columns = _covered(left, right, self.tile_size[0], self.bounds.w)
        rows = _covered(top, bottom, self.tile_size[1], self.bounds.h) if columns else ()
        for row in rows:
            self._add(row * self.bounds.w + columns.start, cells_of([bits]) * len(columns))
        if rows and bits & (LADDER | WATER):
            self.areas.append(Area(bits, columns, range(rows[0], rows[-1] + 1)))
        return bool(rows)


def _covered(low: float, high: float, side: int, count: int) -> range:
    """Edges go to the nearest grid line, so a box drawn freehand works. A thin one still gets a cell."""
    first, stop = nearest_whole(low / side), nearest_whole(high / side)
    if first == stop:
        first = int((low + high) / 2 // side)
        stop = first + 1
    return range(max(first, 0), min(stop, count))
