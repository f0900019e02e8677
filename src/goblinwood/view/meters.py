"""A health bar whose last loss lingers as a pale chip."""

import math

import pygame
from pygame.typing import RectLike

from goblinwood.view.colours import CREAM, FLAME, INK, NIGHT, RED, WINE, Colour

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

    def draw(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        """Fill an area, and draw a line round it."""
        x, y, width, height = area
        full = math.ceil(width * self._share)
        layers: list[tuple[Colour, RectLike]] = [
            (INK, area.inflate(2, 0)),
            (INK, area.inflate(0, 2)),
            (NIGHT, area),
            (CREAM, (x, y, math.ceil(width * self._chip), height)),
            (WINE, (x, y, full, height)),
            (RED, (x, y, full, height - height // 4)),
            (FLAME, (x, y, full, 1)),
        ]
        for colour, part in layers:
            pygame.draw.rect(surface, colour, part)
