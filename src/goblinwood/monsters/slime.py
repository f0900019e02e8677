"""One monster that is several: wounded, it bursts in two, and its pieces join again."""

from goblinwood import TILE, Arc, Did, Enemy, Hit, Next, Progress, Stats, state, tick, ticks, wait

THROWN, THROWN_FOR = (3.5, -4.5), 0.6  # Tiles that its pieces fly, away from him and over him; seconds.
JOINS_WITHIN = 10  # Tiles.
LEAPS = 1.5  # Times its reach, at most.
SWELL, BURST = 0.65, 0.2  # Seconds.
SKIP = 17  # Tiles a second, at which a piece hops.


class Slime(Enemy):
    """Hops on the hero. At half health it bursts in two, so kill it with one blow, or in water."""

    stats = Stats(
        hp=24,
        speed=2,
        sight=6,
        view_angle=160,
        suspicion=1.2,
        damage=10,
        reach=4.5,
        swing=0.9,
        cooldown=2,
        tracking=True,
        staggers=0,
        sticky=1.2,
        weight=2,
        drowns=True,
        width=1.5,
        height=1.25,
    )
    hop_arc = Arc(ahead=1.25, behind=1.25, high=1.25, knockback=13, heavy=True)
    burst_arc = Arc(ahead=3, behind=3, high=5.5, knockback=13, heavy=True)
    air_time = 0.7  # Seconds.
    is_careful = True  # It never hops into water, or off its floor.
    thrown = 0.0  # Pixels, for a piece that has just been cut off.
    has_joined = False

    def piece(self) -> "type[Slime] | None":
        """What it splits into."""
        return HalfSlime

    def whole(self) -> "type[Slime] | None":
        """What two of it make."""
        return None

    @property
    def is_ripe(self) -> bool:
        """It is hurt enough to burst."""
        return self.hp <= self.max_hp / 2 and self.piece() is not None

    def blocks(self, hit: Hit) -> bool:
        return self.is_ripe

    def reaction(self) -> Next | None:
        return self.because("is down to half its health", self.burst) if self.is_ripe else super().reaction()

    def settle(self) -> None:
        super().settle()
        if self.thrown:
            self.body.can_be_hit = False
            self.body.hop(self.thrown, 0, THROWN_FOR)
            self.senses.notice("was cut off", shout=False)

    @state
    async def idle(self) -> Next:
        await self._fall()
        self.body.can_be_hit = True
        await self.loiter(self.between(1, 2))
        if reaction := self.reaction():
            return reaction
        return self.because("was left alone", self.join) if self._partner() else self.patrol

    @state
    async def patrol(self) -> Next:
        await self.pace(self.between(2, 4))
        return self.reaction() or self.idle

    @state
    async def join(self) -> Next:
        while (partner := self._partner()) and (whole := self.whole()) and not self.disturbed:
            if abs(partner.x - self.x) <= TILE / 2:
                self.has_joined = partner.has_joined = True
                self.world.replace([self, partner], whole, self.x, self.y).show("join", THROWN_FOR)
                self.emit(Did.HEAL)
            elif self.go_to(partner.x, partner.y) is Progress.STRANDED:
                break
            await tick()
        return self.reaction() or self.patrol

    @state
    async def trace(self) -> Next:
        while self.alert and not self.is_ripe:
            self.chase()
            await tick()
            if self.can_attack and not self.is_ripe:
                return self.because(f"in reach, {self.distance_to_hero:.1f} tiles", self.attack)
        return self.reaction() or self.go_home

    @state(armoured=True)
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        (wind_up, recovery), arc = self.stats.phases, self.hop_arc
        await self.wind_up(wind_up, self.tell_arc())
        if not self.is_ripe:
            dx, seconds = self.aim()
            self.body.hop(dx, 0, seconds)
            with self.striking(arc, seconds):
                await self._fall()
            self.emit(Did.SLAM if arc.heavy else Did.LAND)
            await self.recover(0 if self.is_ripe else recovery)
        return self.reaction() or self.idle

    @state(armoured=True)
    async def burst(self) -> Next:
        """While two others are attacking, it only falls apart."""
        if self.senses.has_slot:
            await self.wind_up(SWELL, self.burst_arc)
            with self.striking(self.burst_arc, BURST):
                await wait(BURST)
        if piece := self.piece():
            for tiles in THROWN:
                self.world.replace([self], piece, self.x, self.y).thrown = self.away_from_hero * tiles * TILE
        await tick()
        return self.idle

    @state
    async def dead(self) -> Next:
        if self.body.in_water:
            self.emit(Did.SPLASH)
        return await super().dead()

    def tell_arc(self) -> Arc:
        """What its wind-up warns of. Its hop is slow enough to be a warning of where it will land."""
        return self.hop_arc

    def aim(self) -> tuple[float, float]:
        """The pixels across and the seconds of its hop: onto where he will be."""
        hero, furthest = self.world.hero, self.stats.reach * LEAPS * TILE
        dx = hero.x + hero.body.vx * ticks(self.air_time) - self.x
        return self._shortened(max(-furthest, min(dx, furthest))), self.air_time

    def walk(self, direction: float, boost: float = 1, *, backward: bool = False) -> bool:
        is_dry = not self.world.ground.pool_at(self.x + direction * TILE, self.y - 1)
        return is_dry and super().walk(direction, boost, backward=backward)

    def go_to(self, x: float, y: float, boost: float = 1) -> Progress:
        """It is too simple to find a path."""
        if abs(x - self.x) <= TILE / 4:
            return Progress.ARRIVED
        return Progress.MOVING if self.walk(1 if x > self.x else -1, boost) else Progress.STRANDED

    async def _fall(self) -> None:
        while not self.body.grounded:
            await tick()

    def _shortened(self, dx: float) -> float:
        """The longest part of a hop that ends in a safe place."""
        tries = (dx * eighths / 8 for eighths in range(8, 0, -1))
        return next((each for each in tries if not self.is_careful or self._is_safe(self.x + each)), 0)

    def _is_safe(self, x: float) -> bool:
        ground = self.world.ground
        is_dry_floor = ground.is_floor(x, self.y) and not ground.pool_at(x, self.y - 1)
        return is_dry_floor and ground.is_safe_below((round(x), self.y - 1, round(x) + 1, self.y))

    def _partner(self) -> "Slime | None":
        if self.has_joined or not self.whole():
            return None
        twins = (each for each in self.friends(JOINS_WITHIN) if type(each) is type(self))
        return next(
            (each for each in twins if each.y == self.y and not (each.alert or each.has_joined)), None
        )


class HalfSlime(Slime):
    """Half of a Slime. Its hop is low and can be parried, and a cut knocks it far."""

    stats = Stats(
        hp=12,
        speed=3,
        sight=6,
        view_angle=160,
        suspicion=1.2,
        damage=10,
        reach=3.5,
        swing=0.8,
        cooldown=1.8,
        tracking=True,
        weight=0.45,
        drowns=True,
        width=1,
        height=0.875,
    )
    hop_arc = Arc(ahead=1.1, behind=0.3, high=0.875)
    burst_arc = Arc(ahead=2.5, behind=2.5, high=5, heavy=True)

    def tell_arc(self) -> Arc:
        return self.hop_arc._replace(ahead=self.stats.reach * LEAPS)

    def aim(self) -> tuple[float, float]:
        """Low and fast, through him and out of his reach."""
        dx = self._shortened(self.facing * self.stats.reach * LEAPS * TILE)
        return dx, max(abs(dx) / TILE, 1) / SKIP

    def piece(self) -> type[Slime] | None:
        return QuarterSlime

    def whole(self) -> type[Slime] | None:
        return Slime


class QuarterSlime(HalfSlime):
    """A quarter of a Slime. It is quick, and hops without looking where it will land."""

    stats = Stats(
        hp=4,
        speed=5,
        sight=6,
        view_angle=160,
        suspicion=1.2,
        damage=5,
        reach=4,
        swing=0.8,
        cooldown=1.4,
        tracking=True,
        drowns=True,
        width=0.625,
        height=0.5,
    )
    hop_arc = Arc(ahead=0.9, behind=0.3, high=0.5, knockback=6)
    is_careful = False

    def piece(self) -> type[Slime] | None:
        return None

    def whole(self) -> type[Slime] | None:
        return HalfSlime
