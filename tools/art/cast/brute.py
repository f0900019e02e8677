"""The brute: a hill of shoulders with a small head set low, and a studded tree trunk for a club."""

from contextlib import nullcontext
from dataclasses import replace

from ..palette import DARKER
from ..pixels import Point, grid, paste
from ..rig import joint, offset, toward
from ..sheet import Clip
from .climbing import Back, climb
from .habits import Habits, watch_clips
from .moves import WALK_STEP, Manner, common_clips, walk
from .puppet import Puppet, Trail
from .sparks import FLARE, GLINT
from .tribe import EARS, FADING_GOLD, GOLD, MOOD_EARS, Body, Grip, Pose

SKULL = grid("""
    ...gGGHH....
    ..gGGGGHHH..
    .fgGGGGGGG..
    .fgGGGGGGG..
    .fgGGGGGGGH.
    .fggGGGGgGGH
""")
EYES = {
    "calm": grid("GgggGg G###G# GGgGGG"),
    "wary": grid("gWW#GW gWW#GG G###GG"),
    "startled": grid("#WWWGW #W#WGW G###GG"),
    "angry": grid("##fGG# xRZ#GR GxxGGG"),
    "shout": grid("###GG# xRZ#GR GxRGGG"),
    "pained": grid("##GGGG Gg##G# ##gGGG"),
    "dead": grid("G#G#GG GG#GGG G#G#GG"),
    "upward": grid("gW##G# gWWWGW GgggGG"),
    "dizzy": grid("gW#WGW gWWWG# GfffGG"),
}
JAW = grid("""
    .....W.....W.
    .fggGWGgffgW.
    fggG#T####gT#
    fggGGGGGGGGGG
    .fggGGGGHHGg.
    ..ffgggggg...
""")
JAW_OPEN = grid("""
    .............
    .fgg#W#W#W#..
    fggG#xx###...
    fggG#Wxx#..W.
    fggG#WrRRx.W.
    fggGGT#####TG
    .fgGGGGGGHHGG
    ..ffggggggg..
""")
PAULDRON = grid("""
    ..W.....W..
    ..tT...TW..
    ..cdddeet..
    .bcddeeeee.
    bccdddeeeTe
    bccddddddde
    abTccTcccT.
    .aab.......
""")
LOINCLOTH = grid("""
    kklllllLLLyYYl
    kkklllllllyZyl
    .kllLlLLLLLyL.
    .klLLlLLLLlLL.
    ..klL.lLLLlL..
    ...l...lLL.l..
""")
FOOT = grid(".fggG... fggGGGG. fgggZgZG")
FIST = grid(".gGGH. gGGGGH gGGGGG fgGgGg .fgfg.")
AGAPE = ("shout", "startled", "pained", "dizzy")
CLUB_LENGTH = 20
SIZE = 1.5  # Its stride, against a common goblin's.


def draw_club(puppet: Puppet, hand: Point, angle: float) -> None:
    x, y = toward(hand, angle, CLUB_LENGTH - 4)
    tip = round(x), max(round(y), 4)
    for back, side in ((0, 90), (0, -90), (5, 90), (5, -90), (0, 0)):
        root = toward(tip, angle, -back)
        puppet.limb(root, toward(root, angle + side, 6.5 - back * 0.2), (2, 0.5), "tTW", shadow=False)
    puppet.limb(toward(hand, angle, -3), toward(hand, angle, 3), (1.4, 1.5), "klL", shadow=False)
    puppet.limb(toward(hand, angle, 3), tip, (1.5, 4.2), "kllLL", shadow=False)
    for back in (0, 5):
        stud = toward(tip, angle, -back)
        puppet.part(grid("TW tT"), stud, (1, 1))


class Brute(Body):
    thigh, upper_arm = 4.3, 7.6
    hips = 3
    middle = 15

    def draw_leg(self, puppet: Puppet, hip: Point, foot: Point, near: bool) -> None:
        ankle = offset(foot, 0, 2)
        knee = joint(hip, ankle, self.thigh, 1)
        colours = "fggG" if near else "mffg"
        puppet.limb(hip, knee, (3.4, 2.8), colours)
        puppet.limb(knee, ankle, (2.8, 2), colours, shadow=False)
        puppet.part(FOOT if near else DARKER[FOOT], ankle, (3, 0))

    def draw_trunk(self, puppet: Puppet, pose: Pose) -> None:
        belly = offset(pose.hip, 1 + pose.spine[0] // 4, min(4, pose.spine[1] + 2))
        puppet.limb(offset(pose.neck, -2, -1), belly, (9, 6.6), "mffgggG")
        puppet.limb(offset(belly, 2, 0), offset(belly, 2, 0), (4.6, 4.6), "fggG", shadow=False)
        puppet.stroke([offset(pose.neck, -3, 0), offset(belly, 6, -2)], "l")
        puppet.stroke([offset(pose.neck, -3, -1), offset(belly, 6, -3)], "k")
        if pose.spine[1] > 1:
            puppet.part(LOINCLOTH, pose.hip, (6, 0))
        else:
            puppet.limb(offset(pose.hip, -2, -2), offset(pose.hip, -2, 3), (3.6, 3.6), "klL")

    def draw_head(self, puppet: Puppet, pose: Pose) -> None:
        at = offset(pose.head, 4, 6 + pose.nod - 3 * (pose.face == "calm") + 2 * pose.crane // 3)
        skull = SKULL.copy()
        paste(skull, EYES[pose.face], 4, 2)
        with puppet.apart():
            puppet.part(skull, at)
            puppet.part(JAW_OPEN if pose.face in AGAPE else JAW, offset(at, 0, -5))
            puppet.part(EARS[pose.ear or MOOD_EARS.get(pose.face, "back")][:, 1:], offset(at, -4, 3))

    def draw_arm(self, puppet: Puppet, pose: Pose, near: bool) -> None:
        shoulder = offset(pose.neck, -5 if near else 3, 0)
        hand = pose.hand if near else pose.far_hand
        x, y = joint(shoulder, hand, self.upper_arm, -1)
        elbow = x, max(y, 2)
        colours = "fggGGH" if near else "mffg"
        bicep = (shoulder[0] + elbow[0]) / 2, (shoulder[1] + elbow[1]) / 2
        puppet.limb(bicep, elbow, (4.2, 2.2), colours)
        with puppet.apart() if near else nullcontext():
            puppet.limb(elbow, hand, (3.2, 2.3), colours, shadow=False)
        wrist = (elbow[0] + 2 * hand[0]) / 3, (elbow[1] + 2 * hand[1]) / 3
        puppet.limb(wrist, wrist, (3, 3), "bcde" if near else "abc", shadow=False)
        puppet.part(FIST if near else DARKER[FIST], hand, (2, 2))
        if near:
            puppet.part(PAULDRON, shoulder, (6, 7))

    def draw_weapon(self, puppet: Puppet, pose: Pose) -> None:
        draw_club(puppet, pose.hand, pose.grip.angle)

    def draw_finger(self, puppet: Puppet, hand: Point) -> None:
        puppet.limb(offset(hand, 2, 0), offset(hand, 7, -3), (1.3, 1.1), "gGH", shadow=False)

    def draw_dropped(self, puppet: Puppet) -> None:
        draw_club(puppet, (20, 2), 8)


def enlarged(pose: Pose) -> Pose:
    """Fit a common goblin's pose to the brute: a longer stride and a longer back, but no more bounce."""

    def scaled(point: Point, by: float = SIZE) -> Point:
        return round(point[0] * by), round(point[1] * by)

    lying = pose.spine[1] <= 1
    return replace(
        pose,
        hip=(scaled(pose.hip)[0], pose.hip[1] + 3),
        spine=(13, pose.spine[1] + 2) if lying else (scaled(pose.spine)[0], pose.spine[1] + 8),
        near_foot=offset(scaled(pose.near_foot), -2, 0),
        far_foot=offset(scaled(pose.far_foot), 2, 0),
        grip=pose.grip if pose.armed else Grip(scaled(pose.grip.hand, 2.5), 0, scaled(pose.grip.far_hand, 2)),
    )


MANNER = Manner(
    at_ease=Grip((-7, -13), 200, (8, -13)),
    wary=Grip((-10, -11), 180, (9, -9)),
    alert=Grip((6, -11), 8, (-13, -7)),
    startled=Grip((-15, -5), 200, (15, -7)),
    walk_speed=19,
    run_speed=32,
)
HABITS = Habits(
    pointing=Grip((-12, -11), 195, (16, -9)),
    poking=Grip((7, -11), -5, (-14, -6)),
    flung=Grip((-14, -7), 205, (17, -5)),
    mouth=(18, 0),
    crown=13,
)

SWING = Trail((5, 16), (29, 30), (140, -32), 0.42, GOLD)
DEBRIS = (((33, 2), (38, 6), "Z"), ((34, 0), (40, 1), "Y"), ((17, 3), (14, 7), "Y"))
# fmt: off
RAISED = Pose((-2, 11), (-4, 13), (-8, 0), (7, 4), Grip((-6, 13), 135, (-1, 12)), "shout", 1)
WINDUP = [
    Pose((0, 8), (4, 12), (-9, 0), (8, 0), Grip((-11, -10), 185, (11, -8)), nod=-1),
    Pose((-1, 10), (-1, 13), (-9, 0), (8, 0), Grip((-16, 2), 150, (12, -5))),
    replace(RAISED, grip=Grip((-5, 13), 115, (0, 12)), far_foot=(8, 2), spark=(FLARE, (-18, 50))),
    replace(RAISED, spark=(GLINT, (-23, 49))),
    replace(RAISED, spine=(-5, 13), grip=Grip((-8, 12), 155, (-3, 12)), far_foot=(7, 5),
            spark=(GLINT, (-29, 43))),
]
SMASH = Pose((2, 7), (6, 12), (-9, 0), (9, 0), Grip((4, -14), -5, (8, -13)), "shout", -1)
STRIKE = [
    replace(SMASH, trail=SWING, streaks=DEBRIS),
    replace(SMASH, spine=(6, 11), grip=Grip((4, -14), 0, (8, -13)),
            trail=SWING.faded(0.4, 0.14, FADING_GOLD)),
]
RECOVER = [
    replace(SMASH, face="pained", ear="droop"),
    Pose((1, 8), (6, 11), (-9, 0), (9, 0), Grip((6, -13), -10, (9, -12)), nod=-1),
    Pose((0, 9), (3, 13), (-10, 0), (8, 0), Grip((7, -12), 10, (-10, -8))),
]
SQUAT = Pose((-1, 6), (2, 10), (-11, 0), (9, 0), Grip((7, -12), -5, (-15, -3)), "upward", 1)
COUNTER_WINDUP = [
    Pose((0, 9), (1, 13), (-10, 0), (8, 0), Grip((7, -12), 0, (-13, -7)), "upward", 1),
    replace(SQUAT, hip=(-1, 7), spine=(1, 11), grip=Grip((8, -12), -10, (3, 13))),
    replace(SQUAT, grip=Grip((8, -12), -5, (5, 16)), spark=(FLARE, (26, 11))),
    replace(SQUAT, hip=(-1, 5), grip=Grip((8, -11), -5, (5, 17)), spark=(GLINT, (26, 11))),
]
SWAT = Trail((0, 36), (27, 31), (-15, 140), 0.46, GOLD)
SWATTED = Pose((0, 12), (-1, 14), (-9, 1), (8, 0), Grip((-4, 16), 105, (13, -8)), "shout", 1)
COUNTER_STRIKE = [
    replace(SWATTED, trail=replace(SWAT, sweep=(-15, 115))),
    replace(SWATTED, spine=(-3, 14), grip=Grip((-9, 12), 160, (14, -5)),
            trail=replace(SWAT, sweep=(5, 180))),
    replace(SWATTED, hip=(-1, 11), spine=(-3, 13), grip=Grip((-13, 6), 175, (14, -4)),
            trail=replace(SWAT, sweep=(70, 190), width=0.14, colours=FADING_GOLD)),
]
COUNTER_RECOVER = [
    Pose((-2, 9), (-3, 13), (-10, 0), (8, 2), Grip((-15, -8), 210, (14, -4)), "pained"),
    Pose((-1, 8), (1, 12), (-10, 0), (8, 0), Grip((-11, -11), 195, (11, -9)), nod=-1),
    Pose((0, 9), (3, 13), (-10, 0), (8, 0), Grip((2, -13), -15, (-10, -8))),
]
# fmt: on


SHOULDERS = grid("""
    ....ggGGGGHHH.....
    ..ggGGGGGGGGHHHH..
    .fggGGGGgGGGGGGHH.
    ffggGGGGgGGGGGGGGH
    ffgggGGgfgGGGGGGGG
    fffggggffggGGGGGgg
    .fffgggffgggGGggg.
    .mffggggfggggggGg.
    ..mffgggfgggGGGg..
    ..mffgggfggggGGg..
    ..mfffggggggggGg..
    ..kklllllLLLLLLl..
    ..kkkllllllllLll..
    ...kllLlLLLLLlL...
    ...klL.lLLLlL.L...
    ....l...lLL.l.....
""")
HEAD_BEHIND = grid("""
    .......gGGH.......
    GH...gGGGGHHH...HH
    gGGH.gGGGGGGH.HHG.
    .ggGGfgGGGGGGgGGg.
    ..ffgfggGGGGggggf.
    .....ffgggggg.....
""")


def slung_club(puppet: Puppet, neck: Point, swing: int) -> None:
    puppet.part(PAULDRON, offset(neck, -8, -3), (5, 6))
    with puppet.apart():
        draw_club(puppet, offset(neck, -4, -11), 27 + 3 * swing)


# fmt: off
BACK = Back(SHOULDERS, HEAD_BEHIND, slung_club, hip=10, neck=23, width=6, girth=2.5, sleeve="fggGGH",
            forearm="fggGGH", thigh="fggG", shin="fggG", hand=".gGGH. gGGGGH gGGGGG fgggGg bccdde",
            foot=".fggG. fggGGG fffggg")
# fmt: on


def clips() -> dict[str, Clip]:
    body = Brute()
    # Too heavy to leave the ground, it chases at a stooping stomp.
    stomp = [enlarged(replace(pose, spine=(4, 4), face="angry")) for pose in walk(MANNER.alert)]
    return common_clips(body, MANNER, SIZE, enlarged) | {
        "run": body.clip(stomp, round(1000 * WALK_STEP * SIZE / MANNER.run_speed), loop=True),
        "attack_windup": body.clip(WINDUP, [90, 80, 100, 100, 200]),
        "attack_strike": body.clip(STRIKE, [80, 60]),
        "attack_recover": body.clip(RECOVER, [230, 140, 110]),
        **body.blow(
            "counter",
            (COUNTER_WINDUP, [80, 80, 110, 200]),
            (COUNTER_STRIKE, [50, 70, 50]),
            (COUNTER_RECOVER, [190, 150, 110]),
        ),
        **watch_clips(body, MANNER, HABITS, enlarged),
        "climb": climb(BACK),
    }
