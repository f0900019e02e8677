"""The trail that the hero leaves, for a nose to follow."""

from collections import deque

from goblinwood.engine.cells import WATER
from goblinwood.engine.grid import Grid
from goblinwood.engine.units import TILE, ticks

MARK_EVERY = ticks(0.25)
LASTS = ticks(10)


class Trail:
    def __init__(self) -> None:
        self._marks: deque[tuple[int, int] | None] = deque(maxlen=LASTS // MARK_EVERY)

    def update(self, time: int, place: tuple[int, int] | None) -> None:
        """`place` is None while he is off the ground."""
        if time % MARK_EVERY == 0:
            self._marks.append(place)

    def newest_near(self, x: int, y: int, within: float, grid: Grid) -> tuple[int, int] | None:
        """On about the same floor, with no wall between, and no water."""
        for mark in filter(None, reversed(self._marks)):
            near = abs(mark[0] - x) <= within and abs(mark[1] - y) <= TILE
            if near and grid.is_clear(x, y - TILE // 2, mark[0], mark[1] - TILE // 2):
                (left, right), (top, bottom) = sorted((x, mark[0])), sorted((y, mark[1]))
                if not grid.bits_in(left, top - 1, right + 1, bottom + 1) & WATER:
                    return mark
        return None
