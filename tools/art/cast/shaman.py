"""The shaman: a bone mask under a fan of feathers, a straw robe, and a staff with a green flame."""

from dataclasses import replace

from ..pixels import Point, grid, paste
from ..rig import offset, toward
from ..sheet import Clip
from .climbing import GOBLIN_HEAD, Back, climb
from .habits import Habits, habit_clips
from .moves import RUN_STEP, Manner, common_clips, run
from .puppet import Puppet, Trail, nodded
from .tribe import FIST, Body, Grip, Placed, Pose

MASK = grid("""
    ...eTWWWW...
    ..eTWWRWWW..
    .deTWWRWWWW.
    .deT###W##W.
    .deT###W##W.
    .deTT#WWWWWW
    ..deRTWWWWWWW
    ..deRT#e#eTWW
    ...deT#T#..TW
    ....de.e....T
""")
EYES = {
    "calm": grid("TTTWTT ###W##"),
    "wary": grid("###W## ##YW#Y"),
    "startled": grid("#Y#W#Y #Y#W#Y"),
    "angry": grid("###W## #RXW#X"),
    "shout": grid("##XW## #RXW#X"),
    "pained": grid("#TTWT# T##W#T"),
    "dead": grid("###W## ###W##"),
    "upward": grid("##YW#Y ###W##"),
    "dizzy": grid("Y##W## ###W#Y"),
}
HEALING_EYES = grid("#G#W#G #G#W#G")
SKULL = grid(".TWW. eTWWW e#W#W .eTW. .e.e.")
FLAMES = [grid("..H.. .GH.. .GHG. GHZHG gGZGg"), grid(".H... ..GH. .GHG. GHZHG gGZGg")]
MOTE = grid(".G. GZG .G.")
# Each feather's angle when the fan is fully spread, and its length.
FEATHERS = [(62, 9), (92, 11), (122, 11), (152, 10)]
FAN_DROOP = {"calm": 38, "dead": 55, "pained": 25, "wary": 8, "upward": 20, "dizzy": 45}  # Degrees.
STAFF_LENGTH, STAFF_BUTT = 13, 8  # px above and below the hand.


def draw_staff(puppet: Puppet, hand: Point, angle: float) -> Point:
    """Draw the staff, and return where its flame burns."""
    x, y = toward(hand, angle, STAFF_LENGTH)
    puppet.stroke([toward(hand, angle, -STAFF_BUTT), (x, y)], "L")
    puppet.part(SKULL, (round(x), round(y)), (2, 2))
    return round(x), round(y) + 5


class Shaman(Body):
    def draw_trunk(self, puppet: Puppet, pose: Pose) -> None:
        """The robe is a cone of straws, whose hem trails behind the step."""
        lying = pose.spine[1] <= 1
        for straw, colour in enumerate("lLlLyLyYyYyL"):
            across = straw - 6
            hem = (
                offset(pose.hip, -3, across // 2)
                if lying
                else offset(pose.hip, across - pose.sway, straw % 2 - 4)
            )
            puppet.limb(offset(pose.neck, across // 3, 0), hem, (0.9, 0.8), colour, shadow=False)

    def draw_face(self, puppet: Puppet, pose: Pose) -> None:
        crown = offset(pose.head, 1, 6)
        for spread, length in FEATHERS:
            angle = spread + FAN_DROOP.get(pose.face, 0) * (190 - spread) / 100 + 5 * pose.sway
            middle, tip = toward(crown, angle, length - 3), toward(crown, angle, length)
            puppet.limb(crown, middle, (0.8, 1.5), "ctt")
            puppet.limb(middle, tip, (1.5, 0.7), "tTW", shadow=False)
        puppet.limb(offset(pose.head, 0, 4), offset(pose.head, 0, 3), (3.2, 3.2), "fgG")
        mask = MASK.copy()
        paste(mask, HEALING_EYES if pose.effort else EYES[pose.face], 4, 3)
        puppet.part(nodded(mask, pose.nod, (0, 10)), pose.head, (3, 9))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        flame = draw_staff(puppet, pose.far_hand, pose.grip.angle)
        puppet.part(FIST, pose.far_hand, (1, 0))
        puppet.glow(FLAMES[pose.sway % 2], flame)
        if 0 < pose.effort < 1:  # Motes spiral in as the spell gathers.
            for angle in range(0, 360, 60):
                puppet.glow(MOTE, toward(flame, angle + 110 * pose.effort, 17 - 13 * pose.effort))

    def draw_loose(self, puppet: Puppet, pose: Pose, weapon: Placed) -> None:
        flame = draw_staff(puppet, *weapon)
        if pose.face != "dizzy":  # The flame goes out with its owner.
            puppet.glow(FLAMES[pose.sway % 2], flame)

    def draw_dropped(self, puppet: Puppet) -> None:
        draw_staff(puppet, (16, 1), 5)


MANNER = Manner(
    at_ease=Grip((-3, -5), 90, (12, -4)),
    wary=Grip((-5, -3), 117, (-7, -3)),
    alert=Grip((-7, -2), 27, (7, -5)),
    startled=Grip((-8, 1), 63, (11, 2)),
)
HABITS = Habits(
    pointing=Grip((8, -5), 110, (-10, -2)),
    poking=Grip((2, -4), 0, (7, -3)),
    flung=Grip((8, -4), 160, (-9, -2)),
    slipping=(Placed((14, 8), 80), Placed((16, 7), 55), Placed((17, 4), 27)),
    set_down=Placed((-14, 8), 90),
    finger="near",
    mouth=(11, 2),
    crown=17,
)
PANIC = Grip((-8, 3), 135, (-6, 2))
FLEE_SPEED = 64  # px/s.

# fmt: off
RAISED = Pose((0, 8), (-1, 6), (-3, 0), (2, 0), Grip((-9, 3), 90, (12, 2)), "shout", 1, "perk")
WINDUP = [
    Pose((0, 5), (2, 4), (-4, 0), (3, 0), Grip((2, -3), 90, (12, -1)), nod=-1, effort=0.05),
    replace(RAISED, hip=(0, 7), spine=(0, 5), near_foot=(-4, 3), grip=Grip((-8, 0), 90, (12, 0)), effort=0.2,
            sway=1),
    replace(RAISED, far_foot=(4, 3), effort=0.4),
    replace(RAISED, near_foot=(-4, 3), effort=0.6, sway=-1),
    replace(RAISED, effort=0.8),
    replace(RAISED, hip=(0, 9), effort=0.95, sway=-1),
]
PLANTED = Pose((1, 5), (2, 5), (-5, 0), (4, 0), Grip((-8, 1), 90, (12, -2)), "shout", effort=1, sway=2)
STRIKE = [
    replace(PLANTED, trail=Trail((15, 24), (radius, radius), (0, 360), width, colours, even=True), sway=sway)
    for radius, width, colours, sway in [(8, 0.9, "ZZHG", 2), (13, 0.3, "GHZ", 1), (17, 0.08, "G", 0)]
]
RECOVER = [
    Pose((1, 5), (3, 4), (-5, 0), (4, 0), Grip((-3, -5), 90, (11, -1)), "calm", -1, sway=1),
    Pose((0, 6), (2, 5), (-5, 0), (4, 0), Grip((-5, -3), 90, (11, -3))),
]
# fmt: on


def feathers_and_staff(puppet: Puppet, neck: Point, swing: int) -> None:
    knot = offset(neck, -0.5, 5)
    for angle in (150, 30, 120, 60, 90):
        middle, tip = (toward(knot, angle + 6 * swing, length) for length in (7, 11))
        puppet.limb(knot, middle, (0.8, 1.5), "ctt")
        puppet.limb(middle, tip, (1.5, 0.7), "tTW", shadow=False)
    puppet.part(grid("RX rR"), knot, (0.5, 0))
    puppet.glow(FLAMES[swing % 2], draw_staff(puppet, offset(neck, 1, -4), 27))


BACK = Back(
    grid(
        "....lLyY.... ...lLlyYy... ...lLlyYyL.. ..lLlLyLYy.. ..lLlLyLYyL. .lLlLyLyYyL."
        " .lLlLyLyYyYL l.l.y.y.y.Y."
    ),
    GOBLIN_HEAD,
    feathers_and_staff,
)


def clips() -> dict[str, Clip]:
    body = Shaman()
    return common_clips(body, MANNER) | {
        "heal_windup": body.clip(WINDUP, [110, 110, 110, 110, 110, 200]),
        "heal_strike": body.clip(STRIKE, 60),
        "heal_recover": body.clip(RECOVER, [220, 120]),
        "flee": body.clip(run(PANIC, "startled"), round(1000 * RUN_STEP / FLEE_SPEED), loop=True),
        **habit_clips(body, MANNER, HABITS),
        "climb": climb(BACK),
    }
