"""The goblins' mine works, as silhouettes. Colour strings are body, lit edge."""

import math
import random

import numpy as np

from ..palette import INDEX
from ..pixels import Pixels, blank, coords, ellipse, fill, grid, line

CART = grid("..##.#... .#######. ######### .#######. .#######. ..#...#..") > 0
LAMP = grid(".#. ### LyL .L.")
LANTERN = grid("...#... ..###.. .#####. ####### .#L#L#. .#y#y#. .#y#y#. .#L#L#. .#####. ...#...")


def scaffold(bays: list[int], bay: int, beam: int, colours: str, rng: random.Random) -> Pixels:
    """Braced timber frames side by side, `bay` px square; `bays` has the storeys of each."""
    body, lit = colours
    overhang = 2 + beam * 2
    image = blank(len(bays) * bay + 2 * overhang, max(bays) * bay + overhang)
    for column, storeys in enumerate(bays):
        left, right = overhang + column * bay, overhang + (column + 1) * bay
        for storey in range(storeys):
            low, high = len(image) - storey * bay, len(image) - (storey + 1) * bay
            for start, end in rng.sample([(left, right), (right, left)], rng.choice((1, 1, 2))):
                fill(image, line(image, [(start, low), (end, high)], max(beam - 1, 1)), body)
            image[high : high + beam, left - overhang : right + overhang] = INDEX[body]
        for x in (left, right):
            image[high - overhang : len(image), x : x + beam] = INDEX[body]
        image[high - 1, left - overhang : right + overhang] = INDEX[lit]
    return image


def carts(count: int, colour: str) -> Pixels:
    return np.tile(np.pad(CART, ((0, 0), (0, 1))), count) * np.uint8(INDEX[colour])


def wheel(radius: int, turn: float, colour: str) -> Pixels:
    """A winding wheel; it looks the same again when `turn` reaches 1."""
    spokes = 8
    image = blank(2 * radius + 1, 2 * radius + 1)
    xs, ys = coords(image)
    fill(image, abs(np.hypot(xs - radius, ys - radius) - radius + 1.5) < 1.5, colour)
    fill(image, ellipse(image, radius, radius, 3.5, 3.5), colour)
    for spoke in range(spokes):
        angle = (spoke + turn) * math.tau / spokes
        tip = radius + (radius - 1) * math.cos(angle), radius + (radius - 1) * math.sin(angle)
        fill(image, line(image, [(radius, radius), tip]), colour)
    return image


def chain(links: int, colour: str) -> Pixels:
    return np.tile(grid(".#. .#. ### #.# #.# ###") > 0, (links, 1)) * np.uint8(INDEX[colour])


def rope_bridge(span: int, sag: int, colour: str) -> Pixels:
    image = blank(span, sag + 9)
    xs, ys = coords(image)
    below_rail = ys - np.round(sag * (1 - (2 * xs / span - 1) ** 2))
    hangers = (xs % 6 == 0) & (below_rail > 0) & (below_rail < 8)
    fill(image, np.isin(below_rail, (0, 6)) | ((below_rail == 7) & (xs % 3 > 0)) | hangers, colour)
    return image
