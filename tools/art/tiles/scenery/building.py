"""The parts of a house, for the marsh and the village."""

import math

import numpy as np

from ...pixels import Mask, shift
from .easel import Easel

DRIFTWOOD = "-=+*&"
DARK_WOOD = "#-=+"
SEDGE = "<>"
LANTERN = "..#.. .#+#. #+*&# #yYy# #YZY# #yYy# .#+#."
GUTTERING = str.maketrans("ZY", "Yy")


def planks(e: Easel, mask: Mask, colours: str, width: int = 5, upright: bool = True) -> None:
    board, within = np.divmod(e.x if upright else e.y, width)
    tone = np.random.default_rng(e.rng.getrandbits(16)).random(board.max() + 1)[board]
    grain = e.noise(1, 9) if upright else e.noise(9, 1)
    edge = within == (width - 1 if upright else 1)
    e.paint(mask, colours, 0.12 + tone * 0.3 + grain * 0.22 + edge * 0.18)
    e.flat(mask & (within == 0), colours[0])


def thatch(e: Easel, mask: Mask, colours: str, course: int = 9) -> Mask:
    """Layers of straw with a shaggy hem. Returns what it covers."""
    ends = (e.noise(1, e.height)[0] * 3 + e.noise(7, e.height)[0] * 3).astype(int)
    for drop in range(1, 5):
        mask = mask | shift(mask, 0, 1) & (ends > drop)
    for drop in (2, 4):
        e.darken(shift(mask, 0, drop) & ~mask)
    within = (e.y - ends) % course / course
    light = e.lighting(mask, 9) * 0.7 + (e.noise(1, 5) - 0.5) * 0.45 + within * 0.36
    e.paint(mask, colours, light - (within < 0.2) * 0.2)
    return mask


def shingles(e: Easel, mask: Mask, colours: str) -> None:
    row, down = np.divmod(e.y, 4)
    column, across = np.divmod(e.x + row * 3, 6)
    tone = np.random.default_rng(e.rng.getrandbits(16)).random((64, 64))[row % 64, column % 64]
    for drop in (2, 3):
        e.darken(shift(mask, 0, drop) & ~mask)
    e.paint(mask, colours, e.lighting(mask, 3) * 0.8 + (tone - 0.5) * 0.35 + down * 0.06)
    e.darken(mask & ((down == 0) | (across == 0) & (down > 1)))


def window(e: Easel, x: int, y: int, width: int, height: int, frame: str, glass: str = "LyYZ") -> None:
    """Four panes. `glass` runs from the top of a pane to the lamp behind it."""
    e.form(e.box(x - 2, y - 2, width + 4, height + 4), frame, 1)
    panes = e.box(x, y, width, height)
    heat = np.hypot((e.x - x - width / 2 + 0.5) / width, (e.y - y - height * 0.7) / height)
    for letter, within in zip(glass, (9, 0.72, 0.5, 0.25), strict=True):
        e.flat(panes & (heat < within), letter)
    e.flat(panes & ((e.x == x + width // 2) | (e.y == y + height // 2 - 1)), frame[1])
    e.form(e.box(x - 3, y + height + 1, width + 6, 2), frame, 1)


def door(e: Easel, x: int, foot: int, colours: str, frame: str, height: int = 32, half: int = 8) -> None:
    """Its middle is at x."""
    spring = foot - height + half

    def opening(radius: float) -> Mask:
        return (np.hypot(e.x - x, np.minimum(e.y - spring, 0)) < radius) & (e.y < foot)

    e.form(opening(half + 2.5), frame, 1.5)
    planks(e, opening(half), colours, 4)
    e.darken(opening(half) & ~shift(opening(half), -1, 2))
    e.flat(opening(half) & np.isin(e.y, (spring + 1, foot - 7)) & (e.x < x + 3), frame[0])
    e.stamp("y L", x + half - 4, foot - height // 2)


def lantern(e: Easel, x: float, y: float, text: str = LANTERN) -> None:
    """It hangs from x, y, and flickers."""
    dim = int(e.phase * 4 + x) % 4 == 3
    e.stamp(text.translate(GUTTERING) if dim else text, x - 2, y)


def rope(e: Easel, left: tuple[int, int], right: tuple[int, int], sag: float, letter: str) -> np.ndarray:
    """Returns its row in each column of the picture."""
    along = (np.arange(e.width) - left[0]) / (right[0] - left[0])
    rows = np.rint(left[1] + (right[1] - left[1]) * along + sag * 4 * along * (1 - along))
    e.flat(e.line(" ".join(f"{x},{rows[x]}" for x in range(left[0], right[0] + 1))), letter)
    return rows


def lantern_string(e: Easel) -> None:
    rows = rope(e, (0, 0), (e.width - 1, 0), e.height - 12, "*")
    for index, x in enumerate(range(12, e.width - 6, 18)):
        paper = ("..+.. .yYy. yYZYy yYZYy .yYy. ..l..", "..+.. .RXR. RXZXR RXYXR .RXR. ..x..")[index % 2]
        lantern(e, x, rows[x] + 1, paper)


def beard(e: Easel, x: float, y: float, width: int, length: int, colours: str = "<>") -> None:
    """Moss that hangs in threads, longest in the middle."""
    for column in range(-width, width + 1):
        drop = length * (1 - abs(column) / (width + 1)) * e.rng.uniform(0.45, 1) + 1
        thread = e.box(round(x) + column, y, 1, drop)
        e.flat(thread, colours[0])
        e.flat(thread & (e.y < y + drop * e.rng.uniform(0.2, 0.9)) & (column % 2 == 0), colours[-1])


def smoke(e: Easel, x: float, y: float, rise: float, colours: str) -> None:
    for puff in range(5):
        age = (puff + e.phase) / 5
        size = 1.6 + 3 * math.sin(math.pi * age**0.8)
        cloud = e.oval(x - age * age * 12 + 2 * math.sin(age * 7), y - age * rise, size, size * 0.8)
        cloud &= (age < 0.7) | ((e.x + e.y) % 2 == 0)
        e.flat(cloud, colours[0])
        e.flat(cloud & ~shift(cloud, -1, 2), colours[1])
