"""`fight`: a competent player, who fights what it meets and answers each attack."""

from goblinwood.actors.hero.buttons import ATTACK
from goblinwood.bot import sword
from goblinwood.bot.eyes import Foe
from goblinwood.bot.styles.style import Style
from goblinwood.engine.units import ticks

HESITATION = ticks(0.45)  # Like a person, it lets up to this long go by before a swing.


class Fight(Style):
    _swing_at: int | None = None

    def fight(self, foe: Foe) -> int:
        first, *rest = sword.duel(self.world, foe)
        self.script.extend(rest)
        return first & ~ATTACK if first & ATTACK and self._hesitates() else first

    def _hesitates(self) -> bool:
        if self._swing_at is None:
            self._swing_at = self.world.time + self.rng.randint(0, HESITATION)
        if self.world.time < self._swing_at:
            return True
        self._swing_at = None
        return False
