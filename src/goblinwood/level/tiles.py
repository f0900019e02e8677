"""Says what each tile in a map is: its class, its properties and its picture."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

import pygame

from goblinwood.engine import cells
from goblinwood.level import limits
from goblinwood.level.parser import user_properties
from goblinwood.level.problems import Fault, Findings, OverLimit, plain
from goblinwood.level.scenery import Tile
from goblinwood.level.sources import Sources

CELL_BITS = {plain(name): bit for name, bit in cells.BY_CLASS.items()}

# The point of a tile object that its x and y give, as fractions of its size.
_ALIGNMENTS = {
    row + column or "center": (x, y)
    for row, y in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for column, x in (("left", 0.0), ("", 0.5), ("right", 1.0))
}


@dataclass(frozen=True)
class TileFacts:
    picture: Tile | None = None  # None if its image could not be loaded, which is already reported.
    class_name: str = ""
    bits: int = 0  # What it makes of a cell, the way it is turned.
    properties: Mapping[str, str] = field(default_factory=dict)
    alignment: tuple[float, float] = _ALIGNMENTS["bottomleft"]


class Tiles:
    """Looks tiles up by pytmx's numbers, which tell each way of turning a tile from the others."""

    def __init__(self, tmx: Any, first_gids: Iterable[int], sources: Sources, findings: Findings) -> None:
        self._tmx = tmx
        self._sources = sources
        self._findings = findings
        self._first_gids = sorted(first_gids)
        self._tilesets = {tileset.firstgid: tileset for tileset in tmx.tilesets}
        self._flags = dict(entry for entry in tmx.imagemap.values() if entry)
        self._images: dict[tuple[str, str | None], pygame.Surface | None] = {}
        self._facts: dict[int, TileFacts] = {}
        for tileset in tmx.tilesets:
            if tileset.source:
                self._image(tileset, tileset.source, tileset.trans)

    def __getitem__(self, number: int) -> TileFacts:
        if number not in self._facts:
            self._facts[number] = self._describe(number) if number else TileFacts()
        return self._facts[number]

    def _describe(self, number: int) -> TileFacts:
        gid = self._tmx.tiledgidmap[number]
        position = bisect_right(self._first_gids, gid)
        if not position:
            raise _unknown(gid)
        tileset = self._tilesets.get(self._first_gids[position - 1])
        image = None if tileset is None else self._cut(tileset, number)
        if tileset is None:  # If it is not one of Tiled's own, the map is refused and this is never read.
            self._findings.undrawn["automapping rule tile"] += 1
        if tileset is None or image is None:
            return TileFacts()
        entry = self._tmx.tile_properties.get(number, {})
        class_name = entry.get("type", "").strip()
        bits = CELL_BITS.get(plain(class_name), 0)
        flags, options = self._flags[number], vars(tileset)
        picture = Tile(
            tuple(self._animation(tileset, entry.get("frames", ()))) or ((image, 1),),
            image.size,
            (int(tileset.offset[0]), int(tileset.offset[1])),
            bool(flags.flipped_horizontally),
            bool(flags.flipped_vertically),
            bool(flags.flipped_diagonally),
            fits_grid=options.get("tilerendersize") == "grid",
            keeps_aspect=options.get("fillmode") == "preserve-aspect-fit",
            editor_only=bits == cells.RETURN or user_properties(entry).get("editor_only") == "true",
        )
        alignment = _ALIGNMENTS.get(options.get("objectalignment", ""), TileFacts.alignment)
        return TileFacts(picture, class_name, _turned(bits, picture), user_properties(entry), alignment)

    def _animation(
        self, tileset: Any, frames: Sequence[tuple[int, int]]
    ) -> Iterator[tuple[pygame.Surface, int]]:
        """As in Tiled, a frame of 0 ms holds for ever, so those after it are never seen."""
        if len(frames) > limits.TILE_FRAMES:
            raise OverLimit(
                f'a tile of "{tileset.name or ""}" has {len(frames):,} frames, and the limit is '
                f"{limits.TILE_FRAMES:,}. Shorten its animation."
            )
        cut = cache(partial(self._cut, tileset))
        for number, ms in frames:
            if image := cut(number):
                yield image, ms
            if not ms:
                return

    def _cut(self, tileset: Any, number: int) -> pygame.Surface | None:
        gid = self._tmx.tiledgidmap[number]
        entry = self._tmx.tile_properties.get(number, {})
        if entry.get("source"):
            image = self._image(tileset, entry["source"], entry["trans"])
            if image is None:
                return None
            size = int(entry["width"]) or image.width, int(entry["height"]) or image.height
            area = image.get_rect().clip((entry.get("x", 0), entry.get("y", 0)), size)
        elif tileset.source:
            image = self._image(tileset, tileset.source, tileset.trans)
            if image is None:
                return None
            area = _place_in_sheet(tileset, gid - tileset.firstgid, image)
        else:
            raise _unknown(gid)
        if not area:
            raise _unknown(gid, f' (the image of "{tileset.name or ""}" ends before it)')
        return image.subsurface(area)

    def _image(self, tileset: Any, source: str, transparent: str | None) -> pygame.Surface | None:
        key = source, transparent
        if key not in self._images:
            self._images[key] = None
            with self._findings.about(f'tileset "{tileset.name or ""}"'):
                self._images[key] = self._sources.image(Path(source), transparent or "")
        return self._images[key]


def _unknown(gid: int, why: str = "") -> Fault:
    return Fault(
        f"tile {gid} is in none of the map's tilesets{why}. Erase it, or put it back in its tileset."
    )


def _place_in_sheet(tileset: Any, index: int, sheet: pygame.Surface) -> pygame.Rect:
    """Counted from the image as it is now, whatever size the tileset remembers. Empty if it is not there."""
    width, height, margin = tileset.tilewidth, tileset.tileheight, tileset.margin
    if not (0 < width <= sheet.width - margin and height):
        return pygame.Rect()
    row, column = divmod(index, (sheet.width - margin + tileset.spacing) // (width + tileset.spacing))
    x, y = margin + column * (width + tileset.spacing), margin + row * (height + tileset.spacing)
    return pygame.Rect(x, y, width, height) if y + height <= sheet.height else pygame.Rect()


def _turned(bits: int, tile: Tile) -> int:
    """Follow a slope's filled corner through the flips. Turned into a ceiling, it is simply solid."""
    if not bits & cells.SLOPE:
        return bits
    right, bottom = bits == cells.SLOPE_UP, True
    if tile.transposed:
        right, bottom = bottom, right
    if bottom == tile.flip_y:
        return cells.SOLID
    return cells.SLOPE_UP if right != tile.flip_x else cells.SLOPE_DOWN
