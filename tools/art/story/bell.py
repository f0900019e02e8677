"""The morning bell, its sock, its ropes, the frame that the goblins hung it in, and its sound."""

import math

import numpy as np

from ..cast.hero import HAUL_MS
from ..palette import see_through
from ..pixels import Pixels, Point, grid, outlined, paste, polygon
from ..sheet import Clip, write_sheet
from ..tiles.scenery.easel import Easel

SIZE, PIVOT = 108, (54, 40)
PROFILE = ((3, 2), (7, 4), (9, 8), (10, 17), (12, 23), (16, 28), (17, 32))  # Across and down, from the pivot.
CLAPPER = 34
SOCK = grid("""
    .TWWWT...
    .TWWWT...
    .rRRRr...
    .rRRXr...
    .TWWWT...
    .TWWWT...
    .rRRXr...
    .rRRRRW..
    .tWWRRWWR
    .ttWRRWRR
    ..ttrrt#r
""")
# From the floor to the pivot, in the village's tower and on the keep.
TOWER_HEIGHT, FRAME_HEIGHT = 150, 104
ROPE_LEFT = 34  # Of the pivot.
SALLY = 20  # From the floor to the woollen grip.
HAUL = (0, -5, -9, -9, 2, 9, 12, 12, 6, 0)  # How far the rope has come down, in step with the hero's `haul`.


def _bell(turn: float, lag: float = 0, *, socked: bool = False) -> Pixels:
    """`turn` is in radians. The clapper is `lag` behind it."""
    e, (x, y) = Easel(SIZE, SIZE, "bell"), PIVOT
    cos, sin = math.cos(turn), math.sin(turn)
    across, down = (e.x - x) * cos + (e.y - y) * sin, (e.y - y) * cos - (e.x - x) * sin
    tip: Point = x - CLAPPER * math.sin(turn - lag), y + CLAPPER * math.cos(turn - lag)
    if socked:
        paste(e.image, SOCK, round(tip[0]) - 3, round(tip[1]) - 3)
    else:
        e.form(e.oval(*tip, 3.2), "bcde", 1.5)
    e.form(e.ring(x, y, 4, 2), "lLyY", 1)
    outline = (*PROFILE, *((-a, d) for a, d in reversed(PROFILE)))
    body = polygon(e.image, [(x + a * cos - d * sin, y + a * sin + d * cos) for a, d in outline])
    side = across / np.interp(down, [d for _, d in PROFILE], [a for a, _ in PROFILE])
    for start, letter in ((-9, "L"), (-0.75, "y"), (-0.2, "Y"), (0.25, "Z"), (0.5, "Y"), (0.85, "y")):
        e.flat(body & (side > start), letter)
    e.darken(body & ((abs(down - 8) < 0.55) | (abs(down - 26) < 0.55) | (down > 30.6)))
    from_sun, angle = np.hypot(across, down - 17), np.arctan2(down - 17, across)
    e.darken((from_sun < 2.4) | (abs(from_sun - 4.6) < 1.1) & (np.cos(8 * angle) > 0.2))
    return outlined(e.image)


def _swings(angle: float, frames: int, period: int, *, dies: bool, socked: bool = False) -> list[Pixels]:
    pictures = []
    for frame in range(frames):
        size, phase = angle * (1 - frame / (frames - 1) * dies), math.tau * frame / period
        pictures.append(_bell(size * math.sin(phase), 0.4 * size * math.cos(phase), socked=socked))
    return pictures


def _sock() -> dict[str, Clip]:
    picture = outlined(np.pad(SOCK, ((2, 2), (3, 3))))
    return {
        "idle": Clip([picture]),
        "tumble": Clip([np.rot90(picture, turn) for turn in range(4)], 110),
        "lie": Clip([np.roll(np.rot90(picture), 2, axis=0)]),
    }


def _rope(length: int, down: float = 0, sway: float = 0, fallen: float = 0) -> Pixels:
    """`fallen` is the share of it that lies in a heap."""
    e = Easel(40, length + 2, "rope")
    height = length - e.y
    across = e.x - 20 - np.round(sway * np.sin(height / 13) * np.minimum(1, e.y / 40))
    hangs = (height > max(0, 6 - down) * (not fallen)) & (height < length * (1 - fallen))
    twist = (e.y - round(down) + across) % 4 < 2
    e.flat(hangs & (abs(across + 0.5) < 1), "u")
    e.flat(hangs & (abs(across + 0.5) < 1) & twist, "$")
    grip = hangs & (abs(across + 0.5) < 2) & (abs(height + down - SALLY) < 8) & (not fallen)
    e.flat(grip, "R")
    e.flat(grip & twist, "W")
    for coil in range(round(3 * fallen)):
        e.form(e.oval(19 + coil % 2 * 2, length - 2 - 2 * coil, 9 - 2 * coil, 2), "ju$", 1)
    return outlined(e.image)


def _ropes(length: int) -> dict[str, Clip]:
    return {
        "idle": Clip([_rope(length)]),
        "haul": Clip([_rope(length, down, max(0, -down) / 6) for down in HAUL], HAUL_MS, loop=False),
        "fall": Clip([_rope(length, 0, 3 * (-1) ** i, (i / 8) ** 2) for i in range(1, 9)], 60, loop=False),
    }


def _frame() -> Pixels:
    """Two trestles and a beam, lashed together by goblins."""
    top, timber = 14, "%klL"
    e = Easel(200, FRAME_HEIGHT + top + 1, "belfry")
    foot = e.height - 1
    for x, out in ((27, -1), (172, 1)):
        e.beam(f"{x},{foot - 44} {x + 18 * out},{foot}", 5, timber)
        e.beam(f"{x},{top + 24} {x - 24 * out},{top - 4}", 4, timber)
        e.beam(f"{x},3 {x},{foot}", 8, timber)
    e.beam(f"8,{top - 6} 191,{top - 6}", 9, timber)
    for x in (27, 172):
        for y in (top - 9, top - 6, top - 3, foot - 46, foot - 43):
            e.flat(e.line(f"{x - 5},{y + 1} {x + 4},{y - 1}"), "$")
        e.form(e.box(x - 8, foot - 6, 16, 7), "abcde", 1.5)
    for x in (100, 100 - ROPE_LEFT):
        e.form(e.box(x - 3, top - 12, 6, 12), "#abcd", 1.5)
    return outlined(e.image)


def _peal(age: float) -> Pixels:
    """Three rings that spread from the bell, and thin."""
    e = Easel(400, 280, "peal")
    distance = np.hypot(e.x - 200, e.y - 110)
    for lag, letter in ((0.3, "y"), (0.15, "Y"), (0, "Z")):
        if (share := age - lag) > 0:
            radius, whole = (
                18 + 176 * share**0.7,
                np.cos(np.arctan2(e.y - 110, e.x - 200) * 28) > 3 * age - 2.3,
            )
            e.flat((abs(distance - radius) < 0.6 + 2 * (1 - age)) & whole, letter)
    return e.image


def build() -> None:
    bell = {
        "idle": Clip([_bell(0)]),
        "ring": Clip(_swings(0.95, 37, 18, dies=True), 60, loop=False),
        "peal": Clip(_swings(0.5, 16, 16, dies=False), 70),
        "socked": Clip([_bell(0, socked=True)]),
        "muffled": Clip(_swings(0.7, 19, 18, dies=True, socked=True), 60, loop=False),
    }
    write_sheet("morning_bell", bell, PIVOT, trim=True)
    write_sheet("bell_sock", _sock(), (7, 13))
    for name, length in (("tower_rope", TOWER_HEIGHT - 38), ("keep_rope", FRAME_HEIGHT + 2)):
        write_sheet(name, _ropes(length), (20, length), trim=True)
    frame = _frame()
    write_sheet("bell_frame", {"idle": Clip([frame])}, (100, len(frame) - 1))
    rings = Clip([_peal(i / 15) for i in range(1, 16)], 55, loop=False)
    write_sheet("bell_peal", {"idle": rings}, (200, 110), trim=True, opacity=see_through(Z=220, Y=170, y=120))
