"""The story cards: the hero runs through a region's scenery while a few lines are spelt out."""

from collections.abc import Callable, Sequence

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import paint
from goblinwood.app.ui.panorama import GROUND, Panorama
from goblinwood.content.game import Game
from goblinwood.content.manifest import Chapter, LastChapter
from goblinwood.view.colours import AMBER, CREAM, GREY
from goblinwood.view.sheets import sheet
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

LETTERS_PER_TICK = 0.7
LEAD_IN_TICKS = 20
RUN_SPEED = 2  # Pixels a tick.
HERO_X = 190
ENTRANCE_TICKS = 110
LINE_HEIGHT = 14
LINE_WIDTH = 440  # Pixels.
PAGE_LINES = 3


def _fitted(pages: Sequence[str]) -> list[str]:
    """A long line is wrapped, and a long page goes on to another."""
    wrapped = (BODY.wrap(page.strip(), LINE_WIDTH) or [""] for page in pages)
    return [
        "\n".join(lines[at : at + PAGE_LINES]) for lines in wrapped for at in range(0, len(lines), PAGE_LINES)
    ]


class Story(Scene):
    def __init__(self, app: App, game: Game, chapter: Chapter, region: str, then: Callable[[], None]) -> None:
        super().__init__(app)
        mood = chapter.mood if isinstance(chapter, LastChapter) else ""
        self._panorama = Panorama(game, chapter.region or region, mood)
        self._title, self._pages, self._then = (
            paint.shortened(chapter.title, LINE_WIDTH),
            _fitted(chapter.pages),
            then,
        )
        self._page = 0
        self._letters = -LEAD_IN_TICKS * LETTERS_PER_TICK

    @property
    def _page_is_out(self) -> bool:
        return self._letters >= len(self._pages[self._page])

    def press(self, key: str) -> None:
        action = self.app.keyboard.action(key)
        if action == "attack":  # Elsewhere it goes back; here that would skip it all.
            self.obey(Command.ACCEPT)
        elif action == "dash" and not self.app.keyboard.command(key):  # As in a scene.
            self.obey(Command.BACK)
        else:
            super().press(key)

    def obey(self, command: Command) -> None:
        last = self._page == len(self._pages) - 1
        if command is Command.BACK or (command is Command.ACCEPT and self._page_is_out and last):
            self.app.audio.ui("accept")
            self.app.wipe(self._then)
        elif command is Command.ACCEPT and self._page_is_out:
            self.app.audio.ui("move")
            self._page, self._letters = self._page + 1, 0
        elif command is Command.ACCEPT:
            self._letters = len(self._pages[self._page])

    def update(self) -> None:
        self._letters += LETTERS_PER_TICK

    def draw(self, canvas: pygame.Surface) -> None:
        self._panorama.draw(canvas, self.age * RUN_SPEED, self.age)
        x = round((HERO_X + 30) * paint.eased(self.age, ENTRANCE_TICKS)) - 30
        sheet("hero").clips["run"].at(paint.ms(self.age)).draw(canvas, x, GROUND)
        BODY.draw(canvas, self._title, (paint.SCREEN.centerx, 6), AMBER, "centre")
        letters = max(0, int(self._letters))
        for row, line in enumerate(self._pages[self._page].splitlines()):
            left = paint.SCREEN.centerx - BODY.width(line) // 2
            BODY.draw(canvas, line[:letters], (left, GROUND + 20 + row * LINE_HEIGHT), CREAM)
            letters = max(0, letters - len(line))
        skip = widgets.prompt("{back} Skip", self.app.menu_keys, LINE_WIDTH, GREY)
        canvas.blit(skip, skip.get_rect(bottomleft=(8, paint.SCREEN.bottom - 4)))
        if self._page_is_out:
            cap = widgets.key_cap(self.app.menu_keys["accept"])
            corner = paint.SCREEN.right - 8, paint.SCREEN.bottom - 6 - self.age // 24 % 2
            canvas.blit(cap, cap.get_rect(bottomright=corner))
