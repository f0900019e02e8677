"""Where the hero can go from a ring, or from a cliff. The proof tries more of that than the bot needs.

To be flung past a ring is to jump off it in the tick that he arrives, so it is a leap like any other. But a
ring hangs high in the open, so such a leap can be longer than those from a floor, with a dash at any time.
A long fall from a cliff carries him further too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from goblinwood.actors.hero.motor import RUN
from goblinwood.actors.hero.rope import RANGE
from goblinwood.bot.hero_graph import HeroGraph
from goblinwood.bot.moves import HELD, HERO, HeroGait, Move
from goblinwood.engine.body import FASTEST_FALL
from goblinwood.engine.cells import RING
from goblinwood.engine.grid import Grid
from goblinwood.engine.navigation.footing import FLOORS
from goblinwood.engine.navigation.graph import DEEPEST_FALL, LEAP_COST
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE

CLIFF = 6 * TILE  # A drop deeper than this.
HOLDS = (HELD, 9, 1)  # Ticks for which he holds jump.
DASHES = (None, -3, -1, 1.5, 4.5, 5.3, FASTEST_FALL)  # How fast he is falling when he dashes.


def across(drop: int) -> int:
    """The most pixels that he goes sideways, on the way to a floor that is so far below the ring."""
    return HERO.gap + 2 * TILE + round(max(drop, 0) * RUN / FASTEST_FALL)


WIDEST = across(DEEPEST_FALL) + RANGE


def cliff_sides(grid: Grid, spot: Spot) -> list[int]:
    """The ways in which a step from a spot leads off a cliff."""

    def is_sheer(x: int) -> bool:
        floor = grid.floor_below(x, x + 1, spot[1] - HERO.height, HERO.height + CLIFF, FLOORS)
        return floor is None and 0 <= x < grid.width

    return [way for way in (-1, 1) if is_sheer(spot[0] + way * max(grid.cell_width, HERO.width))]


@dataclass(frozen=True)
class _Gait(HeroGait):
    def moves(self, grid: Grid, link: Link, sprung: bool) -> list[Move]:
        moves, (x, y) = super().moves(grid, link, sprung), link.start
        if link.way is not Way.DROP and grid.has_rings and grid.at_pixel(x, y - 1) & RING:
            return list(dict.fromkeys(moves + [Move(hold, dash=dash) for hold in HOLDS for dash in DASHES]))
        if link.end[1] - y > CLIFF and abs(link.end[0] - x) > HERO.gap:
            return list(dict.fromkeys(moves + [Move(brink=not sprung, dash=dash) for dash in DASHES]))
        return moves


class FlingGraph(HeroGraph):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.gait = _Gait(**vars(HERO))

    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        self._refresh()
        is_new = spot not in self._links
        links, work = super().links(spot)
        if is_new and self.grid.has_rings and self.is_ring(spot):
            links = self._links[spot] = [*links, *self._flings(spot, {link.end for link in links})]
        elif is_new and (ways := cliff_sides(self.grid, spot)):
            linked = {link.end for link in links}
            links = self._links[spot] = [
                *links,
                *(each for way in ways for each in self._falls(spot, way, linked)),
            ]
        return links, work

    def _falls(self, brink: Spot, way: int, linked: set[Spot]) -> Iterator[Link]:
        """To the near end of each low floor that is further out than any usual link goes."""
        x, y = brink
        left, right = sorted((x + way * HERO.gap, x + way * across(DEEPEST_FALL)))
        for end in self.spots_within((left, y + CLIFF, right, y + DEEPEST_FALL)):
            wide, drop = abs(end[0] - x), end[1] - y
            is_wanted = wide <= across(drop) and end not in linked and not self.stride(end, -way)
            if is_wanted and not self.dock_at(end) and self._has_opening(brink, end, HERO.rise):
                yield Link(Way.FALL, brink, end, 2 * wide + drop + LEAP_COST, real=None)

    def _flings(self, ring: Spot, linked: set[Spot]) -> Iterator[Link]:
        """To the near end of each floor, and to each ring, that no usual link leads to."""
        x, y = ring
        for end in self.spots_within((x - WIDEST, y - HERO.rise, x + WIDEST, y + DEEPEST_FALL)):
            wide, drop = abs(end[0] - x), end[1] - y
            is_near_end = wide and not self.stride(end, 1 if end[0] < x else -1)
            is_in_range = wide <= across(drop) + RANGE * self.is_ring(end)
            is_wanted = is_near_end and is_in_range and end not in linked and not self.dock_at(end)
            if is_wanted and self._has_opening(ring, end, HERO.rise):
                yield Link(Way.JUMP, ring, end, 2 * wide + abs(drop) + LEAP_COST, real=None)
