"""The shieldbearer: a kettle hat and a spear behind a door-sized shield. Its back is bare."""

from dataclasses import replace

import numpy as np

from ..pixels import Point, grid
from ..rig import offset, toward
from ..sheet import Clip
from .moves import Manner, common_clips
from .puppet import Puppet, Trail
from .sparks import FLARE, GLINT
from .tribe import GOLD, Body, Grip, Pose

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
SPEAR_LENGTH, SPEAR_BUTT = 21, 7  # px before and behind the hand.


def draw_spear(puppet: Puppet, hand: Point, angle: float) -> None:
    socket = toward(hand, angle, SPEAR_LENGTH - 6)
    puppet.stroke([toward(hand, angle, -SPEAR_BUTT), socket], "y")
    puppet.limb(toward(socket, angle, 2), toward(hand, angle, SPEAR_LENGTH), (1.6, 0.5), "tTW", shadow=False)
    puppet.limb(socket, socket, (1.1, 1.1), "rR", shadow=False)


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

    def draw_dropped(self, puppet: Puppet) -> None:
        puppet.part(np.rot90(SHIELD), (13, 5))

    @staticmethod
    def guarding(pose: Pose) -> bool:
        """On guard it hides behind the shield; otherwise its nose hangs over the rim."""
        return pose.face in ("angry", "shout")


MANNER = Manner(
    at_ease=Grip((-9, -4), 90, (9, -6)),
    wary=Grip((-7, -4), 117, (8, -5)),
    alert=Grip((-1, -5), 0, (9, 0)),
    startled=Grip((-8, -2), 153, (10, -1)),
    walk_speed=24,
    run_speed=40,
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
# fmt: on


def clips() -> dict[str, Clip]:
    body = Shieldbearer()
    return common_clips(body, MANNER) | {
        "attack_windup": body.clip(WINDUP, [70, 70, 110, 220]),
        "attack_strike": body.clip(STRIKE, [70, 50]),
        "attack_recover": body.clip(RECOVER, [190, 110, 90]),
        "block": body.clip(BLOCK, [80, 80, 90]),
        "turn": body.clip(TURN, 140),
    }
