"""`enemy.senses`: joins an enemy to its mind in ai/, and tells the world when that mind changes."""

from collections.abc import Callable
from typing import Protocol

from goblinwood.actors.events import Did
from goblinwood.actors.surroundings import Surroundings
from goblinwood.ai.memory import Memory
from goblinwood.ai.perception import Perception
from goblinwood.ai.protocols import Observer
from goblinwood.ai.squad import SHOUT, Member
from goblinwood.ai.stimuli import Stimulus


class Owner(Observer, Member, Protocol):
    @property
    def world(self) -> Surroundings: ...

    def emit(self, did: Did, direction: int = 0, value: float = 0, note: str = "") -> None: ...


class Senses:
    def __init__(self, owner: Owner) -> None:
        self.perception = Perception(owner)
        self.memory = Memory(owner, self)
        self.heeds: Callable[[Stimulus], bool] = lambda stimulus: True  # A monster may replace this.
        self._owner = owner

    @property
    def x(self) -> int:
        return self.memory.x

    @x.setter
    def x(self, x: int) -> None:
        self.memory.x = x

    @property
    def y(self) -> int:
        return self.memory.y

    @y.setter
    def y(self, y: int) -> None:
        self.memory.y = y

    @property
    def reason(self) -> str:
        return self.memory.reason

    @property
    def lead(self) -> Stimulus | None:
        return self.memory.lead

    def notice(self, reason: str, *, shout: bool = True) -> None:
        """Become alert, knowing where the hero is."""
        self.memory.notice(reason, shout=shout)

    def stay_alert(self) -> None:
        self.memory.stay_alert()

    def calm_down(self) -> None:
        """Be done with its lead."""
        self.memory.finish_lead()

    def shout(self) -> None:
        """Alert the friends in earshot."""
        self._owner.emit(Did.SHOUT, value=SHOUT)
        self._owner.world.squad.shout(self._owner)

    # The pipeline: perception, and then memory.

    def update(self) -> None:
        perception, memory = self.perception, self.memory
        perception.update()
        was_alert = memory.alert
        memory.update(perception)
        footsteps = self._owner.world.hero.footsteps if perception.in_range else None
        if footsteps and not (was_alert or memory.alert or perception.sees or perception.hears):
            self.offer(footsteps)

    def offer(self, stimulus: Stimulus) -> None:
        if self.perception.receives(stimulus) and self.heeds(stimulus):
            self.memory.learn(stimulus)

    def shut_down(self) -> None:
        self.perception.sees = self.perception.hears = False
        self.memory.clear()

    # What memory reports.

    def became_alert(self, shout: bool) -> None:
        owner = self._owner
        owner.emit(Did.NOTICE, note=self.reason)
        if owner.hostile:
            owner.world.tally.note_sighting()
            if shout:
                self.shout()

    def became_curious(self) -> None:
        self._owner.emit(Did.WONDER, note=self.reason)

    def became_calm(self) -> None:
        self._owner.emit(Did.GIVE_UP)
