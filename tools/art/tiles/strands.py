"""Vines and chains, shared by the small dressing and the large scenery."""

import math
from random import Random

import numpy as np

from ..pixels import Pixels, grid, paste

LINK = grid(".c. b.d b.c .b. .d. .c. .b. .c.")


def vine(image: Pixels, x: float, y: float, length: int, colours: str, rng: Random) -> None:
    """A leafy strand that comes back to x every 8 px, so that tiles of it join."""
    stem, leaf, lit = colours
    swing = rng.choice((-1.2, 1.2))
    for step in range(length):
        sway = x + round(swing * math.sin(step * math.pi / 8))
        paste(image, grid(stem), sway, y + step)
        if step % 3 == 0 and rng.random() < 0.85:
            if step % 2:
                paste(image, grid(f"{leaf}{lit}. .{leaf}{leaf}"), sway + 1, y + step)
            else:
                paste(image, grid(f".{leaf} {leaf}{stem}"), sway - 2, y + step)


def chain(image: Pixels, x: float, y: float, length: int) -> None:
    paste(image, np.tile(LINK, (length // len(LINK) + 1, 1))[:length], x - 1, y)
