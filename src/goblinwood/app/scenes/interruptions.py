"""What comes up over a level that is not finished: the pause menu, and the cards that ask for a retry."""

from collections.abc import Callable, Sequence

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.scenes.card import Card
from goblinwood.app.scenes.options import OptionsCard
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import Button
from goblinwood.view.colours import CREAM, GOLD, RED
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

BANNER = pygame.Rect(0, 62, paint.SCREEN.w, 66)
BANNER_TICKS = 20
DEAF_TICKS = 12


class Pause(Card):
    hushes = True
    hint_lines = 1

    def __init__(self, app: App, own: Sequence[Button], leave: Button) -> None:
        rows = [
            Button("Resume", app.pop, hint="Play on."),
            *own,
            Button("Options", lambda: app.push(OptionsCard(app)), hint="Sound, keys and assists."),
            leave,
        ]
        super().__init__(app, "Paused", rows)
        app.audio.ui("pause")


class Away(Scene):
    """A pause that leaves the map in view, for someone who has gone to edit it."""

    hushes = True

    def press(self, key: str) -> None:
        if self.app.keyboard.action(key) or self.app.keyboard.command(key):
            self.app.pop()

    def draw(self, canvas: pygame.Surface) -> None:
        text = "Paused. Move to play on."
        plate = pygame.Rect(0, 4, BODY.width(text) + 16, 20).move_to(centerx=paint.SCREEN.centerx)
        widgets.nine_slice(canvas, widgets.part("bubble"), plate)
        BODY.draw(canvas, text, (plate.centerx, plate.y + 3), CREAM, "centre")


class Banner(Scene):
    """A band across the screen when an attempt is over. One key tries again."""

    hushes = True

    def __init__(
        self, app: App, title: str, retry: Callable[[], None], pause: Callable[[], None], *, grim: bool
    ) -> None:
        super().__init__(app)
        self._title, self._retry, self._pause = title, retry, pause
        self._colour = RED if grim else GOLD

    def press(self, key: str) -> None:
        if self.age < DEAF_TICKS:
            return
        if self.app.keyboard.action(key) == "attack" or self.app.keyboard.command(key) is Command.ACCEPT:
            self.app.audio.ui("accept")
            self.app.wipe(self._retry)
        elif self.app.keyboard.command(key) is Command.BACK:
            self._pause()

    def draw(self, canvas: pygame.Surface) -> None:
        opened = paint.eased(self.age, BANNER_TICKS)
        band = BANNER.inflate(0, -round(BANNER.h * (1 - opened)))
        paint.shade(canvas, 0.3 * opened)
        paint.shade(canvas, 0.8, band)
        paint.rule(canvas, band, band.top)
        paint.rule(canvas, band, band.bottom)
        canvas.set_clip(band)
        paint.heading(canvas, self._title, BANNER.inflate(-200, -10), self._colour)
        prompt = widgets.prompt("{accept} try again · {back} menu", self.app.menu_keys, BANNER.w)
        paint.centred(canvas, prompt, BANNER.centerx, BANNER.bottom - 15)
        canvas.set_clip(None)
