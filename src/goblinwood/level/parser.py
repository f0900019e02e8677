"""Hands pytmx a tree that it reads correctly, and gets back its layers, objects and tilesets."""

from collections.abc import Mapping
from itertools import count, pairwise
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import pytmx

from goblinwood.level.layers import FlatLayer
from goblinwood.level.problems import Findings
from goblinwood.level.tiledata import FLIP_BITS, GID_BITS

_PREFIX = "user:"  # Keeps a property called `name` or `width` apart from pytmx's attribute.


class _Map(pytmx.TiledMap):  # type: ignore[misc]
    def reload_images(self) -> None:
        """Tiles are cut in tiles.py: pytmx miscounts margins, and ignores flips in image collections."""


class Parsed:
    """pytmx's reading of a map."""

    def __init__(
        self, path: Path, root: Element, tilesets: Mapping[int, Element | None], layers: list[FlatLayer]
    ) -> None:
        tree = Element("map", root.attrib)
        tree.extend(root.findall("properties"))
        for first_gid, next_gid in pairwise([*sorted(tilesets), GID_BITS]):
            if (tileset := tilesets[first_gid]) is not None:
                tree.append(_tileset(tileset, next_gid - first_gid))
        self._used = [sorted(set(layer.gids) - {0}) for layer in layers]
        for index, layer in enumerate(layers):
            tree.extend(_layer(layer.element, str(index), self._used[index]))
        for entry in tree.iter("property"):
            _as_text(entry)
        self.map = _Map(invert_y=False)
        self.map.filename = str(path)
        self.map.parse_xml(tree)

    def gids(self, index: int) -> dict[int, int]:
        """For a tile layer: pytmx's number for each gid on it."""
        if not self._used[index]:
            return {}
        return dict(zip(self._used[index], self.map.get_layer_by_name(str(index)).data[0], strict=True))

    def objects(self, index: int) -> list[Any]:
        return list(self.map.get_layer_by_name(str(index)))


def user_properties(properties: Mapping[str, Any]) -> dict[str, str]:
    """Out of what pytmx calls properties, those that the map's author added."""
    return {
        name.removeprefix(_PREFIX): value or ""
        for name, value in properties.items()
        if name.startswith(_PREFIX)
    }


def number_objects(root: Element, findings: Findings) -> None:
    """Give an id to each object without one of its own, as in an old or a merged file."""
    things = list(root.iter("object"))
    fresh = count(max((int(thing.get("id", 0)) for thing in things), default=0) + 1)
    taken = set()
    for thing in things:
        own = thing.get("id", "0")
        if own == "0" or own in taken:
            thing.set("id", str(next(fresh)))
        if own != "0" and own in taken:
            advice = "Cut and paste it in Tiled to give it a new one."
            findings.warn(
                f"two objects have this id, so the second is {thing.get('id')}. {advice}", f"object {own}"
            )
        taken.add(own)


def _tileset(tileset: Element, room: int) -> Element:
    for tile in tileset.findall("tile"):
        if int(tile.attrib["id"]) >= room:  # Added since the map was saved; the gid is the next tileset's.
            tileset.remove(tile)
        elif (image := tile.find("image")) is not None:  # pytmx takes a sub-rectangle's size from here.
            image.attrib |= {name: tile.get(name, "0") for name in ("width", "height")}
    for image in tileset.findall("image"):
        image.attrib |= {"width": "0", "height": "0"}  # Required, but only the real size is trusted.
    return tileset


def _layer(element: Element, name: str, used: list[int]) -> list[Element]:
    """Layers go by their index, since names repeat and pytmx regroups layers by kind."""
    layer = Element(element.tag, name=name)
    if used:
        # pytmx looks up each cell in turn, so it is given one row with each different tile once.
        layer.attrib |= {"width": str(len(used)), "height": "1"}
        SubElement(layer, "data", encoding="csv").text = ",".join(map(_orthogonal, used))
    elif element.tag == "objectgroup":
        layer.extend(map(_object, element.findall("object")))
    else:
        return []
    return [layer]


def _object(thing: Element) -> Element:
    if "gid" in thing.attrib:
        thing.set("gid", _orthogonal(int(thing.attrib["gid"])))
    for child in thing:
        if child.tag != "properties":
            thing.set("shape", child.tag)  # pytmx does not tell a point or an ellipse from a rectangle.
            child.set("points", child.get("points") or "0,0")
    return thing


def _orthogonal(gid: int) -> str:
    return str(gid & (FLIP_BITS | GID_BITS))


def _as_text(entry: Element) -> None:
    """Values stay text until the class that takes them says what they should be."""
    if "prefixed" not in entry.attrib:  # A template's properties are shared by its instances.
        entry.attrib |= {"name": _PREFIX + entry.attrib["name"], "prefixed": "1"}
        if (kind := entry.attrib.pop("type", "")) in ("class", "list"):
            entry.set("value", f"a {kind}")
