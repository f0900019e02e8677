"""A region's parallax backdrop and its ambient life: a pure function of the camera and the tick.

Each is a folder in sprites/backdrops/, whose backdrop.json lists the fields of its layers and swarms.
"""

import json
import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from math import floor, sin
from pathlib import Path
from typing import Any

import pygame

from goblinwood.files import UserError

FORMAT_VERSION = 1
SHORTEST_CLIMB = 400  # px of camera travel; in a lower level the layers use only part of their rise
OFF_SCREEN = 32  # px beyond each side of the screen, where a swarm wraps round unseen
SWAY_RATES = (0.02, 0.0283)  # radians a tick, across and down


@dataclass(frozen=True)
class Layer:
    """A picture that repeats sideways."""

    frames: list[pygame.Surface]
    frame_ticks: int
    light: bool  # added to what is behind it, instead of covering it
    left: int  # px
    top: int  # px on the screen, with the camera half way up
    period: int  # px from one repeat to the next
    scroll: float  # share of the camera's sideways movement
    rise: int  # px that it sits higher at the foot of the level, and lower at the top
    drift: float  # px a tick
    solid_from: int | None  # the row of the picture below which nothing shows through it

    def draw(self, surface: pygame.Surface, left: int, y: int, tick: int) -> None:
        frame = self.frames[tick // self.frame_ticks % len(self.frames)]
        start = (self.left + floor(tick * self.drift - left * self.scroll)) % self.period
        places = range(start - self.period, surface.get_width(), self.period)
        surface.fblits([(frame, (x, y)) for x in places], pygame.BLEND_RGB_ADD if self.light else 0)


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
        for across, down, pace, phase in _members(self.count):
            age = tick * pace + phase
            x = (across * width + age * vx - shift_x) % width - OFF_SCREEN + sway_x * sin(age * SWAY_RATES[0])
            y = (down * height + age * vy - shift_y) % height + band_top + sway_y * sin(age * SWAY_RATES[1])
            places.append((frames[int(age / frame_ticks) % len(frames)], (x, y)))
        surface.fblits(places, pygame.BLEND_RGB_ADD if self.light else 0)


@cache
def _members(count: int) -> list[tuple[float, float, float, int]]:
    """Where each member of a swarm starts (as shares of its field), its pace, and its head start in ticks."""
    rng = random.Random(count)
    return [(rng.random(), rng.random(), rng.uniform(0.7, 1.3), rng.randrange(1000)) for _ in range(count)]


class Backdrop:
    """All that is behind a level's tiles. `sources` lists the files that it was read from."""

    def __init__(self, manifest_path: Path, level_size: tuple[int, int]) -> None:
        self._level_height = level_size[1]
        self._folder = manifest_path.parent
        self.sources: list[Path] = [manifest_path]
        with _blaming(self.sources[0]):
            manifest = json.loads(self.sources[0].read_bytes())
            if manifest["version"] != FORMAT_VERSION:
                raise ValueError(f"it is not in format version {FORMAT_VERSION}")
            self.layers = [Layer(**self._fields(entry)) for entry in manifest["layers"]]
            self.swarms = [Swarm(**self._fields(entry)) for entry in manifest["swarms"]]
            parts: list[Layer | Swarm] = [*self.layers, *self.swarms]
            # A trial frame finds a bad number now, while the last good backdrop can still be kept.
            trial = pygame.Surface((1, 1))
            for part in parts:
                part.draw(trial, 0, 0, 0)
            self.draw(trial, 0, 0, 0)
        # Frames are cut out on black. As light that adds nothing; as paint it is skipped in whole runs.
        for frame in (frame for part in parts if not part.light for frame in part.frames):
            frame.set_colorkey("black", pygame.RLEACCEL)

    def draw(self, surface: pygame.Surface, left: int, top: int, tick: int) -> None:
        """Cover the surface as far as its clip, for a camera whose corner is at (left, top) in the level."""
        travel = self._level_height - surface.get_height()
        climbed = (travel - top) / max(travel, SHORTEST_CLIMB)
        altitude = 2 * pygame.math.clamp(climbed, 0, 1) - 1  # From the foot of the level to its top.
        whole = clip = surface.get_clip()
        seen = []
        for layer in reversed(self.layers):  # None is drawn where a nearer one will cover it.
            y = layer.top + round(altitude * layer.rise)
            seen.append((layer, y, clip))
            if layer.solid_from is not None:
                clip = clip.move_to(height=min(clip.bottom, y + layer.solid_from) - clip.top)
        for layer, y, clip in reversed(seen):
            if clip.height > 0 and clip.bottom > y:
                surface.set_clip(clip)
                layer.draw(surface, left, y, tick)
        surface.set_clip(whole)
        for swarm in self.swarms:
            if whole and not swarm.front:
                swarm.draw(surface, left, top, tick)

    def draw_front(self, surface: pygame.Surface, left: int, top: int, tick: int) -> None:
        """Draw the few specks that pass between the camera and the actors."""
        for swarm in self.swarms:
            if swarm.front:
                swarm.draw(surface, left, top, tick)

    def _fields(self, entry: dict[str, Any]) -> dict[str, Any]:
        """Replace an entry's file name and count of frames by the frames themselves."""
        path = self._folder / entry["image"]
        self.sources.append(path)
        with _blaming(path):
            strip = pygame.image.load(path)
        width = strip.get_width() // entry["frames"]
        frames = [pygame.Surface((width, strip.get_height())) for _ in range(entry["frames"])]
        for index, frame in enumerate(frames):
            frame.blit(strip, (-index * width, 0))
        return {key: value for key, value in entry.items() if key != "image"} | {"frames": frames}


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Report whatever goes wrong inside as a fault of that file."""
    try:
        yield
    except KeyError as error:
        raise UserError(f"{path}: this backdrop file lacks {error}") from error
    except (OSError, ValueError, TypeError, IndexError, ArithmeticError, pygame.error) as error:
        raise UserError(f"{path}: cannot use this backdrop file: {error}") from error
