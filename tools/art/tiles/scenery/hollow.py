"""The spiders' webs, and the witch's hollow."""

import math
from functools import partial
from itertools import pairwise

from ...pixels import paste, shift
from ...things.kit import flame
from . import fen
from .building import DARK_WOOD, SEDGE, beard, door, planks, rope, thatch, window
from .common import SKULL
from .easel import Easel, Piece

SILK = "1bcde"
BONE = "%bcde"
WITCH_FIRE = "fgGH"
JAR = ".**. .cc. fgGg fGHg fgGg .ff."


def web(e: Easel, hub: tuple[float, float], first: float, last: float, spokes: int) -> None:
    """Spokes from `first` to `last` degrees, out to the picture's edge, and sagging threads between."""
    x, y = hub[0] * (e.width - 1), hub[1] * (e.height - 1)
    reach = max(hub[0], 1 - hub[0]) * e.width, max(hub[1], 1 - hub[1]) * e.height
    angles = [math.radians(first + (last - first) * step / spokes) for step in range(spokes + 1)]
    angles[1:-1] = [angle + e.rng.uniform(-0.09, 0.09) for angle in angles[1:-1]]

    def at(angle: float, share: float) -> str:
        return f"{x + math.cos(angle) * reach[0] * share},{y + math.sin(angle) * reach[1] * share}"

    rings = int(min(reach) // 7)
    for ring in range(1, rings + 1):
        share = ring / rings * 0.86
        for one, other in pairwise(angles):
            if e.rng.random() < 0.88:
                thread = e.line(f"{at(one, share)} {at((one + other) / 2, share * 0.9)} {at(other, share)}")
                e.flat(thread, "c" if math.sin(one * 2) < 0 else "2")
    for angle in angles:
        e.flat(e.line(f"{x},{y} {at(angle, 1)}"), "d" if math.sin(angle * 2) < 0 else "c")
    e.flat(e.painted & (e.noise(1, 1) > 0.975), "T")


def cocoon(e: Easel, x: float, top: float, size: float) -> None:
    e.flat(e.line(f"{x},0 {x},{top}"), "c")
    body = e.limb(
        f"{x},{top} {x + 1},{top + size * 2} {x},{top + size * 3.6}", 1, size * 0.8, size, size * 0.5
    )
    e.form(body, SILK, size)
    e.darken(body & (((e.y + e.x // 2) % 5 == 0) | ((e.y - e.x) % 11 == 0)))


def cocoons(e: Easel) -> None:
    for x, top, size in ((8, 10, 5), (36, 6, 4), (22, 24, 7)):
        cocoon(e, x, top, size)
    e.stamp(".kl.kl .kl.kl kkl.kll", 19, 51)  # Someone's boots.


def egg_sacs(e: Easel) -> None:
    for x, y, size in ((20, 10, 8), (9, 17, 7), (32, 17, 7), (20, 20, 5.5)):
        e.form(e.oval(x, y, size), "%12cd", size, 0.3)
        e.flat(e.oval(x, y + 1, size * 0.3) & ((e.x + e.y) % 2 == 0), "g")
    for path in ("0,23 8,10 20,2", "41,23 33,10 20,2"):
        e.flat(e.line(path) & ~e.painted, "c")


def witch_hut(e: Easel) -> None:
    """It squats on roots like a hen's legs, under a roof like her hat."""
    for path in ("62,128 46,148 58,166", "98,128 114,148 102,166"):
        foot = int(path.rsplit(" ", 1)[1].split(",")[0])
        leg = e.limb(path, 9, 4.5, 4)
        for toe in (-20, -4, 17):
            leg |= e.limb(f"{foot},164 {foot + toe * 0.7},168 {foot + toe},177", 4, 3, 1)
        e.bark(leg, fen.WET_BARK, 4)
    e.bricks(e.limb("112,74 120,56 116,36", 5), "%abc", 4)
    planks(e, e.shape("34,78 126,78 118,128 42,128"), "#%012")
    door(e, 64, 128, "#%hi", DARK_WOOD)
    e.form(e.oval(99, 104, 12), fen.WET_BARK, 2)
    for letter, size in zip(WITCH_FIRE, (9.5, 8.5, 6.5, 3.5), strict=True):
        e.flat(e.oval(99, 104 + (9 - size) / 3, size), letter)
    e.flat(e.oval(99, 104, 10) & ((e.x == 99) | (e.y == 104)), "-")
    planks(e, e.box(30, 127, 100, 6), fen.WET_BARK, 4)
    hat = e.shape("8,86 40,70 58,42 70,20 94,26 102,48 120,70 152,84 80,80")
    thatch(e, hat | e.limb("82,30 72,10 52,6 44,16", 12, 7, 3, 1), "#%0123")
    window(e, 77, 52, 7, 9, DARK_WOOD, WITCH_FIRE)
    e.moss(0.2, SEDGE)
    e.stamp(SKULL, 61, 88)
    for x, drop, thing in ((16, 12, JAR), (28, 20, SKULL), (134, 18, JAR), (146, 9, SKULL)):
        e.flat(e.line(f"{x},86 {x},{86 + drop}"), "+")
        e.stamp(thing, x - len(thing.split()[0]) // 2, 86 + drop)
    for x in (36, 80, 124):
        beard(e, x, 133, 4, 24)


def antler_totem(e: Easel) -> None:
    e.bark(e.limb("24,88 22,56 24,24", 4, 2.5), fen.WET_BARK, 3)
    e.beam("6,42 42,40", 3, fen.WET_BARK)
    e.cloth(e.shape("16,34 32,34 35,66 13,66") & (e.y < 52 + e.noise(2, 90) * 16), "%012", 5)
    antler = e.limb("20,20 9,14 5,1", 2, 1.3, 0) | e.limb("12,16 14,8 12,3", 1, 0) | e.limb("8,12 1,10", 1, 0)
    e.form(e.both(antler), BONE, 1.5)
    e.form(e.both(e.shape("23,18 18,19 16,24 20,30 21,37 23,38")), BONE, 3)
    e.flat(e.both(e.box(18, 23, 4, 3) | e.box(22, 34, 1, 2)), "#")
    e.flat(e.both(e.box(20, 24, 1, 1)), "G")
    for x in (8, 40):
        e.flat(e.line(f"{x},42 {x},50"), "+")
        e.stamp(JAR, x - 2, 50)


def stick_totem(e: Easel) -> None:
    for path in ("13,14 12,52", "2,20 24,23", "3,38 13,17", "23,38 13,17", "3,37 23,37"):
        e.beam(path, 2, fen.WET_BARK + "&")
    e.stamp(SKULL.replace("%%d%%", "%Gd%G"), 10, 8)
    e.stamp("w.z.w .wzw. ..w..", 11, 5)
    beard(e, 4, 22, 1, 10, "xr")


def fire(e: Easel, x: float, foot: float, width: int, height: int) -> None:
    paste(e.image, flame(width, height, (e.phase + x / 7) % 1, WITCH_FIRE), x - width / 2 - 1, foot - height)


def cauldron(e: Easel) -> None:
    e.form(e.both(e.limb("16,48 12,59", 3, 2) | e.ring(6, 31, 4.5, 2)), "#%ab", 2)
    e.form(e.oval(31.5, 38, 23, 16) & (e.y > 26), "#%abc", 12, 0.1)
    e.form(e.both(e.limb("11,26 32,26", 2.5)), "#abc", 2)
    e.flat(e.oval(31.5, 23.5, 19, 1.8), "G")
    e.stamp("GGGg .Gg. .Gg. .g.. .g.. .... .g..", 19, 25)
    for x in (18, 27, 35, 44):
        age = (e.phase + e.rng.random()) % 1
        bubble = e.oval(x + math.sin(age * 6) * 2, 23 - age * age * 21, 3.4 - age * 2.6)
        e.flat(bubble, "g")
        e.flat(bubble & ~shift(bubble, -1, 1), "H")
    e.beam("17,58 46,58", 3, DARK_WOOD)
    for x in (22, 41, 32):
        fire(e, x, 58, 8, 14)


def fire_bowl(e: Easel) -> None:
    fire(e, 10, 19, 11, 19)
    for path in ("4,40 13,20", "16,40 7,20"):
        e.beam(path, 2, fen.WET_BARK)
    e.form(e.oval(10, 18, 8.5, 6) & (e.y > 17), BONE[:-1], 3)


def charms(e: Easel) -> None:
    rows = rope(e, (0, 0), (e.width - 1, 0), 9, "+")
    for x, thing in zip(range(9, 80, 15), (JAR, "d.d .d. .d. .c. c.c", SKULL, JAR, "w z w w 2"), strict=True):
        drop = rows[x] + e.rng.randint(3, 9)
        e.flat(e.line(f"{x},{rows[x]} {x},{drop}"), "+")
        e.stamp(thing, x - len(thing.split()[0]) // 2, drop)


def rune_stone(e: Easel) -> None:
    e.rock(e.shape("2,56 5,16 13,1 24,6 30,56"), "#%abc", 8)
    e.moss(0.35, SEDGE)
    e.stamp("..g.. .gGg. g.G.g ..g.. ..... gGg.. ..Gg. .gG.. g.... ..... g...g .gGg. ..G.. ..g..", 14, 20)


PIECES = {
    "great_web": Piece(128, 112, partial(web, hub=(0.5, 0.5), first=10, last=370, spokes=12)),
    "web": Piece(64, 64, partial(web, hub=(0.5, 0.5), first=20, last=380, spokes=9)),
    "hanging_corner_web": Piece(56, 56, partial(web, hub=(0, 0), first=0, last=90, spokes=4)),
    "hanging_web": Piece(96, 44, partial(web, hub=(0.5, 0), first=0, last=180, spokes=7)),
    "hanging_cocoon": Piece(18, 48, partial(cocoon, x=8, top=18, size=6.5)),
    "hanging_cocoons": Piece(44, 56, cocoons),
    "egg_sacs": Piece(42, 24, egg_sacs),
    "witch_hut": Piece(160, 176, witch_hut),
    "antler_totem": Piece(48, 88, antler_totem),
    "stick_totem": Piece(26, 52, stick_totem),
    "cauldron": Piece(64, 60, cauldron, 8),
    "fire_bowl": Piece(21, 40, fire_bowl, 8),
    "hanging_charms": Piece(80, 28, charms),
    "rune_stone": Piece(32, 56, rune_stone),
    "green_wisp": Piece(22, 26, partial(fen.wisp, colours=WITCH_FIRE), 12),
}
