"""Hearing and sight as two separate senses, and a chance that is per second, not per tick."""

from goblinwood import Enemy, Next, Stats, state

DOZE = 3  # Seconds of idling before it thinks of wandering.
WANDER_CHANCE = 0.3  # Each second after that.
WANDER_WITHIN = 10  # Tiles.
RUN = 3  # Times its speed: faster than the hero.


class Chomper(Enemy):
    """Walks toward a hero it hears, runs while it also sees him, and leaps gaps and ledges."""

    stats = Stats(
        hp=100,
        speed=3,
        hearing=10,
        sight=10,
        view_angle=60,
        damage=10,
        reach=1.5,
        strike=2,
        swing=0.75,
        cooldown=1,
        jump=3,
        leap=4,
        stroll=1,
        weight=1.5,
        width=1,
        height=1.5,
        bounces=2,
        blow_time=0.3,
        pursuit=RUN + 1,
        tracking=True,
        staggers=1,
        suspicion=1.2,
    )

    @state
    async def idle(self) -> Next:
        await self.loiter(DOZE)
        while not self.disturbed:
            await self.loiter(1)
            if not self.disturbed and self.chance(WANDER_CHANCE):
                return self.because("felt like a wander", self.patrol)
        return self.reaction() or self.idle

    @state
    async def patrol(self) -> Next:
        await self.wander(WANDER_WITHIN)
        return self.reaction() or self.idle

    def chase(self, boost: float = 1) -> None:
        super().chase(boost * RUN if self.sees_hero else boost)
