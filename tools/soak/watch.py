"""What must be true on every tick of every run."""

from collections import Counter, defaultdict, deque
from math import isfinite

from goblinwood import Order
from goblinwood.actors.enemy import Enemy
from goblinwood.ai.squad import MOST_ATTACKERS
from goblinwood.engine.navigation.graph import FootGraph
from goblinwood.engine.units import TILE, ticks
from goblinwood.monsters.slime import Slime
from goblinwood.world import World

MOST_TURNS = 4  # In a second.
# Of state, in a second without being hit or bumped. An attack's end and the next one's start take three.
MOST_CHANGES = 8
STUCK_AFTER = ticks(12)  # Of hunting or going somewhere without getting two tiles from one place.
WAITING_COUNTS = 0.2  # Toward that, for a tick of waiting for a lift.
TRAVELLING = ("trace", "search", "go_home", "relight", "run_for_alarm")
LONGEST_ERRAND = ticks(20)  # In any of these states at a stretch, however far it gets.
ERRANDS = ("relight", "run_for_alarm", "ring", "call_out", "look_behind", "scatter", "desert", "counter")


class Fault(Exception):
    """The world broke one of its rules."""


class Watch:
    def __init__(self, world: World) -> None:
        self._world = world
        self._errands: Counter[tuple[int, int]] = Counter()  # Ticks awake, by enemy and start.
        self._facing: dict[int, int] = {}
        self._turns: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=MOST_TURNS + 1))
        self._still: dict[int, tuple[int, int, str, float]] = {}

    def check(self) -> None:
        world = self._world
        for thing in (world.hero, *world.awake):
            body = thing.body
            if not isfinite(body.vx + body.vy + body.rest_x + body.rest_y + thing.hp):
                raise self._fault(thing.kind, thing.id, "has a number that is not finite")
            if not body.fits(body.x, body.y):
                raise self._fault(thing.kind, thing.id, f"is inside a solid at {body.x}, {body.y}")
            if body.y - body.height > world.grid.height and not thing.is_dead:
                raise self._fault(thing.kind, thing.id, "is alive below the map")
        for missile in world.missiles:
            if not missile.body.fits(missile.body.x, missile.body.y):
                raise self._fault(missile.kind, missile.id, "is inside a solid")
        if sum(bool(enemy.threat or enemy.blow) for enemy in world.awake if not enemy.boss) > MOST_ATTACKERS:
            raise self._fault("Player", world.hero.id, "has too many attackers")
        for enemy in () if world.talk else world.awake:  # Nobody moves during a talk.
            self._check_mind(enemy)

    def _check_mind(self, enemy: Enemy) -> None:
        world, second = self._world, ticks(1)
        if self._facing.setdefault(enemy.id, enemy.facing) != enemy.facing:
            self._facing[enemy.id] = enemy.facing
            turns = self._turns[enemy.id]
            turns.append(world.tick)
            if len(turns) > MOST_TURNS and turns[-1] - turns[0] < second:
                raise self._fault(enemy.kind, enemy.id, "jitters")
        changes = enemy.history
        rapid = len(changes) >= MOST_CHANGES and changes[-1].tick - changes[-MOST_CHANGES].tick < second
        if rapid and all(change.new != "hurt" and "bumped" not in change.reason for change in changes):
            raise self._fault(enemy.kind, enemy.id, f"flickers: {[f'{c.new}: {c.reason}' for c in changes]}")
        if enemy.state in ERRANDS and changes:
            self._errands[errand := (enemy.id, changes[-1].tick)] += 1
            if self._errands[errand] > LONGEST_ERRAND:
                raise self._fault(enemy.kind, enemy.id, f"never ends its {enemy.state}")
        x, y, state, age = self._still.get(enemy.id, (0, 0, "", 0))
        moved_on = abs(enemy.x - x) + abs(enemy.y - y) > 2 * TILE or enemy.state != state
        has_news = enemy.senses.memory.has_news or _has_just_heard(enemy)
        if moved_on or _has_reason_to_wait(enemy, world) or enemy.state not in TRAVELLING or has_news:
            self._still[enemy.id] = enemy.x, enemy.y, enemy.state, 0
        elif age < STUCK_AFTER:
            self._still[enemy.id] = x, y, state, age + (WAITING_COUNTS if _awaits_lift(enemy) else 1)
        else:
            raise self._fault(enemy.kind, enemy.id, f"is stuck in {enemy.state} at {enemy.x}, {enemy.y}")

    def _fault(self, kind: str, id: int, what: str) -> Fault:
        world = self._world
        return Fault(f"{world.level.path.name}, seed {world.seed}, tick {world.tick}: {kind} {id} {what}")


def _has_reason_to_wait(enemy: Enemy, world: World) -> bool:
    hero, senses_him = world.hero, enemy.senses.memory.senses_hero
    is_under_him = abs(enemy.x - hero.x) <= TILE and enemy.y - hero.y > TILE
    return bool(
        (enemy.sees_hero and (world.squad.place_of(enemy) or enemy.ranged or enemy.in_reach))
        or enemy.senses.order is Order.BEHIND
        or (senses_him and enemy.ranged)  # As a Spider does, by ear.
        or (senses_him and is_under_him and isinstance(enemy, Slime))  # It is too simple to find a path.
        or (enemy.boss and not enemy.on_screen)  # A boss need not follow him out of its room.
    )


def _has_just_heard(enemy: Enemy) -> bool:
    """A new noise starts its search again, as the Cricket's does every few seconds."""
    last = enemy.history[-1] if enemy.history else None
    return last is not None and last.tick == enemy.world.tick and last.reason.startswith("heard")


def _awaits_lift(enemy: Enemy) -> bool:
    graph, links = enemy.route.graph, enemy.route.links
    return isinstance(graph, FootGraph) and bool(links) and graph.dock_at(links[0].end) is not None
