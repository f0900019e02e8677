"""What the hero earns: the charms, and the rings, chimes and cracked walls that his moves work."""

import math

import numpy as np

from ..palette import recolour
from ..pixels import Pixels, blank, coords, fill, grid, line, paste
from ..sheet import Clip
from .kit import bordered, stacked, write

ICON = 14  # px, inside its outline.
CHARMS = {
    "tuning_fork": """
        ....WT..WT.... J...Wt..Wt...J .J..Wt..Wt..J. .J..Wt..Wt..J. J...Wt..Wt...J ....Wt..Wt....
        ....WTttTt.... .....WTTt..... ......Wt...... ......Wt...... ......Wt...... .....ZYYy.....
        .....YYyy..... ......yy......""",
    "thistle": """
        ....z.zz.z.... ..z.zzWzzz.z.. ...zzzzzzzw... ...wzzwzzww... ....wwwwww.... ...qqpqpqpo...
        ..qpqpqpopoo.. ...ppopopoo... ....ooooon.... .q....po....p. .qpq..po..qpo. ..ppq.po.qpo..
        ...oppppppo... ......on......""",
    "anvil_heel": """
        .............. WWWTTTTTTTTTt. .ttTeeeeeeeeed ...tdddddddddc .....cddddcc.. ......dedc....
        ......dedc.... .....deeddc... ...Teeeddddcc. ...dddccccccb. .............. Z..Y..ZZ..Y..Z
        .YZ..YZZY..ZY. ..yYyyYYyyYy..""",
    "duellists_cup": """
        ...ZZZZYYYy... ...ZrRRXRry... .ZYZZYYYYYyYy. Z..ZYYYYYYy..y Z..ZYXYRYYy..y .Y.ZYRRRYYy.y.
        ..YYYYrYYyyy.. ....YYYYyy.... .....YYyy..... ......Zy...... ......Zy...... .....ZYYy.....
        ...ZZYYYYyy... ...yyyyyyLL...""",
    "last_candle": """
        .......X...... ......XY...... .....XYZy..... .....yZWY..... .....yZWY..... ......Yk......
        .....WW7W..... .....W776..... .....W7766.... .....W776..... .....W766..ZY. ..ZZZW776YY..y
        ..YYYYYYYYyyy. ....yyyyL.....""",
    "magpie_feather": """
        ...........WW. .........WWWWT ........WWWTTt .......WWWtTt. ......OQWtTt.. .....OIOtNN...
        ....OIOtNNM... ....OOtNMM.... ...NOtNMM..... ...NtMM9...... ...tM9........ ..T...........
        .T............ T.............""",
    "felt_boots": """
        ..777776...... .77777666..... .66766655..... ..wzzzww...... ..wzzzww...... ..wzzzww......
        ..wzYzww...... ..wzzzww....Y. ..wzYzzww..zw. ..wzzzzzzzzzw. .wwzzzzzzzzww. .wwwwwwwwwww..
        .5666666655... ..............""",
    "moss_cloak": """
        .....qqq...... ....qpppq..... ...qppnnpq.... ...ppn##np.... ...opnZ#Zp.... ...oopnnpo....
        ..qppoYoppq... ..ppqpopqpp... .qpppqoppppq.. .pSpppopqpZp.. qppqpoopppppq. poppoonoppopp.
        o.oo.on.oo.oo. .n..n..n..n...""",
    "puffball": """
        ..T..Te..T.... ....eTTe...T.. .T...Te....... .....77....... ...777777P.... ..77W777766...
        .77WW7577666.. .777777776665. .775777767665. .677777666655. ..666666655... ....66555.....
        ....76655..... ..pqp6655pqp..""",
    "cricket": """
        .......H....H. ........G..G.. ...H.....GG... ..HGG....HH... ..G.gG..HGGH.. .HG..gGHGG#W..
        .GHHHHGgGGGG.. HGGGGGGGgGGg.. GgfgfgggGgg... G.ffffff.g.g.. g....g...g..g. gg..gg..gg..g.
        .............. ..............""",
    "sextons_glove": """
        .....d.d...... ...d.e.e.d.... ...e.e.d.e.... ...ece.d.d.... ...edecdcd.... ...eddddddc.de
        ...eddWddc.ed. ...edWWWdcedc. ...eddWddddc.. ...cddWdddc... ....cddddc.... ...WWWTTTTt...
        ...WTTTTttt... ..............""",
    "handbell": """
        ......vL...... .....vLLl..... .....LLll..... ......Ll...... ......Ll...... .....ZZYy.....
        ....ZWYYYy.... ....ZZYYYy.... ....ZYYYYy.... ...ZZYYYYyy... ..ZZYYYYYYyy.. ..yyyyyyyyLL..
        ......Yy...... ..............""",
}
BRACKET = grid("..edc.. .eddcb. ..cdb.. ...c...")
CHAIN = grid(".#c#. #d#b# #c#b# .#d#.")
# It is not gold, or it would look like a coin.
HOOP = grid("""
    ...KKJ... .KKIIIJI. .KI...JI. KI.....JI KI.....JI JJ.....JI .JJ...JI. .IJJJJIF. ...IIF...
""")
CHIME_FRAME = grid("""
    .eeeeeeeeeeeeeed. eedddddddddddddcc .cccbbbbbbbbbcbb.
""")
TUBES = ((4, 12), (8, 17), (12, 9))  # Across, and length.
# The gold in its crack tells it from the grey walls of the keep.
CRACKED = grid("""
    eeedd#Y#eeeedddc edddc#YZ#ddddccb dddccb#Yy#ddcccb cccbb%#yY#%ccbbb
    %%%%%%%#ZY#%%%%% deed%ee#YZ#eeedd ddcc%edd#Yy#dddc ccbb%ddc#yY#ccbb
    %%%%%%%%#YZ#%%%% eeeedd##ZY#edde% eddd##yYY#eeddc% dd##Yy##Y#%ddcb%
    c#Yy##b#Zy#ccbb% %%##%%#YZ#%%%%%% dd%ee#yY#dd%eeed cb%dd#Yy#%cb%dcb
""")


def icon(text: str) -> Pixels:
    return bordered(stacked(ICON, ICON, (grid(text), 0, 0)))


GLEAMING, RUSTED = recolour("FIJKW"), recolour("Ke", "Jd", "Ic", "Fb")


def ring(hoop: Pixels, gap: int | None = None) -> Pixels:
    """With a `gap`, four corners close in on it."""
    image = stacked(25, 24, (bordered(stacked(9, 12, (BRACKET, 1, 0), (hoop, 0, 3))), 7, 2))
    if gap is not None:
        corner = bordered(grid("WWW W.. W.."))
        for x, across in ((3 - gap, 1), (17 + gap, -1)):
            for y, down in ((2 - gap, 1), (15 + gap, -1)):
                paste(image, corner[::down, ::across], x, y)
    return image


def chime(colours: str, swing: float = 0) -> Pixels:
    image = blank(17, 30)
    for x in (0, 15):
        paste(image, np.tile(grid("dc ec dc cb"), (7, 1)), x, 2)
    paste(image, CHIME_FRAME, 0, 0)
    paste(image, CHIME_FRAME[::-1][1:], 0, 28)
    for index, (x, length) in enumerate(TUBES):
        lean = swing * (-1) ** index
        fill(image, line(image, [(x, 3), (x, 5)]), "v")
        for offset, colour in zip((-1, 0, 1), colours, strict=True):
            fill(image, line(image, [(x + offset, 6), (x + offset + round(lean), 6 + length)]), colour)
    return bordered(image)


def toll(share: float) -> Pixels:
    """Three rings of sound, which thin out into dashes."""
    image = blank(140, 140)
    xs, ys = coords(image)
    away, angle = np.hypot(xs - 69.5, ys - 69.5), np.arctan2(ys - 69.5, xs - 69.5)
    front = 14 + 52 * (1 - (1 - share) ** 2)
    for behind, colour, width in ((0, "Z", 2.4), (2.5, "Y", 1.4), (11, "Y", 1.3), (21, "y", 1)):
        is_whole = np.cos(angle * 14 + behind) > share * 2.2 - 1.5 + behind / 40
        fill(image, (abs(away - front + behind) < width * (1.15 - share * 0.75)) & is_whole, colour)
    return image


def gather(share: float) -> Pixels:
    image = blank(44, 44)
    for index in range(6):
        angle, far = index * math.tau / 6 + 0.4 * (index % 2), 20 - 13 * ((share + index * 0.37) % 1)
        ends = [(22 + round(r * math.cos(angle)), 22 + round(r * math.sin(angle))) for r in (far, far - 3)]
        fill(image, line(image, ends), "Z" if far < 13 else "Y")
    return image


def echo(step: int) -> Pixels:
    image = blank(22, 24)
    xs, ys = coords(image)
    for centre, colour, width in ((-4 - step, "I", 1), (2, "J", 1.6), (6, "K", 2.6)):
        thickness = width * np.clip(1.15 - abs(ys - 11.5) / (9 + width), 0, 1)
        fill(image, (abs(np.hypot(xs - centre, ys - 11.5) - 12) < thickness) & (xs > centre + 3), colour)
    return image


def build() -> None:
    write("charms", {name: Clip([icon(text)]) for name, text in CHARMS.items()})
    rings = {
        "idle": Clip([ring(HOOP), ring(GLEAMING[HOOP])], (900, 90)),
        "ready": Clip([ring(GLEAMING[HOOP], gap) for gap in (1, 0)], 200),
        "chain": Clip([CHAIN]),
        "dull": Clip([ring(RUSTED[HOOP])]),
    }
    write("ring", rings, sunk=5)
    chimes = {
        "off": Clip([chime("JIE"), chime("KJI")], (700, 140)),
        "ring": Clip([chime("WZY", swing) for swing in (1, 0, -1, 0)], 70),
        "on": Clip([chime("ZYy")]),
    }
    write("chime", chimes, sunk=1)
    write("cracked_wall", {"idle": Clip([CRACKED])}, sunk=0)
    write("echo", {"fly": Clip([echo(step) for step in range(3)], 50)})
    moves = {
        "toll": Clip([toll(step / 8) for step in range(9)], 45, loop=False),
        "gather": Clip([gather(step / 4) for step in range(4)], 50),
    }
    write("moves", moves, trim=True)
