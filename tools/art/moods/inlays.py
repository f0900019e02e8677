"""Things buried in deep ground: sprites/inlays.png. A tag is a kind, and its frames are its variants.

They are dim, and tilted, so that none is taken for a floor, a door or something to pick up.
"""

import math
import random
from collections.abc import Callable

import numpy as np
from PIL import Image
from scipy.ndimage import binary_dilation

from ..backdrops.figures import antlers, cog
from ..backdrops.rock import crystals
from ..pixels import Mask, Pixels, blank, coords, ellipse, fill, grid, line, paste, polygon, shift
from ..sheet import Clip, write_sheet
from .bedrock import ADDED

SIZE = 128  # px, of the square that each is drawn in the middle of
MID = SIZE // 2
LIKE = blank(SIZE, SIZE)
XS, YS = coords(LIKE)
VARIANTS = 3
# Shade, body, lit edge.
STONE, BONE, RUST, GEM = "hab", "abc", "hki", "012"
SKULL = grid("""
    ..bbbbcc... .bbbbbbcc.. abbbbbbbbc. abbbbbbbbb. ab##bb##bb. ab##bb##bb. .abbb#bbb.. ..abbbbb...
    ..b#b#b#... ..ababab...
""")
GOBLIN_SKULL = grid("""
    ....bbbcc...... b..bbbbbbc...c. abbbbbbbbbbbb.. .aab##b##bba... ...ab#bb#bb.... ...abbb#bbb....
    ...c#b#b#c..... ....aaaaa......
""")


def _turned(mask: Mask, degrees: float) -> Mask:
    return np.array(Image.fromarray(mask).rotate(degrees))


def _solid(mask: Mask, colours: str, degrees: float = 0, marks: Mask | None = None) -> Pixels:
    """A shape lit from the upper right, with `marks` cut into it."""
    image, mask = LIKE.copy(), _turned(mask, degrees)
    fill(image, mask, colours[1])
    fill(image, mask & ~shift(mask, 1, -2) & shift(mask, 0, 1), colours[0])
    fill(image, mask & ~shift(mask, -1, 1) & shift(mask, 0, -1), colours[2])
    if marks is not None:
        fill(image, mask & _turned(marks, degrees), "%")
    return image


def _box(x: float, y: float, half_width: float, half_height: float) -> Mask:
    return (abs(XS - MID - x) <= half_width) & (abs(YS - MID - y) <= half_height)


def _oval(x: float, y: float, rx: float, ry: float) -> Mask:
    return ellipse(LIKE, MID + x, MID + y, rx, ry)


def _stroke(width: int, *points: tuple[float, float]) -> Mask:
    return line(LIKE, [(MID + x, MID + y) for x, y in points], width)


def _shape(*points: tuple[float, float]) -> Mask:
    return polygon(LIKE, [(MID + x, MID + y) for x, y in points])


def _tilt(rng: random.Random) -> float:
    return rng.choice((-1, 1)) * rng.uniform(14, 32)


def ammonite(rng: random.Random) -> Pixels:
    radius, phase = rng.randint(8, 14), rng.random()
    distance, turn = (
        np.hypot(XS - MID, YS - MID) + 0.01,
        (np.arctan2(YS - MID, XS - MID) / math.tau + phase) % 1,
    )
    whorl = np.log2(distance / radius) - turn + 1
    grooves = (whorl % 1 * distance < 1.2) | ((turn * 18 % 1 < 0.25) & (whorl > -1))
    return _solid(whorl < 0.3, BONE, marks=grooves & (whorl < 0) | ((turn * 18 % 1 < 0.2) & (whorl >= 0)))


def fish(rng: random.Random) -> Pixels:
    half = rng.randint(12, 19)
    bones = _stroke(1, (-half, 0), (half, 0)) | _shape(
        (half - 3, -5), (half + 4, -3), (half + 8, 1), (half - 3, 5)
    )
    for x in range(-half + 5, half - 4, 3):
        reach = 2 + 5 * math.sin((x + half) / half * 1.3)
        bones |= _stroke(1, (x - 2, -reach), (x, 0), (x - 2, reach))
    bones |= _stroke(2, (-half - 5, -5), (-half, 0), (-half - 5, 5))
    return _solid(bones, BONE, _tilt(rng), _oval(half + 1, -1, 1.4, 1.4))


def wyrm(rng: random.Random) -> Pixels:
    """The skeleton of something long."""
    phase, bones = rng.uniform(0, 6), LIKE > 0

    def spine(x: float) -> float:
        return 6 * math.sin(x / 17 + phase) - 6

    for x in range(-58, 34, 4):
        bones |= _oval(x, spine(x), 1.6, 1 + (x + 58) / 50) | _stroke(
            1, (x, spine(x)), (x - 2, spine(x) - (x + 70) / 18)
        )
    for x in range(-18, 24, 6):
        drop = 17 - abs(x - 4) * 0.35
        bones |= _stroke(2, (x, spine(x)), (x - 4, spine(x) + drop * 0.5), (x - 2, spine(x) + drop))
    y = spine(34)
    bones |= _shape((33, y - 5), (42, y - 7), (49, y - 3), (60, y - 1), (60, y + 2), (35, y + 4))
    bones |= _stroke(2, (36, y + 4), (43, y + 9), (56, y + 11)) | _stroke(
        2, (37, y - 5), (30, y - 11), (24, y - 12)
    )
    for x in range(46, 60, 3):
        bones |= _stroke(1, (x, y + 2), (x, y + 5))
    return _solid(bones, BONE, marks=_oval(42, y - 2, 2.6, 2))


def bones(rng: random.Random) -> Pixels:
    image = LIKE.copy()
    for _ in range(3):
        half = rng.randint(5, 9)
        ends = [_oval(side * half, up, 1.6, 1.6) for side in (-1, 1) for up in (-1, 2)]
        bone = _solid(_box(0, 0.5, half, 0.6) | np.any(ends, axis=0), BONE, rng.uniform(-70, 70))
        paste(image, bone, rng.randint(-15, 15), rng.randint(-2, 5))
    paste(image, rng.choice((SKULL, GOBLIN_SKULL)), MID - 5, MID - 8)
    return image


def stag(rng: random.Random) -> Pixels:
    image = LIKE.copy()
    skull = antlers(rng.randint(15, 21), "b", rng)
    paste(image, skull, MID - skull.shape[1] // 2, MID - len(skull) // 2)
    return _solid(image > 0, BONE, _tilt(rng))


def sword(rng: random.Random) -> Pixels:
    blade = _shape((-10, -2), (17, -2), (22, 0), (17, 2), (-10, 2)) & ~_oval(rng.randint(0, 12), -3, 2, 2)
    hilt = _box(-11, 0, 1, 6) | _box(-16, 0, 4, 1) | _oval(-21, 0, 2.3, 2.3)
    image = _solid(_oval(7, 3, 9, 9), RUST, marks=_oval(7, 3, 7, 7) & ~_oval(7, 3, 6, 6))
    paste(image, _solid(blade | hilt, BONE, _tilt(rng)))
    return image


def arrows(rng: random.Random) -> Pixels:
    image = LIKE.copy()
    for _ in range(3):
        arrow = _box(0, 0, 11, 0) | _shape((10, -2), (16, 0), (10, 2)) | _shape((-14, -2), (-8, 0), (-14, 2))
        paste(image, _solid(arrow, BONE, rng.uniform(-60, -15)), rng.randint(-12, 12), rng.randint(-3, 3))
    return image


def urn(rng: random.Random) -> Pixels:
    belly = rng.randint(7, 10)
    pot = _oval(0, 2, belly, 10) | _box(0, -9, 3, 3) | _box(0, -12, 5, 0.6) | _box(0, 12, 4, 0.6)
    pot |= _oval(0, -5, belly + 1, 5) & ~_oval(0, -5, belly - 1, 3)
    marks = _stroke(1, (2, -12), (0, -4), (4, 0), (2, 6)) | (_box(0, 2, 12, 0.6) & (XS % 3 == 0))
    return _solid(pot, RUST, _tilt(rng) * 2, marks)


def wheel(rng: random.Random) -> Pixels:
    rim = _oval(0, 0, 13, 13) & ~_oval(0, 0, 10.5, 10.5) & ~_box(10, -9, 5, 5)
    spokes = [
        _stroke(2, (0, 0), (11 * math.cos(turn * 0.785), 11 * math.sin(turn * 0.785))) for turn in range(7)
    ]
    return _solid(
        rim | np.any(spokes, axis=0) | _oval(0, 0, 3, 3), RUST, rng.uniform(0, 360), _oval(0, 0, 1, 1)
    )


def pick(rng: random.Random) -> Pixels:
    degrees = rng.uniform(40, 130)
    image = _solid(_box(0, 3, 1, 13), RUST, degrees)
    paste(image, _solid(_oval(0, -3, 13, 8) & ~_oval(0, 1, 15, 8), BONE, degrees))
    return image


def gear(rng: random.Random) -> Pixels:
    image = LIKE.copy()
    for radius, x in ((rng.randint(11, 15), -6), (7, 15)):
        toothed = cog(radius, radius * 2 // 3 + 2, rng.random(), "kkk")
        paste(image, toothed, MID + x - len(toothed) // 2, MID - len(toothed) // 2)
    return _solid(image > 0, RUST, _tilt(rng))


def bell(rng: random.Random) -> Pixels:
    drop = np.clip(YS - MID + 10, 0, None)
    body = (abs(XS - MID) < np.minimum(np.sqrt(drop) * 3.2, 6.5) + (drop / 15) ** 4) & (drop < 22) | _oval(
        0, -11, 2.5, 2.5
    )
    return _solid(body, RUST, _tilt(rng) * 1.5, _stroke(1, (3, 12), (1, 5), (4, 1)) | _box(0, 7, 20, 0))


def column(rng: random.Random) -> Pixels:
    half = rng.randint(14, 22)
    shaft = _box(0, 0, half, 6) & ~_shape(
        (half - 7, -8), (half - 2, -1), (half - 5, 3), (half + 2, 8), (half + 2, -8)
    )
    head = _box(-half, 0, 2, 9) | _oval(-half + 4, -7, 3, 3) | _oval(-half + 4, 7, 3, 3)
    return _solid(shaft | head, STONE, _tilt(rng) * 0.7, _box(6, 0, half, 5) & (YS % 3 == 0))


def head(rng: random.Random) -> Pixels:
    """Of the statue of a king."""
    face = _oval(0, 2, 9, 12) | _shape(
        (-9, -5), (-11, -16), (-5, -11), (0, -18), (5, -11), (11, -16), (9, -5)
    )
    marks = (
        _box(-4, 0, 2, 0.6)
        | _box(4, 0, 2, 0.6)
        | _box(0, 8, 3, 0)
        | _box(0, -6, 12, 0)
        | _stroke(1, (0, 1), (-1, 5), (1, 5))
    )
    return _solid(face, STONE, _tilt(rng) * 2, marks)


def chain(rng: random.Random) -> Pixels:
    links, phase = LIKE > 0, rng.uniform(0, 6)
    for x in range(-24, 25, 10):
        y = 4 * math.sin(x / 14 + phase)
        links |= (_oval(x, y, 4.2, 3.2) & ~_oval(x, y, 2.4, 1.4)) | _stroke(
            2, (x + 3, y), (x + 7, 4 * math.sin((x + 10) / 14 + phase))
        )
    return _solid(links, STONE, _tilt(rng) * 0.6)


def geode(rng: random.Random) -> Pixels:
    image = _solid(_oval(0, 3, 11, 5) | _oval(5, 1, 6, 5), STONE)
    cluster = crystals(rng.randint(18, 26), _tilt(rng), GEM + "3", rng)
    paste(image, cluster, MID - len(cluster) // 2, MID - len(cluster) // 2 - 2)
    return image


def eggs(rng: random.Random) -> Pixels:
    image = LIKE.copy()
    for x, y in ((-9, -1), (8, -2), (0, 2), (15, 4))[: rng.randint(2, 4)]:
        crack = _stroke(1, (-6, -2), (-2, 0), (0, -3), (3, 0), (6, -2)) & (rng.random() < 0.5)
        egg = _solid(_oval(0, 0, 5.5, 7.5), BONE, _tilt(rng), crack)
        fill(image, shift(binary_dilation(egg > 0), x, y), "%")
        paste(image, egg, x, y)
    return image


def _variants(draw: Callable[[random.Random], Pixels]) -> Clip:
    """Each has a margin of plain ground, which parts it from the bedrock."""
    frames = [draw(random.Random(f"{draw.__name__}{variant}")) for variant in range(VARIANTS)]
    for frame in frames:
        fill(frame, binary_dilation(frame > 0, iterations=2) & (frame == 0), "%")
    return Clip(frames)


def build() -> None:
    natural = (ammonite, fish, wyrm, bones, stag, geode, eggs)
    made = (sword, arrows, urn, wheel, pick, gear, bell, column, head, chain)
    write_sheet(
        "inlays",
        {draw.__name__: _variants(draw) for draw in (*natural, *made)},
        (MID, MID),
        trim=True,
        colours=ADDED,
    )
