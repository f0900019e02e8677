"""What a move looks and sounds like from outside: where he is on the way, and in what stance."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from itertools import product
from typing import NamedTuple

from goblinwood.actors.hero.buttons import DOWN
from goblinwood.actors.hero.motor import CLIMB_UP, RUN, SNEAK, Motor
from goblinwood.bot.hero_graph import REMEMBERED_GRIDS, HeroGraph
from goblinwood.bot.legs import quietly
from goblinwood.bot.moves import HERO, Move, pilot, play
from goblinwood.bot.stealth.exposure import CROUCHED, RUNNING, UPRIGHT, Moment
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE

SAMPLED_EVERY = 4  # Ticks.
SETTLES_IN = 5  # Ticks of stopping before a leap.
RIDE_SPEED = 0.8  # Pixels a tick.
VAULTS = ((5, Move()), (6, Move()), (8, Move(dash=0)))  # Tiles across, and how.


class Flight(NamedTuple):
    move: Move
    moments: tuple[Moment, ...]


@lru_cache(maxsize=REMEMBERED_GRIDS)
def known_for(cells: bytes, columns: int, cell_size: tuple[int, int]) -> dict[object, Flight | None]:
    return {}


def walk(start: Spot, end: Spot, stance: int) -> tuple[Moment, ...]:
    (x0, y0), (x1, y1) = start, end
    time = max(3, round(abs(x1 - x0) / (RUN if stance else SNEAK)))
    halfway = Moment(x0 + (x1 - x0) * 7 // 16, y0 + (y1 - y0) * 7 // 16, stance, time // 2)
    rest = halfway, Moment(x1, y1, stance, time - time // 2 - bool(stance))
    return (Moment(x0, y0, stance, 1), *rest) if stance else rest  # A runner's first step can give him away.


def climb(link: Link) -> tuple[Moment, ...]:
    """He cannot crouch on a ladder."""
    return (Moment(*link.end, UPRIGHT, round(abs(link.end[1] - link.start[1]) / CLIMB_UP)),)


def ride(link: Link) -> tuple[Moment, ...]:
    (x0, y0), (x1, y1) = link.start, link.end
    parts = max(abs(x1 - x0), abs(y1 - y0)) // TILE + 1
    return tuple(
        Moment(x0 + (x1 - x0) * n // parts, y0 + (y1 - y0) * n // parts, CROUCHED, round(TILE / RIDE_SPEED))
        for n in range(parts)
    )


class Flights:
    """Leaps from a standing start, made as quietly as they can be. Runs in one process share them."""

    def __init__(self, graph: HeroGraph) -> None:
        self._graph, self._version = graph, -1
        self._known: dict[object, Flight | None] = {}

    def of(self, link: Link) -> Flight | None:
        """None if the leap cannot be made."""
        grid, key = self._graph.grid, (link.way, link.start, link.end)
        if link.real is None:
            self._graph.prove(link)
        if not link.real:
            return None
        if self._version != grid.version:
            size = grid.cell_width, grid.cell_height
            self._version, self._known = (
                grid.version,
                known_for(blake2b(grid.cells).digest(), grid.columns, size),
            )
        if key not in self._known:
            self._known[key] = self._rehearse(link)
        return self._known[key]

    def vaults(self, spot: Spot, way: int) -> list[Link]:
        """Leaps along one floor, over someone's head. The graph has no use for them."""
        ends = (
            (self._graph.spot_near(spot[0] + way * tiles * TILE, spot[1]), move) for tiles, move in VAULTS
        )
        return [Link(Way.JUMP, spot, end, abs(end[0] - spot[0]), move=move) for end, move in ends if end]

    def _rehearse(self, link: Link) -> Flight | None:
        graph = self._graph
        moves = [link.move, *HERO.moves(graph.grid, link, graph.is_spring(link.start))]
        for crouched, move in product((True, False), dict.fromkeys(moves)):
            motor, seen = Motor(graph.ghost(link.start)), list[Moment]()
            script = play(motor, quietly(motor, pilot(motor, link, move), crouched))
            if graph.flies(motor.body, link, (seen.append(_moment(motor)) for _ in script))[0]:  # type: ignore[func-returns-value]
                parts = (seen[at : at + SAMPLED_EVERY] for at in range(0, len(seen), SAMPLED_EVERY))
                loudest = (
                    max(reversed(part), key=lambda each: each.stance)._replace(ticks=len(part))
                    for part in parts
                )
                start = () if graph.is_spring(link.start) else (Moment(*link.start, CROUCHED, SETTLES_IN),)
                return Flight(move, (*start, *loudest, Moment(*link.end, CROUCHED, SETTLES_IN)))
        return None


def foresee(motor: Motor, script: Iterable[int]) -> list[Moment]:
    """Every tick of a script, played on a copy of a motor."""
    twin = motor.twin()
    return [_moment(twin) for _ in play(twin, iter(script))]


def _moment(motor: Motor) -> Moment:
    body = motor.body
    treads = body.grounded or (body.in_water and body.vy >= 0)
    is_loud = treads and abs(body.vx) > SNEAK + 0.01 and (motor.dashing or not motor.held & DOWN)
    return Moment(body.x, body.y, RUNNING if is_loud else CROUCHED if motor.crouching else UPRIGHT, 1)


def is_leap(link: Link) -> bool:
    return link.way in (Way.JUMP, Way.FALL, Way.DROP)
