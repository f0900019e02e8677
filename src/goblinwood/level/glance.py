"""A quick look at a map, for a menu that tells of many: its properties and objects, but no tiles or art."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from os.path import realpath
from pathlib import Path
from xml.etree.ElementTree import Element

from goblinwood.level import limits
from goblinwood.level.linking import Linker
from goblinwood.level.problems import Fault, Findings, plain
from goblinwood.level.rooms import MAP
from goblinwood.level.schema import Kind
from goblinwood.level.sources import Sources, beside


@dataclass(frozen=True)
class Glance:
    title: str = ""
    region: str = ""
    things: tuple[tuple[str, str], ...] = ()  # The class and the Name of each, with those of its side rooms.


def glance(path: Path, kinds: Mapping[str, Kind]) -> Glance:
    """What cannot be read is left out: loading the map says what is wrong with it."""
    known = {plain(name): name for name in kinds}
    own: dict[str, str] = {}
    things, maps = [], [Path(realpath(path))]
    for each in maps:
        with suppress(Fault, ValueError):
            root = _read(each)
            own = _properties(root) if each is maps[0] else own
            for thing in root.iter("object"):
                name = thing.get("name", "").strip()
                if kind := known.get(plain(thing.get("type") or thing.get("class") or name)):
                    things.append((kind, name))
                    if (room := _properties(thing).get(MAP)) and len(maps) <= limits.SIDE_ROOMS:
                        maps += {Path(realpath(beside(each, room)))} - set(maps)
    return Glance(own.get("title", ""), own.get("region", ""), tuple(things))


def _read(path: Path) -> Element:
    sources = Sources()
    root = sources.document(path, "map")
    if any("template" in thing.attrib for thing in root.iter("object")):
        Linker(path, sources, Findings(path)).link(root)
    return root


def _properties(element: Element) -> dict[str, str]:
    found = element.findall("properties/property")
    return {plain(each.get("name", "")): (each.get("value") or each.text or "").strip() for each in found}
