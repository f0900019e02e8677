"""Small strokes that the screens share."""

from collections.abc import Mapping
from functools import cache

import pygame

from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.view.camera import SIZE
from goblinwood.view.colours import AMBER, BLUE, CREAM, DUSK, GOLD, GREY, INK, WINE, Colour
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

SCREEN = pygame.Rect((0, 0), SIZE)
HEADING_HEIGHT = 36
FOOTER_HEIGHT = 18
MARGIN = 12
LOGO_AT = 240, 14


def eased(age: float, ticks: float) -> float:
    """From 0 to 1 in so many ticks: quick at first, and settling gently."""
    return 1 - (1 - pygame.math.clamp(age / ticks, 0, 1)) ** 3


def ms(ticks: float) -> float:
    return ticks * 1000 / TICKS_PER_SECOND


def clock(ticks: int) -> str:
    """A time as 2:05.3, or 1:02:05 from an hour up."""
    minutes, tenths = divmod(ticks * 10 // TICKS_PER_SECOND, 600)
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}"
    return f"{minutes}:{tenths // 10:02}.{tenths % 10}"


def shade(canvas: pygame.Surface, share: float, area: pygame.Rect = SCREEN) -> None:
    """Sink an area part of the way into the night."""
    veil = _veil()
    veil.set_alpha(round(255 * share))
    canvas.blit(veil, area, ((0, 0), area.size))


@cache
def _veil() -> pygame.Surface:
    veil = pygame.Surface(SIZE)
    veil.fill(INK)
    return veil


def heading(canvas: pygame.Surface, text: str, area: pygame.Rect, colour: Colour = GOLD) -> None:
    """A title over an ornamented rule, filling the top HEADING_HEIGHT pixels of an area."""
    if BODY.width(text, 2) <= area.w:
        BODY.draw(canvas, text, (area.centerx, area.y), colour, "centre", shadow=WINE, scale=2)
    else:
        BODY.draw(canvas, BODY.wrap(text, area.w)[0], (area.centerx, area.y + 9), colour, "centre")
    y = area.y + HEADING_HEIGHT - 8
    rule(canvas, area, y)
    canvas.fill(AMBER, (area.centerx - area.w // 6, y, area.w // 3, 1))
    centred(canvas, widgets.part("flourish"), area.centerx, y)


def footer(canvas: pygame.Surface, hint: str, keys: str, labels: Mapping[str, str], sunk: float = 0) -> None:
    """A strip along the foot of the screen, of which the share `sunk` is out of view."""
    strip = SCREEN.move_to(top=SCREEN.bottom - round(FOOTER_HEIGHT * (1 - sunk)), h=FOOTER_HEIGHT)
    shade(canvas, 0.75, strip)
    prompt = widgets.prompt(keys, labels, strip.w, GREY)
    canvas.blit(prompt, prompt.get_rect(midright=(strip.right - MARGIN, strip.centery)))
    BODY.draw(canvas, shortened(hint, strip.w - prompt.width - 3 * MARGIN), (MARGIN + 2, strip.y + 3), BLUE)


def counter(canvas: pygame.Surface, icon: str, count: object, right: int, top: int) -> int:
    """An icon and a number, on a plate. Returns its left side."""
    plate = pygame.Rect(0, 0, BODY.width(str(count)) + 26, 18).move_to(topright=(right, top))
    widgets.nine_slice(canvas, widgets.part("bubble"), plate)
    centred(canvas, widgets.icon(icon), plate.x + 11, plate.centery)
    BODY.draw(canvas, str(count), (plate.right - 6, top + 2), CREAM, "right")
    return plate.left


def shortened(text: str, width: int) -> str:
    """On one line, and no wider than so many pixels."""
    text = " ".join(text[:width].split())
    return text if BODY.width(text) <= width else BODY.pieces(text, width - BODY.width("…") - 2)[0] + "…"


def rule(canvas: pygame.Surface, area: pygame.Rect, y: int) -> None:
    canvas.fill(DUSK, (area.x, y, area.w, 1))


def centred(canvas: pygame.Surface, image: pygame.Surface, x: int, y: int) -> None:
    canvas.blit(image, image.get_rect(center=(x, y)))


def faded(canvas: pygame.Surface, image: pygame.Surface, at: tuple[int, int], share: float) -> None:
    image = image.copy()
    image.set_alpha(round(255 * share))
    canvas.blit(image, at)
