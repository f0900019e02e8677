"""The shape of an attack, and what it does to whoever it meets."""

from dataclasses import dataclass, field
from typing import NamedTuple

from goblinwood.engine.grid import Box
from goblinwood.engine.units import TILE


class Arc(NamedTuple):
    """Where a blow lands, in tiles from its owner's feet, and how hard."""

    ahead: float
    high: float
    behind: float = 0
    low: float = 0  # Below the feet.
    power: float = 1  # Times its owner's damage.
    knockback: float = 9  # Tiles a second.
    heavy: bool = False  # It cannot be parried, and has a tell of its own.

    def box(self, x: int, y: int, facing: int) -> Box:
        left, right = (self.behind, self.ahead) if facing > 0 else (self.ahead, self.behind)
        return (
            x - round(left * TILE),
            y - round(self.high * TILE),
            x + round(right * TILE),
            y + round(self.low * TILE),
        )


class Hit(NamedTuple):
    """One blow or missile, as its victim meets it."""

    damage: float
    source: str  # "Goblin", "Arrow", "hazard"...
    x: float  # Where it comes from.
    y: float
    direction: int  # The way it pushes.
    knockback: float = 0  # Tiles a second.
    heavy: bool = False  # As its arc is. Of the hero's blows, only the held cut is.


class Threat(NamedTuple):
    """A blow that is being wound up."""

    arc: Arc
    lands_at: int  # A time.


@dataclass
class Blow:
    """An arc in its active frames."""

    arc: Arc
    ends_at: int | None = None  # The time at which it stops hurting, if that is known.
    struck: list[int] = field(default_factory=list)  # Ids: a swing hits each target once.
