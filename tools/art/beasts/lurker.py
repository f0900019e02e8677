"""The lurker: a whiskered fish that is mostly mouth. Until it leaps, only its back is drawn."""

import math
from dataclasses import dataclass, replace

from ..pixels import Pixels, Point, fill, grid, shift
from ..rig import offset, toward
from .gait import turns, wave
from .hide import Beast, Bone
from .moves import Move, attack

WATERLINE = 11  # px above its anchor.
LINK, RADII = 6, (6.5, 7, 6, 4.4, 2.8, 1.6)  # Its spine, from the neck back.
SKULL = [(-5, 7), (3, 8), (9, 5), (17, 4), (18, 0), (18, 0), (-3, -1), (-6, 0)]
JAW = [(-5, 1), (18, 0), (20, 1), (20, 1), (19, -3), (8, -5), (-4, -7)]
EYES = {
    "calm": grid(".ppp. pZZYp pY#Yp oY#yo"),
    "angry": grid("pp... pnnpp pZ#Yn oY#yo"),
    "wide": grid(".ZZZ. ZZZZY ZZ#ZY .YYY."),
    "shut": grid(".ppp. pqqqp pnnnp ooooo"),
    "dead": grid(".ppp. p#Z#p pZ#Zp o#Z#o"),
}
BUBBLES = grid("T"), grid(".T. T.t .t."), grid("T.T ... t.t")


@dataclass(frozen=True)
class Pose:
    neck: Point = (0, 4)
    pitch: float = 0  # Of its head, in degrees.
    curl: float = 0  # Degrees at each link of its spine.
    swish: float | None = None  # A turn of its tail, from 0 to 1.
    gape: float = 0  # Degrees.
    eye: str = "calm"
    is_under: bool = False
    wake: float = 0  # px of foam behind it.
    boil: float = 0  # px by which the water heaves round it.
    phase: float = 0
    belly_up: bool = False


def draw_body(beast: Beast, pose: Pose) -> None:
    spine, angles = [pose.neck], []
    for link in range(len(RADII) - 1):
        sway = 0 if pose.swish is None else 6 * link * math.sin(math.tau * (pose.swish - link / 6))
        angles.append(180 + pose.pitch + pose.curl * (link + 1) + sway)
        spine.append(toward(spine[-1], angles[-1], LINK))
    tail = Bone(spine[-1], angles[-1])
    beast.mass(beast.region(tail.all([(-2, 0), (4, 7), (9, 8), (6, 0), (9, -7), (4, -6)])), "rRXX", 1)
    for at, angle, radius, length in zip(spine, angles, RADII, (5, 7, 6, 4), strict=False):
        beast.spike(Bone(toward(at, angle - 90, radius - 1), angle - 55), length + 2, 5, "RX")
    body = beast.tube(spine, RADII)
    beast.mass(body, "oopq", 2)
    low = [toward(at, angle + 90, radius) for at, angle, radius in zip(spine, angles, RADII, strict=False)]
    fill(beast.image, body & beast.tube(low, [radius * 0.62 for radius in RADII]), "v")
    fill(beast.image, body & beast.tube(low, [radius * 0.38 for radius in RADII]), "7")
    for at, angle, radius in zip(spine[1:], angles[1:], RADII[1:], strict=False):  # Stripes.
        stripe = beast.tube([toward(at, angle - 90, radius), toward(at, angle - 20, 1)], (1.2, 0.4))
        fill(beast.image, stripe & body & shift(body, 0, 1), "n")
    beast.spike(Bone(toward(spine[1], angles[0] + 130, 4), angles[0] + 35), 8, 4, "rX", edge="m")


def draw_head(beast: Beast, pose: Pose) -> None:
    skull, jaw = (Bone(pose.neck, pose.pitch + turn) for turn in (pose.gape * 0.55, -pose.gape * 0.45))
    if pose.gape:
        fill(
            beast.image,
            beast.region(
                [skull(-2, 0), skull(15, 0), offset(pose.neck, *toward((0, 0), pose.pitch, 10)), jaw(16, 0)]
            ),
            "x",
        )
        fill(beast.image, beast.tube([jaw(2, 1), jaw(10, 1.5)], (1.6, 1)), "R")
    beast.mass(beast.blob(jaw.all(JAW)), "vv77", 1)
    beast.mass(beast.blob(skull.all(SKULL)), "oopq", 2)
    beast.stroke([skull(0, 0), skull(17, 0)], "x" if pose.gape else "m")
    for x in (6, 10, 14, 18):
        beast.spike(jaw.child((x, 0), 90), 3 + (x > 12), 2.2, "TW")
        if pose.gape:
            beast.spike(skull.child((x - 2, 0), -90), 4, 2.2, "TW")
    beast.stamp(EYES[pose.eye], Bone(skull(8, 7.5)))
    beast.stamp(EYES[pose.eye], Bone(skull(2, 8)))
    if not pose.is_under and not pose.belly_up:
        droop = wave(pose.phase, 1.5)
        beast.thread(jaw.all([(15, -4), (14, -8), (10 + droop, -11)]), "6")
        beast.thread(skull.all([(16, 4), (20, 8), (24, 7 + droop), (26, 4 + droop)]), "q")


def draw_water(beast: Beast, pose: Pose) -> None:
    """Foam and bubbles, which take no outline."""
    x, up = beast.x, beast.y - WATERLINE
    if pose.wake:
        behind = (14 - x) / pose.wake
        crest = (1 - behind) * (2.6 + 1.6 * ((x / 7 + pose.phase * 2) % 1)) * (behind * 9).clip(0, 1)
        foam = (behind > 0) & (behind < 1) & (up >= -1) & (up < crest - 1) & ((x < -1) | (x > 10) | (up < 0))
        fill(beast.over, foam, "t")
        fill(beast.over, foam & ~shift(foam, 0, 1), "W")
    if pose.boil:
        across = abs(x - pose.neck[0] - 3)
        crest = pose.boil * (1 - abs(across - 15) / 8) * (0.55 + 0.45 * ((across / 4 - pose.phase * 2) % 1))
        foam = (up >= -1) & (up < crest) & (abs(across - 15) < 8)
        fill(beast.over, foam, "T")
        fill(beast.over, foam & ~shift(foam, 0, 2), "W")
    if pose.is_under and not pose.wake:
        for n, across in enumerate((17, -7, 22)):
            age = (pose.phase + n * 0.3) % 1 * 2
            if age < 1:
                beast.glow(BUBBLES[int(age * 3)], (across, WATERLINE + 1 + int(age * 3)))


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    draw_body(beast, pose)
    draw_head(beast, pose)
    if pose.belly_up:
        beast.roll(2, (-5, 6))
    if pose.is_under:
        beast.image[beast.y < WATERLINE] = 0
    draw_water(beast, pose)
    return beast.finished((), planted=True)


def moves() -> dict[str, Move]:
    hidden = Pose((-4, 5), 14, 2, is_under=True)
    lurking = [
        replace(hidden, neck=(-4, 5 - (i in (8, 9, 10))), phase=i / 12, eye="shut" if i == 9 else "calm")
        for i in range(12)
    ]
    swimming = [Pose((0, 6), 4, 0, t, eye="angry", is_under=True, wake=62, phase=t) for t in turns(6)]
    rising = [
        Pose((-4 - i // 2, 5 + i), 14 + 5 * i, 0, None, 7 * i, "angry", True, boil=3 + i, phase=i / 5)
        for i in range(6)
    ]
    leap = [
        Pose((0, 19), 48, 2, None, 55, "angry", boil=13, phase=0.1),
        Pose((3, 28), 24, 9, None, 75, "angry", boil=9, phase=0.3),
        Pose((6, 29), -8, 14, None, 70, "angry", boil=5, phase=0.5),
        Pose((6, 22), -26, 10, None, 0, "shut", phase=0.7),
    ]
    beached = [Pose((2, 15 + wave(t)), 6, -7, t, 14 + wave(t, 12), "wide", phase=t) for t in turns(6)]
    flop = [
        Pose((3, 12), -10, -12, eye="shut", boil=10),
        *beached,
        *beached[:4],
        Pose((0, 10), -12, 2, eye="angry", boil=3),
        Pose((-2, 5), 0, 0, is_under=True, boil=2),
    ]
    chewing = [
        replace(hidden, neck=(-4, 5 + i % 2), pitch=14 + 6 * (i % 2), eye="shut", boil=2 + i % 2, phase=i / 4)
        for i in range(4)
    ]
    limp = Pose((2, 9), 0, 3, gape=24, eye="dead")
    return {
        "idle": Move([replace(pose, neck=(4, 8), eye="calm") for pose in beached], 150),  # Out of water.
        "fly": Move(lurking, 160),
        "trace": Move(swimming, 60),
        "search": Move([replace(pose, eye="calm") for pose in swimming], 60),
        "notice": Move([replace(hidden, neck=(-4, 7), eye="wide", boil=2)], 200, loop=False),
        "chew": Move(chewing, 130),
        **attack("attack", rising, leap, flop),
        "dazed": Move([replace(pose, eye="dead", gape=26, swish=0.2) for pose in beached], 120),
        "hurt": Move([Pose((0, 17), 30, -14, None, 45, "shut", boil=6), beached[0]], 120, loop=False),
        "dead": Move([replace(limp, neck=(4, 12), curl=curl) for curl in (-12, 0, 12, 0)], 80),
        "corpse": Move([replace(limp, neck=(2, 1 + i % 2), belly_up=True) for i in range(2)], 400),
    }
