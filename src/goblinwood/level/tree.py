"""Builds the XML tree of a Tiled file, keeping only what the game reads, and checking it on the way."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from io import StringIO
from xml.etree.ElementTree import Element, SubElement

from goblinwood.level import limits
from goblinwood.level.problems import Fault, OverLimit
from goblinwood.whole import as_whole

Reader = Callable[[str], str]  # Returns an attribute in a spelling that pytmx takes, or raises ValueError.


def _whole(low: int, high: int) -> Reader:
    @lru_cache(maxsize=256)  # The same few sizes come up again and again.
    def read(text: str) -> str:
        value = float(text)
        if not (low <= value <= high and value.is_integer()):
            raise ValueError
        return str(int(value))

    return read


def _number(text: str) -> str:
    if not abs(float(text)) <= limits.COORDINATE:
        raise ValueError
    return text


def _flag(text: str) -> str:
    return "0" if as_whole(text).lower() in ("0", "false") else "1"


def _colour(text: str) -> str:
    """As AARRGGBB."""
    digits = text.strip().removeprefix("#")
    if len(bytes.fromhex(digits)) not in (3, 4):
        raise ValueError
    return bytes.fromhex(digits).rjust(4, b"\xff").hex()


def _points(text: str) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in (pair.split(",") for pair in text.split()))


def _all(reader: Reader, names: str) -> dict[str, Reader]:
    return dict.fromkeys(names.split(), reader)


_GID = _whole(0, 2**32 - 1)
_ID = _whole(0, 2**28 - 1)
_COUNT = _whole(0, limits.COORDINATE)
_SIGNED = _whole(-limits.COORDINATE, limits.COORDINATE)
_TILE_SIZE = _all(_whole(1, limits.TILE_SIDE), "tilewidth tileheight")
_SIZE = _all(_COUNT, "width height")
_LAYER = (
    _all(str, "name mode")
    | _all(_number, "x y offsetx offsety opacity parallaxx parallaxy")
    | {"visible": _flag, "tintcolor": _colour}
)
SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
LAYERS = ("layer", "objectgroup", "imagelayer", "group")

# Any other attribute could overwrite one of pytmx's own.
ATTRIBUTES: Mapping[str, Mapping[str, Reader]] = {
    "map": _all(str, "orientation renderorder backgroundcolor")
    | _all(_number, "parallaxoriginx parallaxoriginy")
    | {"infinite": _flag, **_SIZE, **_TILE_SIZE},
    "tileset": _all(str, "source name objectalignment tilerendersize fillmode")
    | _all(_COUNT, "margin spacing tilewidth tileheight")
    | {"firstgid": _ID},
    "tileoffset": _all(_SIGNED, "x y"),
    "tile": {"id": _ID, "type": str} | _all(_COUNT, "x y") | _SIZE,
    "frame": {"tileid": _ID, "duration": _COUNT},
    "image": {"source": str, "trans": _colour},
    "group": _LAYER,
    "layer": _LAYER | _SIZE,
    "imagelayer": _LAYER | _all(_flag, "repeatx repeaty"),
    "objectgroup": _LAYER | {"draworder": str},
    "data": _all(str, "encoding compression"),
    "chunk": _all(_SIGNED, "x y") | _SIZE,
    "object": _all(str, "name type template")
    | _all(_number, "x y width height rotation opacity")
    | {"id": _COUNT, "gid": _GID, "visible": _flag},
    "polygon": {"points": _points},
    "polyline": {"points": _points},
    "property": _all(str, "name type value"),
}
_REQUIRED = {
    "map": ("tilewidth", "tileheight"),
    "tile": ("id",),
    "frame": ("tileid", "duration"),
    "chunk": ("x", "y", "width", "height"),
}
# A tile's collision shapes and the members of a class property are among what this leaves out.
_CHILDREN: Mapping[str, tuple[str, ...]] = {
    "map": ("properties", "tileset", *LAYERS),
    "template": ("tileset", "object"),
    "tileset": ("image", "tileoffset", "tile"),
    "tile": ("properties", "image", "animation"),
    "animation": ("frame",),
    "image": ("data",),
    "group": ("properties", *LAYERS),
    "layer": ("properties", "data"),
    "data": ("chunk",),
    "imagelayer": ("properties", "image"),
    "objectgroup": ("properties", "object"),
    "object": ("properties", *SHAPES),
    "properties": ("property",),
}
_CHUNK_SLACK = 2  # Chunks overhang the painted area, which is measured exactly once they are decoded.
TOO_DEEP = f"groups are nested more than {limits.GROUP_DEPTH} deep, which is the limit. Ungroup some layers."
TOO_MANY_OBJECTS = f"the map has more than {limits.OBJECTS:,} objects, which is the limit. Split it in two."
TOO_MANY_ELEMENTS = f"the file has more than {limits.ELEMENTS:,} elements, which is the limit. Split the map."


def check_size(columns: int, rows: int, what: str, advice: str) -> None:
    if columns * rows > limits.CELLS:
        raise OverLimit(f"{what} {columns}x{rows} cells, and the limit is {limits.CELLS:,} cells. {advice}")


class TreeBuilder:
    """Takes an XML parser's events. Limits are met here, while most of the file is still unread."""

    def __init__(self) -> None:
        self.root = Element("")
        self._open: list[Element] = []
        self._skipping = 0  # How deep we are inside an element that is left out.
        self._text: StringIO | None = None
        self._elements = self._objects = self._layers = self._chunk_cells = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if tag == "tile" and self._text and self._open[-1].tag != "property":
            self._text.write(attributes.get("gid", "0") + ",")  # An element for each cell becomes CSV.
            self._skipping += 1
            return
        self._elements += 1
        if self._elements > limits.ELEMENTS:
            raise OverLimit(TOO_MANY_ELEMENTS)
        unused = self._open and tag not in _CHILDREN.get(self._open[-1].tag, ())
        # Tiled opens a map with a nameless property, which can mean nothing.
        if self._skipping or unused or (tag == "property" and not attributes.get("name", "").strip()):
            self._skipping += 1
            return
        kept = _read_attributes(tag, attributes) if attributes or tag in _REQUIRED else {}
        if self._open:
            element = SubElement(self._open[-1], tag, kept)
        else:
            element = self.root = Element(tag, kept)
        self._open.append(element)
        self._text = StringIO() if tag in ("data", "chunk", "property") else None
        self._check_limits(element)

    def data(self, text: str) -> None:
        if self._text:
            self._text.write(text)

    def end(self, tag: str) -> None:
        if self._skipping:
            self._skipping -= 1
            return
        element = self._open.pop()
        if self._text:
            element.text, self._text = self._text.getvalue(), None

    def _check_limits(self, element: Element) -> None:
        self._layers += element.tag in LAYERS
        if self._layers > limits.LAYERS:
            raise OverLimit(
                f"the map has more than {limits.LAYERS:,} layers, which is the limit. Merge some."
            )
        if element.tag == "object":
            self._objects += 1
            if self._objects > limits.OBJECTS:
                raise OverLimit(TOO_MANY_OBJECTS)
        elif element.tag == "layer":
            self._chunk_cells = 0
        elif element.tag == "chunk":
            self._chunk_cells += int(element.attrib["width"]) * int(element.attrib["height"])
            if self._chunk_cells > _CHUNK_SLACK * limits.CELLS:
                raise OverLimit(
                    f"the painted area is far over the limit of {limits.CELLS:,} cells. Split the map."
                )
        elif element.tag == "group" and len(self._open) - 1 > limits.GROUP_DEPTH:
            raise OverLimit(TOO_DEEP)
        elif element.tag == "map" and element.get("infinite") != "1":
            columns, rows = int(element.get("width", 0)), int(element.get("height", 0))
            check_size(columns, rows, "the map is", "Shrink it with Map > Resize Map.")


def _read_attributes(tag: str, attributes: Mapping[str, str]) -> dict[str, str]:
    readers = ATTRIBUTES.get(tag, {})
    kept = {}
    for name, text in attributes.items():
        name = "type" if name == "class" else name  # Tiled 1.9 alone says `class`.
        if text and name in readers:
            try:
                kept[name] = readers[name](text)
            except ValueError:
                label = " ".join(filter(None, [tag, attributes.get("id") or attributes.get("name")]))
                raise Fault(f"is damaged: {label} cannot have {name} = {text[:40]!r}") from None
    for name in _REQUIRED.get(tag, ()):
        if name not in kept:
            raise Fault(f"is damaged: a {tag} has no {name}")
    return kept
