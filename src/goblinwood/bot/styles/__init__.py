"""The ways in which the bot can play. Each is one file, which only chooses buttons."""

from goblinwood.bot.styles.dash import Dash
from goblinwood.bot.styles.fight import Fight
from goblinwood.bot.styles.mash import Mash
from goblinwood.bot.styles.novice import Novice
from goblinwood.bot.styles.pogo import Pogo
from goblinwood.bot.styles.run import Run
from goblinwood.bot.styles.sneak import Sneak
from goblinwood.bot.styles.style import Style

STYLES: dict[str, type[Style]] = {
    "fight": Fight,
    "novice": Novice,
    "run": Run,
    "mash": Mash,
    "pogo": Pogo,
    "dash": Dash,
    "sneak": Sneak,
}
