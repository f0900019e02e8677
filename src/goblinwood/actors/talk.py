"""A talk, in pages. The world stands still while it lasts, so nobody is hurt while he reads."""

import re
from collections.abc import Callable, Iterator
from textwrap import wrap

from goblinwood.actors.entity import Entity
from goblinwood.actors.events import Did
from goblinwood.actors.hero.buttons import ATTACK, DASH, JUMP, UP
from goblinwood.engine.units import TILE, sign

PAGE_LETTERS, PAGE_LINES = 180, 3  # A longer page is split.
LETTERS_A_TICK = 1
SPEAKS_EVERY = 5  # Ticks.
STANDS_APART = 26  # Pixels between the hero and the speaker, so that both are seen.
NEXT, SKIP = UP | JUMP | ATTACK, DASH


class Talk:
    def __init__(self, speaker: Entity, text: str, name: str, voice: str, then: Callable[[], object]) -> None:
        self.speaker, self.name = speaker, name
        self.pages = list(pages_of(text))
        self.page = 0
        self.age = 0  # Ticks since the page began.
        self._voice, self._then = voice, then

    @property
    def is_over(self) -> bool:
        return self.page >= len(self.pages)

    @property
    def said(self) -> float:
        """The share of the page that shows."""
        return min(1, self.age * LETTERS_A_TICK / len(self.pages[self.page]))

    def step(self, pressed: int) -> None:
        """A first press shows the whole page, and the next turns it."""
        if self.is_over or pressed & SKIP:
            self.page = len(self.pages)
        elif pressed & NEXT and self.said == 1:
            self.page, self.age = self.page + 1, 0
        elif pressed & NEXT and self.age:
            self.age = len(self.pages[self.page])
        if self.is_over:
            self._then()
            return
        if not self.age:
            self.speaker.emit(Did.TALK, note=self.pages[self.page])
        if self.said < 1 and self.age % SPEAKS_EVERY == 0:
            self.speaker.emit(Did.SPEAK, note=self._voice)
        self.age += 1
        if self.speaker.sprites:
            self._make_room()

    def _make_room(self) -> None:
        """The hero walks clear of the speaker, if the floor goes on, and turns to it."""
        speaker, hero = self.speaker, self.speaker.world.hero
        away = sign(hero.x - speaker.x) or speaker.facing
        is_close = abs(hero.x - speaker.x) < STANDS_APART and abs(hero.y - speaker.y) < TILE
        if walks := is_close and not hero.body.climbing and hero.body.can_walk(away * hero.body.half):
            hero.body.slide(away)
        hero.turn(away if walks else -away)


def pages_of(text: str) -> Iterator[str]:
    """An empty line starts a new page. So does the end of a sentence, where the next would not fit."""
    for written in re.split(r"\n\s*\n", "\n".join(line.strip() for line in text.splitlines())):
        page = ""
        for gap, piece in _pieces(written):
            if page and (len(page) + len(piece) >= PAGE_LETTERS or (page + gap).count("\n") >= PAGE_LINES):
                yield page
                page = ""
            page += gap * bool(page) + piece
        if page:
            yield page


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each sentence, with the space or line break before it."""
    for line in text.splitlines():
        sentences = re.split(r"(?<=[.!?])\s+", line)
        for index, piece in enumerate(part for each in sentences for part in wrap(each, PAGE_LETTERS)):
            yield " " if index else "\n", piece
