"""Small tiles with no meaning, which hide the grid. Every region has the same number of each."""

from collections.abc import Callable
from random import Random

import numpy as np

from ..pixels import Pixels, blank, fill, grid, line, noise, paste, shift
from .fittings import XS, YS, tinted
from .strands import chain, vine
from .style import TILE, Style

# Low things that stand on a floor: the common ones, then one of each of the rare ones.
TUFTS = {
    "forest": (
        "..p.. p.o.. o.o.p .ooo.",
        "....p.. .p..o.. .o.o..p ..oo.o. o.nono.",
        "q.. .p.p .pp.",
        ".q p. o. o.p oo",
        "p.q .p.",
    ),
    "mines": (".ju. ijju", "u. jj", "..ju... .ijju.u iiijjij", ".u ij", "F.. E.F .EE"),
    "keep": (".cd. bbcc", "c. bc", "..cd... .bbcc.c", "c", "n.. .n.o .nn."),
    "marsh": (
        "..^.. ..^.. ^.>.. >.>.^ .>>.> .><>.",
        ".....^. .^...>. ..>.>.. ..>.>.^ >.<>.>. .><<>..",
        "~.. .^.^ .>>.",
        ".l. .l. .>. .>. .>^ ^>. .>.",
        "^.^ .>.",
    ),
}
ACCENTS = {
    "forest": (
        ".6..... 676..5. .o..565 .o...o. o.o.o..",
        ".tTT.... tTTtT... 22t22.tT ..d..ttt ..d...d.",
        ".......qp..... ..qp..pp...pq. .ppop.po..ppop p.n.oponnpo.n. ..pp.oon.on... .poopnonon.pp."
        " o.n.oonnnoon.o .....nnmnn....",
        "..sSS.... .sPsSS... xssssPs.. ...d...sS ...d..xss ..cd...d.",
        ".z...... zwz...z. .o...zwz .o.z..o. no.o.o.. .ono.on.",
        "...ooo... ..nbccpo. .abbbccd. aabbbbccn",
    ),
    "mines": (
        "...K.... ..IJ.... ..IJ..J. I.FJ.IJ. FIFI.FI. EFFIEFF.",
        ".IJJ.... FIIIJ... EEFEE.IJ ..E..FFI ..E...E.",
        "....z... .z.wz... .wzwz..z .2w2w.wz 22w2w2w.",
        "..dde... .cddde.. .c#d#d.. ..cdd..d ..c.c.dc",
        "...v.... ..jLu... .ijjjuv. iiLijjLu",
        ".bccd... b..l.d.. ...l..c. ...l.... ...l.... ..ikj... .iijju..",
    ),
    "keep": (
        ".Y..... .y...Y. .e...y. .e.Y.e. .d.y.d. .d.e.d. cdcdcdc",
        "..dde... .cddde.. .c#d#d.. ..cdd..d ..c.c.dc",
        ".xrrrr.. .xdddd.. MNNNNNN. Mddddd.. kllllllL",
        "bccd.... .bc..... ..c..... .bcc.xrx",
        "..c.. ..l.. ..l.. bccdd ..d.. ..d.. ..c.. ..d.. ..c.. .bcb.",
        "..bcd... .bcccd.. .b##cd.. .bbccc.d bbbccdbc",
    ),
    "marsh": (
        ".JKJ.... IIJJI... .EFE..J. ..F..IIJ ..E...F. .<E<..E.",
        "..L.... ..l...L ..l...l ..>...l ^.>..>. .>>..>. ..>^.>. ..>.>.^ >.<.>>. .><<>..",
        "...W... .z.T.z. .zTZTz. ..zTz.. >^^>^^>",
        ".Y..Y.. .oppo.. oppppo. nopqpon n.nn.n.",
        "..z..... .wzz..z. 2wwwz.wz ..3..2ww ..2...3. .<2<..2.",
        "..*&&... .*++*&.. .*+&+&.$ .+**&&.& ++++***&",
    ),
}
STRAP = "#abbbbbc# #adaabdb# #aaaaabb#"
LASHING = "=++**&&*= -==++**+- =++**&&*="
# The lip that the walking surface makes over a drop to its right.
OVERHANGS = {
    "forest": ("qq. pqq opp pop o.o ..o", "qq. pq. op. no. .n. .o. .n.", "q.. qq. pp. op. n.."),
    "mines": ("6. v6 uv ju i.", "6 v u j . . j", "66 vv u. j."),
    "keep": ("TT QQ dQ cd b.",) * 3,
    "marsh": ("~~. ^~~ >^^ ^>^ >.> <.> ..<", "~~. ^~. >^. <>. .>. .>. .<. .<.", "~.. ~~. ^^. >^. <.."),
}
LITTER = {"forest": ("yL", "Ly .l", "sS", "y"), "marsh": ("tT", "QtT .OO", "&$", "T")}  # Leaves, or puddles.
# The last few pixels of a hanging chain.
CHAIN_ENDS = (
    ".bcd. ..c.. ..c.. d..c. c..c. .bb..",
    ".bcd. b...d b...c .bbc.",
    "..c.. .bcd. bbccd bbccc .bbc.",
)


def stand(image: Pixels, thing: Pixels, rng: Random) -> None:
    paste(image, thing, rng.randint(0, TILE - thing.shape[1]), TILE - len(thing))


def tuft(image: Pixels, index: int, style: Style, rng: Random) -> None:
    for _ in range(1 + index % 3 if style.leaf else 1 + index // 6):
        stand(image, grid(rng.choice(TUFTS[style.region])), rng)


def slope_tuft(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes behind a SlopeUp; flip it for a SlopeDown."""
    for x in rng.sample((0, 3, 6), 2):
        thing = grid(rng.choice(TUFTS[style.region]))
        paste(image, thing, x, TILE - x - 1 - len(thing))


def accent(image: Pixels, index: int, style: Style, rng: Random) -> None:
    stand(image, grid(ACCENTS[style.region][index]), rng)


def overhang(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes in the empty cell to the right of a ledge; flip it for the left."""
    paste(image, grid(OVERHANGS[style.region][index]))


def fringe(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes under a ceiling: trailing moss, dripstone, or a corbel."""
    if style.bond == "ashlar":
        corbel = "1222222333 0111111220 .01222230. .01222230. .01122220. ..011110.. ...0000..."
        paste(image, tinted(corbel, style.stone), 3, 0)
        if index % 2:
            chain(image, 7, 7, 3 + index)
        return
    for _ in range(2 + index % 2):
        x, length = rng.randint(3, 12), rng.randint(4, 8 + index)
        if style.leaf:
            vine(image, x, 0, length, style.leaf, rng)
        else:
            cone = abs(XS - x) < 2.8 * (1 - YS / length)
            fill(image, cone, style.stone[2])
            fill(image, cone & (x < XS), style.stone[3])
            fill(image, cone & ~shift(cone, 1, 0), style.stone[1])


def creeper(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes over the face of the ground: ivy, a seam of ore, or ironwork."""
    if style.leaf:
        for _ in range(1 + index % 2):
            vine(image, rng.randint(3, 11), 5, rng.randint(7, 10), style.leaf, rng)
    elif style.bond == "boulders":
        colours = ("lyY", "EIJ", "2wz")[index % 3]
        for x, y in ((2, 9), (6, 7), (10, 10)):
            nugget = rng.choice((".12 011 00.", "12 01", ".2. 112 011 .0.", "2"))
            paste(image, tinted(nugget, colours), x + rng.randint(0, 2), y + rng.randint(0, 2))
    else:
        ironwork = (
            "..de.. .#cd#. .c##d. c#..#d c#..#d .cccd. ..##..",
            "dddddddd #c#c#c#d #c#c#c#d #c#c#c#d #b#b#b#d",
            ".#cddd#. #ccdddd# #c##d#d# #cc#cdd# .#cccd#. .#c#c##.",
        )
        paste(image, grid(ironwork[index % 3]), 3 + index // 3 * 2, 9)


def strand(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """A length of vine or chain; stack them, and finish with a `strand_end`."""
    if style.leaf:
        vine(image, 7, 0, TILE, style.leaf, rng)
    else:
        chain(image, 7, 0, TILE)


def strand_end(image: Pixels, index: int, style: Style, rng: Random) -> None:
    if style.leaf:
        vine(image, 7, 0, 6 + index * 4, style.leaf, rng)
    else:
        chain(image, 7, 0, 8)
        paste(image, grid(CHAIN_ENDS[index]), 5, 8)


def crack(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes over a back wall."""
    points = [(rng.randint(4, 11), y) for y in (1, 5, 9, 14)]
    split = line(image, points) | line(image, [points[1], (rng.choice((1, 14)), 8)])
    fill(image, shift(split, -1, 0) & (YS % 5 > 1), style.back[2])
    fill(image, split, style.back[0])


def rubble(image: Pixels, index: int, style: Style, rng: Random) -> None:
    for stone in (".2334. 122333 122233 112222 011111", ".334 1223 1122", "23 12"):
        stand(image, tinted(stone, style.stone), rng)


def corner(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """A cobweb for the top left corner of a room; flip it for the right."""
    reach = 11 + index * 4
    spokes = ((reach, 0), (reach * 0.75, reach * 0.35), (reach * 0.35, reach * 0.75), (0, reach))
    for spoke in spokes[1:3]:
        fill(image, line(image, [(0, 0), spoke]), "c")
    for share in (0.5, 0.9):
        fill(image, line(image, [(x * share, y * share) for x, y in spokes]), "c" if share < 0.6 else "b")


def post(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Holds up a platform."""
    paste(image, tinted("0112 " * TILE, style.beam), 6, 0)
    paste(image, tinted(("0 0 0", "0bccb0 .0000.")[index], style.beam), 7 - index * 2, rng.randint(3, 10))


def post_head(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes behind a platform's own cell."""
    for side in (1, 14):
        brace = line(image, [(side, 5), (7.5, 13)], 2)
        fill(image, brace, style.beam[1])
        fill(image, brace & ~shift(brace, 0, 1), style.beam[2])
    post(image, 0, style, rng)
    image[:4] = 0


def post_foot(image: Pixels, index: int, style: Style, rng: Random) -> None:
    post(image, 0, style, rng)
    paste(image, tinted(".122233. 11222233 01112222", style.stone), 4, 13)


def pier(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """An upright on a back wall: its head, three lengths of shaft, and its foot."""
    colours = style.frame
    if style.bond in ("boulders", "peat"):
        paste(image, tinted("001122230 " * TILE, colours), 3, 0)
        grain = noise(TILE, TILE, 1, 8, rng.getrandbits(16))
        fill(image, (abs(XS - 7.5) < 2) & (grain > 0.6), colours[1])
        if index in (0, 2, 4):
            paste(image, grid(LASHING if style.leaf else STRAP), 3, 7)
        return
    paste(image, tinted("00112122323 " * TILE, colours), 2, 0)
    fill(image, (abs(XS - 7.5) < 5) & (rng.choice((4, 11, 99)) == YS), colours[1])
    moulding = tinted(
        "0122222222223333 0111111111111222 .01222222222233. .00111111111122. ..000000000001..", colours
    )
    if index == 0:
        paste(image, moulding, 0, 1)
    elif index == 4:
        paste(image, moulding[::-1], 0, 11)
    elif index == 3 and style.leaf:
        vine(image, 6, 0, 14, "mmn", rng)


def frieze(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """A band along a back wall, from pier to pier. It is dull on top: nobody can stand on it."""
    rows = {
        "rubble": "22222222 11111111 12201220 12101210 11111111 00000000",
        "boulders": "22222222 22222222 12221112 11111111 00000000",
        "ashlar": "22222222 11111111 22222222 21000122 20111022 01111100",
        "peat": "22222222 22122221 11111111 00000000",
    }[style.bond]
    paste(image, np.tile(tinted(rows, style.frame), 2), 0, 2)
    if index:
        paste(image, tinted("0 0 0", style.frame), rng.randint(2, 13), 2)


def frieze_end(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes behind the pier at a frieze's left end; flip it for the right."""
    frieze(image, index, style, rng)
    image[:, : TILE // 2] = 0


def runner(image: Pixels, index: int, style: Style, rng: Random) -> None:
    """Goes over the top of the ground: fallen leaves, boards, or a carpet. Left end, middle, right end."""
    if style.leaf:
        for _ in range(5):
            paste(image, grid(rng.choice(LITTER[style.region])), rng.randint(0, 14), rng.randint(1, 4))
        return
    strip = {
        "boulders": "66666666 LvvLLLLk LLlLLLLk lllllllk kkkkkkkk hcdhhhhh hbchhhhh",
        "ashlar": "XXXXXXXX RRRRRRRR rrrrrrrr rryrrryr ryryryry xxxxxxxx y.y.y.y.",
    }[style.bond]
    for x in (0, 8):
        paste(image, grid(strip), x, 0)
    if index != 1:
        fill(
            image, ((0 if index == 0 else TILE - 1) == XS) & (YS < 6), "y" if style.bond == "ashlar" else "k"
        )


Shape = Callable[[Pixels, int, Style, Random], None]
VARIANTS: dict[Shape, int] = {
    tuft: 8,
    slope_tuft: 3,
    accent: 6,
    overhang: 3,
    fringe: 6,
    creeper: 6,
    strand: 3,
    strand_end: 3,
    crack: 4,
    rubble: 3,
    corner: 2,
    post: 2,
    post_foot: 1,
    post_head: 1,
    runner: 3,
    pier: 5,
    frieze: 2,
    frieze_end: 1,
}


def draw(shape: Shape, index: int, style: Style, rng: Random) -> Pixels:
    image = blank(TILE, TILE)
    shape(image, index, style, rng)
    return image
