"""What actors, props and missiles share: an identity, a pose to be drawn in, and a voice."""

import re
from collections.abc import Mapping
from functools import cache

from goblinwood.actors.events import Did, event_of
from goblinwood.actors.surroundings import Surroundings
from goblinwood.ai.stimuli import Stimulus
from goblinwood.engine.grid import Box
from goblinwood.engine.units import TILE, ticks
from goblinwood.level.schema import Value

FOREVER = 1 << 60  # A time that never comes.


class Entity:
    """Timing lives in the simulation: it names a pose and its length, and the view stretches art to fit."""

    def __init__(
        self, world: Surroundings, id: int, facing: int = 1, map_values: Mapping[str, Value] = {}
    ) -> None:
        self.world = world
        self.id = id
        self.kind = type(self).__name__
        self.facing = facing
        self._map_values = map_values  # Its properties in Tiled.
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
        left, _, right, _ = self.box
        return (left + right) // 2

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

    def _pause_pose(self) -> None:
        """Hold the animation still for this tick."""
        self._pose_start, self._pose_end = self._pose_start + 1, self._pose_end + 1

    def emit(self, did: Did, direction: int = 0, value: float = 0, note: str = "") -> None:
        self.world.events.append(event_of(did, self, direction, value, note))

    def make_noise(self, tiles: float, what: str) -> None:
        """Draw the enemies within some tiles over to look."""
        self.emit(Did.NOISE, value=tiles * TILE, note=what)
        self.world.offer(Stimulus(what, self.x, self.y, self.id, tiles * TILE))


def dimensions(size: float | tuple[int, int]) -> tuple[int, int]:
    """The width and height that a class's `size` stands for. One number is a square."""
    match size:
        case int() | float() if size >= 1:
            return round(size), round(size)
        case (int() | float() as width, int() | float() as height) if width > 0 and height > 0:
            return round(width), round(height)
    raise ValueError(f"size must be a number of pixels, or a width and a height, not {size!r}")


def is_base(kind: type) -> bool:
    """Is a class only there for others to derive from?"""
    return kind.__name__.startswith("_") or bool(vars(kind).get("_is_base"))


@cache
def _named_after(kind: type) -> tuple[str, ...]:
    """ChomperMother is drawn from chomper_mother, and then from whatever its parents are drawn from."""
    own = [base for base in kind.__mro__ if issubclass(base, Entity) and not is_base(base)]
    return tuple(re.sub(r"(?<=.)(?=[A-Z])", "_", base.__name__).lower() for base in own if base is not Entity)
