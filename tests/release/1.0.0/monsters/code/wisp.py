"""A flyer."""

from goblinwood import Arc, Enemy, Next, Stats, state, tick

STING = Arc(0.5, 0.75, 0.5)


class Wisp(Enemy):
    """Sleeps with its eyes shut, then darts at the hero."""

    stats = Stats(hp=24, speed=4, sight=8, view_angle=360, hearing=5, reach=3, height=0.625, sprite="bat")
    flies = True
    ranged = True

    @state
    async def idle(self) -> Next:
        self.eyes_open = False
        try:
            await self.stand(1.5, "sleep")
        finally:
            self.eyes_open = True
        await self.wander(3)
        return self.reaction() or self.idle

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        (x, y), (hero_x, hero_y) = self.centre, self.world.hero.centre
        await self.wind_up(0.1, STING)
        with self.striking(STING):
            for _ in self.during(0.4):
                self.dart(hero_x - x, hero_y - y, 2)
                await tick()
        for _ in self.during(0.5):
            if self.can_dart(self.away_from_hero * 8, -8):
                self.dart(self.away_from_hero, -1)
            await tick()
        return self.trace
