"""A Crawler as it is drawn: turned to the ground that it holds, or on its thread."""

import math
from functools import lru_cache

import pygame

from goblinwood.actors.crawler import Crawler
from goblinwood.view.actors.figure import EnemyFigure
from goblinwood.view.colours import ICE, INK, WHITE
from goblinwood.view.sheets import Frame

TURNS_BY = 15  # Degrees. It is drawn at multiples of this, and turns no more than two in a tick.
GLINT_SPACING = 14  # Pixels along a thread.


class CrawlerFigure(EnemyFigure):
    actor: Crawler
    _angle: int | None = None  # Degrees, anticlockwise. 0 is upright.

    def draw(self, surface: pygame.Surface, left: int, top: int, flashes: bool) -> None:
        if thread := self.actor.thread:
            x, end = thread[0] - left, round(self.actor.centre[1]) - top
            pygame.draw.line(surface, INK, (x + 1, thread[1] - top), (x + 1, end))
            pygame.draw.line(surface, ICE, (x, thread[1] - top), (x, end))
            for y in range(end, thread[1] - top, -GLINT_SPACING):
                pygame.draw.line(surface, WHITE, (x, y), (x, y + 2))
        super().draw(surface, left, top, flashes)

    def _look(self) -> None:
        super()._look()
        crawler, (x, y) = self.actor, self.actor.centre
        if not crawler._side:
            self._angle, self.aside = (None, 0) if crawler.thread else (0, self.aside)
            return
        foot_x, foot_y = _foothold(crawler, crawler._side)
        wanted = TURNS_BY * round(math.degrees(math.atan2(foot_x - x, foot_y - y)) / TURNS_BY)
        before = wanted if self._angle is None else self._angle
        turn = (wanted - before + 180) % 360 - 180
        self._angle = angle = (before + max(-2 * TURNS_BY, min(turn, 2 * TURNS_BY))) % 360
        if angle != wanted % 360:  # In an inner corner it turns about its middle.
            radius = crawler.body.height / 2
            foot_x, foot_y = (
                x + radius * math.sin(math.radians(angle)),
                y + radius * math.cos(math.radians(angle)),
            )
        self.feet = round(foot_x), round(foot_y)
        if self.frame:
            way = crawler.facing * crawler._side[1] or crawler._way
            self.frame = _turned(self.frame, angle, way, crawler.facing)

    @property
    def _under_bar(self) -> tuple[int, int]:
        """On a ceiling, its bar and its marks go beneath it."""
        crawler = self.actor
        is_high = crawler.surface == "ceiling" or (crawler.thread and crawler.box[1] - crawler.thread[1] < 16)
        return crawler.x, crawler.y + (self.height + 26 if is_high else 0)


def _foothold(crawler: Crawler, side: tuple[int, int]) -> tuple[float, float]:
    """The point of the ground that is nearest to its middle. Past an outer corner, that is the corner."""
    body, (x, y) = crawler.body, crawler.centre
    edge_x, edge_y = x + side[0] * body.half, y + side[1] * body.height / 2
    for along in sorted(range(-body.half, body.half + 1), key=abs):
        foot = edge_x + along * abs(side[1]), edge_y + along * abs(side[0])
        inside = math.floor(foot[0] + side[0] / 2), math.floor(foot[1] + side[1] / 2)
        if body.grid.hits(*inside, inside[0] + 1, inside[1] + 1) or crawler.world.ground.is_floor(*inside):
            return foot
    return edge_x, edge_y


@lru_cache(512)
def _turned(frame: Frame, angle: int, way: int, facing: int) -> Frame:
    """The frame, heading one way and turned about its anchor, as it looks once drawn with that `facing`."""
    reach = 1 + max(-frame.left, -frame.top, frame.left + frame.image.width, frame.top + frame.image.height)
    square = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    frame.draw(square, reach, reach, way)
    image = pygame.transform.flip(pygame.transform.rotate(square, angle), facing < 0, False)
    used = image.get_bounding_rect()
    return Frame(image.subsurface(used).copy(), used.x - image.width // 2, used.y - image.height // 2)
