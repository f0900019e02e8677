"""What grows in the marsh, and what glows there."""

import math
from functools import partial

from ...pixels import shift
from . import common, woods
from .building import SEDGE, beard
from .easel import Easel, Piece, points

WET_BARK = "#-=+*"
DEAD_BARK = "#%abc"


def fronds(e: Easel, path: str, reach: int, length: int, colours: str) -> None:
    """Domes of willow twigs, which arch out from each point and fall."""
    for x, y in points(path):
        dome = e.oval(x, y + reach * 0.55, reach, reach * 0.6)
        hem = (
            y + reach * 0.5 + length * (e.noise(2, e.height)[0] * 0.7 + e.noise(7, e.height)[0] * 0.4) ** 1.6
        )
        mass = (dome | (abs(e.x - x) < reach - 1) & (e.y > y + reach * 0.55)) & (e.y < hem)
        mass &= (e.y < y + reach) | (e.x % 3 > 0) | (e.y % 4 == 0)
        light = (
            0.8 - (e.y - y) / (reach + length * 0.6) + (e.x - x) / reach * 0.18 + (e.noise(1, 5) - 0.5) * 0.6
        )
        e.darken(shift(mass, -1, 2) & ~mass)
        for step, letter in enumerate(colours):
            e.flat(mass & ((step == 0) | (light > step / len(colours))), letter)


def great_willow(e: Easel) -> None:
    fronds(e, "50,56 96,44 140,46 178,60", 30, 100, "AB")
    wood = e.limb("112,204 102,160 118,112 108,56", 21, 13, 11, 7)
    for path, girth in (
        ("112,126 80,96 48,62", 7),
        ("116,112 148,88 176,62", 7),
        ("98,176 80,190 62,204", 7),
        ("116,178 140,188 160,204", 7),
    ):
        wood |= e.limb(path, girth, girth * 0.65, 2.5)
    e.bark(wood, WET_BARK, 10)
    e.flat(e.oval(106, 162, 4, 9), "#")
    e.moss(0.4, SEDGE)
    fronds(e, "28,58 196,60 58,36 168,36", 24, 84, "B<>^")
    fronds(e, "84,14 142,12 112,4 112,34", 27, 40, "B<>^")


def willow(e: Easel) -> None:
    fronds(e, "40,30 84,30", 24, 70, "AB")
    wood = e.limb("50,132 62,100 54,66 66,30", 11, 6, 5, 3) | e.limb("56,76 38,54 28,36", 4, 2)
    e.bark(wood | e.limb("56,116 70,124 82,132", 4, 2), WET_BARK, 5)
    e.moss(0.3, SEDGE)
    fronds(e, "22,30 104,30", 19, 66, "B<>^")
    fronds(e, "46,8 80,4", 22, 34, "B<>^")


def cypress(e: Easel) -> None:
    """Dead, and up on its roots."""
    wood = e.limb("60,132 56,96 64,56 56,6", 9, 7, 5, 1)
    for x in (14, 34, 56, 82, 106):
        wood |= e.limb(f"60,120 {60 + (x - 60) * 0.7},134 {x},162", 5, 3, 2)
    for path in ("58,88 34,72 8,70", "62,66 88,52 114,54", "62,44 42,30 22,28", "60,30 78,18 92,6"):
        wood |= e.limb(path, 3.5, 2, 0)
    e.bark(wood, DEAD_BARK, 5)
    e.moss(0.25, SEDGE)
    for x, y in points("14,71 30,72 84,55 104,54 28,29 44,33 80,18"):
        beard(e, x, y, 4, e.rng.randint(20, 42), "CE")


def snag(e: Easel) -> None:
    wood = e.limb("24,82 28,52 20,28 26,6", 9, 5, 4, 1) | e.limb("27,48 42,36 52,16", 3, 2, 0)
    e.bark(wood | e.limb("22,34 10,26 4,12", 2.5, 0), DEAD_BARK, 4)
    e.flat(e.oval(27, 58, 2, 5), "#")
    e.moss(0.3, SEDGE)
    beard(e, 43, 36, 3, 24, "CE")


def heron(e: Easel) -> None:
    e.flat(e.line("9,22 9,36") | e.line("11,22 14,27 10,29"), "*")
    e.form(e.limb("2,24 8,19 13,16", 1, 4.5, 3) | e.limb("13,16 15,11 11,7 13,3", 2, 1.2, 2), "abcde", 2)
    e.stamp("bb..... ..#.yyL", 12, 2)


def reeds(e: Easel, colours: str = "B<>^", heads: str = "kl") -> None:
    """Thinner and darker than the reeds that the hero can hide in."""
    h = e.height
    for row in (0, 1):
        for x in range(6, e.width - 5, 3):
            tall = h * e.rng.uniform(0.5, 0.96) * (1 - abs(x / e.width - 0.5) * 0.8) * (1 - row * 0.3)
            lean = e.rng.uniform(-5, 5)
            blade = e.limb(f"{x},{h} {x + lean * 0.3},{h - tall * 0.6} {x + lean},{h - tall}", h / 40, 0)
            e.flat(blade, colours[row + 1])
            e.flat(blade & (e.y > h - tall * 0.4), colours[row])
            if heads and not row and e.rng.random() < 0.55:
                e.stamp(f"{heads} " * (h // 12 + 2), x + lean - 1, h - tall + 2)


def lily_pads(e: Easel) -> None:
    """Its foot goes 2 px under the waterline."""
    for x, size in ((7, 6.5), (e.width - 9, 8), (e.width / 2 - 2, 5)):
        pad = e.oval(x, e.height - 3, size, 1.9) & ~e.line(f"{x},{e.height - 3} {x + 3},{e.height - 1}")
        e.flat(shift(pad, 0, 1), "<")
        e.flat(pad, "o")
        e.flat(pad & ~shift(pad, -1, 1), "p")
    if e.width > 40:
        e.stamp("...W... .S.P.S. .SPZPS. ..sSs..", e.width - 13, e.height - 8)


def hanging_moss(e: Easel, colours: str = "CE") -> None:
    for x in range(5, e.width - 4, 7):
        beard(e, x, 0, 4, int(e.height * (1 - abs(x / e.width - 0.5)) * e.rng.uniform(0.6, 1)), colours)


def wisp(e: Easel, colours: str = "EIJK") -> None:
    turn = e.phase * math.tau
    for age in (3, 2, 1):
        e.stamp(colours[age < 3], 10 + 5 * math.sin(turn - age * 0.6), 12 - age * 3 + 2 * math.cos(turn))
    x, y = 10 + 4 * math.sin(turn), 16 + 2 * math.sin(turn * 2)
    e.flat(e.oval(x, y, 6) & ((e.x + e.y) % 2 == 0), colours[0])
    for letter, size in zip(colours[1:], (3.4, 2.4, 1.3), strict=True):
        e.flat(e.oval(x, y, size) | e.oval(x - math.cos(turn), y - size, size / 2, size), letter)


def shelf_fungus(e: Easel) -> None:
    for x, y, size in ((9, 5, 7), (15, 13, 6), (7, 20, 5)):
        e.flat(e.oval(x, y + 1, size - 1, 2.5), "D")
        e.form(e.oval(x, y, size, 3.5) & (e.y <= y), "FFIJ", 2)


def log(e: Easel) -> None:
    e.bark(e.limb("6,18 60,13", 6, 8) | e.limb("40,10 48,1", 2.5, 1), WET_BARK, 6, upright=False)
    e.moss(0.6, SEDGE)
    e.flat(e.oval(63, 13, 4, 7), "*")
    e.flat(e.oval(63, 13.5, 2.5, 5), "#")
    for x, y in ((16, 7), (24, 5)):
        e.stamp(".JK. IIJJ .F.. .E..", x, y + 1)


def front_fronds(e: Easel) -> None:
    fronds(e, "26,-14 62,-10 100,-16", 25, 62, "##A")


PIECES = {
    "great_willow": Piece(224, 200, great_willow),
    "willow": Piece(126, 130, willow),
    "cypress": Piece(120, 160, cypress),
    "snag": Piece(56, 80, snag),
    "log": Piece(70, 22, log),
    "heron": Piece(20, 36, heron),
    "reeds": Piece(36, 30, partial(reeds, heads="")),
    "bulrushes": Piece(40, 46, reeds),
    "reed_bed": Piece(96, 56, reeds),
    "lily_pads": Piece(36, 6, lily_pads),
    "lily_flower": Piece(48, 10, lily_pads),
    "glowing_fungus": Piece(26, 18, partial(woods.mushrooms, cap="DFIJ", stalk="BDE", spots="IK")),
    "giant_fungus": Piece(80, 76, partial(woods.mushrooms, cap="BCDEF", stalk="A9MN", spots="IJ")),
    "violet_fungus": Piece(40, 32, partial(woods.mushrooms, cap="12wz", stalk="%12", spots="wW")),
    "wall_fungus": Piece(24, 26, shelf_fungus),
    "wisp": Piece(22, 26, wisp, 12),
    "hanging_moss": Piece(48, 30, hanging_moss),
    "hanging_moss_long": Piece(34, 64, hanging_moss),
    "hanging_roots": Piece(40, 40, partial(woods.roots, colours=WET_BARK)),
    "buried_roots": Piece(56, 44, partial(woods.roots, colours="-==+")),
    "buried_bones": Piece(52, 20, partial(common.buried_bones, colours="=++")),
    "front_reeds": Piece(72, 44, partial(reeds, colours="##A", heads="")),
    "front_bulrushes": Piece(88, 72, partial(reeds, colours="##A", heads="##")),
    "front_hanging_moss": Piece(96, 56, partial(hanging_moss, colours="#A")),
    "front_hanging_willow": Piece(128, 72, front_fronds),
}
