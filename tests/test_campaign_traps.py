"""No campaign level can be made impossible to finish, whatever the hero pulls, spends or falls into."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pytest

from goblinwood.actors.progress import Start
from goblinwood.bot.chart import Chart
from goblinwood.bot.uses import places_to_work
from goblinwood.content.game import shipped
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import TILE, ticks
from goblinwood.props.doors import Arena, Door, Lever
from goblinwood.props.floors import Crate
from goblinwood.props.lanterns import Lantern
from goblinwood.props.move_gates import Chime, CrackedWall
from goblinwood.props.pickups import Key
from goblinwood.props.waypoints import Checkpoint, Exit
from goblinwood.world import World
from scenes import level_from

each_level = pytest.mark.parametrize("path", shipped().levels, ids=lambda path: path.stem)


def spread(starts, onward):
    """Everything that can be come to from some starts."""
    found, waiting = set(starts), list(starts)
    while waiting:
        fresh = set(onward(waiting.pop())) - found
        found |= fresh
        waiting += fresh
    return found


class Plight(NamedTuple):
    floor: tuple[int, int]
    open_doors: frozenset
    keys_taken: frozenset


class Floors:
    """A level with all that he can break broken, and its doors shut, as floors to walk and leap between."""

    def __init__(self, level):
        self.world = World(level)
        self.doors = self.every(Door)
        open_doors = frozenset(door for door in self.doors if door.is_open)
        for door in self.doors:
            door.set_at_once(False)
        for block in self.every(Crate | CrackedWall):
            if block.is_usable:
                block.resume()
        self.chart = Chart(self.world)
        self.graph, self.floor_of, self.spots, self._leaps = self.chart.graph, {}, {}, {}
        for spot in self.graph.spots_within((0, 0, *level.pixel_size)):
            if spot not in self.floor_of:
                self.spots[spot] = sorted(spread([spot], self._walks))
                self.floor_of |= dict.fromkeys(self.spots[spot], spot)
        self.start = Plight(self.floor_of[self.chart.hero_spot()], open_doors, frozenset())
        self.by = {prop: self.touching(prop.zone) for prop in self.every(Key | Lever | Lantern | Exit)}
        for chime in self.every(Chime):
            self.by[chime] = set().union(*map(self.touching, places_to_work(chime)))
        self.can_shut = {lever.door for lever in self.every(Lever) if not isinstance(lever, Chime)}
        self.exits = set().union(*(self.by[way_out] for way_out in self.every(Exit)))
        self.by |= {door: self._sills(door) for door in self.doors}

    def every(self, kind):
        return [prop for prop in self.world.props if isinstance(prop, kind)]

    def touching(self, box):
        return {self.floor_of[spot] for spot in self.chart.spots_touching(box)}

    def leaps(self, floor):
        if floor not in self._leaps:
            ends = self._leaps[floor] = {floor}
            for link in (link for spot in self.spots[floor] for link in self.graph.links(spot)[0]):
                if link.real is None and self.floor_of[link.end] not in ends:
                    self.graph.prove(link)
                if link.real:
                    ends.add(self.floor_of[link.end])
        return self._leaps[floor]

    def choices(self, now):
        """A lever's door may also shut behind him: by a thrown dagger, or once a foe has left the doorway."""
        yield from (now._replace(floor=floor) for floor in self.leaps(now.floor))
        spare_keys = len(now.keys_taken) - sum(door.locked for door in now.open_doors)
        for prop in (prop for prop, floors in self.by.items() if now.floor in floors):
            if isinstance(prop, Key):
                yield now._replace(keys_taken=now.keys_taken | {prop})
            elif isinstance(prop, Chime | Lantern):
                yield now._replace(open_doors=now.open_doors | {prop.door} - {None})
            elif isinstance(prop, Lever):
                yield now._replace(open_doors=now.open_doors ^ {prop.door})
            elif prop in now.open_doors:
                yield from (now._replace(floor=floor) for floor in self.by[prop])
                if prop in self.can_shut:
                    yield now._replace(open_doors=now.open_doors - {prop})
            elif isinstance(prop, Door) and prop.locked and spare_keys:
                yield now._replace(open_doors=now.open_doors | {prop})

    def traps(self):
        """The cells of floors that he can come to in some way that leaves the exit out of reach."""
        before = defaultdict(set)

        def onward(now):
            for after in self.choices(now):
                before[after].add(now)
                yield after

        plights = spread([self.start], onward)
        hopeful = spread([plight for plight in plights if plight.floor in self.exits], before.__getitem__)
        return sorted({(x // TILE, y // TILE - 1) for (x, y), *_ in plights - hopeful})

    def _walks(self, spot):
        """A spring is a floor by itself: he can step onto it, but not off."""
        ends = (self.graph.stride(spot, way) for way in (-1, 1))
        return [end for end in ends if end and not (self.graph.is_spring(spot) or self.graph.is_spring(end))]

    def _sills(self, door):
        return {self.floor_of[self.graph.spot_near(door.x + side * TILE, door.y)] for side in (-1, 1)}


@cache
def floors_of(path):
    return Floors(shipped().load(path))


@pytest.mark.slow  # The strict check proves the same in another way.
@each_level
def test_the_exit_stays_in_reach_from_every_floor_with_any_levers_pulled_and_keys_spent(path):
    assert floors_of(path).traps() == []


@pytest.mark.slow
@each_level
def test_no_way_over_a_roof_gets_to_the_exit_without_every_key(path):
    floors = floors_of(path)
    endings = [plight for plight in spread([floors.start], floors.choices) if plight.floor in floors.exits]
    assert {plight.keys_taken for plight in endings} == {frozenset(floors.every(Key))}


def test_a_pit_too_deep_to_climb_out_of_is_found_to_be_a_trap():
    rows = ["..............", "..............", ".E.P..........", *["#####........."] * 5, "##############"]
    assert Floors(level_from("\n".join(rows))).traps() == [(5, 7)]


@each_level
def test_an_arena_has_gates_and_foes_and_no_floor_that_he_cannot_get_to_and_leave(path):
    floors = floors_of(path)
    for arena in floors.every(Arena):
        left, top, right, bottom = arena.box
        spots = floors.graph.spots_within((left, top + 1, right - 1, bottom))
        inside = {floors.floor_of[spot] for spot in spots}
        assert len(arena.gates) == 2
        assert any(overlap(arena.box, enemy.box) for enemy in floors.world.enemies)
        for floor in inside:
            assert spread([floor], lambda here, inside=inside: floors.leaps(here) & inside) == inside


@each_level
def test_nothing_comes_for_a_hero_who_waits_at_the_start_or_at_a_checkpoint(path):
    floors = floors_of(path)
    for start in (Start(), *(Start(checkpoint=prop.id) for prop in floors.every(Checkpoint))):
        world = World(floors.world.level, start=start)
        for _ in range(ticks(10)):
            world.step()
        assert world.hero.hp == world.hero.max_hp
        assert not world.tally.seen, (world.hero.x // TILE, world.hero.y // TILE)
