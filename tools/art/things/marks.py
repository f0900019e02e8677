"""The marks over an enemy's head, which say what it knows, and over whatever the hero can use."""

import math

import numpy as np

from ..palette import recolour
from ..pixels import Pixels, blank, coords, fill, grid, paste
from ..sheet import Clip
from .kit import bordered, lifted, stacked, write

ALERT = grid("ZZZY ZZYY ZYYY ZYYy .YY. .Yy. .... .ZY. .Yy.")
WONDER = grid(".WWWT. WT..WT WT..Tt ...WTt ..WTt. ..Tt.. ...... ..WT.. ..Tt..")
ASLEEP = grid("TTTT ..T. .T.. tttt")
DANGER = grid("...XXXXXXX... ....RRRRR.... .....RRR..... ......R...... ............. XXXXXXXXXXXXX")
BADGE = grid("""
    ....33333....
    ..333333333..
    .33333333333.
    3333333333333
    3333333333333
    .33333333333.
    ..333333333..
    ....33333....
""")
NARROW_EYE = grid("...yyyyy... .yyyyyyyyy. ykkkkkkkkky .WWWWWWWWW. ..ZWWWWWZ.. ....yyy....")
BELL = grid("""
    ....Y....
    ...YZZ...
    ..yYYZY..
    ..yYYZY..
    ..yYYZY..
    .LyYYYZY.
    LyyYYYYZY
    .kkkkkkk.
    ....Y....
""")
SWUNG_BELL = grid("""
    ...Y.......
    ..yYZZ.....
    ..yYYZZY...
    ..yYYYZZYY.
    ..LyYYYYZZY
    ...yYYYYkk.
    ...LyYkkk..
    ...Lykk.Y..
    ...........
""")
DEAD_TORCH = grid("ccdddee .bcXcd. .deeeT. ..lLv.. ..lLv.. ..lLv.. ..lL... ...L...")
GHOST_FLAMES = [
    grid(text)
    for text in (
        "..Y.. ..YY. .Y.Y. y...y X...X",
        "...Y. ..YY. .Y..y y...y X...X",
        ".Y... .YY.. y..Y. y...y X...X",
    )
]
SKULL = grid("..WWWWW.. .WWWWWWW. TWWWWWWWW T##WWW##W T#RWWWR#W tTWW#WWWT ..TWWWW..")
TEETH = grid("T#W#W tTTTT")
DROPS = [grid(".W. TWW tTT .t."), grid("..W.. ..W.. .TWW. TTTWW tTTTT .ttt."), grid(".W tT")]
STAR, FAR_STAR = grid("..Z.. YZWZY .YZY. .Y.Y."), grid(".y. yYy .y.")
DAGGER = grid("..tTW.. ...v... ...v... tTTTTTW ..ctt.. ..tWW.. ..tWW.. ..tWW.. ..tWT.. ...W... ...T...")
BUBBLE = grid("""
    ..WWWWWWWW..
    .WWWWWWWWWW.
    TWWWWWWWWWWW
    TWWWWWWWWWWW
    TWWWWWWWWWWW
    TWWWWWWWWWWT
    .TTWWWWWWTT.
    ..ttTWWTtt..
    .....WT.....
    .....T......
""")
UP_ARROW = grid("....W.... ...WWW... ..WWWWW.. .TWWWWWW. TTTWWWWTT ...TWW... ...TWW... ...tTT...")
BOB = (0, 1, 2, 1)  # px


def popping(mark: Pixels) -> Clip:
    """A mark that springs up: squat, tall and white, then itself."""
    tall = mark.repeat([2, 2, 2] + [1] * (len(mark) - 3), axis=0)
    white = blank(*tall.shape[::-1])
    fill(white, tall > 0, "W")
    frames = [np.pad(mark[::2], ((6, 0), (0, 0))), np.pad(white, ((0, 4), (0, 0))), tall, mark]
    return Clip([*map(bordered, frames)], (30, 60, 60, 100), loop=False)


def snoring() -> Clip:
    frames = []
    for step in range(4):
        image = blank(16, 18)
        for rise in (step * 1.5, 6 + step * 1.5):
            top, left = 12 - int(rise), 2 + int(rise * 0.7)
            image[top : top + 4, left : left + 4] = ASLEEP
        frames.append(bordered(image))
    return Clip(frames, 260)


def suspicion(level: int) -> Pixels:
    """An eye that fills by a row for each level, from 0 to 8. When it is full, the pupil narrows."""
    body, surface = "TW" if level <= 4 else "YZ" if level < 8 else "XX"
    image, (_, ys) = BADGE.copy(), coords(BADGE)
    eye, top = BADGE > 0, len(BADGE) - level
    fill(image, eye & (ys >= top), body)
    fill(image, eye & (ys == top), surface)
    paste(
        image, grid(".#. ##W ### .#." if level < 8 else ".Y. Y#Y Y#Y Y#Y Y#Y .Y."), 5, 2 if level < 8 else 1
    )
    return bordered(image)


def glancing() -> Clip:
    frames = [bordered(stacked(11, 6, (NARROW_EYE, 0, 0), (grid("### ###"), x, 3))) for x in (2, 4, 6, 4)]
    return Clip(frames, (420, 70, 420, 70))


def ringing() -> Clip:
    swung = stacked(
        19, 11, (bordered(SWUNG_BELL), 4, 0), (grid("Z.. .Z. .Z."), 16, 0), (grid("Y. .Y"), 14, 0)
    )
    return Clip([swung, bordered(BELL), swung[:, ::-1], bordered(BELL)], (100, 50, 100, 50))


def relighting() -> Clip:
    """A dead torch, under the outline of the flame that it lacks."""
    return Clip([bordered(stacked(7, 13, (ghost, 1, 0), (DEAD_TORCH, 0, 5))) for ghost in GHOST_FLAMES], 150)


def chattering() -> Clip:
    frames = [bordered(stacked(9, 10, (SKULL, 0, 1 - gap), (TEETH, 2, 8))) for gap in (0, 1, 0, 1)]
    return Clip(frames, (360, 80, 80, 80))


def sweating() -> Clip:
    """Drops thrown off to both sides in turn."""
    arc = [(0, 2, 8), (1, 4, 4), (1, 6, 4), (2, 8, 9)]  # Which drop, how far out, and its row.
    frames = []
    for step in range(len(arc)):
        image = blank(21, 14)
        for side, lag in ((-1, 0), (1, 2)):
            size, out, row = arc[(step + lag) % len(arc)]
            drop = bordered(DROPS[size])
            paste(image, drop, 10 + side * out - drop.shape[1] // 2, row - drop.shape[0] // 2)
        frames.append(image)
    return Clip(frames, 90)


def circling() -> Clip:
    frames = []
    for step in range(6):
        image = blank(23, 11)
        for angle in sorted(((star + step / 6) * math.tau / 3 for star in range(3)), key=math.sin):
            star = bordered(STAR if math.sin(angle) > -0.3 else FAR_STAR)
            x, y = 11 + 8 * math.cos(angle), 5 + 2.4 * math.sin(angle)
            paste(image, star, x - star.shape[1] // 2, y - star.shape[0] // 2)
        frames.append(image)
    return Clip(frames, 70)


def speaking() -> Clip:
    """A bubble in which three dots hop in turn."""
    frames = []
    for step, rows in enumerate(BOB):
        dots = [(grid("11 22"), 2 + 3 * dot, 3 - (dot == step)) for dot in range(3)]
        frames.append(lifted(bordered(stacked(12, 10, (BUBBLE, 0, 0), *dots)), rows))
    return Clip(frames, 170)


def build() -> None:
    marks = {
        "alert": popping(ALERT),
        "wonder": popping(WONDER),
        "asleep": snoring(),
        "danger": Clip([bordered(DANGER), bordered(recolour("RY", "XZ")[DANGER])], 90),
        "suspicion": Clip([*map(suspicion, range(9))], loop=False),
        "wary": glancing(),
        "bell": ringing(),
        "flame": relighting(),
        "skull": chattering(),
        "fear": sweating(),
        "stars": circling(),
        "takedown": Clip([lifted(bordered(DAGGER), rows) for rows in (0, 1, 2, 1)], (170, 90, 170, 90)),
    }
    write("marks", marks, sunk=0)
    write("talk_mark", {"idle": speaking()}, sunk=0)
    write("up_mark", {"idle": Clip([lifted(bordered(UP_ARROW), rows) for rows in BOB], 170)}, sunk=0)
