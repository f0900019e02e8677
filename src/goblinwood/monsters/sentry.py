"""A monster that uses a prop, which a map can link it to."""

from dataclasses import replace

from goblinwood import TILE, Link, Next, Progress, state, tick, wait
from goblinwood.monsters.goblin import Goblin
from goblinwood.props.alarms import Alarm

RUN = 2.2  # Times its speed: a little slower than the hero.
LONGEST_RUN = 12  # Seconds.
STANDS_OFF, RINGS_FROM = 18, 2.5 * TILE  # Pixels.
HEAVE = 0.5  # Seconds: the last chance to stop it.


class Sentry(Goblin):
    """Carries a lantern that lights up shadow, and runs for the Alarm when it notices the hero."""

    stats = replace(
        Goblin.stats, sight=7, view_angle=100, lantern=3.5, suspicion=0.9, relights=False, jump=3, leap=3
    )
    alarm = Link(Alarm, "The Alarm that it runs for. Unset: the nearest.")
    has_way = True  # To its alarm, as far as it knows.

    def reaction(self) -> Next | None:
        if self.alert and self._can_ring():
            return self.because(self.senses.reason, self.run_for_alarm)
        return super().reaction()

    @state
    async def run_for_alarm(self) -> Next:
        self.senses.mark = "bell"
        self.senses.bark("alarm")
        self.show("notice", 0.3)
        await wait(0.3)
        for _ in self.during(LONGEST_RUN):
            if not (self.alarm and self._can_ring()):
                return self.because("the alarm is no use now", self.trace)
            self.senses.stay_alert()
            side = 1 if self.x > self.alarm.x else -1
            progress = self.go_to(self.alarm.x + side * STANDS_OFF, self.alarm.y, RUN)
            await tick()
            if (
                abs(self.alarm.x - self.x) <= RINGS_FROM
                and abs(self.alarm.y - self.y) <= TILE
                and progress is not Progress.MOVING
            ):
                return self.because("reached the alarm", self.ring)
            if progress is not Progress.MOVING:
                break
        self.has_way = False
        return self.because("found no way to the alarm", self.trace)

    @state
    async def ring(self) -> Next:
        self.senses.mark = "bell"
        self.show("ring_windup", HEAVE)
        for _ in self.during(HEAVE):
            self.senses.stay_alert()
            self.face(1 if self.alarm and self.alarm.x > self.x else -1)
            await tick()
        if self.alarm:
            self.alarm.sound(self.senses.x, self.senses.y)
        for pose, seconds in (("ring_strike", 0.15), ("ring_recover", 0.4)):
            self.show(pose, seconds)
            await wait(seconds)
        return self.because("raised the alarm", self.trace)

    def _can_ring(self) -> bool:
        return self.has_way and self.alarm is not None and not (self.alarm.ringing or self.alarm.broken)
