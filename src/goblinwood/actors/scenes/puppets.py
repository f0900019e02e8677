"""What a scene moves: pictures that stand in for the hero, monsters and props. Their bodies stay put."""

from collections.abc import Iterator

from goblinwood.actors.entity import Entity
from goblinwood.engine.ground import Ground
from goblinwood.engine.units import TICKS_PER_SECOND, TILE, sign

STEP = TILE // 2  # Pixels up or down that a walker takes in stride.
LEAP_HEIGHT = (24, 0.25)  # Pixels, and more for each pixel of its length.

Point = tuple[float, float]


class Puppet:
    def __init__(self, owner: Entity, tag: str = "") -> None:
        self.owner, self.facing = owner, owner.facing
        self.is_shown = True
        self.carrier: Puppet | None = None
        self._at: Point = owner.x, owner.y  # While it is carried, from its carrier as if that faced right.
        self.show(tag or "idle")

    @property
    def at(self) -> Point:
        if not self.carrier:
            return self._at
        x, y = self.carrier.at
        return x + self._at[0] * self.carrier.facing, y + self._at[1]

    def show(self, tag: str, length: int = 0) -> None:
        """With a length in ticks, an animation that does not loop is stretched to it."""
        self.tag, self.length, self.since = tag, length, self.owner.world.tick
        self.speed = 0.0  # Pixels a second, while it walks.

    def put(self, at: Point) -> None:
        self._at, self.carrier = at, None

    def face(self, x: float) -> None:
        self.facing = sign(x - self.at[0]) or self.facing

    def pick_up(self, load: "Puppet") -> None:
        """The load keeps its distance. It cannot be one that carries this."""
        holder: Puppet | None = self
        while holder and holder is not load:
            holder = holder.carrier
        if not holder:
            (x, y), (load_x, load_y) = self.at, load.at
            load._at, load.carrier = ((load_x - x) * self.facing, load_y - y), self

    # Each of these takes one tick for each time that it yields.

    def walk(self, goal: Point, ticks: int, tag: str, ground: Ground) -> Iterator[None]:
        """It follows the floor, and keeps its height where there is none."""
        self.face(goal[0])
        self.show(tag)
        self.speed = abs(goal[0] - self.at[0]) * TICKS_PER_SECOND / ticks
        for x, _ in _between(self.at, goal, ticks):
            column, y = round(x), round(self.at[1])
            floor = ground.floor_below((column, y - STEP, column + 1, y - STEP), 2 * STEP / TILE)
            self.put((x, y if floor is None else floor))
            yield
        self.show("idle")

    def leap(self, goal: Point, ticks: int) -> Iterator[None]:
        self.face(goal[0])
        height = LEAP_HEIGHT[0] + LEAP_HEIGHT[1] * abs(goal[0] - self.at[0])
        for step, (x, y) in enumerate(_between(self.at, goal, ticks), 1):
            share, before = step / ticks, self.at[1]
            self.put((x, y - 4 * height * share * (1 - share)))
            if (tag := "jump" if self.at[1] < before else "fall") != self.tag:
                self.show(tag)
            yield
        self.show("idle")

    def fly(self, goal: Point, ticks: int) -> Iterator[None]:
        """In a straight line, with the animation and the facing that it has."""
        for at in _between(self.at, goal, ticks):
            self.put(at)
            yield


def _between(start: Point, end: Point, steps: int) -> Iterator[Point]:
    for step in range(1, steps + 1):
        yield start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps
