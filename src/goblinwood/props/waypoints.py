"""Places that mark the hero's progress."""

from collections.abc import Iterator, Sequence

from goblinwood import TILE, Appearance, Did, Enemy, Light, Player, Prop, Role, Style

SPIRIT_LIGHT = Light(60, gain=(30, 200, 220), haze=(14, 62, 70), rise=30, flickers=True)
DAYLIGHT = Light(56, gain=(220, 140, 50), haze=(70, 44, 18), rise=20)


class Checkpoint(Prop):
    """Heals the hero and returns his daggers, once. After a death he starts from the last one lit."""

    size = (16, 32)
    margin = (TILE // 2, 2 * TILE)  # Jumping over it lights it too.
    role = Role.CHECKPOINT
    lit = False

    @property
    def light(self) -> Light | None:
        return SPIRIT_LIGHT if self.lit else None

    def begin(self) -> None:
        self.show("unlit")

    def resume(self) -> None:
        self.lit = True
        self.show("lit")

    def touch(self, hero: Player) -> None:
        if not self.lit:
            self.emit(Did.CHECKPOINT)
            self.remember()
            self.resume()
            hero.restore(hero.max_hp)
            hero.return_daggers()
            self.world.reach_checkpoint(self.id)

    def warnings(self, linked: bool) -> Iterator[str]:
        if not self.world.ground.is_safe_below((self.x - 1, self.y - 1, self.x + 1, self.y - 1)):
            yield "it is over a pit or a hazard, so the hero starts beside it instead. Put a floor under it."


class Exit(Prop):
    """Ends the level. It stays shut while a boss lives."""

    size = (32, 48)
    stretches = True
    role = Role.EXIT

    @property
    def waits_for(self) -> Sequence[Enemy]:
        return self.world.bosses

    @property
    def light(self) -> Light | None:
        return DAYLIGHT if self.is_open else None

    def begin(self) -> None:
        self._set_open(not self.world.bosses)

    def update(self) -> None:
        if self.is_open == bool(self.waits_for):
            self.emit(Did.SHUT if self.is_open else Did.OPEN)
            self._set_open(not self.is_open)

    def touch(self, hero: Player) -> None:
        # In a wide doorway he goes in a little way first.
        if self.is_open and not hero.has_won and self.box[0] <= hero.x <= self.box[2]:
            self.emit(Did.EXIT)
            hero.win()

    def _set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        self.show("open" if is_open else "shut")


class Secret(Prop):
    """An area to find. Layers in front of the actors fade there while the hero is inside."""

    size = (48, 48)
    stretches = True
    appearance = Appearance(Style.INVISIBLE)
    role = Role.COLLECT | Role.SECRET
    found = False

    def begin(self) -> None:
        self.world.tally.secrets_total += 1

    def resume(self) -> None:
        self.found = True
        self.world.tally.secrets += 1

    def touch(self, hero: Player) -> None:
        if not self.found and self.box[0] <= hero.x <= self.box[2]:
            self.emit(Did.SECRET)
            self.remember()
            self.resume()
