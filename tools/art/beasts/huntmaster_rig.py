"""The Huntmaster's body: long legs, a stag's skull for a helm, a cloak of dead leaves, and a coil of rope."""

import math
from dataclasses import dataclass, replace

from ..palette import DARKER, recolour
from ..pixels import Pixels, Point, blank, fill, grid, paste
from ..rig import joint, offset, toward
from .hide import Beast, Bone, Effect, grown

ANTLER = grid("""
    Z....Z......
    7....7......
    77...7...Z..
    v7..v7...7..
    .77.77...7..
    .v777...v7..
    Z..v77..77..
    77..v77.7v..
    .v77777777..
    ...vvv777v..
    .......v77..
    ........v77.
""")
FAR_ANTLER = recolour("Z7", "7$", "v&")[ANTLER][:, ::-1]
PATE = grid("....gGHHH... ..fgGGGGHHG. .fggGGGGGGGG")
HELM = grid("""
    ...v77ZZZZ.........
    ..v7777777ZZZ......
    .v777##777777ZZZ...
    .v77#k#77777777ZZZ.
    uv777#777777777#77Z
    uuv77777vvvv777777v
    .uuvvvu...7.7.7.7..
""")
FACE = grid("""
    HH......kfmmmmmmmmmm.......
    gGHH...kfgggggggggggf.GH...
    .gsGGHHkfgGGGGGGGGGGgGg....
    ..gsSsGGggGGGGGGGGGGg......
    ...fgssGggGGGGGGGHHHHH.....
    ....YffggggggggGGGGGGHHH...
    ....y..kfgGGGGGgGGGGGGGGH..
    ........fgGGGGGGff#ggggGG..
    .......................fg..
""")
EYES = {
    "sly": grid("##f.....## .####..##. .ZZR#..ZR. ..gg......"),
    "rage": grid("###f...f## .####.###. .XWWR.#WX. ..RR...R.."),
    "up": grid(".###...##. #ZZR#.#ZR. #ZZZ#.#ZZ. .gg......."),
    "shut": grid(".......... .......... #...#.#..# .###...##."),
    "wince": grid("##.......# ..##...##. #####..### .........."),
    "dizzy": grid(".###...##. #WWW#.#W#W #W#W#.#WW# .#WW......"),
    "dead": grid(".#.#...#.# ..#.....#. .#.#...#.# .........."),
}
JAWS = {
    "grin": grid(
        "fg#gGGGg.... fgG#######.. fgGG#WWW#W.. .fgGG####G.. ..fgGGGGGG.. ....fdeTT... "
        "......deTT.. ........eTW."
    ),
    "set": grid(
        "fgGGGGGg.... fgGGGGGGGW.. fgG######W.. .fgGGGGGGG.. ..fgGGGGGg.. ....fdeTT... "
        "......deTT.. ........eTW."
    ),
    "open": grid(
        "fgGGGGGg.... fgG#W#WW#W.. fgG#xxxx#... .fgG#rRR#W.. .fgGG####G.. ..fgGGGGGG.. "
        "....fdeTT... ......deTT.. ........eTW."
    ),
    "roar": grid(
        "fgG#####.... fg#W#WW#WW.. fg#x######.. fg#xxxx#.... fg#xrRRX#W.. .fg#WrRW#W.. "
        ".fgGGGGGGG.. ..ffgdeTT... ......deTT.. ........eTW."
    ),
    "slack": grid(
        "fgGGGGGg.... fgG#W####W.. fgG#xrRX#... .fgG#rRRXG.. ..fgGrRRXG.. ....fdrRR... "
        "......drr... .......eTW.."
    ),
    "blow": grid(
        "fGHHHGGg.... gGHZHHgGGG.. gGSSHGgG##.. fgGSGGgGGG.. .ffgggGGGg.. ....fdeTT... "
        "......deTT.. ........eTW."
    ),
}
BOOT = grid("kllL..... kllLL...L klllLLLLl kkkkkkkk.")
FIST = grid(".GHH. gGGGH gGfGf .fgG.")
FLETCHING = grid("W.T.W TWTWT tTtTt .v.v.")
FANG = grid("W T")

ARM, LEG = 17, 21  # px
SHAFT = 54  # px from the butt of the spear to its point.
BOW = 19  # px from the grip to each end.
TORSO = [(-5, -2), (-4, 5), (-7, 13), (0, 16), (7, 13), (5, 5), (5, -2)]
RUFF = [(-11, 11), (-10, 16), (-5, 19), (4, 18), (9, 14), (8, 10), (6, 12), (4, 9), (1, 12), (-2, 9)]
RUFF += [(-4, 11), (-7, 8), (-8, 11)]
KILT = [(-6, 1), (6, 1), (7, -7), (4, -5), (2, -9), (-1, -5), (-4, -8), (-7, -5)]
LEAF = [(-1, 0), (2, 2.5), (7.5, 0), (2, -2.5)]


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees. The spear is in the far hand, unless it is `swung` or he holds the `bow`."""

    hip: Point = (0, 20)
    lean: float = 8
    near_foot: Point = (-7, 0)
    far_foot: Point = (6, 0)
    near_hand: Point = (-8, 18)
    far_hand: Point = (22, 26)
    spear: float | None = 90
    choke: float = 29  # px from the hand to the point.
    swung: bool = False
    dropped: Point | None = None  # Where the spear is, when it is in neither hand.
    bow: float | None = None  # The way that it aims.
    arrows: int = 0  # On the string, which the near hand draws.
    holds: str = ""  # "horn" or "rod".
    eyes: str = "sly"
    jaw: str = "grin"
    head: Point = (0, 0)
    helm: Point | None = (0, 0)  # Its slip from the top of the head.
    cloak: Point = (252, 0)  # The way it blows and the phase of its wave.
    squash: float = 0
    hot: bool = False  # Whether the point glows: it cannot be parried.
    wrapped: bool = False  # With the cloak drawn over him.
    gone: bool = False  # Only the effects are left.
    planted: bool = True
    effects: tuple[Effect, ...] = ()

    def wielding(self, grip: Point, angle: float, choke: float, *effects: Effect) -> "Pose":
        """This pose with both fists on the spear, the near one at `grip`."""
        hands = replace(self, near_hand=grip, far_hand=toward(grip, angle, 10))
        return replace(hands, spear=angle, choke=choke, swung=True, effects=effects)

    def aiming(self, grip: Point, angle: float, pull: float, arrows: int = 1) -> "Pose":
        """This pose with the bow at `grip`, and the string drawn so many px behind it."""
        return replace(self, far_hand=grip, near_hand=toward(grip, angle, -pull), bow=angle, arrows=arrows)


def draw_leaf(beast: Beast, at: Point, angle: float, colours: str) -> None:
    leaf = Bone(at, angle)
    beast.darken(beast.region(leaf.all([offset(point, 1.3, 0) for point in LEAF])))
    fill(beast.image, beast.region(leaf.all(LEAF)), colours[0])
    fill(beast.image, beast.region(leaf.all([(0, 0), (2, 2.5), (7, 0)])), colours[1])


def draw_cloak(beast: Beast, root: Point, angle: float, phase: float, spread: float = 34) -> None:
    """Rows of leaves, laid like tiles from the hem up. The harder it blows, the more it ripples."""
    wind = min(1, abs(255 - angle) / 60)

    def strand(across: float) -> list[tuple[Point, float]]:
        points = [(toward(root, angle + 90, 8 * across - 3), angle)]
        for step in range(5):
            sway = (3 + 2 * step) * (0.6 + 1.8 * wind) * math.sin(math.tau * (step / 6 - phase + across / 4))
            way = angle + (spread - 8 * wind) * (across - 0.6) + sway
            points.append((toward(points[-1][0], way, 3.9), way))
        return points

    strands = [strand(across / 3) for across in range(4)]
    fill(beast.image, beast.region([at for at, _ in strands[0] + strands[-1][::-1]]), "l")
    for row in range(5, -1, -1):
        for column in range(3, -1, -1):
            colours = ("Ly", "yY", "lL", "Ly", "rX", "lL", "Ly")[(row * 3 + column * 2) % 7]
            draw_leaf(beast, *strands[column][row], colours)


def draw_spear(beast: Beast, grip: Point, angle: float, choke: float, hot: bool = False) -> None:
    x, y = toward(grip, angle, choke)
    point = Bone((round(x), round(y)), angle)
    beast.limb(point(-SHAFT, 0), point(-10, 0), (0.95, 0.95), "Lv")
    tassel = point(-14, 0)
    beast.mass(
        beast.tube([tassel, offset(tassel, -2, -3), offset(tassel, -2, -6)], (1.4, 1.7, 0.6)), "rrRX", 1
    )
    beast.limb(point(-12, -3), point(-12, 3), (0.9, 0.9), "yY", shadow=False)
    dark, light = "RY" if hot else "tW"
    fill(beast.image, beast.region(point.all([(-12, 0), (-8, 3.2), (1.5, 0), (-8, -3.2)])), dark)
    fill(beast.image, beast.region(point.all([(-11, -0.4), (-8, 3.2), (1.5, 0)])), light)


def draw_bow(beast: Beast, grip: Bone, nock: Point | None) -> None:
    bend = 5 if nock is None else 5 + math.dist(grip.origin, nock) / 6
    limb = [(0.5, 0), (-bend * 0.2, BOW * 0.4), (-bend * 0.65, BOW * 0.75), (-bend, BOW - bend / 4)]
    ends = []
    for side in (1, -1):
        spine = grip.all([(x, side * y) for x, y in limb])
        beast.mass(beast.tube(spine, (1.6, 1.4, 1.1, 0.8)), "Lv7Z", 1, shadow=False)
        ends.append(spine[-1])
    beast.thread([ends[0], *([nock] if nock else []), ends[1]], "T")


def draw_arrows(beast: Beast, pose: Pose, aim: float) -> None:
    for index in range(pose.arrows):
        arrow = Bone(pose.near_hand, aim + 13 * (index - (pose.arrows - 1) / 2))
        beast.stroke(arrow.all([(0, 0), (27, 0)]), "7")
        beast.spike(arrow.child((25, 0)), 7, 4.4, "RY" if pose.hot else "tW")


def draw_leg(beast: Beast, root: Point, foot: Point, near: bool) -> None:
    toes_up = foot[0] - root[0] > 2 * abs(root[1] - foot[1]) + 4
    sole = Bone(offset(foot, 0, 3), 90) if toes_up else Bone(foot)
    ankle = sole(-1, 3)
    knee = joint(root, ankle, LEG / 2 - 2, 1)
    beast.mass(beast.tube([root, knee], (3.2, 2.4)), "fgGH" if near else "mfgg", 2)
    beast.mass(beast.tube([knee, ankle], (2.2, 1.8)), "fgGG" if near else "mfgg", 2, shadow=False)
    boot = beast.disc(ankle, math.dist(knee, ankle) * 0.55)
    calf = (knee[0] * 0.6 + ankle[0] * 0.4, knee[1] * 0.6 + ankle[1] * 0.4)
    beast.mass(beast.tube([calf, ankle], (2.3, 1.9)), "klLL" if near else "kkll", 2, shadow=False)
    fill(
        beast.image,
        beast.disc(calf, 2.6) & ~beast.tube([knee, knee], (2.4, 2.4)) & ~boot,
        "T" if near else "d",
    )
    beast.stamp(BOOT if near else DARKER[BOOT], sole, (2, 1))


def draw_arm(beast: Beast, shoulder: Point, hand: Point, near: bool, bend: int = -1) -> None:
    elbow = joint(shoulder, hand, ARM / 2, bend)
    arm = beast.tube([shoulder, elbow, hand], (2.7, 2, 1.7))
    fill(beast.image, grown(arm) & (beast.image > 0), "m")
    beast.mass(arm, "fgGH" if near else "ffgG", 2, shadow=False)
    bracer = beast.tube([elbow, hand], (2.3, 2.2)) & beast.disc(hand, 6) & ~beast.disc(hand, 2)
    beast.mass(bracer, "klLL", 1, shadow=False)


def draw_torso(beast: Beast, trunk: Bone) -> None:
    beast.mass(beast.region(trunk.child((0, 0), -trunk.angle * 0.6).all(KILT)), "<>^^", 2)
    beast.mass(beast.blob(trunk.all(TORSO)), "<>^~", 3)
    beast.mass(beast.tube(trunk.all([(-5, 1), (5, 1)]), (1.4, 1.4)), "kllL", 1)
    beast.stroke(trunk.all([(5, 11), (-3, 2)]), "k")
    beast.stroke(trunk.all([(5, 10), (-2, 2)]), "L")
    beast.stamp(FANG, trunk, (4, 6))
    hook = trunk(-3, -3)
    coil = beast.disc(hook, 4.4) & ~beast.disc(hook, 1.6)
    beast.mass(coil, "*&$7", 1)
    fill(beast.image, coil & beast.disc(hook, 3.1) & ~beast.disc(hook, 2.3), "*")


def draw_horn(beast: Beast, lips: Bone) -> None:
    horn = beast.tube(lips.all([(0, 0), (6, -1), (11, 1), (15, 6)]), (1, 1.6, 2.4, 3.6))
    beast.mass(horn, "uv7Z", 2)
    fill(beast.image, horn & beast.tube(lips.all([(8, 4), (12, -3)]), (0.9, 0.9)), "y")
    beast.mass(beast.tube(lips.all([(12, 10), (19, 6)]), (1.3, 1.3)), "yyYZ", 1)


def draw_rod(beast: Beast, hand: Point) -> None:
    beast.limb(offset(hand, 3, -6), offset(hand, -4, 12), (1.1, 0.8), "Lv7")
    noose = offset(hand, -9, 9)
    fill(beast.image, beast.disc(noose, 4.5) & ~beast.disc(noose, 3.2), "Y")


def helm() -> Pixels:
    image = blank(32, 18)
    paste(image, FAR_ANTLER, 15, 0)
    paste(image, HELM, 9, 10)
    paste(image, ANTLER, 2, 0)
    return image


def head(pose: Pose) -> Pixels:
    image = blank(38, 44)
    paste(image, FACE, 5, 21)
    paste(image, PATE, 13, 19)
    paste(image, JAWS[pose.jaw], 14, 27)
    paste(image, FACE[4:, 20:], 25, 25)
    paste(image, EYES[pose.eyes], 15, 22)
    if pose.helm:
        paste(image, helm(), 3 + pose.helm[0], 5 - pose.helm[1])
    return image


def draw_gear(beast: Beast, trunk: Bone, pose: Pose) -> None:
    """What is slung on his back: the quiver, and the spear while he shoots."""
    if pose.bow is not None:
        draw_spear(beast, trunk(-7, 8), trunk.angle + 112, 30)
    beast.limb(trunk(-6, 7), trunk(-14, 15), (2.2, 2.6), "klL")
    beast.stamp(FLETCHING, Bone(trunk(-17, 18)))


def draw_body(beast: Beast, pose: Pose) -> None:
    trunk = Bone(pose.hip, -pose.lean, (1 + pose.squash, 1 - pose.squash))
    face = Bone(offset(trunk.child((2, 22)).origin, *pose.head))
    has_spear = pose.spear is not None and pose.bow is None
    draw_gear(beast, trunk, pose)
    draw_cloak(beast, trunk(-6, 14), *pose.cloak)
    draw_arm(beast, trunk(4, 12), pose.far_hand, near=False)
    if pose.spear is not None and has_spear and not pose.swung:
        draw_spear(beast, pose.dropped or pose.far_hand, pose.spear, pose.choke, pose.hot)
    beast.stamp(FIST, Bone(pose.far_hand), shadow=True)
    draw_leg(beast, trunk(2, -1), pose.far_foot, near=False)
    draw_leg(beast, trunk(-2, -1), pose.near_foot, near=True)
    draw_torso(beast, trunk)
    beast.mass(beast.region(trunk.all(RUFF)), "cdeT", 3)
    if pose.wrapped:
        draw_cloak(beast, trunk(1, 15), 280, pose.cloak[1], 70)
    beast.stamp(head(pose), face, (0, 2), shadow=True)
    if pose.wrapped:
        return
    if pose.bow is not None:
        draw_bow(beast, Bone(pose.far_hand, pose.bow), pose.near_hand if pose.arrows else None)
        beast.stamp(FIST, Bone(pose.far_hand), shadow=True)
        draw_arrows(beast, pose, pose.bow)
    draw_arm(beast, trunk(-4, 11), pose.near_hand, near=True)
    if pose.spear is not None and has_spear and pose.swung:
        draw_spear(beast, pose.near_hand, pose.spear, pose.choke, pose.hot)
        if math.dist(pose.near_hand, pose.far_hand) < ARM * 0.7:
            beast.stamp(FIST, Bone(pose.far_hand), shadow=True)
    if pose.holds == "rod":
        draw_rod(beast, pose.near_hand)
    elif pose.holds == "horn":
        draw_horn(beast, face.child((5, -5)) if pose.jaw == "blow" else Bone(offset(pose.near_hand, -6, 2)))
    beast.stamp(FIST, Bone(pose.near_hand), shadow=True)


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    if not pose.gone:
        draw_body(beast, pose)
    return beast.finished(pose.effects, pose.planted)
