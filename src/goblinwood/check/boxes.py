"""Small questions about boxes, and a quick way to find the things that are near one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from goblinwood.bot.moves import HERO
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE

_Thing = TypeVar("_Thing")

SQUARE = 16 * TILE  # Pixels.


def grown(box: Box, sides: int, up: int, down: int) -> Box:
    return box[0] - sides, box[1] - up, box[2] + sides, box[3] + down


def around(spots: Iterable[Spot]) -> Box:
    xs, ys = zip(*spots, strict=True)
    return min(xs), min(ys), max(xs) + 1, max(ys) + 1


def hero_at(spot: Spot) -> Box:
    x, y = spot
    return x - HERO.width // 2, y - HERO.height, x + HERO.width // 2, y


def distance(spot: Spot, box: Box) -> int:
    x, y = spot
    return max(box[0] - x, 0, x - box[2]) + max(box[1] - y, 0, y - box[3])


class BoxIndex(Generic[_Thing]):
    """Files things by the squares of the map that their boxes touch."""

    def __init__(self, things: Iterable[tuple[Box, _Thing]] = ()) -> None:
        self._squares: dict[tuple[int, int], list[tuple[Box, _Thing]]] = defaultdict(list)
        for box, thing in things:
            self.add(box, thing)

    def add(self, box: Box, thing: _Thing) -> None:
        for square in _squares_of(box):
            self._squares[square].append((box, thing))

    def within(self, box: Box) -> list[_Thing]:
        if not self._squares:
            return []
        filed = (entry for square in _squares_of(box) for entry in self._squares.get(square, ()))
        return list(dict.fromkeys(thing for other, thing in filed if overlap(box, other)))


def _squares_of(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (edge // SQUARE for edge in box)
    return ((column, row) for column in range(left, right + 1) for row in range(top, bottom + 1))
