"""Lays out the overlay's words, so that none covers another."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from goblinwood.check.boxes import BoxIndex
from goblinwood.engine.grid import Box
from goblinwood.engine.units import TILE
from goblinwood.view import colours
from goblinwood.view.colours import Colour
from goblinwood.view.text.font import SMALL

PADDING = 3  # Pixels round the words of a boxed label.
STEP = 5  # Pixels between the places that are tried.
NEAR, FAR = 4 * TILE, 24 * TILE  # How far a plain label, and a boxed one, may be moved.


class Label(NamedTuple):
    lines: Sequence[str]
    area: Rect
    colour: Colour
    frame: Colour | None  # It is in a box with this edge.
    about: Rect | None  # A line joins it to this.


class Labels:
    """Add the most important first: each takes the nearest free place."""

    def __init__(self, picture: Rect) -> None:
        self.placed: list[Label] = []
        self._picture = picture
        self._taken: BoxIndex[Box] = BoxIndex()
        self._full: set[tuple[int, int, int, int]] = set()  # Where a label of some size has found no room.

    def keep_clear(self, area: Rect) -> None:
        self._taken.add(_box(area), _box(area))

    def add(self, lines: Sequence[str], about: Rect, colour: Colour, frame: Colour | None = None) -> bool:
        """A boxed label goes above what it is about, and a plain one below. False if there is no room."""
        padding = PADDING if frame else 1
        area = Rect(0, 0, max(map(SMALL.width, lines)) + 2 * padding, len(lines) * SMALL.height + padding)
        if frame:
            area.midbottom = about.centerx, about.top - TILE
        else:
            area.midtop = about.centerx, about.bottom + 2
        crowd = area.x // TILE, area.y // TILE, *area.size
        place = None if crowd in self._full else next(self._free(area, FAR if frame else NEAR), None)
        if place is None:
            self._full.add(crowd)
            return False
        self.keep_clear(place)
        is_joined = about.size != (0, 0) and (frame or abs(place.x - area.x) + abs(place.y - area.y) > STEP)
        self.placed.append(Label(lines, place, colour, frame, about if is_joined else None))
        return True

    def draw(self, surface: Surface) -> None:
        """Lines first, so that none crosses any words."""
        for label in self.placed:
            if label.about:
                end = label.about.midtop if label.area.centery < label.about.top else label.about.midbottom
                pygame.draw.line(surface, label.frame or label.colour, label.area.center, end)
        for lines, area, colour, frame, about in self.placed:
            padding = PADDING if frame else 1
            if frame or about:
                surface.fill(colours.INK, area)
            if frame:
                pygame.draw.rect(surface, frame, area, 1)
            for row, line in enumerate(lines):
                at = area.x + padding, area.y + (padding + 1) // 2 + row * SMALL.height
                SMALL.draw(surface, line, at, colour, outline=None if frame else colours.INK)

    def _free(self, area: Rect, most: int) -> Iterator[Rect]:
        picture = self._picture
        if area.width > picture.width or area.height > picture.height:
            return
        area = area.clamp(picture)
        near = self._taken.within(_box(area.inflate(2 * most, 2 * most)))
        others = [Rect(left, top, right - left, bottom - top) for left, top, right, bottom in near]
        for dx, dy in _moves(most):
            if (place := area.move(dx, dy).clamp(picture)).collidelist(others) < 0:
                yield place


@cache
def _moves(most: int) -> list[tuple[int, int]]:
    """Shortest first. Going up or down keeps a label nearer to its thing than going sideways."""
    moves = [
        (dx, dy)
        for dx in range(-most, most + 1, TILE)
        for dy in range(-most // STEP * STEP + STEP, most, STEP)
    ]
    return sorted(moves, key=lambda move: (2 * abs(move[0]) + abs(move[1]), -move[1]))


def _box(area: Rect) -> Box:
    return area.left, area.top, area.right, area.bottom
