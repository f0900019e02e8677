"""A loaded map: plain, immutable data."""

from bisect import bisect_right
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, count
from operator import attrgetter
from pathlib import Path
from zlib import crc32

from goblinwood.engine.cells import Cells, floor_ladder_tops, halves
from goblinwood.engine.grid import Box
from goblinwood.level.facts import ALWAYS, Condition
from goblinwood.level.problems import Cell, Problem, Severity
from goblinwood.level.scenery import Area, Scenery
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
    name: str = ""  # Its Name in Tiled.
    is_named_by_another: bool = False  # Only then does its name decide how the level plays.
    leads_to: int = 0  # For a passage, the id of the other end.
    id_shift: int = 0  # What a side room's ids gained, to keep clear of the other maps'.
    condition: Condition = ALWAYS

    @property
    def where(self) -> str:
        """How a message names it."""
        return f"object {self.id - self.id_shift} ({self.kind})"

    def cell(self, tile_size: tuple[int, int]) -> Cell:
        """The cell that its feet stand in."""
        return self.x // tile_size[0], (self.y - 1) // tile_size[1]


@dataclass(frozen=True)
class Patch:
    """Ground that is there only while a condition holds."""

    condition: Condition
    cells: Cells
    areas: tuple[Area, ...]


@dataclass(frozen=True, eq=False)
class Room:
    """One map file's part of a level."""

    level: "Level"  # The map as it is alone, in its own pixels.
    column: int = 0  # Where its top-left cell is in the whole level.
    row: int = 0

    @property
    def origin(self) -> tuple[int, int]:
        return self.column * self.level.tile_size[0], self.row * self.level.tile_size[1]

    @property
    def box(self) -> Box:
        (left, top), (width, height) = self.origin, self.level.pixel_size
        return left, top, left + width, top + height


@dataclass(frozen=True)
class Level:
    """What a map means, with any side rooms joined to it."""

    path: Path
    size: tuple[int, int]  # In cells.
    tile_size: tuple[int, int]
    cells: Cells  # A world changes only its own copy.
    placements: tuple[Placement, ...]
    title: str = ""
    region: str = ""  # Empty for the usual one.
    mood: str = ""  # Empty for none.
    next: str = ""
    corner: Cell = (0, 0)  # What Tiled calls the top-left cell. Only an infinite map moves it.
    scenery: Scenery = field(default=Scenery(), compare=False, repr=False)
    sources: tuple[Path, ...] = ()  # The map, and every tileset, template and image that it uses.
    warnings: tuple[Problem, ...] = ()
    joined: tuple[Room, ...] = field(default=(), compare=False, repr=False)  # Then each has its own scenery.
    conditions: tuple[tuple[str, Condition], ...] = ()  # Each that this file has, and where.
    patches: tuple[Patch, ...] = ()

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self.size[0] * self.tile_size[0], self.size[1] * self.tile_size[1]

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        """The map itself, then its side rooms, from left to right."""
        return self.joined or (Room(replace(self)),)

    def room_at(self, x: float) -> Room:
        return self.rooms[max(0, bisect_right(self.rooms, x, key=lambda room: room.origin[0]) - 1)]

    def in_mood(self, mood: str) -> "Level":
        """Its side rooms keep their own."""
        first = tuple(replace(room, level=room.level.in_mood(mood)) for room in self.joined[:1])
        return replace(self, mood=mood, joined=first + self.joined[1:])

    @property
    def facts_asked(self) -> set[str]:
        """Those that something in it depends on."""
        conditions = (condition for room in self.rooms for _, condition in room.level.conditions)
        return {fact for each in conditions for fact in (*each.when, *each.unless)}

    def given(self, facts: Container[str]) -> "Level":
        """What is there while some facts are true, and no others."""
        if not any(room.level.conditions for room in self.rooms):
            return self
        cells, areas = self.cells[:], self.scenery.areas
        for room in self.rooms:
            for patch in (each for each in room.level.patches if each.condition.holds(facts)):
                areas += patch.areas
                for index in compress(count(), patch.cells):
                    row, column = divmod(index, room.level.size[0])
                    cells[(room.row + row) * self.size[0] + room.column + column] |= patch.cells[index]
        floor_ladder_tops(cells, self.size[0])
        placements = tuple(each for each in self.placements if each.condition.holds(facts))
        scenery = replace(self.scenery.given(facts), areas=areas)
        return replace(self, cells=cells, placements=placements, scenery=scenery)

    def problem(self, severity: Severity, text: str, where: str = "", cell: Cell | None = None) -> Problem:
        """One that names the file that a cell is in, and the cell as Tiled shows it there."""
        if not (cell and self.joined):
            return Problem(self.path, severity, text, where, cell, self.corner)
        room = self.room_at(cell[0] * self.tile_size[0])
        return room.level.problem(severity, text, where, (cell[0] - room.column, cell[1] - room.row))

    @cached_property
    def digest(self) -> str:
        """A hash of all that decides how the level plays. Its art and its file format are no part of it."""
        things: list[object] = [
            (*_POSE(p), sorted(p.properties.items()), p.path, p.closed) for p in self.placements
        ]
        things += [(p.id, p.leads_to) for p in self.placements if p.leads_to]
        things += [(p.id, p.name) for p in self.placements if p.is_named_by_another]
        things += [(p.id, p.condition) for p in self.placements if p.condition]
        things += [
            (p.condition, crc32(b"".join(halves(p.cells)))) for r in self.rooms for p in r.level.patches
        ]
        # A map that uses none of the high bits has the hash that 1.0.0 gave it.
        low, high = halves(self.cells)
        cells = crc32(high.rstrip(b"\0"), crc32(low))
        return f"{crc32(ascii((self.size, self.tile_size, things)).encode(), cells):08x}"
