"""What the forest has swallowed."""

from functools import partial

import numpy as np

from . import common
from .easel import Easel, Piece, points

RUIN = "%0123"
CARVED = "%abcd"


def overgrow(e: Easel, vines: str, share: float = 0.45) -> None:
    e.moss(share)
    for x, y in points(vines):
        e.vine(x, y, e.rng.randint(12, 34))


def broken_wall(e: Easel, skyline: tuple[int, ...]) -> np.ndarray:
    stepped = (e.x + e.y // 6 % 2 * 4) // 8 * 8
    return e.y // 6 * 6 > np.interp(stepped, np.linspace(0, e.width, len(skyline)), skyline)


def great_arch(e: Easel) -> None:
    wall = broken_wall(e, (50, 8, 0, 2, 18, 34, 80)) & e.box(6, 0, 116, 999) & ~e.arch(64, 68, 30)
    e.bricks(wall, RUIN)
    common.arcade(e, 64, 68, 30, RUIN)
    for x in (22, 106):
        common.column(e, x, 62, 6, RUIN)
    e.form(e.shape("58,20 70,20 68,35 60,35"), RUIN, 2)
    overgrow(e, "44,40 52,32 78,38 14,40 98,40")
    e.leaves(30, 14, 14, 6, "mno")


def aqueduct(e: Easel) -> None:
    wall = broken_wall(e, (30, 2, 0, 0, 10, 4, 24, 70))
    for x in (32, 80, 128):
        wall &= ~e.arch(x, 48, 14)
    e.bricks(wall, RUIN)
    for x in (32, 80, 128):
        common.arcade(e, x, 48, 14, RUIN)
    overgrow(e, "26,32 38,32 84,30 56,14 122,34")


def tower(e: Easel) -> None:
    wall = broken_wall(e, (10, 0, 14, 4, 30, 44)) & (abs(e.x - 44) < 30 + e.y // 54 * 3)
    e.bricks(wall, RUIN, bevel=22)
    for y in (62, 116):
        e.form(e.box(9, y, 71, 4), RUIN[:-1], 1.5, 0.4)
    for x, spring, radius, foot in ((44, 158, 11, 192), (34, 42, 4, 56), (52, 88, 5, 106)):
        e.form(e.arch(x, spring, radius + 3) & (e.y < foot + 2), RUIN, 2, 0.4)
        e.flat(e.arch(x, spring, radius) & (e.y < foot), "#")
    e.flat(e.arch(52, 92, 3) & (e.y < 106), "l")
    e.flat(e.arch(52, 98, 2) & (e.y < 106), "y")
    overgrow(e, "18,14 24,64 30,66 66,44 70,118 14,118 20,120")
    e.leaves(66, 38, 12, 7, "mno")


def pillar(e: Easel, capital: bool) -> None:
    common.column(e, e.width // 2, 1, 7, RUIN, capital)
    overgrow(e, "6,8" if e.height > 40 else "", 0.4)


def statue(e: Easel) -> None:
    common.knight(e, CARVED)
    e.flat(e.shape("72,0 50,0 54,18 60,24 58,34 72,44"), ".")
    overgrow(e, "14,20 24,36 50,92", 0.3)


def stone_head(e: Easel) -> None:
    """A king's head, sunk to the chin. It is carved upright, then leant over."""
    e.x, e.y = (e.x - 64) * 0.966 + (e.y - 60) * 0.259 + 64, (e.y - 60) * 0.966 - (e.x - 64) * 0.259 + 60
    off = abs(e.x - 66)

    def lump(x: float, y: float, rx: float, ry: float) -> np.ndarray:
        return ((off - x) / rx) ** 2 + ((e.y - y) / ry) ** 2 <= 1

    hair = lump(30, 76, 17, 44)
    e.form(hair, CARVED[:-1], 8)
    e.darken(hair & ((off + np.sin(e.y / 5) * 1.5) % 5 < 1.2))
    e.form(lump(0, 66, 34, 50), CARVED, 20, 0.15)
    beard = lump(0, 108, 33, 24)
    e.form(beard, CARVED, 8)
    e.darken(beard & ((off + np.sin(e.y / 3)) % 5 < 1.2))
    e.flat(lump(16, 59, 11, 6.5), "a")
    e.form(lump(16, 61, 8.5, 4), CARVED, 3)
    e.flat(lump(16, 62.5, 7, 1.6), "%")
    e.form(lump(17, 55, 14, 6) & ~lump(16, 60, 14, 6), CARVED, 2)
    e.form((off < 2.5 + (e.y - 52) * 0.16) & (e.y > 52) & (e.y < 78) | lump(0, 78, 9, 4), CARVED, 5)
    e.flat(lump(5, 81, 2.2, 1.2), "%")
    e.flat(lump(0, 93, 12, 3), "%")
    e.form(lump(0, 97, 9, 2.5), CARVED, 2)
    e.form(lump(0, 93, 21, 9) & ~lump(0, 97, 16, 6.5), CARVED, 3, 0.3)
    circlet = (off < 39) & (e.y < 42) & (e.y > 8 + abs((off + 9) % 18 - 9) * 2.2)
    e.form(circlet, CARVED, 3, 0.3)
    e.form((off < 41) & (abs(e.y - 38) < 5), CARVED, 2.5, 0.3)
    for x in (0, 18, 34):
        e.form(lump(x, 38, 3, 3), "%CDE", 2)
    e.flat(e.line("92,50 86,58 89,70 82,80 84,88") | e.line("89,70 96,76"), "%")
    e.y, e.x = np.indices(e.image.shape)
    overgrow(e, "30,34 38,38 104,54 24,60", 0.3)
    for x in (22, 100):
        e.leaves(x, 110, 15, 8, "mno")


def standing_stones(e: Easel) -> None:
    for path in (
        "2,72 4,42 12,36 17,46 18,72",
        "94,72 96,48 104,44 110,72",
        "26,72 28,14 43,14 44,72",
        "68,72 69,14 84,14 87,72",
    ):
        e.rock(e.shape(path), "%abbc", 7)
    e.rock(e.shape("20,17 22,6 50,1 90,7 92,18 60,16"), "%abbc", 7)
    e.moss(0.45)
    for x, y in points("33,26 34,42 74,30 75,46"):
        e.stamp(
            e.rng.choice(
                ("..F.. .F.I. F.I.F .F.F. ..F..", "F.I.F .FFF. ..F.. ..F.. .F.F.", "F...F FF.IF F.I.F F...F")
            ),
            x,
            y,
        )


def gravestones(e: Easel) -> None:
    e.form(e.oval(8, 10, 6) | e.box(2, 10, 13, 14), "%abbc", 2, 0.3)
    e.darken(e.box(5, 10, 7, 7) & (e.y % 3 == 1))
    e.form(e.line("24,24 27,1", 4) | e.line("20,7 33,9", 4), "%abbc", 1.5, 0.3)
    e.moss(0.25)


def well(e: Easel) -> None:
    for x in (8, 39):
        e.beam(f"{x},14 {x},44", 3, common.WOOD)
    e.beam("6,24 43,24", 3, common.WOOD)
    e.chain(24, 24, 8)
    e.stamp("bbbbc kklll kklll .kkl.", 22, 31)
    e.bricks(e.shape("0,18 24,0 47,18 24,14"), "%xxk", 3)
    e.bricks(e.box(4, 39, 40, 17), RUIN, 5, 8)
    e.moss(0.4)


def opening(e: Easel, barred: bool, colours: str = "%012") -> None:
    x = e.width // 2
    common.arcade(e, x, x + 5, x - 7, colours)
    hole = e.arch(x, x + 5, x - 7)
    e.flat(hole, "#")
    if barred:
        e.flat(hole & ((e.x % 4 == 2) | (e.y % 7 == 0)), "b")
    else:
        e.stamp(common.SKULL, x - 4, e.height - 9)
    e.form(e.box(0, e.height - 3, e.width, 3), colours[:-1], 1)


def buried_drum(e: Easel) -> None:
    drum = e.line("5,19 41,9", 14)
    e.form(drum, "%aab", 4)
    e.flat(drum & ((e.y + e.x * 0.28).astype(int) % 4 == 0), "%")
    e.form(e.line("40,1 45,17", 6), "%aab", 2)


PIECES = {
    "great_arch": Piece(128, 128, great_arch),
    "aqueduct": Piece(160, 88, aqueduct),
    "tower": Piece(88, 192, tower),
    "stone_head": Piece(128, 112, stone_head),
    "statue": Piece(72, 112, statue),
    "standing_stones": Piece(112, 72, standing_stones),
    "column": Piece(24, 80, partial(pillar, capital=True)),
    "column_broken": Piece(24, 56, partial(pillar, capital=False)),
    "column_stump": Piece(24, 30, partial(pillar, capital=False)),
    "gravestones": Piece(36, 24, gravestones),
    "well": Piece(48, 56, well),
    "urns": Piece(30, 24, common.urns),
    "wall_niche": Piece(26, 32, partial(opening, barred=False)),
    "wall_grate": Piece(36, 44, partial(opening, barred=True)),
    "buried_column": Piece(50, 28, buried_drum),
}
