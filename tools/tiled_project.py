"""Writes the Tiled project in maps/, its templates, and the tables in docs/maps.md, from the game's classes.

Run `python -m tools.tiled_project` after adding a monster or a prop, or changing its properties or picture.
"""

import json
import math
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

import pygame

from goblinwood.actors.prop import Prop
from goblinwood.content.game import shipped
from goblinwood.engine import cells
from goblinwood.engine.units import TILE
from goblinwood.files import DATA, MAPS
from goblinwood.level.properties import FACING, describe, map_fields
from goblinwood.level.schema import Field, Kind
from goblinwood.view import sheets

PROJECT = MAPS / "goblinwood.tiled-project"
OBJECT_TYPES = MAPS / "objecttypes.xml"  # Where Tiled 1.8 looks for classes. Later ones use the project.
TEMPLATES = MAPS / "templates"
PICTURES = TEMPLATES / "pictures"
TILESET = PICTURES / "things.tsx"
REFERENCE = DATA / "docs" / "maps.md"

MAP_FIELDS = map_fields(list(shipped().manifest.regions))
COLOURS = {"hero": "#ffc83d", "monster": "#d92d3c", "prop": "#93cc38", "cell": "#7894c2", "map": "#a8a5a8"}
_CHECKOUT = "%projectpath/../game.py play %mapfile"
COMMANDS = (  # Name, shortcut, program, arguments.
    ("Play", "F5", "%projectpath/../.venv/bin/python", _CHECKOUT),
    ("Play (Windows)", "Shift+F5", "%projectpath/../.venv/Scripts/python.exe", _CHECKOUT),
    ("Play (uv)", "", "uv", f"run {_CHECKOUT}"),
    ("Play (installed copy)", "", "goblinwood", "play %mapfile"),
)


def members(kind: Kind) -> Mapping[str, Field]:
    return kind.fields if kind.role == "prop" else {**kind.fields, "facing": FACING}


def classes(kinds: Iterable[Kind]) -> list[tuple[str, str, Mapping[str, Field]]]:
    """The name, role and properties of every class that an object or a tile may have."""
    things = [(kind.name, kind.role, members(kind)) for kind in kinds]
    return [*things, *((name, "cell", {}) for name in cells.BY_CLASS)]


def member(name: str, field: Field) -> dict[str, object]:
    choice = {"propertyType": name.title()} if field.choices else {}
    return {"name": name, **choice, "type": field.type, "value": field.default}


def project(kinds: Iterable[Kind]) -> str:
    every = [*classes(kinds), ("Level", "map", MAP_FIELDS)]
    choices = {
        name.title(): field.choices for *_, fields in every for name, field in fields.items() if field.choices
    }
    types: list[dict[str, object]] = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in choices.items()
    ]
    types += [
        {
            "name": name,
            "type": "class",
            "color": COLOURS[role],
            "useAs": ["map"] if role == "map" else ["object", "tile"],
            "members": [member(*each) for each in fields.items()],
        }
        for name, role, fields in every
    ]
    commands = [
        {"name": name, "shortcut": shortcut, "command": program, "arguments": arguments}
        | {"workingDirectory": "%mappath", "enabled": True, "saveBeforeExecute": True, "showOutput": True}
        for name, shortcut, program, arguments in COMMANDS
    ]
    whole = {
        "commands": commands,
        "compatibilityVersion": 1080,  # Later versions of Tiled then go on writing `type`.
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES.name,
        "propertyTypes": [{"id": number, **each} for number, each in enumerate(types, 1)],
    }
    return json.dumps(whole, indent=1) + "\n"


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def xml(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def object_types(kinds: Iterable[Kind]) -> str:
    root = Element("objecttypes")
    for class_name, role, fields in classes(kinds):
        entry = child(root, "objecttype", name=class_name, color=COLOURS[role])
        for name, field in fields.items():
            choice = {"propertytype": name.title()} if field.choices else {}
            child(entry, "property", name=name, type=field.type, **choice, default=shown(field))
    return xml(root)


def shown(field: Field) -> str:
    return f"{field.default:g}" if field.type == "float" else json.dumps(field.default).strip('"')


def picture(kind: Kind) -> pygame.Surface | None:
    """Its resting look, with its feet at the bottom centre. None for an invisible area."""
    sheet = next(filter(None, map(sheets.find, kind.sprites)), None)
    if sheet is None:
        return None
    frame = sheet.clips.get("fly", sheet.first).frames[0]
    half = max(-frame.left, frame.left + frame.image.width)
    width, height = TILE * math.ceil(2 * half / TILE), -frame.top
    prop = shipped().catalog.classes[kind.name]
    if issubclass(prop, Prop) and (prop.stretches or prop.fills_cells):  # Play takes its box from the map.
        width, height = kind.size
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    frame.draw(surface, width // 2, height)
    return surface


def tile_ids(names: Iterable[str]) -> dict[str, int]:
    """Maps store these numbers, so a class keeps the one that it has."""
    tiles = parse(TILESET).iterfind("tile") if TILESET.exists() else ()
    ids = {tile.attrib["type"]: int(tile.attrib["id"]) for tile in tiles}
    return {name: ids.setdefault(name, max(ids.values(), default=-1) + 1) for name in names}


def tileset(pictures: Mapping[str, pygame.Surface], ids: Mapping[str, int]) -> str:
    width, height = map(max, zip(*(each.size for each in pictures.values()), strict=True))
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": len(pictures), "columns": 0}
    root = Element("tileset", {"version": "1.8", "name": "things"} | {k: str(v) for k, v in sizes.items()})
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    for name in sorted(pictures, key=ids.__getitem__):
        tile = child(root, "tile", id=ids[name], type=name)
        child(tile, "image", source=f"{name}.png", width=pictures[name].width, height=pictures[name].height)
    return xml(root)


def template(kind: Kind, image: pygame.Surface | None, ids: Mapping[str, int]) -> str:
    root = Element("template")
    if image:
        child(root, "tileset", firstgid=1, source=TILESET.relative_to(TEMPLATES).as_posix())
        child(root, "object", type=kind.name, gid=1 + ids[kind.name], width=image.width, height=image.height)
    else:
        child(root, "object", type=kind.name, width=kind.size[0], height=kind.size[1])
    return xml(root)


def table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    heads = list(heads)
    return "".join(f"| {' | '.join(row)} |\n" for row in [heads, ["---"] * len(heads), *rows])


def size(kind: Kind) -> str:
    return "as drawn" if getattr(shipped().catalog.classes[kind.name], "stretches", False) else "fixed"


def reference(text: str, kinds: list[Kind]) -> str:
    """The page, with the table under each `<!-- table: NAME -->` written afresh."""
    stats = {name: field for kind in kinds if kind.role == "monster" for name, field in members(kind).items()}
    tables = {
        "classes": table(
            ["Class", "Size", "What it is"], ([f"`{kind.name}`", size(kind), kind.about] for kind in kinds)
        ),
        "stats": table(
            ["Property", "Takes", "Meaning"],
            ([f"`{name}`", describe(field), field.about] for name, field in stats.items()),
        ),
        "props": table(
            ["Class", "Property", "Takes", "Default", "Meaning"],
            (
                [
                    f"`{kind.name}`",
                    f"`{name}`",
                    describe(field),
                    "" if field.refers_to else shown(field),
                    field.about,
                ]
                for kind in kinds
                if kind.role == "prop"
                for name, field in kind.fields.items()
            ),
        ),
        "map": table(
            ["Property", "Takes", "Meaning"],
            ([f"`{name}`", describe(field), field.about] for name, field in MAP_FIELDS.items()),
        ),
    }
    return re.sub(r"(<!-- table: (\w+) -->\n)(?:\|.*\n)*", lambda found: found[1] + tables[found[2]], text)


def build() -> tuple[dict[Path, str], dict[str, pygame.Surface]]:
    """The text of each file, and the picture of each class."""
    kinds = sorted(shipped().kinds.values(), key=lambda kind: (kind.role, kind.name))
    pictures = {kind.name: image for kind in kinds if (image := picture(kind))}
    ids = tile_ids(pictures)
    return {
        PROJECT: project(kinds),
        OBJECT_TYPES: object_types(kinds),
        TILESET: tileset(pictures, ids),
        TEMPLATES / "Shadow.tx": template(
            Kind("Shadow", "prop", "", {}, (6 * TILE, 4 * TILE), ()), None, ids
        ),
        REFERENCE: reference(REFERENCE.read_text(encoding="utf-8"), kinds),
        **{TEMPLATES / f"{kind.name}.tx": template(kind, pictures.get(kind.name), ids) for kind in kinds},
    }, pictures


def main() -> None:
    texts, pictures = build()
    PICTURES.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    for name, image in pictures.items():
        pygame.image.save(image, PICTURES / f"{name}.png")
    print(f"Wrote {PROJECT}, its templates, and the tables in {REFERENCE}.")


if __name__ == "__main__":
    main()
