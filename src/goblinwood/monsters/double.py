"""A picture of the Bog Witch. In the dark, nothing tells it from her."""

from collections.abc import Callable

from goblinwood import Arc, Enemy, Hit, Next, Setting, Stats, state, tick, wait
from goblinwood.monsters.spells import NO_PARRY, Hex, Wisp
from goblinwood.props.lanterns import Lantern

RISE, MELT = 0.45, 0.45  # Seconds.
FIRST_SPELL, BETWEEN_SPELLS = (0.8, 3), (2.5, 4.5)  # Seconds, at least and at most, while she hides.
SPELL_TELL, SPELL_RECOVERY = 0.7, 0.3  # Seconds.
LINGERS = 0.9  # Seconds in the light, if it is nobody's.
BURST = Arc(ahead=3.4, behind=3.4, high=4.5, low=1.5, knockback=18, heavy=True)
BURST_TELL, BURST_TIME = 0.35, 0.2  # Seconds.
SIZE = (1.25, 2.5)  # Tiles. It is hers too.


async def wait_in_the_dark(figure: Enemy, goes_on: Callable[[], bool]) -> bool:
    """Watch the hero. True once it is time for a spell. She does just what her doubles do."""
    figure.show("lurk")
    while goes_on() and figure.world.is_dark(*figure.centre):
        if figure.face_hero() and figure.cooldown.ready and figure.on_screen and figure.senses.has_slot:
            return True
        await tick()
    return False


async def rise(figure: Enemy) -> None:
    figure.cooldown.start(figure.between(*FIRST_SPELL))
    figure.show("rise", RISE)
    await wait(RISE)


async def cast_from_the_dark(figure: Enemy, pause: float, spell: str = "hex") -> None:
    figure.cooldown.start(pause)
    await figure.wind_up(SPELL_TELL, None if spell == "hex" else NO_PARRY, harmless=True)
    figure.follow_through(SPELL_RECOVERY)
    if figure.world.is_dark(*figure.centre):
        (Hex if spell == "hex" else Wisp).cast(figure)
    await wait(SPELL_RECOVERY)


class Double(Enemy):
    """The Bog Witch's likeness, which casts from the dark. Light melts it, and a blow bursts it."""

    stats = Stats(
        hp=1000,
        speed=0,
        damage=10,
        sight=9,
        dark_sight=9,
        view_angle=120,
        suspicion=1.2,
        reach=9,
        cooldown=2.4,
        weight=100,
        staggers=1,
        illusion=True,
        width=SIZE[0],
        height=SIZE[1],
        sprite="bog_witch",
    )
    flies = ranged = True
    spell = Setting("hex", "What it casts.", choices=("hex", "wisp"))
    mistress: Enemy | None = None

    def blocks(self, hit: Hit) -> bool:
        """While she hides, its own hex comes back in vain, as hers does."""
        return self.mistress is not None and hit.source == "Double"

    @state
    async def idle(self) -> Next:
        if self.mistress:
            self.senses.notice("was conjured", shout=False)
            await rise(self)
            return self.lurk
        self.show("lurk")
        while self.world.is_dark(*self.centre):
            await tick()
            if self.alert:
                return self.because(self.senses.reason, self.lurk)
            if self.senses.lead:
                self.senses.calm_down()  # It cannot go and look.
        return await self._fade()

    @state
    async def lurk(self) -> Next:
        if await wait_in_the_dark(self, self._keeps_watch):
            return self.wisps if self.spell == "wisp" else self.haunt
        if not self.mistress:
            await tick()
            return self.idle if self.world.is_dark(*self.centre) else await self._fade()
        self.show("exposed")
        while self._keeps_watch() and not self.world.is_dark(*self.centre):
            await tick()
        return self.lurk if self._keeps_watch() else self.because("she has stopped hiding", self.melt)

    @state
    async def haunt(self) -> Next:
        pause = self.between(*BETWEEN_SPELLS) if self.mistress else self.stats.cooldown
        await cast_from_the_dark(self, pause)
        return self.lurk

    @state
    async def wisps(self) -> Next:
        await cast_from_the_dark(self, self.stats.cooldown, "wisp")
        return self.lurk

    @state
    async def hurt(self) -> Next:
        return self.because("was struck", self.burst)

    @state(armoured=True)
    async def burst(self) -> Next:
        """It hurts whoever is near. One of hers also puts out the nearest light."""
        while not self.senses.has_slot:
            await tick()
        await self.wind_up(BURST_TELL, BURST)
        lit = [each for each in self.world.find(Lantern) if each.burning] if self.mistress else []
        if lit:
            min(lit, key=lambda each: abs(each.x - self.x) + abs(each.y - self.y)).snuff()
        with self.striking(BURST, BURST_TIME):
            await wait(BURST_TIME)
        return await self._end()

    @state(armoured=True)
    async def melt(self) -> Next:
        self.show("sink", MELT)
        await wait(MELT)
        return await self._end()

    def _keeps_watch(self) -> bool:
        """One of hers lasts for as long as she hides, and like her it never loses him."""
        if not self.mistress:
            return self.alert
        self.senses.notice("was conjured", shout=False)
        return self.mistress.state in ("emerge", "lurk", "haunt")

    async def _fade(self) -> Next:
        self.eyes_open = False
        self.show("exposed")
        await wait(LINGERS)
        return self.because("was shown up", self.melt)

    async def _end(self) -> Next:
        self.vanish()
        await tick()
        return self.idle
