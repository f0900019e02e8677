"""Lists the pictures that a layer puts in an area, turned, scaled and tinted as Tiled would."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from goblinwood.level.layers import nearest_whole
from goblinwood.level.scenery import ImageLayer, Stamp, StampLayer, Tile, TileLayer, Tint
from goblinwood.view.tiles.blend import is_sheer

_STAMPS_KEPT = 256
_LEAST_REPEAT = 64  # Pixels. A smaller repeating image would take thousands of blits to fill the screen.


class Art(NamedTuple):
    """A picture, ready to blit. `box` is where it lies from the point that it is placed at."""

    frames: tuple[tuple[Surface, int], ...]
    period_ms: int
    box: Rect
    sheer: bool  # Some of its first frame is see-through.

    def at(self, ms: float) -> Surface:
        ms %= self.period_ms
        for frame, duration in self.frames:
            ms -= duration
            if ms < 0:
                return frame
        return self.frames[-1][0]


Piece = tuple[Art, int, int]  # With its top-left corner in the level's pixels.


class TilePieces:
    def __init__(self, layer: TileLayer, cell: tuple[int, int], order: str, editor: bool) -> None:
        self._layer = layer
        self._cell = cell
        self._order = order
        self._origin = nearest_whole(layer.look.offset[0]), nearest_whole(layer.look.offset[1])
        self._art = {
            gid: _cell_art(tile, cell, layer.look.tint)
            for gid, tile in layer.tiles.items()
            if editor or not tile.editor_only
        }
        self._reach = Rect((0, 0), cell).unionall([art.box for art in self._art.values()])

    def within(self, area: Rect) -> Iterator[Piece]:
        (width, height), (x, y), reach = self._cell, self._origin, self._reach
        stride, depth = self._layer.size
        columns = _span(area.left - x - reach.right, area.right - x - reach.left, width, stride)
        rows = _span(area.top - y - reach.bottom, area.bottom - y - reach.top, height, depth)
        across = columns[::-1] if self._order.startswith("left") else columns
        gids, art_for = self._layer.gids, self._art.get
        for row in rows[::-1] if self._order.endswith("up") else rows:
            start, top = row * stride, y + row * height
            if not any(gids[start + columns.start : start + columns.stop]):
                continue
            for column in across:
                if art := art_for(gids[start + column]):
                    yield art, x + column * width + art.box.x, top + art.box.y


class ImagePieces:
    def __init__(self, layer: ImageLayer) -> None:
        self._layer = layer
        image = _repeated(layer.image, layer.repeat)
        self._art = _art(Tile(((image, 1),), image.size), image.size, layer.look.tint)

    def within(self, area: Rect) -> Iterator[Piece]:
        x, y = map(nearest_whole, self._layer.look.offset)
        (width, height), (repeat_x, repeat_y) = self._art.box.size, self._layer.repeat
        for top in range(area.y - (area.y - y) % height, area.bottom, height) if repeat_y else [y]:
            for left in range(area.x - (area.x - x) % width, area.right, width) if repeat_x else [x]:
                if area.colliderect(left, top, width, height):
                    yield self._art, left, top


class StampPieces:
    def __init__(self, layer: StampLayer, editor: bool) -> None:
        self._tint = layer.look.tint
        self._stamps = [stamp for stamp in layer.stamps if editor or not stamp.editor_only]
        self._centres = [_centre(stamp) for stamp in self._stamps]
        self._bounds = [  # However it is rotated.
            Rect(centre, (0, 0)).inflate(sum(stamp.size) + 2, sum(stamp.size) + 2)
            for stamp, centre in zip(self._stamps, self._centres, strict=True)
        ]
        self._art = lru_cache(_STAMPS_KEPT)(_art)

    def within(self, area: Rect) -> Iterator[Piece]:
        red, green, blue, alpha = self._tint
        for index in area.collidelistall(self._bounds):
            stamp, (x, y) = self._stamps[index], self._centres[index]
            tint = red, green, blue, alpha * stamp.opacity
            art = self._art(stamp.tile, _fitted(stamp.tile, stamp.size), tint, stamp.rotation)
            yield art, nearest_whole(x - art.box.w / 2), nearest_whole(y - art.box.h / 2)


def _span(low: int, high: int, side: int, count: int) -> range:
    """The cells whose corner lies strictly between two pixels."""
    return range(max(low // side + 1, 0), min(-(-high // side), count))


def _repeated(image: Surface, repeat: tuple[bool, bool]) -> Surface:
    """The same pattern in a larger piece, if the image is a small one."""
    xs = range(0, _LEAST_REPEAT if repeat[0] else 1, image.width)
    ys = range(0, _LEAST_REPEAT if repeat[1] else 1, image.height)
    if len(xs) == len(ys) == 1:
        return image
    pattern = Surface((len(xs) * image.width, len(ys) * image.height), pygame.SRCALPHA)
    pattern.fblits([(image, (x, y)) for y in ys for x in xs])
    return pattern


def _centre(stamp: Stamp) -> tuple[float, float]:
    """A tileset's drawing offset is scaled and rotated with the object."""
    tile, (width, height) = stamp.tile, _fitted(stamp.tile, stamp.size)
    offset = pygame.Vector2(tile.offset[0] * width / tile.size[0], tile.offset[1] * height / tile.size[1])
    offset.rotate_ip(stamp.rotation)
    return stamp.centre[0] + offset.x, stamp.centre[1] + offset.y


def _fitted(tile: Tile, room: tuple[float, float]) -> tuple[int, int]:
    width, height = room
    if tile.keeps_aspect:
        scale = min(width / tile.size[0], height / tile.size[1])
        width, height = tile.size[0] * scale, tile.size[1] * scale
    return max(nearest_whole(width), 1), max(nearest_whole(height), 1)


def _cell_art(tile: Tile, cell: tuple[int, int], tint: Tint) -> Art:
    """A tile stands on its cell's bottom-left corner, unless it is fitted to the cell."""
    width, height = size = _fitted(tile, cell) if tile.fits_grid else tile.size
    art = _art(tile, size, tint)
    if tile.fits_grid:
        art.box.center = cell[0] // 2, cell[1] // 2
    else:
        art.box.bottom = cell[1]
    art.box.move_ip(tile.offset[0] * width / tile.size[0], tile.offset[1] * height / tile.size[1])
    return art


def _art(tile: Tile, size: tuple[int, int], tint: Tint, rotation: float = 0) -> Art:
    frames = []
    for image, ms in tile.frames:
        image = _tinted(image if image.size == size else pygame.transform.scale(image, size), tint)
        if tile.transposed:
            image = pygame.transform.flip(pygame.transform.rotate(image, -90), True, False)
        if tile.flip_x or tile.flip_y:
            image = pygame.transform.flip(image, tile.flip_x, tile.flip_y)
        if rotation:
            image = pygame.transform.rotate(image, -rotation % 360)
        frames.append((image, ms))
    first = frames[0][0]
    return Art(tuple(frames), sum(ms for _, ms in frames), first.get_rect(), is_sheer(first))


def _tinted(image: Surface, tint: Tint) -> Surface:
    if tint != (1, 1, 1, 1):
        image = image.copy()
        image.fill([round(255 * part) for part in tint], special_flags=pygame.BLEND_RGBA_MULT)
    return image
