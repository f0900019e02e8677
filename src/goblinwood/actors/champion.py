"""A boss that can be hurt only in the opening that the right answer earns, and that punishes greed."""

from collections import Counter
from math import sqrt

from goblinwood.actors.blow import Arc, Hit
from goblinwood.actors.boss import DAZE, LONGEST_CHARGE, SQUARE_UP, Boss
from goblinwood.actors.core import HURT_URGENCY
from goblinwood.actors.events import Did
from goblinwood.engine.body import GRAVITY
from goblinwood.engine.machine import Next, state, tick, wait
from goblinwood.engine.units import LONG_AGO, TICKS_PER_SECOND, TILE, ticks

PATIENCE = 3  # Blows on its guard before it hits back. A bounce counts as two.
FORGIVES_AFTER = ticks(1.5)  # With no such blow.
CROWDED_FOR = ticks(0.4)  # With the hero inside it, before it hits back.
RETORT = (0.55, 0.25, 0.3)  # Seconds: the tell, the blow and the recovery.
STOMP_BESIDE, STOMP_ABOVE, COUNTER_BESIDE, COUNTER_ABOVE = 1.5, 0.75, 0.6, 3.3  # Tiles past its body.
GLOAT = 0.4  # Seconds of recovery after an attack that hit him.
MOST_LESSONS = 3  # Of one attack, if he never answers it.
STUN_DAMAGE = 20
HIGH_GROUND, LEDGE = 2 * TILE, 3 * TILE  # The least that counts as that; and the most that he jumps.
WALKS_UNDER = 7 * TILE  # A hero who is higher than this must be followed by a path.
RUN, RUNS_BEYOND = 2, 4 * TILE  # Times its speed; and how far off he must be.
LEAPS_OVER = 1.5 * TILE  # A hero on high ground.
HOP = 2  # Pixels a tick, off a ledge.
SPRING = (6 * TILE, 0.55)  # How far from him it wants to land, and the seconds in the air.


class Champion(Boss):
    """Its guard stops every blow, except in an `opening`, after a parry, and while it is `dazed`."""

    _is_base = True
    is_open = False
    is_hidden = False  # Nobody can see it, and any blow that finds it stuns it.

    def settle(self) -> None:
        super().settle()
        self.__temper = self.__crowded = 0
        self.__blocked_at = self.__struck_at = LONG_AGO
        self.__lessons: Counter[str] = Counter()  # How often it has taught each attack.
        self.__last, self.__is_repeating = "", False

    def blocks(self, hit: Hit) -> bool:
        return bool(self.phase) and not (self.is_open or self.is_hidden or self.__is_its_own(hit))

    @property
    def was_answered(self) -> bool:
        """Has the hero been unhurt since its last blow began?"""
        return self.world.hero.unhurtable_until <= self.__struck_at

    @property
    def hero_is_above(self) -> bool:
        """Is he on, or over, a higher floor?"""
        return self.y - self.world.hero.footing[1] >= HIGH_GROUND

    def has_ledge_near_hero(self, tiles: int) -> bool:
        """Is there high ground, one jump up, within some tiles of him? Without it some attacks are unfair."""
        ground, hero = self.world.ground, self.world.hero
        y = self.y - LEDGE
        return any(
            ground.is_floor(x, y) and ground.is_clear(*hero.centre, x, y - 1)
            for x in range(hero.x - tiles * TILE, hero.x + tiles * TILE + 1, TILE)
        )

    @state
    async def attack(self) -> Next:
        """Hit back if it is provoked. Else teach the first attack that he has not answered; else mix them."""
        if self.was_answered:
            self.__lessons[self.__last] = MOST_LESSONS
        await wait(SQUARE_UP)
        while not (self.face_hero() and self.world.squad.has_slot_for(self)):
            await tick()
        if self.__is_provoked():
            return self.__retort()
        choices = self._choices()
        new = [move for move in choices if self.__lessons[move.__name__] < MOST_LESSONS]
        others = [move for move in choices if move.__name__ != self.__last]
        choice = new[0] if new else self.world.rng.choice(others or choices)
        self.__is_repeating = not new and choice.__name__ == self.__last
        self.__last = choice.__name__
        self.__lessons[self.__last] += 1
        reason = "he has not answered it yet" if new else f"{self.distance_to_hero:.1f} tiles"
        return self.because(f"phase {self.phase}, {reason}", choice)

    @state
    async def stomp(self) -> Next:
        """Its answer to a hero who hacks at its guard, or stands inside it."""
        side = self.stats.width / 2 + STOMP_BESIDE
        return await self.__hit_back(
            Arc(side, self.stats.height + STOMP_ABOVE, side, knockback=22, heavy=True)
        )

    @state
    async def counter(self) -> Next:
        """Its answer to a hero who does that from above."""
        side = self.stats.width / 2 + COUNTER_BESIDE
        return await self.__hit_back(
            Arc(side, self.stats.height + COUNTER_ABOVE, side, knockback=22, heavy=True)
        )

    @state
    async def hurt(self) -> Next:
        """Only a parry leads here."""
        await self.lay_open((self._dazed_until - self.world.time) / TICKS_PER_SECOND, "dazed")
        return await self.regroup(0)

    @state
    async def dazed(self) -> Next:
        await self.lay_open(DAZE, "dazed")
        return await self.regroup(0)

    async def opening(self, seconds: float) -> Next:
        """End an attack. It is open for some seconds if he answered it, and kept off its guard."""
        if not self.was_answered or self.__temper >= PATIENCE:
            return await self.regroup(GLOAT)
        await self.lay_open(seconds, "recover")
        return await self.regroup(0)

    async def lay_open(self, seconds: float, pose: str = "") -> None:
        """Stand with its guard down."""
        self.is_open, self.senses.mark, self.__temper = True, "takedown", 0
        self.emit(Did.EXPOSE, self.facing)
        if pose:
            self.show(pose, seconds)
        try:
            await wait(seconds)
        finally:
            self.is_open, self.senses.mark = False, ""

    def stun(self, cause: str) -> None:
        """Hurt it through its guard, and leave it `dazed`."""
        if self.is_hidden:  # Open at once, or the cut that found it would clang.
            self.is_hidden, self.is_open = False, True
        if not self.is_dead:
            super().take(Hit(STUN_DAMAGE, cause, *self.centre, direction=0))
        if not self.is_dead and self.state not in ("roar", "dazed"):
            self.body.vx = 0.0
            self._interrupt(self.dazed, HURT_URGENCY, f"stunned by {cause}")

    def take(self, hit: Hit) -> None:
        if self.__is_its_own(hit):
            self.stun("its own missile")
        elif self.is_hidden:
            self.stun("being found")
        else:
            super().take(hit)

    async def spring_back(self) -> None:
        """Jump away from a hero who is near; or over him, if its back is to a wall."""
        gap, seconds = SPRING
        body, way = self.body, self.away_from_hero
        for x in (self.senses.x + way * gap, self.senses.x - way * gap):
            has_room = body.can_walk(x - self.x) and self.world.ground.is_clear(*self.centre, x, self.y - 1)
            if abs(self.senses.x - self.x) < gap - TILE and has_room:
                time = seconds * TICKS_PER_SECOND
                body.vx, body.vy = (x - self.x) / time, -GRAVITY * time / 2
                await self.__come_down()
                break
        while not self.face_hero():
            await tick()

    async def come_down(self) -> None:
        """Drop through any ledges to the floor of its `home`."""
        if self.y < self.home[1] or not self.body.grounded:
            self.body.vx, self.body.vy = 0.0, -HOP
            await self.__come_down()

    async def rush(self, arc: Arc, tell: float, boost: float) -> bool:
        """It pulls up once it has hit him, so only a charge that misses ends in a crash."""
        await self.wind_up(self.hurried(tell), arc._replace(ahead=arc.ahead + 3))
        with self.striking(arc):
            for _ in self.during(LONGEST_CHARGE):
                if not self.was_answered:
                    return False
                if not self.walk(self.facing, boost):
                    self.emit(Did.SLAM, self.facing)
                    return True
                await tick()
        return False

    async def leap_onto_hero(self, arc: Arc, tell: float, air_time: float) -> None:
        """It jumps high enough to reach him on a ledge, and comes down through that.

        If it must leap twice running, because he keeps away, it aims at where he is going.
        """
        await self.wind_up(self.hurried(tell), arc, harmless=True)
        body, ledge = self.body, max(0, self.y - self.world.hero.footing[1])
        rise = max(GRAVITY * (air_time * TICKS_PER_SECOND) ** 2 / 8, ledge + LEAPS_OVER)
        up, down = sqrt(2 * rise / GRAVITY), sqrt(2 * (rise - ledge) / GRAVITY)
        lead = self.world.hero.body.vx if self.__is_repeating else 0
        body.vx, body.vy = (self.senses.x - self.x) / (up + down) + lead, -GRAVITY * up
        self.follow_through(2 * up / TICKS_PER_SECOND)
        await self.__come_down(arc, stops_after=round(up + down))
        self.emit(Did.SLAM)

    def chase(self, boost: float = 1) -> None:
        """It runs when he is far off, and keeps to its own floor while he is on a ledge above."""
        boost *= RUN if abs(self.senses.x - self.x) > RUNS_BEYOND else 1
        if not (self.hero_is_above and self.y - self.senses.y <= WALKS_UNDER and self.sees_hero):
            super().chase(boost)
        elif self.face_hero() and abs(self.senses.x - self.x) > self.stats.reach * TILE:
            self.walk(self.facing, boost)

    def follow_through(self, seconds: float = 0) -> None:
        self.__struck_at = self.world.time
        super().follow_through(seconds)

    def think(self) -> None:
        hero = self.world.hero
        is_inside = abs(hero.x - self.x) < self.body.half and self.box[1] < hero.y <= self.y
        is_inside = is_inside and self.world.time >= hero.unhurtable_until  # He gets time to crawl out.
        self.__crowded = self.__crowded + 1 if is_inside and self.state in ("trace", "attack") else 0
        if self.world.time - self.__blocked_at > FORGIVES_AFTER:
            self.__temper = 0
        if self.state == "trace" and self.__is_provoked():
            self.cooldown.start(0)
        super().think()

    async def _hang(self, seconds: float) -> Next:
        await self.lay_open(seconds, "hanging")
        return await self.regroup(0)

    def _blocked(self) -> None:
        self.__temper += 2 if self.world.hero.cuts_down else 1
        self.__blocked_at = self.world.time

    def __is_its_own(self, hit: Hit) -> bool:
        return hit.source == self.kind

    def __is_provoked(self) -> bool:
        is_near = self.distance_to_hero <= self.stats.height + COUNTER_ABOVE
        return self.__crowded >= CROWDED_FOR or (self.__temper >= PATIENCE and is_near)

    def __retort(self) -> Next:
        reason = "he stands inside it" if self.__crowded >= CROWDED_FOR else "he hacks at its guard"
        self.__last = ""
        return self.because(reason, self.counter if self.world.hero.y <= self.centre[1] else self.stomp)

    async def __hit_back(self, arc: Arc) -> Next:
        """It is no faster in later phases, and dodging it earns no opening."""
        tell, active, recovery = RETORT
        await self.wind_up(tell, arc)
        with self.striking(arc, active):
            await wait(active)
        self.__temper = 0
        return await self.regroup(recovery)

    async def __come_down(self, arc: Arc | None = None, stops_after: int = 0) -> None:
        """Finish a jump. No ledge above the floor that it left, or that of its home, can bear it."""
        body = self.body
        floor, one_way, began = max(body.y, self.home[1]), body.one_way, self.world.time

        async def fly() -> None:
            body.one_way = one_way if body.y > floor - TILE else 0
            if self.world.time - began == stops_after > 0:
                body.vx = 0.0
            await tick()

        try:
            while body.vy < 0:
                await fly()
            if arc:
                with self.hurting(arc):
                    while not body.grounded:
                        await fly()
            while not body.grounded:
                await fly()
        finally:
            body.one_way = one_way
