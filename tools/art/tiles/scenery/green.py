"""The village green: gardens, fences, and what is put up for a feast."""

import math

from . import building, woods
from .easel import Easel, Piece
from .mending import BOARDS, NEW_WOOD, TIMBER, House, both_looks

FLAGS = ("rRX", "yYZ", "OtT", "opq", "wzz")


def garden(h: House) -> None:
    e = h.e
    for x, top in ((8, 8), (18, 3), (28, 10)):
        if h.mended:
            e.vine(x, top + 3, 33 - top, "nop")
            e.stamp("..YZY.. .YyyyZ. YyklLyY YykklyY .YyyyY. ..yYy..", x - 3, top - 3)
        else:
            e.flat(e.limb(f"{x},36 {x + 1},{top + 10} {x + 6},{top + 13}", 0), "*")
            e.stamp(".+* +=+ .+.", x + 5, top + 13)
    for x in (42, 56, 70):
        if not h.mended:
            e.stamp("...*..+ *..+.+. .+.++.. ..++...", x - 3, 29)
        elif x == 56:
            e.form(e.oval(x, 29, 6.5, 5), "lLyY", 4)
            e.darken(e.oval(x, 29, 6, 4) & (e.x % 4 == 2))
            e.stamp(".p o.", x, 22)
        else:
            e.form(e.oval(x, 30, 6, 4), "mnop", 3, 0.5)
            e.form(e.oval(x, 28, 3), "opq", 2)
    e.form(e.ragged(e.box(1, 32, 78, 9), 2, 3), "hhij", 1)


def fence(h: House) -> None:
    """It joins another beside it."""
    e, colours = h.e, "juv$" if h.mended else BOARDS
    e.beam("0,9 48,9" if h.mended else "0,9 30,15", 2, colours[:-1])
    e.beam("0,16 48,16", 2, colours[:-1])
    for x in range(4, 48, 8):
        lean, top = (0, 1) if h.mended else (e.rng.randint(-2, 2), e.rng.choice((1, 3, 9, 13)))
        picket = f"{x - 2},20 {x - 2 + lean},{top + 3} {x + lean},{top} {x + 1 + lean},{top + 3} {x + 1},20"
        e.form(e.shape(picket), colours, 1)


def lamp_post(h: House) -> None:
    e = h.e
    e.beam("5,2 5,56", 3, h.timber)
    e.beam("2,6 19,6" if h.mended else "4,6 15,16", 2, h.timber)
    if h.mended:
        e.beam("6,14 13,7", 1, TIMBER)
        building.lantern(e, 15, 7, "...%... ..%b%.. .%bcc%. %%%%%%% %yYZY%% %YZWZy% %yYZYy% .%yYy%. ..%%%..")
    h.verge(7)


def cart(h: House) -> None:
    e, colours = h.e, NEW_WOOD if h.mended else BOARDS
    if h.mended:
        building.thatch(e, e.oval(26, 16, 22, 14) & (e.y < 16), "lLyY$", 20)
        e.beam("44,26 66,38", 2, colours)
    building.planks(
        e, e.shape("3,16 50,17 48,28 6,27" if h.mended else "3,14 52,30 48,40 4,25"), colours, 4, False
    )
    spokes = e.line("13,29 33,29") | e.line("23,19 23,39") | e.line("16,22 30,36") | e.line("16,36 30,22")
    e.flat(spokes & (h.mended | (e.x < 25)), colours[-1])
    e.form(e.ring(23, 29, 10.6, 2.4) & (h.mended | (e.x - e.y < 2)) | e.oval(23, 29, 2), h.timber, 1)


def bunting(e: Easel) -> None:
    rows = building.rope(e, (0, 0), (e.width - 1, 0), e.height - 12, "v")
    for index, x in enumerate(range(6, e.width - 8, 10)):
        flutter = round(math.sin(e.phase * math.tau + index) * 1.2)
        flag = e.shape(f"{x},{rows[x] + 1} {x + 6},{rows[x + 6] + 1} {x + 3 + flutter},{rows[x + 3] + 9}")
        shade, body, _ = FLAGS[index % len(FLAGS)]
        e.flat(flag, body)
        e.flat(flag & (e.x < x + 2 + flutter), shade)


def apple_tree(e: Easel) -> None:
    woods.crown(e, "34,44 70,42", 22, 12, "%mm")
    wood = e.limb("50,100 54,74 48,46", 8, 4.5, 3) | e.limb("53,72 68,58 76,44", 3, 2)
    e.bark(wood | e.limb("51,66 36,56 28,44", 3, 2), TIMBER, 4)
    woods.crown(e, "26,42 78,42 40,24 66,22 52,38", 17, 10, "nop")
    for _ in range(14):
        e.stamp("RX rR", e.rng.randint(18, 86), e.rng.randint(24, 48))


def haystack(e: Easel) -> None:
    e.beam("24,0 24,10", 2, TIMBER)
    building.thatch(e, e.oval(24, 40, 22, 34), "klLLyY", 11)
    e.beam("46,40 38,14", 1, NEW_WOOD)


def bench(e: Easel) -> None:
    for path in ("5,1 5,16", "30,1 30,16"):
        e.beam(path, 2, TIMBER)
    for path in ("2,3 33,3", "0,9 35,9"):
        e.beam(path, 3, NEW_WOOD)


def washing(e: Easel) -> None:
    for x in (2, 77):
        e.beam(f"{x},1 {x},44", 2, TIMBER)
    rows = building.rope(e, (2, 3), (77, 3), 5, "v")
    for left, width, length, colours in ((10, 20, 22, "3567"), (36, 12, 14, "MNOQ"), (54, 15, 18, "xsSS")):
        blown = e.x + (e.y - 6) * 0.1 * (1 + math.sin(e.phase * math.tau + left))
        e.cloth((blown >= left) & (blown < left + width) & (e.y > rows) & (e.y < rows + length), colours)


def notice_board(e: Easel) -> None:
    for x in (5, 34):
        e.beam(f"{x},6 {x},44", 3, TIMBER)
    building.planks(e, e.box(4, 9, 32, 23), NEW_WOOD[:-1], 6, upright=False)
    for x, y in ((8, 13), (22, 15)):
        e.form(e.box(x, y, 10, 13), "v677", 1)
        e.flat(e.box(x + 2, y + 3, 6, 8) & (e.y % 2 == 0) & (e.noise(2, 1) > 0.25), "u")
    building.shingles(e, e.shape("0,9 5,1 34,1 39,9"), "kklLsS")


PIECES = (
    both_looks("garden", 80, 36, garden)
    | both_looks("fence", 48, 20, fence)
    | both_looks("lamp_post", 22, 56, lamp_post, 4)
    | both_looks("cart", 68, 40, cart)
    | {
        "hanging_bunting": Piece(96, 22, bunting, 6),
        "hanging_bunting_long": Piece(160, 30, bunting, 6),
        "hanging_lanterns": Piece(96, 26, building.lantern_string, 4),
        "apple_tree": Piece(104, 98, apple_tree),
        "haystack": Piece(48, 40, haystack),
        "bench": Piece(36, 16, bench),
        "washing": Piece(80, 44, washing, 6),
        "notice_board": Piece(40, 44, notice_board),
    }
)
