"""A second, slow way to find traps, to test `check` against; and random small levels to try both on.

It shares only the hero's graph with `check`. It knows each class by name, builds a fresh graph for each set
of open doors, flies every leap, and tries every spot in every state.
"""

from collections import defaultdict
from random import Random

from goblinwood.bot.hero_graph import HeroGraph
from goblinwood.engine.cells import SOLID
from goblinwood.engine.grid import Grid, overlap
from goblinwood.engine.navigation.graph import DEEPEST_FALL
from goblinwood.engine.units import TILE
from goblinwood.level.model import Placement
from goblinwood.world import World
from scenes import level_from

WIDE, HIGH = 8, 5  # Cells from one room to the next. A room has a wall on its left, and a floor.


def random_level(seed, across=3, down=2):
    """Rooms with doors, crates or walls between them, and holes or ladders in their floors."""
    rng, things = Random(seed), []
    rows = [["#"] * (across * WIDE + 1) for _ in range(down * HIGH + 1)]
    rooms = [(column * WIDE, (row + 1) * HIGH) for row in range(down) for column in range(across)]

    def add(kind, column, floor, high=0, **properties):
        size = (TILE, high * TILE) if high else (0, 0)
        things.append(
            Placement(len(things) + 1, kind, column * TILE + 8, floor * TILE, *size, properties=properties)
        )
        return len(things)

    for left, floor in rooms:
        for row in range(floor - HIGH + 1, floor):
            rows[row][left + 1 : left + WIDE] = "." * (WIDE - 1)
    wanted = []
    for left, floor in rooms:
        way = (
            rng.choice(["wall", "open", "lever", "lever", "lock", "lock", "trigger", "crate"])
            if left
            else "wall"
        )
        if way != "wall":
            for row in range(floor - 3, floor):
                rows[row][left] = "."
        if way == "lever":
            wanted += [
                ("Lever", {"door": add("Door", left, floor, 3, open=rng.random() < 0.2)})
            ] * rng.choice([1, 1, 2])
        elif way == "trigger":
            wanted.append(("Trigger", {"target": add("Door", left, floor, 3, open=rng.random() < 0.6)}))
        elif way == "lock":
            add("Door", left, floor, 3, locked=True)
            wanted += [("Key", {})] * (rng.random() < 0.8)
        elif way == "crate":
            add("Crate", left, floor, 3)
        if floor < down * HIGH and (hole := rng.choice(["", ".", "=", "="])):
            for row in range(floor, floor + (HIGH if hole == "=" else 1)):
                rows[row][left + 6] = hole
    start, end = rng.choice(rooms[:across]), rng.choice(rooms[1:])
    add("Player", start[0] + 2, start[1])
    add("Exit", end[0] + 3, end[1])
    for kind, properties in wanted:
        left, floor = rng.choice([start, *rooms])
        add(kind, left + 4, floor, 4 * (kind == "Trigger"), **properties)
    return level_from("\n".join(map("".join, rows)), extra=things)


class BruteForce:
    """A state is a spot, the doors and crates that are shut, and the keys and triggers that are used up."""

    def __init__(self, level):
        self._level, self._graphs = level, {}
        world = World(level)
        self._props = defaultdict(list)
        for prop in world.props:
            self._props[prop.kind].append(prop)
        shut = frozenset([*(door for door in self._props["Door"] if not door.is_open), *self._props["Crate"]])
        start = self._graph(shut).spot_near(world.hero.x, world.hero.y), shut, frozenset()
        before, waiting = defaultdict(set, {start: set()}), [start]
        for state in waiting:
            for after in self._choices(*state):
                if after not in before:
                    waiting.append(after)
                before[after].add(state)
        hopeful = [state for state in before if _is_in(state[0], self._props["Exit"][0].zone)]
        known = set(hopeful)
        for state in hopeful:
            hopeful += before[state] - known
            known |= before[state]
        self.can_finish = start in known
        self.reached = {spot for spot, _, _ in before}
        self.lost = {state[0] for state in before if state not in known}

    def _graph(self, shut):
        if shut not in self._graphs:
            grid = Grid(self._level.cells, self._level.size, self._level.tile_size)
            for prop in shut:
                grid.paint(prop.box, SOLID)
            self._graphs[shut] = HeroGraph(grid)
        return self._graphs[shut]

    def _choices(self, spot, shut, used):
        graph, props = self._graph(shut), self._props
        for link in graph.links(spot)[0]:
            if link.real is None:
                graph.prove(link)
            if link.real:
                swept = (min(spot[0], link.end[0]), max(spot[0], link.end[0]) + 1)
                fired = [
                    each
                    for each in props["Trigger"]
                    if each not in used and swept[0] <= each.x < swept[1] and each.y in (spot[1], link.end[1])
                ]
                after = shut.symmetric_difference(each.target for each in fired)
                if end := self._graph(after).spot_near(*link.end, DEEPEST_FALL):
                    yield end, after, used.union(fired)
        keys = sum(key in used for key in props["Key"])
        keys -= sum(door.locked and door not in shut for door in props["Door"])
        for prop in (*props["Key"], *props["Lever"]):
            if _is_in(spot, prop.zone):
                yield (spot, shut, used | {prop}) if prop.kind == "Key" else (spot, shut ^ {prop.door}, used)
        for prop in shut:
            is_beside = abs(spot[0] - prop.x) == TILE and spot[1] == prop.y
            if is_beside and (prop.kind == "Crate" or (prop.locked and keys)):
                yield spot, shut - {prop}, used


def _is_in(spot, box):
    return overlap((spot[0] - 5, spot[1] - 24, spot[0] + 5, spot[1]), box)
