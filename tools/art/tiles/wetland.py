"""What the marsh is built of in place of stone: roots in peat, wattle, boardwalks and stakes."""

from random import Random

import numpy as np

from ..palette import DARKER
from ..pixels import Mask, Pixels, apply, blank, coords, fill, grid, line, paste, polygon, ramp, shift
from .stones import XS, YS
from .style import TILE, Style

X, Y = coords(blank(TILE, TILE))
ROOT_DEPTHS = (17, 13, 8)  # px from the air at which a root takes the next lighter tone.
ROD = 4  # px from one rod of wattle to the next.


def roots(image: Pixels, depth: np.ndarray, style: Style, rng: Random) -> None:
    """Roots that wander down through a tile, and fade with depth."""
    tone = np.digitize(depth, ROOT_DEPTHS)
    for _ in range(rng.choice((1, 1, 2))):
        x, lean = rng.randint(3, 12), rng.choice((-1, 1))
        path = [
            (TILE + min(max(x + lean * out + rng.randint(-1, 1), 1), 13), TILE + y)
            for out, y in ((-4, 0), (-3, 5), (0, 8), (3, 10), (4, 15))
        ]
        root = line(image, path) | shift(line(image, path[:4]), 1, 0)
        root |= line(image, [path[2], (path[1][0], TILE + 12), (path[1][0], TILE + 14)])
        root &= tone > 0
        fill(image, shift(root, 0, 1) | shift(root, -1, 0), style.stone[0])
        lit = ~shift(root, -1, 0) & ~shift(root, 0, 1)
        image[root] = ramp(style.stone)[np.minimum(tone + lit, 4)][root]


def drips(image: Pixels, below_top: np.ndarray, style: Style, rng: Random) -> None:
    """Wet moss trails down from the walking surface."""
    for x in rng.sample(range(1, TILE - 1), 3):
        length = rng.randint(7, 12)
        trail = (x == XS) & (below_top > 3) & (below_top <= length)
        apply(image, shift(trail, -1, 1) & (below_top > 6), DARKER)
        fill(image, trail, style.cap[0])
        fill(image, trail & (below_top <= length - 3), style.cap[1])


def wattle(wall: Mask, share: float, style: Style, rng: Random) -> Pixels:
    """Rods woven between uprights. The less `share` is, the more of them are lost in shadow."""
    shade, body, rim = style.back
    row, within = np.divmod(YS % TILE, ROD)
    along = (XS + row * 8) % TILE
    image = blank(3 * TILE, 3 * TILE, body)
    fill(image, (within == 3) & (along > 1) & (along < 15) | (within == 0) & (abs(along - 8) > 5), shade)
    for rod in range(TILE // ROD):
        if rng.random() < share:
            fill(image, (row == rod) & (within == 0) & (abs(along - 8) < rng.randint(2, 4)), rim)
    fill(image, along == 0, shade)
    fill(image, (along == 1) & (share > 0), rim)
    shape = wall & (shift(wall, 0, 4) | (XS % 8 < 2))
    fill(image, shape & ~shift(shape, 2, -1), shade)
    fill(image, shape & ~shift(shape, -1, 0), rim)
    image[~shape] = 0
    return image


def boardwalk(style: Style, rng: Random) -> Pixels:
    """The ends of planks, on a pole."""
    ink, shade, body, lit = style.beam
    image = blank(TILE, TILE)
    for row, letter in ((3, ink), (4, body), (5, shade), (6, ink)):
        fill(image, row == Y, letter)
    for left in range(0, TILE, 4):
        face = rng.choice((lit, lit, "$"))
        paste(image, grid(f"{face * 3}{shade} {lit * 3}{ink} {body * 3}{ink}"), left, 1)
    if rng.random() < 0.7:
        paste(image, grid("$& &$ $& &+"), rng.randint(1, 5), 3)
    if rng.random() < 0.8:
        paste(image, grid(rng.choice(("^^^ >^> >.> <.> ..<", "^^ >^ .> .> .< .< .<"))), rng.randint(8, 13), 1)
    fill(image, Y == 0, style.cap[3])
    return image


def stakes(style: Style, rng: Random) -> Pixels:
    """Sharpened poles, whittled pale and stained red at the point."""
    dark, body, lit, tip = style.spike
    image = blank(TILE, TILE)
    for x, height, lean in ((5, 9, -1), (11, 9, 1), (2, 11, -1), (13, 11, 1), (8, 13, rng.randint(-1, 1))):
        top = TILE - height + rng.randint(0, 1)
        stake = polygon(
            image, [(x - 1, 15), (x - 1, top + 6), (x + lean, top), (x + 1, top + 6), (x + 1, 15)]
        )
        fill(image, shift(stake, -1, 0) | shift(stake, 1, 0), "#")
        fill(image, stake, dark)
        fill(image, stake & shift(stake, 1, 0), body)
        fill(image, stake & (top + 7 > Y), lit if height > 9 else body)
        fill(image, stake & (top + 4 > Y), tip)
        fill(image, stake & (top + 2 > Y), "X")
    paste(image, grid("xrrxxrRrxxrrxrRr ################"), 0, 14)
    return image
