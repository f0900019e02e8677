"""Where each placed thing will stand, and how far it can patrol, worked out without playing."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.prop import Prop
from goblinwood.content.game import Game
from goblinwood.engine import cells
from goblinwood.engine.cells import DOCK, HAZARD, PLATFORM, RETURN, SLOPE, SOLID
from goblinwood.engine.grid import Box, Grid
from goblinwood.engine.units import TILE
from goblinwood.level.facts import ALWAYS
from goblinwood.level.load import HERO
from goblinwood.level.model import Level, Placement
from goblinwood.level.schema import Value
from goblinwood.world import World

LEEWAY = 4  # Pixels by which something placed freehand may overlap the ground. The game nudges it out.
SKY = 16 * TILE  # Pixels above the map's open top that still count as its own.
LONGEST_LANE = 64  # Cells each way. No patrol gets further in one walk.
MOST_FLOOR = 50_000  # Cells that can be stood on, in a level that is searched.


class Lane(NamedTuple):
    """The floor that a patrol keeps to."""

    points: list[tuple[int, int]]  # From left to right, at the edges of its cells.

    @property
    def length(self) -> int:
        return self.points[-1][0] - self.points[0][0]


class Survey:
    def __init__(self, level: Level, game: Game) -> None:
        self.level, self.game, self.kinds = level, game, game.kinds
        # Props are built for real, since doors, crates and lifts are walls and floors too.
        heroes = [each for each in level.placements if each.kind == HERO] or [Placement(0, HERO, 0, 0)]
        props = [each for each in level.placements if self.kinds[each.kind].role == "prop"]
        self.world = World(replace(level, placements=(heroes[0], *props)), game=game)
        self.world.level = level  # A script may name the monsters, which are not built.
        self.grid = self.world.grid
        self.props = {prop.id: prop for prop in self.world.props}

    @cached_property
    def all_props(self) -> dict[int, Prop]:
        """With those that wait for a fact, which `props` leaves out."""
        placed = self.level.placements
        if not any(each.condition.when for each in placed):
            return self.props
        always = tuple(replace(each, condition=ALWAYS) for each in placed)
        return Survey(replace(self.level, placements=always), self.game).props | self.props

    def setting(self, placement: Placement, name: str) -> Value | None:
        """A property as the map sets it, or else as the class has it. None if the class has no such thing."""
        field = self.kinds[placement.kind].fields.get(name)
        return placement.properties.get(name, field.default if field else None)

    def box(self, placement: Placement) -> Box:
        """As the game has it, however large it is drawn in Tiled."""
        if prop := self.props.get(placement.id):
            return prop.box
        width, height = self.kinds[placement.kind].size
        return placement.x - width // 2, placement.y - height, placement.x + width // 2, placement.y

    def is_outside(self, placement: Placement) -> bool:
        """The top is open, and an infinite map's is its highest tile, so much may stand above it."""
        left, top, right, bottom = self.box(placement)
        prop = self.props.get(placement.id)
        above = bottom <= (0 if prop and prop.fills_cells else -SKY)
        return above or right <= 0 or left >= self.grid.width or top >= self.grid.height

    def is_buried(self, placement: Placement) -> bool:
        left, top, right, bottom = self.box(placement)
        if self.grid.bits_in(left, top, right, bottom) & SLOPE:  # Feet on a slope put a corner under it.
            left = right = placement.x
        left, right = min(left + LEEWAY, placement.x), max(right - LEEWAY, placement.x + 1)
        return self.grid.hits(left, min(top + LEEWAY, bottom - LEEWAY - 1), right, bottom - LEEWAY)

    def is_in_the_ground(self, placement: Placement) -> bool:
        """For a prop: is its middle in the ground that the map draws? If it stretches, is all of it?"""
        if not (prop := self.props.get(placement.id)):
            return False
        (left, top, right, bottom), drawn = prop.box, self._as_drawn
        x, y = (left + right) // 2, (top + bottom) // 2
        if any((deck.left, deck.top) == (left, top) for deck in self.grid.decks):
            y = top - 1  # A lift may rest flush with a floor.
        is_whole = not prop.stretches or all(drawn.cells[index] & SOLID for index in drawn.indices(prop.box))
        return 0 <= x < drawn.width and bool(drawn.at_pixel(x, y) & SOLID) and is_whole

    @cached_property
    def _as_drawn(self) -> Grid:
        return Grid(self.level.cells, self.level.size, self.level.tile_size)

    def landing(self, placement: Placement) -> int | None:
        """The height of the floor that it falls to, or None over a pit."""
        left, _, right, bottom = self.box(placement)
        start = max(bottom - LEEWAY, 0)
        return self.grid.floor_below(left, right, start, self.grid.height - start, PLATFORM | DOCK)

    def meets_hazard(self, placement: Placement, floor: int) -> bool:
        """Does it start in a hazard, or fall through one?"""
        top = min(self.box(placement)[1], floor - 1)
        return bool(self.grid.bits_in(placement.x, top, placement.x + 1, floor + 1) & HAZARD)

    def lane(self, placement: Placement) -> Lane | None:
        """None for something that does not patrol, or has nowhere to stand."""
        kind = self.kinds[placement.kind]
        if not kind.falls or not self._patrols(placement) or self.is_buried(placement):
            return None
        floor = self.landing(placement)
        if floor is None or self.meets_hazard(placement, floor):
            return None
        width = self.grid.cell_width
        columns = (x // width for x in (placement.x, self.box(placement)[0], self.box(placement)[2] - 1))
        for column in columns:  # Its middle may overhang the ledge that it stands on.
            if (y := self._footing(column, floor, kind.size[1])) is not None:
                left, right = (self._walk(column, y, way, kind.size[1]) for way in (-1, 1))
                return Lane(left[::-1] + right)
        return None

    def _patrols(self, placement: Placement) -> bool:
        has_hook = (
            getattr(self.game.catalog.classes[placement.kind], "patrol", None) is not MonsterCore.patrol
        )
        return has_hook and not self.setting(placement, "guard") and bool(self.setting(placement, "speed"))

    def _walk(self, column: int, y: int, way: int, height: int) -> list[tuple[int, int]]:
        """The far edge of each cell that a patrol crosses before a wall, ledge, hazard or Return turns it."""
        grid, width = self.grid, self.grid.cell_width
        points = []
        for _ in range(LONGEST_LANE):
            edge = (column + (way > 0)) * width
            floor = grid.floor_below(
                edge - (way > 0), edge + (way < 0), y - grid.cell_height // 2, grid.cell_height, PLATFORM
            )
            y = y if floor is None else floor
            points.append((edge, y))
            column += way
            ahead = self._footing(column, y, height)
            if (
                ahead is None
                or grid.bits_in(column * width, ahead - height, (column + 1) * width, ahead + 1) & RETURN
            ):
                break
            y = ahead
        return points

    def _footing(self, column: int, y: int, height: int) -> int | None:
        """The safe floor in the middle of a column, if it is level with `y` or a slope leads there."""
        grid, x = self.grid, column * self.grid.cell_width + self.grid.cell_width // 2
        rise = grid.cell_height // 2 + 1
        floor = grid.floor_below(x, x + 1, y - rise, 2 * rise, PLATFORM)
        if floor is None or grid.hits(x, floor - height, x + 1, floor):
            return None
        return None if grid.bits_in(x, floor - height, x + 1, floor + 1) & HAZARD else floor


def floor_cells(level: Level) -> int:
    """How many can be stood on, or climbed."""
    ground, floor, ladders = (
        int.from_bytes(cells.having(level.cells, bits))
        for bits in (cells.GROUND, cells.GROUND | cells.PLATFORM, cells.LADDER)
    )
    covered = ground >> 8 * level.size[0]  # A byte to a cell, moved down one row.
    return (floor & ~covered | ladders).bit_count()
