"""What the marsh folk built over the water, and fish with."""

from functools import partial

from ...pixels import shift
from .building import (
    DARK_WOOD,
    DRIFTWOOD,
    SEDGE,
    beard,
    door,
    lantern,
    lantern_string,
    planks,
    rope,
    thatch,
    window,
)
from .easel import Easel, Piece

WALL = "%hhij"
REED_THATCH = "-=+*&"
POLE = "#-=+*"
LASHING = "+*&&* =+**+ +*&&*"


def pole(e: Easel, x: float, top: float, foot: float, half: float = 2.5) -> None:
    e.bark(e.box(x - half, top, half * 2, foot - top), POLE, 2)


def stilt(e: Easel) -> None:
    """It joins another above or below it."""
    e.paint(e.box(5, 0, 6, e.height), POLE, (e.x - 5) / 7 + (e.noise(1, 8) - 0.5) * 0.5)
    e.image[-1] = e.image[-2]
    for y in range(10, e.height - 8, 32):
        e.stamp(LASHING, 6, y)
        beard(e, 6, y + 3, 1, 10)


def trestle(e: Easel) -> None:
    """Two stilts, braced. It joins another above, below or beside it."""
    for top in range(0, e.height, 32):
        e.beam(f"8,{top + 4} 40,{top + 28}", 3, DARK_WOOD)
        e.beam(f"40,{top + 4} 8,{top + 28}", 3, DARK_WOOD)
        beard(e, 24, top + 17, 2, 11)
    for x in (5, 37):
        e.paint(e.box(x, 0, 6, e.height), POLE, (e.x - x) / 7 + (e.noise(1, 8) - 0.5) * 0.5)
        for y in range(3, e.height, 32):
            e.stamp(LASHING, x + 1, y)
    e.image[-1] = e.image[-2]


def hut(e: Easel, left: int, right: int, eaves: int, floor: int, ridge: int) -> None:
    """Plank walls under a sagging thatch."""
    planks(
        e,
        e.shape(f"{left},{eaves - 4} {right},{eaves - 4} {right - 2},{floor - 1} {left + 2},{floor - 1}"),
        WALL,
    )
    for x, lean in ((left + 1, 2), (right - 1, -2)):
        e.beam(f"{x},{eaves} {x + lean},{floor - 1}", 4, POLE)
    inset, middle = (right - left) // 5, (left + right) // 2
    for x, lean in ((left + inset, -7), (right - inset, 7)):
        e.beam(f"{x - lean},{ridge + 8} {x + lean},{ridge - 8}", 2, DRIFTWOOD)
    roof = e.shape(
        f"{left - 11},{eaves} {left - 1},{eaves - 13} {left + inset},{ridge} {middle},{ridge + 4}"
        f" {right - inset},{ridge} {right + 1},{eaves - 13} {right + 11},{eaves} {middle},{eaves - 3}"
    )
    roof = thatch(e, roof, REED_THATCH)
    moss = roof & (e.noise(14, 7) + e.noise(1, 4) * 0.4 - (e.y - ridge) / 70 > 0.72)
    e.flat(moss, "<")
    e.flat(moss & ~shift(moss, -1, 3), ">")
    for x in (left - 7, left + 14, right + 6):
        beard(e, x, eaves, 2, e.rng.randint(8, 15))


def stilt_house(e: Easel) -> None:
    """Stands on a boardwalk."""
    e.bricks(e.box(78, 6, 9, 30), "%abc", 4)
    hut(e, 14, 97, 50, 96, 14)
    door(e, 38, 96, DRIFTWOOD[:-1], DARK_WOOD)
    window(e, 66, 65, 15, 13, POLE)
    window(e, 52, 33, 7, 7, POLE)
    e.flat(e.line("105,53 105,60"), "+")
    lantern(e, 105, 60)


def tall_house(e: Easel) -> None:
    hut(e, 13, 82, 92, 136, 70)
    hut(e, 26, 72, 42, 78, 10)
    window(e, 43, 54, 11, 12, POLE)
    window(e, 24, 107, 11, 12, POLE)
    door(e, 62, 136, DRIFTWOOD[:-1], DARK_WOOD)
    e.flat(e.line("18,45 18,52"), "+")
    lantern(e, 18, 52)


def long_house(e: Easel) -> None:
    hut(e, 14, 161, 54, 100, 12)
    door(e, 88, 100, "%xxr", POLE, 35, 10)
    for x in (30, 54, 112, 136):
        window(e, x, 69, 11, 12, POLE, "%%88" if x == 54 else "LyYZ")
    e.form(e.limb("72,40 86,37 100,41", 2, 5, 1) | e.shape("98,41 106,35 105,46"), "%bcd", 2)
    e.stamp("#", 75, 39)
    e.darken(e.box(80, 30, 17, 14) & (e.x % 3 == 0) & e.oval(87, 38, 12, 4))


def shack(e: Easel) -> None:
    """On stilts of its own, for behind the actors."""
    for path in ("20,74 60,104", "60,74 20,104"):
        e.beam(path, 3, DARK_WOOD)
    for path in ("19,68 15,120", "40,68 41,120", "61,68 66,120"):
        e.beam(path, 4, POLE)
    hut(e, 15, 65, 38, 70, 10)
    window(e, 34, 50, 11, 10, POLE)
    planks(e, e.box(6, 69, 68, 5), DRIFTWOOD, 4)
    for x in (10, 30, 52, 70):
        beard(e, x, 74, 2, e.rng.randint(8, 20))


def jetty_posts(e: Easel) -> None:
    for x, top in ((6, 10), (18, 14), (12, 2)):
        pole(e, x, top, e.height, 3.5)
        e.flat(e.box(x - 2, top, 6, 1), "&")
    e.moss(0.25, SEDGE)
    e.stamp("+*&&*&&$&*&&$&*&&$&* =+**+**&*+**&*+**&*+ +*&&*&&$&*&&$&*&&$&*", 2, 18)


def railing(e: Easel) -> None:
    """It joins another beside it."""
    for x in (8, 40):
        pole(e, x, 1, e.height, 1.5)
    for left in (-24, 8, 40):
        e.flat(e.limb(f"{left},4 {left + 16},9 {left + 32},4", 0), "*")
    beard(e, 20, 9, 1, 7)


def mesh(e: Easel, path: str) -> None:
    area, sag = e.shape(path), (e.noise(16, 16) * 4).astype(int)
    e.flat(area & (((e.x + e.y + sag) % 5 == 0) | ((e.x - e.y - sag) % 5 == 0)), "+")
    e.flat(area & ((e.x + e.y + sag) % 5 == 0) & (e.noise(12, 9) > 0.45), "*")


def drying_nets(e: Easel) -> None:
    mesh(e, "6,7 34,14 66,7 62,36 48,44 36,35 20,42 9,32")
    for path in ("5,2 3,52", "66,2 69,52"):
        e.beam(path, 3, POLE)
    rows = rope(e, (5, 6), (66, 6), 7, "&")
    for x in range(12, 62, 11):
        e.stamp("lL kl", x, rows[x])
    for x, y in ((26, 22), (46, 26)):
        e.stamp("c.c .c. bcd bcd bcd b#d .c.", x, y)


def hanging_net(e: Easel) -> None:
    mesh(e, "0,0 47,0 42,16 30,30 22,22 10,26")
    for x, y in ((9, 24), (29, 28), (40, 16)):
        e.form(e.oval(x, y, 2.5), "ACEF", 2)


def eel_traps(e: Easel) -> None:
    for path, radii in (("8,23 9,3", (7, 6.5, 2)), ("38,17 14,20", (6.5, 6, 2))):
        basket = e.limb(path, *radii)
        e.form(basket, DRIFTWOOD, 5)
        e.darken(basket & ((e.x % 3 == 0) ^ (e.y % 4 == 0)))
    e.flat(e.oval(41, 17, 3, 5.5), "&")
    e.flat(e.oval(41, 17, 2, 4.4), "#")
    e.flat(e.limb("41,19 45,17 46,22", 1), "^")


def punt(e: Easel, wrecked: bool = False) -> None:
    h = e.height
    if not wrecked:
        e.beam(f"14,0 30,{h - 6}", 2, DRIFTWOOD)
        e.flat(e.limb(f"66,{h - 10} 69,10 75,7", 1, 0), "*")
        lantern(e, 75, 8)
    tilt = (e.x * 0.25).astype(int) * wrecked
    y = e.y + tilt - 4 * wrecked
    sheer = h - 10 - (abs(e.x - 39) / 20) ** 2.2
    hull = (y >= sheer) & (y < h) & (abs(e.x - 39) < 39 - (y - h + 13) * 1.1)
    e.paint(hull, "%hiju", 0.8 - (y - sheer) / 13 + (e.noise(9, 1) - 0.5) * 0.3)
    e.darken(hull & ((y - sheer).astype(int) % 4 == 3))
    if wrecked:
        e.flat(hull & e.ragged(e.oval(46, h - 11, 11, 7), 3) & (e.x % 6 > 1), "#")
        e.moss(0.5, SEDGE)


def signpost(e: Easel) -> None:
    e.beam("13,2 11,40", 3, POLE)
    planks(e, e.shape("4,6 22,4 27,8 22,12 4,13"), DRIFTWOOD, 9, upright=False)
    planks(e, e.shape("0,20 5,16 20,18 20,24 5,24"), DRIFTWOOD[:-1], 9, upright=False)
    beard(e, 17, 24, 2, 9)


PIECES = {
    "stilt_short": Piece(16, 16, stilt),
    "stilt": Piece(16, 32, stilt),
    "stilt_tall": Piece(16, 64, stilt),
    "trestle": Piece(48, 32, trestle),
    "trestle_tall": Piece(48, 96, trestle),
    "stilt_house": Piece(112, 96, stilt_house),
    "tall_house": Piece(96, 136, tall_house),
    "long_house": Piece(176, 100, long_house),
    "shack": Piece(80, 120, shack),
    "jetty_posts": Piece(24, 32, jetty_posts),
    "railing": Piece(64, 16, railing),
    "drying_nets": Piece(72, 52, drying_nets),
    "hanging_net": Piece(48, 32, hanging_net),
    "eel_traps": Piece(48, 24, eel_traps),
    "punt": Piece(80, 36, punt),
    "punt_wreck": Piece(80, 32, partial(punt, wrecked=True)),
    "hanging_lanterns": Piece(96, 26, lantern_string, 4),
    "hanging_lanterns_long": Piece(160, 34, lantern_string, 4),
    "signpost": Piece(28, 40, signpost),
}
