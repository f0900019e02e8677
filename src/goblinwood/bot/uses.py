"""Where the hero must be to work a prop."""

from goblinwood.actors.prop import Prop, Use
from goblinwood.engine.grid import Box, Grid
from goblinwood.engine.units import TILE

SWORD = (26, 24)  # Pixels from which he can strike something: beside it, and above or below.
STRUCK = Use.STRIKE | Use.BREAK


def places_to_work(prop: Prop) -> list[Box]:
    """Best first."""
    if Use.PUSH in prop.worked_by:  # It is solid, so he can only come beside it.
        left, _, right, _ = within_sword(prop.world.grid, prop.box)
        return [(left, min(prop.box[1] + TILE, prop.box[3] - 1), right, prop.box[3])]
    touched = prop.worked_by & ~STRUCK or not prop.worked_by
    return [prop.zone] * bool(touched) + [within_sword(prop.world.grid, prop.box)] * bool(
        prop.worked_by & STRUCK
    )


def within_sword(grid: Grid, box: Box) -> Box:
    """Where he must be to strike a box: around it, as far as there is no wall between."""
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + bottom) / 2

    def room(x0: float, y0: float, dx: int, dy: int) -> int:
        return int(grid.ray(x0, y0, x0 + dx, y0 + dy) * abs(dx + dy))

    return (
        left - room(left - 0.5, y, -SWORD[0], 0),
        top - room(x, top - 0.5, 0, -SWORD[1]),
        right + room(right + 0.5, y, SWORD[0], 0),
        bottom + room(x, bottom + 0.5, 0, SWORD[1]),
    )
