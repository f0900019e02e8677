"""Behind the title screen at launch: a backdrop drifts by while the showcase loads, then fades into it."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from goblinwood.app.background import in_background
from goblinwood.app.shell import App
from goblinwood.app.ui import paint
from goblinwood.content.game import Game
from goblinwood.runs.watchdog import watchdog
from goblinwood.view.colours import INK

if TYPE_CHECKING:
    from goblinwood.app.scenes.showcase import Showcase
    from goblinwood.app.ui.panorama import Panorama
    from goblinwood.level.model import Level

FADE_TICKS = 24  # From the dark to the backdrop, and again from that to the showcase.
DRIFT = 1  # Pixels a tick.
WAIT_SECONDS = 0.002


class Prelude:
    def __init__(self, app: App, game: Game, mood: str) -> None:
        self._app, self._game, self._mood = app, game, mood
        self._panorama: Panorama | None = None
        self._showcase: Showcase | None = None
        self._panorama_age = self._showcase_age = 0  # Ticks.
        # Each keeps to its own surface, because SDL redoes a picture's RLE packing for each new target.
        self._over, self._under = pygame.Surface(paint.SCREEN.size), pygame.Surface(paint.SCREEN.size)
        self._steps = self._load()

    @property
    def loading(self) -> bool:
        return self._showcase is None

    def finish(self) -> None:
        """Wait for the loading. Call it before anything else uses the game's classes, maps or art."""
        for _ in self._steps:
            time.sleep(WAIT_SECONDS)

    def update(self) -> None:
        next(self._steps, None)
        self._panorama_age += 1 if self._panorama else 0
        if self._showcase:
            self._showcase.update()
            self._showcase_age += 1
        if self._showcase_age == FADE_TICKS:
            self._panorama = None

    def draw(self, canvas: pygame.Surface) -> None:
        if self._showcase:
            self._showcase.draw(self._under)
            canvas.blit(self._under)
        else:
            canvas.fill(INK)
        if self._panorama:
            self._panorama.draw(self._over, DRIFT * self._panorama_age, self._panorama_age)
            share = min(1, self._panorama_age / FADE_TICKS) * (1 - self._showcase_age / FADE_TICKS)
            self._over.set_alpha(round(255 * share) if share < 1 else None)
            canvas.blit(self._over)

    def _load(self) -> Iterator[None]:
        self._panorama = yield from in_background(self._read_panorama)
        level = yield from in_background(self._read_level)
        from goblinwood.app.scenes.showcase import Showcase, attempt_at

        def stage() -> Showcase:
            with watchdog:  # Props' code runs here.
                showcase = Showcase(self._app, attempt, lit=True)
                showcase.draw(self._under)  # The first frame bakes the tiles.
            return showcase

        attempt = attempt_at(level, self._game)
        yield
        attempt.step()  # The bot plans his way, which takes a frame of its own.
        self._showcase = yield from in_background(stage)

    def _read_panorama(self) -> "Panorama":
        """The map is not read yet, so this takes the first region, and any mood named after the map."""
        from goblinwood.app.ui.panorama import Panorama

        path = self._game.title_level
        return Panorama(self._game, "", self._mood or (path.stem if path else ""), bars=False)

    def _read_level(self) -> "Level":
        from goblinwood.app.scenes.showcase import title_level

        return title_level(self._game, self._mood)
