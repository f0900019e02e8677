"""Whatever can catch an enemy's attention, other than the hero himself, is one kind of record."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Sense(Enum):
    HEARING = auto()  # It passes through walls, and reaches keen ears from further off.
    SIGHT = auto()  # It passes the same three tests as the sight of the hero.


class Rank(IntEnum):
    """An enemy deals with the highest first, and among equals the newest. The hero is above them all."""

    ODDITY = auto()
    NOISE = auto()
    EVIDENCE = auto()
    ALARM = auto()


class Stimulus(NamedTuple):
    kind: str  # In words that can follow "heard" or "saw": "a dagger".
    x: int
    y: int
    source: int  # The id of what gives it off.
    strength: float  # How far it carries, in pixels.
    sense: Sense = Sense.HEARING
    rank: Rank = Rank.NOISE

    @property
    def description(self) -> str:
        return f"{'heard' if self.sense is Sense.HEARING else 'saw'} {self.kind}"
