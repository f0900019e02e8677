"""The player's way through the campaign. Stored as save.json. A level is known by its file's stem."""

from dataclasses import dataclass, field

from goblinwood.app.saves.results import Result
from goblinwood.world import Start


@dataclass
class Save:
    level: str = ""  # The one that Continue leads to; empty before the first.
    checkpoints: dict[str, Start] = field(default_factory=dict)  # Of levels that were left half done.
    results: dict[str, Result] = field(default_factory=dict)  # The best of each finished level.
    heart_pieces: dict[str, tuple[int, ...]] = field(default_factory=dict)  # The ids of those found.
