"""What the bot knows of enemies and missiles: how they looked a moment ago, and where that leads."""

from collections import deque
from random import Random
from typing import NamedTuple

from goblinwood.actors.blow import Hit
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hunter import SCREEN
from goblinwood.engine.grid import Box
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

REACTION = ticks(0.2)
LAPSE = ticks(0.4)  # It is up to this much slower still to notice any one attack.
BLOW_LASTS = 12  # Ticks that it allows for a blow that it has only seen wound up.
FORESIGHT = 45  # Ticks.


class Foe(NamedTuple):
    id: int
    box: Box  # Where it should be by now.
    alert: bool
    flies: bool
    shielded: tuple[bool, bool]  # From the left, and from the right.

    @property
    def x(self) -> int:
        return (self.box[0] + self.box[2]) // 2


class Danger(NamedTuple):
    """A box that hurts between two times, and moves from the first of them."""

    id: int
    box: Box
    start: int
    end: int
    vx: float = 0
    vy: float = 0
    gravity: float = 0
    floor: int = 1 << 30  # It falls no further than this.

    def at(self, time: int) -> Box | None:
        if not self.start <= time <= self.end:
            return None
        age, (left, top, right, bottom) = time - self.start, self.box
        dx, dy = (
            round(self.vx * age),
            min(round((self.vy + self.gravity * age / 2) * age), self.floor - bottom),
        )
        return left + dx, top + dy, right + dx, bottom + dy


class Eyes:
    def __init__(self, world: World, rng: Random) -> None:
        self.foes: list[Foe] = []
        self.dangers: list[Danger] = []
        self._world, self._rng = world, rng
        self._seen: deque[tuple[list[Foe], list[Danger]]] = deque([([], [])], maxlen=REACTION + 1)
        self._last_x: dict[int, int] = {}
        self._noticed_at: dict[int, int] = {}

    def look(self) -> None:
        """Once a tick. What it sees now, it acts on REACTION ticks later."""
        world, hero = self._world, self._world.hero
        near = [
            e
            for e in world.awake
            if e.hostile
            and not e.is_dead
            and abs(e.x - hero.x) <= SCREEN[0] + TILE
            and abs(e.y - hero.y) <= SCREEN[1] + 2 * TILE
        ]
        speeds = [enemy.x - self._last_x.get(enemy.id, enemy.x) for enemy in near]
        self._last_x = {enemy.id: enemy.x for enemy in near}
        dangers = [
            danger for enemy, vx in zip(near, speeds, strict=True) if (danger := self._danger(enemy, vx))
        ]
        self._seen.append(
            ([_foe(enemy, vx) for enemy, vx in zip(near, speeds, strict=True)], dangers + self._missiles())
        )
        self.foes, dangers = self._seen[0]
        known = self._noticed_at
        self._noticed_at = {
            d.id: known.get(d.id) or world.time + self._rng.randint(0, LAPSE) for d in dangers
        }
        self.dangers = [danger for danger in dangers if self._noticed_at[danger.id] <= world.time]

    def _danger(self, enemy: Enemy, vx: int) -> Danger | None:
        now, body = self._world.time, enemy.body
        if enemy.threat:
            arc, lands = enemy.threat
            return Danger(enemy.id, arc.box(body.x, body.y, enemy.facing), lands - 1, lands + BLOW_LASTS)
        leaps_at_him = body.vy and not (enemy.flies or enemy.knock) and enemy in self._world.squad.attackers
        if not (enemy.blow or leaps_at_him):
            return None
        box = enemy.blow.arc.box(body.x, body.y, enemy.facing) if enemy.blow else body.box
        lasts = enemy.blow.ends_at - now if enemy.blow and enemy.blow.ends_at else REACTION + FORESIGHT
        floor = max(box[3], self._world.hero.footing[1])
        return Danger(
            enemy.id, box, now, now + lasts + 2, vx, body.vy, 0 if body.grounded else body.gravity, floor
        )

    def _missiles(self) -> list[Danger]:
        now, found = self._world.time, []
        for missile in self._world.missiles:
            body = missile.body
            if missile.hostile and missile.armed and missile.warning:
                found.append(
                    Danger(missile.id, missile.warning[0], missile.warning[1] - 1, missile.warning[1] + 2)
                )
            elif missile.hostile and missile.is_live:
                gravity = 0 if body.grounded else body.gravity
                found.append(
                    Danger(
                        missile.id, missile.box, now, now + REACTION + FORESIGHT, body.vx, body.vy, gravity
                    )
                )
        return found


def _foe(enemy: Enemy, vx: int) -> Foe:
    (left, top, right, bottom), (x, y), drift = enemy.box, enemy.centre, vx * REACTION // 2
    from_left, from_right = (enemy.blocks(Hit(0, "", x + side * TILE, y, -side)) for side in (-1, 1))
    return Foe(
        enemy.id,
        (left + drift, top, right + drift, bottom),
        enemy.alert,
        enemy.flies,
        (from_left, from_right),
    )
