"""`enemy.senses`: joins an enemy to its mind in ai/, and tells the world when that mind changes."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from goblinwood.actors.events import Did
from goblinwood.actors.stats import Stats
from goblinwood.actors.surroundings import Surroundings
from goblinwood.actors.voice import Voice
from goblinwood.ai.memory import Memory
from goblinwood.ai.perception import Perception
from goblinwood.ai.protocols import Observer
from goblinwood.ai.squad import SHOUT, Member
from goblinwood.ai.stimuli import Stimulus
from goblinwood.ai.teamwork import Order, Part
from goblinwood.engine.units import TILE, ticks

ORDER_LASTS = ticks(2)  # Unless it is given again.
LOOKS_BEHIND_EVERY = ticks(4)
SNIFFS_EVERY = ticks(0.25)
SMELLS_HERO_WITHIN = 1.5 * TILE


class Urge(Enum):
    """Something that it drops everything to do."""

    LOOK_BEHIND = auto()
    COUNTER = auto()
    SCATTER = auto()
    DESERT = auto()


class Owner(Observer, Member, Protocol):
    @property
    def stats(self) -> Stats: ...
    @property
    def world(self) -> Surroundings: ...

    def emit(self, did: Did, direction: int = 0, value: float = 0, note: str = "") -> None: ...


class Senses:
    def __init__(self, owner: Owner, voice: Voice) -> None:
        self.perception = Perception(owner)
        self.memory = Memory(owner, self)
        self.heeds: Callable[[Stimulus], bool] = lambda stimulus: True  # A monster may replace this.
        self.mark = ""  # A tag of the sheet `marks`, to show over its head until its state ends.
        self.part: Part | None = None  # In a shared search.
        self.urge: Urge | None = None
        self.order: Order | None = None
        self.order_side = 0  # The side of the hero that whoever gave its order was on.
        self._is_at_rest = False  # Nothing is on its mind, so only the hero's coming near can change it.
        self._last_smelt = 0, 0
        self._voice = voice
        self._order_ends = 0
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
        return self.memory.leads.best

    @property
    def has_slot(self) -> bool:
        """Is one of the two attack slots free, or its own?"""
        return self._owner.world.squad.has_slot_for(self._owner)

    def take_order(self, order: Order, side: int) -> None:
        self.order, self.order_side, self._order_ends = order, side, self._owner.world.time + ORDER_LASTS

    def lose_heart(self) -> None:
        """Run from the hero for some seconds."""
        self.urge = Urge.SCATTER

    def bark(self, topic: str) -> None:
        """Say one of a topic's lines in game.toml, or else these very words. It waits its turn."""
        if self._owner.stats.barks:
            self._is_at_rest = False
            self._voice.say(topic)

    def call_friends(self, call: Stimulus) -> None:
        self._owner.emit(Did.SHOUT, value=call.strength)
        self._owner.world.offer(call)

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
        owner = self._owner
        if self._is_at_rest:  # As most enemies are, most of the time.
            body, hero, far = owner.body, owner.world.hero.body, owner.stats.sense_range
            if abs(hero.x - body.x) > far or abs(hero.y - body.y) > far + body.height + hero.height:
                return
        perception, memory = self.perception, self.memory
        perception.update()
        was_alert = memory.alert
        memory.update(perception)
        if not was_alert:
            self._update_unaware()
        if self.order and owner.world.time >= self._order_ends:
            self.order = None
        if self._voice.topic:
            self._voice.update()
        if owner.stats.scent and owner.world.time % SNIFFS_EVERY == 0:
            self._sniff()

    def offer(self, stimulus: Stimulus) -> None:
        if self.perception.receives(stimulus) and self.heeds(stimulus):
            self.memory.learn(stimulus)

    def end_state(self) -> None:
        """What it showed, did or meant to say in one state does not carry over to the next."""
        self.mark, self.part, self._voice.topic = "", None, ""

    def shut_down(self) -> None:
        self.perception.sees = self.perception.hears = False
        self.memory.clear()

    def _update_unaware(self) -> None:
        perception, memory, world = self.perception, self.memory, self._owner.world
        footsteps = world.hero.footsteps if perception.in_range else None
        if footsteps and not (memory.alert or perception.sees or perception.hears):
            self.offer(footsteps)
        wary_for = memory.wary_until - world.time
        if wary_for > 0 and wary_for % LOOKS_BEHIND_EVERY == 0:
            self.urge = self.urge or Urge.LOOK_BEHIND
        is_busy = (
            memory.alert or memory.curious or memory.suspicion.level or wary_for > 0 or self._voice.topic
        )
        self._is_at_rest = not (is_busy or perception.in_range or self._owner.stats.scent)

    def _sniff(self) -> None:
        """For as long as it has his trail, an alert enemy does not lose him."""
        memory, trail = self.memory, self.perception.smell(self.memory.alert)
        if memory.alert and (trail or memory.senses_hero):
            memory.stay_alert()
        if trail and not memory.senses_hero:
            if self.perception.distance <= SMELLS_HERO_WITHIN and not self._owner.world.hero.is_dead:
                self.notice("smelt the hero")
            elif (trail.x, trail.y) != self._last_smelt:
                self._last_smelt = trail.x, trail.y
                memory.learn(trail)

    # What memory reports.

    def began_to_suspect(self) -> None:
        self._owner.emit(Did.SUSPECT)

    def became_alert(self, shout: bool) -> None:
        owner, self._is_at_rest = self._owner, False
        owner.emit(Did.NOTICE, note=self.reason)
        if owner.hostile:
            owner.world.tally.note_sighting()
            if shout:
                self.shout()
                self.bark("spotted")
        self._voice.topic = ""  # Whatever it had to wait to say is stale now.

    def became_curious(self) -> None:
        self._is_at_rest = False
        self._owner.emit(Did.WONDER, note=self.reason)

    def became_calm(self) -> None:
        self._owner.emit(Did.GIVE_UP)
