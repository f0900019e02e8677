"""Seeded random levels: hills, pits, spikes, platforms, islands, and any monsters and props asked for."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from goblinwood.engine.cells import GROUND, HAZARD, PLATFORM, RETURN, SLOPE_DOWN, SLOPE_UP, SOLID, cells_of
from goblinwood.level.model import Level, Placement

SKY = 7  # Rows kept clear above the highest hill.


def generate(seed: int, size: tuple[int, int] = (80, 24), kinds: Sequence[str] = (), cell: int = 16) -> Level:
    """The hero starts on the left and the exit is on the right. No gap or step is too much for him."""
    rng, (columns, rows) = Random(seed), size
    cells = bytearray(columns * rows)
    floors = _raise_ground(rng, cells, columns, rows)
    for _ in range(columns // 7):
        column, floor = rng.choice(floors[3:-3])
        row, bits = floor - rng.choice((2, 3, 3, 5, 6)), rng.choice((PLATFORM, PLATFORM, SOLID))
        span = range(column, min(column + rng.randint(1, 5), columns - 3))
        # A solid island needs room to pass under it, and to jump beside it.
        below = range(max(column - 4, 0), min(span.stop + 4, columns)) if bits == SOLID else span
        room = range(row, min(row + (5 if bits == SOLID else 1), rows))
        if not any(cells[y * columns + x] & GROUND for x in below for y in room):
            for x in span:
                cells[row * columns + x] = bits
    for column, floor in rng.sample(floors, len(floors) // 15):
        cells[(floor - 1) * columns + column] |= RETURN
    places = [floors[1], floors[-2], *(rng.choice(floors[6:-3]) for _ in kinds)]
    placements = tuple(
        Placement(id, kind, column * cell + cell // 2, floor * cell, facing=rng.choice((1, -1)))
        for id, (kind, (column, floor)) in enumerate(zip(("Player", "Exit", *kinds), places, strict=True), 1)
    )
    return Level(Path(f"generated-{seed}.tmx"), size, (cell, cell), cells_of(cells), placements)


def _raise_ground(rng: Random, cells: bytearray, columns: int, rows: int) -> list[tuple[int, int]]:
    """Returns the column and row of each flat, safe floor cell."""
    floors, column, top = [], 0, rows - 4

    def stack(row: int, surface: int) -> None:
        nonlocal column
        if column < columns:
            for below in range(row, rows):
                cells[below * columns + column] = surface if below == row else SOLID
        column += 1

    while column < columns:
        near_an_end = column == 0 or column > columns - 16
        for _ in range(
            min(16 if near_an_end and column else rng.randint(3 if near_an_end else 1, 6), columns - column)
        ):
            floors.append((column, top))
            stack(top, SOLID)
        feature, count = rng.choice(("step", "step", "slope", "slope", "pit", "spikes")), rng.randint(1, 3)
        up = top + count > rows - 3 or (top - count >= SKY and rng.random() < 0.5)
        if feature == "step":
            top += -count if up else count
        for _ in range(0 if feature == "step" else count):
            if feature == "slope":
                stack(top - up, SLOPE_UP if up else SLOPE_DOWN)
                top += -1 if up else 1
            else:
                stack(rows if feature == "pit" else top, HAZARD)
    return floors
