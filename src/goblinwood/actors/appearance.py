"""How a prop or a missile asks to be drawn. The view reads this, and never asks what class a thing is."""

from enum import Enum, auto
from typing import NamedTuple


class Style(Enum):
    """How a prop's picture fills its box."""

    PICTURE = auto()  # Once, at its feet.
    TILES = auto()  # Repeated across and up.
    LEDGE = auto()  # Repeated along its top.
    STRETCH = auto()  # Its ends stay, and its middle repeats.
    SHUTTER = auto()  # Stretched, and it slides up its groove in the poses `opening` and `open`.
    CLUMPS = auto()  # Several that overlap, with their `front` over the actors.
    HUNG = auto()  # Once, with its `chain` repeated up to the ceiling.
    INVISIBLE = auto()


class Debris(Enum):
    STEEL = auto()
    SPLINTERS = auto()
    PEBBLES = auto()
    GRIT = auto()
    SLIME = auto()
    DRIPS = auto()
    EMBERS = auto()
    LEAVES = auto()


class Appearance(NamedTuple):
    style: Style = Style.PICTURE
    debris: Debris | None = None  # What flies off when it is struck, lands or breaks.
    trail: Debris | None = None  # What a missile leaves behind it.
    label: str = ""  # Shown as it is picked up.


class Light(NamedTuple):
    radius: int  # Pixels.
    gain: tuple[int, int, int]  # At the centre, how much of its own colour a surface gains, out of 255.
    haze: tuple[int, int, int]  # What is added to a surface, whatever its colour.
    rise: int = 0  # Pixels from its owner's feet up to its centre.
    flickers: bool = False
    embers: bool = False  # Sparks drift up from it.
