"""The marsh's lanterns, and what the Bog Witch casts."""

import math

import numpy as np

from ..palette import INDEX
from ..pixels import Pixels, blank, coords, ellipse, fill, grid, line, paste, shift
from ..sheet import Clip
from .kit import bordered, flame, stacked, write

STEPS = 8
# A crook of bog oak. The lamp hangs from it, over the middle of the picture.
POST = grid("""
    .....&&$$&&.......
    ...&&*****&&......
    ..&**=....=*&.....
    ..&*=.......*.....
    .&*=^.............
    .&*.>.............
    .&*.^.............
    .&*.>.............
    .&*...............
    ..&*..............
    ..&*..............
    ..&*..............
    ..$&..............
    ..Ll..............
    ..&*..............
    ..&*..............
    .&*=..............
    .&*...............
    .&*...............
    .&*...............
    .&*=..............
    ..&*..............
    ..&*=.............
    ...&*=............
    ....&*=...........
    .....&*=..........
    ......&*=.........
    .......&*=........
    .......&*=........
    ........&*=.......
    ........$&*.......
    ........Llk.......
    ........$&*.......
    ........&*=.......
    ........&*=.......
    ........&*=.......
    ........&*=.......
    .......^&*=.......
    .......>&*=.......
    ......^&&*=^......
    .....&&*>**=>.....
    ....&*=.&*=.*=....
""")
# In the panes, W is the heart of the glass, T its middle and t its edge.
LAMP = grid("""
    ....L....
    ...LyL...
    ..LyyLl..
    .LyyLLll.
    LyLLLLllk
    .ltTTTtk.
    .lTTWTTk.
    .lTWWWTk.
    .lTWWWTk.
    .lTWWWTk.
    .ltTWTtk.
    .lttTttk.
    LyyLLLllk
    ..Lllkk..
    ....l....
""")
PANES = [INDEX[letter] == LAMP for letter in "tTW"]
WIDTH, HEIGHT, LAMP_AT = 47, 56, (23, 26)
CLAW = {
    "open": grid("""
        ....K.....K...
        .K..~...K.~...
        .~..~...~.^...
        .~^.~^.~^.^...
        ..~.~^.~^~^...
        ..~^~^~~^~>..K
        ..~~~~~~^^>.~^
        ...~~~~^^^>~^.
        ...~~^~^^^^^>.
        ....~~^^^^>>..
        ....~~^^^>....
    """),
    "shut": grid("""
        ..............
        ..............
        ..............
        ....~~.~~.....
        ..~~~^~~^~^...
        ..~^~^~^>~^>..
        ..~K>K>K>K^~^.
        ...~>>>>>>~^>.
        ...~~^~^^^^^>.
        ....~~^^^^>>..
        ....~~^^^>....
    """),
}


def lamp(glass: str, wick: Pixels) -> Pixels:
    image = LAMP.copy()
    for pane, colour in zip(PANES, glass, strict=True):
        fill(image, pane, colour)
    paste(image, wick, 4 - wick.shape[1] // 2, 12 - len(wick))
    return image


def lantern(hanging: Pixels, swing: int = 0) -> Pixels:
    leaning = hanging if not swing else np.pad(hanging, ((0, 0), (2, 2)))
    for row in range(len(leaning) if swing else 0):
        leaning[row] = np.roll(leaning[row], round(swing * row / len(leaning)))
    post = stacked(22, 42, (POST, 0, 0), (leaning, 12 - leaning.shape[1] // 2, 4))
    return stacked(WIDTH, HEIGHT, (bordered(post), LAMP_AT[0] - 13, HEIGHT - 44))


def flare(age: int) -> Pixels:
    image = blank(WIDTH, HEIGHT)
    x, y = LAMP_AT
    for ray in range(12):
        angle, reach = ray * math.tau / 12, (10, 17, 21, 22)[age] * (1 - 0.3 * (ray % 2))
        ends = [(x + far * math.cos(angle), y + far * math.sin(angle)) for far in (4 + age * 4, reach)]
        fill(image, line(image, ends, 2 if age < 2 else 1), "WZYy"[age])
    paste(image, lantern(lamp(("ZWW", "ZWW", "YZW", "YZZ")[age], grid("W")), (2, -2, 1, -1)[age]))
    return image


def hex_ball(phase: float) -> Pixels:
    """A violet ball with a gold heart, since a parry sends it back."""
    image = blank(37, 17)
    tail = np.rot90(flame(11, 22, phase, "2wwz"))
    paste(image, tail, 0, 2)
    throb = 0.5 * math.sin(phase * math.tau * 2)
    for colour, radius in (("w", 6), ("z", 4.8), ("Y", 3.2 + throb), ("W", 1.8 + throb)):
        fill(image, ellipse(image, 18 + (6 - radius) / 4, 8, radius, radius), colour)
    for mote in (0, 0.5):
        angle = (phase + mote) * math.tau
        paste(image, grid("Z"), 18 + 8 * math.cos(angle), 8 + 7 * math.sin(angle))
    return image


def wisp(phase: float) -> Pixels:
    image = stacked(13, 25, (flame(10, 18, phase, "FIJK"), 1, 0))
    paste(image, grid("BB.BB BB.BB ..... .BBB." if phase % 0.5 < 0.25 else "BB.BB BB.BB ..... ..B.."), 5, 11)
    return image


def foam(image: Pixels, phase: float, height: int) -> None:
    """Red bubbles, which say that no parry will help. They rise through a tile of water."""
    for x, start in ((3, 0), (8, 0.55), (13, 0.3), (16, 0.8)):
        age = (phase + start) % 1
        y, radius = len(image) - 3 - age * height, 1.1 + age * 1.6
        fill(image, ellipse(image, x, y, radius, radius), "X")
        fill(image, ellipse(image, x + 0.4, y + 0.4, radius - 1, radius - 1) & (radius > 2), "r")


def hand(height: int, grip: str, sway: int = 0) -> Pixels:
    """A drowned arm, so many pixels out of the mud."""
    image = blank(18, 34)
    xs, ys = coords(image)
    top = 34 - height
    arm = (ys > top + 9) & (abs(xs - 8.5 - sway * (34 - ys) / 24) < 2.2)
    fill(image, arm, "^")
    fill(image, arm & ~shift(arm, 1, 0), "~")
    fill(image, arm & ~shift(arm, -1, 0), ">")
    fill(image, arm & ((ys - top + xs // 2) % 9 == 0), "<")
    paste(image, CLAW[grip], 2 + sway, top)
    return bordered(image)[:-1]


def stirring(phase: float) -> Pixels:
    image = hand(6 + round(2 * math.sin(phase * math.tau)), "open")
    foam(image, phase, 20)
    return image


def build() -> None:
    turns = [step / STEPS for step in range(STEPS)]
    embers = [grid(text) for text in ("X k", "y R", "Y X", "y R")]
    lanterns = {
        "out": Clip([lantern(lamp("012", ember)) for ember in embers], 220),
        "burn": Clip([lantern(lamp("yYY", flame(3, 6, turn, "ZZWW"))) for turn in turns], 80),
        "flare": Clip([flare(age) for age in range(4)], 75, loop=False),
    }
    write("lantern", lanterns, sunk=1)
    write("hex", {"fly": Clip([hex_ball(turn) for turn in turns], 45)})
    write("wisp", {"fly": Clip([wisp(turn) for turn in turns], 60)})
    clutch = [hand(20, "open"), hand(32, "open", 1), hand(31, "open", -1), hand(29, "shut")]
    hands = {
        "warning": Clip([stirring(turn) for turn in turns], 55),
        "fly": Clip(clutch, 60, loop=False),
        "fading": Clip([hand(height, "shut") for height in (26, 20, 13, 7)], 60, loop=False),
    }
    write("hand", hands, sunk=0)
