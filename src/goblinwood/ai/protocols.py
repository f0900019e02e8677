"""All that a mind may know of the hero, of its own body, and of the world."""

from typing import Protocol

from goblinwood.ai.scent import Trail
from goblinwood.ai.stimuli import Stimulus
from goblinwood.engine.body import Body
from goblinwood.engine.grid import Box


class Target(Protocol):
    """The hero."""

    body: Body
    is_dead: bool
    footing: tuple[int, int]  # The floor that he is on, or over.
    footsteps: Stimulus | None  # While he runs.
    in_dark: bool
    trail: Trail

    @property
    def box(self) -> Box: ...
    @property
    def centre(self) -> tuple[float, float]: ...
    @property
    def crouching(self) -> bool: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def makes_ripples(self) -> bool: ...
    @property
    def can_be_hit(self) -> bool: ...


class Pace(Protocol):
    @property
    def notice(self) -> float: ...


class Scene(Protocol):
    time: int

    @property
    def difficulty(self) -> Pace: ...

    @property
    def hero(self) -> Target: ...


class SenseStats(Protocol):
    @property
    def sight(self) -> float: ...
    @property
    def cone(self) -> float: ...
    @property
    def hearing(self) -> float: ...
    @property
    def keenness(self) -> float: ...
    @property
    def sense_range(self) -> float: ...
    @property
    def dark_sight(self) -> float: ...
    @property
    def suspicion(self) -> float: ...
    @property
    def wary_time(self) -> float: ...
    @property
    def scent(self) -> float: ...
    @property
    def ripples(self) -> float: ...
    @property
    def teamwork(self) -> bool: ...
    @property
    def relights(self) -> bool: ...


class Observer(Protocol):
    """The enemy whose mind it is."""

    id: int
    facing: int
    body: Body
    is_dead: bool
    eyes_open: bool

    @property
    def hostile(self) -> bool: ...
    @property
    def stats(self) -> SenseStats: ...
    @property
    def world(self) -> Scene: ...

    def faces(self, dx: float, dy: float, least_dot: float = 0) -> bool: ...
