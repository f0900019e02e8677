"""A hunter with one sense, which never leaves its pool."""

from goblinwood import TILE, Arc, Did, Enemy, Next, Stats, state, tick, wait

JAWS = Arc(ahead=1.5, behind=0.5, high=2.5, low=1.5, knockback=14)
LUNGE, LUNGE_BOOST = 0.3, 1.3  # Seconds, which is longer than a dash; and times its speed.
LIES_OUT, CHEWS, WAITS_ITS_TURN = 1.2, 4, 1  # Seconds.
SINKS = 2  # Tiles. The map may put it this far above its water.
NEAR = TILE


class Lurker(Enemy):
    """Waits under water, feels ripples, and lunges. It can be hurt only while it is out."""

    stats = Stats(
        hp=40,
        speed=12,
        stroll=0.2,
        sight=0,
        ripples=12,
        damage=20,
        reach=3,
        swing=0.9,
        cooldown=1.8,
        pursuit=1,
        tracking=True,
        weight=100,
        width=1.5,
        height=1.25,
    )
    flies = True  # It floats at the surface, however deep the water is.

    def settle(self) -> None:
        pools = (self.world.ground.pool_at(self.x, self.y - 1 + tiles * TILE) for tiles in range(SINKS + 1))
        self.pool = next(filter(None, pools), None)
        if self.pool:
            self.body.place(self.x, self.pool[1] + TILE)
        super().settle()
        self.body.can_be_hit = not self.pool

    def reaction(self) -> Next | None:
        if self.alert:
            return self.because(self.senses.reason, self.trace) if self._could_reach() else None
        return self.because(self.senses.reason, self.search) if self.senses.lead else None

    @state
    async def idle(self) -> Next:
        self.body.can_be_hit = not self.pool
        await tick()
        while not (following := self.reaction()):
            self._swim_to(self.home[0], self.stats.stroll)
            await tick()
        return following

    @state
    async def trace(self) -> Next:
        while self.alert and self._could_reach():
            if not self.in_reach:
                self._swim_to(self.senses.x)
            self.face_hero()
            await tick()
            if self.can_attack:
                return self.because(f"in reach, {self.distance_to_hero:.1f} tiles", self.attack)
        return self.because("the water is still", self.idle)

    @state(armoured=True)
    async def attack(self) -> Next:
        await self._lunge()
        return self.idle

    @state
    async def search(self) -> Next:
        """Whatever made the splash, it bites it. That keeps it busy."""
        while self._swim_to(self.senses.x, stop=self.stats.reach * TILE) and not self.alert:
            await tick()
        for _ in self.during(WAITS_ITS_TURN):
            if self.alert or self.senses.has_slot:
                break
            await tick()
        if self.alert:
            return self.idle
        self.senses.calm_down()
        return self.because("found what splashed", self.snap if self.senses.has_slot else self.idle)

    @state(armoured=True)
    async def snap(self) -> Next:
        await self._lunge()
        self.body.can_be_hit = not self.pool
        self.show("chew")
        await wait(CHEWS)
        return self.because("it was not food", self.idle)

    @state
    async def hurt(self) -> Next:
        self.body.can_be_hit = True
        return await super().hurt()

    @property
    def in_reach(self) -> bool:
        """It is blind, so it goes by where it believes he is."""
        across, up = abs(self.senses.x - self.x), abs(self.senses.y - self.y)
        return self.on_screen and max(across, up) <= self.stats.reach * TILE

    def walk(self, direction: float, boost: float = 1, *, backward: bool = False) -> bool:
        """Every step that it takes comes through here, so none takes it out of the water."""
        x = self.x + direction * TILE
        can_swim = (
            self.pool is not None and self.pool[0] < x < self.pool[2] and self.body.fits(round(x), self.y)
        )
        if self.face(direction) and can_swim:
            self.dart(direction, 0, boost)
        return can_swim

    async def _lunge(self) -> None:
        self.cooldown.start(self.stats.cooldown)
        await self.wind_up(self.stats.phases[0], JAWS._replace(ahead=self.stats.reach + JAWS.ahead))
        self.emit(Did.SPLASH)
        with self.striking(JAWS, LUNGE):
            for _ in self.during(LUNGE):
                if (self.senses.x - self.x) * self.facing > NEAR:
                    self.walk(self.facing, LUNGE_BOOST)
                await tick()
        self.body.can_be_hit = True
        await self.recover(LIES_OUT)

    def _swim_to(self, x: float, boost: float = 1, stop: float = NEAR) -> bool:
        """Take a stroke, and say whether there is further to go."""
        return abs(x - self.x) > stop and self.walk(1 if x > self.x else -1, boost)

    def _could_reach(self) -> bool:
        left, top, right, bottom = self.pool or self.box
        reach = self.stats.reach * TILE / 2
        return left - reach < self.senses.x < right + reach and top - reach < self.senses.y <= bottom + reach
