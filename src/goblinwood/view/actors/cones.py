"""The shape of what an enemy can see, cut off by walls."""

import math

import pygame

from goblinwood.actors.enemy import Enemy
from goblinwood.engine.units import TILE
from goblinwood.view.colours import CREAM, GOLD, RED

RAY_SPACING = 4  # Degrees.
MOST_CONES = 12  # In a crowd, only the nearest are drawn.
FILL, EDGE = 30, 80  # Opacities.

Point = tuple[float, float]


def outline(enemy: Enemy) -> list[Point]:
    """In the level's pixels. Empty if it cannot see."""
    stats, (x, y), grid = enemy.stats, enemy.senses.perception.eye, enemy.world.grid
    if enemy.is_dead or not (enemy.eyes_open and stats.sight and stats.view_angle):
        return []
    rays = 2 * math.ceil(stats.view_angle / RAY_SPACING / 2)
    points: list[Point] = [] if stats.view_angle >= 360 else [(x, y)]
    for ray in range(rays + 1):
        angle = math.radians(stats.view_angle * (ray / rays - 0.5))
        dx, dy = enemy.facing * math.cos(angle) * stats.sight * TILE, math.sin(angle) * stats.sight * TILE
        clear = grid.ray(x, y, x + dx, y + dy)
        points.append((x + dx * clear, y + dy * clear))
    return points


def nearest(enemies: list[Enemy]) -> list[Enemy]:
    return sorted(enemies, key=lambda enemy: enemy.distance_to_hero)[:MOST_CONES]


def draw(surface: pygame.Surface, enemies: list[Enemy], left: int, top: int) -> None:
    """Pale while an enemy is calm, gold while it wonders, red once it knows."""
    glass = pygame.Surface(surface.size, pygame.SRCALPHA)
    for enemy in nearest(enemies):
        if points := [(x - left, y - top) for x, y in outline(enemy)]:
            colour = RED if enemy.alert else GOLD if enemy.senses.memory.curious else CREAM
            pygame.draw.polygon(glass, (*colour, FILL), points)
            pygame.draw.polygon(glass, (*colour, EDGE), points, 1)
    surface.blit(glass)
