"""What is buried in the ground: a pattern of bedrock, and things scattered through it.

Both are added to the plain colour of deep ground as a chunk is baked, so they suit any tileset and lie behind
its own stones. False ground over a secret is painted like the rest, and gives nothing away.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from goblinwood.content.manifest import Region
from goblinwood.engine.cells import SOLID
from goblinwood.level.model import Level
from goblinwood.level.scenery import Layer, Look, StampLayer, TileLayer
from goblinwood.view import sheets
from goblinwood.view.tiles.cover import fills
from goblinwood.view.tiles.palettes import Palette

BEDROCK, INLAYS = "bedrock", "inlays"  # Sheets. Each has the name of the key that chooses its tags.
PLOT = (192, 112)  # Pixels. Each plot of the level is filled by itself, from its own seed.
PLOTS_KEPT = 64
TRIES, MOST_IN_PLOT = 14, 3
GAP = 12  # Pixels between two things.
OVERLAP = 5  # Pixels that the bedrock reaches out of a deep cell, with rounded corners.
LIGHTEST = 60  # Of 255. Ground that is lighter than this is left as it was drawn.
SAMPLES = 400  # Cells looked at, to find the colour of deep ground.


def sheets_of(region: Region) -> tuple[sheets.Sheet | None, sheets.Sheet | None]:
    """Those of its bedrock and of its inlays, where it has any."""
    return (
        sheets.find(region.sheets.get(BEDROCK, BEDROCK)) if region.bedrock else None,
        sheets.find(region.sheets.get(INLAYS, INLAYS)) if region.inlays else None,
    )


class Inlays:
    """`level` has its colours swapped already."""

    def __init__(self, level: Level, region: Region, palette: Palette) -> None:
        self._level, self._palette = level, palette
        bedrock, inlays = sheets_of(region)
        self._bedrock = bedrock and bedrock.tagged(region.bedrock)
        self._kinds = [clip for tag in region.inlays if inlays and (clip := inlays.tagged(tag))]
        self._false_ground = [
            (layer.gids, {gid for gid, tile in layer.tiles.items() if fills(tile, level.tile_size)})
            for layer in self._on_the_grid(level.scenery.front)
        ]
        self._solid_row, self._deep_row = cache(self._read_solid_row), cache(self._read_deep_row)
        self._plot = lru_cache(PLOTS_KEPT)(self._fill_plot)
        self._colour = self._deep_colour() if self._bedrock or self._kinds else None
        stamps = (
            each for layer in level.scenery.back if isinstance(layer, StampLayer) for each in layer.stamps
        )
        boxes = (Rect((0, 0), each.size).move_to(center=each.centre) for each in stamps)
        self._taken = [box for box in boxes if self._colour and self._is_deep(Rect(box.center, (1, 1)))]

    def paint(self, chunk: Surface, area: Rect) -> None:
        """`area` is where the chunk lies in the level."""
        if not (self._colour and (runs := list(self._deep_runs(area.inflate(2 * OVERLAP, 2 * OVERLAP))))):
            return
        buried = Surface(area.size, pygame.SRCALPHA)
        for run in runs:
            place = run.move(-area.x, -area.y).inflate(2 * OVERLAP, 2 * OVERLAP)
            pygame.draw.rect(buried, "black", place, border_radius=2 * OVERLAP)
        plain = pygame.mask.from_threshold(chunk, self._colour, (1, 1, 1, 255))
        plain = plain.overlap_mask(pygame.mask.from_surface(buried), (0, 0))
        if self._bedrock and (pattern := self._palette.image(self._bedrock.frames[0].image)).width:
            buried.fblits([(pattern, (x - area.x, y - area.y)) for x, y in _corners(area, pattern.size)])
        for corner in _corners(area, PLOT) if self._kinds else ():
            buried.fblits([(image, box.move(-area.x, -area.y)) for image, box in self._plot(corner)])
        buried.fill(self._colour, special_flags=pygame.BLEND_RGB_ADD)
        plain.to_surface(chunk, setsurface=buried, unsetcolor=None)

    def _fill_plot(self, corner: tuple[int, int]) -> list[tuple[Surface, Rect]]:
        plot, chance = Rect(corner, PLOT), Random(f"{self._level.path.stem} {corner}")
        found: dict[sheets.Clip, tuple[Surface, Rect]] = {}  # No two of a kind lie side by side.
        for kind in chance.choices(self._kinds, k=TRIES):
            image = chance.choice(kind.frames).look(chance.choice((-1, 1)))
            x, y = (
                chance.randint(0, max(0, room - side)) for room, side in zip(PLOT, image.size, strict=True)
            )
            box = Rect((plot.x + x, plot.y + y), image.size)
            others = [*self._taken, *(each for _, each in found.values())]
            is_free = kind not in found and box.inflate(2 * GAP, 2 * GAP).collidelist(others) < 0
            if is_free and len(found) < MOST_IN_PLOT and plot.contains(box) and self._is_deep(box):
                found[kind] = self._palette.image(image), box
        return list(found.values())

    def _is_deep(self, box: Rect) -> bool:
        columns, rows = self._cells_in(box)
        wanted = (1 << len(columns)) - 1
        return bool(columns and rows) and all(
            self._deep_row(row) >> columns.start & wanted == wanted for row in rows
        )

    def _deep_runs(self, area: Rect) -> Iterator[Rect]:
        """Each stretch of deep cells in a row, in pixels."""
        (width, height), (columns, rows) = self._level.tile_size, self._cells_in(area)
        for row in rows:
            cells, start = self._deep_row(row) >> columns.start, None
            for column in range(columns.start, columns.stop + 1):
                is_deep = column < columns.stop and cells >> column - columns.start & 1
                if is_deep and start is None:
                    start = column
                elif start is not None and not is_deep:
                    yield Rect(start * width, row * height, (column - start) * width, height)
                    start = None

    def _cells_in(self, area: Rect) -> tuple[range, range]:
        (width, height), (columns, rows) = self._level.tile_size, self._level.size
        return (
            range(max(0, area.left // width), min(columns, (area.right - 1) // width + 1)),
            range(max(0, area.top // height), min(rows, (area.bottom - 1) // height + 1)),
        )

    def _read_solid_row(self, row: int) -> int:
        """A bit for each cell that is solid or looks it. The first column is the lowest bit."""
        span = slice(row * self._level.size[0], (row + 1) * self._level.size[0])
        layers = [map(full.__contains__, gids[span]) for gids, full in self._false_ground]
        cells = zip((cell & SOLID for cell in self._level.cells[span]), *layers, strict=True)
        return int("".join("01"[any(cell)] for cell in cells)[::-1], 2)

    def _read_deep_row(self, row: int) -> int:
        """A bit for each cell with ground all round it. Beyond the map's edges, the ground goes on."""
        columns, rows = self._level.size
        solid = (
            self._solid_row(max(row - 1, 0)) & self._solid_row(row) & self._solid_row(min(row + 1, rows - 1))
        )
        return solid & (solid << 1 | 1) & (solid >> 1 | 1 << columns - 1)

    def _deep_colour(self) -> pygame.Color | None:
        """The colour of most of the tile that deep cells most often show, if it is dark."""
        (columns, rows), cells = self._level.size, self._level.cells
        layers, chance = self._on_the_grid(self._level.scenery.back), Random(0)
        inner = range(columns, columns * (rows - 1))
        spots = chance.sample(inner, min(len(inner), SAMPLES))
        tiles = Counter(
            tile
            for at in spots
            if cells[at - columns] & cells[at] & cells[at + columns] & SOLID
            for tile in [layer.tiles[layer.gids[at]] for layer in layers if layer.gids[at] in layer.tiles][
                -1:
            ]
        )
        if not tiles or not fills(tile := tiles.most_common(1)[0][0], self._level.tile_size):
            return None
        pixels = pygame.image.tobytes(tile.frames[0][0], "RGB")
        colours = Counter(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))
        colour, count = colours.most_common(1)[0]
        return pygame.Color(colour) if 2 * count > colours.total() and max(colour) <= LIGHTEST else None

    def _on_the_grid(self, layers: tuple[Layer, ...]) -> list[TileLayer]:
        size = self._level.size
        return [
            each
            for each in layers
            if isinstance(each, TileLayer) and (each.size, each.look) == (size, Look())
        ]


def _corners(area: Rect, size: tuple[int, int]) -> list[tuple[int, int]]:
    """Of the boxes of one size, laid edge to edge from the level's corner, that touch an area."""
    xs = range(area.left - area.left % size[0], area.right, size[0])
    return [(x, y) for y in range(area.top - area.top % size[1], area.bottom, size[1]) for x in xs]
