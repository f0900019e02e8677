"""Behind the throne: the night that the King keeps, with a black sun in a red sky and a crown of spires."""

import random

import numpy as np

from .canvas import BOTTOM, SCREEN_WIDTH
from .export import Layer
from .figures import billows
from .inks import DEPTHS, Inked, inks
from .masonry import tower, viaduct

INKS = inks(
    {
        DEPTHS: "140a16 1a0b1a 240d20 321026 46132c 601834 862038 d03c3c f4784c ffd8a0",
        "Ly": "a42438 f4784c",
    }
)
SUN, SUN_RADIUS = (240, 116), 24


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    dx, dy = canvas.xs - SUN[0], canvas.ys - SUN[1]
    beyond, angle = np.hypot(dx, dy) - SUN_RADIUS, np.arctan2(dy, dx)
    canvas.bands(4.4 - np.hypot(dx / 120, (dy - 16) / 34) + canvas.noise(60, 3, 1) * 0.4, "01234")
    flare = 1 + 0.3 * np.sin(angle * 13) + 0.25 * np.sin(angle * 7 + 1) + 0.2 * np.sin(angle * 29)
    for reach, letter in ((14 * flare, "5"), (7 * flare, "6"), (2, "7"), (0, "#")):
        canvas.fill(beyond < reach, letter)
    return canvas.picture()


def storm() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    for base, colours in ((50, "235"), (26, "013")):
        billows(canvas, canvas.ridge(base, 22, 128, base), 10, colours, rng, up=-1)
    return canvas.picture()


def spires(width: int, pitch: int, top: int, colours: str) -> np.ndarray:
    canvas, rng = Inked(width, INKS), random.Random(width)
    for x in range(0, width, pitch):
        half = rng.randint(2 + pitch // 22, 3 + pitch // 12)
        spire = tower(half, BOTTOM - top - rng.randint(0, 36), half * 6, colours, "Ly", rng)
        canvas.stand(spire, x + rng.randrange(pitch // 2), BOTTOM)
    span = 12 + pitch // 5
    canvas.stamp(viaduct(width // span + 1, span, BOTTOM - top - 40, colours)[:, :width], 0, top + 40)
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("sky", [sky()]),
        Layer("storm", [storm()], scroll=0.03, rise=3, drift=-0.16),
        Layer("far_spires", [spires(960, 24, 146, "113")], scroll=0.1, rise=8),
        Layer("spires", [spires(1440, 120, 166, "#%1")], scroll=0.3, rise=16),
    ]
