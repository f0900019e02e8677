"""A quick look at a map, for a menu that tells of many: its properties and objects, but no tiles or art."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from os.path import realpath
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from goblinwood.level import limits
from goblinwood.level.problems import Fault, plain
from goblinwood.level.rooms import MAP
from goblinwood.level.schema import Kind
from goblinwood.level.sources import Sources, beside, locate

FILES_KEPT = 256


@dataclass(frozen=True)
class Glance:
    title: str = ""
    region: str = ""
    things: tuple[tuple[str, str], ...] = ()  # The class and the Name of each, with those of its side rooms.


class _Thing(NamedTuple):
    kind: str
    name: str
    room: str


def glance(path: Path, kinds: Mapping[str, Kind]) -> Glance:
    """What cannot be read is left out: loading the map says what is wrong with it."""
    known = {plain(name): name for name in kinds}
    own: Mapping[str, str] = {}
    things, maps = [], [Path(realpath(path))]
    for each in maps:
        with suppress(Fault, OSError, ValueError):
            properties, placed = _read(each, each.stat().st_mtime_ns)
            own = properties if each is maps[0] else own
            for thing in (thing for thing in placed if thing.kind in known):
                things.append((known[thing.kind], thing.name))
                if thing.room and len(maps) <= limits.SIDE_ROOMS:
                    maps += {Path(realpath(beside(each, thing.room)))} - set(maps)
    return Glance(own.get("title", ""), own.get("region", ""), tuple(things))


@lru_cache(FILES_KEPT)
def _read(path: Path, saved_at: int) -> tuple[Mapping[str, str], tuple[_Thing, ...]]:
    """`saved_at` is there so that a map is read again when it changes."""
    sources = Sources()
    root = sources.document(path, "map")

    @cache
    def template(reference: str | None) -> Element:
        found = sources.document(locate(path, reference), "template").find("object") if reference else None
        return Element("object") if found is None else found

    things = []
    for thing in root.iter("object"):
        model = template(thing.get("template"))
        given = model.attrib | thing.attrib
        name, room = given.get("name", "").strip(), (_properties(model) | _properties(thing)).get(MAP, "")
        things.append(_Thing(plain(given.get("type") or given.get("class") or name), name, room))
    return _properties(root), tuple(things)


def _properties(element: Element) -> dict[str, str]:
    found = element.findall("properties/property")
    return {plain(each.get("name", "")): (each.get("value") or each.text or "").strip() for each in found}
