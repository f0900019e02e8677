"""Drawing missiles, and a warning of where they will hurt."""

import math
from functools import lru_cache

import pygame

from goblinwood.actors.missiles import Missile
from goblinwood.engine.units import TILE
from goblinwood.view.actors.animation import posed
from goblinwood.view.camera import rect_of
from goblinwood.view.colours import FLAME, GOLD, RED
from goblinwood.view.sheets import TICK_MS, Clip, best, sheet

DIRECTIONS = 16  # A clip with this many frames has one for each way that a missile can point.
POINT_DOWN = -3  # The frame of one that stands in the floor.
BLINK = 5  # Ticks.
CLOSES_IN = 48  # Ticks before a blast at which its hot middle starts to grow.
HEAT_STEPS, DASHES = 16, 14
LOOK_DOWN = 14 * TILE


def draw_missile(missile: Missile, surface: pygame.Surface, left: int, top: int) -> None:
    clip, body = best(tuple(missile.sprites), (missile.pose,)), missile.body
    x, y = body.x - left, missile.y - top
    if missile.armed and missile.hostile:
        _warn(missile, surface, left, top)
    if clip is None:
        return
    if len(clip.frames) == DIRECTIONS:
        _draw_pointing(missile, clip, surface, x, y)
        return
    frame = posed(clip, missile)
    stands = frame.top + frame.image.height <= 0  # Its anchor is at its feet, not its centre.
    blinks = missile.armed and missile.warning and missile.world.time // BLINK % 2
    frame.draw(surface, x, body.y - top if stands else y, missile.facing, FLAME if blinks else None)


def _draw_pointing(missile: Missile, clip: Clip, surface: pygame.Surface, x: int, y: int) -> None:
    body = missile.body
    if missile.armed:
        heading = math.atan2(-body.vy, body.vx) / math.tau
        clip.frames[round(heading * DIRECTIONS) % DIRECTIONS].draw(surface, x, y)
    elif body.grounded:
        clip.frames[POINT_DOWN].draw(surface, x, y - 2, missile.facing)
    else:
        clip.frames[missile.pose_age % DIRECTIONS].draw(surface, x, y, -missile.facing)


def _warn(missile: Missile, surface: pygame.Surface, left: int, top: int) -> None:
    """A dome over a blast to come; a mark on the floor under something that is falling straight down."""
    body, now = missile.body, missile.world.time
    if missile.warning:
        area, remaining = rect_of(missile.warning[0], left, top), missile.warning[1] - now
        heat = min(HEAT_STEPS, max(0, round(HEAT_STEPS * (1 - remaining / CLOSES_IN))))
        surface.blit(
            _blast_area(area.width // 2, heat), area, (0, 0, area.width, area.height // 2 + body.height)
        )
    elif body.vy > 0 and not body.vx:
        floor = body.grid.floor_below(body.x - body.half, body.x + body.half, body.y, LOOK_DOWN, body.one_way)
        if floor is not None:
            sheet("marks").clip("danger").at(now * TICK_MS).draw(surface, body.x - left, floor - top)


@lru_cache(maxsize=2 * HEAT_STEPS + 2)
def _blast_area(radius: int, heat: int) -> pygame.Surface:
    """A red dome with a dashed rim. Its hot middle grows, and fills it as the bomb goes off."""
    image, centre = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA), (radius, radius)
    pygame.draw.circle(image, (*RED, 60), centre, radius)
    pygame.draw.circle(image, (*FLAME, 100), centre, radius * heat / HEAT_STEPS)
    for dash in range(DASHES):
        start = (dash + heat / 8) * math.tau / DASHES
        ends = [pygame.Vector2(radius - 2, 0).rotate_rad(start + turn) + centre for turn in (0, 3 / DASHES)]
        pygame.draw.line(image, GOLD if heat > HEAT_STEPS * 0.7 else FLAME, ends[0], ends[1], 2)
    return image
