"""What to do next: go to the exit or, if the way is shut, to whatever might open it."""

from collections.abc import Generator
from math import inf
from typing import NamedTuple, TypeVar

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.progress import HEART
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.bot import alarms
from goblinwood.bot.chart import Chart
from goblinwood.bot.uses import places_to_work
from goblinwood.engine.navigation.graph import DEEPEST_FALL
from goblinwood.engine.navigation.search import Link, Spot, Way, find_path
from goblinwood.engine.units import TILE
from goblinwood.world import World

_Thing = TypeVar("_Thing", Prop, Enemy)

DETOUR = 12 * TILE  # How far it goes out of its way for food.
HUNGER = 1.5 * HEART  # The loss of health at which it does.


class Errand(NamedTuple):
    target: Prop | Enemy
    approach: Link  # It starts where he must stand, and has a move if he must leap from there.
    waits: bool = False  # There is nothing to do there but to wait for a gate to open.


def choose(world: World, chart: Chart, start: Spot) -> Generator[int, None, Errand | None]:
    """Yields the work done, like a search. None if there is nothing left to try."""
    exits = [prop for prop in world.props if Role.EXIT in prop.role]
    foes = foes_to_beat(world, exits)
    for prop in _nearest_first(world, [*food_near(world), *([] if foes else exits)]):
        for spot in chart.spots_touching(prop.zone)[:1]:
            patience = inf if prop in exits else 150
            there = yield from find_path(chart.graph, start, spot, patience)
            if there.complete and (
                prop in exits or (yield from find_path(chart.graph, spot, start, patience)).complete
            ):
                return Errand(prop, Link(Way.WALK, spot, spot, 0))

    reached = yield from chart.flood([start])
    openers = _nearest_first(world, [prop for prop in world.props if prop.opens_way])
    breakables = [prop for prop in openers if Use.BREAK in prop.worked_by]
    others = [prop for prop in openers if Use.BREAK not in prop.worked_by]
    if foes:
        errand = _hunt([foe for foe in foes if foe.alive()], chart, reached, start)
        if not (errand or any(foe.alert for foe in foes)) and all(foe.boss for foe in foes):
            errand = yield from _first_in_reach(others, chart, reached)  # It is shut away, or not yet out.
        return errand or _go_near(_nearest_first(world, foes)[0], reached)
    if errand := (yield from _first_in_reach([*exits, *others], chart, reached)):
        return errand
    if alarm := alarms.ringing(world):
        spot = alarms.hiding_spot(world, reached, start)
        hide = Errand(alarm, Link(Way.WALK, spot, spot, 0), waits=True)
        return _hunt(alarms.watchers(world), chart, reached, start) or hide
    for gate in alarms.distant_gates(world)[:1]:
        return _go_near(gate, reached)._replace(waits=True)
    return (yield from _first_in_reach(_blocking_first(breakables, chart, reached), chart, reached))


def _first_in_reach(
    props: list[Prop], chart: Chart, reached: dict[Spot, None]
) -> Generator[int, None, Errand | None]:
    for prop in props:
        for zone in places_to_work(prop):
            if approach := chart.way_to_touch(zone, reached):
                return Errand(prop, approach)
            yield 50
    return None


def _hunt(foes: list[Enemy], chart: Chart, reached: dict[Spot, None], start: Spot) -> Errand | None:
    """The nearest that is on, or over, a floor that he can get to."""
    for foe in sorted(foes, key=lambda foe: abs(foe.x - start[0]) + abs(foe.y - start[1])):
        under = chart.graph.spot_near(foe.x, foe.y, DEEPEST_FALL)
        if under and under in reached:
            return Errand(foe, Link(Way.WALK, under, under, 0))
    return None


def _go_near(target: Prop | Enemy, reached: dict[Spot, None]) -> Errand:
    spot = min(reached, key=lambda spot: abs(spot[0] - target.x) + abs(spot[1] - target.y))
    return Errand(target, Link(Way.WALK, spot, spot, 0))


def foes_to_beat(world: World, exits: list[Prop]) -> list[Enemy]:
    """Those who keep a gate shut; or else a boss who keeps the exit shut."""
    in_the_way = [foe for prop in world.near_props if prop not in exits for foe in prop.waits_for]
    return [foe for foe in in_the_way or (exits[0].waits_for if exits else ()) if not foe.is_dead]


def has_food_near(world: World) -> bool:
    """That he needs."""
    return bool(food_near(world))


def food_near(world: World) -> list[Prop]:
    hero = world.hero
    if hero.hp > hero.max_hp - HUNGER:
        return []
    near = (prop for prop in world.near_props if abs(prop.x - hero.x) + abs(prop.y - hero.y) <= DETOUR)
    return [prop for prop in near if Role.HEAL in prop.role]


def _blocking_first(props: list[Prop], chart: Chart, reached: dict[Spot, None]) -> list[Prop]:
    """Those with unreached floor just beyond them come first: any other may be needed as a step."""

    def hides_nothing(prop: Prop) -> bool:
        left, top, right, bottom = prop.box
        around = chart.graph.spots_within((left - 3 * TILE, top + 1, right + 3 * TILE, bottom + 6 * TILE))
        return all(spot in reached for spot in around)

    return sorted(props, key=hides_nothing)


def _nearest_first(world: World, things: list[_Thing]) -> list[_Thing]:
    return sorted(things, key=lambda thing: abs(thing.x - world.hero.x) + abs(thing.y - world.hero.y))
