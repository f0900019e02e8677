"""A picture of a level, cut into chunks. Each is made when it comes into view, or sooner in spare time."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import Rect

AHEAD = (64, 64)  # Pixels beyond the screen.
KEPT_WITHIN = (128, 96)  # A little further, so that turning round makes none again.

_Chunk = TypeVar("_Chunk")


class Chunks(Generic[_Chunk]):
    """`make` is given a chunk's area of the level."""

    def __init__(self, size: tuple[int, int], make: Callable[[Rect], _Chunk]) -> None:
        self._size, self._make = size, make
        self._kept: dict[tuple[int, int], _Chunk] = {}  # By corner.
        self._view = Rect()
        self._spans = range(0), range(0)
        self._shown: list[_Chunk] = []

    def within(self, view: Rect) -> list[_Chunk]:
        """Most frames show the same chunks as the last, and are given the very same list."""
        self._view, spans = view, self._corners(view)
        if spans != self._spans:
            self._shown = [self._get((x, y)) for y in spans[1] for x in spans[0]]
            self._spans, near = spans, view.inflate(2 * KEPT_WITHIN[0], 2 * KEPT_WITHIN[1])
            self._kept = {at: each for at, each in self._kept.items() if near.colliderect(at, self._size)}
        return self._shown

    def make_ahead(self) -> bool:
        """Make the missing chunk that is nearest to the last view. False if none is near."""
        xs, ys = self._corners(self._view.inflate(2 * AHEAD[0], 2 * AHEAD[1]))
        missing = [(x, y) for y in ys for x in xs if (x, y) not in self._kept] if self._view else []
        if missing:
            self._get(min(missing, key=self._gap))
        return bool(missing)

    def _get(self, corner: tuple[int, int]) -> _Chunk:
        if corner not in self._kept:
            self._kept[corner] = self._make(Rect(corner, self._size))
        return self._kept[corner]

    def _corners(self, area: Rect) -> tuple[range, range]:
        (left, top, width, height), (across, down) = area, self._size
        return range(left - left % across, left + width, across), range(top - top % down, top + height, down)

    def _gap(self, corner: tuple[int, int]) -> int:
        area, view = Rect(corner, self._size), self._view
        return max(
            area.left - view.right, view.left - area.right, area.top - view.bottom, view.top - area.bottom
        )
