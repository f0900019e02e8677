"""What an enemy believes: where the hero is, and what else is worth a look. States act on this.

Being alert is memory, not a state: an enemy that rests between blows has still noticed the hero.
"""

from math import inf, sqrt
from typing import Protocol

from goblinwood.ai.leads import Leads
from goblinwood.ai.perception import CLOSE, Perception
from goblinwood.ai.protocols import Observer
from goblinwood.ai.stimuli import Rank, Sense, Stimulus
from goblinwood.ai.suspicion import COMES_TO_LOOK, Suspicion
from goblinwood.engine.units import LONG_AGO, TILE, ticks

FORGETS_HERO_AFTER = ticks(2)
GUESSES_RIGHT_FOR = ticks(0.5)  # After losing sight of him, it still knows where he went.
CHASE_RANGE = 1.5  # A chase ends this many times further off than it began, so that its edge cannot flicker.
IGNORE_AFTER_GIVING_UP = ticks(8)  # It ignores a hero that it cannot get at for this long...
IGNORE_WITHIN = 2 * TILE  # ...unless he moves this far.


class Listener(Protocol):
    """Is told when the enemy changes its mind."""

    def began_to_suspect(self) -> None: ...
    def became_alert(self, shout: bool) -> None: ...
    def became_curious(self) -> None: ...
    def became_calm(self) -> None: ...


class Memory:
    def __init__(self, owner: Observer, listener: Listener) -> None:
        self.alert = False  # "!": it has noticed the hero, and not yet lost him.
        self.curious = False  # "?": it has a lead.
        self.has_news = False  # No state has acted on that lead yet.
        self.senses_hero = False  # By any means, on this tick.
        self.x, self.y = owner.body.x, owner.body.y  # Where it last sensed the hero, or where its lead is.
        self.reason = ""  # Why it is alert or curious.
        self.noticed_at = self.sensed_at = LONG_AGO
        self.leads = Leads()
        self.suspicion = Suspicion()
        self.wary_until = LONG_AGO
        self._owner, self._listener = owner, listener
        self._chase_range = 0.0
        self._ignores_until = LONG_AGO

    @property
    def is_wary(self) -> bool:
        """After a search it is quicker to notice, and looks behind it."""
        return self._owner.world.time < self.wary_until

    def update(self, perception: Perception) -> None:
        """Take in what it senses of the hero on this tick."""
        if self.alert:
            self._keep_track(perception)
        elif (perception.sees or perception.hears) and not self._is_ignoring_hero():
            self._weigh_up(perception)
        elif perception.in_range and not (perception.sees or perception.hears) and perception.is_bumped():
            self.notice("was bumped by the hero")
        elif self.suspicion.level:
            self.suspicion.drain()

    def learn(self, stimulus: Stimulus) -> None:
        """Take in a stimulus that has reached it."""
        if self.alert:
            if not (stimulus.lasts or self.senses_hero):
                self.x, self.y = stimulus.x, stimulus.y
        elif self.leads.is_news(stimulus, self._owner.world.time) and not self._is_ignoring_hero():
            self._add_lead(stimulus, stimulus.description)

    def notice(self, reason: str, sensed_within: float = 0, *, shout: bool = True) -> None:
        """Become alert, knowing where the hero is. `sensed_within` is the range of the sense used."""
        self._remember_hero()
        if not self.alert:
            owner, body, hero = self._owner, self._owner.body, self._owner.world.hero.body
            away = sqrt((hero.x - body.x) ** 2 + (hero.y - body.y) ** 2)
            self._chase_range = CHASE_RANGE * (sensed_within or max(away, owner.stats.sight * TILE, CLOSE))
            self.alert, self.curious, self.has_news = True, False, False
            self.reason, self.noticed_at, self._ignores_until = reason, owner.world.time, LONG_AGO
            self.leads.clear()
            self.suspicion.level = 0
            self._listener.became_alert(shout)

    def stay_alert(self) -> None:
        """Keep the hero in mind for this tick, however far off he is."""
        self.sensed_at = max(self.sensed_at, self._owner.world.time - GUESSES_RIGHT_FOR - 1)
        self._chase_range = inf

    def give_up(self) -> None:
        """End a chase that cannot succeed."""
        self._lose_hero("found no way to the hero")
        self._ignores_until = self._owner.world.time + IGNORE_AFTER_GIVING_UP

    def finish_lead(self) -> None:
        """It has dealt with its lead. It turns to the next one, or calms down."""
        now, wary_time = self._owner.world.time, self._owner.stats.wary_time
        if done := self.leads.best:
            self.leads.finish(done, now)
            if wary_time and not done.mend:
                self.wary_until = now + ticks(wary_time)
        if following := self.leads.best:
            self._follow(following, following.description)
        elif self.curious:
            self.curious = self.has_news = False
            self._listener.became_calm()

    def clear(self) -> None:
        self.alert = self.curious = self.has_news = self.senses_hero = False
        self.leads.clear()
        self.suspicion.level = 0

    def _weigh_up(self, perception: Perception) -> None:
        """It sees or hears him. If it only sees him, and he crouches, it may need time to be sure."""
        stats, hero, suspicion = self._owner.stats, self._owner.world.hero, self.suspicion
        if stats.suspicion and hero.crouching:
            before = suspicion.level
            slowest = stats.suspicion * self._owner.world.difficulty.notice
            suspicion.rise(perception.distance, stats.sight * TILE, slowest, self.is_wary)
            if suspicion.level < 1:
                if not before:
                    self._listener.began_to_suspect()
                if suspicion.level > COMES_TO_LOOK:
                    self.learn(Stimulus("something move", *hero.footing, 0, 0, Sense.SIGHT, Rank.HERO))
                return
        within = stats.sight if perception.sees else max(stats.hearing, stats.ripples)
        self.notice(perception.describe(), within * TILE)

    def _keep_track(self, perception: Perception) -> None:
        world = self._owner.world
        self.senses_hero = perception.sees or perception.hears or perception.feels_hero()
        if self.senses_hero:
            self._remember_hero()
        elif perception.distance > self._chase_range:
            self._lose_hero(f"the hero got away, {perception.distance / TILE:.1f} tiles")
        elif world.time - self.sensed_at >= FORGETS_HERO_AFTER:
            self._lose_hero("lost the hero for 2 s")
        elif world.time - self.sensed_at <= GUESSES_RIGHT_FOR:
            self.x, self.y = world.hero.footing

    def _remember_hero(self) -> None:
        world = self._owner.world
        self.senses_hero, self.sensed_at = True, world.time
        self.x, self.y = world.hero.footing

    def _lose_hero(self, reason: str) -> None:
        """The place where he was becomes a lead, which any newer noise replaces."""
        self.alert = self.senses_hero = False
        self.reason = reason
        if self._owner.hostile:
            self._add_lead(Stimulus("the hero", self.x, self.y, 0, 0, Sense.HEARING, Rank.NOISE), reason)

    def _add_lead(self, stimulus: Stimulus, reason: str) -> None:
        self.leads.add(stimulus, self._owner.world.time)
        if self.leads.best is stimulus:
            self._follow(stimulus, reason)

    def _follow(self, lead: Stimulus, reason: str) -> None:
        was_curious = self.curious
        self.x, self.y, self.reason, self.curious, self.has_news = lead.x, lead.y, reason, True, True
        if not was_curious:
            self._listener.became_curious()

    def _is_ignoring_hero(self) -> bool:
        world = self._owner.world
        x, y = world.hero.footing
        return world.time < self._ignores_until and abs(x - self.x) + abs(y - self.y) < IGNORE_WITHIN
