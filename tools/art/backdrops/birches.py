"""The Huntmaster's wood: birches in pale fog under copper leaves, hung with antlers. A stag looks on."""

import random

import numpy as np

from ..pixels import Mask
from .air import mist
from .canvas import SCREEN_WIDTH, TOP
from .export import Layer
from .figures import antlers
from .inks import DEPTHS, Inked, inks
from .plants import foliage, thicket, trunk
from .timber import rope_bridge

INKS = inks(
    {
        DEPTHS: "1b1d24 22272c 2c3438 394444 4c5a56 5e706c 788882 96a096 b4b6a4 d4c8ac",
        "xrRy": "3c2226 66302a 94492c be7238",
        "sS": "8f7c62 b0946a",
    }
)


def _birches(canvas: Inked, pitch: int, girth: float, colours: str, rng: random.Random) -> None:
    """Colours: the scars of the bark, its shaded side, its front, and its lit edge."""
    scars = canvas.noise(8, 2, pitch) * 0.7 + canvas.noise(16, 9, pitch) * 0.3 > 0.7
    for x in range(0, canvas.width, pitch):
        x, lean, size = x + rng.randrange(pitch), rng.uniform(-14, 14), girth * rng.uniform(0.7, 1.2)
        across = canvas.dx(x) - lean * (1 - canvas.ys / 200) - 1.5 * np.sin(canvas.ys / 31 + x)
        wood: Mask = abs(across) < size * (0.8 + canvas.ys / 500)
        for side in rng.sample((-1, 1), rng.randint(1, 2)):
            fork = rng.randint(40, 100)
            start = x + lean * (1 - fork / 200)
            bough = [(start, fork), (start + side * 16, fork - 22), (start + side * 26, fork - 64)]
            wood |= canvas.stroke(bough, (max(size * 0.45, 0.9), 0.8))
        canvas.rounded(wood, colours[1:], max(1, round(size * 0.6)))
        canvas.fill(wood & scars, colours[0])


def _canopy(canvas: Inked, base: int, colours: str, rng: random.Random) -> None:
    eaves = canvas.ridge(base, 40, 128, base)
    canvas.fill(canvas.ys < eaves - 6, colours[0])
    for x in range(0, canvas.width, 20):
        foliage(canvas, x, eaves[x] + rng.randint(-8, 8), (21, 12), colours, rng)


def _stag(canvas: Inked, x: int, y: int, rng: random.Random) -> None:
    """It stands side on, with its back at row y, and turns its head to look."""
    body = canvas.oval(x, y + 12, 27, 12) | canvas.oval(x + 17, y + 13, 13, 15)
    body |= canvas.stroke([(x + 20, y + 8), (x + 29, y - 6), (x + 30, y - 18)], (9, 5))
    for hip, knee, hoof in ((-20, -26, -25), (-13, -16, -12), (15, 15, 13), (22, 25, 24)):
        body |= canvas.stroke([(x + hip, y + 16), (x + knee, y + 36), (x + hoof, y + 62)], (4.5, 1))
    body |= canvas.oval(x + 30, y - 19, 12, 2) | canvas.oval(x - 27, y + 6, 3, 5)
    canvas.fill(body, "4")
    canvas.stamp(antlers(26, "44", rng), x + 30, y - 54)
    canvas.fill(canvas.oval(x + 30, y - 17, 5, 7), "4")
    canvas.fill((abs(canvas.dx(x + 30)) == 3) & (canvas.ys == y - 19), "7")


def fog() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    glare = 3.7 - np.hypot(canvas.dx(250) / 130, (canvas.ys - 84) / 44) + canvas.noise(6, 60, 1) * 0.3
    canvas.bands(glare, "4567")
    return canvas.picture()


def far_wood() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    _birches(canvas, 32, 1.8, "5555", rng)
    _canopy(canvas, 56, "sS", rng)
    for x in (290, 800):
        _stag(canvas, x, 84, rng)
    thicket(canvas, canvas.ridge(152, 10, 64, 3), "4", rng)
    return canvas.picture()


def stands() -> np.ndarray:
    """The hunters' platforms, and the ropes between them."""
    canvas, rng = Inked(1408, INKS), random.Random(3)
    for x in (100, 620, 1090):
        canvas.stamp(rope_bridge(130, 12, "2"), x, 72)
        for side in (-1, 1):
            canvas.rounded(canvas.box(x + side * 70, 4, TOP, 200), "234", 3)
            canvas.solid(canvas.box(x + side * 70, 14, 78, 81), "23")
            canvas.stamp(antlers(10, "66", rng), x + side * 70, 88)
    _birches(canvas, 88, 3.4, "2346", rng)
    _canopy(canvas, 58, "rRy", rng)
    thicket(canvas, canvas.ridge(172, 16, 64, 4), "3", rng)
    thicket(canvas, canvas.ridge(190, 18, 64, 5), "2", rng)
    canvas.haze(110, 170, (-17, -19, -15))
    return canvas.picture()


def near_wood() -> np.ndarray:
    canvas, rng = Inked(2048, INKS), random.Random(4)
    thicket(canvas, canvas.ridge(216, 20, 64, 6), "1", rng)
    for x, girth in ((10, 13), (520, 16), (980, 10), (1420, 17), (1760, 9)):
        canvas.stamp(trunk(girth, TOP, 236, "%01", rng), x, TOP)
        canvas.stamp(antlers(girth + 6, "334", rng), x, 84)
    _canopy(canvas, 34, "xxr", rng)
    thicket(canvas, canvas.ridge(244, 18, 64, 7), "001", rng)
    thicket(canvas, canvas.ridge(276, 18, 64, 8), "%%0", rng)
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("fog", [fog()]),
        Layer("far_wood", [far_wood()], scroll=0.1, rise=6),
        Layer("stands", [stands()], scroll=0.28, rise=14),
        Layer("mist", [mist(172, 24, (6, 7, 6), 5)], scroll=0.36, rise=16, drift=-0.12, light=True),
        Layer("near_wood", [near_wood()], scroll=0.56, rise=28),
    ]
