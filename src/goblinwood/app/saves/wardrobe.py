"""Buying charms, and wearing them."""

from collections.abc import Callable

from goblinwood.actors.charm import Charm
from goblinwood.app.saves.standing import Standing
from goblinwood.content.game import Game
from goblinwood.content.manifest import Ware


class Wardrobe:
    """`standing` gives the save as it is now, and `keep` is called after each change to it."""

    def __init__(self, game: Game, standing: Callable[[], Standing], keep: Callable[[], None]) -> None:
        self._game, self._standing, self._keep = game, standing, keep

    @property
    def wares(self) -> dict[str, Ware]:
        """Cheapest first. `check` tells of one that has no class."""
        classes, wares = self._game.catalog.classes, self._game.manifest.charms.items()
        real = (ware for ware in wares if issubclass(classes.get(ware[0], object), Charm))
        return dict(sorted(real, key=lambda ware: ware[1].price))

    @property
    def purse(self) -> int:
        return self._standing().save.purse

    @property
    def worn(self) -> tuple[str, ...]:
        return self._standing().worn

    @property
    def slots(self) -> int:
        return self._standing().charm_slots

    def owns(self, name: str) -> bool:
        return name in self._standing().save.charms

    def sheets_of(self, name: str) -> tuple[str, ...]:
        return self._game.catalog.classes[name].sheets()

    def buy(self, name: str) -> None:
        """He wears it at once, if he has room."""
        price = self.wares[name].price
        if price <= self.purse and not self.owns(name):
            save, worn = self._standing().save, self.worn
            save.charms[name] = price
            save.worn = (*worn, name)[: self.slots]
            self._keep()

    def toggle(self, name: str) -> None:
        """With no room, the one that he has worn longest comes off."""
        others = tuple(each for each in self.worn if each != name)
        self._standing().save.worn = others if name in self.worn else (*others, name)[-self.slots :]
        self._keep()
