"""`dash`: mashes, and dashes through the enemy on a timer. Nothing can hurt him during a dash."""

from random import Random

from goblinwood.actors.hero.buttons import DASH
from goblinwood.bot import reflexes
from goblinwood.bot.eyes import Foe
from goblinwood.bot.moves import toward
from goblinwood.bot.styles.mash import Mash
from goblinwood.engine.units import sign, ticks
from goblinwood.world import World

PERIOD = (ticks(0.62), ticks(0.75))  # Time for two cuts between dashes. The seed picks from this range.


class Dash(Mash):
    def __init__(self, world: World, rng: Random) -> None:
        super().__init__(world, rng)
        self._period, self._dash_at = rng.randint(*PERIOD), 0

    def goes_round(self, foe: Foe) -> bool:
        """The dash takes him to its back often enough."""
        return any(foe.shielded)

    def fight(self, foe: Foe) -> int:
        if self.world.time >= self._dash_at:
            self._dash_at = self.world.time + self._period
            dash = toward(sign(foe.x - self.hero.x) or self.hero.facing) | DASH
            if reflexes.keeps_to_floor(self.world, [dash]):
                return dash
        return super().fight(foe)
