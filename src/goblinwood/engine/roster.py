"""Keeps what is far from a point asleep, so that a tick costs the same on a map of any size."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from goblinwood.engine.grid import Box

PATCH = 256  # Pixels. Sleepers are filed by the patch of the map that they are in.


class _Placed(Protocol):
    id: int

    @property
    def box(self) -> Box: ...


_T = TypeVar("_T", bound=_Placed)


class Roster(Generic[_T]):
    def __init__(self, radius: int, is_busy: Callable[[_T], bool]) -> None:
        self.awake: list[_T] = []  # In order of id. The list itself is never replaced.
        self._radius, self._is_busy = radius, is_busy
        self._asleep: dict[tuple[int, int], list[_T]] = {}

    def wake_around(self, x: int, y: int) -> None:
        """Wake all within the radius, and put those well beyond it to sleep unless they are busy."""
        radius = self._radius
        columns = range((x - radius) // PATCH, (x + radius) // PATCH + 1)
        rows = range((y - radius) // PATCH, (y + radius) // PATCH + 1)
        staying = []
        for member in self.awake:
            box = member.box
            column, row = box[0] // PATCH, box[3] // PATCH
            vast = max(box[2] - box[0], box[3] - box[1]) > radius // 2
            if (column in columns and row in rows) or vast or self._is_busy(member):
                staying.append(member)
            else:
                self._asleep.setdefault((column, row), []).append(member)
        woken = [
            member for column in columns for row in rows for member in self._asleep.pop((column, row), ())
        ]
        self.awake[:] = sorted(staying + woken, key=lambda member: member.id) if woken else staying
