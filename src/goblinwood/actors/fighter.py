"""An enemy's attacks and their timing, and what a blow does to it."""

from collections.abc import Iterator
from contextlib import contextmanager

from goblinwood.actors.blow import Arc, Hit, Threat
from goblinwood.actors.events import Did
from goblinwood.actors.hunter import Hunter, HuntingGround
from goblinwood.actors.poise import Poise
from goblinwood.actors.roamer import DEAD_AHEAD
from goblinwood.actors.stats import ACTIVE, LEAST_WIND_UP
from goblinwood.engine.machine import tick, wait
from goblinwood.engine.units import ticks
from goblinwood.level.model import Placement

AMBUSH = 3  # Times the damage, to an enemy that has not noticed the hero.
LONGEST_HELD_SLOT = ticks(1.5)


class Fighter(Hunter):
    _is_base = True

    def __init__(self, world: HuntingGround, placement: Placement) -> None:
        super().__init__(world, placement)
        self.threat: Threat | None = None  # The blow that it is winding up.
        self.__poise = Poise()

    @property
    def can_attack(self) -> bool:
        """Is the hero in reach and in front, the cooldown over, and an attack slot free?"""
        if not (self.cooldown.ready and self.world.squad.has_slot_for(self) and self.in_reach):
            return False
        steady = self.flies or (self.body.grounded and not self.route.flight)
        in_front = self.facing * (self.world.hero.x - self.x) >= -DEAD_AHEAD
        return steady and in_front and not (self._is_startled() or self._is_jostled())

    @property
    def arc(self) -> Arc:
        """Its ordinary blow."""
        return Arc(ahead=self.stats.blow_length, high=self.stats.height + 0.25, behind=0.25, knockback=12)

    def blocks(self, hit: Hit) -> bool:
        """Called as a blow or a dagger is about to land. True stops it."""
        return False

    async def swing(self) -> None:
        """A whole ordinary attack, timed by its stats."""
        wind_up, recovery = self.stats.phases
        await self.wind_up(wind_up)
        with self.striking(seconds=ACTIVE):
            await wait(ACTIVE)
        await self.recover(recovery)

    async def wind_up(self, seconds: float, arc: Arc | None = None, *, harmless: bool = False) -> None:
        """Play the wind-up, for at least 0.35 s. It uses one of the two attack slots.

        `arc` is where the blow will land; `harmless` says that none will, as before a shot or a spell.
        """
        seconds = max(seconds, LEAST_WIND_UP)
        self.world.squad.take_slot(self)
        self.emit(Did.WIND_UP, self.facing, seconds, self.state)
        self.show("windup", seconds)
        self.threat = None if harmless else Threat(arc or self.arc, self.world.time + ticks(seconds))
        try:
            await wait(seconds)
        finally:
            self.threat = None

    @contextmanager
    def striking(self, arc: Arc | None = None, seconds: float = 0) -> Iterator[None]:
        """Inside this block, its blow hurts. Give `seconds` if known, for the animation to fit."""
        self.follow_through(seconds)
        with self.hurting(arc or self.arc, seconds):
            yield
        self.show("")

    def follow_through(self, seconds: float = 0) -> None:
        """Show and sound the strike: a blow lands, or a missile leaves."""
        self.__poise.recover()
        self.emit(Did.SWING, self.facing, note=self.state)
        self.show("strike", seconds)

    async def recover(self, seconds: float) -> None:
        """The opening after a blow."""
        if ticks(seconds):
            self.show("recover", seconds)
            await wait(seconds)

    async def rest(self) -> None:
        """Stand until the cooldown is over."""
        while not self.cooldown.ready:
            if self.cooldown.left > LONGEST_HELD_SLOT:  # Others should not wait out a long rest.
                self.world.squad.free_slot(self)
            await tick()

    def take(self, hit: Hit) -> None:
        if not self.alert:
            hit = hit._replace(damage=hit.damage * AMBUSH)
            self.emit(Did.AMBUSH, hit.direction)
        super().take(hit)
        if not self.is_dead:
            self.senses.notice("was hit")

    def _is_staggered_by(self, hit: Hit) -> bool:
        return self.__poise.is_broken(self.world.time, self._machine.armoured)

    def _on_transition(self, old: str, new: str) -> None:
        super()._on_transition(old, new)
        self.world.squad.free_slot(self)
