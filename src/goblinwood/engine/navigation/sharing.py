"""Lets a squad share one search. Hunters bunch up, and then each asks for the path that another has found.

The next to ask is charged what its own search would have cost, so sharing changes no run.
"""

from collections.abc import Generator, Sequence
from itertools import islice

from goblinwood.engine.navigation.air import AirGraph
from goblinwood.engine.navigation.graph import FootGraph
from goblinwood.engine.navigation.search import Link, Path, Spot, find_path

ANSWERS_KEPT = 16

_Met = dict[Spot, Sequence[Link]]  # The spots that a search looked at, in order.


class _Notes:
    """A graph that notes what it is asked. What is already noted costs nothing."""

    def __init__(self, graph: FootGraph | AirGraph, met: _Met) -> None:
        self._graph, self.met = graph, met

    def links(self, spot: Spot) -> tuple[Sequence[Link], int]:
        if spot in self.met:
            return self.met[spot], 0
        self.met[spot], work = self._graph.links(spot)
        return self.met[spot], work

    def prove(self, link: Link) -> int:
        return self._graph.prove(link)


class SharedSearches:
    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._answers: dict[tuple[object, ...], tuple[Path, _Met]] = {}

    def find_path(self, graph: FootGraph | AirGraph, start: Spot, goal: Spot) -> Generator[int, None, Path]:
        version, notes = graph.grid.version, _Notes(graph, {})
        question = graph, version, start, goal
        if question in self._answers:
            path, met = self._answers[question]
            for done in range(len(met)):
                if graph.grid.version != version:
                    # The answer may be wrong now. Search afresh, and pay for no spot twice.
                    notes.met = dict(islice(met.items(), done))
                    break
                yield graph.WORK_OF_A_KNOWN_SPOT
            else:
                return path
        path = yield from find_path(notes, start, goal, self._patience)
        if graph.grid.version == version:
            self._answers[question] = path, notes.met
            if len(self._answers) > ANSWERS_KEPT:
                del self._answers[next(iter(self._answers))]
        return path
