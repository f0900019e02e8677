"""A nose, a pack, and an attack that a runner cannot outrun."""

from goblinwood import TILE, Arc, Enemy, Next, Order, Stats, state, tick, ticks

JAWS = Arc(ahead=1.3, high=1.1, knockback=12)
RUN, SPRINT = 2.9, 4.3  # Times its speed: faster than he runs; and, when it falls behind, than he dashes.
FALLS_BEHIND, OVERSHOOT = 3, 2  # Tiles.
LUNGE, LUNGE_BOOST = 0.35, 5  # Seconds, and times its speed.
CIRCLES_AT = 3.6  # Tiles that it keeps from him between lunges: out of his sword's reach.
PACK = 8  # Tiles.


class Wolf(Enemy):
    """Outruns the hero, follows his scent, gets round him in a pack, and lunges. It cannot climb."""

    stats = Stats(
        hp=30,
        speed=4,
        stroll=0.55,
        sight=9,
        scent=3,
        keenness=1.5,
        suspicion=0.8,
        damage=10,
        reach=4.2,
        swing=0.8,
        cooldown=1.6,
        pursuit=SPRINT,
        tracking=True,
        staggers=1,
        jump=2,
        leap=5,
        width=1.25,
        height=0.875,
    )

    @state
    async def idle(self) -> Next:
        await self.loiter(self.between(1, 3))
        return self.reaction() or self.patrol

    @state
    async def patrol(self) -> Next:
        await self.turn(1 if self.chance(0.5) else -1)
        await self.pace(self.between(2, 4))
        return self.reaction() or self.idle

    @state(armoured=True)
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        wind_up, recovery = self.stats.phases
        await self.wind_up(wind_up, JAWS._replace(ahead=self.stats.reach + 2))
        with self.striking(JAWS, LUNGE):
            for _ in self.during(LUNGE):
                self.walk(self.facing, LUNGE_BOOST)
                await tick()
                if (self.x - self.world.hero.x) * self.facing > OVERSHOOT * TILE:
                    break
        await self.recover(recovery)
        return self.trace

    @property
    def in_reach(self) -> bool:
        """It judges by where he will be when the wind-up is over, so that a runner does not get past it."""
        hero = self.world.hero
        gap = abs(hero.x - self.x)
        later = abs(hero.x + hero.body.vx * ticks(self.stats.phases[0]) - self.x)
        is_near = self.sees_hero and min(gap, later) <= self.stats.reach * TILE
        return (is_near or super().in_reach) and abs(self.senses.y - self.y) <= TILE

    def chase(self, boost: float = 1) -> None:
        if self._is_second_on_its_side():
            self.senses.take_order(Order.FLANK, self.away_from_hero)
        if self.distance_to_hero < CIRCLES_AT and not (self.cooldown.ready or self.senses.order):
            self.face_hero()
            self.walk(self.away_from_hero, 1.6, backward=True)
        else:
            is_left_behind = (
                self.distance_to_hero > FALLS_BEHIND and self.world.hero.body.vx * self.facing > 0
            )
            super().chase(boost * (SPRINT if is_left_behind else RUN))

    def _is_second_on_its_side(self) -> bool:
        """Is the whole pack on this side of him, with another nearer?"""
        pack = [friend for friend in self.friends(PACK) if friend.alert and friend.stats.scent]
        together = all(
            friend.away_from_hero == self.away_from_hero and not friend.senses.order for friend in pack
        )
        return together and any(
            (each.distance_to_hero, each.id) < (self.distance_to_hero, self.id) for each in pack
        )
