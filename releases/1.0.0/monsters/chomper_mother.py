"""The mother of the Chompers. Each attack is one state, with its own tell and its own answer."""

from goblinwood import TILE, Appearance, Arc, Boss, Debris, Missile, Next, Stats, state, wait

JAWS = Arc(ahead=3.4, high=2.2, knockback=16)
BULK = Arc(ahead=1.5, behind=0.5, high=2.1, knockback=20)
BELLY = Arc(ahead=1.4, behind=1.4, high=1.5, knockback=16)
GLOB_GAP, ROCK_GAP = 3.5 * TILE, 4 * TILE


class Spit(Missile):
    size = 6
    appearance = Appearance(debris=Debris.SLIME, trail=Debris.DRIPS)
    gravity = 0.18


class Rock(Missile):
    size = 10
    appearance = Appearance(debris=Debris.PEBBLES, trail=Debris.GRIT)
    gravity = 0.08


class ChomperMother(Boss):
    """A boss that bites, charges, pounces and spits, and brings the roof down once wounded."""

    stats = Stats(
        hp=640,
        speed=3,
        sight=11,
        view_angle=360,
        damage=10,
        reach=3,
        strike=3.4,
        cooldown=0.7,
        jump=3,
        leap=4,
        weight=10,
        width=2.75,
        height=2.5,
    )
    phases = (0.5,)

    def repertoire(self) -> list[Next]:
        if self.distance_to_hero <= self.stats.reach + 1:
            return [self.bite, self.bite, self.charge, self.pounce, self.spit]
        return [self.charge, self.pounce, self.spit]

    @state
    async def bite(self) -> Next:
        """She rears back with her jaws wide. Step away, or dash through her."""
        await self.strike_with(JAWS._replace(ahead=self.stats.blow_length), tell=0.65)
        return await self.regroup(0.7)

    @state
    async def charge(self) -> Next:
        """She paws the ground. Jump or dash past her, and she stuns herself on the wall."""
        if not await self.rush(BULK, tell=0.85, boost=4):
            return await self.regroup(0.5)
        if self.phase > 1:
            self._loosen_rocks()
        return self.because("hit the wall", self.dazed)

    @state
    async def pounce(self) -> Next:
        """She crouches. Get out from under her; once she is wounded, jump the shockwaves too."""
        await self.leap_onto_hero(BELLY, tell=0.6, air_time=0.8)
        if self.phase > 1:
            self.send_shockwave(1)
            self.send_shockwave(-1)
        return await self.regroup(0.9)

    @state
    async def spit(self) -> Next:
        """Her throat swells. Stand between the globs, or cut them out of the air."""
        await self.wind_up(self.hurried(0.75), harmless=True)
        self.follow_through(0.2)
        for place in range(-self.phase, self.phase + 1) if self.on_screen else ():
            Spit.lob(self, self.senses.x + place * GLOB_GAP, self.senses.y, 0.95 + 0.08 * place * self.facing)
        await wait(0.2)
        return await self.regroup(0.7)

    def _loosen_rocks(self) -> None:
        for place in (-1, 0, 1):
            Rock.drop(self, self.senses.x + place * ROCK_GAP, self.senses.y)
