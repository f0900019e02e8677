"""What the goblins call for help with: the gong, and the guardhouse that answers it."""

import math
import random

import numpy as np

from ..palette import DARKER, recolour
from ..pixels import Pixels, Point, apply, blank, coords, ellipse, fill, grid, line, overlay, paste, shift
from ..sheet import Clip
from .kit import bordered, stacked, write

ALARM_SIZE = (43, 36)  # With room on both sides for the ringing.
GONG_TOP, GONG_RADIUS = 11, 7.5
HOUSE_SIZE = (40, 44)
DOORWAY = (10, 19, 20, 25)  # Left, top, width and height.
LASHING = grid("v.uv uvv. .uvv vv.u")
SKULL = grid("""
    7.............7
    76...eWWWe...67
    .67.eWWWWWW.76.
    ..66eWWWWWW66..
    ....e##WW##....
    ....e#RWWR#....
    ....deW##We....
    .....eWWWe.....
    .....e.e.e.....
""")
SMALL_SKULL = grid(".eWW. eWWWW e#W#W .eWe. .e.e.")
RAG = grid("rRRX rRRR rRR. rRR. r.R. r...")
BANNER = grid("xrrrr rRRRr rRRRr rR#Rr r#R#r rRRRr rRRRr rRrRr rr.Rr r..r. r....")
TUSK = grid("67 67 7.")
BOSS = grid(".YZ. yYZZ LyYY .Ly.")
BEATER = grid(".Rr. rRRX xrRR .xr. .lL. .lL. .lL. .kl.")
EYES = {"open": grid("Y...Y ZZ.ZZ"), "shut": grid("..... yy.yy")}
LURKER = grid("""
    x....xxx....x
    xx.xxxxxxx.xx
    .xxxxxxxxxxx.
    ..xxxxxxxxx..
    ...xxxxxxx...
    ....xxxxx....
    ...xxxxxxx...
    ..xxxxxxxxx..
    ..xxxxxxxxx..
    ..x.xxxxx.x..
    ....xxxxx....
    ....xx.xx....
    ...xxx.xxx...
""")


def pole(image: Pixels, start: Point, end: Point, colours: str = "klL") -> None:
    """A crooked timber, a pixel thick for each colour, lit from above and the right."""
    upright = abs(end[1] - start[1]) > abs(end[0] - start[0])
    layer = np.zeros_like(image)
    for index, colour in enumerate(colours):
        dx, dy = (index, 0) if upright else (0, -index)
        fill(layer, shift(line(image, [start, end]), dx, dy), colour)
    overlay(image, layer)


def gong(half_width: float = GONG_RADIUS) -> Pixels:
    """Beaten brass, narrower as it twists on its ropes."""
    image = blank(15, 15)
    whole, face = (ellipse(image, 7, 7, half_width - inset, GONG_RADIUS - inset) for inset in (0, 2))
    fill(image, whole, "y")
    fill(image, whole & ~shift(whole, 1, -1), "L")
    fill(image, whole & ~shift(whole, -1, 2), "Y")
    fill(image, whole & ~shift(whole, -1, 1), "Z")
    fill(image, face, "l")
    fill(image, face & shift(face, -1, 1), "y")
    fill(image, face & ~shift(face, 1, -2), "Y")
    overlay(image, BOSS, 6, 5)
    return image


def trestle(sag: int = 0) -> Pixels:
    """Two poles and a crossbar, one end of which has slipped by `sag` px."""
    image = blank(*ALARM_SIZE)
    for foot, top, strut in ((9, 10, 6), (31, 30, 35)):
        pole(image, (strut, 35), (foot + 1, 28), "kl")
        pole(image, (foot, 35), (top, 3))
        paste(image, grid(".v Lv"), top, 1)
    pole(image, (8, 8), (34, 7 + sag))
    paste(image, LASHING, 10, 5)
    paste(image, LASHING, 30, 4 + sag)
    overlay(image, RAG, 32, 9 + sag)
    overlay(image, SMALL_SKULL, 19, 2 + sag // 2)
    return image


def hanging(swing: int = 0, half_width: float = GONG_RADIUS, struck: bool = False) -> Pixels:
    image = trestle()
    for x in (18, 24):
        fill(image, line(image, [(x, 9), (x + swing, GONG_TOP + 3)]), "v")
    disc = gong(half_width)
    overlay(image, recolour("lyYZW")[disc] if struck else disc, 14 + swing, GONG_TOP + 1 - (abs(swing) > 2))
    overlay(image, BEATER, 26, 28)
    return bordered(image)


def ringing(step: int) -> Pixels:
    image = hanging((0, 3, 2, 0, -3, -2)[step], (7.5, 6.5, 7.3, 7.5, 6.5, 7.3)[step], struck=step % 3 == 0)
    xs, ys = coords(image)
    across, down = abs(xs - 22), abs(ys - GONG_TOP - 9)
    for ring, colour in enumerate("ZY"):
        radius = 14.5 + ring * 4 + step % 3 * 1.3
        band = abs(np.hypot(across, down) - radius) < (1.1, 0.8, 0.55)[step % 3]
        fill(image, band & (down < across * 0.45) & (across > 13), colour)
    return image


def wrecked() -> Pixels:
    image = trestle(sag=6)
    for rope in ([(18, 11), (18, 15), (17, 17)], [(24, 13), (24, 16)]):
        fill(image, line(image, rope), "v")
    dull = recolour("ZYyLlk")[gong()]
    xs, ys = coords(dull)
    crack = np.array([8, 8, 7, 6, 7, 8, 8, 7, 6, 5, 6, 7, 7, 6, 6])[ys]
    overlay(image, dull * (xs < crack), 12, 22)
    overlay(image, np.rot90(dull * (xs >= crack))[:9], 20, 27)
    return bordered(image)


def guardhouse(inside: Pixels) -> Pixels:
    """Sharpened logs on a footing of stone, under a lintel hung with fangs and a horned skull."""
    image = blank(*HOUSE_SIZE)
    _, ys = coords(image)
    rng = random.Random(4)
    for left, top in zip(range(2, 38, 4), (9, 6, 4, 3, 2, 3, 5, 6, 10), strict=True):
        log = grid("..v. .Lv. lLLv " + "kllL " * 40)
        for _ in range(3):
            paste(log, grid("k k k"), rng.randint(1, 2), rng.randint(4, 30))
        paste(image, np.vstack([log[:3], DARKER[log[3:]]]) if left % 8 == 6 else log, left, top)
    for x, y in ((1, 35), (33, 35), (0, 39), (5, 40), (30, 40), (34, 39)):
        overlay(image, grid(".ddde. cccddd bccccd bbbccc abbbbc"), x, y)
    left, top, width, height = DOORWAY
    image[top : top + height, left : left + width] = inside
    for x in (left - 3, left + width):
        pole(image, (x, 43), (x, top - 2), "lLv")
        for y in (25, 37):
            paste(image, grid("cde bcd"), x, y)
    apply(image, (ys > 17) & (ys < 21), DARKER)
    pole(image, (1, 18), (38, 17), "klLv")
    for x, flip in ((1, 1), (34, -1)):
        overlay(image, BANNER[:, ::flip], x, 18)
    for x in (6, 30):
        paste(image, LASHING, x, 14)
    for x in (11, 15, 23, 27):
        overlay(image, TUSK, x, 18)
    paste(image, bordered(SKULL), 11, 5)
    return bordered(image)


def planks() -> Pixels:
    image = blank(*DOORWAY[2:], "j")
    xs, ys = coords(image)
    fill(image, xs % 5 > 2, "u")
    fill(image, xs % 5 == 0, "h")
    for y in (7, 19):
        fill(image, ys == y, "d")
        fill(image, ys == y + 1, "b")
        fill(image, (ys == y) & (xs % 5 == 2), "T")
    overlay(image, grid(".ee. d..e c..d .cd."), 13, 12)
    apply(image, (xs == 0) | (xs == xs.max()), DARKER)
    return image


def firelit(step: int) -> Pixels:
    image = blank(*DOORWAY[2:], "r")
    flicker = math.sin(step * math.tau / 4) * 0.8 + math.sin(step * math.tau / 8) * 0.6
    for colour, radius in zip("RXyYZ", (21, 17.5, 13.5, 9, 5), strict=True):
        fill(image, ellipse(image, 10, 23, (radius + flicker) * 0.85, radius + flicker), colour)
    lurker = recolour("x#")[LURKER]
    for x, y, blink in ((-1, 7, 2), (8, 13, 6)):
        paste(image, lurker, x, y)
        paste(image, lurker[7:], x, y + 10)
        paste(image, lurker[7:], x, y + 12)
        paste(image, EYES["shut" if step == blink else "open"], x + 4, y + 2)
    return image


def deserted() -> Pixels:
    sill = grid(f"{'%' * 20} {'%' * 20} {'a' * 20}")
    return stacked(
        *DOORWAY[2:], (blank(*DOORWAY[2:], "#"), 0, 0), (sill, 0, 22), (DARKER[planks()[:, 1:5]], 0, 0)
    )


def build() -> None:
    alarm = {
        "idle": Clip([hanging()]),
        "ringing": Clip([*map(ringing, range(6))], 70),
        "broken": Clip([wrecked()]),
    }
    write("alarm", alarm, sunk=1)
    barracks = {
        "shut": Clip([guardhouse(planks())]),
        "open": Clip([guardhouse(firelit(step)) for step in range(8)], 110),
        "empty": Clip([guardhouse(deserted())]),
    }
    write("barracks", barracks, sunk=1)
