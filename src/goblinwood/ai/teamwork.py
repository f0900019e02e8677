"""How friends share a search, and the orders that one of them can give another."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from goblinwood.engine.units import TILE

SAME_PLACE = 5 * TILE  # Leads this near each other are one search.


class Part(StrEnum):
    """What one searcher does. The value is the inspector's words."""

    GO = "goes to the place"
    COVER = "covers a friend"
    CHECK = "tries a hiding place"


class Order(Enum):
    FRONT = auto()  # Go to the head of the queue.
    BEHIND = auto()  # Keep back, and shoot from there.
    FLANK = auto()  # Get round to the hero's other side before attacking.


class Searcher(NamedTuple):
    distance: int  # From the place.
    id: int
    ranged: bool


def share_search(searchers: Sequence[Searcher], spots: int) -> dict[int, tuple[Part, int]]:
    """Each one's part, by id, and its number among those with that part. `spots` are worth trying nearby.

    The nearest goes. Those who shoot cover him, and the others try the spots until those run out.
    """
    parts: dict[int, tuple[Part, int]] = {}
    counts = dict.fromkeys(Part, 0)
    for searcher in sorted(searchers):
        checks = not searcher.ranged and counts[Part.CHECK] < spots
        part = Part.GO if not parts else Part.CHECK if checks else Part.COVER
        parts[searcher.id] = part, counts[part]
        counts[part] += 1
    return parts
