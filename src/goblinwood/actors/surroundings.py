"""All that an actor, a missile or a prop may know of the world, or do to it."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from goblinwood.actors.blow import Blow
from goblinwood.actors.events import Event
from goblinwood.actors.progress import Difficulty, Start, Tally
from goblinwood.ai.protocols import Target
from goblinwood.ai.squad import Squad
from goblinwood.ai.stimuli import Stimulus
from goblinwood.engine.grid import Grid
from goblinwood.engine.ground import Ground
from goblinwood.engine.navigation.navigator import Navigator
from goblinwood.level.model import Level
from goblinwood.level.schema import Value

Thing = TypeVar("Thing")


class Hero(Target, Protocol):
    facing: int
    hp: float
    daggers: int
    unhurtable_until: int
    blow: Blow | None

    def slow(self, seconds: float, sheet: str = "") -> None: ...
    def turn(self, way: int) -> None: ...

    @property
    def cuts_down(self) -> bool: ...
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


class Surroundings(Protocol):
    tick: int  # Steps taken.
    time: int  # Steps taken outside the freeze of a hit, and outside talks. Timers count these.
    talked: int  # Steps taken in talks.
    level: Level
    start: Start
    difficulty: Difficulty
    grid: Grid
    ground: Ground
    rng: Random
    navigator: Navigator
    squad: Squad
    tally: Tally
    events: list[Event]
    missiles: list[Any]

    @property
    def hero(self) -> Hero: ...

    def offer(self, stimulus: Stimulus) -> None:
        """Let every enemy that is awake notice something, if it can."""

    def find(self, kind: type[Thing]) -> list[Thing]:
        """Every prop or enemy of a class, in the order of their ids."""

    def with_id(self, id: int) -> Any:
        """The prop or enemy that has an id, or None."""

    def called(self, name: str) -> list[Any]:
        """The props and enemies that have a Name in Tiled."""

    def spawn(self, kind: type[Thing], x: float, y: float, **properties: Value) -> Thing:
        """Add an enemy or a prop, from the end of this tick."""

    def replace(self, enemies: Sequence[Any], kind: type[Thing], x: float, y: float) -> Thing:
        """Take some enemies away, and add one that stands for them in the count of kills."""

    def leave_weapon(self, x: int, y: int, owner: str) -> None:
        """Put a fallen enemy's weapon on the floor, as evidence."""

    def is_dark(self, x: float, y: float) -> bool:
        """Is a place in shadow, with no light reaching it?"""

    def hiding_places(self, x: int, y: int, tiles: float) -> list[tuple[int, int]]:
        """Those within some tiles of a place, nearest first."""

    def fresh_id(self) -> int: ...

    def freeze(self, ticks: int) -> None:
        """Hold everything still, to give a hit weight."""

    def finish(self, outcome: str) -> None: ...
