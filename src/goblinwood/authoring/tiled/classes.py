"""A game's classes as Tiled lists them: in the project, and for Tiled 1.8 in objecttypes.xml too."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

from goblinwood.authoring.tiled.ledger import Ledger, child
from goblinwood.content.game import Game
from goblinwood.engine import cells
from goblinwood.level.properties import FACING, map_fields
from goblinwood.level.schema import Field, Kind

COLOURS = {"hero": "#ffc83d", "monster": "#d92d3c", "prop": "#93cc38", "cell": "#7894c2", "map": "#a8a5a8"}
Table = dict[str, Any]


@dataclass(frozen=True)
class TiledClass:
    name: str
    role: str
    fields: Mapping[str, Field]


def kinds_of(game: Game) -> list[Kind]:
    return sorted(game.kinds.values(), key=lambda kind: (kind.role, kind.name))


def members(kind: Kind) -> Mapping[str, Field]:
    return kind.fields if kind.role == "prop" else {**kind.fields, "facing": FACING}


def classes_of(game: Game) -> list[TiledClass]:
    """Every class that an object, a tile or a map may have."""
    return [
        *(TiledClass(kind.name, kind.role, members(kind)) for kind in kinds_of(game)),
        *(TiledClass(name, "cell", {}) for name in cells.BY_CLASS),
        TiledClass("Level", "map", map_fields(list(game.manifest.regions))),
    ]


def shown(value: object, field: Field | None = None) -> str:
    """A default as text, which is the same whichever file it was read from."""
    if isinstance(value, float) or (field and field.type == "float"):
        with suppress(ValueError):
            return f"{float(str(value)):g}"
    return value if isinstance(value, str) else json.dumps(value)


def is_edited(owner: TiledClass, name: str, value: object, ledger: Ledger) -> bool:
    """The author has changed this default in Tiled."""
    field = owner.fields[name]
    text = shown(value, field)
    return text != shown(field.default, field) and not ledger.wrote_default(f"{owner.name}.{name}", text)


def note_defaults(classes: list[TiledClass], ledger: Ledger) -> None:
    for each in classes:
        for name, field in each.fields.items():
            ledger.note_default(f"{each.name}.{name}", shown(field.default, field))
    for name, values in _enums(classes).items():
        for value in values:
            ledger.note_default(f"{name}={value}", "")


def defaults_in(types: list[Table], object_types: Element) -> Iterator[tuple[str, str, object]]:
    """The class, the name and the default of each property in the two files."""
    for entry in types:
        for member in entry.get("members", ()):
            yield entry["name"], member["name"], member.get("value", "")
    for element in object_types:
        for each in element:
            yield element.get("name", ""), each.get("name", ""), each.get("default", "")


def merge_types(types: list[Table], classes: list[TiledClass], ledger: Ledger) -> list[Table]:
    """The project's `propertyTypes`, with ours brought up to date and the author's as they were."""
    by_name = {entry["name"]: entry for entry in types}

    def entry_for(name: str, **fresh: object) -> Table:
        if name not in by_name:
            last = max((entry.get("id", 0) for entry in by_name.values()), default=0)
            by_name[name] = {"id": last + 1, "name": name, **fresh}
        return by_name[name]

    for name, values in _enums(classes).items():
        entry = entry_for(name, type="enum", storageType="string", values=[], valuesAsFlags=False)
        added = (value for value in entry.get("values", ()) if f"{name}={value}" not in ledger.defaults)
        entry["values"] = list(dict.fromkeys([*values, *added]))
    for each in classes:
        uses = ["map"] if each.role == "map" else ["object", "tile"]
        entry = entry_for(each.name, type="class", color=COLOURS[each.role], useAs=uses)
        found = {member["name"]: member for member in entry.get("members", ())}
        for name, field in each.fields.items():
            if name not in found or not is_edited(each, name, found[name].get("value", ""), ledger):
                choice = {"propertyType": name.title()} if field.choices else {}
                found[name] = {"name": name, **choice, "type": field.type_in_tiled, "value": field.default}
        entry["members"] = list(found.values())
    gone = _gone(classes, ledger)
    for name, entry in list(by_name.items()):
        if had := entry.get("members"):
            entry["members"] = [each for each in had if (name, each["name"]) not in gone]
            if not entry["members"] and name not in (each.name for each in classes):
                del by_name[name]
    return list(by_name.values())


def merge_object_types(root: Element, classes: list[TiledClass], ledger: Ledger) -> None:
    """The same for objecttypes.xml, in place."""
    by_name = {entry.get("name"): entry for entry in root}
    for each in (each for each in classes if each.role != "map"):
        if each.name not in by_name:
            by_name[each.name] = child(root, "objecttype", name=each.name, color=COLOURS[each.role])
        entry = by_name[each.name]
        found = {element.get("name"): element for element in entry}
        for name, field in each.fields.items():
            if name not in found:
                found[name] = child(entry, "property")
            elif is_edited(each, name, found[name].get("default", ""), ledger):
                continue
            choice = {"propertytype": name.title()} if field.choices else {}
            default = shown(field.default, field)
            found[name].attrib = {"name": name, "type": field.type_in_tiled, **choice, "default": default}
    gone = _gone(classes, ledger)
    for entry in [entry for entry in root if len(entry)]:
        entry[:] = [each for each in entry if (entry.get("name"), each.get("name")) not in gone]
        if not len(entry) and entry.get("name") not in {each.name for each in classes}:
            root.remove(entry)


def _enums(classes: list[TiledClass]) -> dict[str, tuple[str, ...]]:
    fields = (pair for each in classes for pair in each.fields.items())
    return {name.title(): field.choices for name, field in fields if field.choices}


def _gone(classes: list[TiledClass], ledger: Ledger) -> set[tuple[str, ...]]:
    """The class and name of each property that was written once, and that the code no longer has."""
    written = {tuple(key.split(".")) for key in ledger.defaults}
    return written - {(each.name, name) for each in classes for name in each.fields}
