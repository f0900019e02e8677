"""Props that move or break. The game repeats the middle third of a door, gate or lift to fit its size."""

import random

import numpy as np

from ..palette import DARKER, recolour
from ..pixels import Pixels, blank, coords, fill, grid, line, paste, shift
from ..sheet import Clip
from .kit import bordered, drawn, stacked, write

PLANKS = "#klLLklLLvklLLv#"
IRON_BAND = grid("#cdddddddddeeee# #bcebccccbccedc# #abbabbbbbbbabb# #%kkk%kkkk%kkkl#")
DOOR_FOOT = grid("#cdddddddddeeee# #bcecccecccecdc# #abbbbbbbbbbbbb# ################")
RING = grid(".%de%. %c%%d% c%..%e c%..%d .cddd. ..%%..")
PADLOCK = drawn("..ZZZY.. .Y%%%%y. .Y%%%%y. ZZZZYYYy ZYY%%YYy ZYY%%Yyy YYYY%Yyy YYYY%Yyy .yyyyyL.")
GROOVE = grid("%ab%........%ab% " * 7 + "%%a%........%%a%")
BARS = grid(
    ".#cd#.#cd#.#ce#. " * 2
    + "##cd###cd###ce## #dddddddddeeeee# #bcebcbcebcbced# ##ab###ab###ab## "
    + ".#bd#.#bd#.#cd#. " * 2
)
SPIKES = grid("#bcde#bcde#bcde# .#cT#.#cT#.#cW#. .#cT#.#cT#.#cT#. ..#T#..#T#..#T#. ..##...##...##..")
CRATE = grid("""
    ################
    #deLvvvvvvvvvee#
    #cdlLLLLLLLLLdd#
    #lLkkkkkkkkLvLv#
    #lLkllkllkLvLlL#
    #lLklLklkLvLklL#
    #lLklLkkLvLkklL#
    #lLklLkLvLklklL#
    #lLklkLvLklLklv#
    #lLkkLvLkklLklL#
    #lLkLvLklklLklL#
    #lLLvLklLklLklL#
    #lLLLkkllkllklL#
    #cdLLLLLLLvLLde#
    #bckllllllllkcd#
    ################
""")
CRACKS = grid("""
    ......##v.......
    .......#v.......
    ......#v........
    ......##v.......
    .....#v.#v......
    ....#v..##v..v##
    ........###v##..
    .......####.....
    ##v...#v###v....
    ..##v#v...#v....
    ....#v.....#v...
    ...........#v...
    ..........#v....
    ..........##v...
""")
DECK = grid("""
    ################
    vvvvvvvkvvvvvvvk
    LLLLvLLkLLLLLLLk
    lLellllklllleLlk
    %%%%%%%%%%%%%%%%
    cdddccdddddcdddd
    bbbebbbbbbbebbbb
    ################
""")
DECK_END = grid(".#### #ZZYY #YYyy #yZyL #yyLl #LLlk .#lk# ..###")
WHEEL = grid("..ddee.. .c%%c%e. c%%%c%%e ccdYY%%d b%%yYdcd b%%c%%%c .b%c%%c. ..bbbc..")
# Its top is as pale as any floor's, so that it shows in shadow.
SLAB = grid("""
    .###.#####.####.
    #777#77777#7777#
    #$7$j$$777j$$77#
    #v$$iuv$$$iuv$$#
    #uvvviuuvihuvvu#
    #juvuihjuihjuuj#
    .#jjhv$vhhv$hj#.
    .#hhuvvvuhuvvh#.
    ..#hjuvuj#juu#..
    ...##iji#.###...
    .....###........
""")
LEVER_BASE = grid("....cdde.... ..bcddddee.. .bccdYZdddd. .bbccyYccdc. abbbbcccccdd aabbbbbbbccc")
KNOB = grid(".XP. RRXX rRRR .rr.")
SPRING_PAD = grid(".RXXXXXPPPXXXX. rRRRRRRRRRRRRRR .xrrrrrrrrrrrr.")
SPRING_FOOT = grid(".cddddddddeeee. bbcebbbbbbbcecc")


def door(fitting: Pixels) -> Pixels:
    image = grid(f"{PLANKS} " * 48)
    rng = random.Random(1)
    for _ in range(26):
        x, y = rng.randint(2, 14), rng.randint(0, 44)
        image[y : y + 3, x] = DARKER[grid(PLANKS)[0, x]]
    for part, y in ((IRON_BAND, 3), (IRON_BAND, 19), (DOOR_FOOT, 44), (grid("#" * 16), 0)):
        paste(image, part, 0, y)
    paste(image, fitting, (16 - fitting.shape[1]) // 2, 32)
    return image


def gate() -> Pixels:
    return np.vstack([np.tile(BARS, (6, 1))[:-5], SPIKES])


def lever(lean: int) -> Pixels:
    image = blank(22, 18)
    tip = (10 + lean, 3 + abs(lean) // 2)
    handle = line(image, [(10, 13), tip])
    fill(image, handle, "t")
    fill(image, shift(handle, 1, 0), "T")
    paste(image, recolour("XH", "PZ", "RG", "rg")[KNOB] if lean > 0 else KNOB, tip[0] - 1, tip[1] - 3)
    paste(image, LEVER_BASE, 5, 12)
    return bordered(image)


def spring(height: int) -> Pixels:
    """With a coil so many pixels high."""
    image = blank(15, height + 5)
    turns = np.linspace(2, height + 3, 5 if height > 6 else 3)
    coil = line(image, [(3 + 8 * (index % 2), y) for index, y in enumerate(turns)])
    fill(image, shift(coil, 0, 1), "c")
    fill(image, coil, "T")
    paste(image, SPRING_PAD)
    paste(image, SPRING_FOOT, 0, height + 3)
    return bordered(image)


def crumble(whole: Pixels) -> dict[str, Clip]:
    slab = stacked(18, 17, (whole, 1, 0))
    xs, ys = coords(slab)
    ghost = blank(18, 17)
    fill(ghost, (slab == grid("#")) & ((xs + ys) % 2 == 0), "u")
    shaking = [
        np.where(xs < 8, shift(slab, dx, dy), shift(slab, -dx, 1 - dy))
        for dx, dy in ((1, 0), (0, 1), (-1, 0))
    ]
    forming = [np.where((xs + ys * 2) % 4 < step, slab, ghost) for step in (1, 2, 3, 4)]
    return {
        "idle": Clip([slab]),
        "shaking": Clip(shaking, 45),
        "gone": Clip([ghost]),
        "forming": Clip(forming, 60, loop=False),
    }


def build() -> None:
    groove = Clip([np.tile(GROOVE, (6, 1))])
    write("door", {"shut": Clip([door(RING)]), "locked": Clip([door(PADLOCK)]), "open": groove}, sunk=0)
    write("gate", {"shut": Clip([gate()]), "open": groove}, sunk=0)
    cracked = stacked(16, 16, (CRATE, 0, 0), (CRACKS, 0, 0))
    write("crate", {"idle": Clip([CRATE]), "cracked": Clip([cracked])}, sunk=0)
    deck = stacked(48, 8, (np.tile(DECK, 3)[:, 3:-3], 3, 0), (DECK_END, 0, 0), (DECK_END[:, ::-1], 43, 0))
    write("lift", {"idle": Clip([deck]), "wheel": Clip([bordered(WHEEL)])}, sunk=0)
    write("crumble", crumble(SLAB), sunk=0)
    pulled = {
        "off": Clip([lever(-7)]),
        "on": Clip([lever(lean) for lean in (0, 8, 7)], 60, loop=False),
    }
    write("lever", pulled, sunk=1)
    bounce = Clip([spring(height) for height in (1, 14, 11, 2, 7, 4)], (30, 70, 50, 50, 50, 50), loop=False)
    write("spring", {"idle": Clip([spring(4)]), "bounce": bounce}, sunk=1)
