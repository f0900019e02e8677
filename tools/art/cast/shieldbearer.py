"""The shieldbearer: a kettle hat and a spear behind a door-sized shield. Its back is bare."""

from dataclasses import replace

import numpy as np

from ..pixels import Pixels, Point, blank, grid, paste
from ..rig import offset, toward
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb
from .habits import Habits, habit_clips
from .moves import Manner, common_clips
from .puppet import Puppet, Trail
from .sparks import FLARE, GLINT
from .tribe import FADING_GOLD, GOLD, OVERHEAD, Body, Grip, Placed, Pose

HELMET = grid("""
    ......W......
    ....ttTWT....
    ...cttTWWT...
    ..ccttTTTTt..
    cctttTTTTWWWT
""")
SHIELD = grid("""
    ..tTWW..
    .tTTTWW.
    ckllLLT.
    cklklLT.
    cklklLT.
    ctTtTTW.
    cklklLT.
    cklklyY.
    cklkyYZZ
    cklkyYYY
    cklklyy.
    cklklLT.
    ctTtTTW.
    cklklLT.
    cklklLT.
    cklklLt.
    .cklLt..
    ..cct...
""")
SHIELD_FACE_ON = grid("""
    ..ttTTTWW..
    .tTTTTTTWW.
    ckllkLLlLLT
    ckllkLLlLLT
    ckllkLLlLLT
    ctTtttTTTWT
    ckllkLLlLLT
    ckllyYZlLLT
    cklyYYZZLLT
    cklyyYYYLLT
    ckllkyylLLT
    ckllkLLlLLT
    ctTtttTTTWT
    ckllkLLlLLT
    ckllkLLlLLT
    .cklkLLlLt.
    ..ckkLLlt..
    ...ccttt...
""")
SHIELD_GRIP = grid(".v.. .Lv. lLL. ktTL lLL. lL.. .v..")
SPEAR_LENGTH, SPEAR_BUTT = 21, 7  # px before and behind the hand.


def draw_spear(puppet: Puppet, hand: Point, angle: float) -> None:
    socket = toward(hand, angle, SPEAR_LENGTH - 6)
    puppet.stroke([toward(hand, angle, -SPEAR_BUTT), socket], "y")
    puppet.limb(toward(socket, angle, 2), toward(hand, angle, SPEAR_LENGTH), (1.6, 0.5), "tTW", shadow=False)
    puppet.limb(socket, socket, (1.1, 1.1), "rR", shadow=False)


def toppled(part: Pixels, angle: float) -> Pixels:
    """Lean an upright part forward to an angle, by sliding its rows and dropping some."""
    across, up = toward((0, 0), angle, len(part))
    result = blank(part.shape[1] + round(across), len(part))
    for row, pixels in enumerate(part):
        height = 1 - (row + 1) / len(part)
        paste(result, pixels[None], across * height, len(part) - 1 - up * height)
    return result


class Shieldbearer(Body):
    torso = grid("""
        ..cdd..
        .gcdeed
        fgcdded
        fgbcdd.
        .kllYl.
        .bcdcd.
        .b.cd..
    """)

    def draw_shield(self, puppet: Puppet, pose: Pose) -> None:
        """Swung across the body, it shows its whole face."""
        x, y = pose.far_hand
        if pose.grip.far_hand[1] > OVERHEAD:
            puppet.part(np.rot90(SHIELD), (x, y), (9, 6))
            return
        shield = SHIELD_FACE_ON if pose.grip.far_hand[0] < 4 else SHIELD
        with puppet.apart():
            puppet.part(shield, (x, max(y, 8)), (shield.shape[1] // 2, 9))

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        if pose.armed and not self.guarding(pose):
            self.draw_shield(puppet, pose)
        super().draw_face(puppet, pose)
        jolt = 3 * (pose.face == "startled") + (pose.face == "pained") - (pose.face == "calm")
        puppet.part(HELMET, offset(pose.head, -4, 11 + jolt))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        if self.guarding(pose):
            self.draw_shield(puppet, pose)
        with puppet.apart():
            draw_spear(puppet, pose.hand, pose.grip.angle)

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        x, y = weapon.at
        if pose.face == "upward":  # Set down, the spear stands behind the shield.
            draw_spear(puppet, (x - 1, SPEAR_BUTT), 90)
            puppet.part(SHIELD_FACE_ON, weapon.at, (5, 9))
            return
        draw_spear(puppet, (-8, max(1, weapon.angle // 10 - 2)), 90 + (100 - weapon.angle))
        puppet.part(toppled(SHIELD, weapon.angle), (x, y), (4, 9))

    def draw_dropped(self, puppet: Puppet) -> None:
        puppet.part(np.rot90(SHIELD), (13, 5))

    @staticmethod
    def guarding(pose: Pose) -> bool:
        """On guard it hides behind the shield; otherwise its nose hangs over the rim."""
        return pose.face in ("angry", "shout") or pose.grip.far_hand[1] > OVERHEAD


class Unshielded(Shieldbearer):
    """All that is left in its fist is the grip."""

    def draw_shield(self, puppet: Puppet, pose: Pose) -> None:
        puppet.part(SHIELD_GRIP, pose.far_hand, (1, 3))

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        draw_spear(puppet, (-8, max(1, weapon.angle // 10 - 2)), 90 + (100 - weapon.angle))

    def draw_dropped(self, puppet: Puppet) -> None:
        puppet.part(np.rot90(SHIELD_GRIP), (13, 2))


MANNER = Manner(
    at_ease=Grip((-9, -4), 90, (9, -6)),
    wary=Grip((-7, -4), 117, (8, -5)),
    alert=Grip((-1, -5), 0, (9, 0)),
    startled=Grip((-8, -2), 153, (10, -1)),
    walk_speed=24,
    run_speed=40,
)
HABITS = Habits(
    pointing=Grip((4, -3), -20, (-11, -2)),
    poking=Grip((1, -4), 0, (10, -4)),
    flung=Grip((6, -4), -20, (-14, 1)),
    panic=Grip((-1, -4), 175, (-11, 2)),
    slipping=(Placed((11, 8), 85), Placed((12, 8), 65), Placed((14, 8), 40)),
    set_down=Placed((-12, 8), 90),
    finger="",  # It points with the spear.
    crown=15,
)

# fmt: off
COILED = Pose((-3, 6), (-3, 5), (-8, 0), (3, 0), Grip((-8, 13), 0, (12, -4)), "shout", ear="level")
WINDUP = [
    Pose((-1, 6), (1, 5), (-6, 0), (4, 0), Grip((-5, -4), 0, (9, -1))),
    Pose((-2, 6), (-1, 5), (-7, 0), (4, 0), Grip((-10, 4), 63, (10, -2))),
    replace(COILED, spark=(FLARE, (8, 24))),
    replace(COILED, grip=Grip((-11, 13), 0, (12, -4)), far_foot=(3, 2), spark=(GLINT, (5, 24))),
]
THRUST = Pose((3, 5), (3, 5), (-5, 0), (7, 0), Grip((3, -2), 0, (8, -2)), "shout")
STRIKE = [
    replace(THRUST, trail=Trail((16, 8), (15, 6), (120, -120), 0.6, GOLD)),
    replace(THRUST, streaks=(((21, 12), (28, 11), "Y"), ((21, 4), (28, 5), "Y"))),
]
RECOVER = [
    Pose((4, 5), (4, 4), (-4, 0), (8, 0), Grip((1, -3), 0, (7, -2)), nod=-1, ear="level"),
    Pose((2, 5), (3, 5), (-5, 0), (6, 0), Grip((0, -4), 0, (8, -2))),
    Pose((0, 6), (2, 5), (-6, 0), (4, 0), MANNER.alert),
]
BLOCK = [
    Pose((-3, 4), (1, 4), (-8, 0), (3, 0), Grip((-8, -1), 117, (7, 3)), "shout", -1, "level",
         spark=(FLARE, (10, 13))),
    Pose((-3, 5), (2, 4), (-8, 0), (3, 0), Grip((-8, -2), 117, (8, 2)), spark=(GLINT, (12, 14))),
    Pose((-2, 5), (2, 5), (-7, 0), (4, 0), Grip((-4, -5), 0, (9, 0))),
]
TURN = [
    Pose((0, 5), (1, 5), (-5, 0), (3, 0), Grip((-9, -3), 90, (8, -2)), "wary"),
    Pose((0, 7), (-1, 5), (-3, 0), (2, 2), Grip((-8, -3), 90, (5, -3)), "wary", 1),
    Pose((0, 7), (-1, 5), (-3, 2), (2, 0), Grip((-8, -3), 90, (3, -4)), ear="perk"),
    Pose((0, 6), (-1, 5), (-4, 0), (2, 0), Grip((-8, -3), 90, (1, -4)), ear="level"),
]
SQUAT = Pose((-1, 3), (1, 3), (-6, 0), (4, 0), Grip((-7, -3), 0, (2, 10)), ear="droop")
COUNTER_WINDUP = [
    Pose((0, 6), (0, 5), (-6, 0), (4, 0), Grip((-5, -4), 10, (11, 5)), "upward"),
    replace(SQUAT, hip=(-1, 5), spine=(1, 4), grip=Grip((-7, -3), 10, (4, 10)), face="upward"),
    replace(SQUAT, spark=(FLARE, (2, 24))),
    replace(SQUAT, hip=(-1, 2), grip=Grip((-8, -2), 0, (2, 9)), spark=(GLINT, (2, 22))),
]
RAM = Trail((2, 32), (14, 15), (175, 5), 0.4, GOLD, even=True)
RAMMED = Pose((0, 18), (0, 6), (-2, 9), (2, 12), Grip((-7, -4), 243, (2, 11)), "shout", 1, "droop")
COUNTER_STRIKE = [
    replace(RAMMED, trail=RAM,
            streaks=(((-11, 20), (-11, 30), "Y"), ((13, 17), (13, 29), "Y"), ((0, 0), (0, 4), "Z"))),
    replace(RAMMED, hip=(0, 19), near_foot=(-3, 12), far_foot=(3, 14),
            trail=replace(RAM, sweep=(150, 30), width=0.12, colours=FADING_GOLD)),
]
COUNTER_RECOVER = [
    Pose((0, 11), (0, 5), (-4, 3), (3, 4), Grip((-8, -1), 207, (3, 11)), ear="perk"),
    Pose((0, 4), (2, 4), (-6, 0), (4, 0), Grip((-7, -3), 153, (11, 2)), "pained", -1, "droop"),
    Pose((0, 5), (2, 5), (-6, 0), (4, 0), Grip((-4, -4), 27, (9, 0))),
]
# fmt: on


def slung_shield(puppet: Puppet, neck: Point, swing: int) -> None:
    draw_spear(puppet, offset(neck, 4, -2), 72 + 2 * swing)
    with puppet.apart():
        puppet.part(np.delete(SHIELD_FACE_ON, (2, 3, 4, 5, 12, 13), axis=0), offset(neck, 0, 2), (6, 0))


BACK = Back(
    grid(".bcdd. bccdde"),
    GOBLIN_HEAD,
    slung_shield,
    grid("......W..... ....ttTW.... ...cttTWW... ..ccttTTTt.. cctttTTTTWWT"),
)


def slung_spear(puppet: Puppet, neck: Point, swing: int) -> None:
    draw_spear(puppet, offset(neck, 4, -2), 72 + 2 * swing)


def clips(shielded: bool = True) -> dict[str, Clip]:
    body = Shieldbearer() if shielded else Unshielded()
    return common_clips(body, MANNER) | {
        "attack_windup": body.clip(WINDUP, [70, 70, 110, 220]),
        "attack_strike": body.clip(STRIKE, [70, 50]),
        "attack_recover": body.clip(RECOVER, [190, 110, 90]),
        "block": body.clip(BLOCK, [80, 80, 90]),
        "turn": body.clip(TURN, 140),
        **body.blow(
            "counter",
            (COUNTER_WINDUP, [60, 70, 100, 170]),
            (COUNTER_STRIKE, [80, 60]),
            (COUNTER_RECOVER, [70, 170, 110]),
        ),
        **habit_clips(body, MANNER, HABITS),
        "climb": climb(BACK if shielded else replace(BACK, gear=slung_spear)),
    }
