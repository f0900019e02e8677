"""Enemies may stand on one another. Their pictures step apart, so that two never read as one."""

from collections.abc import Iterable

from goblinwood.actors.enemy import Enemy
from goblinwood.view.actors.animation import PHASES
from goblinwood.view.actors.figure import EnemyFigure

# In pixels.
APART = 12  # Nearer than this, across and up, two pictures make room for each other.
FURTHEST = 10  # That a picture strays from its body.
STEP = 0.5  # In a tick. It is slow, so that one who runs by hardly stirs the others.

SHADE_STEP = 1 / 8  # Of the full shade, in a tick.
NEIGHBOURS = 4  # Each is compared with only so many, so that a horde costs no more for each enemy.


def depth(figure: EnemyFigure) -> tuple[bool, bool, bool, int]:
    """Sorts from back to front: the dead, a boss, the rest, and whoever attacks."""
    enemy = figure.actor
    return not enemy.is_dead, not enemy.boss, _attacks(enemy), enemy.id


def spread(figures: Iterable[EnemyFigure]) -> None:
    """Ease each picture toward its place, and shade those behind. Call once for each tick that moves."""
    row = sorted(
        (each for each in figures if not (each.actor.boss or each.actor.stats.illusion)),
        key=lambda each: (each.actor.x, each.actor.id),
    )
    living = [each for each in row if not each.actor.is_dead]
    pushes = dict.fromkeys(living, 0.0)
    behind = set()
    for index, left in enumerate(living):
        for right in living[index + 1 : index + 1 + NEIGHBOURS]:
            lack = APART - (right.actor.x - left.actor.x)
            if lack > 0 and abs(right.actor.y - left.actor.y) < APART:
                back, front = sorted((left, right), key=depth)
                behind.add(back)
                # The attack in front is drawn where it lands, so the other makes all the room.
                movers = (back,) if _attacks(front.actor) else (back, front)
                for each in movers:
                    pushes[each] += (-lack if each is left else lack) / len(movers)
    for each in row:
        wanted = _clamp(pushes.get(each, 0), FURTHEST)
        if wanted and not _has_room(each.actor, round(wanted)):
            wanted = 0
        each.aside += _clamp(wanted - each.aside, STEP)
        each.shade += _clamp((each in behind) - each.shade, SHADE_STEP)


def _attacks(enemy: Enemy) -> bool:
    return enemy.pose in PHASES


def _has_room(enemy: Enemy, dx: int) -> bool:
    """No picture goes into a wall, or out over a drop."""
    body, x = enemy.body, enemy.x + dx
    if not body.fits(x, body.y):
        return False
    if not body.grounded or body.deck:
        return True
    return body.grid.floor_below(x - body.half, x + body.half, body.y, 1, body.one_way) is not None


def _clamp(value: float, most: float) -> float:
    return max(-most, min(value, most))
