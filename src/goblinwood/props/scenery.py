"""Props that stay as they are."""

from goblinwood.actors.events import Did
from goblinwood.actors.player import Player
from goblinwood.actors.prop import Prop
from goblinwood.level.schema import Field

RUSTLE = 0.4  # Seconds.


class Bush(Prop):
    """Hides a hero who crouches inside it."""

    size = (40, 24)
    stretches = True

    def touch(self, hero: Player) -> None:
        if self.box[0] <= hero.x <= self.box[2]:
            if hero.covered_until < self.world.time:
                self.emit(Did.RUSTLE)
                self.show("rustle", RUSTLE)
            hero.covered_until = self.world.time + 1


class Sign(Prop):
    """Shows its text while the hero is near."""

    size = (16, 20)
    fields = {
        "text": Field("string", "", "What it says. {jump}, {attack} and the like become the player's keys.")
    }

    @property
    def text(self) -> str:
        return str(self.setting("text"))


class Torch(Prop):
    """Lights what is around it."""

    size = (8, 16)
