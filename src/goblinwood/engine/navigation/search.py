"""A* that can stop and go on later, and a planner that shares one budget a tick among all searches."""

from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from heapq import heappop, heappush
from typing import Any, Generic, Protocol, TypeVar

_Found = TypeVar("_Found")
Spot = tuple[int, int]  # Somewhere a body can be: its middle and its feet, in pixels.

BUDGET = 200  # Expansions a tick. Counted, not timed, so that a run is the same on any machine.
LEISURELY_BUDGET = 30  # When nobody is in a hurry.
TURN = 25  # Expansions that one search takes before the next has a go.


class Way(StrEnum):
    WALK = auto()
    SLOPE = auto()
    STEP = auto()
    DROP = auto()  # Through a one-way floor.
    FALL = auto()  # Off a ledge.
    JUMP = auto()
    RIDE = auto()  # On a moving floor.
    FLY = auto()
    CLIMB = auto()  # Up or down one cell of a ladder.
    PASS = auto()  # Through a passage.


ON_FOOT = (Way.WALK, Way.SLOPE, Way.STEP)


@dataclass(slots=True, eq=False)
class Link:
    way: Way
    start: Spot
    end: Spot
    cost: int  # Never less than the distance across plus the distance up or down.
    real: bool | None = True  # None until the body physics has tried it.
    move: Any = None  # How the gait flew it.


class Graph(Protocol):
    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        """The links from a spot, and how many expansions finding them was worth."""

    def prove(self, link: Link) -> int:
        """Settle whether a link is real. Returns how many expansions that was worth."""


@dataclass(frozen=True)
class Path:
    links: tuple[Link, ...]
    end: Spot
    complete: bool  # If not, it leads as near to the goal as can be.


def find_path(graph: Graph, start: Spot, goal: Spot, patience: float) -> Generator[int, None, Path]:
    """Search, yielding the work done as it goes. Gives up after `patience` spots."""
    goal_x, goal_y = goal
    came: dict[Spot, Link | None] = {}
    frontier: list[tuple[int, int, int, int, Link | None]] = [(0, 0, 0, 0, None)]
    nearest, least, pushed = start, abs(start[0] - goal_x) + abs(start[1] - goal_y), 0
    while frontier and len(came) < patience:
        _, left, _, cost, arrival = heappop(frontier)
        spot = arrival.end if arrival else start
        if spot in came:
            continue
        if arrival:
            # Most leaps are never on a best path, so one is flown only when it is about to be used.
            if arrival.real is None:
                yield graph.prove(arrival)
            if not arrival.real:
                continue
            if left < least:
                nearest, least = spot, left
        came[spot] = arrival
        if spot == goal:
            break
        links, work = graph.links(spot)
        for link in links:
            if link.real is not False and link.end not in came:
                left = abs(link.end[0] - goal_x) + abs(link.end[1] - goal_y)
                pushed += 1
                heappush(frontier, (cost + link.cost + left, left, pushed, cost + link.cost, link))
        yield work
    backwards: list[Link] = []
    while arrival := came[backwards[-1].start if backwards else nearest]:
        backwards.append(arrival)
    return Path(tuple(reversed(backwards)), nearest, nearest == goal)


class Search(Generic[_Found]):
    """A search under way. It has a `result` once it is `done`."""

    result: _Found

    def __init__(self, steps: Generator[int, None, _Found]) -> None:
        self.done = False
        self.wanted = True
        self._steps = steps

    def advance(self, budget: float) -> int:
        """Work until the budget is spent, and say how much was."""
        spent = 0
        try:
            while spent < budget:
                spent += next(self._steps)
        except StopIteration as finished:
            self.result, self.done = finished.value, True
        return spent


class Planner:
    """Takes searches in turns, so that one hopeless goal delays nobody for long. Urgent ones go first."""

    def __init__(self) -> None:
        self.spent = 0  # In the last tick.
        self._owed = 0
        self._urgent: deque[Search[Path]] = deque()
        self._leisurely: deque[Search[Path]] = deque()

    def begin(self, steps: Generator[int, None, Path], urgent: bool) -> Search[Path]:
        search = Search(steps)
        (self._urgent if urgent else self._leisurely).append(search)
        return search

    def work(self) -> None:
        # A step of a search cannot be split, so what went over the last budget comes off this one.
        self.spent = self._owed
        budget = BUDGET if self._urgent else LEISURELY_BUDGET
        while self.spent < budget and (queue := self._urgent or self._leisurely):
            search = queue.popleft()
            if search.wanted:
                self.spent += max(1, search.advance(min(TURN, budget - self.spent)))
                if not search.done:
                    queue.append(search)
        self._owed = max(0, self.spent - budget)
