"""Legs that keep out of sight: they take the safest route, and time each step while enemies are near."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from math import inf

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.buttons import DOWN
from goblinwood.bot.chart import Chart
from goblinwood.bot.legs import Legs
from goblinwood.bot.moves import steer, toward
from goblinwood.bot.stealth.exposure import CROUCHED, Exposure, range_of, threats
from goblinwood.bot.stealth.flights import foresee, is_leap
from goblinwood.bot.stealth.habits import Track, holds_post, is_calm
from goblinwood.bot.stealth.lanes import Lanes
from goblinwood.bot.stealth.patience import FEAR
from goblinwood.bot.stealth.routes import Risks, Route, arrivals_from
from goblinwood.bot.stealth.timing import Step, Timing
from goblinwood.engine.cells import LADDER
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE, sign, ticks
from goblinwood.world import World

CAREFUL_WITHIN = 9 * TILE  # Beyond an enemy's senses.
COUNTED_WITHIN = 14 * TILE
PLANS_EVERY = ticks(0.5)
SHUNS_FOR = ticks(1)
LOOKS_AHEAD = 6  # Links.


class Tiptoe(Legs):
    def __init__(self, world: World, chart: Chart) -> None:
        super().__init__(world, chart)
        self.is_sneaking = self.creeping = True
        self.fear: float = FEAR
        self.exposure, self.lanes = Exposure(world, chart.grid), Lanes()
        self.risks = Risks(world, chart, self.exposure, self.lanes)
        self.speeds: dict[int, int] = {}  # Of the enemies, by id: pixels in the last tick.
        self._arrivals: dict[Spot, list[Link]] = {}
        self._routes: dict[Spot, Route] = {}
        self._version, self._cast = -1, (0, 0)
        self._homes: dict[int, Spot] = {}  # A guard that finds no way home takes a new post.
        self._moved: dict[int, tuple[int, int]] = {}  # Each enemy's x, and since when.
        self._steps: deque[Step] = deque()
        self._planned_at = self._step_began = 0
        self._runs_at = -1  # The last time at which he chose not to crouch.
        self._timing: Timing | None = None
        self._shunned: dict[tuple[Spot, Spot], int] = {}  # Leaps that failed the last check, and until when.
        self._planned_for: object = None

    @property
    def means_to_strike(self) -> bool:
        return any(step.strikes for step in islice(self._steps, 2))

    @property
    def reached(self) -> Iterable[Spot]:
        """Where he can get to."""
        return self._arrivals

    def watch(self) -> None:
        """Once a tick."""
        now = self._world.time
        for enemy in self._world.awake:
            x, since = self._moved.get(enemy.id, (enemy.x, now))
            self.speeds[enemy.id] = sign(enemy.x - x) or (
                self.speeds.get(enemy.id, 0) if now - since < 4 else 0
            )
            self._moved[enemy.id] = enemy.x, since if x == enemy.x else now

    def enemies_within(self, margin: float) -> list[Enemy]:
        """Pixels beyond their senses."""
        hero = self._world.hero
        return [
            enemy
            for enemy in threats(self._world)
            if max(abs(enemy.x - hero.x), abs(enemy.y - hero.y)) < range_of(enemy) + margin
        ]

    def route_to(self, goal: Spot, here: Spot) -> Route:
        if self._version != self._chart.grid.version or here not in self._arrivals:
            self._version, self._arrivals = self._chart.grid.version, arrivals_from(self._chart, here)
            self.lanes.forget()
            self.reprice()
        if goal not in self._routes:
            self._routes[goal] = Route(self._arrivals, self.risks, goal)
        return self._routes[goal]

    def reprice(self) -> None:
        self._routes.clear()

    def forget(self) -> None:
        super().forget()
        self._steps.clear()

    def go_to(self, goal: Spot) -> int:
        body = self._world.hero.body
        here = self._chart.graph.spot_near(body.x, body.y)
        is_carried = body.deck and not body.deck.resting
        if not self.is_sneaking or here is None or is_carried or not (body.grounded or body.sprung):
            self._steps.clear()
            return super().go_to(goal)
        if not self._steps or self._world.time - self._planned_at >= PLANS_EVERY:
            self._follow_world()
        route = self.route_to(goal, here)
        if route.price(here) == inf:
            return super().go_to(goal)
        if self.enemies_within(CAREFUL_WITHIN):
            return self._time_steps(here, route)
        self._steps.clear()
        way = route.way_from(here, LOOKS_AHEAD)
        if any(link.real is False for link in way):
            self.reprice()
            return 0
        self._goal, self._search, self._links = goal, None, deque(way)
        self._runs_at = self._world.time
        return self._step_toward(goal)

    def crouch_if_creeping(self, buttons: int) -> int:
        return buttons if self._runs_at == self._world.time else super().crouch_if_creeping(buttons)

    def _follow_world(self) -> None:
        world = self._world
        cast = world.tally.kills, len(world.enemies)
        homes = {enemy.id: enemy.home for enemy in threats(world)}
        has_moved = any(self._homes.get(id, home) != home for id, home in homes.items())
        has_changed, self._homes = self.exposure.follow_world() or has_moved, self._homes | homes
        if has_changed or cast[1] > self._cast[1]:
            self.risks.survey()
        if has_changed or cast != self._cast:
            self.reprice()
        self._cast = cast

    def _time_steps(self, here: Spot, route: Route) -> int:
        world, enemies = self._world, self.enemies_within(COUNTED_WITHIN)
        doings = [
            (each.id, each.state, each.facing, each.senses.x, bool(each.senses.memory.suspicion.level))
            for each in enemies
        ]
        lifts = [bool(deck.resting) for deck in world.grid.near_decks]
        self._drop_done_steps()
        is_still = all(step.link is None for step in self._steps) and not any(
            self.speeds.get(each.id) or not holds_post(each) or not is_calm(each)
            for each in self.enemies_within(TILE)
        )
        keeps_for = PLANS_EVERY * (3 if is_still else 1)
        is_stale = world.time - self._planned_at >= keeps_for or (route, doings, lifts) != self._planned_for
        link = self._steps[0].link if self._steps else None
        is_astray = link is not None and here not in (link.start, link.end)
        is_astray = is_astray or (world.hero.body.sprung and not (link and link.start == here))
        if is_stale or is_astray or not self._steps:
            tracks = [
                Track(each, self.lanes.of(each), world.time - self._moved.get(each.id, (0, 0))[1])
                for each in enemies
            ]
            self._shunned = {leap: until for leap, until in self._shunned.items() if until > world.time}
            timing = self._timing = Timing(world, self._chart, self.exposure, self.risks, tracks, self.fear)
            self._steps = deque(timing.plan(here, route, self._shunned))
            self._planned_at = self._step_began = world.time
            self._planned_for = route, doings, lifts
        return self._make(self._steps[0]) if self._steps else self._step_toward(route.goal)

    def _drop_done_steps(self) -> None:
        world, steps = self._world, self._steps
        if not steps:
            return
        spot, link, _, length, is_strike = steps[0]
        if link is None:
            is_done = world.time - self._step_began >= length
        elif link.way in (Way.CLIMB, Way.PASS):
            is_done = self._chart.graph.spot_near(world.hero.x, world.hero.y) == link.end
        else:
            is_done = not is_leap(link) and (spot[0] - world.hero.x) * sign(spot[0] - link.start[0]) <= 2
        if is_done:
            steps.popleft()
            if is_strike:  # It has come to nothing, or there would be a new plan by now.
                steps.clear()
            self._step_began = world.time

    def _make(self, step: Step) -> int:
        motor, link = self._world.hero.motor, step.link
        if link is None:
            on_ladder = motor.body.climbing or motor.body.grid.at_pixel(*step.spot) & LADDER
            return 0 if on_ladder else steer(motor, step.spot[0]) | DOWN
        if (buttons := self.use_ladder_or_passage(link)) is not None:
            return buttons
        if not is_leap(link):
            after = self._steps[1].link if len(self._steps) > 1 else None
            way = sign(link.end[0] - link.start[0])
            goes_on = after and not is_leap(after) and sign(after.end[0] - after.start[0]) == way
            buttons = toward(way) if goes_on else steer(motor, link.end[0])
            self._runs_at = -1 if step.stance == CROUCHED else self._world.time
            return self.crouch_if_creeping(buttons)
        body = motor.body
        if not body.sprung and (body.vx or abs(body.x - link.start[0]) > 2):
            return steer(motor, link.start[0]) | DOWN
        flight = self.risks.flights.of(link)
        buttons = self.script.popleft() if flight and self._try(link, [flight.move]) else self._take_off(link)
        if self.script:
            self._steps.clear()
            moments, age = foresee(motor, [buttons, *self.script]), self._world.time - self._planned_at
            if self._timing and not body.sprung and self._timing.gives_him_away(link, moments, age):
                self._shunned[link.start, link.end] = self._world.time + SHUNS_FOR
                self.script.clear()
                return DOWN
        elif link.real is False:
            self.reprice()
        return self.crouch_if_creeping(buttons)
