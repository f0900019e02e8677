"""The hero's animations. Strides match his ground speed, and the cloak always settles last."""

from collections.abc import Sequence
from dataclasses import replace

from ..palette import recolour
from ..pixels import Point, grid
from ..rig import offset
from ..sheet import Clip
from .climbing import Back, climb, hang, swung
from .hero_rig import SWORD_LENGTH, Cloak, Pose, draw
from .puppet import Puppet, Trail
from .sparks import FLARE, GLINT

STEEL, FADING = "tTWWW", "tT"
THROW_MS = (60, 70, 70)
GLEAMS = [recolour("YT", "ZW")[spark] for spark in (grid(".Y. YWY .Y."), GLINT, FLARE)]  # Small to large.

# fmt: off
STAND = Pose((0, 10), (0, 7), (-4, 0), (3, 0), (0, 10), -27, (4, 11), Cloak(238, 268, 0, 12))
# Each breath: the chest sinks, and the sword hand follows a frame late. He blinks on the second.
BREATH = [(0, 0), (0, 0), (0, 0), (1, 0), (1, 1), (1, 1), (1, 1), (0, 1)]
IDLE = [
    replace(STAND, spine=(0, 7 - chest), sword_hand=(0, 10 - hand), free_hand=(4, 11 - hand),
            cloak=Cloak(234 + 3 * chest, 268, i / 8, 15), eyes="shut" if i == 12 else "open")
    for i, (chest, hand) in enumerate(BREATH * 2)
]

# One leg's cycle: contact, down, push, toe-off, kick up, fold, knee drive, reach.
STRIDE = [(7, 0), (1, 0), (-6, 0), (-9, 4), (-8, 7), (-3, 5), (4, 4), (8, 3)]
RUN = [
    Pose((0, height), (4, 6), STRIDE[i], STRIDE[(i + 4) % 8], (-3 - swing // 2, height + 2), 180,
         (6 + swing, height + 2 + swing // 2), Cloak(172, 204, i / 4, 38, 21))
    for i, (height, swing) in enumerate(zip([9, 8, 9, 11] * 2, [3, 2, 0, -2, -3, -2, 0, 2], strict=True))
]
# He leans into the water with his knees high and his sword held dry. The cloak floats behind him.
WADING_STRIDE = [(6, 0), (2, 0), (-2, 0), (-6, 0), (-7, 2), (-3, 4), (3, 5), (7, 3)]
WADE = [
    Pose((0, height), (2, 7), WADING_STRIDE[i], WADING_STRIDE[i - 4], (-5 - swing // 2, height + 6), 153,
         (8 + swing, height + 5), Cloak(196, 222, i / 4, 24, 19))
    for i, (height, swing) in enumerate(zip([9, 9, 10, 10] * 2, [2, 1, 0, -1, -2, -1, 0, 1], strict=True))
]
SKID = [
    Pose((0, 8), (-2, 7), (-3, 0), (7, 0), (-6, 11), 180, (4, 14), Cloak(165, 205, 0.2, 30, 17)),
    Pose((0, 7), (-3, 7), (-3, 0), (8, 0), (-7, 10), 180, (4, 14), Cloak(200, 255, 0.5, 40, 15), "fierce"),
    Pose((0, 7), (-2, 7), (-3, 0), (8, 0), (-6, 9), 207, (5, 12), Cloak(255, 305, 0.8, 25, 17), "fierce"),
]
HALT = [  # The cloak overtakes him, and falls back.
    Pose((0, 8), (2, 6), (-5, 0), (5, 0), (-3, 9), 207, (6, 10), Cloak(196, 236, 0.3, 34)),
    Pose((0, 9), (0, 7), (-4, 0), (4, 0), (-1, 9), -63, (5, 11), Cloak(240, 282, 0.6, 26, 18)),
    Pose((0, 10), (0, 7), (-4, 0), (3, 0), (0, 10), -27, (4, 11), Cloak(252, 286, 0.9, 16, 18)),
]
JUMP = [
    Pose((0, 11), (1, 8), (-2, 0), (1, 2), (-3, 12), 225, (5, 14), Cloak(250, 272, 0, 8), nod=1),
    Pose((0, 11), (1, 7), (-3, 1), (4, 6), (-4, 12), 207, (6, 15), Cloak(238, 266, 0.3, 18), nod=1),
    Pose((0, 11), (1, 7), (-3, 2), (4, 6), (-4, 12), 207, (7, 15), Cloak(228, 260, 0.6, 24), nod=1),
]
APEX = [
    Pose((0, 11), (2, 6), (-2, 4), (4, 6), (-5, 13), 207, (8, 13), Cloak(200, 245, 0.9, 30)),
    Pose((0, 11), (2, 6), (-1, 5), (4, 5), (-5, 14), 180, (9, 14), Cloak(172, 222, 0.2, 34)),
]
FALL = [
    Pose((0, 10), (1, 7), (-5, 2 + i // 2), (4, 1), (-6, 14), 180, (8, 14 + i % 2),
         Cloak(130, 176, i / 4, 34), nod=-1)
    for i in range(4)
]
LAND = [
    Pose((0, 4), (2, 5), (-6, 0), (5, 0), (-7, 6), 180, (7, 3), Cloak(135, 185, 0.1, 25), "shut", -1),
    Pose((0, 6), (2, 6), (-5, 0), (4, 0), (-5, 7), 180, (7, 7), Cloak(185, 228, 0.4, 35)),
    Pose((0, 9), (1, 7), (-4, 0), (3, 0), (0, 9), -27, (5, 10), Cloak(222, 262, 0.7, 22)),
]
CROUCH = [
    Pose((-2, 4), (5, 1 - sag), (2, 0), (-6, 0), (-2, 2), None, (7, 1), Cloak(205, 250, i / 6, 25, 9),
         "shut" if i == 4 else "open", draped=True)
    for i, sag in enumerate([0, 0, 0, 1, 1, 1])
]
CREEP = [(4, 0), (0, 0), (-4, 0), (-8, 1), (-4, 1), (2, 1)]
SNEAK = [
    Pose((-2, 5), (6 + (i % 3 == 1), 0), CREEP[i], CREEP[(i + 3) % 6], (3 - reach, 1), None,
         (9 + reach // 2, 4), Cloak(165, 205, i / 3, 35, 12), draped=True)
    for i, reach in enumerate([2, 1, 0, -1, 0, 1])
]
WALL_SLIDE = [
    Pose((-3, 9), (-1, 7), (0, 0), (2, 4), (-8, 11), 207, (3, 15), Cloak(138, 184, i / 4, 28, 17), nod=-1)
    for i in range(4)
]
DASH = [
    Pose((0, 8), (7, 3), (-10, 5), (-5, 2), (-2, 8), 180, (12, 8), Cloak(172, 186, i / 3, 14, 27), "fierce",
         streaks=(((-14 - 3 * i, 19), (-2 - 4 * i, 19), "T"), ((-24 - 2 * i, 2), (-13 - 3 * i, 2), "t")))
    for i in range(3)
]
THROW = [
    Pose((2, 8), (4, 6), (-6, 0), (6, 0), (-3, 10), 180, (14, 14), Cloak(185, 225, 0.2), "fierce",
         streaks=(((12, 17), (19, 17), "T"), ((17, 14), (23, 14), "W"))),
    Pose((2, 8), (4, 6), (-6, 0), (6, 0), (-3, 10), 180, (13, 11), Cloak(195, 235, 0.5), "fierce"),
    Pose((1, 9), (2, 7), (-5, 0), (4, 0), (-2, 10), 207, (8, 10), Cloak(218, 255, 0.8, 24)),
]
LOW_THROW = [
    replace(CROUCH[0], free_hand=(15, 9), eyes="fierce", streaks=(((17, 10), (23, 10), "W"),)),
    replace(CROUCH[1], free_hand=(14, 7), eyes="fierce"),
    replace(CROUCH[2], free_hand=(10, 3)),
]
HURT = [
    Pose((0, 10), (-4, 6), (2, 2), (7, 5), (-9, 13), 153, (4, 18), Cloak(215, 275, 0.1, 30, 17), "wide", 1),
    Pose((-1, 9), (-3, 7), (0, 1), (6, 3), (-8, 12), 180, (4, 15), Cloak(228, 285, 0.4, 35, 17), "shut", 1),
    Pose((-1, 7), (1, 6), (-5, 0), (4, 0), (-6, 8), 207, (4, 9), Cloak(205, 255, 0.7, 30), "fierce", -1),
]
CORPSE = [
    Pose((-1, 8), (-1, 7), (-4, 0), (3, 0), (4, 11), -27, (4, 12), Cloak(200, 250, 0.7), "wide"),
    Pose((-1, 4), (2, 6), (-7, 0), (-4, 0), (9, 10), -90, (8, 10), Cloak(170, 225, 0.9), "shut", -1),
    Pose((-1, 4), (3, 5), (-7, 0), (-4, 0), (10, 9), -90, (9, 9), Cloak(218, 258, 0.2, 14), "shut", -1),
    Pose((0, 4), (6, 3), (-7, 0), (-5, 0), (9, 3), None, (10, 4), Cloak(170, 215, 0.5), "out", -1),
    Pose((0, 2), (8, -2), (-10, 2), (-8, 4), (12, 1), None, (13, 1), Cloak(140, 185, 0.8), "out", -1),
    Pose((0, 2), (8, -2), (-10, 0), (-9, 1), (12, 1), None, (13, 1), Cloak(150, 195, 0.1, 25, 11), "out", -1,
         draped=True),
    Pose((0, 2), (8, -2), (-12, 0), (-10, 0), (12, 1), None, (13, 1), Cloak(180, 200, 0.4, 12, 7), "out", -1,
         draped=True),
]
CORPSE = [replace(pose, dropped=pose.sword_angle is None) for pose in CORPSE]
SALUTE = Pose((0, 10), (0, 7), (-4, 0), (4, 0), (9, 21), 90, (-6, 11), Cloak(195, 235, 0), "glad", 1, True)
GLEAM = {1: (GLINT, (9, 36)), 2: (FLARE, (9, 36)), 3: (GLINT, (9, 36))}
CHEER = [replace(SALUTE, cloak=Cloak(192, 232, i / 4, 30), spark=GLEAM.get(i)) for i in range(8)]

GUARD = Pose((-1, 8), (0, 7), (-6, 0), (5, 0), (8, 11), 90, (7, 9), Cloak(205, 250, 0.1, 30), "fierce")
PARRY = [
    replace(GUARD, spark=(GLEAMS[1], (8, 23)),
            streaks=(((12, 14), (14, 13), "t"), ((12, 19), (16, 17), "T"))),
    replace(GUARD, cloak=Cloak(212, 256, 0.3, 28), spark=(GLEAMS[2], (8, 24))),
    replace(GUARD, cloak=Cloak(222, 262, 0.5, 24), spark=(GLEAMS[0], (8, 26))),
]
PARRY_MISS = [  # He leans on a blow that never comes, and stumbles after it.
    Pose((1, 9), (3, 6), (-6, 1), (5, 0), (10, 11), 45, (-4, 14), Cloak(212, 255, 0.6, 24), "wide"),
    Pose((3, 9), (5, 5), (-7, 5), (5, 0), (11, 8), -27, (-3, 19), Cloak(180, 230, 0.8), "wide", -1),
    Pose((3, 8), (6, 5), (-6, 7), (5, 0), (10, 7), -27, (-1, 21), Cloak(165, 215, 0.1), "wide", -1),
    Pose((2, 6), (4, 5), (-4, 0), (7, 0), (6, 6), -27, (11, 6), Cloak(205, 248, 0.4, 28), "shut", -1),
    Pose((1, 9), (1, 7), (-4, 0), (5, 0), (2, 9), -27, (5, 11), Cloak(228, 264, 0.7, 20)),
]
FLING = Pose((2, 8), (2, 7), (-7, 0), (8, 0), (12, 19), 45, (-6, 15), Cloak(138, 215, 0.4, 40, 25), "fierce",
             1, True)
PARRY_HIT = [
    Pose((-2, 7), (-1, 7), (-8, 0), (5, 0), (7, 12), 90, (6, 10), Cloak(160, 235, 0.1, 40, 23), "fierce",
         spark=(GLEAMS[2], (8, 20))),
    replace(FLING, trail=Trail((6, 17), (21, 20), (160, 15), 0.42, STEEL)),
    replace(FLING, sword_hand=(13, 15), sword_angle=27, cloak=Cloak(152, 222, 0.65, 40, 24)),
    Pose((1, 9), (1, 7), (-5, 0), (6, 0), (7, 11), 0, (-3, 12), Cloak(200, 248, 0.9, 30, 22), "fierce"),
]
STAB = Pose((0, 5), (3, 5), (-9, 0), (6, 0), (2, 7), 0, (12, 13), Cloak(195, 232, 0.4, 22), "fierce")
TAKEDOWN = [
    Pose((-2, 5), (2, 5), (-7, 0), (3, 0), (-9, 7), 0, (7, 12), Cloak(222, 258, 0, 14), "fierce"),
    replace(STAB, streaks=(((11, 4), (16, 4), "t"),)),
    replace(STAB, spine=(4, 5), cloak=Cloak(208, 242, 0.6, 18), nod=-1, spark=(GLEAMS[0], (16, 7))),
    Pose((0, 5), (3, 5), (-8, 0), (6, 0), (-4, 7), 0, (10, 10), Cloak(222, 254, 0.8, 14), "fierce"),
    Pose((0, 8), (1, 7), (-5, 0), (4, 0), (-1, 8), -27, (5, 10), Cloak(232, 264, 0, 12)),
]
PLUNGE = Pose((-2, 11), (3, 6), (-8, 8), (-3, 6), (5, 8), -90, (5, 10), Cloak(105, 150, 0.3, 26, 23),
              "fierce", -1, airborne=True)
TAKEDOWN_AIR = [
    replace(PLUNGE, spine=(0, 7), near_foot=(-5, 4), sword_hand=(8, 22), free_hand=(8, 24),
            cloak=Cloak(150, 205, 0), nod=0, sword_behind=True, spark=(GLEAMS[0], (8, 7))),
    replace(PLUNGE, streaks=(((11, 4), (11, 24), "T"), ((10, -5), (10, 1), "t"), ((0, -4), (0, 2), "t"))),
    replace(PLUNGE, hip=(-2, 9), sword_hand=(5, 6), free_hand=(5, 8), cloak=Cloak(115, 160, 0.6, 30, 23),
            streaks=(((11, 12), (11, 22), "t"),), spark=(GLEAMS[1], (5, -9))),
    replace(PLUNGE, hip=(-2, 9), sword_hand=(5, 6), free_hand=(5, 8), cloak=Cloak(140, 190, 0.9)),
]

HANG = [
    Pose((sway - 3, 10), (-3 - sway, 7), (2 * sway - 4, 1), (2 * sway, 3), (-10, 11), 243, (1, 27),
         Cloak(232 + 4 * sway, 266, i / 6, 18))
    for i, sway in enumerate([0, 1, 1, 0, -1, -1])
]
PULL = [
    Pose((-8, 10), (2, 7), (-15, 3), (-11, 1), (-12, 13), 207, (2, 26), Cloak(205, 240, i / 3, 22, 25),
         "fierce", 1, airborne=True)
    for i in range(3)
]
# For scenes, with his sword put away.
WALKING_STRIDE = [(6, 0), (3, 0), (0, 0), (-3, 0), (-6, 1), (-4, 3), (0, 3), (4, 2)]
WALK = [
    replace(STAND, hip=(0, height), spine=(1, 7), near_foot=WALKING_STRIDE[i], far_foot=WALKING_STRIDE[i - 4],
            sword_hand=(-swing, 10), free_hand=(4 + swing, 11), cloak=Cloak(222, 256, i / 8, 20))
    for i, (height, swing) in enumerate(zip([9, 10, 10, 10] * 2, [2, 1, 0, -1, -2, -1, 0, 1], strict=True))
]
REST = [replace(pose, sword_angle=None, sword_hand=(-1, pose.sword_hand[1])) for pose in IDLE]
GAZE = [
    replace(REST[0], spine=(-1, 7), nod=1, eyes="wide", cloak=Cloak(196, 232, i / 6, 30)) for i in range(6)
]
# He reaches up the rope, hangs his weight on it, and lets it take him back. Each is his hip and his hands.
HAUL = [
    Pose(hip, (lean, 7), (-3, lift), (4, lift), (7, hands - 2), None, (8, hands + 1),
         Cloak(238 - 5 * max(0, 18 - hands), 268, i / 6, 20), eyes, int(hands > 18), sword_behind=hands > 20)
    for i, (hip, lean, hands, lift, eyes) in enumerate([
        ((0, 10), 0, 19, 0, "open"), ((1, 11), 1, 23, 0, "open"), ((2, 13), 1, 27, 2, "open"),
        ((2, 13), 1, 27, 2, "fierce"), ((0, 9), 1, 18, 0, "fierce"), ((-2, 6), 2, 11, 0, "shut"),
        ((-3, 5), 3, 8, 0, "shut"), ((-3, 5), 3, 8, 0, "shut"), ((-1, 8), 1, 14, 0, "open"),
        ((0, 10), 0, 19, 0, "open"),
    ])
]
HAUL_MS = (90, 90, 90, 160, 60, 60, 70, 260, 130, 110)
HANDBELL = grid("...L... ...l... ..ZYy.. .ZWYYy. .ZYYYy. ZZYYYyy ...y...")
HIGH = Pose((0, 10), (0, 7), (-5, 0), (4, 0), (-4, 10), 207, (8, 26), Cloak(228, 265, 0, 15), "fierce", 1)
TOLL = [
    replace(HIGH, hip=(0, 9), free_hand=(8, 16), spark=(HANDBELL, (9, 20))),
    replace(HIGH, free_hand=(5, 27), spark=(HANDBELL[::-1], (5, 31))),
    replace(HIGH, free_hand=(11, 22), cloak=Cloak(160, 215, 0.3, 40, 24), spark=(HANDBELL.T, (15, 23))),
    replace(HIGH, cloak=Cloak(170, 220, 0.6, 36, 23), spark=(HANDBELL[::-1], (8, 30))),
    replace(HIGH, free_hand=(11, 21), cloak=Cloak(190, 235, 0.9, 30), spark=(HANDBELL.T, (15, 22))),
    replace(HIGH, free_hand=(8, 14), cloak=Cloak(220, 258, 0.2, 20), nod=0, spark=(HANDBELL, (9, 11))),
]

# A cut is its wind-up, the pose it lands in with its trail, and the poses it recovers through.
CUTS: dict[str, tuple[Pose, Pose, list[Pose]]] = {
    "cut1": (  # A quick, flat slash.
        Pose((-1, 9), (-1, 7), (-5, 0), (4, 0), (-9, 17), 153, (5, 14), Cloak(228, 270, 0, 15), "fierce"),
        Pose((2, 8), (4, 6), (-6, 0), (8, 0), (9, 9), -27, (-3, 12), Cloak(178, 214, 0.3), "fierce",
             trail=Trail((6, 16), (30, 12), (125, -62), 0.5, STEEL, tilt=-8)),
        [Pose((2, 7), (3, 6), (-6, 0), (8, 0), (7, 8), -27, (-3, 10), Cloak(196, 236, 0.8, 30)),
         Pose((1, 9), (1, 7), (-5, 0), (5, 0), (3, 9), -27, (5, 11), Cloak(222, 260, 0.1, 20))],
    ),
    "cut2": (  # A rising backhand, which leaves the sword high for the third.
        Pose((1, 6), (3, 6), (-6, 0), (7, 0), (-3, 7), 180, (8, 10), Cloak(205, 245, 0.6, 25), "fierce"),
        Pose((4, 9), (1, 7), (-5, 1), (8, 0), (12, 20), 63, (-3, 13), Cloak(200, 238, 0.9), "fierce", 1, True,
             trail=Trail((9, 17), (28, 16), (-150, 62), 0.46, STEEL, tilt=20)),
        [Pose((3, 9), (0, 7), (-4, 0), (7, 0), (10, 20), 90, (-3, 12), Cloak(218, 256, 0.4, 25),
              sword_behind=True),
         Pose((1, 9), (1, 7), (-4, 0), (5, 0), (6, 12), 27, (-3, 11), Cloak(230, 264, 0.7, 18))],
    ),
    "cut3": (  # Both hands, from over his head into the ground.
        Pose((-1, 11), (-2, 7), (-4, 0), (5, 4), (-10, 24), 135, (-8, 24), Cloak(245, 280, 0.1, 15),
             "fierce", 1),
        Pose((5, 5), (5, 5), (-5, 0), (11, 0), (16, 7), -27, (14, 7), Cloak(140, 188, 0.4, 35, 22),
             "fierce", -1, trail=Trail((6, 13), (30, 29), (150, -48), 0.56, "tTTWWWW"),
             streaks=(((33, 1), (39, 4), "W"), ((35, 0), (41, 0), "T"), ((36, 6), (38, 9), "T"))),
        [Pose((5, 4), (5, 5), (-5, 0), (11, 0), (16, 7), -27, (14, 7), Cloak(176, 216, 0.9), "fierce", -1),
         Pose((4, 6), (4, 6), (-5, 0), (10, 0), (12, 7), -27, (10, 8), Cloak(205, 242, 0.2, 26)),
         Pose((2, 9), (1, 7), (-4, 0), (6, 0), (4, 9), -27, (6, 11), Cloak(226, 262, 0.5, 18))],
    ),
    "cleave": (  # The held cut: his whole weight, in a wide golden arc.
        Pose((-3, 9), (-3, 7), (-8, 0), (5, 0), (-13, 22), 153, (-11, 22), Cloak(245, 285, 0.1, 15),
             "fierce", 1, spark=(GLEAMS[2], (-25, 28))),
        Pose((7, 5), (6, 4), (-7, 0), (13, 0), (19, 7), -10, (17, 7), Cloak(135, 182, 0.4, 40, 26),
             "fierce", -1, trail=Trail((8, 14), (36, 31), (165, -42), 0.62, "yYYZZWW"),
             streaks=(((40, 2), (46, 6), "Z"), ((41, 0), (47, 0), "Y"), ((43, 9), (45, 13), "Y"))),
        [Pose((7, 4), (6, 4), (-7, 0), (13, 0), (19, 6), -10, (17, 6), Cloak(170, 212, 0.9), "fierce", -1),
         Pose((5, 6), (4, 6), (-6, 0), (11, 0), (13, 7), -27, (11, 8), Cloak(205, 242, 0.2, 26)),
         Pose((2, 9), (1, 7), (-4, 0), (6, 0), (4, 9), -27, (6, 11), Cloak(226, 262, 0.5, 18))],
    ),
    "air_cut": (
        Pose((0, 11), (-1, 7), (-2, 3), (4, 6), (-9, 19), 153, (6, 16), Cloak(205, 250, 0, 25), "fierce"),
        Pose((1, 11), (4, 6), (-6, 4), (3, 5), (8, 10), -45, (-4, 15), Cloak(160, 200, 0.3), "fierce",
             airborne=True, trail=Trail((6, 14), (30, 18), (135, -105), 0.48, STEEL)),
        [Pose((1, 11), (3, 6), (-4, 4), (4, 5), (3, 10), -63, (-4, 15), Cloak(150, 196, 0.8), airborne=True),
         Pose((0, 10), (2, 7), (-3, 3), (3, 2), (-4, 12), 207, (8, 14), Cloak(135, 182, 0.1))],
    ),
    "cut_up": (
        Pose((0, 7), (2, 6), (-5, 0), (5, 0), (7, 9), 0, (-3, 10), Cloak(210, 250, 0, 20), "fierce", 1),
        Pose((0, 11), (0, 8), (-4, 0), (3, 0), (-8, 26), 117, (6, 15), Cloak(232, 272, 0.3, 25), nod=1,
             trail=Trail((1, 24), (18, 28), (-25, 165), 0.5, STEEL)),
        [Pose((0, 10), (-1, 7), (-4, 0), (3, 0), (-10, 20), 153, (5, 13), Cloak(222, 264, 0.8, 25), nod=1),
         Pose((0, 9), (0, 7), (-4, 0), (3, 0), (-5, 11), 207, (5, 11), Cloak(232, 268, 0.1, 16))],
    ),
    "cut_down": (
        Pose((0, 12), (2, 6), (-3, 6), (3, 7), (9, 17), 45, (-4, 17), Cloak(170, 215, 0), "fierce", -1, True),
        Pose((-2, 12), (4, 5), (-9, 9), (3, 7), (-1, 7), -117, (8, 13), Cloak(132, 174, 0.3), "fierce", -1,
             airborne=True, trail=Trail((0, 5), (17, 29), (25, -165), 0.5, STEEL)),
        [Pose((-1, 12), (3, 5), (-6, 7), (2, 7), (-2, 8), -117, (8, 15), Cloak(128, 175, 0.8), nod=-1,
              airborne=True),
         Pose((0, 11), (2, 6), (-3, 4), (3, 4), (-5, 12), 207, (9, 14), Cloak(150, 200, 0.1))],
    ),
}
# fmt: on


def clip(poses: Sequence[Pose], ms: int | Sequence[int], loop: bool = False) -> Clip:
    return Clip([draw(pose) for pose in poses], ms, loop)


def aloft(pose: Pose) -> Pose:
    """With his legs tucked up, and the cloak lifted by the air."""
    cloak = pose.cloak._replace(top=pose.cloak.top - 35, bottom=pose.cloak.bottom - 35, wave=32)
    hip = pose.hip[0], max(pose.hip[1], 10)
    return replace(pose, hip=hip, near_foot=(-4, 3), far_foot=(4, 5), cloak=cloak, airborne=True)


def cut_clips(name: str, windup: Pose, hit: Pose, recovery: list[Pose], stance: str = "") -> dict[str, Clip]:
    """The whole trail shows on the first active frame, which a hit freezes, and then burns away."""
    assert hit.trail

    def later(beats: int, trail: Trail) -> Pose:
        cloak = hit.cloak._replace(top=hit.cloak.top + 3 * beats, phase=hit.cloak.phase + 0.17 * beats)
        return replace(hit, cloak=cloak, trail=trail, streaks=())

    thinning, wisp = hit.trail.faded(0.15, 0.26, "tTW"), hit.trail.faded(0.35, 0.1, FADING)
    return {
        f"{name}_windup{stance}": clip([windup], 40),
        f"{name}_strike{stance}": clip([hit, later(1, thinning)], [55, 35]),
        f"{name}_recover{stance}": clip([later(2, wisp), *recovery], [35] + [65] * len(recovery)),
    }


HOOD_BEHIND = grid("""
    ...RRXX...
    .rRRRRXXX.
    .rRRRRRRXX
    rrRRRXRRRX
    rrRRrXRRRR
    xrRRrXRRRR
    xrrRrRXRRr
    .xrrxRRrr.
    ..xxrxRx..
    .rRRRxRXX.
""")
CLOAK_BEHIND = grid("""
    ..rRRRRXXX..
    .rRRRRRRRXX.
    .rRRrRRRRRX.
    .rRRrRRrRRX.
    .rRrrRRrRRX.
    rrRrRRRrRRRX
    rRRrRRRrrRRX
    xRrrRRrxrRRR
    xrrxrRr.xrRr
    .x...r....r.
""")


def cloak_and_sword(puppet: Puppet, neck: Point, swing: int) -> None:
    hang(puppet, swung(CLOAK_BEHIND, -2 * swing), offset(neck, 0, -1))
    puppet.blade(offset(neck, 4, 0), 243, SWORD_LENGTH - 3)


# fmt: off
BACK = Back(grid("ctTTTt"), HOOD_BEHIND, cloak_and_sword, hip=10, neck=17, girth=1.2, sleeve="ctT",
            forearm="ctT", thigh="cde", shin="dee", hand="TWW tTT", foot="lLv lLL kll")
# fmt: on


def clips() -> dict[str, Clip]:
    result = {
        "idle": clip(IDLE, 130, loop=True),
        "run": clip(RUN, 50, loop=True),
        "wade": clip(WADE, 65, loop=True),
        "skid": clip(SKID, 50),
        "halt": clip(HALT, [50, 70, 80]),
        "jump": clip(JUMP, 70),
        "apex": clip(APEX, 80),
        "fall": clip(FALL, 60, loop=True),
        "land": clip(LAND, 50),
        "crouch": clip(CROUCH, [300, 200, 200, 300, 120, 200], loop=True),
        "sneak": clip(SNEAK, 65, loop=True),
        "wall_slide": clip(WALL_SLIDE, 70, loop=True),
        "dash": clip(DASH, 50),
        "throw": clip(THROW, THROW_MS),
        "throw_air": clip([aloft(pose) for pose in THROW], THROW_MS),
        "throw_low": clip(LOW_THROW, THROW_MS),
        "hurt": clip(HURT, [90, 90, 80]),
        "dead": clip(HURT[:2], 90),
        "corpse": clip(CORPSE, [90, 80, 260, 70, 70, 90, 400]),
        "cheer": clip(CHEER, 90, loop=True),
    }
    for name, cut in CUTS.items():
        result |= cut_clips(name, *cut)
    windup, hit, recovery = CUTS["cut_up"]
    result |= cut_clips("cut_up", aloft(windup), aloft(hit), [*map(aloft, recovery)], "_air")
    return result | {
        "parry": clip(PARRY, 50),
        "parry_miss": clip(PARRY_MISS, [60, 80, 110, 80, 70]),
        "parry_hit": clip(PARRY_HIT, [40, 60, 50, 50]),
        "takedown": clip(TAKEDOWN, [80, 60, 120, 70, 70]),
        "takedown_air": clip(TAKEDOWN_AIR, [60, 60, 100, 80]),
        "walk": clip(WALK, 60, loop=True),
        "rest": clip(REST, 130, loop=True),
        "gaze": clip(GAZE, 100, loop=True),
        "grip": clip([replace(HAUL[0], cloak=pose.cloak, eyes=pose.eyes) for pose in IDLE], 130, loop=True),
        "haul": clip(HAUL, HAUL_MS),
        "climb": climb(BACK),
        "hang": clip(HANG, 160, loop=True),
        "pull": clip(PULL, 50, loop=True),
        "toll": clip(TOLL, [60, 90, 80, 70, 80, 70]),
    }
