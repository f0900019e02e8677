"""The spearman: all shins and elbows, in a spiked helm and a teal tabard, under a spear twice his height."""

import math
from dataclasses import replace

import numpy as np

from ..palette import DARKER
from ..pixels import Point, grid
from ..rig import joint, offset, toward
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb
from .habits import Habits, habit_clips
from .moves import Manner, common_clips, stretched
from .puppet import Puppet, nodded
from .sparks import FLARE, GLINT
from .tribe import FIST, FOOT, GOLD, Body, Grip, Placed, Pose
from .wake import wake

ANCHOR = (64, 72)
HELM = grid("""
    ....W.....
    ....T.....
    ....T.....
    ...ctW....
    ..ctTWW...
    .cctTTWW..
    bcctTTTWT.
    EFFIIIIJJ.
    bcd....T..
    bcd.......
    bc........
""")
SPEAR_LENGTH, SPEAR_BUTT = 35, 11  # px before and behind the leading hand.
BLADE = 9
SIZE = 1.25  # His stride, against a common goblin's.


class WidePuppet(Puppet):
    size = 128, 100
    anchor = ANCHOR


def draw_spear(puppet: Puppet, hand: Point, angle: float, wind: float | None = None) -> None:
    """`wind` is the pennant's place in its flutter, from 0 to 1, or None on the floor."""
    socket = toward(hand, angle, SPEAR_LENGTH - BLADE)
    upright = abs(math.sin(math.radians(angle))) > 0.6
    knot, hem = toward(socket, angle, -2), toward(socket, angle, -7)
    flutter = 0 if wind is None else round(1.4 * math.sin(math.tau * wind))
    tail = offset(hem, -7, flutter) if upright else offset(hem, -2, 4 if wind is None else flutter - 6)
    puppet.shape([knot, tail, hem], "F")
    puppet.stroke([knot, tail], "I")
    shaft = [toward(hand, angle, -SPEAR_BUTT), socket]
    if 15 < angle % 90 < 75:  # A slanting line of single pixels would look like a chain.
        puppet.stroke([offset(end, 0, -1) for end in shaft], "l")
    puppet.stroke(shaft, "v")
    puppet.stroke([toward(hand, angle, -SPEAR_BUTT), toward(hand, angle, 1 - SPEAR_BUTT)], "t")
    belly, point = toward(socket, angle, 3), toward(hand, angle, SPEAR_LENGTH)
    puppet.limb(belly, point, (1.7, 0.5), "tTW", shadow=False)
    puppet.stroke([socket, toward(point, angle, -0.2)], "W")
    puppet.stroke([toward(socket, angle + 90, 1.6), toward(socket, angle - 90, 1.6)], "t")


class Spearman(Body):
    """His `effort` is how many px the spear has slid forward through the leading hand."""

    puppet = WidePuppet
    torso = grid("""
        ..cdd..
        .EFFIJ.
        .EFFIJI
        .DEFIJ.
        .DEFFI.
        .kklYl.
        .DEFIJ.
        DEEFIJI
        DE.EFI.
    """)
    belt_row = 5
    middle = 13
    sleeve = "DEFI"
    thigh, upper_arm = 4.9, 4.2

    def draw_leg(self, puppet: Puppet, hip: Point, foot: Point, near: bool) -> None:
        ankle = offset(foot, 0, 1)
        knee = joint(hip, ankle, self.thigh, 1)
        puppet.limb(hip, knee, (1.4, 1.2), "gG" if near else "fg")
        shin = (knee[0] * 2 + ankle[0]) / 3, (knee[1] * 2 + ankle[1]) / 3
        puppet.limb(knee, shin, (1.2, 1.1), "gG" if near else "fg", shadow=False)
        puppet.limb(shin, ankle, (1.2, 0.9), "uv" if near else "ju", shadow=False)
        puppet.part(FOOT if near else DARKER[FOOT], ankle)

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        super().draw_face(puppet, pose)
        puppet.part(nodded(HELM, pose.nod, (0, 9)), offset(pose.head, -3, 15 + 2 * (pose.face == "startled")))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        grip = toward(pose.far_hand, pose.grip.angle, pose.effort)
        draw_spear(puppet, grip, pose.grip.angle, pose.beat)
        puppet.part(FIST, pose.far_hand, (1, 0))

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        draw_spear(puppet, *weapon, pose.beat)

    def draw_dropped(self, puppet: Puppet) -> None:
        draw_spear(puppet, (12, 1), 0)


def lanky(pose: Pose) -> Pose:
    return stretched(pose, 3, 1, SIZE)


MANNER = Manner(
    at_ease=Grip((-3, -7), 90, (12, -4)),
    wary=Grip((-5, -4), 90, (14, -5)),
    alert=Grip((3, -7), 45, (9, -2)),
    startled=Grip((-8, -1), 80, (12, -2)),
)
HABITS = Habits(
    pointing=Grip((8, -5), 100, (-10, -3)),
    poking=Grip((-3, -4), -4, (4, -5)),
    flung=Grip((8, -3), 150, (-10, -1)),
    panic=Grip((8, -3), 160, (-8, -2)),
    slipping=(Placed((15, 11), 80), Placed((15, 9), 55), Placed((13, 5), 27)),
    set_down=Placed((-13, 11), 90),
    finger="near",
    crown=17,
    choke=-16,
)

# fmt: off
COILED = Pose((-4, 9), (-4, 6), (-10, 0), (5, 0), Grip((-10, -3), 0, (1, -3)), "shout", effort=-3)
WINDUP = [
    Pose((-1, 9), (1, 6), (-7, 0), (5, 0), Grip((-1, -6), 27, (6, -3))),
    Pose((-2, 9), (-1, 6), (-8, 0), (5, 0), Grip((-6, -3), 0, (3, -3)), effort=-3),
    replace(COILED, spark=(FLARE, (25, 12))),
    replace(COILED, hip=(-5, 9), far_foot=(4, 3), effort=-5, spark=(GLINT, (22, 12))),
]
THRUST = Pose((4, 8), (4, 6), (-7, 0), (11, 0), Grip((3, -2), 0, (9, -2)), "shout")
STRIKE = [
    replace(THRUST, streaks=wake((53, 12), 0, 32, GOLD)),
    replace(THRUST, ear="level", streaks=(((30, 16), (44, 15), "y"), ((34, 8), (46, 9), "y"))),
]
RECOVER = [
    Pose((5, 7), (5, 5), (-6, 1), (11, 0), Grip((1, -2), -8, (7, -3)), "pained", -1, "droop", effort=-3),
    Pose((3, 8), (3, 6), (-7, 0), (9, 1), Grip((-1, -4), 0, (6, -4)), nod=-1, ear="level", effort=-3),
    Pose((0, 9), (2, 6), (-7, 0), (5, 0), Grip((0, -6), 27, (7, -3))),
]
BRACED = Pose((-3, 4), (3, 5), (-11, 0), (5, 0), Grip((2, -6), 18.4, (10, -4)), ear="back", effort=-3.4)
BRACE = [BRACED, BRACED, replace(BRACED, spine=(3, 4), grip=Grip((2, -5), 18.4, (10, -3))), BRACED]
BRACE_WINDUP = [
    Pose((0, 10), (0, 6), (-5, 0), (5, 3), Grip((5, -3), 63, (10, 5)), "shout", 1),
    Pose((-1, 10), (-1, 6), (-5, 0), (5, 6), Grip((7, 0), 63, (11, 8)), "shout", 1, "perk",
         spark=(FLARE, (25, 54))),
    Pose((-2, 6), (2, 5), (-10, 0), (5, 0), Grip((0, -7), 40, (7, -2)), "shout", effort=-3,
         streaks=(((-7, 2), (-10, 5), "e"), ((-2, 2), (0, 4), "e"))),
    replace(BRACED, spark=(GLINT, (40, 15))),
]
BRACE_RECOVER = [
    Pose((-2, 6), (3, 5), (-10, 0), (5, 0), Grip((1, -6), 27, (8, -3)), nod=-1, ear="level", effort=-2),
    Pose((-1, 8), (2, 6), (-8, 0), (5, 0), Grip((2, -7), 38, (8, -2))),
]
SQUAT = Pose((-2, 4), (0, 5), (-7, 0), (4, 0), Grip((10, -5), 90, (11, 2)), "upward", 1)
COUNTER_WINDUP = [
    Pose((-1, 8), (0, 6), (-7, 0), (5, 0), Grip((6, -6), 70, (10, 0)), "upward"),
    replace(SQUAT, hip=(-2, 6), grip=Grip((9, -5), 90, (11, 1))),
    replace(SQUAT, spark=(FLARE, (9, 46))),
    replace(SQUAT, hip=(-2, 3), spine=(-1, 5), grip=Grip((11, -4), 90, (12, 3)), spark=(GLINT, (9, 46))),
]
SKEWER = Pose((1, 12), (0, 7), (-4, 3), (2, 1), Grip((8, -2), 90, (9, 5)), "upward", 1, "droop", crane=-2)
COUNTER_STRIKE = [
    replace(SKEWER, streaks=wake((10, 60), 90, 30, GOLD)),
    replace(SKEWER, streaks=(((6, 40), (7, 53), "y"), ((14, 36), (13, 51), "y"))),
]
COUNTER_RECOVER = [
    Pose((1, 10), (0, 6), (-5, 0), (4, 0), Grip((8, -4), 85, (10, 3)), "upward"),
    Pose((0, 7), (2, 5), (-7, 0), (5, 0), Grip((6, -6), 70, (10, 0)), "pained", -1, "droop"),
    Pose((-1, 9), (2, 6), (-7, 0), (5, 0), Grip((4, -7), 55, (9, -1))),
]
HUGGED = Pose((-3, 7), (-3, 6), (-9, 0), (4, 0), Grip((1, -6), 100, (2, 0)), "shout", effort=-3)
SHOVE_WINDUP = [
    Pose((-1, 9), (0, 6), (-7, 0), (5, 0), Grip((4, -6), 80, (6, 0))),
    replace(HUGGED, spark=(FLARE, (4, 24))),
    replace(HUGGED, hip=(-4, 6), spark=(GLINT, (3, 23))),
]
BARGE = Pose((4, 8), (4, 6), (-7, 0), (10, 0), Grip((9, -6), 80, (11, 1)), "shout", effort=-3)
SHOVE_STRIKE = [
    replace(BARGE, streaks=(((8, 24), (21, 24), "y"), ((6, 5), (19, 5), "y"), ((-18, 9), (-7, 9), "y"))),
    replace(BARGE, ear="level", streaks=(((16, 24), (22, 24), "y"), ((14, 5), (20, 5), "y"))),
]
# fmt: on


def slung_spear(puppet: Puppet, neck: Point, swing: int) -> None:
    draw_spear(puppet, offset(neck, 1, -3), 72, swing / 4)


BACK = Back(
    grid(".bcdd. DEFFIJ DEFFIJ DEEFFI .DEFI. kkllLl DEFFIJ DEEFIJ DE..FI"),
    GOBLIN_HEAD,
    slung_spear,
    np.vstack([HELM[:7], grid("EFFFIIIIJJ bcbcdcdede .bcbcdcde.")]),
    brim=4,
    hip=10,
    neck=16,
    sleeve="EFI",
    shin="uv",
)


def clips() -> dict[str, Clip]:
    body = Spearman()
    brace = body.clip(BRACE, 130, loop=True)
    return common_clips(body, MANNER, SIZE, lanky) | {
        **body.blow("attack", (WINDUP, [70, 70, 110, 220]), (STRIKE, [70, 60]), (RECOVER, [200, 130, 100])),
        "brace": brace,
        "brace_windup": body.clip(BRACE_WINDUP, [70, 150, 80, 100]),
        "brace_strike": brace,
        "brace_recover": body.clip(BRACE_RECOVER, [160, 120]),
        **body.blow(
            "counter",
            (COUNTER_WINDUP, [60, 60, 100, 180]),
            (COUNTER_STRIKE, [80, 60]),
            (COUNTER_RECOVER, [100, 170, 110]),
        ),
        **body.blow(
            "shove",
            (SHOVE_WINDUP, [100, 160, 240]),
            (SHOVE_STRIKE, [120, 230]),
            (COUNTER_RECOVER, [100, 170, 110]),
        ),
        **habit_clips(body, MANNER, HABITS, SIZE, lanky),
        "climb": climb(BACK),
    }
