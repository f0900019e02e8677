"""The bot: it keeps its eyes and its errand up to date, and asks its style which buttons to press."""

from random import Random

from goblinwood.actors.hero.buttons import DASH, UP
from goblinwood.actors.talk import Talk
from goblinwood.bot.styles import STYLES
from goblinwood.bot.styles.style import Style
from goblinwood.world import World


class Bot:
    """Call `buttons` once before each step of the world. It reads the world, and never changes it."""

    def __init__(self, world: World, seed: int = 0, style: str | type[Style] = "fight") -> None:
        self._world = world
        self.style = (STYLES[style] if isinstance(style, str) else style)(world, Random(seed))

    @property
    def stuck(self) -> str | None:
        """Why it has given up."""
        return self.style.traveller.stuck

    def buttons(self) -> int:
        world, style = self._world, self.style
        style.take_stock()
        if world.outcome or self.stuck:
            return 0
        if world.talk:
            style.script.clear()
            key = UP if isinstance(world.talk, Talk) else DASH  # It reads talks, and skips scenes.
            return 0 if world.hero.motor.held & key else key
        if world.frozen:
            return world.hero.motor.held
        style.eyes.look()
        if world.hero.state == "hurt" or world.hero.knock:
            style.script.clear()
            return 0
        return style.buttons()
