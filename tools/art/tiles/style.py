"""What each region is built of. A ramp is palette letters from dark to light."""

from dataclasses import dataclass
from typing import Literal

TILE = 16  # px


@dataclass(frozen=True)
class Style:
    region: str
    bond: Literal["rubble", "boulders", "ashlar", "peat"]  # How its stones are laid.
    stone: str
    cap: str  # The walking surface. Nothing else is as bright and level.
    back: str  # Walls behind the actors.
    frame: str  # Their piers and bands.
    beam: str  # Platforms, their brackets and posts.
    spike: str
    poison: str  # The pool that hurts.
    water: str  # The pool that does not.
    leaf: str = ""  # Vines and trailing moss. With none, it has chains and bare rock.


FOREST = Style("forest", "rubble", "%abcd", "nopq", "%01", "%012", "%klL", "xrRP", "xrsSP", "01234", "nop")
MINES = Style("mines", "boulders", "#hiju", "juv6", "ABC", "#hik", "hklL", "xrRZ", "rRXYZ", "BCDFI")
KEEP = Style("keep", "ashlar", "%abcd", "cdQT", "89M", "89MN", "#abc", "bdTW", "12wzW", "89MOQ")
MARSH = Style("marsh", "peat", "-=+*&", "<>^~", "%hi", "%hij", "-+*&", "*&$R", "mfgGH", "ABCDF", "<>^")
STYLES = (FOREST, MINES, KEEP, MARSH)
