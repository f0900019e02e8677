"""Reads sprite sheets in spare time. One that was first read as it came on the screen would cost a frame."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from goblinwood.actors.entity import Entity
from goblinwood.files import UserError
from goblinwood.view import sheets
from goblinwood.world import World

USUAL = ("panels", "moves", "dagger", "weapon", "talk_mark", "up_mark", "splash", "ripple")
LOOKS_AGAIN_EVERY = 30  # Ticks. Most newcomers are spawned well before they are seen.


class ComingSheets:
    def __init__(self, world: World) -> None:
        self._world = world
        self._to_read = self._of_level()
        self._looked_at = world.tick

    def read_one(self) -> bool:
        """False if there was none to read."""
        world = self._world
        if (names := next(self._to_read, None)) is not None:
            with suppress(UserError):  # It may never be needed. If it is, the fault is told then.
                sheets.best(names)
        elif world.tick >= self._looked_at + LOOKS_AGAIN_EVERY:
            self._looked_at = world.tick
            self._to_read = iter({each.sprites for each in (*world.near_props, *world.awake)})
        return names is not None

    def _of_level(self) -> Iterator[tuple[str, ...]]:
        world = self._world
        placements = world.level.placements
        things = list(filter(None, (world.with_id(each.id) for each in placements)))
        names = dict.fromkeys(each.sprites for each in things)
        yield from names
        swaps = world.game.region_of(world.room.level).sheets
        yield from ((swaps[each[0]],) for each in names if each and each[0] in swaps)
        yield from ((name,) for name in USUAL)
        kinds = {kind for each in set(map(type, things)) for kind in _named_beside(each)}
        yield from (kind.sheets() for kind in kinds)
        # A Barracks lists its guards in a property.
        texts = {value for each in placements for value in each.properties.values() if isinstance(value, str)}
        for word in {word.strip() for text in texts for word in text.split(",")}:
            yield monster.sheets() if (monster := world.monster_called(word)) else ()


def _named_beside(kind: type) -> Iterator[type[Entity]]:
    """Whatever a class spawns or shoots is nearly always named in its own file."""
    module = sys.modules.get(kind.__module__)
    for value in vars(module).values() if module else ():
        if isinstance(value, type) and issubclass(value, Entity):
            yield value
