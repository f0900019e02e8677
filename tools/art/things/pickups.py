"""What the hero picks up, and the chest that it may come in."""

import math

import numpy as np

from ..palette import recolour
from ..pixels import Pixels, coords, grid
from ..sheet import Clip
from .interface import HEART_PIECE, KEY
from .kit import bordered, lifted, stacked, write

COIN_FACE = grid("..ZZZY.. .ZYYYYY. ZYYZyYYy ZYYZyYYy ZYYZyYYy YYYZyYYy YYYyyYYy .YYYYYy. ..yyyy..")
COIN_TURNED = grid("..ZZ.. .ZYYy. ZYZYyL ZYZyyL ZYZyyL YYZyyL YYyYyL .YYyL. ..yL..")
COIN_EDGE = grid("ZZ WZ WZ ZY ZY YY Yy Yy yL")
HAM = grid("""
    ..........WW.
    ..........WWW
    ...LyyyL.WTWT
    ..LyYZyyLWT..
    .LyyYyyLLe...
    lLyyyLLLl....
    lPPLLLLll....
    PSSPLLllk....
    PSWSPllk.....
    .PSSPlk......
    ..PPk........
""")
CHEST_BASE = grid("""
    yYkkkkkkyYYykkkkkkYy
    yYlLLLLLyZkYLLLLLLZy
    yyllllLlyYkYlllLllYy
    Lykkkkkkkyyykkkkkkyy
    yYlLLlLLLLLLLLlLLLYy
    yYllllllllLlllllllYy
    LyykkkkkkkkkkkkkkyYy
    LLyy%k%%k%%%%k%%yyyL
""")
CHEST_LID = grid("""
    ..YZlLLLLLLLLLLLZZ..
    .yYlLLLvvvvLLvvLLZY.
    yYYllllllLllllllLYZy
    yYlLLLLLLLLLLlLLLLYy
    yyllllllyZZYllllllYy
    LyyyyyyyyYYYyyyyyyyy
""")
CHEST_LID_OPEN = grid("""
    ..yyYYYYYZZYYYYYYY..
    .Lykkkkkkyykkkkkkyy.
    .Lykxxxxxxxxxxxxkyy.
    .Lykxrrxrrrxrrrxkyy.
    .Lykxxxxxxxxxxxxkyy.
    ..Lykxrxxrrxxrxkyy..
    ..Ly%%%%%%%%%%%%yL..
    .yY%%############Yy.
    yYYYYZZYYYYYZZZZYYZy
""")
CHEST_GLARE = grid("ZZWWWWWWWWWWWWZZ YYZZZZZZZZZZZZYY")
BRIGHTER = recolour("LyYZW", "rRXP")


def gleaming(image: Pixels, hover: int) -> Clip:
    """Bob gently, with a band of light sweeping across once a loop."""
    xs, ys = coords(image)
    frames = []
    for step in range(12):
        band = abs(xs + ys - step * 4) < 2
        bob = round(1.4 * math.sin(step / 12 * math.tau))
        frames.append(lifted(bordered(np.where(band, BRIGHTER[image], image)), hover + bob))
    return Clip(frames, 100)


def chest(lid: Pixels, rise: int = 0, glare: bool = False) -> Pixels:
    parts = [(lid, 0, 12 - len(lid) - rise), (CHEST_BASE, 0, 12), *([(CHEST_GLARE, 2, 10)] if glare else [])]
    return bordered(stacked(20, 20, *parts))


def build() -> None:
    spin = (COIN_FACE, BRIGHTER[COIN_FACE], COIN_TURNED, COIN_EDGE, COIN_TURNED[:, ::-1])
    write("coin", {"spin": Clip([*map(bordered, spin)], (240, 60, 90, 80, 90))}, sunk=0)
    write("food", {"idle": gleaming(HAM, 1)}, sunk=0)
    write("key", {"idle": gleaming(KEY, 3)}, sunk=0)
    write("heart_piece", {"idle": gleaming(HEART_PIECE, 2)}, sunk=0)
    opening = [chest(CHEST_LID, 2, True), chest(CHEST_LID_OPEN, 1, True), chest(CHEST_LID_OPEN, 0, True)]
    opened = Clip([*opening, chest(CHEST_LID_OPEN)], (70, 70, 260, 100), loop=False)
    write("chest", {"shut": Clip([chest(CHEST_LID)]), "open": opened}, sunk=1)
