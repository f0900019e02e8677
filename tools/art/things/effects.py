"""Short animations for blows, dust and magic, and the scraps that particles are drawn with."""

import math
import random
from collections.abc import Callable, Sequence

from ..pixels import Pixels, blank, coords, ellipse, fill, grid, paste, polygon, shift
from ..sheet import Clip
from . import shocks
from .kit import drawn, write

Ball = tuple[float, float, float]  # x, y and radius.

SCRAPS = {
    "spark": ("ZW WZ", "YZ ZY", "Y", "y", "X"),
    "steel": (".W. WWW .W.", "WT TW", "T", "t"),
    "ember": ("Z", "Y", "y", "X", "r"),
    "spirit": (".J. JKJ .J.", "KJ JI", "J", "I", "F"),
    "mend": ("..H.. ..H.. HHWHH ..H.. ..H..", ".H. HWH .H.", ".G. GHG .G.", "G"),
    "ichor": (".GH gGG .g.", "GH gG", "Gg", "g"),
    "cloth": (".XR XRr Rr.", "XRR .rr", "XR Rr", "R r", "r"),
    "smoke": (".33. 3443 2333 .22.", ".3. 343 .2.", "33 22", "2"),
}
TUMBLING = {
    "leaf": ("qp. .po", ".q po", "p o", "qpo"),
    "splinter": ("vvvvL. klllll", "vv... kLv.. .kLv. ..kLL", "v. vl vl Ll Ll .k", "...vv ..vLk .vLk. LLk.."),
    "pebble": (".v. uuv ju.", "uv ju", ".uv juu .j.", "vu uj"),
}
BLOWN_LEAVES = ("qq.. pqqp .ppo", ".q qp po o.", "..qq pqqp opp.", "qqp .oo")


def once(draw: Callable[[float], Pixels], ms: Sequence[int]) -> Clip:
    """Draw frames evenly from the start of an effect, at 0, to just before its end, at 1."""
    return Clip([draw(step / len(ms)) for step in range(len(ms))], ms, loop=False)


def star(size: int, rays: Sequence[tuple[float, float]], colours: str) -> Callable[[float], Pixels]:
    """A flash whose rays, each an angle in degrees and a share of the size, fly apart."""

    def draw(age: float) -> Pixels:
        image = blank(size * 2 + 1, size * 2 + 1)
        for colour, girth in zip(colours[int(age * 2.5) :], (2.4, 0.9), strict=False):
            for degrees, length in rays:
                dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
                near, far = age**0.8 * length * size, (0.8 + 0.2 * age) * length * size
                middle, half = near + (far - near) * 0.25, girth * (1 - age) ** 2 * (0.4 + length * 0.6)
                outline = [(near, 0), (middle, half), (far, 0), (middle, -half)]
                points = [(size + a * dx - b * dy, size + a * dy + b * dx) for a, b in outline]
                fill(image, polygon(image, points), colour)
        if age == 0:
            fill(image, ellipse(image, size, size, size * 0.22, size * 0.22), "W")
        return image

    return draw


def slash(age: float) -> Pixels:
    """The long thin cut across a killing blow."""
    image = blank(81, 41)
    tail, half = -40 + age * 70, 3 * (1 - age) ** 2
    outline = [(tail, 0), ((tail + 40) / 2, half), (40, 0), ((tail + 40) / 2, -half)]
    fill(image, polygon(image, [(40 + x, 20 - x / 2 + y) for x, y in outline]), "W" if age < 0.5 else "T")
    return image


def ring(rx: int, ry: int, colours: str) -> Callable[[float], Pixels]:
    def draw(age: float) -> Pixels:
        image = blank(rx * 2 + 3, ry * 2 + 3)
        grown, thick = 1 - 0.65 * (1 - age) ** 2, 1 + 2.5 * (1 - age) ** 2
        outer = ellipse(image, rx + 1, ry + 1, rx * grown + 0.4, ry * grown + 0.4)
        hole = ellipse(
            image, rx + 1, ry + 1, max(rx * grown + 0.4 - thick, 0.1), max(ry * grown + 0.4 - thick, 0.1)
        )
        xs, ys = coords(image)
        fill(image, outer & ~hole & ((age < 0.75) | ((xs + ys) % 2 == 0)), colours[int(age * len(colours))])
        return image

    return draw


def billow(image: Pixels, balls: Sequence[Ball], age: float, colours: str) -> Pixels:
    """Round puffs, lit from above, that are eaten away from below as they age."""
    shade, body, light = colours
    for x, y, radius in balls:
        ball = ellipse(image, x, y, radius, radius)
        if age > 0.35:
            bite = radius * (age - 0.2) * 1.35
            ball &= ~ellipse(image, x - radius * 0.3, y + radius * 0.4, bite, bite)
        fill(image, ball, shade)
        fill(image, ball & shift(ball, 1, -1), body)
        fill(
            image,
            ball & ellipse(image, x + radius * 0.3, y - radius * 0.4, radius * 0.55, radius * 0.45),
            light,
        )
    return image


def cloud(size: int, stages: Sequence[str]) -> Callable[[float], Pixels]:
    """A burst of puffs in all directions, passing through the colours of each stage."""

    def draw(age: float) -> Pixels:
        rng = random.Random(size)
        spread = 1 - (1 - age) ** 3
        balls = []
        for index in range(13):
            angle, far = index * 2.4, size * (0.62 - index * 0.04) * (0.45 + 0.65 * spread)
            radius = size * rng.uniform(0.24, 0.36) * (1 - 0.55 * age)
            balls.append((size + math.cos(angle) * far, size + math.sin(angle) * far - age * 4, radius))
        return billow(blank(size * 2 + 1, size * 2 + 1), balls, age, stages[int(age * len(stages))])

    return draw


def snuff(age: float) -> Pixels:
    """Smoke rolls up from where the flame was, and embers scatter and fall."""
    rise = 1 - (1 - age) ** 2
    balls = [
        (20 + x * (0.5 + rise), 26 - up * (0.25 + rise), radius * (0.75 + rise * 0.5 - age * 0.65))
        for x, up, radius in ((1, 15, 4.6), (-3, 9, 3.8), (3, 6, 3.2), (-1, 2, 2.6))
    ]
    image = billow(
        blank(41, 53), balls, age, shocks.stage(("XyZ", "cde", "cde", "cde", "cde", "cdd", "bcd"), age)
    )
    for speed, lift in ((-15, 22), (13, 28), (-8, 34), (17, 12), (6, 16), (-12, 8)):
        ember = grid(shocks.stage(("ZW YZ", "YZ yY", "Y y", "X", "R"), age))
        paste(image, ember, 20 + speed * (0.2 + rise * 0.8), 24 - lift * age + 30 * age**2)
    return image


def kicked(puffs: Sequence[Ball], both_ways: bool = False) -> Callable[[float], Pixels]:
    """Dust from the feet. Each puff is how far it drifts back, how far up, and its radius."""

    def draw(age: float) -> Pixels:
        spread = 1 - (1 - age) ** 2 * 0.7
        sides = (-1, 1) if both_ways else (-1,)
        balls = [
            (44 + side * back * spread, 23 - up * (age + spread) / 2, radius * (1 - 0.45 * age))
            for back, up, radius in puffs
            for side in sides
        ]
        return billow(blank(89, 24), balls, age, "deT")

    return draw


def ambush(age: float) -> Pixels:
    """Dust that is thick enough at first to hide a goblin, and leaves that fly out of it and flutter down."""
    image, spread = blank(73, 56), 1 - (1 - age) ** 3
    heap = (
        (0, 24, 8),
        (-8, 17, 7.5),
        (8, 18, 7.5),
        (0, 12, 9),
        (-14, 6, 6.5),
        (14, 6, 6.5),
        (-5, 4, 7),
        (6, 4, 6),
    )
    balls = [
        (36 + x * (0.7 + 0.5 * spread), 55 - up * (0.85 + 0.2 * spread) - age * 4, radius * (1 - 0.5 * age))
        for x, up, radius in heap
    ]
    billow(image, balls, age, shocks.stage(("eTW", "deT", "deT", "cde", "cde"), age))
    rng = random.Random(5)
    for index in range(14):
        angle, reach = math.pi * (index + 0.5) / 14, rng.uniform(20, 32) * (0.5 + 0.5 * spread)
        leaf = drawn(BLOWN_LEAVES[(index + int(age * 10)) % len(BLOWN_LEAVES)])
        x = 34 + math.cos(angle) * reach + math.sin(age * 9 + index) * age * 2
        if age < rng.uniform(0.65, 1.1):
            paste(image, leaf, x, min(51, 44 - math.sin(angle) * reach * 1.35 + 20 * age**2))
    return image


def twinkle(arms: Sequence[int], colours: str) -> Clip:
    """A four-pointed star that swells and shrinks."""
    frames = []
    for arm in arms:
        image = blank(2 * max(arms) + 1, 2 * max(arms) + 1)
        across, down = (abs(axis - max(arms)) for axis in coords(image))
        for colour, reach in zip(colours, (arm, arm * 0.6), strict=True):
            fill(image, across**0.55 + down**0.55 <= reach**0.55 + 0.01, colour)
        frames.append(image)
    return Clip(frames, 45, loop=False)


def build() -> None:
    blow = ((-8, 1), (38, 0.75), (-52, 0.85), (95, 0.5), (-105, 0.6), (150, 0.45), (200, 0.55))
    cross = [(degrees, 1 if degrees % 90 else 0.55) for degrees in range(0, 360, 45)]
    quick = (50, 40, 40, 40)
    effects = {
        "hit": once(star(16, blow, "YWY"), quick),
        "heavy_hit": once(star(27, blow, "YWY"), (60, 40, 40, 40, 40)),
        "wound": once(star(28, cross, "rXR"), (80, 50, 40, 40, 40)),
        "clang": once(star(13, cross, "tWT"), quick),
        "slash": once(slash, quick),
        "dash_ring": once(ring(5, 14, "WTt"), (35,) * 5),
        "flat_ring": once(ring(15, 4, "WTt"), (35,) * 5),
        "poof": once(cloud(16, ("TWW", "deW", "cde", "bcd")), (55,) * 8),
        "puff": once(cloud(7, ("deW",)), (50,) * 5),
        "explosion": once(cloud(36, ("ZWW", "YZW", "yYZ", "XYZ", "rXY", "234", "234", "123")), (50,) * 10),
        "glint": twinkle((3, 10, 8, 5, 3, 1), "YW"),
        "twinkle": twinkle((2, 5, 4, 2, 1), "ZW"),
        "heavy_glint": once(shocks.heavy_glint, (40, 60, 50, 50, 50, 40, 40)),
        "parry": once(shocks.parry, (60, 45, 40, 40, 40, 40)),
        "takedown": once(shocks.takedown, (30, 50, 40, 40)),
        "snuff": once(snuff, (60,) * 8),
        "roar": once(shocks.roar, (50,) * 14),
        "burst": once(shocks.burst, (45,) * 7),
        "great_burst": once(shocks.great_burst, (60,) * 12),
    }
    write("effects", effects, trim=True)
    dust = {
        "step": once(kicked(((9, 5, 3.3), (4, 2, 2.4))), (55,) * 5),
        "skid": once(kicked(((16, 8, 3.8), (10, 3, 3.2), (4, 1, 2.2))), (50,) * 6),
        "jump": once(kicked(((12, 3, 3.2), (3, 9, 2.4)), True), (45,) * 6),
        "land": once(kicked(((22, 5, 4), (14, 3, 3.2), (7, 1, 2.2)), True), (45,) * 7),
        "slam": once(kicked(((38, 7, 7), (28, 12, 6.5), (21, 4, 5.5), (11, 2, 4)), True), (55,) * 8),
    }
    write("dust", dust, sunk=0)
    write("ambush", {"idle": once(ambush, (70,) + (55,) * 9)}, sunk=0, trim=True)
    debris = {name: Clip([*map(grid, looks)], loop=False) for name, looks in SCRAPS.items()}
    debris["coin"] = Clip([*map(drawn, (".ZZ. ZYYy YYYy .yy.", "ZZ ZY Yy yy"))], 70)
    write("debris", debris | {name: Clip([*map(grid, looks)], 80) for name, looks in TUMBLING.items()})
