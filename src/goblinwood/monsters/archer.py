"""A ranged attack, and keeping a distance."""

from itertools import product

from goblinwood import Arrow, Enemy, Next, Stats, state, tick, wait

CROWDED, ROOMY = 3, 5  # Tiles. Two distances, so that it does not dither at one.
LOOSE = 0.1  # Seconds.
RAISED, SHAFT = 9, 2.5  # Pixels: how far it can lift its bow, and the room that an arrow needs.


class Archer(Enemy):
    """Shoots when it has a clear line to the hero, and backs away when he comes close."""

    stats = Stats(
        hp=20, speed=3, sight=10, view_angle=360, reach=8, swing=1.2, cooldown=2, damage=5,
        suspicion=1.2, wary_time=20, takedown=True, teamwork=True, barks=True, climbs=True,
    )  # fmt: skip
    ranged = True
    gave_ground = False  # Since its last shot.

    @state
    async def trace(self) -> Next:
        while self.alert:
            if self.guard and self.sees_hero and not self.in_reach:
                self.walk(-self.away_from_hero)  # As far as the edge: a guard keeps its perch.
            else:
                self.chase()
            await tick()
            if self.can_attack:
                return self.because(f"a clear shot, {self.distance_to_hero:.1f} tiles", self.attack)
            crowded = self.in_reach and self.distance_to_hero < CROWDED
            if crowded and not self.gave_ground and self.can_walk(self.away_from_hero):
                return self.because("crowded", self.back_away)
        return self.reaction() or self.go_home

    @state
    async def back_away(self) -> Next:
        """Give ground, facing him, until there is room, or no ground left, or an arrow is ready."""
        self.gave_ground = True
        while True:
            self.face_hero()
            stepped = self.walk(self.away_from_hero, backward=True)
            await tick()
            if not (stepped and self.sees_hero) or self.distance_to_hero > ROOMY or self.can_attack:
                return self.trace

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        self.gave_ground = False
        draw, recovery = self.stats.phases
        await self.wind_up(draw, harmless=True)
        hero, aim = self.world.hero, self._aim()
        if not (aim and self.sees_hero and self.on_screen and self.faces(hero.x - self.x, 0)):
            return self.because("lost its line, and held its fire", self.trace)
        self.follow_through(LOOSE)
        Arrow.shoot(self, hero.x, *aim)
        await wait(LOOSE)
        await self.recover(recovery)
        return self.trace

    @property
    def in_reach(self) -> bool:
        return super().in_reach and self._aim() is not None

    def _aim(self) -> tuple[float, float] | None:
        """A height to aim at, and how far to raise the bow: at his chest, or over cover at his head."""
        (x, y), hero, ground = self.centre, self.world.hero, self.world.ground
        for height, raised in (((hero.box[1] + hero.y) / 2, 0), (hero.box[1] + 2, RAISED)):
            corners = product((-SHAFT, SHAFT), repeat=2)
            if all(ground.is_clear(x + dx, y - raised + dy, hero.x + dx, height + dy) for dx, dy in corners):
                return height, raised
        return None
