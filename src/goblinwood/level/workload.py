"""Adds up the work that a map asks for, and refuses too much before any of it is done.

A few lines of a map can ask for gigabytes: each size, angle and tint of a picture is a copy of it.
"""

import math
from collections import Counter
from collections.abc import Hashable
from itertools import compress, count, pairwise

from pygame import Rect

from goblinwood.level import limits
from goblinwood.level.model import Placement
from goblinwood.level.problems import OverLimit
from goblinwood.level.scenery import ImageLayer, Layer, Look, Stamp, Tile, TileLayer, Tint
from goblinwood.level.schema import Kind
from goblinwood.level.terrain import Terrain

SMALL_COPY = 512 * 512  # Pixels. Tile objects up to this size are made as needed, and few are kept.
SQUARE = 512  # Pixels along the side of the squares in which piles are measured: about a screen.


class DrawingLoad:
    """Takes the visible layers, one at a time."""

    def __init__(self, cell: tuple[int, int]) -> None:
        self._cell = cell
        self._copies: set[Hashable] = set()
        self._copied = 0  # Pixels.
        self._piled: Counter[tuple[int, int]] = Counter()  # Pixels drawn in each square.
        self._deepest = 0  # The most of those.
        self._everywhere = 0  # Images that repeat, and so lie on every pile.
        self._speeds = [Look.parallax]
        self._where = ""

    def add(self, layer: Layer, where: str) -> None:
        self._where = where
        self._scroll(layer.look.parallax)
        if isinstance(layer, TileLayer):
            self._add_tiles(layer)
        elif isinstance(layer, ImageLayer):
            self._add_image(layer)
        else:
            for stamp in layer.stamps:
                self._add_stamp(stamp, layer.look.tint)

    def _add_tiles(self, layer: TileLayer) -> None:
        sizes = {
            gid: tile.fitted(self._cell) if tile.fits_grid else tile.size for gid, tile in layer.tiles.items()
        }
        for gid, tile in layer.tiles.items():
            if _is_copied(tile, sizes[gid], layer.look.tint):
                self._copy(math.prod(sizes[gid]) * len(dict(tile.frames)))
        # Smaller tiles cannot pile up past the limit, even if every cell has one.
        large = {
            gid for gid, size in sizes.items() if math.prod(size) > limits.PILE_DEPTH * math.prod(self._cell)
        }
        for index in compress(count(), map(large.__contains__, layer.gids)) if large else ():
            row, column = divmod(index, layer.size[0])
            box = Rect(layer.look.offset, sizes[layer.gids[index]])
            self._pile(box.move(column * self._cell[0], (row + 1) * self._cell[1] - box.h))

    def _add_image(self, layer: ImageLayer) -> None:
        if layer.look.tint != Look.tint:
            self._copy(math.prod(layer.image.size))
        self._everywhere += all(layer.repeat)
        self._pile(Rect() if all(layer.repeat) else Rect(layer.look.offset, layer.image.size))

    def _add_stamp(self, stamp: Stamp, tint: Tint) -> None:
        width, height = size = stamp.tile.fitted(stamp.size)
        cos, sin = (abs(turn(math.radians(stamp.rotation))) for turn in (math.cos, math.sin))
        box = Rect(0, 0, round(width * cos + height * sin), round(width * sin + height * cos))
        pixels = box.w * box.h * len(dict(stamp.tile.frames))
        changed = stamp.rotation or stamp.opacity != 1 or _is_copied(stamp.tile, size, tint)
        look = stamp.tile, size, stamp.rotation, stamp.opacity, tint
        if changed and pixels > SMALL_COPY and look not in self._copies:
            self._copies.add(look)
            self._copy(pixels)
        self._pile(box.move_to(center=stamp.centre))

    def _copy(self, pixels: int) -> None:
        self._copied += pixels
        if self._copied > limits.COPIED_PIXELS:
            raise OverLimit(
                f"{self._where} takes the pictures that are stretched, rotated, flipped or tinted past the "
                f"limit of {limits.COPIED_PIXELS:,} pixels. Shrink or delete the largest."
            )

    def _pile(self, box: Rect) -> None:
        for row in range(box.top // SQUARE, (box.bottom - 1) // SQUARE + 1):
            for column in range(box.left // SQUARE, (box.right - 1) // SQUARE + 1):
                part = box.clip(column * SQUARE, row * SQUARE, SQUARE, SQUARE)
                self._piled[column, row] += part.w * part.h
                self._deepest = max(self._deepest, self._piled[column, row])
        if self._deepest / SQUARE**2 + self._everywhere > limits.PILE_DEPTH:
            near = f" near pixel {box.center}" if box else ""
            raise OverLimit(
                f"in {self._where}, pictures lie more than {limits.PILE_DEPTH} deep{near}, "
                "which is the limit. Delete some, or join them into one image."
            )

    def _scroll(self, parallax: tuple[float, float]) -> None:
        if parallax != self._speeds[-1]:
            self._speeds.append(parallax)
        if len(self._speeds) - 1 > limits.PARALLAX_SPEEDS:
            raise OverLimit(
                f"by {self._where}, the parallax has changed more than {limits.PARALLAX_SPEEDS} times, "
                "which is the limit. Give neighbouring layers the same parallax."
            )


def _is_copied(tile: Tile, size: tuple[int, int], tint: Tint) -> bool:
    resized = any(image.size != size for image, _ in tile.frames)
    return resized or tint != Look.tint or tile.flip_x or tile.flip_y or tile.transposed


class ObjectLoad:
    """Takes the objects that have a class, one at a time."""

    def __init__(self, terrain: Terrain) -> None:
        self._cell = terrain.tile_size
        self._level = terrain.bounds.w * self._cell[0], terrain.bounds.h * self._cell[1]
        self._marked = self._length = 0.0  # Cells, and pixels.
        self._points = 0

    def add_placement(self, placement: Placement, kind: Kind) -> None:
        if kind.role != "prop":
            return
        width, height = placement.width, placement.height
        if max(width, height) > limits.PROP_SIDE or (kind.sprites and width * height > limits.PROP_PIXELS):
            raise OverLimit(
                f"{placement.where} is {width:,} by {height:,} pixels. The limit is {limits.PROP_SIDE:,} "
                f"on a side, and {limits.PROP_PIXELS:,} in all for a prop with a picture. Shrink it."
            )
        corners = placement.path + placement.path[: placement.closed]
        self._points += len(placement.path)
        self._length += sum(math.dist(*ends) for ends in pairwise(corners))
        if self._length > limits.LINE_PIXELS or self._points > limits.LINE_POINTS:
            raise OverLimit(
                f"{placement.where} takes the props' lines past the limit of {limits.LINE_PIXELS:,} pixels, "
                f"or of {limits.LINE_POINTS:,} points. Shorten it."
            )

    def add_mark(self, where: str, left: float, top: float, right: float, bottom: float) -> None:
        """A rectangle that marks cells. Only its part inside the level costs anything."""
        width, height = min(right, self._level[0]) - max(left, 0), min(bottom, self._level[1]) - max(top, 0)
        self._marked += max(width / self._cell[0], 1) * max(height / self._cell[1], 1)
        if self._marked > limits.LAYER_CELLS:
            raise OverLimit(
                f"{where} takes the rectangles that mark cells past the limit of {limits.LAYER_CELLS:,} "
                "cells between them. Delete those that overlap."
            )
