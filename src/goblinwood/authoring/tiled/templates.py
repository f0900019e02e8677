"""A template for each class, and the tileset of pictures that Tiled shows them with."""

import math
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, parse

import pygame

from goblinwood.actors.prop import Prop
from goblinwood.authoring.tiled.classes import kinds_of
from goblinwood.authoring.tiled.ledger import Ledger, child, write, xml
from goblinwood.content.game import Game
from goblinwood.engine import cells
from goblinwood.engine.units import TILE
from goblinwood.level.schema import Kind
from goblinwood.view import sheets
from goblinwood.view.colours import GOLD, INK

FOLDER = "templates"  # In the game's maps/.
TILESET = "pictures/things.tsx"  # In that.
AREAS = {"Shadow": (6, 4), "Ladder": (1, 4), "Water": (6, 3)}  # Rectangles that mark cells: sizes in tiles.
TINT = 50  # An opacity.
BOLT = ((4, -12), (-7, 2), (-1, 2), (-4, 12), (7, -3), (1, -3))


def refresh(game: Game, maps: Path, ledger: Ledger, *, afresh: bool) -> None:
    """The template of a class that is gone stays, since a map may still use it."""

    def keep(name: str, data: bytes) -> bool:
        path = maps / FOLDER / name
        if not afresh and path.exists() and not ledger.wrote(name, found := path.read_bytes()):
            return found == data
        write(maps, f"{FOLDER}/{name}", data)
        ledger.note(name, data)
        return True

    sheets.look_in(game.folders)
    pictures = {kind.name: image for kind in kinds_of(game) if (image := _picture(kind, game))}
    tileset = _tileset(maps / FOLDER / TILESET)
    before = xml(tileset)
    tiles = _tiles(tileset, pictures)
    for name, image in pictures.items():
        file = f"pictures/{name}.png"
        if _looks_like(maps / FOLDER / file, image):
            ledger.note(file, (maps / FOLDER / file).read_bytes())
        elif keep(file, _png(image)):
            tiles[name].attrib |= {"width": str(image.width), "height": str(image.height)}
    for size in ("width", "height"):
        tileset.set(f"tile{size}", str(max(int(each.get(size, 0)) for each in tileset.iter("image"))))
    tileset.set("tilecount", str(len(tileset.findall("tile"))))
    if xml(tileset) != before:
        write(maps, f"{FOLDER}/{TILESET}", xml(tileset))
    ids = {_class_of(tile): int(tile.attrib["id"]) for tile in tileset.iterfind("tile")}
    for kind in kinds_of(game):
        image = pictures.get(kind.name)
        gid = 1 + ids[kind.name] if image else 0
        keep(f"{kind.name}.tx", _template(kind.name, image.size if image else kind.size, gid))
    for name in AREAS.keys() & cells.BY_CLASS.keys():
        keep(f"{name}.tx", _template(name, (AREAS[name][0] * TILE, AREAS[name][1] * TILE), 0))


def _picture(kind: Kind, game: Game) -> pygame.Surface | None:
    """Its resting look, with its feet at the bottom centre. None for an invisible area."""
    sheet = next(filter(None, map(sheets.find, kind.sprites)), None)
    if sheet is None:
        return _outline(kind.size) if any(field.holds == "names" for field in kind.fields.values()) else None
    frame = sheet.clips.get("fly", sheet.first).frames[0]
    half = max(-frame.left, frame.left + frame.image.width, 1)
    width, height = TILE * math.ceil(2 * half / TILE), max(1, -frame.top)
    prop = game.catalog.classes[kind.name]
    if issubclass(prop, Prop) and (prop.stretches or prop.fills_cells):  # Play takes its box from the map.
        width, height = kind.size
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    frame.draw(surface, width // 2, height)
    return surface


def _outline(size: tuple[int, int]) -> pygame.Surface:
    """For an invisible prop that works others: a tinted box, with a bolt of lightning."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*GOLD, TINT))
    pygame.draw.rect(surface, GOLD, surface.get_rect(), 1)
    bolt = [(size[0] // 2 + x, size[1] // 2 + y) for x, y in BOLT]
    pygame.draw.polygon(surface, GOLD, bolt)
    pygame.draw.polygon(surface, INK, bolt, 1)
    return surface


def _looks_like(path: Path, image: pygame.Surface) -> bool:
    """Two versions of pygame may save one picture as different bytes."""
    try:
        found = pygame.image.load(path)
    except (OSError, pygame.error):
        return False
    return (
        found.size == image.size and len({pygame.image.tobytes(each, "RGBA") for each in (found, image)}) == 1
    )


def _png(image: pygame.Surface) -> bytes:
    pygame.image.save(image, data := BytesIO(), "picture.png")
    return data.getvalue()


def _tileset(path: Path) -> Element:
    if path.exists():
        return parse(path).getroot()
    sizes = dict.fromkeys(("tilewidth", "tileheight", "tilecount", "columns"), "0")
    root = Element("tileset", {"version": "1.8", "name": "things"} | sizes)
    child(root, "grid", orientation="orthogonal", width=1, height=1)
    return root


def _tiles(tileset: Element, pictures: Mapping[str, pygame.Surface]) -> dict[str, Element]:
    """Each class's <image>. Maps store a tile's id, so a class keeps the one it has, and none is reused."""
    images = {_class_of(tile): image for tile in tileset.iterfind("tile") for image in tile.iterfind("image")}
    for name, picture in pictures.items():
        if name not in images:
            last = max((int(tile.attrib["id"]) for tile in tileset.iterfind("tile")), default=-1)
            tile = child(tileset, "tile", id=last + 1, type=name)
            images[name] = child(
                tile, "image", source=f"{name}.png", width=picture.width, height=picture.height
            )
    return images


def _class_of(tile: Element) -> str:
    return tile.get("type") or tile.get("class", "")


def _template(name: str, size: tuple[int, int], gid: int) -> bytes:
    root = Element("template")
    if gid:
        child(root, "tileset", firstgid=1, source=TILESET)
    child(root, "object", type=name, **({"gid": gid} if gid else {}), width=size[0], height=size[1])
    return xml(root)
