"""Every situation that the hero can get into, and from which of them he can still finish."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from goblinwood.check.floors import Floor
from goblinwood.check.free_doors import free_doors
from goblinwood.check.model import Model
from goblinwood.check.rules import Act, Rules, State, Step

MOST_SITUATIONS = 150_000


class TooManyStates(Exception):
    pass


@dataclass(eq=False, slots=True)
class Situation:
    """He is on a floor, and the level is in a state."""

    floor: Floor
    state: State
    ways_in: "list[tuple[Situation, Step]]" = field(default_factory=list)


class Search:
    """Goes forward from the start, and then back from the exits. What only the first finds is a trap."""

    def __init__(self, rules: Rules, report: Callable[[], None] = lambda: None) -> None:
        self.rules, self.model, self._report = rules, rules.model, report
        self.gave_up = False
        self._situations: dict[tuple[Floor, State], Situation] = {}
        start = self.model.start
        self.first = self.situation(start, rules.first(start)) if start else None
        # Each with the situation that it was first come to from. The order is that of finding them.
        self.reached = self._spread([self.first] if self.first else [], self._onward)
        self.on_floor: dict[Floor, list[Situation]] = defaultdict(list)
        for situation in self.reached:
            self.on_floor[situation.floor].append(situation)

    def can_finish(self, *, with_breakables: bool) -> dict[Situation, Situation | None]:
        """`with_breakables`: if he leaves whole whatever he needs to stand on."""

        def back(situation: Situation) -> Iterator[tuple[Situation, Step]]:
            for before, step in situation.ways_in:
                if step.act is not Act.RESTART and (
                    with_breakables or not step.crossing or step.crossing.lasting
                ):
                    yield before, step

        return self._spread(
            [each for each in self.reached if self.rules.can_leave(each.floor, each.state)], back
        )

    def is_real(self, step: Step) -> bool:
        return self.rules.is_real(step)

    def _spread(
        self, starts: Iterable[Situation], neighbours: Callable[[Situation], Iterable[tuple[Situation, Step]]]
    ) -> dict[Situation, Situation | None]:
        """Flying a leap is slow, so it waits until nothing certain is left. Then the shortest goes first."""
        found: dict[Situation, Situation | None] = dict.fromkeys(starts)
        fresh, guesses, order = deque(found), list[tuple[int, int, Situation, Situation, Step]](), count()
        while fresh or guesses:
            if fresh:
                here = fresh.popleft()
                for there, step in neighbours(here):
                    if there in found:
                        continue
                    if step.is_certain:
                        found[there] = here
                        fresh.append(there)
                    elif step.crossing and step.crossing.real is not False:
                        heappush(guesses, (step.crossing.links[0].cost, next(order), here, there, step))
            else:
                *_, here, there, step = heappop(guesses)
                if there not in found and self.is_real(step):
                    found[there] = here
                    fresh.append(there)
        return found

    def _onward(self, here: Situation) -> Iterator[tuple[Situation, Step]]:
        self._report()
        for step in self.rules.steps(here.floor, here.state):
            there = self.situation(step.floor, step.state)
            if there is not here or step.act is Act.RESTART:
                there.ways_in.append((here, step))
                yield there, step

    def situation(self, floor: Floor, state: State) -> Situation:
        if (floor, state) not in self._situations:
            is_plain = len(self.rules.left_open) == len(self.model.switches)
            if len(self._situations) >= MOST_SITUATIONS and not is_plain:
                raise TooManyStates
            self._situations[floor, state] = Situation(floor, state)
        return self._situations[floor, state]


def search_of(model: Model, report: Callable[[], None] = lambda: None) -> Search:
    """If there are too many states, it is the search with every door open, and says that it `gave_up`."""
    tangled = {number for number, each in enumerate(model.mechanisms) if each.is_too_complex}
    try:
        return Search(Rules(model, free_doors(model) | tangled), report)
    except TooManyStates:
        search = Search(Rules(model, range(len(model.switches))), report)
        search.gave_up = True
        return search
