"""Props that stay as they are."""

from collections.abc import Iterator

from goblinwood import Appearance, Did, Light, Player, Prop, Setting, Style

RUSTLE = 0.4  # Seconds.
ON_WALL = Light(54, gain=(255, 120, 30), haze=(96, 44, 8), rise=13, flickers=True, embers=True)
ON_STAND = Light(44, gain=(170, 100, 20), haze=(70, 38, 6), rise=30, flickers=True, embers=True)


class Bush(Prop):
    """Hides a hero who crouches inside it."""

    size = (40, 24)
    stretches = True
    appearance = Appearance(Style.CLUMPS)

    def touch(self, hero: Player) -> None:
        if self.box[0] <= hero.x <= self.box[2]:
            if not hero.has_cover:
                self.emit(Did.RUSTLE)
                self.show("rustle", RUSTLE)
            hero.give_cover()


class Sign(Prop):
    """Shows its text while the hero is near."""

    size = (16, 20)
    text = Setting("", "What it says. {jump}, {attack} and the like become the player's keys.")

    @property
    def words(self) -> str:
        return self.text.strip()

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.words:
            yield "it says nothing. Fill in its text property."


class Torch(Prop):
    """Lights what is around it."""

    size = (8, 16)

    @property
    def tag(self) -> str:
        return "stand" if self._stands else "burn"

    @property
    def light(self) -> Light | None:
        return ON_STAND if self._stands else ON_WALL

    def begin(self) -> None:
        self._stands = self.world.ground.is_floor(self.x, self.y)
