"""How a kind of body gets about: its size, and the leaps it knows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Any, ClassVar, NamedTuple

from goblinwood.engine.body import GRAVITY, SPRING_SPEED, Body
from goblinwood.engine.cells import DOCK, PLATFORM
from goblinwood.engine.grid import Grid
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE, clamp, sign

SPRING_RISE = int(SPRING_SPEED**2 / (2 * GRAVITY)) - 2  # Pixels.
CLEARANCE = 6  # Pixels by which a jump overshoots the ledge it is for.
SLOWEST_FLIGHT = 1.0  # Pixels a tick.


@dataclass(frozen=True)
class Gait(ABC):
    """All in pixels. Bodies with equal gaits share one graph."""

    width: int
    height: int
    step: int
    rise: int  # The highest ledge that it jumps onto.
    gap: int  # The widest gap that it jumps across.
    climbs: bool = False  # It uses ladders and passages.
    is_hero: ClassVar[bool] = False  # It catches a ladder in mid-air, and no passage is shut to it.

    def ghost(self, grid: Grid, spot: Spot) -> Body:
        """A body to plan with. For it, every moving floor waits at every stop."""
        body = Body(grid, *spot, self.width, self.height)
        body.step, body.one_way, body.decks, body.grounded = self.step, PLATFORM | DOCK, [], True
        return body

    def rise_from(self, grid: Grid, spot: Spot) -> int:
        """How high it might get in one link from a spot."""
        return self.rise

    @abstractmethod
    def moves(self, grid: Grid, link: Link, sprung: bool) -> Sequence[Any]:
        """The ways in which it might fly a link, best first. `sprung`: the link starts on a spring."""

    @abstractmethod
    def rehearse(self, body: Body, link: Link, move: Any) -> Iterator[None]:
        """Fly a ghost by the real physics, a tick at each step."""


class Leap(NamedTuple):
    launch: float  # Upward speed; 0 to step off or to be thrown by a spring.
    wait: int  # Ticks of going straight up or down, to clear a ledge.
    speed: float  # Sideways after that.


@dataclass(frozen=True)
class Walker(Gait):
    """Takes off from a standstill, and steers in the air straight to where it means to land."""

    def moves(self, grid: Grid, link: Link, sprung: bool) -> list[Leap]:
        across, up = abs(link.end[0] - link.start[0]), link.start[1] - link.end[1]
        fastest = max(SLOWEST_FLIGHT, (self.gap + TILE) / _air_time(self.rise + CLEARANCE, 0)) * 1.15
        if link.way is Way.DROP:
            return [Leap(0, 0, fastest)]
        leaps = [Leap(0, 0, SLOWEST_FLIGHT), Leap(0, 0, fastest)] if link.way is Way.FALL else []
        if sprung:
            heights = [SPRING_RISE]
        elif self.rise:
            lowest = min(self.rise, max(up, 0, across // 4)) + CLEARANCE
            heights = list(dict.fromkeys((lowest, self.rise + CLEARANCE)))
        else:
            heights = []
        for height in heights:
            launch = 0 if sprung else sqrt(2 * GRAVITY * height) + GRAVITY / 2
            even = across / _air_time(height, up) * 1.1
            if even <= fastest:
                leaps.append(Leap(launch, 0, max(even, 0.5)))
            if up > 0:
                above_ledge = sqrt(2 * height / GRAVITY) - sqrt(2 * max(height - up, 0) / GRAVITY)
                leaps.append(Leap(launch, ceil(above_ledge * 0.7), fastest))
            leaps.append(Leap(launch, 0, fastest))
        return leaps

    def pilot(self, body: Body, link: Link, move: Leap) -> Iterator[None]:
        """Steer a body along a link; call it once before each of the body's moves."""
        body.rest_x = body.rest_y = 0.0
        body.let_go()
        if link.way is Way.DROP:
            body.drop_through()
        elif move.launch:
            body.vy = -move.launch
        for _ in range(move.wait):
            body.vx = 0.0
            yield
        while True:
            ahead = link.end[0] - body.x - body.rest_x
            stepping_off = body.grounded and not move.launch
            body.vx = (
                sign(link.end[0] - link.start[0]) * move.speed if stepping_off else clamp(ahead, move.speed)
            )
            yield

    def rehearse(self, body: Body, link: Link, move: Leap) -> Iterator[None]:
        for _ in self.pilot(body, link, move):
            body.move()
            yield


def _air_time(height: float, up: float) -> float:
    """Ticks that a jump `height` high takes to land `up` higher than it began."""
    return sqrt(2 * height / GRAVITY) + sqrt(2 * max(height - up, 0) / GRAVITY)
