"""The King's Treasury, and the floating rocks of the Knights' Trial. They go with the keep's ground."""

import math

import numpy as np

from ...pixels import shift
from .common import CLOTH, IRON, WOOD
from .easel import Easel, Piece, points
from .halls import BRONZE, CARVED, STONE

GOLD = "klLyY"
HEAPED = "klLLy"  # Duller than a coin that can be picked up.
CROWN = "y...y...y yy.yyy.yy yyyyyyyyy LLLLLLLLL"


def vault_door(e: Easel) -> None:
    x, y = 55.5, 58
    e.bricks(e.oval(x, y, 55) | e.box(6, 80, 100, 32), STONE, 8)
    e.flat(e.oval(x, y, 47), "#")
    e.form(e.oval(x, y, 45), IRON[:-1], 5, 0.15)
    e.form(e.ring(x, y, 35, 4), BRONZE, 2)
    for turn in np.linspace(0, math.tau, 12, endpoint=False):
        dx, dy = math.cos(turn), math.sin(turn)
        e.form(e.line(f"{x + dx * 38},{y + dy * 38} {x + dx * 49},{y + dy * 49}", 5), BRONZE, 2)
    for turn in np.linspace(0.3, 0.3 + math.tau, 6, endpoint=False):
        tip = x + math.cos(turn) * 24, y + math.sin(turn) * 24
        e.form(e.line(f"{x},{y} {tip[0]},{tip[1]}", 3) | e.oval(*tip, 3), GOLD, 1.5)
    e.form(e.ring(x, y, 18, 3) | e.oval(x, y, 8), GOLD, 2)
    e.stamp(".##. #### .##. .##. ####", x - 1.5, y - 2)


def _heap(e: Easel, path: str) -> None:
    heap = e.ragged(e.shape(path), 3)
    e.paint(heap, HEAPED, e.lighting(heap, 12) + (e.noise(3, 1) - 0.5) * 0.7)


def great_hoard(e: Easel) -> None:
    _heap(e, "20,80 58,30 84,6 96,8 118,34 134,30 176,80 176,90 20,90")
    e.form(e.shape("108,30 130,24 134,42 112,48"), WOOD, 3)
    e.form(e.line("113,29 117,46", 2) | e.line("125,26 129,43", 2), BRONZE, 1)
    e.form(e.line("66,8 72,34", 2) | e.line("62,15 73,12", 2), IRON, 1)
    _heap(e, "0,80 30,52 48,46 84,68 120,46 140,54 170,80 170,90 0,90")
    e.stamp(CROWN, 85, 5)
    for x, y in points("30,64 52,58 78,40 96,26 100,52 126,60 146,68 70,72"):
        e.stamp(e.rng.choice((".R rr", ".I EF", ".z 2w")), x, y)
    for n, (x, y) in enumerate(points("88,20 44,54 124,52 76,50")):
        if n == int(e.phase * 8) / 2:
            e.stamp("..Y.. ..Z.. YZZZY ..Z.. ..Y..", x, y)


def scales(e: Easel) -> None:
    """One turnip outweighs the gold: the King's clerks weigh what he pays."""
    e.form(e.box(57, 10, 6, 90) | e.oval(59.5, 56, 6, 4) | e.oval(59.5, 98, 16, 8), BRONZE, 3)
    e.bricks(e.box(38, 98, 44, 6), STONE, 6)
    e.form(e.limb("18,12 60,14 101,24", 1.5, 3.5, 1.5) | e.oval(59.5, 14, 6), BRONZE, 2)
    e.stamp(CROWN, 55, 4)
    _heap(e, "4,62 18,44 33,62")
    e.form(e.oval(101, 67, 6, 5), "12cde", 4)
    e.stamp("o..o.p .o.op. ..oo..", 98, 59)
    for x, y in points("18,12 101,24"):
        e.flat(e.line(f"{x - 16},{y + 48} {x},{y} {x + 16},{y + 48}"), "l")
        e.form(e.oval(x, y + 48, 17, 7) & (e.y >= y + 48), BRONZE, 3)


def sacks(e: Easel) -> None:
    for x, y in points("22,14 10,20 33,21"):
        e.form(e.oval(x, y, 9, 8) | e.shape(f"{x - 4},{y - 12} {x + 4},{y - 12} {x},{y - 5}"), "hijuv", 6)
        e.flat(e.box(x - 2, y - 8, 5, 1), "r")
        e.stamp("k.k.k kkkkk", x - 2, y)


def ingots(e: Easel) -> None:
    for row in range(4):
        for x in range(row * 5, e.width - row * 5 - 9, 10):
            e.stamp("..LyyyyY.. .lLLLLLyy. llLLLLLLyy kklllllllL", x, e.height - 4 - row * 4)


def coffers(e: Easel) -> None:
    e.form(e.box(0, 0, e.width, e.height), WOOD, 2)
    for x in range(3, e.width - 8, 12):
        for y in range(3, e.height - 8, 11):
            if e.rng.random() < 0.15:
                e.flat(e.box(x, y, 10, 9), "#")
                e.stamp("..Ly.. lLLyyL", x + 2, y + 7)
            else:
                e.form(e.box(x, y, 10, 9), IRON[:-1], 1.5)
                e.stamp("Ly l#", x + 4, y + 3)


def desk(e: Easel) -> None:
    for path in ("6,20 6,38", "37,20 37,38", "6,32 37,32"):
        e.beam(path, 3, WOOD)
    e.form(e.box(1, 18, 42, 5), WOOD, 2)
    e.stamp(".ddee.eeed. cdddecdddec xxxxxxxxxxx", 5, 15)
    for x, height in ((20, 3), (25, 7), (30, 5)):
        e.stamp(" ".join(("Lyyy", "lLLL")[row % 2] for row in range(height)), x, 18 - height)
    e.stamp("de de de de cd Ly", 38, 12)
    e.flame(39, 12)


def coin_press(e: Easel) -> None:
    drop = round(12 * abs(1 - 2 * e.phase) ** 2)
    screw = e.box(32, 8, 8, 44 + drop)
    e.paint(screw, BRONZE, 0.25 + ((e.y - drop + e.x // 3) % 4 < 2) * 0.5)
    e.form(e.arch(35.5, 50, 28) & ~e.arch(35.5, 52, 18), IRON, 4)
    e.form(e.box(26, 50 + drop, 20, 8), IRON, 2)
    e.form(e.box(22, 72, 28, 10) | e.box(2, 80, 68, 8), IRON, 2)
    e.stamp("LyyYYYYyyL", 31, 71)
    arm = 28 * math.cos(drop / 12)
    e.form(e.both(e.line(f"35,9 {35 - arm},9", 3) | e.oval(35 - arm, 9, 5)), BRONZE, 3)


def dome(e: Easel) -> None:
    x, foot, radius = e.width / 2 - 0.5, e.height - 22, e.width / 2 - 6
    cap = e.oval(x, foot, radius, foot - 26) & (e.y < foot)
    across = (e.x - x) / np.sqrt(np.maximum(1 - ((foot - e.y) / (foot - 25)) ** 2, 0.01)) / radius
    e.form(e.limb(f"{x},30 {x},2", 4, 0) | e.oval(x, 17, 4), GOLD, 2)
    e.paint(cap, GOLD, 0.45 + across * 0.4 + (foot - e.y) / foot * 0.25)
    e.darken(cap & (np.arcsin(np.clip(across, -1, 1)) % 0.35 < 0.05))
    e.bricks(e.box(6, foot, e.width - 12, 22), STONE, 6)
    e.form(e.box(2, foot - 2, e.width - 4, 4), BRONZE, 1)
    for at in range(17, e.width - 12, 18):
        e.flat(e.arch(at, foot + 9, 3) & (e.y < foot + 17), "y")


def great_coin(e: Easel) -> None:
    """The King's head, flattered."""
    e.form(e.oval(27.5, 27.5, 27), HEAPED, 3)
    e.darken(e.oval(27.5, 27.5, 22))
    ears = e.both(e.shape("20,26 8,21 19,35"))
    e.form(e.oval(27.5, 32, 11, 10) | ears, HEAPED, 5)
    e.form(e.both(e.shape("28,23 18,23 17,12 23,18 28,9")), GOLD, 2)
    e.stamp("kk.......kk .kk.....kk. ........... .....l..... ........... Y.kkkkkkk.Y ykk.....kky", 22, 28)


def outfall(e: Easel) -> None:
    e.bricks(e.oval(15.5, 15.5, 15), STONE, 5)
    e.flat(e.oval(15.5, 15.5, 10), "#")
    e.flat(e.oval(15.5, 15.5, 10) & (e.x % 4 == 1), "b")
    stream = e.box(12, 22, 8, 99) & (abs(e.x - 15.5) < 4 - (e.y - 22) / 30)
    e.paint(stream, "CDEF", 0.2 + ((e.y - e.phase * 16 + e.x * 7) % 16 < 7) * 0.6)


def great_sword(e: Easel) -> None:
    blade = e.box(14, 26, 10, 70)
    e.paint(blade, CARVED, 0.3 + (e.x > 18) * 0.5 + (e.noise(3, 9) - 0.5) * 0.3)
    e.form(e.box(17, 6, 4, 18), WOOD, 2)
    e.form(e.both(e.limb("19,25 9,25 3,20", 3, 2, 2)) | e.oval(18.5, 5, 4), BRONZE, 2)
    e.cloth(e.limb("20,12 28,18 30,30 35,38", 1.5, 2, 1), CLOTH)
    e.rock(e.ragged(e.shape("0,96 8,86 20,83 31,87 38,96 38,104 0,104"), 2), STONE, 6)


def crag(e: Easel) -> None:
    """The root of an island."""
    w, h = e.width, e.height
    for x, depth, half in ((0.22, 0.6, 0.22), (0.78, 0.7, 0.22), (0.48, 1, 0.3)):
        spike = e.shape(
            f"{(x - half) * w},0 {(x + half) * w},0 {(x + 0.06) * w},{depth * h} {x * w},{depth * h}"
        )
        e.rock(spike & (e.ragged(spike | shift(spike, 0, -4), 2) | (e.y < 3)), STONE[:-1], 7)


def window(e: Easel) -> None:
    """A frame for a square hole in the back wall, which is one tile smaller each way."""
    x, radius = e.width / 2 - 0.5, e.width / 2 - 9
    spring = round(radius) + 9
    hole = (e.oval(x, spring, radius) | e.box(9, spring, e.width - 18, 999)) & (e.y < e.height - 8)
    e.bricks(e.box(2, 2, e.width - 4, e.height - 4) & ~hole, STONE[:-1], 8)
    e.form(e.ring(x, spring, radius + 5, 5) & (e.y < spring) | e.both(e.box(4, spring, 5, 999)), STONE, 2)
    tracery = e.both(e.ring(x - radius / 2, spring + 4, radius / 2 + 1, 2)) & (e.y < spring + 4)
    e.form((tracery | e.box(x - 1, spring, 2, 999)) & hole, BRONZE[:-1], 1)
    e.form(e.box(0, e.height - 9, e.width, 9), STONE, 2)


PIECES = {
    "vault_door": Piece(112, 112, vault_door),
    "great_hoard": Piece(176, 80, great_hoard, 8),
    "scales": Piece(120, 104, scales),
    "sacks": Piece(44, 28, sacks),
    "ingots": Piece(40, 16, ingots),
    "coffers": Piece(64, 59, coffers),
    "desk": Piece(44, 38, desk, 4),
    "coin_press": Piece(72, 88, coin_press, 8),
    "dome": Piece(196, 124, dome),
    "dome_small": Piece(88, 84, dome),
    "wall_frame": Piece(64, 64, window),
    "wall_frame_great": Piece(96, 128, window),
    "wall_coin": Piece(56, 56, great_coin),
    "outfall": Piece(32, 64, outfall, 4),
    "great_sword": Piece(38, 96, great_sword),
    "hanging_crag": Piece(48, 36, crag),
    "hanging_crag_great": Piece(96, 60, crag),
}
