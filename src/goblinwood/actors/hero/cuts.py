"""The hero's sword cuts: their shapes, strengths and timing."""

from typing import NamedTuple

from goblinwood.actors.blow import Arc


class Cut(NamedTuple):
    name: str
    arc: Arc
    wind_up: int = 2  # Ticks.
    active: int = 4
    recover: int = 10


SLASH = Arc(ahead=2, high=2, behind=0.25)
COMBO = (
    Cut("cut1", SLASH),
    Cut("cut2", SLASH),
    Cut("cut3", SLASH._replace(power=14 / 8, knockback=16), wind_up=3, active=5, recover=16),
)
AIR_CUT = Cut("air_cut", SLASH._replace(low=0.25))
UP_CUT = Cut("cut_up", Arc(ahead=1, behind=1, high=3.25, low=-1, knockback=4))
DOWN_CUT = Cut("cut_down", Arc(ahead=0.9, behind=0.9, high=0.5, low=1.5, knockback=2), active=8, recover=6)
HELD_CUT = Cut("cleave", Arc(2.75, 2.5, 0.25, 0.25, power=3, knockback=22, heavy=True), 5, 5, 20)
CHARGES_IN = 0.55  # Seconds for which attack is held.
CHAINS_AFTER = 5  # Ticks of recovery before the next cut may start.
COMBO_WINDOW = 0.4  # Seconds after a cut in which the next one carries the combo on.
CUTTING_PACE = 0.35  # Of his speed, on the ground.
