"""Clouds, mist, shafts of light and sparks."""

import random
from collections.abc import Sequence

import numpy as np

from ..pixels import Pixels, blank, ellipse, fill, shift
from .canvas import Canvas, Colour, beams


def cloud(span: int, puff: float, colours: str, rng: random.Random) -> Pixels:
    """A flat-bottomed cloud, 2 * span wide. Colours: body, lit top, underside."""
    body, lit, underside = colours
    image = blank(2 * span + 60, round(puff * 3) + 8)
    middle, base = span + 30, len(image) - 5
    mass = np.zeros(image.shape, bool)
    for _ in range(span // 2):
        along = rng.uniform(-1, 1)
        x, size = middle + along * span, rng.uniform(2, puff) * (1.15 - abs(along))
        mass |= ellipse(image, x, base - size * 0.8, size * 1.7 + 1, size)
        mass |= ellipse(image, x, base + rng.randint(-1, 2), rng.uniform(6, 18), 1.3)
    fill(image, mass, body)
    fill(image, mass & ~shift(mass, -1, 1), lit)
    fill(image, mass & ~shift(mass, 0, -1), underside)
    return image


def mist(y: int, thickness: int, colour: Colour, seed: int) -> np.ndarray:
    """A band of haze in three steps."""
    canvas = Canvas(960)
    wisps = canvas.noise(64, 5, seed) * 0.45 + canvas.noise(192, 16, seed + 1) * 0.4
    return beams(np.floor(np.clip(0.62 - abs(canvas.ys - y) / thickness + wisps, 0, 1) * 3), colour)


def shafts(canvas: Canvas, source: tuple[int, int], rays: Sequence[tuple[float, float, float]]) -> np.ndarray:
    """Steps of light for rays from a point; each is (degrees clockwise from right, spread, length)."""
    dx, dy = canvas.dx(source[0]), canvas.ys - source[1]
    angle, distance = np.degrees(np.arctan2(dy, dx)), np.hypot(dx, dy)
    strength = np.zeros(angle.shape)
    for centre, spread, length in rays:
        across = np.clip((1 - abs(angle - centre) / spread) * 2.5, 0, 1)
        strength += across * np.clip((length - distance) / 120, 0, 1) * np.clip((distance - 24) / 40, 0, 1)
    return np.round(strength * 4)


def spark(colour: Colour, pulse: str) -> list[np.ndarray]:
    """A point of light with a halo; `pulse` has a digit for its brightness in each frame."""
    distance = np.hypot(*np.mgrid[-3:4, -3:4])
    halo = np.select([distance == 0, distance <= 1, distance < 2.3, distance < 3.3], [1, 0.34, 0.14, 0.05])
    return [beams(halo * (int(digit) / 9) ** (1 + distance / 2), colour) for digit in pulse]
