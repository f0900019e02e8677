"""Ladders, a cell at a time: lashed branches, nailed planks and riveted iron. The tilesets use them too."""

from typing import NamedTuple

import numpy as np

from ..pixels import Pixels, blank, grid, outlined, paste
from ..sheet import Clip
from .kit import write

CELL = 16  # px
RUNG_GAP = 8  # px
PARTS = ("top", "middle", "bottom")


class Ladder(NamedTuple):
    sheet: str
    rail: Pixels  # One cell long.
    rungs: tuple[Pixels, Pixels]  # With whatever fixes them to the rails.
    cap: Pixels
    foot: Pixels


LADDERS = {
    "forest": Ladder(
        "ladder",
        grid("lL lL lL lL lL lv lL kL lL lL lL lL lL ol po lL"),
        (
            grid(".v7vvvvvvvvv7. l7vlLLLlLLl7vL .kl........kl."),
            grid(".v7vvvqqvvvv7. l7vLlLopLLL7vL .kl....o...kl."),
        ),
        grid("qq po"),
        grid(".lLq qlpo ponn"),
    ),
    "mines": Ladder(
        "ladder_mines",
        grid("lL lL lL lL kL lL lL lL lL lL lL lL lL ll lL lL"),
        (
            grid("v6666v6666666v uTvvvvvvuvvvTu .kk........kk."),
            grid("v66666666v666v uTvvuvvvvvvvTu .kk........kk."),
        ),
        grid("v6 lL"),
        grid(".cd. bcde bccd"),
    ),
    "keep": Ladder(
        "ladder_keep",
        grid("ce ce ce cd cd cd cd ce ce ce ce cd cd cd cd ce"),
        (
            grid("dYZtTTTTTTtYZe cyYdddddddcyYd .ab........ab."),
            grid(".ceTTTTTTttce. .cecdddddddce."),
        ),
        grid("YZ yY"),
        grid(".ce. cdeT bccd"),
    ),
    "marsh": Ladder(
        "ladder_marsh",
        grid("*& *& *& *& +& *& *$ *& *& *& *& +* *& >^ *> *&"),
        (
            grid(".7$$$$$$$$$$7. *$7*&&&*&&*7$& .+*........+*."),
            grid(".7$$$~~$$$$$7. *$7&*&>^&&&7$& .+*....>...+*."),
        ),
        grid("$$ *&"),
        grid(".*&~ ~*^> ^><<"),
    ),
}


def cell(region: str, part: str) -> Pixels:
    """It is outlined as a piece of a whole ladder, so that the cells join."""
    ladder, image = LADDERS[region], blank(CELL, len(PARTS) * CELL)
    for left in (2, 12):
        paste(image, np.tile(ladder.rail, (len(PARTS), 1))[1:], left, 1)
    for index, top in enumerate(range(1, len(image), RUNG_GAP)):  # The first rung is stood on.
        paste(image, ladder.rungs[index % 2], 1, top)
    for left in (2, 12):
        paste(image, ladder.cap, left, 1)
        paste(image, ladder.foot, left - 1, len(image) - len(ladder.foot))
    return np.split(outlined(image), len(PARTS))[PARTS.index(part)]


def build() -> None:
    for region, ladder in LADDERS.items():
        write(ladder.sheet, {part: Clip([cell(region, part)]) for part in PARTS}, sunk=0)
