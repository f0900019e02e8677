"""The bubble in which an enemy's bark is shown."""

from collections.abc import Mapping

import pygame

from goblinwood.actors.events import Barked
from goblinwood.ai.barks import BARK_LASTS
from goblinwood.view.actors.figure import Figure
from goblinwood.view.colours import CREAM, INK, NIGHT
from goblinwood.view.text.font import BODY

# In pixels.
WIDEST = 150
PADDING = (4, 1)
ABOVE = 26  # From the top of its head, clear of its bar and its mark.
TAIL = 4
INSET = 3
FADES_IN = 6  # Ticks.


class Speech:
    def __init__(self, figures: Mapping[int, Figure]) -> None:
        self._figures = figures
        self._speaker, self._left = 0, 0
        self._bubble = pygame.Surface((0, 0))

    def begin(self, bark: Barked) -> None:
        self._speaker, self._left, self._bubble = bark.id, BARK_LASTS, _bubble(bark.words)

    def update(self) -> None:
        self._left = max(0, self._left - 1)

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        figure = self._figures.get(self._speaker)
        if not (self._left and figure) or figure.actor.is_dead:
            return
        x, y = figure.feet[0] - left, figure.feet[1] - top - figure.height - ABOVE
        pop = max(0, FADES_IN - (BARK_LASTS - self._left)) // 2
        area = self._bubble.get_rect(midbottom=(x, y + pop)).clamp(
            surface.get_rect().inflate(-2 * INSET, -2 * INSET)
        )
        self._bubble.set_alpha(min(255, 255 * self._left // FADES_IN))
        surface.blit(self._bubble, area)
        if area.left + TAIL < x < area.right - TAIL and self._left > FADES_IN:
            for colour, inset in ((INK, 0), (CREAM, 1)):
                base, half = area.bottom - 1 - inset, TAIL - 1
                pygame.draw.polygon(
                    surface, colour, [(x - half, base), (x + half, base), (x, base + TAIL - 1)]
                )


def _bubble(words: str) -> pygame.Surface:
    lines = BODY.wrap(words[:120], WIDEST)
    width = max(map(BODY.width, lines), default=0) + 2 * PADDING[0] + 2
    image = pygame.Surface((width, len(lines) * BODY.height + 2 * PADDING[1] + 2), pygame.SRCALPHA)
    pygame.draw.rect(image, INK, image.get_rect(), border_radius=4)
    pygame.draw.rect(image, CREAM, image.get_rect().inflate(-2, -2), border_radius=3)
    for row, line in enumerate(lines):
        BODY.draw(image, line, (width // 2, PADDING[1] + row * BODY.height), NIGHT, "centre", outline=None)
    return image
