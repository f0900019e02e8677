"""Makes whoever stands in water look under it, whether tiles or the game drew that water."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame

from goblinwood.engine.cells import WATER
from goblinwood.engine.grid import Grid
from goblinwood.view.actors.figure import Figure

WATERLINE = 5  # Pixels below the top of the water's highest cell.
MURK = 140  # The opacity of the water in front of a body.
SPREAD = 64  # Pixels round a body that its picture may reach.


def waterline(grid: Grid, x: int, y: int) -> int:
    """The height of the surface of the water that some feet are in."""
    row = (y - 1) // grid.cell_height
    while grid.at(x // grid.cell_width, row - 1) & WATER:
        row -= 1
    return row * grid.cell_height + WATERLINE


@contextmanager
def under_water(
    surface: pygame.Surface, view: pygame.Rect, grid: Grid, figures: Iterable[Figure]
) -> Iterator[None]:
    """Draw the figures inside this block. The water that was behind them is then laid over them, faintly."""
    wet = (each.actor for each in figures if each.actor.body.in_water)
    areas = (each.rect.inflate(SPREAD, SPREAD).clip(view) for each in wet)
    indices = dict.fromkeys(i for area in areas for i in grid.indices((*area.topleft, *area.bottomright)))
    copies = []
    for index in (index for index in indices if grid.cells[index] & WATER):
        row, column = divmod(index, grid.columns)
        dry = 0 if grid.at(column, row - 1) & WATER else WATERLINE
        x, y = column * grid.cell_width - view.x, row * grid.cell_height + dry - view.y
        if area := surface.get_rect().clip(x, y, grid.cell_width, grid.cell_height - dry):
            copies.append((surface.subsurface(area).copy(), area))
    yield
    for picture, area in copies:
        picture.set_alpha(MURK)
        surface.blit(picture, area)
