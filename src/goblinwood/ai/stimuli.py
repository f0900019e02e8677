"""Whatever can catch an enemy's attention, other than the hero himself, is one kind of record."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Sense(Enum):
    HEARING = auto()  # It passes through walls, and reaches keen ears from further off.
    SIGHT = auto()  # It passes the same three tests as the sight of the hero.
    LIGHT = auto()  # A change of light is noticed all round, but not through a wall.
    SMELL = auto()


_VERBS = {Sense.HEARING: "heard", Sense.SMELL: "smelt"}


class Rank(IntEnum):
    """An enemy deals with the highest first, and among equals the newest."""

    ODDITY = auto()
    NOISE = auto()
    EVIDENCE = auto()
    ALARM = auto()
    HERO = auto()  # A glimpse of him.


class Audience(Enum):
    """Who makes anything of it."""

    ANYONE = auto()
    TEAM = auto()  # Those with the stat `teamwork`.
    LAMPLIGHTERS = auto()  # Those with the stat `relights`.


_FIELDS: tuple[tuple[str, type | tuple[type, ...], str], ...] = (
    ("source", int, "an id, such as `self.id`"),
    ("strength", (int, float), "a number"),
    ("sense", Sense, "a Sense"),
    ("rank", Rank, "a Rank"),
    ("audience", Audience, "an Audience"),
)


class Stimulus(NamedTuple):
    kind: str  # In words that can follow "heard" or "saw": "a dagger".
    x: int
    y: int
    source: int  # The id of what gives it off.
    strength: float  # How far it carries, in pixels.
    sense: Sense = Sense.HEARING
    rank: Rank = Rank.NOISE
    audience: Audience = Audience.ANYONE
    mend: Callable[[], None] | None = None  # If it can be put right, an enemy goes and calls this.

    @property
    def lasts(self) -> bool:
        """Is it still there, and offered again, on later ticks? A sound or a glimpse is not."""
        return self.sense in (Sense.SIGHT, Sense.LIGHT) and self.rank is not Rank.HERO

    @property
    def description(self) -> str:
        return f"{_VERBS.get(self.sense, 'saw')} {self.kind}"


def check(stimulus: Stimulus) -> None:
    """Raise for a field of the wrong type. An enemy would trip on it later, far from the mistake."""
    for name, allowed, wanted in _FIELDS:
        if not isinstance(getattr(stimulus, name), allowed):
            raise TypeError(f"a Stimulus's {name} should be {wanted}, not {getattr(stimulus, name)!r}")
    if not (stimulus.mend is None or callable(stimulus.mend)):
        raise TypeError(f"a Stimulus's mend should be a function, not {stimulus.mend!r}")
