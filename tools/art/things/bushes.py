"""Cover to crouch in, one for each region. They share an outline, so that one teaches the rest."""

import math
import random
from collections.abc import Callable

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
LEAVES = [
    grid(text) > 0 for text in ("##.. ###. .###", "#.. ##. ##. .#.", "..## .### ###.", "..# .## .## .#.")
]
BERRIES = grid("6. 56")
ROSE = grid(".XR. XRrR Rrrx .rx.")
TOADSTOOL = grid("..JKK.. .JIJJK. IIIIIJJ .BBFBB. ..BJB.. ..BIB.. ..BFB..")


def mound(colours: str, ornament: Pixels, spots: tuple[tuple[int, int], ...]) -> Callable[[float], Pixels]:
    """Return a function that draws the bush with its top leaning so many pixels."""

    def draw(lean: float) -> Pixels:
        rng = random.Random(colours)
        image = blank(*SIZE)
        for x, y, radius in CLUMPS:
            sway = lean * (SIZE[1] - y) / 17
            for step, colour in enumerate(colours):
                size = radius * (1 - 0.24 * step)
                cx, cy = x + step * 0.7 + sway, y - step * 1.25
                if step < len(colours) - 1:
                    fill(image, ellipse(image, cx, cy, size, size * 0.75), colour)
                for angle in np.arange(rng.random(), math.tau, 4.4 / size):
                    leaf = LEAVES[2 * (math.cos(angle) > 0) + rng.randrange(2)] * np.uint8(INDEX[colour])
                    paste(
                        image,
                        leaf,
                        cx + math.cos(angle) * size - 1.5,
                        cy + math.sin(angle) * size * 0.75 - 1.5,
                    )
        for x, y in spots:
            paste(image, ornament, x + lean * (SIZE[1] - y) / 17, y)
        return bordered(image)

    return draw


def build() -> None:
    for name, draw in (
        ("bush", mound("nopq", BERRIES, ((11, 11), (27, 7), (35, 17), (20, 17), (7, 20)))),
        ("bush_mines", mound("BDEF", TOADSTOOL, ((7, 8), (26, 2), (33, 14), (17, 15)))),
        ("bush_keep", mound("mnop", ROSE, ((10, 11), (25, 6), (35, 16), (19, 17), (5, 19), (28, 21)))),
    ):
        idle = Clip([draw(lean) for lean in (0, 0.5, 1, 0.5)], (700, 200, 500, 200))
        rustle = Clip([draw(lean) for lean in (2.5, -2, 1.5, -1, 0)], 65, loop=False)
        write(name, {"idle": idle, "rustle": rustle}, sunk=2)
