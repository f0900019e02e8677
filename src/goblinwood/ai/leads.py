"""The stimuli that an enemy means to look into, ranked; and those that it has already looked at."""

from collections.abc import Iterator
from math import inf

from goblinwood.ai.stimuli import Audience, Stimulus
from goblinwood.engine.units import TILE, ticks

FORGETS_AFTER = ticks(20)
RETRIES_AFTER = ticks(6)  # Then it notices again what it has mended, or could not.
ONE_PLACE = 3 * TILE  # One search settles all the leads this near each other.


class Leads:
    def __init__(self) -> None:
        self._waiting: dict[Stimulus, float] = {}  # And until when. The newest is last.
        self._checked: dict[Stimulus, float] = {}  # And until when it remembers that.

    def __iter__(self) -> Iterator[Stimulus]:
        return iter(self._waiting)

    @property
    def best(self) -> Stimulus | None:
        """The highest in rank, and among equals the newest."""
        return max(reversed(self._waiting), key=lambda lead: lead.rank, default=None)

    def is_news(self, stimulus: Stimulus, now: int) -> bool:
        """What lies in view is offered on every tick, and is news only once."""
        if not stimulus.lasts:
            return True
        known = (*self._waiting, *_still_kept(self._checked, now))
        return all((old.source, old.kind) != (stimulus.source, stimulus.kind) for old in known)

    def add(self, stimulus: Stimulus, now: int) -> None:
        """A sound is gone once it is made, so only the newest of each rank is worth a walk."""
        if not stimulus.lasts:
            others = self._waiting.items()
            self._waiting = {old: until for old, until in others if old.lasts or old.rank != stimulus.rank}
        self._waiting[stimulus] = _kept_until(stimulus, now)

    def finish(self, done: Stimulus, now: int) -> None:
        settled = [lead for lead in self._waiting if lead is done or _is_beside(lead, done)]
        self._checked = _still_kept(self._checked, now)
        for lead in settled:
            del self._waiting[lead]
            if lead.lasts:
                self._checked[lead] = now + RETRIES_AFTER if lead.mend else _kept_until(lead, now)
        self._waiting = _still_kept(self._waiting, now)

    def clear(self) -> None:
        self._waiting.clear()


def _is_beside(lead: Stimulus, other: Stimulus) -> bool:
    return not (lead.mend or other.mend) and abs(lead.x - other.x) + abs(lead.y - other.y) <= ONE_PLACE


def _kept_until(stimulus: Stimulus, now: int) -> float:
    """It never forgets what it has found of a friend."""
    return inf if stimulus.lasts and stimulus.audience is Audience.TEAM else now + FORGETS_AFTER


def _still_kept(stimuli: dict[Stimulus, float], now: int) -> dict[Stimulus, float]:
    return {stimulus: until for stimulus, until in stimuli.items() if now < until}
