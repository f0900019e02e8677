"""The pig: plump, placid and quick to panic."""

from dataclasses import dataclass, replace

from ..palette import DARKER
from ..pixels import Pixels, Point, blank, grid, overlay, paste
from ..rig import offset
from .effects import spark
from .gait import footfall, frame_ms, turns, wave
from .hide import Beast, Bone, Effect
from .moves import Move

WALK_SPEED = 24  # px/s
BODY = [(-8.5, -1), (-8, 5), (0, 5.6), (7, 4.6), (7.5, -2.6), (1, -4.8), (-7, -4)]
HEAD = grid("""
    ..SPPP.....
    .SSPPPPP...
    SSSSSSSPP..
    SSSSSSSSPPP
    sSSSSSSSPsP
    sSRXSSSSsSS
    .sSSSSssss.
    ..sssss....
""")
EYES = {
    "calm": grid("W# ##"),
    "shut": grid(".. xx"),
    "wide": grid("WW. W#W WWW"),
    "wince": grid("x.. .xx x.."),
    "dead": grid("x.x .x. x.x"),
}
EARS = {
    "up": grid(".P... .PP.. .SPP. .sSP. ..s.."),
    "flop": grid("..... ..PP. .SPPP .sSsP ..s.."),
    "back": grid("..... PPP.. sSPP. .ssS. ....."),
}
TAILS = [grid(".P.. S.S. .SsS"), grid("PS.. ..S. .SsS"), grid(".... P.S. .S.S")]
SQUEAL, CHEW = grid("xxx# sRx. .SS."), grid("xxxs")
MUD, HOOF = grid(".LL LLl Ll."), grid("kl")
GRASS = grid("..q p.p .p.")
SWEAT = grid(".W TT")


@dataclass(frozen=True)
class Pose:
    """`feet` are the near hind, near fore, far hind and far fore, each from its place at rest."""

    body: Point = (-1, 7)
    pitch: float = 0
    head: Point = (0, 0)
    feet: tuple[Point, ...] = ((0, 0),) * 4
    eye: str = "calm"
    ear: str = "flop"
    tail: int = 0
    mouth: Pixels | None = None
    squash: float = 0
    planted: bool = True
    effects: tuple[Effect, ...] = ()


def head(pose: Pose) -> Pixels:
    image = blank(13, 13)
    paste(image, DARKER[EARS[pose.ear]], 5, 0)
    paste(image, HEAD, 2, 3)
    overlay(image, EARS[pose.ear], 1, 0)
    paste(image, EYES[pose.eye], 9 - EYES[pose.eye].shape[1], 5)
    if pose.mouth is not None:
        paste(image, pose.mouth, 7, 9)
    return image


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    trunk = Bone(pose.body, pose.pitch, (1 + pose.squash, 1 - pose.squash))
    floor = Bone(trunk(0, -7), pose.pitch) if abs(pose.pitch) > 40 else Bone((-1, 0))
    legs = [(trunk(x, -2), floor(x + dx, dy)) for x, (dx, dy) in zip((-5, 3, -3, 5), pose.feet, strict=True)]
    for hip, foot in legs[2:]:
        beast.limb(offset(hip, -0.5, 0), offset(foot, -0.5, 0), (1.6, 0.8), "xss")
        beast.stamp(DARKER[HOOF], Bone(foot, floor.angle))
    beast.stamp(TAILS[pose.tail], trunk, (-9, 3))
    beast.mass(beast.blob(trunk.all(BODY)), "ssSP", 2)
    beast.stamp(MUD, trunk, (-3, 1))
    for hip, foot in legs[:2]:
        beast.limb(offset(hip, -0.5, 0), offset(foot, -0.5, 0), (1.9, 0.8), "sSS", shadow=False)
        beast.stamp(HOOF, Bone(foot, floor.angle))
    beast.stamp(head(pose), trunk, offset(pose.head, 6, 2))
    return beast.finished(pose.effects, pose.planted)


def walk() -> list[Pose]:
    return [
        Pose(
            head=(0, -(t % 0.5 < 0.25)),
            feet=tuple(footfall(t + lag, 4, 1.4) for lag in (0, 0.5, 0.5, 0)),
            tail=int(t * 2),
        )
        for t in turns(8)
    ]


def gallop(frightened: bool) -> list[Pose]:
    # Its height, its pitch, and where its hind and fore feet are.
    bound = [(7, 10, (-3, 0), (2, 3)), (9, 6, (-5, 3), (4, 5)), (9, -4, (-4, 5), (4, 3))]
    bound += [(7, -10, (-1, 3), (1, 0)), (7, -4, (2, 2), (-2, 0)), (6, 4, (1, 0), (-2, 1))]
    poses = [
        Pose(
            (-1, height),
            pitch,
            feet=(hind, fore, offset(hind, -1, 0), offset(fore, -1, 0)),
            ear="back" if i < 3 else "up",
            tail=2,
        )
        for i, (height, pitch, hind, fore) in enumerate(bound)
    ]
    if not frightened:
        return poses
    return [
        replace(pose, eye="wide", mouth=SQUEAL, effects=(spark(SWEAT, (1 - 2 * i, 17 + wave(i / 10, 2))),))
        for i, pose in enumerate(poses)
    ]


def graze() -> list[Pose]:
    down = Pose(pitch=-12, head=(1, -2), eye="shut")
    tug = replace(down, head=(0, -1), ear="up", tail=1)
    chew = Pose(head=(0, -1), eye="shut", effects=(spark(GRASS, (11, 3)),))
    munch = replace(chew, head=(0, 0), mouth=CHEW, tail=1, effects=(spark(GRASS, (10, 4)),))
    return [Pose(pitch=-6, head=(0, -1)), down, tug, down, tug, down, chew, munch, chew, munch]


def moves() -> dict[str, Move]:
    alert = Pose(head=(0, 1), ear="up", tail=1)
    splayed = ((-3, 1), (3, 1), (-2, 1), (3, 2))
    start = Pose((-1, 12), 8, (0, 1), ((-3, 6), (3, 8), (-2, 6), (3, 9)), "wide", "up", 2, SQUEAL)
    leap, drop = gallop(frightened=False)[1:3]
    struck = Pose((-2, 8), 16, (0, 1), ((-1, 0), (1, 4), (0, 0), (2, 4)), "wince", "back", 2, SQUEAL)
    limp = Pose((0, 6), feet=splayed, eye="dead", ear="back", mouth=SQUEAL, planted=False)
    still = Pose((0, 4), 180, (0, -2), eye="dead", ear="back", feet=((-1, -1), (1, -1), (0, 0), (1, 0)))
    idle = [
        Pose(),
        Pose(tail=1),
        Pose(head=(0, -1)),
        Pose(head=(0, -1), tail=1),
        Pose(eye="shut"),
        Pose(ear="up"),
    ]
    look = [
        alert,
        replace(alert, head=(1, 2), pitch=6),
        replace(alert, head=(1, 1), pitch=6),
        replace(alert, head=(1, -1)),
    ]
    notice = [
        Pose((-1, 6), squash=0.15, eye="wide"),
        start,
        replace(start, body=(-1, 13)),
        replace(alert, body=(-1, 6), eye="wide"),
    ]
    ready = [replace(alert, body=(-1 - shiver, 6), eye="wide", tail=shiver) for shiver in (0, 1)]
    corpse = [
        replace(still, squash=0.18),
        replace(still, body=(0, 6)),
        still,
        replace(still, feet=splayed),
        still,
    ]
    return {
        "idle": Move(idle, [300, 200, 300, 200, 110, 200]),
        "walk": Move(walk(), frame_ms(4, WALK_SPEED, 8)),
        "run": Move(gallop(frightened=False), 60),
        "flee": Move(gallop(frightened=True), 50),
        "graze": Move(graze(), [120, 220, 120, 200, 120, 160, 170, 170, 170, 170]),
        "jump": Move([replace(leap, pitch=16), leap], 110, loop=False),
        "fall": Move(
            [
                replace(drop, ear="up", eye="wide", pitch=pitch, tail=tail)
                for pitch, tail in ((-8, 0), (-12, 1))
            ],
            90,
        ),
        "look": Move(look, [260, 140, 260, 260]),
        "notice": Move(notice, [50, 70, 130, 100], loop=False),
        "ready": Move(ready, 90),
        "hurt": Move([struck, replace(struck, body=(-2, 7), pitch=5, feet=splayed)], 110, loop=False),
        "dead": Move([replace(limp, pitch=90 * quarter) for quarter in range(4)], 80),
        "corpse": Move(corpse, [70, 100, 300, 90, 400], loop=False),
    }
