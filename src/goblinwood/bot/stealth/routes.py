"""The price of the whole way to a goal, from any spot: its time, and its risk from posts and patrols."""

from collections import defaultdict
from heapq import heappop, heappush
from math import inf

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.motor import RUN
from goblinwood.actors.prop import Prop, Role
from goblinwood.bot.chart import Chart
from goblinwood.bot.moves import HERO
from goblinwood.bot.stealth import flights
from goblinwood.bot.stealth.exposure import CROUCHED, Exposure, Moment, Pose, range_of
from goblinwood.bot.stealth.habits import holds_post
from goblinwood.bot.stealth.lanes import Lanes
from goblinwood.bot.stealth.strikes import dagger_kills
from goblinwood.engine.grid import Box, overlap
from goblinwood.engine.navigation.search import Link, Search, Spot, Way
from goblinwood.engine.units import TILE
from goblinwood.world import World

# Prices are in ticks.
CREEPING = 9  # For a step that is near enough to an enemy to be crept.
IN_VIEW = 120  # For a step in which a guard would be sure of him.
IN_LANE = 14  # For one in which a patrol might be.
FROM_BEHIND = 0.05  # The share that is paid in the view of a guard that he has just passed, and taken down.
HARD_TO_KILL = 4  # Times the price.
TRAP = 3000  # For going into a room that shuts him in until its enemies are dead.
LEAP = 16
A_LEAP_COUNTS = 3  # Steps.
BEAT_SAMPLES = 2 * TILE  # Pixels between the places where a patrol is imagined.
CHANGES_WITHIN = 35 * TILE
ROAMS = 10 * TILE  # From its home: further off, a patrol is not counted.


class Risks:
    """Who watches each link when all is calm."""

    def __init__(self, world: World, chart: Chart, exposure: Exposure, lanes: Lanes) -> None:
        self.flights = flights.Flights(chart.graph)
        self.grudges: dict[int, float] = defaultdict(lambda: 1)  # Times the price, for those who held him up.
        self._world, self._exposure, self._lanes = world, exposure, lanes
        can_wait = (prop for prop in world.props if type(prop).waits_for is not Prop.waits_for)
        self._rooms = [prop.box for prop in can_wait if prop.links and Role.EXIT not in prop.role]
        self._haunts: dict[int, list[tuple[Enemy, list[Pose]]]] = {}  # By the columns that they can sense.
        self._known: dict[tuple[Way, Spot, Spot], list[tuple[Enemy, float]]] = {}
        self._at_rest: dict[Spot, list[tuple[Enemy, float]]] = {}

    def survey(self) -> None:
        """Call it when a wall or a light has changed, which he takes to have happened near him."""
        x, y = self._world.hero.footing
        self._haunts, self._at_rest = defaultdict(list), {}
        self._known = {
            key: known
            for key, known in self._known.items()
            if abs(key[1][0] - x) + abs(key[1][1] - y) > CHANGES_WITHIN
        }
        for enemy in self._world.enemies:
            if enemy.hostile and not enemy.is_dead:
                poses, reach = self.poses(enemy), round(range_of(enemy))
                for column in range((poses[0][0] - reach) // TILE, (poses[-1][0] + reach) // TILE + 1):
                    self._haunts[column].append((enemy, poses))

    def poses(self, enemy: Enemy) -> list[Pose]:
        """From left to right."""
        if holds_post(enemy) or enemy.flies:
            return [(*enemy.home, enemy.home_facing, enemy.eyes_open)]
        lane = self._lanes.of(enemy)
        left, right = max(lane.beat[0], enemy.x - ROAMS), min(lane.beat[1], enemy.x + ROAMS)
        places = [*range(left, right, BEAT_SAMPLES), right]
        return [(x, lane.height_at(x), way, True) for x in places for way in (-1, 1)]

    def moments(self, link: Link) -> tuple[Moment, ...]:
        """Empty if it cannot be done."""
        if link.way is Way.RIDE:
            return flights.ride(link)
        if link.way is Way.CLIMB:
            return flights.climb(link)
        if link.way is Way.PASS:
            return (Moment(*link.end, CROUCHED, flights.SETTLES_IN),)
        if flights.is_leap(link):
            flight = self.flights.of(link)
            return flight.moments if flight else ()
        return flights.walk(link.start, link.end, CROUCHED)

    def trapped_with(self, link: Link) -> list[Enemy]:
        """Those whom he would be shut in with, if a link leads into a room that does that."""
        return [
            foe
            for room in self._rooms
            if _is_in(room, link.end) and not _is_in(room, link.start)
            for foe in self._world.foes_in(room)
        ]

    def is_watched(self, link: Link) -> bool:
        return any(self._haunts.get(spot[0] // TILE) for spot in (link.start, link.end))

    def watchers(self, link: Link) -> list[tuple[Enemy, float]]:
        """Each with how sure of him it would be, from 0 to 1."""
        key = link.way, link.start, link.end
        if key not in self._known:
            self._known[key] = self._watching(self.moments(link)) if self.is_watched(link) else []
        trapped = [(foe, 1.0) for foe in self.trapped_with(link)]
        return [each for each in self._known[key] if not each[0].is_dead] + trapped

    def watchers_at(self, spot: Spot) -> list[Enemy]:
        """Those who could come to see him, if he crouched there for long."""
        if spot not in self._at_rest:
            self._at_rest[spot] = self._watching((Moment(*spot, CROUCHED, 1),))
        return [enemy for enemy, _ in self._at_rest[spot] if not enemy.is_dead]

    def price(self, link: Link) -> float:
        near = self._haunts.get(link.end[0] // TILE, ())
        creeps = any(abs(poses[0][1] - link.end[1]) < range_of(e) and not e.is_dead for e, poses in near)
        steps = 1 if not flights.is_leap(link) else A_LEAP_COUNTS
        risk = sum(sure * self._price_of(enemy, link) for enemy, sure in self.watchers(link))
        return CREEPING * creeps + steps * risk + TRAP * bool(self.trapped_with(link))

    def _price_of(self, enemy: Enemy, link: Link) -> float:
        price = self.grudges[enemy.id] * (1 if enemy.stats.takedown else HARD_TO_KILL)
        if not holds_post(enemy):
            return price * IN_LANE
        if is_past(enemy, link):
            return price * IN_VIEW * FROM_BEHIND
        return price * IN_VIEW * (1 if dagger_kills(enemy) else 2)

    def _watching(self, moments: tuple[Moment, ...]) -> list[tuple[Enemy, float]]:
        sure: dict[Enemy, float] = defaultdict(float)
        for x, y, stance, time in moments:
            for enemy, poses in self._haunts.get(x // TILE, ()):
                reach = range_of(enemy)
                near = (pose for pose in poses if abs(pose[0] - x) < reach and abs(pose[1] - y) < reach)
                if sure.get(enemy, 0) < 1:
                    for pose in near:
                        if rate := self._exposure.rate(enemy, pose, x, y, stance):
                            sure[enemy] += rate * time if len(poses) == 1 else 1
                            break
        return [(enemy, min(1, level)) for enemy, level in sure.items()]


def _is_in(room: Box, spot: Spot) -> bool:
    return overlap(room, (spot[0], spot[1] - HERO.height, spot[0] + 1, spot[1]))


def is_past(enemy: Enemy, link: Link) -> bool:
    """Is a link one that he would take after coming up behind a guard, and taking it down?"""
    onward = (link.end[0] - link.start[0]) * enemy.home_facing > 0
    is_level = abs(link.start[1] - enemy.home[1]) <= TILE
    return enemy.stats.takedown and enemy.stats.cone >= 0 and onward and is_level


class Route:
    """A search outward from the goal, which goes only as far as it is asked."""

    def __init__(self, arrivals: dict[Spot, list[Link]], risks: Risks, goal: Spot) -> None:
        self.goal = goal
        self._arrivals, self._risks = arrivals, risks
        self._prices: dict[Spot, float] = {}
        self._onward: dict[Spot, Link] = {}
        self._frontier: list[tuple[float, int, bool, Link]] = []
        self._pushed = 0
        self._settle(goal, 0)

    def price(self, spot: Spot) -> float:
        """Infinite if there is no way from it."""
        while spot not in self._prices and self._frontier:
            price, order, is_priced, link = heappop(self._frontier)
            if link.start in self._prices or link.real is False:
                continue
            if is_priced:
                self._onward[link.start] = link
                self._settle(link.start, price)
            elif self._risks.moments(link):
                heappush(self._frontier, (price + self._risks.price(link), order, True, link))
        return self._prices.get(spot, inf)

    def way_from(self, spot: Spot, most: int) -> list[Link]:
        self.price(spot)
        links: list[Link] = []
        while len(links) < most and (link := self._onward.get(spot)):
            links.append(link)
            spot = link.end
        return links

    def _settle(self, spot: Spot, price: float) -> None:
        self._prices[spot] = price
        for link in self._arrivals.get(spot, ()):
            if link.start not in self._prices:
                self._pushed += 1
                time = link.cost / RUN + LEAP * flights.is_leap(link)
                heappush(self._frontier, (price + time, self._pushed, False, link))


def arrivals_from(chart: Chart, start: Spot) -> dict[Spot, list[Link]]:
    """The links into each spot that he can get to."""
    flood = Search(chart.flood([start]))
    flood.advance(inf)
    arrivals: dict[Spot, list[Link]] = {spot: [] for spot in flood.result}
    for spot in flood.result:
        for link in chart.graph.links(spot)[0]:
            if link.end in arrivals:
                arrivals[link.end].append(link)
    return arrivals
