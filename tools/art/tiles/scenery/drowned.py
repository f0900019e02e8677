"""The village that the marsh swallowed. The foot of each piece goes at or under the waterline."""

from functools import partial

import numpy as np

from ...pixels import shift
from . import common
from .building import DARK_WOOD, SEDGE, beard, planks, shingles, window
from .easel import Easel, Piece

STONE = "%abbc"
SLATE = "%89MN"
GHOST_LIGHT = "CDEF"


def sink(e: Easel, slope: float) -> None:
    """Tip the picture, so that its right side is lower; and stain it where the water reaches."""
    rows = e.y - np.rint(e.x * slope - min(slope, 0) * e.width).astype(int)
    e.image[:] = np.where(rows >= 0, e.image[rows.clip(0), e.x], 0)
    columns = e.x - np.rint((e.height - e.y) * slope).astype(int)
    e.image[:] = np.where((columns >= 0) & (columns < e.width), e.image[e.y, columns.clip(0, e.width - 1)], 0)
    e.darken(e.painted & (e.y > e.height - 7 - e.noise(2, e.height) * 9))


def chapel(e: Easel) -> None:
    e.bricks(e.box(52, 98, 112, 80), STONE, 5)
    roof = e.shape("50,62 150,62 170,102 50,102")
    hole = e.ragged(e.oval(122, 72, 24, 22), 9, 6)
    for x in range(100, 148, 8):
        e.beam(f"{x},63 {x + 6},98", 2, DARK_WOOD)
    e.beam("96,63 150,63", 2, DARK_WOOD)
    shingles(e, roof & ~hole, SLATE)
    for x in (80, 112, 144):
        light = e.arch(x, 124, 6) & (e.y < 148)
        e.form(e.arch(x, 124, 9) & (e.y < 151), STONE + "d", 1.5)
        e.paint(light, GHOST_LIGHT + "I", (e.y - 112) / 44 + (e.noise(3, 3) - 0.5) * 0.5)
        e.flat(light & (((e.x - x + e.y) % 6 == 0) | ((e.x - x - e.y) % 6 == 0)), "B")
    e.bricks(e.box(12, 52, 44, 130), STONE, 5, 4)
    for y in (52, 96):
        e.form(e.box(10, y, 48, 4), STONE + "d", 1.5)
    e.flat(e.arch(34, 72, 8) & (e.y < 92), "#")
    e.form(e.oval(34, 80, 5, 7) & (e.y < 83) | e.box(28, 82, 13, 3), "BCDE", 3)
    common.arcade(e, 34, 136, 10, STONE)
    e.flat(e.arch(34, 136, 10), "#")
    shingles(e, e.shape("34,10 44,36 60,53 8,53 24,36"), SLATE)
    e.form(e.box(33, 0, 2, 12) | e.box(30, 3, 8, 2), "abc", 1)
    e.moss(0.3, SEDGE)
    for x, y in ((14, 56), (52, 100), (70, 103), (128, 103), (162, 103)):
        beard(e, x, y, 3, e.rng.randint(14, 30))
    sink(e, 0.07)


def roof(e: Easel) -> None:
    e.bricks(e.box(72, 2, 11, 30), STONE, 4)
    e.form(e.box(70, 1, 15, 3), STONE, 1)
    for x in range(24, 56, 7):
        e.beam(f"{x},15 {x - 4},44", 2, DARK_WOOD)
    shingles(e, e.shape("18,14 88,14 104,56 2,56") & ~e.ragged(e.oval(38, 22, 17, 15), 7), SLATE)
    e.beam("16,14 90,14", 3, DARK_WOOD)
    planks(e, e.shape("66,27 76,37 76,50 56,50 56,37"), "%abb")
    window(e, 63, 38, 7, 8, DARK_WOOD, "##AB")
    e.moss(0.45, SEDGE)
    sink(e, 0.08)


def gable(e: Easel) -> None:
    e.bricks(e.shape("36,8 64,42 64,80 8,80 8,42"), STONE, 5)
    for path in ("36,5 3,46", "36,5 69,46"):
        shingles(e, e.line(path, 6), SLATE)
    e.beam("8,50 64,50", 3, DARK_WOOD)
    window(e, 31, 28, 11, 13, DARK_WOOD, GHOST_LIGHT)
    for x in (17, 45):
        window(e, x, 60, 11, 13, DARK_WOOD, "##AB")
    e.moss(0.4, SEDGE)
    beard(e, 6, 47, 2, 16)
    sink(e, -0.07)


def chimney(e: Easel) -> None:
    e.bricks(e.box(4, 8, 16, 60), STONE, 4, 4)
    e.form(e.box(2, 8, 20, 4), STONE, 1.5)
    e.form(e.box(8, 1, 7, 7), "%hij", 3)
    e.moss(0.4, SEDGE)
    sink(e, 0.08)


def gravestones(e: Easel) -> None:
    for path, half in (("9,30 7,13", 6), ("45,30 48,18", 5), ("27,30 28,9", 7)):
        e.form(e.limb(path, half), STONE + "d", 2, 0.3)
    e.darken(e.box(27, 8, 2, 12) | e.box(24, 11, 8, 2) | e.box(4, 13, 7, 8) & (e.y % 3 == 0))
    e.moss(0.35, SEDGE)


def cross(e: Easel) -> None:
    e.form(e.ring(12.5, 12, 8, 2.5), STONE, 1)
    e.form(e.box(10, 1, 6, 44) | e.box(2, 9, 22, 6) | e.box(6, 36, 14, 9), STONE + "d", 2, 0.3)
    e.moss(0.3, SEDGE)
    beard(e, 4, 15, 2, 12)
    sink(e, 0.1)


def statue(e: Easel) -> None:
    common.knight(e, STONE + "d")
    e.image[:] = shift(e.image, 0, 4)
    e.moss(0.5, SEDGE)
    for x, y in ((10, 34), (60, 36)):
        beard(e, x, y, 3, 26)
    sink(e, -0.06)


def fence(e: Easel, colours: str = "#%ab") -> None:
    for x in range(3, e.width - 2, 6):
        lean, top = e.rng.randint(-2, 2), e.rng.randint(2, 7)
        e.flat(e.line(f"{x},{e.height} {x + lean},{top}"), colours[3])
        e.stamp(".c. bbc", x + lean - 1, top - 2)
    e.beam(f"0,11 {e.width},13", 2, colours)
    beard(e, 20, 12, 3, 10)


PIECES = {
    "sunken_chapel": Piece(184, 172, chapel),
    "drowned_roof": Piece(108, 56, roof),
    "drowned_gable": Piece(72, 80, gable),
    "drowned_chimney": Piece(28, 56, chimney),
    "drowned_statue": Piece(72, 88, statue),
    "gravestones": Piece(56, 26, gravestones),
    "grave_cross": Piece(30, 44, cross),
    "grave_fence": Piece(64, 24, partial(fence, colours="#%bc")),
}
