"""Choosing a trick against a guard: kill it with a dagger, put out its light, or draw it off with a noise."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import hypot
from random import Random
from typing import NamedTuple

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.buttons import ATTACK, THROW, UP
from goblinwood.actors.hero.cuts import SLASH, UP_CUT
from goblinwood.actors.hero.dagger import IMPACT_NOISE
from goblinwood.actors.prop import Prop
from goblinwood.bot.moves import HERO
from goblinwood.bot.stealth.exposure import CROUCHED, UPRIGHT, Exposure, Pose, pose_of, range_of, threats
from goblinwood.bot.stealth.lanes import Lanes
from goblinwood.bot.stealth.routes import Risks
from goblinwood.bot.stealth.strikes import dagger_kills
from goblinwood.bot.stealth.throws import Throw, jump_from, throws
from goblinwood.engine.grid import overlap
from goblinwood.engine.navigation.search import Link, Spot
from goblinwood.engine.units import TILE, sign
from goblinwood.world import World

# What each is worth, if it clears the whole way.
KILL, DARKNESS, LURE = 90, 120, 70
DRAWN_TO_LAMP = 25
BACK_TURNED, FOLLOWED_HOME = 40, 35
LEAST_WALK_HOME, BACKS_AWAY = 3 * TILE, 12 * TILE
A_DAGGER, A_JUMP, A_STEP, TRIED_BEFORE, WHIM = 10, 6, 0.5, 25, 8
LEAST_TIME_TO_HIDE = 24  # Ticks.
SHOT_AT_WITHIN = 4  # Tiles. One that shoots may do so at a hiding place this near to what it saw.
MISSES_LAMP_WITHIN = 8 * TILE


class Scheme(NamedTuple):
    """Go to a spot, face one way, and press some buttons. Or creep that way until someone comes to look."""

    spot: Spot
    way: int
    buttons: int
    victim: Enemy | None = None
    onlooker: Enemy | None = None
    jumps: int = 0  # Pixels. He throws from the top of a jump.


class Schemer:
    def __init__(self, world: World, exposure: Exposure, risks: Risks, lanes: Lanes, rng: Random) -> None:
        self._world, self._exposure, self._risks, self._lanes, self._rng = world, exposure, risks, lanes, rng
        self._tried: list[Scheme] = []
        self._throws: dict[tuple[Spot, int, bool, int], list[Throw]] = {}

    def best(self, guards: Sequence[Enemy], way: list[Link], spots: dict[Spot, int]) -> Scheme | None:
        """`spots` are where he can get to, each with the number of steps."""
        lamps = {
            prop: worth for prop in self._world.near_props if (worth := self._darkness(prop, guards, way))
        }
        best, most = None, 0.0
        for scheme, worth in (
            *self._cuts(lamps, spots),
            *self._daggers(guards, way, lamps, spots),
            *self._peeks(guards, way, spots),
        ):
            tries = sum(_is_like(scheme, old) for old in self._tried)
            worth += self._rng.uniform(0, WHIM) - A_STEP * spots[scheme.spot] - TRIED_BEFORE * tries - WHIM
            if worth > most:
                best, most = scheme, worth
        self._tried += [best] if best else []
        return best

    def is_still_good(self, scheme: Scheme) -> bool:
        """Since he chose it, someone may have walked into the dagger's way, or out of it."""
        if not scheme.buttons & THROW:
            return True
        enemies = threats(self._world)
        flights = self._flights(
            (scheme.spot[0], scheme.spot[1] - scheme.jumps), scheme.way, bool(scheme.buttons & UP)
        )
        if scheme.jumps and not self._can_jump(scheme.spot, scheme.jumps):
            return False
        return all(flight.victim(enemies) is scheme.victim for flight in flights)

    def _cuts(self, lamps: dict[Prop, float], spots: dict[Spot, int]) -> Iterator[tuple[Scheme, float]]:
        for (lamp, worth), spot in product(lamps.items(), spots):
            way = sign(lamp.x - spot[0]) or 1
            for arc, aim in ((SLASH, 0), (UP_CUT.arc, UP)):
                reaches = overlap(arc.box(spot[0] - 3 * way, spot[1], way), lamp.box)
                if reaches and self._world.grid.has_line_to(spot[0], spot[1] - TILE, lamp.box):
                    yield Scheme(spot, way, ATTACK | aim), worth

    def _daggers(
        self, guards: Sequence[Enemy], way: list[Link], lamps: dict[Prop, float], spots: dict[Spot, int]
    ) -> Iterator[tuple[Scheme, float]]:
        enemies, lures = threats(self._world), dict[tuple[Enemy, Pose], float]()
        for (spot, origin), side, upward in product(self._stands(spots), (-1, 1), (False, True)):
            flights = self._flights(origin, side, upward)
            victim, *others = {flight.victim(enemies) for flight in flights}
            scheme = Scheme(spot, side, THROW | UP * upward, victim, jumps=spot[1] - origin[1])
            if others or (victim and not (victim in guards and dagger_kills(victim))):
                continue
            worth = KILL if victim else 0.0
            worth += sum(
                value for lamp, value in lamps.items() if all(each.meets(lamp.box) for each in flights)
            )
            for enemy in enemies:
                heard = [each for each in flights if _hears(enemy, each, victim)]
                if enemy is victim or not heard:
                    continue
                pose = self._drawn_to(enemy, victim.x if victim else heard[len(heard) // 2].end[0])
                beyond = None if victim else self._lanes.of(enemy).place_beyond(enemy, *heard[0].end)
                if self._finds_him(enemy, pose, spot) or (
                    beyond and self._finds_him(enemy, (*beyond, *pose[2:]), spot)
                ):
                    is_alone = enemy is guards[0] and not (victim or beyond) and len(heard) == len(flights)
                    worth += (
                        FOLLOWED_HOME
                        if is_alone and self._can_follow_home(enemy, pose, spot, spots)
                        else -LURE
                    )
                elif enemy in guards and len(heard) == len(flights) and not victim:
                    if (enemy, pose) not in lures:
                        lures[enemy, pose] = self._lure(enemy, pose, way)
                    worth += (lures[enemy, pose] + BACK_TURNED * _comes_to_harm(enemy, pose, spot)) / (
                        1 + guards.index(enemy)
                    )
            yield scheme, worth - A_DAGGER - A_JUMP * bool(scheme.jumps)

    def _stands(self, spots: dict[Spot, int]) -> Iterator[tuple[Spot, Spot]]:
        """Where he can throw from unseen: a spot, and where his feet are at the time."""
        world = self._world
        for spot in spots if world.hero.daggers else ():
            if not any(self._exposure.rate(each, pose_of(each), *spot, CROUCHED) for each in threats(world)):
                yield spot, spot
                height = spot[1] - jump_from(HERO.ghost(world.grid, spot))[-1][1]
                if height > 2 * TILE and self._can_jump(spot, height):
                    yield spot, (spot[0], spot[1] - height)

    def _can_jump(self, spot: Spot, height: int) -> bool:
        """Unseen, even by one who turns at the noise of the dagger before he is down."""
        return not any(
            self._exposure.rate(each, (each.x, each.y, way, each.eyes_open), spot[0], spot[1] - up, UPRIGHT)
            for each in threats(self._world)
            if abs(each.x - spot[0]) < range_of(each)
            for way in (-1, 1)
            for up in range(height, -1, -TILE)
        )

    def _peeks(
        self, guards: Sequence[Enemy], way: list[Link], spots: dict[Spot, int]
    ) -> Iterator[tuple[Scheme, float]]:
        """He shows himself at the edge of a guard's sight, and is back in hiding when it comes."""
        enemies, rate = threats(self._world), self._exposure.rate
        for guard, spot, side in product(guards, spots, (-1, 1)):
            if guard.ranged and any(self._world.hiding_places(*spot, SHOT_AT_WITHIN)):
                continue
            for out in range(TILE // 2, 2 * TILE + 1, TILE // 2):
                place = spot[0] + side * out, spot[1]
                if (place[0] // TILE * TILE + TILE // 2, spot[1]) not in spots:
                    break
                rates = {each: rate(each, pose_of(each), *place, CROUCHED) for each in enemies}
                if any(rates.values()):
                    pose = self._drawn_to(guard, place[0])
                    is_slow = rates.get(guard) and max(rates.values()) < 1 / LEAST_TIME_TO_HIDE
                    if is_slow and not self._finds_him(guard, pose, spot):
                        worth = self._lure(guard, pose, way) + BACK_TURNED * _comes_to_harm(guard, pose, spot)
                        yield Scheme(spot, side, 0, onlooker=guard), worth - out / 4
                    elif is_slow and guard is guards[0] and self._can_follow_home(guard, pose, spot, spots):
                        yield Scheme(spot, side, 0, onlooker=guard), FOLLOWED_HOME - out / 4
                    break

    def _flights(self, spot: Spot, way: int, upward: bool) -> list[Throw]:
        key = spot, way, upward, self._exposure.version
        if key not in self._throws:
            self._throws[key] = throws(self._world.grid, spot, way, upward)
        return self._throws[key]

    def _drawn_to(self, enemy: Enemy, x: int) -> Pose:
        lane = self._lanes.of(enemy)
        way, x = (
            sign(x - enemy.x) or enemy.facing,
            min(max(x // TILE * TILE + TILE // 2, lane.floor[0]), lane.floor[1]),
        )
        return x, lane.height_at(x), way, True

    def _finds_him(self, enemy: Enemy, pose: Pose, spot: Spot) -> bool:
        """On its way to a noise, or as it looks about there."""
        lane, (end, y, way, _) = self._lanes.of(enemy), pose
        poses = [(x, lane.height_at(x), way, True) for x in range(enemy.x, end, way * TILE)]
        return any(
            self._exposure.rate(enemy, each, *spot, CROUCHED) for each in (*poses, pose, (end, y, -way, True))
        )

    def _can_follow_home(self, enemy: Enemy, pose: Pose, spot: Spot, spots: dict[Spot, int]) -> bool:
        """Can he back away while it searches, and then take it down as it walks back to its post?"""
        if not enemy.stats.takedown or enemy.stats.cone < 0 or abs(pose[0] - enemy.x) < LEAST_WALK_HOME:
            return False
        behind = (
            each
            for each in spots
            if 0 < (each[0] - spot[0]) * pose[2] < BACKS_AWAY and abs(each[1] - spot[1]) < BACKS_AWAY / 2
        )
        return any(not self._finds_him(enemy, pose, each) for each in sorted(behind, reverse=pose[2] > 0))

    def _lure(self, enemy: Enemy, pose: Pose, way: list[Link]) -> float:
        before = self._watched(self._exposure, enemy, pose_of(enemy), way)
        after = [
            self._watched(self._exposure, enemy, (pose[0], pose[1], side, True), way)
            for side in (pose[2], -pose[2])
        ]
        return LURE * max(0, 1 - (2 * after[0] + after[1]) / 3 / before) if before else 0

    def _darkness(self, prop: Prop, guards: Sequence[Enemy], way: list[Link]) -> float:
        """What it is worth to put a prop's light out."""
        if not (lamp := prop.lamp) or all(
            hypot(lamp.x - each.end[0], lamp.y - each.end[1]) > 2 * lamp.radius for each in way
        ):
            return 0
        dark, worth = self._exposure.without(lamp), 0.0
        for guard in guards:
            before, after = (
                self._watched(each, guard, pose_of(guard), way) for each in (self._exposure, dark)
            )
            worth += DARKNESS * (1 - after / before) if before else 0
            if guard.stats.relights and hypot(guard.x - prop.x, guard.y - prop.y) < MISSES_LAMP_WITHIN:
                worth += DRAWN_TO_LAMP
        return worth

    def _watched(self, exposure: Exposure, enemy: Enemy, pose: Pose, way: list[Link]) -> float:
        """For how many ticks of the way it would sense him. A slow suspicion counts for less."""
        moments = (moment for link in way for moment in self._risks.moments(link))
        return sum(
            min(1, 30 * exposure.rate(enemy, pose, x, y, stance)) * time for x, y, stance, time in moments
        )


def _comes_to_harm(enemy: Enemy, pose: Pose, spot: Spot) -> bool:
    """Could he take it down there, as it looks about? One that sees all round must come to his sword."""
    is_near = abs(pose[0] - spot[0]) <= 3 * TILE and abs(pose[1] - spot[1]) <= TILE
    passes = (pose[0] - spot[0]) * pose[2] > 0
    return enemy.stats.takedown and (is_near or (passes and enemy.stats.cone >= 0))


def _hears(enemy: Enemy, flight: Throw, victim: Enemy | None) -> bool:
    x, y = (victim.x, victim.y) if victim else flight.end
    is_near = hypot(x - enemy.x, y - enemy.y) <= IMPACT_NOISE * TILE * enemy.stats.keenness
    return is_near and bool(flight.lands or victim)


def _is_like(one: Scheme, other: Scheme) -> bool:
    apart = abs(one.spot[0] - other.spot[0]) + abs(one.spot[1] - other.spot[1])
    return apart <= 2 * TILE and (one.way, one.buttons) == (other.way, other.buttons)
