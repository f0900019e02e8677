"""The mines as nature left them: dripstone, crystal, fungus and bone."""

import math
from functools import partial

from ...pixels import shift
from . import common, woods
from .easel import Easel, Piece, points

ROCK = "#hij"
WET_ROCK = "ABCDE"
CYAN = "ACDFIJK"
VIOLET = "%012wzT"
BONE = "hijuv"
WATER = "EFIJ"


def crystals(e: Easel, colours: str) -> None:
    w, h = e.width, e.height
    for foot, tip, rise, half in (
        (0.42, 0.24, 0.74, 0.085),
        (0.6, 0.8, 0.68, 0.08),
        (0.5, 0.55, 1, 0.125),
        (0.34, 0.04, 0.4, 0.07),
        (0.66, 0.97, 0.34, 0.06),
        (0.44, 0.38, 0.4, 0.065),
        (0.58, 0.68, 0.28, 0.055),
    ):
        e.crystal(f"{w * foot},{h - 2} {w * tip},{h * (1 - rise)}", w * half + 0.8, colours)
    for x in (0.28, 0.72, 0.5):
        e.rock(e.ragged(e.oval(w * x, h, w * 0.17 + 1, h * 0.09 + 2), 2), ROCK, 4)


def hanging_crystals(e: Easel, colours: str) -> None:
    crystals(e, colours)
    e.image = e.image[::-1]


def geode(e: Easel, colours: str, rind: str) -> None:
    x, y = e.width / 2, e.height / 2
    e.rock(e.ragged(e.oval(x, y, x, y), 3), rind, 5)
    e.flat(e.oval(x, y, x * 0.7, y * 0.66), "#")
    for step in range(9):
        u, v = math.cos(step * 0.7 + 0.2), math.sin(step * 0.7 + 0.2)
        inner = e.rng.uniform(0, 0.42)
        e.crystal(
            f"{x + u * x * 0.6},{y + v * y * 0.58} {x + u * x * inner},{y + v * y * inner}", 3.4, colours
        )


def pillar(e: Easel) -> None:
    """Where a stalactite has met its stalagmite."""
    for path, radii in (
        ("14,0 16,60", (9, 4, 0)),
        ("50,144 48,90", (10, 5, 0)),
        ("32,-4 29,70 33,148", (23, 11, 6, 9, 13, 25)),
    ):
        stone = e.limb(path, *radii)
        e.paint(stone, "#hhij", e.lighting(stone, 10) + (e.noise(12, 3) - 0.5) * 0.5)


def skeleton(e: Easel) -> None:
    """Something far larger than a chomper died here."""
    spine = "6,104 40,84 80,36 130,24 172,52"
    for x, top in points("66,52 80,36 95,27 110,23 125,24 140,29"):
        e.form(e.limb(f"{x},{top} {x + 16},{top + 32} {x + 12},{100}", 2.5, 3, 1), ROCK, 3)
    e.form(e.limb(spine, 1, 3, 5, 5, 4), BONE)
    for x, top in points("24,97 34,89 44,78 54,65 66,49 80,36 95,27 110,23 125,23 140,28 154,36"):
        size = min(x / 14 + 1, 6)
        e.form(e.limb(f"{x},{top} {x - size * 1.3},{top - size * 2.8}", size * 0.55, 0), BONE, 2)
        if 60 < x < 150:
            e.form(
                e.limb(f"{x},{top} {x - 13},{top + 34} {x - 1},{e.rng.randint(92, 108)}", 3, 3.5, 2.5, 0),
                BONE,
            )
        e.form(e.oval(x, top, size * 0.9, size), BONE)
    e.form(e.limb("172,84 184,104 232,107", 7, 6, 3.5), BONE, 4, 0.2)
    for x in range(192, 232, 9):
        e.form(e.limb(f"{x},103 {x + 1},{95 + x % 2}", 2.4, 0), "juv6", 2)
        e.form(e.limb(f"{x + 5},{78 + (x - 192) // 8} {x + 4},{89 + x % 5}", 2.8, 0), "juv6", 2)
    e.form(e.limb("176,50 160,30 138,8", 7, 4, 0), BONE, 4)
    e.form(e.oval(180, 66, 21, 20) | e.limb("186,66 208,70 228,76", 15, 11, 8), BONE, 9, 0.25)
    e.flat(e.shape("177,58 196,63 192,71 181,71 176,65") | e.oval(227, 73, 3, 2) | e.oval(168, 72, 3, 6), "#")
    e.form(e.limb("174,55 186,57 199,63", 2, 3, 1), BONE, 2)
    e.flat(e.line("184,47 186,52 183,55") | e.line("206,62 208,69 205,73"), "i")
    e.stamp(".F. FJF .F.", 184, 65)


def bones(e: Easel) -> None:
    for x in (14, 19, 24):
        e.form(e.limb(f"{x},16 {x - 2},8 {x + 3},{x // 5 - 2}", 1.4, 1), BONE, 1)
    e.form(e.line("10,15 32,14", 2), BONE, 1)
    e.stamp(common.SKULL.translate(str.maketrans("cd", "uv")), 1, 10)


def nest(e: Easel) -> None:
    w, h = e.width, e.height
    for share, rise in ((0.4, 0.52), (0.62, 0.48), (0.24, 0.34), (0.78, 0.3), (0.5, 0.3)):
        x, y, r = w * share, h * (1 - rise), w * 0.1 + 1
        egg = e.oval(x, y, r, r * 1.35)
        e.form(egg, "klL$7", r)  # No colour of the rock, which a mood would change.
        e.darken(egg & (e.noise(3, 3) > 0.74))
    e.flat(
        e.line(f"{w * 0.43},{h * 0.62} {w * 0.48},{h * 0.68} {w * 0.52},{h * 0.6} {w * 0.58},{h * 0.68}"), "k"
    )
    for _ in range(w // 2):
        x, y = e.rng.uniform(9, w - 9), h - e.rng.uniform(1, h * 0.16)
        tilt = (w / 2 - x) / w * 6 + e.rng.uniform(-2, 2)
        e.form(
            e.line(f"{x - 8},{y - tilt} {x + 8},{y + tilt}", 2), e.rng.choice(("hkl", "hij", "hik", "iju")), 1
        )


def web(e: Easel) -> None:
    hub, ends = (e.width / 2, 22), points(f"0,0 20,0 44,0 {e.width - 1},0 56,34 34,54 10,38")
    for x, y in ends:
        e.flat(e.line(f"{hub[0]},{hub[1]} {x},{y}"), "c")
    for share in (0.25, 0.48, 0.72):
        ring = " ".join(
            f"{hub[0] + (x - hub[0]) * share},{hub[1] + (y - hub[1]) * share}" for x, y in ends + ends[:1]
        )
        e.flat(e.line(ring), "c")
    e.form(e.oval(36, 42, 4, 8), "abcd", 3)
    e.darken(e.oval(36, 42, 4, 8) & ((e.x + e.y * 2) % 6 == 0))


def glow_worms(e: Easel) -> None:
    for x in range(2, e.width - 1, 4):
        length = e.rng.randint(8, e.height - 3)
        thread = e.box(x, 0, 1, length)
        e.flat(thread, "D")
        e.flat(thread & ((e.y - int(e.phase * 8) + x * 3) % 8 == 0), "F")
        e.stamp("I J", x, length)


def fossil(e: Easel) -> None:
    for step in range(34):
        turn, reach = step * 0.42, 1.2 * 1.072**step
        whorl = e.oval(19 + math.cos(turn) * reach, 15 + math.sin(turn) * reach, 1 + reach * 0.34)
        e.form(whorl, "#hij", 2)


def ore_vein(e: Easel) -> None:
    seam = e.ragged(e.limb("2,26 20,14 40,17 62,4", 2, 6, 5, 2), 2.5)
    e.rock(seam, "#hhi", 4)
    gold = seam & shift(seam, 0, 2) & (e.noise(4, 2) > 0.66)
    e.form(gold, "llLy", 1)


def tunnel(e: Easel) -> None:
    mouth = e.oval(26, 34, 26, 33)
    e.rock(e.ragged(mouth, 4), "ABCD", 6)
    e.flat(e.ragged(e.oval(26, 36, 19, 27), 4), "#")
    e.stamp("r...r", 20, 30)


CYAN_FUNGI = partial(woods.mushrooms, cap="BDEFI", stalk="ACDE", spots="IJ")
VIOLET_FUNGI = partial(woods.mushrooms, cap="%12ww", stalk="%123", spots="zz")
PIECES = {
    "giant_crystal": Piece(136, 144, partial(crystals, colours=CYAN)),
    "giant_crystal_violet": Piece(96, 104, partial(crystals, colours=VIOLET)),
    "crystals": Piece(34, 32, partial(crystals, colours=CYAN)),
    "crystals_violet": Piece(30, 26, partial(crystals, colours=VIOLET)),
    "skeleton": Piece(240, 110, skeleton),
    "bones": Piece(34, 16, bones),
    "great_nest": Piece(104, 56, nest),
    "nest": Piece(48, 26, nest),
    "giant_fungi": Piece(112, 108, CYAN_FUNGI),
    "giant_fungi_violet": Piece(80, 72, VIOLET_FUNGI),
    "fungi_tall": Piece(40, 40, VIOLET_FUNGI),
    "fungi": Piece(28, 20, CYAN_FUNGI),
    "rock_pillar": Piece(64, 144, pillar),
    "stalagmites_great": Piece(80, 96, partial(common.spires, colours=ROCK)),
    "stalagmites": Piece(44, 46, partial(common.spires, colours=ROCK)),
    "stalagmites_small": Piece(30, 26, partial(common.spires, colours=WET_ROCK)),
    "boulder": Piece(42, 24, partial(common.boulder, colours=ROCK)),
    "waterfall": Piece(32, 32, partial(common.waterfall, colours=WATER), 8),
    "waterfall_foot": Piece(56, 22, partial(common.foam, colours=WATER), 8),
    "hanging_stalactites_great": Piece(80, 88, partial(common.spires, colours=ROCK, hanging=True)),
    "hanging_stalactites": Piece(46, 46, partial(common.spires, colours=ROCK, hanging=True)),
    "hanging_stalactites_small": Piece(30, 28, partial(common.spires, colours=ROCK, hanging=True)),
    "hanging_crystals": Piece(36, 34, partial(hanging_crystals, colours=CYAN)),
    "hanging_web": Piece(64, 56, web),
    "hanging_glow_worms": Piece(42, 44, glow_worms, 8),
    "wall_crystals": Piece(36, 30, partial(geode, colours="ABCDEF", rind="ABCD")),
    "wall_tunnel": Piece(52, 52, tunnel),
    "buried_geode": Piece(38, 30, partial(geode, colours="#%0123", rind="#hhi")),
    "buried_fossil": Piece(38, 34, fossil),
    "buried_ore": Piece(66, 30, ore_vein),
    "buried_rock": Piece(52, 34, partial(common.buried_rock, colours="#hhi")),
    "buried_bones": Piece(52, 20, partial(common.buried_bones, colours="hii")),
    "front_stalagmites": Piece(72, 44, partial(common.spires, colours="##A")),
    "front_crystals": Piece(56, 40, partial(crystals, colours="##AAB")),
    "front_hanging_stalactites": Piece(110, 64, partial(common.spires, colours="##A", hanging=True)),
}
