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


class Showcase:
    """The bot plays it, on a new seed each time round."""

    def __init__(self, app: App, game: Game, level: Level) -> None:
        self._app, self._game, self.level = app, game, level
        self._options = Options(shake=False, flashes=False, hud=False)
        self._begin(seed=0)

    def _begin(self, seed: int) -> None:
        self._attempt = self._app.attempt = Attempt(self.level, Plan(seed, bot=Bot, game=self._game))
        self._stage = Stage(self._attempt.world, self._options, title=False)
        self._light = 0  # Ticks of fading in.

    def update(self) -> None:
        self._stage.update(self._attempt.step())
        self._light = min(FADE_TICKS, self._light + (-1 if self._attempt.over else 1))
        if self._light < 0:
            self._begin(self._attempt.plan.seed + 1)

    def draw(self, canvas: pygame.Surface) -> None:
        self._stage.draw(canvas)
        if self._light < FADE_TICKS:
            paint.shade(canvas, 1 - self._light / FADE_TICKS)
