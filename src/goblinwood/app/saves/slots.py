"""A game's three saves, and which of them is in use."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from goblinwood.app.saves.document import Document
from goblinwood.app.saves.keeper import Keeper
from goblinwood.app.saves.store import Store
from goblinwood.content.game import Game

COUNT = 3


@dataclass
class _Choice(Document):
    follows_file = False  # Two open copies may each play their own.

    slot: int = 1

    def __post_init__(self) -> None:
        if not 1 <= self.slot <= COUNT:
            raise ValueError(f"slot should be from 1 to {COUNT}")


class Slots:
    def __init__(self, folder: Path | None, game: Game, tell: Callable[[str], None]) -> None:
        suffixes = ["", *(f"-{number}" for number in range(2, COUNT + 1))]
        self.keepers = [Keeper(folder, game, tell, suffix) for suffix in suffixes]
        self._choice = Store(folder, "slot", _Choice, lambda trouble: None)

    @property
    def index(self) -> int:
        return self._choice.value.slot - 1

    @property
    def keeper(self) -> Keeper:
        return self.keepers[self.index]

    def choose(self, index: int) -> None:
        if index != self.index:
            self._choice.value.slot = index + 1
            self._choice.save()

    def refresh(self) -> None:
        """If the slot in use is empty, and another is not, that one is taken."""
        for keeper in self.keepers:
            keeper.store.refresh()
        if self.keeper.is_empty:
            self.choose(next((at for at, each in enumerate(self.keepers) if not each.is_empty), self.index))
