"""The player's way through the campaign. Stored as save.json. A level is known by its file's stem."""

from dataclasses import dataclass, field, replace
from typing import Self

from goblinwood.app.saves.document import Document, merge_entries
from goblinwood.app.saves.results import Result
from goblinwood.world import Start


@dataclass
class Save(Document):
    level: str = ""  # The one that Continue leads to; empty before the first.
    checkpoints: dict[str, Start] = field(default_factory=dict)  # Of levels that were left half done.
    results: dict[str, Result] = field(default_factory=dict)  # The best of each finished level.
    heart_pieces: dict[str, tuple[int, ...]] = field(default_factory=dict)  # The ids of those found.

    def merged(self, base: Self, theirs: Self) -> Self:
        """Only what a copy removed on purpose goes: by a new game, or by giving a heart piece its new id."""
        left_behind = theirs.level != base.level and self.level in theirs.results
        pieces = {}
        for name in theirs.heart_pieces | self.heart_pieces:
            was, our, their = (set(save.heart_pieces.get(name, ())) for save in (base, self, theirs))
            if found := (our & their) | ((our | their) - was):
                pieces[name] = tuple(sorted(found))
        return replace(
            self,
            level=theirs.level if self.level == base.level or left_behind else self.level,
            checkpoints=merge_entries(base.checkpoints, self.checkpoints, theirs.checkpoints, _further),
            results=merge_entries(base.results, self.results, theirs.results, Result.best_with),
            heart_pieces=pieces,
        )


def _further(ours: Start, theirs: Start) -> Start:
    return max(ours, theirs, key=lambda start: (len(start.taken), start.ticks))
