"""Draws a level's layers. What stands still is baked into chunks, as each first comes into view."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from goblinwood.level.layers import nearest_whole
from goblinwood.level.model import Level
from goblinwood.level.scenery import ImageLayer, Layer, TileLayer
from goblinwood.view.tilemap_pieces import ImagePieces, Piece, StampPieces, TilePieces

CHUNK_SIDE = 256  # Pixels.
CHUNKS_KEPT = 32  # For each plane: about five screens, and 8 MB at most.

Pieces = TilePieces | ImagePieces | StampPieces


class _Chunk(NamedTuple):
    baked: Surface | None
    live: list[Piece]  # Animated pieces, and whatever lies over them, in order.


class _Plane:
    """Neighbouring layers that scroll together, and so can share their chunks."""

    def __init__(self, layers: Sequence[Pieces], parallax: tuple[float, float], packed: bool) -> None:
        self.parallax = parallax
        self._layers = layers
        self._packed = packed
        self._chunk = lru_cache(CHUNKS_KEPT)(self._bake)

    def draw(self, surface: Surface, left: int, top: int, ms: float) -> None:
        clip = surface.get_clip()
        for y in range((top + clip.top) // CHUNK_SIDE * CHUNK_SIDE, top + clip.bottom, CHUNK_SIDE):
            for x in range((left + clip.left) // CHUNK_SIDE * CHUNK_SIDE, left + clip.right, CHUNK_SIDE):
                baked, live = self._chunk(x, y)
                if baked:
                    surface.blit(baked, (x - left, y - top))
                if live:
                    surface.set_clip(clip.clip(x - left, y - top, CHUNK_SIDE, CHUNK_SIDE))
                    surface.fblits([(art.at(ms), (at_x - left, at_y - top)) for art, at_x, at_y in live])
                    surface.set_clip(clip)

    def _bake(self, left: int, top: int) -> _Chunk:
        area = Rect(left, top, CHUNK_SIDE, CHUNK_SIDE)
        still: list[tuple[Surface, tuple[int, int]]] = []
        live: list[Piece] = []
        moving: list[Rect] = []
        for layer in self._layers:
            for art, x, y in layer.within(area):
                if len(art.frames) > 1 or (moving and Rect((x, y), art.box.size).collidelist(moving) >= 0):
                    live.append((art, x, y))
                    moving.append(Rect((x, y), art.box.size))
                else:
                    still.append((art.frames[0][0], (x - left, y - top)))
        if not still:
            return _Chunk(None, live)
        baked = Surface(area.size, pygame.SRCALPHA)
        baked.fblits(still)
        if self._packed:
            baked.set_alpha(255, pygame.RLEACCEL)  # Clear runs are then skipped, and opaque runs copied.
        return _Chunk(baked, live)


class TileMap:
    """`left` and `top` are the level's pixel at the surface's corner; `ms` is the clock of animated tiles.

    In play, draw on an opaque surface. With `editor`, the map is drawn as Tiled exports it: with its
    markers and the pictures of its actors, without parallax, and on any surface.
    """

    def __init__(self, level: Level, *, editor: bool = False) -> None:
        self._level = level
        self._editor = editor
        self._back = self._planes(level.scenery.back)
        self._front = self._planes(level.scenery.front)

    def draw_back(self, surface: Surface, left: int, top: int, ms: float) -> None:
        """The layers behind the actors."""
        self._draw(self._back, surface, left, top, ms)

    def draw_front(self, surface: Surface, left: int, top: int, ms: float) -> None:
        """The layers above the Player's object layer."""
        self._draw(self._front, surface, left, top, ms)

    def _draw(self, planes: list[_Plane], surface: Surface, left: int, top: int, ms: float) -> None:
        origin_x, origin_y = self._level.scenery.parallax_origin
        away_x, away_y = left + surface.width / 2 - origin_x, top + surface.height / 2 - origin_y
        for plane in planes:
            x, y = left - away_x * (1 - plane.parallax[0]), top - away_y * (1 - plane.parallax[1])
            plane.draw(surface, nearest_whole(x), nearest_whole(y), ms)

    def _planes(self, layers: Sequence[Layer]) -> list[_Plane]:
        return [
            _Plane([self._pieces(layer) for layer in run], parallax, packed=not self._editor)
            for parallax, run in groupby(
                layers, lambda layer: (1, 1) if self._editor else layer.look.parallax
            )
        ]

    def _pieces(self, layer: Layer) -> Pieces:
        if isinstance(layer, TileLayer):
            return TilePieces(layer, self._level.tile_size, self._level.scenery.render_order, self._editor)
        if isinstance(layer, ImageLayer):
            return ImagePieces(layer)
        return StampPieces(layer, self._editor)
