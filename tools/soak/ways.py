"""Adds ladders, water, passages and an ambush to a generated level."""

from dataclasses import replace
from random import Random

from goblinwood.engine.cells import GROUND, HAZARD, LADDER, SOLID, WATER, Cells, cells_of, floor_ladder_tops
from goblinwood.level.model import Level, Placement

POOLS, POOL_COLUMNS = 3, 7
LADDERS = 8


def with_ways(level: Level, rng: Random) -> Level:
    """The level must have two Passages, a Trigger and an Npc. Its third object is the ambush."""
    cells, columns = cells_of(level.cells), level.size[0]
    floors = [index for index in range(len(cells) - columns) if _is_over_floor(cells, index, columns)]
    for start in rng.sample(floors, POOLS):
        for index in (index for index in floors if 0 <= index - start < POOL_COLUMNS):
            for row in range(rng.choice((1, 1, 2))):
                cells[index - row * columns] |= WATER
    for foot in rng.sample(floors, LADDERS):
        for index in range(foot, max(0, foot - rng.randint(3, 7) * columns), -columns):
            if cells[index] & SOLID:
                break
            cells[index] |= LADDER
    floor_ladder_tops(cells, columns)
    return replace(level, cells=cells, placements=tuple(_linked(each, level) for each in level.placements))


def _is_over_floor(cells: Cells, index: int, columns: int) -> bool:
    return bool(cells[index + columns] & SOLID and not cells[index] & (GROUND | HAZARD))


def _linked(placement: Placement, level: Level) -> Placement:
    if placement.kind == "Passage":
        twins = (each for each in level.placements if each.kind == "Passage" and each is not placement)
        return replace(placement, leads_to=next(twins).id)
    if placement.kind == "Trigger":
        return replace(placement, properties={"target": level.placements[2].id})
    if placement.kind == "Npc":
        return replace(placement, properties={"text": "Hello.\n\nGoodbye."})
    return placement
