"""A player made of code: it presses the same buttons as a person, and knows no particular map."""

from goblinwood.bot.bot import Bot
from goblinwood.bot.styles import STYLES

__all__ = ["STYLES", "Bot"]
