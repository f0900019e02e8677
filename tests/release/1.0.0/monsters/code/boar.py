"""A charge that ends at a wall, and a state of its own for what comes after."""

from goblinwood import Enemy, Next, Stats, state, tick, wait

TELL, DAZE = 0.5, 1.5  # Seconds.
CHARGE = 4  # Times its speed.


class Boar(Enemy):
    """Paws the ground, then charges until it hits a wall."""

    stats = Stats(
        hp=30, speed=2, damage=10, reach=6, strike=1, cooldown=2.5, sight=8, height=0.75, sprite="pig"
    )

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.wind_up(TELL)
        with self.striking():  # The hitbox goes away even when a blow cuts the charge short.
            while not self.blocked:
                self.walk(self.facing, boost=CHARGE)
                await tick()
        return self.because("hit a wall", self.dazed)

    @state
    async def dazed(self) -> Next:
        await wait(DAZE)
        return self.idle
