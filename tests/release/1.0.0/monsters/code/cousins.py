"""Monsters that derive from the ones that ship."""

from goblinwood import Hit, Next, Stats, state
from goblinwood.monsters.archer import Archer
from goblinwood.monsters.bat import Bat
from goblinwood.monsters.brute import Brute
from goblinwood.monsters.chomper import Chomper
from goblinwood.monsters.goblin import Goblin
from goblinwood.monsters.pig import Pig
from goblinwood.monsters.shaman import Shaman
from goblinwood.monsters.shieldbearer import Shieldbearer


class Hobgoblin(Goblin):
    """Swings twice."""

    stats = Stats(hp=40, speed=4, sight=7, swing=0.7)

    @state
    async def attack(self) -> Next:
        await self.swing()
        return await super().attack()


class Bowman(Archer):
    """Holds its fire until the hero is near."""

    @property
    def in_reach(self) -> bool:
        return super().in_reach and self.distance_to_hero < 6


class Buckler(Shieldbearer):
    """Is sometimes too slow with its shield."""

    def blocks(self, hit: Hit) -> bool:
        return super().blocks(hit) and self.chance(0.7)


class Snapper(Chomper):
    """Closes in faster."""

    def chase(self, boost: float = 1) -> None:
        super().chase(boost * 1.5)


class Vampire(Bat):
    """A Bat with more health."""

    stats = Stats(hp=30, speed=5, sight=8, keenness=2, view_angle=360, reach=4, height=0.625)


class Ogre(Brute):
    """A Brute by another name."""


class Piglet(Pig):
    """A Pig by another name."""


class Witch(Shaman):
    """A Shaman by another name."""
