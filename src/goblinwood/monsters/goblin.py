"""The worked example: start here."""

from goblinwood import Enemy, Next, Stats, state


class Goblin(Enemy):
    """Idles and patrols its lane, chases a hero it sees, and swings a mace."""

    stats = Stats(
        hp=10, speed=3, sight=5, view_angle=120, reach=1.5, swing=1, cooldown=2, damage=5,
        suspicion=1.2, wary_time=20, takedown=True, teamwork=True, relights=True, barks=True, climbs=True,
    )  # fmt: skip

    @state
    async def idle(self) -> Next:
        await self.loiter(self.between(1, 5))
        return self.reaction() or self.patrol

    @state
    async def patrol(self) -> Next:
        await self.turn(1 if self.chance(0.5) else -1)
        await self.pace(self.between(1, 5))
        return self.reaction() or self.idle

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.swing()
        await self.rest()
        return self.idle
