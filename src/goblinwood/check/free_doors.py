"""Finds the doors that can never stop the hero, so that the search need not try each one open and shut.

A door is free if, wherever he can meet it shut, he can go to something that opens it and come back, with
every other door shut. Twenty such doors would make a million states, and now make one.
"""

from goblinwood.actors.prop import Prop, Use
from goblinwood.check.floors import Floor, Layout
from goblinwood.check.mechanisms import PLENTY, Mechanism
from goblinwood.check.model import Model

FEW = 4  # So few doors are quicker to try in every way.
IN_PASSING = Use.TOUCH | Use.TOLL  # He can work these in the middle of a leap.


def free_doors(model: Model) -> set[int]:
    """The numbers of their mechanisms."""
    plain = [number for number, each in enumerate(model.mechanisms) if _only_opens_and_shuts(each)]
    if len(plain) <= FEW or not model.start:
        return set()
    doors = _Doors(model, model.start)
    return {number for number in plain if doors.is_free(number)}


def _only_opens_and_shuts(mechanism: Mechanism) -> bool:
    patches = mechanism.patches
    if mechanism.uses_keys or mechanism.waits or mechanism.bosses or mechanism.is_too_complex:
        return False
    return (
        set(patches) == {mechanism.loosest, mechanism.tightest}
        and all(patches[mechanism.restarted(state)[0]] == patches[state] for state in range(len(patches)))
        and not any(prop.worked_by & IN_PASSING and _shuts(mechanism, prop) for prop in mechanism.handles)
    )


def _opens(mechanism: Mechanism, prop: Prop) -> bool:
    """Always."""
    shut = (state for state, patch in enumerate(mechanism.patches) if patch != mechanism.loosest)
    return all(
        mechanism.patches[mechanism.worked(state, prop, PLENTY)[0]] == mechanism.loosest for state in shut
    )


def _shuts(mechanism: Mechanism, prop: Prop) -> bool:
    """Ever."""
    opened = (state for state, patch in enumerate(mechanism.patches) if patch == mechanism.loosest)
    return any(
        mechanism.patches[mechanism.worked(state, prop, PLENTY)[0]] != mechanism.loosest for state in opened
    )


class _Doors:
    def __init__(self, model: Model, start: Floor) -> None:
        self._model, self._floors, self._start = model, model.floors, start
        self._extremes = model.loosest, model.tightest
        self._onward: dict[Floor, set[Floor]] = {}  # With any doors open or shut. Guesses count.
        self._doors_by: dict[Floor, set[int]] = {}  # Those that might be in the way of a leap from it.
        self._beside: dict[Prop, list[Floor]] = {prop: [] for prop in model.number_of}
        for floor, _ in self._floors.flood([start], *self._extremes):
            crossings = [each for layout in self._extremes for each in self._floors.crossings(floor, layout)]
            self._onward[floor] = {each.end for each in crossings if each.real is not False}
            self._doors_by[floor] = set().union(*map(self._floors.switches_near, crossings))
            for prop in (prop for prop in model.props_near(floor) if prop in self._beside):
                if any(model.touching.after(floor, floor.view(each), prop) for each in self._extremes):
                    self._beside[prop].append(floor)

    def _is_by(self, floor: Floor, number: int) -> bool:
        return number in self._doors_by.get(floor, floor.near)

    def is_free(self, number: int) -> bool:
        mechanism = self._model.mechanisms[number]
        shut = [_with(layout, number, self._model.tightest) for layout in self._extremes]
        opened = [_with(layout, number, self._model.loosest) for layout in self._extremes]
        starts = [self._start] * (mechanism.patches[0] != mechanism.loosest)
        for prop in (prop for prop in mechanism.handles if _shuts(mechanism, prop)):
            starts += [end for layout in opened for _, end in self._worked_from(prop, layout)]
        openers = [prop for prop in mechanism.handles if _opens(mechanism, prop)]
        met = [floor for floor in self._met_shut(number, starts, shut) if self._is_by(floor, number)]
        for if_shut, if_open in zip(shut, opened, strict=True):
            handles = [
                floor for prop in openers for floor, end in self._worked_from(prop, if_shut) if end is floor
            ]
            for floor in met:
                ends_shut, ends_open = (
                    self._ends(number, floor, if_shut, if_open),
                    self._ends(number, floor, if_open, if_shut),
                )
                if not all(self._leads(floor, end, if_open) for end in ends_shut):
                    return False
                if ends_open and not any(
                    self._leads(floor, handle, if_shut) and self._leads(handle, floor, if_open)
                    for handle in handles
                ):
                    return False
        return True

    def _worked_from(self, prop: Prop, layout: Layout) -> list[tuple[Floor, Floor]]:
        """Each floor from which he can work it, and the one that he is then on."""
        after = self._model.touching.after
        return [
            (floor, end) for floor in self._beside[prop] if (end := after(floor, floor.view(layout), prop))
        ]

    def _met_shut(self, number: int, starts: list[Floor], layouts: list[Layout]) -> list[Floor]:
        """Every floor that he might be on while a door is shut."""
        floors, found = self._floors, list(dict.fromkeys(starts))
        seen = set(found)
        for floor in found:
            if self._is_by(floor, number) or floor not in self._onward:
                crossings = (each for layout in layouts for each in floors.crossings(floor, layout))
                fresh = {each.end for each in crossings if each.end not in seen and floors.is_real(each)}
            else:
                fresh = self._onward[floor] - seen
            seen |= fresh
            found += fresh
        return found

    def _ends(self, number: int, floor: Floor, layout: Layout, but_not: Layout) -> list[Floor]:
        """Where he can go at once in one layout, but not in another."""
        floors = self._floors
        others = {(each.end, each.whole): each for each in floors.crossings(floor, but_not)}
        return [
            each.end
            for each in floors.crossings(floor, layout)
            if number in floors.switches_near(each)
            and floors.is_real(each)
            and not ((other := others.get((each.end, each.whole))) and floors.is_real(other))
        ]

    def _leads(self, start: Floor, end: Floor, layout: Layout) -> bool:
        return any(floor is end for floor, _ in self._floors.flood([start], layout, lasting=True))


def _with(layout: Layout, number: int, other: Layout) -> Layout:
    return [*layout[:number], other[number], *layout[number + 1 :]]
