"""What every enemy does unless its own file says otherwise: stand, chase, swing, search and go home.

The verbs that these states use are in roamer.py (moving), hunter.py (chasing) and fighter.py (attacking).
The states that only some stats ask for are in states/.
"""

from goblinwood.actors.blow import Hit
from goblinwood.actors.core import HURT_URGENCY
from goblinwood.actors.fighter import Fighter
from goblinwood.actors.senses import Urge
from goblinwood.actors.states import bound, countering, dying, relighting, scattering, searching
from goblinwood.actors.stats import Stats
from goblinwood.ai.stimuli import Audience
from goblinwood.engine.machine import Next, state, tick

_URGES = {
    Urge.LOOK_BEHIND: (searching.look_behind, "is wary"),
    Urge.COUNTER: (countering.counter, "was bounced on"),
    Urge.SCATTER: (scattering.scatter, "its leader fell"),
    Urge.DESERT: (scattering.desert, "its boss fell"),
}


class Enemy(Fighter):
    """A monster overrides the hooks that it does differently, and adds states of its own."""

    _is_base = True
    stats = Stats()
    __has_dropped_weapon = False

    def think(self) -> None:
        """One tick: the senses update its memory, and then its state runs until the next `await`."""
        if not self.is_dead:
            self.senses.update()
            if self.senses.urge:
                self.__follow_urge(self.senses.urge)
        elif self.stats.teamwork:
            dying.show_body(self)
            self.__has_dropped_weapon = self.__has_dropped_weapon or dying.drop_weapon(self)
        super().think()

    def reaction(self) -> Next | None:
        """The state that its memory calls for, if any."""
        memory = self.senses.memory
        if memory.alert:
            return self.because(memory.reason if self._is_startled() else "still alert", self.trace)
        if not memory.has_news:
            return None
        lead = memory.leads.best
        if lead and lead.mend:
            return self.because(memory.reason, bound(relighting.relight, self))
        is_first_sign = sum(each.audience is Audience.TEAM for each in memory.leads) == 1
        if lead and lead.lasts and lead.audience is Audience.TEAM and is_first_sign:
            return self.because(memory.reason, bound(searching.call_out, self))
        return self.because(memory.reason, self.search)

    @state
    async def idle(self) -> Next:
        await self.stand()
        return self.reaction() or self.idle

    @state
    async def trace(self) -> Next:
        while self.alert:
            self.chase()
            await tick()
            if self.can_attack:
                return self.because(f"in reach, {self.distance_to_hero:.1f} tiles", self.attack)
        return self.reaction() or self.go_home

    @state
    async def attack(self) -> Next:
        self.cooldown.start(self.stats.cooldown)
        await self.swing()
        return self.trace

    @state
    async def search(self) -> Next:
        """Go to its lead, such as a noise or the place where it lost the hero, and look both ways."""
        await searching.look_into_lead(self)
        if reaction := self.reaction():
            return reaction
        self.senses.calm_down()
        self.senses.bark("give_up")
        return self.because("found nothing", self.go_home)

    @state
    async def go_home(self) -> Next:
        if await self.travel(*self.home, self.stats.stroll):
            await self.turn(self.home_facing)
        elif not self.disturbed:
            self.home = self.x, self.y
            return self.because("found no way home, so it stays", self.idle)
        return self.reaction() or self.because("got home", self.idle)

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*super().sheets(), "goblin")))

    def _die(self, hit: Hit) -> None:
        super()._die(hit)
        self.senses.shut_down()
        self.world.tally.note_kill(self.id)
        if self.boss:
            dying.end_the_fight(self)

    def __follow_urge(self, urge: Urge) -> None:
        """Looking behind it is for when it has nothing else to do. The others wait until it has its feet."""
        state, reason = _URGES[urge]
        is_idle = self.state in ("idle", "patrol") and not self.disturbed
        if (urge is Urge.LOOK_BEHIND and not is_idle) or self.state in (state.__name__, "desert"):
            self.senses.urge = None
        elif (self.body.grounded or self.flies) and not self.blow and self.world.time >= self._dazed_until:
            self.senses.urge = None
            self._machine.interrupt(self.because(reason, bound(state, self)), HURT_URGENCY)
