"""What follows from a save and a game.toml: where he is, what is open, and what he can do.

None of it is stored. So a game can gain levels anywhere in its order, and every save still makes sense.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from goblinwood.actors.progress import MOVES, Start
from goblinwood.app.saves.save import Save
from goblinwood.content.game import Game
from goblinwood.content.manifest import CHARM_SLOTS

if TYPE_CHECKING:
    from goblinwood.level.model import Level


class Standing:
    def __init__(self, game: Game, save: Save) -> None:
        self._game, self.save = game, save
        self.way = [path.stem for path in game.main_way]
        come_to = {*save.reached, save.level, *save.checkpoints}
        places = (
            index + (name in save.results)
            for index, name in enumerate(self.way)
            if name in come_to or name in save.results
        )
        self._passed = max(places, default=0)  # How many levels of the way lie behind him.

    @property
    def has_won(self) -> bool:
        return self._passed == len(self.way)

    @property
    def upcoming(self) -> str:
        """The furthest level. Once he has won: the first that is not finished, or else the last."""
        if not self.has_won:
            return self.way[self._passed]
        return next((name for name in self.way if name not in self.save.results), self.way[-1])

    @property
    def current(self) -> str:
        """The level to continue with."""
        return self.save.level if self.save.level in self._names else self.upcoming

    @property
    def is_at_home(self) -> bool:
        """Between two levels, he is in the village."""
        return bool(self._game.village and self.save.results and self.current not in self.save.checkpoints)

    @property
    def medals(self) -> int:
        results = self.save.results
        return sum(results[name].unseen and not results[name].boss for name in self._names if name in results)

    @property
    def facts(self) -> tuple[str, ...]:
        return tuple(sorted({*self.save.facts, *self.save.results}))

    @property
    def moves(self) -> tuple[str, ...]:
        given = {self._game.notes(name).gives for name in self._behind}
        return tuple(move for move in MOVES if move in given)

    @property
    def untold_moves(self) -> set[str]:
        """A save from before a level was added has that level's move, and has never seen its card."""
        shown = {self._game.notes(name).gives for name in self.save.results}
        return set(self.moves) - shown - set(self.save.moves_told)

    @property
    def charm_slots(self) -> int:
        return max([CHARM_SLOTS, *(self._game.notes(name).charm_slots for name in self._behind)])

    @property
    def worn(self) -> tuple[str, ...]:
        owned = self.save.charms.keys() & self._game.manifest.charms
        return tuple(name for name in dict.fromkeys(self.save.worn) if name in owned)[: self.charm_slots]

    @property
    def difficulty(self) -> str:
        """The usual one, if the save has none or the game no longer has it."""
        known = self._game.manifest.difficulties
        usual = next((name for name, each in known.items() if each.usual), next(iter(known), ""))
        return self.save.difficulty if self.save.difficulty in known else usual

    def after(self, name: str) -> str | None:
        return self.way[self.way.index(name) + 1] if name in self.way[:-1] else None

    def has_checkpoint(self, name: str) -> bool:
        return self.save.checkpoints.get(name, Start()).checkpoint != 0

    def is_open(self, name: str, kinds: Iterable[str]) -> bool:
        """`kinds` are the classes that the level places."""
        if name in self.way:
            return self.way.index(name) <= self._passed
        earned = self.medals >= self._game.notes(name).medals and not self.lacks(name, kinds)
        return earned or name in self.save.results

    def lacks(self, name: str, kinds: Iterable[str]) -> list[str]:
        """The moves that a level needs, and that he has yet to earn in another."""
        needed = self._game.catalog.moves_of(kinds)
        gifts = {self._game.notes(other).gives for other in self._names if other != name}
        return [move for move in MOVES if move in needed & gifts and move not in self.moves]

    def dress(self, level: Level, start: Start) -> Start:
        """`start`, with all that he brings from the rest of the game."""
        name, needed = level.path.stem, self._game.catalog.moves_needed(level)
        free = needed - {self._game.notes(each).gives for each in self._names}
        return replace(
            start,
            moves=tuple(move for move in MOVES if move in {*self.moves, *free}),
            charms=self.worn,
            difficulty=self.difficulty,
            facts=tuple(sorted({*self.facts, *start.facts})),
            banked=self.save.banked.get(name, ()),
        )

    @property
    def _names(self) -> list[str]:
        return [path.stem for path in self._game.levels]

    @property
    def _behind(self) -> list[str]:
        return [*self.way[: self._passed], *self.save.results]


def undressed(start: Start) -> Start:
    """Only what belongs to the level. The save has the rest once, for all levels."""
    return replace(start, moves=(), charms=(), difficulty="", facts=(), banked=())
