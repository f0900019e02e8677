"""What goblins build."""

from functools import partial

from . import common
from .common import SKULL, WOOD
from .easel import Easel, Piece

HIDE = "%kkll"


def tent(e: Easel, colours: str = HIDE) -> None:
    x, h = e.width / 2, e.height
    for lean in (-6, 5):
        e.beam(f"{x + lean},0 {x - lean},20", 2, WOOD)
    e.cloth(e.both(e.shape(f"{x},9 {x - 4},11 {x * 0.55},{h * 0.58} 2,{h} {x},{h}")), colours, 6, (x, 0))
    e.flat(e.painted & (abs(e.y - h * 0.52 - abs(e.x % 8 - 4)) < 1.5), "x" if colours == HIDE else "L")
    door = e.both(e.shape(f"{x},{h * 0.48} {x - 4},{h * 0.75} {x - 11},{h} {x},{h}"))
    e.flat(door, "#")
    e.form(e.shape(f"{x},{h * 0.48} {x + 13},{h * 0.82} {x + 11},{h} {x + 5},{h * 0.76}"), colours, 2)
    e.stamp(SKULL, x - 4, h * 0.3)


def totem(e: Easel) -> None:
    e.bark(e.box(15, 14, 18, 99), HIDE, 6)
    for step in range(3):
        e.form(
            e.both(e.limb(f"16,{40 + step * 3} 8,{36 + step * 4} {2 + step * 2},{28 + step * 8}", 3, 2.5, 0)),
            common.CLOTH,
        )
    for y in (26, 50, 73):
        e.form(e.box(13, y, 22, 19), HIDE, 3, 0.3)
        e.flat(e.both(e.shape(f"16,{y + 4} 22,{y + 6} 21,{y + 8} 17,{y + 8}") | e.box(17, y + 12, 7, 5)), "#")
        e.flat(e.both(e.box(19, y + 6, 2, 1)), "y")
        e.stamp("d.d.dd.d.d.d d..........d", 18, y + 12)
        e.form(e.box(22, y + 6, 4, 5), HIDE, 1.5)
    e.form(e.both(e.limb("19,14 8,11 7,1", 3, 2, 0)), "%bcd", 2)
    e.form(e.oval(23.5, 15, 8, 6) | e.box(20, 16, 8, 10), "%bcd", 3)
    e.flat(e.both(e.box(18, 14, 4, 3) | e.box(22, 21, 1, 2)), "#")


def skull_pole(e: Easel) -> None:
    e.beam("6,4 6,32", 2, WOOD)
    e.stamp("..xxx .xrkx xr.kx x....", 2, 11)
    e.stamp(common.EMBLEM, 1, 2)


def standard(e: Easel) -> None:
    e.beam(f"{e.width // 2},3 {e.width // 2},{e.height}", 3, WOOD)
    e.stamp(".d. .d. bcd .c.", e.width // 2 - 1, 0)
    common.banner(e, 3, 8, e.width - 6, e.height * 3 // 5)


def palisade(e: Easel) -> None:
    for x in range(4, e.width - 2, 7):
        tip, top = x + e.rng.randint(-1, 1), e.rng.randint(0, 10)
        e.bark(
            e.shape(f"{x - 3},48 {tip - 3},{top + 7} {tip},{top} {tip + 3},{top + 7} {x + 3},48"), "#%0k", 3
        )
    e.beam(f"0,24 {e.width},27", 3, WOOD)
    e.stamp(SKULL, 26, 21)


def watchtower(e: Easel) -> None:
    for path in ("16,62 58,96", "56,62 14,96", "13,98 62,134", "59,98 10,134", "10,97 62,97"):
        e.beam(path, 3, "#%k")
    for path in ("18,22 9,136", "54,22 63,136"):
        e.beam(path, 5, WOOD)
    for x in range(10, 66, 5):
        e.beam(f"{x},{e.rng.randint(41, 46)} {x},{e.rng.randint(60, 64)}", 5, WOOD)
    e.cloth(e.shape("36,0 71,27 0,27") & (e.y < 22 + e.noise(2, 40) * 6), common.CLOTH, 5, (36, -8))
    common.banner(e, 27, 50, 19, 34)


def cauldron(e: Easel) -> None:
    for path in ("3,44 23,0", "40,44 19,0"):
        e.beam(path, 2, WOOD)
    e.chain(21, 6, 16)
    e.form(e.oval(21, 29, 11, 9) & (e.y > 22) | e.box(10, 22, 23, 2), "#%abc", 6)
    e.flat(e.box(12, 21, 19, 1), "g")
    e.flat(e.oval(18, 20 - e.phase * 8, 2 - e.phase), "f")
    e.beam("11,42 31,42", 3, WOOD)
    for x in (14, 17, 20, 23, 26, 29):
        e.flame(x, 42 - x % 2)


PIECES = {
    "tent": Piece(72, 56, tent),
    "chief_tent": Piece(112, 84, partial(tent, colours=common.CLOTH)),
    "totem": Piece(48, 96, totem),
    "skull_pole": Piece(13, 30, skull_pole),
    "banner": Piece(25, 60, standard),
    "palisade": Piece(64, 46, palisade),
    "watchtower": Piece(72, 136, watchtower),
    "cauldron": Piece(44, 44, cauldron, 4),
    "barrels": Piece(37, 36, common.barrels),
}
