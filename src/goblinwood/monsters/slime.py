"""One monster that is several: it splits when it is cut down, and its pieces join again."""

from goblinwood import TILE, Arc, Did, Enemy, Next, Progress, Stats, state, tick, ticks

THROWN, THROWN_FOR = (3.5, -4.5), 0.6  # Tiles that its pieces fly, away from him and over him; seconds.
JOINS_WITHIN = 10  # Tiles.
LEAPS = 1.5  # Times its reach, at most.
SPLAT = 0.2  # Seconds for which it hurts once it has landed.


class Slime(Enemy):
    """Hops on the hero, and splits in two when it is cut down. Water dissolves it."""

    stats = Stats(
        hp=20,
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
        drowns=True,
        width=1.5,
        height=1.25,
    )
    hop_arc = Arc(ahead=1.5, behind=1.5, high=1.25, knockback=13, heavy=True)
    air_time = 0.6  # Seconds.
    is_careful = True  # It never hops into water, or off its floor.
    thrown = 0.0  # Pixels, for a piece that has just been cut off.
    has_joined = False

    def piece(self) -> "type[Slime] | None":
        """What it splits into."""
        return HalfSlime

    def whole(self) -> "type[Slime] | None":
        """What two of it make."""
        return None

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

    @state(armoured=True)
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        (wind_up, recovery), arc = self.stats.phases, self.hop_arc
        await self.wind_up(wind_up, arc._replace(ahead=self.stats.reach * LEAPS))
        self.body.hop(self._aim(), 0, self.air_time)
        with self.striking(arc):
            await self._fall()
            self.emit(Did.SLAM if arc.heavy else Did.LAND)
        await self.recover(recovery + SPLAT)
        return self.trace

    @state
    async def dead(self) -> Next:
        if self.body.in_water:
            self.emit(Did.SPLASH)
        elif (piece := self.piece()) and not self.body.touching_hazard:
            away = 1 if self.x > self.world.hero.x else -1
            for tiles in THROWN:
                self.world.replace([self], piece, self.x, self.y).thrown = away * tiles * TILE
        return await super().dead()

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

    def _aim(self) -> float:
        """Pixels across to where he will be when it lands; or to the nearest safe place short of that."""
        hero, furthest = self.world.hero, self.stats.reach * LEAPS * TILE
        dx = max(-furthest, min(hero.x + hero.body.vx * ticks(self.air_time) - self.x, furthest))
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
        swing=0.7,
        cooldown=1.8,
        tracking=True,
        weight=0.45,
        drowns=True,
        width=1,
        height=0.875,
    )
    hop_arc = Arc(ahead=0.8, behind=0.5, high=0.875)
    air_time = 0.35

    def piece(self) -> type[Slime] | None:
        return QuarterSlime

    def whole(self) -> type[Slime] | None:
        return Slime


class QuarterSlime(Slime):
    """A quarter of a Slime. It is quick, and hops without looking where it will land."""

    stats = Stats(
        hp=4,
        speed=5,
        sight=6,
        view_angle=160,
        suspicion=1.2,
        damage=5,
        reach=4,
        swing=0.65,
        cooldown=1.4,
        tracking=True,
        drowns=True,
        width=0.625,
        height=0.5,
    )
    hop_arc = Arc(ahead=0.55, behind=0.3, high=0.5, knockback=6)
    air_time = 0.35
    is_careful = False

    def piece(self) -> type[Slime] | None:
        return None

    def whole(self) -> type[Slime] | None:
        return HalfSlime
