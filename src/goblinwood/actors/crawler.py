"""The base of an enemy that walks on walls and ceilings, and can hang from a thread."""

from goblinwood.actors.core import HURT_URGENCY
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did
from goblinwood.engine import clinging
from goblinwood.engine.clinging import CEILING, FLOOR, Direction, Grip
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.machine import tick
from goblinwood.engine.navigation.route import Progress
from goblinwood.engine.units import PACE, TILE, clamp, sign

HOLDS_WITHIN = TILE  # At the start it takes hold of the nearest ground, if that is this near.
LOOKS_ALONG = 24 * TILE  # Each way, for the place that is nearest to its goal.
DETOUR = 0.1  # The cost of a pixel of crawling, where a pixel short of the goal costs 1.
LONGEST_THREAD = 12  # Tiles.


class Crawler(Enemy):
    """`walk`, `pace` and `go_to` follow the ground that it holds, so the usual states work on any surface."""

    _is_base = True
    thread: tuple[int, int] | None = None  # The place that it hangs from.
    _side: Direction | None = None  # From it to the ground that it holds.
    _way = 1  # To its own right or left, as if what it holds were the floor.
    _spare = 0.0  # The part of a pixel that it has yet to crawl.
    _plan: tuple[int, int, int, Grip] | None = None  # Its goal, the way there, and where it will stop.

    @property
    def surface(self) -> str:
        """What it holds: "floor", "wall", "ceiling", or "" in the air."""
        return {None: "", FLOOR: "floor", CEILING: "ceiling"}.get(self._side, "wall")

    def crawl(self, boost: float = 1) -> bool:
        """Take a step ahead, round any corner. False if there is no way on."""
        self._plan = None
        return self.__crawl(boost, stop=None)

    def turn_back(self) -> None:
        self._way = -self._way

    def let_go(self) -> None:
        """Fall. It takes hold again where it lands."""
        if self._side or self.thread:
            body, speed = self.body, (self.body.vx, self.body.vy)
            body.place(body.x, body.y)
            body.vx, body.vy = speed
        self._side = self.thread = self._plan = None

    def spin_thread(self) -> bool:
        """Fix a thread to the ceiling above it, and hang from that. False if there is none."""
        ceiling = self.world.ground.ceiling_above(self.box, LONGEST_THREAD)
        if ceiling is not None:
            self.let_go()
            self.thread = self.x, ceiling
        return ceiling is not None

    def slide_to(self, y: float, boost: float = 1) -> bool:
        """Take a step up or down its thread, and say whether it moved. At the top it holds the ceiling."""
        if not self.thread:
            return False
        body, before = self.body, self.y
        dy = round(clamp(y - before, max(1, self.stats.speed * PACE * boost)))
        if dy > 0:
            floor = body.floor_within(dy)
            body.y = before + dy if floor is None else floor
        elif dy < 0:
            ceiling = body.grid.ceiling_above(body.x - body.half, body.x + body.half, self.box[1], 1 - dy)
            body.y = before + dy if ceiling is None else ceiling + body.height
            if ceiling is not None:
                self.thread = None
                self.__take_hold(CEILING)
        return body.y != before

    # What every enemy has, done its own way.

    def settle(self) -> None:
        body = self.body
        body.place(body.x, body.y)
        near = (
            Grip(body.x + side[0] * gap, body.y + side[1] * gap, side)
            for gap in range(HOLDS_WITHIN + 1)
            for side in clinging.SIDES
        )
        if grip := next((each for each in near if clinging.holds(body, *each)), None):
            body.place(grip.x, grip.y)
            self.__take_hold(grip.side)
            self.home = grip.x, grip.y
        else:
            super().settle()

    def walk(self, direction: float, boost: float = 1, *, backward: bool = False) -> bool:
        """On a wall, it goes on the way that it was going."""
        if self._side in (FLOOR, CEILING):
            self._way = sign(direction) * self._side[1] or self._way
        return self.crawl(boost)

    async def pace(self, seconds: float) -> None:
        for _ in self.during(seconds):
            is_turned = self._side in (FLOOR, CEILING) and self._meets_return_tile()
            if is_turned or not self.crawl(self.stats.stroll):
                self.turn_back()
                await self.stand(1)
            await tick()
            if self.disturbed:
                return

    def go_to(self, x: float, y: float, boost: float = 1) -> Progress:
        """Of the two ways along the ground, it takes the one that gets nearer."""
        if not (self._side and self.stats.speed):
            return Progress.STRANDED
        here, plan = Grip(self.x, self.y, self._side), self._plan
        if not plan or abs(plan[0] - x) + abs(plan[1] - y) > TILE / 2:
            plan = self._plan = round(x), round(y), *self.__nearest_place(here, x, y)
        if here == plan[3]:
            return Progress.ARRIVED if abs(here.x - x) + abs(here.y - y) <= TILE else Progress.STRANDED
        self._way = plan[2]
        if not self.__crawl(boost, stop=plan[3]):
            self._plan = None
        return Progress.MOVING

    def move(self) -> None:
        body, side = self.body, self._side
        if self.thread and self.__is_thread_cut(self.thread):
            self.emit(Did.DEFLECT, self.world.hero.facing)
            self.senses.notice("its thread was cut")
            self._interrupt(self.hurt, HURT_URGENCY, "its thread was cut")
            self.let_go()
        elif self.is_dead or self.knock or (side and not clinging.holds(body, body.x, body.y, side)):
            self.let_go()
        if self._side or self.thread:
            body.vx = body.vy = 0.0
            body.grounded = True  # As on a ladder.
            return
        super().move()
        if body.grounded and not (self.is_dead or self.knock or body.deck):
            self.__take_hold(FLOOR)

    def _on_transition(self, old: str, new: str) -> None:
        super()._on_transition(old, new)
        if new == "hurt":
            self.let_go()

    def __take_hold(self, side: Direction) -> None:
        self._side, self._way, self._plan = side, self.facing * (side[1] or 1), None
        self.body.grounded = True

    def __crawl(self, boost: float, stop: Grip | None) -> bool:
        if not self._side:
            return False
        body, grip = self.body, Grip(self.x, self.y, self._side)
        pixels, self._spare = divmod(self._spare + self.stats.speed * PACE * boost, 1)
        places = list(clinging.path(body, grip, self._way, int(pixels)))
        grip = stop if stop and stop in places else places[-1] if places else grip
        body.x, body.y, self._side = grip
        self.face(grip.ahead(self._way)[0])
        self.hold("run" if boost > self.stats.stroll else "walk")
        return len(places) == pixels

    def __nearest_place(self, here: Grip, x: float, y: float) -> tuple[int, Grip]:
        best = abs(here.x - x) + abs(here.y - y), self._way, here
        for way in (self._way, -self._way):
            for gone, grip in enumerate(clinging.path(self.body, here, way, LOOKS_ALONG)):
                if gone * DETOUR > best[0]:
                    break
                if (cost := abs(grip.x - x) + abs(grip.y - y) + gone * DETOUR) < best[0]:
                    best = cost, way, grip
        return best[1:]

    def __is_thread_cut(self, anchor: tuple[int, int]) -> bool:
        """A dagger or an upward cut has only to meet its body. A level cut must pass well above that."""
        world, (left, top, right, bottom) = self.world, self.box
        whole: Box = left, anchor[1], right, bottom
        if any(each.armed and not each.hostile and overlap(each.box, whole) for each in world.missiles):
            return True
        if not (blow := world.hero.blow):
            return False
        target = whole if blow.arc.low < 0 else (left, anchor[1], right, max(anchor[1], top - TILE))
        hero = world.hero
        is_met = overlap(blow.arc.box(hero.x, hero.y, hero.facing), target)
        return is_met and world.grid.has_line_to(*hero.centre, target)
