"""What every enemy does unless its own file says otherwise: stand, chase, swing, search and go home.

The verbs that these states use are in roamer.py (moving), hunter.py (chasing) and fighter.py (attacking).
"""

from typing import ClassVar

from goblinwood.actors.blow import Hit
from goblinwood.actors.fighter import Fighter
from goblinwood.actors.stats import Stats
from goblinwood.engine.machine import Next, state, tick

GLANCE = 0.7  # Seconds that a search looks each way.


class Enemy(Fighter):
    """A monster overrides the hooks that it does differently, and adds states of its own."""

    _is_base = True
    stats = Stats()
    boss: ClassVar[bool] = False  # The exit stays shut while it lives.

    def think(self) -> None:
        """One tick: the senses update its memory, and then its state runs until the next `await`."""
        if not self.is_dead:
            self.senses.update()
        super().think()

    def reaction(self) -> Next | None:
        """The state that its memory calls for, if any."""
        memory = self.senses.memory
        if memory.alert:
            return self.because(memory.reason if self._is_startled() else "still alert", self.trace)
        return self.because(memory.reason, self.search) if memory.has_news else None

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
        await self._follow_lead()
        for direction in (self.facing, -self.facing, self.facing):
            if not self.disturbed:
                await self.turn(direction)
                await self.stand(GLANCE, "look")
            if reaction := self.reaction():
                return reaction
        self.senses.calm_down()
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
        for missile in (
            self.world.missiles if self.boss else ()
        ):  # Nothing of a beaten boss's can spoil the victory.
            missile.fizzle_if_from(self)
