"""The sentry: a scrawny watchman under a kettle hat too big for him, with a lantern on a crooked pole."""

from dataclasses import replace

import numpy as np

from ..palette import recolour
from ..pixels import Pixels, Point, grid
from ..rig import offset, toward
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb
from .habits import SWEAT, Habits, habit_clips
from .moves import Manner, common_clips, idle, stretched
from .puppet import Puppet, Trail, nodded
from .sparks import FLARE, GLINT
from .tribe import FACES, FADING_GOLD, FIST, GOLD, Body, Grip, Placed, Pose

HAT = grid("""
    ........dee........
    ......bcddeeT......
    .....bbccddeee.....
    .....kkllLLLyy.....
    ..bbbcccddddeeeee..
    abbccccdddddddeeeTe
    aab.............cdd
""")
# He is never at ease and never fierce.
OWN_FACES = {
    "calm": grid("""
        ...GHHH......
        .gGGGHHH.....
        .gggfffgg....
        .gGgWW#fW....
        .gGGWW#G#....
        .fgGggGGHHH..
        ..fgGGGGGGGH.
        ...fg##WW.gG.
        ....fgg.W..g.
    """),
    "glancing": grid("""
        ...GHHH......
        .gGGGHHH.....
        .gggfffgg....
        .gGg#WWf#....
        .gGG#WWGW....
        .fgGggGGHHH..
        ..fgGGGGGGGH.
        ...fg##WW.gG.
        ....fgg.W..g.
    """),
    "angry": grid("""
        ...GHHH......
        .gGGGHHH.....
        .ggg###f#....
        .gGgWWRfW....
        .gGGWW#G#....
        .fgGggGGHHH..
        ..fgGGGGGGGH.
        ...f#xxWW.gG.
        ...fg#r.W..g.
        ....fgGg.....
    """),
    "shout": FACES["startled"],
}
HAT_JOLT = {"startled": 3, "shout": 2, "pained": 1, "wary": 1, "upward": 1}  # px that it lifts.
LANTERN = grid("""
    ...d...
    ..cde..
    .bcdde.
    .yYZYY.
    kYZWZYL
    kYZWZYL
    .yYZYy.
    .bccdd.
""")
DIMMED = recolour("WZ")
DEAD_LANTERN = grid("""
    ...e...
    ..dee..
    .cdeeT.
    .yaaay.
    yatbaaY
    yabkbaY
    .yaLay.
    .cddee.
""")
MALLET_HEAD = grid(".v77. uv777 uvv77 uuvv7 .uuu.")
MALLET_LENGTH = 9
# From the butt to the hook: (px along the pole from the hand, px toward the lantern's side).
POLE = [(-6, 0), (2, 0), (6, 1), (10, 0), (15, -1), (19, 0), (21, 3), (20, 6)]
SWING_BY_SWAY = 9  # Degrees.


def draw_pole(puppet: Puppet, hand: Point, angle: float, side: int) -> Point:
    """Draw the pole, hooked clockwise (-1) or anticlockwise (1), and return the hook."""
    points = [toward(toward(hand, angle, along), angle + 90 * side, out) for along, out in POLE]
    points = [(round(x), max(round(y), 0)) for x, y in points]
    puppet.stroke(points, "L")
    puppet.stroke(points[-3:], "v")
    return points[-1]


def draw_lantern(puppet: Puppet, hook: Point, swing: float, lantern: Pixels) -> None:
    """Hang it from a hook, `swing` degrees forward of straight down."""
    x, y = toward(hook, swing - 90, 6)
    centre = round(x), max(round(y), 3)
    quarters = round(swing / 90)
    puppet.stroke([hook, centre], "d")
    turned = np.rot90(lantern, quarters)
    puppet.part(turned, centre, (turned.shape[1] // 2, turned.shape[0] // 2))


def flickering(pose: Pose) -> Pixels:
    return DIMMED[LANTERN] if int(pose.beat * 6) % 3 == 1 else LANTERN


class Sentry(Body):
    """His `effort` is how far the lantern is swung out: 1 is level, and -1 level behind."""

    torso = grid("""
        ..QtT.
        .OQttT
        .OQtt.
        .OQtt.
        .klYl.
        OOQtt.
        O.OQ.t
    """)
    thigh = 3.9
    middle = 12
    sleeve = "OQtT"

    def draw_pack(self, puppet: Puppet, pose: Pose) -> None:
        if pose.armed and not pose.loose:
            side = 1 if pose.grip.angle > 105 else -1
            hook = draw_pole(puppet, pose.far_hand, pose.grip.angle, side)
            draw_lantern(puppet, hook, 90 * pose.effort - SWING_BY_SWAY * pose.sway, flickering(pose))

    def draw_head(self, puppet: Puppet, pose: Pose) -> None:
        super().draw_head(puppet, pose)
        puppet.part(nodded(HAT, pose.nod, (5, 14)), offset(pose.head, -8, 13 + HAT_JOLT.get(pose.face, 0)))

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        face = OWN_FACES[pose.face] if pose.face in OWN_FACES else FACES[pose.face]
        puppet.part(nodded(face, pose.nod, (0, 8)), pose.head, (3, 9))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        if pose.loose:  # With the lantern set down, he has the gong's mallet.
            x, y = toward(pose.hand, pose.grip.angle, MALLET_LENGTH)
            puppet.stroke([toward(pose.hand, pose.grip.angle, -2), (x, y)], "L")
            puppet.part(MALLET_HEAD, (round(x), round(y)), (2, 2))
        else:
            puppet.part(FIST, pose.far_hand, (1, 0))

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        if weapon == SET_DOWN:
            draw_pole(puppet, weapon.at, weapon.angle, -1)
            puppet.part(flickering(pose), (12, 3), (3, 4))
        else:
            draw_lantern(puppet, draw_pole(puppet, *weapon, -1), -15, flickering(pose))

    def draw_dropped(self, puppet: Puppet) -> None:
        draw_pole(puppet, (13, 0), 0, 1)
        puppet.part(DEAD_LANTERN, (25, 4), (3, 4))


def scrawny(pose: Pose) -> Pose:
    return stretched(pose, 1, 0)


SET_DOWN = Placed((-2, 0), 180)
MANNER = Manner(
    at_ease=Grip((-3, -5), 86, (11, -5)),
    wary=Grip((-5, -3), 90, (11, -5)),
    alert=Grip((-5, -3), 84, (10, -3)),
    startled=Grip((-8, 0), 88, (12, -2)),
)
HABITS = Habits(
    pointing=Grip((6, -6), 88, (12, 3)),
    poking=Grip((3, -3), 55, (8, -4)),
    flung=Grip((7, -3), 155, (-6, -4)),
    panic=Grip((-9, 1), 88, (12, -1)),
    slipping=(Placed((14, 8), 75), Placed((14, 6), 55), Placed((13, 3), 32)),
    set_down=SET_DOWN,
    finger="near",
    mouth=(11, 0),
    crown=17,
)

SWING = Trail((6, 13), (18, 17), (110, -15), 0.26, GOLD)
# fmt: off
CRINGE = Pose((-2, 7), (-2, 5), (-5, 0), (3, 2), Grip((-4, -3), 120, (-5, 3)), "pained", ear="droop")
WINDUP = [
    Pose((0, 6), (1, 5), (-5, 0), (4, 0), Grip((-3, -3), 100, (7, -3)), effort=0.3),
    replace(CRINGE, grip=Grip((-4, -3), 115, (0, 0)), far_foot=(4, 0), face="angry", effort=0.3),
    replace(CRINGE, effort=-0.4, spark=(FLARE, (-29, 25))),
    replace(CRINGE, grip=Grip((-5, -3), 125, (-5, 3)), far_foot=(3, 3), spark=(GLINT, (-26, 23))),
]
FLAILED = Pose((0, 7), (1, 5), (-5, 1), (4, 0), Grip((-8, 0), 45, (1, -4)), "pained", -1, "droop", effort=0.1)
STRIKE = [
    replace(FLAILED, trail=SWING),
    replace(FLAILED, hip=(1, 6), grip=Grip((-8, 1), 35, (-1, -3)), trail=SWING.faded(0.4, 0.12, FADING_GOLD)),
]
RECOVER = [
    Pose((2, 7), (3, 4), (-6, 4), (4, 0), Grip((-8, 3), 40, (-1, -3)), "startled", -1, effort=-0.4),
    Pose((1, 6), (2, 5), (-5, 1), (4, 0), Grip((-7, 0), 55, (3, -4)), "wary", effort=0.3),
    Pose((0, 7), (2, 5), (-6, 0), (4, 0), Grip((-5, -3), 75, (8, -4)), effort=-0.15),
]
HEFTED = Pose((-1, 8), (-3, 5), (-4, 0), (4, 4), Grip((-10, 1), 135, (8, -2)), "shout", 1, loose=SET_DOWN)
RING_WINDUP = [
    Pose((0, 6), (2, 4), (-4, 0), (4, 0), Grip((-6, -3), 190, (7, -5)), loose=SET_DOWN),
    replace(HEFTED, spine=(-1, 5), far_foot=(4, 1), grip=Grip((-9, -1), 160, (7, -3))),
    HEFTED,
    replace(HEFTED, grip=Grip((-11, 1), 150, (8, -1)), far_foot=(4, 5)),
]
RUNG = Pose((2, 8), (1, 5), (-5, 2), (4, 0), Grip((8, -2), 50, (-7, 1)), "pained", loose=SET_DOWN)
RING_STRIKE = [
    replace(RUNG, trail=Trail((2, 16), (17, 16), (140, 10), 0.25, "67"), spark=(FLARE, (20, 18))),
    replace(RUNG, hip=(1, 9), far_foot=(4, 1), face="startled", grip=Grip((9, -3), 50, (-7, 2)),
            spark=(GLINT, (20, 18))),
]
RING_RECOVER = [  # The note shakes him from hat to heels.
    replace(RUNG, hip=(shake, 8), near_foot=(-4, 0), face=face, nod=shake,
            grip=Grip((7, -3), angle, (-6, shake - 1)))
    for shake, angle, face in [(-1, 45, "dizzy"), (1, 30, "dizzy"), (-1, 15, "dizzy"), (0, -10, "angry")]
]
# fmt: on


def fretting() -> list[Pose]:
    """His idle: he breathes, glances over his shoulder, and starts at nothing."""
    poses = [scrawny(pose) for pose in idle(MANNER.at_ease)]
    poses = [replace(pose, nod=0, grip=pose.grip._replace(far_hand=(11, -pose.spine[1]))) for pose in poses]
    poses[4] = replace(poses[4], face="glancing", ear="level")
    poses[5] = replace(poses[5], face="wary", ear="perk", hip=(0, 9), sway=-1, motes=((SWEAT, (-10, 26)),))
    return poses


def slung_lantern(puppet: Puppet, neck: Point, swing: int) -> None:
    draw_lantern(puppet, draw_pole(puppet, offset(neck, 1, -3), 63, -1), -2 * SWING_BY_SWAY * swing, LANTERN)


BACK = Back(
    grid(".OQtt. OQQttT OQQttT .OQtt. .kllL. OOQttT O.OQ.t"),
    GOBLIN_HEAD,
    slung_lantern,
    np.delete(HAT, 9, axis=1),
    brim=5,
    hip=8,
    neck=13,
    sleeve="QtT",
)


def clips() -> dict[str, Clip]:
    body = Sentry()
    return common_clips(body, MANNER, fit=scrawny) | {
        "idle": body.clip(fretting(), [300, 220, 220, 260, 420, 140, 200, 260], loop=True),
        **body.blow("attack", (WINDUP, [70, 70, 110, 200]), (STRIKE, [70, 50]), (RECOVER, [180, 140, 110])),
        **body.blow("ring", (RING_WINDUP, [70, 70, 90, 150]), (RING_STRIKE, 60), (RING_RECOVER, 70)),
        **habit_clips(body, MANNER, HABITS, fit=scrawny),
        "climb": climb(BACK),
    }
