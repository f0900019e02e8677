"""Letters that the pixel fonts lack, such as Korean, borrowed from the fonts of the player's computer."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
import pygame.freetype

from goblinwood.view.colours import WHITE
from goblinwood.view.sheets import Frame

# Fonts that are clear when tiny, tried before all the others: Windows', macOS's, then Linux's.
PREFERRED = (
    *("segoeui", "gulim", "malgungothic", "msgothic", "microsoftyahei"),
    *("helveticaneue", "applesdgothicneo", "hiraginosans", "pingfangsc", "arialunicodems"),
    *("dejavusans", "notosans", "nanumgothic", "notosanscjkkr", "notosanscjkjp", "wenquanyimicrohei"),
)
SIZE_SHARE = 0.92  # Of the line's height.

_useful: list[str] = []  # The files that had a letter before, and so are likely to have the next.


@lru_cache(maxsize=4096)
def system_glyph(letter: str, line_height: int) -> Frame | None:
    """A white letter anchored on its baseline, or None if no font has it."""
    pygame.freetype.init()
    for path in _candidates():
        try:
            font = pygame.freetype.Font(path, round(line_height * SIZE_SHARE))
            if font.get_metrics(letter) == [None]:
                continue
            image, box = font.render(letter, WHITE)
        except (OSError, RuntimeError, ValueError):  # A damaged font, or one that comes in a single size.
            continue
        if path not in _useful:
            _useful.append(path)
        image.blit(image.copy())  # Twice over, since thin smoothed strokes look faint beside pixels.
        return Frame(image, 0, -box.y)
    return None


def _candidates() -> Iterator[str]:
    yield from _useful
    installed = sorted(pygame.font.get_fonts())
    for name in (*(name for name in PREFERRED if name in installed), *installed):
        if path := pygame.font.match_font(name):
            yield path
