"""Lays one see-through picture over another, as Tiled does.

A plain blit mixes colours as though the lower picture were opaque, so a faint one would tint all above it.
"""

from functools import cache

import pygame
from pygame import Surface

_ALPHA = slice(3, None, 4)  # Of RGBA bytes.


def is_sheer(image: Surface) -> bool:
    """Is any pixel neither clear nor opaque?"""
    return bool(_pixels(image)[_ALPHA].translate(None, b"\x00\xff"))


def lay_over(canvas: Surface, image: Surface, x: int, y: int) -> None:
    """Like a blit, and as quick unless what lies below is sheer."""
    area = canvas.get_rect().clip((x, y), image.size)
    if not (area and is_sheer(below := canvas.subsurface(area))):
        canvas.blit(image, (x, y))
        return
    upper = _pixels(image.subsurface(area.move(-x, -y)))
    alphas = upper[_ALPHA], _pixels(below)[_ALPHA]
    upper[_ALPHA] = bytes(map(_share, *alphas))
    below.blit(pygame.image.frombuffer(upper, area.size, "RGBA"))
    mixed = _pixels(below)
    mixed[_ALPHA] = bytes(map(_together, *alphas))
    below.fill((0, 0, 0, 0))
    below.blit(pygame.image.frombuffer(mixed, area.size, "RGBA"))


def _pixels(image: Surface) -> bytearray:
    return bytearray(pygame.image.tobytes(image, "RGBA"))


@cache
def _together(upper: int, lower: int) -> int:
    return round(upper + lower - upper * lower / 255)


@cache
def _share(upper: int, lower: int) -> int:
    """How much of the mixed colour comes from the upper pixel, out of 255."""
    return upper and round(255 * upper / _together(upper, lower))
