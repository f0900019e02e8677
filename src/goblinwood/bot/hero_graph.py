"""The hero's navigation graph. Rehearsing leaps is slow, so all runs in a process share what was learnt.

A rehearsal depends only on the cells, so answers are filed under a hash of them. An answer includes the work
that it took, and a search is charged that again: a run is the same whether or not it was the first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from itertools import islice

from goblinwood.actors.hero.motor import Motor
from goblinwood.actors.hero.rope import RANGE, rings_in
from goblinwood.bot.moves import HERO, Move, pilot, play
from goblinwood.engine.cells import RING
from goblinwood.engine.grid import Box, Grid, overlap
from goblinwood.engine.navigation.footing import FLOORS
from goblinwood.engine.navigation.graph import DEEPEST_FALL, LEAP_COST, FootGraph
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE, ticks

LONGEST_GRAB = ticks(8)
ROPE_LEAP = 14 * TILE  # A jump, a dash and the rope.
REMEMBERED_GRIDS = 128  # Each door that opens and each crate that breaks makes a new one.


@dataclass
class _Answers:
    proofs: dict[tuple[Way, Spot, Spot], tuple[bool | None, Move | None, int]] = field(default_factory=dict)
    grabs: dict[tuple[Box, Spot], Move | None] = field(default_factory=dict)


@lru_cache(maxsize=REMEMBERED_GRIDS)
def answers_for(cells: bytes, columns: int, cell_size: tuple[int, int]) -> _Answers:
    return _Answers()


class HeroGraph(FootGraph):
    shares_answers = True

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid, HERO)
        self._filed = -1, _Answers()  # The grid's version, and the answers for it.

    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        self._refresh()
        if not self.grid.has_rings or spot in self._links:
            return super().links(spot)
        links, work = super().links(spot)
        on_foot = [link for link in links if not self.is_ring(link.end)]
        self._links[spot] = [*on_foot, *self._rope_links(spot)]
        return self._links[spot], work

    def prove(self, link: Link) -> int:
        proofs, key = self._answers().proofs, (link.way, link.start, link.end)
        if key not in proofs:
            work = super().prove(link)
            proofs[key] = link.real, link.move, work
        link.real, link.move, work = proofs[key]
        return work

    def move_through(self, box: Box, link: Link) -> Move | None:
        """The way to make a leap that ends in mid-air so that he touches a box."""
        grabs, key = self._answers().grabs, (box, link.start)
        if key not in grabs:
            moves = HERO.moves(self.grid, link, self.is_spring(link.start))
            touching = (
                move for move in moves if any(overlap(box, at) for at in self._flight(link, move, box))
            )
            grabs[key] = next(touching, None)
        return grabs[key]

    def is_ring(self, spot: Spot) -> bool:
        return bool(self.grid.at_pixel(spot[0], spot[1] - 1) & RING) and self.is_rung(spot)

    def _rope_links(self, spot: Spot) -> Iterator[Link]:
        """To each ring that a jump might bring in range; and from a ring, straight down."""
        (x, y), rise = spot, self.rise_from(spot)
        left, right = (RANGE if self.stride(spot, way) else ROPE_LEAP for way in (-1, 1))
        for ring in rings_in(self.grid, (x - left, y - rise - RANGE, x + right, y + ROPE_LEAP)):
            if ring != spot and self.spot_near(*ring) == ring and self._has_opening(spot, ring, rise):
                yield Link(Way.JUMP, spot, ring, abs(ring[0] - x) + abs(ring[1] - y) + LEAP_COST, real=None)
        floor = self.grid.floor_below(x, x + 1, y, DEEPEST_FALL, FLOORS) if self.is_ring(spot) else None
        if floor is not None and (below := self.spot_near(x, floor)):
            yield Link(Way.DROP, spot, below, floor - y + LEAP_COST, real=None)

    def _flight(self, link: Link, move: Move, box: Box) -> Iterator[Box]:
        motor, airborne = Motor(self.ghost(link.start)), False
        for _ in islice(play(motor, pilot(motor, link, move)), LONGEST_GRAB):
            body = motor.body
            if body.touching_hazard or body.sprung or (body.grounded and (airborne or body.wall)):
                return
            has_fallen_past = body.vy > 0 and body.y - body.height >= box[3]
            if has_fallen_past and not move.climb:
                return
            airborne = not body.grounded
            yield body.box

    def _answers(self) -> _Answers:
        grid = self.grid
        if self.shares_answers and self._filed[0] != grid.version:
            cells = blake2b(grid.cells).digest()
            self._filed = grid.version, answers_for(cells, grid.columns, (grid.cell_width, grid.cell_height))
        return self._filed[1]
