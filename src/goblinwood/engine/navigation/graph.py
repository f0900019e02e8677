"""Where a body can stand, and how it gets from one such spot to the next. Built only as it is asked for.

Walks are certain. A leap starts as a guess, from the body's reach and a few rays, and becomes a real
link only once the body physics has flown it. For a gait that climbs, the foot of each cell of a ladder
is a spot too: a rung.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from goblinwood.engine.body import SPRING_SPEED, WADING_PACE, Body
from goblinwood.engine.cells import DOCK, GROUND, HAZARD, LADDER, PLATFORM, RING, SOLID, SPRING, WATER
from goblinwood.engine.grid import Box, Deck, Grid
from goblinwood.engine.navigation.gait import SPRING_RISE, Gait
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE

FLOORS = PLATFORM | DOCK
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


class FootGraph:
    """The links of one gait on one grid."""

    def __init__(self, grid: Grid, gait: Gait) -> None:
        self.grid, self.gait = grid, gait
        self._version = grid.version
        self._spots: dict[tuple[int, int], Spot | None] = {}
        self._strides: dict[tuple[Spot, int], Spot | None] = {}
        self._links: dict[Spot, list[Link]] = {}
        self._probe = gait.ghost(grid, (0, 0))
        self._sink = max(self._probe.half * grid.steepness, gait.step)
        self._climbs = gait.climbs and grid.has_ladders
        self._holds = LADDER * self._climbs | RING * (gait.is_hero and grid.has_rings)

    @property
    def explored(self) -> int:
        """How many spots have had their links built."""
        return len(self._links)

    def spot_near(self, x: int, y: int, depth: int = 0) -> Spot | None:
        """The spot of a body whose feet are at a point, or up to `depth` above a floor."""
        self._refresh()
        grid = self.grid
        column, inside = divmod(x, grid.cell_width)
        if self._climbs and self._probe.can_hold_ladder(x, y):
            spots = self._spots_in(column, self._rows((x, y), self.gait.height, grid.cell_height))
            if spot := min(spots, key=lambda spot: abs(spot[1] - y), default=None):
                return spot
        nearer = 1 if inside * 2 >= grid.cell_width else -1
        aside = range(1, self.gait.width // grid.cell_width + 2)
        columns = [column, *(column + side * count for count in aside for side in (nearer, -nearer))]
        reach = max(grid.cell_width, self._probe.half + grid.cell_width // 2)
        slack = reach * grid.steepness + self.gait.step
        for candidate in columns:
            spots = self._spots_in(candidate, self._rows((x, y), slack, slack + self._sink))
            if spot := min(spots, key=lambda spot: abs(spot[1] - y), default=None):
                across = abs(spot[0] - x)
                if across <= reach and abs(spot[1] - y) <= max(across * grid.steepness, self.gait.step):
                    return spot
        below = self._rows((x, y), 0, depth) if depth else range(0)
        under = (spot for candidate in columns for spot in self._spots_in(candidate, below))
        return next((spot for spot in under if not self.is_rung(spot)), None)

    def spots_within(self, box: Box) -> list[Spot]:
        self._refresh()
        (left, top, right, bottom), grid = box, self.grid
        rows = range(top // grid.cell_height, bottom // grid.cell_height + 1)
        columns = range(left // grid.cell_width, right // grid.cell_width + 1)
        return [
            spot for column in columns for spot in self._spots_in(column, rows) if top <= spot[1] <= bottom
        ]

    def rise_from(self, spot: Spot) -> int:
        return SPRING_RISE if self.is_spring(spot) else self.gait.rise_from(self.grid, spot)

    def is_spring(self, spot: Spot) -> bool:
        return bool(self.grid.at_pixel(spot[0], spot[1] - 1) & SPRING)

    def is_rung(self, spot: Spot) -> bool:
        """Is there nothing but a ladder or a ring to hold it there?"""
        x, y = spot
        return (
            bool(self._holds and self.grid.at_pixel(x, y - 1) & self._holds)
            and self.grid.floor_below(x, x + 1, y, self._sink, FLOORS) is None
        )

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

    def stride(self, spot: Spot, way: int) -> Spot | None:
        """The spot in the next column, if the body can walk to it."""
        if (spot, way) not in self._strides:
            self._strides[spot, way] = self._walk(spot, way)
        return self._strides[spot, way]

    def _walk(self, spot: Spot, way: int) -> Spot | None:
        grid, body, (x, y) = self.grid, self._probe, spot
        end = x + way * grid.cell_width
        if self.is_rung(spot):
            return None
        first, last = (
            (min(x, end) - body.half) // grid.cell_width,
            (max(x, end) + body.half) // grid.cell_width,
        )
        columns = range(first, last + 1)
        if all(grid.is_plain_floor(column, y, body.height, FLOORS, wet=True) for column in columns):
            return end, y
        body.x, body.y, body.grounded = x, y, True
        body.slide(end - x)
        there = body.x, body.y
        return there if body.x == end and body.grounded and self.spot_near(*there) == there else None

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

    def _spots_in(self, column: int, rows: range) -> Iterator[Spot]:
        grid = self.grid
        if 0 <= column < grid.columns:
            for row in range(max(rows.start, 0), min(rows.stop, grid.rows)):
                is_floor = grid.cells[row * grid.columns + column] & (GROUND | FLOORS)
                if is_floor or (self._holds and grid.at(column, row - 1) & self._holds):
                    if (column, row) not in self._spots:
                        # In small cells, a ladder's end may be too near a floor to hang from.
                        spot = self._stand(column, row)
                        self._spots[column, row] = spot if is_floor or (spot and self.is_rung(spot)) else None
                    if spot := self._spots[column, row]:
                        yield spot

    def _stand(self, column: int, row: int) -> Spot | None:
        """Where a body stands in the middle of a cell, if there is room and no harm."""
        grid, body = self.grid, self._probe
        if grid.at(column, row - 1) & GROUND or grid.at(column, row) & HAZARD:
            return None
        x = column * grid.cell_width + grid.cell_width // 2
        floor = grid.surface(column, row, x, x + 1)
        for y in range(floor, floor - self._sink - 1, -1):
            if body.fits(x, y):
                harm = grid.bits_in(x - body.half, y - body.height, x + body.half, y) & HAZARD
                return None if harm else (x, y)
        return None

    def _on_slope(self, spot: Spot) -> bool:
        return self.grid.at_pixel(spot[0], spot[1] + self._sink) & GROUND not in (0, SOLID)

    def _rows(self, spot: Spot, up: int, down: int) -> range:
        size = self.grid.cell_height
        return range((spot[1] - up) // size, (spot[1] + down) // size + 1)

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

    def _refresh(self) -> None:
        """Forget whatever a change to the grid could have spoilt."""
        if self._version == self.grid.version:
            return
        reach = self.gait.gap + self.gait.width + 3 * max(TILE, self.grid.cell_width)
        for left, _, right, _ in self.grid.repainted_since(self._version):
            self._links = {
                s: links for s, links in self._links.items() if not left - reach < s[0] < right + reach
            }
        self._spots.clear()
        self._strides.clear()
        self._version = self.grid.version


def _link(way: Way, start: Spot, end: Spot) -> Link:
    distance = abs(end[0] - start[0]) + abs(end[1] - start[1])
    if way in (Way.JUMP, Way.FALL, Way.DROP):
        return Link(way, start, end, distance + LEAP_COST + abs(end[0] - start[0]) // 2, real=None)
    return Link(way, start, end, distance + (RIDE_COST if way is Way.RIDE else 0))
