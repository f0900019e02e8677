"""From which floors the hero can touch, work or strike a thing, and where that leaves him."""

from collections.abc import Iterator
from typing import TypeGuard

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Use
from goblinwood.bot.chart import Chart
from goblinwood.bot.moves import HERO
from goblinwood.bot.uses import STRUCK, SWORD, places_to_work, within_sword
from goblinwood.check import tolls
from goblinwood.check.boxes import around, distance, grown, hero_at
from goblinwood.check.floors import Crossing, Floor, Floors, Layout, View, fly
from goblinwood.engine.grid import Box, Deck, Grid, overlap
from goblinwood.engine.navigation.footing import FLOORS
from goblinwood.engine.navigation.graph import DEEPEST_FALL
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE

Thing = Prop | Enemy

LEAPS_TRIED = 3  # From one floor, at one thing.
HOP = 3 * TILE  # Pixels across from which he jumps at a thing that he could also stand beside.


class Touching:
    def __init__(self, floors: Floors) -> None:
        self._floors = floors
        self._known: dict[tuple[Floor, View, Thing], Floor | None] = {}
        self._tolled: dict[tuple[Crossing, Prop], bool] = {}

    def after(self, floor: Floor, view: View, thing: Thing) -> Floor | None:
        """The floor that he is on once he has got to a thing from this one. None if he cannot."""
        if (floor, view, thing) not in self._known:
            ends = (self._try(floor, chart, thing) for _, chart in self._floors.charts(floor, view))
            self._known[floor, view, thing] = next(filter(None, ends), None)
        return self._known[floor, view, thing]

    def tolling_leaps(self, floor: Floor, layout: Layout, prop: Prop) -> Iterator[Crossing]:
        """Those from a floor in which he can work a prop with his handbell."""
        for crossing in self._floors.crossings(floor, layout) if _is_tolled(prop) else ():
            if (crossing, prop) not in self._tolled:
                self._tolled[crossing, prop] = tolls.on_the_way(self._floors, crossing, prop)
            if self._tolled[crossing, prop]:
                yield crossing

    def _try(self, floor: Floor, chart: Chart, thing: Thing) -> Floor | None:
        if isinstance(thing, Enemy) and thing.flies and _comes_to(thing, floor, chart.grid):
            return floor
        if _is_tolled(thing) and tolls.from_floor(self._floors, floor, chart, thing):
            return floor
        target = _box_of(thing, chart.grid)
        boxes = list(_places(thing, target, chart.grid))
        if any(_touches(chart.grid, spot, box, target) for box in boxes for spot in floor.spots):
            return floor
        if floor.deck and any(self._passes(floor, floor.deck, chart, box, target) for box in boxes):
            return floor
        for box in boxes:
            for link in _leaps_at(box, floor, chart):
                if move := chart.graph.move_through(box, link):
                    link.move = move
                    path, landing = fly(chart, link)
                    if any(
                        _touches(chart.grid, (at[0] + HERO.width // 2, at[3]), box, target) for at in path
                    ):
                        return self._floors.floor_at(landing, chart) if landing else floor
        return self._by_rope(floor, chart, boxes, target) if chart.grid.has_rings else None

    def _by_rope(self, floor: Floor, chart: Chart, boxes: list[Box], target: Box) -> Floor | None:
        """The ring that he hangs from, if he passes a box on the way to it."""
        graph = chart.graph
        for link in (link for spot in floor.spots for link in graph.links(spot)[0]):
            flight = grown(around([link.start, link.end]), TILE, HERO.rise + HERO.height, 0)
            if graph.is_ring(link.end) and any(overlap(flight, box) for box in boxes):
                if link.real is None:
                    graph.prove(link)
                feet = [(at[0] + HERO.width // 2, at[3]) for at in fly(chart, link)[0]] if link.real else []
                if any(_touches(chart.grid, spot, box, target) for box in boxes for spot in feet):
                    return self._floors.floor_at(link.end, chart)
        return None

    def _passes(self, floor: Floor, deck: Deck, chart: Chart, box: Box, target: Box) -> bool:
        """Is a box within a hop of somewhere that a moving floor takes him?"""
        across, up = deck.width // 2 + 2 * TILE, HERO.rise + HERO.height
        return overlap(box, grown(around(deck.track), across, up, 0)) and any(
            overlap(box, (x - across, y - up, x + across, y))
            and chart.grid.has_line_to(x, y - HERO.height, target)
            for x, y in self._floors.ride(floor, chart)
        )


def extent(thing: Thing) -> Box:
    """All the places from which it might be got at."""
    if _is_tolled(thing):
        return tolls.earshot(thing)
    if isinstance(thing, Prop):
        return grown(thing.zone, SWORD[0], SWORD[1], SWORD[1])
    sight = round(thing.stats.sight * TILE) if thing.flies else 0
    return grown(thing.box, SWORD[0] + sight, SWORD[1] + sight, DEEPEST_FALL)


def is_unavoidable(prop: Prop, floor: Floor, grid: Grid) -> bool:
    """He is on a floor in a prop's zone. Is there no room to jump over it instead?"""
    left, top, right, _ = prop.zone
    for x, y in floor.spots:
        ceiling = grid.ceiling_above(x, x + 1, y - HERO.height, HERO.rise)
        highest = y - HERO.rise if ceiling is None else ceiling + HERO.height
        if top < highest:
            return True
    return right - left > HERO.gap


def _box_of(thing: Thing, grid: Grid) -> Box:
    """An enemy falls, if its floor has gone."""
    left, top, right, bottom = thing.box
    if isinstance(thing, Enemy) and not thing.flies:
        floor = grid.floor_below(left, right, bottom, DEEPEST_FALL, FLOORS)
        return thing.box if floor is None else (left, top + floor - bottom, right, floor)
    return thing.box


def _places(thing: Thing, box: Box, grid: Grid) -> Iterator[Box]:
    """Where he must be."""
    if isinstance(thing, Prop) and Use.PUSH in thing.worked_by:
        yield grown(box, grid.cell_width // 2, -1, 0)
    elif isinstance(thing, Prop) and Use.CLEAVE in thing.worked_by:
        yield from places_to_work(thing)
    elif isinstance(thing, Prop) and (thing.worked_by & ~(STRUCK | Use.TOLL) or not thing.worked_by):
        yield thing.zone
    if isinstance(thing, Enemy) or thing.worked_by & STRUCK:
        yield within_sword(grid, box)


def _is_tolled(thing: Thing) -> TypeGuard[Prop]:
    return isinstance(thing, Prop) and Use.TOLL in thing.worked_by


def _touches(grid: Grid, spot: Spot, zone: Box, target: Box) -> bool:
    """He can stand anywhere in the spot's cell. Nothing is touched through a wall."""
    (x, y), hero = spot, hero_at(spot)
    if not overlap(grown(hero, max(0, (grid.cell_width - HERO.width) // 2), 0, 0), zone):
        return False
    return overlap(hero, target) or any(
        grid.has_line_to(x, at, target) for at in (y - HERO.height + 1, y - 1)
    )


def _leaps_at(box: Box, floor: Floor, chart: Chart) -> list[Link]:
    graph = chart.graph
    if distance(floor.spots[0], box) > HERO.gap + DEEPEST_FALL + len(floor.spots) * chart.grid.cell_width:
        return []
    x, y = (box[0] + box[2]) // 2, box[3] + HERO.height - 2
    spots = [spot for spot in floor.spots if abs(spot[0] - x) <= HERO.gap + (box[2] - box[0]) // 2]
    if spots and chart.spots_touching(box):  # From above he would land beside it, which is a crossing.
        spots = [spot for spot in spots if spot[1] > box[3] and box[0] - HOP <= spot[0] <= box[2] + HOP]
    nearest = sorted(spots, key=lambda spot: abs(spot[0] - x))[:LEAPS_TRIED]
    low_enough = (spot for spot in nearest if spot[1] - y <= graph.rise_from(spot))
    return [Link(Way.FALL if y > spot[1] else Way.JUMP, spot, (x, y), 0) for spot in low_enough]


def _comes_to(flier: Enemy, floor: Floor, grid: Grid) -> bool:
    """It flies at a hero whom it sees."""
    (x, y), sight = flier.centre, flier.stats.sight * TILE
    heads = ((spot[0], spot[1] - HERO.height) for spot in floor.spots)
    return any((hx - x) ** 2 + (hy - y) ** 2 <= sight**2 and grid.is_clear(x, y, hx, hy) for hx, hy in heads)
