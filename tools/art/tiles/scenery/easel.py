"""Shapes, and materials to paint them with. Light falls from above and the right.

A ramp is palette letters from dark to light. A path is a string of points: "0,10 4,2 9,10".
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.ndimage import distance_transform_edt, gaussian_filter

from ...backdrops.canvas import TOP, Canvas
from ...backdrops.masonry import arch
from ...backdrops.plants import foliage
from ...palette import DARKER
from ...pixels import (
    Mask,
    Point,
    apply,
    blank,
    coords,
    ellipse,
    fill,
    grid,
    line,
    noise,
    paste,
    polygon,
    ramp,
    shift,
)
from ..strands import chain, vine

FLAMES = (".y. .Y. yZy .Y.", "y.. yY. yZy .Y.", "... .y. YZy .Y.", "..y .Yy yZY .Y.")


def points(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (point.split(",") for point in path.split())]


class Easel:
    """One frame of one piece. `phase` runs from 0 to 1 through an animation."""

    def __init__(self, width: int, height: int, seed: str, phase: float = 0) -> None:
        self.width, self.height, self.phase = width, height, phase
        self.image = blank(width, height)
        self.x, self.y = coords(self.image)
        self.rng = Random(seed)

    def box(self, left: float, top: float, width: float, height: float) -> Mask:
        return (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        return ellipse(self.image, x, y, rx, ry or rx)

    def ring(self, x: float, y: float, radius: float, thickness: float) -> Mask:
        return self.oval(x, y, radius) & ~self.oval(x, y, radius - thickness)

    def arch(self, x: float, spring: int, radius: float) -> Mask:
        return arch(self.image, x, spring, radius)

    def shape(self, path: str) -> Mask:
        return polygon(self.image, points(path))

    def line(self, path: str, width: int = 1) -> Mask:
        return line(self.image, points(path), width)

    def limb(self, path: str, *radii: float) -> Mask:
        """A smooth curve through the points, its radius passing evenly through `radii`."""
        knots = points(path)
        curve = make_interp_spline(np.linspace(0, 1, len(knots)), knots, k=min(len(knots) - 1, 2))
        mask = np.zeros(self.image.shape, bool)
        for t in np.linspace(0, 1, int(np.hypot(*np.diff(knots, axis=0).T).sum() * 1.5) + 2):
            (x, y), r = curve(t), max(np.interp(t, np.linspace(0, 1, len(radii)), radii), 0.72)
            near = np.s_[
                max(int(y - r), 0) : max(int(y + r) + 2, 0), max(int(x - r), 0) : max(int(x + r) + 2, 0)
            ]
            mask[near] |= ((self.x[near] - x) / r) ** 2 + ((self.y[near] - y) / r) ** 2 <= 1
        return mask

    @staticmethod
    def both(mask: Mask) -> Mask:
        """A shape and its mirror image."""
        return mask | mask[:, ::-1]

    def noise(self, cell_x: int, cell_y: int) -> np.ndarray:
        return noise(self.width, self.height, cell_x, cell_y, self.rng.getrandbits(16))

    def ragged(self, mask: Mask, px: float, cell: int = 5) -> Mask:
        return distance_transform_edt(mask) > self.noise(cell, cell) * px

    @property
    def painted(self) -> Mask:
        return self.image > 0

    def flat(self, mask: Mask, letter: str) -> None:
        fill(self.image, mask, letter)

    def darken(self, mask: Mask) -> None:
        apply(self.image, mask, DARKER)

    def stamp(self, text: str, x: float, y: float) -> None:
        paste(self.image, grid(text), x, y)

    def paint(self, mask: Mask, colours: str, light: np.ndarray) -> None:
        """Shade by `light` in 0..1, with a contact shadow behind and the darkest colour along the foot."""
        self.darken((shift(mask, 0, 1) | shift(mask, -1, 0)) & ~mask)
        steps = np.clip(light * (len(colours) - 1), 0, len(colours) - 2).astype(int) + 1
        self.image[mask] = ramp(colours)[steps][mask]
        thick = shift(mask, -1, 0) & shift(mask, 0, 1)
        self.flat(mask & thick & ~(shift(mask, 1, 0) & shift(mask, 0, -1)), colours[0])

    def lighting(self, mask: Mask, bevel: float) -> np.ndarray:
        """How lit each pixel is, were the shape's edge rounded off over `bevel` px."""
        inset = np.minimum(distance_transform_edt(np.pad(mask, 1))[1:-1, 1:-1], bevel)
        down, across = np.gradient(gaussian_filter(np.sqrt(inset * (2 * bevel - inset)), 0.7))
        return 0.45 + np.tanh(down * 0.55 - across * 0.7) * 0.55

    def form(self, mask: Mask, colours: str, bevel: float = 3, rough: float = 0) -> None:
        self.paint(mask, colours, self.lighting(mask, bevel) + (self.noise(4, 3) - 0.5) * rough)

    def bark(self, mask: Mask, colours: str, bevel: float = 8, upright: bool = True) -> None:
        grain = self.noise(2, 20) if upright else self.noise(14, 1)
        sway = np.rint(np.sin(self.y / 17) * 2.5 * upright).astype(int)
        grain = grain[self.y, (self.x + sway) % self.width]
        self.paint(mask, colours, self.lighting(mask, bevel) + (grain - 0.5) * 0.65)

    def beam(self, path: str, width: int, colours: str) -> None:
        (x0, y0), (x1, y1) = points(path)
        self.bark(self.line(path, width), colours, 1.5, abs(y1 - y0) > abs(x1 - x0))

    def bricks(self, mask: Mask, colours: str, course: int = 6, bevel: float = 2) -> None:
        row, length = self.y // course, course * 2 + 1
        along = self.x + row * (course + 1)
        tone = np.random.default_rng(self.rng.getrandbits(16)).random((64, 64))[row, along // length % 64]
        self.paint(
            mask, colours, self.lighting(mask, bevel) + (tone - 0.55) * 0.4 + (self.y % course == 1) * 0.12
        )
        self.darken(mask & ((self.y % course == 0) | (along % length == 0)) & (self.noise(9, 7) > 0.25))

    def cloth(self, mask: Mask, colours: str, fold: float = 7, fan: Point | None = None) -> None:
        """Folds hang straight, or spread from the point `fan`."""
        across = self.x if fan is None else np.arctan2(self.x - fan[0], self.y - fan[1]) * 30
        folds = np.sin(across * 2 * np.pi / fold + self.noise(12, 18) * 3)
        self.paint(mask, colours, self.lighting(mask, 4) * 0.6 + 0.2 + folds * 0.24)

    def rock(self, mask: Mask, colours: str, size: int = 10) -> None:
        """Flat facets about `size` px across."""
        light = self.lighting(mask, size)
        spots = self.rng.sample(np.argwhere(mask).tolist(), mask.sum() // size**2 + 3)
        facet = np.argmin([abs(self.x - x) + abs(self.y - y) * 1.2 for y, x in spots], axis=0)
        tone = np.array([light[y, x] for y, x in spots])[facet]
        self.paint(mask, colours, tone * 0.65 + self.lighting(mask, 2) * 0.35)

    def crystal(self, path: str, half: float, colours: str) -> None:
        """A six-sided prism from the first point to its tip at the second."""
        (x0, y0), (x1, y1) = points(path)
        length = np.hypot(x1 - x0, y1 - y0)
        along = ((self.x - x0) * (x1 - x0) + (self.y - y0) * (y1 - y0)) / length
        across = ((self.y - y0) * (x1 - x0) - (self.x - x0) * (y1 - y0)) / length * np.sign(y0 - y1)
        reach = np.minimum(half * (0.7 + 0.3 * along / length), (length - along) * 0.62)
        mask, side = (along > -half) & (abs(across) <= reach), across / np.maximum(reach, 0.1)
        point = along > length - half * 1.6 - (abs(side) < 0.4) * half * 0.3
        light = np.digitize(side, (-0.35, 0.4)) * 0.25 + point * 0.25 + (along / length - 0.4) * 0.3
        light += 0.25 * (abs(across - reach * 0.4) < 0.6) + 0.2 * ((along + across) % 23 < 2) * (
            abs(side) < 0.35
        )
        self.paint(mask, colours, light)
        self.flat((shift(mask, 1, 0) | shift(mask, -1, 0)) & ~mask, colours[0])

    def leaves(self, x: float, y: float, rx: int, ry: int, colours: str) -> None:
        canvas = Canvas(self.width + 64)
        foliage(canvas, x, y, (rx, ry), colours, self.rng)
        paste(self.image, canvas.pixels, 0, TOP)

    def vine(self, x: float, y: float, length: int, colours: str = "mno") -> None:
        vine(self.image, x, y, length, colours, self.rng)

    def chain(self, x: float, y: float, length: int) -> None:
        chain(self.image, x, y, length)

    def moss(self, share: float = 0.5, colours: str = "no") -> None:
        """Patches on what is painted, thickest on top. Never the walkable greens."""
        mask, patches = self.painted, self.noise(11, 9) + self.noise(2, 3) * 0.3
        exposure = sum(~shift(mask, 0, px) for px in (2, 4, 7)) * 0.16
        cover = mask & (patches + exposure > 1.45 - share * 0.7)
        self.darken(shift(cover, 0, 1) & mask)
        self.flat(cover, colours[0])
        self.flat(cover & ~shift(cover, -1, 2), colours[1])

    def flame(self, x: float, y: float) -> None:
        """A candle's flame standing on x, y."""
        self.stamp(FLAMES[int(self.phase * len(FLAMES) + x) % len(FLAMES)], x - 1, y - 4)


class Piece(NamedTuple):
    width: int
    height: int
    draw: Callable[[Easel], None]
    frames: int = 1
