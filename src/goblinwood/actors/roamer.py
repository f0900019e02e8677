"""The verbs of getting about, which every enemy's states are written in."""

from math import inf, sqrt
from typing import ClassVar

from goblinwood.actors.blow import Hit
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.events import Did
from goblinwood.actors.surroundings import Surroundings, Thing
from goblinwood.engine.body import GRAVITY
from goblinwood.engine.cells import HAZARD, RETURN
from goblinwood.engine.machine import tick
from goblinwood.engine.navigation.gait import Walker
from goblinwood.engine.navigation.route import AirRoute, FootRoute, Progress, Route
from goblinwood.engine.units import PACE, TICKS_PER_SECOND, TILE, sign, ticks
from goblinwood.level.model import Placement

BETWEEN_TURNS = ticks(0.27)  # Nobody turns more than four times in a second, whatever its states ask.
DEAD_AHEAD = 4  # Pixels to either side within which something is neither left nor right.
PAUSE_AT_LANE_END = ticks(0.4)
LONGEST_LANE = 200  # Cells.
WANDER_TRIES = 12
DROPS_WITHIN = 7  # Tiles below it.


class Roamer(MonsterCore):
    """Plain verbs act for one tick. Awaited ones last until they are done, or it is `disturbed`."""

    _is_base = True
    flies: ClassVar[bool] = False

    def __init__(self, world: Surroundings, placement: Placement) -> None:
        super().__init__(world, placement)
        self.guard = bool(placement.properties.get("guard", False))
        self.home, self.home_facing = (self.x, self.y), self.facing
        self.route = self._new_route()
        self._turned_at = self._asked_to_turn_at = self._turning_since = -BETWEEN_TURNS

    @property
    def disturbed(self) -> bool:
        """Has something come up that is more pressing than a stroll?"""
        return False

    @property
    def blocked(self) -> bool:
        """Is there a wall, a ledge or a hazard just ahead?"""
        return not self.can_walk(self.facing)

    def can_walk(self, direction: float) -> bool:
        return self.body.can_walk(sign(direction) * self.body.half)

    def during(self, seconds: float) -> range:
        """`for _ in self.during(2):` goes round once a tick, if it awaits one each time."""
        return range(max(1, ticks(seconds)))

    def between(self, low: float, high: float) -> float:
        return self.world.rng.uniform(low, high)

    def chance(self, probability: float) -> bool:
        return self.world.rng.random() < probability

    def face(self, direction: float) -> bool:
        """Turn left (-1) or right (1), and say whether it now faces that way. Turning can take time."""
        if direction * self.facing >= 0:
            return True
        now = self.world.time
        if now - self._asked_to_turn_at > 1:
            self._turning_since = now
            if self.stats.turn:
                self.show("turn", self.stats.turn)
        self._asked_to_turn_at = now
        if now - self._turning_since < ticks(self.stats.turn) or now - self._turned_at < BETWEEN_TURNS:
            return False
        self.facing, self._turned_at = -self.facing, now
        return True

    def walk(self, direction: float, boost: float = 1, *, backward: bool = False) -> bool:
        """Take a step at `boost` times its speed, but never off a ledge or into a hazard."""
        body, speed = self.body, self.stats.speed * PACE * boost
        if direction != self.facing:
            direction = sign(direction)
            if not (direction and (backward or self.face(direction))):
                return True
        way = 1 if direction > 0 else -1
        if not body.can_walk(way * body.half):
            return False
        if speed > body.half and not body.can_walk(way * (int(speed) + 1)):
            speed = body.half
        body.vx = way * speed
        return True

    def can_dart(self, dx: float, dy: float) -> bool:
        """For a flyer: is the straight line to a place that far off free of hazards and the pit?"""
        body, steps = self.body, int(max(abs(dx), abs(dy))) // self.body.half + 1
        places = (
            (body.x + round(dx * n / steps), body.y + round(dy * n / steps)) for n in range(1, steps + 1)
        )
        boxes = ((x - body.half, y - body.height, x + body.half, y) for x, y in places)
        return not any(box[3] >= body.grid.height or body.grid.bits_in(*box) & HAZARD for box in boxes)

    def dart(self, dx: float, dy: float, boost: float = 1) -> None:
        """For a flyer: go a step in a direction, unless that is into harm."""
        scale = self.stats.speed * PACE * boost / (sqrt(dx * dx + dy * dy) or 1)
        if self.can_dart(dx * scale, dy * scale):
            self.body.vx, self.body.vy = dx * scale, dy * scale

    def go_to(self, x: float, y: float, boost: float = 1) -> Progress:
        """Take a step along a path to a place, by whatever jumps and drops that needs."""
        if not self.stats.speed:
            return Progress.STRANDED
        self.route.urgent = boost > self.stats.stroll or self.disturbed
        self.route.shares = self.stats.teamwork
        return self.route.follow(round(x), round(y), self.stats.speed * PACE * boost)

    async def turn(self, direction: int) -> None:
        while not self.face(direction) and not self.disturbed:
            await tick()

    async def stand(self, seconds: float = inf, pose: str = "") -> None:
        """Stay put for a time, and for one tick at least."""
        left = seconds * TICKS_PER_SECOND
        while True:
            if pose:
                self.hold(pose)
            await tick()
            left -= 1
            if left < 0.5 or self.disturbed:
                return

    async def pace(self, seconds: float) -> None:
        """Stroll the way it faces, turning at a Return tile, a wall, a ledge or a hazard."""
        paused = 0
        for _ in self.during(seconds):
            if paused or self._meets_return_tile() or not self.walk(self.facing, self.stats.stroll):
                paused += 1
                if paused >= PAUSE_AT_LANE_END and self.face(-self.facing):
                    paused = 0
            await tick()
            if self.disturbed:
                return

    async def travel(self, x: float, y: float, boost: float = 1) -> bool:
        """Follow a path to a place. False if it was stranded or disturbed on the way."""
        while True:
            progress = self.go_to(x, y, boost)
            await tick()
            if progress is not Progress.MOVING or self.disturbed:
                return progress is Progress.ARRIVED

    async def wander(self, tiles: float) -> None:
        """Stroll to a random place near both here and home, from which there is a way back."""
        route, radius = self.route, tiles * TILE
        for _ in range(WANDER_TRIES):
            await tick()
            x, y = self.x + self.between(-radius, radius), self.y - self.between(0, radius / 2)
            goal = route.graph.spot_near(round(x), round(y), round(radius))
            if self.disturbed:
                return
            if not goal or any(
                (goal[0] - x) ** 2 + (goal[1] - y) ** 2 > radius**2 for x, y in (self.home, (self.x, self.y))
            ):
                continue
            if await route.can_visit(goal, fences=RETURN):
                await self.travel(*goal, self.stats.stroll)
                return

    def drop(self, kind: type[Thing]) -> None:
        """Leave a prop on the floor beneath it."""
        floor = self.world.ground.floor_below(self.box, DROPS_WITHIN)
        self.world.spawn(kind, self.x, self.y if floor is None else floor)

    def settle(self) -> None:
        """Called once, before its first tick: take up its place, and make that its home."""
        self.body.place(self.x, self.y, drop=0 if self.flies else TILE)
        floor = self.body.twin()
        floor.place(self.x, self.y, drop=0 if self.flies else self.body.grid.height)
        self.home = floor.x, floor.y

    def move(self) -> None:
        body, route = self.body, self.route
        if self.knock or self.is_dead:
            route.flight = None
            if body.climbing:
                body.let_go()
            super().move()
        else:
            if route.flight or body.sprung:
                route.keep_flying()
            body.move()
            # Steering lasts one tick: an enemy that stops asking to walk stops walking.
            if self.flies or body.climbing:
                body.vx = body.vy = 0.0
            elif body.grounded:
                body.vx = 0.0
        if (body.touching_hazard or (self.stats.drowns and body.in_water)) and not self.is_dead:
            self.__die_on_hazard()

    def restat(self) -> None:
        super().restat()
        self.route.forget()
        self.route = self._new_route()

    def _on_transition(self, old: str, new: str) -> None:
        super()._on_transition(old, new)
        if not self.route.flight:
            self.route.forget()

    def __die_on_hazard(self) -> None:
        source = (
            "pit" if self.y > self.body.grid.height else "hazard" if self.body.touching_hazard else "water"
        )
        super().take(Hit(self.hp, source, *self.centre, direction=0))

    def _new_route(self) -> Route:
        body, stats = self.body, self.stats
        body.step = round(stats.step * TILE)
        if self.flies:
            body.gravity, body.one_way, body.decks = GRAVITY if self.is_dead else 0.0, 0, []
            return AirRoute(body, self.world.navigator, self.face)
        gait = Walker(
            *stats.size, body.step, round(stats.jump * TILE), round(stats.leap * TILE), stats.climbs
        )
        body.let_go()
        route = FootRoute(body, self.world.navigator, self.face, gait)
        route.on_passing = lambda: self.emit(Did.PASS)
        return route

    def _meets_return_tile(self) -> bool:
        """A patrol stops short of a Return tile, so it is never on one to be turned twice or to slip past."""
        body, facing = self.body, self.facing
        width = body.grid.cell_width
        here, ahead = body.x // width, (body.x + facing * (int(self.stats.speed * PACE) + 1)) // width
        if here == ahead:
            return False
        if self._is_return(here):  # The map put it there. Its lane is the side with another.
            sides = (
                side for n in range(2, LONGEST_LANE) for side in (1, -1) if self._is_return(here + side * n)
            )
            return facing != next(sides, self.home_facing)
        return any(self._is_return(column) for column in range(here + facing, ahead + facing, facing))

    def _is_return(self, column: int) -> bool:
        body = self.body
        x = column * body.grid.cell_width
        return bool(body.grid.bits_in(x, body.y - max(body.height, TILE), x + 1, body.y + 1) & RETURN)
