"""The first boss. He turns the game round: he hides, and the hero must read the signs and find him."""

from goblinwood import (
    TILE,
    Appearance,
    Arc,
    Arrow,
    Champion,
    Debris,
    Did,
    Food,
    Missile,
    Next,
    Stats,
    state,
    tick,
    ticks,
    wait,
)
from goblinwood.monsters.wolf import Wolf
from goblinwood.props.hunting import Snare, Thicket

POINT = Arc(ahead=3.6, behind=0.2, high=2.2, knockback=14)
LANCE = Arc(ahead=1.8, behind=0.2, high=1.3, knockback=18, heavy=True)
DIVE = Arc(ahead=1, behind=1, high=1.5, knockback=16, heavy=True)
RED_TELL = Arc(ahead=0, high=0, heavy=True)  # For a shot that cannot be parried.

IN_THE_OPEN = 13  # Seconds between one hunt and the next.
CREEPS_FOR, BETWEEN_SHOTS, WAITS_FOR_WOLVES = 0.6, 1.1, 8  # Seconds, in hiding.
HIDDEN_SHOTS = 3  # Then he springs out.
HIDES_AT = (5 * TILE, 13 * TILE)  # From the hero, if he can.
HOLDS_FIRE_WITHIN = 4  # Tiles. From hiding, a nearer shot could not be dodged.
CHARGE, CHARGE_BOOST, OVERSHOOT = (
    2,
    3.4,
    4.5 * TILE,
)  # Seconds at most; times his speed; past where the hero was.
MOST_SNARES, SNARE_BEYOND = 2, (3, 2.5, 3.5, 2, 4)  # Tiles past the hero, best first.
SNARE_FEET = (-20, 0, 20)  # Pixels from its noose. The rod may stand on either side.
VOLLEY_GAP, VOLLEY_FALLS = 3 * TILE, 1.1  # Between arrows; and the seconds until they have landed.
WOLF_HP, WOLF_DAMAGE, WOLF_GAP = 16, 5, 3 * TILE  # His are young, and start this far from the hero.
ARROW_DAMAGE = 5
ROOM = 30  # Tiles.


class LongArrow(Arrow):
    """A parry sends it back."""

    speed = 14


class Barb(Arrow):
    """Too heavy for the sword to turn."""

    speed = 12
    parried = False


class FallingBarb(Barb):
    speed, gravity = 0, 0.1


class Rod(Missile):
    """Harmless. Where it lands, it bends into a snare."""

    size = 6
    parried = False
    appearance = Appearance(debris=Debris.LEAVES)

    @property
    def is_live(self) -> bool:
        return False

    def land(self) -> None:
        if self.body.grounded:
            self.world.spawn(Snare, self.x, self.box[3]).plant()
        super().land()


class Huntmaster(Champion):
    """The first boss: hides, shoots and sets snares; then looses wolves; then burns his own cover."""

    stats = Stats(
        hp=820, speed=4, sight=11, view_angle=360, damage=10, reach=3.2, strike=3.6, cooldown=0.7,
        tracking=True, barks=True, jump=3, leap=5, weight=6, width=1, height=2.625,
    )  # fmt: skip
    phases = (0.6, 0.3)
    hides_at = 0  # A time.
    blew_horn_in = 1  # The phase.
    last_cover: Thicket | None = None

    def repertoire(self) -> list[Next]:
        if self.phase > self.blew_horn_in:
            return [self.snare if self.world.time < self.hides_at and not self._snares() else self.horn]
        if self._is_snare_ahead() and not self.hero_is_above:
            return [self.charge]
        if self.world.time >= self.hides_at and self._cover():
            return [self.hide]
        if self.hero_is_above:
            return [self.pounce, self.shot]
        moves: list[Next] = [self.thrust] if self.distance_to_hero <= self.stats.reach + 0.5 else []
        moves += [self.snare if len(self._snares()) < MOST_SNARES else self.charge, self.shot]
        return [*moves, self.volley, self.pounce] if self.phase > 1 else moves

    # In the open.

    @state
    async def thrust(self) -> Next:
        """He draws the spear back. Parry. In the last phase, a second follows one that misses."""
        await self.strike_with(POINT._replace(ahead=self.stats.blow_length), tell=0.8)
        if self.phase > 2 and self.was_answered:
            await self.recover(0.2)
            await self.strike_with(POINT._replace(ahead=self.stats.blow_length), tell=0.7)
        return await self.opening(0.7)

    @state
    async def shot(self) -> Next:
        """He jumps back, and draws. Parry the arrow, and it stuns him."""
        await self.spring_back()
        await self.wind_up(self.hurried(0.9), harmless=True)
        self._loose(LongArrow, ARROW_DAMAGE)
        await wait(0.15)
        await self.recover(0.6)
        return await self.regroup(0)

    @state
    async def snare(self) -> Next:
        """He throws a rod past the hero, to drive him into it. Keep the snare: it holds its maker too."""
        await self.spring_back()
        if not self._place_for_snare():
            return self.because("has no room for a snare", self.shot)
        await self.wind_up(0.5, harmless=True)
        self.follow_through(0.2)
        if place := self._place_for_snare():
            Rod.lob(self, *place, 0.6)
        await wait(0.2)
        await self.recover(0.6)
        if self.phase > self.blew_horn_in or self.hero_is_above:  # This one is for later.
            return await self.regroup(0)
        return self.because("drives the hero at it", self.charge)

    @state
    async def charge(self) -> Next:
        """He runs low behind the spear, and does not look where he treads. Jump; or stand past a snare."""
        await self.spring_back()
        await self.wind_up(self.hurried(0.85), LANCE._replace(ahead=LANCE.ahead + 3))
        aim = self.world.hero.x
        with self.striking(LANCE):
            for _ in self.during(CHARGE):
                is_past = (self.x - aim) * self.facing > OVERSHOOT
                if is_past or not (self.was_answered and self.walk(self.facing, CHARGE_BOOST)):
                    break
                self._tread()
                await tick()
        return await self.opening(1)

    @state
    async def pounce(self) -> Next:
        """He crouches, and comes down point first. Step out of his shadow."""
        await self.leap_onto_hero(DIVE, tell=0.65, air_time=0.9)
        self._tread()
        return await self.opening(1.1)

    @state
    async def volley(self) -> Next:
        """He shoots at the sky. Stand between the marks, on the way to him."""
        await self.spring_back()
        await self.wind_up(self.hurried(0.8), RED_TELL, harmless=True)
        self.follow_through(0.3)
        await wait(0.3)
        hero, ground = self.world.hero, self.world.ground
        for step in range(1 - self.phase, self.phase):
            x = hero.x + step * VOLLEY_GAP
            if ground.is_clear(*hero.centre, x, hero.centre[1]):
                FallingBarb.drop(self, x, min(self.y, hero.y + TILE))
        await self.recover(VOLLEY_FALLS)
        return await self.opening(1.3)

    @state
    async def horn(self) -> Next:
        """He calls wolves, once in a phase, and is open while he blows. Lead them into his snares."""
        self.blew_horn_in = self.phase
        await self.wind_up(0.6, harmless=True)
        self.follow_through()
        await self.lay_open(1)
        for side in (1, -1):
            self._loose_wolf(side)
        await self.recover(0.4)
        return self.hide if self._cover() else await self.regroup(0)

    # In hiding.

    @state
    async def hide(self) -> Next:
        await self.wind_up(0.5, harmless=True)
        self.follow_through(0.35)
        await wait(0.35)
        return self.lurk

    @state
    async def lurk(self) -> Next:
        """Find him by the signs, and cut his cover. If the hero is slow, or cuts the wrong one, he leaps."""
        covers = self._cover()
        if not covers:
            return self.trace
        mine, *others = self._best_first(covers)
        self.is_hidden, self.last_cover = True, mine
        self.body.place(mine.x, mine.y)
        try:
            await wait(CREEPS_FOR)
            mine.take_in(self, plainly=self.phase == 1)
            for decoy in others[:1] if self.phase > 2 else ():  # He throws a stone.
                decoy.startle()
            await self._snipe_from(mine, covers)
        finally:
            self.is_hidden, self.hides_at = False, self.world.time + ticks(IN_THE_OPEN)
            for cover in covers:
                cover.settle()
        if self.on_screen:
            return self.because("was not found", self.pounce)
        await self.come_down()
        return self.trace

    async def _snipe_from(self, mine: Thicket, covers: list[Thicket]) -> None:
        wolves_until = self.world.time + ticks(WAITS_FOR_WOLVES)
        while self.friends(ROOM) and self.world.time < wolves_until:
            await tick()
        for cover in covers:
            cover.was_cut = False
        for shot in range(HIDDEN_SHOTS + 1):
            for _ in self.during(self.hurried(BETWEEN_SHOTS)):
                if any(cover.was_cut for cover in covers):
                    return
                self.face_hero()
                await tick()
            if shot < HIDDEN_SHOTS and self.on_screen:
                mine.show("aiming", self.hurried(0.8))
                await self.wind_up(self.hurried(0.8), RED_TELL, harmless=True)
                if self.distance_to_hero > HOLDS_FIRE_WITHIN:
                    self._loose(Barb, self.stats.damage)

    def _best_first(self, covers: list[Thicket]) -> list[Thicket]:
        """At a fair distance, and not where he was last time. Chance settles the rest."""
        near, far = HIDES_AT

        def rank(cover: Thicket) -> tuple[bool, bool, bool, float]:
            gap = abs(cover.x - self.world.hero.x)
            return gap < near, gap > far, cover is self.last_cover, self.between(0, 1)

        return sorted(covers, key=rank)

    # Changes of fortune.

    @state
    async def roar(self) -> Next:
        if self.phase:
            self.drop(Food)
            self.hides_at = self.world.time + ticks(IN_THE_OPEN / 2)
        return await super().roar()

    @state
    async def dazed(self) -> Next:
        self.show("hurt")
        await self.come_down()
        return await super().dazed()

    @state
    async def dead(self) -> Next:
        for snare in self._snares():
            snare.work()
        return await super().dead()

    def _cover(self) -> list[Thicket]:
        mine = (cover for cover in self.world.find(Thicket) if cover.boss is self and cover.is_cover)
        return [cover for cover in mine if self.world.ground.is_clear(*self.centre, cover.x, cover.y - 1)]

    def _snares(self) -> list[Snare]:
        ready = (snare for snare in self.world.find(Snare) if snare.is_set)
        return [snare for snare in ready if self.world.ground.is_clear(*self.centre, snare.x, snare.y - 1)]

    def _is_snare_ahead(self) -> bool:
        """Between him and the hero."""
        low = (snare for snare in self._snares() if abs(snare.y - self.y) <= TILE)
        return any((snare.x - self.x) * (self.world.hero.x - snare.x) > 0 for snare in low)

    def _place_for_snare(self) -> tuple[float, float] | None:
        """Level ground beyond the hero. A snare on the near side would catch its maker for nothing."""
        ground, hero = self.world.ground, self.world.hero
        for x in (hero.x - self.away_from_hero * tiles * TILE for tiles in SNARE_BEYOND):
            for y in (self.home[1], self.home[1] - TILE):
                is_level = all(
                    ground.is_floor(x + foot, y) and not ground.is_floor(x + foot, y - 2)
                    for foot in SNARE_FEET
                )
                if is_level and ground.is_clear(*self.centre, x, y - 1):
                    return x, y
        return None

    def _tread(self) -> None:
        if any(snare.catch(self) for snare in self._snares()):
            self.senses.bark("own_snare")

    def _loose(self, kind: type[Arrow], damage: float) -> None:
        self.follow_through(0.15)
        hero = self.world.hero
        if self.on_screen and self.faces(hero.x - self.x, 0):
            kind.shoot(self, hero.x, (hero.box[1] + hero.y) / 2).damage = damage

    def _loose_wolf(self, side: int) -> None:
        """From as far off as the floor goes on one side, if that is not on top of the hero."""
        ground, x = self.world.ground, self.x
        while abs(x - self.x) < ROOM * TILE / 2 and ground.is_floor(x + side * 2 * TILE, self.y):
            if not ground.is_clear(x, self.y - 1, x + side * 2 * TILE, self.y - 1):
                break
            x += side * TILE
        if abs(x - self.world.hero.x) >= WOLF_GAP:
            wolf = self.world.spawn(Wolf, x, self.y, hp=WOLF_HP, damage=WOLF_DAMAGE)
            wolf.emit(Did.SUMMON)
            wolf.senses.notice("heard the horn")
