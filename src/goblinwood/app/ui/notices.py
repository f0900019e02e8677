"""Messages that slide in over any scene: a save that failed, a map that was reloaded, what `check` found."""

import sys
from dataclasses import dataclass

import pygame

from goblinwood.app.ui import paint
from goblinwood.engine.units import ticks
from goblinwood.view import widgets
from goblinwood.view.colours import CREAM, Colour
from goblinwood.view.font import BODY

WIDTH = 440
PADDING = 6
MOST_LINES = 6  # Of one notice. The terminal has the rest.
MOST_SHOWN = 3
SLIDE_TICKS = 12
LEAST_SECONDS = 2
LETTERS_PER_SECOND = 20
MOST_SECONDS = 15


@dataclass
class _Notice:
    picture: pygame.Surface
    ticks_left: float
    age: int = 0


class Notices:
    def __init__(self) -> None:
        self._shown: dict[str, _Notice] = {}

    @property
    def topics(self) -> list[str]:
        return list(self._shown)

    def tell(self, text: str, colour: Colour = CREAM, *, topic: str = "", lasting: bool = False) -> None:
        """Show and print a message. It replaces any on its topic; a lasting one waits to be replaced."""
        print(text, file=sys.stderr)
        seconds = min(LEAST_SECONDS + len(text) / LETTERS_PER_SECOND, MOST_SECONDS)
        self._shown[topic or text] = _Notice(
            _picture(text, colour), float("inf") if lasting else ticks(seconds)
        )

    def withdraw(self, topic: str) -> None:
        self._shown.pop(topic, None)

    def withdraw_lasting(self) -> None:
        self._shown = {topic: each for topic, each in self._shown.items() if each.ticks_left != float("inf")}

    def update(self) -> None:
        for topic, notice in list(self._shown.items())[:MOST_SHOWN]:
            notice.age += 1
            notice.ticks_left -= 1
            if notice.ticks_left <= 0:
                del self._shown[topic]

    def draw(self, canvas: pygame.Surface) -> None:
        y = paint.SCREEN.bottom - 2
        for notice in list(self._shown.values())[:MOST_SHOWN]:
            out = paint.eased(min(notice.age, notice.ticks_left), SLIDE_TICKS)
            y -= round((notice.picture.height + 2) * out)
            paint.faded(canvas, notice.picture, (paint.SCREEN.centerx - notice.picture.width // 2, y), out)


def _picture(text: str, colour: Colour) -> pygame.Surface:
    lines = BODY.wrap("\n".join(text.splitlines()[: MOST_LINES + 1]), WIDTH)
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = ["…the rest is in the terminal."]
    size = max(map(BODY.width, lines)) + 2 * PADDING + 4, len(lines) * BODY.height + 2 * PADDING
    picture = pygame.Surface(size, pygame.SRCALPHA)
    widgets.nine_slice(picture, widgets.part("bubble"), picture.get_rect())
    for row, line in enumerate(lines):
        BODY.draw(picture, line, (PADDING + 2, PADDING - 1 + row * BODY.height), colour)
    return picture
