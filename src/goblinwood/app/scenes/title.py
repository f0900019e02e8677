"""The title screen, with the bot playing behind it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.scenes.prelude import Prelude
from goblinwood.app.shell import TITLE_MENU, App, Scene
from goblinwood.app.ui import paint
from goblinwood.app.ui.logo import Logo
from goblinwood.app.ui.menu import Button, Menu, index_of
from goblinwood.app.ui.paint import MARGIN
from goblinwood.content.game import Game
from goblinwood.view.text import widgets

if TYPE_CHECKING:
    from goblinwood.app.scenes.showcase import Showcase

MENU_WIDTH = 124
PADDING = 8
SLIDE_TICKS = 30


class Title(Scene):
    def __init__(
        self,
        app: App,
        game: Game,
        behind: "Showcase | Prelude",
        rows: Sequence[Button],
        take: Callable[[Path], None],
    ) -> None:
        """`take` is given what is dropped on the window."""
        super().__init__(app)
        self._behind, self._take, self._logo = behind, take, Logo(game)
        self.menu = Menu(rows, app.audio.ui, index_of(rows, app.cursors.get(TITLE_MENU)))
        app.audio.music(game.manifest.title_screen.music, game)
        app.window.set_title(game.title)

    @property
    def loading(self) -> bool:
        return isinstance(self._behind, Prelude) and self._behind.loading

    @property
    def footer(self) -> int:
        return self.menu.height + 2 * PADDING + 2 * MARGIN

    def obey(self, command: Command) -> None:
        if command is Command.ACCEPT:
            self._finish_loading()
        if command is not Command.UP or self.menu.index:  # Going round would land on Quit.
            self.menu.obey(command)
        self.app.cursors[TITLE_MENU] = self.menu.row.label

    def drop(self, path: Path) -> None:
        self._finish_loading()
        self._take(path)

    def update(self) -> None:
        self._behind.update()
        self.menu.update()

    def draw(self, canvas: pygame.Surface) -> None:
        self._behind.draw(canvas)
        if self.covered:
            return
        self._logo.draw(canvas, self.age)
        hidden = 1 - paint.eased(self.age, SLIDE_TICKS)
        frame = pygame.Rect(0, 0, MENU_WIDTH, self.menu.height + 2 * PADDING)
        frame.bottomleft = MARGIN - round(hidden * (MENU_WIDTH + MARGIN)), paint.SCREEN.bottom - 2 * MARGIN
        widgets.panel(canvas, frame)
        self.menu.draw(canvas, frame.inflate(-2 * PADDING, -2 * PADDING))
        paint.footer(canvas, self.menu.row.hint, "{up}{down} choose {accept} go", self.app.menu_keys, hidden)

    def _finish_loading(self) -> None:
        if isinstance(self._behind, Prelude):
            self._behind.finish()
