"""Which tile goes where. Every region has this layout, so a map can swap one tileset for another.

Maps store a tile's place in this list, even a blank tile's: add new ones at the end, and leave the gaps.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from random import Random

import numpy as np

from ..palette import OPAQUE
from ..pixels import Pixels
from ..things import ladders, water
from . import dressing, fittings, ground
from .ground import EDGES, ENCLOSED, essential
from .style import Style

COLUMNS = 24
STRAIGHT_EDGES = {"...######": 12, "######...": 6, ".##.##.##": 6, "##.##.##.": 6}  # Variants of each.
THIN_GROUND = {"...###...": 7, ".#..#..#.": 4}  # Further variants of ledges and pillars one tile thick.
PLATFORM_SIDES = {"end": ".", "wall": ".", "": "#"}
SLOPES = (("SlopeUp", "/", 1), ("SlopeDown", "\\", -1))  # The class, the sign, and which way it rises.
# A slope has the shape of a square corner, and Tiled chooses between such tiles by chance. This makes the
# Hills brush choose the slope. brushes.py cancels it for the Ground brush.
SLOPE_ODDS = 1e6


@dataclass(frozen=True)
class Tile:
    name: str  # Variants share it.
    draw: Callable[[Style, Random], Pixels]
    meaning: str = ""  # Its class in Tiled.
    brush: str = ""
    around: str = ""  # The neighbourhood in which the brush paints it.
    probability: float = 1
    frames: int = 1  # It is animated through this many tiles, starting with itself.
    frame: int = 0
    opacity: np.ndarray = field(default_factory=OPAQUE.copy)  # For each colour.
    editor_only: bool = False
    joint: str = ""  # "top" or "bottom": the side on which a slope meets the tile under it.


def earth(brush: str, meaning: str, most: int) -> Iterator[Tile]:
    """A whole brush of ground, with at most so many variants of an edge."""
    for around in EDGES:
        variants = STRAIGHT_EDGES.get(around, 3 if around.count(".") in (1, 5) else 1)
        for _ in range(min(variants, most)):
            yield Tile(f"{brush} {around}", partial(ground.solid, around), meaning, brush, around)
    yield Tile(f"{brush} deep", partial(ground.deep, ""), meaning, brush, ENCLOSED, probability=16)
    for buried in (ground.BURIED * 2)[: most * 2]:
        yield Tile(f"{brush} buried", partial(ground.deep, buried), meaning, brush, ENCLOSED)
    for _ in range(min(most, 8)):
        yield Tile(f"{brush} shallow", ground.shallow, meaning, brush, ENCLOSED, probability=0.2)


def thin_ground() -> Iterator[Tile]:
    for around, variants in THIN_GROUND.items():
        for _ in range(variants):
            yield Tile(f"Ground {around}", partial(ground.solid, around), "Solid", "Ground", around)


def sloping(name: str, meaning: str, rows: Sequence[str], sign: str, step: int, joint: str) -> Tile:
    """`rows` are its neighbourhood as if the slope rose to the right. With a `joint`, brushes paint it."""
    around = "".join(row[::step] for row in rows)
    tile = Tile(name, partial(ground.solid, around.replace("/", sign)), meaning)
    if not joint:
        return tile
    squared = essential(around.replace("/", "#"))
    return replace(tile, brush="Ground", around=squared, probability=SLOPE_ODDS, joint=joint)


def slopes() -> Iterator[Tile]:
    """Each slope, and the solid tile under it, with the ground running on or open on each side."""
    for meaning, sign, step in SLOPES:
        for high in "###.":
            rows = ("...", f"./{high}", f"##{high}")
            yield sloping(f"{meaning} {high}", meaning, rows, sign, step, "bottom" * (high == "#"))
        for low, high, below in (*product("#.", repeat=3), "###", "###"):
            rows = (f"./{high}", f"{low}#{high}", below * 3)
            yield sloping(
                f"under {meaning} {low}{high}{below}", "Solid", rows, sign, step, "top" * (high == "#")
            )


def under_slopes() -> Iterator[Tile]:
    """The rest of the shapes that the ground under a slope can have: those with a gap in the row below."""
    for (meaning, sign, step), (low, below) in product(
        SLOPES, (("#", "##."), ("#", ".##"), ("#", ".#."), (".", ".#."))
    ):
        yield sloping(
            f"under {meaning} {low}#{below}", "Solid", ("./#", f"{low}##", below), sign, step, "top"
        )


def cliff_feet() -> Iterator[Tile]:
    """Hills puts a slope's lower tile under a cliff too. With these, Ground can leave such a cliff whole."""
    for (_, _, step), above in product(SLOPES, (".##", "###", "##.")):
        rows = (above, "###" if above[0] == "#" else ".##", ".##")
        around = "".join(row[::step] for row in rows)
        yield Tile(f"foot {around}", partial(ground.solid, around), "Solid", "Ground", around, joint="bottom")


def beds() -> Iterator[Tile]:
    """Ground without its bright edge, for under spikes and pools."""
    for around in EDGES:
        if around[1] == ".":
            for _ in range(4 if around in STRAIGHT_EDGES else 1):
                yield Tile(f"bed {around}", partial(ground.solid, around, walkable=False), "Solid")


def platforms() -> Iterator[Tile]:
    for left, right in (*product(PLATFORM_SIDES, repeat=2), ("", ""), ("", "")):
        around = f"...{PLATFORM_SIDES[left]}#{PLATFORM_SIDES[right]}..."
        draw = partial(fittings.platform, left, right)
        yield Tile(
            f"Platform {left}-{right}", draw, "Platform", "Platform", around, "wall" not in (left, right)
        )


def hazards() -> Iterator[Tile]:
    for turns, surface in enumerate(("floor", "right wall", "ceiling", "left wall")):
        for _ in range(3):
            yield Tile(f"spikes {surface}", partial(turned_spikes, turns), "Hazard")
    for name, meaning in (("pool", "Hazard"), ("water", "")):
        for _, frame in product(range(2), range(fittings.POOL_FRAMES)):
            draw = partial(fittings.pool, bool(meaning), frame)
            if frame:
                yield Tile(f"{name} frame", draw, meaning, frame=frame)
            else:
                yield Tile(name, draw, meaning, frames=fittings.POOL_FRAMES)
        for _ in range(3):
            yield Tile(f"{name} depths", partial(fittings.pool_depths, bool(meaning)), meaning)


def turned_spikes(turns: int, style: Style, rng: Random) -> Pixels:
    return np.rot90(fittings.spikes(style, rng), turns)


def back_walls() -> Iterator[Tile]:
    for around in EDGES:
        for _ in range(3 if around in STRAIGHT_EDGES else 1):
            yield Tile(f"Back wall {around}", partial(ground.back_wall, around, 0.6), "", "Back wall", around)
    for name, share, variants in (("plain", 0, 1), ("sparse", 0.4, 6), ("dense", 0.9, 6)):
        for _ in range(variants):
            yield Tile(
                f"Back wall {name}", partial(ground.back_wall, ENCLOSED, share), "", "Back wall", ENCLOSED
            )


def trimmings() -> Iterator[Tile]:
    for shape, variants in dressing.VARIANTS.items():
        for index in range(variants):
            yield Tile(shape.__name__, partial(dressing.draw, shape, index))


def ladder(part: str, style: Style, rng: Random) -> Pixels:
    return ladders.cell(style.region, part)


def wading_water(draw: Callable[[int], Pixels], frame: int, style: Style, rng: Random) -> Pixels:
    return water.cell(style.region, draw, frame)


def areas() -> Iterator[Tile]:
    """What can also be placed as a rectangle."""
    for part in ladders.PARTS:
        yield Tile(f"Ladder {part}", partial(ladder, part), "Ladder")
    yield Tile("Shadow", fittings.shadow_marker, "Shadow", opacity=fittings.SHADE, editor_only=True)
    for draw, frame in product((water.surface, water.deep), range(water.FRAMES)):
        tile = Tile(
            f"Water {draw.__name__}", partial(wading_water, draw, frame), "Water", opacity=water.OPACITY
        )
        yield replace(tile, frame=frame) if frame else replace(tile, frames=water.FRAMES)


def arrange(*groups: Iterable[Tile]) -> dict[int, Tile]:
    """Number the tiles, starting each group on a row of its own."""
    tiles: dict[int, Tile] = {}
    for group in groups:
        rows = max(tiles, default=-1) // COLUMNS + 1
        tiles |= enumerate(group, rows * COLUMNS)
    return tiles


LAYOUT = arrange(
    earth("Ground", "Solid", most=12),
    (*slopes(), *thin_ground()),
    beds(),
    (*platforms(), Tile("Return", fittings.return_marker, "Return")),
    hazards(),
    back_walls(),
    trimmings(),
    earth("False ground", "", most=4),
    (*under_slopes(), *cliff_feet()),
    areas(),
)
