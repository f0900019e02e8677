"""Lets a squad share one search.

The rest of a best path is itself a best path. So a search that comes to a spot on a friend's path, and has
the same goal, takes the rest as one link. Hunters bunch up, so many are on that path from the start.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from goblinwood.engine.navigation.air import AirGraph
from goblinwood.engine.navigation.graph import FootGraph
from goblinwood.engine.navigation.search import Link, Path, Spot, Way, find_path

GOALS_KEPT = 16
WORK_OF_JOINING = 1


class _Rest(NamedTuple):
    """What is left of a path, from one of its spots."""

    path: Path
    done: int  # Links.
    cost: int


class _Joining:
    """A graph in which a spot on a friend's path has one link, straight to the end of that path."""

    def __init__(self, graph: FootGraph | AirGraph, known: dict[Spot, _Rest]) -> None:
        self._graph, self._known, self._version = graph, known, graph.grid.version
        self._joins: dict[Link, _Rest] = {}
        self.spots_met = 0

    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        self.spots_met += 1
        if spot not in self._known or self._graph.grid.version != self._version:
            return self._graph.links(spot)
        rest = self._known[spot]
        link = Link(Way.WALK, spot, rest.path.end, rest.cost)
        self._joins[link] = rest
        return (link,), WORK_OF_JOINING

    def prove(self, link: Link) -> int:
        return self._graph.prove(link)

    def in_full(self, path: Path) -> Path:
        """The same path, with the friend's own links in place of the one that stands for them."""
        links: list[Link] = []
        for link in path.links:
            rest = self._joins.get(link)
            links += rest.path.links[rest.done :] if rest else (link,)
        return Path(tuple(links), path.end, path.complete)


class SharedSearches:
    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], dict[Spot, _Rest]] = {}

    def find_path(
        self, graph: FootGraph | AirGraph, start: Spot, goal: Spot, patience: float
    ) -> Generator[int, None, Path]:
        known = self._known.setdefault((graph, graph.grid.version, goal), {})
        if len(self._known) > GOALS_KEPT:
            del self._known[next(iter(self._known))]
        joining = _Joining(graph, known)
        path = joining.in_full((yield from find_path(joining, start, goal, patience)))
        # A search that gave up proves nothing: one from further along may find a way.
        if path.complete or joining.spots_met < patience:
            _note(path, known)
        return path


def _note(path: Path, known: dict[Spot, _Rest]) -> None:
    cost = sum(link.cost for link in path.links)
    for done, link in enumerate(path.links):
        if link.start in known:
            break
        known[link.start] = _Rest(path, done, cost)
        cost -= link.cost
    known.setdefault(path.end, _Rest(path, len(path.links), 0))
