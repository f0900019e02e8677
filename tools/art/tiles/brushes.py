"""Tiled's terrain brushes, which its files call Wang sets.

A brush gives each of its tiles eight numbers, for its sides and corners: 0 for air, or one of the brush's
colours. Tiled paints tiles whose numbers agree with their neighbours', and takes a tile that is not in the
brush for air. So Ground and Hills list each other's tiles, and one can be used next to the other.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .layout import LAYOUT, SLOPE_ODDS, Tile

ALONE = "....#...."  # Tiled cannot put a tile with no neighbours in a brush.
CLOCKWISE_FROM_TOP = (1, 2, 5, 8, 7, 6, 3, 0)  # Tiled's order for a neighbourhood.
SIDES = {"top": 0, "bottom": 4}  # Their places in that order.
JOINT = 2  # The Ground brush's second colour.

WangId = tuple[int, ...]


class Colour(NamedTuple):
    name: str
    shown_as: str
    icon: int
    probability: float = 1


class Brush(NamedTuple):
    name: str
    kind: str  # What is painted: "corner", "edge" or "mixed".
    colours: list[Colour]
    tiles: dict[int, WangId]


def wang_id(tile: Tile) -> WangId:
    numbers = [int(tile.around[cell] == "#") for cell in CLOCKWISE_FROM_TOP]
    if tile.joint:
        numbers[SIDES[tile.joint]] = JOINT
    return tuple(numbers)


def tiles_of(brush: str) -> dict[int, Tile]:
    return {number: tile for number, tile in LAYOUT.items() if tile.brush == brush and tile.around != ALONE}


def plain(name: str, shown_as: str, kind: str = "mixed") -> Brush:
    tiles = tiles_of(name)
    icon = next(number for number, tile in tiles.items() if tile.around in ("...######", "...###..."))
    return Brush(name, kind, [Colour(name, shown_as, icon)], {n: wang_id(tile) for n, tile in tiles.items()})


def hills(icon: int) -> Brush:
    """Ground by its corners alone. That cannot describe ground one tile thick, which is left out."""
    tiles = {}
    for number, tile in tiles_of("Ground").items():
        numbers = wang_id(tile)
        if all(numbers[side - 1] or numbers[side + 1] for side in range(0, 8, 2) if numbers[side]):
            tiles[number] = tuple(value * (place % 2) for place, value in enumerate(numbers))
    return Brush("Hills", "corner", [Colour("Hills", "#a0b862", icon)], tiles)


def brushes() -> Iterator[Brush]:
    slope = next(number for number, tile in LAYOUT.items() if tile.meaning == "SlopeUp")
    ground = plain("Ground", "#55904f")
    ground.colours.append(Colour("Slope", "#ffc83d", slope, SLOPE_ODDS**-2))  # Never chosen by chance.
    yield ground
    yield plain("Platform", "#a3673f", "edge")
    yield plain("Back wall", "#4e4878")
    yield plain("False ground", "#cc8c96")
    yield hills(slope)
