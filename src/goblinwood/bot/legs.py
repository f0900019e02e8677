"""Following a path with buttons. Each leap is rehearsed from exactly where he is before it is made."""

from collections import deque
from collections.abc import Iterator
from itertools import islice, product, takewhile, tee

from goblinwood.actors.hero.buttons import DOWN, JUMP, UP
from goblinwood.actors.hero.motor import Motor
from goblinwood.bot.chart import Chart
from goblinwood.bot.detours import ExtraCost, find_cheapest_path
from goblinwood.bot.hero_graph import LONGEST_GRAB
from goblinwood.bot.moves import HERO, Move, pilot, play, steer, toward
from goblinwood.engine.cells import LADDER
from goblinwood.engine.navigation.route import BOARDING_TIME
from goblinwood.engine.navigation.search import ON_FOOT, Link, Path, Search, Spot, Way
from goblinwood.engine.units import TILE, sign, ticks
from goblinwood.world import World

THOUGHT = 500  # Expansions a tick, so that a long search never costs a frame.
GIVES_UP_LEAP = ticks(1)  # Of standing at its start and finding no way to make it.
MOST_BOUNCES = 3
ON_RUNG = 2  # Pixels from a rung within which he has come to it.
RUNNING_START = TILE  # Pixels before a leap's start from which it is tried without stopping.


class Legs:
    def __init__(self, world: World, chart: Chart) -> None:
        self.script: deque[int] = deque()  # Buttons that he is committed to.
        self.lost = False  # There is no path to the goal.
        self.creeping = False  # He crouches as he walks and as he lands. A long leap still needs a run.
        self.extra_cost: ExtraCost | None = None  # Call `forget` to plan again with new costs.
        self._world, self._chart = world, chart
        self._goal: Spot | None = None
        self._links: deque[Link] = deque()
        self._search: Search[Path] | None = None
        self._balked = 0

    @property
    def path(self) -> list[Link]:
        """What is left of it."""
        return list(self._links)

    def flat_ahead(self, most: int) -> int:
        """Pixels of level floor that the path follows from here, up to about `most`. Leftward is negative."""
        x, ahead = self._world.hero.x, 0
        for link in self._links:
            if link.way is not Way.WALK or abs(ahead) >= most or not self._is_there(link):
                break
            ahead = link.end[0] - x
        return ahead

    def forget(self) -> None:
        self._goal, self._search, self.lost = None, None, False
        self._links.clear()

    def go_to(self, goal: Spot) -> int:
        """This tick's buttons."""
        return self.crouch_if_creeping(self._step_toward(goal))

    def crouch_if_creeping(self, buttons: int) -> int:
        """Not on a ladder, nor still on its top, where down would take him down it."""
        body = self._world.hero.body
        on_ladder = body.climbing or (not buttons and body.grid.at_pixel(body.x, body.y) & LADDER)
        crouches = self.creeping and not (self.script or buttons & JUMP or on_ladder)
        return buttons | DOWN if crouches else buttons

    def use_ladder_or_passage(self, link: Link) -> int | None:
        """This tick's buttons, if a link is one of those, or he must climb to where it starts."""
        motor = self._world.hero.motor
        body = motor.body
        if body.climbing or link.way is Way.CLIMB:
            if not body.climbing and abs(body.x - link.start[0]) > body.half:
                return steer(motor, link.start[0])
            ahead = (link.end if link.way is Way.CLIMB else link.start)[1] - body.y
            is_there = (
                abs(ahead) <= ON_RUNG if self._chart.graph.is_rung(link.start) else -ON_RUNG <= ahead <= 0
            )
            if link.way is Way.CLIMB or not is_there:
                return UP if ahead < 0 else DOWN
        if link.way is Way.PASS:
            return steer(motor, link.start[0]) or (0 if motor.held & UP else UP)
        return None

    def _step_toward(self, goal: Spot) -> int:
        hero, graph = self._world.hero, self._chart.graph
        body = hero.body
        if not (body.grounded or body.sprung):
            return 0
        if body.deck and not body.deck.resting:
            self.forget()
            return steer(hero.motor, body.deck.left + body.deck.width // 2)
        here = graph.spot_near(body.x, body.y)
        if here is None:
            return toward(hero.facing if body.can_walk(hero.facing * body.half) else -hero.facing)
        if here == goal:
            if body.climbing and not graph.is_rung(goal):
                return UP if goal[1] < body.y else DOWN
            return steer(hero.motor, goal[0])
        if goal != self._goal or not (self._search or self._join_path(here)):
            self.forget()
            self._goal, self._search = goal, Search(find_cheapest_path(graph, here, goal, self.extra_cost))
        if self._search:
            self._search.advance(THOUGHT)
            if self._search.done:
                path, self._search = self._search.result, None
                self.lost = not path.complete
                self._links.extend(() if self.lost else path.links)
            if not self._join_path(here):
                return steer(hero.motor, here[0])
        return self._take(self._links[0])

    def leap(self, link: Link) -> None:
        """Make a leap that ends in mid-air, to touch something. Reflexes see to the landing."""
        motor = self._world.hero.motor.twin()
        for buttons in islice(play(motor, pilot(motor, link, link.move)), LONGEST_GRAB):
            self.script.append(buttons)
            if motor.body.touching_hazard or (motor.body.grounded and (motor.body.impact or motor.body.wall)):
                return

    def _join_path(self, here: Spot) -> bool:
        for index, link in enumerate(self._links):
            if link.start == here:
                for _ in range(index):
                    self._links.popleft()
                    self._balked = 0
                return True
        return False

    def _take(self, link: Link) -> int:
        if (buttons := self.use_ladder_or_passage(link)) is not None:
            return buttons
        if link.way is Way.RIDE or not self._is_there(link):
            return steer(self._world.hero.motor, link.start[0])
        return self._run(link) if link.way in ON_FOOT else self._take_off(link)

    def _run(self, link: Link) -> int:
        """Aim a few spots ahead so as not to slow down, and take a leap in his stride if it would work."""
        motor, onward = self._world.hero.motor, list(islice(self._links, 1, 3))
        for leap in onward[:1]:
            near = leap.move and abs(leap.start[0] - motor.body.x) <= RUNNING_START
            if near and self._is_there(leap) and self._try(leap, [leap.move]):
                return self.script.popleft()
        walks = takewhile(lambda each: each.way in ON_FOOT and self._is_there(each), onward)
        return steer(motor, [link, *walks][-1].end[0])

    def _take_off(self, link: Link) -> int:
        motor, graph = self._world.hero.motor, self._chart.graph
        body = motor.body
        settled = body.sprung or (not body.vx and abs(body.x - link.start[0]) <= 2)
        others = HERO.moves(graph.grid, link, graph.is_spring(link.start)) if settled else []
        if self._try(link, [link.move, *others]):
            return self.script.popleft()
        self._balked += GIVES_UP_LEAP // MOST_BOUNCES if body.sprung else 1
        if self._balked > GIVES_UP_LEAP:
            link.real, self._balked = False, 0
            self.forget()
        if body.sprung:  # Come down on the middle of the spring, and try again.
            self.leap(Link(Way.JUMP, link.start, link.start, 0, move=Move(0)))
            return self.script.popleft()
        if settled:  # A pixel or two may make the difference.
            return toward(sign(link.start[0] - body.x) or sign(link.end[0] - link.start[0]))
        return steer(motor, link.start[0])

    def _is_there(self, link: Link) -> bool:
        """Is the floor at a link's end there just now? A lift may be away, or a floor crumbled."""
        x, y = link.end
        crumbled = self._chart.grid.at_pixel(x, y) != self._world.grid.at_pixel(x, y)
        return not crumbled and self._chart.graph.can_start(link, BOARDING_TIME)

    def _try(self, link: Link, moves: list[Move]) -> bool:
        # A creeper runs only once he has stopped at the start, and found no quiet way.
        run_ups = (False,) if not self.creeping else (True,) if self._world.hero.body.vx else (True, False)
        for crouched, move in product(run_ups, dict.fromkeys(moves)):
            motor = self._world.hero.motor.twin()
            script = pilot(motor, link, move)
            flight, buttons = tee(play(motor, quietly(motor, script, crouched) if self.creeping else script))
            landed, time = self._chart.graph.flies(motor.body, link, flight)
            if landed:
                self.script.extend(islice(buttons, time))
                return True
        return False


def quietly(motor: Motor, script: Iterator[int], crouched_run_up: bool) -> Iterator[int]:
    """Down is held in the air, for a soft landing. Held with jump, it would drop him through a platform."""
    for buttons in script:
        crouches = not motor.body.grounded or (crouched_run_up and not buttons & JUMP)
        yield buttons | DOWN if crouches else buttons
