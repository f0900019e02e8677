"""What falls, drifts and flies through a level: sprites/weather/NAME/.

The game pays for each member of a swarm, so one picture of rain or snow holds several drops.
"""

import random

import numpy as np

from ..backdrops.air import spark
from ..backdrops.canvas import SCREEN_WIDTH, TOP, beams
from ..backdrops.export import Layer, Swarm, write_backdrop
from ..backdrops.inks import Inked, inks, painted
from ..palette import RGB
from ..pixels import Pixels, blank, grid, line, paste

PATCH = 30  # px. A swarm wraps round just off the screen, where a larger picture would be seen to jump.
TALL = (-PATCH - 4, 290)
WINGS = (
    "A.....A .AA.AA. ...A... .......",
    "....... AAAAAAA ...A... .......",
    "....... ..AAA.. .A.A.A. .A...A.",
)
LEAF = ("..12 .11. 0...", ".... 0112 ....", "0... .11. ..12", ".1.. .2.. .0..")


def _patch(drop: Pixels, count: int) -> Pixels:
    """Drops as far apart as they can be, so that they are not seen to fall together."""
    image = blank(PATCH, PATCH)
    for across, down in ((0, 0), (1, 0.8), (0.25, 1), (0.8, 0.1))[:count]:
        paste(image, drop, across * (PATCH - drop.shape[1]), down * (PATCH - len(drop)))
    return image


def _rain(name: str, colours: str, count: int, fall: tuple[float, float], length: int) -> Swarm:
    drop = blank(length, length)
    for y in range(length):
        paste(drop, grid("01"[y > length * 0.6]), length - 1 + y * fall[0] / fall[1], y)
    frames = painted([_patch(drop, 3)], inks({"01": colours}))
    return Swarm(name, frames, count, (0.9, 0.9), fall, (0, 0), 1, TALL)


def _strike(seed: int) -> np.ndarray:
    """A forked bolt, in the glare that it throws on the cloud."""
    canvas, rng = Inked(SCREEN_WIDTH, RGB), random.Random(seed)
    x = 70 + seed * 150
    path = np.cumsum([(x, 0), *((rng.uniform(-11, 11), rng.uniform(7, 14)) for _ in range(15))], axis=0)
    bolt = line(canvas.pixels, path, 2)
    for start, side in ((5, -1), (8, 1), (11, -1)):
        steps = [(side * rng.uniform(0, 11), rng.uniform(3, 9)) for _ in range(5)]
        bolt |= line(canvas.pixels, np.cumsum([path[start], *steps], axis=0))
    glare = np.hypot((canvas.xs - x) / 66, (canvas.ys - TOP - 50) / 80) + canvas.noise(24, 5, seed) * 0.2
    return beams(np.maximum(np.floor(np.clip(1.1 - glare, 0, 1) * 4), bolt * 16), (8, 9, 12))


def _swarms() -> dict[str, list[Swarm]]:
    leaves = painted(map(grid, LEAF), inks({"012": "66302a be6030 e89840"}))
    bats = painted(grid(WINGS[pose]) for pose in (0, 1, 2, 1))
    snow, ash = inks({"01": "8aa2b6 e6f0f4"}), inks({"01": "584848 948078"})
    flakes = [_patch(grid("0"), 4)], [_patch(grid("01 11"), 2)]
    flutter = [grid(text) for text in ("10 ..", "1. .0", "1. 0.", ".1 0.")]
    embers, spores = spark((255, 130, 30), "3579997531"), spark((190, 90, 190), "1345666543")
    dust, drip = (
        spark((120, 140, 130), "0012357532100"),
        painted([grid("0 0 1 1")], inks({"01": "364c2c 7e8e52"})),
    )
    return {
        "drizzle": [_rain("drop", "6c94b0 a4c8d8", 16, (-0.5, 2.6), 5)],
        "rain": [_rain("drop", "4d6898 90acd0", 40, (-2, 5), 9)],
        "snow": [
            Swarm("far", painted(flakes[0], snow), 22, (0.6, 0.6), (-0.5, 0.45), (6, 2), 1, TALL),
            Swarm("near", painted(flakes[1], snow), 12, (0.9, 0.9), (-0.9, 0.7), (9, 3), 1, TALL),
        ],
        "leaves": [
            Swarm("leaf", leaves, 18, (0.8, 0.8), (-0.3, 0.34), (14, 3), 10),
            Swarm("near_leaf", leaves, 5, (1.2, 1.2), (-0.46, 0.5), (20, 4), 8, front=True),
        ],
        "ash": [
            Swarm("ash", painted(flutter, ash), 20, (0.8, 0.8), (-0.3, 0.22), (10, 3), 12),
            Swarm("ember", embers, 6, (1.2, 1.2), (-0.4, -0.3), (12, 4), 9, light=True, front=True),
        ],
        "embers": [
            Swarm("ember", embers, 26, (0.75, 0.7), (0.1, -0.55), (9, 3), 7, light=True),
            Swarm("near_ember", embers, 9, (1.25, 1.25), (0.16, -0.85), (14, 5), 6, light=True, front=True),
        ],
        "spores": [Swarm("spore", spores, 22, (1.1, 1.1), (0.04, -0.1), (14, 8), 14, light=True, front=True)],
        "dust": [Swarm("mote", dust, 18, (1.1, 1.1), (0.05, 0.04), (10, 6), 12, light=True, front=True)],
        "drips": [Swarm("drip", drip, 14, (0.6, 0.6), (0, 1.7), (0, 0), 1, (-10, 460))],
        "bats": [Swarm("bat", bats, 12, (0.25, 0), (0.6, 0), (14, 10), 4, (50, 116))],
    }


def build() -> None:
    for name, swarms in _swarms().items():
        write_backdrop(name, [], swarms, "weather")
    strikes = Layer("bolt", [_strike(seed) for seed in range(3)], light=True, flash_ticks=420)
    write_backdrop("lightning", [strikes], [], "weather")
