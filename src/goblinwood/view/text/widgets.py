"""The pieces that signs, the HUD and menus are built from."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

import pygame

from goblinwood.view.colours import BLUE, CREAM, FLAME, GOLD, GREEN, ICE, INK, NIGHT, Colour
from goblinwood.view.sheets import sheet
from goblinwood.view.text.font import BODY, MARGIN

KEY_SIZE = (13, 14)  # The least that a key cap takes, in pixels.
PAD_COLOURS = {"A": GREEN, "B": FLAME, "X": BLUE, "Y": GOLD}
KEY_PADDING = 3
PROMPT_LINE = 14  # Pixels from one line of a prompt to the next.
LARGEST_KEPT = 256 * 256  # Pixels. A larger nine-slice is drawn afresh, and only where it shows.
_PLACEHOLDER = re.compile(r"\{\s*(\w+)\s*\}")


def tile(surface: pygame.Surface, image: pygame.Surface, area: pygame.Rect) -> None:
    """Fill an area by repeating a picture, cut short at the right and the bottom."""
    shown = area.clip(surface.get_clip())
    if not (shown and image.width and image.height):
        return
    left = shown.left - (shown.left - area.left) % image.width
    top = shown.top - (shown.top - area.top) % image.height
    surface.blits(
        [
            (image, (x, y), (0, 0, area.right - x, area.bottom - y))
            for y in range(top, shown.bottom, image.height)
            for x in range(left, shown.right, image.width)
        ]
    )


def nine_slice(surface: pygame.Surface, image: pygame.Surface, area: pygame.Rect) -> None:
    """Draw a picture at any size without stretching it: its outer thirds stay, and its middle repeats."""
    if area.width * area.height <= LARGEST_KEPT:
        surface.blit(_sliced(image, area.size), area)
    else:
        _slice_onto(surface, image, area)


@lru_cache(maxsize=64)
def _sliced(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.Surface(size, pygame.SRCALPHA)
    _slice_onto(whole, image, whole.get_rect())
    return whole


def _slice_onto(surface: pygame.Surface, image: pygame.Surface, area: pygame.Rect) -> None:
    def spans(source: int, start: int, length: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        edge = min(source // 3, length // 2)
        cuts = (0, edge, source - edge, source)
        places = (start, start + edge, start + length - edge, start + length)
        return list(zip(pairwise(cuts), pairwise(places), strict=True))

    for (y0, y1), (top, bottom) in spans(image.height, area.top, area.height):
        for (x0, x1), (left, right) in spans(image.width, area.left, area.width):
            part = image.subsurface(x0, y0, x1 - x0, y1 - y0)
            tile(surface, part, pygame.Rect(left, top, right - left, bottom - top))


def part(name: str) -> pygame.Surface:
    """One of the frames and plates in sprites/panels."""
    return sheet("panels").clip(name).frames[0].image


def panel(surface: pygame.Surface, area: pygame.Rect) -> None:
    """A dark plate in a frame. Keep what goes on it 6 px from the edge."""
    nine_slice(surface, part("panel"), area)


def icon(name: str, ms: float = 0) -> pygame.Surface:
    return sheet("icons").clip(name).at(ms).image


def _pad_button(label: str) -> pygame.Surface:
    image = pygame.Surface(
        (max(KEY_SIZE[1], BODY.width(label) + 10 * (len(label) > 1)), KEY_SIZE[1]), pygame.SRCALPHA
    )
    for colour, inset in ((INK, 0), (PAD_COLOURS.get(label, ICE), -2)):
        pygame.draw.rect(
            image, colour, image.get_rect().inflate(inset, inset), border_radius=KEY_SIZE[1] // 2
        )
    BODY.draw(image, label, ((image.width + 1) // 2, 0), NIGHT, "centre", outline=None)
    return image


def key_cap(label: str) -> pygame.Surface:
    """A label in round brackets is a gamepad's button."""
    if len(label) > 2 and label[0] + label[-1] == "()":
        return _pad_button(label[1:-1])
    image = pygame.Surface(
        (max(KEY_SIZE[0], BODY.width(label) + 2 * KEY_PADDING), KEY_SIZE[1]), pygame.SRCALPHA
    )
    nine_slice(image, part("key_cap"), image.get_rect())
    BODY.draw(image, label, (image.width // 2, 0), NIGHT, "centre", outline=None)
    return image


def prompt(
    text: str, key_names: Mapping[str, str], width: int, colour: Colour = CREAM, *, centred: bool = True
) -> pygame.Surface:
    """Wrapped text in which a button's name in braces, as in "{jump} to jump", is its key."""
    lines: list[list[pygame.Surface]] = []
    for paragraph in _PLACEHOLDER.sub(r"{\1}", text).splitlines():
        lines.append([])
        for word in paragraph.split():
            for piece in [word] if _PLACEHOLDER.search(word) else BODY.pieces(word, width - 2 * MARGIN):
                picture = _word(piece, key_names, colour)
                if lines[-1] and _length([*lines[-1], picture]) > width:
                    lines.append([])
                lines[-1].append(picture)
    image = pygame.Surface((max(map(_length, lines), default=0), len(lines) * PROMPT_LINE), pygame.SRCALPHA)
    for row, words in enumerate(lines):
        left = (image.width - _length(words)) // 2 if centred else 0
        image.blit(_in_a_row(words, BODY.space), (left, row * PROMPT_LINE))
    return image


def _word(word: str, key_names: Mapping[str, str], colour: Colour) -> pygame.Surface:
    pictures = []
    for piece in filter(None, re.split(r"(\{\w+\})", word)):
        key = key_names.get(piece[1:-1].lower()) if _PLACEHOLDER.fullmatch(piece) else None
        pictures.append(key_cap(key) if key else BODY.render(piece, colour))
    return _in_a_row(pictures, 0)


def _length(pictures: list[pygame.Surface], gap: int = BODY.space) -> int:
    return max(0, sum(picture.width + gap for picture in pictures) - gap)


def _in_a_row(pictures: list[pygame.Surface], gap: int) -> pygame.Surface:
    image = pygame.Surface((_length(pictures, gap), PROMPT_LINE), pygame.SRCALPHA)
    x = 0
    for picture in pictures:
        image.blit(picture, (x, 0))
        x += picture.width + gap
    return image
