"""Enemies that must be beaten: those that an arena shuts in, and those that an exit waits for."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum

from goblinwood.actors.boss import Boss
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role
from goblinwood.actors.settings import Link, properties_of
from goblinwood.check.mechanisms import Switch
from goblinwood.check.rig import LONGEST_WAIT, NOWHERE, Patch, Rig
from goblinwood.engine.grid import Box
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE

TRIES_ACROSS = 12  # Places in each direction at which the hero is put, to see whether a prop shuts him in.


class Stage(IntEnum):
    """A boss may change its room as it weakens. From then on the fight is late."""

    EARLY = 0
    EARLY_SHUT_IN = 1
    LATE = 2
    LATE_SHUT_IN = 3
    WON = 4

    def shut_in(self, shut: bool) -> "Stage":
        return self if self is Stage.WON else Stage(self & ~1 | shut)


class Fight(Switch):
    """Its states are the stages. `keeper` is the prop that waits for the foes."""

    def __init__(self, rig: Rig, keeper: Prop, foes: Sequence[Enemy], inside: Spot | None) -> None:
        """`inside` is a place at which the keeper shuts him in. None if it waits wherever he is."""
        self.keeper, self.foes = keeper, foes
        self.room: Box | None = keeper.zone if inside else None
        fixtures = [prop for prop in rig.world.props if any(foe in foes for foe in _linked_enemies(prop))]
        self.props = list(dict.fromkeys([keeper, *keeper.links, *fixtures]))
        self._rig, self._start = rig, rig.start(self.props)
        self.patches = [self._patch(stage, inside or NOWHERE) for stage in Stage]
        self._find_extremes(rig)

    def restarted(self, state: int) -> tuple[int, int]:
        return (Stage.WON if state == Stage.WON else Stage.EARLY), 0

    def shuts_in_at(self, spot: Spot) -> bool:
        return bool(_foes_of(self._rig, self.keeper, spot, self.foes))

    def _patch(self, stage: Stage, inside: Spot) -> Patch:
        rig = self._rig
        with _trial(rig, self.props, self.foes, inside if stage & 1 else NOWHERE):
            rig.run(self.props)
            if stage >= Stage.LATE:
                for boss in (foe for foe in self.foes if isinstance(foe, Boss)):
                    boss.phase = len(boss.phases) + 1
                self._run_until_still()
            if stage is Stage.WON:
                rig.world.awake.clear()
                for foe in self.foes:
                    foe.is_dead = True
                    foe.kill()
                self._run_until_still()
            return rig.patch()

    def _run_until_still(self) -> None:
        left = LONGEST_WAIT
        while left > 0:
            left -= self._rig.run(self.props, left)


def find_fights(rig: Rig) -> list[Fight]:
    """A boss in an arena has one fight, which the exit waits for too. One in ambush has its own too."""
    world, fights = rig.world, list[Fight]()
    keepers = [prop for prop in world.props if type(prop).waits_for is not Prop.waits_for]
    for keeper in (prop for prop in keepers if Role.EXIT not in prop.role):
        for spot in (NOWHERE, *_places_in(keeper.zone)):
            if foes := _foes_of(rig, keeper, spot, world.enemies):
                fights.append(Fight(rig, keeper, foes, None if spot == NOWHERE else spot))
                break
    for keeper in (prop for prop in keepers if Role.EXIT in prop.role):
        for foe in keeper.waits_for:
            known = [fight for fight in fights if foe in fight.foes]
            if not any(fight.room is None or foe not in world.held_back for fight in known):
                fights.append(Fight(rig, keeper, [foe], None))
    return fights


def _foes_of(rig: Rig, keeper: Prop, spot: Spot, enemies: Sequence[Enemy]) -> list[Enemy]:
    """Whom a prop waits for, once the hero is at a spot."""
    with _trial(rig, [keeper, *keeper.links], enemies, spot, undo_enemies=False):
        rig.run([keeper], 1)
        return list(keeper.waits_for)


@contextmanager
def _trial(
    rig: Rig, props: Sequence[Prop], enemies: Sequence[Enemy], hero: Spot, undo_enemies: bool = True
) -> Iterator[None]:
    """The hero is at a place and some enemies are awake. Afterwards, all is as it was."""
    before = rig.snapshot(props)
    lives = [(enemy, vars(enemy).copy(), enemy.groups()) for enemy in enemies if undo_enemies]
    rig.world.awake[:] = enemies
    rig.put_hero(hero)
    try:
        yield
    finally:
        rig.restore(props, before)
        rig.put_hero(NOWHERE)
        rig.world.awake.clear()
        for enemy, fields, groups in lives:
            vars(enemy).clear()
            vars(enemy).update(fields)
            enemy.add(*groups)


def _places_in(box: Box) -> list[Spot]:
    """From its middle outward."""
    left, top, right, bottom = box
    xs = range(left, right, max(TILE, (right - left) // TRIES_ACROSS))
    ys = range(bottom, top, -max(TILE, (bottom - top) // TRIES_ACROSS))
    return sorted(((x, y) for x in xs for y in ys), key=lambda spot: abs(2 * spot[0] - left - right))


def _linked_enemies(prop: Prop) -> list[Enemy]:
    links = (each for each in properties_of(type(prop)).values() if isinstance(each, Link))
    return [other for each in links if isinstance(other := getattr(prop, each.attribute), Enemy)]
