"""The slime in its three sizes: one dome that squashes and leans, with what it has eaten afloat inside."""

import math
from dataclasses import dataclass, replace

import numpy as np

from ..pixels import Pixels, Point, fill, grid, paste, shift
from .gait import turns, wave
from .hide import Beast
from .moves import Move, attack

SKULL = grid(".TTTT. TWWWWT WDWWDT TWWDWT .TWWT. .T.T..")
BONE = grid("...TW ..TW. TWT.. .T...")
BLAST = ((46, 84), (38, 76))  # Pixels across and up, for each size that bursts.
SWELLING = (  # Its size, how tall it is, and the dent at which it will part.
    *((1, 0.85, 0), (1.1, 1.1, 0), (1.15, 0.9, 0.1), (1.25, 1.1, 0.1)),
    *((1.3, 0.9, 0.2), (1.4, 1.05, 0.2), (1.45, 0.9, 0.3), (1.55, 1, 0.35)),
)
EYES = {  # The near eye. The far one is its mirror image.
    "calm": (grid(".ZZ. ZYYZ ZY## ZY## .YY."), grid("ZZZ Z## Y##"), grid("Z #")),
    "angry": (grid("B... ZBB. ZY#B ZY## .YY."), grid("BB. ZYB Y##"), grid("B #")),
    "wide": (grid(".ZZ. ZZZZ ZZ#Z ZZZZ .YY."), grid("ZZZ Z#Z YZY"), grid("Z Z")),
    "shut": (grid(".... BB.. ..BB BB.. ...."), grid("B.. .BB B.."), grid(". B")),
}


@dataclass(frozen=True)
class Size:
    half_width: float
    height: float
    rank: int  # 0 is the largest.


@dataclass(frozen=True)
class Pose:
    size: Size
    tall: float = 1  # It keeps its bulk, so it is that much narrower.
    lean: float = 0  # Of its top, as a share of its half width.
    lift: float = 0  # As a share of its height.
    round: float = 0  # 0 sits on the floor, and 1 is a ball.
    eye: str = "calm"
    gape: float = 0
    phase: float = 0  # Of its bubbles.
    spray: float = 0  # How far its drops have flown, from 0 to 1.
    dent: float = 0  # In the middle of its top, as a share of its height.
    swell: float = 1  # Times its size.
    clings: bool = False  # Only what it leaves on the hero is drawn.
    blast: float = 0  # How far through its burst it is, from 0 to 1.


def outline(pose: Pose, width: float, height: float) -> list[Point]:
    points = []
    for step in range(25):
        up = step / 24
        dome = (1 - up**2.3) ** 0.55 + 0.13 * max(0, 1 - up * 6)  # With a skirt where it meets the floor.
        ball = math.sqrt(max(0, 1 - (2 * up - 1) ** 2)) * (1.08 - 0.22 * up)
        points.append((up, width * (dome + (ball - dome) * pose.round)))
    ring = [(up, half) for up, half in points] + [(up, -half) for up, half in points[::-1]]
    base = pose.lift * pose.size.height - 0.5
    return [(x + pose.lean * pose.size.half_width * up**1.6, base + up * height) for up, x in ring]


def draw_face(beast: Beast, pose: Pose, x: float, y: float, body: np.ndarray) -> None:
    rank, eye = pose.size.rank, EYES[pose.eye][pose.size.rank]
    gap, face = (4, 3, 1.5)[rank], np.zeros_like(beast.image)
    for side, part in ((-1, eye), (1, eye[:, ::-1] if pose.eye in ("angry", "shut") else eye)):
        left, top = beast.on_frame((x + side * gap, y))[0]
        paste(face, part, left - part.shape[1] // 2, top - part.shape[0] // 2)
    wide, below = (4.6, 2.6, 1.2)[rank], (5, 3.5, 2.4)[rank]
    across, down = (beast.x - round(x)) / wide, round(y - below) - beast.y
    if pose.gape:
        mouth = (down >= 0) & (across**2 + (down / (pose.gape * wide + 0.2)) ** 2 <= 1)
        fill(face, mouth, "B")
        fill(
            face, mouth & (down < 2) & ((beast.x - round(x)) % 4 == 2) & (rank == 0), "J"
        )  # Strings of ooze.
    elif rank < 2:
        fill(face, (np.abs(across) < 0.8) & (down == (np.abs(across) > 0.5)), "D")
    paste(beast.image, face * body)


def draw_blast(beast: Beast, pose: Pose) -> None:
    """Jets of ooze, as far out as the burst hurts. Each ends in a drop, and lets go of the body."""
    (wide, high), bulk = BLAST[pose.size.rank], 1 - 0.2 * pose.size.rank
    tip, tail = min(1, 0.35 + pose.blast), max(0.1, 1.25 * pose.blast - 0.4)
    for n, angle in enumerate(map(math.radians, range(6, 175, 14))):
        length = (1, 0.68, 1, 0.6)[min(n, 12 - n) % 4]
        across, up = wide * length * math.cos(angle), high * length * math.sin(angle)
        shares = tail, (tail + tip) / 2, tip
        path = [(across * t, max(2, 4 + up * t - 9 * pose.blast * t**3)) for t in shares]
        jet = beast.tube(path, (0.5, 1.1 * bulk, 1.6 * bulk))
        jet |= beast.disc(path[-1], (3.6 - 1.4 * pose.blast) * bulk)
        fill(beast.image, jet, "I")
        fill(beast.image, jet & ~shift(jet, 1, -1), "F")
        fill(beast.image, jet & ~shift(jet, -1, 1), "K")


def draw_ooze(phase: float) -> Pixels:
    """Round the hero's boots, and in strings from his legs."""
    beast = Beast()
    ooze = ((beast.x / 11) ** 2 + (beast.y / 3.5) ** 2 <= 1) & (beast.y >= 0)
    for n, (foot, top) in enumerate(((-8, (-3, 9)), (-1, (0, 6)), (7, (3, 10)))):
        end = top[0], top[1] + wave(phase + n / 3, 1.5)
        ooze |= beast.tube([(foot, 1), ((foot + 2 * top[0]) / 3, end[1] / 2), end], (2, 0.7, 1.6))
    fill(beast.image, ooze, "I")
    fill(beast.image, ooze & ~shift(ooze, 0, 1), "K")
    return beast.finished((), planted=True)


def draw(pose: Pose) -> Pixels:
    if pose.clings:
        return draw_ooze(pose.phase)
    beast, size = Beast(), pose.size
    size = replace(size, half_width=size.half_width * pose.swell, height=size.height * pose.swell)
    pose = replace(pose, size=size)
    if pose.blast:
        draw_blast(beast, pose)
    width, height, base = size.half_width / pose.tall**0.62, size.height * pose.tall, pose.lift * size.height
    body = beast.region(outline(pose, width, height))
    body &= beast.y < base + height * (1 - pose.dent * np.exp(-((beast.x / 3.2) ** 2)))

    def at(across: float, up: float) -> Point:
        return across * width + pose.lean * size.half_width * up**1.6, base + up * height

    deep = 3 - size.rank
    fill(beast.image, body, "I")
    fill(beast.image, body & ~shift(body, deep + 1, -deep - 1), "F")
    fill(beast.image, body & ~shift(body, deep - 1, 1 - deep), "E")
    fill(
        beast.image, body & ~shift(body, 0, -1) & shift(body, 3, 0) & shift(body, -3, 0), "I"
    )  # Light comes through.
    fill(beast.image, body & ~shift(body, -1, 1 + (deep > 1)), "J")
    inside = body & shift(body, 2, 0) & shift(body, -2, 0) & shift(body, 0, 2)
    if size.rank < 2 and pose.tall > 0.45:
        meal, layer = (SKULL, BONE)[size.rank], np.zeros_like(beast.image)
        x, y = beast.on_frame(at(-0.5, 0.36 + 0.05 * math.sin(math.tau * pose.phase)))[0]
        paste(layer, meal, x - meal.shape[1] // 2, y - meal.shape[0] // 2)
        paste(beast.image, layer * inside)
    for n, across in enumerate((-0.2, 0.7, -0.62)[: 2 - size.rank + (size.rank == 0)]):
        fill(beast.image, beast.disc(at(across, 0.15 + (pose.phase + n * 0.37) % 1 * 0.7), 0.5) & inside, "J")
    gleam = [at(-0.5, 0.72), at(-0.36, 0.82), at(-0.16, 0.87)]
    fill(beast.image, beast.tube(gleam, (0.3, 0.35 * deep + 0.2, 0.5)) & body, "K")
    if pose.tall > 0.4:
        draw_face(beast, pose, *at(0.28, 0.58), body)
    for n, angle in enumerate((20, 48, 72, 112, 138, 162) if pose.spray else ()):
        far = size.half_width * (1.1 + pose.spray * (0.9 + 0.3 * (n % 2)))
        x, y = (
            far * math.cos(math.radians(angle)),
            far * math.sin(math.radians(angle)) * (1.1 - 0.6 * pose.spray),
        )
        drop = beast.disc((x, y), (1.9 - pose.spray * 1.1) * (1 - 0.25 * size.rank))
        fill(beast.over, drop, "I")
        fill(beast.over, drop & ~shift(drop, 0, 1), "J")
    return beast.finished((), planted=True)


def moves(size: Size) -> dict[str, Move]:
    still = Pose(size)
    cross = replace(still, eye="angry")

    def breathing(pose: Pose, depth: float) -> list[Pose]:
        return [
            replace(
                pose, tall=1 + depth * math.sin(math.tau * t), lean=0.08 * math.cos(math.tau * t), phase=t
            )
            for t in turns(8)
        ]

    def hopping(pose: Pose) -> list[Pose]:
        """Tall, lean, lift and roundness through one small hop."""
        high = 0.16 + 0.14 * size.rank
        keys = (
            *((0.9, -0.1, 0, 0), (0.76, -0.15, 0, 0), (1.05, 0.2, 0, 0.1), (1.22, 0.35, high / 2, 0.6)),
            *((1.12, 0.15, high, 0.8), (1.08, -0.1, high / 2, 0.6), (0.78, 0.1, 0, 0), (0.96, 0.18, 0, 0)),
        )
        return [Pose(size, *key, eye=pose.eye, phase=t) for key, t in zip(keys, turns(8), strict=True)]

    idle = breathing(still, 0.06)
    idle[5] = replace(idle[5], eye="shut")
    coiled = [
        replace(cross, tall=tall, lean=lean)
        for tall, lean in ((1.1, 0.1), (0.86, -0.2), (0.7, -0.4), (0.62, -0.3), (0.6, -0.5), (0.58, -0.35))
    ]
    flying = [
        replace(cross, tall=tall, lean=lean, round=ball, gape=gape)
        for tall, lean, ball, gape in (
            (1.5, 0.6, 0.7, 0.5),
            (1.35, 0.4, 1, 0.9),
            (1.15, 0.1, 1, 1),
            (1.3, -0.2, 1, 1),
        )
    ]
    landing = [
        replace(still, tall=0.46, eye="shut", spray=0.15),
        replace(still, tall=0.55, eye="shut", spray=0.55, dent=0.25),
        replace(still, tall=0.85, eye="shut", spray=1),
        *(replace(still, tall=tall, lean=lean) for tall, lean in ((1.15, 0.15), (0.92, -0.12), (1.04, 0.05))),
    ]
    ball = replace(still, round=1, eye="wide", gape=0.5)
    joining = ((0.6, 0.8), (0.8, 0.6), (1.1, 0.35), (1.25, 0.1), (0.85, 0), (1.05, 0))
    swelling = [
        replace(ball, swell=swell, tall=tall, dent=dent, round=0.7, gape=1, phase=n / 3)
        for n, (swell, tall, dent) in enumerate(SWELLING)
    ]
    bursting = [replace(still, tall=0.7, dent=0.5 + t / 2, eye="shut", blast=t) for t in (0.25, 0.5, 0.75, 1)]
    burst = {"burst_windup": Move(swelling, 70, loop=False), "burst_strike": Move(bursting, 50, loop=False)}
    usual = {
        "idle": Move(idle, 150),
        "walk": Move(hopping(still), 100 - 15 * size.rank),
        "run": Move(hopping(cross), 85 - 15 * size.rank),
        "jump": Move([replace(ball, tall=1.4, lean=-0.3), replace(ball, tall=1.15)], 130, loop=False),
        "fall": Move([replace(ball, tall=1.1), replace(ball, tall=1.3, lean=0.2)], 130, loop=False),
        "look": Move([replace(still, tall=1.15 + 0.03 * wave(t), lean=0.3, phase=t) for t in turns(6)], 130),
        "notice": Move(
            [replace(still, tall=tall, eye="wide", gape=0.4) for tall in (0.8, 1.35, 1.15)], 70, False
        ),
        "ready": Move(breathing(replace(cross, gape=0.4), 0.08), 80),
        **attack(
            "attack", coiled, Move(flying, round(150 - 35 * min(size.rank * 2, 2)), loop=False), landing
        ),
        "join": Move(
            [replace(still, tall=tall, dent=dent, eye="shut") for tall, dent in joining], 100, False
        ),
        "dazed": Move(
            [replace(still, tall=0.75, lean=wave(t, 3) / 9, eye="shut", gape=0.4) for t in turns(8)], 100
        ),
        "hurt": Move(
            [replace(ball, tall=1.2, lean=-0.6, eye="shut"), replace(still, tall=0.8, eye="shut")], 110, False
        ),
        "dead": Move([replace(ball, tall=tall, eye="shut", spray=0.4) for tall in (1.2, 0.8)], 80),
        "corpse": Move(
            [
                replace(still, tall=tall, eye="shut", spray=spray)
                for tall, spray in ((0.6, 0.3), (0.4, 0.8), (0.26, 0))
            ],
            [80, 110, 400],
            loop=False,
        ),
    }
    if size.rank == 0:
        usual["stuck"] = Move([replace(still, clings=True, phase=t) for t in turns(4)], 110)
    return usual | burst if size.rank < len(BLAST) else usual


SIZES = {"slime": Size(13, 22, 0), "half_slime": Size(9, 15, 1), "quarter_slime": Size(5.6, 9, 2)}
