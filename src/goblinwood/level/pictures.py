"""Loads a picture, after a look at its size: a small compressed file can unpack to gigabytes."""

import struct
from io import BytesIO

import pygame

_JPEG_SIZE_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}  # Each "start of frame".


class TooLarge(Exception):
    """Its text is the picture's size, as in 9000x9000."""


def decode(data: bytes, suffix: str, most_pixels: int) -> pygame.Surface:
    """Raises TooLarge, or pygame.error if it is not a picture."""
    try:
        _check(_declared_size(data), most_pixels)
    except struct.error:
        raise pygame.error("it is cut short") from None
    picture = pygame.image.load(BytesIO(data), suffix)
    _check(picture.size, most_pixels)
    return picture


def _check(size: tuple[int, ...], most_pixels: int) -> None:
    if size[0] * size[1] > most_pixels:
        raise TooLarge(f"{size[0]}x{size[1]}")


def _declared_size(data: bytes) -> tuple[int, ...]:
    """From the header of a PNG, GIF or JPEG. Any other format is measured once it is unpacked."""
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    at = 2
    while data.startswith(b"\xff\xd8") and data[at : at + 1] == b"\xff":
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, at)
        if marker in _JPEG_SIZE_MARKERS:
            return width, height
        at += 2 + length
    return 0, 0
