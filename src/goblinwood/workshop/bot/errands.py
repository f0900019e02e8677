"""What to do next: go to the exit or, if the way is shut, to whatever might open it."""

from collections.abc import Generator, Iterator
from math import inf
from typing import NamedTuple

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.progress import HEART
from goblinwood.actors.prop import Prop
from goblinwood.engine.graph import DEEPEST_FALL
from goblinwood.engine.grid import Box
from goblinwood.engine.search import Link, Spot, Way, find_path
from goblinwood.engine.units import TILE
from goblinwood.props.doors import Arena, Door, Lever
from goblinwood.props.floors import Crate
from goblinwood.props.pickups import Food, Key
from goblinwood.props.waypoints import Exit
from goblinwood.workshop.chart import Chart
from goblinwood.workshop.reach import within_sword
from goblinwood.world import World

DETOUR = 12 * TILE  # How far it goes out of its way for food.


class Errand(NamedTuple):
    target: Prop | Enemy
    approach: Link  # It starts where he must stand, and has a move if he must leap from there.


def choose(world: World, chart: Chart, start: Spot) -> Generator[int, None, Errand | None]:
    """Yields the work done, like a search. None if there is nothing left to try."""
    exits = [prop for prop in world.props if isinstance(prop, Exit)]
    foes = foes_to_beat(world, exits)
    for prop in _nearest_first(world, [*_food(world), *([] if foes else exits)]):
        for spot in chart.spots_touching(prop.zone)[:1]:
            patience = inf if prop in exits else 150
            there = yield from find_path(chart.graph, start, spot, patience)
            if there.complete and (
                prop in exits or (yield from find_path(chart.graph, spot, start, patience)).complete
            ):
                return Errand(prop, Link(Way.WALK, spot, spot, 0))

    reached = yield from chart.flood([start])
    for foe in sorted(foes, key=lambda foe: abs(foe.x - start[0]) + abs(foe.y - start[1])):
        under = chart.graph.spot_near(foe.x, foe.y, DEEPEST_FALL)
        spot = (
            under if under in reached else min(reached, key=lambda s: abs(s[0] - foe.x) + abs(s[1] - foe.y))
        )
        return Errand(foe, Link(Way.WALK, spot, spot, 0))
    for prop in [*exits, *_nearest_first(world, list(_openers(world))), *_crates(world, chart, reached)]:
        for zone in _zones(prop):
            if approach := chart.way_to_touch(zone, reached):
                return Errand(prop, approach)
            yield 50
    return None


def foes_to_beat(world: World, exits: list[Exit]) -> list[Enemy]:
    """Those who keep a gate shut, and a boss once it is awake or all that is left."""
    fights = [prop for prop in world.near_props if isinstance(prop, Arena) and prop.fighting]
    if fights:
        return [foe for arena in fights for foe in arena.foes()]
    return [boss for exit in exits[:1] for boss in exit.bosses if not boss.is_dead]


def is_hungry(world: World) -> bool:
    return world.hero.hp <= world.hero.max_hp - 1.5 * HEART


def _zones(prop: Prop) -> list[Box]:
    """Where he must get to, to deal with a prop. Best first."""
    if isinstance(prop, Door):  # It is solid, so he can only come beside it, and then push.
        left, top, right, bottom = prop.box
        return [(left - 2 * TILE, top + TILE, right + 2 * TILE, bottom)]
    if isinstance(prop, Crate):
        return [within_sword(prop.world.grid, prop.box)]
    return [prop.zone, within_sword(prop.world.grid, prop.box)] if isinstance(prop, Lever) else [prop.zone]


def _food(world: World) -> list[Prop]:
    hero = world.hero
    near = (prop for prop in world.near_props if abs(prop.x - hero.x) + abs(prop.y - hero.y) <= DETOUR)
    return [prop for prop in near if isinstance(prop, Food)] if is_hungry(world) else []


def _openers(world: World) -> Iterator[Prop]:
    for prop in world.props:
        shut_door = isinstance(prop, Lever) and prop.door is not None and not prop.door.wants_open
        unlockable = isinstance(prop, Door) and prop.locked and not prop.wants_open and world.tally.keys > 0
        if shut_door or unlockable or isinstance(prop, Key):
            yield prop


def _crates(world: World, chart: Chart, reached: dict[Spot, None]) -> list[Prop]:
    """Those with unreached floor just beyond them come first: any other may be needed as a step."""

    def hides_nothing(crate: Prop) -> bool:
        left, top, right, bottom = crate.box
        around = chart.graph.spots_within((left - 3 * TILE, top + 1, right + 3 * TILE, bottom + 6 * TILE))
        return all(spot in reached for spot in around)

    return sorted(_nearest_first(world, [p for p in world.props if isinstance(p, Crate)]), key=hides_nothing)


def _nearest_first(world: World, props: list[Prop]) -> list[Prop]:
    return sorted(props, key=lambda prop: abs(prop.x - world.hero.x) + abs(prop.y - world.hero.y))
