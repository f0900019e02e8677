"""A flyer: the same senses and states, with paths through the air."""

from goblinwood import TILE, Arc, Enemy, Next, Stats, state, tick

ROOST_WITHIN = 6  # Tiles. It hangs from a ceiling this near above where the map puts it.
HOVER = (2.5 * TILE, 2.5 * TILE)  # Beside and above the hero's feet, between swoops.
SWOOP, SWOOP_BOOST = 0.45, 2.2  # Seconds, and times its speed.
CLAWS = Arc(ahead=0.45, behind=0.3, high=0.625)


class Bat(Enemy):
    """Sleeps on a ceiling, wakes at a noise, flies round walls, and swoops."""

    stats = Stats(
        hp=8,
        speed=5,
        sight=8,
        keenness=2,
        view_angle=360,
        reach=4,
        swing=1.1,
        cooldown=2.5,
        damage=5,
        width=0.625,
        height=0.625,
    )
    flies = ranged = True

    def settle(self) -> None:
        if (ceiling := self.world.ground.ceiling_above(self.box, ROOST_WITHIN)) is not None:
            self.body.place(self.x, ceiling + self.body.height)
        self.eyes_open = False
        super().settle()

    @state
    async def idle(self) -> Next:
        self.eyes_open = self.disturbed
        try:
            await self.stand(pose="sleep")
        finally:
            self.eyes_open = True
        return self.reaction() or self.idle

    @property
    def in_reach(self) -> bool:
        (x, y), (hero_x, hero_y) = self.centre, self.world.hero.centre
        return super().in_reach and self.can_dart(hero_x - x, hero_y - y)

    def chase(self, boost: float = 1) -> None:
        """Between swoops it draws off to hover. With a swoop ready, it closes in until it has a line."""
        x, y = self.senses.x + self.away_from_hero * round(HOVER[0]), self.senses.y - round(HOVER[1])
        has_room = self.body.fits(x, y) and self.world.ground.is_clear(x, y - 1, *self.world.hero.centre)
        if self.sees_hero and has_room and not self.cooldown.ready:
            self.face_hero()
            self.go_to(x, y, boost)
        else:
            super().chase(boost)

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        wind_up, recovery = self.stats.phases
        (x, y), (hero_x, hero_y) = self.centre, self.world.hero.centre  # It aims first, so he can step aside.
        await self.wind_up(wind_up, CLAWS._replace(ahead=self.stats.reach, low=self.stats.reach))
        with self.striking(CLAWS):
            for _ in self.during(SWOOP):
                self.dart(hero_x - x, hero_y - y, SWOOP_BOOST)
                await tick()
        await self.recover(recovery)
        return self.trace
