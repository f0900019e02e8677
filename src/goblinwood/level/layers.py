"""Flattens a map's groups into one list of layers, decodes their cells, and finds the level's extent."""

import math
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from operator import itemgetter
from xml.etree.ElementTree import Element

from pygame import Rect

from goblinwood.level import limits
from goblinwood.level.problems import Fault, Findings, OverLimit
from goblinwood.level.scenery import Look
from goblinwood.level.tiledata import blank, decode
from goblinwood.level.tree import LAYERS, check_size

Patch = tuple[Rect, "array[int]"]  # An area of cells, and its gids row by row.
Part = tuple[Rect, Element, Element]  # An area, the element that gives its format, and the one with its text.

_CHUNK_AREA = itemgetter("x", "y", "width", "height")


def nearest_whole(value: float) -> int:
    """Halves go up, so that moving a whole level never changes how its parts round."""
    return math.floor(value + 0.5)


@dataclass
class FlatLayer:
    """A layer with all that it inherits from its groups. Positions are still Tiled's."""

    element: Element
    look: Look
    visible: bool
    area: Rect = field(default_factory=Rect)  # The cells that `gids` holds, before the layer's offset.
    gids: "array[int]" = field(default_factory=lambda: blank(0))

    @property
    def where(self) -> str:
        return f'layer "{self.element.get("name", "")}"'

    def shifted(self, area: Rect, tile_size: tuple[int, int]) -> Rect:
        """Cells follow a layer's offset by the nearest whole cell."""
        (x, y), (width, height) = self.look.offset, tile_size
        if max(abs(x + area.x * width), abs(y + area.y * height)) > limits.COORDINATE:
            raise OverLimit(f"{self.where} is over {limits.COORDINATE:,} pixels from the origin. Move it.")
        return area.move(nearest_whole(x / width), nearest_whole(y / height))


def flatten(group: Element, look: Look, visible: bool = True) -> Iterator[FlatLayer]:
    """Every layer under `group`, from back to front."""
    for element in group:
        if element.tag in LAYERS:
            own = _combine(look, element)
            shown = visible and element.get("visible") != "0"
            if element.tag == "group":
                yield from flatten(element, own, shown)
            else:
                yield FlatLayer(element, own, shown)


def undrawn_layers(root: Element, layers: list[FlatLayer]) -> Counter[str]:
    """What the map and its layers have that is not drawn, and how many of each."""
    blended = (layer for layer in layers if layer.visible and layer.element.get("mode", "normal") != "normal")
    return Counter(
        {
            "hidden layer": sum(not layer.visible for layer in layers),
            "blend mode": len(list(blended)),
            "background colour": int("backgroundcolor" in root.attrib),
        }
    )


def _combine(outer: Look, element: Element) -> Look:
    def number(name: str, default: float) -> float:
        return float(element.get(name, default))

    def parallax(inherited: float, name: str) -> float:
        return max(-limits.COORDINATE, min(inherited * number(name, 1), limits.COORDINATE))

    alpha, red, green, blue = (byte / 255 for byte in bytes.fromhex(element.get("tintcolor", "ffffffff")))
    alpha *= max(0, min(number("opacity", 1), 1))
    # Before layers had offsets, an image layer was placed by its x and y.
    x, y = (number("x", 0), number("y", 0)) if element.tag == "imagelayer" else (0, 0)
    entries = element.findall("properties/property")
    return replace(
        outer,
        condition=outer.condition.and_that_of({each.attrib["name"]: _text_of(each) for each in entries}),
        offset=(outer.offset[0] + number("offsetx", x), outer.offset[1] + number("offsety", y)),
        parallax=(parallax(outer.parallax[0], "parallaxx"), parallax(outer.parallax[1], "parallaxy")),
        tint=(outer.tint[0] * red, outer.tint[1] * green, outer.tint[2] * blue, outer.tint[3] * alpha),
    )


def _text_of(entry: Element) -> str:
    return entry.get("value") or entry.text or ""


def read_cells(
    root: Element, layers: list[FlatLayer], findings: Findings, progress: Callable[[float], None]
) -> Rect:
    """Fill in each tile layer's gids, and return the level's extent in Tiled's cells."""
    tile_size = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
    infinite = root.get("infinite") == "1"
    extent = Rect() if infinite else Rect(0, 0, int(root.get("width", 0)), int(root.get("height", 0)))
    stored = [list(_stored_parts(layer.element, root)) for layer in layers]
    total = _check_total(sum(area.w * area.h for parts in stored for area, _, _ in parts))
    done = held = 0
    for layer, parts in zip(layers, stored, strict=True):
        with findings.about(layer.where):
            patches = []
            for area, data, holder in _outermost_first(parts):
                progress(done / total)
                done += area.w * area.h
                patch = area, decode(holder.text or "", data, area.w * area.h)
                holder.text = None
                may_widen = infinite and not extent.contains(layer.shifted(area, tile_size))
                if may_widen and (painted := _painted(patch)):
                    painted = layer.shifted(painted, tile_size)
                    extent = extent.union(painted) if extent else painted
                    check_size(*extent.size, "the painted area reaches", _stray_advice(layer, painted))
                if any(patch[1]):
                    patches.append(patch)
            if patches:
                area = patches[0][0].unionall([area for area, _ in patches])
                held = _check_total(held + area.w * area.h)
                layer.area, layer.gids = area, _join(patches, area)
    if not extent and not findings.errors:
        raise Fault("the map has no cells. Paint some tiles, or give it a size with Map > Resize Map.")
    return extent


def _stray_advice(layer: FlatLayer, painted: Rect) -> str:
    return f"Look for a stray tile: one far corner is in {layer.where}, at cell {painted.topleft}."


def _check_total(cells: int) -> int:
    if cells > limits.LAYER_CELLS:
        raise OverLimit(
            f"the tile layers hold {cells:,} cells between them, and the limit is {limits.LAYER_CELLS:,}. "
            "Merge some layers."
        )
    return cells


def _stored_parts(layer: Element, root: Element) -> Iterator[Part]:
    data = layer.find("data")
    if data is None:
        return
    for chunk in data:
        if area := Rect(*map(int, _CHUNK_AREA(chunk.attrib))):
            yield area, data, chunk
    if not len(data) and (root.get("infinite") != "1" or (data.text or "").strip()):
        size = [int(layer.get(name, root.get(name, "0"))) for name in ("width", "height")]
        if area := Rect((0, 0), size):
            yield area, data, data


def _outermost_first(parts: list[Part]) -> list[Part]:
    """In this order the extent is known early, so a map that is too large is refused with little decoded."""
    if len(parts) < 2:
        return parts
    x, y = parts[0][0].unionall([area for area, _, _ in parts]).center
    return sorted(parts, key=lambda part: -abs(part[0].x - x) - abs(part[0].y - y))


def _painted(patch: Patch) -> Rect | None:
    """The smallest area that holds all of a patch's tiles."""
    area, gids = patch
    rows = [row for row in range(area.h) if any(gids[row * area.w : (row + 1) * area.w])]
    if not rows:
        return None
    left = next(column for column in range(area.w) if any(gids[column :: area.w]))
    right = next(column for column in reversed(range(area.w)) if any(gids[column :: area.w]))
    return Rect(area.x + left, area.y + rows[0], right - left + 1, rows[-1] - rows[0] + 1)


def _join(patches: list[Patch], whole: Rect) -> "array[int]":
    if len(patches) == 1:
        return patches[0][1]
    joined = blank(whole.w * whole.h)
    for (x, y, width, height), gids in patches:
        for row in range(height):
            start = (y - whole.y + row) * whole.w + x - whole.x
            joined[start : start + width] = gids[row * width : (row + 1) * width]
    return joined
