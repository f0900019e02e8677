"""The base of the things that the hero wears. Each changes one rule of how he plays."""

from goblinwood.actors import combat
from goblinwood.actors.blow import Arc, Blow, Hit
from goblinwood.actors.events import Did, Event
from goblinwood.actors.prop import Prop, Role
from goblinwood.engine.grid import Box
from goblinwood.engine.units import LONG_AGO, ticks

ONE_BLOW = ticks(0.1)  # Calls of `hurt` that are no further apart than this hit each enemy once.


class Charm(Prop):
    """`begin` and `update` are called as for a prop, and it is always where the hero is."""

    _is_base = True
    role = Role.CHARM
    __blow: Blow | None = None
    __hurt_at = LONG_AGO

    def react(self, event: Event) -> None:
        """Called at the end of a tick, with each thing that happened in it."""

    def soften(self, hit: Hit) -> Hit:
        """Called as he is about to take a blow. Gives the blow that he does take."""
        return hit

    @property
    def box(self) -> Box:
        return self.world.hero.box

    @property
    def is_spent(self) -> bool:
        """Its picture beside the hearts is dimmed."""
        return False

    def glow(self) -> None:
        """Show that it has acted."""
        self.emit(Did.CHARM, self.world.hero.facing)

    def hurt(self, arc: Arc) -> None:
        """Strike the enemies in an arc round the hero, as his sword would."""
        if self.__blow is None or self.world.time - self.__hurt_at > ONE_BLOW:
            self.__blow = Blow(arc)
        self.__hurt_at = self.world.time
        combat.strike_enemies(self.world, self.__blow)
