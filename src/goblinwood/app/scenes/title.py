"""The title screen, with the bot playing behind it."""

from collections.abc import Sequence

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.scenes.showcase import Showcase
from goblinwood.app.shell import LOGO_AT, App, Scene
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import Button, Menu
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.view.colours import BLUE, GREY
from goblinwood.view.sheets import sheet
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

MENU_WIDTH = 124
MARGIN = 12
PADDING = 8
SLIDE_TICKS = 30


class Title(Scene):
    def __init__(self, app: App, game: Game, level: Level, rows: Sequence[Button]) -> None:
        super().__init__(app)
        self.menu = Menu(rows, app.audio.ui)
        self._showcase = Showcase(app, game, level, bot=True)
        app.audio.music("title", game)

    @property
    def footer(self) -> int:
        return self.menu.height + 2 * PADDING + 2 * MARGIN

    def obey(self, command: Command) -> None:
        self.menu.obey(command)

    def update(self) -> None:
        self._showcase.update()
        self.menu.update()

    def draw(self, canvas: pygame.Surface) -> None:
        self._showcase.draw(canvas)
        if self.covered:
            return
        sheet("logo").first.at(paint.ms(self.age)).draw(canvas, *LOGO_AT)
        hidden = 1 - paint.eased(self.age, SLIDE_TICKS)
        frame = pygame.Rect(0, 0, MENU_WIDTH, self.menu.height + 2 * PADDING)
        frame.bottomleft = MARGIN - round(hidden * (MENU_WIDTH + MARGIN)), paint.SCREEN.bottom - 2 * MARGIN
        widgets.panel(canvas, frame)
        self.menu.draw(canvas, frame.inflate(-2 * PADDING, -2 * PADDING))
        foot = paint.SCREEN.move_to(top=paint.SCREEN.bottom - 18 + round(18 * hidden), h=18)
        paint.shade(canvas, 0.75, foot)
        BODY.draw(canvas, self.menu.row.hint, (MARGIN + 2, foot.y + 3), BLUE)
        keys = widgets.prompt("{up}{down} choose {accept} go", self.app.menu_keys, foot.w, GREY)
        canvas.blit(keys, keys.get_rect(midright=(foot.right - MARGIN, foot.centery)))
