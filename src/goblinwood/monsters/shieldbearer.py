"""The dot product again, this time to tell which side a blow comes from."""

from goblinwood import Did, Enemy, Hit, Stats

SHIELD = 0.5  # The least dot product that it covers: 60° to either side of its facing.


class Shieldbearer(Enemy):
    """Blocks blows from the front and turns slowly: dash past it, bounce over it, or break its shield."""

    stats = Stats(
        hp=30,
        speed=2.5,
        turn=0.8,
        sight=6,
        reach=1.6,
        swing=1.1,
        cooldown=2,
        damage=10,
        jump=1,
        leap=1,
        weight=2,
        width=0.75,
        height=1.375,
        bounces=2,
        blow_time=0.2,
        hold_time=0.4,
        staggers=2,
        suspicion=1.2,
        wary_time=20,
        takedown=True,
        teamwork=True,
        climbs=True,
        barks=True,
    )
    _has_shield = True

    @property
    def sprites(self) -> tuple[str, ...]:
        own, *others = super().sprites
        return (own, *others) if self._has_shield else (f"{own}_broken", own, *others)

    def blocks(self, hit: Hit) -> bool:
        x, y = self.centre
        meets_shield = self._has_shield and self.state != "hurt" and self.faces(hit.x - x, hit.y - y, SHIELD)
        if meets_shield and hit.heavy:
            self._has_shield = False
            self.emit(Did.BREAK, hit.direction)
        return meets_shield and self._has_shield
