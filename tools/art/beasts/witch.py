"""The Bog Witch's moves.

Each tell has its own shape and flame. Swipe: the staff far back, gold. Hex: a violet ball swells at the
crook. Swoop: she sits on the staff, red. Grasp: both claws high, red. Wisps: the staff straight up, pale
blue. Snuff: she leans back with her cheeks full. Stomp: she gathers her skirt. Counter: she looks up.
"""

import math
from dataclasses import replace

from ..cast.sparks import FLARE, GLINT, RED_FLARE, RED_GLINT, TWINKLE
from ..pixels import Point, fill, shift
from ..rig import offset, toward
from .effects import FLAME, burst, impact, puff, quake, rush, smear, snore, sound, spark, stars, wake, whirl
from .gait import turns, wave
from .hide import Beast, Effect
from .moves import Move, attack
from .witch_rig import Pose

HOVER = Pose()
LOW = Pose((-3, 15), 24, (6, 12), (25, 20), choke=27, flare=1.4, planted=True)
ARCHED = Pose((-1, 22), -14, (-19, 38), (18, 38), staff=76, tilt=20, flare=1.4)
SEATED = Pose((-5, 5), 4, (-13, 4), (13, 8), wind=(335, 0), feet=(15, -2), planted=True, flare=1.2)
FALLEN = replace(SEATED, dropped=(22, 3), staff=4, choke=20)


def mire(width: float, step: int) -> Effect:
    """The bubbling pool that she goes down into."""

    def draw(beast: Beast) -> None:
        for colour, inset in (("g", 0), ("f", 2), ("m", 5)):
            fill(
                beast.over, (beast.x / (width - inset)) ** 2 + (beast.y / (3.4 - inset / 3)) ** 2 <= 1, colour
            )
        for index, share in enumerate((-0.8, -0.35, 0.3, 0.75)):
            age = (step + index * 3) % 4
            drop = beast.disc((width * share * (1 + age / 9), 3 + age * 3), 2.2 - age * 0.4)
            fill(beast.over, drop, "g")
            fill(beast.over, drop & shift(drop, 1, -1), "G")

    return draw


def orb(at: Point, radius: float, step: int) -> Effect:
    """A hex that gathers, with motes that fall into it."""

    def draw(beast: Beast) -> None:
        for colour, share in (("w", 1), ("z", 0.8), ("Y", 0.55), ("W", 0.3)):
            fill(beast.over, beast.disc(at, radius * share), colour)
        for mote in range(5):
            place = toward(at, mote * 72 + step * 25, radius + 9 - (step + mote) % 3 * 3)
            fill(beast.over, beast.disc(place, 1), "z")

    return draw


def breath(at: Point, step: int, inward: bool = False) -> Effect:
    """Streaks of wind from her lips, or to them."""

    def draw(beast: Beast) -> None:
        for index, angle in enumerate((-24, -9, 4, 18)):
            age = (step + index * 2) % 3
            start = 4 + 13 * (2 - age if inward else age)
            ends = [toward(at, angle + bend, start + far) for bend, far in ((0, 0), (3, 7), (0, 14))]
            beast.thread(ends, "TTt"[age], in_front=True)

    return draw


def floating(base: Pose, frames: int = 8, bob: float = 1.4) -> list[Pose]:
    def at(t: float) -> Pose:
        up, late = wave(t, bob), wave(t - 0.15, bob)
        hands = {name: offset(getattr(base, name), 0, late) for name in ("near_hand", "far_hand")}
        return replace(base, hip=offset(base.hip, 0, up), wind=(base.wind[0], t), **hands)

    return [at(t) for t in turns(frames)]


def swipe() -> dict[str, Move]:
    back = Pose((-3, 22), -12, eyes="rage", fire="gold", blaze=13, tilt=16, wind=(280, 0.3))
    windup = [
        replace(HOVER, far_hand=(21, 32), staff=80, fire="gold"),
        replace(back, lean=0, near_hand=(-14, 30), far_hand=(14, 44), staff=108, choke=26),
        back.wielding((-17, 42), 128, 30),
        back.blown(285, 0.6).wielding((-19, 42), 140, 32, spark(FLARE, (-46, 66))),
        replace(back, lean=-17, jaw="cackle").wielding((-20, 42), 146, 32, spark(GLINT, (-49, 63))),
    ]
    down = Pose((5, 17), 34, eyes="rage", jaw="cackle", fire="gold", blaze=13, tilt=-6, wind=(205, 0.2))
    crash = burst((50, 3), (20, 55, 90, 125, 160), 9, 19)
    strike = [
        down.wielding((18, 18), -8, 28, smear((8, 18), (47, 48), (125, -12), 0.4)),
        down.blown(195, 0.5).wielding((19, 15), -17, 29, crash, impact(48, 7, 0)),
    ]
    spent = replace(down, eyes="wince", jaw="talk", fire="green", blaze=6)
    recover = [
        spent.blown(225, 0.8).wielding((19, 15), -17, 29, impact(48, 7, 1)),
        spent.blown(250, 0).wielding((18, 14), -16, 29, impact(48, 7, 2)),
        replace(spent, lean=26).blown(268, 0.3).wielding((15, 15), -14, 30),
        replace(LOW, eyes="wide").wielding((11, 17), 30, 24),
        HOVER,
    ]
    return attack("swipe", windup, strike, recover)


def casting(name: str) -> dict[str, Move]:
    aim = Pose((-4, 20), -4, (-19, 30), (17, 26), staff=28, choke=13, eyes="wide", fire="hex", tilt=14)
    windup = [replace(HOVER, staff=60, choke=17, fire="hex", near_hand=(-10, 22))]
    windup += [
        replace(aim, blaze=0, wind=(245, step / 4), effects=(orb((31, 33), 2.5 + step, step),))
        for step in range(5)
    ]
    thrust = Pose((1, 19), 26, (-14, 26), (24, 25), staff=6, choke=14, eyes="rage", jaw="cackle", blaze=0)
    strike = [
        replace(thrust, wind=(215, step / 3), effects=(burst((38, 27), (-70, -35, 0, 35, 70), *rays, "wz"),))
        for step, rays in enumerate(((3, 15), (11, 21)))
    ]
    strike.append(replace(HOVER, staff=48, choke=17, near_hand=(-9, 22), fire="hex", wind=(245, 0.7)))
    return attack(name, windup, strike, [replace(HOVER, staff=70, jaw="talk"), HOVER])


def swoop() -> dict[str, Move]:
    """Her feet are tucked up, so that a crouching hero is seen to be clear of her."""
    sit = Pose((-6, 11), 28, eyes="rage", fire="red", blaze=12, wind=(200, 0), feet=(-7, -6), flare=0.7)

    def astride(pose: Pose, angle: float, *effects: Effect) -> Pose:
        grip = toward(offset(pose.hip, 0, -3), angle, 14)
        return pose.wielding(grip, angle, 17, *effects)

    windup = [replace(HOVER, eyes="rage", fire="red").wielding((8, 18), 40, 20), astride(sit, 10)]
    windup += [
        astride(
            replace(sit, hip=(-8 - 2 * step, 12), lean=14 - 5 * step, wind=(215, step / 3)),
            14 + 4 * step,
            flash,
        )
        for step, flash in enumerate(
            [spark(RED_GLINT, (31, 27)), spark(RED_FLARE, (29, 31)), spark(RED_GLINT, (27, 33))]
        )
    ]
    flat = replace(sit, lean=48, jaw="cackle", tilt=22, hat=(-2, 0))
    ride = [astride(flat.blown(178, i / 4), 0, wake(-22, (5, 13, 24, 34), i)) for i in range(4)]
    winded = replace(LOW, eyes="wince", jaw="talk", hat=(2, -1), tilt=-10, blaze=5)
    panting = [
        replace(winded, head=(0, -(i % 2)), jaw=("talk", "cackle")[i % 2]).blown(270, i / 4) for i in range(4)
    ]
    skid = replace(winded, lean=-16, near_hand=(-18, 30), staff=110, effects=(puff((12, 1), 1, 0),))
    return attack("swoop", windup, Move(ride, 55), [skid.blown(310), *panting, LOW])


def grasp() -> dict[str, Move]:
    high = replace(ARCHED, eyes="rage", jaw="cackle", fire="red", blaze=14, near_hand=(-27, 39))
    windup = [replace(LOW, eyes="rage", fire="red"), replace(high, lean=-4, near_hand=(-22, 30), jaw="talk")]
    windup += [
        replace(high, hip=(-1, 24 + step), wind=(268, step / 3), effects=(spark(flash, (-28, 47)),))
        for step, flash in enumerate((RED_GLINT, RED_FLARE, RED_GLINT))
    ]
    down = replace(
        LOW, lean=44, near_hand=(13, 3), far_hand=(26, 15), eyes="rage", fire="red", blaze=14, tilt=-4
    )
    stir = [
        replace(down, near_hand=(13 + wave(i / 4, 2), 4), wind=(232, i / 4), effects=(mire(22, i),))
        for i in range(4)
    ]
    stuck = replace(down, eyes="wince", jaw="talk", fire="green", blaze=5)
    tugs = [
        replace(stuck, lean=40 - 9 * (i % 2), hip=(-3 - 2 * (i % 2), 15), wind=(258, i / 4)) for i in range(6)
    ]
    return attack("grasp", windup, Move(stir, 80), [*tugs, replace(ARCHED, eyes="wide"), HOVER])


def wisps() -> dict[str, Move]:
    up = Pose((-2, 22), -6, (-16, 24), (17, 45), staff=90, choke=20, eyes="up", fire="wisp", tilt=18)

    def motes(step: int) -> list[Effect]:
        return [spark(TWINKLE, toward((17, 68), 120 * i + 30 * step, 24 - 4 * step)) for i in range(3)]

    windup = [replace(HOVER, far_hand=(21, 33), eyes="up", fire="wisp")]
    windup += [replace(up, blaze=8 + 3 * i, wind=(262, i / 4), effects=(*motes(i),)) for i in range(5)]
    shake = [
        replace(up, staff=90 + wave(t, 12), blaze=18, jaw="cackle", eyes="glee", wind=(255, t))
        for t in turns(4)
    ]
    return attack("wisps", windup, Move(shake, 80), floating(replace(HOVER, eyes="glee", blaze=5), 6))


def snuff() -> dict[str, Move]:
    full = Pose((-4, 22), -20, (-22, 26), (15, 24), staff=70, tilt=24, jaw="talk", eyes="shut", flare=1.3)
    windup = [replace(HOVER, jaw="talk", eyes="wide")]
    windup += [
        replace(full, lean=-6 - 4 * i, wind=(285, i / 4), effects=(breath((12, 33), i, inward=True),))
        for i in range(4)
    ]
    windup.append(replace(full, jaw="blow", eyes="wide", flare=1.6))
    out = Pose((0, 19), 34, (-16, 27), (14, 14), staff=152, jaw="blow", eyes="wince", blaze=0, tilt=4)
    gale = [replace(out, wind=(212, i / 3), effects=(breath((24, 26), i),)) for i in range(3)]
    return attack("snuff", windup, Move(gale, 60), [HOVER])


def stomp(name: str) -> dict[str, Move]:
    """She gathers herself in, and spins with her skirt flung out."""
    tight = Pose((0, 20), 20, (8, 27), (19, 28), "fist", 84, 26, eyes="rage", fire="red", blaze=13, flare=0.4)
    windup = [replace(tight, flare=0.8, far_hand=(17, 26))]
    windup += [
        replace(tight, hip=(0, 23 + 2 * i), wind=(268, i / 3), effects=(spark(flash, (23, 68)),))
        for i, flash in enumerate((RED_GLINT, RED_FLARE, RED_GLINT))
    ]
    wide = replace(
        ARCHED, hip=(0, 15), lean=0, eyes="rage", jaw="cackle", fire="red", flare=3.2, planted=True
    )
    wide = replace(wide, near_hand=(-19, 29), far_hand=(20, 28), staff=50)
    reach = 52 if name == "burst" else 34
    strike = [
        replace(
            wide,
            mirrored=bool(i % 2),
            effects=(whirl((0, 18), (reach, 11), -120 * i), quake(reach - 20, 24 - 5 * i)),
        )
        for i in range(3)
    ]
    return attack(name, windup, strike, [replace(LOW, flare=2), LOW, HOVER])


def counter() -> dict[str, Move]:
    low = replace(LOW, lean=-4, eyes="up", tilt=26, fire="red", blaze=13)
    windup = [
        replace(HOVER, eyes="up", fire="red", tilt=18),
        replace(low, far_hand=(17, 17), staff=92),
        replace(low, far_hand=(16, 14), staff=92, effects=(spark(RED_FLARE, (15, 44)),)),
        replace(low, hip=(-3, 13), far_hand=(16, 12), staff=92, jaw="cackle"),
    ]
    tall = replace(ARCHED, hip=(0, 26), far_hand=(13, 51), staff=100, choke=28, eyes="up", jaw="cackle")
    tall = replace(tall, fire="red", blaze=16, flare=0.6)
    strike = [
        replace(tall, effects=(rush((-16, -6, 5, 16), 44, 94),)),
        replace(tall, staff=118, effects=(smear((0, 50), (24, 42), (0, 175), 0.36, FLAME),)),
    ]
    return attack("counter", windup, strike, [replace(ARCHED, eyes="up"), LOW, HOVER])


def sinking() -> list[Pose]:
    thin = Pose((-1, 20), 4, (7, 28), (13, 28), "fist", 90, eyes="glee", flare=0.7)
    return [
        replace(thin, sunk=depth, wind=(268, i / 4), effects=(mire(width, i),))
        for i, (depth, width) in enumerate(((2, 12), (12, 19), (27, 22), (44, 21), (58, 16), (72, 9)))
    ]


def dazed(eyes: str, near_hand: Point) -> Move:
    def reel(t: float) -> Pose:
        pose = replace(FALLEN, lean=4 + wave(t, 7), eyes=eyes, jaw="talk", hat=(-2, 0), tilt=16 + wave(t, 7))
        return replace(pose, near_hand=near_hand, blaze=5, wind=(335, t), effects=(stars((0, 54), t),))

    return Move([reel(t) for t in turns(8)], 90)


def corpse() -> Move:
    """She melts, waving, and leaves the frog with the hat."""
    wail = replace(
        ARCHED, eyes="wide", jaw="cackle", dropped=(20, 3), staff=4, choke=20, blaze=0, hip=(-1, 16)
    )
    melting = [
        replace(
            wail,
            near_hand=(-16 + 4 * (i % 2), 42),
            far_hand=(19 - 3 * (i % 2), 40),
            dropped=(20, 3 + depth),
            sunk=depth,
            wind=(268, i / 3),
            effects=(
                mire(16 + i, i),
                puff((-14, 12), -1, i % 3, 3, "fg"),
                puff((12, 16), 1, (i + 1) % 3, 3, "fg"),
            ),
        )
        for i, depth in enumerate((1, 5, 10, 15, 21, 27, 33, 38))
    ]
    left = [
        replace(wail, sunk=math.inf, hat=(-3, 4), tilt=tilt, effects=(mire(width, i),) if width else ())
        for i, (tilt, width) in enumerate(((12, 22), (-6, 18), (4, 12), (0, 0)))
    ]
    return Move([*melting, *left], 130, loop=False)


def moves() -> dict[str, Move]:
    drift = Pose((-1, 20), 24, (-6, 20), (24, 24), staff=70, wind=(228, 0))
    lurk = Pose((-3, 18), 22, (12, 20), (26, 23), blaze=6, tilt=0, flare=1.2)
    scream = replace(ARCHED, eyes="rage", jaw="cackle", blaze=17)
    laugh = replace(HOVER, lean=-8, near_hand=(2, 23), fingers="fist", eyes="glee", tilt=18)
    scold = replace(HOVER, near_hand=(13, 22), fingers="point")
    doze = replace(HOVER, eyes="shut", head=(0, -2), hat=(1, -1), tilt=-8, blaze=5, fingers="fist")
    flinch = replace(ARCHED, eyes="wince", jaw="talk", hat=(-2, 3), near_hand=(-16, 28), far_hand=(19, 28))
    return {
        "idle": Move(floating(HOVER), 130),
        "fly": Move(floating(HOVER), 130),
        "trace": Move(floating(drift), 80),
        "lurk": Move(floating(lurk), 150),
        "exposed": Move(floating(replace(flinch, eyes="wide", hat=(0, 1)), 4), 90),
        "sleep": Move([replace(p, effects=(snore((23, 33), p.wind[1]),)) for p in floating(doze)], 220),
        "talk": Move(
            [
                replace(pose, jaw=("talk", "grin", "cackle", "grin")[i % 4], near_hand=(13, 21 + 2 * (i % 2)))
                for i, pose in enumerate(floating(scold))
            ],
            120,
        ),
        "taunt": Move(
            [
                replace(pose, jaw=("cackle", "talk")[i % 2], head=(0, 1 - i % 2), hat=(0, 2 - 2 * (i % 2)))
                for i, pose in enumerate(floating(laugh))
            ],
            90,
        ),
        "roar": Move(
            [
                replace(scream, head=(i % 2, 1), wind=(225, i / 6), effects=(sound((12, 33), -10, i, "HGg"),))
                for i in range(6)
            ],
            60,
        ),
        "sink": Move(sinking(), 50, loop=False),
        "rise": Move([replace(pose, eyes="sly") for pose in sinking()[::-1]], 50, loop=False),
        "dazed": dazed("dizzy", (-13, 4)),
        "dazzled": dazed("wince", (9, 25)),
        "hurt": Move([flinch.blown(300), replace(flinch, lean=-4, hat=(-1, 1))], 110, loop=False),
        "dead": Move([replace(flinch, eyes="wide", jaw="cackle").blown(300, t) for t in turns(3)], 80),
        "corpse": corpse(),
        **{tag.replace("swipe", "attack"): move for tag, move in swipe().items()},
        **casting("hex"),
        **casting("haunt"),
        **swoop(),
        **grasp(),
        **wisps(),
        **snuff(),
        **stomp("stomp"),
        **stomp("burst"),
        **counter(),
    }
