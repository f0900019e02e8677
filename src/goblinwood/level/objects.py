"""Reads a map's objects: actors and props, rectangles that mark cells, and scenery."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from goblinwood.engine import cells
from goblinwood.level import facts, limits
from goblinwood.level.facts import ALWAYS, Condition
from goblinwood.level.layers import nearest_whole
from goblinwood.level.model import Placement
from goblinwood.level.parser import user_properties
from goblinwood.level.problems import (
    OUTSIDE,
    Cell,
    Fault,
    Findings,
    OverLimit,
    Remark,
    guess,
    nearest,
    plain,
    suggestion,
)
from goblinwood.level.properties import FACING, UNKNOWN, Reading, describe, read_properties
from goblinwood.level.scenery import Stamp
from goblinwood.level.schema import Kind
from goblinwood.level.terrain import Terrain
from goblinwood.level.tiles import CELL_BITS, TileFacts, Tiles
from goblinwood.level.workload import ObjectLoad

Point = tuple[float, float]
_Given = tuple[tuple[str, str], ...]  # Properties, as the map writes them.

_LINES_FOR_ONE_FAULT = 10  # A mistake in a template can be on thousands of objects.


class _Shape(NamedTuple):
    """An object's outline in the level's pixels, after alignment, drawing offset and rotation."""

    corners: list[Point]
    size: Point  # Before rotation.
    left: float
    top: float
    right: float
    bottom: float


class ObjectReader:
    """Takes pytmx's objects one at a time, and collects the placements."""

    def __init__(self, kinds: Mapping[str, Kind], tiles: Tiles, terrain: Terrain, findings: Findings) -> None:
        self.placements: list[Placement] = []
        self.conditions: list[tuple[str, Condition]] = []  # With how a message names the object.
        self._kinds = {plain(name): kind for name, kind in kinds.items()}
        self._fields = {kind.name: {**kind.fields, "facing": FACING} for kind in kinds.values()}
        self._class_names = [*kinds, *cells.BY_CLASS]
        self._tiles = tiles
        self._terrain = terrain
        self._findings = findings
        # Most objects are like many others.
        self._settings = cache(self._read_settings)
        self._slip_for = cache(lambda name: nearest(name, self._class_names))
        self._advice = cache(self._advice_on_class)
        self._listed_classes = False
        self._load = ObjectLoad(terrain)

    def read(self, thing: Any, offset: Point, condition: Condition = ALWAYS) -> Stamp | None:
        """Note what the object means, and return its picture if it shows one. `condition` is its layer's."""
        try:
            tile = self._tiles[thing.gid]
        except OverLimit:
            raise
        except Fault as fault:
            self._findings.error(str(fault), f"object {thing.id}")
            return None
        form = vars(thing).get("shape", "rectangle")
        shape = _outline(thing, form, tile, offset)
        class_name = (thing.type or "").strip() or tile.class_name
        key = plain(class_name or ("" if form == "text" else thing.name or ""))
        given = (*tile.properties.items(), *user_properties(thing.properties).items())
        own = self._kinds[key].fields if key in self._kinds else ()  # A class may have its own `when`.
        if stated := {name: text for name, text in given if name.lower() in facts.FIELDS.keys() - own}:
            condition = condition.and_that_of(stated)
            given = tuple(each for each in given if each[0] not in stated)
        if condition:
            self.conditions.append((f"object {thing.id}", condition))
        if key in self._kinds:
            self._place(thing, self._kinds[key], form, shape, tile, given, condition)
        elif key in CELL_BITS:
            self._mark(thing, CELL_BITS[key], form, shape, tile, condition)
        elif class_name:
            text = f'unknown class "{class_name}" is ignored. {self._advice(key)}'.strip()
            self._findings.add_alike(
                ("class", key), ("warning", text), f"object {thing.id}", self._cell(shape)
            )
        elif key and not thing.gid and (meant := self._slip_for(key)):
            text = f'"{thing.name}" has no class, so it is ignored. Did you mean {meant}?'
            self._findings.add_alike(
                ("name", key), ("warning", text), f"object {thing.id}", self._cell(shape)
            )
        if not thing.gid and key not in self._kinds:
            self._findings.undrawn["text object" if form == "text" else "shape object"] += 1
        if not (tile.picture and thing.visible):
            return None
        if max(shape.size) > limits.TILE_SIDE:
            self._findings.undrawn["oversized tile object"] += 1
            self._warn(
                f"it is over {limits.TILE_SIDE} pixels across, so it is not drawn. Shrink it.", thing, shape
            )
            return None
        centre = (shape.left + shape.right) / 2, (shape.top + shape.bottom) / 2
        opacity = max(0, min(vars(thing).get("opacity", 1), 1))
        hidden = key in self._kinds or CELL_BITS.get(key) in (cells.RETURN, cells.LADDER, cells.WATER)
        return Stamp(tile.picture, centre, shape.size, thing.rotation, opacity, hidden, condition)

    def check_links(self) -> None:
        """Once every object is read: a property that names another object must name a fitting one."""
        kind_of = {placement.id: placement.kind for placement in self.placements}
        for placement in self.placements:
            for name, value in placement.properties.items():
                field = self._fields[placement.kind][name]
                if field.type != "object":
                    continue
                target = kind_of.get(int(value))
                if target is None or (field.refers_to and target not in field.refers_to):
                    found = f"has the class {target}" if target else "is missing or has no known class"
                    text = f"{name} names object {value}, which {found}. Make it {describe(field)}."
                    self._findings.error(text, placement.where, placement.cell(self._terrain.tile_size))

    def _place(
        self,
        thing: Any,
        kind: Kind,
        form: str,
        shape: _Shape,
        tile: TileFacts,
        given: _Given,
        when: Condition,
    ) -> None:
        if when and kind.role == "hero":
            self._warn(
                "the hero is always there, so its when and unless are ignored. Clear them.", thing, shape
            )
        values, remarks = self._settings(kind.name, given)
        for remark in remarks:
            self._add(remark, f"object {thing.id} ({kind.name})", shape, kind.name)
        values = dict(values)
        facing = values.pop("facing", "left" if _is_mirrored(tile, thing.rotation) else "right")
        is_path = form in ("polyline", "polygon")
        self.placements.append(
            Placement(
                thing.id,
                kind.name,
                nearest_whole((shape.left + shape.right) / 2),
                nearest_whole(shape.bottom),
                0 if is_path else nearest_whole(shape.right - shape.left),
                0 if is_path else nearest_whole(shape.bottom - shape.top),
                -1 if facing == "left" else 1,
                values,
                tuple((nearest_whole(x), nearest_whole(y)) for x, y in shape.corners) if is_path else (),
                form == "polygon",
                bool(tile.picture and thing.visible),
                (thing.name or "").strip(),
                condition=ALWAYS if kind.role == "hero" else when,
            )
        )
        self._load.add_placement(self.placements[-1], kind)

    def _advice_on_class(self, name: str) -> str:
        """The list of classes is long, so it is given once."""
        if (close := guess(name, self._class_names)) or self._listed_classes:
            return close
        self._listed_classes = True
        return suggestion(name, self._class_names)

    def _read_settings(self, name: str, given: _Given) -> Reading:
        values, remarks = read_properties(dict(given), self._fields[name])
        warnings = self._kinds[plain(name)].warnings(values)
        return values, [*remarks, *(("warning", warning) for warning in warnings)]

    def _mark(
        self, thing: Any, bits: int, form: str, shape: _Shape, tile: TileFacts, when: Condition
    ) -> None:
        if bits & cells.SLOPE and not thing.gid:
            self._warn("only a tile can be a slope, so this is ignored. Paint slope tiles.", thing, shape)
        elif form not in ("rectangle", "point") or thing.rotation % 90:
            self._warn("only an upright rectangle marks cells, so this is ignored. Draw one.", thing, shape)
        else:
            self._load.add_mark(f"object {thing.id}", shape.left, shape.top, shape.right, shape.bottom)
            turned = tile.bits if bits == CELL_BITS.get(plain(tile.class_name)) else bits
            lift = 0 if shape.bottom > shape.top or shape.right > shape.left else 1  # A point is feet.
            if not self._terrain.under(when).cover(
                shape.left, shape.top - lift, shape.right, shape.bottom - lift, turned
            ):
                self._warn(OUTSIDE, thing, shape)

    def _warn(self, text: str, thing: Any, shape: _Shape) -> None:
        self._add(("warning", text), f"object {thing.id}", shape)

    def _add(self, remark: Remark, where: str, shape: _Shape, kind: str = "") -> None:
        lines = 1 if remark[1].startswith(UNKNOWN) else _LINES_FOR_ONE_FAULT
        self._findings.add_alike((kind, remark), remark, where, self._cell(shape), lines)

    def _cell(self, shape: _Shape) -> Cell:
        width, height = self._terrain.tile_size
        return int((shape.left + shape.right) / 2 // width), int((shape.bottom - 1) // height)


def _is_mirrored(tile: TileFacts, rotation: float) -> bool:
    """Tiled 1.8 saves a horizontal flip as a vertical one and a half turn."""
    return tile.picture is not None and tile.picture.flip_x != (90 < rotation % 360 < 270)


def _outline(thing: Any, form: str, tile: TileFacts, offset: Point) -> _Shape:
    origin_x, origin_y = thing.x + offset[0], thing.y + offset[1]
    if form == "point" and not tile.picture:
        return _Shape([], (0, 0), origin_x, origin_y, origin_x, origin_y)
    width, height = thing.width, thing.height
    left = top = 0.0
    if tile.picture:
        width, height = width or tile.picture.size[0], height or tile.picture.size[1]
        right, down = tile.picture.scaled_offset(tile.picture.fitted((abs(width), abs(height))))
        left, top = right - tile.alignment[0] * width, down - tile.alignment[1] * height
    if form in ("polyline", "polygon"):
        corners = [(x - thing.x, y - thing.y) for x, y in thing.points]
    else:
        corners = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    if thing.rotation:
        # Rounded, so that a quarter turn is exact and every platform agrees.
        cos, sin = (round(turn(math.radians(thing.rotation)), 12) for turn in (math.cos, math.sin))
        corners = [(x * cos - y * sin, x * sin + y * cos) for x, y in corners]
    corners = [(origin_x + x, origin_y + y) for x, y in corners]
    xs, ys = zip(*corners, strict=True)
    return _Shape(corners, (abs(width), abs(height)), min(xs), min(ys), max(xs), max(ys))
