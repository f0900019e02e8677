"""Things that the hero takes by touching them."""

from goblinwood.actors.events import Did
from goblinwood.actors.player import Player
from goblinwood.actors.progress import HEART
from goblinwood.actors.prop import Prop
from goblinwood.level.schema import Field


class _Pickup(Prop):
    _is_base = True
    size = (12, 12)
    margin = (2, 2)

    def touch(self, hero: Player) -> None:
        self.emit(Did.PICK_UP)
        self.remember()
        self.resume()

    def resume(self) -> None:
        self.gone = True


class Coin(_Pickup):
    """Counts toward the level's result."""

    def begin(self) -> None:
        self.world.tally.coins_total += 1

    def resume(self) -> None:
        super().resume()
        self.world.tally.coins += 1


class Key(_Pickup):
    """Opens one locked Door."""

    def resume(self) -> None:
        super().resume()
        self.world.tally.keys += 1


class Food(_Pickup):
    """Gives back two hearts. A hero in full health leaves it for later."""

    def touch(self, hero: Player) -> None:
        if hero.hp < hero.max_hp:
            super().touch(hero)
            hero.restore(2 * HEART)


class HeartPiece(_Pickup):
    """Adds a heart for the rest of the game."""

    def touch(self, hero: Player) -> None:
        super().touch(hero)
        hero.hearts += 1
        hero.restore(hero.max_hp)

    def resume(self) -> None:
        super().resume()
        self.world.tally.heart_pieces.append(self.id)


class Chest(Prop):
    """Opens at a touch or a blow, and gives its coins."""

    size = (20, 16)
    fields = {"coins": Field("int", 10, "How many it holds.", low=1, high=999)}

    def begin(self) -> None:
        self.show("shut")
        self.world.tally.coins_total += int(self.setting("coins"))

    def resume(self) -> None:
        self.show("open")
        self.world.tally.coins += int(self.setting("coins"))

    def touch(self, hero: Player) -> None:
        self.strike(hero.facing)

    def strike(self, direction: int) -> bool:
        if self.pose == "shut":
            self.emit(Did.OPEN, value=int(self.setting("coins")))
            self.remember()
            self.resume()
        return False
