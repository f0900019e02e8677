"""All that an actor or a prop may know of the world, or do to it."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Protocol, TypeVar

from goblinwood.actors.events import Event
from goblinwood.actors.progress import Tally
from goblinwood.engine.grid import Grid
from goblinwood.engine.route import Navigator
from goblinwood.level.schema import Value

if TYPE_CHECKING:
    from goblinwood.actors.crowd import Crowd
    from goblinwood.actors.enemy import Enemy
    from goblinwood.actors.missiles import Missile
    from goblinwood.actors.player import Player
    from goblinwood.actors.prop import Prop

Placed = TypeVar("Placed", bound="Prop")
Spawned = TypeVar("Spawned", bound="Enemy | Prop")


class Surroundings(Protocol):
    tick: int  # Steps taken.
    time: int  # Steps taken outside the freeze of a hit. Timers count these.
    grid: Grid
    rng: Random
    navigator: Navigator
    crowd: "Crowd"
    tally: Tally
    events: list[Event]
    hero: "Player"
    awake: "list[Enemy]"  # The enemies near enough to the hero to matter.
    missiles: "list[Missile]"

    @property
    def enemies(self) -> "list[Enemy]": ...

    def placed(self, kind: type[Placed]) -> Mapping[int, Placed]:
        """The map's props of one class, by id, for a prop to find its partners as it begins."""

    def spawn(self, kind: type[Spawned], x: float, y: float, **properties: Value) -> Spawned:
        """Add an enemy or a prop, from the end of this tick."""

    def fresh_id(self) -> int: ...

    def freeze(self, ticks: int) -> None:
        """Hold everything still, to give a hit weight."""

    def reach_checkpoint(self, checkpoint: int) -> None: ...

    def finish(self, outcome: str) -> None: ...
