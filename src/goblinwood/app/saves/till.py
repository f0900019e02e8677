"""Pays a level's coins into the save, each of them once."""

from collections.abc import Iterable

from goblinwood.actors.prop import Role
from goblinwood.app.saves.refit import without_enemies
from goblinwood.app.saves.save import Save
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.world import Start


class Till:
    """It finds what a thing is worth by taking it in a spare copy of the level."""

    def __init__(self, level: Level, game: Game, facts: tuple[str, ...]) -> None:
        self.level = level
        self._spare = without_enemies(level, game, Start(facts=facts))
        self._untried = {prop.id: prop for prop in self._spare.props if Role.COLLECT in prop.role}
        self._worth: dict[int, int] = {}

    def pay(self, save: Save, taken: Iterable[int], counted: int = 0) -> None:
        """`counted` is the attempt's own count, which has any coins that the map does not place."""
        name, tally = self.level.path.stem, self._spare.tally
        found = {*save.banked.get(name, ()), *taken}
        for id in sorted(found & self._untried.keys()):
            before = tally.coins
            self._untried.pop(id).resume()
            self._worth[id] = tally.coins - before
        if paying := tuple(sorted(id for id in found if self._worth.get(id, 0) > 0)):
            save.banked[name] = paying
        if earned := max(save.earned.get(name, 0), counted, sum(self._worth[id] for id in paying)):
            save.earned[name] = earned
