"""Lay the stones of one tile so that it fits beside any other variant of itself.

A stone that crosses the tile's edge has the same middle in every variant, and takes its tone from
the depth there, on which both neighbours agree. Only stones wholly inside are free to differ.
"""

from dataclasses import dataclass
from random import Random

import numpy as np
from scipy.ndimage import binary_opening

from ..pixels import blank, coords, ellipse, noise, shift
from .style import TILE, Style

MORTAR = -9
XS, YS = (axis - TILE for axis in coords(blank(3 * TILE, 3 * TILE)))
UPPER_JOINTS = {"rubble": ((4,), (7,), (10,), (12,), (3, 12), (4, 13)), "ashlar": ((8,),)}
LOWER_JOINTS = {"rubble": ((), (), (7,), (9,), (10,), (6,)), "ashlar": ((), (), (), (), (8,))}
COURSE = 8  # px
SOD = 4  # px
SEAM_BOULDERS = ((0, 10), (16, 10), (6, 1), (6, 17), (-1, -6), (15, -6), (-1, 26), (15, 26), (22, 1))
SEAM_BOULDERS += ((22, 17), (-10, 1), (-10, 17))


@dataclass(frozen=True)
class Stones:
    """Arrays cover the tile and its eight neighbours."""

    number: np.ndarray  # Which stone each pixel belongs to.
    middles: dict[int, tuple[int, int]]  # Of the stones that show in the tile, from its corner.
    free: frozenset[int]
    relief: np.ndarray  # Steps lighter or darker than the stone's tone, or MORTAR.


def lay(style: Style, rng: Random) -> Stones:
    if style.bond == "peat":
        return sods(rng)
    return boulders(rng) if style.bond == "boulders" else courses(style.bond, rng)


def joints(number: np.ndarray) -> np.ndarray:
    return (number != np.roll(number, 1, 1)) | (number != np.roll(number, -1, 0))


def courses(bond: str, rng: Random) -> Stones:
    """Two courses: the upper one runs on into the next tile, the lower one ends at its edge."""
    upper, lower = rng.choice(UPPER_JOINTS[bond]), (0, *rng.choice(LOWER_JOINTS[bond]))
    number = np.zeros(XS.shape, int)
    middles, free = {}, set()
    for course, cuts in enumerate((upper, lower)):
        edges = [-2 * TILE, *(cut + step for step in (-TILE, 0, TILE) for cut in cuts), 3 * TILE]
        for index in range(len(edges) - 1):
            left, right, stone = edges[index], edges[index + 1], course * 20 + index + 1
            number[(course == YS // COURSE % 2) & (left <= XS) & (right > XS)] = stone
            if right > 0 and left < TILE:
                x = 0 if left < 0 else TILE if right > TILE else (left + right) // 2
                middles[stone] = (x, course * COURSE + COURSE // 2)
                if 0 < x < TILE:
                    free.add(stone)
    mortar = joints(number)
    relief = np.zeros(XS.shape, int)
    wear, shine = (noise(3 * TILE, 3 * TILE, 4, cell, rng.getrandbits(16)) for cell in (2, 3))
    rough = bond == "rubble"
    relief[wear > (0.74 if rough else 0.86)] = -1
    relief[shift(mortar, 0, -1) & (wear > 0.3) | shift(mortar, 1, 0) & rough] = -1
    relief[shift(mortar, 0, 1) & (shine > 0.3 * rough) | shift(mortar, -1, 0) & (shine > 0.55 * rough)] = 1
    if rng.random() < 0.35:
        x, y = TILE + rng.randint(3, 11), TILE + COURSE
        relief[y : y + 2, x] = relief[y + 2 : y + 4, x + 1] = -2
    if rough:
        mortar |= (shift(mortar, 1, 0) | shift(mortar, -1, 0)) & (shift(mortar, 0, 1) | shift(mortar, 0, -1))
    relief[mortar] = MORTAR
    return Stones(number, middles, frozenset(free), relief)


def boulders(rng: Random) -> Stones:
    """The rocks of an edge, which run on into the next tile."""
    inner = rng.choice((((9, 9),), ((8, 10),), ((10, 8),), ((6, 9), (11, 7)), ((8, 9),), ((7, 10), (12, 5))))
    points = [*SEAM_BOULDERS, *inner, (-8, 9), (24, 9), (8, -7), (8, 25)]
    return rocks(points, frozenset(range(len(SEAM_BOULDERS), len(SEAM_BOULDERS) + len(inner))), rng)


def sods(rng: Random) -> Stones:
    """Thin layers of peat, which sag and swell but meet their neighbours' at the tile's edge."""
    sag = np.rint(
        np.sin(XS * np.pi / TILE) ** 2 * (noise(3 * TILE, 3 * TILE, 8, 8, rng.getrandbits(16)) - 0.5) * 7
    )
    layer, within = np.divmod(YS + sag.astype(int) * (YS % TILE > 1) * (YS % TILE < 14), SOD)
    cuts = np.array([rng.randint(4, 11) for _ in range(TILE // SOD)])[layer % (TILE // SOD)]
    right = cuts <= XS + within
    number = layer % (TILE // SOD) * 2 + right + 1
    middles = {n + 1: (n % 2 * TILE, n // 2 * SOD + SOD // 2) for n in range(2 * TILE // SOD)}
    wear = noise(3 * TILE, 3 * TILE, 4, 2, rng.getrandbits(16))
    relief = np.select([within == SOD - 1, wear > 0.6, (within == 0) & (wear < 0.3)], [-2, -2, 0], -1)
    relief[(within == SOD - 1) & (wear > 0.45)] = MORTAR
    return Stones(number, middles, frozenset(), relief)


def loose(style: Style, rng: Random) -> Stones:
    """Stones for a tile that shows only some of them, and so need not match its neighbours."""
    if style.bond in UPPER_JOINTS:
        return courses(style.bond, rng)
    points = [(x + rng.randint(-4, 4), y + rng.randint(-3, 3)) for x in (3, 12) for y in (3, 12)]
    stones = rocks(rng.sample(points, rng.randint(2, 4)), frozenset(), rng)
    inside = (np.minimum(XS, YS + 1) > 0) & (np.maximum(XS, YS + 1) < TILE) & (stones.relief > MORTAR)
    stones.relief[~binary_opening(inside, ellipse(blank(5, 5), 2, 2, 2.1, 2.1))] = MORTAR
    return stones


def rocks(points: list[tuple[int, int]], free: frozenset[int], rng: Random) -> Stones:
    """Faceted rocks, each the pixels nearest to its middle; the cracks wander except at the edges."""
    slack = abs(np.sin(XS * np.pi / TILE) * np.sin(YS * np.pi / TILE)) ** 0.5 * 6
    xs, ys = (
        axis + slack * (noise(3 * TILE, 3 * TILE, 8, 8, rng.getrandbits(16)) - 0.5) for axis in (XS, YS)
    )
    distances = [np.hypot((xs - x) * 0.85, ys - y) for x, y in points]
    number = np.argmin(distances, axis=0)
    mortar = joints(number)
    mortar |= shift(mortar, 1, 0) & shift(mortar, 0, -1) | shift(mortar, -1, 0) & shift(mortar, 0, 1)
    across, down = xs - np.array(points)[number, 0], ys - np.array(points)[number, 1]
    relief = np.zeros(XS.shape, int)
    relief[down - across * 0.6 > 1.6] = -1
    relief[(shift(mortar, 0, 1) | shift(mortar, -1, 1)) & (down - across * 0.6 < -1.5)] = 1
    relief[mortar] = MORTAR
    return Stones(number, dict(enumerate(points)), free, relief)
