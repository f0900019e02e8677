"""A body that goes along floors, walls and ceilings, a pixel at a time, and round their corners."""

from collections.abc import Iterator
from typing import NamedTuple

from goblinwood.engine.body import Body
from goblinwood.engine.cells import GROUND, HAZARD, SOLID, SPRING, WATER

Direction = tuple[int, int]
FLOOR, CEILING, LEFT_WALL, RIGHT_WALL = SIDES = (0, 1), (0, -1), (-1, 0), (1, 0)
DANGERS = HAZARD | SPRING | WATER
CAREFUL_STEPS = 4  # Taken one by one near a corner, before it looks again for a plain stretch.


class Grip(NamedTuple):
    """Where a body is, and the direction from it to the ground that it holds."""

    x: int
    y: int
    side: Direction

    def ahead(self, way: int) -> Direction:
        """`way` is 1 for its own right, as if what it holds were the floor; and -1 for its own left."""
        return self.side[1] * way, -self.side[0] * way


def holds(body: Body, x: int, y: int, side: Direction) -> bool:
    """Would it touch ground on that side? A one-way floor can be held only from above."""
    if side == FLOOR:
        return body.grid.floor_below(x - body.half, x + body.half, y, 0, body.one_way) is not None
    return not body.fits(x + side[0], y + side[1])


def step(body: Body, grip: Grip, way: int) -> Grip | None:
    """Where it is a pixel further on. None at a hazard, at water, or where there is nothing more to hold."""
    after = _step(body, grip, way)
    if after is None or not body.height < after.y < body.grid.height:
        return None
    met = _dangers(body, after)
    return None if met and met & ~_dangers(body, grip) else after


def path(body: Body, grip: Grip, way: int, pixels: int) -> Iterator[Grip]:
    """The places that it would pass, going on one way."""
    stretch = longest = min(body.grid.cell_width, body.grid.cell_height)
    while pixels:
        stretch = min(stretch, pixels)
        if stretch > CAREFUL_STEPS and _is_plain(body, grip, way, stretch):  # No step of it need be tried.
            (x, y, side), (dx, dy) = grip, grip.ahead(way)
            for gone in range(1, stretch + 1):
                yield (grip := Grip(x + dx * gone, y + dy * gone, side))
            pixels -= stretch
        elif stretch > CAREFUL_STEPS:  # A corner is near.
            stretch //= 2
        else:
            for _ in range(stretch):
                if not (after := step(body, grip, way)):
                    return
                yield (grip := after)
            pixels, stretch = pixels - stretch, longest


def _is_plain(body: Body, grip: Grip, way: int, pixels: int) -> bool:
    """Is what it holds straight and solid for up to a cell further, with nothing in the way?"""
    grid, (x, y, side), (dx, dy) = body.grid, grip, grip.ahead(way)
    (left, right), (high, low) = sorted((x, x + dx * pixels)), sorted((y, y + dy * pixels))
    box = left - body.half, high - body.height, right + body.half, low
    if high <= body.height or low >= grid.height or grid.bits_in(*box) & GROUND:
        return False
    # The pixel that it holds, from its feet.
    across = {LEFT_WALL: -body.half - 1, RIGHT_WALL: body.half}.get(side, 0)
    down = {FLOOR: 0, CEILING: -body.height - 1}.get(side, -1)
    is_held = grid.at_pixel(left + across, high + down) & grid.at_pixel(right + across, low + down) & SOLID
    return bool(is_held) and not grid.bits_in(box[0] - 1, box[1] - 1, box[2] + 1, box[3] + 1) & DANGERS


def _step(body: Body, grip: Grip, way: int) -> Grip | None:
    (x, y, side), (dx, dy) = grip, grip.ahead(way)
    rises = range(body.grid.steepness + 1) if side == FLOOR else range(1)  # A slope counts as a floor.
    rise = next((rise for rise in rises if body.fits(x + dx, y + dy - rise)), None)
    if rise is None:  # An inner corner: it takes hold of what is in its way.
        return Grip(x, y, (dx, dy))
    x, y = x + dx, y + dy - rise
    for drop in rises:
        if holds(body, x, y + drop, side):
            return Grip(x, y + drop, side)
    # An outer corner: it goes over the edge, and takes hold of what is now behind it.
    over = Grip(x + side[0], y + side[1], (-dx, -dy))
    return over if holds(body, *over) else None


def _dangers(body: Body, grip: Grip) -> int:
    box = grip.x - body.half - 1, grip.y - body.height - 1, grip.x + body.half + 1, grip.y + 1
    return body.grid.bits_in(*box) & DANGERS
