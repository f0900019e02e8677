"""The card at the end of a level."""

from collections.abc import Sequence

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.saves.results import Result
from goblinwood.app.scenes.card import Card
from goblinwood.app.shell import App
from goblinwood.app.ui import ledger, paint
from goblinwood.app.ui.menu import Button

LINE_TICKS = 18  # From one line's showing to the next's.


class ResultCard(Card):
    hushes = True
    width = 250
    deaf_ticks = 20

    def __init__(
        self, app: App, title: str, result: Result, best: Result | None, rows: Sequence[Button]
    ) -> None:
        super().__init__(app, title, rows)
        self._lines = ledger.lines(result)
        if best and result.ticks < best.ticks:
            self._lines[0] = self._lines[0]._replace(label="Time: your best yet", perfect=True)
        self._shown = 0
        self.body_height = len(self._lines) * ledger.LINE_HEIGHT + 8
        app.audio.ui("result")

    def obey(self, command: Command) -> None:
        if command is not Command.BACK:  # There is nothing to go back to.
            super().obey(command)

    def update(self) -> None:
        super().update()
        if self.age % LINE_TICKS == 0 and self._shown < len(self._lines):
            line = self._lines[self._shown]
            self._shown += 1
            self.app.audio.ui("medal" if line.icon == "medal" and line.earned else "move")

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        ledger.draw(picture, self._lines[: self._shown], area.inflate(-28, 0).move(0, 2))
        paint.rule(picture, area, area.bottom - 4)
