"""The second boss. She puts out the lanterns, and hides among her doubles until the light finds her."""

from math import sqrt

from goblinwood import TILE, Arc, Champion, Did, Food, Hit, Next, Stats, state, tick, ticks, wait
from goblinwood.monsters.double import (
    BETWEEN_SPELLS,
    SIZE,
    Double,
    cast_from_the_dark,
    rise,
    wait_in_the_dark,
)
from goblinwood.monsters.spells import NO_PARRY, Hand, Hex, Wisp
from goblinwood.props.lanterns import Lantern

STAFF = Arc(ahead=3.3, behind=0.3, high=3.5, low=1, knockback=14)
RIDE = Arc(ahead=1.4, behind=1, high=2.4, knockback=18, heavy=True)
RIDES_AT, RIDE_BOOST = 18, 4  # Pixels above his floor, which clears him if he crouches; times her speed.
RIDES_FROM, RIDES_PAST, LONGEST_RIDE = 8, 2 * TILE, 1.2  # Tiles; pixels; seconds.
CASTS_FROM, CREEPS_TO = 7, 2  # Tiles from him.
KEEPS_AT = 2.3 * TILE
SINK = 0.25  # Seconds to go down into the mire, and as long to come up.
ROOM = 30 * TILE  # Her lanterns and her water are within this distance of her home.
HIDES_EVERY = ticks(13)  # From when she was last found. It is also the longest that she hides.
HIDES_BESIDE = 3 * TILE  # A lantern.
HANDS_APART, HANDS_EVERY = 20, 0.08  # Pixels, and seconds.
HANDS_GO = 0.3  # Seconds by which those near her are gone before the last.
WISPS_EVERY = 0.35  # Seconds.
DAZZLED, LIT_OPENING = 2.4, 1.4  # Seconds; and times the length of an opening, in the light.


class BogWitch(Champion):
    """The marsh's boss: snuffs the Lanterns of a Gloom, hides among doubles, casts hexes and swoops."""

    stats = Stats(
        hp=880,
        speed=3.8,
        sight=10,
        dark_sight=10,
        view_angle=360,
        damage=10,
        reach=3,
        strike=3.3,
        cooldown=0.6,
        tracking=True,
        weight=10,
        width=SIZE[0],
        height=SIZE[1],
    )
    flies = ranged = True
    phases = (0.7, 0.35)
    hides_at = 0  # A time.
    is_hiding = returns_hexes = False

    def repertoire(self) -> list[Next]:
        if self.world.time >= self.hides_at and self._lanterns():
            return [self.snuff]
        near = self.distance_to_hero <= self.stats.reach + 0.5
        moves: list[Next] = [self.swipe, self.hex, self.swoop] if near else [self.hex, self.swoop]
        if self.phase > 1 and self.world.hero.body.in_water:
            moves.append(self.grasp)
        if self.phase > 1 and self._lanterns():
            moves.append(self.wisps)
        if self.phase > 2:
            moves.append(self.creep)
        return moves

    def chase(self, boost: float = 1) -> None:
        """She floats to his side, through any ledge."""
        self.face_hero()
        gap = min(abs(self.senses.x - self.x), KEEPS_AT)
        self._float_to(self.senses.x + self.away_from_hero * gap, self._his_level, 1.6 * boost)

    def blocks(self, hit: Hit) -> bool:
        return self.is_hiding or self.returns_hexes or super().blocks(hit)

    def stun(self, cause: str) -> None:
        """No lantern can catch her while she is blowing them out."""
        if self.state != "snuff":
            super().stun(cause)

    @state
    async def swipe(self) -> Next:
        """She lifts her staff overhead. Parry."""
        await self.strike_with(STAFF, tell=0.75)
        return await self._open_for(0.6)

    @state
    async def creep(self) -> Next:
        """She sinks, and comes up behind him with her staff raised. Turn round, and parry."""
        await self._reappear(CREEPS_TO, -self.world.hero.facing)
        await self.strike_with(STAFF, tell=0.8)
        return await self._open_for(0.6)

    @state
    async def hex(self) -> Next:
        """Send it back. In each later phase she bats it at him once more."""
        await self._reappear(CASTS_FROM, self.away_from_hero)
        await self.wind_up(self.hurried(0.7), harmless=True)
        try:
            for returns in reversed(range(self.phase)):
                self.returns_hexes = returns > 0
                self.follow_through(0.25)
                ball = Hex.cast(self)
                while not ball.gone and (not ball.hostile or ball.facing * (self.senses.x - ball.x) > -TILE):
                    await tick()
                if ball.hostile:
                    break
        finally:
            self.returns_hexes = False
        return await self.regroup(0.2)

    @state
    async def swoop(self) -> Next:
        """She mounts her staff, and rides it at his head. Crouch. In the last phase she comes back."""
        for _ in range(2 if self.phase > 2 else 1):
            await self._reappear(RIDES_FROM, self.away_from_hero, RIDES_AT)
            await self.wind_up(self.hurried(0.85), RIDE._replace(ahead=RIDES_FROM + RIDE.ahead))
            with self.striking(RIDE):
                for _ in self.during(LONGEST_RIDE):
                    is_past = (self.x - self.senses.x) * self.facing > RIDES_PAST
                    if is_past or not self.body.fits(self.x + self.facing * TILE // 2, self.y):
                        break
                    self.dart(self.facing, 0, RIDE_BOOST)
                    await tick()
            if not self.was_answered:
                break
        await self._come_down("recover")
        return await self._open_for(1.1)

    @state
    async def grasp(self) -> Next:
        """She claws the air, and hands spread from her through all the water. Get out of it."""
        await self.wind_up(self.hurried(0.7), NO_PARRY, harmless=True)
        self.follow_through()
        reach, middle = 0, self.x
        while sum(self._raise_hand(x) for x in dict.fromkeys((middle - reach, middle + reach))):
            reach += HANDS_APART
            await wait(HANDS_EVERY)
            if reach > abs(self.senses.x - middle) + 5 * TILE:
                break
        await wait(Hand.delay + Hand.lifetime - HANDS_GO)
        return await self._open_for(2)

    @state
    async def wisps(self) -> Next:
        """She steals the flame nearest to him, and lets it out of her staff as wisps. Get into the light."""
        await self._reappear(CASTS_FROM, self.away_from_hero)
        await self.wind_up(self.hurried(0.9), NO_PARRY, harmless=True)
        min(self._lanterns(), key=lambda each: abs(each.x - self.senses.x)).snuff()
        self.follow_through()
        for _ in range(self.phase):
            Wisp.cast(self)
            await wait(WISPS_EVERY)
        return await self.regroup(1.2)

    @state
    async def snuff(self) -> Next:
        """She blows out every lantern, and sinks. A figure comes up by each of several, and one is she."""
        await self.wind_up(1, harmless=True)
        self.follow_through()
        for lantern in self._lanterns():
            lantern.snuff()
            await wait(0.2)
        self.show("sink", SINK)
        await wait(SINK)
        self.hides_at = self.world.time + HIDES_EVERY
        places = [place for place in map(self._place_by, self._lanterns()) if place]
        chosen = sorted(places, key=lambda place: self.between(0, 1) - place[1])[
            : self.phase + 1
        ]  # The lowest.
        for index, (x, y) in enumerate(sorted(chosen, key=lambda _: self.between(0, 1))):
            if index:
                self.world.spawn(Double, x, y).mistress = self
            else:
                self.body.place(x, y)
                self.facing = 1 if self.world.hero.x >= x else -1
        self.is_hiding = bool(chosen)
        return self.because("hides", self.emerge)

    @state
    async def emerge(self) -> Next:
        await rise(self)
        return self.lurk if self.is_hiding else await self.regroup(0)

    @state
    async def lurk(self) -> Next:
        """She blocks even her own hex. If he is slow to find her, she swoops, and then hides again."""
        if await wait_in_the_dark(self, lambda: self.world.time < self.hides_at):
            return self.haunt
        if self.world.is_dark(*self.centre):
            self.is_hiding = False
            return self.because("is tired of waiting", self.swoop)
        return self.because("is in the light", self.dazed)

    @state
    async def haunt(self) -> Next:
        await cast_from_the_dark(self, self.between(*BETWEEN_SPELLS))
        return self.lurk

    @state
    async def dazed(self) -> Next:
        is_dazzled, self.is_hiding = self.is_hiding, False
        if is_dazzled:
            self.hides_at = self.world.time + HIDES_EVERY
        await self._come_down("dazed")
        await self.lay_open(DAZZLED if is_dazzled else 1.4, "dazzled" if is_dazzled else "dazed")
        return await self.regroup(0)

    @state
    async def roar(self) -> Next:
        if self.phase:
            self.show("sink", SINK)
            await wait(SINK)
            self.body.place(*self.home)
            self.show("rise", SINK)
            await wait(SINK)
        if self.phase == len(self.phases):
            self.drop(Food)
        self.hides_at = self.world.time + HIDES_EVERY
        return await super().roar()

    @state
    async def dead(self) -> Next:
        for lantern in self._lanterns():
            lantern.work()
        return await super().dead()

    @property
    def _his_level(self) -> int:
        """The height of his floor. She does not go down into a pool."""
        return min(self.senses.y, self.home[1])

    def _lanterns(self) -> list[Lantern]:
        """Those of her room, the nearest to her first."""
        x, y = self.home
        hers = (each for each in self.world.find(Lantern) if abs(each.x - x) + abs(each.y - y) < ROOM)
        return sorted((each for each in hers if not each.door), key=lambda each: abs(each.x - self.x))

    def _place_by(self, lantern: Lantern) -> tuple[int, int] | None:
        """A dark place that its light would reach."""
        way = 1 if self.home[0] > lantern.x else -1
        for x in (lantern.x + way * HIDES_BESIDE, lantern.x - way * HIDES_BESIDE):
            if self.body.fits(x, lantern.y) and self.world.is_dark(x, lantern.y - self.body.height / 2):
                return x, lantern.y
        return None

    def _raise_hand(self, x: int) -> bool:
        """If there is water there. False beyond a wall."""
        ground, y = self.world.ground, self.home[1] - 1
        floor = ground.floor_below((x, y, x + 1, y), 2)
        is_in_room = ground.is_clear(self.x, y, x, y)
        if is_in_room and floor and ground.pool_at(x, floor - 1):
            Hand.rise(self, x, floor)
        return is_in_room

    def _float_to(self, x: float, y: float, boost: float) -> bool:
        """Take a step, and say whether she is there."""
        dx, dy = x - self.x, y - self.y
        steps = sqrt(dx * dx + dy * dy) / (self.stats.speed * TILE / ticks(1) or 1)
        if steps >= 1:
            self.dart(dx, dy, min(boost, steps))
        return steps < 1

    async def _come_down(self, pose: str) -> None:
        """To where his sword can reach her."""
        self.show(pose)
        for _ in self.during(0.5):
            if self._float_to(self.x, max(self.y, self._his_level), 3):
                break
            await tick()

    async def _reappear(self, tiles: int, side: int, raised: int = 0) -> None:
        """Sink, and come up some tiles from him: on this side if there is room, else on the other."""
        self.emit(Did.DASH)
        self.show("sink", SINK)
        await wait(SINK)
        hero, y = self.world.hero, self.senses.y - raised if raised else self._his_level
        for x in (hero.x + way * gap * TILE for gap in range(tiles, 1, -1) for way in (side, -side)):
            if self.body.fits(x, y) and self.world.ground.is_clear(hero.x, y - TILE, x, y - TILE):
                self.body.place(x, y)
                self.facing = 1 if hero.x > x else -1
                break
        self.show("rise", SINK)
        await wait(SINK)

    async def _open_for(self, seconds: float) -> Next:
        return await self.opening(seconds * (1 if self.world.is_dark(*self.centre) else LIT_OPENING))
