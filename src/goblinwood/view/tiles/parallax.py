"""The parts of a backdrop: layers that scroll, and swarms."""

import random
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import floor, sin

import pygame

OFF_SCREEN = 32  # px beyond each side of the screen, where a swarm wraps round unseen
SWAY_RATES = (0.02, 0.0283)  # radians a tick, across and down
FLASH = (1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1)  # whether lightning shows, on each tick of a strike
STRIP = 256  # px


class Strips:
    """A wide picture, in strips. SDL reads a packed row from end to end, even where it is off the screen."""

    def __init__(self, picture: pygame.Surface) -> None:
        self.width, self.height = picture.size
        self._strips = []
        for left in range(0, self.width, STRIP):
            strip = picture.subsurface(picture.get_rect().clip(left, 0, STRIP, self.height))
            used = strip.get_bounding_rect()
            self._strips.append((packed(strip.subsurface(used).copy()), left + used.x, used.y))

    def draw(self, surface: pygame.Surface, x: int, y: int, blend: int = 0) -> None:
        seen = self._strips[max(0, -x // STRIP) : max(0, (surface.width - 1 - x) // STRIP + 1)]
        surface.fblits([(image, (x + dx, y + dy)) for image, dx, dy in seen], blend)


def packed(image: pygame.Surface) -> pygame.Surface:
    """Clear runs are then skipped, and opaque runs copied."""
    if image.get_flags() & pygame.SRCALPHA:
        image.set_alpha(255, pygame.RLEACCEL)
    return image


@dataclass(frozen=True)
class Layer:
    """A picture that repeats sideways."""

    frames: list[Strips]
    frame_ticks: int
    light: bool  # added to what is behind it, instead of covering it
    left: int  # px
    top: int  # px on the screen, with the camera half way up
    period: int  # px from one repeat to the next
    scroll: float  # share of the camera's sideways movement
    rise: int  # px that it sits higher at the foot of the level, and lower at the top
    drift: float  # px a tick
    solid_from: int | None  # the row of the picture below which nothing shows through it
    front: bool  # drawn over the actors
    flash_ticks: int  # if not 0, it is lightning, and shows only for a moment in each such span
    path: tuple[tuple[int, int], ...]  # ticks since a scene changed the mood, and px lower by then

    def sunk(self, age: int) -> int:
        """How far down its path has taken it."""
        for (start, before), (end, after) in pairwise(self.path):
            if age < end:
                return round(before + (after - before) * max(0, age - start) / (end - start))
        return self.path[-1][1] if self.path else 0

    def is_shown(self, tick: int, flashes: bool) -> bool:
        if not self.flash_ticks:
            return True
        span, age = divmod(tick, self.flash_ticks)
        age -= random.Random(span).randrange(self.flash_ticks // 2)
        return flashes and 0 <= age < len(FLASH) and bool(FLASH[age])

    def draw(self, surface: pygame.Surface, left: int, y: int, tick: int) -> None:
        frame = self.frames[tick // (self.flash_ticks or self.frame_ticks) % len(self.frames)]
        start = (self.left + floor(tick * self.drift - left * self.scroll)) % self.period
        for x in range(start - self.period, surface.width, self.period):
            if x + frame.width > 0:
                frame.draw(surface, x, y, pygame.BLEND_RGB_ADD if self.light else 0)


@dataclass(frozen=True)
class Swarm:
    """Fireflies, leaves or the like, in a field that wraps round the screen."""

    frames: list[pygame.Surface]
    frame_ticks: int
    light: bool
    front: bool  # drawn over the actors
    count: int
    scroll: tuple[float, float]  # share of the camera's movement
    velocity: tuple[float, float]  # px a tick
    sway: tuple[float, float]  # px either side of its course
    band: tuple[int, int]  # the rows of the screen that it keeps between

    def draw(self, surface: pygame.Surface, left: int, top: int, tick: int) -> None:
        frames, frame_ticks, (band_top, band_bottom) = self.frames, self.frame_ticks, self.band
        width, height = surface.get_width() + 2 * OFF_SCREEN, band_bottom - band_top
        (vx, vy), (sway_x, sway_y) = self.velocity, self.sway
        shift_x, shift_y, places = left * self.scroll[0], top * self.scroll[1], []
        (rate_x, rate_y), count = SWAY_RATES, len(frames)
        for across, down, pace, phase in _members(self.count):
            age = tick * pace + phase
            x = (across * width + age * vx - shift_x) % width - OFF_SCREEN + sway_x * sin(age * rate_x)
            y = (down * height + age * vy - shift_y) % height + band_top + sway_y * sin(age * rate_y)
            places.append((frames[int(age / frame_ticks) % count], (x, y)))
        surface.fblits(places, pygame.BLEND_RGB_ADD if self.light else 0)


@cache
def _members(count: int) -> list[tuple[float, float, float, int]]:
    """Where each member of a swarm starts (as shares of its field), its pace, and its head start in ticks."""
    rng = random.Random(count)
    return [(rng.random(), rng.random(), rng.uniform(0.7, 1.3), rng.randrange(1000)) for _ in range(count)]
