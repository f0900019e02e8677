"""Solid ground, slopes and back walls.

A tile is drawn from its neighbourhood: nine characters, row by row, in which `#` is ground, `.` is
air, and `/` and `\\` are slopes.
"""

from itertools import product
from random import Random

import numpy as np
from scipy.ndimage import distance_transform_edt

from ..palette import DARKER
from ..pixels import Mask, Pixels, apply, blank, fill, grid, noise, paste, ramp, shift
from . import wetland
from .stones import MORTAR, XS, YS, Stones, lay, loose
from .style import TILE, Style

ENCLOSED = "#" * 9
CORNERS = {0: (1, 3), 2: (1, 5), 6: (7, 3), 8: (7, 5)}  # Each with the two sides that it touches.
MIDDLE = np.s_[TILE:-TILE, TILE:-TILE]
TONE_DEPTHS = (24, 19, 14.5)  # px from the air at which a whole stone takes the next lighter tone.
SMALLEST_SHOWN = 56  # Square px. A row of smaller scraps reads as lettering.
# Scattered over deep cells, as steps of the stone ramp; a repeating texture there reads as wallpaper.
BURIED = (
    "..1112222. .111111112 1111111111 111111111. .111.11...",
    ".1122....... 11111....... .111..11122. .....1111111 .....111111.",
    "112.... 111.... .....11",
    ".1111112222 11111111111 11111.1111. ........... ..1112..... ..111......",
    ".122. 11112 .111.",
    "12 11",
)


def essential(around: str) -> str:
    """Forget the corners that do not change a tile: those beside an open side."""
    cells = list(around)
    for corner, sides in CORNERS.items():
        if any(around[side] == "." for side in sides):
            cells[corner] = "."
    return "".join(cells)


EDGES = sorted(
    {essential("".join((*cells[:4], "#", *cells[4:]))) for cells in product("#.", repeat=8)} - {ENCLOSED}
)


def silhouette(around: str) -> Mask:
    x, y = XS[MIDDLE], YS[MIDDLE]
    shapes = {"#": x >= 0, ".": x < 0, "/": x + y >= TILE - 1, "\\": y >= x}
    return np.block([[shapes[cell] for cell in around[row : row + 3]] for row in (0, 3, 6)])


def wobble(cell: int, rng: Random) -> np.ndarray:
    """Noise in 0..1 along x that is one half at every tile's edge."""
    hold = np.minimum(np.minimum(XS % TILE, TILE - 1 - XS % TILE) / 2, 1)
    return 0.5 + (noise(3 * TILE, 1, cell, 1, rng.getrandbits(16)) - 0.5) * hold


def blotches(cell: int, rng: Random) -> np.ndarray:
    """Ragged noise that dies away before the tile's edge."""
    coarse, fine = (noise(3 * TILE, 3 * TILE, size, size, rng.getrandbits(16)) for size in (cell, 2))
    return coarse + 0.35 * fine - np.maximum(np.maximum(abs(XS - 7.5), abs(YS - 7.5)) - 5, 0) * 0.12


def tones(style: Style, stones: Stones, depth: np.ndarray, rng: Random) -> np.ndarray:
    """Whole stones sink into the dark, never a per-pixel gradient."""
    level = np.zeros(depth.shape, int)
    for stone, (x, y) in stones.middles.items():
        if stone in stones.free:
            sunk = depth[y + TILE, x + TILE] + rng.uniform(-3, 7 if style.bond != "ashlar" else 4)
        else:
            near = depth[y + TILE - 1 : y + TILE + 1, x + TILE - 1 : x + TILE + 1].min()
            sunk = near + 6 if near < TILE - 1 else 23
        level[stones.number == stone] = np.digitize(sunk, TONE_DEPTHS)
    return level


def face(style: Style, stones: Stones, level: np.ndarray) -> Pixels:
    image = ramp(style.stone)[np.clip(level + stones.relief, 0, 4)]
    fill(image, level == 0, style.stone[0])
    return image


def solid(around: str, style: Style, rng: Random, *, walkable: bool = True) -> Pixels:
    """Draw a tile that has air somewhere round it. The bed of a hazard is not `walkable`."""
    ground, stones = silhouette(around), lay(style, rng)
    level = tones(style, stones, distance_transform_edt(ground), rng)
    image = face(style, stones, level)

    below_top = np.full(ground.shape, 99)
    for steps in range(14, 0, -1):
        below_top[ground & ~shift(ground, 0, steps)] = steps
    shape = worn(style, ground, stones, rng) | (below_top <= 3)
    fill(image, shape & ~shift(shape, 1, 0) & (stones.relief > -2), style.stone[3])
    fill(image, shape & ~shift(shape, -1, 0) & (stones.relief > -2), style.stone[4])
    fill(image, shape & ~shift(shape, 0, -1), style.stone[0])

    if style.bond == "rubble":
        creeper = (blotches(8, rng) > 0.95) & (level >= 2)
        fill(image, creeper, "n")
        fill(image, creeper & (stones.relief > 0), "o")
    if style.bond == "peat":
        wetland.roots(image, distance_transform_edt(ground), style, rng)
    if "/" in around or "\\" in around:
        below_top = np.where(
            below_top < 99, np.ceil(below_top * (0.85 if style.bond == "ashlar" else 0.75)), 99
        )
    if walkable:
        cover = {"rubble": moss, "boulders": dust, "ashlar": coping, "peat": wet_moss}[style.bond]
        cover(image, below_top, style, rng)
    image[~shape] = 0
    return image[MIDDLE]


def worn(style: Style, ground: Mask, stones: Stones, rng: Random) -> Mask:
    """Make sides and undersides ragged. The walking surface stays level."""

    gaps = stones.relief == MORTAR
    notches = shift(gaps, 0, 2)  # Elsewhere an underside is whole, so that what hangs from it touches.

    def skin(px: int) -> Mask:
        return ground & ~(shift(ground, px, 0) & shift(ground, -px, 0) & (shift(ground, 0, -px) | ~notches))

    if style.bond == "ashlar":
        return ground & ~(skin(1) & gaps)
    sunken = np.isin(stones.number, [stone for stone in stones.middles if rng.random() < 0.4])
    if style.leaf:
        return ground & ~(skin(1) & sunken | skin(2) & gaps)
    to_gap = distance_transform_edt(~gaps)
    return ground & ~(skin(3) & gaps | skin(2) & (to_gap < 1.5) | skin(1) & (to_gap < 2.5))


def moss(image: Pixels, below_top: np.ndarray, style: Style, rng: Random) -> None:
    drape = wobble(6, rng) * 6 + wobble(2, rng) * 4.5 + 1.5
    cover = below_top <= drape
    apply(image, shift(cover, 0, 1) | shift(cover, -1, 2), DARKER)
    for letter, thickness in zip(
        style.cap, (drape, drape * 0.72, drape * 0.42 + 0.5, 1 + wobble(2, rng) * 1.7), strict=True
    ):
        fill(image, below_top <= thickness, letter)


def wet_moss(image: Pixels, below_top: np.ndarray, style: Style, rng: Random) -> None:
    moss(image, below_top, style, rng)
    wetland.drips(image, below_top, style, rng)


def dust(image: Pixels, below_top: np.ndarray, style: Style, rng: Random) -> None:
    """Trodden grit with a pebble or two in it."""
    drift = wobble(5, rng) * 4 + wobble(2, rng) * 2 + 3
    fill(image, below_top <= drift + 1, style.stone[1])
    for letter, thickness in zip(style.cap, (drift, drift * 0.75, drift * 0.3 + 0.9, 1), strict=True):
        fill(image, below_top <= thickness, letter)
    for _ in range(2):
        x, down = rng.randint(1, 12), rng.randint(3, 5)
        fill(image, (below_top == down) & (abs(XS - x - 0.5) < 1), style.cap[2])
        fill(image, (below_top == down + 1) & (abs(XS - x) < 1.5), style.stone[2])


def coping(image: Pixels, below_top: np.ndarray, style: Style, rng: Random) -> None:
    """A moonlit slab over a row of dentils."""
    shade, body, lit, edge = style.cap
    fill(image, below_top <= 8, style.stone[0])
    fill(image, (below_top == 7) & (XS % 4 < 2), style.stone[2])
    fill(image, (below_top == 6) & (XS % 4 < 2), style.stone[2])
    fill(image, below_top <= 5, shade)
    fill(image, below_top <= 3.2 + wobble(3, rng) * 1.4, body)
    fill(image, below_top <= 2, lit)
    fill(image, (below_top > 1) & (below_top <= 5) & (rng.choice((0, 0, 9, 99)) == XS), style.stone[2])
    fill(image, below_top == 1, edge)


def shallow(style: Style, rng: Random) -> Pixels:
    """An enclosed tile with a few dim stones: it softens the step from an edge to the deep."""
    stones = loose(style, rng)
    areas = np.bincount(stones.number[MIDDLE].flat)
    shown = [stone for stone, area in enumerate(areas) if area >= SMALLEST_SHOWN and rng.random() < 0.75]
    return face(style, stones, np.isin(stones.number, shown).astype(int))[MIDDLE]


def deep(buried: str, style: Style, rng: Random) -> Pixels:
    image = blank(TILE, TILE, style.stone[0])
    if buried:
        stone = grid(buried.translate(str.maketrans("12", style.stone[1:3])))
        paste(image, stone, rng.randint(0, TILE - stone.shape[1]), rng.randint(0, TILE - len(stone)))
    return image


def back_wall(around: str, share: float, style: Style, rng: Random) -> Pixels:
    """Draw a wall behind the actors: low in contrast, with `share` of its stones picked out."""
    if style.bond == "peat":
        return wetland.wattle(silhouette(around), share, style, rng)[MIDDLE]
    shade, body, rim = style.back
    wall, stones = silhouette(around), lay(style, rng)
    image = blank(3 * TILE, 3 * TILE, body)
    for stone in stones.middles:
        if rng.random() < share:
            mask = stones.number == stone
            fill(image, mask & (stones.relief < -1), shade)
            fill(image, mask & (stones.relief > 0) & (rng.random() < 0.6), rim)
    if style.bond == "boulders":
        inset = distance_transform_edt(wall) - 1 - 9 * (wobble(5, rng) + wobble(5, rng).T - 0.6)
        shape = wall & (inset > 0)
    else:
        steps = np.array([rng.choice((0, 2, 5)) for _ in range(6)]) * (style.bond == "rubble")
        shape = wall & shift(wall, 0, 1)
        for step in (2, 5):
            shape &= (steps[YS // 8 + 2] != step) | shift(wall, step, 0) & shift(wall, -step, 0)
            shape &= (steps[XS // 8 + 2] != step) | shift(wall, 0, step + 1)
    fill(image, shape & ~shift(shape, 2, -1), shade)
    fill(image, shape & ~shift(shape, -1, 0), rim)
    image[~shape] = 0
    return image[MIDDLE]
