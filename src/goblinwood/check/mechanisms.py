"""What the hero can change about a map: doors with their levers, keys, and things to break.

Nothing here knows what a door is. Props that are linked make one mechanism, and its states are found by
working the real props in every order, and seeing which cells change and how many keys he is left with.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.check.rig import LONGEST_WAIT, REACTS_IN, Patch, Rig, Snapshot, fingerprint, state_in
from goblinwood.engine.cells import SOLID
from goblinwood.engine.grid import Box
from goblinwood.runs.watchdog import watchdog

MOST_STATES = 256  # Of one mechanism.
PLENTY = 100  # Keys, while its states are being listed.


class Switch:
    """Anything with a few states, each of which changes some cells. It starts in state 0."""

    props: Sequence[Prop]
    patches: list[Patch]  # By state.
    boxes: list[Box]  # Wherever it changes cells.
    loosest: Patch  # With every way open that it can open.
    tightest: Patch  # With every way shut that it can shut.

    def restarted(self, state: int) -> tuple[int, int]:
        """Its state after a death, if a checkpoint was lit in this one; and the keys that it then gives."""
        raise NotImplementedError

    def _find_extremes(self, rig: Rig) -> None:
        start, cells = rig.start_cells, {cell for patch in self.patches for cell in patch}
        self.loosest = frozenset((i, bits) for i, bits in cells if _is_looser(bits, start[i]))
        self.tightest = frozenset(cells - self.loosest)
        changed = {index for index, _ in cells}
        self.boxes = [box for box in rig.painted if changed.intersection(rig.grid.indices(box))]


class Mechanism(Switch):
    """A group of linked props."""

    def __init__(self, rig: Rig, props: Sequence[Prop]) -> None:
        self.props, self.patches = props, []
        self.handles = [prop for prop in props if prop.worked_by and prop.is_usable]  # What the hero works.
        self.uses_keys = False
        self.waits: dict[int, tuple[int, int]] = {}  # What a state turns into by itself, and after how long.
        self._rig = rig
        self._snapshots: list[Snapshot] = []
        self._numbers: dict[object, int] = {}
        self._worked: dict[tuple[int, Prop, int], tuple[int, int]] = {}
        self._restarted: dict[int, tuple[int, int]] = {}
        self._number(rig.start(props))
        self._list_states()
        self._find_extremes(rig)
        rig.restore(props, self._snapshots[0])

    @property
    def matters(self) -> bool:
        return self.uses_keys or any(self.patches) or bool(self.bosses)

    @cached_property
    def bosses(self) -> set[Enemy]:
        """Those that lie in ambush until it lets them out."""
        return {enemy for each in self._snapshots for enemy in each.let_out if enemy.boss}

    @property
    def is_too_complex(self) -> bool:
        return len(self.patches) > MOST_STATES

    @cached_property
    def is_breakable(self) -> bool:
        """Is it only something in the way, that goes when it is struck?"""
        alone = all(Use.BREAK in prop.worked_by and not prop.links for prop in self.props)
        alone = alone and self.handles == list(self.props)
        return alone and not (self.uses_keys or self.tightest or self.waits or self.bosses)

    def worked(self, state: int, prop: Prop, keys: int) -> tuple[int, int]:
        """Its state, and his keys, once he has worked one of its props."""
        if (state, prop, keys) not in self._worked:
            rig, tally = self._rig, self._rig.world.tally
            rig.restore(self.props, self._snapshots[state])
            tally.keys = keys
            if not prop.gone:
                with watchdog:
                    prop.work()
            self._worked[state, prop, keys] = self._settle(), tally.keys
        return self._worked[state, prop, keys]

    def restarted(self, state: int) -> tuple[int, int]:
        if state not in self._restarted:
            rig, tally, taken = self._rig, self._rig.world.tally, self._snapshots[state].taken
            rig.restore(self.props, self._snapshots[0]._replace(taken=taken))
            tally.keys = 0
            with watchdog:
                for prop in (prop for id in taken for prop in self.props if prop.id == id):
                    prop.resume()
            self._restarted[state] = self._settle(), tally.keys
        return self._restarted[state]

    def has_worked(self, state: int, prop: Prop) -> bool:
        """Is one of its props other than it was at the start?"""
        at = self.props.index(prop)
        return state_in(self._snapshots[state].fields[at]) != state_in(self._snapshots[0].fields[at])

    def has_let_out(self, state: int, enemy: Enemy) -> bool:
        return enemy in self._snapshots[state].let_out

    def _list_states(self) -> None:
        state = 0
        while state < len(self.patches) and not self.is_too_complex:
            for prop in self.handles:
                self.uses_keys |= self.worked(state, prop, PLENTY)[1] != PLENTY
            if any(prop.fills_cells or prop.links for prop in self.props):
                self._wait(state)
            state += 1

    def _wait(self, state: int) -> None:
        self._rig.restore(self.props, self._snapshots[state])
        waited = self._rig.run(self.props, LONGEST_WAIT)
        if (later := self._settle()) != state:
            self.waits[state] = later, REACTS_IN + waited

    def _settle(self) -> int:
        self._rig.run(self.props)
        state = self._number(self._rig.snapshot(self.props))
        self._rig.restore(self.props, self._snapshots[0])
        return state

    def _number(self, snapshot: Snapshot) -> int:
        number = self._numbers.setdefault(fingerprint(snapshot), len(self._snapshots))
        if number == len(self._snapshots):
            self._snapshots.append(snapshot)
            self.patches.append(snapshot.patch)
        return number


def find_mechanisms(rig: Rig) -> list[Mechanism]:
    """Those that change the map or his keys. A floor that falls is left out, because it comes back."""
    groups = (
        group
        for group in _groups(rig)
        if any(prop.worked_by or (prop.fills_cells and Role.FALLING_FLOOR not in prop.role) for prop in group)
    )
    return [mechanism for group in groups if (mechanism := Mechanism(rig, group)).matters]


def _groups(rig: Rig) -> Iterator[list[Prop]]:
    """Props belong together if one works another, or if both fill the same cell."""
    props, partners, fillers = rig.world.props, defaultdict(list), dict[int, Prop]()
    for prop in props:
        cells = rig.grid.indices(prop.box) if prop.fills_cells else ()
        for other in (*prop.links, *{fillers.setdefault(index, prop) for index in cells}):
            if isinstance(other, Prop) and Role.FALLING_FLOOR not in other.role | prop.role:
                partners[prop].append(other)
                partners[other].append(prop)
    order, grouped = {prop: number for number, prop in enumerate(props)}, set[Prop]()
    for first in props:
        if first not in grouped:
            group = [first]
            grouped.add(first)
            for prop in group:
                fresh = [other for other in dict.fromkeys(partners[prop]) if other not in grouped]
                grouped.update(fresh)
                group += fresh
            yield sorted((prop for prop in group if prop in order), key=order.__getitem__)


def _is_looser(bits: int, before: int) -> bool:
    """A wall has gone, or a floor or a spring has come."""
    return not bits & SOLID if (bits ^ before) & SOLID else bool(bits & ~before)
