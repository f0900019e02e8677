"""A spider's web in each height that it can hang, torn, and stuck to the hero."""

import math
from itertools import pairwise

from ..pixels import Pixels, Point, blank, fill, line
from ..sheet import Clip, write_sheet

SIZE = (48, 9 * 16 + 16)
ANCHOR = (24, 9 * 16)  # The web's foot.
SPOKES, DEW = 10, 6


def strand(image: Pixels, points: list[Point], colour: str) -> None:
    fill(image, line(image, [(ANCHOR[0] + x, ANCHOR[1] - 1 - y) for x, y in points]), colour)


def hanging(tiles: int, frame: int) -> Pixels:
    """An orb at the height of his head, on lines from the ceiling. A glint goes round it."""
    image, top, sway = blank(*SIZE), tiles * 16 - 1, (0, 1, 1, 0, -1, -1)[frame]
    high = min(17, top / 2)

    def at(spoke: float, share: float) -> Point:
        angle, share = math.tau * spoke / SPOKES, share * (1 + 0.09 * math.sin(spoke * 2.5))
        return 14 * share * math.sin(angle) + sway * (1.2 - share), high + high * share * math.cos(angle)

    lines = [(at(spoke, 1), (x, top)) for spoke, x in ((-2, -21), (-1, -9), (1, 7), (2, 21))]
    for ends in lines:
        strand(image, list(ends), "Q")
    for y in range(int(2 * high) + 7, top - 2, 11):
        xs = [x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in lines]
        for left, right in pairwise(xs):
            strand(image, [(left, y), ((left + right) / 2, y - 2), (right, y)], "O")
    for spoke in range(SPOKES):
        strand(image, [at(0, 0), at(spoke, 1)], "Q")
    for share, colour in ((0.36, "T"), (0.66, "T"), (0.97, "T")):
        strand(
            image, [at(n / 2 % SPOKES, share * (0.88 if n % 2 else 1)) for n in range(2 * SPOKES + 1)], colour
        )
    for n in range(2):
        x, y = at((frame * 3 + n * 5) % SPOKES, (0.66, 0.97)[n])
        strand(image, [(x, y), (x, y - 1)], "W")
    return image


def torn(age: int) -> Pixels:
    image = blank(*SIZE)
    for n in range(8):
        angle, far = math.tau * (n + 0.3) / 8, 7 + age * 3.5
        x, y = far * math.cos(angle), 17 + far * math.sin(angle) - age * age
        length = 6 - age * 1.3
        strand(image, [(x, y + length), (x + (-1) ** n * 2, y), (x, y - length / 2)], "TTQO"[age])
    return image


def stuck(frame: int) -> Pixels:
    """Its anchor is the hero's feet."""
    image = blank(*SIZE)
    for n, (left, right) in enumerate(((17, 12), (9, 14), (10, 5), (2, 6))):
        strand(image, [(-6, left), (0, (left + right) / 2 - 1), (6, right)], "WT"[n % 2])
        strand(image, [(-6, left), (-11 - n, left * 0.5 + frame), (-14 - 2 * n, 0)], "TQ"[n % 2])
    return image


def build() -> None:
    heights = (3, 1, 2, *range(4, 10))  # The first is its picture in Tiled.
    clips = {f"high{tiles}": Clip([hanging(tiles, frame) for frame in range(DEW)], 260) for tiles in heights}
    clips["torn"] = Clip([torn(age) for age in range(4)], 75, loop=False)
    clips["stuck"] = Clip([stuck(frame) for frame in range(2)], 140)
    write_sheet("web", clips, ANCHOR, trim=True)
