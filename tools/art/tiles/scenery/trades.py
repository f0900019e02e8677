"""Where the Ferryman, the Herbalist, the Miner and the Fiddler work."""

from . import building, green
from .mending import BOARDS, NEW_WOOD, SMOKE_FRAMES, TIMBER, House, both_looks

HERBS = (".v. .o. opo pop o.o .o.", ".v. .2. 2w2 wzw w.w .z.", ".v. .L. LyL yYy y.y")
BOULDERS = ((52, 24, 21), (74, 36, 18), (30, 36, 18), (85, 54, 15), (19, 55, 16), (80, 68, 12), (13, 69, 11))


def ferry(h: House) -> None:
    """Its lowest four rows go under the waterline."""
    e, colours = h.e, NEW_WOOD if h.mended else BOARDS
    if h.mended:
        e.beam("46,2 46,56", 3, TIMBER)
        e.cloth(e.shape("49,6 62,18 78,44 49,46"), "35677", 9, (48, 0))
        e.flat(e.shape("49,6 62,18 78,44 49,46") & (abs(e.y - 33) < 3), "R")
        e.beam("44,47 80,45", 2, TIMBER)
        e.stamp("RRXX.. rRRRRX rr....", 48, 1 + int(e.phase * 2))
        e.flat(e.line("45,5 8,52"), "u")
        e.flat(e.limb("86,54 88,38 93,35", 1, 0), "l")
        building.lantern(e, 93, 36)
    else:
        e.beam("46,62 56,30", 3, h.timber)
        e.cloth(e.ragged(e.shape("55,32 70,50 66,62 50,56"), 3), "%0123")
    y = e.y + (0 if h.mended else (e.x * 0.16).astype(int) - 12)
    sheer = 57 - (abs(e.x - 47) / 20) ** 2.2
    hull = (y >= sheer) & (y < 68) & (abs(e.x - 47) < 46 - (y - 52) * 0.9)
    e.paint(hull, colours, 0.8 - (y - sheer) / 14 + (e.noise(9, 1) - 0.5) * 0.3)
    e.darken(hull & ((y - sheer).astype(int) % 4 == 3))
    if h.mended:
        e.flat(hull & (y - sheer < 2), "O")
    else:
        e.flat(hull & e.ragged(e.oval(62, 60, 12, 8), 3) & (e.x % 6 > 1), "#")


def herb_hut(h: House) -> None:
    e = h.e
    h.chimney(70, 26, 60, 4)
    h.frame(12, 62, 84, 98)
    h.door(32, "0122w")
    h.window(56, 76, 14, 11, "")
    h.roof("2,62 22,44 40,22 48,16 56,22 74,44 94,62", (42, 34, 15))
    if h.mended:
        for x, y, width in ((22, 52, 12), (70, 50, 10), (48, 28, 7)):
            e.leaves(x, y, width, 5, "nop")
        for x, y in ((16, 50), (25, 47), (68, 46), (75, 51), (47, 24), (29, 54)):
            e.stamp(".z. zZz .w.", x, y)
        for index, x in enumerate((4, 46, 74, 80, 89)):
            e.stamp(HERBS[index % 3], x, 66)
    h.verge(8, 52, 64, 76, 88)


def mine_head(h: House) -> None:
    e = h.e
    for x, y, size in BOULDERS:
        e.rock(e.ragged(e.oval(x, y, size * 1.15, size), 4, 7), "abcdd" if h.mended else "%abbc", 7)
    e.moss(0.6, "no" if h.mended else "=+")
    e.flat(e.box(32, 34, 36, 38), "#")
    if h.mended:
        for x, y in ((38, 46), (59, 42), (18, 52), (82, 44)):
            e.stamp(".J. IKJ FIJ .F.", x, y)
        e.form(e.oval(52, 55, 9, 5), "cdeT", 2, 0.8)
        e.form(e.shape("39,56 65,56 62,67 42,67"), "%abcd", 1.5)
        for x in (45, 59):
            e.form(e.oval(x, 68, 3.5), "%klL", 2)
        building.lantern(e, 76, 36)
    else:
        for x, y, size in ((38, 66, 10), (60, 64, 12), (49, 52, 10), (62, 46, 7), (48, 69, 7)):
            e.rock(e.ragged(e.oval(x, y, size), 2), "%abc", 6)
    wood = NEW_WOOD if h.mended else BOARDS
    e.beam("30,32 29,72", 5, wood)
    e.beam("70,32 71,72" if h.mended else "76,50 71,72", 5, wood)
    e.beam("22,32 79,32" if h.mended else "22,30 74,50", 5, wood)
    h.verge(12, 90)


def bandstand(h: House) -> None:
    """Its floor is at the ground, so that people can stand in it."""
    e, wood = h.e, "juv$" if h.mended else BOARDS
    rail = e.box(12, 72, 72, 16) & ((e.x % 6 < 2) | (e.y < 74))
    e.form(rail & (h.mended | (e.y > 60 + e.noise(9, 88) * 26)), wood[:-1], 1)
    for x in (12, 83):
        e.beam(f"{x},{34 if h.mended or x < 20 else 52} {x},88", 4, wood)
    if h.mended:
        rows = building.rope(e, (13, 39), (82, 39), 6, "v")
        for index, x in enumerate(range(17, 78, 8)):
            e.flat(
                e.shape(f"{x},{rows[x]} {x + 5},{rows[x + 5]} {x + 2},{rows[x] + 6}"),
                green.FLAGS[index % 5][1],
            )
        h.roof("1,36 22,28 40,16 47,6 48,6 55,16 73,28 94,36", (0, 0, 0), "mmnnop")
        e.stamp(".Y. YZY yYy .y. .L.", 46, 1)
        for x in (4, 91):
            building.lantern(e, x, 38)
    else:
        h.roof("2,34 24,29 44,22 52,14 58,26 72,44 90,58", (62, 30, 11), "mmnnop")
    h.verge(10, 85)


PIECES = (
    both_looks("ferry", 98, 68, ferry, 4)
    | both_looks("herb_hut", 96, 100, herb_hut, SMOKE_FRAMES)
    | both_looks("mine_head", 104, 72, mine_head, 4)
    | both_looks("bandstand", 96, 88, bandstand, 4)
)
