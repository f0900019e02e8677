"""Messages that slide in over any scene: a save that failed, a map that was reloaded, what `check` found."""

import math
import re
import sys
from dataclasses import dataclass

import pygame

from goblinwood.app.ui import paint
from goblinwood.engine.units import ticks
from goblinwood.view.colours import CREAM, GREY, Colour
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY, SMALL

WIDTH = 440
PADDING = 6
PAGE_LINES = 4  # With more, a notice would hide the hero. A longer one turns its pages.
MOST_PROBLEMS = 12  # The terminal has the rest.
MOST_SHOWN = 2
SLIDE_TICKS = 12
LEAST_SECONDS = 2
LETTERS_PER_SECOND = 30
_FOLDERS = re.compile(r"^(?:(?!: |, line ).)*[/\\](?=[^/\\\n]+?(?:: |, line ))", re.MULTILINE)


@dataclass
class _Notice:
    pages: list[pygame.Surface]
    page_ticks: int
    ticks: float  # For which it stays.
    age: int = 0


class Notices:
    def __init__(self) -> None:
        self._shown: dict[str, _Notice] = {}

    @property
    def topics(self) -> list[str]:
        return list(self._shown)

    def tell(self, text: str, colour: Colour = CREAM, *, topic: str = "", lasting: bool = False) -> None:
        """Show and print a message."""
        print(text, file=sys.stderr)
        self.show(text, colour, topic=topic, lasting=lasting)

    def show(self, text: str, colour: Colour = CREAM, *, topic: str = "", lasting: bool = False) -> None:
        """It replaces any on its topic. A lasting one waits to be replaced."""
        pages = _pages(without_folders(text))
        letters = max(len("".join(page)) for page in pages)
        page_ticks = ticks(LEAST_SECONDS + letters / LETTERS_PER_SECOND)
        pictures = [_picture(page, colour, number, len(pages)) for number, page in enumerate(pages, 1)]
        self._shown[topic or text] = _Notice(
            pictures, page_ticks, math.inf if lasting else page_ticks * len(pages)
        )

    def withdraw(self, topic: str) -> None:
        self._shown.pop(topic, None)

    def withdraw_lasting(self) -> None:
        self._shown = {topic: notice for topic, notice in self._shown.items() if notice.ticks < math.inf}

    def update(self) -> None:
        for topic, notice in self._in_view():
            notice.age += 1
            if notice.age >= notice.ticks:
                del self._shown[topic]

    def draw(self, canvas: pygame.Surface, raised: int) -> None:
        y = paint.SCREEN.bottom - 2 - raised
        for _, notice in self._in_view():
            page = notice.pages[notice.age // notice.page_ticks % len(notice.pages)]
            out = paint.eased(min(notice.age, notice.ticks - notice.age), SLIDE_TICKS)
            y -= round((page.height + 2) * out)
            paint.faded(canvas, page, (paint.SCREEN.centerx - page.width // 2, y), out)

    def _in_view(self) -> list[tuple[str, _Notice]]:
        """The newest. The others wait their turn."""
        return list(self._shown.items())[-MOST_SHOWN:]


def without_folders(text: str) -> str:
    """Cut the path that starts each line down to its file's name. The screen is narrow."""
    return _FOLDERS.sub("", text)


def _pages(text: str) -> list[list[str]]:
    """Each line of `text` is one problem, and is kept on one page if it fits."""
    problems = text.splitlines()
    if len(problems) > MOST_PROBLEMS:
        problems[MOST_PROBLEMS:] = [f"…and {len(problems) - MOST_PROBLEMS:,} more, in the terminal."]
    pages: list[list[str]] = []
    for problem in problems:
        lines = BODY.wrap(problem, WIDTH)
        if pages and len(pages[-1]) + len(lines) <= PAGE_LINES:
            pages[-1] += lines
        else:
            pages += [lines[at : at + PAGE_LINES] for at in range(0, len(lines), PAGE_LINES)]
    return pages


def _picture(lines: list[str], colour: Colour, number: int, pages: int) -> pygame.Surface:
    counter = f"{number}/{pages}" if pages > 1 else ""
    width = WIDTH + SMALL.width(counter) if counter else max(map(BODY.width, lines))
    picture = pygame.Surface(
        (width + 2 * PADDING + 4, len(lines) * BODY.height + 2 * PADDING), pygame.SRCALPHA
    )
    widgets.nine_slice(picture, widgets.part("bubble"), picture.get_rect())
    for row, line in enumerate(lines):
        BODY.draw(picture, line, (PADDING + 2, PADDING - 1 + row * BODY.height), colour)
    SMALL.draw(
        picture, counter, (picture.width - PADDING, picture.height - PADDING - SMALL.height), GREY, "right"
    )
    return picture
