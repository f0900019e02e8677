"""Missiles, straight and in an arc."""

from goblinwood import Arrow, Enemy, Missile, Next, Stats, state, tick


class Pebble(Missile):
    size = (6, 6)
    gravity = 0.15
    knockback = 14
    parried = False


class Quill(Missile):
    speed = 7
    lifetime = 0.75


class Slinger(Enemy):
    """Sends an arrow, a pebble and a quill in turn."""

    stats = Stats(hp=40, sight=10, view_angle=360, reach=8, cooldown=1.2, damage=3, sprite="archer")
    ranged = True
    shots_sent = 0

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.wind_up(0.4, harmless=True)
        self.follow_through(0.1)
        x, y = self.world.hero.centre
        if self.shots_sent % 3 == 0:
            Arrow.shoot(self, x, y)
        elif self.shots_sent % 3 == 1:
            Pebble.lob(self, x, y, 0.8)
        else:
            Quill.shoot(self, x, y)
        self.shots_sent += 1
        await self.rest()
        while not self.face_hero():
            await tick()
        return self.trace
