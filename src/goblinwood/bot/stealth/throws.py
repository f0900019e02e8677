"""Where a dagger would go."""

from collections.abc import Sequence
from typing import NamedTuple

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import dimensions
from goblinwood.actors.hero.buttons import JUMP
from goblinwood.actors.hero.dagger import Dagger
from goblinwood.actors.hero.motor import Motor
from goblinwood.bot.moves import HERO, play
from goblinwood.engine.body import Body
from goblinwood.engine.grid import Box, Grid, overlap
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import PACE, TILE, ticks

LONGEST_FLIGHT = ticks(1.2)
TOP_OF_JUMP = 17  # Ticks.


class Throw(NamedTuple):
    boxes: list[Box]  # Where it is on each tick.
    bounds: Box
    lands: bool  # If not, it is lost.

    @property
    def end(self) -> Spot:
        left, top, right, bottom = self.boxes[-1]
        return (left + right) // 2, (top + bottom) // 2

    def meets(self, box: Box) -> bool:
        return overlap(box, self.bounds) and any(overlap(box, each) for each in self.boxes)

    def victim(self, enemies: Sequence[Enemy]) -> Enemy | None:
        """The first in its way, if they all stay where they are."""
        boxes = [(enemy, enemy.box) for enemy in enemies if overlap(enemy.box, self.bounds)]
        if not boxes:
            return None
        return next((enemy for at in self.boxes for enemy, box in boxes if overlap(at, box)), None)


def jump_from(body: Body) -> list[Spot]:
    """Where a body would be on each tick of a jump straight up, until he throws."""
    motor = Motor(body)
    return [(body.x, body.y) for _ in play(motor, iter([JUMP] * TOP_OF_JUMP))]


def throws(grid: Grid, spot: Spot, way: int, upward: bool) -> list[Throw]:
    """The lowest that it may fly, the likeliest, and the highest."""
    return [_fly(grid, spot, way, upward, error * Dagger.SPREAD) for error in (-0.8, 0, 0.8)]


def _fly(grid: Grid, spot: Spot, way: int, upward: bool, error: float) -> Throw:
    along, up = Dagger.UPWARD if upward else Dagger.LEVEL
    body, boxes = Body(grid, 0, 0, *dimensions(Dagger.size)), list[Box]()
    body.one_way, body.decks = 0, []
    body.place(spot[0], spot[1] - HERO.height // 2)
    speed = Dagger.speed * PACE
    body.vx, body.vy, body.gravity = way * speed * along, -speed * (up + error), Dagger.gravity
    for _ in range(LONGEST_FLIGHT):
        rising, y = body.vy < -1, body.y
        body.move()
        boxes.append(body.box)
        if body.wall or body.grounded or (rising and not body.vy and y - body.y < TILE):
            return Throw(boxes, _round(boxes), True)
    return Throw(boxes, _round(boxes), False)


def _round(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
