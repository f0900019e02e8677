"""What a blow does to the whole screen: a shake, and a wash of colour."""

import pygame

from goblinwood.view.colours import WHITE, Colour

SHAKE_FADES = 0.84  # The share of a shake that is left after each tick.
# How the picture is pushed on each tick of a shake, as shares of its strength: first, with the blow.
RATTLE = ((1, 0.3), (-0.8, -0.6), (0.3, 1), (-1, 0.2), (0.7, -0.9), (-0.3, 0.7), (0.9, -0.2), (-0.6, -0.8))


class Shake:
    def __init__(self) -> None:
        self._strength = 0.0
        self._age, self._direction = 0, 1

    @property
    def offset(self) -> tuple[int, int]:
        across, down = RATTLE[self._age % len(RATTLE)]
        return round(across * self._direction * self._strength), round(down * self._strength)

    def start(self, pixels: float, direction: int = 0) -> None:
        """A weaker shake does not cut a stronger one short."""
        if pixels >= self._strength:
            self._strength, self._age, self._direction = pixels, 0, direction or 1

    def update(self) -> None:
        self._strength *= SHAKE_FADES
        self._age += 1


class Wash:
    """A colour that the screen is multiplied by, or that is added to it, and that fades."""

    def __init__(self, *, adds: bool = False) -> None:
        self._adds = adds
        self._colour = WHITE
        self._left = self._length = 0

    @property
    def is_full(self) -> bool:
        return self._left > 0 and self._left >= self._length - 1

    def start(self, colour: Colour, ticks: int) -> None:
        self._colour, self._left, self._length = colour, ticks, ticks

    def update(self) -> None:
        self._left = max(0, self._left - 1)

    def draw(self, surface: pygame.Surface) -> None:
        if self._left:
            neutral = pygame.Color("black" if self._adds else "white")
            blend = pygame.BLEND_RGB_ADD if self._adds else pygame.BLEND_RGB_MULT
            surface.fill(neutral.lerp(self._colour, self._left / self._length), special_flags=blend)
