"""A boss, and the monsters that it calls."""

from goblinwood import TILE, Did, Enemy, Next, Stats, state, tick


class Whelp(Enemy):
    """Overrides nothing but its numbers."""

    stats = Stats(hp=8, speed=4, damage=2, height=1, sprite="goblin")


class Warlord(Enemy):
    """Swings twice, then roars, heals and calls for help."""

    stats = Stats(hp=110, speed=2.5, sight=8, reach=2, cooldown=1.2, weight=4, height=2, sprite="brute")
    boss = True
    swings_made = 0

    def chase(self, boost: float = 1) -> None:
        self.senses.stay_alert()
        super().chase(boost)

    @state(armoured=True)
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.swing()
        self.emit(Did.SLAM)
        self.swings_made += 1
        return self.bellow if self.alert and self.swings_made % 2 == 0 else self.trace

    @state(armoured=True)
    async def bellow(self) -> Next:
        self.emit(Did.ROAR)
        self.make_noise(14, "a roar")
        self.show("windup", 0.5)
        for _ in self.during(0.5):
            self.senses.stay_alert()
            await tick()
        self.restore(6)
        near = [friend.x for friend in self.friends(8)]
        if len(near) < 2:
            self.world.spawn(Whelp, self.x, self.y - TILE)
        return self.because(f"friends at {near}", self.trace)
