"""The forest's living things, and its water."""

from functools import partial

from ...pixels import shift
from . import common
from .easel import Easel, Piece, points

BARK = "#%0kl"
OLD_BARK = "#%012"
GREEN = "mno"
WATER = "NOtT"


def crown(e: Easel, path: str, rx: int, ry: int, colours: str) -> None:
    for x, y in points(path):
        e.leaves(x, y, rx, ry, colours)


def great_oak(e: Easel) -> None:
    crown(e, "48,78 100,58 160,66 188,86 128,40", 30, 16, "%mm")
    wood = e.limb("112,226 108,170 116,120 110,70", 25, 16, 15, 11)
    for path, girth in (
        ("108,140 78,112 40,92", 9),
        ("118,128 150,108 190,94", 8),
        ("112,100 86,74 70,50", 7),
        ("114,96 140,70 152,46", 7),
        ("100,196 84,216 56,224", 10),
        ("122,198 140,217 168,224", 10),
    ):
        wood |= e.limb(path, girth, girth * 0.65, 2)
    e.bark(wood, BARK, 13)
    e.bark(e.limb("112,190 106,210 92,226", 1, 5, 6), BARK, 4)
    e.form(e.oval(113, 158, 8, 13), BARK)
    e.flat(e.oval(113, 159, 5, 9.5), "#")
    e.stamp("y..y", 111, 157)
    e.moss(0.4)
    for x in (28, 44, 62, 80, 146, 166, 184, 198):
        e.vine(x, 88, e.rng.randint(24, 64))
    crown(e, "36,76 190,78 76,66 152,62 60,44 168,44 114,52 92,26 136,24", 25, 13, GREEN)


def willow(e: Easel) -> None:
    crown(e, "50,44 104,42", 30, 14, "%m")
    wood = e.limb("70,162 78,120 68,84 76,44", 14, 8, 7, 5) | e.limb("70,92 48,66 34,50", 5, 2)
    e.bark(wood | e.limb("74,100 100,72 116,50", 5, 2) | e.limb("76,146 88,157 104,161", 6, 2), BARK)
    for colours, step in (("%mm", 5), ("mno", 7)):
        for x in range(12, 142, step):
            e.vine(x, 44, e.rng.randint(20, 40) + int(abs(x - 76) * e.rng.uniform(0.3, 0.9)), colours)
    crown(e, "34,44 118,44 58,28 98,26 78,40", 22, 11, GREEN)


def red_maple(e: Easel) -> None:
    crown(e, "44,60 100,54", 26, 14, "%x")
    wood = e.limb("64,154 70,116 62,86 74,44", 12, 6, 6, 3) | e.limb("66,100 44,80 30,62", 4, 2)
    e.bark(wood | e.limb("68,108 94,88 112,62", 4, 2) | e.limb("60,142 50,150 38,153", 5, 2), OLD_BARK, 6)
    crown(e, "32,58 112,56 54,36 94,32 72,54 74,22", 20, 11, "xrs")
    for _ in range(14):
        e.stamp(
            e.rng.choice(("rs", "s r", "rr")),
            e.rng.randint(20, 120),
            e.rng.choice((150, 149, e.rng.randint(80, 140))),
        )


def dead_tree(e: Easel) -> None:
    wood = e.limb("50,130 54,96 44,64 52,30 46,4", 11, 6, 5, 3, 0)
    for path in (
        "52,92 74,74 82,48 96,36",
        "46,72 26,58 18,34 6,26",
        "48,48 66,34 70,12",
        "56,118 68,126 84,129",
    ):
        wood |= e.limb(path, 4, 2.5, 0)
    for path in ("78,62 90,64 99,56", "22,48 30,34 28,20", "51,30 38,22 34,10", "30,60 16,66 6,62"):
        wood |= e.limb(path, 1.8, 0)
    e.bark(wood, OLD_BARK, 5)
    e.flat(e.oval(52, 100, 2.5, 6), "#")
    e.flat(e.line("88,65 88,84"), "l")
    e.stamp(common.SKULL, 85, 84)
    e.stamp("...##. ..##y# .####. #####. #.##.. ..#...", 12, 59)


def young_tree(e: Easel, bark: str) -> None:
    x, h = e.width / 2, e.height
    wood = e.limb(f"{x},{h} {x + 2},{h * 0.6} {x - 1},16", 3.2, 2.2, 1.5)
    e.bark(wood | e.limb(f"{x + 2},{h * 0.6} {x + 12},{h * 0.4}", 1.5, 1), bark, 2, upright=False)
    e.leaves(x + 9, h * 0.38, 11, 7, GREEN)
    e.leaves(x - 8, h * 0.3, 11, 7, GREEN)
    e.leaves(x, 16, 14, 8, GREEN)


def shrub(e: Easel, colours: str = "%mn") -> None:
    """Darker than the bushes that the hero can hide in."""
    e.leaves(e.width / 2, e.height - 3, e.width // 2 - 9, e.height - 10, colours)


def fern(e: Easel, colours: str = GREEN) -> None:
    x, h = e.width / 2, e.height
    for lean, rise in ((-0.35, 0.95), (0.4, 0.9), (-0.9, 0.62), (0.9, 0.58), (0.08, 0.7)):
        tip = x + lean * (x - 2)
        path = f"{x},{h} {x + lean * x * 0.4},{h * (1.12 - rise)} {tip},{h * (1.02 - rise + abs(lean) * 0.2)}"
        rib = e.limb(path, 0)
        frond = e.limb(path, 0, h / 10, h / 9, 0) & ((e.x + e.y * (1 if lean < 0 else -1)) % 3 > 0)
        e.flat(shift(frond, 0, 1), colours[0])
        e.flat(frond, colours[1])
        e.flat(rib, colours[2])


def reeds(e: Easel) -> None:
    for x in range(4, e.width - 3, 3):
        tip, top = x + e.rng.randint(-3, 3), e.rng.randint(2, 16)
        e.flat(e.line(f"{x},{e.height} {x},20 {tip},{top}"), "no"[x % 2])
        if top < 10:
            e.stamp("kl kl kl kk", tip - 1, top)


def mushrooms(e: Easel, cap: str, stalk: str, spots: str) -> None:
    for share, rise, size in ((0.48, 1, 0.3), (0.2, 0.55, 0.18), (0.78, 0.42, 0.19)):
        x, r = e.width * share, e.width * size
        y = e.height * (1 - rise) + r * 0.7 + 1
        e.bark(
            e.limb(
                f"{x + r * 0.2},{e.height} {x - r * 0.15},{(y + e.height) / 2} {x},{y}", r * 0.3, r * 0.17
            ),
            stalk,
            3,
        )
        gills = e.oval(x, y, r * 0.92, r * 0.24)
        e.flat(gills, stalk[1])
        e.flat(gills & (e.x % 2 == 0), spots[0])
        dome = e.oval(x, y, r, r * 0.7) & (e.y < y) & ~e.oval(x, y + 1, r * 0.9, r * 0.16)
        e.form(dome, cap, r * 0.6)
        for u, v in ((-0.5, 0.3), (0.1, 0.5), (0.55, 0.28)):
            e.flat(e.oval(x + u * r, y - v * r, r * 0.1 + 0.6, r * 0.06 + 0.5), spots[1])


def stump(e: Easel) -> None:
    wood = e.both(e.shape("16,4 9,4 8,15 1,22 16,22")) & (e.y > e.noise(2, 30) * 8 + 2)
    e.bark(wood, BARK, 6)
    e.moss(0.3)
    e.stamp(".lLL kll. .... ..lL", 22, 11)


def log(e: Easel) -> None:
    e.bark(e.limb("8,16 52,14", 7, 8) | e.limb("26,12 20,2", 2.5, 1.5), BARK, 6, upright=False)
    e.moss(0.55)
    e.flat(e.oval(55, 14, 5, 7.5), "l")
    e.flat(e.oval(55, 14.5, 3, 5.5), "#")


def mossy_boulder(e: Easel) -> None:
    common.boulder(e, "%0abc")
    e.moss(0.5)


def roots(e: Easel, colours: str = BARK) -> None:
    w, h = e.width, e.height
    for share, reach in ((0.25, 0.7), (0.7, 0.8), (0.5, 1), (0.38, 0.5), (0.82, 0.45)):
        path = " ".join(
            f"{w * (0.5 + (share - 0.5) * (0.5 + t * 0.7)) + e.rng.uniform(-4, 4)},{(h - 2) * reach * t}"
            for t in (0, 0.3, 0.65, 1)
        )
        e.form(e.limb(path, 1 + reach * 2, 2, 0), colours, 2)


def ivy(e: Easel, colours: str = GREEN) -> None:
    for x in range(5, e.width - 3, 4):
        reach = 1 - abs(x / e.width - 0.5) * 1.5
        e.vine(
            x,
            0,
            int((e.height - 3) * reach * e.rng.uniform(0.55, 1)),
            colours if x % 8 > 4 else "%" + colours[:2],
        )


def canopy(e: Easel) -> None:
    for x in range(20, e.width - 16, 17):
        e.vine(x, 8, e.rng.randint(18, 50), "###")
    crown(e, "34,8 70,14 110,6 138,2", 24, 12, "#%")


PIECES = {
    "great_oak": Piece(228, 224, great_oak),
    "willow": Piece(152, 160, willow),
    "red_maple": Piece(144, 152, red_maple),
    "dead_tree": Piece(102, 128, dead_tree),
    "birch": Piece(60, 92, partial(young_tree, bark="%134")),
    "sapling": Piece(58, 60, partial(young_tree, bark=BARK)),
    "shrub": Piece(56, 22, shrub),
    "shrub_low": Piece(40, 16, partial(shrub, colours=GREEN)),
    "fern": Piece(30, 18, fern),
    "fern_tall": Piece(46, 30, fern),
    "reeds": Piece(24, 28, reeds),
    "toadstools": Piece(26, 18, partial(mushrooms, cap="%xrs", stalk="%23", spots="05")),
    "giant_toadstools": Piece(96, 88, partial(mushrooms, cap="%xxrs", stalk="%1234", spots="05")),
    "stump": Piece(32, 22, stump),
    "log": Piece(62, 22, log),
    "boulder": Piece(40, 22, mossy_boulder),
    "waterfall": Piece(32, 32, partial(common.waterfall, colours=WATER), 8),
    "waterfall_foot": Piece(56, 22, partial(common.foam, colours=WATER), 8),
    "hanging_roots": Piece(40, 40, roots),
    "hanging_ivy": Piece(36, 52, ivy),
    "hanging_moss": Piece(46, 26, ivy),
    "wall_ivy": Piece(36, 40, partial(ivy, colours="mmn")),
    "buried_roots": Piece(56, 44, partial(roots, colours="%a0k")),
    "buried_rock": Piece(44, 28, partial(common.buried_rock, colours="%aab")),
    "buried_bones": Piece(52, 20, partial(common.buried_bones, colours="abb")),
    "front_thicket": Piece(104, 34, partial(shrub, colours="#m")),
    "front_shrub": Piece(64, 26, partial(shrub, colours="#m")),
    "front_fern": Piece(76, 42, partial(fern, colours="##m")),
    "front_hanging_canopy": Piece(172, 62, canopy),
}
