"""The Huntmaster's moves.

Each tell has its own outline. Thrust: upright, the spear drawn far back. Charge: flat as a sprinter, behind
a red point. Pounce: on all fours, the point down. Shot: the bow level; volley: the bow at the sky. Snare: a
noose whirled overhead. Hide: the cloak drawn round him. Stomp: the spear twirls. Counter: it stands upright.
"""

from dataclasses import replace
from random import Random

import numpy as np

from ..cast.sparks import FLARE, GLINT
from ..pixels import Point, fill, grid, outlined
from ..rig import offset, toward
from .effects import burst, impact, puff, rush, smear, sound, spark, stars, streaks, wake, whirl
from .gait import footfall, frame_ms, turns, wave
from .hide import Beast, Effect
from .huntmaster_rig import Pose, helm
from .moves import Move, attack

WALK_SPEED, RUN_SPEED, CHARGE_SPEED = 64, 128, 218  # px/s
STAND = Pose()
GUARD = Pose((-1, 16), 16, (-11, 0), (9, 0)).wielding((-2, 19), 26, 38)
WINDED = Pose((0, 13), 38, (-10, 0), (8, 0), (6, 9), (27, 19), 90, 35, eyes="wince", jaw="slack")
RISING = Pose((0, 21), 4, (-7, 0), (5, 9), (-13, 22), (15, 33), 64, cloak=(266, 0), planted=False)
SEATED = Pose((-3, 4), -4, (13, 0), (18, 0), (-13, 2), (9, 8), 4, 30, dropped=(16, 2), cloak=(232, 0))
LOOSE_LEAVES = [grid(text) for text in (".yY yYy Ly.", "Ly.. .yYy", ".X rX r.", "yY Ly")]


def leaves(centre: Point, radius: float, count: int, turn: float = 0) -> Effect:
    """Leaves torn from the cloak, on a spiral."""

    def draw(beast: Beast) -> None:
        rng = Random(count)
        for index in range(count):
            at = toward(centre, index * 137 + turn * 360, radius * rng.uniform(0.35, 1))
            beast.glow(LOOSE_LEAVES[index % len(LOOSE_LEAVES)], (at[0], max(1, at[1])))

    return draw


def point(tip: float, y: float, length: float, half: float) -> Effect:
    """The air that a thrust drives before it."""

    def draw(beast: Beast) -> None:
        for colour, size in (("y", 1), ("Y", 0.72), ("Z", 0.4)):
            back = tip - length * size
            outline = [(tip, y), (back, y + half * size), (back + length / 4, y), (back, y - half * size)]
            fill(beast.under, beast.region(outline), colour)

    return draw


def breathing(base: Pose, ms: int) -> Move:
    def breath(t: float) -> Pose:
        sag, nod = wave(t) < 0, wave(t - 0.125) < 0
        hand = base.near_hand if base.swung else offset(base.near_hand, 0, wave(t - 0.25, 0.9))
        head = offset(base.head, 0, sag - nod)
        return replace(base, hip=offset(base.hip, 0, -sag), near_hand=hand, head=head, cloak=(250, t))

    return Move([breath(t) for t in turns(8)], ms)


def stride(base: Pose, length: float, lift: float, planted: float, swing: float) -> list[Pose]:
    return [
        replace(
            base,
            hip=offset(base.hip, 0, wave(2 * t - 0.3, 1.2)),
            near_foot=offset(footfall(t, length, lift, planted), base.hip[0] - 2, 0),
            far_foot=offset(footfall(t + 0.5, length, lift, planted), base.hip[0] + 1, 0),
            near_hand=offset(base.near_hand, wave(t - 0.25, swing), wave(2 * t - 0.45)),
            far_hand=offset(base.far_hand, 0, wave(2 * t - 0.45)),
            cloak=(base.cloak[0], t),
        )
        for t in turns(8)
    ]


def panting(*first: Pose) -> list[Pose]:
    """An opening: he leans on the spear, out of breath."""
    heave = replace(WINDED, hip=(0, 14), lean=32, jaw="open", cloak=(248, 0.5))
    return [*first, WINDED, heave, WINDED, heave, GUARD]


def thrust() -> dict[str, Move]:
    coiled = Pose((-6, 17), -10, (-14, 0), (8, 0), eyes="rage", jaw="set", cloak=(262, 0.3))
    windup = [
        GUARD.wielding((-5, 22), 10, 36),
        replace(coiled, hip=(-3, 17), lean=0).wielding((-13, 24), 0, 36),
        coiled.wielding((-20, 24), 0, 36),
        replace(coiled, far_foot=(6, 4)).wielding((-23, 24), 0, 36, spark(FLARE, (13, 24))),
        replace(coiled, hip=(-7, 16), far_foot=(6, 6)).wielding((-25, 23), 0, 36, spark(GLINT, (11, 23))),
    ]
    lunge = Pose((7, 11), 40, (-13, 0), (19, 0), eyes="rage", jaw="roar", cloak=(180, 0.2))
    strike = [
        lunge.wielding((17, 14), 0, 40, point(64, 14, 36, 10), streaks(-4, (8, 30), 22)),
        replace(lunge, cloak=(172, 0.5)).wielding((18, 14), 0, 40, point(64, 14, 20, 6)),
    ]
    spent = replace(lunge, eyes="wince", jaw="open", cloak=(215, 0.8))
    recover = [
        spent.wielding((17, 12), -12, 40, puff((56, 1), 1, 0)),
        replace(spent, cloak=(240, 0)).wielding((16, 12), -14, 41, puff((56, 1), 1, 2)),
        replace(spent, hip=(4, 13), lean=18, cloak=(255, 0.2)).wielding((12, 14), -14, 44),
        replace(spent, hip=(2, 14), lean=4, far_foot=(14, 0), cloak=(262, 0.4)).wielding((5, 17), -10, 42),
        GUARD,
    ]
    return attack("thrust", windup, strike, recover)


def shooting(name: str, body: Pose, grip: Point, angle: float, arrows: int) -> dict[str, Move]:
    tip = toward(grip, angle, 12)
    windup = [
        replace(STAND.aiming((13, 24), -26, 4, 0), near_hand=(-11, 38)),
        replace(body, eyes="sly").aiming(offset(grip, -3, -3), angle - 12, 7, arrows),
        body.aiming(grip, angle, 13, arrows),
        replace(body.aiming(grip, angle, 18, arrows), cloak=(246, 0.3)),
        replace(body.aiming(grip, angle, 21, arrows), cloak=(242, 0.6), effects=(spark(GLINT, tip),)),
    ]
    loosed = replace(body.aiming(offset(grip, 1, 0), angle, 29, 0), jaw="open", cloak=(215, 0.2))
    snap = burst(grip, (angle - 24, angle, angle + 24), 6, 17)
    strike = [replace(loosed, effects=(snap,)), replace(loosed, cloak=(225, 0.5))]
    watching = replace(loosed, jaw="grin", cloak=(245, 0.8))
    lowered = replace(STAND.aiming((14, 22), -30, 4, 0), near_hand=(-8, 19))
    if arrows == 1:
        return attack(
            name, windup, strike, [watching, replace(watching, near_hand=(-10, 23)), lowered, STAND]
        )
    peering = replace(lowered, lean=-8, near_hand=(3, 39), eyes="up", jaw="open")  # To see where they fall.
    return attack(name, windup, strike, [watching, peering, replace(peering, cloak=(250, 0.5)), lowered])


def shots() -> dict[str, Move]:
    level = Pose((-1, 17), 2, (-11, 0), (9, 0), jaw="set")
    kneeling = Pose((-3, 11), -20, (-15, 0), (9, 0), eyes="up", jaw="open", hot=True, head=(-2, 0))
    raised = shooting("shot", replace(level, lean=-10, eyes="up"), (17, 35), 26, 1)
    return {
        **shooting("shot", level, (20, 27), 0, 1),
        **{f"{tag}_up": move for tag, move in raised.items()},
        **shooting("volley", kneeling, (11, 34), 58, 3),
    }


def snare() -> dict[str, Move]:
    back = Pose((-2, 18), -8, (-10, 0), (8, 0), far_hand=(16, 24), holds="rod")
    windup = [replace(STAND, hip=(0, 16), near_hand=(-5, 14), holds="rod")]
    for step, hand in enumerate([(-19, 30), (-18, 40), (-22, 36), (-23, 31)]):
        ring = smear(offset(hand, -4, 12), (13, 5), (step * 170 + 260, step * 170), 0.3, "&$7")
        windup.append(replace(back, near_hand=hand, cloak=(258, step / 4), effects=(ring,)))
    cast = Pose((4, 16), 30, (-11, 0), (12, 0), (25, 22), (-6, 24), 118, jaw="open", cloak=(205, 0.2))
    strike = [
        replace(cast, effects=(smear((2, 28), (27, 26), (140, -8), 0.2, "&$7"),)),
        replace(cast, near_hand=(21, 15), cloak=(195, 0.5)),
    ]
    return attack(
        "snare", windup, strike, [replace(cast, near_hand=(10, 15), lean=20), *beckoning()[1:5], STAND]
    )


def beckoning() -> list[Pose]:
    smug = Pose((-1, 19), -4, (-7, 0), (8, 0), (-14, 22), spear=108, choke=32, swung=True)
    hands = [(13, 23), (21, 28), (16, 33), (21, 28), (16, 33), (21, 28)]
    return [replace(smug, far_hand=hand, cloak=(252, step / 6)) for step, hand in enumerate(hands)]


def charge() -> dict[str, Move]:
    low = Pose((-7, 12), 58, (-19, 0), (1, 0), eyes="rage", cloak=(195, 0), hot=True, head=(1, 2))
    windup = [GUARD.wielding((-3, 16), 8, 36)]
    for age, foot in enumerate([(-15, 0), (-24, 4), (-12, 3), (-15, 0), (-24, 4)]):
        pawing = replace(low, near_foot=foot, cloak=(205, age / 3))
        windup.append(pawing.wielding((-5, 9), 0, 36, puff((-25, 1), -1, age % 3)))
    windup.append(replace(low, hip=(-9, 14), lean=68).wielding((-7, 8), 0, 36, spark(FLARE, (29, 8))))
    racing = replace(low, hip=(-9, 15), lean=56, jaw="roar", cloak=(172, 0)).wielding((-4, 11), 0, 34)
    gallop = [
        replace(pose, effects=(wake(-22, (5, 12, 20, 36), step),))
        for step, pose in enumerate(stride(racing, 26, 9, 0.375, 0))
    ]
    skid = Pose((-5, 12), -18, (-5, 0), (14, 0), (-20, 24), (12, 28), 64, eyes="wince", helm=(2, 1))
    skids = [replace(skid, cloak=(290 - 20 * age, 0), effects=(puff((18, 1), 1, age),)) for age in (0, 2)]
    return attack("charge", windup, Move(gallop, frame_ms(26, CHARGE_SPEED, 8, 0.375)), panting(*skids))


def pounce() -> dict[str, Move]:
    cat = Pose((-4, 8), 46, (-10, 0), (5, 0), (9, 2), (17, 27), -62, 27, eyes="up", hot=True)
    windup = [replace(GUARD, hip=(-2, 13), lean=28, eyes="up")]
    for age in range(3):
        windup.append(
            replace(
                cat, hip=(-4, 9 - age), cloak=(175 - 20 * age, age / 3), effects=(puff((-14, 1), -1, age),)
            )
        )
    windup.append(replace(cat, hip=(-5, 6), lean=52, squash=0.12, cloak=(122, 0)))
    tucked = Pose((-4, 19), 14, (-9, 9), (3, 12), eyes="rage", jaw="roar", hot=True, planted=False)
    flight = [
        replace(RISING, squash=-0.1, eyes="up", far_foot=(1, 2), hot=True),
        replace(tucked, cloak=(225, 0.3)).wielding((6, 34), -10, 26),
        replace(tucked, cloak=(150, 0.6)).wielding((11, 36), -90, 36),
        replace(tucked, cloak=(118, 0.9)).wielding((11, 33), -90, 38, rush((-12, 20), 60, 18)),
    ]
    stuck = Pose((-4, 8), 26, (-13, 0), (4, 0), eyes="wince", jaw="set")
    tugging = replace(stuck, hip=(-7, 13), lean=-16, far_foot=(8, 0), jaw="open", cloak=(262, 0.3))
    recover = [
        replace(stuck, cloak=(150 + 45 * age, 0)).wielding((13, 24), -90, 31, impact(10, 10, age))
        for age in range(3)
    ]
    recover += [replace(tugging, lean=lean).wielding((8, 27), -80, 34) for lean in (-16, -4, -20, -6)]
    return attack("pounce", windup, flight, [*recover, GUARD])


def horn() -> dict[str, Move]:
    herald = Pose((0, 20), -10, near_hand=(9, 32), far_hand=(-13, 27), spear=98, holds="horn", jaw="blow")
    windup = [
        replace(herald, lean=8, hip=(0, 18), near_hand=(4, 19), jaw="grin"),
        replace(herald, lean=0, near_hand=(9, 27), jaw="open"),
        replace(herald, lean=-15, squash=-0.06, eyes="shut", near_hand=(7, 33)),
    ]
    strike = [
        replace(
            herald,
            eyes="wince",
            helm=(0, i % 2),
            cloak=(210, i / 3),
            effects=(sound((21, 46), 50, i, "ZYy"),),
        )
        for i in range(6)
    ]
    return attack("horn", windup, Move(strike, 70), [windup[1], windup[0], STAND])


def hide() -> dict[str, Move]:
    flung = Pose((0, 19), -6, near_hand=(-20, 34), far_hand=(14, 26), cloak=(170, 0.2))
    huddled = Pose((0, 14), 10, (-4, 0), (4, 0), far_hand=(8, 20), choke=32, wrapped=True)
    windup = [replace(flung, near_hand=(-15, 24), cloak=(215, 0)), flung, replace(flung, cloak=(150, 0.5))]
    windup += [huddled, replace(huddled, hip=(0, 11), effects=(leaves((0, 14), 18, 5),))]
    sunk = replace(huddled, hip=(0, 3), squash=0.25, spear=None, far_hand=(4, 8), eyes="shut")
    strike = [
        replace(sunk, effects=(smear((0, 14), (22, 12), (300, 10), 0.3, "Ly"), leaves((0, 16), 22, 22)))
    ]
    for age, count in enumerate((60, 40, 22, 9)):
        strike.append(Pose(gone=True, effects=(leaves((0, 18 + 3 * age), 18 + 5 * age, count, age / 9),)))
    return attack("hide", windup, strike, [STAND])


def stomp() -> dict[str, Move]:
    """He twirls the spear overhead, and whips it round at the height of his knees."""
    tall = Pose((0, 20), -4, (-8, 0), (8, 0), (15, 29), (13, 27), eyes="rage", jaw="set", hot=True, choke=27)
    windup = [
        replace(
            tall,
            spear=angle,
            swung=True,
            effects=(smear((15, 29), (27, 27), (angle + 110, angle), 0.14, "rRX"),),
        )
        for angle in (45, -45, -135, -290)
    ]
    low = Pose((0, 9), 14, (-14, 0), (13, 0), eyes="rage", jaw="roar", hot=True, cloak=(175, 0.2))
    strike = [
        low.wielding((2, 14), 0, 32, whirl((0, 14), (35, 11), -10)),
        replace(low, lean=-8, cloak=(160, 0.6)).wielding((-3, 14), 180, 30, whirl((0, 14), (35, 11), -170)),
    ]
    spent = replace(low, hip=(0, 12), hot=False, jaw="set", cloak=(225, 0.8))
    return attack("stomp", windup, strike, [spent.wielding((0, 16), 12, 32, impact(0, 22, 1)), GUARD])


def counter() -> dict[str, Move]:
    """He sinks under the spear, and drives it straight up."""
    low = Pose((-3, 9), -4, (-13, 0), (9, 0), eyes="up", jaw="set", hot=True, head=(-2, 0))
    windup = [
        replace(GUARD, eyes="up").wielding((5, 17), 60, 34),
        replace(low, hip=(-2, 13)).wielding((11, 14), 90, 38),
        low.wielding((11, 9), 90, 42),
        replace(low, hip=(-3, 7), jaw="open").wielding((11, 6), 90, 44, spark(FLARE, (11, 50))),
    ]
    tall = Pose(
        (-3, 24), -6, (-6, 3), (3, 6), eyes="up", jaw="roar", hot=True, cloak=(268, 0.4), head=(-3, 0)
    )
    strike = [
        tall.wielding((7, 42), 90, 50, rush((-12, -3, 7, 16), 48, 96)),
        replace(tall, cloak=(262, 0.7)).wielding(
            (7, 43), 90, 50, burst((7, 84), (20, 60, 120, 160), 6, 16, "RX")
        ),
    ]
    return attack("counter", windup, strike, [replace(windup[1], hot=False), GUARD])


def roar() -> Move:
    howl = Pose((0, 17), -16, (-11, 0), (10, 0), (-22, 30), (15, 38), 72, eyes="rage", jaw="roar")
    poses = [
        replace(howl, head=(i % 2, 1), cloak=(190, i / 6), effects=(sound((8, 35), 10, i),)) for i in range(6)
    ]
    return Move(poses, 60)


def waiting() -> Move:
    """He never sleeps. He squats, and whets the spear."""
    squat = Pose((-3, 7), 22, (-6, 0), (6, 0), far_hand=(14, 12), spear=26, choke=16, jaw="set")
    poses = []
    for step, along in enumerate((0, 3, 6, 8, 5, 2)):
        hand = toward((15, 16), 26, along)
        sparks = (burst(offset(hand, 3, -1), (10, 55), 3, 8),) * (step in (2, 3))
        poses.append(replace(squat, near_hand=hand, lean=22 + along, cloak=(240, step / 6), effects=sparks))
    return Move(poses, [320, 80, 70, 160, 120, 120])


def talk() -> Move:
    hands = [(4, 21), (9, 24), (12, 27), (12, 28), (10, 25), (6, 22)]
    jaws = ("open", "set", "open", "grin", "open", "grin")
    poses = [
        replace(STAND, lean=4, near_hand=hand, jaw=jaw, head=(0, jaw == "open"), cloak=(252, step / 6))
        for step, (hand, jaw) in enumerate(zip(hands, jaws, strict=True))
    ]
    return Move(poses, 120)


def laugh() -> Move:
    back = replace(STAND, lean=-12, near_hand=(1, 21), far_hand=(16, 26), eyes="shut")
    poses = [
        replace(back, hip=(0, 19 - i % 2), jaw=("roar", "open")[i % 2], helm=(0, i % 2), cloak=(256, i / 4))
        for i in range(4)
    ]
    return Move(poses, 100)


def bow() -> Move:
    """A mocking bow."""
    poses = [
        replace(
            STAND, hip=(-lean / 12, 19 - lean / 20), lean=lean, near_hand=hand, eyes=eyes, far_hand=(24, 25)
        )
        for lean, hand, eyes in ((0, (-16, 30), "sly"), (24, (2, 24), "sly"), (52, (8, 16), "shut"))
    ]
    return Move([*poses, poses[1], STAND], [160, 110, 600, 110, 200], loop=False)


def dazed() -> Move:
    groggy = replace(SEATED, eyes="dizzy", jaw="slack", helm=(-2, 0))
    poses = [
        replace(groggy, lean=wave(t, 6), head=(wave(t - 0.1), -1), effects=(stars((0, 52), t * 2 % 1),))
        for t in turns(8)
    ]
    return Move(poses, 110)


def hanging() -> Move:
    """The view turns this upside down, so his arms and his cloak hang upward."""

    def kick(t: float) -> Pose:
        hands = (-13 + wave(t, 4), 41), (15 - wave(t, 4), 40 + wave(t + 0.25, 2))
        body = Pose((0, 17), wave(t, 6), (-1, 0), (9 + wave(t, 3), 8 + wave(t + 0.25, 3)), *hands, None)
        return replace(body, eyes="rage", jaw="roar" if t < 0.5 else "open", cloak=(118, t), squash=0.1)

    return Move([kick(t) for t in turns(6)], 90)


def dead() -> Move:
    def reel(t: float) -> Pose:
        feet = (12, 5 + wave(t, 3)), (19, 14 - wave(t, 3))
        hands = (-22, 20 + wave(t, 5)), (10, 40 - wave(t, 2))
        body = Pose((4, 17), -38, *feet, *hands, 60 + wave(t, 14), planted=False)
        return replace(body, eyes="dead", jaw="roar", helm=(-2, 4), cloak=(205, t))

    return Move([reel(t) for t in turns(4)], 80)


def corpse() -> Move:
    """He lands on his back in a shower of leaves, and the helm rolls off a bald head."""
    flat = Pose((6, 4), -76, (25, 0), (27, 1), (0, 1), (-2, 8), 3, 30, dropped=(22, 2), cloak=(190, 0))
    flat = replace(flat, eyes="dead", jaw="slack", head=(0, -1), helm=None)
    bounce = [
        replace(flat, near_foot=(21, 10), far_foot=(19, 16), far_hand=(0, 24)),
        replace(flat, hip=(6, 8), near_foot=(22, 13), far_foot=(21, 19), far_hand=(2, 27)),
        replace(flat, near_foot=(24, 4), far_hand=(3, 18)),
    ]
    poses = [
        replace(pose, effects=(impact(0, 22, age), leaves((0, 14), 20 + 7 * age, 14 - 3 * age)))
        for age, pose in enumerate(bounce)
    ] + [flat] * 2
    for turn, at in enumerate([(-26, 26), (-33, 30), (-40, 22), (-44, 14), (-46, 8)]):
        rolling = spark(outlined(np.pad(np.rot90(helm(), turn), 1)), at)
        poses[turn] = replace(poses[turn], effects=(*poses[turn].effects, rolling))
    return Move(poses, [80, 110, 110, 130, 400], loop=False)


def moves() -> dict[str, Move]:
    struck = Pose((-2, 18), -16, (-7, 0), (9, 3), (-18, 24), (14, 28), 76, eyes="wince", jaw="roar")
    flinch = [replace(struck, helm=(-1, 3)), replace(struck, lean=-6, far_foot=(8, 0), jaw="set")]
    prowl = replace(GUARD, hip=(-1, 17), lean=22, cloak=(236, 0)).wielding((-1, 18), 14, 34)
    lope = Pose((-2, 17), 34, near_hand=(-5, 19), far_hand=(15, 20), spear=14, choke=22, cloak=(192, 0))
    falling = replace(RISING, lean=14, near_foot=(-6, 3), far_foot=(8, 1), near_hand=(-15, 33), helm=(0, 1))
    tucked = replace(RISING, near_foot=(-6, 8), far_foot=(7, 11), cloak=(240, 0.4))
    return {
        "idle": breathing(STAND, 150),
        "ready": breathing(GUARD, 100),
        "walk": Move(stride(prowl, 20, 5, 0.5, 0), frame_ms(20, WALK_SPEED, 8)),
        "run": Move(stride(lope, 24, 8, 0.375, 7), frame_ms(24, RUN_SPEED, 8, 0.375)),
        "jump": Move([RISING, tucked], 140, loop=False),
        "fall": Move([replace(falling, cloak=(150, t)) for t in turns(3)], 80),
        "sleep": waiting(),
        "talk": talk(),
        "taunt": Move(beckoning()[1:5], 170),
        "laugh": laugh(),
        "bow": bow(),
        "roar": roar(),
        "dazed": dazed(),
        "hanging": hanging(),
        "hurt": Move(flinch, 110, loop=False),
        "dead": dead(),
        "corpse": corpse(),
        **thrust(),
        **shots(),
        **snare(),
        **charge(),
        **pounce(),
        **horn(),
        **hide(),
        **stomp(),
        **counter(),
    }
