"""Pools of light, in a few flat bands. They fall on the scenery, and are drawn before the actors."""

from functools import cache

import pygame

from goblinwood.actors.appearance import Light
from goblinwood.view.colours import Colour

BANDS = 6
BRIGHTEST = (72, 72, 72)  # A surface brighter than this, such as the sky, gains no more.
FLICKER = (0, 1, 0, -1, 1, 2, 0, -1, 0, 1, -2)  # Pixels of radius.
FLICKER_TICKS = 6


def draw_light(light: Light, surface: pygame.Surface, x: int, y: int, tick: int) -> None:
    """Gain brings out the stones of a wall, where haze alone would paint a flat disc over them."""
    radius = light.radius + light.flickers * FLICKER[tick // FLICKER_TICKS % len(FLICKER)]
    y -= light.rise
    if not (-radius < x < surface.width + radius and -radius < y < surface.height + radius):
        return
    if any(light.gain):
        inner = radius * (BANDS - 1) // BANDS  # The outermost band is haze alone.
        gained = _scratch(inner)
        gained.fill(BRIGHTEST, None, pygame.BLEND_RGB_MAX)  # A plain fill slows the next blit.
        gained.blit(surface, (inner - x, inner - y), None, pygame.BLEND_RGB_MIN)
        gained.blit(_pool(inner, light.gain, 1, BANDS - 1), (0, 0), None, pygame.BLEND_RGB_MULT)
        surface.blit(gained, (x - inner, y - inner), None, pygame.BLEND_RGB_ADD)
    surface.blit(_pool(radius, light.haze, 2.6, BANDS), (x - radius, y - radius), None, pygame.BLEND_RGB_ADD)


@cache
def _scratch(radius: int) -> pygame.Surface:
    return pygame.Surface((2 * radius, 2 * radius))


@cache
def _pool(radius: int, colour: Colour, falloff: float, bands: int) -> pygame.Surface:
    image = pygame.Surface((2 * radius, 2 * radius))
    for band in range(1, bands + 1):
        shade = [round(part * (band / bands) ** falloff) for part in colour]
        pygame.draw.circle(image, shade, (radius, radius), radius * (bands + 1 - band) / bands)
    return image
