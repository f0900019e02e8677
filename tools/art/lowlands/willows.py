"""The Webbed Willows: no sky, only trunks and hanging twigs in a pale fog, with webs between them."""

import random

import numpy as np

from ..backdrops.air import mist, shafts, spark
from ..backdrops.canvas import BOTTOM, SCREEN_WIDTH, TOP, Canvas, beams
from ..backdrops.export import Layer, Swarm
from ..backdrops.inks import DEPTHS, Inked, inks, painted
from ..pixels import Pixels, grid, ramp
from ..tiles.scenery import fen, hollow
from ..tiles.scenery.easel import Easel
from . import shapes
from .water import FAR_RISE, HORIZON, flood, mirrored

INKS = inks({DEPTHS: "0b0a18 131126 1d1a38 29264c 393764 484974 5c628e 7883aa a0b0cc dae6f0"})
GLADE = 290, 60


def fog() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    level = 4.7 - np.hypot((canvas.xs - GLADE[0]) / 84, (canvas.ys - GLADE[1]) / 52)
    canvas.bands(level + (canvas.noise(3, 40, 2) - 0.5) * 0.4, "23456")
    flood(canvas, "12345", GLADE[0])
    return canvas.picture()


def willow(girth: float, crown: int, foot: int, colours: str, rng: random.Random) -> Pixels:
    """As tall as a canvas."""
    e = Easel(round(girth * 20) + 20, BOTTOM - TOP, str(rng.random()))
    x, top, base, bend = e.width // 2, crown - TOP, foot - TOP, girth * rng.choice((-1, 1))
    tall = base - top
    fork = f"{x - bend * 0.5},{top + tall * 0.5}"
    wood = e.limb(
        f"{x},{base} {x + bend * 0.6},{base - tall * 0.25} {fork} {x},{top + 9}",
        girth * 1.4,
        girth,
        girth * 0.8,
        girth * 0.4,
    )
    for out in (-girth, girth):
        wood |= e.limb(
            f"{fork} {x + out * 3},{top + tall * 0.32} {x + out * 6},{top + tall * 0.14}",
            girth * 0.6,
            girth * 0.2,
        )
        wood |= e.limb(
            f"{x},{base - girth * 2.4} {x + out * 2},{base - girth * 0.6} {x + out * 4},{base + 2}",
            girth * 0.7,
            1,
        )
    shapes.timber(e, wood, colours, 1)
    for along, drop, length in (
        (-6.4, 2, 0.62),
        (6.4, 2.2, 0.62),
        (-3.4, 0.6, 0.36),
        (3.4, 0.8, 0.36),
        (0, 0, 0.16),
    ):
        fen.fronds(
            e,
            f"{x + along * girth},{top + drop * girth}",
            round(girth * 3),
            round(tall * length),
            colours[0] + colours[1] + colours[1:],
        )
    return e.image


def web(
    width: int, height: int, colours: str, rng: random.Random, hub: tuple[float, float] = (0.5, 0.5)
) -> Pixels:
    """Colours: thread, dew."""
    e = Easel(width, height, str(rng.random()))
    hollow.web(e, hub, *((10, 370) if hub[1] else (0, 180)), 13 if hub[1] else 8)
    return np.select([e.image == ramp("T"), e.painted], ramp(colours[::-1]), 0).astype(np.uint8)


def grove(width: int, places: range, girth: float, crown: int, foot: int, colours: str, seed: int) -> Inked:
    canvas, rng = Inked(width, INKS), random.Random(seed)
    for x in places:
        tree = willow(girth * rng.uniform(0.85, 1.15), crown + rng.randint(-10, 10), foot, colours, rng)
        canvas.stamp(tree, x + rng.randint(-16, 16), TOP)
    return canvas


def webbed() -> np.ndarray:
    canvas, rng, waterline = grove(1280, range(90, 1280, 320), 9, 4, 176, "112", 7), random.Random(2), 176
    silk = Inked(canvas.width, INKS)
    for x, y, size in ((250, 0, 124), (570, 16, 104), (890, -8, 132), (1210, 20, 100)):
        silk.stamp(web(size + 110, size, "56", rng), x, y)
    for x in range(40, canvas.width, 107):
        silk.stamp(shapes.distant("marsh", "hanging_cocoon", 0.7, "235"), x, top := rng.randint(40, 84))
        silk.fill(silk.box(x, 0.5, TOP, top + 14), "3")
    canvas.pixels = np.where(canvas.pixels > 0, canvas.pixels, silk.pixels)
    for x in range(0, canvas.width, 80):
        shapes.islet(canvas, x + rng.randint(0, 50), waterline, rng.randint(14, 36), 18, "1", rng)
    return mirrored(canvas, waterline, "1", 1, 50)[0]


def great_willows() -> np.ndarray:
    canvas, rng = grove(2048, range(0, 2048, 512), 17, -32, 258, "#%1", 4), random.Random(1)
    roof = Easel(canvas.width, 130, "roof")
    for x in range(30, canvas.width - 20, 44):
        fen.fronds(roof, f"{x},{rng.randint(-10, 4)}", 30, rng.randint(24, 64), "#%%0")
    canvas.fill(canvas.ys < -8, "%")
    canvas.stamp(roof.image, canvas.width // 2, TOP)
    shapes.reed_bank(canvas, canvas.ridge(268, 20, 64, 4), 30, "%0", rng)
    return canvas.picture()


def layers() -> list[Layer]:
    rays = ((112, 3, 260), (122, 1.6, 280), (101, 2, 240), (131, 2.4, 270))
    far = grove(896, range(0, 896, 112), 3.4, 50, HORIZON + 2, "445", 1)
    middle = grove(1152, range(20, 1152, 192), 5.6, 26, 150, "334", 3)
    return [
        Layer("fog", [fog()], rise=FAR_RISE),
        Layer("far", mirrored(far, HORIZON + 2, "4", 1, 24), scroll=0.05, rise=FAR_RISE),
        Layer("middle", mirrored(middle, 150, "2", 1, 36), scroll=0.15, rise=8),
        Layer("mist", [mist(146, 22, (7, 8, 10), 3)], scroll=0.2, rise=10, drift=0.05, light=True),
        Layer("webs", [webbed()], scroll=0.32, rise=15),
        Layer(
            "moonbeams", [beams(shafts(Canvas(2 * SCREEN_WIDTH), (350, -50), rays), (3, 4, 5))], light=True
        ),
        Layer("great_willows", [great_willows()], scroll=0.56, rise=28),
    ]


def swarms() -> list[Swarm]:
    moth = painted(
        map(grid, ("6...6 .656. .....", "..... 66566 .....", "..... .656. 6...6", "..... 66566 .....")), INKS
    )
    return [
        Swarm("moth", moth, 6, (0.6, 0.5), (0.1, 0), (22, 14), 5),
        Swarm(
            "down", spark((150, 160, 210), "24677642"), 22, (0.8, 0.7), (-0.06, 0.09), (10, 3), 15, light=True
        ),
    ]
