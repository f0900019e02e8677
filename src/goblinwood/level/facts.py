"""`when` and `unless`: the facts of the story on which an object or a layer depends."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from goblinwood.level.problems import plain
from goblinwood.level.schema import Field

FIELDS = {
    "when": Field("string", "", "It is there only if all these facts are true. Put commas between."),
    "unless": Field("string", "", "It is not there if any of these facts is true."),
}


class Condition(NamedTuple):
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.when or self.unless)

    def holds(self, facts: Container[str]) -> bool:
        return all(each in facts for each in self.when) and not any(each in facts for each in self.unless)

    def and_that_of(self, properties: Mapping[str, str]) -> "Condition":
        """This one, with what some properties from Tiled add to it."""
        added = {plain(name): text for name, text in properties.items()}
        when, unless = (filter(None, map(str.strip, added.get(name, "").split(","))) for name in FIELDS)
        return Condition((*self.when, *when), (*self.unless, *unless))


ALWAYS = Condition()
