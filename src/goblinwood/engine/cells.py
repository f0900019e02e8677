"""What a cell of the map means. A cell has 16 bits, and may carry several of these meanings."""

import re
import sys
from array import array
from collections.abc import Iterable
from typing import TypeAlias

Cells: TypeAlias = "array[int]"  # Row by row.

SOLID = 1
PLATFORM = 2
SLOPE_UP = 4
SLOPE_DOWN = 8
HAZARD = 16
RETURN = 32
DOCK = 64  # A moving floor stops here. Only plans stand on it. Set by props, not painted.
SPRING = 128  # Throws up whatever stands in it. Set by props, not painted.
SHADOW = 256  # Dark, unless a lamp reaches it.
LADDER = 512
WATER = 1024
RING = 2048  # The hero can hang here by his rope, with his feet at the foot of the cell. Set by props.

SLOPE = SLOPE_UP | SLOPE_DOWN
GROUND = SOLID | SLOPE

BY_CLASS = {
    "Solid": SOLID,
    "Platform": PLATFORM,
    "SlopeUp": SLOPE_UP,
    "SlopeDown": SLOPE_DOWN,
    "Hazard": HAZARD,
    "Return": RETURN,
    "Shadow": SHADOW,
    "Ladder": LADDER,
    "Water": WATER,
}


def cells_of(meanings: Iterable[int]) -> Cells:
    return array("H", iter(meanings))


def floor_ladder_tops(cells: Cells, columns: int) -> None:
    """Make the top cell of each ladder a one-way floor, so that a climber can stand on it."""
    for found in re.finditer(b"\1", having(cells, LADDER)):
        index = found.start()
        above = cells[index - columns] if index >= columns else 0
        if not (above & (LADDER | GROUND) or cells[index] & GROUND):
            cells[index] |= PLATFORM


def halves(cells: Cells) -> tuple[bytes, bytes]:
    """The low eight bits of every cell, and the high eight."""
    raw, low = cells.tobytes(), sys.byteorder == "big"
    return raw[low::2], raw[not low :: 2]


def having(cells: Cells, bits: int) -> bytes:
    """A byte for each cell: 1 if it has any of the bits. Far quicker than asking a cell at a time."""
    low, high = (
        int.from_bytes(half.translate(bytes(bool(byte & wanted) for byte in range(256))))
        for half, wanted in zip(halves(cells), (bits & 0xFF, bits >> 8), strict=True)
    )
    return (low | high).to_bytes(len(cells))
