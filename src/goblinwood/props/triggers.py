"""Things that set others off: a place that the hero steps into, and a person that he talks to."""

from collections.abc import Iterator, Sequence
from typing import Any

from goblinwood import TILE, Appearance, Did, Enemy, Link, Named, Player, Prop, Setting, Style, Use

WATCHES_WITHIN = 5 * TILE


class _Switch(Prop):
    """It works its links once, and that is kept at a checkpoint."""

    target: Link[Any] = Link((Prop, Enemy), "What it works. A monster is away until then.", nearest=False)
    named = Named("More that it works: the Names of objects, in any room, with commas between.")
    has_worked = False

    @property
    def links(self) -> Sequence[Prop]:
        return [each for each in self._linked if isinstance(each, Prop)]

    @property
    def opens_way(self) -> bool:
        return not self.has_worked and bool(self._linked)

    @property
    def _linked(self) -> Sequence[Prop | Enemy]:
        return list(dict.fromkeys([self.target, *self.named] if self.target else self.named))

    def begin(self) -> None:
        self._ambush = [each for each in self._linked if isinstance(each, Enemy)]
        for enemy in self._ambush:
            self.world.hold_back(enemy)

    def resume(self) -> None:
        self.has_worked = True
        for enemy in self._ambush:
            self.world.let_out(enemy, quietly=True)
        for prop in self.links:
            prop.resume_signal()

    def work(self) -> None:
        if not self.has_worked:
            self.has_worked = True
            self.remember()
            for enemy in self._ambush:
                self.world.let_out(enemy)
            for prop in self.links:
                if not prop.gone:
                    prop.signal()

    def link_faults(self) -> Iterator[str]:
        for prop in self.links:
            if type(prop).signal is Prop.signal and type(prop).work is Prop.work:
                yield f"it links to {prop.placement.where}, which cannot be worked. Link it to another."


class Trigger(_Switch):
    """Once, as the hero enters, works what it links to: wakes an ambush, moves a Door, or starts a talk."""

    size = (2 * TILE, 6 * TILE)
    stretches = True
    appearance = Appearance(Style.INVISIBLE)
    worked_by = Use.TOUCH

    def work(self) -> None:
        if not self.has_worked:
            self.emit(Did.TRIGGER)
        super().work()

    def warnings(self, linked: bool) -> Iterator[str]:
        yield from self.link_faults()
        if not any(self.placement.properties.get(name) for name in ("target", "named")):
            yield "it works nothing. Set its target, or put the Names of some objects in named."


class Npc(_Switch):
    """Talks, in pages, when the hero presses up. Then it works what it links to. Its Name is shown."""

    size = (16, 24)
    margin = (TILE, 0)
    worked_by = Use.PRESS_UP
    text = Setting("", "What it says. An empty line starts a new page. {jump} and the like become keys.")
    again = Setting("", "What it says from the second time on. Unset: the same.")
    sprite = Setting("villager", "Its sheet: villager, elder, smith, child, goblin_cook, or your own.")
    voice = Setting("middle", "How high its voice is.", choices=("low", "middle", "high"))

    @classmethod
    def sheets(cls) -> tuple[str, ...]:
        return (*super().sheets()[:-1], "villager")

    @property
    def sprites(self) -> tuple[str, ...]:
        chosen = self.placement.properties.get("sprite")
        return (self.sprite.strip(), *self.sheets()) if chosen else self.sheets()

    @property
    def tag(self) -> str:
        return "talk" if self.is_talking else "idle"

    @property
    def prompt(self) -> str:
        return "talk_mark" if self.text.strip() else ""

    def update(self) -> None:
        hero = self.world.hero
        is_near = abs(hero.x - self.x) + abs(hero.y - self.y) <= WATCHES_WITHIN
        if hero.x != self.x:
            self.facing = self.placement.facing if not is_near else 1 if hero.x > self.x else -1

    def touch(self, hero: Player) -> None:
        if hero.pressed_up and hero.body.grounded:
            self._speak()

    def signal(self) -> None:
        """Called from afar, it works its links as it begins, so that he sees what it speaks of."""
        self._speak()
        self.work()

    def warnings(self, linked: bool) -> Iterator[str]:
        yield from self.link_faults()
        if not self.text.strip():
            yield "it says nothing. Fill in its text property."

    def _speak(self) -> None:
        text = self.again if self.has_worked and self.again.strip() else self.text
        self.talk(text, name=self.placement.name, voice=self.voice, then=self.work)
