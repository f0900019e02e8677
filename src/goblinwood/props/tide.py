"""Water that comes into a boss's room."""

from goblinwood import TILE, Appearance, Boss, Box, Did, Link, Prop, Setting, Style

SPREADS_EVERY = 5  # Ticks, for each tile to each side.


class Tide(Prop):
    """A row of Water that spreads from its middle in one of its boss's phases, and drains when that falls."""

    stretches = fills_cells = True
    appearance = Appearance(Style.LEDGE)
    boss = Link(Boss, "The boss whose room it is in. Unset: the nearest.")
    phase = Setting(2, "The boss's phase in which it comes. 0: it is always there.", low=0, high=9)
    _dry = 0  # Pixels at each end.

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return ("water",)

    @property
    def box(self) -> Box:
        """The part that is wet."""
        left, top, right, bottom = self.zone
        return left + self._dry, top, max(right - self._dry, left + self._dry), bottom

    @property
    def tag(self) -> str:
        return "deep" if self.world.ground.pool_at(self.x, self.box[1] - 1) else "surface"

    def begin(self) -> None:
        if self.phase:
            self._dry = self._all_dry
        else:
            self.set_water(True)

    def update(self) -> None:
        is_in = not self.phase or bool(self.boss and not self.boss.is_dead and self.boss.phase >= self.phase)
        if self._dry == (0 if is_in else self._all_dry) or self.world.time % SPREADS_EVERY:
            return
        if self._dry == self._all_dry:
            self.emit(Did.SPLASH)
        else:
            self.set_water(False)
        self._dry += -TILE if is_in else TILE
        if self._dry < self._all_dry:
            self.set_water(True)

    @property
    def _all_dry(self) -> int:
        tiles = (self.zone[2] - self.zone[0]) // TILE
        return (tiles + 1) // 2 * TILE
