"""The Warrens: wall behind wall of chewed earth, lit through its holes by violet toadstools."""

import random

import numpy as np
from scipy.ndimage import binary_opening

from ..pixels import Mask, grid
from .canvas import TOP, rolled
from .export import Layer
from .inks import DEPTHS, Inked, inks
from .plants import vine
from .rock import carve

INKS = inks(
    {
        DEPTHS: "1a1230 21173a 2a1c46 342256 432c6a 583682 6a4294 8452ac a870c4 dca4e0",
        "sSP": "44449c 6470cc 90a4ec",  # Not pink, which would hide a Bat.
        "yY": "a86a30 f0c050",
    }
)
SHEEN, SPORE_LIGHT = (4, 2, 7), (14, 18, 44)
EYES = grid("Yy...yY .Y...Y.")


def _wall(canvas: Inked, pitch: int, size: float, rows: tuple[int, ...], rng: random.Random) -> Mask:
    """Earth with round holes in it. Their rims are scalloped by teeth."""
    holes, wobble = np.zeros(canvas.pixels.shape, bool), canvas.noise(32, 24, pitch) * 0.24
    for row, y in enumerate(rows):
        for x in range(row % 2 * pitch // 2, canvas.width, pitch):
            radius = size * rng.uniform(0.7, 1.1)
            dx = canvas.dx(x + rng.uniform(-0.12, 0.12) * pitch) / 1.35
            dy = canvas.ys - y - rng.uniform(-0.2, 0.2) * size
            bites = abs(np.sin(np.arctan2(dy, dx) * (4 + radius // 9))) * 0.07
            holes |= np.hypot(dx, dy) / radius < 0.85 + wobble + bites
    return binary_opening(np.pad(~holes, 4, "wrap"), np.ones((3, 3)))[4:-4, 4:-4]


def _toadstool(canvas: Inked, x: int, foot: int, height: int, colours: str, rng: random.Random) -> None:
    """Colours: stem, cap, the cap's lit edge and spots, and the gills that glow."""
    stem, cap, spots, gills = colours
    top, y, half = x + rng.uniform(-0.25, 0.25) * height, foot - height, height * rng.uniform(0.42, 0.55)
    stalk = canvas.stroke(
        [(x, foot + 4), (x + (top - x) * 0.2, foot - height / 2), (top, y)],
        (1 + height / 11, 0.8 + height / 18),
    )
    under = canvas.oval(top, y, half * 0.94, 1 + half * 0.2)
    canvas.fill(under, gills)
    canvas.fill(
        under & (np.arctan2(canvas.ys - y + 2, canvas.dx(top) / 4) * 6 % 1 < 0.3) & (height > 24), spots
    )
    canvas.solid(stalk, stem + spots, (-1, 0))
    dome = canvas.oval(top, y, half, half * 0.62) & (canvas.ys < y)
    canvas.solid(dome, cap + spots)
    for _ in range(height // 9):
        size = rng.uniform(1.2, 1.4 + height / 26)
        spot = canvas.oval(
            top + rng.uniform(-0.8, 0.8) * half, y - rng.uniform(0.15, 0.5) * half, size * 1.4, size
        )
        canvas.fill(dome & spot, spots)


def _sills(wall: Mask, x: int) -> np.ndarray:
    """The rows in one column where a hole has its floor."""
    return np.nonzero((wall & ~rolled(wall, 0, 1))[:, x])[0] + TOP


def grove() -> np.ndarray:
    canvas, rng = Inked(960, INKS), random.Random(1)
    canvas.bands(4.5 - abs(canvas.ys - 96) / 30 + canvas.noise(96, 40, 1) * 0.9 - 0.9, "2345")
    for colours, pitch, low, high in (("4456", 40, 30, 64), ("3357", 120, 66, 96)):
        for x in range(0, canvas.width, pitch):
            _toadstool(canvas, x + rng.randrange(30), 156, rng.randint(low, high), colours, rng)
    canvas.solid(canvas.ys > canvas.ridge(158, 14, 64, 2), "23")
    canvas.bloom("7", 7, (26, 16, 18))
    return canvas.picture()


def far_wall() -> np.ndarray:
    canvas, rng = Inked(1280, INKS), random.Random(2)
    wall = _wall(canvas, 160, 56, (88,), rng)
    carve(canvas, wall, "1124", 8, 1, SHEEN)
    for _ in range(190):
        x, y, size = rng.randrange(canvas.width), rng.randrange(-10, 280), rng.uniform(5, 12)
        burrow, lip = canvas.oval(x, y, size * 1.2, size), canvas.oval(x, y + 1, size * 1.2 + 3, size + 3)
        if wall[lip].all():
            wall &= ~lip
            canvas.fill(lip & (canvas.ys > y), "2")
            canvas.fill(burrow, "0")
            canvas.fill(burrow & rolled(burrow, 1, 3), "%")
            canvas.light[lip] = 0
            if y < 130 and size > 7:
                canvas.stamp(EYES, x, y)
    return canvas.picture()


def near_wall() -> np.ndarray:
    canvas, rng = Inked(1920, INKS), random.Random(3)
    wall = _wall(canvas, 320, 124, (116,), rng)
    for x in range(0, canvas.width, 19):
        roof = np.argmin(wall[:, x]) + TOP
        if roof > TOP and rng.random() < 0.6:
            canvas.stamp(vine(rng.randint(12, 50), "%", rng), x, roof - 2)
        for y in _sills(wall, x) if rng.random() < 0.55 else ():
            _toadstool(canvas, x, y, rng.randint(10, 26), "1sSP" if y < 190 else "0123", rng)
    carve(canvas, wall, "#%02", 11, 2, SHEEN)
    canvas.bloom("SP", 8, SPORE_LIGHT, 6)
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("grove", [grove()], scroll=0.08, rise=5),
        Layer("far_wall", [far_wall()], scroll=0.28, rise=15),
        Layer("near_wall", [near_wall()], scroll=0.56, rise=28),
    ]
