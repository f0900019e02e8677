"""What actors, props and missiles share: an identity, a pose to be drawn in, and a voice."""

import re
from functools import cache
from typing import TYPE_CHECKING

from goblinwood.actors.events import Did, Event
from goblinwood.engine.grid import Box
from goblinwood.engine.units import TILE, ticks

if TYPE_CHECKING:
    from goblinwood.actors.surroundings import Surroundings

FOREVER = 1 << 60  # A time that never comes.


class Entity:
    """Timing lives in the simulation: it names a pose and its length, and the view stretches art to fit."""

    def __init__(self, world: "Surroundings", id: int, facing: int = 1) -> None:
        self.world = world
        self.id = id
        self.kind = type(self).__name__
        self.facing = facing
        self.pose_length = 0  # Ticks. 0: the animation keeps its own speed.
        self._pose, self._pose_start, self._pose_end = "", world.time, FOREVER

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        """Sprite sheets to draw it from: its own first, then those that it may borrow."""
        kind: type = cls
        return _named_after(kind)

    @property
    def sprites(self) -> tuple[str, ...]:
        return self.sheets()

    @property
    def box(self) -> Box:
        raise NotImplementedError

    @property
    def x(self) -> int:
        return (self.box[0] + self.box[2]) // 2

    @property
    def y(self) -> int:
        return self.box[3]

    @property
    def pose(self) -> str:
        """An animation's tag, or "" to be drawn by state and motion."""
        return self._pose if self.world.time < self._pose_end else ""

    @property
    def pose_age(self) -> int:
        return self.world.time - self._pose_start

    def show(self, pose: str, seconds: float = 0) -> None:
        """Play an animation once over some seconds; or, with none given, until another is shown."""
        self._pose, self._pose_start, self.pose_length = pose, self.world.time, ticks(seconds)
        self._pose_end = self._pose_start + self.pose_length if seconds else FOREVER

    def hold(self, pose: str) -> None:
        """Keep an animation going for this tick."""
        if pose != self._pose or self.world.time > self._pose_end:
            self.show(pose)
        self._pose_end = self.world.time + 1

    def emit(self, did: Did, direction: int = 0, value: float = 0, note: str = "") -> None:
        sprite = self.sprites[0] if self.sprites else ""
        self.world.events.append(
            Event(did, self.id, self.kind, sprite, self.x, self.y, direction, value, note)
        )

    def make_noise(self, tiles: float, what: str) -> None:
        """Draw the enemies within some tiles over to look."""
        self.emit(Did.NOISE, value=tiles * TILE, note=what)
        x, y = self.x, self.y
        for enemy in self.world.awake:
            enemy.senses.hear(x, y, tiles * TILE, what)


@cache
def _named_after(kind: type) -> tuple[str, ...]:
    """ChomperMother is drawn from chomper_mother, and then from whatever its parents are drawn from."""
    own = [base for base in kind.__mro__ if issubclass(base, Entity) and not vars(base).get("_is_base")]
    return tuple(re.sub(r"(?<=.)(?=[A-Z])", "_", base.__name__).lower() for base in own if base is not Entity)
