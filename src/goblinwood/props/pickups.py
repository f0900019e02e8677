"""Things that the hero takes by touching them."""

from goblinwood import HEART, Appearance, Did, Light, Prop, Role, Setting, Use

GLEAM = Light(20, gain=(0, 0, 0), haze=(70, 50, 20), rise=9, flickers=True)
RED_GLEAM = Light(26, gain=(0, 0, 0), haze=(100, 40, 40), rise=9, flickers=True)


class _Pickup(Prop):
    size = 12
    margin = (2, 2)
    role = Role.COLLECT
    worked_by = Use.TOUCH

    def work(self) -> None:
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

    appearance = Appearance(label="A key")
    light = GLEAM
    opens_way = True

    def resume(self) -> None:
        super().resume()
        self.world.tally.keys += 1


class Food(_Pickup):
    """Gives back two hearts. A hero in full health leaves it for later."""

    role = Role.COLLECT | Role.HEAL

    def work(self) -> None:
        hero = self.world.hero
        if hero.hp < hero.max_hp:
            super().work()
            hero.restore(2 * HEART)


class HeartPiece(_Pickup):
    """Adds a heart for the rest of the game."""

    role = Role.COLLECT | Role.HEART
    appearance = Appearance(label="One more heart")
    light = RED_GLEAM

    def work(self) -> None:
        super().work()
        hero = self.world.hero
        hero.hearts += 1
        hero.restore(hero.max_hp)

    def resume(self) -> None:
        super().resume()
        self.world.tally.heart_pieces.append(self.id)


class Chest(Prop):
    """Opens at a touch or a blow, and gives its coins."""

    size = (20, 16)
    role = Role.COLLECT
    worked_by = Use.TOUCH
    coins = Setting(10, "How many it holds.", low=1, high=999)
    is_open = False

    def begin(self) -> None:
        self.show("shut")
        self.world.tally.coins_total += self.coins

    def resume(self) -> None:
        self.is_open = True
        self.show("open")
        self.world.tally.coins += self.coins

    def work(self) -> None:
        if not self.is_open:
            self.emit(Did.OPEN, value=self.coins)
            self.remember()
            self.resume()

    def strike(self, direction: int) -> bool:
        self.work()
        return False
