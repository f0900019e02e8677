"""A loaded map: plain, immutable data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from zlib import crc32

from goblinwood.engine.cells import Cells, halves
from goblinwood.level.problems import Cell, Problem
from goblinwood.level.scenery import Scenery
from goblinwood.level.schema import Value

_POSE = attrgetter("id", "kind", "x", "y", "width", "height", "facing")


@dataclass(frozen=True)
class Placement:
    """One classed object. Positions are whole pixels from the map's top-left corner."""

    id: int
    kind: str  # Spelt as the class is, whatever the map said.
    x: int  # The feet.
    y: int
    width: int = 0  # 0 for a point.
    height: int = 0
    facing: int = 1
    properties: Mapping[str, Value] = field(default_factory=dict)  # Known, checked, and set in the map.
    path: tuple[tuple[int, int], ...] = ()  # The corners of a polyline or polygon.
    closed: bool = False  # The path is a polygon.
    pictured: bool = False  # It is a tile object, so Tiled shows a picture of it.

    @property
    def where(self) -> str:
        """How a message names it."""
        return f"object {self.id} ({self.kind})"

    def cell(self, tile_size: tuple[int, int]) -> Cell:
        """The cell that its feet stand in."""
        return self.x // tile_size[0], (self.y - 1) // tile_size[1]


@dataclass(frozen=True)
class Level:
    """What a map means."""

    path: Path
    size: tuple[int, int]  # In cells.
    tile_size: tuple[int, int]
    cells: Cells  # A world changes only its own copy.
    placements: tuple[Placement, ...]
    title: str = ""
    region: str = ""  # Empty for the usual one.
    next: str = ""
    corner: Cell = (0, 0)  # What Tiled calls the top-left cell. Only an infinite map moves it.
    scenery: Scenery = field(default=Scenery(), compare=False, repr=False)
    sources: tuple[Path, ...] = ()  # The map, and every tileset, template and image that it uses.
    warnings: tuple[Problem, ...] = ()

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self.size[0] * self.tile_size[0], self.size[1] * self.tile_size[1]

    @cached_property
    def digest(self) -> str:
        """A hash of all that decides how the level plays. Its art and its file format are no part of it."""
        things = [(*_POSE(p), sorted(p.properties.items()), p.path, p.closed) for p in self.placements]
        # A map that uses none of the high bits has the hash that 1.0.0 gave it.
        low, high = halves(self.cells)
        cells = crc32(high.rstrip(b"\0"), crc32(low))
        return f"{crc32(ascii((self.size, self.tile_size, things)).encode(), cells):08x}"
