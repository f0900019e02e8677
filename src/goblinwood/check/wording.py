"""How a message names a place or a thing."""

from functools import cached_property
from typing import NamedTuple

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop
from goblinwood.engine.navigation.search import Spot
from goblinwood.level.model import Level, Placement
from goblinwood.level.problems import Cell


class Finding(NamedTuple):
    """A warning about an object, or else about a place."""

    text: str
    about: Placement | Spot


class Wording:
    def __init__(self, level: Level) -> None:
        self._level = level

    @cached_property
    def _placements(self) -> dict[int, Placement]:
        return {each.id: each for each in self._level.placements}

    def placement(self, thing: Prop | Enemy) -> Placement:
        return self._placements[thing.id]

    def cell(self, spot: Spot) -> Cell:
        """The one that his feet are in, in the whole level."""
        width, height = self._level.tile_size
        return spot[0] // width, (spot[1] - 1) // height

    def in_tiled(self, spot: Spot) -> tuple[Cell, str]:
        """The cell as Tiled counts it, and the name of its file if the level has several."""
        found = self._level.problem("warning", "", cell=self.cell(spot))
        (column, row), (left, top) = found.cell or (0, 0), found.corner
        return (left + column, top + row), found.path.name if self._level.joined else ""

    def place(self, spot: Spot) -> str:
        cell, file = self.in_tiled(spot)
        return f"cell {cell} of {file}" if file else f"cell {cell}"

    def name(self, thing: Prop | Enemy) -> str:
        placement = self.placement(thing)
        return f"{placement.where} at {self.place((placement.x, placement.y))}"
