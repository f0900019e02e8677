"""Pieces and parts that more than one region uses, in its own colours."""

import numpy as np

from ...pixels import shift
from .easel import Easel

WOOD = "%kkl"
IRON = "#abcd"
CLOTH = "%xxr"
SKULL = "..ddd.. .cdddd. c%%d%%d cc%dd%d .cdd%d. .c%c%d."
EMBLEM = "d...ddd...d .d.ddddd.d. .cdddddddc. ..c%%d%%d.. ..cc%dd%d.. ...cdddd... ...c.c.d..."


def boulder(e: Easel, colours: str) -> None:
    w, h = e.width, e.height
    e.rock(
        e.shape(f"2,{h} 5,{h * 0.35} {w * 0.35},1 {w * 0.6},3 {w * 0.78},{h * 0.5} {w * 0.8},{h}"), colours, 6
    )
    e.rock(e.shape(f"{w * 0.6},{h} {w * 0.68},{h * 0.6} {w * 0.88},{h * 0.55} {w - 1},{h}"), colours, 4)


def barrels(e: Easel) -> None:
    for x, top in ((9, 18), (27, 18), (18, 1)):
        body = e.oval(x, top + 8.5, 8.5, 15) & e.box(0, top, 99, 18)
        e.form(body, "%kkll", 6)
        e.darken(body & ((e.x - x) % 4 == 2))
        e.form(body & np.isin(e.y - top, (3, 4, 13, 14)), "aabc", 1)


def urns(e: Easel) -> None:
    for x, size in ((9, 8), (22, 5.5)):
        top = e.height - size * 2.7
        body = e.oval(x, e.height - size * 1.1, size, size * 1.15) | e.box(x - size * 0.4, top, size * 0.9, 9)
        e.form(body, "%kkll", size)
        e.form(e.box(x - size * 0.65, top, size * 1.4, 2), "kkl", 1)
        e.flat(body & (e.y - (e.x % 4 < 2) == int(e.height - size * 1.3)), "%")


def column(e: Easel, x: int, top: int, half: int, colours: str, capital: bool = True) -> None:
    """A fluted column that stands on the foot of the picture. With no capital it is broken off."""
    shaft = e.box(x - half, top, half * 2, e.height)
    if not capital:
        shaft &= e.y > top + abs(e.x - x + 2) * 0.6 + e.noise(3, e.height) * 6
    e.paint(shaft, colours, 0.42 + (e.x - x) / half * 0.36 + ((e.x - x) % 4 == 1) * 0.2)
    e.darken(shaft & (((e.x - x) % 4 == 0) | ((e.height - e.y) % 27 == 0)))
    bands = [(e.height - 10, 1, 3), (e.height - 7, 3, 7)]
    for y, lip, height in bands + [(top + 7, 1, 2), (top + 4, 2, 3), (top, 4, 4)] * capital:
        e.form(e.box(x - half - lip, y, (half + lip) * 2, height), colours[:-1], 1.5, 0.3)


def arcade(e: Easel, x: int, spring: int, radius: int, colours: str) -> None:
    """The ring of wedge stones round a pointed arch."""
    ring = e.arch(x, spring, radius + 6) & ~e.arch(x, spring, radius)
    e.form(ring, colours, 2, 0.4)
    turn = np.arctan2(e.x - x, spring - e.y) * (radius + 3)
    e.darken(ring & np.where(e.y < spring, turn % 7 < 1.1, (e.y - spring) % 9 == 0))


def knight(e: Easel, colours: str) -> None:
    """A winged knight on a plinth, his hands on his sword. The picture is 72 by 112."""
    for step in range(6):
        feather = f"28,{34 + step * 2} {15 + step},{16 + step * 6} {4 + step * 2.5},{2 + step * 12}"
        e.form(e.both(e.limb(feather, 5, 4.5, 1)), colours[:-1], 3)
    e.cloth(e.both(e.shape("36,28 25,30 19,92 36,92")), colours[:-1], 5, (36, -30))
    e.form(e.both(e.limb("31,58 30,74 30,88", 4.5, 3.5, 3) | e.oval(29, 90, 5, 2.5)), colours)
    e.form(e.both(e.oval(30, 73, 3.5, 3)), colours, 2)
    e.cloth(e.both(e.shape("36,52 28,52 25,66 36,68")), colours, 4)
    e.form(e.both(e.shape("36,29 26,31 29,53 36,54")), colours, 7)
    e.form(e.both(e.limb("24,34 22,45 33,48", 3.5, 3, 2.5)), colours)
    e.form(e.both(e.oval(24, 33, 6, 4.5)), colours, 4)
    e.form(e.both(e.shape("36,54 33,54 33,85 35,92")), colours, 2)
    e.form(e.both(e.box(27, 52, 9, 3) | e.box(34, 42, 2, 10) | e.oval(35.5, 42, 2.5)), colours, 1.5)
    e.form(e.oval(35.5, 47.5, 4.5, 3), colours, 2)
    e.form(e.both(e.shape("36,12 31,15 29,19 29,27 36,31")), colours, 5)
    e.flat(e.both(e.box(30, 20, 6, 2) | e.box(35, 20, 1, 8)), colours[0])
    for y, half, height in ((96, 19, 11), (92, 22, 4), (107, 24, 5)):
        e.form(e.box(36 - half, y, half * 2, height), colours[:-1], 2, 0.35)
    e.darken(e.box(24, 99, 24, 5) & (e.y % 3 == 0) & (e.x % 5 > 0))


def banner(e: Easel, left: int, top: int, width: int, length: int, colours: str = "%xrr") -> None:
    """The goblins' flag, torn at the hem, on its bar."""
    hem = top + length - abs((e.x - left) % 8 - 4) * 2 - e.noise(2, e.height) * 4
    cloth = e.box(left, top, width, length) & (e.y < hem)
    e.cloth(cloth, colours, 8)
    e.flat(cloth & np.isin(e.x, (left + 2, left + width - 3)) & (e.y % 2 == 0), "L")
    e.stamp(EMBLEM, left + width // 2 - 5, top + length // 4)
    e.form(e.box(left - 2, top - 1, width + 4, 3), WOOD, 1)


def spires(e: Easel, colours: str, hanging: bool = False, rough: float = 0.35) -> None:
    """Dripstone, tallest in the middle, and blunt on a floor so as not to pass for spikes."""
    for share, reach in ((0.3, 0.7), (0.68, 0.58), (0.5, 1), (0.14, 0.34), (0.84, 0.3)):
        x, tip = e.width * share, e.height * (1 - reach) + 3
        girth = e.width * (0.07 + reach * 0.1)
        cone = e.limb(
            f"{x},{e.height} {x + e.rng.uniform(-2, 2)},{tip}",
            girth,
            girth * 0.62,
            girth * 0.5,
            0 if hanging else girth * 0.3,
        )
        cone = cone[::-1] if hanging else cone
        e.paint(cone, colours, e.lighting(cone, girth) + (e.noise(9, 2) - 0.5) * rough)


def chains(e: Easel) -> None:
    for x, share in ((3, 0.6), (11, 1), (20, 0.4)):
        length = int((e.height - 7) * share)
        e.chain(x, 0, length)
        e.stamp(".bcd. ..c.. d..c. c..c. .bb..", x - 2, length)


def waterfall(e: Easel, colours: str) -> None:
    """A length that joins itself end to end."""
    streaks = np.roll(e.noise(1, 16), round(e.phase * e.height), axis=0) * 0.55 + e.noise(4, e.height) * 0.45
    inset = np.minimum(e.x, e.width - 1 - e.x)
    water = inset > streaks * 4 - 1
    for letter, above in zip(colours, (-1, 0.3, 0.5, 0.7), strict=True):
        e.flat(water & (streaks + (e.x / e.width - 0.5) * 0.2 > above), letter)


def foam(e: Easel, colours: str) -> None:
    for index in range(26):
        age = (e.phase + e.rng.random()) % 1
        x = e.width / 2 + e.rng.uniform(-1, 1) * (12 + age * 9)
        size = (1 - age) * 4.5 + 0.8
        puff = e.oval(x, e.height - 2 - age * e.rng.uniform(4, 15), size)
        e.flat(puff, colours[1 + index % 2])
        e.flat(puff & ~shift(puff, -1, 2), colours[2 + index % 2])


def buried_bones(e: Easel, colours: str) -> None:
    """Someone long gone, lying on his back. The picture is 52 by 20."""
    for bone in ("12,12 29,13", "29,12 38,6 47,13", "29,14 39,14 49,16", "14,14 19,18 26,17"):
        e.form(e.line(bone, 2), colours, 1)
    for x in range(15, 26, 3):
        e.form(e.limb(f"{x},12 {x},7 {x + 2},{4 + abs(x - 19) // 3}", 1), colours, 1)
    e.form(e.oval(6, 9, 5, 4.5) | e.box(5, 11, 6, 5), colours, 2)
    e.stamp("##.## ##.## ..#.. ..... #.#.#", 5, 8)


def buried_rock(e: Easel, colours: str) -> None:
    for x, y, size in ((0.4, 0.45, 0.38), (0.74, 0.66, 0.24), (0.2, 0.78, 0.16)):
        stone = e.oval(e.width * x, e.height * y, e.width * size, e.height * size * 1.1)
        e.rock(e.ragged(stone, 2.5, 7), colours, 6)
