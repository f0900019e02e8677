"""Willows that are big enough to walk in.

`bough`, `bough_end` and `trunk` are pictures of ground: lay them over rectangles of the class Solid.
"""

import numpy as np

from ...pixels import Mask, shift
from .building import SEDGE, beard
from .easel import Easel, Piece
from .fen import WET_BARK, fronds
from .hollow import SILK

LEAVES, FAR_LEAVES = "B<>^", "AB"
HEARTWOOD = "#-="
MOSS = "<>^~"  # From its fringe to the bright edge that says it can be stood on.
THICK = 48  # Pixels, of a bough.


def furrowed(e: Easel, mask: Mask, along: np.ndarray, across: np.ndarray, light: np.ndarray) -> None:
    """Ridges that run `along`, and meet those of the next piece 96 px on."""
    turn = along * 2 * np.pi / 96
    wander = across + 2.2 * np.sin(turn + across / 5) + 1.2 * np.sin(2 * turn + across / 2.3)
    ridge = wander / 7 % 1
    grain = e.noise(9, 1) if along is e.x else e.noise(1, 9)
    steps = np.clip((light + 0.3 * (0.5 - ridge) + 0.3 * (grain - 0.5)) * 4, 0, 3).astype(int) + 1
    steps -= (ridge > 0.8) * (1 + (grain > 0.45))
    for step, letter in enumerate(WET_BARK):
        e.flat(mask & (np.maximum(steps, 0) == step), letter)


def mossy_bough(e: Easel, mask: Mask) -> None:
    furrowed(e, mask, e.x, e.y, 0.95 - e.y / THICK * 0.8)
    e.flat(mask & ~shift(mask, 0, -1), "#")
    depth = np.cumsum(mask, axis=0) * mask
    drips = 4 + 9 * e.noise(2, e.height)[0] ** 3 + 3 * e.noise(9, e.height)[0]
    for letter, reach in zip(MOSS, (drips + 2, drips, drips * 0.5, 1), strict=True):
        e.flat(mask & (depth <= reach), letter)


def bough(e: Easel) -> None:
    mossy_bough(e, e.y < THICK + 1.5 * np.sin(e.x * np.pi / e.width * 2) ** 2)


def bough_end(e: Easel) -> None:
    """Broken off, to the right."""
    splinters = e.width - 7 * e.noise(e.width, 3)[:, :1] ** 2 - np.maximum(e.y - 34, 0) ** 2 / 22
    mask = (e.y < THICK) & (e.x < np.where(e.y < 4, e.width, splinters))
    mossy_bough(e, mask)
    e.flat(mask & ~shift(mask, -3, 0) & (e.y > 7), "*")
    e.flat(mask & ~shift(mask, -1, 0) & (e.y > 7), "-")


def trunk(e: Easel) -> None:
    furrowed(e, e.x >= 0, e.y, e.x, 0.2 + 0.65 * np.sin(e.x / e.width * 2.5))
    e.flat((e.x == 0) | (e.x == e.width - 1), "#")


def heartwood(e: Easel) -> None:
    grain = e.noise(2, 40)[e.y, (e.x + np.rint(3 * np.sin(e.y / 23)).astype(int)) % e.width]
    for letter, least in zip(HEARTWOOD, (0, 0.38, 0.8), strict=True):
        e.flat(grain >= least, letter)


def knothole(e: Easel) -> None:
    """Moonlight, and fronds outside."""
    e.bark(e.oval(22, 30, 21, 29), WET_BARK, 6)
    hole = e.oval(22, 30, 13, 21)
    e.flat(hole, "2")
    e.flat(hole & e.oval(25, 36, 12, 18), "c")
    e.flat(hole & (e.x % 3 > 0) & (e.y < 10 + 34 * e.noise(2, e.height)[0] ** 1.5), "B")
    e.flat(hole & ~shift(hole, 2, 2), "#")


def giant_willow(e: Easel) -> None:
    wood = e.limb("150,392 132,290 156,170 140,40", 46, 30, 27, 16)
    for path, girth in (
        ("150,200 96,140 44,60", 14),
        ("152,170 208,120 250,56", 14),
        ("130,336 88,366 44,388", 15),
        ("152,336 204,366 252,388", 15),
    ):
        wood |= e.limb(path, girth, girth * 0.7, 4)
    fronds(e, "60,70 120,56 190,60 236,74", 44, 150, FAR_LEAVES)
    e.bark(wood, WET_BARK, 22)
    e.flat(e.oval(138, 280, 7, 17), "#")
    e.moss(0.35, SEDGE)
    fronds(e, "38,62 256,60 84,34 214,32", 36, 130, LEAVES)
    fronds(e, "116,12 180,10 148,36", 40, 56, LEAVES)


def fork(e: Easel) -> None:
    """Where a trunk parts, to hold up a bough or a crown."""
    wood = e.limb("112,140 108,70 118,4", 20, 13, 6)
    for path, girth in (("108,130 60,76 12,10", 12), ("116,120 168,80 212,8", 12), ("66,84 70,40 58,4", 5)):
        wood |= e.limb(path, girth, girth * 0.65, 3)
    e.bark(wood, WET_BARK, 10)
    e.moss(0.35, SEDGE)


def hollow_foot(e: Easel) -> None:
    """A way in between two roots, at the foot of a `trunk`."""
    roots = e.limb("34,4 22,56 2,112", 3, 12, 9) | e.limb("78,4 90,56 110,112", 3, 12, 9)
    e.bark(roots | e.oval(56, 50, 36, 26), WET_BARK, 8)
    way = e.arch(56, 66, 27)
    e.darken(shift(way, 0, -2))
    e.flat(way, "#")
    e.flat(way & (e.noise(2, 30) > 0.62), "-")
    e.moss(0.2, SEDGE)
    for x in (42, 57, 70):
        beard(e, x, 41, 3, e.rng.randint(10, 20))


def shoot(e: Easel) -> None:
    """Grows from the end of a bough."""
    e.bark(e.limb("-4,66 34,54 52,14", 10, 4, 1.5) | e.limb("30,56 50,52 66,38", 3, 1), WET_BARK, 5)
    fronds(e, "66,32 48,2", 15, 44, LEAVES)


def burl(e: Easel) -> None:
    e.bark(e.oval(14, 10, 13, 9), WET_BARK, 5, upright=False)
    e.flat(e.oval(15, 10, 6, 4), "#")
    e.flat(e.oval(15, 10, 7, 5) & ~e.oval(15, 9, 7, 5), "&")


def lichen(e: Easel) -> None:
    patch = e.ragged(e.oval(22, 9, 22, 9), 8, 4)
    e.form(patch, "B<<>", 2, 0.8)
    for x in (12, 21, 31):
        beard(e, x, 12, 2, e.rng.randint(8, 15))


def crown(e: Easel) -> None:
    fronds(e, "44,30 96,24 148,30", 38, 70, FAR_LEAVES)
    fronds(e, "30,34 162,34 66,12 126,10 96,2", 29, 62, LEAVES)


def curtain(e: Easel) -> None:
    fronds(e, "22,-22 58,-22 40,-26", 22, 70, LEAVES[:3])


def silk_frame(e: Easel) -> None:
    """Where the goblins wind what the spiders spin."""
    for path in ("6,4 4,52", "58,4 60,52", "1,8 63,8"):
        e.beam(path, 3, WET_BARK)
    for x, length in ((16, 30), (27, 24), (38, 33), (49, 27)):
        skein = e.limb(f"{x},10 {x},{10 + length}", 2, 4, 2.5)
        e.form(skein, SILK, 3)
        e.darken(skein & ((e.x + e.y // 3) % 3 == 0))
    beard(e, 6, 10, 2, 16)


PIECES = {
    "bough": Piece(96, 50, bough),
    "bough_end": Piece(48, 48, bough_end),
    "trunk": Piece(64, 96, trunk),
    "wall_heartwood": Piece(176, 144, heartwood),
    "wall_knothole": Piece(44, 60, knothole),
    "giant_willow": Piece(296, 384, giant_willow),
    "fork": Piece(224, 128, fork),
    "hollow_foot": Piece(112, 108, hollow_foot),
    "shoot": Piece(84, 80, shoot),
    "wall_burl": Piece(28, 20, burl),
    "wall_lichen": Piece(44, 28, lichen),
    "crown": Piece(192, 128, crown),
    "hanging_curtain": Piece(80, 72, curtain),
    "silk_frame": Piece(64, 52, silk_frame),
}
