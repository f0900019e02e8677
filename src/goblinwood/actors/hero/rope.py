"""Which ring the hero's rope would catch. A place here is where his feet are while he hangs from a ring."""

from collections.abc import Iterator

from goblinwood.engine.body import Body
from goblinwood.engine.cells import RING
from goblinwood.engine.grid import Box, Grid, Place
from goblinwood.engine.units import TILE

RANGE = 6 * TILE
LOWEST = 3 * TILE  # Below his feet.
BEHIND = TILE  # How far behind him one may be.
ABOVE_FEET = 40  # Pixels from his feet, as he hangs, up to the ring's middle.


def rings_in(grid: Grid, box: Box) -> Iterator[Place]:
    if not grid.has_rings:
        return
    columns, rows = grid.span(box)
    for row in rows if columns else ():
        start = row * grid.columns
        for column, cell in enumerate(
            grid.cells[start + columns.start : start + columns.stop], columns.start
        ):
            if cell & RING:
                yield column * grid.cell_width + grid.cell_width // 2, (row + 1) * grid.cell_height


def ring_in_reach(body: Body, way: int, left: Place | None = None) -> Place | None:
    """The nearest that is ahead, with no wall between. `left` is one that he has just let go of."""
    x, y, grid = body.x, body.y, body.grid
    by_distance = sorted(
        ((ring[0] - x) ** 2 + (ring[1] - y) ** 2, ring)
        for ring in rings_in(grid, (x - RANGE, y - RANGE - 1, x + RANGE, y + LOWEST))
        if ring != left and (ring[0] - x) * way >= -BEHIND
    )
    for squared, (to_x, to_y) in by_distance:
        lines = (grid.is_clear(x, y - up, to_x, to_y - up) for up in (2, body.height - 2))
        if squared <= RANGE**2 and body.fits(to_x, to_y) and all(lines):
            return to_x, to_y
    return None
