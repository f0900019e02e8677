"""The chains that lifts run on, which tell the player where each will go."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import pygame

from goblinwood.engine.grid import Deck
from goblinwood.view.colours import GREY, INK, SLATE
from goblinwood.view.sheets import sheet

# In pixels.
LINK = 4
SUNK = 4  # Below the top of the floor that it carries.
PIECE = 64  # A chain is drawn in lengths of about this, so that only those on the screen cost anything.
MARGIN = 8  # Round a length, or the hub of a wheel.

Point = tuple[int, int]


class Tracks:
    def __init__(self, decks: Iterable[Deck]) -> None:
        lengths: dict[tuple[Point, Point], None] = {}  # Lifts may share a track.
        hubs: dict[Point, None] = {}
        for deck in decks:
            corners = [(x, y + SUNK) for x, y in deck.track]
            hubs |= dict.fromkeys(corners)
            for start, end in pairwise(corners):
                lengths |= dict.fromkeys(pairwise(_divide(start, end, PIECE)))
        self._runs = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in lengths]
        self._areas = [_area(*ends) for ends in lengths]
        self._wheels = [_area(hub, hub) for hub in hubs]

    def draw(self, surface: pygame.Surface, view: pygame.Rect) -> None:
        for index in view.collidelistall(self._areas):
            surface.blit(_chain(self._runs[index]), self._areas[index].move(-view.x, -view.y))
        for index in view.collidelistall(self._wheels):
            wheel = sheet("lift").clip("wheel").frames[0].image
            surface.blit(wheel, wheel.get_rect(center=self._wheels[index].move(-view.x, -view.y).center))


def _divide(start: Point, end: Point, step: int) -> list[Point]:
    """Evenly spaced points along a line, with both its ends."""
    (x0, y0), (x1, y1), parts = start, end, max(1, round(math.dist(start, end) / step))
    return [(x0 + (x1 - x0) * part // parts, y0 + (y1 - y0) * part // parts) for part in range(parts + 1)]


def _area(start: Point, end: Point) -> pygame.Rect:
    return pygame.Rect(start, (1, 1)).union(end, (1, 1)).inflate(2 * MARGIN, 2 * MARGIN)


@lru_cache(maxsize=128)
def _chain(run: Point) -> pygame.Surface:
    area = _area((0, 0), run)
    image = pygame.Surface(area.size, pygame.SRCALPHA)
    start, end = (-area.x, -area.y), (run[0] - area.x, run[1] - area.y)
    pygame.draw.line(image, INK, start, end, 3)
    pygame.draw.line(image, SLATE, start, end)
    for link in _divide(start, end, LINK):
        image.set_at(link, GREY)
    return image
