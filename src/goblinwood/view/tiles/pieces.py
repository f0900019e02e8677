"""Lists the pictures that a layer puts in an area, turned, scaled and tinted as Tiled would."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from goblinwood.level.layers import nearest_whole
from goblinwood.level.scenery import ImageLayer, StampLayer, Tile, TileLayer, Tint
from goblinwood.level.workload import SMALL_COPY
from goblinwood.view.tiles.blend import is_sheer

_STAMPS_KEPT = 256
_LEAST_REPEAT = 64  # Pixels. A smaller repeating image would take thousands of blits to fill the screen.
_sheer: WeakKeyDictionary[Surface, bool] = WeakKeyDictionary()  # Many layers may show one large image.


class Art(NamedTuple):
    """A picture, ready to blit. `box` is where it lies from the point that it is placed at."""

    frames: tuple[tuple[Surface, int], ...]
    ends: tuple[int, ...]  # When each frame ends, in ms from the start.
    box: Rect
    sheer: bool  # Some of its first frame is see-through.

    def at(self, ms: float) -> Surface:
        frames, ends = self.frames, self.ends
        if frames[-1][1]:  # A last frame of 0 ms holds for ever.
            ms %= ends[-1]
        return frames[bisect_right(ends, ms, 0, len(ends) - 1)][0]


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


class StampArt:
    """The pictures of a map's tile objects. All the large ones are kept, since the loader limits them."""

    def __init__(self) -> None:
        self._small, self._large = lru_cache(_STAMPS_KEPT)(_art), cache(_art)

    def of(self, tile: Tile, size: tuple[int, int], tint: Tint, rotation: float) -> Art:
        make = self._large if size[0] * size[1] > SMALL_COPY else self._small
        return make(tile, size, tint, rotation)


class StampPieces:
    def __init__(self, layer: StampLayer, editor: bool, art: StampArt) -> None:
        self._tint = layer.look.tint
        self._stamps = [
            stamp for stamp in layer.stamps if editor or not (stamp.editor_only or stamp.tile.editor_only)
        ]
        self._bounds = [  # However it is rotated.
            Rect(stamp.centre, (0, 0)).inflate(sum(stamp.size) + 2, sum(stamp.size) + 2)
            for stamp in self._stamps
        ]
        self._art = art

    def within(self, area: Rect) -> Iterator[Piece]:
        red, green, blue, alpha = self._tint
        for index in area.collidelistall(self._bounds):
            stamp = self._stamps[index]
            x, y = stamp.centre
            tint = red, green, blue, alpha * stamp.opacity
            art = self._art.of(stamp.tile, stamp.tile.fitted(stamp.size), tint, stamp.rotation)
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


def _cell_art(tile: Tile, cell: tuple[int, int], tint: Tint) -> Art:
    """A tile stands on its cell's bottom-left corner, unless it is fitted to the cell."""
    size = tile.fitted(cell) if tile.fits_grid else tile.size
    art = _art(tile, size, tint)
    if tile.fits_grid:
        art.box.center = cell[0] // 2, cell[1] // 2
    else:
        art.box.bottom = cell[1]
    art.box.move_ip(tile.scaled_offset(size))
    return art


def _art(tile: Tile, size: tuple[int, int], tint: Tint, rotation: float = 0) -> Art:
    @cache  # An animation may show one picture many times.
    def changed(image: Surface) -> Surface:
        image = _tinted(image if image.size == size else pygame.transform.scale(image, size), tint)
        if tile.transposed:
            image = pygame.transform.flip(pygame.transform.rotate(image, -90), True, False)
        if tile.flip_x or tile.flip_y:
            image = pygame.transform.flip(image, tile.flip_x, tile.flip_y)
        return pygame.transform.rotate(image, -rotation % 360) if rotation else image

    frames = tuple((changed(image), ms) for image, ms in tile.frames)
    first = frames[0][0]
    if first not in _sheer:
        _sheer[first] = is_sheer(first)
    return Art(frames, tuple(accumulate(ms for _, ms in frames)), first.get_rect(), _sheer[first])


def _tinted(image: Surface, tint: Tint) -> Surface:
    if tint != (1, 1, 1, 1):
        image = image.copy()
        image.fill([round(255 * part) for part in tint], special_flags=pygame.BLEND_RGBA_MULT)
    return image
