"""A world in which `check` tries props out, and then puts them back as they were."""

from collections.abc import Iterable, Sequence
from copy import copy
from enum import Enum
from typing import Any, NamedTuple

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop
from goblinwood.actors.scenes.performance import Performance
from goblinwood.actors.talk import Talk
from goblinwood.content.game import Game
from goblinwood.engine.cells import Cells
from goblinwood.engine.grid import Box, Grid
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import ticks
from goblinwood.level.model import Level
from goblinwood.runs.watchdog import watchdog
from goblinwood.world import Start, World

Patch = frozenset[tuple[int, int]]  # Cells that are not as they were at the start: the index, and the bits.
UNCHANGED: Patch = frozenset()

NOWHERE = -1_000_000, -1_000_000  # Where the hero waits, so that he is in no prop's way.
REACTS_IN = 3  # Ticks for a prop to notice what another has done.
LONGEST_WAIT = ticks(30)
HIGHEST_COUNT = 10  # A larger number in a prop's fields is taken to be a time, not a part of its state.


class Snapshot(NamedTuple):
    fields: list[dict[str, Any]]  # Of each prop.
    patch: Patch
    taken: tuple[int, ...]  # The ids that have been remembered, in order.
    let_out: frozenset[Enemy]
    time: int


class TrialWorld(World):
    """It is never stepped. It only notes who lies in ambush and who has been let out, and skips all talk."""

    def __init__(self, level: Level, game: Game, start: Start | None = None) -> None:
        self.held_back: set[Enemy] = set()
        self.are_out: frozenset[Enemy] = frozenset()
        with watchdog:
            super().__init__(level, start=start, game=game)
        self.held_back -= self.are_out

    def hold_back(self, enemy: Enemy) -> None:
        self.held_back.add(enemy)

    def let_out(self, enemy: Enemy, *, quietly: bool = False) -> None:
        self.are_out |= {enemy}

    def start_talk(self, talk: Talk | Performance) -> None:
        pass


class Rig:
    """Only one group of props is ever away from its start. `restore` chooses which, and how."""

    def __init__(self, world: TrialWorld) -> None:
        self.world, self.grid = world, world.grid
        self.start_cells, self.start_keys = world.grid.cells[:], world.tally.keys
        self.painted: dict[Box, None] = {}  # Since `start`.
        self._scratch = Grid(self.start_cells, world.level.size, world.level.tile_size)
        self._version = self.grid.version
        self._patch = UNCHANGED
        world.time = ticks(60)  # So that no time is small enough to be taken for a count.
        world.awake.clear()
        self.put_hero(NOWHERE)

    def start(self, props: Sequence[Prop]) -> Snapshot:
        """Turn to a group of props that have not been tried yet."""
        self.restore((), Snapshot([], UNCHANGED, (), frozenset(), self.world.time))
        self.painted = {}
        return self.snapshot(props)

    def put_hero(self, spot: Spot) -> None:
        self.world.hero.body.x, self.world.hero.body.y = spot

    def snapshot(self, props: Sequence[Prop]) -> Snapshot:
        fields = [_copied(vars(prop)) for prop in props]
        world = self.world
        return Snapshot(fields, self.patch(), tuple(world.tally.taken), world.are_out, world.time)

    def restore(self, props: Sequence[Prop], snapshot: Snapshot) -> None:
        for prop, fields in zip(props, snapshot.fields, strict=True):
            vars(prop).clear()
            vars(prop).update(_copied(fields))
        repaint(self.grid, self._scratch, self.start_cells, [self.patch()], [snapshot.patch])
        self._patch, self._version = snapshot.patch, self.grid.version
        self.world.tally.taken[:] = snapshot.taken
        self.world.time, self.world.are_out = snapshot.time, snapshot.let_out
        self.world.events.clear()

    def patch(self) -> Patch:
        """How the grid now differs from its start."""
        grid = self.grid
        if grid.version != self._version:
            boxes = grid.repainted_since(self._version)
            self.painted |= dict.fromkeys(boxes)
            indices = {index for index, _ in self._patch}.union(*map(grid.indices, boxes))
            self._patch = frozenset(
                (i, grid.cells[i]) for i in indices if grid.cells[i] != self.start_cells[i]
            )
            self._version = grid.version
        return self._patch

    def run(self, props: Sequence[Prop], most: int = REACTS_IN) -> int:
        """Update some props for some ticks, or until they have changed the map. Returns the ticks."""
        busy = [prop for prop in props if type(prop).update is not Prop.update]
        world, before = self.world, self.patch()
        with watchdog:
            for tick in range(most if busy else 0):
                world.time += 1
                for prop in busy:
                    if not prop.gone:
                        prop.update()
                if tick >= REACTS_IN and self.patch() is not before and self.patch() != before:
                    return tick
        return most


def repaint(grid: Grid, scratch: Grid, start: Cells, old: Iterable[Patch], new: Iterable[Patch]) -> None:
    """Take some patches off a grid, and lay others on it."""
    wanted = {index: start[index] for patch in old for index, _ in patch}
    for patch in new:
        wanted.update(patch)
    for index, bits in wanted.items():
        if grid.cells[index] != bits:
            scratch.cells[index] = bits
            grid.copy_from(scratch, box_of(grid, index))


def box_of(grid: Grid, index: int) -> Box:
    row, column = divmod(index, grid.columns)
    left, top = column * grid.cell_width, row * grid.cell_height
    return left, top, left + grid.cell_width, top + grid.cell_height


def fingerprint(snapshot: Snapshot) -> object:
    """Equal for two snapshots that differ only in timers and looks."""
    return tuple(map(state_in, snapshot.fields)), snapshot.patch, frozenset(snapshot.taken), snapshot.let_out


def state_in(fields: dict[str, Any]) -> object:
    return frozenset((name, value) for name, value in fields.items() if _is_state(name, value))


def _is_state(name: str, value: object) -> bool:
    if name.lstrip("_").startswith("pose"):
        return False
    return 0 < value <= HIGHEST_COUNT if isinstance(value, int) else isinstance(value, Enum | str)


def _copied(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        name: copy(each) if isinstance(each, list | dict | set) else each for name, each in fields.items()
    }
