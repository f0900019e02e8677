"""A game's name on its title screen: its own sprites/logo.json, or else its title in carved letters."""

import unicodedata
from pathlib import Path

import pygame

from goblinwood.app.ui import paint
from goblinwood.content.game import Game
from goblinwood.files import SPRITES
from goblinwood.view import sheets
from goblinwood.view.colours import (
    AMBER,
    BLUE,
    CREAM,
    DUSK,
    FLAME,
    GOLD,
    GREEN,
    ICE,
    INK,
    RED,
    VIOLET,
    WINE,
    Colour,
)
from goblinwood.view.text.font import BODY

WIDEST = 452  # Pixels.
SIZE = paint.SCREEN.w, 112
MIDDLE = 44  # The row that the letters are centred on.
DEPTH = 4  # Pixels of a letter's side, under its face.
SWORD_DROP = 9  # From the foot of the letters to the middle of the blade.
STAGGER = (0, 1, -1, 1, 0, -1)  # Pixels that each letter in turn sits lower.
# From the largest: the sheet, its letters' height, and how much to enlarge a letter that it lacks.
STYLES = (("logo_letters", 34, 4), ("logo_letters_small", 22, 2))
GLINT_EVERY, GLINT_SPEED, GLINT_WIDTH = 300, 11, 12  # Ticks; pixels a tick; pixels.
GLINT_LIGHT = (60, 60, 50)
# A lettered title's face, from light to dark, by `title_screen.colour`. The letters are drawn in green.
RAMPS: dict[str, tuple[Colour, ...]] = {
    "green": ((0xDC, 0xF5, 0x7A), GREEN, (0x55, 0x8F, 0x2F), (0x2B, 0x52, 0x30)),
    "gold": (CREAM, GOLD, AMBER, (0xA3, 0x67, 0x3F)),
    "red": (FLAME, RED, WINE, (0x4D, 0x10, 0x30)),
    "blue": (ICE, BLUE, (0x4D, 0x68, 0x98), (0x25, 0x33, 0x5C)),
    "teal": ((0x8C, 0xF0, 0xDC), (0x3C, 0xBF, 0xC0), (0x41, 0x90, 0x8A), (0x1E, 0x4B, 0x54)),
    "violet": ((0xFF, 0xC2, 0xA3), VIOLET, (0x83, 0x52, 0xC4), DUSK),
}
SIDE = (0x6B, 0x3D, 0x32)


class Logo:
    def __init__(self, game: Game, *, lettered: bool = False) -> None:
        own = game.folder / "sprites" / "logo.json"
        self._clip = _read(own).first if own.is_file() and not lettered else None
        self._picture = None if self._clip else _lettered(game.title, game.manifest.title_screen.colour)

    def draw(self, canvas: pygame.Surface, age: int) -> None:
        if self._clip:
            top = min(frame.top for frame in self._clip.frames)  # A sheet's anchor may be at its foot.
            self._clip.at(paint.ms(age)).draw(canvas, paint.LOGO_AT[0], paint.LOGO_AT[1] - min(0, top))
        elif self._picture:
            canvas.blit(_glinting(self._picture, (age + GLINT_EVERY // 2) % GLINT_EVERY * GLINT_SPEED))


def _read(path: Path) -> sheets.Sheet:
    """At launch, the window's first frame has just read the shipped one."""
    if path.parent == SPRITES and (known := sheets.sheet(path.stem)).files[0] == path:
        return known
    return sheets.read(path)


def _lettered(title: str, colour: str) -> pygame.Surface:
    """One line of large letters; or else one or two of small ones."""
    words = unicodedata.normalize("NFC", title).upper().split()[:20]
    style, lines = STYLES[0], [" ".join(words)]
    if _line(lines[0], style).width > WIDEST:
        style = STYLES[1]
    if _line(lines[0], style).width > WIDEST and len(words) > 1:
        splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
        lines = min(splits, key=lambda pair: max(map(len, pair)))
    pitch = style[1] + DEPTH + 4
    letters = pygame.Surface(SIZE, pygame.SRCALPHA)
    top = MIDDLE - (pitch * len(lines) - DEPTH - 4) // 2
    for row, text in enumerate(lines):
        line = _line(text, style)
        line = pygame.transform.scale(line, (min(line.width, WIDEST), line.height))
        letters.blit(line, ((SIZE[0] - line.width) // 2, top + row * pitch - style[1] // 2))
    with pygame.PixelArray(letters) as pixels:
        for old, new in zip(RAMPS["green"], RAMPS[colour], strict=True):
            pixels.replace((*old, 255), (*new, 255))
    whole = pygame.Surface(SIZE, pygame.SRCALPHA)
    foot = top + pitch * (len(lines) - 1) + style[1]
    sheets.sheet("logo_sword").first.at(0).draw(whole, SIZE[0] // 2, foot + SWORD_DROP + DEPTH)
    ink = sheets.silhouette(letters, INK)
    whole.blits([(ink, (dx, dy)) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx) + abs(dy) <= 2])
    whole.blit(letters)
    return whole


def _line(text: str, style: tuple[str, int, int]) -> pygame.Surface:
    """Twice as high as a letter, which leaves room for tails and accents."""
    name, height, scale = style
    clips = sheets.sheet(name).clips
    strip, x = pygame.Surface((2 * SIZE[0], 2 * height), pygame.SRCALPHA), 0
    carved = all(letter in clips for letter in text.replace(" ", ""))  # Two kinds of letter would clash.
    for place, letter in enumerate(text[: strip.width]):
        top = height // 2 + STAGGER[place % len(STAGGER)]
        if letter == " ":
            x += height // 3
        elif carved:
            frame = clips[letter].frames[0]
            strip.blit(frame.image, (x, top + frame.top))
            x += frame.image.width + 1
        else:
            image = _enlarged(letter, scale)
            strip.blit(image, (x, top + height - (BODY.baseline + 1) * scale))
            x += image.width - scale
    return strip.subsurface(0, 0, min(x + scale, strip.width), strip.height)


def _enlarged(letter: str, scale: int) -> pygame.Surface:
    """A letter of the game's font, made bold and shaded like the carved ones."""
    light, middle, dark, edge = RAMPS["green"]

    def face(colour: Colour) -> pygame.Surface:
        return BODY.render(letter, colour, outline=None, scale=scale)

    width, height = face(light).size
    image = pygame.Surface((width + 1, height + DEPTH), pygame.SRCALPHA)
    layers = [(SIDE, drop, 0.0) for drop in range(DEPTH - 1, 1, -1)]
    for colour, drop, start in (*layers, (edge, 1, 0), (light, 0, 0), (middle, 0, 0.4), (dark, 0, 0.65)):
        row = round(height * start)
        for x in (0, 1):
            image.blit(face(colour), (x, drop + row), (0, row, width, height))
    return image


def _glinting(picture: pygame.Surface, x: int) -> pygame.Surface:
    if x > SIZE[0] + SIZE[1]:
        return picture
    lit = picture.copy()
    for y in range(0, SIZE[1], 2):
        lit.fill(GLINT_LIGHT, lit.get_rect().clip(x - y // 2, y, GLINT_WIDTH, 2), pygame.BLEND_RGB_ADD)
    return lit
