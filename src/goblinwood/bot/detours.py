"""A path search with a style's own costs added, such as a cost for being in an enemy's view."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from math import inf

from goblinwood.engine.navigation.search import Graph, Link, Path, Spot, find_path

ExtraCost = Callable[[Link], int]  # The pixels of walking that it is worth to avoid a link; 0 or more.


def find_cheapest_path(
    graph: Graph, start: Spot, goal: Spot, extra_cost: ExtraCost | None
) -> Generator[int, None, Path]:
    if extra_cost is None:
        return (yield from find_path(graph, start, goal, inf))
    priced = _PricedGraph(graph, extra_cost)
    path = yield from find_path(priced, start, goal, inf)
    return replace(path, links=tuple(priced.originals[link] for link in path.links))


class _PricedGraph:
    """Hands out copies of a graph's links, so that the costs do not stay in the graph."""

    def __init__(self, graph: Graph, extra_cost: ExtraCost) -> None:
        self.originals: dict[Link, Link] = {}
        self._graph, self._extra_cost = graph, extra_cost

    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        links, work = self._graph.links(spot)
        copies = {
            Link(link.way, link.start, link.end, link.cost + self._extra_cost(link), link.real): link
            for link in links
            if link.real is not False
        }
        self.originals |= copies
        return list(copies), work

    def prove(self, link: Link) -> int:
        original = self.originals[link]
        work = self._graph.prove(original)
        link.real = original.real
        return work
