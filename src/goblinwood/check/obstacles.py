"""Why the hero cannot get from some floors to a thing: a door, a gap, a ledge or a wall."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from functools import cached_property
from math import inf
from typing import NamedTuple

from goblinwood.actors.prop import Prop, Role
from goblinwood.bot.moves import HERO
from goblinwood.check.boxes import BoxIndex, around, distance, grown
from goblinwood.check.floors import Crossing, Floor
from goblinwood.check.model import Model
from goblinwood.check.rig import TrialWorld
from goblinwood.check.search import search_of
from goblinwood.check.survey import MOST_FLOOR, floor_cells
from goblinwood.check.touching import Thing, extent
from goblinwood.check.wording import Wording
from goblinwood.engine.grid import Box
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE
from goblinwood.world import Start, World

STANDS_UNDER = 4 * TILE  # Pixels. A thing higher than this over a floor does not belong to that floor.


class Obstacle(NamedTuple):
    text: str  # A clause, such as "a gap 17 cells wide lies between ...".
    spot: Spot  # The nearest that he gets.
    door: Prop | None = None


class Obstacles:
    def __init__(self, model: Model, floors: Collection[Floor]) -> None:
        self._model, self._floors, self._words = model, floors, Wording(model.level)
        self._beyond = dict(model.floors.flood(floors, model.loosest))  # With every door open.
        self._by_place = BoxIndex((floor.reach, floor) for floor in self._beyond)
        self._gaps: dict[Floor, Obstacle] = {}

    def before(self, thing: Thing) -> Obstacle:
        model = self._model
        near = sorted(self._by_place.within(extent(thing)), key=lambda floor: _apart(floor, thing.box))
        there = next((f for f in near if model.touching.after(f, f.view(model.loosest), thing)), None)
        return (there and self._door(there, thing)) or self._gap(thing)

    def _door(self, floor: Floor, thing: Thing) -> Obstacle | None:
        """The first that he would have to pass."""
        first: Crossing | None = None
        while crossing := self._beyond[floor]:
            first, floor = crossing, crossing.start
        ends = [first.links[0].start, first.links[0].end] if first else [floor.spots[0], (thing.x, thing.y)]
        switches = [self._model.switches[number] for number in floor.near]
        doors = [prop for each in switches for prop in each.props if prop.box in each.boxes] or [
            prop for each in switches for prop in each.props if each.boxes
        ]
        door = min(doors, key=lambda door: sum(distance(end, door.box) for end in ends), default=None)
        return Obstacle(f"{self._words.name(door)} is in the way", ends[0], door) if door else None

    def _gap(self, thing: Thing) -> Obstacle:
        """The narrowest, between his floors and those round the thing."""
        model, feet = self._model, (thing.x, thing.y)
        under = model.floors.under(thing.x, thing.y - TILE // 2, model.loosest)
        if not under or under in self._beyond or _apart(under, thing.box) > STANDS_UNDER:
            spot, _ = self._closest([feet])
            return Obstacle(f"the nearest that he can stand is {self._words.place(spot)}", spot)
        if under not in self._gaps:
            side = [floor for floor, _ in model.floors.flood([under], model.loosest, avoid=self._beyond)]
            gap = self._describe(*self._closest(spot for floor in side for spot in floor.spots))
            self._gaps |= dict.fromkeys(side, gap)
        return self._gaps[under]

    def _describe(self, near: Spot, far: Spot) -> Obstacle:
        model, words, grid = self._model, self._words, self._model.world.grid
        (x0, y0), (x1, y1), head = near, far, HERO.height - 2
        between = f"between {words.place(near)} and {words.place(far)}"
        across, up = abs(x1 - x0) // grid.cell_width - 1, round((y0 - y1) / grid.cell_height)
        if model.level.room_at(x0) is not model.level.room_at(x1):
            return Obstacle("he can get to no passage into its room", near)
        top = min(y0, y1) - head
        if not (grid.is_clear(x0, y0 - head, x0, top) and grid.is_clear(x0, top, x1, top)):
            if door := next(iter(self._walls.within(grown(around([near, far]), 0, head, -1))), None):
                return Obstacle(f"{words.name(door)} is in the way", near, door)
            return Obstacle(f"a wall or a floor lies {between}", near)
        parts = [f"a gap {_cells(across)} wide"] * (across > 0) + [f"a climb of {_cells(up)}"] * (up > 0)
        return Obstacle(f"there is {' and '.join(parts) or 'no safe way'} {between}", near)

    def _closest(self, others: Iterable[Spot]) -> tuple[Spot, Spot]:
        """One of his spots, and one of the others."""
        own, least, pair = self._spots, inf, ((0, 0), (0, 0))
        for x, y in others:
            at = bisect_left(own, (x, y))
            for indices in (range(at, len(own)), range(at - 1, -1, -1)):
                for spot in map(own.__getitem__, indices):
                    if abs(spot[0] - x) >= least:
                        break
                    if (apart := abs(spot[0] - x) + abs(spot[1] - y)) < least:
                        least, pair = apart, (spot, (x, y))
        return pair

    @cached_property
    def _spots(self) -> list[Spot]:
        return sorted(spot for floor in self._beyond for spot in floor.spots)

    @cached_property
    def _walls(self) -> BoxIndex[Prop]:
        """Props that are solid for good."""
        world, breakables = self._model.world, self._model.floors.breakables
        filling = (prop for prop in world.props if prop.fills_cells and Role.DARKNESS not in prop.role)
        solid = (prop for prop in filling if world.grid.hits(*prop.box))
        return BoxIndex((prop.box, prop) for prop in solid if not breakables.within(prop.box))


def what_stops(world: World) -> Obstacle | None:
    """What lies between the hero of a game under way and the exit. None if he could get there."""
    placed = {each.id for each in world.level.placements}
    done = Start(taken=tuple(id for id in world.tally.taken if id in placed))
    model = Model(TrialWorld(world.level, world.game, done))
    model.start = model.floors.under(world.hero.x, world.hero.y, model.at_start)
    if not (model.start and model.exits) or floor_cells(world.level) > MOST_FLOOR:
        return None
    search = search_of(model)
    if any(search.rules.is_at_exit(each.floor, each.state) for each in search.reached):
        return None
    return Obstacles(model, list(search.on_floor)).before(model.exits[0])


def _apart(floor: Floor, box: Box) -> int:
    return min(distance(spot, box) for spot in floor.spots)


def _cells(count: int) -> str:
    return f"{count} cell{'s' * (count != 1)}"
