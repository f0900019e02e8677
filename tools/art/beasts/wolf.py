"""The wolf's moves. It trots on diagonal pairs, and gallops with its spine, bunched and then stretched."""

from dataclasses import replace

from ..cast.sparks import GLINT
from ..rig import offset
from .effects import puff, sound, spark, streaks
from .gait import footfall, frame_ms, turns, wave
from .moves import Move, attack
from .wolf_rig import Pose

WALK_SPEED, RUN_SPEED = 48, 160  # px/s
TROT, BOUND = 10, 13  # px that a planted foot travels.
STAND = Pose()
SNARL = Pose((-6, 9), (3, 7), ((-9, 0), (5, 0), (-5, 0), (8, 0)), (5, 1), (185, -8), 0, "angry", "back")
SNARL = replace(SNARL, jaw="snarl", hackles=True)

# fmt: off
# Hip, chest, the arch of the back, and the feet.
GALLOP = [
    ((-7, 12), (4, 11), -1, ((-16, 6), (14, 5), (-14, 4), (12, 3))),
    ((-7, 12), (4, 9), 0, ((-15, 8), (12, 2), (-13, 6), (9, 0))),
    ((-6, 12), (4, 8), 0, ((-10, 7), (6, 0), (-11, 5), (3, 0))),
    ((-4, 11), (3, 9), 1, ((-3, 4), (0, 0), (-6, 4), (-2, 2))),
    ((-3, 10), (3, 11), 2, ((3, 3), (-2, 4), (1, 2), (0, 5))),
    ((-4, 8), (3, 11), 1, ((2, 0), (3, 5), (-1, 0), (6, 5))),
    ((-5, 8), (4, 11), 0, ((-4, 0), (9, 6), (-7, 0), (10, 4))),
    ((-6, 10), (4, 12), -1, ((-11, 0), (13, 6), (-14, 3), (11, 4))),
]
# fmt: on


def idle() -> Move:
    poses = [
        replace(
            STAND,
            head=(4, 4 - (i % 4 > 1)),
            tail=(222 + wave(i / 8, 9), 10 + wave(i / 8 - 0.2, 9)),
            ear="out" if i == 3 else "up",
            eye="shut" if i == 6 else "calm",
        )
        for i in range(8)
    ]
    return Move(poses, [220, 220, 220, 120, 220, 220, 110, 220])


def trot(base: Pose) -> list[Pose]:
    legs = ((-7, 0), (4, 0.5), (-6, 0.5), (5, 0))  # Where each foot centres, and its lag.
    return [
        replace(
            base,
            hip=offset(base.hip, 0, -(t % 0.5 < 0.25)),
            chest=offset(base.chest, 0, -(t % 0.5 < 0.25)),
            head=offset(base.head, 0, t % 0.5 < 0.125),
            feet=tuple(offset(footfall(t + lag, TROT, 3), x, 0) for x, lag in legs),
            tail=(base.tail[0] + wave(2 * t, 5), base.tail[1] + wave(2 * t - 0.25, 8)),
        )
        for t in turns(8)
    ]


def gallop() -> list[Pose]:
    return [
        Pose(
            hip,
            chest,
            feet,
            (5, 3),
            (166 + wave(t - 0.3, 14), wave(t - 0.5, 12)),
            arch,
            "angry",
            "back",
            "snarl",
        )
        for t, (hip, chest, arch, feet) in zip(turns(8), GALLOP, strict=True)
    ]


def look() -> Move:
    tall = replace(STAND, chest=(3, 10), head=(3, 5), tail=(195, 8))
    pointing = replace(tall, head=(5, 3), feet=((-8, 0), (5, 3), (-5, 0), (5, 0)), tail=(182, 0))
    behind = replace(tall, head=(1, 6), turned="back")
    poses = [tall, pointing, replace(pointing, ear="out"), tall, behind, replace(behind, ear="out"), behind]
    return Move(poses, [160, 320, 140, 120, 280, 120, 200])


def notice() -> Move:
    start = Pose((-6, 11), (2, 13), ((-8, 0), (6, 5), (-5, 0), (8, 6)), (3, 5), (140, -15), eye="wide")
    start = replace(start, hackles=True)
    duck = replace(STAND, hip=(-6, 9), chest=(3, 7), head=(3, 3), eye="wide")
    return Move([duck, start, replace(start, jaw="wide", tail=(125, -10)), SNARL], [50, 70, 130, 100], False)


def howl() -> Move:
    seated = Pose((-5, 4), (1, 10), ((-3, 0), (3, 0), (-1, 0), (5, 0)), (2, 4), (200, -22), turned="up")
    breath = replace(STAND, hip=(-6, 7), chest=(2, 8), head=(4, 2), eye="shut", ear="back", tail=(205, -8))
    cry = [
        replace(seated, head=(2, 5 - (i in (0, 7))), effects=(sound((7, 22), 55, i),) * (0 < i < 7))
        for i in range(8)
    ]
    return Move([breath, *cry, replace(breath, head=(4, 4), ear="up")], [140] + [90] * 8 + [120], loop=False)


def lunge() -> dict[str, Move]:
    coiled = replace(SNARL, hip=(-10, 8), chest=(-2, 5), head=(4, 1), arch=1, tail=(150, -14))
    coiled = replace(coiled, feet=((-9, 0), (4, 0), (-6, 0), (6, 0)))
    windup = [
        replace(SNARL, hip=(-8, 9), chest=(1, 6), tail=(170, -10)),
        replace(coiled, effects=(spark(GLINT, (13, 6)),)),
        replace(coiled, hip=(-11, 7), chest=(-4, 5), arch=2, tail=(132, -14)),
    ]
    flying = Pose((-7, 9), (4, 10), ((-17, 4), (14, 2), (-14, 2), (10, 1)), (5, 5), (165, 0), -1)
    flying = replace(flying, eye="angry", ear="back", jaw="wide", planted=False)
    launch = replace(flying, hip=(-7, 7), feet=((-14, 0), (11, 3), (-12, 0), (8, 2)), tail=(168, -6))
    strike = [
        replace(launch, effects=(puff((-15, 1), -1, 0, 2),)),
        replace(flying, effects=(streaks(-8, (19, 1), 14),)),
        replace(flying, hip=(-7, 10), tail=(155, 6), effects=(streaks(-15, (20, 1), 9),)),
    ]
    skid = replace(SNARL, hip=(-7, 6), chest=(2, 8), head=(4, 3), hackles=False, tail=(135, -16))
    skid = replace(skid, feet=((-3, 0), (9, 0), (-1, 0), (11, 0)))
    recover = [
        replace(skid, hip=(-6, 11), chest=(3, 7), head=(5, 1), feet=((-10, 5), *skid.feet[1:])),
        replace(skid, eye="wince", effects=(puff((12, 1), 1, 0, 2.4),)),
        replace(skid, tail=(160, -16), jaw="pant", effects=(puff((12, 1), 1, 1, 2.4),)),
        replace(SNARL, jaw="pant", hackles=False, effects=(puff((12, 1), 1, 2, 2.4),)),
    ]
    return attack("attack", windup, strike, recover)


def dazed() -> Move:
    splayed = ((-11, 0), (2, 0), (-3, 0), (9, 0))
    groggy = Pose(feet=splayed, tail=(205, 18), eye="wince", ear="out", jaw="pant")
    poses = [
        replace(
            groggy, hip=(-6 + wave(t), 8), chest=(3 + wave(t - 0.1, 1.4), 7), head=(4, 2 + wave(t + 0.25))
        )
        for t in turns(8)
    ]
    return Move(poses, 110)


def defeat() -> dict[str, Move]:
    limp = Pose(
        feet=((-10, 1), (9, 2), (-5, 1), (5, 1)),
        tail=(170, -8),
        eye="dead",
        ear="back",
        jaw="pant",
        planted=False,
    )
    flat = Pose((-7, 2), (2, 3), ((-15, 0), (10, 0), (-13, 1), (12, 0)), (6, 2), (196, -6), 0, "dead", "back")
    flat = replace(flat, jaw="pant")
    settling = [
        replace(flat, chest=(2, 2), head=(6, 4), tail=(140, -15)),
        replace(flat, hip=(-7, 5), chest=(2, 5), head=(6, 2), tail=(160, -20)),
        replace(flat, tail=(165, -10)),
        flat,
    ]
    return {
        "dead": Move([replace(limp, roll=quarter) for quarter in range(4)], 80),
        "corpse": Move(settling, [70, 100, 160, 400], loop=False),
    }


def moves() -> dict[str, Move]:
    bounds = [replace(pose, jaw="shut", planted=False) for pose in gallop()]
    rise = replace(bounds[7], hip=(-6, 8), head=(4, 4), tail=(205, 0))
    drop = replace(bounds[1], ear="up", feet=((-11, 5), (9, 1), (-8, 4), (7, 0)))
    tracking = Pose((-6, 10), (3, 9), head=(7, -2), tail=(160, -14), turned="down")
    struck = Pose((-7, 8), (0, 11), ((-8, 0), (6, 5), (-4, 0), (4, 3)), (2, 5), (200, 22), 1, "wince", "back")
    cowed = replace(struck, chest=(1, 8), head=(3, 3), feet=SNARL.feet, jaw="snarl")
    growl = [
        replace(SNARL, head=(5 + i % 2, 1), arch=i // 2, tail=(185 + wave(i / 4, 6), -8)) for i in range(4)
    ]
    return {
        "idle": idle(),
        "walk": Move(
            trot(replace(STAND, chest=(3, 10), head=(5, 2), tail=(198, 4))), frame_ms(TROT, WALK_SPEED, 8)
        ),
        "run": Move(gallop(), frame_ms(BOUND, RUN_SPEED, 8, 0.25)),
        "jump": Move([replace(rise, jaw="shut"), bounds[0]], 130, loop=False),
        "fall": Move([replace(drop, tail=(140 + flick, -flick)) for flick in (0, 12)], 90),
        "look": look(),
        "notice": notice(),
        "ready": Move(growl, 120),
        "sniff": Move(trot(tracking), frame_ms(TROT, WALK_SPEED, 8)),
        "howl": howl(),
        **lunge(),
        "dazed": dazed(),
        "hurt": Move([replace(struck, jaw="wide"), cowed], 110, loop=False),
        **defeat(),
    }
