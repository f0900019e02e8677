"""Short-lived pictures: sparks, dust, rings, after-images and words. None of them touches the world."""

import math
import random
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import pygame

from goblinwood.engine.body import Body
from goblinwood.engine.cells import SOLID
from goblinwood.engine.grid import Grid
from goblinwood.view.colours import Colour
from goblinwood.view.sheets import TICK_MS, Clip, borrow

MOST_PARTICLES = 160  # In a crowd, the oldest make way.
MOST_RINGS = 8
BOUNCE = 0.4  # The share of its speed that a scrap keeps when it strikes the map.
RING_DOT, RING_DOT_SPACING = (2, 2), 10  # Pixels.
MOST_RING_DOTS = 72


@dataclass(frozen=True)
class Spray:
    """How one kind of scrap flies. Speeds are in pixels a tick."""

    tag: str  # In sprites/debris.
    speed: float
    ticks: int
    gravity: float = 0
    drag: float = 0.92  # The share of its speed that it keeps each tick.
    lift: float = 0  # Upward speed added at the start.


@dataclass(slots=True)
class _Particle:
    clip: Clip
    x: float
    y: float
    life: int
    facing: int = 1
    spray: Spray | None = None
    vx: float = 0
    vy: float = 0
    age: int = 0


@dataclass(slots=True)
class _Fading:
    image: pygame.Surface
    x: float
    y: float
    life: int
    rise: float  # Pixels over its whole life.
    opacity: int
    age: int = 0


@dataclass(slots=True)
class _Ring:
    x: int
    y: int
    radius: float
    colour: Colour
    life: int
    width: int  # 0 for a faint, dotted one.
    follows: Body | None = None
    age: int = 0


class Effects:
    """One layer of effects, with a random generator of its own so that the world's is left alone."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._random = random.Random(0)
        self._particles: deque[_Particle] = deque(maxlen=MOST_PARTICLES)
        self._fading: deque[_Fading] = deque(maxlen=MOST_PARTICLES)
        self._rings: deque[_Ring] = deque(maxlen=MOST_RINGS)

    def __len__(self) -> int:
        return len(self._particles) + len(self._fading) + len(self._rings)

    def play(self, sheet: str, tag: str, x: float, y: float, facing: int = 1) -> None:
        """Play a clip once, in place."""
        if clip := borrow([sheet], [tag]):
            self._particles.append(_Particle(clip, x, y, math.ceil(clip.ms / TICK_MS), facing))

    def spray(
        self, kind: Spray, count: int, x: float, y: float, direction: int = 0, scatter: float = 2
    ) -> None:
        """Throw scraps all round, or in a fan to one side, from within `scatter` pixels of a point."""
        clip, between = borrow(["debris"], [kind.tag]), self._random.uniform
        if clip is None:
            return
        for _ in range(count):
            angle = between(-0.9, 0.6) if direction else between(0, math.tau)
            speed = kind.speed * between(0.35, 1)
            velocity = math.cos(angle) * speed * (direction or 1), math.sin(angle) * speed - kind.lift
            place = x + between(-scatter, scatter), y + between(-scatter, scatter) / 2
            life = round(kind.ticks * between(0.6, 1))
            self._particles.append(_Particle(clip, *place, life, 1, kind, *velocity))

    def fade(
        self, image: pygame.Surface, corner: tuple[int, int], ticks: int, rise: float = 0, opacity: int = 255
    ) -> None:
        """Leave a copy of a picture to fade away. An opacity over 255 holds it solid at first."""
        self._fading.append(_Fading(image.copy(), *corner, ticks, rise, opacity))

    def ring(
        self,
        x: int,
        y: int,
        radius: float,
        colour: Colour,
        ticks: int,
        width: int = 0,
        follows: Body | None = None,
    ) -> None:
        self._rings.append(_Ring(x, y, radius, colour, ticks, width, follows))

    def update(self) -> None:
        for particle in self._particles:
            if particle.spray:
                self._fly(particle, particle.spray)
        for ring in self._rings:
            if ring.follows:
                ring.x, ring.y = ring.follows.x, ring.follows.y
        for group in (self._particles, self._fading, self._rings):
            _grow_older(group)

    def draw(self, surface: pygame.Surface, left: int, top: int) -> None:
        for ring in self._rings:
            _draw_ring(surface, ring, ring.x - left, ring.y - top)
        surface.fblits(self._pictures(left, top))
        for each in self._fading:
            remaining = 1 - each.age / each.life
            each.image.set_alpha(min(255, round(each.opacity * remaining)))
            surface.blit(each.image, (each.x - left, round(each.y - each.rise * (1 - remaining**3)) - top))

    def _pictures(self, left: int, top: int) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        for each in self._particles:
            clip = each.clip
            frame = clip.at(each.age * (TICK_MS if clip.loops else clip.ms / each.life))
            yield frame.look(each.facing), frame.corner(int(each.x) - left, int(each.y) - top, each.facing)

    def _fly(self, particle: _Particle, kind: Spray) -> None:
        particle.vx *= kind.drag
        particle.vy = particle.vy * kind.drag + kind.gravity
        x, y = particle.x + particle.vx, particle.y + particle.vy
        if kind.gravity > 0 and self._grid.at_pixel(int(x), int(y)) & SOLID:
            particle.vx *= BOUNCE
            particle.vy *= -BOUNCE
        else:
            particle.x, particle.y = x, y


def _grow_older(group: deque[_Particle] | deque[_Fading] | deque[_Ring]) -> None:
    for _ in range(len(group)):
        group[0].age += 1
        if group[0].age < group[0].life:
            group.rotate(-1)
        else:
            group.popleft()


def _draw_ring(surface: pygame.Surface, ring: _Ring, x: int, y: int) -> None:
    """It races out to its full radius, and lingers there as it thins."""
    remaining = 1 - ring.age / ring.life
    radius = ring.radius * (1 - 0.8 * remaining**3)
    if ring.width:
        pygame.draw.circle(surface, ring.colour, (x, y), radius, math.ceil(ring.width * remaining**2))
        return
    dot = pygame.Surface(RING_DOT, pygame.SRCALPHA)
    dot.fill((*ring.colour, round(170 * min(1, remaining * 1.6))))
    count = min(round(math.tau * ring.radius / RING_DOT_SPACING), MOST_RING_DOTS)
    surface.fblits([(dot, (x + dx * radius, y + dy * radius)) for dx, dy in _compass(count)])


@cache
def _compass(count: int) -> list[tuple[float, float]]:
    return [(math.cos(step / count * math.tau), math.sin(step / count * math.tau)) for step in range(count)]
