"""The last boss. Each phase adds to his repertoire, and takes some of the room away."""

from goblinwood import (
    TILE,
    Appearance,
    Arc,
    Bomb,
    Champion,
    Debris,
    Did,
    Eruption,
    Food,
    Next,
    Stats,
    state,
    tick,
    wait,
)
from goblinwood.monsters.goblin import Goblin
from goblinwood.props.lairs import Vent

LOW_SWEEP = Arc(ahead=4, behind=2, high=1, knockback=16, heavy=True)
OVERHEAD = Arc(ahead=3.2, behind=0.3, high=4, power=1.5, knockback=16)
SHOULDER = Arc(ahead=1.1, behind=0.3, high=2.75, knockback=20, heavy=True)
BOOTS = Arc(ahead=1.2, behind=1.2, high=1.5, knockback=16, heavy=True)
WHIRL = Arc(ahead=3.3, behind=3.3, high=2.4, knockback=22, heavy=True)
SPIN, SPIN_BOOST = 2.6, 2  # Seconds; and times his speed, by the end.
BOMB_GAP = 5 * TILE
GUARD_GAP = 3 * TILE


class Keg(Bomb):
    """The sword sends it back at him."""

    FUSE = 1.1
    flies_back = True

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return Bomb.sheets()


class Fire(Eruption):
    size = (32, 26)
    appearance = Appearance(debris=Debris.EMBERS)
    delay = 1
    lifetime = 0.7


class GoblinKing(Champion):
    """The last boss: smashes, sweeps and leaps; then bombs, spins and calls his guard; then charges."""

    stats = Stats(
        hp=880,
        speed=3,
        sight=11,
        view_angle=360,
        damage=10,
        reach=3,
        strike=3.2,
        cooldown=0.55,
        tracking=True,
        jump=3,
        leap=4,
        weight=10,
        width=1.625,
        height=2.75,
    )
    phases = (0.72, 0.33)
    summoned_in = 1  # The phase.

    def repertoire(self) -> list[Next]:
        on_floor = not self.hero_is_above
        near = on_floor and self.distance_to_hero <= self.stats.reach + 0.5
        moves: list[Next] = [self.smash, self.sweep, self.leap] if near else [self.leap]
        if self.phase > 1:
            moves += [self.hurl, self.spin] if on_floor and self.has_ledge_near_hero(4) else [self.hurl]
        if self.phase > 2 and on_floor:
            moves.append(self.charge)
        if self.phase > self.summoned_in and not self.friends(30):
            moves.append(self.summon)
        return moves

    @state
    async def smash(self) -> Next:
        """He lifts the mace overhead. Parry: from the second phase, a wave follows anyone who backs away."""
        await self.strike_with(OVERHEAD._replace(ahead=self.stats.blow_length), tell=0.8)
        self.emit(Did.SLAM, self.facing)
        if self.phase > 1:
            self.send_shockwave(self.facing, self.stats.blow_length)
        return await self.opening(0.7)

    @state
    async def sweep(self) -> Next:
        """He draws the mace back low. It goes all round him: jump. In the last phase a smash follows."""
        await self.strike_with(LOW_SWEEP, tell=0.8, active=0.2)
        if self.phase > 2 and self.was_answered:
            await self.recover(0.25)
            return self.because("follows up", self.smash)
        return await self.opening(1.1)

    @state
    async def leap(self) -> Next:
        """He squats. Step out of his shadow, but not onto a vent."""
        await self.leap_onto_hero(BOOTS, tell=0.6, air_time=0.9)
        self._stoke_fires()
        return await self.opening(1.1)

    @state
    async def hurl(self) -> Next:
        """He lights a fuse. Knock a bomb back at him."""
        await self.spring_back()
        await self.wind_up(self.hurried(0.7), harmless=True)
        self.follow_through(0.2)
        for place in (0, 1)[: self.phase - 1 or 1] if self.on_screen else ():
            Keg.lob(self, self.senses.x + self.facing * (place * BOMB_GAP - TILE), self.senses.y, 0.8)
        await wait(0.2)
        await self.recover(0.4)
        await wait(Keg.FUSE)
        return await self.regroup(0)

    @state
    async def spin(self) -> Next:
        """He turns his back, and then whirls after the hero. Take the high ground until he is dizzy."""
        await self.spring_back()
        self._stoke_fires()
        await self.wind_up(self.hurried(1), WHIRL)
        with self.striking(WHIRL, SPIN):
            steps = self.during(SPIN)
            for step in steps:
                if not self.was_answered:
                    break
                if abs(self.senses.x - self.x) > TILE:
                    self.walk(-self.away_from_hero, SPIN_BOOST * step / len(steps), backward=True)
                await tick()
        return self.because("is dizzy", self.dazed) if self.was_answered else await self.regroup(0.5)

    @state
    async def summon(self) -> Next:
        """He calls for his guard, once in a phase, and is open while he blows the horn."""
        self.summoned_in = self.phase
        await self.wind_up(0.6, harmless=True)
        self.follow_through()
        await self.lay_open(1)
        for side in (1, -1):
            x = self.x + side * GUARD_GAP
            if self.body.can_walk(side * GUARD_GAP) and self.world.ground.is_clear(
                *self.centre, x + side * TILE, self.y - 1
            ):
                guard = self.world.spawn(Goblin, x, self.y)
                guard.emit(Did.SUMMON)
                guard.senses.notice("was summoned", shout=False)
        await self.recover(0.5)
        await self.spring_back()
        await wait(1)
        return await self.regroup(0)

    @state
    async def charge(self) -> Next:
        """He lowers his shoulder. Dash through him as he arrives, and he stuns himself on the wall."""
        await self.spring_back()
        if await self.rush(SHOULDER, tell=0.9, boost=4.2):
            return self.because("hit the wall", self.dazed)
        return await self.regroup(0.5)

    @state
    async def roar(self) -> Next:
        if self.phase:
            self.drop(Food)
        following = await super().roar()
        if self.phase > 1:  # The hero sees the new fires by themselves first.
            self._stoke_fires()
            self.cooldown.start(Fire.delay + Fire.lifetime)
        return following

    def _stoke_fires(self) -> None:
        for vent in self.world.find(Vent):
            if vent.boss is self:
                vent.erupt(Fire)
