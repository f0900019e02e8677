"""How a body gets from one spot to the next. Built only as it is asked for.

Walks are certain. A leap starts as a guess, from the body's reach and a few rays, and becomes a real
link only once the body physics has flown it.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from goblinwood.engine.body import SPRING_SPEED, WADING_PACE, Body
from goblinwood.engine.cells import DOCK, GROUND, HAZARD, LADDER, PLATFORM, SOLID, WATER
from goblinwood.engine.grid import Box, Deck, Grid
from goblinwood.engine.navigation.footing import FLOORS, Footing
from goblinwood.engine.navigation.gait import SPRING_RISE, Gait
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE

LEAP_COST = 2 * TILE  # A walker would go this much further to stay on the ground.
RIDE_COST = 12 * TILE
CLIMB_COST = 1.5  # For each pixel.
DEEPEST_FALL = 40 * TILE
BOARDING_FALL = 5 * TILE  # The furthest that a body drops onto a moving floor.
LEAST_LOOK_DOWN = 8 * TILE
LONGEST_FLIGHT = 600  # Ticks.
# What building the graph costs, in expansions of a search over links that are already built.
WORK_OF_A_SPOT, WORK_OF_A_BRINK, TICKS_FLOWN_PER_WORK = 8, 25, 1


class Proof(NamedTuple):
    real: bool
    move: Any  # How the gait flew the link.
    work: int


class FootGraph(Footing):
    """The links of one gait on one grid."""

    def __init__(self, grid: Grid, gait: Gait) -> None:
        super().__init__(grid, gait)
        self._links: dict[Spot, list[Link]] = {}

    @property
    def explored(self) -> int:
        """How many spots have had their links built."""
        return len(self._links)

    def rise_from(self, spot: Spot) -> int:
        return SPRING_RISE if self.is_spring(spot) else self.gait.rise_from(self.grid, spot)

    def dock_at(self, spot: Spot) -> tuple[Deck, tuple[int, int]] | None:
        """The moving floor, and which of its stops, if a spot has no floor but that."""
        if self.grid.at_pixel(*spot) & (DOCK | SOLID | PLATFORM) == DOCK:
            for deck in self.grid.decks:
                for left, top in deck.stops:
                    if top == spot[1] and left <= spot[0] < left + deck.width:
                        return deck, (left, top)
        return None

    def can_start(self, link: Link, ticks: int) -> bool:
        """If a link ends at a stop, is a moving floor there, and staying for long enough?"""
        dock = self.dock_at(link.end) if self.grid.decks and link.way is not Way.RIDE else None
        if dock is None or dock == self.dock_at(link.start):
            return True
        return any((deck.left, deck.top) == dock[1] and deck.resting >= ticks for deck in self.grid.decks)

    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        self._refresh()
        if (known := self._links.get(spot)) is not None:
            return known, 1
        self._links[spot], work = self._build(spot)
        return self._links[spot], work

    def prove(self, link: Link) -> int:
        link.real, link.move, work = self._fly(link)
        return work

    def _build(self, spot: Spot) -> tuple[list[Link], int]:
        links: list[Link] = []
        work, sprung = WORK_OF_A_SPOT, self.is_spring(spot)
        rise = self.rise_from(spot)
        for way in (-1, 1):
            end = None if sprung else self.stride(spot, way)
            if end:
                links.append(self._walk_link(spot, end))
            else:
                work += WORK_OF_A_BRINK
            links += self._leaps(spot, way, rise, brink=not end)
        links += self._ups_and_downs(spot, rise)
        if self._climbs:
            links[:] = [link for link in links if self._is_worth_a_leap(link)]
            links += () if sprung else self._climbs_from(spot)
        if self.grid.passages and self.gait.climbs:
            links += self._passages(spot)
        if self.grid.decks:  # It may have left by the end of a long fall.
            links[:] = [
                each for each in links if each.end[1] - spot[1] <= BOARDING_FALL or not self.dock_at(each.end)
            ]
        if dock := self.dock_at(spot):
            # A moving floor cannot be at two of its stops at once.
            links[:] = [
                link
                for link in links
                if not (to := self.dock_at(link.end)) or to == dock or to[0] is not dock[0]
            ]
            links += self._rides(spot, *dock)
        return links, work

    def _fly(self, link: Link) -> Proof:
        flown, sprung = 0, self.is_spring(link.start)
        for move in self.gait.moves(self.grid, link, sprung):
            body = self.ghost(link.start)
            landed, time = self.flies(body, link, self.gait.rehearse(body, link, move))
            flown += time
            if landed:
                return Proof(True, move, 1 + flown // TICKS_FLOWN_PER_WORK)
        return Proof(False, None, 1 + flown // TICKS_FLOWN_PER_WORK)

    def ghost(self, spot: Spot) -> Body:
        """A body to plan with, as it would be on coming to a spot."""
        body = self.gait.ghost(self.grid, spot)
        if self.is_spring(spot):
            body.vy, body.grounded = -SPRING_SPEED, False
        body.climbing = self.is_rung(spot) and body.grounded
        return body

    def flies(self, body: Body, link: Link, flight: Iterator[object]) -> tuple[bool, int]:
        """Run a flight out. Did it land unharmed at the link's end, and how many ticks did it take?"""
        time, airborne = 0, not body.grounded
        lowest = max(link.start[1], link.end[1]) + 2 * TILE
        for time, _ in enumerate(flight, 1):
            if body.touching_hazard or body.y > lowest or time > LONGEST_FLIGHT:
                break
            if body.sprung or (airborne and body.grounded):
                spot = self.spot_near(body.x, body.y)
                beside = () if self.is_spring(link.end) else (self.stride(link.end, way) for way in (-1, 1))
                there = spot == link.end or (spot is not None and spot in beside)
                if body.climbing and spot:  # Any rung will do from which he can climb to the end.
                    there = self._share_a_ladder(spot, link.end)
                return there and body.sprung == self.is_spring(link.end), time
            if body.grounded and (body.wall or time > 4 * self.grid.cell_width):
                break
            airborne = not body.grounded
        return False, time

    def _walk_link(self, start: Spot, end: Spot) -> Link:
        up = abs(end[1] - start[1])
        stepped = up and not (self._on_slope(start) or self._on_slope(end))
        link = _link(Way.STEP if stepped else Way.SLOPE if up else Way.WALK, start, end)
        if self.grid.at_pixel(end[0], end[1] - 1) & WATER:
            link.cost = round(link.cost / WADING_PACE)
        return link

    def _climbs_from(self, spot: Spot) -> Iterator[Link]:
        """To the next spot up a ladder, and the next one down."""
        grid, (x, y) = self.grid, spot
        near = list(self._spots_in(x // grid.cell_width, self._rows(spot, self.gait.height + TILE, TILE)))
        above = max((end for end in near if end[1] < y), default=None)
        below = min((end for end in near if end[1] > y), default=None)
        for end in filter(None, (above, below)):
            top, foot = sorted((y, end[1]))
            hangs = top == y and not grid.at_pixel(x, y) & LADDER
            if not hangs and all(self._can_climb_at(x, level) for level in range(top + 1, foot + 1)):
                yield Link(Way.CLIMB, spot, end, round((foot - top) * CLIMB_COST))

    def _can_climb_at(self, x: int, y: int) -> bool:
        body = self._probe
        in_way = self.grid.bits_in(x - body.half, y - body.height, x + body.half, y)
        return body.can_hold_ladder(x, y) and not in_way & HAZARD and body.fits(x, y)

    def _share_a_ladder(self, one: Spot, other: Spot) -> bool:
        top, foot = sorted((one[1], other[1]))
        levels = range(top + 1, foot + 1, self.grid.cell_height)
        return one[0] == other[0] and all(self._can_climb_at(one[0], level) for level in levels)

    def _is_worth_a_leap(self, link: Link) -> bool:
        """Only the hero leaps to a rung: to one that he cannot climb to, and is not far below him."""
        if not self.is_rung(link.end):
            return True
        is_highest = not self.is_rung((link.end[0], link.end[1] - self.grid.cell_height))
        is_near = is_highest or link.end[1] - link.start[1] <= LEAST_LOOK_DOWN
        return self.gait.is_hero and is_near and not self._share_a_ladder(link.start, link.end)

    def _passages(self, spot: Spot) -> Iterator[Link]:
        column = spot[0] // self.grid.cell_width
        for near in (column - 1, column, column + 1):
            for way_in, way_out, for_enemies in self.grid.passages.get(near, ()):
                is_here = (for_enemies or self.gait.is_hero) and self.spot_near(*way_in) == spot
                if is_here and (end := self.spot_near(*way_out, DEEPEST_FALL)):
                    yield _link(Way.PASS, spot, end)

    def _leaps(self, spot: Spot, way: int, rise: int, brink: bool) -> Iterator[Link]:
        """From a brink, to the near end of any floor in reach. From mid-floor, only to higher ones."""
        grid, (x, y) = self.grid, spot
        column, down, across = x // grid.cell_width, -1, min(self.gait.gap, 4 * TILE)
        if brink:
            beyond = x + way * max(grid.cell_width, self.gait.width)
            floor = grid.floor_below(beyond, beyond + 1, y, DEEPEST_FALL, FLOORS)
            down = max(LEAST_LOOK_DOWN, DEEPEST_FALL if floor is None else floor - y + TILE)
            across = self.gait.gap
        rows = self._rows(spot, rise, down)
        margin = 1 + self.gait.width // grid.cell_width
        for count in range(1, -(-across // grid.cell_width) + margin + 1):
            for end in self._spots_in(column + way * count, rows):
                if not -down <= y - end[1] <= rise:
                    continue
                near_end = not self.stride(end, -way) or self.is_spring(end)
                if (near_end or (brink and count <= margin + 1)) and self._has_opening(spot, end, rise):
                    falls = end[1] > y and not self.is_spring(spot)
                    yield _link(Way.FALL if falls else Way.JUMP, spot, end)

    def _ups_and_downs(self, spot: Spot, rise: int) -> Iterator[Link]:
        """Straight up through one-way floors, and straight down through one."""
        grid, (x, y) = self.grid, spot
        column = x // grid.cell_width
        for end in self._spots_in(column, self._rows(spot, rise, -1)):
            if 0 < y - end[1] <= rise and grid.is_clear(x, y - 1, x, end[1] - 1):
                yield _link(Way.JUMP, spot, end)
        if grid.at_pixel(x, y) & (PLATFORM | GROUND) == PLATFORM and not self.is_spring(spot):
            floor = grid.floor_below(x, x + 1, y + 1, DEEPEST_FALL, FLOORS)
            if floor is not None and (below := self.spot_near(x, floor)):
                yield _link(Way.DROP, spot, below)

    def _rides(self, spot: Spot, deck: Deck, here: tuple[int, int]) -> Iterator[Link]:
        if spot == self.spot_near(here[0] + deck.width // 2, here[1]):
            for left, top in deck.stops:
                if (left, top) != here and (end := self.spot_near(left + deck.width // 2, top)):
                    yield _link(Way.RIDE, spot, end)

    def _has_opening(self, start: Spot, end: Spot, rise: int) -> bool:
        """Could a head get there at all: straight, over the top, or out and then up or down?"""
        head = self.gait.height - 2
        (x0, y0), (x1, y1) = (start[0], start[1] - head), (end[0], end[1] - head)
        out = x0 + (1 if x1 > x0 else -1) * max(self.grid.cell_width, self.gait.width)
        corners: list[list[Spot]] = [[], [(x0, y1)], [(x1, y0)], [(out, y0), (out, y1)]]
        corners.append([(x0, y0 - rise), (x1, y0 - rise)])
        if y0 - y1 > self.gait.rise:  # Up a shaft, which may be well to either side.
            corners += [[(x0 + n * TILE, y0), (x0 + n * TILE, y1)] for n in (-4, -2, 2, 4)]
        return any(
            all(self.grid.is_clear(*a, *b) for a, b in pairwise([(x0, y0), *between, (x1, y1)]))
            for between in corners
        )

    def _forget(self, changed: list[Box]) -> None:
        super()._forget(changed)
        reach = self.gait.gap + self.gait.width + 3 * max(TILE, self.grid.cell_width)
        for left, _, right, _ in changed:
            self._links = {
                s: links for s, links in self._links.items() if not left - reach < s[0] < right + reach
            }


def _link(way: Way, start: Spot, end: Spot) -> Link:
    distance = abs(end[0] - start[0]) + abs(end[1] - start[1])
    if way in (Way.JUMP, Way.FALL, Way.DROP):
        return Link(way, start, end, distance + LEAP_COST + abs(end[0] - start[0]) // 2, real=None)
    return Link(way, start, end, distance + (RIDE_COST if way is Way.RIDE else 0))
