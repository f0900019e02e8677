"""The change from one scene to the next: a row of black teeth crosses the screen, and then uncovers it."""

from collections.abc import Callable

import pygame

from goblinwood.app.ui.paint import SCREEN
from goblinwood.view.colours import INK

HALF_TICKS = 14
TOOTH = 30, 18  # Pixels long and wide.
LEAN = 90  # Pixels by which the top of the edge runs ahead of its foot.


class Wipe:
    def __init__(self, midway: Callable[[], None]) -> None:
        self._midway = midway
        self._age = 0

    @property
    def closing(self) -> bool:
        return self._age < HALF_TICKS

    @property
    def done(self) -> bool:
        return self._age >= 2 * HALF_TICKS

    def update(self) -> None:
        self._age += 1
        if self._age == HALF_TICKS:
            self._midway()

    def draw(self, canvas: pygame.Surface) -> None:
        # The screen is wholly black a tick early, for that is the frame which stays up while a level loads.
        share = (self._age + 1) / HALF_TICKS if self.closing else self._age / HALF_TICKS - 1
        x = share * (SCREEN.w + LEAN + TOOTH[0])
        edge = [
            (x - LEAN * y / SCREEN.h - TOOTH[0] * (index % 2), y)
            for index, y in enumerate(range(0, SCREEN.h + 1, TOOTH[1] // 2))
        ]
        side = -SCREEN.w if self.closing else 2 * SCREEN.w
        pygame.draw.polygon(canvas, INK, [(side, 0), *edge, (side, SCREEN.h)])
