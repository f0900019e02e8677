"""A health bar whose last loss lingers as a pale chip."""

import math
from functools import lru_cache

import pygame
from pygame.typing import RectLike

from goblinwood.view.colours import BLUE, CREAM, DUSK, FLAME, INK, NIGHT, RED, SLATE, WINE, Colour

CHIP_HOLDS = 24  # Ticks.
CHIP_DRAINS = 0.025  # Of the bar, each tick.


class Meter:
    def __init__(self, share: float) -> None:
        self._share = self._chip = share
        self._hold = 0

    def update(self, share: float) -> None:
        self._hold = CHIP_HOLDS if share < self._share else max(0, self._hold - 1)
        self._share = share
        self._chip = max(share, self._chip - (0 if self._hold else CHIP_DRAINS))

    def draw(self, surface: pygame.Surface, area: pygame.Rect, *, dull: bool = False) -> None:
        """Fill an area, and draw a line round it."""
        full, chip = math.ceil(area.width * self._share), math.ceil(area.width * self._chip)
        surface.blit(_bar(area.size, full, chip, dull), (area.x - 1, area.y - 1))


@lru_cache(maxsize=64)
def _bar(size: tuple[int, int], full: int, chip: int, dull: bool) -> pygame.Surface:
    area, height = pygame.Rect((1, 1), size), size[1]
    shade, body, light = (DUSK, SLATE, BLUE) if dull else (WINE, RED, FLAME)
    layers: list[tuple[Colour, RectLike]] = [
        (INK, area.inflate(2, 0)),
        (INK, area.inflate(0, 2)),
        (NIGHT, area),
        (CREAM, (1, 1, chip, height)),
        (shade, (1, 1, full, height)),
        (body, (1, 1, full, height - height // 4)),
        (light, (1, 1, full, 1)),
    ]
    image = pygame.Surface(area.inflate(2, 2).size, pygame.SRCALPHA)
    for colour, part in layers:
        pygame.draw.rect(image, colour, part)
    return image
