"""Over the Treasury: gilded roofs in a green night, a moon like a coin, and the lamps that search the sky."""

import random

import numpy as np

from .air import cloud, shafts
from .canvas import BOTTOM, SCREEN_WIDTH, beams
from .export import Layer
from .figures import disc, stars
from .inks import DEPTHS, Inked, inks
from .masonry import battlements, viaduct

INKS = inks(
    {
        DEPTHS: "0a181c 0d2024 10292e 143538 1a4544 225650 2e6a5c 44846c a4cc9c dcd890",
        "klLv": "3c3c22 6c5c28 a88834 e4c860",
        "hij": "2c4a38 52683c 8c944c",
        "uy": "c0bc74 c89440",
    }
)


def _strongroom(canvas: Inked, x: int, y: int, half: int, walls: str, gilt: str) -> None:
    """A gilded roof on a barred tower, which meet at row y."""
    dx, up = canvas.dx(x), (y - canvas.ys) / half
    girth = half * np.interp(up, (0, 0.2, 0.7, 1.3, 1.9, 2.7), (1.3, 1, 0.62, 0.3, 0.08, 0))
    roof, round_ = (up > 0) & (up < 2.7) & (abs(dx) <= girth), dx / np.maximum(girth, 0.5)
    ribs = (np.arcsin(np.clip(round_, -1, 1)) * 2.6 % 1 < 0.2) & (half > 9)
    canvas.bands((1 - abs(round_ - 0.45) * 0.66 + (up - 0.8) * 0.16) * len(gilt) - ribs, gilt, roof)
    canvas.rounded(canvas.box(x, half * 0.9, y, BOTTOM), walls, half // 2)
    for storey in range(y, BOTTOM, round(half * 2.4)):
        canvas.solid(canvas.box(x, half + 1, storey, storey + 2 + half // 9), walls[1:])
        slots = canvas.box(x, half * 0.7, storey + half * 0.5, storey + half * 1.3)
        slots &= (dx + 1) % (3 + half // 4) < 1 + half // 8
        canvas.fill(slots, "y" if storey == y and y < 125 else walls[0])


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    canvas.bands(5.1 - abs(canvas.ys - 136) / 28 + canvas.noise(60, 3, 1) * 0.4, "012345")
    stars(canvas, 130, 96, "46", random.Random(1))
    disc(canvas, 140, 56, 26, "7", (5, 7, 3))
    dx, dy = canvas.dx(140), canvas.ys - 56
    crown = (abs(dx) < 13) & (dy < 9) & (dy > -11 + abs((dx + 6) % 12 - 6) * 1.8)
    canvas.fill(crown | (abs(np.hypot(dx, dy) - 22) < 0.7), "u")
    for x, y in ((100, 80), (330, 60), (420, 96)):
        canvas.stand(cloud(44, 5, "343", random.Random(x)), x, y)
    return canvas.picture()


def searchlights() -> np.ndarray:
    canvas = Inked(1024, INKS)
    rays = ((300, -62), (380, -112), (800, -76))
    return beams(sum(shafts(canvas, (x, 170), [(angle, 3.4, 260)]) for x, angle in rays), (5, 8, 4))


def city() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    for x in range(0, canvas.width, 32):
        _strongroom(
            canvas, x + rng.randint(0, 16), rng.randint(98, 144), rng.choice((3, 4, 6, 9)), "223", "hij"
        )
    canvas.stamp(battlements(canvas.width, BOTTOM - 152, 2, "222", 1), 0, 152)
    canvas.haze(150, 200, (-6, -14, -12))
    return canvas.picture()


def vaults() -> np.ndarray:
    canvas = Inked(1440, INKS)
    canvas.stamp(viaduct(40, 36, BOTTOM - 160, "012"), 250 + 720, 160)
    for x, half in ((250, 30), (760, 24), (1180, 33)):
        canvas.stamp(viaduct(7, 20, BOTTOM - 128, "012"), x, 128)
        for side in (-1, 1):
            _strongroom(canvas, x + side * 76, 112, 11, "013", "klLv")
        _strongroom(canvas, x, 92, half, "013", "klLv")
    canvas.bloom("y", 5, (44, 28, 0))
    return canvas.picture()


def walls() -> np.ndarray:
    canvas = Inked(1920, INKS)
    canvas.stamp(battlements(canvas.width, BOTTOM - 236, 8, "#%0", 2), 960, 236)
    for x in (0, 620, 1310):
        _strongroom(canvas, x, 56, 19, "#%1", "kklL")
    canvas.bloom("y", 6, (44, 28, 0))
    return canvas.picture()


def layers() -> list[Layer]:
    far = {"scroll": 0.1, "rise": 7}
    return [
        Layer("sky", [sky()]),
        Layer("searchlights", [searchlights()], light=True, **far),
        Layer("city", [city()], **far),
        Layer("vaults", [vaults()], scroll=0.28, rise=15),
        Layer("walls", [walls()], scroll=0.56, rise=28),
    ]
