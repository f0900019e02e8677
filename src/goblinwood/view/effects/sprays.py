"""The kinds of scrap that fly about, and how each moves."""

from goblinwood.actors.appearance import Debris
from goblinwood.view.effects.particles import Spray

SPARKS = Spray("spark", speed=5, ticks=20, gravity=0.08, drag=0.88)
STEEL = Spray("steel", speed=4.5, ticks=18, gravity=0.1, drag=0.88)
ICHOR = Spray("ichor", speed=3.4, ticks=36, gravity=0.2, drag=0.96, lift=1.2)
CLOTH = Spray("cloth", speed=4.2, ticks=46, gravity=0.04, drag=0.9)
SMOKE = Spray("smoke", speed=1.4, ticks=34, gravity=-0.03)
EMBER = Spray("ember", speed=0.3, ticks=50, gravity=-0.012, drag=0.97)
GLITTER = Spray("spark", speed=2, ticks=20, drag=0.86)
SPIRIT = Spray("spirit", speed=3.2, ticks=60, gravity=-0.04, drag=0.9)
MEND = Spray("mend", speed=0.5, ticks=44, gravity=-0.05)
LEAVES = Spray("leaf", speed=1.6, ticks=44, gravity=0.04, lift=1.2)
SPLINTERS = Spray("splinter", speed=2.8, ticks=56, gravity=0.2, drag=0.98, lift=2)
PEBBLES = Spray("pebble", speed=2.4, ticks=44, gravity=0.22, drag=0.98, lift=1.6)
GRIT = Spray("pebble", speed=0.5, ticks=36, gravity=0.18, drag=0.99)
DRIP = Spray("ichor", speed=0.3, ticks=16, gravity=0.2)
GOLD_SHOWER = Spray("coin", speed=1.6, ticks=40, gravity=0.2, drag=0.99, lift=4)

OF_DEBRIS = {
    Debris.STEEL: STEEL,
    Debris.SPLINTERS: SPLINTERS,
    Debris.PEBBLES: PEBBLES,
    Debris.GRIT: GRIT,
    Debris.SLIME: ICHOR,
    Debris.DRIPS: DRIP,
    Debris.EMBERS: EMBER,
    Debris.LEAVES: LEAVES,
}
