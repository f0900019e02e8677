"""The level's name, which shows for a few seconds and gives way to a sign."""

import pygame

from goblinwood.view.camera import SIZE
from goblinwood.view.colours import CREAM, GOLD, INK
from goblinwood.view.text.font import BODY
from goblinwood.view.text.widgets import part

# In pixels.
ROW = 36
LONGEST_LINE = 208  # Before it is doubled in size.
OVERHANG = 8  # Of the rule under it.

# In ticks.
APPEARS, GOES = 20, 200
FADE = 16


class Title:
    def __init__(self, words: str, *, at_once: bool = False, row: int = ROW) -> None:
        self._lines = BODY.wrap(words, LONGEST_LINE)[:2]
        width = 2 * (max(map(BODY.width, self._lines), default=0) + OVERHANG + 1)
        self._area = pygame.Rect((SIZE[0] - width) // 2, row, width, (2 * len(self._lines) + 1) * BODY.height)
        self._age, self._shown = APPEARS if at_once else 0, 0

    def dismiss(self) -> None:
        self._age = GOES

    def update(self, bubble: pygame.Rect | None) -> None:
        self._age += 1
        wanted = (
            self._lines and APPEARS < self._age < GOES and not (bubble and bubble.colliderect(self._area))
        )
        self._shown = min(self._shown + 1, FADE) if wanted else max(self._shown - 2, 0)

    def draw(self, surface: pygame.Surface) -> None:
        if not self._shown:
            return
        card, share, y = pygame.Surface(self._area.size, pygame.SRCALPHA), self._shown / FADE, 2
        for line in self._lines:
            y = BODY.draw(card, line, (card.width // 2, y), CREAM, "centre", scale=2).bottom
        rule = pygame.Rect(0, 0, (card.width - 2) * (1 - (1 - share) ** 2), 1).move_to(
            midtop=(card.width // 2, y + 4)
        )
        card.fill(INK, rule.inflate(2, 2))
        card.fill(GOLD, rule)
        card.blit(part("flourish"), part("flourish").get_rect(center=rule.center))
        card.set_alpha(round(255 * share))
        surface.blit(card, self._area)
