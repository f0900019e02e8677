"""The village's buildings."""

import math
from functools import partial

import numpy as np

from ...pixels import paste, polygon
from ...things.kit import flame
from . import building, common
from .easel import Easel, Piece
from .mending import BOARDS, NEW_WOOD, SMOKE_FRAMES, TIMBER, House, both_looks

RED_TILES, BLUE_TILES = "kklLsS", "89MNOQ"
LOAF = ".LyYy. LyLyLY lLLLLy"
HAMMER = ".cdeee..... .bcdddLLLLL .bcdddlllll .bbccc....."
PRETZEL = ".yYY...YYy. yL..Y.Y..Ly yL...Y...Ly .yL.y.y.Ly. ..yyLLLyy.."
SWING = 0.5  # Radians that a ringing bell turns each way.


def cottage(h: House) -> None:
    h.chimney(84, 30, 60)
    h.frame(12, 78, 99, 113, (54,))
    h.stone(h.e.box(10, 113, 92, 7))
    h.door(36, "mnnop")
    h.window(70, 92)
    h.roof("2,80 12,58 26,42 56,44 86,42 100,58 110,80", (48, 50, 22))
    h.verge(12, 60, 98)


def tall_cottage(h: House) -> None:
    h.chimney(68, 30, 80)
    h.stone(h.e.box(16, 116, 64, 44))
    h.plaster(h.e.shape("48,42 84,84 12,84"))
    h.frame(11, 84, 84, 117, (48,))
    h.door(34, "xxrrs")
    h.window(58, 131, 10, 11)
    for x in (25, 61):
        h.window(x, 94, 10, 11, "8MNO")
    h.window(44, 66, 9, 10, "")
    h.roof("48,32 95,84 84,87 48,49 11,87 0,84", (30, 54, 14), RED_TILES)
    h.verge(14, 78)


def long_cottage(h: House) -> None:
    h.chimney(36, 28, 60)
    h.stone(h.e.box(10, 74, 124, 42))
    h.door(72, "8MNNO")
    for x in (30, 102):
        h.window(x, 90, shutters="xrrs")
    h.roof("2,78 12,54 24,40 72,43 120,40 132,54 142,78", (94, 50, 25))
    if h.mended:
        h.e.flat(h.e.oval(72, 68, 11, 12) & (h.e.y < 72), "k")
        h.window(68, 61, 9, 8, "")
        for x in (12, 16, 52, 128):
            h.e.vine(x, 82, 30, "nop")
    h.verge(10, 54, 90, 132)


def smithy(h: House) -> None:
    e = h.e
    h.chimney(40, 30, 80, 9)
    building.planks(e, e.box(72, 88, 60, 44), "#%hh")
    h.stone(e.box(8, 84, 66, 48))
    common.arcade(e, 40, 110, 13, "abcd" if h.mended else "%abc")
    e.flat(e.arch(40, 110, 13), "#")
    if h.mended:
        e.flat(e.arch(40, 113, 11), "x")
        for x, tall in ((29, 15), (40, 17), (34, 23)):
            paste(e.image, flame(10, tall, (e.phase + x / 9) % 1), x, 123 - tall)
        for x, tool in (
            (86, "c d d d d d d d d d"),
            (98, ".l. .l. .l. .l. .l. cde bcd"),
            (110, ".dd. d..d d..d c..c"),
        ):
            e.stamp(tool, x, 97)
    h.stone(e.box(25, 122, 31, 10))
    e.beam("131,86 131,132", 4, h.timber)
    e.beam("131,102 118,88", 2, h.timber)
    e.bark(e.box(92, 122, 15, 10), h.timber, 3)
    anvil = e.shape("84,112 110,112 110,115 103,117 106,122 93,122 96,117 90,116")
    e.form(anvil, "%bcde" if h.mended else "%hil", 1.5)
    h.roof("0,88 16,56 120,56 140,88", (84, 62, 22), BLUE_TILES)
    h.sign(133, 97, HAMMER)
    h.verge(8, 70)


def bakery(h: House) -> None:
    e = h.e
    h.chimney(18, 34, 120)
    e.bricks(e.oval(20, 138, 19, 28), "kklLL" if h.mended else "%hhi", 4, 8)
    e.flat(e.arch(16, 126, 5) & (e.y < 131), "y" if h.mended else "#")
    h.frame(34, 64, 126, 94, (65, 95))
    h.frame(36, 94, 124, 135)
    h.door(105, "klLLv")
    h.window(50, 108, 34, 17, "")
    for x in (45, 75, 105):
        h.window(x, 75, 10, 10, "mnop" * (x == 75))
    if h.mended:
        for x in range(51, 82, 8):
            e.stamp(LOAF.translate(str.maketrans("lLyY", "kklL")), x, 122)
        awning(e, 44, 90, 98, "89NO")
    h.roof("24,66 34,46 48,32 80,34 112,32 126,46 136,66", (92, 40, 21))
    h.sign(126, 99, PRETZEL)
    h.verge(40, 88, 124)


def awning(e: Easel, left: int, right: int, top: int, colours: str, torn: bool = False) -> None:
    stripe, within = np.divmod(e.x - left, 6)
    cloth = e.shape(f"{left + 4},{top} {right - 4},{top} {right},{top + 8} {left},{top + 8}")
    cloth |= e.box(left, top + 8, right - left + 1, 6)
    cloth &= (e.y < top + 12) | (within % 5 > 0)
    if torn:
        cloth &= e.y < top - 2 + e.noise(5, e.height) * 18
    light = 0.85 - (e.y > top + 8) * 0.45 - (e.y < top + 3) * 0.25
    e.paint(cloth, colours, light)
    pale = cloth & (stripe % 2 == 1)
    e.flat(pale, "j" if torn else "6")
    e.flat(pale & (e.y > top + 2) & (e.y <= top + 8), "u" if torn else "7")


def stall(h: House) -> None:
    e = h.e
    e.cloth(e.box(9, 10, 62, 40) & (h.mended | (e.y < e.noise(6, 64) * 44)), "%001")
    for x in (7, 72):
        e.beam(f"{x},{6 if h.mended or x < 9 else 22} {x},64", 3, NEW_WOOD if h.mended else BOARDS)
    awning(e, 1, 78 if h.mended else 50, 2, "12ww" if h.mended else "%011", not h.mended)
    if h.mended:
        wares = (".Y. YZY yYy .y.", ".J. IKJ FIJ .F.", "X.X RRR .r.", ".z. wWz www .2.", "e.e ded .d. .c.")
        for x, charm in zip(range(16, 70, 11), wares, strict=True):
            e.flat(e.line(f"{x},17 {x},{20 + x % 4}"), "u")
            e.stamp(charm, x - 1, 21 + x % 4)
        for x, jar in (
            (12, ".vv. .tt. IJKJ IIJJ FIIF"),
            (19, ".vv. sSSP sSSS xssx"),
            (60, "..YZ.. .yYYY. yYyYZY"),
        ):
            e.stamp(jar, x, 47 - len(jar.split()))
    counter = e.box(6, 49, 68, 15) & (h.mended | (e.y > 30 + e.x * 0.4 + e.noise(4, 64) * 6))
    building.planks(e, counter, NEW_WOOD if h.mended else BOARDS)
    e.beam("3,48 76,48" if h.mended else "3,47 60,61", 3, NEW_WOOD if h.mended else BOARDS)
    h.verge(6, 73)


def mill(h: House) -> None:
    e, hub = h.e, (80, 76)
    tower = e.shape("60,80 100,80 112,192 48,192")
    e.bricks(tower, "ijuv$" if h.mended else "%hiij", 5, 16)
    h.door(80, "xxrrs")
    h.window(75, 126, 10, 12)
    h.roof("52,86 60,66 80,50 100,66 108,86", (92, 58, 11), RED_TILES)
    for arm in range(4):
        turn = (arm + e.phase + 0.4) * math.tau / 4
        along = (e.x - hub[0]) * math.cos(turn) + (e.y - hub[1]) * math.sin(turn)
        across = (e.y - hub[1]) * math.cos(turn) - (e.x - hub[0]) * math.sin(turn)
        length = 73 if h.mended else (66, 30, 73, 46)[arm]
        sail = (along > 16) & (along < length) & (across > 0) & (across < 16)
        lattice = sail & ((along % 8 < 1.2) | (across > 14.8))
        if h.mended:
            e.paint(sail, "45677", 0.25 + across / 24)
        else:
            e.flat(sail & (e.noise(9, 9) > 0.62), "3")
        e.flat(lattice, "L" if h.mended else "h")
        e.form((along > 0) & (along < length + 2) & (abs(across) < 1.6), h.timber, 1)
    e.form(e.oval(*hub, 4.5), "%abcd", 3)
    h.verge(50, 108)


def well(h: House) -> None:
    e = h.e
    e.beam("8,12 8,44", 3, h.timber)
    e.beam("39,12 39,44" if h.mended else "42,27 39,44", 3, h.timber)
    if h.mended:
        e.beam("8,24 44,24", 3, NEW_WOOD)
        e.stamp("v$v$v$ v$v$v$ uvuvuv ...v.. ...v.. ...v.. .c..d. bccddd klLLLv klLLLL .bccd.", 21, 23)
        e.stamp("d.. d.. d.. cdd", 44, 24)
        building.shingles(e, e.shape("1,17 12,2 35,2 46,17"), RED_TILES)
    else:
        building.shingles(e, e.shape("2,14 12,5 36,22 30,33"), "%01123")
    wall = e.box(5, 39, 38, 17) & (h.mended | ~e.ragged(e.oval(30, 38, 11, 10), 4))
    e.bricks(wall, "abcdd" if h.mended else "%abbc", 4, 5)
    e.form(e.box(3, 38, 42 if h.mended else 17, 3), "bcde" if h.mended else "abc", 1)
    h.verge(6, 42)


def gate(h: House) -> None:
    e = h.e
    for x in (6, 74):
        h.stone(e.box(x, 56, 16, 40))
        e.beam(f"{x + 8},24 {x + 8},56", 6, h.timber)
    for path in ("15,48 32,32", "81,48 64,32", "8,31 88,31"):
        e.beam(path, 4, h.timber)
    h.roof("0,28 14,8 82,8 95,28", (64, 10, 17), RED_TILES)
    if h.mended:
        rows = building.rope(e, (18, 34), (78, 34), 8, "o")
        for x in range(18, 78, 3):
            e.stamp("op no" if x % 9 else ".S. SZS .s.", x, rows[x] - 1)
        for x in (4, 91):
            e.flat(e.line(f"{x},29 {x},35"), "%")
            building.lantern(e, x, 35)
    else:
        building.planks(e, e.shape("22,58 38,64 34,96 22,94"), BOARDS)
        e.stamp(common.EMBLEM, 42, 33)
    h.verge(6, 88)


def bell(e: Easel, x: int, y: int, turn: float) -> None:
    """It hangs from x, y."""
    side = ((2, 0), (5, 3), (7, 7), (8, 16), (11, 21), (12, 24))
    outline = (*side, *((-across, down) for across, down in reversed(side)))
    cos, sin = math.cos(turn), math.sin(turn)
    e.form(e.oval(x - 25 * math.sin(turn * 1.3), y + 25 * cos, 2.5), "klL", 1)
    body = polygon(e.image, [(x + a * cos - d * sin, y + a * sin + d * cos) for a, d in outline])
    e.form(body, "lLyYZ", 7)
    down = (e.y - y) * cos - (e.x - x) * sin
    e.darken(body & ((abs(down - 19) < 0.6) | (abs(down - 8) < 0.5)))


def bell_tower(e: Easel, hung: bool, swing: float = 0) -> None:
    h = House(e, mended=True)
    h.stone(e.box(18, 116, 60, 108))
    for x in (12, 74):
        h.stone(e.shape(f"{x + 4},170 {x + 6},170 {x + 10},180 {x + 10},224 {x},224 {x},180"))
    for y in (114, 166):
        e.form(e.box(14, y, 68, 5), "abcde", 1.5)
    e.form(e.oval(47.5, 141, 15), TIMBER, 2)
    e.flat(e.oval(47.5, 141, 12.5), "M")
    rays = np.cos(np.arctan2(e.y - 141, e.x - 47.5) * 8) > 0.4
    e.form(e.oval(47.5, 141, 6) | e.oval(47.5, 141, 11) & rays, "LyYZ" if hung else "ijuv", 3)
    common.arcade(e, 48, 198, 10, "abcde")
    building.planks(e, e.arch(48, 198, 10), NEW_WOOD[:-1], 4)
    e.beam("22,70 74,70", 5, TIMBER)
    if hung:
        e.flat(e.line("62,72 62,113"), "v")
        bell(e, 47, 73, swing * math.sin(e.phase * math.tau))
    else:
        e.stamp(".v. .v. .u. .v. .v. .u. .v. ..v ..v .v. v.u v.v", 46, 73)
    for x, lean in ((21, 10), (74, -10)):
        e.beam(f"{x},78 {x + lean},64", 3, TIMBER)
        e.beam(f"{x},60 {x},113", 5, TIMBER)
    e.flat(e.box(24, 105, 48, 9) & ((e.x % 5 == 0) | (e.y < 107)), "k")
    building.shingles(e, e.shape("47,12 48,12 58,38 72,54 88,64 7,64 23,54 37,38"), BLUE_TILES)
    e.stamp(
        "......R. y....YY. yY..YYYy .yYYYY.. ..yYY... ...y.... .LLyLLL. ...y.... ...y.... ...L....", 44, 2
    )
    for x in (20, 25, 70):
        e.vine(x, 172 + x % 9, 44, "nop")


PIECES = (
    both_looks("cottage", 112, 120, cottage, SMOKE_FRAMES)
    | both_looks("tall_cottage", 96, 160, tall_cottage, SMOKE_FRAMES)
    | both_looks("long_cottage", 144, 116, long_cottage, SMOKE_FRAMES)
    | both_looks("smithy", 154, 132, smithy, SMOKE_FRAMES)
    | both_looks("bakery", 148, 138, bakery, SMOKE_FRAMES)
    | both_looks("stall", 80, 64, stall)
    | both_looks("mill", 160, 192, mill, 16)
    | both_looks("well", 48, 56, well)
    | both_looks("gate", 96, 96, gate)
    | {
        "bell_tower_empty": Piece(96, 224, partial(bell_tower, hung=False)),
        "bell_tower": Piece(96, 224, partial(bell_tower, hung=True)),
        "bell_tower_ringing": Piece(96, 224, partial(bell_tower, hung=True, swing=SWING), 12),
    }
)
