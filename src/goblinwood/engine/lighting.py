"""Which places are dark: those in a Shadow cell that no lamp reaches."""

from collections.abc import Iterable
from typing import NamedTuple

from goblinwood.engine.cells import SHADOW
from goblinwood.engine.grid import Grid


class Lamp(NamedTuple):
    x: int
    y: int
    radius: float  # Pixels. A wall stops its light.


def is_dark(grid: Grid, x: float, y: float, lamps: Iterable[Lamp]) -> bool:
    """`lamps` is read only in a Shadow cell, so it may be a generator that is slow."""
    if not grid.at_pixel(int(x), int(y)) & SHADOW:
        return False
    near = (lamp for lamp in lamps if (lamp.x - x) ** 2 + (lamp.y - y) ** 2 <= lamp.radius**2)
    return not any(grid.is_clear(lamp.x, lamp.y, x, y) for lamp in near)
