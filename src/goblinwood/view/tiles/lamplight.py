"""The pool of light that a lamp makes in a shadow. Walls cut it short."""

import math
from array import array
from collections.abc import Sequence
from functools import lru_cache

import pygame

from goblinwood.engine.grid import Grid
from goblinwood.engine.lighting import Lamp

# From the outside in: the share of a lamp's radius, and the least that it leaves of the scenery.
LIT_BANDS = ((1, (196, 178, 178)), (0.9, (232, 218, 204)), (0.76, (255, 255, 255)))
RAYS = 90
WAYS = [(math.cos(ray / RAYS * math.tau), math.sin(ray / RAYS * math.tau)) for ray in range(RAYS)]
CAST_EVERY = 4  # Pixels that a carried lamp goes before its rays are cast again.
INTO_WALLS = 7  # Pixels of a wall's face that the light falls on.
PICTURES_KEPT = 12
CASTS_KEPT = 256  # They are small and slow, and a lantern on patrol comes back to the same places.


class Lamplight:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._picture = lru_cache(PICTURES_KEPT)(self._draw)
        self._lengths = lru_cache(CASTS_KEPT)(self._cast)
        self._version = lru_cache(CASTS_KEPT)(self._version_round)

    def pool(self, lamp: Lamp) -> pygame.Surface:
        """The least that is left of the scenery, for each pixel of `area_of(lamp)`."""
        lamp = Lamp(lamp.x - lamp.x % CAST_EVERY + CAST_EVERY // 2, lamp.y, lamp.radius)
        return self._picture(lamp, self._version(lamp, self._grid.version))

    def _version_round(self, lamp: Lamp, grid_version: int) -> int:
        """A door that shuts far off changes no pool."""
        area = area_of(lamp)
        return self._grid.version_of((*area.topleft, *area.bottomright))

    def _cast(self, lamp: Lamp, version: int) -> Sequence[float]:
        ray, (x, y, radius) = self._grid.ray, lamp
        shares = [ray(x, y, x + dx * radius, y + dy * radius) for dx, dy in WAYS]
        return array("d", [share * radius + INTO_WALLS for share in shares])

    def _draw(self, lamp: Lamp, version: int) -> pygame.Surface:
        radius, image = lamp.radius, pygame.Surface(area_of(lamp).size)
        lengths = self._lengths(lamp, version)
        ends = [(radius + dx * n, radius + dy * n) for (dx, dy), n in zip(WAYS, lengths, strict=True)]
        for share, colour in LIT_BANDS:
            most = share * radius
            points = zip(lengths, ends, _circle(radius, most), strict=True)
            pygame.draw.polygon(image, colour, [end if n < most else edge for n, end, edge in points])
        return image


def area_of(lamp: Lamp) -> pygame.Rect:
    return pygame.Rect(lamp.x - lamp.radius, lamp.y - lamp.radius, 2 * lamp.radius, 2 * lamp.radius)


@lru_cache(32)
def _circle(middle: float, radius: float) -> list[tuple[float, float]]:
    return [(middle + dx * radius, middle + dy * radius) for dx, dy in WAYS]
