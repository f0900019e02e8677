"""The captain: a gilded helm under a great plume, a purple cape, tall boots and a sabre."""

import math
from dataclasses import replace
from itertools import pairwise

from ..palette import DARKER
from ..pixels import Point, grid
from ..rig import joint, offset, toward
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb, hang, swung
from .habits import Habits, habit_clips, yelling
from .moves import Manner, common_clips, stretched
from .puppet import Puppet, Trail, nodded
from .sparks import FLARE, GLINT, RED_FLARE, RED_GLINT
from .tribe import FACES, FADING_GOLD, GOLD, Body, Grip, Placed, Pose
from .wake import wake

HELM = grid("""
    .....lyYZ....
    ....LyYYZZ...
    ...LyyYYZZY..
    ..lLyyYYYYY..
    ..lLLyyyyrRZ.
    .lkkklLyYYZZY
    lLyy.........
    LyY..........
    .yY..........
""")
# At ease he sneers, with his chin out and a gold tooth showing.
SNEER = grid("""
    ...GHHH......
    .gGGGHHH.....
    gGGggggGg....
    gGG####G#....
    gGGGgRZGHHH..
    ggGGGGGGGGGH.
    fgg#GGGGffgG.
    .fgg##Y#W..g.
    ..fgGGGGGH...
""")
EPAULETTE = grid(".yYZ. yYYYZ y.y.Y")
BOOT = grid("bcd.. abcde")
# The plume's spine from the crown of the helm: x, y and the radius there.
PLUME = [(1, 1, 1.2), (1, 5, 2.1), (-3, 7, 2.7), (-7, 6, 2.5), (-11, 3, 1.9), (-13, -1, 0.7)]
# The blade from the hand: px along it, px toward its back, and half its width there.
CURVE = [(2, -0.4, 0.9), (9, -0.5, 1.05), (14, 0.5, 1.3), (18, 3, 0.5)]
STEEL, FLAME = "tTWW", "rRXZ"
SIZE = 1.25  # His stride, against a common goblin's.


def draw_sabre(puppet: Puppet, hand: Point, angle: float, colours: str = STEEL) -> None:
    def along(forward: float, back: float) -> Point:
        return toward(toward(hand, angle, forward), angle + 90, back)

    for (*start, thick), (*end, thin) in pairwise(CURVE):
        puppet.limb(along(*start), along(*end), (thick, thin), colours, shadow=False)
    puppet.stroke([along(forward, back) for forward, back, _ in CURVE[-2:]], colours[-1])
    puppet.stroke([along(-2, 0), hand], "l")
    puppet.stroke([along(2, 2), along(2, -2), along(0, -3), along(-2, -1)], "Y")


class Captain(Body):
    """His blade burns red while he has any `effort`."""

    torso = grid("""
        ...bcd...
        .abcdeTe.
        abzwdeTWe
        abbwzdeTe
        .abcwzded
        .abbcwzd.
        ..kllYZl.
        .awwzwzw.
        .aw2w2wz.
        ..y.Y.Y..
    """)
    belt_row = 6
    sleeve = "2wwz"
    thigh, upper_arm = 4.9, 4.2
    hips = 1
    middle = 16

    def draw_pack(self, puppet: Puppet, pose: Pose) -> None:
        lean = pose.spine[0]
        lift = 75 if pose.spine[1] <= 1 else 11 * max(lean - 1, 0) + 6 * pose.sway
        puppet.cloth(
            offset(pose.neck, -3, 0), (228 - lift, 272 - lift), 17, 9 + lift / 4, pose.beat, "zwww2ww2"
        )

    def draw_leg(self, puppet: Puppet, hip: Point, foot: Point, near: bool) -> None:
        ankle = offset(foot, 0, 1)
        knee = joint(hip, ankle, self.thigh, 1)
        puppet.limb(hip, knee, (2, 1.5), "deT" if near else "cd")
        puppet.limb(knee, ankle, (1.7, 1.1), "klL" if near else "kl", shadow=False)
        puppet.part(BOOT if near else DARKER[BOOT], ankle, (1, 0))

    def draw_arm(self, puppet: Puppet, pose: Pose, near: bool) -> None:
        super().draw_arm(puppet, pose, near)
        if near:
            puppet.part(EPAULETTE, offset(pose.neck, -3, -1), (2, 0))

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        crown = offset(pose.head, 0, 11 + 2 * (pose.face == "startled"))
        spine = []
        for index, (x, y, radius) in enumerate(PLUME):
            wave = (pose.sway + math.sin(math.tau * (pose.beat - index / 6))) * index / 5
            spine.append((offset(crown, x, y + round(wave)), radius))
        for (start, thick), (end, thin) in reversed(list(pairwise(spine))):
            puppet.limb(start, end, (thick, thin), "wwzz", shadow=False)
        for point, radius in spine[2:-1]:
            puppet.stroke([offset(point, 1, 0), offset(point, -1, -radius - 1)], "w")
        face = SNEER if pose.face == "calm" else FACES[pose.face]
        puppet.part(nodded(face, pose.nod, (0, 8)), pose.head, (3, 9))
        puppet.part(nodded(HELM, pose.nod, (0, 11)), offset(crown, -5, 2))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        with puppet.apart():
            draw_sabre(puppet, pose.hand, pose.grip.angle, "XXZ" if pose.effort else STEEL)

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        draw_sabre(puppet, *weapon)

    def draw_dropped(self, puppet: Puppet) -> None:
        draw_sabre(puppet, (15, 2), 0)


def strutting(pose: Pose) -> Pose:
    """Fit a common goblin's pose to the captain, who never slouches."""
    pose = stretched(pose, 3, 2, SIZE)
    if pose.face == "calm":
        return replace(pose, spine=(-1, pose.spine[1]), nod=pose.nod + 1, ear="level")
    return pose


def sights(start: int) -> tuple[tuple[Point, Point, str], ...]:
    """Red dashes along the line that a lunge will take."""
    return tuple(((start + 7 * i, 8), (start + 7 * i + 4 - i, 8), colour) for i, colour in enumerate("XXR"))


MANNER = Manner(
    at_ease=Grip((3, -7), -24, (6, -6)),
    wary=Grip((-1, -7), 0, (6, -4)),
    alert=Grip((9, -5), 45, (-8, 0)),
    startled=Grip((-9, -3), 190, (9, -1)),
)
HABITS = Habits(
    pointing=Grip((-7, -5), 207, (10, -5)),
    poking=Grip((5, -5), -8, (-7, 0)),
    flung=Grip((-10, -2), 195, (10, -1)),
    panic=Grip((-9, -3), 190, (9, -3)),
    slipping=(Placed((7, 11), -35), Placed((11, 9), -30), Placed((14, 5), -15)),
    set_down=Placed((-18, 15), 265),
    crown=21,
)

CUT = Trail((7, 15), (25, 22), (130, -35), 0.42, GOLD)
RISE = Trail((3, 27), (22, 24), (-50, 125), 0.46, GOLD)
# fmt: off
RAISED = Pose((-2, 10), (-3, 7), (-6, 0), (6, 0), Grip((-10, 6), 110, (10, -2)), "shout", 1)
WINDUP = [
    Pose((0, 8), (2, 7), (-7, 0), (5, 0), Grip((-5, -4), 150, (7, -4))),
    replace(RAISED, hip=(-1, 9), spine=(-1, 7), grip=Grip((-9, 2), 125, (8, -3)), face="angry", nod=0),
    replace(RAISED, spark=(FLARE, (-24, 39))),
    replace(RAISED, grip=Grip((-11, 6), 125, (10, -1)), far_foot=(6, 3), spark=(GLINT, (-29, 35))),
]
SLASHED = Pose((4, 8), (4, 6), (-6, 0), (10, 0), Grip((6, -5), -20, (-9, 1)), "shout", -1, sway=2)
STRIKE = [
    replace(SLASHED, trail=CUT),
    replace(SLASHED, hip=(4, 7), grip=Grip((5, -5), -27, (-9, 2)), trail=CUT.faded(0.45, 0.15, FADING_GOLD)),
]
RECOVER = [
    Pose((4, 7), (4, 6), (-6, 0), (10, 0), Grip((3, -6), -27, (-8, 1)), nod=-1, ear="level"),
    Pose((2, 8), (2, 7), (-6, 0), (8, 1), Grip((5, -6), -10, (-8, 0))),
    Pose((0, 9), (2, 7), (-7, 0), (5, 0), Grip((8, -5), 27, (-8, 0))),
]
DRAWN = Pose((-6, 6), (-4, 6), (-11, 0), (4, 0), Grip((-10, -3), 0, (13, 1)), effort=1, sway=-2)
LUNGE_WINDUP = [
    Pose((-2, 8), (1, 7), (-9, 0), (5, 0), Grip((0, -4), 10, (7, -2))),
    replace(DRAWN, hip=(-4, 7), spine=(-2, 7), grip=Grip((-7, -4), 0, (11, -1)), sway=0),
    replace(DRAWN, spark=(RED_FLARE, (0, 9)), streaks=sights(8)),
    replace(DRAWN, hip=(-7, 6), spark=(RED_GLINT, (-2, 10)), streaks=sights(11)),
    replace(DRAWN, hip=(-7, 5), face="shout", spark=(RED_FLARE, (-1, 8)), streaks=sights(14)),
]
LUNGE_STRIKE = [
    Pose((2, hip), (6, 5), near, far, Grip((7, -2), -6, (-10, 2)), "shout", effort=1, sway=1,
         streaks=wake((37, hip + 3), 0, 52, FLAME, flicker))
    for flicker, (hip, near, far) in enumerate(
        [(8, (-8, 2), (10, 2)), (7, (-4, 5), (3, 0)), (8, (9, 2), (-7, 2)), (7, (2, 0), (-4, 5))]
    )
]
LUNGE_RECOVER = [
    Pose((3, 6), (5, 5), (-8, 0), (11, 0), Grip((7, -3), -15, (-9, 2)), "pained", -1, sway=-2),
    Pose((3, 6), (5, 4), (-6, 0), (10, 0), Grip((5, -4), -20, (-2, -6)), "pained", -1, "droop", sway=-4),
    Pose((2, 7), (3, 6), (-6, 0), (8, 0), Grip((5, -5), -25, (-5, -4)), nod=-1, ear="level"),
    Pose((0, 9), (2, 7), (-7, 0), (5, 0), Grip((8, -5), 20, (-8, -1))),
]
SQUAT = Pose((0, 5), (0, 6), (-6, 0), (6, 0), Grip((5, -5), -20, (6, 15)), "upward", 1, sway=-1)
COUNTER_WINDUP = [
    Pose((0, 8), (1, 7), (-7, 0), (5, 0), Grip((7, -6), 0, (9, 0)), "upward"),
    replace(SQUAT, hip=(0, 7), grip=Grip((6, -6), -20, (11, 9))),
    replace(SQUAT, grip=Grip((5, -5), -20, (10, 12)), spark=(FLARE, (23, 4))),
    replace(SQUAT, hip=(0, 4), grip=Grip((4, -4), -20, (10, 13)), spark=(GLINT, (22, 4))),
]
RISEN = Pose((1, 14), (-1, 8), (-3, 4), (4, 7), Grip((-6, 12), 100, (9, -4)), "shout", 1, sway=-3)
COUNTER_STRIKE = [
    replace(RISEN, trail=RISE),
    replace(RISEN, hip=(1, 15), near_foot=(-3, 6), far_foot=(4, 8), grip=Grip((-8, 9), 125, (9, -3)),
            trail=RISE.faded(0.45, 0.16, FADING_GOLD)),
]
COUNTER_RECOVER = [
    Pose((0, 12), (-1, 7), (-5, 2), (4, 3), Grip((-10, 3), 150, (9, -1)), sway=5),
    Pose((0, 6), (2, 6), (-7, 0), (5, 0), Grip((-8, -4), 190, (8, -4)), nod=-1, ear="droop", sway=2),
    Pose((0, 8), (2, 7), (-7, 0), (5, 0), Grip((4, -6), -10, (-6, -2))),
]
POINTING = Pose((1, 9), (1, 7), (-6, 0), (7, 0), Grip((10, -3), 5, (-8, -4)), "shout", 1, "perk", sway=4)
ORDER = [
    Pose((-1, 9), (-1, 7), (-6, 0), (5, 0), Grip((10, -3), 75, (-7, -4)), nod=1),
    Pose((-1, 11), (-3, 8), (-5, 0), (6, 4), Grip((13, 0), 85, (-7, -4)), "calm", 1, "perk",
         spark=(GLINT, (7, 37))),
    replace(POINTING, hip=(2, 8), spine=(3, 7), trail=Trail((11, 15), (21, 20), (85, 8), 0.12, "tT")),
    *(yelling(replace(POINTING, spine=(1 + shake, 7)), (9, 6), spread)
      for shake, spread in [(0, 3), (1, 6), (0, 4), (1, 7)]),
    Pose((0, 9), (2, 7), (-7, 0), (6, 0), Grip((9, -4), 27, (-8, -2))),
]
# fmt: on


CAPE_BEHIND = grid("""
    .yYZwwzzyYZ.
    yYYYwwwzYYYZ
    y2ywwwwwzYzY
    .2ww2wwwwwz.
    .2ww2ww2wwz.
    .2w22ww2wwz.
    22w2www2wwwz
    2ww2www22wwz
    2w22ww212www
    .2.12w2..2w.
""")


def cape_and_plume(puppet: Puppet, neck: Point, swing: int) -> None:
    draw_sabre(puppet, offset(neck, 5, -5), 207 + 4 * swing)
    hang(puppet, swung(CAPE_BEHIND, -2 * swing), neck)
    spine = [(offset(neck, round(x * 0.7) - 1, 10 + y + swing * (x < -5)), radius) for x, y, radius in PLUME]
    for (start, thick), (end, thin) in pairwise(spine):
        puppet.limb(start, end, (thick * 0.85, thin * 0.85), "wwzz", shadow=False)


BACK = Back(
    grid(".abcdde."),
    GOBLIN_HEAD,
    cape_and_plume,
    grid("...lyYZ... ..LyYYZZ.. .LyyYYZZY. .LyyYYYYY. lLLyyyyYYY klkLlLyLyL lLyyyYYYZY"),
    brim=4,
    hip=10,
    neck=17,
    width=4,
    girth=1.3,
    sleeve="wwz",
    thigh="deT",
    shin="klL",
    foot="bcd abc",
)


def clips() -> dict[str, Clip]:
    body = Captain()
    return common_clips(body, MANNER, SIZE, strutting) | {
        **body.blow("attack", (WINDUP, [60, 60, 100, 180]), (STRIKE, [70, 50]), (RECOVER, [170, 110, 90])),
        **body.blow(
            "lunge",
            (LUNGE_WINDUP, [70, 80, 130, 130, 190]),
            (LUNGE_STRIKE, 60),
            (LUNGE_RECOVER, [130, 260, 130, 100]),
        ),
        **body.blow(
            "counter",
            (COUNTER_WINDUP, [60, 60, 100, 160]),
            (COUNTER_STRIKE, [80, 60]),
            (COUNTER_RECOVER, [80, 170, 110]),
        ),
        "order": body.clip(ORDER, [80, 190, 60, 100, 100, 100, 130, 90]),
        **habit_clips(body, MANNER, HABITS, SIZE, strutting),
        "climb": climb(BACK),
    }
