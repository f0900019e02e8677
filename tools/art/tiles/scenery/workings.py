"""What the miners left behind."""

import math

import numpy as np

from . import camp, common
from .common import IRON
from .easel import Easel, Piece, points

TIMBER = "#hkl"
SHADED_TIMBER = "#hk"


def bolts(e: Easel, path: str) -> None:
    for x, y in points(path):
        e.stamp("bbbb bdbc bbbb", x - 2, y - 1)


def lantern(e: Easel, x: int, top: int, drop: int) -> None:
    e.chain(x, top, drop)
    e.stamp("..bcc.. .bbccc. .aLyLb. .ayyyb. .ayyyb. .aLyLb. abbbccc", x - 3, top + drop)
    e.flame(x, top + drop + 6)


def timber_frame(e: Easel) -> None:
    right, foot = e.width - 8, e.height
    for path in ("8,22 24,5", f"{right},22 {right - 16},5"):
        e.beam(path, 4, TIMBER)
    for path in (f"8,4 6,{foot}", f"{right - 1},4 {right + 1},{foot}", f"0,3 {e.width},3"):
        e.beam(path, 7, TIMBER)
    bolts(e, f"8,4 {right},4 8,21 {right},21")
    lantern(e, e.width // 2 + 5, 7, 5)


def wheel(e: Easel, x: int, y: int, radius: int, spokes: int, colours: str) -> None:
    """Turns by one spoke in the course of an animation."""
    for spoke in range(spokes):
        turn = (spoke + e.phase) * math.tau / spokes
        tip = f"{x + math.cos(turn) * (radius - 2)},{y + math.sin(turn) * (radius - 2)}"
        e.form(e.line(f"{x},{y} {tip}", 1 + radius // 14), colours, 1)
    e.form(e.ring(x, y, radius, 1.5 + radius / 9), colours, 2)
    e.form(e.oval(x, y, 1 + radius / 6), colours, 2)


def headframe(e: Easel) -> None:
    for top, foot in ((70, 108), (108, 148), (148, 188)):
        e.beam(f"{44 - top // 9},{top} {66 + foot // 9},{foot}", 3, SHADED_TIMBER)
        e.beam(f"{66 + top // 9},{top} {44 - foot // 9},{foot}", 3, SHADED_TIMBER)
    wheel(e, 55, 37, 36, 10, "#abcu")
    e.chain(20, 40, 84)
    e.form(e.shape("9,128 31,128 28,146 12,146"), IRON, 5)
    e.flat(e.line("9,128 20,120 31,128"), "c")
    for path in ("70,72 134,192", "50,40 22,192", "60,40 88,192"):
        e.beam(path, 7, TIMBER)
    for path in ("34,72 78,72", "28,108 96,108", "30,148 116,148"):
        e.beam(path, 5, TIMBER)
    e.form(e.oval(55, 37, 7), IRON)
    bolts(e, "55,37 44,72 66,72 37,108 73,108 31,148 80,148 110,148")
    lantern(e, 92, 111, 8)


def waterwheel(e: Easel) -> None:
    for paddle in range(16):
        turn = (paddle + e.phase * 2) * math.tau / 16
        ends = " ".join(f"{48 + math.cos(turn) * r},{48 + math.sin(turn) * r}" for r in (30, 46))
        e.form(e.line(ends, 4), TIMBER, 1.5)
    e.form(e.ring(48, 48, 30, 3), TIMBER, 1.5)
    wheel(e, 48, 48, 41, 8, TIMBER)
    for x in (24, 72):
        e.beam(f"48,48 {x},104", 6, TIMBER)
    e.form(e.oval(48, 48, 6), IRON)


def ore(e: Easel, x: float, foot: float, half: int, height: int) -> None:
    for row in range(height, -1, -3):
        span = half * (1 - row / (height + 3))
        for _ in range(int(span / 2) + 1):
            lump = e.oval(x + e.rng.uniform(-span, span), foot - row, 3, 2.4)
            e.form(lump, e.rng.choice(("#hij", "#hij", "#iju", "klLY")), 2)


def rails(e: Easel) -> None:
    foot = e.height
    e.form(e.box(0, foot - 3, e.width, 3) & (e.x % 8 < 5), TIMBER, 1)
    e.flat(e.box(0, foot - 5, e.width, 2), "b")
    e.flat(e.box(0, foot - 5, e.width, 1) & (e.x % 16 > 0), "c")


def cart(e: Easel) -> None:
    rails(e)
    ore(e, 24, 12, 13, 7)
    e.form(e.shape("7,12 41,12 37,27 11,27"), "#abbc", 4, 0.4)
    e.flat(e.painted & e.box(10, 14, 28, 13) & (e.noise(4, 6) > 0.68), "k")
    e.form(e.box(5, 11, 39, 3) | e.box(15, 12, 3, 15) | e.box(31, 12, 3, 15), IRON, 1)
    for x in (15, 33):
        e.flat(e.oval(x, 28, 4.5), "#")
        wheel(e, x, 28, 5, 4, IRON)


def tools(e: Easel) -> None:
    e.beam("4,24 10,3", 2, "kll")
    e.form(e.limb("2,4 10,2 18,8", 0, 2, 0), IRON, 1)
    e.beam("23,1 20,17", 2, "kll")
    e.form(e.shape("17,15 24,16 23,22 19,24 16,21"), IRON, 2)


def scaffold(e: Easel) -> None:
    for top in (8, 56):
        e.beam(f"6,{top} 56,{top + 46}", 3, SHADED_TIMBER)
        e.beam(f"56,{top} 6,{top + 46}", 3, SHADED_TIMBER)
        e.beam(f"0,{top + 1} 62,{top - 1}", 4, TIMBER)
    for x in (6, 56):
        e.beam(f"{x},0 {x},104", 5, TIMBER)
    bolts(e, "6,8 56,8 6,56 56,56")


def crane(e: Easel) -> None:
    for path in ("18,60 62,18", "18,72 3,104", "18,72 36,104"):
        e.beam(path, 4, TIMBER)
    e.beam("18,2 18,104", 7, TIMBER)
    e.beam("2,24 92,10", 6, TIMBER)
    e.flat(e.line("18,2 84,9"), "u")
    wheel(e, 82, 14, 7, 4, IRON)
    wheel(e, 18, 76, 11, 6, IRON)
    e.chain(82, 20, 26)
    e.crystal("82,72 84,42", 8, "CDEFIJ")
    e.flat(e.line("75,60 82,46 90,60 75,62"), "l")


def forge(e: Easel) -> None:
    e.bricks(e.both(e.shape("40,0 28,0 26,44 8,68 4,112 40,112")), "#hiij", 7, 12)
    common.arcade(e, 40, 90, 14, "#hiju")
    mouth = e.arch(40, 90, 14) & (e.y < 106)
    lick = np.cos((e.phase + e.x // 2 * 0.38) * math.tau)
    heat = (e.y - 76) / 30 + 0.14 * lick - abs(e.x - 40) / 50
    for letter, above in zip("#xrXY", (-9, 0.05, 0.3, 0.5, 0.72), strict=True):
        e.flat(mouth & (heat > above), letter)
    e.flat(mouth & (e.x % 6 == 1) & (e.y > 94), "#")
    for y, half in ((10, 15), (42, 17)):
        e.form(e.box(40 - half, y, half * 2, 4), IRON[:-1], 1.5)


def shoring(e: Easel) -> None:
    for y in range(5, 32, 7):
        e.beam(
            f"{e.rng.randint(0, 5)},{y} {e.rng.randint(38, 44)},{y + e.rng.randint(-2, 2)}", 5, SHADED_TIMBER
        )
    for x in (10, 33):
        e.beam(f"{x},0 {x + 1},34", 4, TIMBER)
    bolts(e, "11,6 34,6 11,26 34,26")


PIECES = {
    "headframe": Piece(140, 190, headframe, 6),
    "waterwheel": Piece(96, 104, waterwheel, 8),
    "forge": Piece(80, 112, forge, 4),
    "crane": Piece(96, 104, crane),
    "scaffold": Piece(64, 104, scaffold),
    "timber_frame": Piece(64, 66, timber_frame, 4),
    "timber_frame_tall": Piece(96, 98, timber_frame, 4),
    "cart": Piece(48, 37, cart),
    "rails": Piece(48, 5, rails),
    "ore_heap": Piece(38, 18, lambda e: ore(e, 19, 17, 15, 12)),
    "tools": Piece(26, 24, tools),
    "hanging_lantern": Piece(9, 32, lambda e: lantern(e, 4, 0, 24), 4),
    "hanging_chains": Piece(24, 56, common.chains),
    "wall_shoring": Piece(46, 36, shoring),
} | {name: camp.PIECES[name] for name in ("barrels", "tent", "totem", "skull_pole", "banner", "cauldron")}
