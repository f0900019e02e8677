"""The next few seconds: a search through place and time for when to run, creep, leap, wait and strike."""

from collections.abc import Container, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from goblinwood.actors.hero.motor import RUN, SNEAK
from goblinwood.actors.prop import Role
from goblinwood.ai.suspicion import COMES_TO_LOOK, DRAINS_IN
from goblinwood.bot.chart import Chart
from goblinwood.bot.stealth import flights, strikes
from goblinwood.bot.stealth.exposure import CROUCHED, RUNNING, Exposure, Moment
from goblinwood.bot.stealth.habits import BEAT, BEATS, Track
from goblinwood.bot.stealth.routes import Risks, Route
from goblinwood.engine.grid import overlap
from goblinwood.engine.navigation.route import BOARDING_TIME
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE, sign, ticks
from goblinwood.world import World

HORIZON = ticks(3.5)
STAYS_FOR = ticks(1)  # A plan must end where he is safe for this long.
PAUSE = 15  # Ticks.
TAKEDOWN, BOUNCE = ticks(0.45), ticks(0.7)
MOST_EXPANSIONS = 160
ESCAPES_IN = 16  # Ticks: he can back out of a view that takes longer than this to be sure of him.
DOUBT_LASTS = 25  # Ticks of standing where an enemy might look that count as one whole chance.
SURE = 0.92  # Suspicion from which he counts as seen.
# Prices are in ticks.
SEEN, GLIMPSE = 1_000_000, 100
ENTERS_TRAP_AT = 3000  # Of fear: he has found no other way.
RESTING_IN_LANE = 60
KILL, LOUD_KILL, WITNESS = -40, 20, 150


class Step(NamedTuple):
    spot: Spot  # Where it ends.
    link: Link | None  # None: he stays there.
    stance: int
    ticks: int
    strikes: bool = False


class _Node(NamedTuple):
    price: float
    spot: Spot
    time: int
    suspicions: tuple[float, ...]  # For each track.
    dead: int  # A bit for each track.
    step: Step | None
    before: "_Node | None"


class _Move(NamedTuple):
    before: _Node
    link: Link | None  # None: he waits.
    stance: int


def _beat(time: int) -> int:
    return min((time + BEAT // 2) // BEAT, BEATS - 1)


def _price_of(suspicion: float, fear: float) -> float:
    """However bold he has grown, he never walks into a sighting that is certain."""
    if suspicion >= SURE:
        return SEEN
    return GLIMPSE * suspicion + (0.4 * fear * suspicion**2 if suspicion > COMES_TO_LOOK - 0.05 else 0)


class Timing:
    """One search. `fear` is the price of a sighting that is only a risk."""

    def __init__(
        self,
        world: World,
        chart: Chart,
        exposure: Exposure,
        risks: Risks,
        tracks: Sequence[Track],
        fear: float,
    ) -> None:
        self._world, self._chart, self._exposure, self._risks = world, chart, exposure, risks
        self._tracks, self._fear = tracks, fear
        self._lanterns = [track for track in tracks if track.enemy.stats.lantern]
        self._falling = [prop.box for prop in world.near_props if Role.FALLING_FLOOR in prop.role]
        self._shaking = [  # Those that he has stepped on, and left.
            prop.box
            for prop in world.near_props
            if Role.FALLING_FLOOR in prop.role
            and prop.pose == "shaking"
            and (prop.x - world.hero.x) * world.hero.facing < -TILE // 2
        ]
        self._shunned: Container[tuple[Spot, Spot]] = ()
        self._looks: dict[tuple[int, int, int, int], list[tuple[int, float, float]]] = {}

    def plan(self, here: Spot, route: Route, shunned: Container[tuple[Spot, Spot]]) -> list[Step]:
        """`shunned` has the starts and ends of leaps that he will not make just now."""
        self._shunned = shunned
        suspicions = tuple(
            min(track.enemy.senses.memory.suspicion.level, SURE - 0.01) for track in self._tracks
        )
        root = _Node(0, here, 0, suspicions, 0, None, None)
        # Most moves are never worth a look, so one is played out only when its best case comes up.
        frontier: list[tuple[float, int, _Node | _Move]] = [(0, 0, root)]
        order, done, rested = count(-1, -1), set[tuple[Spot, int, int]](), set[tuple[Spot, int, int]]()
        best, least = root, inf
        while frontier and len(done) < MOST_EXPANSIONS:
            guess, _, node = heappop(frontier)
            if guess >= least:
                break
            if isinstance(node, _Move):
                if child := self._play(node):
                    heappush(frontier, (child.price + route.price(child.spot), next(order), child))
                continue
            if (key := (node.spot, node.time // PAUSE, node.dead)) in done and node.before is not root:
                continue
            done.add(key)
            is_last = node.time >= HORIZON or (node.spot == route.goal and node is not root)
            if (key := (node.spot, node.time // STAYS_FOR, node.dead)) not in rested or is_last:
                rested.add(key)
                end = self._rest(node, route)
                if (total := end.price + route.price(node.spot)) < least:
                    best, least = end, total
            for price, spot, onward in () if is_last else self._choices(node):
                heappush(frontier, (price + route.price(spot), next(order), onward))
        steps, last = list[Step](), best
        while last.step and last.before:
            steps.append(last.step)
            last = last.before
        return steps[::-1]

    def gives_him_away(self, link: Link, moments: Sequence[Moment], time: int) -> bool:
        """A last check of a leap, exactly as it would be made, `time` ticks after the plan."""
        start = _Node(0, link.start, time, (0.0,) * len(self._tracks), 0, None, None)
        self._looks.clear()
        margin, self._exposure.margin = self._exposure.margin, min(1, self._exposure.margin)
        suspicions = self._leap(start, link, moments).suspicions
        self._exposure.margin = margin
        return any(level >= SURE for level in suspicions)

    def _rest(self, node: _Node, route: Route) -> _Node:
        """The end of a plan: he stays where he is."""
        spot = node.spot
        left = 0 if spot == route.goal else max(0, HORIZON - node.time)
        if not self._can_stay(spot):
            return node._replace(price=node.price + left + (SEEN if left else 0))
        time = max(STAYS_FOR, min(left, 2 * STAYS_FOR)) // PAUSE * PAUSE
        time = PAUSE if spot == route.goal else time  # He has something to do there, and then goes on.
        moments = [Moment(*spot, CROUCHED, PAUSE)] * (time // PAUSE)
        end = self._after(node, Step(spot, None, CROUCHED, time), moments)
        dead = [track.enemy for bit, track in enumerate(self._tracks) if node.dead >> bit & 1]
        in_lane = spot != route.goal and any(enemy not in dead for enemy in self._risks.watchers_at(spot))
        return end._replace(price=end.price - time + left + RESTING_IN_LANE * in_lane)

    def _can_stay(self, spot: Spot) -> bool:
        under = spot[0], spot[1], spot[0] + 1, spot[1] + 1
        return not (self._chart.graph.is_spring(spot) or any(overlap(box, under) for box in self._falling))

    def _can_creep(self, spot: Spot) -> bool:
        """A wide falling floor goes before he could creep off it."""
        x, y = spot
        return not any(
            left <= x < right and top == y and right - left > 2 * TILE
            for left, top, right, _ in self._falling
        )

    def _choices(self, node: _Node) -> Iterator[tuple[float, Spot, _Node | _Move]]:
        """What he can do next, each with the least that it could cost, and where it ends."""
        spot, stays = node.spot, self._can_stay(node.spot)
        if stays:
            yield node.price + PAUSE, spot, _Move(node, None, CROUCHED)
            yield from ((cut.price, spot, cut) for cut in self._cuts(node))
        for link in (*self._chart.graph.links(spot)[0], *self._vaults(node)):
            turns_back = not stays and node.before is not None and link.end == node.before.spot
            if link.real is False or link.way is Way.RIDE or turns_back:
                continue
            if link.way in (Way.CLIMB, Way.PASS):
                yield node.price, link.end, _Move(node, link, CROUCHED)
            elif flights.is_leap(link):
                yield node.price + abs(link.end[0] - spot[0]) / RUN, link.end, _Move(node, link, CROUCHED)
            else:
                for stance in (CROUCHED, RUNNING) if self._can_creep(spot) else (RUNNING,):
                    least = abs(link.end[0] - spot[0]) / (RUN if stance else SNEAK) if node.before else 0
                    yield node.price + least, link.end, _Move(node, link, stance)

    def _play(self, move: _Move) -> _Node | None:
        """None if it cannot be done."""
        (node, link, stance), hero = move, self._world.hero
        spot = node.spot
        if link is None:
            return self._after(node, Step(spot, None, CROUCHED, PAUSE), [Moment(*spot, CROUCHED, PAUSE)])
        is_trap = self._fear > ENTERS_TRAP_AT and self._risks.trapped_with(link)
        if is_trap or (link.start, link.end) in self._shunned or not self._is_there(link, node.time):
            return None
        start = spot if node.before else (hero.x, hero.y)
        if link.way in (Way.CLIMB, Way.PASS):
            return self._after(node, Step(link.end, link, stance, 0), self._risks.moments(link))
        if not flights.is_leap(link):
            return self._after(node, Step(link.end, link, stance, 0), flights.walk(start, link.end, stance))
        flight = self._risks.flights.of(link)
        lining_up = flights.walk(start, spot, CROUCHED) if abs(start[0] - spot[0]) > 2 else ()
        return self._leap(node, link, (*lining_up, *flight.moments)) if flight else None

    def _vaults(self, node: _Node) -> Iterator[Link]:
        """In the dark, he can pass over a guard's head."""
        (x, y), beat = node.spot, min(node.time // BEAT, BEATS - 1)
        gaps = (pose[0] - x for track in self._tracks if abs((pose := track.poses[beat])[1] - y) <= TILE)
        for way in sorted({sign(gap) for gap in gaps if 2 * TILE < abs(gap) < 5 * TILE}):
            yield from self._risks.flights.vaults(node.spot, way)

    def _is_there(self, link: Link, time: int) -> bool:
        """A lift may be away, or a floor crumbled."""
        crumbled = self._falling and self._chart.grid.at_pixel(*link.end) != self._world.grid.at_pixel(
            *link.end
        )
        x, y = link.end
        is_going = any(left <= x < right and top == y for left, top, right, _ in self._shaking)
        return not (crumbled or is_going) and self._chart.graph.can_start(link, BOARDING_TIME + time)

    def _cuts(self, node: _Node) -> Iterator[_Node]:
        (x, y), beat = node.spot, min((node.time + strikes.LANDS_IN) // BEAT + 1, BEATS - 1)
        for bit, track in enumerate(self._tracks):
            pose = track.poses[beat]
            if (
                abs(pose[0] - x) < 3 * TILE
                and not node.dead >> bit & 1
                and strikes.slash_meets(track.enemy, pose, x, y, sign(pose[0] - x) or 1)
                and strikes.cut_kills(track.enemy, pose, x, y)
            ):
                step = Step(node.spot, None, CROUCHED, PAUSE, strikes=True)
                yield self._after(
                    self._kill(node, bit), step, [Moment(x, y, CROUCHED, TAKEDOWN // 2)] * 2, node
                )

    def _leap(self, node: _Node, link: Link, moments: Sequence[Moment]) -> _Node:
        """If he comes down on an enemy, he cuts it and bounces."""
        step, time = Step(link.end, link, CROUCHED, 0), node.time
        near = [
            (bit, track)
            for bit, track in enumerate(self._tracks)
            if not node.dead >> bit & 1 and abs(track.poses[_beat(time)][0] - link.end[0]) < 5 * TILE
        ]
        for at, (x, y, stance, length) in enumerate(moments if near else ()):
            time += length
            for bit, track in near if at and y > moments[at - 1].y else ():
                pose = track.poses[_beat(time)]
                is_over = abs(pose[0] - x) < TILE and abs(pose[0] - link.end[0]) <= TILE + TILE // 2
                if (
                    is_over
                    and strikes.down_cut_meets(track.enemy, pose, x, y)
                    and strikes.cut_kills(track.enemy, pose, x, y)
                ):
                    over = self._kill(self._after(node, step, moments[: at + 1])._replace(spot=(x, y)), bit)
                    return self._after(over, step, [Moment(x, y - TILE, stance, BOUNCE), *moments[at:]], node)
        return self._after(node, step, moments)

    def _kill(self, node: _Node, victim: int) -> _Node:
        beat = min(node.time // BEAT, BEATS - 1)
        enemy, pose = self._tracks[victim].enemy, self._tracks[victim].poses[beat]
        x, y, *_ = pose
        witnesses = [bit for bit, rate, _ in self._look(x, y, CROUCHED, beat) if rate and bit != victim]
        price = WITNESS if any(not node.dead >> bit & 1 for bit in witnesses) else KILL
        price += 0 if strikes.is_takedown(enemy, pose, *node.spot) else LOUD_KILL
        return node._replace(price=node.price + price, dead=node.dead | 1 << victim)

    def _after(
        self, node: _Node, step: Step, moments: Sequence[Moment], before: _Node | None = None
    ) -> _Node:
        time, dead, suspicions, risk = node.time, node.dead, node.suspicions, 0.0
        for x, y, stance, length in moments:
            time += length
            for bit, rate, doubt in self._look(x, y, stance, _beat(time)):
                if not dead >> bit & 1:
                    risk += doubt * length * self._fear
                    if rate:
                        old = suspicions[bit]
                        new = min(1, old + rate * length)
                        risk += _price_of(new, self._fear) - _price_of(old, self._fear)
                        suspicions = (*suspicions[:bit], new, *suspicions[bit + 1 :])
        if step.link is None and suspicions is node.suspicions and any(suspicions):
            drained = (time - node.time) / DRAINS_IN
            suspicions = tuple(level if level >= SURE else max(0, level - drained) for level in suspicions)
        price = node.price + time - node.time + risk
        return _Node(price, step.spot, time, suspicions, dead, step, before or node)

    def _look(self, x: int, y: int, stance: int, beat: int) -> list[tuple[int, float, float]]:
        """Who senses him: its bit, how fast its suspicion fills, and the risk in a tick that it only may."""
        if (known := self._looks.get((x, y, stance, beat))) is not None:
            return known
        found = self._looks[x, y, stance, beat] = []
        rate_of = self._exposure.rate
        lit = bool(self._lanterns) and any(self._lights(track, x, y, beat) for track in self._lanterns)
        for bit, track in enumerate(self._tracks):
            left, top, right, bottom = track.bounds
            if left < x < right and top < y < bottom:
                enemy, doubt = track.enemy, 0.0
                rate = rate_of(enemy, track.poses[beat], x, y, stance, lit)
                for chance, pose in track.doubts(beat):
                    doubt += chance * min(1, rate_of(enemy, pose, x, y, stance, lit) * ESCAPES_IN) ** 3
                if rate or doubt:
                    found.append((bit, rate, doubt / DOUBT_LASTS))
        return found

    def _lights(self, track: Track, x: int, y: int, beat: int) -> bool:
        at_x, at_y, *_ = track.poses[beat]
        return (at_x - x) ** 2 + (at_y - y) ** 2 <= ((track.enemy.stats.lantern + 0.5) * TILE) ** 2
