"""A region's backdrop between black bars, with a ragged verge for the cast to walk along."""

import random

import pygame

from goblinwood.app.ui.paint import SCREEN
from goblinwood.content.game import Game, backdrop_file
from goblinwood.content.manifest import Mood
from goblinwood.view.colours import INK
from goblinwood.view.tiles.backdrop import Backdrop

TOP_BAR = 24
GROUND = 196
LOW_GROUND = 252  # Without the bars.
VERGE = 9  # Pixels, at its tallest.


class Panorama:
    def __init__(self, game: Game, region_name: str, mood: str = "", *, bars: bool = True) -> None:
        self._top, self._ground = (TOP_BAR, GROUND) if bars else (0, LOW_GROUND)
        region = game.manifest.moods.get(mood, Mood()).over(game.region(region_name))
        self._backdrop = Backdrop(game.asset(backdrop_file(region)), SCREEN.size)
        self._verge = _grass() if region.grass else _rubble()

    def draw(self, canvas: pygame.Surface, left: int, tick: int) -> None:
        self._backdrop.draw(canvas, left, 0, tick)
        self._backdrop.draw_front(canvas, left, 0, tick)
        for x in range(-(left % SCREEN.w), SCREEN.w, SCREEN.w):
            canvas.blit(self._verge, (x, self._ground - VERGE))
        canvas.fill(INK, (0, 0, SCREEN.w, self._top))
        canvas.fill(INK, (0, self._ground, SCREEN.w, SCREEN.h))


def _grass() -> pygame.Surface:
    image, chance = pygame.Surface((SCREEN.w, VERGE), pygame.SRCALPHA), random.Random(1)
    for x in range(0, SCREEN.w, 2):
        height = 1 + (VERGE - 1) * chance.random() ** 3
        pygame.draw.line(image, INK, (x, VERGE), (x + chance.randint(-1, 2), VERGE - height))
    return image


def _rubble() -> pygame.Surface:
    image, chance = pygame.Surface((SCREEN.w, VERGE), pygame.SRCALPHA), random.Random(1)
    for x in range(8, SCREEN.w - 8, 11):
        radius = 1 + round((VERGE - 3) * chance.random() ** 3)
        pygame.draw.circle(image, INK, (x + chance.randint(-4, 4), VERGE), radius)
    return image
