"""The keep's furniture, as the Goblin King has left it."""

from ...pixels import shift
from . import camp, common, ruins
from .common import CLOTH, IRON, WOOD
from .easel import Easel, Piece, points
from .halls import BRONZE, STONE

BONE = "abcde"
VELVET = "%012"  # Where the hero has to fight in front of it: he is lost against red.


def throne(e: Easel, cloth: str = CLOTH, plush: str = "#xxrr", seat: str = "#xrrR") -> None:
    for tip in ("6,44", "14,24", "28,10", "44,2"):
        e.form(e.both(e.limb(f"60,84 {tip}", 3, 3, 3, 2.6, 0)), IRON, 2)
    e.form(e.both(e.limb("38,100 16,80 20,52", 7, 5, 0)), BONE, 4)
    e.form(e.both(e.shape("64,14 52,26 38,34 36,108 64,108")), BRONZE, 4)
    cushion = e.arch(63.5, 54, 20) & (e.y < 100)
    e.form(cushion, plush, 8)
    e.darken(cushion & (((e.x + e.y) % 10 == 0) | ((e.x - e.y) % 10 == 7)))
    e.form(e.both(e.limb("57,20 46,16 48,4", 3, 2.5, 0)), BONE, 2)
    e.form(e.oval(63.5, 21, 9, 8) | e.box(59, 24, 10, 9), BONE, 4)
    e.flat(e.both(e.box(57, 20, 5, 4) | e.box(61, 29, 1, 4) | e.box(63, 25, 1, 2)), "#")
    e.flat(e.both(e.box(59, 21, 2, 2)), "R")
    e.form(e.box(38, 100, 52, 14), BRONZE[:-1], 2)
    e.form(e.box(42, 94, 44, 8), seat, 4)
    e.form(e.both(e.box(30, 86, 11, 28) | e.box(28, 84, 15, 5)), BRONZE, 3)
    for x in (32, 89):
        e.stamp(common.SKULL, x, 78)
    for step, half in enumerate((42, 52, 62)):
        e.bricks(e.box(64 - half, 114 + step * 6, half * 2, 6), STONE[:-1], 6)
        e.cloth(e.box(50 - step * 2, 114 + step * 6, 28 + step * 4, 6), cloth, 30)


def feast_table(e: Easel) -> None:
    for x in (22, 64, 106):
        e.form(e.arch(x, 14, 8) & (e.y < 34), WOOD, 2)
        e.form(e.arch(x, 15, 5) & (e.y < 34), CLOTH)
    for x in (12, 116):
        e.form(e.box(x - 3, 32, 6, 18) | e.box(x - 7, 47, 14, 3), WOOD, 2)
    e.beam("0,32 128,32", 4, WOOD)
    e.cloth(e.box(6, 30, 116, 14) & (e.y < 37 + abs((e.x - 6) % 29 - 14.5) ** 2 / -40 + 6), CLOTH, 9)
    e.form(e.oval(62, 29, 18, 2), IRON, 1)
    e.form(e.oval(60, 23, 11, 6) | e.oval(72, 24, 5, 4) | e.limb("70,21 68,16", 2, 0), "klLy", 5)
    e.stamp("#.... ...RR ...rr", 73, 22)
    for x in (14, 42, 86, 112):
        e.stamp("LyY Lyy .y. .L. Lyy" if x % 4 else ".bc.. bccdc bccd. bccdc bbcc.", x, 25)
    for x in (30, 98):
        e.stamp(".e. .e. .e. .d. .d. LyY .L. .L. Lyy", x - 1, 21)
        e.flame(x, 21)


def bookcase(e: Easel) -> None:
    e.form(e.box(1, 2, e.width - 2, 999), WOOD, 2)
    for top in range(7, e.height - 14, 14):
        e.flat(e.box(5, top, e.width - 10, 11), "#")
        x = 5
        while x < e.width - 8:
            width, height = e.rng.randint(2, 3), e.rng.randint(7, 10)
            if e.rng.random() < 0.86:
                spine = e.box(x, top + 11 - height, width, height)
                e.flat(spine, e.rng.choice("xrnNl1x"))
                e.darken(spine & (e.x == x))
                e.flat(spine & (e.y == top + 13 - height) & (e.x > x), e.rng.choice("Ld"))
            x += width
    e.form(e.box(0, 0, e.width, 4), WOOD, 1.5)


def armour(e: Easel) -> None:
    e.beam("23,6 23,42", 1, "kll")
    e.stamp("..d.. ..d.. b.cdd bbcdd b.cdd ..c..", 21, 0)
    steel = "8MNNO"  # Dull, or he would pass for an enemy.
    for part in ("8,26 8,38", "14,26 14,38", "5,16 4,26", "17,16 22,22"):
        e.form(e.limb(part, 2.4, 2), steel, 2)
    e.form(e.shape("6,15 16,15 14,23 16,28 6,28 8,23"), steel, 4)
    e.form(e.oval(5, 16, 3, 2.4) | e.oval(17, 16, 3, 2.4), steel, 2)
    e.form(e.oval(11, 10, 3.6, 4.6), steel)
    e.stamp("..rr. .rrx. ..x.. ..... ..... ..... 88888 ..8..", 9, 3)
    e.form(e.box(2, 40, 22, 4), STONE[:-1], 1)


def candelabra(e: Easel) -> None:
    arms = e.ring(10, 11, 8.5, 1.6) & (e.y > 11)
    e.form(arms | e.box(9, 10, 2, 28) | e.oval(9.5, 27, 2.4) | e.oval(9.5, 40, 6, 3), BRONZE, 1)
    for x, y in points("2,7 10,4 17,7"):
        e.stamp("de de de de cd", x - 1, y)
        e.flame(x, y)


def weapon_rack(e: Easel) -> None:
    for path in ("2,14 2,36", "33,14 33,36", "0,18 36,18", "0,31 36,31"):
        e.beam(path, 3, WOOD)
    heads = ("..d.. ..d.. .cdd. .cdd. ..c..", "..c.d bbcdd bbcdd ..c.d", "c.c.d c.c.d bbcdd ..c..")
    for x, head in zip((9, 18, 26), heads, strict=True):
        e.flat(e.box(x, 4, 1, 32), "l")
        e.stamp(head, x - 2, x % 4)


def hoard(e: Easel) -> None:
    heap = e.ragged(e.shape("0,34 18,20 34,6 44,8 58,20 68,18 88,34 88,44 0,44"), 3)
    e.paint(heap, "klLLy", e.lighting(heap, 12) + (e.noise(3, 1) - 0.5) * 0.7)
    e.form(e.line("52,2 48,18", 2) | e.line("47,6 56,8", 2), IRON, 1)
    e.stamp("y.Y.Y yyYYY yryRy", 32, 5)
    for x, y in points("24,22 44,26 64,26 36,16"):
        e.stamp(e.rng.choice((".R rr", ".I EF", ".z 2w")), x, y)


def fireplace(e: Easel) -> None:
    e.bricks(e.both(e.shape("44,0 22,0 12,36 44,36")), STONE[:-1], 6, 6)
    e.bricks(e.box(6, 40, 76, 48), STONE, 8)
    hearth = e.oval(43.5, 72, 26, 22) | e.box(18, 72, 52, 16)
    e.flat(hearth, "#")
    for letter, size in zip("xrXY", (1.3, 1, 0.72, 0.4), strict=True):
        for x in range(30, 60, 7):
            lick = (e.phase + x * 0.37) % 1
            e.flat(
                hearth
                & e.limb(
                    f"{x},86 {x + lick * 4 - 2},{84 - size * (26 - abs(x - 44) * 0.7 - lick * 9)}",
                    5 * size,
                    0,
                ),
                letter,
            )
    e.beam("26,86 62,85", 4, "#%k")
    e.form(e.box(0, 35, 88, 6), STONE[:-1], 2)
    e.stamp(common.EMBLEM, 39, 16)


def shield(e: Easel) -> None:
    e.form(e.both(e.line("2,2 27,29", 2) | e.line("21,28 27,22", 2)), IRON, 1)
    plate = e.both(e.shape("15,6 6,6 6,17 10,24 15,28"))
    e.form(plate, BRONZE[:-1], 1)
    e.form(plate & shift(plate, 2, 0) & shift(plate, -2, 0) & shift(plate, 0, 2), CLOTH, 5)
    e.stamp(common.SKULL, 12, 11)


def tapestry(e: Easel) -> None:
    """The keep on its crag, under the moon."""
    e.cloth(e.box(3, 2, 58, 46), CLOTH, 12)
    e.flat(e.box(7, 6, 50, 38), "L")
    e.cloth(e.box(8, 7, 48, 36), "%011", 12)
    e.flat(e.oval(45, 16, 5), "5")
    e.flat(e.shape("8,42 20,33 21,22 23,17 25,22 25,27 28,27 28,16 31,9 34,16 34,27 39,27 39,33 55,42"), "%")
    e.stamp("y . . . . . y", 31, 18)
    e.flat(e.box(3, 48, 58, 3) & (e.x % 2 == 0), "L")
    e.beam("0,1 64,1", 3, WOOD)


def drapes(e: Easel) -> None:
    x, h = e.width / 2, e.height
    e.cloth(
        e.both(e.shape(f"0,0 {x * 0.7},0 {x * 0.5},{h * 0.35} 6,{h * 0.6} 11,{h} 0,{h - 3}")),
        CLOTH,
        7,
        (0, h),
    )
    e.flat(e.both(e.box(0, h * 0.58, 8, 2)), "L")
    swag = e.oval(x - 0.5, 0, x * 0.8, 14)
    e.paint(swag, CLOTH, 0.3 + ((e.y + (e.x - x) ** 2 / x**2 * 16) % 5 < 2) * 0.45)
    e.flat(swag & ~shift(swag, 0, -1), "L")


PIECES = {
    "throne": Piece(128, 132, throne),
    "feast_table": Piece(128, 50, feast_table, 4),
    "fireplace": Piece(88, 88, fireplace, 4),
    "bookcase": Piece(40, 54, bookcase),
    "bookcase_tall": Piece(64, 96, bookcase),
    "hoard": Piece(88, 34, hoard),
    "armour": Piece(27, 44, armour),
    "candelabra": Piece(20, 40, candelabra, 4),
    "weapon_rack": Piece(36, 36, weapon_rack),
    "flagpole": Piece(25, 76, camp.standard),
    "barrels": camp.PIECES["barrels"],
    "cauldron": camp.PIECES["cauldron"],
    "urns": ruins.PIECES["urns"],
    "hanging_banner": Piece(25, 56, lambda e: common.banner(e, 3, 3, 19, 52)),
    "hanging_banner_great": Piece(39, 112, lambda e: common.banner(e, 3, 3, 33, 108)),
    "hanging_drapes": Piece(72, 60, drapes),
    "wall_shield": Piece(30, 32, shield),
    "wall_tapestry": Piece(64, 52, tapestry),
    "throne_violet": Piece(128, 132, lambda e: throne(e, VELVET, "#%011", "#0122")),
    "hanging_banner_violet": Piece(25, 56, lambda e: common.banner(e, 3, 3, 19, 52, "%122")),
    "hanging_banner_great_violet": Piece(39, 112, lambda e: common.banner(e, 3, 3, 33, 108, "%122")),
}
