"""The marsh by night: a low yellow moon on open water, a village on stilts, and cypresses."""

import random
from itertools import pairwise

import numpy as np

from ..backdrops.air import cloud, mist, spark
from ..backdrops.canvas import SCREEN_WIDTH, TOP
from ..backdrops.export import Layer, Swarm
from ..backdrops.figures import garland, stars
from ..backdrops.inks import DEPTHS, Inked, inks
from ..backdrops.timber import rope_bridge
from ..pixels import grid
from . import shapes
from .water import FAR_RISE, HORIZON, RIPPLE_TICKS, flood, glitter, mirrored

INKS = inks(
    {
        DEPTHS: "080f1c 0d1828 122338 183049 1f425a 2a5a6c 3d7a7e 6aa392 d9dc9e f7f3c4",
        "Ly": "b8703a ffc060",
    }
)
MOON = 150, 74
# x, the piece, its scale, and the px of stilt under it.
HOUSES = (
    *((250, "stilt_house", 0.36, 14), (304, "tall_house", 0.38, 24), (372, "long_house", 0.34, 12)),
    *((610, "tall_house", 0.34, 16), (668, "stilt_house", 0.34, 26)),
    *((900, "long_house", 0.36, 20), (968, "tall_house", 0.4, 34), (1026, "stilt_house", 0.34, 14)),
)


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    halo = 5.7 - np.hypot((canvas.xs - MOON[0]) / 74, (canvas.ys - MOON[1] - 26) / 27)
    level = np.maximum(halo, 4.9 - abs(canvas.ys - HORIZON) / 30)
    canvas.bands(level + (canvas.noise(60, 3, 2) - 0.5) * 0.4, "012345")
    stars(canvas, 120, 74, "35", random.Random(1))
    shapes.moon(canvas, *MOON, 30, "67", (7, 8, 4))
    flood(canvas, "1234", MOON[0])
    return canvas.picture()


def clouds() -> np.ndarray:
    canvas, rng = Inked(960, INKS), random.Random(3)
    for x, y, span in (
        (196, 98, 46),
        (70, 50, 36),
        (350, 44, 56),
        (520, 84, 40),
        (690, 58, 64),
        (850, 92, 38),
    ):
        canvas.stand(cloud(span, 6, "234" if y > 70 else "124", rng), x, y)
    return canvas.picture()


def far_shore() -> np.ndarray:
    """The hill of the mines is where he is going."""
    canvas, rng = Inked(1024, INKS), random.Random(6)
    hill = np.minimum(canvas.ridge(92, 12, 16, 3) + abs(canvas.dx(410)) * 0.42, canvas.ridge(140, 18, 64, 5))
    canvas.solid(canvas.ys > hill, "34", (2, 0))
    canvas.light[canvas.pixels > 0] = (-3, -5, -4)
    canvas.stand(grid("..3.... ..3..3. 3.33.3. 3333333 33y3333 3333333 3333333"), 410, hill[410] + 4)
    shapes.treeline(canvas, HORIZON + 1, 17, "2", rng)
    return mirrored(canvas, HORIZON + 1, "3", 1, 16)[0]


def village() -> list[np.ndarray]:
    canvas, rng, waterline = Inked(1152, INKS), random.Random(4), 154
    for x in (36, 470, 520, 770, 1110):
        canvas.stamp(
            shapes.cypress(rng.uniform(2.8, 3.8), rng.randint(62, 88), waterline, "112", rng), x, TOP
        )
    for (x, _, _, tall), (to, _, _, other) in pairwise(HOUSES):
        if to - x < 90:
            canvas.stamp(rope_bridge(to - x, 4, "1"), (x + to) / 2, waterline - min(tall, other) - 8)
            for along, y in garland(canvas, (x, 128 - tall), (to, 128 - other), 7, "1")[4::7]:
                canvas.stamp(grid("y L"), along, y + 1)
    for x, name, scale, tall in HOUSES:
        house, deck = shapes.distant("marsh", name, scale, "013", flip=x % 4 == 0), waterline - tall
        half = house.shape[1] // 2
        across, down = canvas.dx(x) + half - 3, canvas.ys - deck
        legs = (across % 10 < 2) | (across % 20 == down % 20) | (-across % 20 == down % 20)
        canvas.fill(
            legs & canvas.box(x, half - 3, deck, waterline) | canvas.box(x, half + 2, deck, deck + 2), "0"
        )
        canvas.stand(house, x, deck)
    for x in (186, 560, 830):
        canvas.stand(shapes.distant("marsh", "punt", 0.36, "012"), x, waterline)
    for x in (36, 96, 480, 760, 1100):
        shapes.islet(canvas, x, waterline, rng.randint(18, 34), 12, "1", rng)
    canvas.bloom("y", 4, (34, 16, 0))
    return mirrored(canvas, waterline, "2", reach=52)


def islets() -> np.ndarray:
    canvas, rng, waterline = Inked(1408, INKS), random.Random(9), 196
    for x in range(40, canvas.width, 128):
        shapes.islet(canvas, x + rng.randint(-36, 36), waterline, rng.randint(20, 48), 26, "01", rng)
    for x in (560, 1180):
        shapes.islet(canvas, x, waterline, 30, 20, "01", rng)
        canvas.stand(shapes.dead_tree(104, "002", rng, moss=24), x, waterline)
    return mirrored(canvas, waterline, "1", 1, 44)[0]


def cypresses() -> np.ndarray:
    canvas, rng = Inked(2112, INKS), random.Random(5)
    for x, girth in ((8, 13), (476, 10), (880, 15), (968, 8), (1390, 12), (1760, 14)):
        canvas.stamp(shapes.cypress(girth, rng.randint(-22, -6), 250, "#%1", rng), x, TOP)
    shapes.reed_bank(canvas, canvas.ridge(270, 18, 64, 4), 44, "%0", rng)
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("sky", [sky()], rise=FAR_RISE),
        Layer("glitter", glitter(MOON[0], 22, (42, 38, 14)), rise=FAR_RISE, frame_ticks=10, light=True),
        Layer("clouds", [clouds()], scroll=0.015, rise=FAR_RISE, drift=-0.03),
        Layer("far_shore", [far_shore()], scroll=0.04, rise=FAR_RISE),
        Layer("far_mist", [mist(134, 12, (5, 9, 8), 3)], scroll=0.08, rise=5, drift=-0.04, light=True),
        Layer("village", village(), scroll=0.17, rise=9, frame_ticks=RIPPLE_TICKS),
        Layer("islets", [islets()], scroll=0.34, rise=17),
        Layer("mist", [mist(196, 18, (3, 7, 7), 5)], scroll=0.42, rise=20, drift=-0.1, light=True),
        Layer("cypresses", [cypresses()], scroll=0.56, rise=28),
    ]


def swarms() -> list[Swarm]:
    return [
        Swarm(
            "firefly",
            spark((190, 240, 130), "0000135799987531"),
            16,
            (0.75, 0.6),
            (0.03, 0),
            (16, 9),
            12,
            light=True,
        )
    ]
