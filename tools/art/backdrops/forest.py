"""The dusk forest: a low sun, the keep on the horizon, pines, ruins and great trees."""

import random

import numpy as np

from ..pixels import grid, ramp
from .air import cloud, mist, shafts, spark
from .canvas import SCREEN_WIDTH, TOP, Canvas, beams, rgba, rolled
from .export import Layer, Swarm
from .masonry import battlements, ruin, tower
from .plants import foliage, pine, pinewood, thicket, trunk, vine

SUN = (344, 66)
KEEP_X = 262
# Half-width, x from the keep's middle, top, spire.
KEEP_TOWERS = ((3, -27, 70, 10), (4, -13, 54, 15), (3, 14, 60, 0), (5, 0, 43, 20), (4, 27, 72, 11))
# x, top, skyline, storeys.
RUINS = (
    (150, 84, [6, 0, 2, 0, 2, 2, 50], (32,)),
    (560, 88, [70, 30, 4, 2, 2, 2, 30, 60, 14, 4, 40], (32,)),
    (900, 50, [24, 0, 10, 50, 44, 50, 110], (34, 78)),
    (1290, 90, [4, 0, 2, 60, 50, 2, 0, 2, 6], (30,)),
)
SLENDER_TREES = (62, 372, 424, 745, 1040, 1100, 1452)
GREAT_TREES = ((26, 14), (468, 11), (850, 17), (930, 8), (1330, 13), (1690, 10), (1760, 15))  # x, girth


def sky() -> np.ndarray:
    canvas = Canvas(SCREEN_WIDTH)
    dx, dy = canvas.xs - SUN[0], canvas.ys - SUN[1]
    streaks = canvas.noise(60, 3, 1) - 0.5
    warmth = 5.45 - np.hypot(dx / 215, (dy - 20) / 33) + streaks * 0.34
    canvas.pixels = ramp("334566")[np.clip(warmth, 0, 5).astype(int)]
    distance = np.hypot(dx, dy)
    canvas.light[distance < 36] = (4, 8, 4)
    canvas.light[distance < 27] = (8, 17, 8)
    canvas.light[distance < 21.5] = (0, 8, 10)
    canvas.fill(distance < 21.5, "7")
    return canvas.picture()


def clouds() -> np.ndarray:
    canvas, rng = Canvas(960), random.Random(5)
    for x, y, span, colours in (
        (300, 30, 54, "456"),
        (150, 58, 32, "456"),
        (392, 78, 44, "567"),
        (540, 44, 40, "456"),
        (650, 72, 30, "567"),
        (760, 24, 66, "445"),
        (880, 62, 46, "456"),
        (40, 22, 30, "445"),
    ):
        canvas.stand(cloud(span, 8, colours, rng), x, y + 5)
    return canvas.picture()


def horizon() -> np.ndarray:
    canvas, rng = Canvas(1024), random.Random(4)
    canvas.fill(canvas.ys > canvas.ridge(122, 27, 32, 11), "5")
    canvas.stand(battlements(56, 30, 2, "444", 0), KEEP_X, 106)
    for half, x, top, spire in KEEP_TOWERS:
        canvas.stand(tower(half, 104 - top, spire, "445", "7", rng), KEEP_X + x, 104)
    crag = canvas.ridge(98, 7, 16, 7) + (abs(canvas.dx(KEEP_X)) / 12) ** 1.9
    hills = canvas.ys > np.minimum(canvas.ridge(138, 26, 64, 3), crag)
    canvas.fill(hills, "4")
    canvas.fill(hills & ~rolled(hills, -2, 0) & (canvas.ys > 96), "5")
    return canvas.picture()


def pines() -> np.ndarray:
    canvas, rng = Canvas(1280), random.Random(2)
    pinewood(canvas, canvas.ridge(136, 26, 64, 23), 46, "3", rng)
    return canvas.picture()


def ruins() -> np.ndarray:
    canvas, rng = Canvas(1536), random.Random(8)
    for x in SLENDER_TREES:
        canvas.stamp(trunk(rng.uniform(4, 6.5), 20, 170, "223", rng), x, TOP)
    for x in (270, 292, 306, 690, 808, 826, 1164, 1186, 1400):
        height = rng.randint(56, 84)
        canvas.stand(pine(height, "23", rng), x, 170)
    for x, top, skyline, storeys in RUINS:
        wall = ruin(skyline, storeys, "123", rng)
        canvas.stamp(wall, x, top)
        for column in range(10, wall.shape[1], 20):
            drop, along = np.argmax(wall[:, column] > 0), x - wall.shape[1] // 2 + column
            if 0 < drop < 20 and rng.random() < 0.45:
                foliage(canvas, along, top + drop + 2, (8, 4), "22", rng)
                canvas.stamp(vine(rng.randint(20, 36), "2", rng), along + 5, top + drop)
    for x in SLENDER_TREES:
        for dx, y in ((-38, 38), (38, 36), (0, 30), (-24, 22), (26, 20), (0, 8)):
            foliage(canvas, x + dx + rng.randint(-6, 6), y + rng.randint(-5, 5), (25, 12), "223", rng)
    thicket(canvas, canvas.ridge(166, 12, 64, 2), "2", rng)
    return canvas.picture()


def deep_wood() -> np.ndarray:
    """The treetops behind the fighting: dark, with only a little light on them."""
    canvas, rng = Canvas(1664), random.Random(12)
    crest = canvas.ridge(190, 20, 64, 31)
    for x in range(0, canvas.width, 52):
        x += rng.randint(0, 40)
        canvas.stamp(pine(50, "1", rng), x, crest[x] - rng.randint(16, 34))
    thicket(canvas, crest, "1", rng)
    thicket(canvas, canvas.ridge(214, 26, 64, 6), "1", rng, shade=4)
    thicket(canvas, canvas.ridge(236, 26, 64, 8), "1", rng, shade=8)
    return canvas.picture()


def great_trees() -> np.ndarray:
    canvas, rng = Canvas(2176), random.Random(3)
    for x, girth in GREAT_TREES:
        canvas.stamp(trunk(girth, TOP, 226, "%01", rng), x, TOP)
    thicket(canvas, canvas.ridge(232, 16, 64, 5), "001", rng)
    thicket(canvas, canvas.ridge(262, 24, 64, 7), "001", rng, shade=6)
    thicket(canvas, canvas.ridge(286, 16, 64, 9), "0", rng, shade=10)  # never as dark as solid ground
    nearest = np.min([abs(canvas.dx(x)) - girth * 2 for x, girth in GREAT_TREES], axis=0)
    eaves = np.interp(nearest, (0, 60, 130, 190), (40, 22, -14, -44))
    for x in range(0, canvas.width, 17):
        if 0 < nearest[x] < 110 and rng.random() < 0.7:
            canvas.stamp(vine(rng.randint(20, 62), "1", rng), x + rng.randint(-5, 5), eaves[x])
    canvas.fill(canvas.ys < eaves - 4, "0")
    canvas.fill(canvas.ys < eaves - 26, "%")
    for colours, lift in (("001", 2), ("%%0", 24)):
        for x in range(0, canvas.width, 21):
            foliage(canvas, x, eaves[x] - lift + rng.randint(-6, 6), (21, 12), colours, rng)
    return canvas.picture()


def sunbeams() -> np.ndarray:
    rays = ((139, 5, 240), (151, 1.8, 250), (120, 4, 200), (101, 2.2, 170), (66, 4, 160))
    return beams(shafts(Canvas(2 * SCREEN_WIDTH), SUN, rays), (5, 3, 2))


def layers() -> list[Layer]:
    return [
        Layer("sky", [sky()]),
        Layer("clouds", [clouds()], scroll=0.015, rise=1, drift=-0.03),
        Layer("horizon", [horizon()], scroll=0.03, rise=3),
        Layer("pines", [pines()], scroll=0.13, rise=7),
        Layer("ruins", [ruins()], scroll=0.27, rise=12),
        Layer("mist", [mist(142, 22, (4, 6, 9), 4)], scroll=0.32, rise=13, drift=-0.08, light=True),
        Layer("deep_wood", [deep_wood()], scroll=0.4, rise=18),
        Layer("great_trees", [great_trees()], scroll=0.56, rise=28),
        Layer("sunbeams", [sunbeams()], light=True),
    ]


def swarms() -> list[Swarm]:
    leaf = [
        rgba(grid(text)) for text in ("..45 .44. 3...", ".... 3445 ....", "3... .44. ..45", ".4.. .4.. .3..")
    ]
    fireflies = spark((230, 225, 110), "0000135799987531")
    return [
        Swarm("firefly", fireflies, 20, (0.75, 0.6), (0.03, 0), (16, 9), 12, light=True),
        Swarm("leaf", leaf, 7, (0.8, 0.8), (-0.22, 0.26), (14, 3), 11),
        Swarm("near_leaf", leaf, 3, (1.2, 1.2), (-0.36, 0.4), (20, 4), 9, front=True),
    ]
