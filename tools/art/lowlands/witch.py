"""The witch's hollow: a green moon in the eye of a whirl of cloud, thorns, and standing stones."""

import math
import random

import numpy as np

from ..backdrops.air import mist, spark
from ..backdrops.canvas import SCREEN_WIDTH
from ..backdrops.export import Layer, Swarm
from ..backdrops.inks import DEPTHS, Inked, inks, painted
from ..pixels import Pixels, grid
from ..tiles.scenery.easel import Easel
from . import shapes
from .water import FAR_RISE, HORIZON, RIPPLE_TICKS, flood, glitter, mirrored

INKS = inks(
    {
        DEPTHS: "0c0612 160a1c 221028 321536 481b44 642552 87365c ad5866 a6cf5c dcf59a",
        "G": "9be03c",
    }
)
MOON = 240, 70


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    dx, dy = (canvas.xs - MOON[0]) / 1.7, canvas.ys - MOON[1]
    distance = np.hypot(dx, dy) + 1
    arms = (
        np.arctan2(dy, dx) * 3 / math.tau
        + np.log(distance) * 2.6
        + canvas.noise(12, 8, 3) * 0.22
        + canvas.noise(4, 4, 5) * 0.07
    ) % 1
    canvas.bands(5.3 - distance / 36 + arms**2 * 1.7 - 0.5, "012345")
    shapes.moon(canvas, *MOON, 33, "67", (4, 7, 2))
    flood(canvas, "0123", MOON[0])
    return canvas.picture()


def thorn(tall: int, colours: str, rng: random.Random) -> Pixels:
    """A briar that ends in a curl."""
    e = Easel(tall + 20, tall + 10, str(rng.random()))
    way, (x, y), heading = rng.choice((-1, 1)), (e.width / 2, e.height), rng.uniform(-0.5, -0.2)
    wood, steps = np.zeros(e.image.shape, bool), 40
    for step in range(steps):
        share = step / steps
        heading += 0.015 + share**3 * 0.62
        pace, girth = tall / 25 * (1 - share * 0.8), tall / 24 * (1 - share) + 0.6
        start, x, y = f"{x},{y}", x + way * math.sin(heading) * pace, y - math.cos(heading) * pace
        wood |= e.limb(f"{start} {x},{y}", girth)
        if step % 2 and share < 0.75:
            out = (step % 4 - 2) * (girth * 2 + 2.5)
            wood |= e.limb(
                f"{x},{y} {x + way * math.cos(heading) * out},{y + math.sin(heading) * out - 2}",
                girth * 0.5,
                0,
            )
    shapes.timber(e, wood, colours, -1)
    return e.image


def far_shore() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    for x in range(0, canvas.width, 26):
        canvas.stand(
            shapes.dead_tree(rng.randint(22, 46), "222", rng, 0.7), x + rng.randint(0, 16), HORIZON + 1
        )
    canvas.fill(canvas.ys > canvas.ridge(HORIZON, 6, 32, 2), "2")
    return mirrored(canvas, HORIZON + 1, "3", 1, 26)[0]


def henge() -> list[np.ndarray]:
    canvas, rng, waterline = Inked(1024, INKS), random.Random(5), 158
    for x in (60, 430, 620, 900):
        canvas.stand(shapes.dead_tree(rng.randint(96, 124), "013", rng, 0.75, 18), x, waterline)
    for x in range(10, canvas.width, 57):
        name = rng.choice(("rune_stone", "rune_stone", "antler_totem", "stick_totem"))
        piece = shapes.distant("marsh", name, rng.uniform(0.45, 0.7), "013", "G", x % 2 == 0)
        canvas.stand(piece, x + rng.randint(0, 24), waterline + 1)
        shapes.islet(canvas, x + 12, waterline, rng.randint(12, 24), 11, "0", rng)
    canvas.bloom("G", 3, (10, 30, 0), 8)
    return mirrored(canvas, waterline, "2", reach=56)


def briars(width: int, step: int, tall: tuple[int, int], foot: int, colours: str) -> Inked:
    canvas, rng = Inked(width, INKS), random.Random(foot)
    for x in range(0, width, step):
        canvas.stand(thorn(rng.randint(*tall), colours, rng), x + rng.randint(0, step // 2), foot)
    return canvas


def near_trees() -> np.ndarray:
    canvas, rng = briars(1664, 64, (56, 110), 280, "%%1"), random.Random(11)
    for x in (-6, 520, 1090):
        canvas.stand(shapes.dead_tree(290, "#%1", rng, 0.5, 34), x, 286)
    shapes.reed_bank(canvas, canvas.ridge(278, 16, 64, 4), 30, "%0", rng)
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("sky", [sky()], rise=FAR_RISE),
        Layer("glitter", glitter(MOON[0], 24, (16, 36, 2)), rise=FAR_RISE, frame_ticks=10, light=True),
        Layer("far_shore", [far_shore()], scroll=0.05, rise=FAR_RISE),
        Layer("far_mist", [mist(136, 13, (7, 3, 3), 3)], scroll=0.1, rise=5, drift=0.07, light=True),
        Layer("henge", henge(), scroll=0.2, rise=10, frame_ticks=RIPPLE_TICKS),
        Layer(
            "briars", mirrored(briars(1280, 128, (40, 70), 204, "%%1"), 202, "0", 1, 36), scroll=0.36, rise=18
        ),
        Layer("mist", [mist(210, 18, (2, 1, 3), 5)], scroll=0.42, rise=20, drift=-0.12, light=True),
        Layer("trees", [near_trees()], scroll=0.56, rise=28),
    ]


def swarms() -> list[Swarm]:
    wings = (
        "%.....% .%%.%%. ..%%%%. .......",
        "....... %%%%%%% ..%%%%. .......",
        "....... ..%%%%. .%%.%%. %.....%",
    )
    crows = painted((grid(wings[pose]) for pose in (0, 1, 2, 1)), INKS)
    return [
        Swarm("crow", crows, 8, (0.1, 0), (0.22, 0), (26, 12), 7, band=(30, 96)),
        Swarm("fume", spark((120, 230, 50), "0246776420"), 16, (0.7, 0.6), (0, -0.2), (9, 2), 10, light=True),
    ]
