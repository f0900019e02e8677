"""The Smeltery: blast furnaces against a wall of heat, ladles that pour, and the gears that tip them."""

import random

import numpy as np

from .canvas import BOTTOM, SCREEN_WIDTH, TOP
from .export import Layer
from .figures import cascade, cog, smoke
from .inks import DEPTHS, FIRE, Inked, inks
from .masonry import brickwork
from .rock import carve, cave, spikes
from .timber import carts, chain, scaffold

INKS = inks(
    {
        DEPTHS: "1c0c12 281014 381517 501c19 74281a a03a1a cc561a ee7e22 f89a2c ffe088",
        FIRE: "6e2014 b03812 f06a18 ffa428 ffd858 fff6c8",
    }
)
HEAT, SHEEN = (70, 24, 0), (8, 2, 0)
WORKS_WIDTH, FRAMES = 1280, 6
LADLES = ((250, 62), (700, 74), (1060, 56))  # x, y
COGS = ((60, 70, 30), (106, 98, 18), (520, 60, 24), (900, 84, 30))  # x, y, radius


def _furnace(canvas: Inked, x: int, top: int, half: int, colours: str) -> None:
    """A brick bottle in iron hoops, with fire at its throat and in its mouth."""
    drop, dx = canvas.ys - top, canvas.dx(x)
    girth = half * np.interp(drop, (0, half, half * 2.2, half * 6), (0.42, 0.42, 0.95, 1.15))
    body = (drop >= 0) & (abs(dx) < girth)
    brickwork(canvas.pixels, body, colours, 4, x)
    canvas.fill(body & (dx < -girth * 0.6), colours[0])
    canvas.solid((drop >= 0) & (drop % round(half * 1.1) < 3) & (abs(dx) < girth + 2), colours[::2])
    mouth = top + half * 3
    for share, letter in ((0.56, colours[0]), (0.46, "R"), (0.36, "y"), (0.22, "Y")):
        opening = np.hypot(dx, np.minimum(canvas.ys - mouth, 0)) < half * share
        canvas.fill(opening & (canvas.ys < mouth + half * 0.3), letter)
    canvas.fill(canvas.box(x, half / 2, mouth - half / 2, mouth + half * 0.3) & (dx % 4 == 0), colours[0])
    lick = half * (0.3 + canvas.noise(2, 400, x) * 0.9) * (1 - (dx / (half * 0.4)) ** 2)
    canvas.fill((drop < 0) & (-drop < lick), "y")
    canvas.fill((drop < 0) & (-drop < lick * 0.5), "Z")


def heat() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    glare = 5.15 - np.hypot(canvas.dx(240) / 170, (canvas.ys - 118) / 24) + canvas.noise(8, 30, 1) * 0.5
    canvas.bands(glare, "23456")
    return canvas.picture()


def far_furnaces() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    for x in range(20, canvas.width, 73):
        top = rng.randint(66, 104)
        smoke(canvas, x, top, 90, "34", rng)
        canvas.solid(canvas.box(x, rng.randint(2, 4), top, 150) | canvas.box(x, 5, top, top + 2), "35")
    for x in range(60, canvas.width, 170):
        canvas.stand(scaffold([3] * 6, 12, 1, "44", rng), x + 80, 142)
        canvas.stand(carts(3, "4"), x + 80, 106)
        _furnace(canvas, x, rng.randint(76, 90), rng.randint(12, 15), "335")
    roof = canvas.ridge(26, 22, 64, 3) + spikes(canvas, 8, 30, rng)
    canvas.solid(canvas.ys < roof, "24", (0, -1))
    shore = canvas.ys > canvas.ridge(146, 8, 32, 4)
    canvas.solid(shore, "35")
    canvas.bands(
        canvas.noise(32, 2, 5) * 3, "4Ry", shore & (abs(canvas.ys - 151) < canvas.noise(64, 9, 6) * 5)
    )
    canvas.bloom("yYZ", 5, (40, 22, 2))
    return canvas.picture()


def works() -> np.ndarray:
    canvas, rng = Inked(WORKS_WIDTH, INKS), random.Random(3)
    for x, bays in ((80, [4, 6, 5]), (520, [6, 6, 3]), (900, [3, 5, 5, 4])):
        canvas.stand(scaffold(bays, 22, 2, "13", rng), x, 200)
    for x, top, half in ((390, 36, 27), (800, 52, 22), (1190, 30, 29)):
        pipe = [(x, top + 46), (x - 46, top + 40), (x - 56, top + 76), (x - 56, 200)]
        canvas.rounded(canvas.stroke(pipe, (4, 4)), "013", 3)
        _furnace(canvas, x, top, half, "013")
    for x, y in LADLES:
        for side in (-30, -6):
            canvas.stand(chain(18, "0"), x + side, y - 2)
        lip = y - 6 + canvas.dx(x) * 0.36 + 6
        canvas.rounded(canvas.oval(x - 19, y - 4, 20, 25) & (canvas.ys > lip), "014", 6)
        canvas.fill(canvas.box(x - 18, 19, TOP, BOTTOM) & (abs(canvas.ys - lip) < 1.6), "Y")
        canvas.glow(x, y + 40, 62, (46, 16, 0))
    canvas.bloom("yYZ", 7, HEAT)
    return canvas.picture()


def slag() -> np.ndarray:
    """The roof, and the heaps that the metal pours behind. Fire shows in their cracks."""
    canvas, rng = Inked(WORKS_WIDTH, INKS), random.Random(5)
    roof = canvas.ridge(10, 24, 64, 7) + spikes(canvas, 11, 34, rng)
    floor = canvas.ridge(186, 18, 64, 8) - spikes(canvas, 17, 16, rng)
    carve(canvas, (canvas.ys < roof) | (canvas.ys > floor), "0113", 9, 2, SHEEN)
    cracks = abs(canvas.noise(40, 14, 3) + canvas.noise(8, 5, 4) * 0.16 - 0.58) < 0.012
    canvas.fill(cracks & (canvas.ys > floor + 4) & (canvas.noise(64, 30, 5) > 0.45), "x")
    for x, _ in LADLES:
        canvas.glow(x, floor[x], 46, HEAT)
    return canvas.picture()


def pour(x: int, y: int, frame: int) -> np.ndarray:
    canvas = Inked(WORKS_WIDTH, INKS)
    cascade(canvas, x + 1, 2, (y, 215), frame / FRAMES, "rRyYZ")
    return canvas.picture()


def gear(x: int, y: int, radius: int, frame: int) -> np.ndarray:
    canvas, way = Inked(WORKS_WIDTH, INKS), 1 if radius > 20 else -1
    canvas.stamp(cog(radius, radius // 9 * 6, way * frame / FRAMES / 2, "013"), x, y - radius)
    return canvas.picture()


def near_iron() -> np.ndarray:
    canvas, rng = Inked(2048, INKS), random.Random(4)
    for x in (170, 196, 760, 1120, 1150, 1700):
        canvas.stamp(chain(rng.randint(14, 24), "#"), x, TOP)
    for x in (420, 1400):
        girder = canvas.box(x, 9, TOP, BOTTOM)
        lattice = abs(abs(canvas.ys % 28 - 14) - 7 - canvas.dx(x)) < 2
        canvas.solid(girder & ((abs(canvas.dx(x)) > 6) | lattice), "%2", (-1, 0))
    roof = canvas.ridge(4, 28, 128, 9) + spikes(canvas, 15, 44, rng)
    floor = canvas.ridge(256, 30, 64, 10) - spikes(canvas, 23, 36, rng)
    rock = cave(canvas, roof, floor, ((-10, 110, 16, 11), (930, 104, 12, 12)))
    carve(canvas, rock, "%%02", 11, 3, SHEEN)
    canvas.haze(220, BOTTOM, (30, 7, 0))
    return canvas.picture()


def layers() -> list[Layer]:
    middle = {"scroll": 0.28, "rise": 16}
    return [
        Layer("heat", [heat()]),
        Layer("far_furnaces", [far_furnaces()], scroll=0.1, rise=7),
        Layer("works", [works()], **middle),
        *(
            Layer(f"pour_{index}", [pour(*lip, i) for i in range(FRAMES)], frame_ticks=5, **middle)
            for index, lip in enumerate(LADLES)
        ),
        *(
            Layer(f"gear_{index}", [gear(*hub, i) for i in range(2 * FRAMES)], frame_ticks=6, **middle)
            for index, hub in enumerate(COGS)
        ),
        Layer("slag", [slag()], **middle),
        Layer("near_iron", [near_iron()], scroll=0.56, rise=28),
    ]
