"""Text in the game's two pixel fonts. Each is a sprite sheet with one tag for each character."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame

from goblinwood.view.colours import CREAM, INK, Colour
from goblinwood.view.sheets import Frame, Sheet, sheet, silhouette
from goblinwood.view.text.system_font import system_glyph

Align = Literal["left", "centre", "right"]

MARGIN = 1  # Pixels left round rendered text, for its outline.
GAP = 1  # Pixels between letters.
MAX_LETTERS = 400  # More than fit across any window; the rest of such a line is not drawn.
UNKNOWN = "\ufffd"
_PLAIN = str.maketrans("‘’‚“”„–‐−\u00a0\t\n\r", '\'\',"""---    ')
_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


@dataclass(frozen=True)
class Font:
    name: str  # Of its sheet.
    height: int  # Pixels from one line to the next.
    baseline: int  # Pixels from the top of a line.
    space: int

    def width(self, text: str, scale: int = 1) -> int:
        return _lay_out(self, sheet(self.name), text)[1] * scale

    def render(
        self,
        text: str,
        colour: Colour = CREAM,
        *,
        outline: Colour | None = INK,
        shadow: Colour | None = None,
        scale: int = 1,
    ) -> pygame.Surface:
        """One line, with MARGIN round it. The surface is shared: copy it before changing it."""
        return _render(self, sheet(self.name), text, colour, outline, shadow, scale)

    def draw(
        self,
        surface: pygame.Surface,
        text: str,
        at: tuple[int, int],
        colour: Colour = CREAM,
        align: Align = "left",
        *,
        outline: Colour | None = INK,
        shadow: Colour | None = None,
        scale: int = 1,
    ) -> pygame.Rect:
        """Draw one line whose top is at `at`, and return the room that it takes."""
        width = self.width(text, scale)
        left = at[0] - {"left": 0, "centre": width // 2, "right": width}[align]
        image = self.render(text, colour, outline=outline, shadow=shadow, scale=scale)
        surface.blit(image, (left - MARGIN * scale, at[1] - MARGIN * scale))
        return pygame.Rect(left, at[1], width, self.height * scale)

    def wrap(self, text: str, width: int) -> list[str]:
        """Break text at its newlines, and between words to fit. A word too long for a line is cut."""
        lines = []
        for paragraph in text.splitlines():
            line = ""
            for word in paragraph.split():
                for piece in self.pieces(word, width):
                    if line and self.width(f"{line} {piece}") > width:
                        lines.append(line)
                        line = ""
                    line = f"{line} {piece}" if line else piece
            lines.append(line)
        return lines

    def pieces(self, word: str, width: int) -> list[str]:
        """A word cut into pieces that are each no wider than `width`."""
        pieces, used = [""], 0
        for letter in unicodedata.normalize("NFC", word):
            if pieces[-1] and used + self.width(letter) > width:
                pieces.append("")
                used = 0
            pieces[-1] += letter
            used += self.width(letter) + GAP
        return pieces


BODY = Font("font", height=12, baseline=10, space=3)
SMALL = Font("font_small", height=8, baseline=7, space=2)

_Placed = list[tuple[pygame.Surface, tuple[int, int]]]


def _glyph(font: Font, glyphs: Sheet, letter: str) -> list[Frame]:
    """A letter's pictures: its own, or a plain letter and an accent, or else a system font's."""
    if letter in glyphs.clips:
        return [glyphs.clips[letter].frames[0]]
    plain, *accents = list(unicodedata.normalize("NFD", letter))
    if len(accents) != 1 or plain not in glyphs.clips or accents[0] not in glyphs.clips:
        return [system_glyph(letter, font.height) or glyphs.clip(UNKNOWN).frames[0]]
    base = glyphs.clip("ı" if plain == "i" else plain).frames[0]
    accent = glyphs.clips[accents[0]].frames[0]
    top = accent.top if accent.top >= 0 else max(base.top - 1 - accent.image.height, -font.baseline)
    return [base, Frame(accent.image, (base.image.width - accent.image.width + 1) // 2, top)]


@lru_cache(maxsize=2048)
def _lay_out(font: Font, glyphs: Sheet, text: str) -> tuple[_Placed, int]:
    """Where each picture of a line goes, and the line's width. Keyed by sheet, so a reload shows."""
    placed: _Placed = []
    pen = 0
    for letter in unicodedata.normalize("NFC", text[:MAX_LETTERS]).translate(_PLAIN):
        if letter.isspace():
            pen += font.space + GAP
        elif letter.isprintable():
            parts = _glyph(font, glyphs, letter)
            placed += [(part.image, part.corner(pen + MARGIN, font.baseline + MARGIN)) for part in parts]
            pen += parts[0].left + parts[0].image.width + GAP
    return placed, max(pen - GAP, 0)


@lru_cache(maxsize=512)
def _render(
    font: Font,
    glyphs: Sheet,
    text: str,
    colour: Colour,
    outline: Colour | None,
    shadow: Colour | None,
    scale: int,
) -> pygame.Surface:
    placed, width = _lay_out(font, glyphs, text)
    letters = pygame.Surface((width + 2 * MARGIN, font.height + 2 * MARGIN), pygame.SRCALPHA)
    letters.fblits(placed)
    image = pygame.Surface(letters.size, pygame.SRCALPHA)
    if outline:
        edge = silhouette(letters, outline)
        image.fblits([(edge, offset) for offset in _AROUND])
    if shadow:
        image.blit(silhouette(letters, shadow), (0, 1))
    image.blit(silhouette(letters, colour))
    return pygame.transform.scale_by(image, scale)
