"""Doorways to other rooms. Each has a door and a lamp, and is dark inside, so none looks like the exit."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..palette import DARKER, recolour
from ..pixels import Mask, Pixels, apply, blank, coords, ellipse, fill, grid, outlined, paste, shift
from ..sheet import Clip
from .kit import write

SIZE = (32, 48)
XS, YS = coords(blank(*SIZE))
ACROSS = abs(XS - 15.5)
LEFT, WIDTH, SILL = 7, 18, 46  # px: the opening's first column, its width, and the row under it.
SWING = (16, 12, 8, 5, 4)  # px of the door's width that show as it opens.

ROOF = grid("""
    .............qqqq.............
    ..........qqqppppqqq..........
    .......qqqpppopppoppqq........
    ....qqqpppoppoonooppppqqq.....
    ..qqpppopoonnlLLlnoopppppqq...
    .qppopoonnlLLlkklLLnnoopoppqq.
    qpooonnlLLlkk....kklLLnnooppqq
    ponnlLLlkk..........kklLLnnopp
    onlLlkk................kklLnoo
    o.kk......................kk.o
    n............................n
    o.............................
""")
TOADSTOOL = grid(".RXX. RWRRX rrRWR ..P.. ..S..")
LAMP = grid("..cd.. .bcde. kyYZYl kYZWZl kyYZYl .bccd.")
CRYSTAL = grid("..K.. .JK.. .IJ.K FIJIJ FIIFI")
RING = grid(".Z. Y.Y .y.")
RUBBLE = grid("..uv... .juuv.. ijjuuuv iijjiju")
DIMMED = recolour("WZY")


class Doorway(NamedTuple):
    frame: Callable[[], Pixels]
    opening: Mask
    planks: str  # Colours, from dark to light.
    bands: str
    lamp_top: int


def rounded(radius: float, spring: int) -> Mask:
    """An arch whose curve starts at the row `spring`."""
    return (np.hypot(ACROSS, np.maximum(spring - YS, 0)) < radius) & (YS < SILL)


def pointed(half: float, spring: int) -> Mask:
    return (np.hypot(ACROSS + 7, np.maximum(spring - YS, 0)) < half + 7) & (YS < SILL)


def lay_stones(image: Pixels, wall: Mask, number: np.ndarray, colours: str) -> None:
    """Fill a wall with stones, lit from above and the right. `number` says which stone a pixel is in."""
    mortar, shade, body, light = colours
    joint = (number != np.roll(number, -1, 0)) | (number != np.roll(number, 1, 1))
    fill(image, wall, body)
    fill(image, wall & (number % 3 == 0), shade)
    fill(image, wall & (shift(joint, 0, 1) | ~shift(wall, -1, 1)) & (number % 3 > 0), light)
    fill(image, wall & joint, mortar)


def beam(image: Pixels, left: int, top: int, width: int, height: int, colours: str = "klLv") -> None:
    dark, shade, body, light = colours
    wood = blank(width, height, body)
    xs, ys = coords(wood)
    along, across = (xs, ys) if width > height else (ys, width - 1 - xs)
    fill(wood, (across == 2) & ((along + left) % 9 < 4) | (across == min(width, height) - 2), shade)
    fill(wood, across == 0, light)
    fill(wood, across == min(width, height) - 1, dark)
    paste(image, wood, left, top)


def hut() -> Pixels:
    """Rough stones under a roof of turf."""
    image, course = blank(*SIZE), YS // 5
    wall = (13 + course % 2 > ACROSS) & (YS > 4 + ACROSS * 0.4) & (YS < SILL)
    lay_stones(image, wall, course * 7 + (XS + course % 2 * 4) // 8, "acde")
    apply(image, wall & (YS < 9 + ACROSS * 0.4), DARKER)
    frame = rounded(11.2, 25)
    fill(image, frame, "l")
    fill(image, frame & ~shift(frame, -1, 1), "v")
    fill(image, frame & ~shift(frame, 1, 0) & (YS > 20), "k")
    paste(image, ROOF, 1, 1)
    paste(image, TOADSTOOL, 1, SILL - 5)
    paste(image, grid(".p. op. .oq .n. po. .o. .np qo. opq noo"), 28, SILL - 10)
    return image


def adit() -> Pixels:
    """Pit props, in a face of rock."""
    image, course = blank(*SIZE), (YS + XS // 6 % 2 * 2) // 5
    rock = rounded(14.6, 16) & ~((course % 2 == 0) & ~rounded(13.6, 16))
    lay_stones(image, rock, course * 7 + (XS + course * 3) // 7, "hiju")
    for left in (3, 25):
        beam(image, left, 15, 4, SILL - 15)
        paste(image, grid("cdTe bccd"), left, 30)
    beam(image, 1, 11, 30, 5)
    for left in (4, 26):
        paste(image, grid("eT cd"), left, 12)
    paste(image, CRYSTAL, 22, 6)
    paste(image, RUBBLE, 1, SILL - 4)
    paste(image, CRYSTAL[:, ::-1], 26, SILL - 5)
    return image


def postern() -> Pixels:
    """A pointed arch of dressed stone."""
    image = blank(*SIZE)
    above = np.maximum(26 - YS, 0)
    course = np.where(above > 0, 9 - np.arctan2(above, ACROSS + 7) // 0.3, (YS - 26) // 7 + 10).astype(int)
    lay_stones(image, pointed(14, 26) | pointed(14, 22), course * 2 + (XS > 15), "acde")
    fill(image, pointed(10, 26), "b")
    for left in (1, 25):
        for top in (24, SILL - 3):
            paste(image, grid("QTTTTT cdQQQd bbcccb"), left, top)
    return image


DOORWAYS = {
    "passage": Doorway(hut, rounded(9, 25), "mnop", "kyY", 8),
    "passage_mines": Doorway(adit, (ACROSS < 9) & (YS > 15) & (YS < SILL), "hjuv", "bde", 6),
    "passage_keep": Doorway(postern, pointed(9, 26), "%12w", "ayY", 5),
}


def door(way: Doorway) -> Pixels:
    gap, shade, body, light = way.planks
    image = blank(*SIZE, body)
    plank, within = np.divmod(XS - LEFT + 1, 5)
    fill(image, (within == 1) | (within == 3) & ((YS + plank * 5) % 13 < 3), shade)
    fill(image, (within == 4) & ((YS + plank * 7) % 16 < 9), light)
    fill(image, within == 0, gap)
    for top in (23, 39):
        strap = XS < LEFT + 13
        fill(image, strap & (top + 1 == YS), way.bands[0])
        fill(image, strap & (top == YS), way.bands[1])
        fill(image, strap & (top == YS) & (XS % 4 == 1), way.bands[2])
    paste(image, grid("#. ## ##"), LEFT + 14, 31)
    paste(image, RING, LEFT + 13, 31)
    return image


def inside() -> Pixels:
    """A corridor that runs back into the dark. The lamp lights the start of its floor."""
    image = blank(*SIZE, "0")
    fill(image, rounded(7, 27), "%")
    fill(image, rounded(4.6, 29), "#")
    for top, half, colour in ((39, 5, "0"), (41, 7, "1"), (43, 9, "j"), (45, 9, "u")):
        fill(image, (top <= YS) & (half > ACROSS), colour)
    fill(image, ellipse(image, 16, 45, 5, 1.2), "L")
    return image


def passage(way: Doorway, shown: int, dim: bool = False) -> Pixels:
    """With `shown` px of the door's width to be seen. It swings inward, so its far edge is shorter."""
    image, seen, leaf = way.frame(), inside(), door(way)
    for column in range(shown):
        source = leaf[:, LEFT + round(column * (WIDTH - 1) / (shown - 1))]
        lift = round(column / shown * (WIDTH - shown) / 4)
        seen[: SILL - lift, LEFT + column] = (source if shown > WIDTH / 2 else DARKER[source])[: SILL - lift]
    if shown < WIDTH:
        fill(seen, (LEFT + shown - 1 == XS) & (SILL - lift > YS), way.planks[3])
    apply(seen, ~shift(way.opening, -1, 2), DARKER)
    image[way.opening] = seen[way.opening]
    paste(image, outlined(np.pad(DIMMED[LAMP] if dim else LAMP, 1)), 12, way.lamp_top - 1)
    paste(image, grid(f"c{'d' * 5}{'e' * 18}{'d' * 6} b{'c' * 29}"), 1, SILL)
    return outlined(image)


def write_doorway(name: str, way: Doorway) -> None:
    idle = Clip([passage(way, WIDTH, dim) for dim in (False, True) * 2], (700, 90, 260, 120))
    opening = Clip([passage(way, shown) for shown in SWING], 55, loop=False)
    write(name, {"idle": idle, "open": opening}, sunk=0)


def build() -> None:
    for name, way in DOORWAYS.items():
        write_doorway(name, way)
