"""Write the pictures, and the Tiled tilesets that describe them."""

import shutil
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np

from ..pixels import Pixels, blank, paste
from ..sheet import ROOT, SPRITES, write_png
from .brushes import brushes
from .layout import COLUMNS, LAYOUT
from .style import TILE, Style

TILESETS = ROOT / "maps" / "tilesets"
PICTURES = SPRITES / "tiles"
FRAME_MS = 110


def child(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def start(name: str, width: int, height: int, count: int, columns: int) -> ET.Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return ET.Element("tileset", {"version": "1.8", "name": name} | {k: str(v) for k, v in sizes.items()})


def add_image(parent: ET.Element, image: Pixels, path: Path, alpha: np.ndarray | None = None) -> None:
    write_png(image, path, alpha)
    source = f"../../{path.relative_to(ROOT).as_posix()}"
    child(parent, "image", source=source, width=image.shape[1], height=image.shape[0])


def animate(tile: ET.Element, frames: Iterable[int]) -> None:
    animation = child(tile, "animation")
    for frame in frames:
        child(animation, "frame", tileid=frame, duration=FRAME_MS)


def finish(tileset: ET.Element) -> None:
    ET.indent(tileset, " ")
    TILESETS.mkdir(parents=True, exist_ok=True)
    text = ET.tostring(tileset, encoding="UTF-8", xml_declaration=True)
    (TILESETS / f"{tileset.get('name')}.tsx").write_bytes(text + b"\n")


def write_terrain(style: Style) -> None:
    """Write REGION.tsx: the 16 px tiles with their classes and brushes."""
    rows = max(LAYOUT) // COLUMNS + 1
    atlas = blank(COLUMNS * TILE, rows * TILE)
    alpha = atlas.copy()
    for number, tile in LAYOUT.items():
        row, column = divmod(number, COLUMNS)
        image = tile.draw(style, Random(number - tile.frame))
        paste(atlas, image, column * TILE, row * TILE)
        paste(alpha, tile.opacity[image], column * TILE, row * TILE)
    tileset = start(style.region, TILE, TILE, rows * COLUMNS, COLUMNS)
    add_image(tileset, atlas, PICTURES / f"{style.region}.png", alpha)
    for number, tile in LAYOUT.items():
        facts = {"type": tile.meaning} if tile.meaning else {}
        if tile.probability != 1:
            facts["probability"] = f"{tile.probability:g}"
        if facts or tile.frames > 1:
            element = child(tileset, "tile", id=number, **facts)
            if tile.editor_only:
                child(child(element, "properties"), "property", name="editor_only", type="bool", value="true")
            if tile.frames > 1:
                animate(element, range(number, number + tile.frames))
    wangsets = child(tileset, "wangsets")
    for brush in brushes():
        wangset = child(wangsets, "wangset", name=brush.name, type=brush.kind, tile=brush.colours[0].icon)
        for name, colour, icon, probability in brush.colours:
            child(wangset, "wangcolor", name=name, color=colour, tile=icon, probability=f"{probability:g}")
        for number, wang_id in brush.tiles.items():
            child(wangset, "wangtile", tileid=number, wangid=",".join(map(str, wang_id)))
    finish(tileset)


def write_scenery(region: str, pieces: Mapping[str, Sequence[Pixels]]) -> None:
    """Write REGION-scenery.tsx: a picture for each frame of each piece, numbered in order."""
    folder = PICTURES / region
    shutil.rmtree(folder, ignore_errors=True)
    shapes = [frame.shape for frames in pieces.values() for frame in frames]
    height, width = map(max, zip(*shapes, strict=True))
    tileset = start(f"{region}-scenery", width, height, len(shapes), 0)
    child(tileset, "grid", orientation="orthogonal", width=1, height=1)
    first = 0
    for name, frames in pieces.items():
        for index, frame in enumerate(frames):
            tile = child(tileset, "tile", id=first + index)
            add_image(tile, frame, folder / (f"{name}-{index}.png" if index else f"{name}.png"))
            if index == 0 and len(frames) > 1:
                animate(tile, range(first, first + len(frames)))
        first += len(frames)
    finish(tileset)
