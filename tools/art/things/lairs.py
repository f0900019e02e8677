"""What a boss's room is fitted with: vents, what comes out of them, and galleries that break."""

import math
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from ..pixels import Pixels, blank, coords, ellipse, fill, grid, paste
from ..sheet import Clip, write_sheet
from ..tiles.fittings import platform
from ..tiles.style import KEEP, MARSH, Style
from .kit import flame, write

WIDTH = 32  # Of a vent, and of an eruption.
STEPS = 8
CRACKS = ("3,0 5,2 4,4 7,7", "13,0 12,2 15,4 14,6", "15,4 19,5", "24,0 26,3 23,5 25,8", "26,3 29,4")
BLEACHED = replace(MARSH, beam="#&$7", cap="<>^Z")  # Pale planks, which show in front of a dark hut.


def grate(heat: str = "") -> Pixels:
    """Bars over a pit of coals, let into the floor."""
    image = blank(WIDTH, 10)
    xs, ys = coords(image)
    fill(image, ys >= 0, "#")
    for row, letter in enumerate(heat, 2):
        fill(image, (ys == row) & (xs > 0) & (xs < WIDTH - 1), letter)
    fill(image, (xs % 4 == 0) & (ys < 9), "b")
    fill(image, (xs % 4 == 3) & (ys < 9), "a")
    fill(image, (ys == 1) | (ys == 8), "c")
    fill(image, ys == 0, "d")
    return image


def fissure(colours: str) -> Pixels:
    """Cracks in rock, by their colours at the top and lower down."""
    image = blank(WIDTH, 10)
    for crack in CRACKS:
        corners = [tuple(map(int, corner.split(","))) for corner in crack.split()]
        for (x0, y0), (x1, y1) in pairwise(corners):
            for share in np.linspace(0, 1, 6):
                x, y = round(x0 + (x1 - x0) * share), round(y0 + (y1 - y0) * share)
                paste(image, grid(colours[y > 3] + "#"), x, y)
    return image


def blaze(height: int, phase: float, colours: str = "XyYZ") -> Pixels:
    image = blank(WIDTH + 4, 40)
    for index, (x, share) in enumerate(((0, 0.8), (22, 0.85), (7, 1), (15, 0.95))):
        tall = max(3, round(height * share * (1 + 0.12 * math.sin((phase + index * 0.3) * math.tau))))
        paste(image, flame(min(12, 3 + height // 2), tall, phase + index * 0.37, colours), x, 40 - tall)
    return image


def acid(depth: float, phase: float) -> Pixels:
    """A wave that joins up with its neighbours, and bubbles that rise from it and burst."""
    image = blank(WIDTH, 24)
    xs, ys = coords(image)
    top = 24 - depth - np.sin((xs / 16 + phase) * math.tau) * min(1.6, depth / 3)
    for below, letter in ((0, "H"), (1.2, "G"), (4, "g"), (9, "f")):
        fill(image, ys >= top + below, letter)
    for x, start in ((4, 0), (12, 0.55), (20, 0.3), (27, 0.8)):
        age = (phase + start) % 1
        y, radius = 22 - depth - age * 7, 1.2 + age * 1.8
        if age < 0.8:
            fill(image, ellipse(image, x, y, radius, radius), "G")
            fill(image, ellipse(image, x + 0.4, y + 0.4, radius - 1, radius - 1) & (radius > 2), "f")
            paste(image, grid("H"), x - 1, round(y - 1))
        else:
            paste(image, grid("H...H ..G.. G...G"), x - 2, round(y - 2))
    return image


def gallery(style: Style, nudge: int = 0, fallen: int = 0) -> Pixels:
    """A region's own deck, cracked. It falls in two pieces."""
    deck, image = platform("", "", style, Random(0)), blank(20, 64)
    paste(deck, grid(".#. .#. #.. .#. ..# ..#"), 7, 0)
    for left, speed in ((0, 1.0), (8, 0.7)):
        if (y := round(fallen**2 * speed)) < 44:
            paste(image, deck[:8, left : left + 8], 2 + left + nudge, y + (nudge > 0 and left > 0))
    return image


def build() -> None:
    turns = [step / STEPS for step in range(STEPS)]
    coals = [grate(heat) for heat in ("xxrRXy", "xrrRXY", "xrRXyY", "xrrRXY")]
    write_sheet("vent", {"shut": Clip([grate()]), "open": Clip(coals, 160)}, (WIDTH // 2, 0))
    seeping = [fissure(colours) for colours in ("Gg", "HG", "Gg", "gf")]
    write_sheet("vent_mines", {"shut": Clip([fissure("hh")]), "open": Clip(seeping, 200)}, (WIDTH // 2, 0))
    fire = {
        "warning": Clip([blaze(7, turn, "rRXy") for turn in turns], 45),
        "fly": Clip([blaze(34, turn) for turn in turns], 45),
        "fading": Clip([blaze(height, height / 8) for height in (24, 15, 8, 4)], 60, loop=False),
    }
    write("fire", fire, sunk=0)
    flood = {
        "warning": Clip([acid(1, turn) for turn in turns], 60),
        "fly": Clip([acid(12, turn) for turn in turns], 70),
        "fading": Clip([acid(depth, depth / 8) for depth in (9, 6, 3, 1)], 60, loop=False),
    }
    write("acid", flood, sunk=0)
    for name, style in (("gallery", KEEP), ("gallery_marsh", BLEACHED)):
        decks = {
            "idle": Clip([gallery(style)]),
            "shaking": Clip([gallery(style, -1), gallery(style, 1)], 50),
            "falling": Clip([gallery(style, fallen=step) for step in range(1, 10)], 55, loop=False),
        }
        write_sheet(name, decks, (10, 16))
