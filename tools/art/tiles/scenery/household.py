"""What goes in and on the walls of houses.tsx."""

import math
from functools import partial

from .building import DARK_WOOD, DRIFTWOOD, SEDGE, beard, door, lantern, planks, window
from .drowned import GHOST_LIGHT, STONE
from .easel import Easel, Piece

POLE = "#-=+*"
PADDLES = 10


def shuttered(e: Easel, glass: str) -> None:
    for x, top in ((1, 2), (28, 4)):
        planks(e, e.box(x, top, 7, 18), "%<<>", 4)
    window(e, 11, 4, 15, 15, POLE, glass)


def lancet(e: Easel) -> None:
    light = e.arch(14, 16, 9) & (e.y < 58)
    e.form(e.arch(14, 16, 13) & (e.y < 62), STONE, 1.5)
    e.paint(light, GHOST_LIGHT + "I", (e.y - 4) / 70 + (e.noise(3, 3) - 0.5) * 0.5)
    e.flat(light & (((e.x + e.y) % 7 == 0) | ((e.x - e.y) % 7 == 0) | (e.x == 14) | (e.y == 34)), "B")
    beard(e, 5, 58, 2, 6)


def front_door(e: Easel) -> None:
    door(e, 13, e.height, DRIFTWOOD[:-1], DARK_WOOD)


def shelves(e: Easel) -> None:
    for y in (13, 29):
        x = 4
        while x < e.width - 8:
            wide, high = e.rng.randint(4, 7), e.rng.randint(5, 10)
            jar = e.box(x, y - high + 2, wide, high - 2) | e.box(x + 1, y - high, wide - 2, 2)
            e.form(jar, e.rng.choice(("%hiju", "%abc", "BCDE", "-=+*")), 2)
            x += wide + e.rng.randint(1, 4)
        e.beam(f"0,{y + 1} {e.width},{y + 1}", 3, POLE)


def eels(e: Easel) -> None:
    e.beam(f"0,2 {e.width},2", 2, POLE)
    for x in range(5, e.width - 3, 7):
        length, bend = e.rng.randint(17, 27), e.rng.choice((-2, 2))
        e.flat(e.box(x, 3, 1, 4), "*")
        e.form(e.limb(f"{x},8 {x + bend},{length - 7} {x - bend // 2},{length}", 2, 1.8, 0.7), "%kklL", 1.5)


def lamp(e: Easel) -> None:
    e.flat(e.box(4, 0, 1, 12), "+")
    lantern(e, 4, 12)


def inn_sign(e: Easel) -> None:
    e.beam("0,2 30,2", 3, POLE)
    e.flat(e.line("9,4 9,9") | e.line("24,4 24,13"), "c")
    planks(e, e.shape("6,8 28,13 25,28 3,23"), "%hiju", 5, upright=False)
    e.form(e.oval(14, 18, 6, 3) | e.shape("19,19 24,17 23,23"), "bcde", 1)
    beard(e, 7, 24, 2, 7)


def pew(e: Easel) -> None:
    planks(e, e.box(3, 3, 38, 12), "%hij", 4, upright=False)
    for x in (1, 39):
        e.form(e.box(x, 2, 4, 22) | e.oval(x + 2, 2, 2.5), "%hiju", 1.5)
    e.moss(0.3, SEDGE)


def mill_wheel(e: Easel) -> None:
    """It turns by one paddle in its frames."""
    middle = e.width // 2

    def at(paddle: int, radius: float) -> str:
        angle = (paddle + e.phase) * math.tau / PADDLES
        return f"{middle + math.cos(angle) * radius:.0f},{middle + math.sin(angle) * radius:.0f}"

    for paddle in range(PADDLES):
        e.form(e.line(f"{at(paddle, 0)} {at(paddle, 44)}", 3), DARK_WOOD + "*", 1.5)
        e.form(e.line(f"{at(paddle, 42)} {at(paddle, 54)}", 6), POLE, 1.5)
    for radius, thickness in ((47, 6), (28, 4)):
        e.form(e.ring(middle, middle, radius, thickness), DRIFTWOOD, 2, 0.4)
    e.form(e.oval(middle, middle, 7), STONE, 3)


PIECES = {
    "wall_lit_window": Piece(36, 24, partial(shuttered, glass="LyYZ")),
    "wall_pale_window": Piece(36, 24, partial(shuttered, glass=GHOST_LIGHT)),
    "wall_lancet": Piece(28, 64, lancet),
    "wall_shelves": Piece(44, 33, shelves),
    "wall_inn_sign": Piece(32, 32, inn_sign),
    "door": Piece(26, 36, front_door),
    "pew": Piece(44, 24, pew),
    "hanging_eels": Piece(48, 30, eels),
    "hanging_lamp": Piece(9, 20, lamp, frames=4),
    "mill_wheel": Piece(112, 112, mill_wheel, frames=10),
}
