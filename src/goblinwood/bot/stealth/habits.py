"""Where an enemy will be in the next few seconds, as a player who has watched it would guess.

It goes by what the enemy is doing and for how long it has done so, and never by the world's random numbers.
"""

from collections.abc import Iterator
from itertools import chain, islice, repeat
from math import hypot

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hunter import SEARCH_BOOST
from goblinwood.actors.roamer import PAUSE_AT_LANE_END
from goblinwood.actors.senses import LOOKS_BEHIND_EVERY
from goblinwood.actors.states.relighting import STANDS_OFF, WORK
from goblinwood.actors.states.searching import CALL, GLANCE, LOOKS_AFTER
from goblinwood.bot.stealth.exposure import Pose, pose_of, range_of
from goblinwood.bot.stealth.lanes import Lane
from goblinwood.engine.units import PACE, TILE, sign, ticks

BEAT = 5  # Ticks between the poses of a track.
BEATS = 72
LEAST_SPELL = ticks(1)  # An enemy stands, or patrols, for at least this long.
WHIM = 0.15 / ticks(1)  # The chance in a tick that one who is free to turn round does so.
MOST_DOUBT = 0.4
SLACK = 3  # Beats by which a turn may come early or late.
STRAYS = 1.5 * TILE  # How far one that stands may set off before he can answer.


def holds_post(enemy: Enemy) -> bool:
    """Does it stay in one place until it is disturbed?"""
    return enemy.guard or type(enemy).patrol is Enemy.patrol or not enemy.stats.speed


def is_calm(enemy: Enemy) -> bool:
    return enemy.state in ("idle", "patrol", "look_behind") and not enemy.senses.memory.curious


class Track:
    """One enemy's likely poses, a beat apart, and what else it might do."""

    def __init__(self, enemy: Enemy, lane: Lane, still_for: int) -> None:
        self.enemy, self._lane, self._still_for = enemy, lane, still_for
        self._x, self._facing = float(enemy.x), enemy.facing
        self._y: int | None = None  # Once it has left its lane.
        self._age = enemy.world.tick - (enemy.history[-1].tick if enemy.history else 0)
        self._sure_for = BEAT * BEATS  # Ticks for which it can do nothing else.
        is_on_its_way = not (is_calm(enemy) or enemy.pose)
        self._is_held_up = is_on_its_way and min(still_for, self._age) > 2 * BEAT
        self._doubts: dict[int, list[tuple[float, Pose]]] = {}
        self.poses = list(islice(self._looking_behind(chain(self._guess(), self._stand())), BEATS))
        self.poses[0] = pose_of(enemy)
        reach = range_of(enemy) + STRAYS
        xs, ys = [pose[0] for pose in self.poses], [pose[1] for pose in self.poses]
        self.bounds = min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach

    def doubts(self, beat: int) -> list[tuple[float, Pose]]:
        """Other poses that it may have by then, each with its chance."""
        if beat not in self._doubts:
            self._doubts[beat] = self._other_poses(beat)
        return self._doubts[beat]

    def _other_poses(self, beat: int) -> list[tuple[float, Pose]]:
        free_for = beat * BEAT - self._sure_for
        x, y, facing, is_awake = self.poses[beat]
        nearby = self.poses[max(0, beat - SLACK) : beat + SLACK]
        mistimed = [(1.0, pose) for pose in nearby if pose[2] != facing][:1]
        if self._is_held_up:
            mistimed.append((MOST_DOUBT, self.poses[0]))
        if free_for <= 0:
            return mistimed
        chance = min(MOST_DOUBT, free_for * WHIM)
        stray = round(min(STRAYS, free_for * self._speed(self.enemy.stats.stroll) / BEAT))
        low, high = (x, x) if self.enemy.flies else self._lane.floor
        return mistimed + [
            (chance, (min(max(x + way * stray, low), high), y, way, is_awake)) for way in (-facing, facing)
        ]

    def _guess(self) -> Iterator[Pose]:
        enemy, memory = self.enemy, self.enemy.senses.memory
        if enemy.flies and not is_calm(enemy):
            self._sure_for = 0
            return self._fly(*(enemy.home if enemy.state == "go_home" else (memory.x, memory.y)))
        if enemy.state == "go_home" and not memory.has_news:
            return self._go_home()
        if not is_calm(enemy):
            return chain(self._follow_lead(), self._go_home())
        if enemy.state == "look_behind":
            return self._turn_after(ticks(GLANCE + enemy.stats.turn) - self._age)
        if holds_post(enemy):
            return self._stand()
        self._sure_for = max(0, LEAST_SPELL - self._age)
        if enemy.state == "idle":
            return self._stand()
        self._sure_for += LEAST_SPELL
        return self._patrol()

    def _follow_lead(self) -> Iterator[Pose]:
        enemy, memory = self.enemy, self.enemy.senses.memory
        glance, pose = ticks(GLANCE + enemy.stats.turn), "" if memory.has_news else enemy.pose
        if pose == "look":
            done, age = divmod(enemy.pose_age, glance)
            for number in range(done, 2):
                yield from self._turn_after(glance - age * (number == done))
            yield from self._stand(glance - age * (done >= 2))
            return
        if pose == "relight":
            yield from self._stand(ticks(WORK) - enemy.pose_age)
            return
        if pose == "call":
            yield from self._stand(ticks(CALL) - enemy.pose_age)
        mends = bool(memory.leads.best and memory.leads.best.mend)
        goal = memory.x - mends * sign(memory.x - enemy.x) * STANDS_OFF
        is_walking = self._still_for < BEAT and self._age > BEAT and not memory.has_news
        if is_walking and (goal - enemy.x) * enemy.facing < 0:  # It has its own place, or a long way round.
            goal, self._sure_for = enemy.x + enemy.facing * 4 * TILE, 0
        if enemy.senses.part and pose in ("probe", "ready"):
            yield from self._stand(LEAST_SPELL - enemy.pose_age)
        else:
            yield from self._walk(goal, SEARCH_BOOST)
            beyond = self._lane.place_beyond(enemy, goal, memory.y)
            if beyond and (self._still_for < LOOKS_AFTER or self._age < LOOKS_AFTER):
                yield from self._cross(*beyond)
        if abs(memory.y - enemy.y) > 2 * TILE:
            self._sure_for = min(self._sure_for, LEAST_SPELL // 2)
        if mends:
            yield from self._stand(ticks(WORK))
        else:
            yield from self._turn_after(glance + LOOKS_AFTER // 2)
            yield from self._turn_after(glance)
            yield from self._stand(glance)

    def _go_home(self) -> Iterator[Pose]:
        enemy = self.enemy
        if self._y is not None:
            return
        if abs(self._lane.height_at(enemy.home[0]) - enemy.home[1]) > TILE:  # Its way may lead anywhere.
            self._sure_for = min(self._sure_for, LEAST_SPELL // 2)
            if self._still_for < BEAT and enemy.state == "go_home":
                yield from self._walk(enemy.x + enemy.facing * 6 * TILE, enemy.stats.stroll)
                return
        yield from self._walk(enemy.home[0], enemy.stats.stroll)
        if self._facing != enemy.home_facing:
            yield from self._turn_after(ticks(enemy.stats.turn))

    def _patrol(self) -> Iterator[Pose]:
        stats, paused = self.enemy.stats, self._still_for if self._still_for < self._age else 0
        while True:
            end = self._lane.beat[self._facing > 0]
            if (end - self._x) * self._facing > 0 and paused < 2:
                yield from self._walk(end, stats.stroll)
            yield from self._turn_after(max(BEAT, PAUSE_AT_LANE_END + ticks(stats.turn) - paused))
            paused = 0

    def _walk(self, goal: int, boost: float) -> Iterator[Pose]:
        goal, speed = min(max(goal, self._lane.floor[0]), self._lane.floor[1]), self._speed(boost)
        if (goal - self._x) * self._facing < -TILE / 4:
            yield from self._turn_after(ticks(self.enemy.stats.turn) - self._still_turning())
        while speed and (goal - self._x) * self._facing > 0:
            yield self._pose()
            self._x += self._facing * min(speed, abs(goal - self._x))

    def _cross(self, x: int, y: int) -> Iterator[Pose]:
        """To another floor. He does not know by what way, so he takes it to be straight."""
        from_x, from_y, *_ = self._pose()
        beats = round(abs(x - from_x) / (self._speed(SEARCH_BOOST) or 1) + abs(y - from_y) / TILE) + 1
        self._facing = sign(x - from_x) or self._facing
        for beat in range(1, beats + 1):
            self._x, self._y = from_x + (x - from_x) * beat / beats, from_y + (y - from_y) * beat // beats
            yield self._pose()

    def _fly(self, x: int, y: int) -> Iterator[Pose]:
        enemy = self.enemy
        beats = hypot(x - enemy.x, y - enemy.y) / (self._speed(SEARCH_BOOST) or 1) + 1
        for beat in range(BEATS):
            share = min(1, beat / beats)
            at = round(enemy.x + (x - enemy.x) * share), round(enemy.y + (y - enemy.y) * share)
            yield *at, sign(x - enemy.x) or enemy.facing, True

    def _looking_behind(self, poses: Iterator[Pose]) -> Iterator[Pose]:
        """A wary enemy does so in a steady rhythm."""
        enemy, glance = self.enemy, ticks(GLANCE + self.enemy.stats.turn) + BEAT
        left = enemy.senses.memory.wary_until - enemy.world.time
        starts = left % LOOKS_BEHIND_EVERY
        for beat, (x, y, facing, is_awake) in enumerate(poses):
            yield x, y, facing, is_awake
            if left >= LOOKS_BEHIND_EVERY and is_calm(enemy) and beat == max(0, starts // BEAT - 1):
                yield from repeat((x, y, -facing, is_awake), glance // BEAT + 1)

    def _turn_after(self, time: int) -> Iterator[Pose]:
        yield from self._stand(time)
        self._facing = -self._facing

    def _stand(self, time: int = BEAT * BEATS) -> Iterator[Pose]:
        yield from repeat(self._pose(), max(0, time // BEAT))

    def _still_turning(self) -> int:
        return self.enemy.pose_age if self.enemy.pose == "turn" else 0

    def _speed(self, boost: float) -> float:
        """Pixels a beat."""
        return self.enemy.stats.speed * PACE * boost * BEAT

    def _pose(self) -> Pose:
        enemy, x = self.enemy, round(self._x)
        y = enemy.y if x == enemy.x and (enemy.body.grounded or enemy.flies) else self._lane.height_at(x)
        return x, y if self._y is None else self._y, self._facing, enemy.eyes_open
