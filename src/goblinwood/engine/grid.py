"""The map as a flat array of cells, and the questions that bodies and eyes ask of it.

A box is `left, top, right, bottom` in whole pixels, and leaves out its right and bottom edges.
A map's sides are walls, its top is open, and below it is a pit.
"""

from dataclasses import dataclass, field
from functools import cached_property
from math import floor, inf

from goblinwood.engine.cells import (
    GROUND,
    HAZARD,
    LADDER,
    RING,
    SLOPE,
    SLOPE_UP,
    SOLID,
    SPRING,
    WATER,
    Cells,
    having,
)

Box = tuple[int, int, int, int]
Place = tuple[int, int]


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


@dataclass(eq=False)
class Deck:
    """A one-way floor that moves."""

    left: int
    top: int
    width: int
    dx: int = 0  # How far it moved this tick.
    dy: int = 0
    stops: list[tuple[int, int]] = field(default_factory=list)  # Its left and top wherever it rests.
    track: list[tuple[int, int]] = field(default_factory=list)  # The corners of its middle's line.
    span: int = 0  # Pixels between the furthest places that it goes to, across or up.
    resting: int = 0  # Ticks until it moves off.

    def move_to(self, left: int, top: int) -> None:
        """Call once a tick, even if it stays where it is."""
        self.dx, self.dy, self.left, self.top = left - self.left, top - self.top, left, top


class Grid:
    """The cells of one world. Doors and the like repaint it as they change."""

    def __init__(self, cells: Cells, size: tuple[int, int], cell_size: tuple[int, int]) -> None:
        self.cells = cells[:]
        self._as_drawn = cells
        self._is_ground = bytearray(having(cells, GROUND))  # By cell, so that one call searches a row.
        self.columns, self.rows = size
        self.cell_width, self.cell_height = cell_size
        self.width, self.height = self.columns * self.cell_width, self.rows * self.cell_height
        self.steepness = -(-self.cell_height // self.cell_width)  # Most that a slope rises in a pixel.
        self.decks: list[Deck] = []
        self.near_decks: list[Deck] = []  # Those that bodies look out for. The list is never replaced.
        self.passages: dict[int, list[tuple[Place, Place, bool]]] = {}  # See `add_passage`.
        self.version = 0  # Goes up with each repaint.
        self._repainted: dict[Box, int] = {}

    @cached_property
    def has_ladders(self) -> bool:
        return 1 in having(self._as_drawn, LADDER)

    @cached_property
    def has_rings(self) -> bool:
        return 1 in having(self.cells, RING)

    def add_passage(self, way_in: Place, way_out: Place, for_enemies: bool) -> None:
        """Let paths go from one place straight to another. It is filed by the column of its way in."""
        self.passages.setdefault(way_in[0] // self.cell_width, []).append((way_in, way_out, for_enemies))

    def at(self, column: int, row: int) -> int:
        if not 0 <= column < self.columns:
            return SOLID
        return self.cells[row * self.columns + column] if 0 <= row < self.rows else 0

    def at_pixel(self, x: int, y: int) -> int:
        return self.at(x // self.cell_width, y // self.cell_height)

    def span(self, box: Box) -> tuple[range, range]:
        """The columns and the rows that a box touches."""
        left, top, right, bottom = box
        width, height = self.cell_width, self.cell_height
        columns = range(max(left // width, 0), min((right - 1) // width + 1, self.columns))
        return columns, range(max(top // height, 0), min((bottom - 1) // height + 1, self.rows))

    def indices(self, box: Box) -> list[int]:
        """Where in `cells` the cells that a box touches are."""
        columns, rows = self.span(box)
        return [row * self.columns + column for row in rows for column in columns]

    def shape_of(self, box: Box) -> object:
        """Two boxes have equal shapes only if they hold the same cells, and lie on them in the same way."""
        (left, top, right, bottom), (columns, rows) = box, self.span(box)
        x, y = columns.start * self.cell_width, rows.start * self.cell_height
        starts = (row * self.columns for row in rows)
        cells = b"".join(self.cells[start + columns.start : start + columns.stop] for start in starts)
        return left - x, top - y, right - x, bottom - y, len(columns), cells

    def paint(self, box: Box, bits: int, on: bool = True) -> None:
        """Set some bits in the cells that a box touches, or put them back as the map drew them."""
        for index in self.indices(box):
            self.cells[index] = self.cells[index] & ~bits | (bits if on else self._as_drawn[index] & bits)
        if on and bits & RING:
            self.has_rings = True
        self._note_change(box)

    def copy_from(self, other: "Grid", box: Box) -> None:
        for index in self.indices(box):
            self.cells[index] = other.cells[index]
        self._note_change(box)

    def _note_change(self, box: Box) -> None:
        for index in self.indices(box):
            self._is_ground[index] = bool(self.cells[index] & GROUND)
        self.version += 1
        self._repainted[box] = self.version

    def note_decks_near(self, x: int, y: int, radius: int) -> None:
        near = (
            deck for deck in self.decks if max(abs(deck.left - x), abs(deck.top - y)) <= radius + deck.span
        )
        self.near_decks[:] = near

    def is_as_drawn(self, box: Box) -> bool:
        return all(self.cells[index] == self._as_drawn[index] for index in self.indices(box))

    def repainted_since(self, version: int) -> list[Box]:
        return [box for box, when in self._repainted.items() if when > version]

    def version_of(self, box: Box) -> int:
        """As `version`, but it goes up only with a repaint in or beside a box."""
        (left, top, right, bottom), width, height = box, self.cell_width, self.cell_height
        wider = left - width, top - height, right + width, bottom + height
        return max((when for other, when in self._repainted.items() if overlap(wider, other)), default=0)

    def bits_in(self, left: int, top: int, right: int, bottom: int) -> int:
        """Every meaning that any cell in a box has."""
        first, last = left // self.cell_width, (right - 1) // self.cell_width
        cells, columns, found = self.cells, self.columns, 0
        if first < 0 or last >= columns:
            first, last, found = max(first, 0), min(last, columns - 1), SOLID
        row = top // self.cell_height if top > 0 else 0
        end = (bottom - 1) // self.cell_height if bottom <= self.height else self.rows - 1
        while row <= end and first <= last:
            start = row * columns
            found |= cells[start + first] | cells[start + last]
            if last - first > 1:  # Few boxes are so wide.
                for cell in cells[start + first + 1 : start + last]:
                    found |= cell
            row += 1
        return found

    def hits(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Is any of a box inside a solid, or under the surface of a slope?"""
        found = self.bits_in(left, top, right, bottom)
        if found & SOLID or not found & SLOPE:
            return found & SOLID != 0
        columns, rows = self.span((left, top, right, bottom))
        for row in rows:
            for column in columns:
                is_slope = self.cells[row * self.columns + column] & SLOPE
                if is_slope and bottom > self.surface(column, row, left, right):
                    return True
        return False

    def surface(self, column: int, row: int, left: int, right: int) -> int:
        """The height at which something that spans `left` to `right` rests on a cell."""
        cell, width = self.at(column, row), self.cell_width
        if cell & SOLID or not cell & SLOPE:
            return row * self.cell_height
        uphill = right - column * width if cell & SLOPE_UP else (column + 1) * width - left
        return (row + 1) * self.cell_height + -min(uphill, width) * self.cell_height // width

    def floor_below(self, left: int, right: int, y: int, depth: int, one_way: int) -> int | None:
        """The first floor from `y` down to `y + depth`. Ground counts, and cells with `one_way` bits."""
        cells, columns, height = self.cells, self.columns, self.cell_height
        first, stop = left // self.cell_width, (right - 1) // self.cell_width + 1
        across = range(first if first > 0 else 0, stop if stop < columns else columns)
        end = (y + depth) // height + 1
        for row in range(y // height if y > 0 else 0, end if end < self.rows else self.rows):
            top, highest = row * height, y + depth + 1
            for column in across:
                cell = cells[row * columns + column]
                if top >= y and cell & (SOLID | one_way):
                    return top
                if cell & SLOPE:
                    highest = min(highest, max(y, self.surface(column, row, left, right)))
            if highest <= y + depth:
                return highest
        return None

    def ceiling_above(self, left: int, right: int, y: int, height: int) -> int | None:
        """The first ceiling from `y` up to, but short of, `y - height`."""
        size = self.cell_height
        for row in range(min(y // size, self.rows) - 1, max((y - height) // size, 0) - 1, -1):
            if self.bits_in(left, row * size, right, row * size + 1) & GROUND:
                return (row + 1) * size
        return None

    def pool_at(self, x: int, y: int) -> Box | None:
        """The water that a place is in: as wide as its surface, and as deep as its deepest part."""
        column, row = x // self.cell_width, y // self.cell_height

        def is_water(column: int, row: int) -> bool:
            return self.at(column, row) & (WATER | SOLID) == WATER

        if not is_water(column, row):
            return None
        while is_water(column, row - 1):
            row -= 1
        first, last, bottom = column, column, row
        while is_water(first - 1, row):
            first -= 1
        while is_water(last + 1, row):
            last += 1
        while any(is_water(each, bottom) for each in range(first, last + 1)):
            bottom += 1
        width, height = self.cell_width, self.cell_height
        return first * width, row * height, (last + 1) * width, bottom * height

    def is_plain_floor(self, column: int, y: int, headroom: int, one_way: int, wet: bool = False) -> bool:
        """Has a column a flat, harmless floor at height `y`, with nothing in the way? `wet` allows water."""
        row, inside = divmod(y, self.cell_height)
        if inside or not (0 <= column < self.columns and 0 <= row < self.rows):
            return False
        cells, index = self.cells, row * self.columns + column
        if not cells[index] & (SOLID | one_way) or cells[index] & HAZARD:
            return False
        while headroom > 0 and index >= self.columns:
            index -= self.columns
            headroom -= self.cell_height
            if cells[index] & (GROUND | HAZARD | SPRING | (0 if wet else WATER)):
                return False
        return True

    def is_clear(self, x0: float, y0: float, x1: float, y1: float) -> bool:
        """Most lines of sight are nearly level, in rows that hold no ground at all. Those need no ray."""
        width, height, columns = self.cell_width, self.cell_height, self.columns
        left, right = (x0, x1) if x0 < x1 else (x1, x0)
        top, bottom = (y0, y1) if y0 < y1 else (y1, y0)
        first, last = floor(left - 1) // width, floor(right) // width
        row, end = floor(top - 1) // height, floor(bottom) // height
        if first >= 0 and last < columns and row >= 0 and end - row <= 2:
            while self._is_ground.find(1, row * columns + first, row * columns + last + 1) < 0:
                if row == end:
                    return True
                row += 1
        return self.ray(x0, y0, x1, y1) == 1

    def has_line_to(self, x: float, y: float, box: Box) -> bool:
        """Is the way clear from a place to just short of a box: to its nearest point, its top or its foot?"""
        left, top, right, bottom = box
        near_x, near_y = min(max(x, left - 0.5), right + 0.5), min(max(y, top - 0.5), bottom + 0.5)
        return any(self.is_clear(x, y, near_x, to_y) for to_y in (near_y, top + 0.5, bottom - 0.5))

    def ray(self, x0: float, y0: float, x1: float, y1: float) -> float:
        """How much of a line, from 0 to 1, lies before the first ground. It visits each cell crossed."""
        width, height, cells, columns = self.cell_width, self.cell_height, self.cells, self.columns
        column, row, dx, dy = int(x0 // width), int(y0 // height), x1 - x0, y1 - y0
        next_x = ((column + (dx > 0)) * width - x0) / dx if dx else inf
        next_y = ((row + (dy > 0)) * height - y0) / dy if dy else inf
        along = 0.0
        while along < 1:
            if not 0 <= column < columns:
                return along
            cell = cells[row * columns + column] if 0 <= row < self.rows else 0
            if cell & GROUND:
                if cell & SOLID:
                    return along
                for share in (along, min(next_x, next_y, 1)):
                    across = (x0 + dx * share) / width - column
                    if (y0 + dy * share) / height - row > (1 - across if cell & SLOPE_UP else across):
                        return along
            if next_x < next_y:
                along, column = next_x, column + (1 if dx > 0 else -1)
                next_x += width / abs(dx)
            elif dy:
                along, row = next_y, row + (1 if dy > 0 else -1)
                next_y += height / abs(dy)
            else:
                break
        return 1.0
