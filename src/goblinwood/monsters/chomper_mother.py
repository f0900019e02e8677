"""The mother of the Chompers. Each attack is one state, with its own tell and its own answer."""

from goblinwood import (
    TILE,
    Appearance,
    Arc,
    Champion,
    Debris,
    Did,
    Eruption,
    Missile,
    Next,
    Stats,
    state,
    wait,
)
from goblinwood.props.lairs import Stalactite, Vent

JAWS = Arc(ahead=3.4, behind=0.5, high=2.2, knockback=16)
BULK = Arc(ahead=1.5, behind=0.5, high=2.1, knockback=20, heavy=True)
BELLY = Arc(ahead=1.4, behind=1.4, high=1.5, knockback=16, heavy=True)
PAWS = Arc(ahead=2.4, behind=1.4, high=1.5, knockback=16, heavy=True)
GLOB_GAP, SHAKES_WITHIN = 3.5 * TILE, 2.5 * TILE


class Spit(Missile):
    size = 6
    appearance = Appearance(debris=Debris.SLIME, trail=Debris.DRIPS)
    gravity = 0.18
    flies_back = True


class Acid(Eruption):
    size = (32, 12)
    appearance = Appearance(debris=Debris.SLIME)
    delay = 1.9
    lifetime = 1.4


class ChomperMother(Champion):
    """A boss that bites, charges and pounces; then spits and brings the roof down; then floods the floor."""

    stats = Stats(
        hp=860,
        speed=3,
        sight=11,
        view_angle=360,
        damage=10,
        reach=3,
        strike=3.4,
        cooldown=0.6,
        tracking=True,
        jump=3,
        leap=4,
        weight=10,
        width=2.75,
        height=2.5,
    )
    phases = (0.7, 0.35)

    def repertoire(self) -> list[Next]:
        moves: list[Next] = [self.pounce]
        if not self.hero_is_above:
            near = self.distance_to_hero <= self.stats.reach + 0.5
            moves[:0] = [self.bite, self.bite, self.charge] if near else [self.charge]
        if self.phase > 1:
            moves += [self.spit, self.pound]
        can_flood = any(vent.is_open for vent in self._vents()) and self.has_ledge_near_hero(8)
        if can_flood and not self.hero_is_above:
            moves.append(self.flood)
        return moves

    @state
    async def bite(self) -> Next:
        """She rears back with her jaws wide. Parry."""
        await self.strike_with(JAWS._replace(ahead=self.stats.blow_length), tell=0.75)
        return await self.opening(0.7)

    @state
    async def charge(self) -> Next:
        """She paws the ground. Jump or dash past her, and she stuns herself on the wall."""
        await self.spring_back()
        if not await self.rush(BULK, tell=0.9, boost=4):
            return await self.regroup(0.5)
        self._shake_roof(self.x, 0.3)
        if self.phase > 1:
            self._shake_roof(self.senses.x, 0.5)
        return self.because("hit the wall", self.dazed)

    @state
    async def pounce(self) -> Next:
        """She crouches. Step out of her shadow; in the last phase, twice."""
        await self.leap_onto_hero(BELLY, tell=0.6, air_time=0.9)
        if self.phase > 2 and self.was_answered:
            await self.leap_onto_hero(BELLY, tell=0.5, air_time=0.8)
        return await self.opening(1.1)

    @state
    async def spit(self) -> Next:
        """Her throat swells. Knock a glob back at her, or stand between them."""
        await self.spring_back()
        await self.wind_up(self.hurried(0.75), harmless=True)
        self.follow_through(0.2)
        for place in (-1, 0, 1) if self.on_screen else ():
            Spit.lob(self, self.senses.x + place * GLOB_GAP, self.senses.y, 1 + 0.1 * place * self.facing)
        await wait(0.2)
        await self.recover(0.4)
        await wait(0.5)
        return await self.regroup(0)

    @state
    async def pound(self) -> Next:
        """She rears up. Jump the wave, or two in the last phase, and keep clear of the stalactites."""
        await self.spring_back()
        await self._pound_floor()
        if self.phase > 2:
            await self.recover(0.3)
            await self._pound_floor()
        self._shake_roof(self.senses.x, 0.7)
        return await self.opening(1.7)

    @state
    async def flood(self) -> Next:
        """She retches, and the whole floor bubbles. Take the high ground."""
        for vent in self._vents():
            vent.erupt(Acid)
        await self.wind_up(Acid.delay, BELLY, harmless=True)
        self.follow_through(Acid.lifetime)
        await wait(Acid.lifetime)
        return await self.opening(2)

    async def _pound_floor(self) -> None:
        await self.strike_with(PAWS, tell=0.8)
        self.emit(Did.SLAM)
        self.send_shockwave(1)
        self.send_shockwave(-1)

    def _vents(self) -> list[Vent]:
        return [vent for vent in self.world.find(Vent) if vent.boss is self]

    def _shake_roof(self, x: float, seconds: float) -> None:
        for stalactite in self.world.find(Stalactite):
            if stalactite.boss is self and abs(stalactite.x - x) <= SHAKES_WITHIN:
                stalactite.shake(seconds)
