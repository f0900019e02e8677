"""Asks whether a game's Python may run. All that is on this screen is the shipped game's, but for names."""

from collections.abc import Callable
from functools import partial

import pygame

from goblinwood.app.scenes.card import PADDING, Card, draw_lines
from goblinwood.app.shell import App
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import Button
from goblinwood.app.ui.panorama import Panorama
from goblinwood.content import consent, library
from goblinwood.content.game import shipped
from goblinwood.view import sheets
from goblinwood.view.colours import CREAM, GOLD, WHITE
from goblinwood.view.text.font import BODY

GAP = 6  # Pixels between paragraphs.
DRIFT = 0.25  # Pixels a tick, of the scenery.


class Consent(Card):
    width = 340
    hint_lines = 1
    dimming = 0.3
    deaf_ticks = 30  # A key that was meant for the last screen must not answer.

    def __init__(
        self, app: App, offered: library.Offer, yes: Callable[[], None], no: Callable[[], None]
    ) -> None:
        sheets.look_in(())  # Another game's font could make these words say anything.
        packed = library.is_packed(offered.path)
        again = "unless this zip changes" if packed else "about this folder"
        self._no = partial(app.wipe, no)
        rows = [
            Button("No, do not run it", self._no, hint="None of its code has run."),
            Button(
                "Yes, I trust its maker", partial(app.wipe, yes), hint=f"You will not be asked again {again}."
            ),
        ]
        super().__init__(app, "Do you trust this game?", rows)
        self._panorama = Panorama(shipped(), "", bars=False)
        room, count = self.width - 2 * PADDING, len(offered.code)
        name = (offered.path if packed else offered.place).name
        self.paragraphs = [
            (paint.shortened(name, room), WHITE),
            (
                f"It has Python code of its own, in {count:,} file{'s' * (count > 1)}. That code "
                f"{consent.WARNING}: read, change or delete your files, and use the internet.",
                CREAM,
            ),
            ("Play it only if you trust the person who made it.", GOLD),
        ]
        lines = sum(len(BODY.wrap(text, room)) for text, _ in self.paragraphs)
        self.body_height = lines * BODY.height + len(self.paragraphs) * GAP + 2

    def back(self) -> None:
        self.app.audio.ui("back")
        self._no()

    def draw(self, canvas: pygame.Surface) -> None:
        self._panorama.draw(canvas, round(self.age * DRIFT), self.age)
        super().draw(canvas)

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        for text, colour in self.paragraphs:
            draw_lines(picture, text, colour, area)
            area = area.move(0, len(BODY.wrap(text, area.w)) * BODY.height + GAP)
