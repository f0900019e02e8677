"""`mash`: walks up to an enemy and presses attack as fast as it can. It sees enemies, but never an attack."""

from random import Random

from goblinwood.actors.hero.buttons import ATTACK
from goblinwood.bot import sword
from goblinwood.bot.eyes import Foe, Sight
from goblinwood.bot.moves import toward
from goblinwood.bot.styles.style import Style
from goblinwood.engine.units import TILE, sign
from goblinwood.world import World

STAND_OFF = (18, 28)  # Pixels from his middle to the foe's side. The seed picks from this range.
BEHIND = 10  # Pixels beyond the foe's back that he walks to.
CLOSE = 12  # Pixels. Nearer than this, he stops cutting to walk through faster.
LONGEST_START = 30  # Ticks. The seed picks a wait, so that he meets each patrol at a different point.


class Mash(Style):
    sight = Sight(delay=0, sees_attacks=False)

    def __init__(self, world: World, rng: Random) -> None:
        super().__init__(world, rng)
        self.script.extend([0] * rng.randint(0, LONGEST_START))
        self._stand_off = rng.randint(*STAND_OFF)

    def fight(self, foe: Foe) -> int:
        hero = self.hero
        way = sign(foe.x - hero.x) or hero.facing
        aim, gap = sword.cut_at(hero, foe.box), foe.gap_to(hero.x)
        if self.goes_round(foe) and (way != foe.facing or gap < BEHIND):  # Bodies do not block him.
            cuts = aim == 0 and gap > CLOSE and not any(foe.shielded)
            return self.walk(-foe.facing) | (self.mash() if cuts else 0)
        if aim is None:
            return self.walk(way)
        return aim | self.mash() | (self.walk(way) if gap > self._stand_off else 0)

    def goes_round(self, foe: Foe) -> bool:
        """Most blows and all shields are in front, so its back is the best place to mash from."""
        return not foe.flies

    def mash(self) -> int:
        """Attack must be let go between presses."""
        return 0 if self.hero.motor.held & ATTACK else ATTACK

    def walk(self, way: int) -> int:
        """But not off a ledge."""
        body = self.hero.body
        return toward(way) if not body.grounded or body.can_walk(way * TILE // 2) else 0
