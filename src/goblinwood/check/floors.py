"""The hero's graph made small: floors that he walks along, and the crossings from one to another.

A door matters only to the floors near it. So crossings are worked out once for each state of the switches
near a floor, however many states the whole level has. Leaps are flown only when the answer is needed.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count, islice

from goblinwood.actors.prop import Prop
from goblinwood.bot.chart import Chart
from goblinwood.bot.hero_graph import LONGEST_GRAB, HeroGraph
from goblinwood.bot.moves import HERO, HIGHEST_SHAFT, WIDEST_SHAFT
from goblinwood.check import flings, lifts
from goblinwood.check.boxes import SQUARE, BoxIndex, around, grown, hero_at
from goblinwood.check.flings import FlingGraph
from goblinwood.check.mechanisms import Switch
from goblinwood.check.rig import UNCHANGED, Patch, repaint
from goblinwood.engine.grid import Box, Deck, Grid, overlap
from goblinwood.engine.navigation.footing import FLOORS
from goblinwood.engine.navigation.gait import SPRING_RISE
from goblinwood.engine.navigation.graph import DEEPEST_FALL, RIDE_COST
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE
from goblinwood.world import World

Layout = Sequence[Patch]  # One patch for each switch.
View = tuple[Patch, ...]  # One patch for each switch that is near a floor.

LEAP_ACROSS = HERO.gap + 4 * TILE  # Pixels from a floor within which a cell can matter to a leap from it.
LEAP_UP = HIGHEST_SHAFT + SPRING_RISE
OFF_A_LIFT = 4 * TILE  # Pixels past its ends to which he is tried jumping, while it moves.
GUESS_COST = 4  # Times its length, so that a walk is tried before a leap is flown.
STEPS_ASIDE = 40  # Cells that he is moved, at most, when his floor has become a wall or a pit.


@dataclass(eq=False, slots=True)
class Floor:
    """Spots that he can walk between, both ways, whatever is open or shut."""

    spots: list[Spot]  # From left to right.
    zones: tuple[Prop, ...]  # The marked props that he is in, here.
    deck: Deck | None  # The moving floor that stops here.
    reach: Box  # All that can matter to a leap from it.
    near: tuple[int, ...]  # The numbers of the switches in that box.
    has_breakables: bool
    is_spring: bool
    crossings: "dict[View, list[Crossing]]" = field(default_factory=dict)

    def view(self, layout: Layout) -> View:
        return tuple([layout[number] for number in self.near])


@dataclass(eq=False, slots=True)
class Crossing:
    """From one floor to another, by any one of some links."""

    start: Floor
    end: Floor
    view: View
    whole: bool  # It was found with the breakable things still there.
    lasting: bool  # He cannot spoil it by breaking things.
    links: list[Link]  # Shortest first. Once it is known to be real, only the one that works.
    real: bool | None = None


class _Graph(FlingGraph):
    """The bot files answers under a hash of the grid, which is too slow for one that keeps changing."""

    shares_answers = False


class _Copy:
    """A copy of the map whose switches can be set."""

    def __init__(self, world: World, switches: int) -> None:
        self.chart = Chart(world)
        self.grid, self.start = self.chart.grid, self.chart.grid.cells[:]
        self.chart.graph = _Graph(self.grid)
        self.shown = [UNCHANGED] * switches


class Floors:
    def __init__(
        self, world: World, switches: Sequence[Switch], breakables: Sequence[Switch], marked: Sequence[Prop]
    ) -> None:
        """Floors are cut at the edges of the `marked` props' zones. The world must be as it starts."""
        self.breakables = BoxIndex((box, each) for each in breakables for box in each.boxes)
        self.zones = BoxIndex((prop.zone, prop) for prop in marked)
        self.explored = 0  # Spots whose links have been built.
        self._switches = BoxIndex((box, number) for number, each in enumerate(switches) for box in each.boxes)
        self._scratch = Grid(world.grid.cells, world.level.size, world.level.tile_size)
        self._whole, self._broken = _Copy(world, len(switches)), _Copy(world, len(switches))
        gone = [each.loosest for each in breakables]
        repaint(self._broken.grid, self._scratch, self._broken.start, (), gone)
        self._broken.start = self._broken.grid.cells[:]
        self._floors: dict[Spot, Floor] = {}
        self._proofs: dict[object, Link] = {}
        self._loosest = [each.loosest for each in switches]
        self.blocked_lifts: dict[Deck, Spot] = {}  # By the map itself, with every door open.
        self._show(self._broken, range(len(switches)), self._loosest)
        for deck in world.grid.decks:
            if place := lifts.obstacle(deck, self._broken.grid):
                self.blocked_lifts[deck] = place

    def chart(self, floor: Floor, view: View, whole: bool = False) -> Chart:
        """The map as it is around a floor. It is good until the next call."""
        return self._show(self._whole if whole else self._broken, floor.near, view)

    def under(self, x: int, y: int, layout: Layout) -> Floor | None:
        """Where he comes down, from a place."""
        near = self._switches.within(grown((x, y, x, y), 2 * TILE, 2 * TILE, DEEPEST_FALL))
        chart = self._show(self._whole, near, [layout[number] for number in near])
        spot = chart.graph.spot_near(x, y, DEEPEST_FALL)
        return self.floor_at(spot, chart) if spot else None

    def floor_at(self, spot: Spot, chart: Chart) -> Floor:
        if spot not in self._floors:
            graph, spots = chart.graph, [spot]
            if not self._is_alone(spot, graph):
                spots = [*self._walk(spot, -1, graph)[::-1], spot, *self._walk(spot, 1, graph)]
            dock = graph.dock_at(spot)
            box = around([*spots, *(dock[0].track if dock else ())])
            goes_far = graph.is_ring(spot) or any(flings.cliff_sides(chart.grid, spots[at]) for at in (0, -1))
            across = flings.WIDEST + TILE if goes_far else LEAP_ACROSS
            reach = grown(box, across + (dock[0].width if dock else 0), LEAP_UP, DEEPEST_FALL + TILE)
            near, breakables = tuple(self._switches.within(reach)), bool(self.breakables.within(reach))
            floor = Floor(
                spots,
                self._zones_at(spot),
                dock[0] if dock else None,
                reach,
                near,
                breakables,
                graph.is_spring(spot),
            )
            self._floors |= dict.fromkeys(spots, floor)
        return self._floors[spot]

    def is_there(self, floor: Floor, view: View, whole: bool) -> bool:
        """Can he stand on it?"""
        spot = floor.spots[0]
        return self.chart(floor, view, whole).graph.spot_near(*spot) == spot

    def charts(self, floor: Floor, view: View) -> Iterator[tuple[bool, Chart]]:
        """The maps in which he can stand on a floor: with breakable things gone, and with them whole."""
        for whole in (False, True) if floor.has_breakables else (False,):
            if self.is_there(floor, view, whole):
                yield whole, self.chart(floor, view, whole)

    def crossings(self, floor: Floor, layout: Layout) -> list[Crossing]:
        """All that might be real."""
        view = floor.view(layout)
        if view not in floor.crossings:
            self.explored += 0 if floor.crossings else len(floor.spots)
            found, is_gone = [], not self.is_there(floor, view, whole=False)
            for whole, chart in self.charts(floor, view):
                links = [link for spot in floor.spots for link in chart.graph.links(spot)[0]]
                links = self._with_lifts(floor, links, chart) if floor.deck else links
                found += self._gather(floor, view, links, chart, whole, lasting=is_gone or not whole)
            if is_gone:
                chart = self.chart(floor, view)
                found += self._gather(floor, view, _put_off(floor.spots[0], chart), chart, False, True)
            floor.crossings[view] = found
        return floor.crossings[view]

    def ride(self, floor: Floor, chart: Chart) -> list[Spot]:
        """Where the moving floor that stops at a floor can take him."""
        if floor.deck is None:
            return []
        if floor.deck in self.blocked_lifts:
            return lifts.places_along(floor.deck)
        return lifts.ridden_from(floor.spots[0], floor.deck, chart.grid)

    def is_real(self, crossing: Crossing) -> bool:
        if crossing.real is None:
            link = next(filter(None, (self._proved(crossing, link) for link in crossing.links)), None)
            crossing.real, crossing.links = link is not None, [link] if link else crossing.links[:1]
        return crossing.real

    def flood(
        self, starts: Iterable[Floor], *layouts: Layout, lasting: bool = False, avoid: Container[Floor] = ()
    ) -> Iterator[tuple[Floor, Crossing | None]]:
        """The floors that he can get to in any of some layouts, nearest first, and how he comes to each."""
        order, seen = count(), set[Floor]()
        waiting: list[tuple[int, int, Floor, Crossing | None]] = [
            (0, next(order), each, None) for each in starts
        ]
        while waiting:
            far, _, floor, by = heappop(waiting)
            if floor in seen or (by and not self.is_real(by)):
                continue
            seen.add(floor)
            yield floor, by
            for crossing in (each for layout in layouts for each in self.crossings(floor, layout)):
                end = crossing.end
                if end not in seen and end not in avoid and (crossing.lasting or not lasting):
                    cost = crossing.links[0].cost * (1 if crossing.real else GUESS_COST)
                    heappush(waiting, (far + cost, next(order), end, crossing))

    def switches_near(self, crossing: Crossing) -> set[int]:
        """The numbers of those that might be in its way."""
        boxes = (self._flight_box(link, crossing.start) for link in crossing.links)
        return {number for box in boxes for number in self._switches.within(box)}

    def zones_near(self, crossing: Crossing) -> list[Prop]:
        """The marked props that he might go through on the way."""
        flown = (link for link in crossing.links if link.real is None or link.move or link.way is Way.RIDE)
        boxes = (self._flight_box(link, crossing.start) for link in flown)
        return list(dict.fromkeys(prop for box in boxes for prop in self.zones.within(box)))

    def zones_passed(self, crossing: Crossing) -> list[Prop]:
        """The marked props that he goes through on the way. The crossing must be known to be real."""
        return list(dict.fromkeys(prop for box in self.path(crossing) for prop in self.zones.within(box)))

    def passes_near(self, crossing: Crossing, box: Box) -> bool:
        """Might he go through a box on the way?"""
        return any(overlap(self._flight_box(link, crossing.start), box) for link in crossing.links)

    def path(self, crossing: Crossing) -> list[Box]:
        """Where he is during a leap or a ride. The crossing must be known to be real."""
        (link,), deck = crossing.links, crossing.start.deck
        if link.way is Way.RIDE and deck:
            return [hero_at(spot) for spot in lifts.places_along(deck)]
        if link.move is None:
            return []
        return fly(self.chart(crossing.start, crossing.view, crossing.whole), link)[0]

    def _show(self, copy: _Copy, numbers: Sequence[int], patches: Sequence[Patch]) -> Chart:
        old = [copy.shown[number] for number in numbers]
        if old != list(patches):
            repaint(copy.grid, self._scratch, copy.start, old, patches)
            for number, patch in zip(numbers, patches, strict=True):
                copy.shown[number] = patch
            copy.chart.graph = _Graph(copy.grid)
        return copy.chart

    def _is_alone(self, spot: Spot, graph: HeroGraph) -> bool:
        """A spring is a floor by itself, and so is each spot beside, on or in something that changes."""
        beside = grown(hero_at(spot), graph.grid.cell_width, 0, graph.grid.cell_height)
        return graph.is_spring(spot) or bool(self._switches.within(beside) or self.breakables.within(beside))

    def _zones_at(self, spot: Spot) -> tuple[Prop, ...]:
        half = self._scratch.cell_width // 2  # He walks through a thin zone that lies between two spots.
        return tuple(self.zones.within((spot[0] - half, spot[1] - HERO.height, spot[0] + half, spot[1])))

    def _walk(self, first: Spot, way: int, graph: HeroGraph) -> list[Spot]:
        """Floors are kept short, so that few switches are near each."""
        spots, spot, zones, dock = [], first, self._zones_at(first), graph.dock_at(first)
        while (end := graph.stride(spot, way)) and end[0] // SQUARE == first[0] // SQUARE:
            is_like = self._zones_at(end) == zones and graph.dock_at(end) == dock and end not in self._floors
            if not is_like or self._is_alone(end, graph) or graph.stride(end, -way) != spot:
                break
            spots.append(spot := end)
        return spots

    def _gather(
        self, floor: Floor, view: View, links: list[Link], chart: Chart, whole: bool, lasting: bool
    ) -> list[Crossing]:
        """One crossing for each floor that the links lead to."""
        crossings: dict[Floor, Crossing] = {}
        for link in sorted(links, key=lambda link: (not link.real, link.cost)):
            end = self.floor_at(link.end, chart)
            if end not in crossings:
                crossings[end] = Crossing(floor, end, view, whole, lasting, [link], link.real)
            elif not crossings[end].real:
                crossings[end].links.append(link)
        return [crossing for end, crossing in crossings.items() if end is not floor]

    def _with_lifts(self, floor: Floor, links: list[Link], chart: Chart) -> list[Link]:
        """A shut door on a lift's line ends the ride. And he can jump off on the way."""
        deck, graph = floor.deck, chart.graph
        if deck is None or not any(link.way is Way.RIDE for link in links):
            return links
        if deck not in self.blocked_lifts and lifts.obstacle(deck, chart.grid):
            ride = self.ride(floor, chart)
            stops = {link.end for link in links for at in ride if _is_on_deck(link.end, deck, at)}
            return [link for link in links if link.way is not Way.RIDE or link.end in stops]
        for x, y in lifts.places_along(deck, 2 * TILE):
            for way in (-1, 1):
                start = x + way * deck.width // 2, y
                if lifts.has_room(chart.grid, start):
                    links += _leaps_off(start, way, graph)
        return links

    def _flight_box(self, link: Link, floor: Floor) -> Box:
        """All that he may touch on a link."""
        box = around(
            [link.start, link.end, *(floor.deck.track if floor.deck and link.way is Way.RIDE else ())]
        )
        climbs = link.start[1] - link.end[1] > HERO.rise
        rise = SPRING_RISE if floor.is_spring else HERO.rise
        across = WIDEST_SHAFT + 4 * TILE if climbs else 3 * TILE
        return grown(box, across, rise + HERO.height + TILE // 2, 3 * TILE)

    def _proved(self, crossing: Crossing, link: Link) -> Link | None:
        """A leap that comes near no switch is flown once for all views."""
        box, floor = self._flight_box(link, crossing.start), crossing.start
        near = self._switches.within(box)
        patches = tuple(patch for n, patch in zip(floor.near, crossing.view, strict=True) if n in near)
        key = link.way, link.start, link.end, patches, crossing.whole and bool(self.breakables.within(box))
        if key not in self._proofs:
            self.chart(floor, crossing.view, crossing.whole).graph.prove(link)
            self._proofs[key] = link
        return self._proofs[key] if self._proofs[key].real else None


def fly(chart: Chart, link: Link) -> tuple[list[Box], Spot | None]:
    """Where he is at each tick of a leap, and where he lands. None if that is in a hazard or a pit."""
    body, path = chart.graph.ghost(link.start), []
    airborne = not body.grounded
    for _ in islice(HERO.rehearse(body, link, link.move), LONGEST_GRAB):
        path.append(body.box)
        if body.touching_hazard:
            break
        has_caught_ring = body.hanging and (body.x, body.y) != link.start
        if body.sprung or has_caught_ring or (body.grounded and (airborne or body.wall)):
            return path, chart.graph.spot_near(body.x, body.y)
        airborne = not body.grounded
    return path, None


def _is_on_deck(spot: Spot, deck: Deck, at: Spot) -> bool:
    return abs(spot[0] - at[0]) <= deck.width // 2 and abs(spot[1] - at[1]) <= lifts.STEP


def _leaps_off(start: Spot, way: int, graph: HeroGraph) -> Iterator[Link]:
    """From one end of a moving floor, to the first floor in each column beyond it."""
    grid, (x, y) = graph.grid, start
    for out in range(grid.cell_width // 2, OFF_A_LIFT, grid.cell_width):
        there = x + way * out
        floor = grid.floor_below(there, there + 1, y - HERO.rise, DEEPEST_FALL, FLOORS)
        if floor is not None and (end := graph.spot_near(there, floor)) and not graph.dock_at(end):
            yield Link(Way.JUMP, start, end, RIDE_COST + out + abs(end[1] - y), real=None)


def _put_off(spot: Spot, chart: Chart) -> list[Link]:
    """He falls from a floor that has gone. From a doorway that shuts, or a pit, he ends up on either side."""
    graph, grid, (x, y) = chart.graph, chart.grid, spot
    floor = grid.floor_below(x, x + 1, y, DEEPEST_FALL, FLOORS)
    if not grid.hits(*hero_at(spot)) and floor is not None and (below := graph.spot_near(x, floor)):
        return [Link(Way.FALL, spot, below, floor - y)]
    links = []
    for way in (-1, 1):
        for cells in range(1, STEPS_ASIDE):
            aside = x + way * cells * grid.cell_width
            if end := graph.spot_near(aside, y, 0 if grid.hits(*hero_at((aside, y))) else DEEPEST_FALL):
                links.append(Link(Way.WALK, spot, end, abs(aside - x)))
            if end or (grid.is_as_drawn(hero_at((aside, y))) and grid.hits(*hero_at((aside, y)))):
                break
    return links
