"""What stands at each stop, so that its level can be told from the map."""

from random import Random

import numpy as np

from ..palette import DARKER
from ..pixels import Pixels, apply, blank, coords, ellipse, fill, grid, line, outlined, paste, polygon, shift
from .plants import peak, pine, willow

WARM, FIRE, WISP, HEX = (60, 36, 6), (96, 34, 4), (10, 60, 52), (52, 14, 76)
LIGHTS = [
    *((x, y, 26, WARM) for x, y in ((356, 158), (382, 154), (824, 122), (872, 156), (902, 76), (790, 168))),
    *((x, y, 20, WISP) for x, y in ((398, 126), (414, 118), (434, 130), (428, 106))),
    *((x, y, 38, FIRE) for x, y in ((646, 116), (660, 156), (684, 204), (640, 176))),
    (258, 166, 24, FIRE),
    (552, 160, 34, HEX),
    (732, 176, 24, (26, 50, 4)),
]
TENT = """
    ....l.l.... .....l..... ....XRr.... ....XRr.... ...XRRrr... ...XRRrr... ..XRR#rrr.. ..XR##xrr..
    .XRR###rrr. XRRR###xrrr
"""
FLAME = "..Y.. .YZ.. .XZY. XYZYX lLlLl"
LANTERN = "***. *.*. *KJI *KKJ *JJI *... *... *... *... *... +... +..."
ANTLERS = "Z.Z.....Z.Z .ZZ.....ZZ. Z.Z.....Z.Z .ZZZ...ZZZ. ...ZWWWZ... ....#W#.... ....eWe.... .....e....."
BAT = "z.....z wz.w.zw .wwwww. ...w..."
FLAG = "eRRX.. eRRRRX errr.. e..... e..... e....."
BELL = "..Y.. .ZYy. .ZYy. .YYy. ZYYyy ..y.."
CROWN = "Z..Z..Y ZY.Y.Yy YYYRYyy"


def _small(text: str) -> Pixels:
    return outlined(np.pad(grid(text), 1))


def house(width: int, wall: str = "67", roof: str = "xrR", *, stilts: int = 0, lit: str = "Y") -> Pixels:
    image = blank(width + 8, 21 + stilts)
    xs, ys = coords(image)
    for x in (5, width // 2 + 4, width + 2) if stilts else ():
        fill(image, line(image, [(x, 18), (x, 19 + stilts)]), "&")
    image_wall = (xs >= 4) & (xs < width + 4) & (ys >= 10) & (ys < 20)
    fill(image, image_wall, wall[0])
    fill(image, image_wall & (xs < width) & (ys > 12), wall[1])
    paste(image, grid("kk kk kl kk kk"), 6, 15)
    for x in range(11, width + 1, 5):
        paste(image, grid(f"{lit}{lit} {lit}y"), x, 14)
    paste(image, grid("dc dc dc dc"), width - 1, 1)
    top = polygon(image, [(6, 4), (width + 1, 4), (width + 6, 11), (1, 11)])
    fill(image, top, roof[1])
    fill(image, top & ((ys % 3 == 2) & ((xs + ys) % 4 > 0) | (xs > width - 3 + ys / 2)), roof[0])
    fill(image, top & ~shift(top, 1, 1), roof[2])
    return outlined(image)


def tower(
    width: int, height: int, inks: str = "bcd", roof: str = "", top: str = "", lit: str = "Y"
) -> Pixels:
    """With no roof it has battlements. `top` is what its highest opening holds."""
    spire = round(width * 1.1) if roof else 3
    image = blank(width + 8, height + spire + 3)
    xs, ys = coords(image)
    body = (xs >= 4) & (xs < width + 4) & (ys > spire) & (ys < len(image) - 1)
    if not roof:
        body |= (xs >= 3) & (xs < width + 5) & (ys > 0) & (ys < 7) & ((ys > 2) | (xs % 4 != 1))
    fill(image, body, inks[1])
    fill(image, body & ~shift(body, 2, 0), inks[2])
    fill(image, body & (~shift(body, -3, 0) | (ys == spire + 4)), inks[0])
    apply(image, body & (ys % 4 == 0) & ((xs + ys * 5 // 4) % 7 < 2), DARKER)
    for y in range(spire + (22 if top else 8), len(image) - 7, 11) if lit else ():
        for x in range(3 + (width % 9 + 9) // 2 - 4, width + 2, 9) if width > 17 else [3 + width // 2]:
            paste(image, grid(f"{lit}{lit} {lit}{lit} yy"), x + 4 * (width > 17), y)
    if top:
        middle = width // 2 + 3.5
        fill(image, ellipse(image, middle, spire + 12, 4.2, 8) & (ys < spire + 15), "#")
        paste(image, grid(top), middle - 2, spire + 7)
    if roof:
        cone = polygon(image, [(width / 2 + 3.5, 1), (width + 5, spire + 2), (2, spire + 2)])
        fill(image, cone, roof[0])
        fill(image, cone & (xs < width / 2 + 5), roof[1])
        fill(image, cone & ~shift(cone, 1, 0), roof[2])
    return outlined(image)


def gated(wall: Pixels, ink: str = "#") -> Pixels:
    image, (xs, ys) = wall.copy(), coords(wall)
    arch = ellipse(image, image.shape[1] / 2 - 0.5, len(image) - 3, 5, 9) & (ys < len(image) - 1)
    fill(image, arch | shift(arch, 0, -1), "#")
    fill(image, arch & (xs % 2 == 0), ink)
    return image


def mill() -> Pixels:
    image = blank(35, 42)
    paste(image, tower(10, 20, "567", "lLv"), 8, 8)
    sails = np.zeros_like(image)
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        tip = 17 + 12 * dx, 18 + 12 * dy
        fill(
            sails, polygon(sails, [(17 + 3 * dx, 18 + 3 * dy), tip, (tip[0] - 3 * dy, tip[1] + 3 * dx)]), "7"
        )
        fill(sails, line(sails, [(17, 18), tip]), "l")
    paste(image, outlined(sails))
    return image


def field(crop: str) -> Pixels:
    image = blank(40, 16)
    _, ys = coords(image)
    plot = polygon(image, [(6, 1), (38, 1), (33, 14), (1, 14)])
    fill(image, plot, "l")
    fill(image, plot & (ys % 3 > 0), crop[0])
    fill(image, plot & (ys % 3 == 1), crop[1])
    return image


def falls() -> Pixels:
    image = blank(58, 36)
    xs, ys = coords(image)
    cliff = polygon(image, [(1, 34), (5, 12), (14, 4), (42, 2), (52, 11), (56, 34)])
    fill(image, cliff, "c")
    fill(image, cliff & ((xs * 7 // 3 + ys // 7 * 3) % 9 < 3), "b")
    fill(image, cliff & (ys % 7 == 0) & (xs % 8 < 5), "d")
    fill(image, cliff & ~shift(cliff, 0, 5), "o")
    fill(image, cliff & ~shift(cliff, 0, 2), "p")
    water = cliff & (abs(xs - 29) < 5 + ys // 14)
    fill(image, water, "t")
    fill(image, water & ((xs * 5 + ys // 4) % 4 == 0), "T")
    image = outlined(image)
    fill(image, ellipse(image, 29, 34, 10, 3) & ((xs + ys) % 3 > 0), "W")
    return image


def ruin() -> Pixels:
    image = gated(tower(20, 16, "bde", lit=""))
    xs, ys = coords(image)
    fill(image, ellipse(image, 13.5, len(image) - 2, 5, 10) | (ys < (xs - 12) * 0.8), ".")
    fill(image, (image > 0) & ((xs * 3 + ys * 5) % 13 < 2) & (xs < 10), "p")
    return outlined(image)


def stockade(width: int) -> Pixels:
    image = blank(width + 2, 13)
    for x in range(1, width, 3):
        paste(image, grid("v. Ll Ll Ll kk Ll Ll Ll Ll Ll"), x, 1 + x % 2)
    return outlined(image)


def cave(seed: int, height: int, inside: str = "", inks: str = "hijuv") -> Pixels:
    image = peak(Random(seed), height, inks)
    (_, ys), x, foot = coords(image), image.shape[1] // 2, len(image) - 2
    fill(image, ellipse(image, x, foot, 9, 13) & (ys <= foot), inks[0])
    fill(image, ellipse(image, x, foot, 7.5, 11.5) & (ys <= foot), "#")
    if inside:
        thing = grid(inside)
        paste(image, thing, x - thing.shape[1] // 2, foot - 9)
    return image


def webbed(seed: int) -> Pixels:
    image = willow(Random(seed), "12z")
    for end in ((3, 8), (19, 7), (4, 18), (19, 18), (11, 3)):
        fill(image, line(image, [(11, 12), end]), "T")
    fill(image, line(image, [(7, 10), (11, 7), (15, 10), (15, 15), (7, 15), (7, 10)]), "t")
    return image


def _crowned(image: Pixels, text: str) -> Pixels:
    thing = _small(text)
    whole = np.pad(image, ((len(thing) - 3, 0), (0, 0)))
    paste(whole, thing, image.shape[1] // 2 - (2 if text is FLAG else thing.shape[1] // 2), 0)
    return whole


def figures() -> list[tuple[Pixels, int, int]]:
    """Each picture, with the middle of its foot."""
    thatch, shack, slate = "lyY", ("+*", "=*&"), "xrR"
    return [
        # The village, and the knight's tower.
        (tower(13, 34, "567", slate, top="."), 58, 146),
        *((house(14, roof=thatch), x, y) for x, y in ((30, 150), (100, 206), (36, 124))),
        *((house(17), x, y) for x, y in ((30, 180), (106, 158), (74, 200))),
        (mill(), 22, 104),
        (field("yY"), 56, 92),
        (field("pq"), 120, 228),
        (_crowned(gated(tower(16, 26, "cde")), FLAG), 106, 86),
        # The forest.
        (ruin(), 148, 170),
        (falls(), 196, 108),
        (stockade(42), 262, 158),
        *((_small(TENT), x, y) for x, y in ((250, 166), (268, 164), (284, 190))),
        (_small(FLAME), 259, 172),
        (_crowned(house(20, "kl", "mno", lit="X"), ANTLERS), 310, 116),
        *((pine(Random(x), "x0s"), x, y) for x, y in ((290, 112), (330, 114), (300, 98), (322, 98))),
        # The marsh.
        *((house(13, *shack, stilts=7), x, y) for x, y in ((358, 168), (380, 160))),
        *((_small(LANTERN), x, y) for x, y in ((397, 136), (413, 128), (433, 140), (427, 116))),
        *((webbed(x), x, y) for x, y in ((456, 178), (432, 212), (478, 212), (452, 160))),
        (tower(9, 15, "ABD", "<>^", lit="J"), 498, 112),
        *((house(13, "BC", "<>^")[:14], x, y) for x, y in ((478, 112), (518, 114))),
        (_crowned(house(16, "=+", "0wz", stilts=9, lit="H"), BAT), 552, 176),
        # The mines.
        (cave(1, 40, "R.R....... .......R.R"), 604, 126),
        *((_small(BAT), x, y) for x, y in ((584, 92), (622, 84))),
        (_crowned(peak(Random(5), 44), "..X.Y.. .XYZYX. XRXYXRX"), 650, 96),
        (gated(tower(20, 14, "hiu", lit="X"), "Y"), 644, 186),
        *((_crowned(tower(5, 24, "hiu", lit=""), "..Y.. .XZX."), x, 180) for x in (634, 654)),
        (
            cave(
                2, 34, "LLLLLLLLLLL l.........l l.........l l....Y....l l.........l l.........l l.........l"
            ),
            692,
            124,
        ),
        (cave(3, 30, "H.H...H.H ......... W.W.W.W.W W.W.W.W.W ......... .W.W.W.W.", "ABCDF"), 730, 186),
        # The keep.
        (gated(tower(34, 12), "d"), 792, 176),
        *((_crowned(tower(9, 22), FLAG), x, 177) for x in (776, 806)),
        (house(34, "cd", slate), 826, 134),
        (tower(10, 24, roof=slate), 850, 128),
        (_crowned(gated(tower(20, 13), "Y"), ".ZYY. ZYyYy YYyYy .yyy."), 872, 166),
        (tower(64, 16, lit=""), 838, 108),
        (tower(12, 30), 806, 112),
        (tower(30, 34), 850, 92),
        (tower(9, 44, roof=slate), 830, 93),
        (tower(70, 22, lit=""), 900, 72),
        (tower(44, 11, lit=""), 930, 206),
        (tower(11, 22, roof=slate), 906, 208),
        (tower(11, 30, roof=slate), 872, 108),
        (tower(15, 62, roof=slate, top=BELL), 900, 122),
        (_crowned(gated(tower(26, 24), "R"), CROWN), 936, 78),
        (tower(9, 36, roof=slate), 954, 78),
    ]
