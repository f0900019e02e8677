"""A Crawler: it walks on walls and ceilings, and hangs from a thread."""

from goblinwood import TILE, Arc, Crawler, Next, Progress, Setting, Stats, state, tick, ticks, wait
from goblinwood.props.webs import Web

FANGS = Arc(ahead=0.9, behind=0.9, high=0.75, low=0.25, knockback=11)
LEGS = Arc(ahead=2.25, behind=2.25, high=1.75, low=0.5, knockback=14)
ROOST_WITHIN = 10  # Tiles. It starts on a ceiling this near above where the map puts it.
DROP_BOOST, CLIMB_BOOST, RUN = 5, 1.6, 2.5  # Times its speed.
FALL, BITE, LASH, ON_ITS_BACK = 0.2, 0.25, 0.3, 2.5  # Seconds.
BETWEEN_CLIMBS = 0.5  # Seconds. In a low gap it is soon on the floor again, and would hop up and down.
BITES_AT = 6  # Pixels above his feet.


class Spider(Crawler):
    """Blind, but feels his steps. Hangs a Web across the way, and drops on him from the ceiling."""

    stats = Stats(
        hp=44,
        speed=4,
        stroll=0.5,
        sight=0,
        hearing=8,
        damage=10,
        reach=1.5,
        swing=0.9,
        cooldown=1.6,
        staggers=1,
        width=0.75,
        height=0.75,
    )
    ranged = True
    web = Setting(True, "It starts with a Web beneath it, if it has a ceiling.")
    _may_climb_at = 0

    def settle(self) -> None:
        if (ceiling := self.world.ground.ceiling_above(self.box, ROOST_WITHIN)) is not None:
            self.body.place(self.x, ceiling + self.body.height)
        super().settle()
        floor = self.world.ground.floor_below(self.box, ROOST_WITHIN)
        if self.web and self.surface == "ceiling" and floor is not None:
            self.world.spawn(Web, self.x, floor)

    @state
    async def idle(self) -> Next:
        if self.surface == "floor" and self.spin_thread():
            return self.because("a ceiling is above it", self.climb)
        await self.loiter(self.between(2, 5))
        return self.reaction() or self.patrol

    @state
    async def patrol(self) -> Next:
        """Out and back, so that it stays near where the map put it."""
        self.turn_back()
        await self.pace(self.between(1, 2.5))
        await self.stand(1)
        await self.travel(*self.home, self.stats.stroll)
        return self.reaction() or self.idle

    @state
    async def trace(self) -> Next:
        while self.alert:
            self.chase(RUN)
            await tick()
            if self.surface == "floor" and self.world.time >= self._may_climb_at and self.spin_thread():
                return self.because("a ceiling is above it", self.climb)
            if self.surface and self.cooldown.ready and self.senses.has_slot and self.on_screen:
                if self.surface == "ceiling" and self._will_pass_under():
                    return self.because("he is passing under it", self.attack)
                if self.distance_to_hero <= self.stats.reach and self.face_hero():
                    return self.because("he is beside it", self.bite)
        return self.reaction() or self.go_home

    @state(armoured=True)
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        (wind_up, recovery), bottom = self.stats.phases, self.senses.y - BITES_AT
        self.spin_thread()
        await self.wind_up(wind_up, FANGS._replace(low=(bottom - self.y) / TILE + FANGS.low))
        with self.striking(FANGS):
            while self.slide_to(bottom, DROP_BOOST):
                await tick()
            await wait(BITE)
        await self.recover(recovery)
        if self.distance_to_hero <= LEGS.ahead + 0.5 and self.senses.has_slot:
            return self.because("he stayed beside it", self.lash)
        return self.climb

    @state(armoured=True)
    async def lash(self) -> Next:
        await self.wind_up(self.stats.phases[0], LEGS)
        with self.striking(LEGS, LASH):
            await wait(LASH)
        return self.climb

    @state(armoured=True)
    async def climb(self) -> Next:
        self.show("climb")
        while self.thread:
            self.slide_to(self.thread[1], CLIMB_BOOST)
            await tick()
        self._may_climb_at = self.world.time + ticks(BETWEEN_CLIMBS)
        return self.reaction() or self.idle

    @state(armoured=True)
    async def bite(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.swing()
        return self.trace

    @state
    async def hurt(self) -> Next:
        """Knocked from its thread or its ceiling, it lands on its back."""
        if self.body.grounded:
            return await super().hurt()
        self.show("hurt")
        while not self.body.grounded:
            await tick()
        return self.because("fell on its back", self.upturned)

    @state(armoured=True)
    async def upturned(self) -> Next:
        self.show("upturned")
        await wait(ON_ITS_BACK)
        return self.because("got back on its feet", self.idle)

    def go_to(self, x: float, y: float, boost: float = 1) -> Progress:
        """In a chase it keeps to its ceiling, and gets ahead of him."""
        if self.alert and self.surface == "ceiling":
            x, y = self._where_he_will_be(), self.y
        return super().go_to(x, y, boost)

    def _where_he_will_be(self) -> float:
        """By the time that it could get down there."""
        return self.senses.x + self.world.hero.body.vx * ticks(self.stats.phases[0] + FALL)

    def _will_pass_under(self) -> bool:
        is_clear = self.world.ground.is_clear(*self.centre, self.x, self.senses.y - TILE)
        return self.senses.y > self.y and is_clear and abs(self._where_he_will_be() - self.x) <= TILE / 2
