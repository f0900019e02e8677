"""Draws a level's layers. What stands still is baked into chunks."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from goblinwood.level.layers import nearest_whole
from goblinwood.level.model import Level
from goblinwood.level.scenery import ImageLayer, Layer, TileLayer
from goblinwood.view.tiles.blend import lay_over
from goblinwood.view.tiles.chunks import Chunks
from goblinwood.view.tiles.pieces import ImagePieces, Piece, StampArt, StampPieces, TilePieces

CHUNK_WIDTH, CHUNK_HEIGHT = 256, 128  # Pixels. Wide, since rows are copied in runs.

Pieces = TilePieces | ImagePieces | StampPieces
Finish = Callable[[Surface, Rect], None]  # Paints on a chunk, given its area of the level.


class _Patch(NamedTuple):
    """A chunk. Areas are in the level's pixels."""

    baked: list[tuple[Surface, int, int]]
    live: list[tuple[Rect, list[Piece]]]  # Animated pieces and whatever lies over them, with their clip.


class _Plane:
    """Neighbouring layers that scroll together, and so can share their chunks."""

    def __init__(
        self, layers: Sequence[Pieces], parallax: tuple[float, float], editor: bool, finish: Finish | None
    ) -> None:
        self.parallax, self._finish = parallax, finish
        self._layers = layers
        self._editor = editor
        self.chunks = Chunks((CHUNK_WIDTH, CHUNK_HEIGHT), self._bake)

    def draw(self, surface: Surface, left: int, top: int, ms: float) -> None:
        clip = surface.get_clip()
        chunks = self.chunks.within(clip.move(left, top))
        surface.fblits([(image, (x - left, y - top)) for chunk in chunks for image, x, y in chunk.baked])
        for area, pieces in [each for chunk in chunks for each in chunk.live]:
            if seen := clip.clip(area.move(-left, -top)):
                surface.set_clip(seen)
                surface.fblits([(art.at(ms), (x - left, y - top)) for art, x, y in pieces])
                surface.set_clip(clip)

    def _bake(self, area: Rect) -> _Patch:
        canvas = Surface(area.size, pygame.SRCALPHA)
        still: list[Rect] = []
        moving: list[Rect] = []
        live: list[Piece] = []
        for layer in self._layers:
            for art, x, y in layer.within(area):
                box = Rect((x, y), art.box.size)
                if (len(art.frames) > 1 and not self._editor) or box.collidelist(moving) >= 0:
                    live.append((art, x, y))
                    moving.append(box)
                elif box.colliderect(area):
                    still.append(box)
                    if art.sheer:
                        lay_over(canvas, art.frames[0][0], x - area.x, y - area.y)
                    else:
                        canvas.blit(art.frames[0][0], (x - area.x, y - area.y))
        patch = _Patch([], [(moving[0].unionall(moving).clip(area), live)] if live else [])
        if still:
            if self._finish:
                self._finish(canvas, area)
            used = still[0].unionall(still).clip(area).move(-area.x, -area.y)
            image = canvas if used.size == area.size else canvas.subsurface(used).copy()
            if not self._editor:
                image.set_alpha(255, pygame.RLEACCEL)  # Clear runs are then skipped, and opaque runs copied.
            patch.baked.append((image, area.x + used.x, area.y + used.y))
        return patch


class TileMap:
    """`left` and `top` are the level's pixel at the surface's corner; `ms` is the clock of animated tiles.

    In play, draw on an opaque surface. With `editor`, the map is drawn as Tiled exports it: with its
    markers and the pictures of its actors, still, without parallax, all by `draw_back`, and on any surface.
    `finish` is given each chunk that moves with the ground, as it is baked.
    """

    def __init__(self, level: Level, *, editor: bool = False, finish: Finish | None = None) -> None:
        self._level, self._finish = level, finish
        self._editor = editor
        self._stamp_art = StampArt()
        back, front = level.scenery.back, level.scenery.front
        self._back = self._planes(back + front if editor else back)
        self._front = self._planes(() if editor else front)

    def draw_back(self, surface: Surface, left: int, top: int, ms: float) -> None:
        """The layers behind the actors."""
        self._draw(self._back, surface, left, top, ms)

    def draw_front(self, surface: Surface, left: int, top: int, ms: float) -> None:
        """The layers above the Player's object layer."""
        self._draw(self._front, surface, left, top, ms)

    def bake_ahead(self) -> bool:
        """Bake one chunk near the last view. False if all of those are baked."""
        return any(plane.chunks.make_ahead() for plane in (*self._back, *self._front))

    def _draw(self, planes: list[_Plane], surface: Surface, left: int, top: int, ms: float) -> None:
        origin_x, origin_y = self._level.scenery.parallax_origin
        away_x, away_y = left + surface.width / 2 - origin_x, top + surface.height / 2 - origin_y
        for plane in planes:
            x, y = left - away_x * (1 - plane.parallax[0]), top - away_y * (1 - plane.parallax[1])
            plane.draw(surface, nearest_whole(x), nearest_whole(y), ms)

    def _planes(self, layers: Sequence[Layer]) -> list[_Plane]:
        return [
            _Plane(
                [self._pieces(layer) for layer in run],
                parallax,
                self._editor,
                self._finish if parallax == (1, 1) else None,
            )
            for parallax, run in groupby(
                layers, lambda layer: (1, 1) if self._editor else layer.look.parallax
            )
        ]

    def _pieces(self, layer: Layer) -> Pieces:
        if isinstance(layer, TileLayer):
            return TilePieces(layer, self._level.tile_size, self._level.scenery.render_order, self._editor)
        if isinstance(layer, ImageLayer):
            return ImagePieces(layer)
        return StampPieces(layer, self._editor, self._stamp_art)
