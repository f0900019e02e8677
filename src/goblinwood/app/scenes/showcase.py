"""A level that runs silently behind a menu."""

import pygame

from goblinwood.app.shell import App
from goblinwood.app.ui import paint
from goblinwood.bot import Bot
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Attempt, Plan
from goblinwood.view.options import Options
from goblinwood.view.stage import Stage

FADE_TICKS = 24


def title_level(game: Game, mood: str) -> Level:
    """`mood`, if there is one, replaces its own."""
    level = game.load(game.title_level or game.levels[0])
    return level.in_mood(mood) if mood else level


def attempt_at(level: Level, game: Game, seed: int = 0) -> Attempt:
    return Attempt(level, Plan(seed, bot=Bot, game=game))


class Showcase:
    """The bot plays it, on a new seed each time round."""

    def __init__(self, app: App, first: Attempt, *, lit: bool = False) -> None:
        """Unless it is `lit`, it fades in from the dark."""
        self._app, self._level = app, first.world.level
        self._options = Options(shake=False, flashes=False, hud=False)
        self._begin(first)
        if lit:
            self._light = FADE_TICKS

    def _begin(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._stage = Stage(attempt.world, self._options, title=False)
        self._light = 0  # Ticks of fading in.

    def update(self) -> None:
        attempt = self._app.attempt = self._attempt
        self._stage.update(attempt.step())
        self._light = min(FADE_TICKS, self._light + (-1 if attempt.over else 1))
        if self._light < 0:
            self._begin(attempt_at(self._level, attempt.plan.game, attempt.plan.seed + 1))

    def draw(self, canvas: pygame.Surface) -> None:
        self._stage.draw(canvas)
        if self._light < FADE_TICKS:
            paint.shade(canvas, 1 - self._light / FADE_TICKS)
