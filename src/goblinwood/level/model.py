"""A loaded map: plain, immutable data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from goblinwood.level.schema import Value

REGIONS = ("forest", "mines", "keep")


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
    layer: str = ""


@dataclass(frozen=True)
class Level:
    """What a map means."""

    path: Path
    size: tuple[int, int]  # In cells.
    tile_size: tuple[int, int]
    cells: bytes  # Row by row; see engine.cells.
    placements: tuple[Placement, ...]
    title: str = ""
    region: str = REGIONS[0]
    next: str = ""

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self.size[0] * self.tile_size[0], self.size[1] * self.tile_size[1]
