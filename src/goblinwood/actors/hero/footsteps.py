"""The noise that the hero makes by running, landing and wading."""

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.events import Did
from goblinwood.actors.hero.buttons import DOWN
from goblinwood.actors.hero.motor import SNEAK, Motor
from goblinwood.ai.stimuli import Stimulus
from goblinwood.engine.units import PACE, TILE, ticks

RUNNING_NOISE, LANDING_NOISE, SPLASHING_NOISE = 3, 4, 7  # Tiles.
SOFT_LANDING = 12 * PACE  # A landing slower than this makes no noise.
FOOTFALL = ticks(0.28)
RUNG = 20  # Pixels that he climbs between the sounds of his hands.


class Feet:
    def __init__(self, hero: MonsterCore, motor: Motor) -> None:
        self._hero, self._motor = hero, motor
        self._has_landed = hero.body.grounded  # His drop into the level is silent.
        self._stride = self._rung = 0
        self._was_in_water = hero.body.in_water

    def splash(self) -> None:
        """Call on each tick. Falling into water is loud, unless he holds down."""
        hero, was, self._was_in_water = self._hero, self._was_in_water, self._hero.body.in_water
        if self._was_in_water and not was and (hero.body.vy > 0 or hero.body.impact):
            hero.emit(Did.SPLASH)
            if not self._motor.held & DOWN:
                hero.make_noise(SPLASHING_NOISE, "a splash")

    def tread(self, muffled: bool) -> Stimulus | None:
        """Call on each tick that he is on the ground. Gives the sound of his running, if he runs."""
        hero, body, creeps = self._hero, self._hero.body, self._motor.held & DOWN
        muffled = muffled and not body.in_water
        if body.climbing:
            rung, self._rung = self._rung, body.y // RUNG
            if rung != self._rung:
                hero.emit(Did.CLIMB)
            return None
        if body.impact and self._has_landed and not body.in_water:
            hero.emit(Did.LAND, value=body.impact / PACE)
            if body.impact > SOFT_LANDING and not (creeps or muffled):
                hero.make_noise(LANDING_NOISE, "a landing")
        self._has_landed = True
        if muffled or abs(body.vx) <= SNEAK + 0.01 or (creeps and not self._motor.dashing):
            self._stride = 0
            return None
        sound = Stimulus("footsteps", body.x, body.y, hero.id, RUNNING_NOISE * TILE)
        self._stride = (self._stride + 1) % FOOTFALL
        if self._stride == FOOTFALL // 4 and body.in_water:
            hero.emit(Did.WADE, hero.facing)
            hero.make_noise(SPLASHING_NOISE, "splashing")
        elif self._stride == FOOTFALL // 4:
            hero.emit(Did.STEP, hero.facing)
            hero.emit(Did.NOISE, value=sound.strength, note=sound.kind)
        return sound
