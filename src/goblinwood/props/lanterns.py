"""Real darkness, and the lanterns that the hero lights in it."""

from collections.abc import Iterator

from goblinwood import TILE, Appearance, Champion, Did, Lamp, Light, Link, Prop, Role, Setting, Style, Use
from goblinwood.props.doors import Door

LIGHTS_UP = 4.5  # Tiles.
FLAME = Light(58, gain=(255, 150, 40), haze=(84, 48, 10), rise=30, flickers=True, embers=True)
EMBER = Light(18, gain=(120, 60, 20), haze=(34, 14, 4), rise=30)  # So that it can be found in the dark.
FLARE = 0.3  # Seconds.


class Gloom(Prop):
    """Shadow so deep that the player sees little but what a lamp lights. It deepens as lanterns go out."""

    size = (20 * TILE, 10 * TILE)
    stretches = fills_cells = True
    appearance = Appearance(Style.INVISIBLE)
    role = Role.DARKNESS

    def begin(self) -> None:
        self.set_shadow(True)


class Lantern(Prop):
    """A cut or a dagger lights it, and the flare stuns a champion who is near. It may open a Door."""

    size = (14, 40)
    worked_by = Use.STRIKE
    lit = Setting(False, "It starts lit.")
    door = Link(Door, "A Door that opens once all of its lanterns are lit.", nearest=False)
    burning = False

    @property
    def tag(self) -> str:
        return super().tag or ("burn" if self.burning else "out")

    @property
    def light(self) -> Light:
        return FLAME if self.burning else EMBER

    @property
    def lamp(self) -> Lamp | None:
        return self._lamp if self.burning else None

    @property
    def unlit_lamp(self) -> Lamp | None:
        return None if self.burning else self._lamp

    @property
    def opens_way(self) -> bool:
        return self.door is not None and not (self.burning or self.door.wants_open)

    def begin(self) -> None:
        self.burning = self.lit

    def resume(self) -> None:
        self.burning = True
        if self.door and self._all_are_lit():
            self.door.set_at_once(True)

    def strike(self, direction: int) -> bool:
        """One that is burning lets a blow go by."""
        return not self.burning and super().strike(direction)

    def work(self) -> None:
        if self.burning:
            return
        was_dark = [boss for boss in self.world.bosses if self.world.is_dark(*boss.centre)]
        self.burning = True
        self.emit(Did.KINDLE)
        self.show("flare", FLARE)
        self.remember()
        for boss in was_dark:
            if isinstance(boss, Champion) and boss.phase and not self.world.is_dark(*boss.centre):
                boss.stun("the light")
        if self.door and self._all_are_lit():
            self.door.wants_open = True
            self.door.update()  # It may be too far off to be awake.

    def snuff(self) -> None:
        if self.burning:
            self.burning = False
            self.emit(Did.SNUFF)
            self.remember(False)

    def warnings(self, linked: bool) -> Iterator[str]:
        if self.door and all(each.lit for each in self._of_its_door()):
            yield "every lantern of its Door starts lit, so nothing opens that. Let one start dark."

    @property
    def _lamp(self) -> Lamp:
        return Lamp(self.x, self.y - FLAME.rise, LIGHTS_UP * TILE)

    def _of_its_door(self) -> "list[Lantern]":
        return [each for each in self.world.find(Lantern) if each.door is self.door]

    def _all_are_lit(self) -> bool:
        return all(each.burning for each in self._of_its_door())
