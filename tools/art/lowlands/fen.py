"""Lantern Fen: no moon, the Milky Way, and lanterns on poles, on the water and in the air."""

import random

import numpy as np

from ..backdrops.air import mist, spark
from ..backdrops.canvas import SCREEN_WIDTH
from ..backdrops.export import Layer, Swarm
from ..backdrops.figures import garland, stars
from ..backdrops.inks import DEPTHS, Inked, inks
from ..pixels import grid
from . import shapes
from .water import FAR_RISE, HORIZON, RIPPLE_TICKS, flood, mirrored

INKS = inks(
    {
        DEPTHS: "0a0814 100d20 17132c 1d1733 271c3b 362242 4c2a44 6c3a40 7d7cb0 e4e0ff",
        "9MN": "1d1c40 2b2a58 443f78",
        "LyY": "a84a28 f0923a ffd884",
    }
)
LANTERNS = {"far": "y", "middle": ".%. LyL yYy LyL", "near": "..%.. .%%%. LyyyL yyYyy yyYyy LyyyL .%%%."}


def sky() -> np.ndarray:
    canvas, rng = Inked(SCREEN_WIDTH, INKS), random.Random(2)
    glow = 6.2 - np.sqrt(abs(canvas.ys - HORIZON) + 1) * 0.56 - abs(canvas.xs - 270) / 330
    canvas.bands(glow + (canvas.noise(60, 3, 2) - 0.5) * 0.35, "0123455")
    across = canvas.ys - (104 - canvas.xs * 0.27) + (canvas.noise(40, 30, 4) - 0.5) * 14
    dust = canvas.noise(16, 8, 5) * 1.1 + canvas.noise(5, 3, 6) * 0.6 + canvas.noise(1, 1, 7) * 0.5
    milk = 1.9 - abs(across) / 13 + dust - np.exp(-(((across - 3) / 3.5) ** 2)) * 1.4 - glow.clip(1.6) + 1.6
    canvas.bands(milk - 0.5, "9MN", milk > 0.5)
    canvas.fill((canvas.noise(1, 1, 9) > 0.99 - milk * 0.006) & (milk > 0), "6")
    stars(canvas, 190, 92, "N6", rng)
    stars(canvas, 46, 80, "67", rng)
    flood(canvas, "12345", 270)
    return canvas.picture()


def far_shore() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(3)
    shapes.treeline(canvas, HORIZON + 1, 11, "2", rng)
    for _ in range(110):
        canvas.stamp(grid(rng.choice("LLy")), rng.randrange(canvas.width), HORIZON - rng.randint(0, 5))
    return mirrored(canvas, HORIZON + 1, "3", 1, 12)[0]


def causeway(width: int, waterline: int, tall: int, size: str, colours: str, seed: int) -> Inked:
    """Crooked poles with lines of lanterns between them, and more lanterns afloat."""
    canvas, rng, lantern = Inked(width, INKS), random.Random(seed), grid(LANTERNS[size])
    x, last = 0, None
    while x < width - tall:
        top, lean = waterline - round(tall * rng.uniform(0.6, 1)), rng.uniform(-0.1, 0.1)
        pole = abs(canvas.dx(x) - (canvas.ys - top) * lean) < 0.55 + tall / 80
        canvas.fill(pole & (canvas.ys > top - 4), colours[0])
        shapes.islet(canvas, x, waterline, tall // 3, tall // 3, colours, rng)
        if last and rng.random() < 0.62:
            step = 5 + tall // 6
            for along, y in garland(canvas, last, (x, top), tall // 5, colours[0])[step::step][:-1]:
                canvas.stamp(lantern, along, y + 1)
        else:
            canvas.fill(canvas.box(x + tall // 14, tall // 12, top, top + 1), colours[0])
            canvas.stamp(lantern, x + tall // 7, top + 1)
            canvas.stand(lantern, x - tall * rng.uniform(0.5, 0.8), waterline)
        last, x = (x, top), x + round(tall * rng.uniform(1.2, 2.3))
    canvas.bloom("yY", 1 + tall / 9, (44, 18, 2), 6)
    return canvas


def sky_lanterns() -> np.ndarray:
    canvas, rng = Inked(960, INKS), random.Random(4)
    for x in range(0, canvas.width, 60):
        paper = rng.choice((".LLL. LyyyL LyyyL yyYyy .yYy.", "LyL yyy yYy"))
        canvas.stamp(grid(paper), x + rng.randint(0, 50), rng.randint(16, 104))
    return canvas.picture()


def near_reeds() -> np.ndarray:
    canvas, rng = Inked(1920, INKS), random.Random(8)
    for x in (20, 700, 1330):
        canvas.stand(shapes.dead_tree(250, "#%1", rng, moss=36), x, 270)
    for x in range(0, canvas.width, 160):
        shapes.reeds(canvas, x + rng.randint(0, 90), 266, 24, rng.randint(60, 96), "%0", rng)
    shapes.reed_bank(canvas, canvas.ridge(268, 14, 64, 4), 48, "%0", rng)
    return canvas.picture()


def layers() -> list[Layer]:
    far, near = causeway(896, 146, 22, "far", "1", 1), causeway(1280, 172, 78, "middle", "01", 5)
    return [
        Layer("sky", [sky()], rise=FAR_RISE),
        Layer("sky_lanterns", [sky_lanterns()], scroll=0.08, rise=6, drift=0.04),
        Layer("far_shore", [far_shore()], scroll=0.04, rise=FAR_RISE),
        Layer(
            "far_lanterns", mirrored(far, 146, "3", reach=22), scroll=0.12, rise=7, frame_ticks=RIPPLE_TICKS
        ),
        Layer("mist", [mist(146, 14, (9, 4, 2), 3)], scroll=0.18, rise=9, drift=-0.05, light=True),
        Layer("lanterns", mirrored(near, 172, "1", reach=60), scroll=0.3, rise=14, frame_ticks=RIPPLE_TICKS),
        Layer("reeds", [near_reeds()], scroll=0.56, rise=28),
    ]


def swarms() -> list[Swarm]:
    far = spark((240, 130, 50), "6787")
    return [Swarm("far_lantern", far, 20, (0.06, 0), (0.02, -0.025), (3, 0), 14, band=(-20, 124), light=True)]
