"""Who is in a world: its enemies and props, which of them are awake, and how to find one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import pygame

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did
from goblinwood.actors.hero.player import Player
from goblinwood.actors.prop import Prop, Role
from goblinwood.actors.surroundings import Thing
from goblinwood.ai.squad import Squad
from goblinwood.engine.grid import Box, Grid, overlap
from goblinwood.engine.lighting import Lamp
from goblinwood.engine.roster import Roster
from goblinwood.engine.units import TILE
from goblinwood.level.model import Placement
from goblinwood.level.problems import plain

AWAKE_WITHIN = 45 * TILE
WAKE_MARGIN = 4 * TILE  # Who is awake is settled again whenever the hero has moved this far.


class Population:
    """The base of `World`, which makes these three and fills the lists."""

    hero: Player
    grid: Grid
    squad: Squad

    def __init__(self, placements: Sequence[Placement]) -> None:
        self.actors: pygame.sprite.Group[Enemy | Player] = pygame.sprite.Group()
        self._enemy_roster: Roster[Enemy] = Roster(AWAKE_WITHIN + WAKE_MARGIN, _is_busy)
        self._prop_roster: Roster[Prop] = Roster(AWAKE_WITHIN, lambda prop: prop.always_awake)
        self.awake, self.near_props = self._enemy_roster.awake, self._prop_roster.awake
        self._bosses: list[Enemy] = []
        self._enemies: dict[int, Enemy] = {}
        self._held_back: dict[int, Enemy] = {}
        self._props: dict[int, Prop] = {}
        self._ids_by_name: dict[str, list[int]] = defaultdict(list)
        for placement in placements:
            if placement.name:
                self._ids_by_name[plain(placement.name)].append(placement.id)
        self._found: dict[type, list[Any]] = {}
        self._sifted: list[Prop] = []  # The props from which the next were picked.
        self._lamp_props: list[Prop] = []
        self._newcomers: list[Enemy | Prop] = []
        self._last_id = self._last_placed = max(placement.id for placement in placements)

    @property
    def enemies(self) -> list[Enemy]:
        """All of them. `awake` has those near the hero."""
        return list(self._enemies.values())

    @property
    def props(self) -> list[Prop]:
        """All of them. `near_props` has those near the hero."""
        return list(self._props.values())

    @property
    def bosses(self) -> list[Enemy]:
        return [boss for boss in self._bosses if boss.alive() or boss.id in self._held_back]

    def find(self, kind: type[Thing]) -> list[Thing]:
        if kind not in self._found:
            self._found[kind] = [each for each in (*self.props, *self.enemies) if isinstance(each, kind)]
        return self._found[kind].copy()

    def with_id(self, id: int) -> Prop | Enemy | None:
        return self._props.get(id) or self._enemies.get(id) or self._held_back.get(id)

    def called(self, name: str) -> list[Prop | Enemy]:
        return list(filter(None, map(self.with_id, self._ids_by_name.get(plain(name), ()))))

    def hold_back(self, enemy: Enemy) -> None:
        if self._enemies.pop(enemy.id, None):
            self._held_back[enemy.id] = enemy
            self._found.clear()
            enemy.kill()

    def let_out(self, enemy: Enemy, *, quietly: bool = False) -> None:
        if not self._held_back.pop(enemy.id, None):
            return
        self.actors.add(enemy)
        if quietly:
            self._enemies[enemy.id] = enemy
            self._found.clear()
            return
        self._newcomers.append(enemy)
        enemy.emit(Did.SPRING_OUT)
        if enemy.hostile and enemy.on_screen:
            enemy.facing = 1 if self.hero.x >= enemy.x else -1
            enemy.senses.notice("sprang its ambush")

    def foes_in(self, box: Box) -> list[Enemy]:
        """One that is dying counts until it has fallen, because it may yet spawn others."""
        enemies = (*self.awake, *(each for each in self._newcomers if isinstance(each, Enemy)))
        return [each for each in enemies if each.hostile and not each._has_fallen and overlap(box, each.box)]

    def lamps(self) -> Iterator[Lamp]:
        if (props := self.near_props or self.props) != self._sifted:
            self._sifted = props.copy()
            self._lamp_props = [prop for prop in props if type(prop).lamp is not Prop.lamp]
        yield from filter(None, (prop.lamp for prop in self._lamp_props))
        for enemy in self.awake:
            if enemy.stats.lantern and not enemy.is_dead:
                yield Lamp(*enemy.senses.perception.eye, enemy.stats.lantern * TILE)

    def hiding_places(self, x: int, y: int, tiles: float) -> list[tuple[int, int]]:
        places = ((prop.x, prop.y) for prop in self.near_props if Role.HIDING_PLACE in prop.role)
        apart = sorted((abs(place[0] - x) + abs(place[1] - y), place) for place in places)
        return [place for distance, place in apart if distance <= tiles * TILE]

    def fresh_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def _enrol(self, enemy: Enemy) -> None:
        self.actors.add(enemy)
        if enemy.boss:
            self._bosses.append(enemy)

    def _follow_hero(self) -> None:
        hero = self.hero
        if abs(hero.x - self._woken_at[0]) + abs(hero.y - self._woken_at[1]) > WAKE_MARGIN:
            self._wake()

    def _wake(self) -> None:
        self._woken_at: tuple[int, int] = self.hero.x, self.hero.y
        self._enemy_roster.wake_around(*self._woken_at)
        for body in (enemy.body for enemy in self.awake):
            if not body.fits(body.x, body.y):  # A door has shut on it while it slept.
                body.place(body.x, body.y)
        self._prop_roster.wake_around(*self._woken_at)
        self.grid.note_decks_near(*self._woken_at, 2 * AWAKE_WITHIN)

    def _spawn_and_remove(self) -> None:
        present = self.actors.spritedict
        for enemy in [enemy for enemy in self.awake if enemy not in present]:  # By `kill()`.
            self.awake.remove(enemy)
            self.squad.remove(enemy)
            self._found.clear()
            del self._enemies[enemy.id]
        for prop in [prop for prop in self.near_props if prop.gone]:
            self.near_props.remove(prop)
            self._found.clear()
            del self._props[prop.id]
        for newcomer in self._newcomers:
            if isinstance(newcomer, Enemy):
                newcomer.settle()
                self._enemies[newcomer.id] = newcomer
                self.awake.append(newcomer)
            else:
                newcomer.begin()
                self._props[newcomer.id] = newcomer
                self.near_props.append(newcomer)
            self._found.clear()
        self._newcomers.clear()


def _is_busy(enemy: Enemy) -> bool:
    fighting = enemy.alert or enemy in enemy.world.squad.attackers
    may_follow = enemy.senses.memory.curious and bool(enemy.body.grid.passages)  # Into another room.
    return enemy.is_dead or fighting or may_follow or not (enemy.body.grounded or enemy.flies)
