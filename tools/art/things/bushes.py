"""Cover to crouch in, one for each region. They share an outline, so that one teaches the rest."""

import math
import random

import numpy as np

from ..palette import INDEX
from ..pixels import Pixels, blank, ellipse, fill, grid, paste
from ..sheet import Clip
from .kit import bordered, write

SIZE = (46, 27)
# The centre and radius of each clump, from the back row to the front.
CLUMPS = (
    *((22, 10, 8), (13, 13, 7), (32, 13, 7)),
    *((8, 20, 6), (38, 20, 6), (23, 18, 7)),
    *((15, 23, 6), (31, 24, 6)),
)
SKIRT = ((8, 25, 5), (38, 26, 5), (23, 27, 5), (15, 26, 5), (31, 28, 5))
LEAVES = [
    grid(text) > 0 for text in ("##.. ###. .###", "#.. ##. ##. .#.", "..## .### ###.", "..# .## .## .#.")
]
BERRIES = grid("6. 56")
ROSE = grid(".XR. XRrR Rrrx .rx.")
TOADSTOOL = grid("..JKK.. .JIJJK. IIIIIJJ .BBFBB. ..BJB.. ..BIB.. ..BFB..")


# By sheet: the leaves' colours from dark to light, and what grows among them, and where.
BUSHES = {
    "bush": ("nopq", BERRIES, ((11, 11), (27, 7), (35, 17), (20, 17), (7, 20))),
    "bush_mines": ("BDEF", TOADSTOOL, ((7, 8), (26, 2), (33, 12), (17, 11))),
    "bush_keep": ("%012", ROSE, ((10, 11), (25, 6), (35, 14), (19, 14), (5, 16))),
}


def clump(image: Pixels, x: float, y: float, radius: int, colours: str) -> None:
    """Nested puffs, each edged with leaves, and lighter toward the top right."""
    rng = random.Random(y * radius)
    for step, colour in enumerate(colours):
        size, cx, cy = radius * (1 - 0.24 * step), x + step * 0.7, y - step * 1.25
        if step < len(colours) - 1:
            fill(image, ellipse(image, cx, cy, size, size * 0.75), colour)
        for angle in np.arange(rng.random(), math.tau, 4.4 / size):
            leaf = LEAVES[2 * (math.cos(angle) > 0) + rng.randrange(2)] * np.uint8(INDEX[colour])
            paste(image, leaf, cx + math.cos(angle) * size - 1.5, cy + math.sin(angle) * size * 0.75 - 1.5)


def bush(name: str, lean: float) -> Pixels:
    """With its top leaning so many pixels."""
    (colours, ornament, spots), image = BUSHES[name], blank(*SIZE)
    for x, y, radius in CLUMPS:
        clump(image, x + lean * (SIZE[1] - y) / 17, y, radius, colours)
    for x, y in spots:
        paste(image, ornament, x + lean * (SIZE[1] - y) / 17, y)
    return bordered(image)


def skirt(name: str) -> Pixels:
    """The low leaves that are drawn over whoever is in the bush."""
    image = blank(*SIZE)
    for x, y, radius in SKIRT:
        clump(image, x, y, radius, BUSHES[name][0][:3])
    return np.pad(image, 1)


def build() -> None:
    for name in BUSHES:
        idle = Clip([bush(name, lean) for lean in (0, 0.5, 1, 0.5)], (700, 200, 500, 200))
        rustle = Clip([bush(name, lean) for lean in (2.5, -2, 1.5, -1, 0)], 65, loop=False)
        write(name, {"idle": idle, "rustle": rustle, "front": Clip([skirt(name)])}, sunk=2)
