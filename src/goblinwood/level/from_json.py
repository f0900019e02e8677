"""Reads Tiled's JSON maps, tilesets and templates as the XML that Tiled would have saved."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from goblinwood.level import limits
from goblinwood.level.problems import Fault, OverLimit
from goblinwood.level.tree import SHAPES, TOO_DEEP, TOO_MANY_ELEMENTS, TreeBuilder

Node = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_CELL_LIST = re.compile(rb'("data"\s*:\s*)\[([\d\s,]*+)\]')


def quote_cells(data: bytes) -> bytes:
    """Turn each list of cells into a CSV string, which takes far less memory until its size is checked."""
    return _CELL_LIST.sub(rb'\1"\2"', data)


def parse_json(text: str, builder: TreeBuilder) -> None:
    seen = count(1)

    def counted(node: Node) -> Node:
        if next(seen) > limits.ELEMENTS:
            raise OverLimit(TOO_MANY_ELEMENTS)
        return node

    try:
        _Converter(builder).document(json.loads(text, strict=False, object_hook=counted))
    except json.JSONDecodeError as error:
        raise Fault(f"is damaged at line {error.lineno} ({error.msg.removesuffix(' at')})") from None
    except RecursionError:
        raise OverLimit(TOO_DEEP) from None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise Fault("is damaged: it is JSON, but not laid out as Tiled writes it") from None


class _Converter:
    """Walks the JSON, and tells the builder what an XML parser would."""

    def __init__(self, builder: TreeBuilder) -> None:
        self._builder = builder

    def document(self, node: Node) -> None:
        if "layers" in node:
            with self._element("map", node):
                self._properties(node)
                for tileset in node.get("tilesets", ()):
                    self._tileset(tileset)
                for layer in node["layers"]:
                    self._layer(layer)
        elif "object" in node:
            with self._element("template", {}):
                if "tileset" in node:
                    self._tileset(node["tileset"])
                self._object(node["object"])
        elif node.keys() & {"tilewidth", "source"}:
            self._tileset(node)

    def _tileset(self, node: Node) -> None:
        with self._element("tileset", node):
            self._image(node)
            self._leaf("tileoffset", node.get("tileoffset", {}))
            for tile in _tiles(node):
                with self._element("tile", tile):
                    self._properties(tile)
                    self._image(tile)
                    with self._element("animation", {}):
                        for frame in tile.get("animation", ()):
                            self._leaf("frame", frame)

    def _layer(self, node: Node) -> None:
        tag = _LAYER_TAGS[node["type"]]
        with self._element(tag, node):
            self._properties(node)
            self._image(node)
            for layer in node.get("layers", ()):
                self._layer(layer)
            for thing in node.get("objects", ()):
                self._object(thing)
            if tag == "layer":
                with self._element("data", node):
                    self._builder.data(_cells(node.get("data", "")))
                    for chunk in node.get("chunks", ()):
                        with self._element("chunk", chunk):
                            self._builder.data(_cells(chunk["data"]))

    def _object(self, node: Node) -> None:
        with self._element("object", node):
            self._properties(node)
            for shape in filter(node.get, SHAPES):
                corners = node[shape] if isinstance(node[shape], list) else ()
                self._leaf(shape, {"points": " ".join(f"{each['x']},{each['y']}" for each in corners)})

    def _properties(self, node: Node) -> None:
        if entries := node.get("properties"):
            if isinstance(entries, dict):  # Before Tiled 1.2.
                entries = [{"name": name, "value": value} for name, value in entries.items()]
            with self._element("properties", {}):
                for entry in entries:
                    self._leaf("property", entry)

    def _image(self, node: Node) -> None:
        if node.get("image"):
            self._leaf("image", {"source": node["image"], "trans": node.get("transparentcolor")})

    @contextmanager
    def _element(self, tag: str, node: Node) -> Iterator[None]:
        self._builder.start(tag, _attributes(node))
        yield
        self._builder.end(tag)

    def _leaf(self, tag: str, node: Node) -> None:
        self._builder.start(tag, _attributes(node))
        self._builder.end(tag)


def _cells(data: str | list[float | str]) -> str:
    """A list is left only where a script rewrote the map with its cells as 1.0 or "1"."""
    return data if isinstance(data, str) else ",".join(map(str, data))


def _tiles(tileset: Node) -> list[Node]:
    """Before Tiled 1.2, tiles were keyed by id, with their properties in a second table."""
    tiles = tileset.get("tiles", {})
    if isinstance(tiles, list):
        return tiles
    extra = tileset.get("tileproperties", {})
    return [{"id": key, "properties": extra.get(key), **tiles.get(key, {})} for key in tiles | extra]


def _attributes(node: Node) -> dict[str, str]:
    return {
        name: str(value).lower() if isinstance(value, bool) else str(value)
        for name, value in node.items()
        if isinstance(value, str | int | float)
    }
