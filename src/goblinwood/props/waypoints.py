"""Places that mark the hero's progress."""

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.events import Did
from goblinwood.actors.player import DAGGERS, Player
from goblinwood.actors.prop import Prop
from goblinwood.engine.units import TILE


class Checkpoint(Prop):
    """Heals the hero and returns his daggers, once. After a death he starts from the last one lit."""

    size = (16, 32)
    margin = (TILE // 2, 2 * TILE)  # Jumping over it lights it too.

    def begin(self) -> None:
        self.show("unlit")

    def resume(self) -> None:
        self.show("lit")

    def touch(self, hero: Player) -> None:
        if self.pose == "unlit":
            self.emit(Did.CHECKPOINT)
            self.remember()
            self.resume()
            hero.restore(hero.max_hp)
            hero.daggers = DAGGERS
            self.world.missiles[:] = [missile for missile in self.world.missiles if missile.hostile]
            self.world.reach_checkpoint(self.id)


class Exit(Prop):
    """Ends the level. It stays shut while a boss lives."""

    size = (32, 48)
    stretches = True

    def begin(self) -> None:
        self.bosses: list[Enemy] = [enemy for enemy in self.world.enemies if enemy.boss]
        self.show("shut" if self.bosses else "open")

    def update(self) -> None:
        if self.bosses and not any(boss.alive() for boss in self.bosses):
            self.bosses = []
            self.emit(Did.OPEN)
            self.show("open")

    def touch(self, hero: Player) -> None:
        # In a wide doorway he goes in a little way first.
        if not self.bosses and not hero.has_won and self.box[0] <= hero.x <= self.box[2]:
            self.emit(Did.EXIT)
            hero.win()
            self.world.finish("exit")


class Secret(Prop):
    """An area to find. Layers in front of the actors fade there while the hero is inside."""

    size = (48, 48)
    stretches = True

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return ()

    def begin(self) -> None:
        self.found = False
        self.world.tally.secrets_total += 1

    def resume(self) -> None:
        self.found = True
        self.world.tally.secrets += 1

    def touch(self, hero: Player) -> None:
        if not self.found and self.box[0] <= hero.x <= self.box[2]:
            self.emit(Did.SECRET)
            self.remember()
            self.resume()
