"""What each map was like when its checkpoint was saved. Stored as maps.json.

It is a file of its own, because release 1.0.0 calls a save with an unknown field damaged.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from goblinwood.actors.progress import Start
from goblinwood.app.saves.document import Document, merge_entries
from goblinwood.app.saves.results import heart_pieces
from goblinwood.content.game import Game

if TYPE_CHECKING:
    from goblinwood.level.model import Level


@dataclass(frozen=True)
class MapNote:
    digest: str = ""
    taken: tuple[tuple[int, str], ...] = ()  # The id and the kind of each thing.
    pieces_left: tuple[int, ...] = ()  # The ids of the heart pieces that were not found.

    @classmethod
    def of(cls, level: Level, game: Game, start: Start) -> Self:
        taken = tuple((at.id, at.kind) for at in level.placements if at.id in start.taken)
        return cls(
            level.digest, taken, tuple(id for id in heart_pieces(level, game) if id not in start.taken)
        )

    def describes(self, start: Start) -> bool:
        """Not if the save was written without it, or was brought back from a backup."""
        return bool(self.digest) and dict(self.taken).keys() == set(start.taken)


@dataclass
class MapNotes(Document):
    levels: dict[str, MapNote] = field(default_factory=dict)

    def merged(self, base: Self, theirs: Self) -> Self:
        return replace(self, levels=merge_entries(base.levels, self.levels, theirs.levels))
