"""Silhouettes that pass in front of the actors: sprites/foregrounds/NAME/.

Each keeps to a few clumps along the top or the bottom of the screen, so that it hides nothing for long.
"""

import random
from collections.abc import Callable

import numpy as np

from ..backdrops.canvas import BOTTOM, SCREEN_HEIGHT
from ..backdrops.export import Layer, write_backdrop
from ..backdrops.figures import garland
from ..backdrops.inks import Inked, inks
from ..backdrops.timber import chain
from ..pixels import grid

WIDTH, CLUMPS = 1536, (90, 470, 760, 1210)
DAISY = grid("..2.2.. .22222. 2233322 .23332. 2233322 .22222. ..2.2..")
FLAG = grid("1111111 0111110 0111110 .01110. .01110. ..010.. ..010.. ...0...")


def _ferns(canvas: Inked, x: int, rng: random.Random) -> None:
    """Broad leaves that arch out of one root, each with a lit rib."""
    foot = SCREEN_HEIGHT + 6
    for lean in (-54, 56, -36, 38, -16, 18, 2):
        height = 38 - abs(lean) * 0.34 - rng.uniform(0, 6)
        root, bend, tip = (
            (x + lean * 0.2, foot),
            (x + lean * 0.5, foot - height * 0.75),
            (x + lean, foot - height),
        )
        teeth = (canvas.xs * np.sign(lean) + canvas.ys) % 4 > 0
        rib = canvas.stroke([root, bend, tip], (0.7, 0.6))
        leaf = (canvas.stroke([root, bend, tip], (8, 0.8)) & teeth) | canvas.stroke(
            [root, bend, tip], (4, 0.6)
        )
        canvas.fill(leaf, "0")
        canvas.fill(rib, "1")


def _stakes(canvas: Inked, x: int, rng: random.Random) -> None:
    for along in range(-30, 31, 12):
        foot, top = (
            (x + along, BOTTOM),
            (x + along * 1.3 + rng.randint(-5, 5), SCREEN_HEIGHT - rng.randint(10, 26)),
        )
        canvas.solid(canvas.stroke([foot, top], (6, 4)), "01")
    canvas.solid(canvas.stroke([(x - 44, SCREEN_HEIGHT - 2), (x + 44, SCREEN_HEIGHT - 9)], (2.5, 2.5)), "01")


def _teeth(canvas: Inked, x: int, rng: random.Random, slender: float) -> None:
    mass = canvas.oval(x, -6, 70, 11)
    for along in range(-54, 55, 9):
        length = (36 - abs(along) * 0.45) * rng.uniform(0.35, 1)
        mass |= abs(canvas.dx(x + along)) < (length - canvas.ys) / slender
    canvas.solid(mass & (canvas.ys > -8), "01", (-1, 0))


def _roots(canvas: Inked, x: int, rng: random.Random) -> None:
    for along in range(-42, 43, 12):
        length = (40 - abs(along) * 0.4) * rng.uniform(0.5, 1)
        points = [(x + along + rng.uniform(-7, 7), length * step / 3 - 6) for step in range(4)]
        canvas.solid(canvas.stroke(points, (4, 0.6)), "01", (-1, 0))


def _chains(canvas: Inked, x: int, rng: random.Random) -> None:
    for index, (column, y) in enumerate(garland(canvas, (x - 70, -6), (x + 70, -6), 28, "0")[::7]):
        link = canvas.oval(column, y, 5.5, 4) & ~canvas.oval(column, y, 3, 1.6)
        canvas.solid(link if index % 2 else canvas.oval(column, y, 5, 1.6), "01")
    canvas.stand(chain(4, "0").repeat(2, 0).repeat(2, 1), x + 84, rng.randint(22, 36))


def _bunting(canvas: Inked, x: int, rng: random.Random) -> None:
    for column, y in garland(canvas, (x - 110, -3), (x + 110, -3), rng.randint(14, 20), "0")[6::13]:
        canvas.stamp(np.where(FLAG[1, 0] < FLAG, FLAG + column % 3, FLAG), column, y + 1)


def _reeds(canvas: Inked, x: int, rng: random.Random) -> None:
    for along in rng.sample(range(-40, 41, 4), 18):
        top, lean = (
            SCREEN_HEIGHT - (40 - abs(along) * 0.5) * rng.uniform(0.55, 1),
            along / 4 + rng.uniform(-8, 8),
        )
        middle, tip = (x + along + lean * 0.3, top + 16), (x + along + lean, top)
        blade = canvas.stroke([(x + along, SCREEN_HEIGHT + 6), middle, tip], (2.2, 0.7))
        if along % 5 == 0:
            blade |= canvas.stroke(
                [(tip[0] - lean * 0.15, top + 3), (tip[0] - lean * 0.5, top + 11)], (2.2, 2.2)
            )
        canvas.solid(blade, "01", (1, 0))


def _webs(canvas: Inked, x: int, rng: random.Random) -> None:
    """Slack threads, with rags of silk."""
    for half, sag in ((84, 34), (60, 22), (40, 12)):
        middle = x + rng.randint(-24, 24)
        for column, y in garland(canvas, (middle - half, -4), (middle + half, -4), sag, "0")[8::17]:
            canvas.fill(canvas.box(column, 0.5, y, y + rng.randint(2, 10)), "0")
            canvas.fill(canvas.box(column, 0.5, y, y + 2), "1")


def _flowers(canvas: Inked, x: int, rng: random.Random) -> None:
    for along in rng.sample(range(-48, 49, 4), 25):
        tip = (
            x + along * 1.1 + rng.randint(-5, 5),
            SCREEN_HEIGHT - (30 - abs(along) * 0.4) * rng.uniform(0.4, 1),
        )
        canvas.solid(canvas.stroke([(x + along, SCREEN_HEIGHT + 6), tip], (2.6, 0.7)), "01", (1, 0))
        if along % 3 == 0:
            canvas.stamp(DAISY, tip[0], tip[1] - 4)


# How a clump is drawn, and its colours.
FOREGROUNDS: dict[str, tuple[Callable[[Inked, int, random.Random], None], str]] = {
    "ferns": (_ferns, "060d14 142c38"),
    "bracken": (_ferns, "0e0708 3c1c18"),
    "stakes": (_stakes, "0d080c 382620"),
    "dripstone": (lambda *each: _teeth(*each, 4), "04070e 16353f"),
    "icicles": (lambda *each: _teeth(*each, 8), "1a2c44 5c84a4"),
    "roots": (_roots, "07050c 2c2030"),
    "chains": (_chains, "08060a 3c302c"),
    "bunting": (_bunting, "180a10 8c2838 a87030 2c6058"),
    "reeds": (_reeds, "04070e 16303a"),
    "webs": (_webs, "6a7199 c4d0e4"),
    "flowers": (_flowers, "1c4c3c 58a04c fff4e4 ffc83d"),
}


def build() -> None:
    for name, (draw, colours) in FOREGROUNDS.items():
        canvas, rng = Inked(WIDTH, inks({"0123"[: len(colours.split())]: colours})), random.Random(name)
        for x in CLUMPS:
            draw(canvas, x, rng)
        write_backdrop(name, [Layer(name, [canvas.picture()], scroll=1.35, front=True)], [], "foregrounds")
