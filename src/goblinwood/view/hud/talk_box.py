"""The box that a talk is shown in. It is above the hero if there is room, and else below him."""

from collections.abc import Mapping
from functools import lru_cache

import pygame

from goblinwood.actors.talk import Talk
from goblinwood.view.camera import SIZE
from goblinwood.view.colours import GOLD, GREY
from goblinwood.view.text.font import BODY, SMALL
from goblinwood.view.text.widgets import PROMPT_LINE, key_cap, panel, prompt

# In pixels.
WIDTH, LEAST_LINES = 380, 2
PADDING = (12, 8)
TOP, FROM_BOTTOM = 44, 10
HEADROOM = 40  # From his feet.
LONGEST_NAME = 160

BLINK = 20  # Ticks.


def draw_talk(surface: pygame.Surface, talk: Talk, hero_row: int, key_names: Mapping[str, str]) -> None:
    """`hero_row` is where his feet are on the screen."""
    if talk.is_over:
        return
    words = _words(talk.pages[talk.page], tuple(key_names.items()))
    name = BODY.wrap(talk.name, LONGEST_NAME)[:1]
    heading = PROMPT_LINE * len(name)
    area = pygame.Rect(
        0, 0, WIDTH, max(words.height, LEAST_LINES * PROMPT_LINE) + heading + 2 * PADDING[1] + 4
    )
    area.midtop = SIZE[0] // 2, TOP
    if hero_row - HEADROOM < area.bottom:
        area.bottom = SIZE[1] - FROM_BOTTOM
        if hero_row > area.top:  # A tall box goes to the very edge of the screen.
            area.top = hero_row if hero_row + area.height <= SIZE[1] else 0
    panel(surface, area)
    x, y = area.x + PADDING[0], area.y + PADDING[1]
    for line in name:
        BODY.draw(surface, line, (x + 1, y), GOLD)
    draw_share(surface, words, (x, y + heading), talk.said)
    if len(talk.pages) > 1:
        count = f"{talk.page + 1}/{len(talk.pages)}"
        SMALL.draw(surface, count, (area.right - PADDING[0], y), GREY, "right", outline=None)
    if talk.said == 1:
        cap = key_cap(key_names.get("jump", "Z"))
        surface.blit(
            cap, cap.get_rect(midright=(area.right - PADDING[0], area.bottom - talk.age // BLINK % 2))
        )


def draw_share(surface: pygame.Surface, words: pygame.Surface, at: tuple[int, int], share: float) -> None:
    """Line by line, from the left."""
    lines = [words.subsurface(0, y, words.width, PROMPT_LINE) for y in range(0, words.height, PROMPT_LINE)]
    widths = [line.get_bounding_rect().right for line in lines]
    left = round(sum(widths) * share)
    for row, (line, width) in enumerate(zip(lines, widths, strict=True)):
        surface.blit(line, (at[0], at[1] + row * PROMPT_LINE), (0, 0, max(0, left), PROMPT_LINE))
        left -= width


@lru_cache(maxsize=2)
def _words(text: str, keys: tuple[tuple[str, str], ...]) -> pygame.Surface:
    return prompt(text, dict(keys), WIDTH - 2 * PADDING[0], centred=False)
