"""Scenes of the story, and the figures that are only there to act in them."""

from collections.abc import Iterator

from goblinwood import TILE, Appearance, Player, Prop, Role, Setting, Style, Use
from goblinwood.props.triggers import _Switch


class Cutscene(_Switch):
    """Acts its script as the hero enters, and then works what it links to. He sees it once in a game."""

    size = (2 * TILE, 6 * TILE)
    stretches = True
    appearance = Appearance(Style.INVISIBLE)
    role = Role.FACT
    worked_by = Use.TOUCH
    script = Setting("", "What happens, a line at a time. The manual's page on scenes lists the lines.")
    once = Setting(True, "Off: it is acted on every visit to the map.")
    _has_begun = False

    def touch(self, hero: Player) -> None:
        if not (self._has_begun or self.has_worked):
            self._has_begun = True
            if self.once and self.placement.name in self.world.facts:
                self.work()
            else:
                self.act(self.script, then=self._end)

    def warnings(self, linked: bool) -> Iterator[str]:
        yield from self.link_faults()
        yield from self.script_faults(self.script)
        if self.once and not self.placement.name:
            yield "it has no Name, so the game cannot remember that it was seen. Give it one of its own."

    def _end(self) -> None:
        if self.once and self.placement.name:
            self.world.learn(self.placement.name)
        self.work()


class LastScene(Cutscene):
    """A Cutscene that ends the level, in place of an Exit."""

    role = Role.FACT | Role.EXIT
    worked_by = Use.NONE
    once = Setting(False, "On: when he has seen it before, the level just ends.")

    def work(self) -> None:
        self.world.finish("exit")


class Extra(Prop):
    """A picture that a Cutscene moves by its Name, and that stays as it is left. With no sprite, a mark."""

    size = (TILE, TILE)
    appearance = Appearance(Style.INVISIBLE)
    keeps_puppet = True
    sprite = Setting("", "Its sheet, such as goblin or elder. Unset: it only marks a place.")
    shows = Setting("idle", "The tag that it starts with.")
    away = Setting(False, "It is not seen until a script says that it appears.")
    voice = Setting("middle", "How high its voice is.", choices=("low", "middle", "high"))
    text = Setting("", "What it says, in a bubble, while the hero passes.")

    @property
    def sprites(self) -> tuple[str, ...]:
        return (self.sprite.strip(),) if self.sprite.strip() else ()

    @property
    def tag(self) -> str:
        return self.shows

    @property
    def words(self) -> str:
        return self.text.strip()

    def begin(self) -> None:
        if self.away:
            self.hide()
