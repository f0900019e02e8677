"""`sneak`: a patient player who tries to finish unseen. Once he is seen, he plays on as `fight`."""

from random import Random

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.hero.buttons import ATTACK, DOWN, JUMP, UP
from goblinwood.actors.prop import Role, Use
from goblinwood.bot.eyes import Foe
from goblinwood.bot.stealth import strikes
from goblinwood.bot.stealth.tiptoe import Tiptoe
from goblinwood.bot.stealth.tricks import Tricks
from goblinwood.bot.styles.fight import Fight
from goblinwood.engine.grid import overlap
from goblinwood.engine.units import ticks
from goblinwood.world import World


class Sneak(Fight):
    patience = ticks(150)

    def __init__(self, world: World, rng: Random) -> None:
        super().__init__(world, rng)
        self.legs = self.traveller.legs = self._tiptoe = Tiptoe(world, self.traveller.chart)
        self.script = self.legs.script
        self._tricks = Tricks(world, self.traveller, self._tiptoe, rng)

    def take_stock(self) -> None:
        super().take_stock()
        legs, errand = self._tiptoe, self.traveller.errand
        meets_boss = errand and isinstance(errand.target, Enemy) and errand.target.boss
        if legs.is_sneaking and (self.world.tally.seen or meets_boss or self._tricks.patience.has_run_out):
            legs.is_sneaking = legs.creeping = False
            legs.forget()
        if legs.is_sneaking and not self.world.frozen:
            legs.watch()

    def buttons(self) -> int:
        hero = self.hero
        if not self._tiptoe.is_sneaking:
            return super().buttons()
        can_cut = hero.state not in ("attack", "takedown") and not hero.motor.held & ATTACK
        if hero.body.grounded:
            if can_cut and (
                cut := strikes.on_foot(self.world, self._tiptoe.speeds, self._tiptoe.means_to_strike)
            ):
                self.script.clear()
                return cut
            if hero.state == "takedown":
                return DOWN
            return super().buttons() | self._tidy_up()
        if can_cut and strikes.from_above(self.world):
            self.script.clear()
            return DOWN | ATTACK
        buttons = super().buttons()
        return buttons if buttons & (ATTACK | UP) or buttons & ~hero.motor.held & JUMP else buttons | DOWN

    def use_lights(self) -> int | None:
        return None if self._tiptoe.is_sneaking else super().use_lights()

    def pick_foe(self, foes: list[Foe]) -> Foe | None:
        return None if self._tiptoe.is_sneaking else super().pick_foe(foes)

    def travel(self) -> int:
        buttons = self._tricks.buttons() if self._tiptoe.is_sneaking else None
        return super().travel() if buttons is None else buttons

    def _tidy_up(self) -> int:
        """Up, to pick up what a fallen enemy has left for its friends to find."""
        hero = self.hero
        is_there = any(
            prop.worked_by is Use.PRESS_UP
            and overlap(prop.zone, hero.box)
            and prop.role is Role.NONE
            and not (prop.links or prop.prompt)
            for prop in self.world.near_props
        )
        return (
            UP
            if is_there and not (hero.motor.held & UP or self.script or hero.state in ("attack", "throw"))
            else 0
        )
