"""houses.tsx: roofs, beams and walls, for houses that the hero can climb on and go into.

Each material has a row of tiles. Every pattern repeats in 16 px, so any two tiles of a row join.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from ..pixels import Mask, Pixels, blank, paste, ramp, shift
from .ground import MIDDLE, silhouette
from .scenery.easel import Easel
from .style import TILE
from .tsx import PICTURES, add_image, child, finish, start

COLUMNS = 32
SIDES = (1, 5, 7, 3)  # Of a neighbourhood, clockwise from the top.
VARIANTS = {".#.###.#.": 4, "...###.#.": 3, "...###...": 3, ".#.###...": 1, ".#..#..#.": 1}  # Further ones.
SLOPES = {"SlopeUp": ("..../#.##", "..../#..."), "SlopeDown": ("...#\\.##.", "...#\\....")}

Pattern = Callable[[Easel], tuple[np.ndarray, Mask]]  # Gives how lit each pixel is, and the joints.


def blocks(e: Easel, width: int, height: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A tone for each block of a bond, and each pixel's place across and down its block."""
    row, down = np.divmod(e.y, height)
    along = e.x + row % 2 * width // 2
    column, across = np.divmod(along, width)
    is_whole = (e.x - across) // TILE == (e.x - across + width - 1) // TILE
    tone = np.random.default_rng(e.rng.getrandbits(16)).random((3 * TILE, 3 * TILE))[row, column]
    return np.where(is_whole, tone, 0.5), across, down


def thatch(e: Easel) -> tuple[np.ndarray, Mask]:
    down = (e.y - (e.noise(1, e.height)[0] * 3.5).astype(int)) % 8
    return 0.12 + down * 0.075 + (e.noise(1, 5) - 0.5) * 0.55, down == 0


def slate(e: Easel) -> tuple[np.ndarray, Mask]:
    tone, across, down = blocks(e, 8, 4)
    return 0.15 + tone * 0.4 + down * 0.09, (down == 0) | (across == 0) | (across == 7) & (down == 3)


def timber(e: Easel) -> tuple[np.ndarray, Mask]:
    down = e.y % 8
    peg = (e.x % TILE == e.rng.randint(3, 12)) & (e.y % TILE == 12)
    return 0.72 - down * 0.085 + (e.noise(9, 1) - 0.5) * 0.5, (down == 7) | peg


def masonry(e: Easel) -> tuple[np.ndarray, Mask]:
    tone, across, down = blocks(e, 16, 8)
    light = 0.1 + tone * 0.35 + (down == 1) * 0.42 - (down == 7) * 0.2 + (e.noise(3, 2) - 0.5) * 0.35
    return light, (down == 0) | (across == 0) | (across == 1) & np.isin(down, (1, 7))


def boards(e: Easel) -> tuple[np.ndarray, Mask]:
    return 0.1 + (e.x % 8 == 7) * 0.3 + e.noise(1, 12) * 0.52, e.x % 8 == 0


def bricks(e: Easel) -> tuple[np.ndarray, Mask]:
    tone, across, down = blocks(e, 8, 4)
    return 0.25 + tone * 0.47, ((down == 0) | (across == 0)) & (e.noise(6, 5) > 0.4)


class Material(NamedTuple):
    name: str
    pattern: Pattern
    colours: str
    meaning: str = "Solid"
    slopes: bool = False


MATERIALS = (
    Material("Thatch", thatch, "=+*&$", slopes=True),
    Material("Slate", slate, "89MNO", slopes=True),
    Material("Timber", timber, "-=+*&"),
    Material("Masonry", masonry, "abccd"),
    Material("Back boards", boards, "-hi", meaning=""),
    Material("Back bricks", bricks, "#%ab", meaning=""),
    Material("False masonry", masonry, "abccd", meaning=""),
)


def draw(material: Material, around: str, seed: int) -> Pixels:
    e, colours = Easel(3 * TILE, 3 * TILE, f"{material.name} {seed}"), material.colours
    mask, (light, joints) = silhouette(around), material.pattern(e)
    if material.pattern is thatch:
        mask &= shift(mask, 0, -3) | (e.y % TILE < TILE - e.noise(1, e.height) * 4)  # A shaggy hem.
    e.image[mask] = ramp(colours)[np.clip(light * (len(colours) - 1), 0, len(colours) - 2).astype(int) + 1][
        mask
    ]
    e.flat(mask & joints, colours[0])
    e.darken(mask & ~shift(mask, 0, -3))
    e.flat(mask & ~(shift(mask, 1, 0) & shift(mask, -1, 0) & shift(mask, 0, -1)), colours[0])
    if material.meaning:  # Whatever can be stood on has the moss of the marsh's ground.
        drips = e.noise(2, e.height)
        for depth, letter, share in ((5, "<", 0.3), (4, ">", 0.3), (3, ">", 0.7), (2, "^", 1), (1, "~", 1)):
            e.flat(mask & ~shift(mask, 0, depth) & (drips <= share), letter)
    return e.image[MIDDLE]


def shapes(material: Material) -> Iterator[tuple[str, str]]:
    """The neighbourhood and the class of each tile in its row."""
    for top, left, right, bottom in product("#.", repeat=4):
        yield f".{top}.{left}#{right}.{bottom}.", material.meaning
    for around, count in VARIANTS.items():
        yield from [(around, material.meaning)] * count
    for meaning, arounds in SLOPES.items() if material.slopes else ():
        yield from ((around, meaning) for around in arounds)


def write_houses() -> None:
    atlas = blank(COLUMNS * TILE, len(MATERIALS) * TILE)
    for row, material in enumerate(MATERIALS):
        for column, (around, _) in enumerate(shapes(material)):
            paste(atlas, draw(material, around, column), column * TILE, row * TILE)
    tileset = start("houses", TILE, TILE, len(MATERIALS) * COLUMNS, COLUMNS)
    add_image(tileset, atlas, PICTURES / "houses.png")
    for row, material in enumerate(MATERIALS):
        for number, (_, meaning) in enumerate(shapes(material), row * COLUMNS):
            if meaning:
                child(tileset, "tile", id=number, type=meaning)
    wangsets = child(tileset, "wangsets")
    for row, material in enumerate(MATERIALS):
        brush = child(wangsets, "wangset", name=material.name, type="edge", tile=row * COLUMNS)
        child(brush, "wangcolor", name=material.name, color="#a3673f", tile=row * COLUMNS, probability=1)
        for number, (around, _) in enumerate(shapes(material), row * COLUMNS):
            if around[4] == "#" and around.count("#") > 1:
                sides = ",".join(f"{int(around[side] == '#')},0" for side in SIDES)
                child(brush, "wangtile", tileid=number, wangid=sides)
    finish(tileset)
