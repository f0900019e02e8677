"""Icons and frames for the HUD, signs and menus."""

import numpy as np

from ..palette import recolour
from ..pixels import Pixels, coords, grid
from ..sheet import Clip
from .kit import bordered, write
from .marks import BELL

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
    "eye_open": grid("""
        .Y...Y...Y.
        ...ZZZZZ...
        .ZWWyYyWWZ.
        ZWWyk#WyWWZ
        YWWyk#kyWWY
        .YTTyyyTTY.
        ...YYYYY...
    """),
    "eye_shut": grid("""
        ...........
        ...........
        t.........t
        Tt.......tT
        .tTTTTTTTt.
        .O.ttttt.O.
        O..O.O.O..O
    """),
    "medal_lost": grid("""
        223...322
        .223.322.
        ..22322..
        ..dee.d..
        .eddd#dc.
        eddd#dddc
        ebdd##dbc
        ddbbb#bdc
        ddbd#dbdc
        .ddd#dcc.
        ..cc.cc..
    """),
    "alarm": BELL,
}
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


def build() -> None:
    icons = {"heart": heart(1), "heart_half": heart(0.5), "heart_empty": heart(0)}
    icons |= {name: bordered(image) for name, image in STILL_ICONS.items()}
    write("icons", {name: Clip([image]) for name, image in icons.items()})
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
