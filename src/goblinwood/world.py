"""The game itself: buttons in, events out. It touches no display, clock, mixer or file.

The same level, seed, start and buttons always give the same run.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

import pygame

from goblinwood import catalog
from goblinwood.actors import combat
from goblinwood.actors.crowd import Crowd
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Event
from goblinwood.actors.missiles import Missile
from goblinwood.actors.player import Player
from goblinwood.actors.progress import Start, Tally
from goblinwood.actors.prop import Prop
from goblinwood.actors.surroundings import Placed, Spawned
from goblinwood.engine.grid import Grid
from goblinwood.engine.roster import Roster
from goblinwood.engine.route import Navigator
from goblinwood.engine.units import TILE
from goblinwood.level.model import Level, Placement
from goblinwood.level.schema import Value

__all__ = ["Start", "World"]

AWAKE_WITHIN = 45 * TILE
WAKE_MARGIN = 4 * TILE  # Who is awake is settled again whenever the hero has moved this far.


class World:
    """One attempt at one level. It can go on being stepped after its outcome is known."""

    def __init__(self, level: Level, seed: int = 0, start: Start = Start()) -> None:  # noqa: B008
        self.level, self.seed, self.start = level, seed, start
        self.resume = start  # Where the next attempt starts.
        self.outcome: str | None = None  # "exit" or "dead".
        self.tick = self.time = self.frozen = 0
        self.grid = Grid(level.cells, level.size, level.tile_size)
        self.rng = Random(seed)
        self.navigator = Navigator(self.grid)
        self.crowd = Crowd()
        self.tally = Tally(seen=start.seen, ticks=start.ticks)
        self.events: list[Event] = []
        self.missiles: list[Missile] = []
        self.actors: pygame.sprite.Group[Enemy | Player] = pygame.sprite.Group()
        self._enemy_roster: Roster[Enemy] = Roster(AWAKE_WITHIN + WAKE_MARGIN, _is_busy)
        self._prop_roster: Roster[Prop] = Roster(AWAKE_WITHIN, lambda prop: prop.is_busy)
        self.awake, self.near_props = self._enemy_roster.awake, self._prop_roster.awake
        self._enemies: dict[int, Enemy] = {}
        self._props: dict[int, Prop] = {}
        self._placed: dict[type, Mapping[int, Any]] = {}
        self._newcomers: list[Enemy | Prop] = []
        self._last_id = max(placement.id for placement in level.placements)
        self._last_placed = self._last_id
        try:
            self._populate()
        except Exception as error:
            raise catalog.blame(error) or error from None

    @property
    def enemies(self) -> list[Enemy]:
        """All of them. `awake` has those near the hero."""
        return list(self._enemies.values())

    @property
    def props(self) -> list[Prop]:
        """All of them. `near_props` has those near the hero."""
        return list(self._props.values())

    def step(self, buttons: int = 0) -> list[Event]:
        """Advance a sixtieth of a second, and return what happened in it."""
        self.events = []
        self.tick += 1
        self.tally.ticks += self.outcome is None
        self.hero.press(buttons)
        if self.frozen:
            self.frozen -= 1
            return self.events
        self.time += 1
        try:
            self._think()
            self._move()
            combat.resolve(self, self.near_props)
            self._touch_props()
            self._spawn_and_remove()
        except Exception as error:
            raise catalog.blame(error) or error from None
        return self.events

    def checksum(self) -> str:
        """The same for two runs only if they have come to the same place."""
        actors = [(a.id, a.x, a.y, a.facing, float(a.hp), a.state) for a in (self.hero, *self.enemies)]
        things = [(thing.id, thing.box, thing.pose) for thing in (*self.props, *self.missiles)]
        facts = (self.tick, self.time, actors, things, self.tally, self.rng.getstate())
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

    def restat(self) -> None:
        """Apply edited stats to the monsters that are already about."""
        for enemy in self.enemies:
            enemy.restat()

    # What actors and props may do; see Surroundings.

    def spawn(self, kind: type[Spawned], x: float, y: float, **properties: Value) -> Spawned:
        facing = 1 if self.hero.x >= x else -1
        newcomer = kind(
            self,
            Placement(
                self.fresh_id(), kind.__name__, round(x), round(y), facing=facing, properties=properties
            ),
        )
        self._newcomers.append(newcomer)
        return newcomer

    def placed(self, kind: type[Placed]) -> Mapping[int, Placed]:
        if kind not in self._placed:
            self._placed[kind] = {id: prop for id, prop in self._props.items() if isinstance(prop, kind)}
        return self._placed[kind]

    def fresh_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def freeze(self, ticks: int) -> None:
        self.frozen = max(self.frozen, ticks)

    def reach_checkpoint(self, checkpoint: int) -> None:
        tally, hero = self.tally, self.hero
        taken = tuple(id for id in tally.taken if id <= self._last_placed)
        self.resume = Start(checkpoint, None, hero.hearts, hero.no_damage, taken, tally.ticks, tally.seen)

    def finish(self, outcome: str) -> None:
        self.outcome = self.outcome or outcome

    def _populate(self) -> None:
        """Actors settle last, because doors and crates are ground that they stand on or keep out of."""
        classes, placements, taken = catalog.classes(), self.level.placements, frozenset(self.start.taken)
        placed = [(classes[placement.kind], placement) for placement in placements]
        self._props = {at.id: kind(self, at) for kind, at in placed if issubclass(kind, Prop)}
        self._enemies = {
            at.id: kind(self, at) for kind, at in placed if issubclass(kind, Enemy) and at.id not in taken
        }
        self.tally.kills = sum(issubclass(kind, Enemy) and at.id in taken for kind, at in placed)
        self.tally.taken = [at.id for at in placements if at.id in taken]
        for prop in self._props.values():
            prop.begin()
        for prop in self._props.values():
            if prop.id in taken:
                prop.resume()
        self._props = {id: prop for id, prop in self._props.items() if not prop.gone}
        self.grid.near_decks += self.grid.decks
        for enemy in self._enemies.values():
            enemy.settle()

        spawn = next(at for kind, at in placed if kind is Player)
        if checkpoint := self._props.get(self.start.checkpoint):
            spawn = replace(spawn, x=checkpoint.x, y=checkpoint.y)
        self.hero = Player(self, spawn, self.start)
        self.actors.add(self.hero, self._enemies.values())
        self.awake += self._enemies.values()
        self.near_props += self._props.values()
        self._wake()

    def _wake(self) -> None:
        self._woken_at = self.hero.x, self.hero.y
        self._enemy_roster.wake_around(*self._woken_at)
        self._prop_roster.wake_around(*self._woken_at)
        self.grid.note_decks_near(*self._woken_at, 2 * AWAKE_WITHIN)

    def _think(self) -> None:
        hero = self.hero
        moved = abs(hero.x - self._woken_at[0]) + abs(hero.y - self._woken_at[1])
        if moved > WAKE_MARGIN:
            self._wake()
        hero.think()
        for enemy in self.awake:
            enemy.think()
        self.crowd.update(self.awake, *hero.footing, self.time)
        self.navigator.work()

    def _move(self) -> None:
        for prop in self.near_props:
            prop.update()
        self.hero.move()
        for enemy in self.awake:
            enemy.move()
            if enemy.body.imperilled:
                enemy.suffer_the_map()
        for missile in self.missiles:
            missile.update()

    def _touch_props(self) -> None:
        hero = self.hero
        if not hero.is_dead:
            left, top, right, bottom = hero.body.box
            for prop in self.near_props:
                zone = prop.zone
                if (
                    left < zone[2]
                    and zone[0] < right
                    and top < zone[3]
                    and zone[1] < bottom
                    and not prop.gone
                ):
                    prop.touch(hero)
        hero.pressed = 0

    def _spawn_and_remove(self) -> None:
        for enemy in [enemy for enemy in self.awake if enemy not in self.actors.spritedict]:  # By `kill()`.
            self.awake.remove(enemy)
            self.crowd.end_turn(enemy)
            del self._enemies[enemy.id]
        for prop in [prop for prop in self.near_props if prop.gone]:
            self.near_props.remove(prop)
            del self._props[prop.id]
        if self.missiles:
            self.missiles[:] = [missile for missile in self.missiles if not missile.gone]
        for newcomer in self._newcomers:
            if isinstance(newcomer, Enemy):
                newcomer.settle()
                self._enemies[newcomer.id] = newcomer
                self.actors.add(newcomer)
                self.awake.append(newcomer)
            else:
                newcomer.begin()
                self._props[newcomer.id] = newcomer
                self.near_props.append(newcomer)
        self._newcomers.clear()


def _is_busy(enemy: Enemy) -> bool:
    fighting = enemy.alert or enemy in enemy.world.crowd.attackers
    return enemy.is_dead or fighting or not (enemy.body.grounded or enemy.flies)
