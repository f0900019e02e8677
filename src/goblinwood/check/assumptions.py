"""Notes on what the proof took for granted. Each is given only where it could change the answer."""

import re
from collections.abc import Collection, Iterable, Iterator

from goblinwood.actors.hero.dagger import Dagger
from goblinwood.actors.hero.motor import BOUNCE_SPEED
from goblinwood.actors.prop import Prop, Use
from goblinwood.bot.moves import HERO
from goblinwood.bot.uses import SWORD
from goblinwood.check import tolls
from goblinwood.check.boxes import BoxIndex, around, distance, grown
from goblinwood.check.floors import Floor, Layout
from goblinwood.check.mechanisms import MOST_STATES, PLENTY, Mechanism
from goblinwood.check.reach import Reach
from goblinwood.check.rig import box_of
from goblinwood.check.search import MOST_SITUATIONS, Search
from goblinwood.check.wording import Wording
from goblinwood.engine import cells
from goblinwood.engine.body import GRAVITY
from goblinwood.engine.grid import Box
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import PACE, TICKS_PER_SECOND, TILE

THROW = 24 * TILE  # Pixels across that a dagger is followed for.
BOUNCE_UP = round(BOUNCE_SPEED**2 / (2 * GRAVITY)) + SWORD[1]  # Pixels above what he bounces on.
BOUNCE_ACROSS = 6 * TILE


class Assumptions:
    def __init__(self, search: Search, reach: Reach, hopeful: Collection[Floor]) -> None:
        """`hopeful`: the floors from which he can finish, in some state."""
        self._search, self._reach, self._hopeful = search, reach, hopeful
        self._model, self._words, self._grid = (
            search.model,
            Wording(search.model.level),
            search.model.world.grid,
        )
        self._floors = BoxIndex((around(floor.spots), floor) for floor in search.on_floor)

    def notes(self) -> Iterator[str]:
        if self._search.gave_up:
            yield (
                f"its doors, keys and fights make over {MOST_SITUATIONS:,} situations, too many to try. "
                "It was searched with every door open, so a key or a lever may still trap the hero"
            )
        for number, mechanism in enumerate(self._model.mechanisms):
            if mechanism.is_too_complex:
                yield (
                    f"{self._words.name(mechanism.props[0])} and the props linked to it have over "
                    f"{MOST_STATES} states, too many to try. Their doors were taken to be open"
                )
            else:
                yield from self._timers(mechanism)
                yield from self._daggers(number, mechanism)
                yield from self._tolls(number, mechanism)
        yield from self._lifts()
        yield from self._bounces()

    def _timers(self, mechanism: Mechanism) -> Iterator[str]:
        patches = mechanism.patches
        waits = mechanism.waits.items()
        shuts = [time for state, (later, time) in waits if _is_tighter(mechanism, later, than=state)]
        if shuts and any(patches):
            door = next((prop for prop in mechanism.props if prop.box in mechanism.boxes), mechanism.props[0])
            yield (
                f"{self._words.name(door)} shuts by itself after {min(shuts) / TICKS_PER_SECOND:.1f} s. "
                "The hero was taken to be quick enough: play it to see"
            )

    def _daggers(self, number: int, mechanism: Mechanism) -> Iterator[str]:
        words = self._words
        for prop in (prop for prop in mechanism.handles if prop.worked_by & (Use.STRIKE | Use.BREAK)):
            if not self._reach.gets_to(prop):
                if self._reach.missed and (throw := next(self._throws(prop, self._model.at_start), None)):
                    yield (
                        f"only a dagger can reach {words.name(prop)}, as from {words.place(throw[1])}. "
                        "That was not counted, because the hero can lose all his daggers"
                    )
            elif _can_shut(mechanism, prop) and (spot := self._shut_in_by_dagger(number, mechanism, prop)):
                yield (
                    f"from {words.place(spot)}, a dagger might hit {words.name(prop)} and shut the hero "
                    "off from the exit. He was taken not to throw one"
                )

    def _tolls(self, number: int, mechanism: Mechanism) -> Iterator[str]:
        """The search tolls in each leap that it knows. He can make others, such as out and back again."""
        for prop in (prop for prop in mechanism.handles if Use.TOLL in prop.worked_by):
            is_tolled = self._reach.gets_to(prop) or any(
                self._tolls_in_a_leap(floor, prop) for floor in self._floors_near(prop)
            )
            spot = next((at for _, at in self._stretches(prop, only_lost=is_tolled)), None)
            if not spot and _can_shut(mechanism, prop):
                others = (each for each in mechanism.handles if each is not prop)
                spot = self._shut_in(number, others, self._stretches(prop, only_lost=False))
            if spot:
                yield (
                    f"in a leap from {self._words.place(spot)}, the handbell might reach "
                    f"{self._words.name(prop)}. Not every such leap was tried: play it to see"
                )

    def _floors_near(self, prop: Prop) -> list[Floor]:
        near = (floor for floor in self._search.on_floor if prop in self._model.things_near(floor))
        return sorted(near, key=lambda floor: min(distance(spot, prop.box) for spot in floor.spots))

    def _tolls_in_a_leap(self, floor: Floor, prop: Prop) -> bool:
        layouts = (each.state.layout for each in self._search.on_floor[floor])
        return any(any(self._model.touching.tolling_leaps(floor, layout, prop)) for layout in layouts)

    def _stretches(self, prop: Prop, *, only_lost: bool) -> Iterator[tuple[Floor, Spot]]:
        """The floors from which a toll might work a prop, in a way that the search did not try."""
        model, rules = self._model, self._search.rules
        for floor in self._floors_near(prop):
            states = (each.state for each in self._search.on_floor[floor])
            if only_lost and (floor in self._hopeful or all(rules.work(prop, at) is at for at in states)):
                continue
            view = floor.view(model.loosest)
            if not model.touching.after(floor, view, prop) and tolls.at_a_stretch(
                floor, model.floors.chart(floor, view), prop
            ):
                yield floor, min(floor.spots, key=lambda spot: distance(spot, prop.box))

    def _shut_in_by_dagger(self, number: int, mechanism: Mechanism, prop: Prop) -> Spot | None:
        return self._shut_in(number, mechanism.handles, self._throws(prop, self._model.loosest))

    def _shut_in(
        self, number: int, handles: Iterable[Prop], places: Iterable[tuple[Floor, Spot]]
    ) -> Spot | None:
        """The first place from which, with a mechanism shut, he gets to no exit and none of some handles."""
        model, safe = self._model, set[Floor]()
        shut = [*model.loosest[:number], model.tightest[number], *model.loosest[number + 1 :]]
        goals = {*model.exits, *(each for each in handles if Use.PUSH not in each.worked_by)}

        def is_safe(floor: Floor) -> bool:
            near = (each for each in model.props_near(floor) if each in goals)
            return floor in safe or any(model.touching.after(floor, floor.view(shut), each) for each in near)

        for floor, spot in places:
            if floor in self._hopeful:
                if not any(is_safe(there) for there, _ in model.floors.flood([floor], shut)):
                    return spot
                safe.add(floor)
        return None

    def _throws(self, prop: Prop, layout: Layout) -> Iterator[tuple[Floor, Spot]]:
        """The floors from which a dagger might hit a prop, thrown standing or jumping."""
        for floor in self._floors.within(grown(prop.box, THROW, THROW // 4, THROW)):
            grid = self._model.floors.chart(floor, floor.view(layout)).grid
            for x, y in floor.spots:
                chest = y - HERO.height // 2
                heights = (
                    at for at in _heights_to_throw_from(x, chest, prop.box) if grid.is_clear(x, chest, x, at)
                )
                if any(grid.has_line_to(x, at, prop.box) for at in heights):
                    yield floor, (x, y)
                    break

    def _lifts(self) -> Iterator[str]:
        ridden = {floor.deck for floor in self._search.on_floor}
        for deck, place in self._model.floors.blocked_lifts.items():
            if deck in ridden:
                yield (
                    f"the lift from {self._words.place(deck.track[0])} meets a wall or a hazard at "
                    f"{self._words.place(place)}. The hero was taken to get past it: play it to see"
                )

    def _bounces(self) -> Iterator[str]:
        """A downward cut bounces him off an enemy or a hazard, which no leap of his graph does."""
        words, tried = self._words, set[Floor]()
        said_dead_end = said_way_on = False
        stuck = any(not each.door for each in self._reach.stopped_by)
        for box, what in self._things_to_bounce_on():
            if not self._floors.within(grown(box, BOUNCE_ACROSS, HERO.rise, HERO.rise)):
                continue
            for floor, spot in self._landings(box):
                if floor in tried or floor in self._search.on_floor:
                    continue
                flood = self._model.floors.flood([floor], self._model.loosest)
                tried.add(floor)
                if stuck and not said_way_on:
                    said_way_on = True
                    yield (
                        f"a downward cut on {what} might bounce the hero to {words.place(spot)}. "
                        "That was not counted as a way there"
                    )
                elif (
                    not (stuck or said_dead_end)
                    and self._hopeful
                    and not any(f in self._hopeful for f, _ in flood)
                ):
                    said_dead_end = True
                    yield (
                        f"a downward cut on {what} might bounce the hero to {words.place(spot)}, "
                        "from where there is no way to the exit. He was taken not to try"
                    )

    def _things_to_bounce_on(self) -> Iterator[tuple[Box, str]]:
        grid, words = self._grid, self._words
        yield from ((enemy.box, words.name(enemy)) for enemy in self._model.world.enemies)
        hazards = cells.having(grid.cells, cells.HAZARD)
        for row in range(grid.rows):
            for run in re.finditer(b"\1+", hazards[row * grid.columns : (row + 1) * grid.columns]):
                first, last = (box_of(grid, row * grid.columns + at) for at in (run.start(), run.end() - 1))
                yield (*first[:2], *last[2:]), f"the hazard at {words.place((first[0], first[3]))}"

    def _landings(self, box: Box) -> Iterator[tuple[Floor, Spot]]:
        """The floors with a clear line to the top of a bounce, if he can get to the bounce at all."""
        model, grid = self._model, self._grid
        (left, top, right, _), head = box, HERO.height - 2

        def is_in_line(spot: Spot) -> bool:
            x, y = min(max(spot[0], left + 1), right - 1), min(top, spot[1]) - head
            return grid.is_clear(x, top - 1, x, y) and grid.is_clear(x, y, spot[0], spot[1] - head)

        near = self._floors.within(grown(box, BOUNCE_ACROSS, HERO.rise, HERO.rise))
        if any(is_in_line(spot) for floor in near for spot in floor.spots):
            chart = model.floors.chart(near[0], near[0].view(model.at_start), whole=True)
            spots = chart.graph.spots_within(grown(box, BOUNCE_ACROSS, BOUNCE_UP, 0))
            yield from [(model.floors.floor_at(spot, chart), spot) for spot in spots if is_in_line(spot)]


def _heights_to_throw_from(x: int, chest: int, target: Box) -> Iterator[int]:
    """Within a jump. One for a level throw and one for an upward throw, if it could hit."""
    left, top, right, bottom = target
    across = abs((left + right) // 2 - x)
    for along, up in (Dagger.LEVEL, Dagger.UPWARD) if across <= THROW else ():
        flight = across / along  # Pixels.
        fall = Dagger.gravity * (flight / (Dagger.speed * PACE)) ** 2 / 2 - up * flight
        lowest, highest = bottom - fall + Dagger.SPREAD * flight, top - fall - Dagger.SPREAD * flight
        if highest <= chest and lowest >= chest - HERO.rise:
            yield round(max(chest - HERO.rise, min(chest, (lowest + highest) / 2)))


def _can_shut(mechanism: Mechanism, prop: Prop) -> bool:
    states = range(len(mechanism.patches))
    return any(_is_tighter(mechanism, mechanism.worked(each, prop, PLENTY)[0], than=each) for each in states)


def _is_tighter(mechanism: Mechanism, state: int, than: int) -> bool:
    """Is some way shut in one state that is open in another?"""
    now, before = mechanism.patches[state], mechanism.patches[than]
    return bool((now - before) & mechanism.tightest or (before - now) & mechanism.loosest)
