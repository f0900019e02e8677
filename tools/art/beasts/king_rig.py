"""The goblin king's body, regalia and mace."""

import math
from dataclasses import dataclass
from itertools import pairwise

from ..palette import DARKER
from ..pixels import Pixels, Point, blank, fill, grid, overlay, paste
from ..rig import joint, offset, toward
from .hide import Beast, Bone, Effect, grown

SKULL = grid("""
    G...........................
    GH........................G.
    gGHH....fgggggggggggg....HG.
    .gGGHH.fgGGHHGGGGGHHHG..GGg.
    .gssGGGggGGGGGGGGGGGGGfGsg..
    ..gsSsGggGGGGGGGGGGGGGfsg...
    ..fgsSsggGGGGGGGGHHGGgfg....
    ...fgssggGGgggGGHHHHHg......
    ....ffgggGGGGGgGGHHHHHG.....
    ....Y..fggGGGGgGGGGGGGG.....
    ...y.Z.fggGGGGGf#gg#fg......
    ....y..fggGGGGGGGGGGGg......
""")
EYES = {
    "angry": grid("f##f.......f# .g####f..f##. .xZZR##.#RZx. ..xxxx....xx."),
    "rage": grid("###f......f## .#####f.f###. .RXWWX#.#WXR. ..RRRx....RR."),
    "up": grid(".f###f...f##. .#ZZR#...#ZR. .xZZZx...#Zx. ..xxx........"),
    "shut": grid("............. ..ggg.....gg. .#...#...#..# ..###.....##."),
    "wince": grid(".##.........# ...###....##. .#####....### ............."),
    "dizzy": grid("..###.....##. .#WWW#...#W#W .#W#W#...#WW# ..#WW........"),
    "dead": grid("..#.#.....#.# ...#.......#. ..#.#.....#.# ............."),
}
JAWS = {
    "snarl": grid("""
        ....W............W.
        ...gWW..........WW.
        .fgGTW##########WT.
        fggGTW#WxWWxWWx#WTG
        fggGtT##########TtG
        fggGGHHHHHHHHHHHHGG
        .fggGGGGGGGGGGGGGg.
        ..fggGGGGGGGGGGgg..
        ....ffggggggggf....
    """),
    "roar": grid("""
        ...................
        ...................
        .fgGG###########...
        .fgG#WW#W#WW#WW#...
        .fgG#T########T#.W.
        .fggW#xxxxxx####WW.
        fggGWWxxrRRXx###WT.
        fggGTWxrRRRRXr##WTG
        fggGtTrWrRWRRWx#TtG
        fggGGHHHHHHHHHHHHGG
        .fggGGGGGGGGGGGGGg.
        ..fggGGGGGGGGGGgg..
        ....ffggggggggf....
    """),
    "slack": grid("""
        ...................
        ....W............W.
        .fgGWW##########WW.
        fggGTW#W#xx##W##WT.
        fggGTW#xxrRRXx##WTG
        fggGtT#xrRRRRX##TtG
        .fggGHHHrRrRRXHHHGG
        .fggGGGGrRrRRRGGGg.
        ...ffggggrRRRggg...
        ..........rr.......
    """),
    "blow": grid("""
        .....HHH...........
        ...GHHHHHG.........
        .fgGHHZZHHG.GGGGG..
        fggGGHHHHHGgGGG###.
        fggGGGSSHHGgGG#xx#.
        fggGGGSSGGGgGGG###.
        .fggGGGGGGgGGGGGG..
        ..fggggggggGGGgg...
        ....ffggggggggf....
    """),
}
CROWN = grid("""
    Z.....W.....Z
    Y....yYZ....Z
    yY...yYY...YZ
    yYY.yYRXY.YYZ
    yYJYyYrRYyJYZ
    yYYYYYYYYYYYZ
    LyyyyyyyyyyyY
""")
BUCKLE = grid(".yYYZ. yYrRYZ yYxrYY .LyyY.")
FOOT = grid("..fggGG.... .fggGGGGHH. fggGGgGGgGH ffggZZgZZgZ")
FIST = grid(".GHHH. gGGGGH gGGfgf gGGGGH fgGfgf .fggG.")
ERMINE, NAVEL, STUD = grid("a b"), grid("gf .g"), grid("Y")
BOMB = grid("""
    .....L.....
    ....L......
    ....de.....
    ...bcdd....
    .bbccddee..
    .bbccdTWe..
    abbcccdTed.
    abRRRRRXXX.
    aabbccccdc.
    .aabbbccc..
    .aaabbbbb..
    ...aaaa....
""")
HORN = grid("""
    ..............Y.....
    .............yYZ....
    .............yY#Z...
    .............7yY#Z..
    ............67yYx#Z.
    ...........6777yYx#Z
    ..........L7777yYYxZ
    ........66LL7776yYYZ
    YZ..777776lLL6665yy.
    yY777666665lL655....
    .y5666655555l55.....
    ....55555...........
""")

HAFT = 36  # px from the butt of the mace to the middle of its head.
TORSO = [(-11, -1), (-13, 11), (-11, 21), (4, 23), (12, 18), (12, 13), (17, 7), (13, -2), (1, -4)]
MANTLE = [
    (-17, 14),
    (-17, 21),
    (-12, 26),
    (-4, 26),
    (12, 24),
    (16, 19),
    (15, 15),
    (12, 16),
    (10, 12.5),
    (7, 14),
    (4, 11.5),
    (1, 14),
    (-2, 12.5),
    (-4, 15.5),
    (-7, 13),
    (-9, 16),
    (-12, 13),
    (-14, 16),
]
LOINCLOTH = [(0, 0), (10, 0), (9, -9), (7, -7), (5, -11), (3, -7), (1, -9)]


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees. The mace is in the far hand, unless it is `swung` in the near one."""

    hip: Point = (0, 13)
    lean: float = 0
    near_foot: Point = (-7, 0)
    far_foot: Point = (8, 0)
    near_hand: Point = (-13, 13)
    far_hand: Point = (26, 22)
    mace: float = 90
    choke: float = 15  # px from the hand to the head of the mace.
    swung: bool = False
    dropped: Point | None = None  # Where the mace is, when it is in neither hand.
    eyes: str = "angry"
    jaw: str = "snarl"
    head: Point = (0, 0)
    crown: Point | None = (0, 0)  # Its slip from the top of the head.
    cape: Point = (246, 0)  # The way it blows and the phase of its wave.
    squash: float = 0
    holding: Pixels | None = None
    planted: bool = True
    effects: tuple[Effect, ...] = ()


def draw_cape(beast: Beast, trunk: Bone, angle: float, phase: float) -> None:
    """Folds that fan from the shoulders. The harder it blows, the narrower it is and the more it ripples."""
    wind = min(1, max(0, 250 - angle) / 50)

    def strand(across: float) -> list[Point]:
        points = [trunk(-12 + 6 * across, 21 - 9 * across)]
        for step in range(10):
            sway = (2 + step) * (1 + 2.4 * wind) * math.sin(math.tau * (step / 9 - phase + across / 5))
            points.append(
                toward(points[-1], angle - 10 + (34 - 20 * wind) * across + sway, 3.5 - 0.8 * across)
            )
        return points

    strands = [strand(across) for across in (0, 0.14, 0.4, 0.54, 0.72, 0.86, 1)]
    for (outer, inner), colour in zip(pairwise(strands), "XRrRrx", strict=True):
        lit = colour in "XR"
        length = None if lit else -1
        fill(beast.image, beast.region(outer[:length] + inner[:length][::-1]), colour)
        hem = -1 if lit else -2
        fill(beast.image, beast.tube([outer[hem], inner[hem]], (1.1, 1.1)), "Y" if lit else "y")


def draw_mace(beast: Beast, grip: Point, angle: float, choke: float) -> None:
    x, y = toward(grip, angle, choke)
    head = Bone((round(x), round(y)), angle)
    beast.limb(head(-HAFT, 0), head(0, 0), (1.5, 1.6), "klL")
    for start, end in ((-HAFT, 1 - HAFT), (-9, -6)):
        beast.limb(head(start, 0), head(end, 0), (2.2, 2.2), "LyYZ")
    for way in range(0, 360, 45):
        beast.spike(Bone(toward(head.origin, way, 4), way), 6.6, 4.4, "tW" if way < 180 else "tT")
    beast.limb(head.origin, head.origin, (6.3, 6.3), "abccde")
    beast.stamp(grid(".T. tWT ct."), Bone(head.origin), (1, 1))


def draw_leg(beast: Beast, trunk: Bone, hip: Point, foot: Point, near: bool) -> None:
    sole = Bone(foot, 90 if trunk.angle > 55 else 0)
    root, ankle = trunk(*hip), sole(-1, 3)
    leg = beast.tube([root, joint(root, ankle, 5.5, 1), ankle], (4.8, 3.8, 2.6))
    beast.mass(leg, "fgGG" if near else "mfgg", 3)
    beast.stamp(FOOT if near else DARKER[FOOT], sole, (1, 1))


def draw_arm(beast: Beast, shoulder: Point, hand: Point, near: bool) -> None:
    elbow = joint(shoulder, hand, 8.5, -1)
    arm = beast.tube([shoulder, elbow, hand], (4.6, 3.6, 2.6))
    fill(beast.image, grown(arm) & (beast.image > 0), "m")
    beast.mass(arm, "fgGH" if near else "ffgG", 3, shadow=False)
    bracer = grown(arm) & beast.disc(hand, 7) & ~beast.disc(hand, 2.5) & beast.tube([elbow, hand], (3.4, 3.2))
    beast.mass(bracer, "klLL", 2, shadow=False)
    forearm = math.degrees(math.atan2(elbow[1] - hand[1], elbow[0] - hand[0]))
    beast.stamp(STUD, Bone(toward(hand, forearm, 5)))


def draw_torso(beast: Beast, trunk: Bone, sway: float) -> None:
    torso = beast.blob(trunk.all(TORSO))
    beast.mass(torso, "fgGG", 6)
    fill(beast.image, beast.blob(trunk.all([(7, 9), (11, 10.5), (14.5, 7), (13.5, 3), (11, 6)])) & torso, "H")
    beast.stroke(trunk.all([(-3, 11), (0, 9.6), (3, 10), (5, 11)]), "g")
    beast.stamp(NAVEL, trunk, (8, 4))
    flap = trunk.child((0, -1), sway - trunk.angle * 0.7)
    beast.mass(beast.region(flap.all(LOINCLOTH)), "xrRR", 3)
    belt = beast.tube(trunk.all([(-10, 2), (-3, -0.5), (6, -1.5), (13, 0)]), (2, 2.2, 2.2, 1.8))
    beast.mass(belt, "kllL", 2)
    beast.stamp(BUCKLE, trunk, (6, -1), shadow=True)


def draw_mantle(beast: Beast, trunk: Bone) -> None:
    beast.mass(beast.region(trunk.all(MANTLE)), "deTW", 3)
    for at in ((-13, 20), (-9, 23), (-7, 18), (13, 19)):
        beast.stamp(ERMINE, trunk, at)


def head(pose: Pose) -> Pixels:
    image = blank(28, 38)
    paste(image, SKULL, 0, 10)
    paste(image, EYES[pose.eyes], 9, 13)
    paste(image, JAWS[pose.jaw], 6, 19)
    if pose.crown:
        overlay(image, CROWN, 8 + pose.crown[0], 5 - pose.crown[1])
    return image


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    trunk = Bone(pose.hip, -pose.lean, (1 + pose.squash, 1 - pose.squash))
    neck = trunk.child((4, 25))
    face = Bone(offset(neck.origin, *pose.head), 90 if trunk.angle > 55 else 0)
    shoulder = trunk(-9, 15)
    raised = pose.near_hand[1] > shoulder[1] + 4

    def near_arm() -> None:
        draw_arm(beast, shoulder, pose.near_hand, near=True)
        if pose.holding is not None:
            beast.stamp(pose.holding, Bone(pose.near_hand), (1, 5), shadow=True)
        if pose.swung:
            draw_mace(beast, pose.near_hand, pose.mace, pose.choke)
        beast.stamp(FIST, Bone(pose.near_hand), shadow=True)

    draw_cape(beast, trunk, *pose.cape)
    draw_arm(beast, trunk(8, 15), pose.far_hand, near=False)
    if not pose.swung:
        draw_mace(beast, pose.dropped or pose.far_hand, pose.mace, pose.choke)
    beast.stamp(FIST, Bone(pose.far_hand), shadow=True)
    draw_leg(beast, trunk, (6, -1), pose.far_foot, near=False)
    draw_leg(beast, trunk, (-5, -1), pose.near_foot, near=True)
    draw_torso(beast, trunk, (pose.cape[0] - 250) / 4)
    if raised:
        draw_mantle(beast, trunk)
        near_arm()
    else:
        near_arm()
        draw_mantle(beast, trunk)
    beast.stamp(head(pose), face, shadow=True)
    if pose.jaw == "blow":
        beast.part(HORN, face(8, -3), (0, 8))
        beast.stamp(FIST, face, (17, -6), shadow=True)
    return beast.finished(pose.effects, pose.planted)
