"""`pogo`: jumps over an enemy, holds Down, and bounces on it with the sword for as long as it can."""

from goblinwood.actors.hero.buttons import DOWN, JUMP
from goblinwood.actors.hero.cuts import DOWN_CUT
from goblinwood.bot import sword
from goblinwood.bot.eyes import Foe
from goblinwood.bot.moves import steer
from goblinwood.bot.styles.mash import Mash
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import TILE

TAKE_OFF = 2.5 * TILE  # From his middle to the foe's side.
HEADROOM = TILE  # Over the foe's head and his own. With less, he mashes on foot.
LEAD = 6  # Ticks of the foe's motion that he steers ahead by.


class Pogo(Mash):
    def pick_foe(self, foes: list[Foe]) -> Foe | None:
        """In the air he keeps to the same foe, however far below him it is."""
        same = [foe for foe in foes if self.foe and foe.id == self.foe.id and not self.hero.body.grounded]
        return same[0] if same else sword.pick(self.hero, foes)

    def fight(self, foe: Foe) -> int:
        hero, body = self.hero, self.hero.body
        if foe.flies or not body.fits(foe.x, foe.box[1] - HEADROOM):
            return super().fight(foe)
        over_it = steer(hero.motor, foe.x + foe.vx * LEAD)
        if body.grounded:
            jumps = foe.gap_to(hero.x) <= TAKE_OFF and not hero.motor.held & JUMP
            return over_it | JUMP if jumps else self.walk(1 if foe.x > hero.x else -1)
        # A cut that starts too soon is over before he arrives, so he mashes only as the foe comes in range.
        soon = DOWN_CUT.arc.box(hero.x, hero.y + round(body.vy * (DOWN_CUT.wind_up + 2)), hero.facing)
        cuts = body.vy > -1 and overlap(soon, foe.box)
        return over_it | DOWN | hero.motor.held & JUMP | (self.mash() if cuts else 0)
