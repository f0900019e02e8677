"""`fight`: a competent player, who fights what it meets. It parries what it can, and dodges the rest."""

from random import Random

from goblinwood.actors.hero.buttons import ATTACK
from goblinwood.bot import sword
from goblinwood.bot.bout import Bout
from goblinwood.bot.eyes import Foe
from goblinwood.bot.lights import Lights
from goblinwood.bot.parrying import Parrying
from goblinwood.bot.stalking import Stalking
from goblinwood.bot.styles.style import Style
from goblinwood.engine.units import ticks
from goblinwood.world import World

HESITATION = ticks(0.45)  # Like a person, it lets up to this long go by before a swing.
WAITS_FOR_OPENING = ticks(3)  # In front of a guard that turns too fast to get behind.


class Fight(Style):
    def __init__(self, world: World, rng: Random) -> None:
        super().__init__(world, rng)
        self._parrying = Parrying(world, self.eyes, rng)
        self._bout = Bout(world, self.eyes, self.traveller)
        self._lights = Lights(world, self.eyes, self.traveller)
        self._stalking = Stalking(world, self.sight, self.traveller)
        self._swing_at: int | None = None

    def take_stock(self) -> None:
        super().take_stock()
        self._parrying.take_stock()
        self._stalking.look()

    def buttons(self) -> int:
        return 0 if self.hero.state == "parry" else super().buttons()

    def decide(self) -> int:
        if (buttons := self.use_lights()) is not None:
            return buttons
        if self._stalking.is_on and not self._bout.rival:
            foe = self.foe = sword.pick(self.hero, self.eyes.foes)
            return self.fight(foe) if foe else self._stalking.buttons()
        if not (rival := self._bout.rival):
            return super().decide()
        self.foe = rival
        if (buttons := self._bout.take_high_ground()) is not None:
            return buttons
        if guard := self._bout.guard_to_fight():
            return self.fight(guard)
        buttons = self._bout.buttons(rival)
        return buttons & ~ATTACK if buttons & ATTACK and self._hesitates() else buttons

    def use_lights(self) -> int | None:
        ducks = self._lights.duck()
        return self._lights.buttons() if ducks is None else ducks

    def pick_foe(self, foes: list[Foe]) -> Foe | None:
        return super().pick_foe([foe for foe in foes if not foe.is_picture])

    def fight(self, foe: Foe) -> int:
        first, *rest = sword.duel(self.world, foe, patient=self.fruitless_for < WAITS_FOR_OPENING)
        self.script.extend(rest)
        return first & ~ATTACK if first & ATTACK and self._hesitates() else first

    def travel(self) -> int:
        return super().travel() | sword.clear_the_way(self.world)

    def escape(self) -> list[int]:
        buttons = self._parrying.answer()
        return super().escape() if buttons is None else [buttons]

    def _hesitates(self) -> bool:
        if self._swing_at is None:
            self._swing_at = self.world.time + self.rng.randint(0, HESITATION)
        if self.world.time < self._swing_at:
            return True
        self._swing_at = None
        return False
