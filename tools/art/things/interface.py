"""Icons, marks and frames for the HUD, signs and menus."""

import numpy as np

from ..palette import recolour
from ..pixels import Pixels, blank, coords, fill, grid
from ..sheet import Clip
from .kit import bordered, write

HEART = grid(".XX...RR. XWXR.RRRr XXRRRRRRr RRRRRRRRr .RRRRRrr. ..RRRrr.. ...Rrr... ....r....")
DRAINED = recolour("X2", "W3", "R2", "r1")
COIN = grid(".YZZ. YZYYY YZyYy YZyYy YYyYy YYYYy .yyy.")
KEY = grid("""
    .ZZY........
    ZY.YY.......
    Z...YZZZZYYY
    YY.Yyyyyyyyy
    .Yyy....Yy.Y
    ........y..y
""")
DAGGER = grid(".....WW ....WWT ...WWt. Y.WWt.. .YTt... .Ly.... Ll.y...")
HEART_PIECE = grid("""
    ..ZZY...ZYY..
    .ZXXRY.ZRRRy.
    ZXWWXRYRRRRry
    ZXWXRRRRRRRry
    YXXRRRRRRRrry
    .YRRRRRRRrry.
    ..YRRRRRrry..
    ...YRRRrry...
    ....YRrry....
    .....yry.....
    ......y......
""")
MEDAL = grid("""
    wwz...zww
    .wwz.zww.
    ..wwzww..
    ..YZZZY..
    .ZYYYYYy.
    ZYYYYYYYy
    ZkYYYYYky
    YYkkkkkYy
    YYkYkYkYy
    .YYYYYyy.
    ..yyyyy..
""")
STILL_ICONS = {
    "coin": COIN,
    "key": KEY,
    "dagger": DAGGER,
    "dagger_empty": recolour("W2", "T2", "t1", "Y2", "y1", "L2", "l1")[DAGGER],
    "heart_piece": HEART_PIECE,
    "medal": MEDAL,
    "cursor": grid("...Y....... ...Y....... YLlZWWWWWT. ylkYTTtttTW ...y....... ...y......."),
    "secret": grid("..KKKJI.. .KWKJJII. KKKJJJIIF JJJIIIFFE .JJIIIFE. ..JIIFE.. ...JIE... ....I...."),
    "lock": grid("..eee.. .e...d. .e...d. ZZYYYYy ZYYkYYy YYYkYyy YYYkYyy yyyyyyy"),
    "clock": grid("LLLLLLl .TTTTt. .TYYYt. ..TYt.. ...Y... ..TYt.. .TtYtt. .YYYyy. LLLLLll"),
    "skull": grid(".eWWWWe. eWWWWWWe e%%WW%%e e%%We%%d deW%%eed ..WWee.. ..e.d.d."),
}
ALERT = grid("ZZZY ZZYY ZYYY ZYYy .YY. .Yy. .... .ZY. .Yy.")
WONDER = grid(".WWWT. WT..WT WT..Tt ...WTt ..WTt. ..Tt.. ...... ..WT.. ..Tt..")
ASLEEP = grid("TTTT ..T. .T.. tttt")
DANGER = grid("...XXXXXXX... ....RRRRR.... .....RRR..... ......R...... ............. XXXXXXXXXXXXX")
PANEL_CORNER = grid("""
    .#####..
    #ZYYy###
    #Y##y333
    #Y#k#111
    #yy#%%%%
    ##31%%%%
    .#31%%%%
    .#31%%%%
""")
BUBBLE_CORNER = grid("..#### .#4333 #4%%%% #3%%%% #3%%%% #3%%%%")
BUBBLE_TAIL = grid("3%%%%%3 #3%%%3# .#3%3#. ..#3#.. ...#...")
KEY_CAP = grid("""
    .#######.
    #TWWWWWT#
    #WTTTTTT#
    #WTTTTTT#
    #WTTTTTT#
    #WTTTTTT#
    #WTTTTTT#
    #WTTTTTT#
    #tTTTTTt#
    #ctttttc#
    #bcccccb#
    .#######.
""")
BOSS_BAR_END = grid("""
    ......##....
    ..#..#ZY####
    .#Z##ZYyYYYY
    #ZYYZY#####%
    #YRXYy#aaaaa
    #YrRyy#aaaaa
    #yyyyy#aaaaa
    .#y#Yy#aaaaa
    ..#.#yy#####
    .....#yLyyyy
    ......######
""")
FLOURISH = grid("......Z...... .....ZYY..... Y.YYZYRYyYY.Y .....Yyy..... ......y......")


def heart(share: float) -> Pixels:
    """A heart filled from the left."""
    xs, _ = coords(HEART)
    return bordered(np.where(xs < HEART.shape[1] * share, HEART, DRAINED[HEART]))


def framed(corner: Pixels, middle: int) -> Pixels:
    """A frame from its top-left corner, whose last row and column run on along the sides."""
    quarter = np.pad(corner, (0, middle), mode="edge")
    top = np.hstack([quarter, quarter[:, ::-1]])
    return np.vstack([top, top[::-1]])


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


def build() -> None:
    icons = {"heart": heart(1), "heart_half": heart(0.5), "heart_empty": heart(0)}
    icons |= {name: bordered(image) for name, image in STILL_ICONS.items()}
    write("icons", {name: Clip([image]) for name, image in icons.items()})
    danger = Clip([bordered(DANGER), bordered(recolour("RY", "XZ")[DANGER])], 90)
    marks = {"alert": popping(ALERT), "wonder": popping(WONDER), "asleep": snoring(), "danger": danger}
    write("marks", marks, sunk=0)
    boss_bar = np.pad(BOSS_BAR_END, ((0, 0), (0, 6)), mode="edge")
    panels = {
        "panel": framed(PANEL_CORNER, 16),
        "bubble": framed(BUBBLE_CORNER, 12),
        "tail": BUBBLE_TAIL,
        "key_cap": KEY_CAP,
        "boss_bar": np.hstack([boss_bar, boss_bar[:, ::-1]]),
        "flourish": bordered(FLOURISH),
    }
    write("panels", {name: Clip([image]) for name, image in panels.items()})
