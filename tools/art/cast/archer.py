"""The archer: a feathered cap, a quiver, and a bow as tall as itself."""

from dataclasses import replace

from ..pixels import Point, grid
from ..rig import offset, toward
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb
from .habits import Habits, habit_clips
from .moves import Manner, common_clips
from .puppet import Puppet
from .sparks import FLARE, GLINT
from .tribe import FIST, Body, Grip, Placed, Pose

CAP = grid("""
    .lL..........
    .klLLy.......
    ..kllLLy.....
    .kkrrRRRRy...
    kkllllLLLLLyy
""")
FLETCHING = grid("T.W. tTTW .tT.")
ARROWHEAD = grid("T.. TWW t..")
ARROW_LENGTH = 18
AIMS = {"": 0, "_up": 32, "_down": -27}  # Degrees.
# Half the bow, from the grip to the tip: (px along the stave, px back toward the string).
STAVE = [(0, 0), (2, 0), (6, 2), (9, 5)]


def draw_bow(puppet: Puppet, grip: Point, aim: float, bend: float) -> list[Point]:
    """Draw the stave, and return its tips."""
    tips = []
    for side in (90, -90):
        stave = [toward(toward(grip, aim + side, up), aim, -back * (1 + bend / 2)) for up, back in STAVE]
        puppet.stroke([toward(point, aim, -1) for point in stave[:-1]], "l")
        puppet.stroke(stave, "y")
        puppet.stroke(stave[-1:] * 2, "Z")
        tips.append(stave[-1])
    return tips


class Archer(Body):
    torso = grid("""
        ..cdd..
        .bcddL.
        abccLdc
        abcLcc.
        .kLlYl.
        .bcbcc.
        .b.bc..
    """)

    def draw_pack(self, puppet: Puppet, pose: Pose) -> None:
        if pose.face == "calm":  # At ease, the bow is slung on its back.
            puppet.thread(draw_bow(puppet, offset(pose.neck, -12, -1), 180, 0), "e")
        mouth = offset(pose.hip, -7 + pose.spine[0] // 2, 3)
        puppet.part(FLETCHING, offset(mouth, -3, 3))
        puppet.limb(offset(pose.hip, -4, -1), mouth, (1.6, 1.6), "klL")

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        super().draw_face(puppet, pose)
        quill = offset(pose.head, 0, 10)
        bend = offset(quill, -2, 5)
        puppet.limb(quill, bend, (0.7, 1.4), "tTW")
        puppet.limb(bend, offset(bend, -5, 2 - pose.sway), (1.4, 0.6), "tTW", shadow=False)
        puppet.part(CAP, offset(pose.head, -3, 11))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        if pose.face == "calm":
            return
        top, bottom = draw_bow(puppet, pose.far_hand, pose.grip.angle, pose.effort)
        if pose.effort:
            puppet.thread([top, pose.hand, bottom], "e")
            head = toward(pose.hand, pose.grip.angle, ARROW_LENGTH)
            puppet.thread(
                [toward(pose.hand, pose.grip.angle, 2), toward(head, pose.grip.angle, -1)], "Y", in_front=True
            )
            puppet.part(ARROWHEAD, head, (0, 1))
        else:
            puppet.thread([top, bottom], "e")
        puppet.part(FIST, pose.far_hand, (1, 0))

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        puppet.thread(draw_bow(puppet, *weapon, 0), "e")

    def draw_dropped(self, puppet: Puppet) -> None:
        draw_bow(puppet, (22, 4), 90, 0)


MANNER = Manner(
    at_ease=Grip((-2, -6), -90, (4, -7)),
    wary=Grip((-5, -4), -90, (5, -7)),
    alert=Grip((-6, -3), -45, (13, -5)),
    startled=Grip((-8, -1), -45, (11, -5)),
)
HABITS = Habits(
    pointing=Grip((8, -4), 200, (-11, -1)),
    poking=Grip((-6, -2), 75, (11, -1)),
    flung=Grip((8, -3), 160, (-13, 2)),
    panic=Grip((7, -3), 170, (-12, 0)),
    slipping=(Placed((-7, 24), 135), Placed((12, 25), 60), Placed((21, 12), 45)),
    slung=Placed((-12, 14), 180),
    set_down=Placed((-14, 9), 180),
    finger="near",
    crown=17,
)

# fmt: off
AIM = Pose((0, 7), (-3, 5), (-6, 0), (4, 0), Grip((0, -1), 0, (16, -1)), effort=1, sway=1)
WINDUP = [
    Pose((0, 6), (1, 5), (-5, 0), (4, 0), Grip((-8, -1), -27, (12, -4)), ear="level"),
    Pose((0, 7), (1, 5), (-5, 0), (4, 0), Grip((6, -1), 0, (13, -1)), effort=0.1),
    Pose((0, 7), (0, 5), (-5, 0), (4, 0), Grip((3, -1), 0, (14, -1)), effort=0.5),
    replace(AIM, spark=(FLARE, (20, 11))),
    replace(AIM, spark=(GLINT, (20, 11)), sway=0),
]
LOOSED = Pose((0, 7), (-1, 5), (-5, 0), (4, 0), Grip((-9, 0), 0, (15, -1)), "shout", sway=2)
STRIKE = [
    replace(LOOSED, streaks=(((17, 14), (22, 16), "Z"), ((17, 8), (22, 6), "Z"))),
    replace(LOOSED, grip=Grip((-9, -1), 0, (14, -1)), sway=-1),
]
RECOVER = [
    Pose((0, 7), (0, 5), (-5, 0), (4, 0), Grip((-7, -3), 0, (13, -2)), ear="level"),
    Pose((0, 6), (1, 5), (-5, 0), (4, 0), Grip((-5, -4), -27, (12, -4))),
]
# fmt: on


def aimed(pose: Pose, angle: float) -> Pose:
    """The same pose with the bow swung some degrees up, about the shoulder."""

    def swung(point: Point, about: Point = (0, 0)) -> Point:
        x, y = toward(toward(about, angle, point[0] - about[0]), angle + 90, point[1] - about[1])
        return round(x), round(y)

    grip, neck = pose.grip, pose.neck
    return replace(
        pose,
        grip=Grip(swung(grip.hand), grip.angle + angle, swung(grip.far_hand)),
        nod=(angle > 0) - (angle < 0),
        spark=pose.spark and (pose.spark[0], swung(pose.spark[1], neck)),
        streaks=tuple((swung(start, neck), swung(end, neck), colour) for start, end, colour in pose.streaks),
    )


def bow_and_quiver(puppet: Puppet, neck: Point, swing: int) -> None:
    puppet.thread(draw_bow(puppet, offset(neck, -9, -2), 172 + 5 * swing, 0), "e")
    puppet.limb(offset(neck, -1 - swing, -7), offset(neck, 2, -2), (1.6, 1.6), "lLy")
    puppet.part(FLETCHING, offset(neck, 2, 2))
    bend = offset(neck, -4, 15)
    puppet.limb(offset(neck, -3, 10), bend, (0.7, 1.4), "tTW")
    puppet.limb(bend, offset(bend, -3 - swing, 2), (1.4, 0.6), "tTW", shadow=False)


BACK = Back(
    grid(".bcdd. abccdd abccdd abbccd kllLLl bcbccd .bb.c."),
    GOBLIN_HEAD,
    bow_and_quiver,
    grid(".....lL..... ....klLy.... ...kllLLy... ..krrRRRRy.. kkllllLLLLyy"),
)


def clips() -> dict[str, Clip]:
    body = Archer()
    phases = {"windup": (WINDUP, [110, 90, 90, 100, 210]), "strike": (STRIKE, 50), "recover": (RECOVER, 130)}
    shots = {
        f"attack_{phase}{stance}": body.clip([aimed(pose, angle) for pose in poses], ms)
        for stance, angle in AIMS.items()
        for phase, (poses, ms) in phases.items()
    }
    return common_clips(body, MANNER) | shots | habit_clips(body, MANNER, HABITS) | {"climb": climb(BACK)}
