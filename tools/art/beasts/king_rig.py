"""The goblin king's body, regalia and mace."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from ..palette import DARKER, recolour
from ..pixels import Pixels, Point, blank, fill, grid, overlay, paste, shift
from ..rig import joint, offset, toward
from .hide import Beast, Bone, Effect, grown

SKULL = grid("""
    G..........gGGHHHH..........
    GH.......fgGGGHHHHHG......G.
    gGHH....fggGGGGGGGGGG....HG.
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
NAPE = grid("""
    G..........gGGHHHH.........G
    GH.......fgGGGHHHHHG......HG
    gGHH....fggGGGGGGGGGG...HHGg
    .gGGHH.fggGGGGGGGGGGHG.HGGg.
    .fggGGGfggGGGGGGGGGGGGgGGg..
    ..fggggfggGGGGGGGGGGGGggf...
    ...ffggfgggGGGGGGGGGGggf....
    .....fffggggGGGGGGGGggf.....
    .......fggfffffffffggg......
    .......fgggGGGGGGGGGgg......
    ........ffgggggggggff.......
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
TIP, HOT_TIP = grid(".T. tWT ct."), grid(".Z. YWZ RY.")  # The spike that points at the viewer.
ERMINE, NAVEL, STUD = grid("a b"), grid("gf .g"), grid("Y")
BOMB = grid("""
    .......v.......
    ......v........
    ......de.......
    .....XcdX......
    ...XXccddXX....
    ..RbbccddeeX...
    .RbbbccdTWedX..
    .RabbcccdTedX..
    RaabbccccdddcX.
    RaabbbccccccbX.
    RaaabbbbcccbbR.
    .RaaabbbbbbbR..
    .RaaaaabbbaaR..
    ..RaaaaaaaaR...
    ...RRaaaaRR....
    .....RRRR......
""")
FLUSH = recolour("fx", "gr", "GR", "HX", "R#", "XZ")

OUTSTRETCHED = 11  # px ahead of the hip at which a foot comes out from under the belly.
ARM = 17  # px
HAFT = 36  # px from the butt of the mace to the middle of its head.
TORSO = [(-11, -1), (-13, 11), (-11, 21), (4, 23), (12, 18), (12, 13), (17, 7), (13, -2), (1, -4)]
COLLAR = [(-17, 14), (-17, 21), (-12, 26), (-4, 26), (12, 24), (16, 19), (15, 15)]
TUFTS = zip(
    (12, 10, 7, 4, 1, -2, -4, -7, -9, -12, -14), (16, 12, 14, 11, 14, 12, 15, 13, 16, 13, 16), strict=True
)
MANTLE = [*COLLAR, *TUFTS]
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
    haft: float = HAFT  # Shorter while the mace points toward or away from the viewer.
    swung: bool = False
    armed: bool = True
    dropped: Point | None = None  # Where the mace is, when it is in neither hand.
    eyes: str = "angry"
    jaw: str = "snarl"
    head: Point = (0, 0)
    crown: Point | None = (0, 0)  # Its slip from the top of the head.
    cape: Point = (246, 0)  # The way it blows and the phase of its wave.
    squash: float = 0
    hot: bool = False  # Whether the mace glows.
    bomb: bool = False
    flushed: bool = False
    mirrored: bool = False
    away: bool = False  # With his back to the viewer.
    planted: bool = True
    effects: tuple[Effect, ...] = ()

    def wielding(self, grip: Point, angle: float, choke: float, *effects: Effect) -> "Pose":
        """This pose with both fists on the mace, the near one at `grip`."""
        hands = replace(self, near_hand=grip, far_hand=toward(grip, angle, 6 if angle < 100 else -6))
        return replace(hands, mace=angle, choke=choke, swung=True, effects=effects)


def draw_cape(beast: Beast, trunk: Bone, angle: float, phase: float) -> None:
    """Folds that fan from the shoulders. The harder it blows, the narrower it is and the more it ripples."""
    wind = min(1, max(0, 250 - angle) / 50)

    def strand(across: float) -> list[Point]:
        points = [toward(trunk(-12 + 5 * wind, 21), angle + 85, 10 * across)]
        for step in range(10):
            sway = (2 + step) * (1 + 2.4 * wind) * math.sin(math.tau * (step / 9 - phase + across / 5))
            points.append(
                toward(points[-1], angle - 10 + (34 - 12 * wind) * across + sway, 3.5 - 0.8 * across)
            )
        return points

    strands = [strand(across) for across in (0, 0.14, 0.4, 0.54, 0.72, 0.86, 1)]
    for (outer, inner), colour in zip(pairwise(strands), "zw2w21", strict=True):
        lit = colour in "zw"
        length = None if lit else -1
        fill(beast.image, beast.region(outer[:length] + inner[:length][::-1]), colour)
        hem = -1 if lit else -2
        fill(beast.image, beast.tube([outer[hem], inner[hem]], (1.1, 1.1)), "Y" if lit else "y")


def draw_mace(beast: Beast, grip: Point, pose: Pose) -> None:
    x, y = toward(grip, pose.mace, pose.choke)
    head = Bone((round(x), round(y)), pose.mace)
    beast.limb(head(-pose.haft, 0), head(0, 0), (1.5, 1.6), "klL")
    for start, end in ((-pose.haft, 1 - pose.haft), (-9, -6)):
        beast.limb(head(start, 0), head(end, 0), (2.2, 2.2), "LyYZ")
    iron, spikes, tip = ("rRRXXY", "YZ", HOT_TIP) if pose.hot else ("abccde", "tW", TIP)
    for way in range(0, 360, 45):
        beast.spike(Bone(toward(head.origin, way, 4), way), 6.6, 4.4, spikes)
    beast.limb(head.origin, head.origin, (6.3, 6.3), iron)
    beast.stamp(tip, Bone(head.origin), (1, 1))


def draw_leg(beast: Beast, trunk: Bone, hip: Point, foot: Point, near: bool) -> None:
    root = trunk(*hip)
    toes_up = foot[0] - root[0] > 2 * (root[1] - foot[1]) + 4
    sole = Bone(offset(foot, 0, 4), 90) if toes_up else Bone(foot)
    ankle = sole(-2 if toes_up else -1, 3)
    knee = joint(root, ankle, 5.5, 1)
    beast.mass(beast.tube([knee, ankle], (3.2, 2.5)), "fgGG" if near else "mfgg", 3)
    beast.mass(beast.tube([root, knee], (4.9, 4.3)), "12wz" if near else "012w", 2)
    beast.stamp(FOOT if near else DARKER[FOOT], sole, (1, 1), shadow=True)


def draw_arm(beast: Beast, shoulder: Point, hand: Point, near: bool) -> None:
    elbow = joint(shoulder, hand, ARM / 2, -1)
    arm = beast.tube([shoulder, elbow, hand], (4.6, 3.6, 2.6))
    beast.darken(shift(arm, 2, 1) | shift(arm, 0, 2))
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


def draw_horn(beast: Beast, lips: Bone) -> None:
    horn = beast.tube(lips.all([(0, 0), (7, -1), (13, 1), (18, 6), (20, 13)]), (1.2, 2, 3, 4.2, 5.8))
    horn &= beast.y <= lips(0, 13)[1]
    beast.mass(horn, "uv7Z", 3)
    for band in ([(13, 6), (21, 2)], [(2, -3), (2, 3)]):
        fill(beast.image, horn & beast.tube(lips.all(band), (1, 1)), "y")
    beast.mass(beast.blob(lips.all([(11, 15), (20, 18), (29, 13), (20, 10)])), "yyYZ", 1)
    fill(beast.image, beast.blob(lips.all([(14, 15), (20, 16.4), (26, 13.4), (20, 12.6)])), "x")
    beast.stamp(FIST, lips, (10, -3), shadow=True)


def head(pose: Pose) -> Pixels:
    image = blank(28, 38)
    paste(image, SKULL, 0, 10)
    paste(image, EYES[pose.eyes], 9, 13)
    paste(image, JAWS[pose.jaw], 6, 19)
    if pose.flushed:
        image = FLUSH[image]
    if pose.crown:
        overlay(image, CROWN, 8 + pose.crown[0], 5 - pose.crown[1])
    return image


def draw_back(beast: Beast, trunk: Bone, pose: Pose) -> None:
    """From behind he is nearly all cape, flung out by the spin."""
    draw_mace(beast, pose.far_hand, pose)
    draw_arm(beast, trunk(8, 15), pose.far_hand, near=False)
    beast.stamp(FIST, Bone(pose.far_hand), shadow=True)
    draw_leg(beast, trunk, (6, -1), pose.far_foot, near=False)
    draw_leg(beast, trunk, (-5, -1), pose.near_foot, near=True)
    hem = [(-27, 6), (-22, 0), (-15, -3), (-8, -5), (0, -5), (7, -4), (14, -1)]
    for fold, (left, right) in enumerate(pairwise(hem)):
        top = -12 + fold * 4
        cloth = beast.region(trunk.all([(top, 20), (top + 4, 20), right, left]))
        fill(beast.image, cloth, "2w2wzw"[fold])
        fill(beast.image, beast.tube(trunk.all([left, right]), (1.1, 1.1)), "yY"[fold % 2])
    draw_mantle(beast, trunk)
    beast.stamp(NAPE, trunk, (0, 29), shadow=True)
    beast.stamp(CROWN, trunk, (0, 36), shadow=True)


def draw_front(beast: Beast, trunk: Bone, pose: Pose) -> None:
    neck = trunk.child((4, 25))
    face = Bone(offset(neck.origin, *pose.head))
    reaching = pose.near_hand[0] - pose.hip[0] > ARM  # Then he turns his shoulder into it.
    shoulder = trunk(0, 12) if reaching else trunk(-9, 15)
    raised = pose.near_hand[1] > shoulder[1] + 4

    def near_arm() -> None:
        draw_arm(beast, shoulder, pose.near_hand, near=True)
        if pose.bomb:
            beast.stamp(BOMB, Bone(pose.near_hand), (0, 9), shadow=True)
        if pose.swung:
            draw_mace(beast, pose.near_hand, pose)
        beast.stamp(FIST, Bone(pose.near_hand), shadow=True)

    draw_cape(beast, trunk, *pose.cape)
    draw_arm(beast, trunk(8, 15), pose.far_hand, near=False)
    if pose.armed and not pose.swung:
        draw_mace(beast, pose.dropped or pose.far_hand, pose)
    beast.stamp(FIST, Bone(pose.far_hand), shadow=True)
    draw_leg(beast, trunk, (6, -1), pose.far_foot, near=False)
    draw_leg(beast, trunk, (-5, -1), pose.near_foot, near=True)
    draw_torso(beast, trunk, (pose.cape[0] - 250) / 4)
    if pose.near_foot[0] - pose.hip[0] > OUTSTRETCHED:
        draw_leg(beast, trunk, (-3, -1), pose.near_foot, near=True)
    if raised:
        draw_mantle(beast, trunk)
        near_arm()
    else:
        near_arm()
        draw_mantle(beast, trunk)
    beast.stamp(head(pose), face, shadow=True)
    if pose.jaw == "blow":
        draw_horn(beast, face.child((8, -4)))


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    trunk = Bone(pose.hip, -pose.lean, (1 + pose.squash, 1 - pose.squash))
    (draw_back if pose.away else draw_front)(beast, trunk, pose)
    if pose.mirrored:
        beast.image = beast.image[:, ::-1].copy()
    return beast.finished(pose.effects, pose.planted)
