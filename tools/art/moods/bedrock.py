"""The patterns of deep ground: sprites/bedrock.png. Each repeats both ways, and has no bright level line.

The game adds them to the colour of the ground, so they suit any tileset. A mood's palette tints them.
"""

import math
import random

import numpy as np
from scipy.spatial import KDTree

from ..backdrops.inks import inks
from ..pixels import Mask, Pixels, blank, ellipse, fill, noise
from ..sheet import Clip, write_sheet

WIDTH, HEIGHT = 384, 192
YS, XS = np.indices((HEIGHT, WIDTH))
DEEP, DIM, LIT, SEAM = "%", "h", "a", "x"  # The plain ground; two steps up from it; a vein's dull glow.
FAINT = "m"  # For masonry, which must not be taken for a wall behind the actors.
STONE_STEPS = "mhabc"
ADDED = inks(
    {
        DEEP + "#": "000000 000000",
        STONE_STEPS: "050607 090a0c 13151a 22252c 383b44",
        "ki": "22160c 3c2814",
        "xr": "3a0e02 842c04",
        "0123": "140e26 241a40 382a5c 54427c",
    }
)


def _noise(cell_x: int, cell_y: int, seed: int) -> np.ndarray:
    return noise(WIDTH, HEIGHT, cell_x, cell_y, seed)


def _top(mask: Mask) -> Mask:
    return mask & ~np.roll(mask, 1, 0)


def _cells(size: int, stretch: float, seed: int, warp: float = 5) -> tuple[np.ndarray, np.ndarray]:
    """Crazy paving: for each pixel, a number from 0 to 1 for its stone, and how far it is from a joint."""
    rng, box = np.random.default_rng(seed), (HEIGHT, WIDTH / stretch)
    centres = rng.random((int(box[0] * box[1] / size**2), 2)) * box
    places = np.dstack([YS + _noise(12, 12, seed) * warp, (XS + _noise(12, 12, seed + 1) * warp) / stretch])
    distance, index = KDTree(centres, boxsize=box).query(places % box, k=2)
    return rng.random(len(centres))[index[..., 0]], distance[..., 1] - distance[..., 0]


def _pebbles(image: Pixels, where: Mask, size: int, seed: int) -> None:
    stone, joint = _cells(size, 1.4, seed, 2)
    pebbles = where & (joint > 1.8) & (stone > 0.35)
    fill(image, pebbles, DIM)
    fill(image, _top(pebbles) & (stone > 0.6), LIT)


def _wander(x: float, y: float, heading: float, girth: float, length: int, rng: random.Random) -> Mask:
    """A root that thins and forks as it goes."""
    root, bend = np.zeros((HEIGHT, WIDTH), bool), 0.0
    dot = blank(11, 11)
    for step in range(length):
        radius = max(0.5, girth * (1 - step / length))
        rows, columns = np.nonzero(ellipse(dot, 5, 5, radius, radius))
        root[(rows + round(y) - 5) % HEIGHT, (columns + round(x) - 5) % WIDTH] = True
        bend = bend * 0.85 + rng.uniform(-0.07, 0.07) + (math.pi / 2 - heading) * 0.002
        heading += bend
        x, y = x + math.cos(heading), y + math.sin(heading)
        if radius > 0.9 and rng.random() < 0.04:
            root |= _wander(x, y, heading + rng.choice((-0.9, 0.9)), radius * 0.6, (length - step) // 2, rng)
    return root


def strata() -> Pixels:
    """Folded beds of slate and gravel, broken by faults."""
    image = blank(WIDTH, HEIGHT, DEEP)
    across = (XS + YS * 2 + _noise(8, 16, 3) * 5) % WIDTH
    fault = np.select([across < 130, across < 250], [0, 7], -5)
    depth = (
        YS + 15 * np.sin(XS * math.tau / WIDTH) + _noise(64, 96, 1) * 22 + _noise(8, 8, 2) * 2 + fault
    ) % 96
    for start, end in ((0, 9), (14, 16), (42, 55), (60, 63), (82, 85)):
        bed = (depth >= start) & (depth < end)
        fill(image, bed, DIM)
        if end - start > 5:
            fill(image, _top(bed) & (_noise(16, 8, start) > 0.35), LIT)
            fill(image, bed & (_cells(9, 1.8, start)[1] < 0.9), DEEP)
    _pebbles(image, ((depth > 22) & (depth < 35)) | ((depth > 68) & (depth < 76)), 5, 4)
    return image


def roots() -> Pixels:
    image, rng = blank(WIDTH, HEIGHT, DEEP), random.Random(2)
    _pebbles(image, _noise(48, 24, 5) > 0.68, 6, 5)
    for x in range(0, WIDTH, 24):
        girth = rng.choice((1.5, 2.2, 3, 4.4))
        root = _wander(x, rng.randrange(HEIGHT), rng.uniform(0.4, 2.7), girth, round(45 + girth * 22), rng)
        fill(image, np.roll(root, (1, -1), (0, 1)), DEEP)
        fill(image, root, DIM)
        fill(image, root & ~np.roll(root, (1, -1), (0, 1)) & np.roll(root, 2, 1), LIT)
    return image


def boulders() -> Pixels:
    """Great stones, packed in gravel."""
    image, (stone, joint) = blank(WIDTH, HEIGHT, DEEP), _cells(26, 1.5, 6)
    _pebbles(image, (stone < 0.3) & (joint > 2), 5, 7)
    mass = (stone > 0.5) & (joint > 3.5)
    fill(image, mass, DIM)
    fill(image, mass & ~np.roll(mass, (2, -1), (0, 1)) & (_noise(8, 8, 8) > 0.3), LIT)
    fill(image, mass & (_cells(30, 0.7, 9, 9)[1] < 0.8), DEEP)
    return image


def veins() -> Pixels:
    """Cracked rock, with something glowing in the widest cracks."""
    image, (stone, joint), heat = blank(WIDTH, HEIGHT, DEEP), _cells(22, 1.3, 10, 8), _noise(64, 48, 11)
    slab = (joint > 2.6) & (heat + stone * 0.3 > 0.55)
    fill(image, slab, DIM)
    fill(image, _top(slab) & (stone > 0.45), LIT)
    fill(image, joint < np.minimum((heat - 0.42) * 7, 2.2), SEAM)
    fill(image, joint < np.minimum((heat - 0.6) * 5, 0.9), "r")
    return image


def comb() -> Pixels:
    """Ground that something has chewed to a honeycomb."""
    image, (stone, joint), chewed = blank(WIDTH, HEIGHT, DEEP), _cells(12, 1.2, 12), _noise(48, 32, 13)
    wall = (joint < (chewed - 0.3) * 9) | ((stone < 0.15) & (chewed > 0.5))
    fill(image, wall, DIM)
    fill(image, _top(wall) & (chewed > 0.55) & np.roll(wall, -2, 0), LIT)
    return image


def masonry() -> Pixels:
    """Huge old blocks and relieving arches, fallen in places to rubble."""
    image, course, length = blank(WIDTH, HEIGHT, DEEP), 16, 32
    row = YS // course
    along = (XS + row * 13 % length) % WIDTH
    block = np.random.default_rng(14).random((HEIGHT, WIDTH))[row, along // length]
    sound = _noise(64, 48, 15)[row * course, (along // length * length - row * 13 % length) % WIDTH]
    chips = _noise(4, 4, 16) * 2.2
    edge = np.minimum(
        np.minimum(YS % course, course - YS % course), np.minimum(along % length, length - along % length)
    )
    stones = (edge > 0.2 + chips * 0.7) & (sound + block * 0.35 > 0.55)
    _pebbles(image, (sound + block * 0.35 < 0.42), 6, 17)
    for x, y in ((90, 84), (290, 176)):
        distance, angle = np.hypot(XS - x, YS - y), np.degrees(np.arctan2(y - YS, XS - x))
        under = (distance < 52) & (y > YS)
        herringbone = ((XS + np.where(YS // 6 % 2, YS, -YS)) % 6 > 1) & (YS % 6 > 0) & (distance < 35)
        stones = np.where(under, ((abs(distance - 44) < 6.5) & (angle % 15 > 2.2)) | herringbone, stones)
        fill(image, under, DEEP)
    fill(image, stones, FAINT)
    fill(image, stones & ~np.roll(stones, (1, -1), (0, 1)) & (_noise(16, 8, 18) > 0.6), LIT)
    fill(image, stones & (_cells(44, 0.8, 19, 9)[1] < 0.8), DEEP)
    return image


def build() -> None:
    patterns = (strata, roots, boulders, veins, comb, masonry)
    write_sheet("bedrock", {draw.__name__: Clip([draw()]) for draw in patterns}, (0, 0), colours=ADDED)
