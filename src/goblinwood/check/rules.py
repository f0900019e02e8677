"""What the hero can do next, on a floor, with the level in some state."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.check.fights import Fight, Stage
from goblinwood.check.floors import Crossing, Floor, Layout
from goblinwood.check.model import Model
from goblinwood.check.touching import is_unavoidable
from goblinwood.engine.units import TILE

SMALL_ZONE = 2 * TILE  # He can steer past a zone in mid-air, if neither side is longer than this.
MOST_GUESSED = 3  # Zones near a leap. With more, it is flown at once to see which it goes through.


@dataclass(eq=False, slots=True)
class State:
    """Of the whole level. There is one object for each, so they compare quickly."""

    values: tuple[int, ...]  # Of each switch.
    keys: int
    layout: Layout


class Act(Enum):
    MOVE = auto()
    WORK = auto()
    WAIT = auto()
    FIGHT = auto()
    RESTART = auto()  # He lights a checkpoint, and dies. It may trap him, but is never counted as a way out.


class Step(NamedTuple):
    act: Act
    floor: Floor  # Where it leaves him.
    state: State
    crossing: Crossing | None = None  # It may be only a guess, so far.
    prop: Prop | None = None  # What he works, on purpose or in passing.
    touched: tuple[Prop, ...] = ()  # It is real only if the leap goes through these,
    missed: tuple[Prop, ...] = ()  # and through none of these.

    @property
    def is_certain(self) -> bool:
        return self.crossing is None or bool(self.crossing.real and not (self.touched or self.missed))


class Rules:
    def __init__(self, model: Model, left_open: Collection[int]) -> None:
        """The switches that are `left_open` are not followed: they are taken to be open all the time."""
        self.model, self.left_open = model, left_open
        self._floors, self._touching = model.floors, model.touching
        self._mechanisms = [(n, each) for n, each in enumerate(model.mechanisms) if n not in left_open]
        self._timed = [(n, each) for n, each in self._mechanisms if each.waits]
        self._fights = [(n, each) for n, each in model.numbered_fights if n not in left_open]
        self._arenas = {fight.keeper: (n, fight) for n, fight in self._fights if fight.room}
        self._exit_needs = {
            way_out: [n for n, fight in self._fights if any(foe in fight.foes for foe in way_out.waits_for)]
            for way_out in model.exits
        }
        self._states: dict[tuple[tuple[int, ...], int], State] = {}
        self._known: dict[tuple[object, ...], bool] = {}
        self._zones_passed: dict[Crossing, list[Prop]] = {}
        self._zones_near: dict[Crossing, list[Prop]] = {}
        self._restarts: dict[State, State] = {}
        self._foes_from: dict[tuple[Floor, State, Fight], list[Enemy]] = {}

    def first(self, floor: Floor) -> State:
        return self._arrive(None, floor, self._state((0,) * len(self.model.switches), self.model.keys))[0]

    def steps(self, floor: Floor, state: State, props: Iterable[Prop] | None = None) -> Iterator[Step]:
        """`props`: the only ones that he tries to get at, if not all that are near."""
        for crossing in self._floors.crossings(floor, state.layout):
            if crossing.real is not False:
                yield from self._moves(crossing, state)
        for prop in self.model.props_near(floor) if props is None else props:
            if Role.CHECKPOINT in prop.role and self._after(floor, state, prop):
                yield from self._restart(prop, state)
            after = self.work(prop, state)
            if after is not state and (end := self._after(floor, state, prop)):
                yield Step(Act.WORK, end, self._arrive(floor, end, after, prop)[0], prop=prop)
            elif after is not state:
                for crossing in self._touching.tolling_leaps(floor, state.layout, prop):
                    for step in self._moves(crossing, state):
                        yield step._replace(act=Act.WORK, state=self.work(prop, step.state), prop=prop)
        for number, mechanism in self._timed:
            if wait := mechanism.waits.get(state.values[number]):
                yield Step(Act.WAIT, floor, self._set(state, number, wait[0]), prop=mechanism.props[0])
        for number, fight in self._fights:
            if state.values[number] != Stage.WON and self._can_win(floor, state, fight):
                yield Step(Act.FIGHT, floor, self._fought(state, number, fight), prop=fight.keeper)

    def is_at_exit(self, floor: Floor, state: State) -> bool:
        """Open or not."""
        return any(
            self._after(floor, state, prop) for prop in self.model.props_near(floor) if Role.EXIT in prop.role
        )

    def can_leave(self, floor: Floor, state: State) -> bool:
        """Is he at an exit that is open?"""
        return any(
            all(state.values[number] == Stage.WON for number in self._exit_needs[prop])
            and self._after(floor, state, prop)
            for prop in self.model.props_near(floor)
            if Role.EXIT in prop.role
        )

    def work(self, prop: Prop, state: State) -> State:
        number = self.model.number_of.get(prop)
        if number is None or number in self.left_open:
            return state
        value, keys = self.model.mechanisms[number].worked(state.values[number], prop, state.keys)
        return self._set(state, number, value, keys)

    def is_out(self, foe: Enemy, state: State) -> bool:
        """False for a boss that still lies in ambush."""
        return not (foe.boss and foe in self.model.world.held_back) or any(
            number in self.left_open or mechanism.has_let_out(state.values[number], foe)
            for number, mechanism in enumerate(self.model.mechanisms)
            if foe in mechanism.bosses
        )

    def foes_out_of_reach(self, floor: Floor, state: State, fight: Fight) -> list[Enemy]:
        """Those that he cannot get at from a floor, without working anything."""
        if (floor, state, fight) not in self._foes_from:
            foes = list(fight.foes)
            for there, _ in self._floors.flood([floor], state.layout):
                near = self.model.things_near(there)
                foes = [foe for foe in foes if not (foe in near and self._after(there, state, foe))]
                if not foes:
                    break
            self._foes_from[floor, state, fight] = foes
        return self._foes_from[floor, state, fight]

    def _after(self, floor: Floor, state: State, thing: Prop | Enemy) -> Floor | None:
        return self._touching.after(floor, floor.view(state.layout), thing)

    def is_real(self, step: Step) -> bool:
        """This may have to fly a leap."""
        if step.crossing is None or not self._floors.is_real(step.crossing):
            return step.crossing is None
        passed = self._passed(step.crossing) if step.touched or step.missed else ()
        return all(prop in passed for prop in step.touched) and not any(
            prop in passed for prop in step.missed
        )

    def _moves(self, crossing: Crossing, state: State) -> Iterator[Step]:
        """One for each set of props that he might touch in mid-air."""
        start, end = crossing.start, crossing.end
        near = [prop for prop in self._near_flight(crossing) if self.work(prop, state) is not state]
        if len(near) > MOST_GUESSED:
            passed = self._passed(crossing) if self._floors.is_real(crossing) else ()
            near = [prop for prop in near if prop in passed]
        for size in range(len(near) + 1) if len(near) <= MOST_GUESSED else (0, len(near)):
            for touched in combinations(near, size):
                passing = state
                for prop in touched:
                    passing = self.work(prop, passing)
                after, by = self._arrive(start, end, passing)
                missed = tuple(prop for prop in near if prop not in touched and not _is_small(prop))
                yield Step(Act.MOVE, end, after, crossing, by or next(iter(touched), None), touched, missed)

    def _near_flight(self, crossing: Crossing) -> list[Prop]:
        """The props that he might touch in mid-air, other than those that work where he starts or lands."""
        if crossing not in self._zones_near:
            self._zones_near[crossing] = [
                prop
                for prop in self._floors.zones_near(crossing)
                if Use.TOUCH in prop.worked_by
                and not (self._must_touch(prop, crossing.start) or self._must_touch(prop, crossing.end))
            ]
        return self._zones_near[crossing]

    def _passed(self, crossing: Crossing) -> list[Prop]:
        if crossing not in self._zones_passed:
            self._zones_passed[crossing] = self._floors.zones_passed(crossing)
        return self._zones_passed[crossing]

    def _arrive(
        self, start: Floor | None, end: Floor, state: State, done: Prop | None = None
    ) -> tuple[State, Prop | None]:
        """What he sets off by coming to a floor, and the last prop that did something."""
        by = None
        for prop in start.zones if start else ():
            if prop in self._arenas and prop not in end.zones:
                number = self._arenas[prop][0]
                state = self._set(state, number, Stage(state.values[number]).shut_in(False))
        for prop in end.zones:
            before = state
            if prop in self._arenas:
                number, fight = self._arenas[prop]
                if self._shuts_in(fight, end):
                    state = self._set(state, number, Stage(state.values[number]).shut_in(True))
            elif (
                prop is not done
                and self._must_touch(prop, end)
                and not (start and self._must_touch(prop, start))
            ):
                state = self.work(prop, state)
            by = by if state is before else prop
        return state, by

    def _must_touch(self, prop: Prop, floor: Floor) -> bool:
        if (prop, floor) not in self._known:
            self._known[prop, floor] = prop in floor.zones and is_unavoidable(
                prop, floor, self.model.world.grid
            )
        return self._known[prop, floor]

    def _shuts_in(self, fight: Fight, floor: Floor) -> bool:
        if (fight, floor) not in self._known:
            self._known[fight, floor] = any(map(fight.shuts_in_at, floor.spots))
        return self._known[fight, floor]

    def _can_win(self, floor: Floor, state: State, fight: Fight) -> bool:
        """He must be at one foe, and able to get at all the others from there."""
        near = [foe for foe in self.model.things_near(floor) if foe in fight.foes]
        return (
            any(self._after(floor, state, foe) for foe in near)
            and (fight.room is not None or all(self.is_out(foe, state) for foe in fight.foes))
            and not self.foes_out_of_reach(floor, state, fight)
        )

    def _fought(self, state: State, number: int, fight: Fight) -> State:
        """If the room changes half way through, he must still be able to win in it."""
        stage = state.values[number]
        changes = stage < Stage.LATE and fight.patches[Stage.LATE] != fight.patches[Stage.EARLY]
        return self._set(state, number, stage + Stage.LATE if changes else Stage.WON)

    def _restart(self, checkpoint: Prop, state: State) -> Iterator[Step]:
        if state not in self._restarts:
            values, keys = list(state.values), self.model.keys
            for number, switch in (*self._mechanisms, *self._fights):
                values[number], more = switch.restarted(values[number])
                keys += more
            self._restarts[state] = self._state(tuple(values), keys)
        after = self._restarts[state]
        if floor := self._floors.under(checkpoint.x, checkpoint.y, after.layout):
            yield Step(Act.RESTART, floor, self._arrive(None, floor, after)[0], prop=checkpoint)

    def _set(self, state: State, number: int, value: int, keys: int | None = None) -> State:
        keys = state.keys if keys is None else keys
        if value == state.values[number] and keys == state.keys:
            return state
        return self._state((*state.values[:number], value, *state.values[number + 1 :]), keys)

    def _state(self, values: tuple[int, ...], keys: int) -> State:
        if (values, keys) not in self._states:
            layout = [
                switch.loosest if number in self.left_open else switch.patches[values[number]]
                for number, switch in enumerate(self.model.switches)
            ]
            self._states[values, keys] = State(values, keys, layout)
        return self._states[values, keys]


def _is_small(prop: Prop) -> bool:
    left, top, right, bottom = prop.zone
    return max(right - left, bottom - top) <= SMALL_ZONE
