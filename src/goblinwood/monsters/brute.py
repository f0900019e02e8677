"""A monster can be little more than its stats."""

from goblinwood import Enemy, Next, Stats, state


class Brute(Enemy):
    """Stands until it sees the hero, closes in and strikes. No blow staggers it while it swings."""

    stats = Stats(
        hp=100,
        speed=2,
        sight=7,
        view_angle=360,
        reach=1.5,
        strike=2,
        swing=1.3,
        cooldown=1.5,
        damage=10,
        jump=1,
        leap=1,
        weight=3,
        width=1.125,
        height=1.875,
        bounces=2,
        blow_time=0.25,
        hold_time=0.6,
        tracking=True,
        heavy_blow=True,
        staggers=1,
        suspicion=1.2,
        wary_time=20,
        teamwork=True,
        climbs=True,
        barks=True,
    )

    @state(armoured=True)
    async def attack(self) -> Next:
        return await super().attack()
