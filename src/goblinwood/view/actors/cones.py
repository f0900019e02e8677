"""The shape of what an enemy can see, cut off by walls; or, if it is blind, of what it can hear."""

import math
from functools import lru_cache

import pygame

from goblinwood.actors.enemy import Enemy
from goblinwood.engine.units import TILE
from goblinwood.view.colours import CREAM, GOLD, INK, RED, Colour
from goblinwood.view.tiles.shadows import Shadows

RAY_SPACING = 4  # Degrees.
DASH = 14  # Pixels round a ring, from the start of one dash to the next.
FADE = 8  # Ticks.
MOST_CONES = 12  # In a crowd, only the nearest are drawn.
FILL, EDGE, UNDER_EDGE = 34, 170, 120  # Opacities.

Point = tuple[float, float]


def outline(enemy: Enemy, tiles: float = math.inf) -> list[Point]:
    """In the level's pixels. Empty if it cannot see. It goes no further than `tiles`."""
    stats, (x, y), grid = enemy.stats, enemy.senses.perception.eye, enemy.world.grid
    if enemy.is_dead or not (enemy.eyes_open and stats.sight and stats.view_angle):
        return []
    length = min(stats.sight, tiles) * TILE
    rays = 2 * math.ceil(stats.view_angle / RAY_SPACING / 2)
    points: list[Point] = [] if stats.view_angle >= 360 else [(x, y)]
    for ray in range(rays + 1):
        angle = math.radians(stats.view_angle * (ray / rays - 0.5))
        dx, dy = enemy.facing * math.cos(angle) * length, math.sin(angle) * length
        clear = grid.ray(x, y, x + dx, y + dy)
        points.append((x + dx * clear, y + dy * clear))
    return points


def nearest(enemies: list[Enemy]) -> list[Enemy]:
    return sorted(enemies, key=lambda enemy: enemy.distance_to_hero)[:MOST_CONES]


Picture = tuple[pygame.Surface, tuple[int, int]]  # And where its corner is in the level.


class Cones:
    """Pale while an enemy is calm, gold while it wonders, red once it knows. In shadow they are short."""

    def __init__(self, shadows: Shadows) -> None:
        self._shadows = shadows
        self._known: dict[tuple[object, ...], Picture] = {}  # Those of the last frame, by what they show.
        self._shown = 0

    def update(self, wanted: bool) -> None:
        self._shown = min(self._shown + 1, FADE) if wanted else max(self._shown - 1, 0)

    def draw(self, surface: pygame.Surface, enemies: list[Enemy], left: int, top: int, always: bool) -> None:
        """Unless they are `always` wanted, only those that he can still keep out of are drawn."""
        before, self._known = self._known, {}
        unaware = [each for each in enemies if self._shown and each.hostile and not each.alert]
        for enemy in nearest(enemies if always else unaware):
            if enemy.stats.hearing and not (enemy.stats.sight or enemy.is_dead):
                ring = _ring(round(enemy.stats.hearing * TILE), _colour_of(enemy))
                ring.set_alpha(255 if always else 255 * self._shown // FADE)
                eye_x, eye_y = enemy.senses.perception.eye
                surface.blit(ring, ring.get_rect(center=(eye_x - left, eye_y - top)))
            image, (x, y) = self._recall(enemy, enemy.stats.sight, before)
            if self._shadows.touches(area := image.get_rect(topleft=(x, y))):
                image = image.copy()
                self._shadows.erase_dark(image, area)
                near, (near_x, near_y) = self._recall(enemy, enemy.stats.dark_sight, before)
                image.blit(near, (near_x - x, near_y - y), None, pygame.BLEND_RGBA_MAX)
            image.set_alpha(255 if always else 255 * self._shown // FADE)
            surface.blit(image, (x - left, y - top))

    def _recall(self, enemy: Enemy, tiles: float, before: dict[tuple[object, ...], Picture]) -> Picture:
        colour = _colour_of(enemy)
        place = enemy.x, enemy.y, enemy.facing, enemy.world.grid.version
        shows = enemy.id, place, colour, tiles, enemy.stats.view_angle, enemy.eyes_open, enemy.is_dead
        self._known[shows] = before.get(shows) or _picture(enemy, colour, tiles)
        return self._known[shows]


def _colour_of(enemy: Enemy) -> Colour:
    memory = enemy.senses.memory
    return RED if enemy.alert else GOLD if memory.curious or memory.suspicion.level else CREAM


@lru_cache(8)
def _ring(radius: int, colour: Colour) -> pygame.Surface:
    """Dashed, because walls do not stop it."""
    middle, dashes = radius + 2, max(4, round(math.tau * radius / DASH))
    image = pygame.Surface((2 * middle, 2 * middle), pygame.SRCALPHA)
    for dash in range(dashes):
        angles = (math.tau * (dash + part) / dashes for part in (0, 0.5))
        start, end = ((middle + radius * math.cos(each), middle + radius * math.sin(each)) for each in angles)
        pygame.draw.line(image, (*INK, UNDER_EDGE), start, end, 3)
        pygame.draw.line(image, (*colour, EDGE), start, end)
    return image


def _picture(enemy: Enemy, colour: Colour, tiles: float) -> Picture:
    """A dark line under the bright one keeps it readable against a bright sky."""
    if not (points := outline(enemy, tiles)):
        return pygame.Surface((0, 0)), (0, 0)
    xs, ys = zip(*points, strict=True)
    left, top = int(min(xs)) - 2, int(min(ys)) - 2
    image = pygame.Surface((max(xs) - left + 3, max(ys) - top + 3), pygame.SRCALPHA)
    points = [(x - left, y - top) for x, y in points]
    pygame.draw.polygon(image, (*INK, UNDER_EDGE), points, 3)
    pygame.draw.polygon(image, (*colour, FILL), points)
    pygame.draw.polygon(image, (*colour, EDGE), points, 1)
    return image, (left, top)
