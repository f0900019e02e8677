"""The keep's stonework, glass and iron."""

import math
from functools import partial

import numpy as np

from ...pixels import Mask, ramp, shift
from . import common, ruins, workings
from .common import IRON
from .easel import Easel, Piece

STONE = "89MNO"
CARVED = "8abcd"
BRONZE = "#klLy"


def glaze(e: Easel, glass: Mask, panes: np.ndarray, colours: Mask) -> None:
    """Colour each pane, and run lead between them."""
    e.image[glass] = colours[glass]
    e.darken(glass & ((e.x + e.y) // 3 % 5 == 0) & (e.noise(9, 9) > 0.5))
    e.flat(glass & ((panes != np.roll(panes, 1, 0)) | (panes != np.roll(panes, 1, 1))), "8")


def rose(e: Easel, x: float, y: float, radius: float) -> None:
    reach, turn = np.hypot(e.x - x, e.y - y) / radius, np.arctan2(e.y - y, e.x - x) / math.tau
    petals = 12 if radius > 24 else 6
    scallop = abs(np.sin(turn * petals * np.pi))
    band = np.digitize(
        reach - scallop * 0.14 * (reach > 0.3), (0.2, 0.4, 0.7) if radius > 24 else (0.28, 0.29, 0.7)
    )
    petal = np.floor(turn * petals).astype(int) % petals
    colours = ramp("YYrRtOwr")[band * 2 + petal % 2]
    e.form(e.oval(x, y, radius + 2 + radius / 9), STONE, 2, 0.3)
    glaze(e, reach < 1, band * 100 + petal * (band > 0), colours)


def stained_window(e: Easel) -> None:
    """A sword in glory, under a rose."""
    x, foot = e.width // 2, e.height - 6
    common.arcade(e, x, 42, x - 7, STONE)
    glass = e.arch(x, 42, x - 7) & (e.y < foot)
    ray = np.floor(np.arctan2(e.y - 68, e.x - x) * 16 / math.tau + 0.5).astype(int)
    band = (np.hypot(e.x - x, e.y - 68) // 14).astype(int)
    glaze(e, glass, ray + band * 50, ramp("yXrRwOOtNO")[np.minimum(band, 4) * 2 + ray % 2])
    for part, letter in (
        (e.shape(f"{x - 3},68 {x + 3},68 {x + 3},104 {x},112 {x - 3},104"), "T"),
        (e.box(x - 10, 65, 21, 4) | e.box(x - 1, 55, 3, 10) | e.oval(x, 54, 3), "Y"),
    ):
        e.flat(shift(part, 1, 0) | shift(part, -1, 0) | shift(part, 0, 1) | shift(part, 0, -1), "8")
        e.flat(part, letter)
    e.flat(e.box(x, 70, 1, 38), "t")
    rose(e, x, 30, 13)
    e.form(e.box(0, foot, e.width, 6), STONE[:-1], 2)


def window(e: Easel, glass_colours: str = "NOOQ") -> None:
    x, foot = e.width // 2, e.height - 4
    common.arcade(e, x, x + 6, x - 7, STONE[:-1])
    glass = e.arch(x, x + 6, x - 7) & (e.y < foot)
    rising, falling = (e.x - x + e.y) // 7, (e.y - e.x + x) // 7
    e.image[glass] = ramp(glass_colours)[(rising + falling * 2) % 2 + (e.y < e.height / 2) * 2][glass]
    e.flat(glass & (((e.x - x + e.y) % 7 == 0) | ((e.y - e.x + x) % 7 == 0)), "9")
    e.form(e.box(0, foot, e.width, 4), STONE[:-1], 1.5)


def great_arch(e: Easel) -> None:
    common.arcade(e, 64, 76, 49, STONE[:-1])
    common.arcade(e, 64, 76, 43, STONE)
    for x in (13, 115):
        common.column(e, x, 70, 8, STONE)
    e.form(e.shape("57,2 71,2 69,22 64,26 59,22"), STONE)
    e.stamp(common.SKULL, 61, 8)


def battlements(e: Easel) -> None:
    e.bricks((e.y > 11) | (e.x % 24 < 14), STONE[:-1], 6)


def turret(e: Easel) -> None:
    e.bricks(e.box(12, 70, 48, 999), STONE, 6, 20)
    e.bricks(e.both(e.shape("36,60 6,60 6,78 12,88 36,88")), STONE, 6, 14)
    e.flat(e.box(10, 80, 52, 7) & (e.x % 7 < 3) & e.painted, "8")
    e.bricks(e.both(e.shape("36,12 33,16 22,42 1,62 36,62")), "#%xxr", 4, 16)
    e.flat(e.box(35, 0, 1, 14), "d")
    e.cloth(e.shape("36,0 46,2 56,1 48,6 36,7"), "xrR")
    for x, spring in ((30, 104), (42, 140)):
        e.form(e.arch(x, spring, 6) & (e.y < spring + 14), STONE, 2)
        e.flat(e.arch(x, spring, 3) & (e.y < spring + 12), "y")
        e.flat(e.arch(x, spring + 5, 2) & (e.y < spring + 12), "Y")


def gargoyle(e: Easel) -> None:
    e.form(e.shape("18,24 14,8 3,0 5,10 1,16 7,17 5,25 11,24 12,30"), CARVED[:-1], 2)
    e.darken(e.line("14,9 7,17") | e.line("14,9 11,24"))
    e.form(e.limb("15,29 22,18", 6, 5) | e.limb("24,20 27,27 26,34", 2.2, 1.8), CARVED)
    e.form(e.oval(17, 30, 5.5, 4.5) | e.box(14, 33, 10, 3), CARVED)
    e.form(e.oval(27, 13, 5, 4.5) | e.box(28, 13, 7, 4) | e.limb("25,10 21,7 22,2", 2, 0), CARVED, 2)
    e.stamp("R.... ..... ..... .8888 .d.d.", 29, 12)
    e.form(e.box(9, 36, 22, 10) | e.box(7, 36, 26, 3), STONE[:-1], 2, 0.3)


def bell(e: Easel) -> None:
    for x in (24, 71):
        e.chain(x, 0, 16)
    e.form(e.oval(48, 100, 6) | e.box(46, 84, 4, 14), IRON)
    e.form(e.ring(47.5, 28, 9, 4), BRONZE, 2)
    body = e.both(e.shape("48,30 34,32 27,39 24,52 22,70 17,82 9,90 9,95 48,95"))
    e.paint(
        body,
        BRONZE,
        0.2
        + np.exp(-(((e.x - 48) / (e.y * 0.36 + 8) - 0.45) ** 2) * 5) * 0.62
        + (e.noise(2, 14) - 0.5) * 0.15,
    )
    for y in (42, 46, 78, 88):
        e.darken(body & (e.y == y + (abs(e.x - 48) < 16)))
    e.darken(body & (abs(e.y - 83) < 2) & (e.x % 5 < 2))
    e.flat(body & (e.noise(5, 12) + e.noise(2, 2) * 0.2 > 0.96), "D")
    e.flat(e.line("36,94 38,84 34,77 37,68"), "#")
    e.beam("8,18 88,18", 10, common.WOOD)
    for x in (22, 45, 69):
        e.form(e.box(x, 12, 5, 13), IRON, 1.5)


def clockwork(e: Easel) -> None:
    for x, y, radius, teeth, way in ((38, 38, 32, 16, 1), (84, 66, 18, 8, -1)):
        turn = np.arctan2(e.y - y, e.x - x) / math.tau * teeth - e.phase * 2 * way
        colours = BRONZE[:-1] if way > 0 else IRON
        spokes = (abs((turn + 1) % 2 - 1) * np.hypot(e.x - x, e.y - y) < teeth / 4) & e.oval(x, y, radius)
        e.form(spokes, colours[:-1], 1)
        e.form(e.ring(x, y, radius, 6) | e.ring(x, y, radius + 4.5, 6) & (turn % 1 < 0.5), colours, 2)
        e.form(e.oval(x, y, radius / 4), colours)


def chandelier(e: Easel) -> None:
    x, y = e.width // 2, e.height - 12
    e.chain(x, 0, y - 20)
    for end in (5, x - 9, x + 9, e.width - 6):
        e.flat(e.line(f"{x},{y - 21} {end},{y}"), "b")
    e.form(
        e.oval(x, y, x - 2, 5) & ~e.oval(x, y - 2, x - 5, 4) | e.limb(f"{x},{y + 3} {x},{y + 11}", 3, 0),
        BRONZE,
        1.5,
    )
    for candle in range(4, e.width - 2, 8):
        dip = int(3 * math.sin(candle / e.width * math.pi))
        e.stamp("de de de ce cd", candle, y - 6 + dip)
        e.flame(candle, y - 6 + dip)


def cage(e: Easel) -> None:
    top = e.height - 36
    e.chain(13, 0, top + 1)
    e.stamp(common.SKULL + " ...c... .cdcdd. ..cdd.. .cdcdd. ...c... .dcc.dd d..cd.d", 8, top + 19)
    outline = e.oval(13, top + 13, 12.5, 13) | e.box(1, top + 13, 25, 22)
    half = 12.4 * np.sqrt(np.clip(1 - (np.minimum(e.y - top - 13, 0) / 13.2) ** 2, 0.01, 1))
    bars = np.any([abs(e.x - 13 - half * share) < 0.6 for share in (-0.95, -0.55, 0.08, 0.55, 0.95)], axis=0)
    e.form(outline & (bars | np.isin(e.y - top, (0, 1, 12, 13, 32, 33, 34))), "abcc", 1)


def portcullis(e: Easel) -> None:
    common.arcade(e, 40, 52, 32, STONE)
    way = e.arch(40, 52, 32)
    e.flat(way, "#")
    e.form(way & ((e.x % 8 < 2) & (e.y < 64) | (e.y % 10 < 2) & (e.y < 56)), "#ab", 1)


def winch(e: Easel) -> None:
    for x in (8, 40):
        e.beam(f"24,22 {x},46", 4, common.WOOD)
    workings.wheel(e, 24, 21, 20, 8, common.WOOD)


def railing(e: Easel) -> None:
    top = 4 + (e.x // 8 % 2) * 6
    heads = abs(e.x % 8 - 3.5) < np.where(e.y - top < 6, (e.y - top) * 0.55, 1)
    e.flat(heads | (e.y // 2 == 11), "#")
    e.flat(e.painted & ~shift(e.painted, -1, 0), "8")


PIECES = {
    "wall_stained_window": Piece(64, 128, stained_window),
    "wall_rose_window": Piece(104, 104, lambda e: rose(e, 51.5, 51.5, 44)),
    "wall_window": Piece(34, 62, window),
    "wall_window_red": Piece(34, 62, partial(window, glass_colours="xrry")),
    "wall_slit": Piece(20, 36, partial(window, glass_colours="LLyy")),
    "wall_grate": Piece(36, 44, partial(ruins.opening, barred=True, colours=STONE[:-1])),
    "wall_clockwork": Piece(108, 90, clockwork, 8),
    "great_arch": Piece(128, 144, great_arch),
    "gateway": Piece(80, 88, portcullis),
    "pillar": Piece(30, 130, lambda e: common.column(e, 15, 0, 10, STONE)),
    "pillar_short": Piece(24, 82, lambda e: common.column(e, 12, 0, 7, STONE)),
    "turret": Piece(72, 176, turret),
    "battlements": Piece(62, 24, battlements),
    "statue": Piece(72, 112, partial(common.knight, colours=CARVED)),
    "gargoyle": Piece(38, 46, gargoyle),
    "winch": Piece(48, 46, winch),
    "rubble": Piece(34, 16, partial(common.boulder, colours=STONE[:-1])),
    "hanging_bell": Piece(96, 108, bell),
    "hanging_chandelier": Piece(50, 54, chandelier, 4),
    "hanging_chandelier_great": Piece(82, 84, chandelier, 4),
    "hanging_cage": Piece(27, 62, cage),
    "hanging_chains": Piece(24, 56, common.chains),
    "buried_bones": Piece(52, 20, partial(common.buried_bones, colours="abb")),
    "buried_column": ruins.PIECES["buried_column"],
    "buried_vault": Piece(36, 32, partial(ruins.opening, barred=True, colours="#%aa")),
    "buried_tomb": Piece(28, 30, partial(ruins.opening, barred=False, colours="#%aa")),
    "front_railing": Piece(96, 34, railing),
    "front_rubble": Piece(76, 30, partial(common.boulder, colours="##%8")),
    "front_pillar": Piece(40, 272, lambda e: common.column(e, 20, 0, 14, "###%")),
}
