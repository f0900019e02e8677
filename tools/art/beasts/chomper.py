"""The chomper: a mouth on legs, which hunts by ear."""

from dataclasses import replace

from ..cast.sparks import GLINT
from ..palette import DARKER
from ..pixels import Pixels, Point, grid
from ..rig import joint, offset
from .effects import FLAME, burst, puff, rush, smear, spark
from .gait import footfall, frame_ms, turns, wave
from .hide import Beast, Bone, grown
from .maw import Pose, draw_mouth
from .moves import Move, attack

WALK_SPEED, RUN_SPEED = 48, 144  # px/s
TEETH_PART = 11  # Degrees of gape at which the lower teeth show.
BACK = [(-11, 1), (-8, 9), (1, 10), (4, 0), (2, -8), (-7, -8)]
SKULL = [(-5, 1), (-5, 9), (1, 11.5), (7, 9.5), (13, 10), (16.5, 7), (16.5, 1.6), (16, 1.6), (4, 1.6)]
JAW = [(-5, 0), (4, -1.6), (14, -1.6), (15, -1.6), (14.5, -6), (6, -7.5), (-4, -7)]
LIPS = [(15.5, 1.6), (1, 0), (14.5, -1.6)]
TONGUE = [(2, -2), (3, 1.5), (8, 2), (12, -2)]
EYES = {
    "angry": grid("##.... kW##.. kWWW## .kZZ#k ..LLL."),
    "calm": grid("..YY.. kkkkkk .WWW#k .ZZZ#. ..LL.."),
    "shut": grid("..... k.... .kkkk ....."),
    "wide": grid(".kkk. kWWWk kW#Wk kZZZk .LLL."),
    "up": grid(".kkk. kWW#k kWW#k kZZZk .LLL."),
    "wince": grid("kk... ..kkk kk..."),
    "dizzy": grid(".kkkk. kWWWWk kW##Wk kW#WWk .LW##."),
    "dead": grid("#..# .##. .##. #..#"),
}
FANG, TUSK = grid("WW WT T."), grid(".W WT")
THORN = grid(".Z yY yY")
CLAW = grid("lLy... lLyyZ. lLZ.LZ")
LOLL = grid("rRX rRX rRR .r.")
SHINE, NOSTRIL, FRECKLES = grid("ZZ"), grid("k"), grid("..L ... L.. ..L")


def draw_leg(beast: Beast, trunk: Bone, hip: Point, foot: Point, near: bool) -> None:
    upright = Bone(foot, trunk.angle if abs(trunk.angle) > 60 else 0)
    root, ankle = trunk(*hip), upright(-1, 2)
    knee = joint(root, ankle, 4, 1)
    leg = beast.tube([root, knee, ankle], (3.2, 2.1, 1.2) if near else (2.4, 1.7, 1.2))
    if near:
        beast.darken(grown(leg))
    beast.mass(leg, "lLLy" if near else "kkll", 2, shadow=False)
    beast.stamp(CLAW if near else DARKER[CLAW], upright, (1, 1))


def draw(pose: Pose) -> Pixels:
    beast, trunk = Beast(), pose.trunk
    skull, jaw = trunk.child((-2, -1), pose.gape[0]), trunk.child((-2, -1), -pose.gape[1])
    draw_leg(beast, trunk, (1, -6), pose.far_foot, near=False)
    tail = trunk.child((-9, -3), 15 - pose.tail * 0.5)
    tip = tail.child((-4, 0), -pose.tail * 0.5 - 45)
    beast.mass(beast.tube([tail(2, 0), tip(0, 0), tip(-4, 0)], (3, 1.7, 0.7)), "lLLy", 2)
    for bone, at, angle in (
        (trunk, (-9, 2), 160),
        (trunk, (-6, 7), 130),
        (skull, (0, 9), 112),
        (skull, (5, 9), 105),
    ):
        beast.spike(bone.child(at, angle), 5, 3, "yZ")
    head = beast.blob(trunk.all(BACK)) | beast.blob(skull.all(SKULL)) | beast.blob(jaw.all(JAW))
    beast.mass(head | beast.disc(skull(2, 0), 4), "lLyY", 4)
    draw_mouth(beast, skull, jaw, LIPS, TONGUE, head)
    if sum(pose.gape) > TEETH_PART:
        for x in (7.5, 10.5, 13.5):
            beast.stamp(TUSK, jaw, (x, -1))
    for x in (6, 9, 12, 15):
        beast.stamp(FANG, skull, (x, 0))
    if pose.lolling:
        beast.stamp(LOLL, Bone(jaw(10, -4)))
    beast.stamp(EYES[pose.eye], Bone(skull(1, 6)))
    beast.stamp(SHINE, skull, (11, 8))
    beast.stamp(NOSTRIL, skull, (13, 6))
    beast.stamp(FRECKLES, trunk, (-6, 3))
    draw_leg(beast, trunk, (-5, -6), pose.near_foot, near=True)
    return beast.finished(pose.effects, pose.planted)


STAND = Pose((0, 14), (-5, 0), (3, 0), eye="calm")
CROUCH = Pose((0, 12), (-7, 0), (4, 0), -4, (16, 6), 20)


def idle() -> list[Pose]:
    """It loafs with its mouth shut and its tongue out. Only an alert one shows its throat."""
    breath = [(0, 0), (0, 4), (1, 4), (1, 0)] * 2
    return [
        replace(
            STAND,
            body=(0, 14 - sag),
            gape=(0, jaw),
            tail=wave(i / 8, 24),
            lolling=True,
            eye="shut" if i == 6 else "calm",
        )
        for i, (sag, jaw) in enumerate(breath)
    ]


def walk() -> list[Pose]:
    return [
        Pose(
            (0, 14 + wave(2 * t - 0.3, 0.8)),
            offset(footfall(t, 12, 3), -3, 0),
            offset(footfall(t + 0.5, 12, 3), 1, 0),
            0,
            (2, 2 - wave(2 * t - 0.5, 2)),
            wave(t, 20),
            "calm",
        )
        for t in turns(8)
    ]


def run() -> list[Pose]:
    """It snaps once in every stride."""
    gapes = [(8, 4), (22, 10), (32, 16), (34, 18), (18, 8), (0, 0)]
    return [
        Pose(
            (2, 14 + wave(2 * t - 0.2, 1.2)),
            offset(footfall(t, 16, 5, 1 / 3), -3, 0),
            footfall(t + 0.5, 16, 5, 1 / 3),
            -8,
            gape,
            wave(2 * t, 12) - 10,
            squash=0.05,
        )
        for t, gape in zip(turns(6), gapes, strict=True)
    ]


def look() -> list[Pose]:
    """It sniffs the floor, then the air."""
    low = replace(STAND, body=(1, 13), pitch=-20, tail=25, eye="angry")
    high = replace(STAND, body=(0, 15), pitch=20, tail=10, eye="up")
    sniffs = [replace(low, pitch=-25), low, replace(low, pitch=-25), replace(STAND, eye="up")]
    return [low, *sniffs, high, replace(high, pitch=26), high, STAND]


def notice() -> list[Pose]:
    start = Pose((-1, 19), (-5, 4), (3, 5), 8, (26, 18), 45, "wide", -0.1)
    return [
        replace(STAND, body=(0, 11), squash=0.14, eye="wide"),
        start,
        replace(start, body=(-1, 20), near_foot=(-7, 8), far_foot=(4, 8), squash=0),
        replace(CROUCH, body=(0, 11), squash=0.1, gape=(4, 2)),
        CROUCH,
    ]


def bite() -> dict[str, Move]:
    """Its snout goes as far as the harm, and it shakes its head there while the harm lasts."""
    wide = Pose((-4, 15), (-7, 0), (3, 0), 12, (42, 36), 40)
    snap = Pose((14, 13), (1, 1), (13, 0), -4, (0, 0), -15, "wince", 0.16)
    jaws = (smear((15, 13), (17, 15), (105, 0), 0.3), smear((15, 13), (17, 12), (-100, 0), 0.3))
    windup = [
        replace(CROUCH, body=(-2, 11), gape=(2, 0), squash=0.1),
        replace(wide, body=(-3, 14), pitch=6, gape=(26, 20), tail=25),
        replace(wide, effects=(spark(GLINT, (6, 27)),)),
        replace(wide, body=(-5, 15), gape=(46, 38)),
    ]
    strike = [
        replace(
            snap, body=(9, 14), near_foot=(-3, 0), far_foot=(9, 1), gape=(20, 14), eye="angry", effects=jaws
        ),
        replace(snap, effects=(burst((25, 12), (-65, 65), 6, 13),)),
        replace(snap, body=(14, 14), pitch=7, tail=-30, eye="angry"),
        replace(snap, pitch=-11, tail=15),
        replace(snap, body=(13, 14), pitch=4, tail=-20, eye="angry"),
        replace(snap, body=(11, 13), near_foot=(0, 0), far_foot=(11, 0), pitch=-7, tail=20, squash=0.1),
    ]
    recover = [
        replace(CROUCH, body=(8, 13), near_foot=(-2, 0), far_foot=(9, 0), gape=(4, 4), eye="shut"),
        replace(CROUCH, body=(5, 13), near_foot=(-4, 0), far_foot=(7, 0), gape=(8, 6)),
        replace(CROUCH, body=(2, 12), near_foot=(-6, 0), far_foot=(5, 0), gape=(12, 6)),
    ]
    return attack("attack", windup, strike, recover)


def counter() -> dict[str, Move]:
    """It springs straight up at whatever is over it."""
    flat = Pose((0, 9), (-9, 0), (6, 0), 24, (10, 4), 10, "up", 0.1)
    windup = [
        replace(CROUCH, body=(0, 11), pitch=10, gape=(4, 2), eye="up", squash=0.08),
        replace(flat, pitch=26, gape=(8, 8), tail=35),
        replace(flat, body=(0, 7), pitch=30, gape=(12, 14), tail=60, squash=0.16),
    ]
    soaring = Pose((-1, 32), (2, 14), (7, 18), 90, (34, 30), -50, squash=0.2)
    shut = replace(
        soaring, body=(-1, 40), near_foot=(3, 22), far_foot=(7, 26), gape=(0, 0), eye="wince", squash=0.25
    )
    jaws = [smear((0, 41), (17, 19), (side, 90), 0.34, FLAME) for side in (205, -25)]
    strike = [
        replace(soaring, effects=(rush((-9, 0, 10), 0, 26), *jaws)),
        replace(shut, effects=(rush((-7, 7), 8, 32), burst((0, 52), (10, 45, 135, 170), 7, 15, "RX"))),
    ]
    landed = replace(CROUCH, body=(0, 10), gape=(0, 0), squash=0.18, eye="shut")
    recover = [
        Pose((0, 27), (-4, 13), (6, 15), 45, (4, 4), 35, "shut"),
        replace(landed, effects=(puff((-9, 1), -1, 0, 2), puff((9, 1), 1, 0, 2))),
        replace(landed, body=(0, 12), squash=0.05, effects=(puff((-9, 1), -1, 2, 2), puff((9, 1), 1, 2, 2))),
        CROUCH,
    ]
    return attack("counter", windup, strike, recover)


def dazed() -> Move:
    slack = Pose((0, 10), (-8, 0), (6, 0), 0, (8, 10), -10, "dizzy", 0.06, lolling=True)
    poses = [
        replace(slack, body=(wave(t, 1.4), 11), pitch=wave(t - 0.2, 7), tail=wave(t, 10)) for t in turns(8)
    ]
    return Move(poses, 110)


def sniff() -> Move:
    """It walks with its snout to the floor, snuffling twice in a stride."""
    poses = [
        replace(
            pose,
            body=offset(pose.body, 1, 0),
            pitch=-30 + 5 * (i % 4 == 1),
            gape=(0, 0),
            tail=10 + pose.tail / 2,
        )
        for i, pose in enumerate(walk())
    ]
    snorts = [(puff((15, 1), 1, i % 4 - 1, 1.6),) if i % 4 else () for i in range(len(poses))]
    poses = [replace(pose, eye="angry", effects=snort) for pose, snort in zip(poses, snorts, strict=True)]
    return Move(poses, frame_ms(12, WALK_SPEED, 8))


def tumble(angle: float) -> Pose:
    trunk = Bone((0, 12), angle)
    return Pose(trunk.origin, trunk(-7, -13), trunk(4, -13), angle, (20, 14), 20, "dead", planted=False)


def corpse() -> list[Pose]:
    still = Pose((0, 8), (8, 21), (1, 22), 180, (0, 22), 0, "dead", 0.04)
    return [
        replace(still, body=(0, 7), squash=0.2, gape=(0, 24), near_foot=(9, 17), far_foot=(-4, 17)),
        replace(still, body=(0, 10), squash=0, gape=(0, 30), near_foot=(6, 24), far_foot=(-1, 24)),
        still,
        replace(still, near_foot=(6, 23)),
        still,
    ]


def moves() -> dict[str, Move]:
    leap = Pose((0, 15), (-9, 1), (-4, 0), 16, (20, 10), -25, planted=False)
    drop = Pose((0, 15), (-2, 1), (6, 2), -8, (30, 12), 45, planted=False)
    struck = Pose((-3, 15), (-3, 1), (6, 4), 22, (14, 24), 35, "wince", -0.1, lolling=True)
    pant = [(0, 24), (0, 30), (1, 26), (1, 14)]
    return {
        "idle": Move(idle(), 140),
        "walk": Move(walk(), frame_ms(12, WALK_SPEED, 8)),
        "run": Move(run(), frame_ms(16, RUN_SPEED, 6, 1 / 3)),
        "jump": Move(
            [leap, replace(leap, pitch=8, near_foot=(-8, 4), far_foot=(0, 4), tail=-5)], 120, loop=False
        ),
        "fall": Move([drop, replace(drop, near_foot=(-3, 2), far_foot=(7, 1), tail=32)], 90),
        "look": Move(look(), [160, 90, 90, 140, 120, 200, 110, 200, 120]),
        "notice": Move(notice(), [50, 70, 130, 60, 90], loop=False),
        "ready": Move(
            [replace(CROUCH, body=(0, 12 - sag), gape=(gape, 8), tail=gape) for sag, gape in pant], 100
        ),
        **bite(),
        "hurt": Move(
            [
                struck,
                replace(struck, body=(-2, 13), near_foot=(-5, 0), far_foot=(5, 0), pitch=10, squash=0.05),
            ],
            110,
            loop=False,
        ),
        "dead": Move([tumble(360 * t) for t in turns(8)], 55),
        "corpse": Move(corpse(), [70, 100, 300, 90, 400], loop=False),
        **counter(),
        "dazed": dazed(),
        "sniff": sniff(),
    }
