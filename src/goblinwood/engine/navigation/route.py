"""Getting one body to a goal that may move: asking for paths, following them, and asking again."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Callable, Iterator
from enum import Enum, auto
from math import sqrt

from goblinwood.engine.body import Body
from goblinwood.engine.cells import LADDER
from goblinwood.engine.machine import tick
from goblinwood.engine.navigation.air import AirGraph
from goblinwood.engine.navigation.gait import Walker
from goblinwood.engine.navigation.graph import DEEPEST_FALL, FootGraph
from goblinwood.engine.navigation.navigator import PATIENCE, Navigator
from goblinwood.engine.navigation.search import ON_FOOT, Link, Path, Search, Spot, Way, find_path
from goblinwood.engine.units import TILE, clamp, sign, ticks

REPLAN_AFTER = ticks(0.5)
REPLAN_IF_GOAL_MOVES = 0.5 * TILE
STALLED_AFTER = ticks(1.5)  # Of trying to move, and not moving.
BOARDING_TIME = ticks(0.9)
CLIMBING_PACE = 0.8  # The share of its speed that it has on a ladder.


class Progress(Enum):
    MOVING = auto()
    ARRIVED = auto()
    STRANDED = auto()  # There is no path, and the body is as near as it can get.


class Route(ABC):
    """`face(direction)` is asked before the body goes that way, and says whether it may yet."""

    graph: FootGraph | AirGraph

    def __init__(self, body: Body, planner: Navigator, face: Callable[[int], bool]) -> None:
        self.links: deque[Link] = deque()
        self.flight: Iterator[None] | None = None  # Steers a leap, which cannot be given up half way.
        self.urgent = False  # Its searches go before those of strollers.
        self.shares = False  # It may take the rest of a friend's path, and lends its own.
        self.has_way = True  # As far as it last knew.
        self.on_passing: Callable[[], None] = lambda: None  # Called on both sides of a passage.
        self._body, self._planner, self._face = body, planner, face
        self._search: Search[Path] | None = None
        self._complete: bool | None = None  # Whether the links reach the goal; None before any plan.
        self._goal = self._goal_spot = self._end = 0, 0
        self._age = self._stalled = 0
        self._version = body.grid.version
        self._was_at: Spot = (0, 0)

    @abstractmethod
    def follow(self, x: int, y: int, speed: float) -> Progress:
        """Steer for this tick toward a place for the feet."""

    @abstractmethod
    def keep_flying(self) -> None:
        """Steer the leap under way. Called before each move while there is one, or after a spring."""

    async def can_visit(self, goal: Spot, fences: int) -> bool:
        """Is there a path to a spot, and one back, that enters no cell with any of the bits in `fences`?

        Nobody strolls through a passage, or stops on a ladder.
        """
        grid, here = self._body.grid, self.graph.spot_near(self._body.x, self._body.y)
        if here is None or here == goal or grid.at_pixel(goal[0], goal[1] - 1) & LADDER:
            return False
        for start, end in ((here, goal), (goal, here)):
            search = self._planner.begin(find_path(self.graph, start, end, PATIENCE / 4), urgent=False)
            while not search.done:
                await tick()
            ends = (link.end for link in search.result.links if link.end != here)
            if any(link.way is Way.PASS for link in search.result.links):
                return False
            if not search.result.complete or any(grid.at_pixel(x, y - 1) & fences for x, y in ends):
                return False
        return True

    def forget(self) -> None:
        if self._search:
            self._search.wanted = False
        self.links.clear()
        self._search = self._complete = None

    def _keep_plan_fresh(self, x: int, y: int) -> None:
        if self._version != self._body.grid.version:
            self._version = self._body.grid.version
            self.forget()
        self._age += 1
        if self._search is None:
            # A goal that is out of reach is not worth a search at its every step.
            moved = (
                self._complete and max(abs(x - self._goal[0]), abs(y - self._goal[1])) >= REPLAN_IF_GOAL_MOVES
            )
            if self._complete is None or moved or self._age >= REPLAN_AFTER:
                self._plan(x, y)
        elif self._search.done:
            self._adopt(self._search.result)

    def _plan(self, x: int, y: int) -> None:
        here = self.graph.spot_near(self._body.x, self._body.y)
        goal = self.graph.spot_near(x, y, DEEPEST_FALL) or (x, y)
        self._goal, self._age = (x, y), 0
        if here is None:
            self.links.clear()
            self._complete = self.has_way = False
        # The rest of a best path is still the best path, as long as nothing has changed.
        elif self._complete is None or goal != self._goal_spot or not self._is_on_course(here):
            self._goal_spot = goal
            search = self._planner.shared.find_path if self.shares else find_path
            self._search = self._planner.begin(search(self.graph, here, goal, PATIENCE), self.urgent)

    def _is_on_course(self, here: Spot) -> bool:
        return here in (self.links[0].start, self.links[0].end) if self.links else here == self._end

    def _adopt(self, path: Path) -> None:
        """The body went on along its old path meanwhile, so it joins the new one part way."""
        body = self._body
        here = self.graph.spot_near(body.x, body.y)
        spots = [link.start for link in path.links] + [path.end]
        self.forget()
        if here in spots:
            self.links.extend(path.links[spots.index(here) :])
            if not self.links and body.grounded and not body.is_sure_footed():
                self.links.append(Link(Way.WALK, (body.x, body.y), path.end, 0))
            self._complete = self.has_way = path.complete
            self._end = path.end

    def _unless_stalled(self) -> Progress:
        here = self._body.x, self._body.y
        self._stalled = self._stalled + 1 if here == self._was_at else 0
        self._was_at = here
        return Progress.STRANDED if self._stalled > STALLED_AFTER else Progress.MOVING


class FootRoute(Route):
    graph: FootGraph

    def __init__(self, body: Body, navigator: Navigator, face: Callable[[int], bool], gait: Walker) -> None:
        super().__init__(body, navigator, face)
        self.graph, self._gait = navigator.graph(gait), gait
        self._landing: Spot = (0, 0)
        self._springs: Counter[Spot] = Counter()  # Bounces since it last stood.
        self._earthbound = 0  # Ticks of a leap that it has spent on the ground.

    def follow(self, x: int, y: int, speed: float) -> Progress:
        body = self._body
        if self.flight or not body.grounded:
            return Progress.MOVING
        if y == body.y and body.has_plain_run_to(x):  # The usual case needs no search.
            if self._complete is not None or self._search:
                self.forget()
            self.has_way = True
            return Progress.ARRIVED if self._walk_to(x, speed) else Progress.MOVING
        if body.deck and not body.deck.resting:
            self.forget()
            return Progress.MOVING
        self._keep_plan_fresh(x, y)
        if self.links:
            return self._take_next_link(speed)
        if self._complete is None:
            return Progress.MOVING
        if not self._complete:
            return Progress.STRANDED
        # The last few pixels, from the middle of a cell toward the very place, but no further than the cell.
        step = round(clamp(x - body.x, int(speed) + 1))
        here, there = (self.graph.spot_near(body.x + dx, body.y) for dx in (0, step))
        if step and here == there and body.can_walk(step):
            self._walk_to(x, speed)
            return self._unless_stalled()
        return Progress.ARRIVED

    def keep_flying(self) -> None:
        if self._body.sprung:
            self._leave_spring()
        elif self._body.grounded and self._body.impact:
            self.flight = None
            self._springs.clear()
            is_short = self._body.x != self._landing[0]
            if self._complete is not None and is_short:
                self.links.appendleft(Link(Way.WALK, (self._body.x, self._body.y), self._landing, 0))
        self._earthbound = self._earthbound + 1 if self.flight and self._body.grounded else 0
        if self._earthbound > STALLED_AFTER:  # It never left the ground, so it will never land.
            self.flight = None
            self.forget()
        if self.flight:
            next(self.flight)

    def _take_next_link(self, speed: float) -> Progress:
        body, links = self._body, self.links
        while links and _has_passed(body, links[0]):
            links.popleft()
        if not links:
            return Progress.MOVING
        link = links[0]
        if link.way is Way.CLIMB or body.climbing:
            self._climb(link, speed)
            return self._unless_stalled()
        can_start = self._can_start(link, speed)
        if link.way in ON_FOOT and can_start:
            # Aim past the next spot when the path goes straight on, so as not to slow down for it.
            onward = len(links) > 1 and links[1].way in ON_FOOT and self._can_start(links[1], speed)
            self._walk_to((links[1] if onward else link).end[0], speed)
        elif self._walk_to(link.start[0], speed):
            if link.way is Way.RIDE or not can_start:
                return Progress.MOVING
            if link.way is Way.PASS:
                self._pass(links.popleft())
            elif body.y == link.start[1] and self._face(sign(link.end[0] - link.start[0])):
                self._take_off(links.popleft())
        return self._unless_stalled()

    def _climb(self, link: Link, speed: float) -> None:
        """Along a link of a ladder; or else to the start of a link that leaves the ladder."""
        body = self._body
        ahead = (link.end if link.way is Way.CLIMB else link.start)[1] - body.y
        if not ahead:
            if not self.graph.is_rung(link.start):
                body.let_go()
            elif link.move is None:  # It is no leap, so the body has come off the path.
                body.let_go()
                self.forget()
            elif self._face(sign(link.end[0] - link.start[0])):
                self._take_off(self.links.popleft())
        elif (body.climbing or self._walk_to(link.start[0], speed)) and body.grab_ladder(sign(ahead)):
            body.vy = clamp(ahead - body.rest_y, speed * CLIMBING_PACE)

    def _pass(self, link: Link) -> None:
        self.on_passing()
        self._body.place(*link.end)
        self.on_passing()

    def _can_start(self, link: Link, speed: float) -> bool:
        walk = int(abs(link.end[0] - self._body.x) / speed) + 2
        return self.graph.can_start(link, walk if link.way in ON_FOOT else BOARDING_TIME)

    def _take_off(self, link: Link) -> None:
        self._body.impact, self._earthbound = 0.0, 0
        self.flight = self._gait.pilot(self._body, link, link.move)
        self._landing = link.end

    def _leave_spring(self) -> None:
        """Go on with the path; or, if thrown by accident, take the safe way that it has tried least."""
        body, self.flight = self._body, None
        if spring := self.graph.spot_near(body.x, body.y):
            while self.links and self.links[0].start != spring:
                self.links.popleft()
            self._springs[spring] += 1
            ways = [self.links.popleft()] if self.links else self.graph.links(spring)[0]
            for link in sorted(ways, key=lambda link: self._springs[link.end]):
                if link.real is None:
                    self.graph.prove(link)
                if link.real and link.move and body.fits(*spring):
                    body.x, body.y = spring
                    self._take_off(link)
                    return

    def _walk_to(self, x: int, speed: float) -> bool:
        """A last short shuffle is made without turning round."""
        body = self._body
        ahead = x - body.x
        if ahead and (abs(ahead) <= TILE // 2 or self._face(1 if ahead > 0 else -1)):
            body.vx = clamp(ahead - body.rest_x, speed)
        return not ahead


class AirRoute(Route):
    graph: AirGraph

    def __init__(self, body: Body, navigator: Navigator, face: Callable[[int], bool]) -> None:
        super().__init__(body, navigator, face)
        self.graph = navigator.air(body.half, body.height)

    def follow(self, x: int, y: int, speed: float) -> Progress:
        body = self._body
        if abs(x - body.x) + abs(y - body.y) < 8 * TILE and self.graph.is_open((body.x, body.y), (x, y)):
            self.forget()
            self.has_way = True
            return Progress.ARRIVED if self._fly_to((x, y), speed) else Progress.MOVING
        self._keep_plan_fresh(x, y)
        if not self.links:
            return {None: Progress.MOVING, True: Progress.ARRIVED, False: Progress.STRANDED}[self._complete]
        link = self.links[0]
        if not self.graph.is_open((body.x, body.y), link.end):
            self._fly_to(link.start, speed)
        elif self._fly_to(link.end, speed):
            self.links.popleft()
        return self._unless_stalled()

    def keep_flying(self) -> None:
        """A flyer has no leap to see through."""

    def _fly_to(self, spot: Spot, speed: float) -> bool:
        """True if this tick's move gets there."""
        body = self._body
        dx, dy = spot[0] - body.x - body.rest_x, spot[1] - body.y - body.rest_y
        distance = sqrt(dx * dx + dy * dy)
        share = speed / distance if distance > speed else 1
        body.vx, body.vy = dx * share, dy * share
        if abs(dx) > TILE // 2:
            self._face(sign(dx))
        return distance <= speed


def _has_passed(body: Body, link: Link) -> bool:
    if link.way is Way.CLIMB:
        return body.x == link.end[0] and (body.y - link.end[1]) * (link.end[1] - link.start[1]) >= 0
    return link.way in ON_FOOT and (body.x - link.end[0]) * (link.end[0] - link.start[0]) >= 0
