"""The framed panel that every menu is laid out on."""

from collections.abc import Callable, Sequence

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import ROW_HEIGHT, Button, Menu, Row, index_of
from goblinwood.view.colours import BLUE, CREAM, GOLD, Colour
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

PADDING = 9
RISE = 10  # Pixels that a card rises as it opens.
OPEN_TICKS = 10


class Card(Scene):
    """From the top: a heading, a body that a subclass may draw, a menu, and the chosen row's hint."""

    width = 170
    colour: Colour = GOLD  # Of the heading.
    dimming = 0.55  # Of the screen behind.
    body_height = 0
    row_height = ROW_HEIGHT
    remembers = False  # It opens on the row that it was left on, unless that was the last, which leaves it.
    hint_lines = 0
    deaf_ticks = 0  # For a card that opens by itself: the player may still be hammering on the keys.

    def __init__(self, app: App, title: str, rows: Sequence[Row], start: int = 0) -> None:
        super().__init__(app)
        self.title = title
        self.menu = Menu(rows, app.audio.ui, index_of(rows, app.cursors.get(title)) or start, self.row_height)
        self._opens_over_card = len(app.scenes) > 1

    def hint(self) -> tuple[str, Colour]:
        return self.menu.row.hint, BLUE

    def back(self) -> None:
        self.app.audio.ui("back")
        self.app.pop()

    def obey(self, command: Command) -> None:
        if self.age < self.deaf_ticks:
            return
        if command is Command.BACK:
            self.back()
        else:
            self.menu.obey(command)

    def update(self) -> None:
        self.menu.update()
        if self.remembers and self.menu.row is not self.menu.rows[-1]:
            self.app.cursors[self.title] = self.menu.row.label

    def draw(self, canvas: pygame.Surface) -> None:
        opened = paint.eased(self.age, OPEN_TICKS)
        paint.shade(canvas, self.dimming * (1 if self._opens_over_card else opened))
        hint_height = self.hint_lines * BODY.height + 6 if self.hint_lines else 0
        height = paint.HEADING_HEIGHT + self.body_height + self.menu.height + hint_height + 2 * PADDING - 3
        picture = pygame.Surface((self.width, height), pygame.SRCALPHA)
        widgets.panel(picture, picture.get_rect())
        inside = picture.get_rect().inflate(-2 * PADDING, 0).move(0, PADDING - 3)
        paint.heading(picture, self.title, inside, self.colour)
        inside.y += paint.HEADING_HEIGHT
        self.draw_body(picture, inside.move_to(h=self.body_height))
        inside.y += self.body_height
        self.menu.draw(picture, inside)
        if self.hint_lines:
            inside.y += self.menu.height + 3
            paint.rule(picture, inside, inside.y)
            draw_lines(picture, *self.hint(), inside.move(0, 3))
        place = picture.get_rect(center=paint.SCREEN.center).move(0, round(RISE * (1 - opened)))
        paint.faded(canvas, picture, place.topleft, opened)

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        pass


class Question(Card):
    """Asks before doing something that cannot be undone."""

    width = 250

    def __init__(self, app: App, title: str, text: str, answers: dict[str, Callable[[], None]]) -> None:
        super().__init__(app, title, [Button(label, action) for label, action in answers.items()])
        self._text = text
        self.body_height = len(BODY.wrap(text, self.width - 2 * PADDING)) * BODY.height + 6

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        draw_lines(picture, self._text, CREAM, area)


def draw_lines(picture: pygame.Surface, text: str, colour: Colour, area: pygame.Rect) -> None:
    for row, line in enumerate(BODY.wrap(text, area.w)):
        BODY.draw(picture, line, (area.centerx, area.y + row * BODY.height), colour, "centre")
