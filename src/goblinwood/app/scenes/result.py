"""The card at the end of a level."""

from collections.abc import Sequence

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.scenes.card import PADDING, Card
from goblinwood.app.shell import App
from goblinwood.app.ui import ledger, paint
from goblinwood.app.ui.menu import Button

LINE_TICKS = 18  # From one line's showing to the next's.
TALLEST, GAP = paint.SCREEN.h - 4, 8  # Pixels.


class ResultCard(Card):
    hushes = True
    width = 250
    deaf_ticks = 20

    def __init__(self, app: App, title: str, lines: list[ledger.Line], rows: Sequence[Button]) -> None:
        super().__init__(app, title, rows)
        self.lines = lines
        self._shown = 0
        room = TALLEST - paint.HEADING_HEIGHT - self.menu.height - 2 * PADDING - GAP
        self._pitch = min(ledger.LINE_HEIGHT, room // len(lines))
        self.body_height = len(lines) * self._pitch + GAP
        app.audio.ui("result")

    def obey(self, command: Command) -> None:
        if command is not Command.BACK:  # There is nothing to go back to.
            super().obey(command)

    def update(self) -> None:
        super().update()
        if self.age % LINE_TICKS == 0 and self._shown < len(self.lines):
            line = self.lines[self._shown]
            self._shown += 1
            self.app.audio.ui("medal" if line.icon == "medal" and line.earned else "move")

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        ledger.draw(picture, self.lines[: self._shown], area.inflate(-28, 0).move(0, 2), self._pitch)
        paint.rule(picture, area, area.bottom - 4)
