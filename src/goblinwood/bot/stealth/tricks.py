"""When waiting does not open the way: put out a light, throw a dagger, go round, or take a risk."""

from collections import deque
from math import inf
from random import Random

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.buttons import DOWN, JUMP
from goblinwood.actors.hero.dagger import Dagger
from goblinwood.actors.prop import Prop, Role
from goblinwood.bot.chart import Chart
from goblinwood.bot.errands import Errand
from goblinwood.bot.moves import steer, toward
from goblinwood.bot.stealth.exposure import MARGIN
from goblinwood.bot.stealth.habits import holds_post, is_calm
from goblinwood.bot.stealth.routes import is_past
from goblinwood.bot.stealth.schemes import Scheme, Schemer
from goblinwood.bot.stealth.throws import TOP_OF_JUMP
from goblinwood.bot.stealth.tiptoe import FEAR, Tiptoe
from goblinwood.bot.traveller import Traveller
from goblinwood.bot.uses import places_to_work
from goblinwood.engine.navigation.search import Link, Spot, Way
from goblinwood.engine.units import TILE, ticks
from goblinwood.world import World

THINKS_EVERY = ticks(0.25)
WAITS_FOR_POST, WAITS_FOR_PATROL = ticks(1.5), ticks(10)  # Before it tries a trick.
TRICK_TAKES = ticks(14)  # At most, to get into place.
TRICK_WORKS_IN = ticks(3)
TRIES_ANOTHER_WAY_EVERY = ticks(16)
GRUDGE = 3
FEAR_HALVES_IN = ticks(8)
CUTS_IT_FINE = FEAR / 2
GIVES_UP_AFTER = ticks(100)
LOOKS_AHEAD = 24  # Links.
MOST_SUSPICION = 0.85  # On the way to one.
BEHIND = TILE + TILE // 2
LONGEST_STALK = ticks(20)  # With its risks priced in.
WHOLE_WAY = 1000
OPENERS = 4  # The most that it thinks of at once.
LONGEST_PEEK = ticks(2)
SAFE_STEPS = 60  # The most spots that it thinks of going to.
FETCHES_WITHIN = 8 * TILE


class Tricks:
    def __init__(self, world: World, traveller: Traveller, legs: Tiptoe, rng: Random) -> None:
        self._world, self._traveller, self._legs = world, traveller, legs
        self._schemer = Schemer(world, legs.exposure, legs.risks, legs.lanes, rng)
        self._scheme: Scheme | None = None
        self._trodden: set[Spot] = set()
        self._deeds: object = None
        self._progress_at = self._thought_at = self._schemed_at = self._rerouted_at = 0
        self._peeks_until = 0
        self._fetched: set[int] = set()  # Ids.
        self._stalked: set[int] = set()
        self._worked: set[int] = set()

    @property
    def has_given_up(self) -> bool:
        return self._world.time - self._progress_at > GIVES_UP_AFTER

    def buttons(self) -> int | None:
        """None if he has no trick to play, and should go on his way."""
        world, body = self._world, self._world.hero.body
        here = self._traveller.chart.graph.spot_near(body.x, body.y) if body.grounded else None
        if here is None or (body.deck and not body.deck.resting):
            return None
        self._note_progress(here)
        if self._scheme and world.time - self._schemed_at > TRICK_TAKES:
            self._scheme = None
        if not self._scheme and world.time - self._thought_at >= THINKS_EVERY:
            self._thought_at, self._peeks_until = world.time, 0
            self._scheme = self._fetch(here) or self._think(here)
            self._schemed_at = world.time if self._scheme else self._schemed_at
        return self._play(self._scheme, here) if self._scheme else None

    def _note_progress(self, here: Spot) -> None:
        """New ground counts, and so does a kill or a door. His fear fades while there is none."""
        world = self._world
        deeds = world.tally.kills, world.tally.keys, self._traveller.chart.grid.version
        if deeds != self._deeds:
            self._deeds, self._progress_at = deeds, max(self._progress_at, world.time - WAITS_FOR_POST)
            self._trodden.clear()
        if here not in self._trodden and not self._scheme:
            self._trodden.add(here)
            self._progress_at = min(
                world.time, self._progress_at + max(ticks(1), (world.time - self._progress_at) // 4)
            )
        self._legs.fear = FEAR * 0.5 ** ((world.time - self._progress_at) / FEAR_HALVES_IN)
        self._legs.exposure.margin = round(MARGIN * min(1, self._legs.fear / CUTS_IT_FINE))

    def _think(self, here: Spot) -> Scheme | None:
        now, errand, legs = self._world.time, self._traveller.errand, self._legs
        held_up = now - self._progress_at
        if not errand or now - self._schemed_at < TRICK_WORKS_IN:
            return None
        way = legs.route_to(errand.approach.start, here).way_from(here, LOOKS_AHEAD)
        blockers = self._blockers(way)
        if not blockers or (held_up < WAITS_FOR_POST and not self._is_dead_end(way, blockers[0])):
            return None
        if min(held_up, now - self._rerouted_at) > TRIES_ANOTHER_WAY_EVERY:
            self._rerouted_at = now
            legs.risks.grudges[blockers[0].id] *= GRUDGE
            legs.reprice()
            return None
        settled = [each for each in blockers if is_calm(each) or each.pose == "relight"]
        ripe = [each for each in settled if holds_post(each) or held_up > WAITS_FOR_PATROL]
        if not ripe or blockers[0] not in settled:
            return None
        self._schemed_at = now
        if any(legs.risks.trapped_with(link) for link in way[:2]) and self._open_another_way(here, way):
            return None
        scheme = self._stalk(ripe[0], here) or self._schemer.best(ripe[:2], way, self._safe_spots(here))
        if (not scheme or held_up > TRIES_ANOTHER_WAY_EVERY) and self._open_another_way(here, way):
            return None
        return scheme

    def _stalk(self, guard: Enemy, here: Spot) -> Scheme | None:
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

    def _is_dead_end(self, way: list[Link], guard: Enemy) -> bool:
        """Is he about to creep from cover to cover toward a guard, and have no way past it or back?"""
        sure = [dict(self._legs.risks.watchers(link)).get(guard, 0) for link in way]
        return holds_post(guard) and 0 < max(sure[:3]) < 1 <= max(sure)

    def _blockers(self, way: list[Link]) -> list[Enemy]:
        """Those who watch the way, the first that he would meet first."""
        watchers = (
            enemy
            for link in way
            for enemy, _ in self._legs.risks.watchers(link)
            if not (holds_post(enemy) and is_past(enemy, link))
        )
        return list(dict.fromkeys(watchers))

    def _safe_spots(self, here: Spot) -> dict[Spot, int]:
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

    def _fetch(self, here: Spot) -> Scheme | None:
        """Go for a dagger that lies near, where nobody looks."""
        graph = self._traveller.chart.graph
        for missile in self._world.missiles:
            if not isinstance(missile, Dagger) or not missile.body.grounded or missile.id in self._fetched:
                continue
            spot = graph.spot_near(missile.body.x, missile.body.y)
            if spot and abs(spot[0] - here[0]) + abs(spot[1] - here[1]) <= FETCHES_WITHIN:
                is_quiet = all(map(is_calm, self._legs.enemies_within(FETCHES_WITHIN)))
                if is_quiet and not self._legs.risks.watchers_at(spot) and spot in self._safe_spots(here):
                    self._fetched.add(missile.id)
                    return Scheme(spot, 0, 0)
        return None

    def _play(self, scheme: Scheme, here: Spot) -> int:
        hero = self._world.hero
        if scheme.onlooker and self._peeks_until:
            return self._peek(scheme, scheme.onlooker)
        if here != scheme.spot:
            return self._legs.go_to(scheme.spot)
        if hero.body.vx or abs(hero.x - here[0]) > 3:
            return steer(hero.motor, here[0]) | DOWN
        if scheme.way and scheme.way != hero.facing:
            return toward(scheme.way) | DOWN
        if scheme.onlooker:
            self._peeks_until = self._world.time + LONGEST_PEEK
            return DOWN
        self._scheme, self._schemed_at = None, self._world.time
        if not self._schemer.is_still_good(scheme):
            return DOWN
        if scheme.jumps:
            self._legs.script.extend([JUMP] * TOP_OF_JUMP + [JUMP | scheme.buttons] * 2 + [DOWN])
            return 0
        self._legs.script.extend([DOWN | scheme.buttons, DOWN])
        return DOWN | scheme.buttons

    def _peek(self, scheme: Scheme, onlooker: Enemy) -> int:
        world, hero = self._world, self._world.hero
        if not is_calm(onlooker) or world.time > self._peeks_until:
            self._scheme, self._schemed_at = None, world.time
            self._legs.forget()
            return toward(-scheme.way) | DOWN
        is_out = onlooker.sees_hero or abs(hero.x - scheme.spot[0]) > 2 * TILE
        return DOWN if is_out or not hero.body.can_walk(scheme.way * TILE // 2) else toward(scheme.way) | DOWN

    def _open_another_way(self, here: Spot, way: list[Link]) -> bool:
        """Go and work the nearest thing that he can get to past fewer guards, such as a crate."""
        chart, errand = self._traveller.chart, self._traveller.errand
        openers = [
            (abs(prop.x - here[0]) + abs(prop.y - here[1]), prop.id, prop)
            for prop in self._world.near_props
            if prop.opens_way and prop.id not in self._worked and not (errand and errand.target is prop)
        ]
        reached = dict.fromkeys(self._legs.reached)
        for *_, prop in sorted(openers)[:OPENERS]:
            ways = [
                (self._legs.route_to(each.start, here), each) for each in _approaches(chart, prop, reached)
            ]
            if ways:
                there, approach = min(ways, key=lambda each: each[0].price(here))
                watchers = self._blockers(there.way_from(here, WHOLE_WAY))
                if there.price(here) < inf and self._blockers(way)[0] not in watchers:
                    self._worked.add(prop.id)
                    self._traveller.take_on(Errand(prop, approach))
                    return True
        return False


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
