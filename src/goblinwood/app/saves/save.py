"""The player's way through the campaign. Stored as save.json. A level is known by its file's stem."""

from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from goblinwood.actors.progress import Start
from goblinwood.app.saves.document import Document, merge_entries
from goblinwood.app.saves.results import Result

T = TypeVar("T", int, str)


@dataclass
class Save(Document):
    version = 2

    level: str = ""  # The one that Continue leads to; empty before the first.
    checkpoints: dict[str, Start] = field(default_factory=dict)  # Of levels that were left half done.
    results: dict[str, Result] = field(default_factory=dict)  # The best of each finished level.
    heart_pieces: dict[str, tuple[int, ...]] = field(default_factory=dict)  # The ids of those found.
    reached: tuple[str, ...] = ()  # The levels that he has come to.
    earned: dict[str, int] = field(default_factory=dict)  # The coins that each level has paid.
    banked: dict[str, tuple[int, ...]] = field(default_factory=dict)  # The ids of what held them.
    charms: dict[str, int] = field(default_factory=dict)  # Those that he owns, with what each cost.
    worn: tuple[str, ...] = ()
    difficulty: str = ""
    facts: tuple[str, ...] = ()  # Besides the finished levels' names.
    moves_told: tuple[str, ...] = ()  # Those that a notice has told him of, in place of a level's card.

    def __post_init__(self) -> None:
        for name in ("earned", "charms"):
            if min(getattr(self, name).values(), default=0) < 0:
                raise ValueError(f"{name} has a count below zero")

    @property
    def purse(self) -> int:
        """It is not stored, so two open copies of the game cannot lose a coin or pay one twice."""
        return max(0, sum(self.earned.values()) - sum(self.charms.values()))

    def reach(self, name: str) -> None:
        self.level, self.reached = name, tuple(sorted({*self.reached, name}))

    def upgraded(self) -> Self:
        """Version 1 knew how many coins he had found in a level, but not which."""
        reached = {*self.reached, self.level, *self.checkpoints} - {""}
        earned = {name: result.coins for name, result in self.results.items() if result.coins}
        return replace(self, reached=tuple(sorted(reached)), earned=earned | self.earned)

    def merged(self, base: Self, theirs: Self) -> Self:
        """Only what a copy removed on purpose goes: by a new game, or by giving a heart piece its new id."""
        left_behind = theirs.level != base.level and self.level in theirs.results
        return replace(
            super().merged(base, theirs),
            level=theirs.level if self.level == base.level or left_behind else self.level,
            checkpoints=merge_entries(base.checkpoints, self.checkpoints, theirs.checkpoints, _further),
            results=merge_entries(base.results, self.results, theirs.results, Result.best_with),
            heart_pieces=_merge_ids(base.heart_pieces, self.heart_pieces, theirs.heart_pieces),
            reached=_merge_sets(base.reached, self.reached, theirs.reached),
            earned=merge_entries(base.earned, self.earned, theirs.earned, max),
            banked=_merge_ids(base.banked, self.banked, theirs.banked),
            charms=merge_entries(base.charms, self.charms, theirs.charms),
            facts=_merge_sets(base.facts, self.facts, theirs.facts),
            moves_told=_merge_sets(base.moves_told, self.moves_told, theirs.moves_told),
        )


def _further(ours: Start, theirs: Start) -> Start:
    return max(ours, theirs, key=lambda start: (len(start.taken), start.ticks))


def _merge_sets(base: tuple[T, ...], ours: tuple[T, ...], theirs: tuple[T, ...]) -> tuple[T, ...]:
    was, our, their = set(base), set(ours), set(theirs)
    return tuple(sorted((our & their) | ((our | their) - was)))


def _merge_ids(*saves: dict[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    base, ours, theirs = saves
    merged = {
        name: _merge_sets(base.get(name, ()), ours.get(name, ()), theirs.get(name, ()))
        for name in theirs | ours
    }
    return {name: ids for name, ids in merged.items() if ids}
