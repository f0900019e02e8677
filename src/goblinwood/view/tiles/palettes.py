"""Swaps the colours of a level's tiles and scenery, once, before any of them is drawn.

A palette is a picture two pixels tall. Each colour in its upper row becomes the one below it.
"""

from array import array
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary, WeakValueDictionary

import pygame
from pygame import Surface

from goblinwood.content.game import Game, palette_file
from goblinwood.content.manifest import Region
from goblinwood.files import UserError
from goblinwood.level import limits
from goblinwood.level.scenery import ImageLayer, Layer, Scenery, Tile, TileLayer
from goblinwood.view.exports.files import read_picture


class Palette:
    """It is read from the first of `paths` that is there. With no paths, it swaps nothing."""

    def __init__(self, paths: tuple[Path, ...]) -> None:
        self.paths = paths
        self.swaps: dict[int, int] = {}
        self._swapped: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
        if paths:
            self.read()

    def read(self) -> None:
        """On a UserError the old colours stay."""
        path = next(filter(Path.is_file, self.paths), self.paths[0])
        try:
            picture = read_picture(path, "its picture", limits.IMAGE_PIXELS)
            if picture.height != 2:
                raise ValueError(
                    f"it is {picture.height} pixels tall. Draw 2 rows: old colours over new ones"
                )
        except ValueError as error:
            raise UserError(f"{path}: cannot use this palette: {error}.") from None
        colours = _pixels(picture)
        self.swaps = dict(zip(colours[: picture.width], colours[picture.width :], strict=True))
        self._swapped.clear()

    def scenery(self, scenery: Scenery) -> Scenery:
        if not self.swaps:
            return scenery
        tiles: dict[Tile, Tile] = {}  # Many stamps share a tile, and then share its scaled pictures.
        back, front = (
            tuple(self._layer(each, tiles) for each in side) for side in (scenery.back, scenery.front)
        )
        return replace(scenery, back=back, front=front)

    def image(self, image: Surface) -> Surface:
        if not (self.swaps and image.width and image.height):
            return image
        if image not in self._swapped:
            old = _pixels(image)
            new = array("I", map(self.swaps.get, old, old))
            self._swapped[image] = swapped = Surface(image.size, pygame.SRCALPHA)
            swapped.blit(pygame.image.frombuffer(new.tobytes(), image.size, "RGBA"))
        return self._swapped[image]

    def _layer(self, layer: Layer, tiles: dict[Tile, Tile]) -> Layer:
        def swapped(tile: Tile) -> Tile:
            if tile not in tiles:
                frames = tuple((self.image(image), ms) for image, ms in tile.frames)
                tiles[tile] = replace(tile, frames=frames)
            return tiles[tile]

        if isinstance(layer, TileLayer):
            return replace(layer, tiles={gid: swapped(tile) for gid, tile in layer.tiles.items()})
        if isinstance(layer, ImageLayer):
            return replace(layer, image=self.image(layer.image))
        stamps = (
            each if each.editor_only else replace(each, tile=swapped(each.tile)) for each in layer.stamps
        )
        return replace(layer, stamps=tuple(stamps))


in_use: WeakValueDictionary[tuple[Path, ...], Palette] = WeakValueDictionary()


def palette_for(game: Game, region: Region) -> Palette:
    """Stages share a palette, so a retry swaps no colours again."""
    if not region.palette:
        return Palette(())
    paths = tuple(folder / palette_file(region) for folder in game.folders)
    found = in_use[paths] = in_use.get(paths) or Palette(paths)
    return found


def _pixels(image: Surface) -> "array[int]":
    return array("I", pygame.image.tobytes(image, "RGBA"))
