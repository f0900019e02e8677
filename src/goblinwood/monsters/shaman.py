"""A monster that thinks about its friends."""

from goblinwood import TILE, Enemy, Next, Progress, Stats, state, tick, wait

HEAL = 10  # Health.
BEHIND = 3  # Tiles behind a friend at which it keeps.
HELP_WITHIN = 20  # Tiles that it will run to fetch a friend.
CALL_FROM = 4  # Tiles from that friend.
RUN = 1.35  # Times its speed.


class Shaman(Enemy):
    """Keeps behind its friends and heals them. Alone, it runs for help."""

    stats = Stats(
        hp=16, speed=3, sight=8, view_angle=160, reach=7, swing=1.4, cooldown=3, damage=0, height=1.375,
        suspicion=1.2, wary_time=20, takedown=True, teamwork=True, barks=True, climbs=True,
    )  # fmt: skip
    ranged = True

    @state
    async def trace(self) -> Next:
        while self.alert:
            fighting = [
                friend for friend in self.friends(self.stats.reach) if friend.alert and friend.stats.damage
            ]
            if self.cooldown.ready and self.body.grounded and self._patient():
                return self.because("a friend is wounded", self.heal)
            if not fighting:
                return self.because("it is alone", self.flee)
            self._keep_behind(fighting[0])
            await tick()
        return self.reaction() or self.go_home

    @state
    async def heal(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        chant, recovery = self.stats.phases
        await self.wind_up(chant, harmless=True)
        self.follow_through(0.2)
        if patient := self._patient():
            patient.restore(HEAL)
        await wait(0.2)
        await self.recover(recovery)
        return self.trace

    @state
    async def flee(self) -> Next:
        """To the nearest friend who can fight, to shout; or, with none to get to, just away."""
        helper = next((friend for friend in self.friends(HELP_WITHIN) if friend.stats.damage), None)
        while helper and not helper.is_dead and helper not in self.friends(CALL_FROM):
            self.senses.stay_alert()
            if self.go_to(helper.x, helper.y, RUN) is not Progress.MOVING:
                helper = None
            await tick()
        if helper and not helper.is_dead:
            self.senses.stay_alert()
            self.senses.shout()
            await wait(0.5)
            return self.because("fetched help", self.trace)
        while self.alert:
            self.run_away(RUN)
            await tick()
            if any(friend.alert and friend.stats.damage for friend in self.friends(CALL_FROM)):
                return self.because("found a friend", self.trace)
        self.senses.calm_down()  # It does not go looking for him by itself.
        self.home = self.x, self.y
        return self.because("got away", self.idle)

    def _patient(self) -> Enemy | None:
        return next((friend for friend in self.friends(self.stats.reach) if friend.hp < friend.max_hp), None)

    def _keep_behind(self, friend: Enemy) -> None:
        """It backs off or edges forward, and never takes its eyes off the hero."""
        place = friend.x + friend.away_from_hero * BEHIND * TILE
        if self.face_hero() and abs(place - self.x) > TILE:
            self.walk(1 if place > self.x else -1, backward=True)
