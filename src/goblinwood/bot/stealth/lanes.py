"""The stretch of floor that an enemy can walk along."""

from goblinwood.actors.enemy import Enemy
from goblinwood.engine.body import Body
from goblinwood.engine.cells import PLATFORM, RETURN
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE

GRAIN = 4  # Pixels between the places that are measured.
LONGEST = 30 * TILE  # To each side.
DEEPEST_DROP = 12 * TILE


class Lane:
    def __init__(self, enemy: Enemy) -> None:
        self._heights = {enemy.x // GRAIN: _landed(enemy).y}
        (left, first), (right, last) = self._explore(enemy, -1), self._explore(enemy, 1)
        self.floor = left, right  # As far as it can walk.
        self.beat = first, last  # As far as it patrols.

    def holds(self, enemy: Enemy) -> bool:
        near = self.beat[0] - GRAIN <= enemy.x <= self.beat[1] + GRAIN
        return near and abs(self.height_at(enemy.x) - _landed(enemy).y) <= 2 * GRAIN

    def height_at(self, x: int) -> int:
        return self._heights[min(max(x, self.floor[0]), self.floor[1]) // GRAIN]

    def place_beyond(self, enemy: Enemy, x: int, y: int) -> Spot | None:
        """The floor under a point, if that is off this lane and the enemy may drop or jump to it."""
        floor = enemy.world.grid.floor_below(x, x + 1, y - 2, DEEPEST_DROP, PLATFORM)
        if floor is None or floor < self.height_at(x) - enemy.stats.jump * TILE:
            return None
        is_on_it = self.floor[0] - TILE <= x <= self.floor[1] + TILE and abs(floor - self.height_at(x)) < TILE
        return None if is_on_it else (x, floor)

    def _explore(self, enemy: Enemy, way: int) -> tuple[int, int]:
        body, fence = _landed(enemy), None
        while abs(body.x - enemy.x) < LONGEST and body.can_walk(way * max(body.half, GRAIN)):
            x = body.x
            body.slide(way * GRAIN)
            if body.x != x + way * GRAIN:
                body.x = x
                break
            self._heights[body.x // GRAIN] = body.y
            is_new_cell = body.x // body.grid.cell_width != x // body.grid.cell_width
            bits = body.grid.bits_in(body.x, body.y - max(body.height, TILE), body.x + 1, body.y + 1)
            if fence is None and is_new_cell and bits & RETURN:
                fence = x
        return body.x, body.x if fence is None else fence


def _landed(enemy: Enemy) -> Body:
    body = enemy.body.twin()
    if not (body.grounded or enemy.flies):
        body.place(body.x, body.y, drop=DEEPEST_DROP)
    return body


class Lanes:
    """Measures a lane again only when its enemy has left it."""

    def __init__(self) -> None:
        self._known: dict[int, Lane] = {}

    def of(self, enemy: Enemy) -> Lane:
        lane = self._known.get(enemy.id)
        if lane is None or not lane.holds(enemy):
            lane = self._known[enemy.id] = Lane(enemy)
        return lane

    def forget(self) -> None:
        self._known.clear()
