"""A screenful of bad news: why a map cannot be played, or that the game has crashed."""

from collections.abc import Callable

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import UPRIGHT
from goblinwood.app.ui.notices import without_folders
from goblinwood.view.colours import BLUE, CREAM, FLAME, GOLD, INK
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

FRAME = paint.SCREEN.inflate(-12, -12)
INSIDE = FRAME.inflate(-24, -14)
LINES_SHOWN = 16
MOST_PROBLEMS = 200  # The terminal has the rest.


class Problems(Scene):
    def __init__(self, app: App, title: str, text: str, advice: str, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._title, self._advice, self._leave = title, advice, leave
        self._top = 0
        self.lines = [
            (line, GOLD if ": warning: " in problem else CREAM)
            for problem in without_folders(text).splitlines()[:MOST_PROBLEMS]
            for line in [*BODY.wrap(problem, INSIDE.w), ""]
        ][:-1]

    def obey(self, command: Command) -> None:
        if command is Command.BACK:
            self._leave()
        self._top = max(0, min(self._top + UPRIGHT.get(command, 0), len(self.lines) - LINES_SHOWN))

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)
        widgets.panel(canvas, FRAME)
        paint.heading(canvas, self._title, INSIDE, FLAME)
        for row, (line, colour) in enumerate(self.lines[self._top : self._top + LINES_SHOWN]):
            BODY.draw(canvas, line, (INSIDE.x, INSIDE.y + paint.HEADING_HEIGHT + row * BODY.height), colour)
        paint.rule(canvas, INSIDE, INSIDE.bottom - BODY.height - 3)
        more = " ↑ and ↓ show more." if len(self.lines) > LINES_SHOWN else ""
        BODY.draw(canvas, self._advice + more, (INSIDE.centerx, INSIDE.bottom - BODY.height), BLUE, "centre")
