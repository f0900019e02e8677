"""The glow over lava. In a region that has lava, a hazard whose tile is animated is molten."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import pygame

from goblinwood.engine.cells import HAZARD, SHADOW, having
from goblinwood.level.model import Level
from goblinwood.level.scenery import TileLayer
from goblinwood.view.light import BANDS

GLOW = (120, 34, 4)
# In pixels.
REACH = 54  # Up from the surface.
SPILL = 24  # Over each bank.
DEPTH = 6  # Into the cell, down to the troughs of the waves.
LONGEST = 64  # Cells that share one glow.
BREATH = (0, 1, 2, 3, 2, 1)  # Pixels that the glow sinks.
BREATH_TICKS = 14


class Lava:
    def __init__(self, level: Level, molten: bool) -> None:
        self.glows = list(_glows(level)) if molten else []

    def draw(self, surface: pygame.Surface, view: pygame.Rect, tick: int) -> None:
        sunk = BREATH[tick // BREATH_TICKS % len(BREATH)]
        for area in view.collideobjectsall(self.glows):
            place = area.x - view.x, area.y - view.y + sunk
            shown = (0, 0, area.width, area.height - sunk)
            surface.blit(_glow(area.width), place, shown, pygame.BLEND_RGB_ADD)


def _glows(level: Level) -> Iterator[pygame.Rect]:
    """An area over each stretch of molten cells that has open air above it."""
    columns, (width, height) = level.size[0], level.tile_size
    layers = (*level.scenery.back, *level.scenery.front)
    painted = [layer for layer in layers if isinstance(layer, TileLayer) and layer.size == level.size]

    def row_if_surface(index: int) -> int | None:
        tiles = (layer.tiles.get(layer.gids[index]) for layer in painted)
        is_open = index >= columns and not level.cells[index - columns] & ~SHADOW
        return index // columns if is_open and any(tile and len(tile.frames) > 1 for tile in tiles) else None

    for run in re.finditer(b"\1{1,%d}" % LONGEST, having(level.cells, HAZARD)):
        for row, group in groupby(range(*run.span()), row_if_surface):
            if row is not None:
                cells = list(group)
                x, y = cells[0] % columns * width, row * height
                yield pygame.Rect(x - SPILL, y - REACH, len(cells) * width + 2 * SPILL, REACH + DEPTH)


@lru_cache(maxsize=16)
def _glow(width: int) -> pygame.Surface:
    image = pygame.Surface((width, REACH + DEPTH))
    for band in range(BANDS):
        shade = [round(part * ((band + 1) / BANDS) ** 2) for part in GLOW]
        inset, top = SPILL * band // BANDS, REACH * band // BANDS
        area = (inset, top, width - 2 * inset, 2 * (image.height - top))
        pygame.draw.rect(image, shade, area, border_radius=REACH - top)
    return image
