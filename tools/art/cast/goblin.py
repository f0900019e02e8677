"""The common goblin: all ears and nose, with a spiked club too heavy for it."""

from dataclasses import replace

from ..pixels import Point, grid
from ..rig import offset, toward
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb
from .habits import Habits, habit_clips
from .moves import Manner, common_clips
from .puppet import Puppet, Trail
from .sparks import FLARE, GLINT
from .tribe import FADING_GOLD, GOLD, Body, Grip, Placed, Pose

CLUB_HEAD = grid("""
    ...W...
    ..dee..
    .cddeeW
    Tccded.
    .bcccd.
    ..bbc..
    ...t...
""")
CLUB_LENGTH = 10


def draw_club(puppet: Puppet, hand: Point, angle: float) -> None:
    x, y = toward(hand, angle, CLUB_LENGTH)
    tip = round(x), max(round(y), 2)
    puppet.limb(hand, tip, (0.9, 1.2), "lL")
    puppet.part(CLUB_HEAD, tip, (3, 3))


class Goblin(Body):
    torso = grid("""
        ..kll..
        .klLLG.
        kllLLGg
        kllLLl.
        .abcYb.
        .lLlLL.
        .l.kl..
    """)

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        draw_club(puppet, pose.hand, pose.grip.angle)

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        draw_club(puppet, *weapon)

    def draw_dropped(self, puppet: Puppet) -> None:
        draw_club(puppet, (14, 1), 0)


MANNER = Manner(
    at_ease=Grip((-4, -5), 207, (3, -5)),  # Dragged along the ground.
    wary=Grip((-5, -5), 180, (3, -3)),
    alert=Grip((7, -4), 45, (-6, -2)),
    startled=Grip((-8, -2), 207, (7, 0)),
)
HABITS = Habits(
    pointing=Grip((-7, -3), 190, (9, -4)),
    poking=Grip((6, -3), 0, (-7, 0)),
    flung=Grip((-9, -2), 195, (9, -1)),
    panic=Grip((-8, -2), 190, (8, -3)),
    slipping=(Placed((-3, 8), 225), Placed((4, 10), 290), Placed((11, 6), 335)),
    set_down=Placed((-2, 8), 215),
)

SWING = Trail((7, 10), (21, 18), (135, -32), 0.44, GOLD)
# fmt: off
RAISED = Pose((-2, 7), (-3, 5), (-4, 0), (4, 3), Grip((-9, 3), 105, (7, -2)), "shout", 1, "perk")
WINDUP = [
    Pose((0, 5), (2, 4), (-5, 0), (4, 0), Grip((-6, -3), 185, (5, -3))),
    Pose((-1, 6), (-1, 5), (-4, 0), (4, 0), Grip((-8, -1), 150, (6, -2))),
    replace(RAISED, spark=(FLARE, (-17, 26))),
    replace(RAISED, grip=Grip((-10, 3), 115, (7, 0)), spark=(GLINT, (-19, 25))),
    replace(RAISED, grip=Grip((-10, 2), 125, (7, 0)), far_foot=(4, 4), spark=(GLINT, (-21, 22))),
]
SMASH = Pose((4, 5), (4, 4), (-3, 0), (7, 0), Grip((6, -3), -15, (-7, 0)), "shout", -1, trail=SWING)
STRIKE = [SMASH, replace(SMASH, hip=(4, 4), ear="perk", trail=SWING.faded(0.4, 0.18, FADING_GOLD))]
RECOVER = [
    Pose((4, 5), (5, 3), (-3, 2), (7, 0), Grip((5, -3), -20, (-7, 2)), "pained", -1, "droop"),
    Pose((3, 5), (4, 4), (-3, 0), (7, 0), Grip((6, -4), -20, (-6, -2)), nod=-1, ear="level"),
    Pose((1, 6), (1, 5), (-4, 0), (6, 0), Grip((6, -5), -20, (-5, -3))),
    Pose((0, 6), (2, 4), (-5, 0), (4, 0), Grip((5, -4), 15, (-6, -2))),
]
# fmt: on


def slung_club(puppet: Puppet, neck: Point, swing: int) -> None:
    draw_club(puppet, offset(neck, 2, -2), 205 + 6 * swing)


BACK = Back(grid(".kllL. kllLLL kllLLL klllLl abccdb lLlLLL .lk.L."), GOBLIN_HEAD, slung_club)


def clips() -> dict[str, Clip]:
    body = Goblin()
    return common_clips(body, MANNER) | {
        "attack_windup": body.clip(WINDUP, [60, 60, 90, 80, 160]),
        "attack_strike": body.clip(STRIKE, [70, 50]),
        "attack_recover": body.clip(RECOVER, [130, 120, 90, 90]),
        **habit_clips(body, MANNER, HABITS),
        "climb": climb(BACK),
    }
