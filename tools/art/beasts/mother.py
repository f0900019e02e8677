"""The chomper mother's moves.

Each tell has a silhouette and a colour of its own. Bite: she gapes, all red throat. Charge: her head
drops and her crystals burn. Pounce: she flattens, tail high, and they turn violet. Spit: she rears,
with a green throat. Counter: she sits back and gapes at the roof. Stomp: she rises, one foot high.
"""

from dataclasses import replace

from ..cast.sparks import FLARE, GLINT
from ..rig import offset
from .effects import FLAME, billows, burst, impact, puff, quake, rush, smear, snore, sound, spark, stars, wake
from .gait import footfall, frame_ms, turns, wave
from .mother_rig import HOT, VIOLET, WAKING, Pose
from .moves import Move, attack

WALK_SPEED, RUN_SPEED, CHARGE_SPEED = 40, 100, 200  # px/s
STAND = Pose((-4, 24), (-13, 0), (7, 0), gape=(3, 3))
SLUMP = Pose((-4, 14), (-4, 0), (12, 0), tail=-8, eye="shut", squash=0.06, nod=-3)
RISING = Pose((-3, 26), (-19, 1), (-6, 0), 20, (14, 8), 18, squash=-0.04, planted=False)
FALLING = Pose((-4, 26), (-6, 2), (12, 3), -8, (24, 10), 28, planted=False)


def idle() -> Move:
    poses = [
        replace(STAND, body=(-4, 24 + wave(t, 0.9)), gape=(3, 6 - wave(t - 0.15, 4)), tail=wave(t - 0.25, 9))
        for t in turns(8)
    ]
    return Move(poses, 140)


def stride(base: Pose, length: float, lift: float, planted: float) -> list[Pose]:
    return [
        replace(
            base,
            body=offset(base.body, 0, wave(2 * t - 0.35, 1.4)),
            near_foot=offset(footfall(t, length, lift, planted), -11, 0),
            far_foot=offset(footfall(t + 0.5, length, lift, planted), 3, 0),
            nod=base.nod + wave(2 * t - 0.55, 2),
            tail=base.tail + wave(t, 10),
        )
        for t in turns(8)
    ]


def charge() -> dict[str, Move]:
    ram = Pose((-3, 24), (-16, 0), (6, 0), -13, (0, 0), 0, "rage", nod=-7, crystals=HOT, bristle=42)
    low = replace(ram, body=(-8, 24))
    scrapes = [
        replace(low, near_foot=foot, effects=(puff((-28, 1), -1, age), puff((24, 22), 1, age, 2, "TW")))
        for age, foot in enumerate([(-19, 0), (-28, 4), (-14, 5)])
    ]
    held = replace(low, body=(-10, 22), near_foot=(-25, 0), squash=0.04, effects=(spark(FLARE, (9, 53)),))
    gallop = [
        replace(pose, effects=(wake(-24, (9, 16, 44, 51), i),))
        for i, pose in enumerate(stride(ram, 24, 8, 0.375))
    ]
    skid = replace(STAND, body=(-9, 22), near_foot=(-4, 0), far_foot=(16, 0), pitch=12, gape=(6, 12), tail=20)
    skids = [replace(skid, pitch=14 - 4 * age, effects=(puff((20, 1), 1, age),)) for age in range(3)]
    bristling = replace(STAND, body=(-6, 24), pitch=-6, eye="rage", crystals=WAKING, bristle=18)
    return attack(
        "charge",
        [bristling, *scrapes, *scrapes[:2], held],
        Move(gallop, frame_ms(24, CHARGE_SPEED, 8, 0.375)),
        [*skids, replace(STAND, body=(-4, 22), nod=-6), STAND],
    )


def bite() -> dict[str, Move]:
    wide = Pose((-10, 27), (-17, 0), (5, 0), 8, (46, 38), 20)
    snap = Pose((11, 22), (-8, 0), (20, 0), -3, (0, 0), -5, "wince", 0.06)
    jaws = (smear((26, 21), (30, 31), (105, 0), 0.3), smear((26, 21), (30, 21), (-105, 0), 0.3))
    windup = [
        replace(STAND, body=(-6, 22), gape=(0, 0), nod=-5, squash=0.04),
        replace(wide, body=(-8, 25), pitch=4, gape=(22, 18), tail=10),
        replace(wide, gape=(40, 34), effects=(spark(GLINT, (21, 47)),)),
        replace(wide, effects=(spark(FLARE, (19, 50)),)),
        replace(wide, body=(-11, 27), gape=(48, 40)),
    ]
    strike = [
        replace(snap, body=(7, 24), gape=(17, 12), eye="angry", squash=0.03, effects=jaws),
        replace(snap, effects=(burst((42, 20), (-65, -30, 0, 30, 65), 10, 19),)),
    ]
    recover = [
        replace(snap, body=(9, 21), pitch=-8, squash=0, tail=22),
        replace(snap, body=(6, 22), pitch=-5, squash=0, gape=(4, 10), eye="shut", tail=12),
        replace(STAND, body=(1, 23), near_foot=(-11, 0), far_foot=(13, 3), gape=(3, 8)),
        STAND,
    ]
    return attack("bite", windup, strike, recover)


def pounce() -> dict[str, Move]:
    flat = Pose((-6, 14), (-17, 0), (13, 0), -4, (0, 0), 38, "up", 0.2, nod=8, crystals=VIOLET, bristle=12)
    wiggle = [replace(flat, body=(-6 + way, 14), tail=38 + 7 * way) for way in (1, -1, 1)]
    windup = [replace(flat, body=(-5, 20), squash=0.08, tail=30), *wiggle]
    windup.append(replace(flat, body=(-7, 12), squash=0.26, tail=42, effects=(spark(FLARE, (-43, 33)),)))
    flight = [
        replace(RISING, pitch=32, squash=-0.02, gape=(6, 2), crystals=VIOLET),
        replace(
            RISING, pitch=14, near_foot=(-19, 6), far_foot=(0, 6), gape=(22, 12), tail=12, crystals=VIOLET
        ),
        replace(
            FALLING, pitch=-2, near_foot=(-7, 7), far_foot=(10, 7), gape=(30, 16), tail=22, crystals=VIOLET
        ),
        replace(FALLING, pitch=-14, gape=(38, 14), crystals=VIOLET),
    ]
    landed = Pose((-4, 13), (-20, 0), (16, 0), 0, (0, 0), 10, "wince", 0.26)
    recover = [
        replace(landed, body=(-4, height), squash=squash, tail=tail, effects=(impact(0, 26, age),))
        for age, (height, squash, tail) in enumerate([(12, 0.26, 30), (15, 0.14, -8), (19, 0.04, 0)])
    ]
    return attack("pounce", windup, flight, [*recover, replace(STAND, body=(-4, 22), nod=-5), STAND])


def spit() -> dict[str, Move]:
    rear = Pose((-7, 27), (-13, 0), (6, 0), 24, (0, 0), 22, "shut", nod=24)
    windup = [replace(rear, body=(-5, 25), pitch=10, nod=10, tail=10, sac=5), replace(rear, nod=16, sac=8)]
    windup += [
        replace(rear, sac=11),
        replace(rear, sac=10, nod=27),
        replace(rear, sac=13, nod=28, eye="wince"),
    ]
    heave = Pose((0, 24), (-14, 0), (9, 0), 2, (34, 16), 25, nod=8)
    strike = [
        replace(heave, sac=6, effects=(burst((18, 30), (0, 18, 36), 6, 32, "GH"),)),
        replace(heave, body=(2, 23), nod=3, effects=(burst((20, 28), (-4, 16, 38), 28, 38, "gG"),)),
    ]
    recover = [
        replace(STAND, body=(0, 22), nod=-8, gape=(8, 16), eye="wince", lolling=True),
        replace(STAND, body=(-2, 23), nod=-4, gape=(6, 10), eye="shut", lolling=True),
        STAND,
    ]
    return attack("spit", windup, strike, recover)


def counter() -> dict[str, Move]:
    """She rears and snaps at whatever is over her."""
    sat = Pose((-6, 17), (-13, 0), (10, 0), 24, (16, 12), 42, "up", 0.04, nod=26, crystals=HOT)
    windup = [
        replace(STAND, body=(-5, 21), pitch=8, nod=14, tail=16, eye="up", crystals=WAKING),
        sat,
        replace(sat, body=(-6, 15), pitch=32, nod=42, gape=(30, 28), tail=52, squash=0),
        replace(sat, body=(-6, 14), pitch=34, nod=48, gape=(36, 36), tail=56, squash=-0.06),
    ]
    reared = Pose((-4, 38), (-7, 2), (9, 16), 58, (30, 28), 30, "rage", 0.12, nod=32, crystals=HOT)
    shut = replace(
        reared, body=(-4, 45), near_foot=(-6, 10), far_foot=(8, 24), gape=(0, 0), squash=0.2, tail=12
    )
    jaws = [smear((0, 58), (30, 32), (side, 90), 0.3, FLAME) for side in (205, -25)]
    strike = [
        replace(reared, effects=(rush((-27, 17, 24), 2, 42), *jaws)),
        replace(
            shut,
            eye="wince",
            effects=(rush((13, 20), 6, 40), burst((1, 77), (0, 32, 148, 180), 13, 25, "RX")),
        ),
    ]
    landed = replace(STAND, body=(-4, 18), near_foot=(-16, 0), far_foot=(12, 0), gape=(0, 0), eye="shut")
    recover = [
        Pose((-4, 32), (-11, 2), (11, 10), 32, (4, 6), 34, "shut", nod=12, crystals=WAKING),
        replace(landed, squash=0.12, tail=24, effects=(impact(0, 22, 0),)),
        replace(landed, body=(-4, 22), nod=-6, effects=(impact(0, 22, 2),)),
        STAND,
    ]
    return attack("counter", windup, strike, recover)


def stomp() -> dict[str, Move]:
    """She rises, and drops her whole weight on whatever is under her."""
    tall = Pose((-5, 32), (-11, 0), (17, 15), 36, (8, 6), 40, "rage", nod=-40, crystals=HOT, bristle=14)
    windup = [
        replace(STAND, body=(-4, 20), nod=-8, squash=0.06, eye="rage", crystals=WAKING),
        replace(tall, body=(-5, 28), far_foot=(13, 7), pitch=20, nod=-24, tail=24),
        tall,
        replace(tall, body=(-5, 40), near_foot=(-12, 9), far_foot=(18, 21), pitch=42, nod=-46),
    ]
    flat = Pose((-4, 12), (-21, 0), (17, 0), 0, (0, 0), 34, "wince", 0.26, crystals=HOT)
    strike = [
        replace(flat, effects=(rush((-24, -12, 2, 14, 25), 66, 28), quake(26, 22))),
        replace(flat, body=(-4, 13), squash=0.2, tail=44, effects=(billows(28, 0), quake(30, 16))),
    ]
    recover = [
        replace(flat, body=(-4, 15), squash=0.14, tail=0, crystals=WAKING, effects=(billows(28, 1),)),
        replace(SLUMP, body=(-4, 18), near_foot=(-18, 0), effects=(billows(28, 2),)),
        replace(STAND, body=(-4, 22), nod=-5),
        STAND,
    ]
    return attack("stomp", windup, strike, recover)


def pound() -> dict[str, Move]:
    """A stomp from further off, after which she lies winded."""
    windup, strike, recover = (list(move.poses) for move in stomp().values())
    return attack("pound", windup, strike, [*recover[:2], *panting(), *recover[2:]])


def panting() -> list[Pose]:
    return [
        replace(SLUMP, body=(-4, 17 + i % 2), gape=(8 + i % 2 * 6, 4), eye="wince", lolling=True)
        for i in range(6)
    ]


def flood() -> dict[str, Move]:
    """She swells as she does to spit, and then puts her open jaws to the floor."""
    windup = list(spit()["spit_windup"].poses)
    heave = replace(
        STAND, body=(-5, 25), pitch=-14, nod=-14, gape=(24, 12), tail=44, eye="wince", crystals=HOT
    )
    heaves = [
        replace(heave, body=(-5 + i % 2, 25), gape=(24 + i % 2 * 6, 12), tail=44 - i * 4) for i in range(4)
    ]
    return attack("flood", [*windup, *windup[-2:] * 3], Move(heaves, 70), [*panting(), *panting()[:3], STAND])


def roar() -> Move:
    howl = Pose((-3, 28), (-15, 0), (9, 0), 20, (30, 22), 24, "rage", nod=20, crystals=WAKING, bristle=12)
    poses = [
        replace(howl, body=(-3 + i % 2, 28), gape=(30 + i % 2 * 4, 22), effects=(sound((21, 47), 42, i),))
        for i in range(6)
    ]
    return Move(poses, 60)


def sleep() -> Move:
    poses = [
        replace(
            SLUMP, squash=0.06 - wave(t, 1.4) * 0.03, gape=(2 + wave(t, 2), 0), effects=(snore((29, 24), t),)
        )
        for t in turns(8)
    ]
    return Move(poses, 260)


def dazed() -> Move:
    slack = replace(SLUMP, gape=(10, 6), eye="dizzy", lolling=True, squash=0.03, bristle=-14)
    poses = [
        replace(
            slack,
            body=(-4 + wave(t, 1.4), 17),
            nod=wave(t - 0.2, 4) - 4,
            effects=(stars((18, 45), t * 2 % 1),),
        )
        for t in turns(8)
    ]
    return Move(poses, 110)


def defeat() -> dict[str, Move]:
    """She is too heavy to spin: she reels, then comes down on her chin, and her crystals go out."""
    reel = Pose((-6, 27), (-6, 1), (14, 12), 34, (22, 26), 26, "dead", lolling=True, planted=False)
    reeling = [
        replace(
            reel,
            pitch=34 + wave(t, 5),
            near_foot=(-6 + wave(t, 4), 2),
            far_foot=(15, 8 - wave(t, 4)),
            tail=26 + wave(t - 0.25, 10),
        )
        for t in turns(4)
    ]
    down = replace(
        SLUMP,
        body=(-4, 11),
        near_foot=(-27, 0),
        squash=0.14,
        eye="dead",
        lolling=True,
        gape=(5, 0),
        bristle=-16,
    )
    settling = [
        replace(down, squash=0.26, body=(-4, 9), tail=40, effects=(impact(0, 28, 0),)),
        replace(down, squash=0.04, body=(-4, 15), gape=(22, 4), tail=25, effects=(impact(0, 28, 1),)),
        replace(down, tail=14, gape=(14, 0), effects=(impact(0, 28, 2),)),
        replace(down, crystals="DEFI", tail=0),
        replace(down, crystals="CDEF"),
    ]
    return {"dead": Move(reeling, 80), "corpse": Move(settling, [80, 110, 140, 400, 400], loop=False)}


def moves() -> dict[str, Move]:
    struck = replace(STAND, body=(-8, 25), pitch=10, nod=8, gape=(12, 18), tail=25, eye="wince")
    hurry = replace(STAND, body=(-2, 24), pitch=-5, gape=(16, 8))
    return {
        "idle": idle(),
        "walk": Move(stride(STAND, 16, 4, 0.5), frame_ms(16, WALK_SPEED, 8)),
        "run": Move(stride(hurry, 21, 6, 0.375), frame_ms(21, RUN_SPEED, 8, 0.375)),
        "jump": Move(
            [RISING, replace(RISING, pitch=10, near_foot=(-17, 5), far_foot=(2, 5), tail=10)], 140, loop=False
        ),
        "fall": Move([FALLING, replace(FALLING, tail=20, gape=(26, 13), far_foot=(13, 2))], 100),
        "sleep": sleep(),
        "roar": roar(),
        "dazed": dazed(),
        "hurt": Move([struck, replace(struck, body=(-6, 23), pitch=3, nod=3, gape=(5, 8))], 110, loop=False),
        **defeat(),
        **bite(),
        **charge(),
        **pounce(),
        **spit(),
        **counter(),
        **stomp(),
        **pound(),
        **flood(),
    }
