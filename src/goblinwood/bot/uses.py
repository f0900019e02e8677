"""Where the hero must be to work a prop, and the buttons of the moves that he earns."""

from goblinwood.actors.hero.buttons import ATTACK, PARRY, UP
from goblinwood.actors.hero.handbell import WORKS_WITHIN, carries
from goblinwood.actors.hero.player import Player
from goblinwood.actors.prop import Prop, Use
from goblinwood.engine.grid import Box, Grid
from goblinwood.engine.units import TILE

SWORD = (26, 24)  # Pixels from which he can strike something: beside it, and above or below.
STRUCK = Use.STRIKE | Use.BREAK
TOLLS_FROM = WORKS_WITHIN * 7 // 10 - TILE  # So that the corners of a square round it are in range too.


def places_to_work(prop: Prop) -> list[Box]:
    """Best first."""
    if not prop.is_usable:
        return []
    if Use.TOLL in prop.worked_by:
        left, top, right, bottom = prop.box
        far = WORKS_WITHIN - TILE
        return [
            (left - TOLLS_FROM, top - TOLLS_FROM, right + TOLLS_FROM, bottom + TOLLS_FROM),
            (left - far, top, right + far, bottom),
            (left, top - far, right, bottom + far),
        ]
    if prop.worked_by & (Use.PUSH | Use.CLEAVE):  # It is solid, so he can only come beside it.
        left, _, right, _ = within_sword(prop.world.grid, prop.box)
        return [(left, min(prop.box[1] + TILE, prop.box[3] - 1), right, prop.box[3])]
    touched = prop.worked_by & ~STRUCK or not prop.worked_by
    return [prop.zone] * bool(touched) + [within_sword(prop.world.grid, prop.box)] * bool(
        prop.worked_by & STRUCK
    )


def toll_at(hero: Player, prop: Prop) -> int | None:
    """None unless a toll from here would work it. He waits until the bell is ready."""
    if Use.TOLL not in prop.worked_by or not (
        hero.bell and carries(*hero.centre, prop.box, WORKS_WITHIN - 2)
    ):
        return None
    return UP | PARRY if hero.bell.readiness(hero.world.time) == 1 and not hero.motor.held & PARRY else 0


def hold_cut(hero: Player) -> int:
    has_let_go = hero.state == "attack" and not hero.charge
    return 0 if hero.is_charged or has_let_go else ATTACK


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
