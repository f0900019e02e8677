"""Cavern rock and crystal. Colour strings run from dark to light."""

import math
import random
from itertools import pairwise

import numpy as np
from scipy.ndimage import binary_opening, gaussian_filter
from scipy.spatial import KDTree

from ..pixels import Mask, Pixels, blank, fill, line, polygon
from .canvas import Canvas, Colour, rolled

Pillars = tuple[tuple[int, int, float, float], ...]  # x, waist, half-width, flare


def pillar(canvas: Canvas, x: int, waist: int, half: float, flare: float) -> Mask:
    """Where a stalactite has met a stalagmite: narrowest at row `waist`, and parted there if `half` < 0."""
    ledges = canvas.noise(16, 5, 1) * 2.5 + canvas.noise(32, 23, 2) * 7
    lean = (canvas.noise(64, 31, 3) - 0.5) * 9
    return abs(canvas.dx(x) + lean) < half - 4 + ledges + flare * (abs(canvas.ys - waist) / 60) ** 2.2


def spikes(canvas: Canvas, pitch: int, length: int, rng: random.Random) -> np.ndarray:
    """How far dripstone juts out in each column: many short spikes and a few long ones."""
    jut = np.zeros(canvas.width)
    for x in range(0, canvas.width, pitch):
        size = length * (0.15 + 0.85 * rng.random() ** 3)
        across = abs(canvas.dx(x + rng.randrange(pitch))) / (2.5 + size * 0.2)
        jut = np.maximum(jut, size * np.clip(1 - across, 0, 1) ** 1.4)
    return jut


def carve(canvas: Canvas, mass: Mask, colours: str, facet: int, seed: int, sheen: Colour = (2, 5, 6)) -> None:
    """Fill a silhouette with facets about `facet` px wide, lit where they face up or to the right."""
    shade, body, lit, rim = colours
    rng, stretch = np.random.default_rng(seed), 1.5
    height, width = mass.shape
    centres = rng.random((int(mass.size / facet**2 / stretch), 2)) * (height, width)
    tree = KDTree(centres / (stretch, 1), boxsize=(2 * height, width))
    cell = tree.query(np.dstack(np.indices(mass.shape)) / (stretch, 1), p=1)[1]
    relief = gaussian_filter(mass.astype(float), facet * 0.9, mode=("nearest", "wrap"))
    facing = (rolled(relief, 1, -1) - rolled(relief, -1, 1)) * facet
    tone = (facing[tuple(centres.astype(int).T)] + rng.normal(0, 0.11, len(centres)))[cell]
    cracks = (cell != rolled(cell, 1, 0)) | (cell != rolled(cell, 0, -1))
    patches = canvas.noise(32, 20, seed)[tuple(centres.astype(int).T)][cell]
    canvas.fill(mass, body)
    canvas.fill(mass & (tone > 0.3) & ~cracks, lit)
    canvas.fill(mass & (tone < -0.36) & ~cracks, shade)
    canvas.light[mass] = 0
    canvas.light[mass & (abs(tone - 0.17) < 0.13) & (patches > 0.45) & ~cracks] = sheen
    canvas.fill(mass & ~(rolled(mass, -1, 0) & rolled(mass, 0, 1)), rim)


def crystals(size: int, tilt: float, colours: str, rng: random.Random) -> Pixels:
    """Prisms growing from the image's centre, `tilt` degrees clockwise from upright, at most `size` px long.

    Colours: shaded face, front face, lit face, edge.
    """
    image, hand = blank(3 * size, 3 * size), rng.choice((-1, 1))
    for lean, share in ((-44, 0.46), (30, 0.74), (-17, 0.66), (7, 1), (52, 0.42), (-9, 0.36)):
        lean = hand * lean + rng.uniform(-6, 6)
        angle, length = math.radians(tilt + lean), size * share * rng.uniform(0.85, 1)
        along = np.array([math.sin(angle), -math.cos(angle)])
        across = np.array([-along[1], along[0]]) * (1.2 + length * 0.11)
        foot = size * 1.5 + across * lean / 22 - along * size * 0.27
        shoulder, tip = foot + along * (length * 0.84 - 1), foot + along * length + across * 0.2
        for (a, b), colour in zip(pairwise((-1, -0.35, 0.45, 1)), colours[:3], strict=True):
            face = [foot + across * a, shoulder + across * a, tip, shoulder + across * b, foot + across * b]
            fill(image, polygon(image, face), colour)
        ridge = shoulder + across * 0.45
        fill(image, line(image, [ridge - along * length * 0.3, ridge, tip]), colours[3])
    return image


def cave(canvas: Canvas, roof: np.ndarray, floor: np.ndarray, pillars: Pillars) -> Mask:
    columns = binary_opening(np.any([pillar(canvas, *each) for each in pillars], axis=0), np.ones((4, 1)))
    return columns | (canvas.ys < roof) | (canvas.ys > floor)
