"""The sky, the ground of each region, and its waters."""

import numpy as np

from ..palette import DARKER, INDEX
from ..pixels import Mask, Pixels, apply, coords, ellipse, fill, line, noise, polygon, ramp, shift

WIDTH, HEIGHT, HORIZON = 960, 270, 62
VILLAGE, FOREST, MARSH, MINES, KEEP = range(5)
BORDERS = 128, 342, 574, 764
GROUNDS = "oppq", "nnoo", "<<>>", "hiij", "9MMN"  # Of each region, from dark to light.
ROADS = "uv", "ju", "*&", "uv", "cd"  # Edge, and middle.
SKY = "89M0123456677"  # From night to the sun.


def _noise(cell_x: int, cell_y: int, seed: int) -> np.ndarray:
    return noise(WIDTH, HEIGHT, cell_x, cell_y, seed)


def sky(image: Pixels) -> None:
    xs, ys = coords(image)
    glow = 9.6 - xs / 88 + ys / 22 + (_noise(90, 3, 1) - 0.5) * 1.3
    image[:] = ramp(SKY)[np.clip(glow, 0, len(SKY) - 2).astype(int)]
    fill(image, ellipse(image, 150, 46, 17, 17), "Z")
    clouds = (_noise(70, 7, 2) + 0.25 * _noise(11, 3, 3) > 0.9) & (ys < 44) & (xs < 700)
    apply(image, clouds, DARKER)
    stars = np.random.default_rng(4).random(image.shape) < np.clip((xs - 430) / 40000, 0, 0.008)
    fill(image, stars & ~clouds, "Q")
    moon = ellipse(image, 770, 15, 9, 9)
    fill(image, moon, "T")
    fill(image, moon & (_noise(4, 4, 5) > 0.68), "Q")
    for ridge, seed, inks in zip(ridges(ys), (6, 9), ("5432N", "4321M"), strict=True):
        tone = np.clip((xs + (ys - 60) * 3 + 30 * _noise(9, 4, seed)) // 170, 0, 4).astype(int)
        np.copyto(image, ramp(inks)[tone], where=ridge)


def ridges(ys: np.ndarray) -> list[Mask]:
    """The far hills, and the near ones."""
    return [
        ys > base - height * sum(noise(WIDTH, 1, cell >> at, 1, seed + at)[0] / 2.2**at for at in range(4))
        for base, height, cell, seed in ((66, 26, 60, 6), (70, 17, 36, 9))
    ]


def ground(image: Pixels, pads: Mask) -> tuple[np.ndarray, Mask]:
    """Returns the region of each pixel, or -1 in the sky; and where there is water or lava."""
    xs, ys = coords(image)
    zones = np.searchsorted(BORDERS, xs + (_noise(30, 14, 11) - 0.5) * 44 + (_noise(5, 2, 12) - 0.5) * 16)
    zones[ys < HORIZON + 5 * noise(WIDTH, 1, 40, 1, 13)[0]] = -1
    tone = np.clip((_noise(34, 11, 14) + 0.4 * _noise(6, 2, 15)) * 3.6 - 0.5, 0, 3).astype(int)
    tufts = np.random.default_rng(16).random(image.shape) < 0.012
    for zone, inks in enumerate(GROUNDS):
        np.copyto(image, ramp(inks)[tone], where=zones == zone)
    apply(image, (tufts | shift(tufts, 1, 0) | shift(tufts, 2, -1)) & (zones >= 0), DARKER)

    pools = (_noise(30, 12, 17) + 0.2 * _noise(7, 3, 18) > 0.6) & (zones == MARSH) & (ys > HORIZON + 10)
    pools |= ellipse(image, 498, 108, 34, 15) | ellipse(image, 366, 164, 28, 12)
    river = _stream(
        image, [(196, 108), (214, 116), (226, 138), (206, 166), (200, 200), (222, 232), (210, 270)]
    )
    river |= ellipse(image, 198, 110, 17, 6) | ellipse(image, 30, 204, 30, 10)
    lava = _stream(
        image, [(650, 92), (644, 120), (656, 150), (682, 180), (684, 214), (664, 240), (672, 270)], 3
    )
    chasm = _stream(image, [(760, 72), (752, 110), (766, 150), (758, 190), (772, 230), (760, 270)], 8)
    chasm &= abs(xs - 758) < (ys - 70) / 3
    for mask, bank, deep, body, glint in (
        (pools & ~pads, "-", "9", "M", "O"),
        (river & ~pads, "m", "N", "O", "t"),
        (lava, "#", "R", "X", "Y"),
        (chasm, "b", "a", "#", "%"),
    ):
        glints = (_noise(6, 1, 19) > 0.84) & shift(mask, 0, 3) & shift(mask, 0, -1)
        fill(image, mask, body)
        fill(image, mask & ~shift(mask, 0, 4), deep)
        fill(image, mask & ~shift(mask, 0, 2), bank)
        fill(image, mask & glints, glint)
    _crag(image)
    return zones, (pools | river) & ~pads | lava | chasm


def lay_road(image: Pixels, road: Mask, zones: np.ndarray, wet: Mask) -> None:
    """Over water it is planks."""
    xs, _ = coords(image)
    middle = road & shift(road, 0, 1) & shift(road, 0, -1) & (_noise(3, 2, 20) > 0.2)
    for zone, (edge, inner) in enumerate(ROADS):
        fill(image, road & (zones == zone), edge)
        fill(image, middle & (zones == zone), inner)
    planks = road & (wet | shift(wet, 2, 0) | shift(wet, -2, 0))
    fill(image, shift(planks, 0, 2) & ~road, "k")
    image[planks] = np.where(xs[planks] % 3, INDEX["L"], INDEX["l"])


def _stream(image: Pixels, points: list[tuple[int, int]], half: int = 5) -> Mask:
    down = np.arange(points[0][1], points[-1][1])
    across = np.interp(down, [y for _, y in points], [x for x, _ in points])
    across = np.convolve(np.pad(across, 8, "edge"), np.ones(17) / 17, "valid")
    core = line(image, list(zip(across, down, strict=True)), 2)
    wide = np.any([shift(core, step, 0) for step in range(-half, half + 1)], axis=0)
    return wide | (shift(wide, 2, 0) | shift(wide, -2, 0)) & (_noise(5, 4, 21) > 0.55)


def _crag(image: Pixels) -> None:
    """The keep's rock, in three terraces."""
    for top, depth in (
        ([(800, 160), (796, 128), (812, 96), (960, 80), (960, 196), (900, 198), (850, 186)], 13),
        ([(852, 126), (850, 96), (880, 76), (960, 70), (960, 146), (900, 148), (870, 140)], 13),
        ([(900, 88), (896, 70), (920, 58), (960, 56), (960, 100), (922, 100)], 14),
    ):
        shelf = polygon(image, top)
        shelf |= (shift(shelf, -2, 0) | shift(shelf, 0, 2)) & (_noise(5, 5, 22) > 0.5)
        face = np.any([shift(shelf, 0, step) for step in range(depth)], axis=0)
        apply(image, shift(face, 0, 3) & ~face, DARKER)
        np.copyto(image, ramp("%aab")[(_noise(3, 14, 23) * 3.99).astype(int)], where=face)
        np.copyto(image, ramp("MNNN")[(_noise(14, 4, 24) * 3.99).astype(int)], where=shelf)
        fill(image, shelf & ~(shift(shelf, 0, -1) & shift(shelf, 1, 0)), "O")
