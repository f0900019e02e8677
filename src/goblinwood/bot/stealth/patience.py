"""The longer he is held up, the more risk he takes."""

from goblinwood.bot.chart import Chart
from goblinwood.bot.stealth.exposure import MARGIN
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import ticks
from goblinwood.world import World

FEAR = 20_000  # The ticks of waiting that it is worth not to be seen.
FEAR_HALVES_IN = ticks(8)
GIVES_UP_AFTER = ticks(100)
A_NEW_SPOT = ticks(1)  # Is worth at least this much waiting.
AFTER_A_DEED = ticks(1.5)  # At most, counts as waited.


class Patience:
    def __init__(self, world: World, chart: Chart) -> None:
        self._world, self._chart = world, chart
        self._trodden: set[Spot] = set()
        self._deeds: object = None
        self._progress_at = world.time

    @property
    def held_up(self) -> int:
        """Ticks."""
        return self._world.time - self._progress_at

    @property
    def fear(self) -> float:
        halvings, part = divmod(min(self.held_up, GIVES_UP_AFTER), FEAR_HALVES_IN)
        return FEAR * (1 - part / FEAR_HALVES_IN / 2) / (1 << halvings)

    @property
    def margin(self) -> int:
        """Pixels that he keeps from the edge of an enemy's senses."""
        return round(MARGIN * min(1, 2 * self.fear / FEAR))

    @property
    def has_run_out(self) -> bool:
        return self.held_up > GIVES_UP_AFTER

    def note(self, here: Spot | None) -> None:
        """New ground is progress, and so is a kill, a key or a door. `here` is None during a trick."""
        world = self._world
        deeds = world.tally.kills, world.tally.keys, self._chart.grid.version
        if deeds != self._deeds:
            self._deeds, self._progress_at = deeds, max(self._progress_at, world.time - AFTER_A_DEED)
            self._trodden.clear()
        if here and here not in self._trodden:
            self._trodden.add(here)
            self._progress_at = min(world.time, self._progress_at + max(A_NEW_SPOT, self.held_up // 4))
