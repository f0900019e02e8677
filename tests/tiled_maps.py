"""Small Tiled files written as text, and a few classes to load them with."""

from pathlib import Path

import pygame

from goblinwood.level.load import MapError, load
from goblinwood.level.schema import Field, Kind

CASES = Path(__file__).parent / "tiled-cases"
TILESETS = CASES / "tilesets"
GROUND, WALL, PLATFORM, HAZARD, RETURN, PLANT, ARROW = 1, 2, 3, 4, 5, 6, 8  # Gids in tiles.tsx.
FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29
TILES = f'<tileset firstgid="1" source="{TILESETS / "tiles.tsx"}"/>'
PLAYER = '<object id="100" type="Player" x="8" y="16"/>'

_HP = {"hp": Field("float", 10, low=1, high=1000)}
_GOBLIN = _HP | {"guard": Field("bool", False), "sight": Field("float", 5), "view_angle": Field("float", 120)}
_LEVER = {
    "opens": Field("object", 0, refers_to=("Exit",)),
    "uses": Field("int", 1),
    "text": Field("string", ""),
}
REGIONS = ("forest", "mines", "keep")
KINDS = {
    kind.name: kind
    for kind in (
        Kind("Player", "hero", "", _HP, (10, 24), (), falls=True),
        Kind("Goblin", "monster", "", _GOBLIN, (10, 20), (), falls=True),
        Kind("Exit", "prop", "", {}, (16, 32), ()),
        Kind("Lever", "prop", "", _LEVER, (16, 16), ()),
    )
}


def attributes(values):
    return " ".join(f'{name}="{value}"' for name, value in values.items())


def properties(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def layer(*rows, name="Ground", **extra):
    cells = ",".join(str(gid) for row in rows for gid in row)
    head = attributes({"name": name, "width": len(rows[0]), "height": len(rows), **extra})
    return f'<layer {head}><data encoding="csv">{cells}</data></layer>'


def objects(*things, **extra):
    return f'<objectgroup name="Things" {attributes(extra)}>{"".join(things)}</objectgroup>'


def thing(kind, x, y, inside="", id=1, **extra):
    return f'<object id="{id}" type="{kind}" x="{x}" y="{y}" {attributes(extra)}>{inside}</object>'


def write_map(folder, *parts, size=(4, 4), tilesets=TILES, **extra):
    head = {"width": size[0], "height": size[1], "tilewidth": 16, "tileheight": 16, **extra}
    path = folder / "map.tmx"
    path.write_text(f"<map {attributes(head)}>{tilesets}{''.join(parts)}</map>", encoding="utf-8")
    return path


def loaded(folder, *parts, **extra):
    return load(write_map(folder, *parts, **extra), KINDS, REGIONS, need_player=False)


def refusal(path):
    """The message that a map is refused with."""
    try:
        load(path, KINDS, REGIONS)
    except MapError as error:
        return str(error)
    raise AssertionError(f"{path} was loaded")


def largest_difference(ours, theirs):
    """In levels of one channel. The colour of a clear pixel does not count."""
    assert ours.size == theirs.size
    a, b = (pygame.image.tobytes(surface, "RGBA") for surface in (ours, theirs))
    if a == b:
        return 0
    shown = (
        at for at in range(0, len(a), 4) if a[at : at + 4] != b[at : at + 4] and (a[at + 3] or b[at + 3])
    )
    return max((abs(a[at + part] - b[at + part]) for at in shown for part in range(4)), default=0)
