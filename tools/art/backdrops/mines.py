"""The mines: a vast cavern lit by crystal, with falls, trestles and the lamps of far workings."""

import random

import numpy as np
from scipy.ndimage import binary_erosion, gaussian_filter

from ..palette import DARKER
from ..pixels import blank, grid, noise, ramp
from .air import mist, shafts, spark
from .canvas import TOP, Canvas, Colour, beams, rgba
from .export import Layer, Swarm
from .rock import carve, cave, crystals, spikes
from .timber import LAMP, LANTERN, carts, chain, rope_bridge, scaffold, wheel

LAMPLIGHT = (84, 40, 0)
# A crystal's colours and its glow. The dim ones grow low down, behind the actors.
CYAN, DIM_CYAN = ("EIJK", (4, 28, 32)), ("BCCD", (2, 16, 19))
VIOLET, DIM_VIOLET = ("12wz", (34, 10, 52)), ("%001", (13, 4, 22))
SHORE = 128  # the row where the far lake begins
FAR_WIDTH, WORKS_WIDTH = 1152, 1472
FALLS = ((96, 7), (452, 4), (742, 9))  # x, half-width
WHEELS = ((372, 70), (1130, 80))
FALL_FRAMES, WHEEL_FRAMES = 6, 8

Seam = tuple[int, int, int, tuple[str, Colour]]  # x, y, size, look


def _seams(canvas: Canvas, seams: list[Seam], rng: random.Random) -> None:
    """Grow glowing crystals out of the rock's edge nearest each point, their roots hidden behind it."""
    rock = canvas.pixels.copy()
    inside = binary_erosion(rock > 0, iterations=2, border_value=1)
    edge = np.argwhere((rock > 0) & ~inside)
    down, right = np.gradient(gaussian_filter(inside.astype(float), 9))
    for x, y, size, (colours, glow) in seams:
        row, column = edge[np.argmin(np.hypot(*(edge - (y - TOP, x)).T))]
        outward = np.degrees(np.arctan2(-right[row, column], down[row, column]))
        cluster = crystals(size + 6, outward * 0.7 if abs(outward) < 120 else outward, colours, rng)
        canvas.stamp(cluster, column, row + TOP - len(cluster) // 2)
        canvas.glow(column, row + TOP, 10 + size, glow)
    canvas.pixels[inside] = rock[inside]


def depths() -> np.ndarray:
    """The glowing far end of the cavern, mirrored in a lake."""
    canvas, rng = Canvas(960), random.Random(1)
    hearts = ((290, 1), (700, 0.8))
    nearness = np.min(
        [np.hypot(canvas.dx(x) / 105, (canvas.ys - 92) / 36) / size for x, size in hearts], axis=0
    )
    glow = np.maximum(4.4 - nearness, 2.6 - abs(canvas.ys - 90) / 55) + canvas.noise(6, 40, 2) * 0.3
    level = np.clip(glow, 0, 3).astype(int)
    columns = tuple(
        (x + rng.randint(0, 40), rng.randint(60, 90), rng.uniform(-3, 4), 14) for x in range(0, 960, 74)
    )
    roof = canvas.ridge(48, 22, 64, 3) + spikes(canvas, 6, 30, rng)
    floor = canvas.ridge(SHORE, 12, 32, 5) - spikes(canvas, 8, 22, rng)
    canvas.pixels = ramp("CCDEF")[level + 1 - cave(canvas, roof, floor, columns)]
    for x, size in hearts:
        cluster = crystals(round(108 * size), 0, "FIJK", rng)
        canvas.stand(cluster[: len(cluster) // 2], x, SHORE + 1)
        canvas.glow(x, 96, 84 * size, (16, 28, 26))
    canvas.light[np.isin(canvas.pixels, ramp("IJK")) & (canvas.ys <= SHORE)] = (
        -22,
        -36,
        -36,
    )  # distance pales it
    depth = np.clip(canvas.ys - SHORE, 0, 60)
    ripple = np.round((canvas.noise(32, 1, 7) - 0.5) * 9).astype(int)
    mirrored = canvas.pixels[SHORE - TOP - 3 - depth * 2, (canvas.xs + ripple) % canvas.width]
    canvas.pixels = np.where(depth > 0, DARKER[mirrored], canvas.pixels)
    return canvas.picture()


def far_cavern() -> np.ndarray:
    canvas, rng = Canvas(FAR_WIDTH), random.Random(2)
    roof = canvas.ridge(34, 22, 64, 13) + spikes(canvas, 7, 40, rng)
    floor = canvas.ridge(166, 14, 64, 15) - spikes(canvas, 11, 26, rng)
    pillars = (
        (92, 62, 22, 15),
        (200, 84, -7, 15),
        (456, 70, 15, 14),
        (610, 78, 3, 15),
        (738, 56, 26, 12),
        (980, 80, 7, 18),
    )
    for x, bays, deck in ((530, [4] * 7, 96), (860, [3] * 11, 112), (20, [4] * 6, 90)):
        canvas.stamp(scaffold(bays, 20, 1, "CC", rng), x, deck)
        canvas.stamp(blank(len(bays) * 20, 3, "C"), x, deck + 3)
        canvas.stand(carts(rng.randint(2, 3), "C"), x + rng.randint(-16, 16), deck + 3)
        for along in (-34, 30):
            canvas.stamp(grid("y L"), x + along, deck - 1)
            canvas.glow(x + along, deck, 9, LAMPLIGHT)
    carve(canvas, cave(canvas, roof, floor, pillars), "CCDD", 7, 1)
    for x, y in ((124, 118), (604, 116), (702, 96), (986, 104), (474, 50)):
        canvas.stand(grid("kkkkk klLlk kLyLk kLyLk"), x, y)
        canvas.stamp(blank(11, 1, "B"), x, y)
        canvas.glow(x, y - 2, 13, LAMPLIGHT)
    for x, half in FALLS:
        canvas.fill(np.hypot(canvas.dx(x) / (half + 4), (canvas.ys - 46) / 9) < 1, "B")
        canvas.glow(x, 84, 50, (4, 20, 22))
    return canvas.picture()


def fall(x: int, half: int, frame: int) -> np.ndarray:
    """Water that dims as it drops, so as to stay quiet behind the actors."""
    canvas, repeat = Canvas(FAR_WIDTH), 24
    drop = np.clip(canvas.ys - 46, 0, None)
    streaks = noise(FAR_WIDTH, repeat, 1, 12, x)[
        (canvas.ys - frame * repeat // FALL_FRAMES) % repeat, canvas.xs
    ]
    strands = canvas.noise(2, 400, x)
    across = abs(canvas.dx(x)) / (half - 2 + np.sqrt(drop) * 0.45)
    tone = 2.9 + streaks * 1.3 + strands * 1.3 - across**2 - drop / 36
    water = (drop > 0) & (across < 0.75 + streaks * 0.4) & (tone > 0.4)
    canvas.pixels = ramp("DEFIJ")[np.clip(tone - 0.4, 0, 4).astype(int)] * water
    return canvas.picture()


def workings() -> np.ndarray:
    canvas, rng = Canvas(WORKS_WIDTH), random.Random(3)
    roof = canvas.ridge(16, 26, 64, 23) + spikes(canvas, 9, 46, rng)
    floor = canvas.ridge(200, 26, 64, 25) - spikes(canvas, 15, 34, rng)
    for x, bays in ((372, [3, 4, 6, 4, 2]), (716, [4, 5, 5, 3]), (1130, [2, 4, 6, 5, 3]), (70, [5, 4, 2])):
        foot = dict(WHEELS).get(x, 80) + 6 * 22 + 4
        canvas.stand(scaffold(bays, 22, 2, "BD", rng), x, foot)
        for column, storeys in enumerate(bays):
            lamp = x + (column - len(bays) // 2) * 22 + 6, foot - storeys * 22 + 2
            if storeys in (4, 5):
                canvas.stamp(LAMP, *lamp)
                canvas.glow(*lamp, 20, LAMPLIGHT)
    canvas.stamp(rope_bridge(130, 13, "B"), 622, 94)
    canvas.stamp(rope_bridge(150, 16, "B"), 1230, 96)
    pillars = ((4, 84, 13, 15), (552, 92, 12, 13), (900, 76, -7, 17), (1312, 90, 15, 14))
    carve(canvas, cave(canvas, roof, floor, pillars), "BBCD", 8, 2)
    high = [
        (570, 112, 24, VIOLET),
        (896, 110, 30, CYAN),
        (1290, 118, 22, CYAN),
        (220, 10, 34, CYAN),
        (1020, 10, 30, VIOLET),
    ]
    _seams(
        canvas, high + [(x, 170, rng.randint(18, 30), DIM_CYAN) for x in range(170, WORKS_WIDTH, 260)], rng
    )
    return canvas.picture()


def winding_gear(x: int, y: int, frame: int) -> np.ndarray:
    canvas = Canvas(WORKS_WIDTH)
    canvas.stamp(wheel(17, frame / WHEEL_FRAMES, "B"), x, y - 17)
    canvas.fill((abs(canvas.dx(x)) == 17) & (canvas.ys > y) & (canvas.ys < 200), "B")
    return canvas.picture()


def near_rock() -> np.ndarray:
    canvas, rng = Canvas(2176), random.Random(4)
    roof = canvas.ridge(16, 30, 128, 33) + spikes(canvas, 13, 58, rng)
    floor = canvas.ridge(262, 30, 64, 35) - spikes(canvas, 23, 44, rng)
    for x in (130, 610, 1010, 1090, 1560, 1990):
        links = rng.randint(13, 19)
        canvas.stamp(chain(links, "A"), x, TOP)
        canvas.stamp(LANTERN, x, TOP + links * 6)
    pillars = (
        (-10, 110, 20, 11),
        (500, 120, 15, 10),
        (850, 100, -9, 15),
        (1290, 126, 24, 10),
        (1760, 104, 12, 12),
    )
    carve(canvas, cave(canvas, roof, floor, pillars), "AABC", 11, 3)
    low = [
        (x + rng.randint(-70, 70), 220, rng.randint(26, 46), rng.choice((DIM_CYAN, DIM_VIOLET)))
        for x in range(130, 2100, 230)
    ]
    _seams(canvas, [*low, (524, 112, 30, CYAN), (1256, 104, 36, VIOLET), (1780, 90, 26, CYAN)], rng)
    return canvas.picture()


def daylight() -> np.ndarray:
    """Light from cracks in the roof."""
    canvas = Canvas(FAR_WIDTH)
    rays = ((108, 2.6, 340), (113, 1, 300), (103, 1.2, 280))
    return beams(sum(shafts(canvas, (x, -110), rays) for x in (410, 960)), (2, 6, 5))


def layers() -> list[Layer]:
    far, works = {"scroll": 0.14, "rise": 8}, {"scroll": 0.3, "rise": 16}
    return [
        Layer("depths", [depths()], scroll=0.04, rise=3),
        Layer("far_cavern", [far_cavern()], **far),
        *(
            Layer(f"fall_{index}", [fall(*place, i) for i in range(FALL_FRAMES)], frame_ticks=4, **far)
            for index, place in enumerate(FALLS)
        ),
        Layer("daylight", [daylight()], light=True, **far),
        Layer("mist", [mist(150, 24, (2, 6, 6), 6)], scroll=0.2, rise=10, drift=0.06, light=True),
        *(
            Layer(
                f"wheel_{index}", [winding_gear(*hub, i) for i in range(WHEEL_FRAMES)], frame_ticks=7, **works
            )
            for index, hub in enumerate(WHEELS)
        ),
        Layer("workings", [workings()], **works),
        Layer("near_rock", [near_rock()], scroll=0.56, rise=28),
    ]


def swarms() -> list[Swarm]:
    motes = spark((70, 150, 140), "0134566654310")
    return [
        Swarm("mote", motes, 18, (0.7, 0.5), (0.05, -0.04), (10, 7), 16, light=True),
        Swarm("drip", [rgba(grid("D E F I"))], 4, (0.7, 0.7), (0, 2.4), (0, 0), 1, band=(-10, 700)),
        Swarm("near_mote", motes, 6, (1.25, 1.25), (0.1, -0.06), (16, 10), 20, light=True, front=True),
    ]
