"""Mudtooth Camp: a swollen sun behind the smoke of a hundred fires, over stumps, tents and stockades."""

import random

import numpy as np

from ..palette import DARKER
from ..pixels import blank, grid
from .air import cloud
from .canvas import BOTTOM, SCREEN_WIDTH, rolled
from .export import Layer
from .figures import antlers, disc, garland, smoke, stakes, tent
from .inks import DEPTHS, FIRE, Inked, inks
from .plants import pine
from .timber import scaffold

INKS = inks(
    {
        DEPTHS: "1f171e 281d23 33252a 423032 584039 775644 9a7252 bc9462 d8b678 e4743c",
        FIRE: "5a2424 8c2e26 e0602a ffa030 ffd060 fff2c0",
    }
)
FIRELIGHT = (60, 24, 0)
FLAME = grid("...y... ..yy... ..yYy.. .yYYy.y .yYZYy. yYZZZYy RyYZYyR")
PENNANT = grid("rrrrr .rrr. .rrr. ..r.. ..r..")


def _watchtower(canvas: Inked, x: int, foot: int, storeys: int, bay: int, colours: str) -> None:
    top = foot - storeys * bay
    canvas.stand(scaffold([storeys], bay, 1 + bay // 14, colours, random.Random(x)), x, foot)
    eaves = top - bay * 0.75
    posts = canvas.box(x, bay / 2, eaves, top) & ~canvas.box(x, bay / 2 - 2, eaves, top - bay * 0.3)
    roof = (canvas.ys < eaves) & (abs(canvas.dx(x)) < (canvas.ys - eaves + bay * 0.6) * 1.5)
    canvas.solid(posts | roof, colours)
    canvas.stand(grid("y Y"), x, top - bay * 0.35)


def _effigy(canvas: Inked, x: int, y: int) -> None:
    """A wicker goblin, as tall as a hill, with a fire in its head."""
    dx, dy = abs(canvas.dx(x)), canvas.ys - y
    ears = (dx < 40) & (dy > -2 - dx * 0.4) & (dy < 12 - dx * 0.75)
    body = canvas.oval(x, y, 16, 14) | ears | ((dy > 10) & (dx < 9 + dy * 0.14))
    for side in (-1, 1):
        body |= canvas.stroke(
            [(x + side * 8, y + 24), (x + side * 32, y + 30), (x + side * 48, y + 12)], (5, 3)
        )
    canvas.solid(body, "24")
    canvas.fill(body & (dy > 16) & (((canvas.xs + dy) % 6 == 0) | ((canvas.xs - dy) % 6 == 0)), "3")
    canvas.fill((abs(dx - 7) < 4) & (dy > 1 - dx * 0.6) & (dy < 1), "Y")
    canvas.fill((dx < 9) & (abs(dy - 7 + dx * 0.2) < 1 + dx % 3 * 0.6), "y")


def sky() -> np.ndarray:
    canvas, rng = Inked(SCREEN_WIDTH, INKS), random.Random(1)
    heat = 5.3 - np.hypot(canvas.dx(170) / 170, (canvas.ys - 104) / 27) + canvas.noise(60, 3, 1) * 0.4
    canvas.bands(heat, "23456")
    disc(canvas, 170, 92, 40, "7", (8, -10, -8))
    for x, y, span in ((120, 84, 44), (230, 66, 36), (400, 74, 46)):
        canvas.stand(cloud(span, 4, "556", rng), x, y)
    return canvas.picture()


def hills() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    crest = canvas.ridge(134, 26, 128, 3)
    for x in (60, 330, 420, 640, 870):
        smoke(canvas, x, round(crest[x]), rng.randint(110, 150), "24", rng)
    for x in range(0, canvas.width, 7):
        felled = blank(2, rng.randint(3, 5), "4")
        canvas.stand(pine(rng.randint(14, 24), "4", rng) if x % 300 > 210 else felled, x, crest[x] + 2)
    canvas.solid(canvas.ys > crest, "45")
    for _ in range(36):
        x = rng.randrange(canvas.width)
        y = crest[x] + rng.randint(8, 22)
        canvas.stand(tent(7, "335", "y"), x, y)
    return canvas.picture()


def stockade() -> np.ndarray:
    canvas, rng = Inked(1280, INKS), random.Random(3)
    crest = canvas.ridge(158, 24, 128, 4)
    for x in (400, 1040):
        _effigy(canvas, x, 72)
    for x in (90, 250, 560, 720, 890, 1190):
        _watchtower(canvas, x, round(crest[x]) + 12, rng.randint(3, 4), 12, "24")
    stakes(canvas, crest, 4, "224", rng)
    canvas.bloom("yY", 4, FIRELIGHT, 5)
    return canvas.picture()


def tents() -> np.ndarray:
    canvas, rng = Inked(1536, INKS), random.Random(4)
    ground = canvas.ridge(204, 16, 128, 5)
    for x in range(0, canvas.width - 40, 59):
        x += rng.randint(0, 30)
        if rng.random() < 0.3:
            canvas.stand(DARKER[FLAME], x, ground[x] + 1)
            canvas.glow(x, ground[x] - 4, 34, (44, 18, 0))
        else:
            canvas.stand(tent(rng.randint(17, 32), "012", rng.choice("%%3")), x, ground[x] + 5)
    canvas.solid(canvas.ys > ground, "12")
    return canvas.picture()


def palisade() -> np.ndarray:
    canvas, rng = Inked(2048, INKS), random.Random(5)
    for left, right in ((-10, 190), (620, 850), (1300, 1480)):
        for x, y in garland(canvas, (left, 62), (right, 56), 26, "%")[10:-6:13]:
            canvas.stamp(PENNANT if x % 3 else np.where(PENNANT, PENNANT - 1, 0), x, y + 1)
        for x in (left, right):
            canvas.solid(canvas.box(x, 2.5, 44, BOTTOM), "%2")
            canvas.stamp(antlers(15, "%%3", rng), x, 22)
    stakes(canvas, canvas.ridge(238, 30, 128, 6), 8, "%01", rng)
    low = canvas.ys > canvas.ridge(290, 16, 64, 7)
    canvas.fill(low & ~rolled(low, 0, 1), "1")
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("sky", [sky()]),
        Layer("hills", [hills()], scroll=0.06, rise=4),
        Layer("stockade", [stockade()], scroll=0.17, rise=10),
        Layer("tents", [tents()], scroll=0.34, rise=18),
        Layer("palisade", [palisade()], scroll=0.56, rise=28),
    ]
