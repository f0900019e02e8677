"""A monster is one file. Change a number and save it while the game runs, or copy it to start another."""

from goblinwood import Arc, Enemy, Next, Stats, state, wait

TELL, PUFF, WILT = 0.6, 0.3, 1.2  # Seconds.
SPORES = Arc(ahead=1.5, behind=1.5, high=1.25)  # Tiles from its feet.


class Toadstool(Enemy):
    """Sleeps until it hears the hero, waddles after him, and puffs spores to both sides."""

    stats = Stats(hp=20, speed=2.5, damage=5, reach=1.5, cooldown=2, sight=6, hearing=4, height=1.25)

    @state
    async def idle(self) -> Next:
        self.eyes_open = self.alert
        try:
            await self.loiter(5, "sleep")
        finally:
            self.eyes_open = True
        return self.reaction() or self.idle

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.wind_up(TELL, SPORES)
        with self.striking(SPORES, PUFF):
            await wait(PUFF)
        return self.because("ran out of puff", self.wilted)

    @state
    async def wilted(self) -> Next:
        await self.recover(WILT)
        return self.trace
