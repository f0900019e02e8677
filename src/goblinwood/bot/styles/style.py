"""What all styles share. Each tick, the first of these that applies: keep safe, fight, travel."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar

from goblinwood.bot import reflexes, sword, traps
from goblinwood.bot.eyes import Eyes, Foe, Sight
from goblinwood.bot.traveller import Traveller
from goblinwood.engine.units import ticks
from goblinwood.world import World

FRUITLESS_FIGHT = ticks(6)  # With no blow landed; then it leaves that foe alone for as long.


class Style(ABC):
    """A style overrides the hooks that it does differently. It reads the world, and never changes it."""

    sight: ClassVar[Sight] = Sight()
    lives: ClassVar[int] = 1  # A play-test retries from the last checkpoint until it has died this often.
    patience: ClassVar[int] = ticks(40)  # With no progress, before it gives up.

    def __init__(self, world: World, rng: Random) -> None:
        self.world, self.hero, self.rng = world, world.hero, rng
        self.eyes = Eyes(world, rng, self.sight)
        self.traveller = Traveller(world, self.patience)
        self.legs = self.traveller.legs
        self.script = self.legs.script  # Buttons that he is committed to, one for each tick.
        self.foe: Foe | None = None  # The one that he is fighting.
        self._fight_since = 0
        self._left_alone: dict[int, int] = {}  # Foes' ids, and until when.

    @property
    def fruitless_for(self) -> int:
        """Ticks of this fight since he last landed or parried a blow."""
        return self.world.time - max(self._fight_since, self.traveller.achieved_at)

    # Hooks, from the outermost in.

    def take_stock(self) -> None:
        """Called on every tick, even while the hero cannot act. `world.events` has the last step's events."""
        self.traveller.take_stock()

    def buttons(self) -> int:
        """Called on every tick on which he can act: play out the script, or else decide."""
        if self.script:
            return self.script.popleft() | self.traveller.strike_in_passing()
        wanted = self.decide()
        wanted = wanted if self.script else traps.mind(self.world, wanted)
        if self.script or reflexes.is_safe(self.world, wanted, self.eyes.dangers):
            return wanted
        self.script.extend(self.escape())
        return self.script.popleft()

    def decide(self) -> int:
        """The buttons that he would like to press. Return 0 to wait. Later ticks' buttons go in `script`."""
        now = self.world.time
        self.foe = self.pick_foe([foe for foe in self.eyes.foes if self._left_alone.get(foe.id, 0) < now])
        if self.foe is None:
            self._fight_since = now
            return self.travel()
        if self.fruitless_for > FRUITLESS_FIGHT:
            self._left_alone[self.foe.id], self._fight_since = now + FRUITLESS_FIGHT, now
        return self.fight(self.foe)

    def pick_foe(self, foes: list[Foe]) -> Foe | None:
        return sword.pick(self.hero, foes)

    @abstractmethod
    def fight(self, foe: Foe) -> int:
        """This tick's buttons against the foe that it picked."""

    def travel(self) -> int:
        """This tick's buttons toward the exit, or toward whatever opens the way."""
        return self.traveller.buttons()

    def escape(self) -> list[int]:
        """The next few ticks' buttons, when what he wants would take him into a pit or a danger."""
        return reflexes.dodge(self.world, self.eyes.dangers, (self.foe or self.hero).x)
