"""`novice`: fights like `fight`, but is slow to see attacks, misses some, and tries again after a death."""

from goblinwood.bot.eyes import REACTION, Sight
from goblinwood.bot.styles.fight import Fight
from goblinwood.engine.units import ticks

SLOW_REACTION = ticks(0.4)


class Novice(Fight):
    sight = Sight(late=SLOW_REACTION - REACTION, misses=1 / 4)
    lives = 12
