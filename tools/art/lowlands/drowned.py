"""The Drowned Village: roofs and a leaning church in a grey flood, under a storm."""

import random

import numpy as np

from ..backdrops.air import mist
from ..backdrops.canvas import SCREEN_WIDTH, beams
from ..backdrops.export import Layer, Swarm
from ..backdrops.figures import billows
from ..backdrops.inks import DEPTHS, Inked, inks
from ..pixels import Pixels
from ..tiles.scenery.drowned import sink
from ..tiles.scenery.easel import Easel
from . import shapes
from .water import FAR_RISE, HORIZON, RIPPLE_TICKS, flood, glitter, mirrored

INKS = inks({DEPTHS: "0b0f14 12181f 1a232b 243039 303f48 42545a 5a6f70 7d918a a9b8a4 d5dcc0", "I": "3f9c8c"})
BREAK = 300  # The column where the cloud is thinnest.
# x, the piece, its scale, its lean, and the px of it that are under water.
FAR_HOUSES = (
    *((60, "cottage_ruined", 0.24, 0.1, 8), (120, "tall_cottage_ruined", 0.24, -0.1, 10)),
    *((214, "mill_ruined", 0.36, -0.12, 10), (420, "long_cottage_ruined", 0.24, 0.06, 8)),
    *((470, "tall_cottage_ruined", 0.22, 0.12, 8), (610, "bakery_ruined", 0.24, -0.08, 10)),
    *((700, "bell_tower_empty", 0.28, 0.14, 14), (790, "smithy_ruined", 0.24, 0.05, 9)),
)
NEAR_HOUSES = (
    *((70, "tall_cottage_ruined", 0.55, 0.1, 26), (150, "long_cottage_ruined", 0.5, -0.06, 16)),
    *((520, "bakery_ruined", 0.52, -0.09, 22), (604, "cottage_ruined", 0.5, 0.12, 18)),
    *((800, "mill_ruined", 0.66, 0.13, 22), (960, "gate_ruined", 0.55, -0.1, 10)),
    *((1060, "smithy_ruined", 0.52, 0.07, 18), (1140, "tall_cottage_ruined", 0.5, -0.13, 34)),
)


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    level = 5.6 - np.hypot((canvas.xs - BREAK) / 100, (canvas.ys - 100) / 25)
    level += (canvas.noise(60, 3, 2) - 0.5) * 0.6
    curtains = canvas.noise(30, 400, 6)[0][(canvas.xs + canvas.ys // 3) % SCREEN_WIDTH]  # Of far rain.
    canvas.bands(level - (curtains > 0.62) * 0.6, "233456")
    flood(canvas, "12345", BREAK)
    return canvas.picture()


def storm(base: int, size: int, colours: str) -> np.ndarray:
    canvas = Inked(960, INKS)
    billows(canvas, canvas.ridge(base, 26, 120, base), size, colours, random.Random(base), up=-1)
    return canvas.picture()


def leaning(house: Pixels, lean: float) -> Pixels:
    e = Easel(house.shape[1] + 40, len(house) + 12, "leaning")
    e.image[:-12, 20:-20] = house
    plain = e.image.copy()
    sink(e, lean)
    e.image[~np.isin(e.image, plain)] = plain[plain > 0].min()
    return e.image[:-12]


def street(width: int, houses: tuple, waterline: int, colours: str, rng: random.Random) -> Inked:
    canvas = Inked(width, INKS)
    for x, name, scale, lean, sunk in houses:
        house = shapes.distant("village", name, scale, colours, colours[1], flip=lean < 0)
        canvas.stand(leaning(house, lean), x, waterline + sunk)
        canvas.stand(
            shapes.dead_tree(round(scale * 90), colours[1] * 3, rng), x + 100 * scale + 16, waterline + 6
        )
    return canvas


def far_street() -> np.ndarray:
    rng = random.Random(1)
    canvas = street(896, FAR_HOUSES, HORIZON + 3, "334", rng)
    return mirrored(canvas, HORIZON + 3, "4", 1, 30)[0]


def near_street() -> list[np.ndarray]:
    canvas = street(1280, NEAR_HOUSES, 160, "113", random.Random(2))
    canvas.stand(shapes.distant("marsh", "sunken_chapel", 0.72, "013", "I"), 370, 166)
    canvas.bloom("I", 5, (2, 16, 14))
    return mirrored(canvas, 160, "2", reach=60)


def graveyard() -> np.ndarray:
    canvas, rng, waterline = Inked(1536, INKS), random.Random(3), 204
    for x in range(0, canvas.width, 64):
        name = rng.choice(("grave_cross", "gravestones", "grave_fence", "grave_cross", "drowned_chimney"))
        if rng.random() < 0.6:
            canvas.stand(shapes.distant("marsh", name, 0.7, "001", "0", x % 3 == 0), x, waterline + 3)
        else:
            shapes.islet(canvas, x, waterline, 16, 20, "0", rng)
    return mirrored(canvas, waterline, "0", 1, 30)[0]


def bank() -> np.ndarray:
    canvas, rng = Inked(2048, INKS), random.Random(6)
    for x in (500, 1180, 1900):
        canvas.stand(shapes.dead_tree(240, "#%1", rng, 0.5, 30), x, 272)
    shapes.reed_bank(canvas, canvas.ridge(274, 18, 64, 4), 34, "%0", rng)
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("sky", [sky()], rise=FAR_RISE),
        Layer("glitter", glitter(BREAK, 50, (9, 10, 7)), rise=FAR_RISE, frame_ticks=6, light=True),
        Layer("far_storm", [storm(80, 9, "345")], scroll=0.02, rise=3, drift=-0.08),
        Layer("storm", [storm(54, 13, "234")], scroll=0.04, rise=4, drift=-0.16),
        Layer("near_storm", [storm(26, 17, "123")], scroll=0.06, rise=5, drift=-0.28),
        Layer("far_street", [far_street()], scroll=0.07, rise=FAR_RISE),
        Layer("mist", [mist(138, 16, (6, 7, 6), 3)], scroll=0.1, rise=6, drift=-0.16, light=True),
        Layer("street", near_street(), scroll=0.2, rise=10, frame_ticks=RIPPLE_TICKS // 2),
        Layer("graveyard", [graveyard()], scroll=0.38, rise=18),
        Layer("bank", [bank()], scroll=0.56, rise=28),
    ]


def swarms() -> list[Swarm]:
    ys, xs = np.mgrid[-3:4, -8:9]
    rings = [
        beams((abs(np.hypot(xs, ys * 3.2) - age * 1.5) < 0.9) * max(6 - age, 0), (5, 7, 7))
        for age in range(10)
    ]
    return [Swarm("raindrop_ring", rings, 40, (0.3, 0), (0, 0), (0, 0), 4, band=(176, 232), light=True)]
