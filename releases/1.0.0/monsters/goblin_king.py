"""The last boss. Each phase adds to his repertoire."""

from goblinwood import TILE, Arc, Bomb, Boss, Did, Next, Stats, state, wait
from goblinwood.monsters.goblin import Goblin

LOW_SWEEP = Arc(ahead=4, behind=2, high=1, knockback=16)
OVERHEAD = Arc(ahead=3.2, high=4, power=1.5, knockback=16)
SHOULDER = Arc(ahead=1.1, behind=0.3, high=2.3, knockback=20)
BOOTS = Arc(ahead=1.2, behind=1.2, high=1.5, knockback=16)
BOMB_GAP = 5 * TILE
GUARD_GAP = 3 * TILE


class GoblinKing(Boss):
    """The last boss: sweeps, smashes and leaps; then hurls bombs and calls his guard; then charges."""

    stats = Stats(
        hp=840,
        speed=3,
        sight=11,
        view_angle=360,
        damage=10,
        reach=3,
        strike=3.2,
        cooldown=0.45,
        jump=3,
        leap=4,
        weight=10,
        width=1.625,
        height=2.75,
    )
    phases = (0.68, 0.33)

    def repertoire(self) -> list[Next]:
        near = self.distance_to_hero <= self.stats.reach + 1
        moves: list[Next] = [self.sweep, self.smash, self.leap] if near else [self.leap, self.smash]
        if self.phase > 1:
            moves.append(self.hurl)
            if not self.friends(30):
                moves.append(self.summon)
        if self.phase > 2:
            moves.append(self.charge)
        return moves

    @state
    async def sweep(self) -> Next:
        """He draws the mace back low. It goes all round him: jump."""
        await self.strike_with(LOW_SWEEP, tell=0.62)
        return await self.regroup(0.7)

    @state
    async def smash(self) -> Next:
        """He lifts the mace overhead. Dash behind him, or back off and jump the shockwave."""
        await self.strike_with(OVERHEAD._replace(ahead=self.stats.blow_length), tell=0.7)
        self.emit(Did.SLAM, self.facing)
        self.send_shockwave(self.facing, self.stats.blow_length)
        return await self.regroup(0.9)

    @state
    async def leap(self) -> Next:
        """He squats. Run from where you stand; in the last phase, jump as he lands."""
        await self.leap_onto_hero(BOOTS, tell=0.6, air_time=0.85)
        if self.phase > 2:
            self.send_shockwave(1)
            self.send_shockwave(-1)
        return await self.regroup(0.8)

    @state
    async def hurl(self) -> Next:
        """He lights a fuse. Keep clear of the bombs, or knock them away."""
        await self.wind_up(self.hurried(0.7), harmless=True)
        self.follow_through(0.2)
        for place in (0, 1, -1)[: self.phase] if self.on_screen else ():
            Bomb.lob(self, self.senses.x + place * self.facing * BOMB_GAP, self.senses.y, 0.8)
        await wait(0.2)
        return await self.regroup(0.6)

    @state
    async def summon(self) -> Next:
        """He calls for his guard, and is wide open while he does."""
        await self.wind_up(1.1, harmless=True)
        self.follow_through()
        for side in (1, -1):
            x = self.x + side * GUARD_GAP
            if self.body.can_walk(side * GUARD_GAP) and self.world.ground.is_clear(
                *self.centre, x + side * TILE, self.y - 1
            ):
                guard = self.world.spawn(Goblin, x, self.y)
                guard.emit(Did.SUMMON)
                guard.senses.notice("was summoned", shout=False)
        await wait(0.4)
        return await self.regroup(0.6)

    @state
    async def charge(self) -> Next:
        """He lowers his shoulder. Dash through him, and he stuns himself on the wall."""
        if await self.rush(SHOULDER, tell=0.85, boost=4.2):
            return self.because("hit the wall", self.dazed)
        return await self.regroup(0.5)
