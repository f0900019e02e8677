"""The download's icon: the dagger that the window also shows."""

import struct
from io import BytesIO

import pygame

from goblinwood.view.text import widgets

SIZES = (16, 32, 48, 64, 256)


def png(size: int) -> bytes:
    """Enlarged by a whole number, so that its pixels stay square."""
    dagger = widgets.icon("dagger")
    dagger = dagger.subsurface(dagger.get_bounding_rect())
    dagger = pygame.transform.scale_by(dagger, max(1, size // max(dagger.size)))
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.blit(dagger, dagger.get_rect(center=picture.get_rect().center))
    pygame.image.save(picture, data := BytesIO(), "icon.png")
    return data.getvalue()


def ico() -> bytes:
    """Windows' format: a header, an entry for each size, then the PNGs."""
    pictures = [png(size) for size in SIZES]
    table = struct.pack("<3H", 0, 1, len(SIZES))
    offset = len(table) + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures, strict=True):
        table += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return table + b"".join(pictures)
