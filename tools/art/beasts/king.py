"""The goblin king's moves.

Each tell puts the mace somewhere else. Sweep: on the floor behind him. Smash: overhead and red hot.
Charge: levelled like a ram, under a face gone red. Leap: upside down as he squats, cape flying. Hurl
shows a lit bomb, and summon a horn. Counter: low in front, as he looks up. Stomp: one knee high. Spin:
he turns his back, with the mace held out level.
"""

from dataclasses import replace

import numpy as np

from ..cast.sparks import FLARE, GLINT
from ..pixels import Point, outlined
from ..rig import offset
from .effects import (
    FLAME,
    billows,
    burst,
    impact,
    low_smear,
    puff,
    quake,
    rush,
    smear,
    snore,
    sound,
    spark,
    stars,
    wake,
    whirl,
)
from .gait import footfall, frame_ms, turns, wave
from .king_rig import CROWN, Pose
from .moves import Move, attack

WALK_SPEED, RUN_SPEED, CHARGE_SPEED = 36, 80, 190  # px/s
STAND = Pose()
WIDE = Pose((0, 11), 8, (-12, 0), (11, 0))
RISING = Pose((0, 15), -4, (-8, 0), (3, 2), (-17, 17), (20, 36), 75, cape=(268, 0), planted=False)
FALLING = Pose((0, 14), 6, (-6, 2), (11, 4), (-22, 33), (24, 31), 70, crown=(0, 2), planted=False)
SEATED = Pose((-3, 5), -6, (11, 0), (19, 0), (-15, 3), (24, 14), 70, 22, cape=(240, 0))


def idle() -> Move:
    def breath(t: float) -> Pose:
        sag, nod, sway = wave(t) < 0, wave(t - 0.125) < 0, wave(t - 0.25, 0.9)
        return Pose((0, 13 - sag), near_hand=(-13, 13 + sway), head=(0, sag - nod), cape=(246, t))

    return Move([breath(t) for t in turns(8)], 150)


def stride(base: Pose, length: float, lift: float, planted: float, swing: float) -> list[Pose]:
    return [
        replace(
            base,
            hip=offset(base.hip, 0, wave(2 * t - 0.3, 1.2)),
            near_foot=offset(footfall(t, length, lift, planted), -5, 0),
            far_foot=offset(footfall(t + 0.5, length, lift, planted), 4, 0),
            near_hand=offset(base.near_hand, wave(t - 0.25, swing), wave(2 * t - 0.45)),
            far_hand=offset(base.far_hand, 0, wave(2 * t - 0.45)),
            cape=(base.cape[0], t),
        )
        for t in turns(8)
    ]


def sweep() -> dict[str, Move]:
    coiled = Pose((-3, 8), 10, (-13, 0), (13, 0), eyes="rage", cape=(238, 0.3))
    drag = replace(coiled, near_hand=(-21, 13), far_hand=(19, 14), mace=190, choke=27, swung=True)
    windup = [
        WIDE.wielding((2, 16), 15, 22),
        replace(drag, hip=(-1, 10), near_hand=(-17, 17), mace=180, choke=18, eyes="angry"),
        replace(drag, effects=(puff((-54, 1), -1, 0),)),
        replace(drag, near_hand=(-23, 12), effects=(puff((-54, 1), -1, 1), spark(FLARE, (-52, 18)))),
        replace(drag, hip=(-4, 7), near_hand=(-24, 12), effects=(spark(GLINT, (-53, 17)),)),
    ]
    lunge = Pose((8, 8), 26, (-11, 0), (18, 0), jaw="roar", eyes="rage", cape=(195, 0.2))
    strike = [
        lunge.wielding((22, 7), 0, 31, low_smear((8, 14), (57, 14), (-170, -18), 0.85, 44)),
        replace(lunge, cape=(185, 0.5)).wielding(
            (23, 7), 0, 30, low_smear((8, 14), (57, 14), (-115, -18), 0.4, 44)
        ),
    ]
    spent = replace(lunge, jaw="snarl", eyes="angry", cape=(225, 0.8))
    recover = [
        spent.wielding((21, 10), -6, 29, puff((54, 1), 1, 0)),
        replace(spent, lean=20, cape=(250, 0)).wielding((18, 11), -8, 28, puff((54, 1), 1, 2)),
        replace(WIDE, hip=(3, 11)).wielding((11, 17), 38, 22),
        STAND,
    ]
    return attack("sweep", windup, strike, recover)


def smash() -> dict[str, Move]:
    arched = Pose((-1, 15), -12, (-9, 0), (9, 0), jaw="roar", eyes="rage", cape=(245, 0.5))
    teeter = replace(arched, lean=-15, far_foot=(12, 6), hot=True)
    windup = [
        replace(WIDE, far_hand=(25, 27), mace=70, choke=20),
        replace(STAND, hip=(0, 14), lean=-4, near_hand=(-15, 36), far_hand=(19, 39), mace=95, choke=24),
        arched.wielding((-10, 48), 80, 24),
        teeter.wielding((-12, 49), 86, 25, spark(FLARE, (-4, 81))),
        replace(teeter, far_foot=(13, 8)).wielding((-13, 49), 90, 26),
    ]
    down = Pose(
        (5, 9), 30, (-11, 0), (14, 0), jaw="roar", eyes="rage", cape=(165, 0.2), crown=(1, 3), hot=True
    )
    crash = burst((43, 2), (20, 50, 80, 110, 150), 13, 25)
    strike = [
        down.wielding((18, 13), -14, 25, smear((8, 16), (44, 52), (115, -14), 0.42)),
        replace(down, hip=(5, 8), cape=(150, 0.5)).wielding((18, 11), -16, 26, crash, impact(43, 8, 0)),
    ]
    stuck = replace(down, jaw="snarl", eyes="angry", crown=(0, 0), hot=False)
    recover = [
        replace(stuck, cape=(195, 0.8)).wielding((18, 11), -16, 26, impact(43, 8, 1)),
        replace(stuck, cape=(235, 0)).wielding((18, 11), -16, 26, impact(43, 8, 2)),
        replace(stuck, lean=14, eyes="wince", cape=(255, 0.2)).wielding((14, 14), -18, 30),
        replace(WIDE, lean=-4).wielding((8, 18), 42, 22),
        STAND,
    ]
    return attack("smash", windup, strike, recover)


def leap() -> dict[str, Move]:
    squat = Pose((0, 6), 6, (-14, 0), (13, 0), (-20, 5), (28, 21), -90, 14, eyes="up", squash=0.18)
    windup = [replace(WIDE, far_hand=(24, 25), mace=-35, choke=14, eyes="up", cape=(215, 0))]
    for age in range(3):
        dust = puff((-16, 1), -1, age), puff((34, 1), 1, age)
        windup.append(replace(squat, hip=(0, 7 - age), cape=(165 - 20 * age, age / 3), effects=dust))
    windup.append(replace(squat, hip=(0, 5), squash=0.24, cape=(118, 0)))
    tucked = Pose((0, 14), 0, (-5, 6), (12, 8), eyes="rage", jaw="roar", crown=(0, 2), planted=False)
    plunge = replace(tucked, near_foot=(-9, 1), far_foot=(6, 3), near_hand=(-20, 36), far_hand=(25, 30))
    plunge = replace(plunge, lean=10, mace=-90, choke=23)
    flight = [
        replace(RISING, squash=-0.1, eyes="up", far_hand=(19, 43), mace=85),
        replace(tucked, near_hand=(-23, 28), far_hand=(22, 38), mace=20, cape=(215, 0.3)),
        replace(plunge, cape=(150, 0.6)),
        replace(plunge, cape=(125, 0.9), crown=(0, 4)),
    ]
    landed = replace(squat, eyes="wince", lean=14, far_hand=(28, 17))
    recover = [
        replace(landed, hip=(0, 5 + age), squash=squash, cape=(wind, 0), effects=(impact(4, 22, age),))
        for age, (squash, wind) in enumerate([(0.24, 150), (0.14, 190), (0.04, 230)])
    ]
    return attack("leap", windup, flight, [*recover, replace(WIDE, mace=30), STAND])


def hurl() -> dict[str, Move]:
    def lit(pose: Pose, hand: Point, flame: int) -> Pose:
        fuse = offset(hand, 0, 18)
        sparks = burst(fuse, (20 + 35 * flame, 100 + 35 * flame, 170 + 25 * flame), 4, 9, "XY")
        return replace(pose, near_hand=hand, bomb=True, effects=(sparks, spark((GLINT, FLARE)[flame], fuse)))

    back = Pose((-2, 13), -14, (-10, 0), (9, 0), far_hand=(18, 22), cape=(262, 0.4))
    windup = [replace(STAND, near_hand=(-16, 15), lean=5), lit(STAND, (-24, 17), 0), lit(back, (-31, 22), 1)]
    windup += [lit(replace(back, hip=(-3, 11), far_foot=(13, 0)), (-34, 24), flame) for flame in (0, 1)]
    cast = Pose((4, 13), 24, (-10, 0), (12, 0), (30, 17), (-8, 24), 125, 20, jaw="roar", cape=(205, 0.2))
    strike = [
        replace(cast, effects=(smear((0, 28), (36, 31), (150, -10), 0.24),)),
        replace(cast, near_hand=(22, 11), lean=26, cape=(195, 0.5)),
    ]
    recover = [replace(cast, near_hand=(9, 11), jaw="snarl", cape=(225, 0.8)), WIDE, STAND]
    return attack("hurl", windup, strike, recover)


def charge() -> dict[str, Move]:
    bull = Pose((-5, 12), 34, (-16, 0), (5, 0), eyes="rage", head=(1, -1), cape=(190, 0), flushed=True)
    ram = bull.wielding((4, 13), 0, 28)
    scrapes = []
    for age, foot in enumerate([(-14, 0), (-22, 4), (-10, 4)]):
        dust, snort = puff((-23, 1), -1, age), puff((24, 27), 1, age, 2.4, "TW")
        scrapes.append(replace(ram, near_foot=foot, cape=(215, age / 3), effects=(dust, snort)))
    held = replace(ram, hip=(-8, 10), near_foot=(-21, 0), lean=38).wielding(
        (1, 12), 0, 28, spark(FLARE, (40, 12))
    )
    gallop = [
        replace(pose, jaw="roar", effects=(wake(-18, (6, 15, 22, 50), i),))
        for i, pose in enumerate(stride(replace(ram, hip=(-2, 13), cape=(172, 0)), 20, 7, 0.375, 0))
    ]
    skid = Pose((-4, 10), -18, (-6, 0), (14, 0), (-24, 22), (18, 26), 60, eyes="wince", crown=(2, 1))
    skids = [
        replace(skid, lean=-20 + 7 * age, cape=(215 + 25 * age, age / 3), effects=(puff((19, 1), 1, age),))
        for age in range(3)
    ]
    windup = [WIDE.wielding((6, 16), 25, 24), *scrapes, *scrapes[:2], held]
    strike = Move(gallop, frame_ms(20, CHARGE_SPEED, 8, 0.375))
    return attack("charge", windup, strike, [*skids, WIDE, STAND])


def summon() -> dict[str, Move]:
    herald = Pose((0, 14), -8, near_hand=(-23, 22), far_hand=(17, 32), swung=True, jaw="blow")
    windup = [replace(herald, lean=4, hip=(0, 12), far_hand=(21, 29)), herald]
    windup.append(replace(herald, lean=-13, squash=-0.06, eyes="shut", far_hand=(14, 34), cape=(258, 0.3)))
    blast = replace(herald, lean=-6, eyes="wince", far_hand=(18, 32))
    strike = [
        replace(blast, crown=(0, 1 + i % 2), cape=(205, i / 3), effects=(sound((29, 47), 65, i, "ZYy"),))
        for i in range(6)
    ]
    recover = [replace(windup[0], eyes="shut"), replace(WIDE, jaw="roar"), STAND]
    return attack("summon", windup, Move(strike, 70), recover)


def counter() -> dict[str, Move]:
    """He heaves the mace from the floor in front, over his head, to the floor behind."""
    low = Pose(
        (-2, 7), -4, (-14, 0), (12, 0), eyes="up", head=(-1, 1), cape=(250, 0.2), squash=0.08, hot=True
    )
    windup = [
        replace(WIDE, eyes="up").wielding((10, 16), 20, 22),
        replace(low, hip=(-1, 9)).wielding((12, 11), -8, 24),
        replace(low, lean=-9).wielding((10, 9), -6, 26, puff((44, 1), 1, 0)),
        replace(low, hip=(-3, 6), lean=-13, jaw="roar").wielding((9, 8), -4, 27, puff((44, 1), 1, 1)),
    ]
    tall = Pose((2, 19), -8, (-6, 4), (8, 6), eyes="up", jaw="roar", cape=(262, 0.4), squash=-0.08, hot=True)
    over = replace(
        tall, hip=(0, 15), lean=-18, near_foot=(-9, 0), far_foot=(10, 4), cape=(275, 0.7), squash=0
    )
    strike = [
        tall.wielding((-10, 55), 90, 34, smear((-4, 42), (50, 57), (-25, 104), 0.4, FLAME)),
        over.wielding((-24, 37), 175, 22, smear((-2, 38), (52, 61), (5, 184), 0.34, FLAME)),
    ]
    spent = Pose((-3, 9), 4, (-13, 0), (12, 0), (-21, 13), (17, 17), 192, 26, swung=True, eyes="wince")
    recover = [
        replace(spent, effects=(smear((-2, 30), (52, 66), (110, 196), 0.12, "rR"), puff((-52, 1), -1, 0))),
        replace(spent, lean=10, eyes="angry", effects=(puff((-52, 1), -1, 2),)),
        WIDE.wielding((2, 16), 30, 22),
        STAND,
    ]
    return attack("counter", windup, strike, recover)


def stomp() -> dict[str, Move]:
    """He hoists one knee, hops, and comes down with both heels."""
    poised = Pose((-2, 15), -14, (-6, 0), (19, 14), (-27, 34), (20, 43), 70, eyes="rage", flushed=True)
    windup = [
        replace(WIDE, hip=(0, 9), eyes="rage", head=(1, -2), near_hand=(-20, 14)),
        replace(poised, lean=-7, far_foot=(15, 7), near_hand=(-25, 24), far_hand=(23, 34), flushed=False),
        replace(poised, cape=(232, 0.3)),
        replace(
            poised,
            hip=(-1, 25),
            near_foot=(-7, 11),
            far_foot=(20, 25),
            near_hand=(-25, 47),
            far_hand=(20, 53),
            jaw="roar",
            cape=(262, 0.6),
        ),
    ]
    down = Pose((0, 5), 6, (-16, 0), (14, 0), (-23, 12), (27, 22), 80, eyes="rage", jaw="roar", squash=0.22)
    down = replace(down, crown=(0, 5), cape=(130, 0.2), flushed=True)
    strike = [
        replace(down, effects=(rush((-22, -10, 3, 16), 72, 34), quake(18, 24))),
        replace(down, squash=0.16, crown=(0, 3), cape=(155, 0.5), effects=(billows(22, 0), quake(22, 16))),
    ]
    spent = replace(down, jaw="snarl", eyes="wince", crown=(0, 0), flushed=False)
    recover = [
        replace(spent, squash=0.12, cape=(195, 0.8), effects=(billows(22, 1),)),
        replace(spent, hip=(0, 8), squash=0.04, cape=(235, 0), effects=(billows(22, 2),)),
        WIDE,
        STAND,
    ]
    return attack("stomp", windup, strike, recover)


def spin() -> dict[str, Move]:
    out = Pose((-2, 12), -6, (-5, 0), (6, 0), eyes="rage", jaw="roar", cape=(178, 0), hot=True)
    side = out.wielding((16, 17), 0, 29)
    front = replace(replace(out, far_foot=(9, 4), cape=(190, 0.4)).wielding((5, 13), -14, 15), haft=22)
    back = Pose(
        (0, 12), 0, (-7, 3), (5, 0), far_hand=(17, 22), mace=14, choke=12, haft=16, hot=True, away=True
    )
    # Half a turn takes the mace from behind him, out to the right and round in front. The rest mirrors it.
    half = [(back, 50), (side, 0), (front, -62)]
    turn = half + [(replace(pose, mirrored=True), -180 - angle) for pose, angle in half[::-1]]
    whirling = [
        replace(pose, effects=(whirl((0, 17), (56, 12), angle),)) for pose, angle in turn[1:] + turn[:1]
    ]
    wound = replace(
        back, hip=(0, 9), near_foot=(-12, 0), far_foot=(11, 0), far_hand=(21, 18), mace=0, mirrored=True
    )
    wound = replace(wound, choke=22, haft=30)
    windup = [
        replace(WIDE, eyes="rage").wielding((8, 16), 10, 24),
        replace(
            front, hip=(0, 10), near_foot=(-12, 0), far_foot=(11, 0), jaw="snarl", cape=(235, 0), hot=False
        ),
        replace(wound, hot=False),
        replace(wound, effects=(puff((14, 1), 1, 0),)),
        replace(wound, hip=(1, 7), lean=-7, far_hand=(22, 17), choke=24, effects=(puff((14, 1), 1, 1),)),
    ]
    giddy = replace(WIDE, eyes="dizzy", jaw="slack", crown=(-3, 0))
    recover = [
        replace(giddy, lean=18, near_foot=(-13, 4), cape=(200, 0.3)).wielding(
            (17, 12), -10, 28, puff((48, 1), 1, 0)
        ),
        replace(giddy, lean=-10, far_foot=(13, 3), cape=(235, 0.6)).wielding(
            (9, 14), -14, 30, puff((48, 1), 1, 2)
        ),
        replace(giddy, lean=12, crown=(2, 0)).wielding((12, 13), -13, 28),
        replace(WIDE, eyes="wince").wielding((8, 18), 42, 22),
        STAND,
    ]
    return attack("spin", windup, Move(whirling, 55), recover)


def roar() -> Move:
    bellow = Pose((0, 12), -8, (-11, 0), (11, 0), (-24, 35), (23, 38), 72, 20, eyes="rage", jaw="roar")
    poses = [
        replace(bellow, head=(i % 2, 1), cape=(195, i / 6), effects=(sound((20, 30), -10, i),))
        for i in range(6)
    ]
    return Move(poses, 60)


def talk() -> Move:
    jaws = "snarl", "slack", "roar", "slack", "snarl", "roar"
    poses = [
        replace(STAND, jaw=jaw, head=(0, jaw == "roar"), near_hand=(-15, 17 + wave(t, 3)), cape=(246, t))
        for jaw, t in zip(jaws, turns(6), strict=True)
    ]
    return Move(poses, 90)


def laugh() -> Move:
    rocking = replace(STAND, lean=-12, near_hand=(2, 15), eyes="shut", jaw="roar")
    poses = [
        replace(rocking, hip=(0, 13 - i % 2), head=(0, 1 + i % 2), crown=(-1, 2 * (i % 2)), cape=(246, i / 4))
        for i in range(4)
    ]
    return Move(poses, 100)


def sleep() -> Move:
    dozing = replace(SEATED, eyes="shut", crown=(2, -1))
    poses = [
        replace(dozing, squash=-0.04 * wave(t), head=(1, wave(t - 0.1) - 2), effects=(snore((9, 26), t),))
        for t in turns(8)
    ]
    return Move(poses, 260)


def dazed() -> Move:
    disarmed = replace(SEATED, dropped=(26, 3), mace=8, choke=18, far_hand=(17, 15))
    groggy = replace(disarmed, eyes="dizzy", jaw="slack", crown=(-3, 0))
    poses = [
        replace(groggy, lean=wave(t, 5), head=(wave(t - 0.1), -1), effects=(stars((0, 48), t * 2 % 1),))
        for t in turns(8)
    ]
    return Move(poses, 110)


def dead() -> Move:
    """He is too heavy to spin: he topples with his arms wheeling."""

    def reel(t: float) -> Pose:
        feet = (12, 3 + wave(t, 3)), (23, 12 - wave(t, 3))
        hands = (-26, 18 + wave(t, 5)), (13, 42 - wave(t, 2))
        body = Pose((4, 13), -38, *feet, *hands, 75 + wave(t, 10), planted=False)
        return replace(body, eyes="dead", jaw="roar", crown=(-2, 5), cape=(205, t))

    return Move([reel(t) for t in turns(4)], 80)


def corpse() -> Move:
    """He lands on his back, and his crown rolls away."""
    flat = Pose((10, 7), -72, (26, 0), (30, 1), (1, 2), (-2, 10), 6, 20, dropped=(33, 3), cape=(285, 0))
    flat = replace(flat, eyes="dead", jaw="slack", head=(-3, -7), crown=None)
    bounce = [
        replace(flat, hip=(10, 5), near_foot=(25, 9), far_foot=(25, 15), far_hand=(0, 32)),
        replace(flat, hip=(10, 11), near_foot=(26, 12), far_foot=(26, 19), far_hand=(3, 35)),
        replace(flat, near_foot=(26, 4), far_hand=(6, 27)),
    ]
    poses = [replace(pose, effects=(impact(0, 26, age),)) for age, pose in enumerate(bounce)] + [flat] * 2
    for turn, at in enumerate([(-24, 26), (-31, 29), (-37, 20), (-41, 6), (-44, 3)]):
        crown = spark(outlined(np.pad(np.rot90(CROWN, turn), 1)), at)
        poses[turn] = replace(poses[turn], effects=(*poses[turn].effects, crown))
    return Move(poses, [80, 110, 110, 130, 400], loop=False)


def moves() -> dict[str, Move]:
    struck = Pose((-2, 13), -14, (-7, 0), (10, 2), (-21, 19), (19, 26), 78, eyes="wince", jaw="roar")
    flinch = [replace(struck, crown=(-1, 3)), replace(struck, lean=-6, far_foot=(8, 0), jaw="snarl")]
    march = replace(STAND, lean=4, far_hand=(24, 24), mace=82, cape=(242, 0))
    hurry = replace(STAND, lean=16, near_hand=(-10, 16), far_hand=(24, 22), mace=62, cape=(205, 0))
    return {
        "idle": idle(),
        "walk": Move(stride(march, 12, 4, 0.5, 4), frame_ms(12, WALK_SPEED, 8)),
        "run": Move(stride(hurry, 18, 6, 0.375, 7), frame_ms(18, RUN_SPEED, 8, 0.375)),
        "jump": Move(
            [RISING, replace(RISING, near_foot=(-7, 4), far_foot=(8, 6), cape=(245, 0.4))], 140, loop=False
        ),
        "fall": Move([replace(FALLING, cape=(160, t)) for t in turns(3)], 80),
        "sleep": sleep(),
        "talk": talk(),
        "laugh": laugh(),
        "roar": roar(),
        "dazed": dazed(),
        "hurt": Move(flinch, 110, loop=False),
        "dead": dead(),
        "corpse": corpse(),
        **sweep(),
        **smash(),
        **leap(),
        **hurl(),
        **charge(),
        **summon(),
        **counter(),
        **stomp(),
        **spin(),
    }
