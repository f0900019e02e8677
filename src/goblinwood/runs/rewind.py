"""Goes back in an attempt. A world cannot be copied, because its states are coroutines; but it can be
played again from its start, because the same buttons always give the same run.
"""

from collections import deque

from goblinwood.actors.events import Event
from goblinwood.files import UserError
from goblinwood.runs.attempt import Attempt, set_stats, stats_in


class Parted(UserError):
    """The same buttons gave another run."""


class Rewind:
    """Call `step` until it is `done`, and then `land`; or `cancel` at any time. `old` is left as it was."""

    def __init__(self, old: Attempt, goal: int) -> None:
        self.old, self.goal = old, goal
        self._edits = deque(old.edits)
        self._newest_stats = stats_in(old.plan.game)
        set_stats(old.first_stats)
        self.attempt = Attempt(old.world.level, old.plan)
        self.attempt.ahead.extend((*old.pressed, *old.ahead))
        self._edit_until(0)

    @property
    def tick(self) -> int:
        return len(self.attempt.pressed)

    @property
    def done(self) -> bool:
        return self.tick >= self.goal

    @property
    def is_exact(self) -> bool:
        """Will the buttons ahead give what they gave before? Not with stats that were changed later."""
        return all(tick <= self.goal for tick, _ in self.old.edits)

    def step(self) -> list[Event]:
        events, tick = self.attempt.step(), self.tick
        if self.attempt.over or self.attempt.checksums.get(tick) != self.old.checksums.get(tick):
            raise Parted(
                f"Cannot go back: the same buttons gave another run by tick {tick}. Does a monster or a "
                "prop use `random`, the clock, or a global variable? Use `self.chance` and fields of `self`."
            )
        self._edit_until(tick)
        return events

    def land(self) -> Attempt:
        """Going back undoes no edit: those that came after the goal are made now."""
        self._edit_until(len(self.old.pressed))
        self.attempt.tell = self.old.tell
        return self.attempt

    def cancel(self) -> None:
        set_stats(self._newest_stats)

    def _edit_until(self, tick: int) -> None:
        while self._edits and self._edits[0][0] <= tick:
            self.attempt.edit(self._edits.popleft()[1])
