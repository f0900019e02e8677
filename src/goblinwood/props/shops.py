"""Where the hero spends his coins."""

from goblinwood import TILE, Did, Player, Prop, Setting, Use


class Shop(Prop):
    """Sells the charms of game.toml when the hero presses up, and lets him change them. Its Name is shown."""

    size = (16, 24)
    margin = (TILE, 0)
    worked_by = Use.PRESS_UP
    tag = "idle"
    prompt = "up_mark"
    text = Setting("What will it be?", "What the keeper says over the wares. Two lines fit.")
    sprite = Setting("", "The keeper's sheet. Unset: shopkeeper.")

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return (*super().sheets()[:-1], "shopkeeper")

    @property
    def sprites(self) -> tuple[str, ...]:
        return (self.sprite.strip(), *self.sheets()) if self.sprite.strip() else self.sheets()

    def update(self) -> None:
        if self.world.hero.x != self.x:
            self.facing = 1 if self.world.hero.x > self.x else -1

    def touch(self, hero: Player) -> None:
        if hero.pressed_up and hero.body.grounded:
            self.emit(Did.TRADE, note=self.text)
