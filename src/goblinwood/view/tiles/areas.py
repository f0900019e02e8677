"""Ladders and water that were drawn in Tiled as rectangles. Painted ones are shown by their own tiles."""

from collections.abc import Iterator

import pygame

from goblinwood.content.manifest import Region
from goblinwood.engine.cells import GROUND, LADDER, SOLID, WATER
from goblinwood.engine.units import TILE
from goblinwood.level.model import Level
from goblinwood.view.sheets import Frame, best


class Areas:
    def __init__(self, level: Level, region: Region) -> None:
        self._level, self._region = level, region
        self._rects = {
            bits: [
                pygame.Rect(area.columns.start, area.rows.start, len(area.columns), len(area.rows))
                for area in level.scenery.areas
                if area.bits & bits
            ]
            for bits in (LADDER, WATER)
        }

    def draw_ladders(self, surface: pygame.Surface, view: pygame.Rect) -> None:
        for column, row in self._cells_in(view, LADDER):
            above, below = (self._at(column, row + step) & LADDER for step in (-1, 1))
            tag = "top" if not above else "middle" if below else "bottom"
            if clip := best(self._sheets("ladder"), (tag,)):
                self._place(clip.frames[0], surface, view, column, row)

    def draw_water(self, surface: pygame.Surface, view: pygame.Rect, ms: float) -> None:
        for column, row in self._cells_in(view, WATER):
            tag = "deep" if self._at(column, row - 1) & (WATER | GROUND) else "surface"
            if clip := best(self._sheets("water"), (tag,)):
                self._place(clip.at(ms), surface, view, column, row)

    def _sheets(self, name: str) -> tuple[str, ...]:
        return self._region.sheets.get(name, name), name

    def _cells_in(self, view: pygame.Rect, bits: int) -> Iterator[tuple[int, int]]:
        """Each once, and none that is solid: a rectangle of water may be drawn over its banks."""
        width, height = self._level.tile_size
        seen = pygame.Rect(view.x // width, view.y // height, view.w // width + 2, view.h // height + 2)
        parts = (seen.clip(rect) for rect in seen.collideobjectsall(self._rects[bits]))
        cells = (
            (x, y) for part in parts for y in range(part.top, part.bottom) for x in range(part.x, part.right)
        )
        return (cell for cell in dict.fromkeys(cells) if not self._at(*cell) & SOLID)

    def _at(self, column: int, row: int) -> int:
        columns, rows = self._level.size
        return self._level.cells[row * columns + column] if 0 <= row < rows else 0

    def _place(self, frame: Frame, surface: pygame.Surface, view: pygame.Rect, column: int, row: int) -> None:
        """The art is for cells of 16 pixels, and is scaled to any other size."""
        width, height = self._level.tile_size
        x, y = column * width - view.x, row * height - view.y
        if (width, height) == (TILE, TILE):
            frame.draw(surface, x + TILE // 2, y + TILE)
        else:
            cell = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
            frame.draw(cell, TILE // 2, TILE)
            surface.blit(pygame.transform.scale(cell, (width, height)), (x, y))
