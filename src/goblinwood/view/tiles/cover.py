"""Finds the part of the screen that a level's tiles leave open, so that the backdrop is drawn only there."""

from functools import cache, lru_cache

import pygame

from goblinwood.level.model import Level
from goblinwood.level.scenery import Look, Tile, TileLayer

OPAQUE = 255


class Cover:
    def __init__(self, level: Level) -> None:
        self._size, self._cell = level.size, level.tile_size
        plain = Look()
        self._layers = [
            (layer.gids, {gid for gid, tile in layer.tiles.items() if fills(tile, level.tile_size)})
            for layer in level.scenery.back
            if isinstance(layer, TileLayer) and layer.size == level.size and layer.look == plain
        ]
        self._row = cache(self._read_row)
        self._opening = lru_cache(1)(self._find_opening)

    def opening(self, view: pygame.Rect) -> pygame.Rect:
        """On the screen, a box round every cell that can be seen through."""
        (width, height), (columns, rows) = self._cell, self._size
        if not pygame.Rect(0, 0, columns * width, rows * height).contains(view):
            return view.move_to(topleft=(0, 0))
        across = range(view.left // width, (view.right - 1) // width + 1)
        down = range(view.top // height, (view.bottom - 1) // height + 1)
        return self._opening(across, down).move(-view.x, -view.y)

    def _find_opening(self, across: range, down: range) -> pygame.Rect:
        (width, height), gaps = self._cell, []
        for row in down:
            first = self._row(row).find(False, across.start, across.stop)
            if first >= 0:
                last = self._row(row).rfind(False, across.start, across.stop)
                gaps.append(pygame.Rect(first * width, row * height, (last + 1 - first) * width, height))
        return gaps[0].unionall(gaps) if gaps else pygame.Rect(0, 0, 0, 0)

    def _read_row(self, row: int) -> bytes:
        """For each cell, whether it is covered."""
        columns = self._size[0]
        span = slice(row * columns, (row + 1) * columns)
        layers = [map(full.__contains__, gids[span]) for gids, full in self._layers]
        return bytes(map(any, zip(*layers, strict=True))) or bytes(columns)


def fills(tile: Tile, cell: tuple[int, int]) -> bool:
    """Does it hide the whole of its cell?"""
    if tile.editor_only or tile.transposed or tile.size != cell or any(tile.offset):
        return False
    masks = (pygame.mask.from_surface(image, OPAQUE - 1) for image in dict(tile.frames))
    return all(mask.get_size() == cell and mask.count() == cell[0] * cell[1] for mask in masks)
