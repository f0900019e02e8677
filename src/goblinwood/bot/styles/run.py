"""`run`: makes for the exit as fast as it can. It never dodges, and mashes only when it is shut in."""

from goblinwood.actors.hero.buttons import DASH, JUMP
from goblinwood.bot import reflexes
from goblinwood.bot.eyes import Foe
from goblinwood.bot.moves import DASH_LENGTH, toward
from goblinwood.bot.styles.mash import Mash
from goblinwood.engine.units import TILE, sign

ROOM_TO_DASH = round(DASH_LENGTH) + TILE
ROOM_TO_JUMP = 6 * TILE
PASSES_FROM = 2.5 * TILE  # A dash from this near an enemy takes him through it.
SAVES_DASH_FROM = 8 * TILE  # A dash from any nearer would not be ready again in time.


class Run(Mash):
    def pick_foe(self, foes: list[Foe]) -> Foe | None:
        return super().pick_foe(foes) if self.traveller.is_shut_in else None

    def travel(self) -> int:
        hero, buttons = self.hero, super().travel()
        flat = self.legs.flat_ahead(ROOM_TO_JUMP) if hero.body.grounded and not self.script else 0
        if abs(flat) < ROOM_TO_DASH or buttons != toward(flat) or hero.motor.dashing:
            return buttons
        ahead = ((foe.x - hero.x) * sign(flat) for foe in self.eyes.foes if abs(foe.box[3] - hero.y) <= TILE)
        nearest = min((gap for gap in ahead if gap > 0), default=SAVES_DASH_FROM)
        if not hero.motor.dash_wait:
            return buttons if PASSES_FROM < nearest < SAVES_DASH_FROM else buttons | DASH
        jump = [buttons | JUMP] * 40
        if nearest <= PASSES_FROM and abs(flat) >= ROOM_TO_JUMP and reflexes.keeps_to_floor(self.world, jump):
            self.script.extend(jump)
        return buttons
