"""Looking over the ground: who blocks the way, where he can go unseen, and what other way there is."""

from collections import deque
from math import hypot, inf

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.dagger import Dagger
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.bot.chart import Chart
from goblinwood.bot.errands import Errand
from goblinwood.bot.stealth.exposure import UPRIGHT, pose_of, threats
from goblinwood.bot.stealth.habits import holds_post, is_calm
from goblinwood.bot.stealth.routes import is_past
from goblinwood.bot.stealth.schemes import Scheme
from goblinwood.bot.stealth.tiptoe import Tiptoe
from goblinwood.bot.traveller import Traveller
from goblinwood.bot.uses import places_to_work
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

SAFE_STEPS = 60  # The most spots that he thinks of going to.
MOST_SUSPICION = 0.85  # On the way to one.
BEHIND = TILE + TILE // 2
LONGEST_STALK = ticks(20)  # With its risks priced in.
WHOLE_WAY = 1000  # Links.
OPENERS = 4  # The most that he thinks of at once.
BREAKING_CARRIES = 6 * TILE
FETCHES_WITHIN = 8 * TILE


class Scout:
    def __init__(self, world: World, traveller: Traveller, legs: Tiptoe) -> None:
        self._world, self._traveller, self._legs = world, traveller, legs
        # The ids of the daggers, guards and props that he has gone for. He tries each once.
        self._fetched, self._stalked, self._worked = set[int](), set[int](), set[int]()

    def is_dead_end(self, way: list[Link], guard: Enemy) -> bool:
        """Is he about to creep from cover to cover toward a guard, and have no way past it or back?"""
        sure = [dict(self._legs.risks.watchers(link)).get(guard, 0) for link in way]
        return holds_post(guard) and 0 < max(sure[:3]) < 1 <= max(sure)

    def blockers(self, way: list[Link]) -> list[Enemy]:
        """Those who watch the way, the first that he would meet first."""
        watchers = (
            enemy
            for link in way
            for enemy, _ in self._legs.risks.watchers(link)
            if not (holds_post(enemy) and is_past(enemy, link))
        )
        return list(dict.fromkeys(watchers))

    def safe_spots(self, here: Spot) -> dict[Spot, int]:
        """Those that he can get to past no guard, and in how many steps."""
        graph, risks = self._traveller.chart.graph, self._legs.risks
        steps, suspicions, queue = {here: 0}, {here: 0.0}, deque([here])
        while queue and len(steps) < SAFE_STEPS:
            spot = queue.popleft()
            for link in graph.links(spot)[0]:
                if link.end in steps or graph.is_spring(link.end) or graph.dock_at(link.end):
                    continue
                sure = max((sure for enemy, sure in risks.watchers(link) if holds_post(enemy)), default=0)
                if risks.moments(link) and suspicions[spot] + sure < MOST_SUSPICION:
                    is_watched = any(map(holds_post, risks.watchers_at(link.end)))
                    suspicions[link.end] = suspicions[spot] + sure if is_watched else 0
                    steps[link.end] = steps[spot] + 1 + link.cost // (2 * TILE)
                    queue.append(link.end)
        errand = self._traveller.errand
        route = errand and self._legs.route_to(errand.approach.start, here)
        falling = [prop.box for prop in self._world.near_props if Role.FALLING_FLOOR in prop.role]
        return {
            (x, y): count
            for (x, y), count in steps.items()
            if not (route and route.price((x, y)) == inf)
            and not any(left <= x < right and top == y for left, top, right, _ in falling)
        }

    def fetch(self, here: Spot) -> Scheme | None:
        """Go for a dagger that lies near, where nobody looks."""
        graph = self._traveller.chart.graph
        for missile in self._world.missiles:
            if not isinstance(missile, Dagger) or not missile.body.grounded or missile.id in self._fetched:
                continue
            spot = graph.spot_near(missile.body.x, missile.body.y)
            if spot and abs(spot[0] - here[0]) + abs(spot[1] - here[1]) <= FETCHES_WITHIN:
                is_quiet = all(map(is_calm, self._legs.enemies_within(FETCHES_WITHIN)))
                if is_quiet and not self._legs.risks.watchers_at(spot) and spot in self.safe_spots(here):
                    self._fetched.add(missile.id)
                    return Scheme(spot, 0, 0)
        return None

    def stalk(self, guard: Enemy, here: Spot) -> Scheme | None:
        """Go round behind a guard, though that is not on his way, to take it down."""
        spot = self._traveller.chart.graph.spot_near(guard.x - guard.facing * BEHIND, guard.y)
        if not (spot and guard.stats.takedown and holds_post(guard)) or guard.id in self._stalked:
            return None
        route = self._legs.route_to(spot, here)
        way = route.way_from(here, WHOLE_WAY)
        sure = sum(dict(self._legs.risks.watchers(link)).get(guard, 0) for link in way[:-1])
        errand = self._traveller.errand
        has_way_on = errand and self._legs.route_to(errand.approach.start, here).price(spot) < inf
        if route.price(here) > LONGEST_STALK or sure >= MOST_SUSPICION or not has_way_on:
            return None
        self._stalked.add(guard.id)
        return Scheme(spot, 0, 0)

    def before_lighting(self, here: Spot) -> Scheme | None:
        """He is on his way to light a lamp. First he stalks whoever would see him by it."""
        errand = self._traveller.errand
        if not (errand and isinstance(errand.target, Prop) and errand.target.unlit_lamp):
            return None
        spot, rate = errand.approach.start, self._legs.exposure.rate
        for guard in sorted(self._legs.enemies_within(TILE), key=lambda each: -abs(each.x - spot[0])):
            if rate(guard, pose_of(guard), *spot, UPRIGHT, lit=True) and (scheme := self.stalk(guard, here)):
                return scheme
        return None

    def open_another_way(self, here: Spot, way: list[Link]) -> bool:
        """Go and work the nearest thing that he can get to past no guard, such as a crate."""
        chart, errand = self._traveller.chart, self._traveller.errand
        openers = [
            (abs(prop.x - here[0]) + abs(prop.y - here[1]), prop.id, prop)
            for prop in self._world.near_props
            if prop.opens_way and prop.id not in self._worked and not (errand and errand.target is prop)
        ]
        reached = dict.fromkeys(self._legs.reached)
        for *_, prop in sorted(openers)[:OPENERS]:
            if Use.BREAK in prop.worked_by and _would_rouse(prop, threats(self._world)):
                continue
            ways = [
                (self._legs.route_to(each.start, here), each) for each in _approaches(chart, prop, reached)
            ]
            if ways:
                there, approach = min(ways, key=lambda each: each[0].price(here))
                watchers = self.blockers(there.way_from(here, WHOLE_WAY))
                is_blocked = self.blockers(way)[0] in watchers or any(map(holds_post, watchers))
                if there.price(here) < inf and not is_blocked:
                    self._worked.add(prop.id)
                    self._traveller.take_on(Errand(prop, approach))
                    return True
        return False


def _would_rouse(prop: Prop, enemies: list[Enemy]) -> bool:
    """Would breaking it bring someone whom he cannot take down?"""
    return any(
        hypot(enemy.x - prop.x, enemy.y - prop.y) <= BREAKING_CARRIES * enemy.stats.keenness
        for enemy in enemies
        if not enemy.stats.takedown
    )


def _approaches(chart: Chart, prop: Prop, reached: dict[Spot, None]) -> list[Link]:
    """A crate may be reached from either side."""
    for zone in places_to_work(prop):
        if spots := [spot for spot in chart.spots_touching(zone) if spot in reached]:
            return [
                Link(Way.WALK, spot, spot, 0) for spot in dict.fromkeys((spots[0], min(spots), max(spots)))
            ]
        if leap := chart.way_to_touch(zone, reached):
            return [leap]
    return []
