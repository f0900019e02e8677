"""The Bog Witch's body, hat and staff.

In a Gloom only her brightest colours show: her eyes, the toadstools on her hat, and her staff's flame.
"""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from ..pixels import Pixels, Point, blank, fill, grid, paste, shift
from ..rig import joint, offset, toward
from ..things.kit import flame
from .hide import Beast, Bone, Effect, grown

FACE = grid("""
    ....>>^^^^^^^^>........
    ...>^^~~~~~~~~^>.......
    ...>^~~~~~~~~~~^.......
    ^..>^~~~~~~~~~~~.......
    ~^>>^~~~~~~~~~~~~~.....
    ^~^>^~~~~~~~~~~~~~~~q..
    .^>>^~~~~~~~~~~~~~~~o~.
    .>^>^^~~~~~~^~~~~~~~~~~
    ..Y>>^^^~~~~>^^^^~~~~~~
    ..y.>^^~~~~~~>>><>^^~~^
    ....>^^~~~~~~^^....>^~^
    ....................>^.
""")
EYES = {
    "sly": grid("<##<.....<# .#####..### .YZZ#Y..Z#. ..>>>...>.."),
    "rage": grid("###<....<## .X####.###. .XZW#X.XZ#. ..XXX...X.."),
    "wide": grid(".<###...##< .YZZZ#.YZZ. .YZ#Z#.Y#Z. ..YY>...Y.."),
    "up": grid(".<###...##< .YZ##Y.Y##. .YZZZY.YZZ. ..>>>...>.."),
    "shut": grid("........... ..^^^...^^. .#...#.#..# ..###...##."),
    "glee": grid("........... ..###...##. .#...#.#..# ..........."),
    "wince": grid(".##.......# ...###..##. .####...### ..........."),
    "dizzy": grid("..###...##. .#WWW#.#W#W .#W#W#.#WW# ..#WW......"),
}
JAWS = {
    "grin": grid("""
        >^#~~~~~~^.....
        >^^#######.....
        .>^^#7##7^.....
        .>^^~7~~~~^....
        ..>^^~~~~~~^...
        ...>>^^^~~~~~..
        ......>>>^^~~^.
        ..........>>>..
    """),
    "talk": grid("""
        >^~~~~~~~^.....
        >^^#######.....
        >^^##7##.......
        .>^#xrr#.7.....
        .>^^###7~~^....
        ..>^^~~~~~~^...
        ...>>^^^~~~~~..
        ......>>>^^~~^.
        ..........>>>..
    """),
    "cackle": grid("""
        >^#~~~~~~^.....
        >^########.....
        >^##7##7#......
        >^#xx###.......
        >^#xrrx#.......
        .>^#rSSr#.7....
        .>^^###7#~~^...
        ..>^^~~~~~~~^..
        ...>>^^^~~~~~~.
        ......>>>^^~~^.
        ..........>>>..
    """),
    "blow": grid("""
        >^~~~~~~~^.....
        ^~~KK~~~~^~~^..
        ^~~K~~~~^~^##..
        ^~~~~~~~^~^##..
        >^~~~~~^^^~~^..
        .>^^^^^^~~^....
        ...>>^^^~~~~~..
        ......>>>^^~~^.
        ..........>>>..
    """),
}
HANDS = {
    "fist": grid(".~~~. ^~~~~ ^~>~> >^~^~ .>^^."),
    "claw": grid("..~..$. .~^.~..  .~^~^.$ ^~~~~~. ^~~~^.. >^^~~~$ .>>...."),
    "point": grid(".~~~..... ^~~~~~~~$ ^~>~>.... >^~^..... .>^......"),
}
FOOT = grid("^~..... ^~~.... >^~~~.. .>^^~~$")
TOADSTOOLS = grid("..RXX..... .RWRXX.... rRRRWR.RX. ..$&..rWRX ..$&...$..")
FROG = grid(".Z#.Z#. .GGGGG. gGGGGGG gG####G fgHHHHg ff.f.ff")
BUCKLE, BEAD, PATCH = grid("yYY y#Y Lyy"), grid("$e &$"), grid("oo.o onoo .ono ooo.")
FLAMES = {"green": "gGHZ", "gold": "yYZW", "red": "rRXZ", "hex": "wzYW", "wisp": "FIJK"}

ARM, STAFF = 17, 50  # px
BODICE = [(-7, -2), (-10, 8), (-8, 16), (0, 17), (6, 12), (7, 4), (6, -2)]
HUMP = [(-13, 6), (-13, 15), (-7, 21), (2, 20), (8, 14), (7, 9), (-2, 8)]
BRIM = [(-19, -3), (-19, -3), (-10, 3), (0, 4), (10, 4), (19, 2), (19, 2), (10, -1), (-4, -2)]


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees. The staff is in the far hand, unless it is `swung` in the near one."""

    hip: Point = (-2, 19)
    lean: float = 12
    near_hand: Point = (2, 20)
    far_hand: Point = (24, 24)
    fingers: str = "claw"  # Of the near hand.
    staff: float = 76
    choke: float = 25  # px from the hand to the crook.
    swung: bool = False
    dropped: Point | None = None  # Where the staff is, when it is in neither hand.
    fire: str = "green"
    blaze: int = 9  # The flame's height. With 0 it is out.
    eyes: str = "sly"
    jaw: str = "grin"
    head: Point = (0, 0)
    hat: Point | None = (0, 0)  # Its slip from the top of the head.
    tilt: float = 8
    wind: Point = (262, 0)  # The way her skirt and hair hang, and the phase of their wave.
    flare: float = 1  # Times the width of her skirt.
    feet: Point | None = None  # From her hip. Unset: they dangle under her skirt.
    sunk: float = 0  # px into the floor.
    planted: bool = False
    mirrored: bool = False
    effects: tuple[Effect, ...] = ()

    def wielding(self, grip: Point, angle: float, choke: float, *effects: Effect) -> "Pose":
        """This pose with both fists on the staff, the near one at `grip`."""
        hands = replace(self, near_hand=grip, far_hand=toward(grip, angle, 6), fingers="fist")
        return replace(hands, staff=angle, choke=choke, swung=True, effects=effects)

    def blown(self, angle: float, phase: float = 0) -> "Pose":
        return replace(self, wind=(angle, phase))


def strand(root: Point, angle: float, length: float, phase: float, sway: float) -> list[Point]:
    """Seven points of something that hangs, with a wave that travels down it."""
    points = [root]
    for step in range(6):
        bend = sway * (0.4 + step / 4) * math.sin(math.tau * (step / 7 - phase))
        points.append(toward(points[-1], angle + bend, length / 6))
    return points


def gust(pose: Pose) -> float:
    """From 0 in still air to 1."""
    return min(1, abs(265 - pose.wind[0]) / 60)


def draw_staff(beast: Beast, grip: Point, pose: Pose) -> None:
    """A crook that holds a flame, on a besom of reeds."""
    x, y = toward(grip, pose.staff, pose.choke)
    top = Bone((round(x), round(y)), pose.staff)
    butt = 10 - STAFF
    for across, colour in ((-6, "&"), (6, "$"), (-3, "$"), (3, "*"), (0, "$")):
        ends = [(butt + 2, across / 4), (butt - 3, across * 0.65), (butt - 9 + abs(across) / 4, across)]
        fill(beast.image, beast.tube(top.all(ends), (1.2, 1.3, 0.7)), colour)
    shaft = top.all([(butt, 0), (-26, 0.6), (-14, -0.6), (-5, 0)])
    beast.mass(beast.tube(shaft, (1.2, 1.3, 1.3, 1.7)), "klLL", 1)
    beast.limb(top(butt, 0), top(butt + 1, 0), (2, 2), "xrR")
    crook = top.all([(-5, 0), (-3, 4), (2, 6), (7, 4), (9, 0), (8, -3)])
    beast.mass(beast.tube(crook, (1.7, 1.5, 1.4, 1.2, 1, 0.7)), "klLL", 1)
    beast.mass(beast.tube(top.all([(-5, 0), (-3, -4), (0, -5)]), (1.5, 1.1, 0.7)), "klLL", 1)
    if pose.blaze:
        tongue = flame(4 + pose.blaze // 3, pose.blaze, pose.wind[1], FLAMES[pose.fire])
        beast.glow(tongue, offset(top(2, 0), 0, pose.blaze / 2 - 4))


def draw_skirt(beast: Beast, trunk: Bone, pose: Pose) -> None:
    angle, phase = pose.wind
    wind = gust(pose)
    spread = (46 - 20 * wind) * pose.flare
    folds = [
        strand(
            trunk(-7 + 13 * across, 3),
            angle + spread * (across - 0.45),
            (20 + 5 * wind) * (1 - 0.13 * (index % 2)),
            phase - across / 3,
            7 + 13 * wind,
        )
        for index, across in enumerate((0, 0.16, 0.34, 0.5, 0.68, 0.84, 1))
    ]
    for (left, right), colour in zip(pairwise(folds), "121w2w", strict=True):
        cloth = beast.region(left + right[::-1])
        fill(beast.image, cloth, colour)
        fill(
            beast.image, cloth & beast.tube([left[-1], right[-1]], (2.6, 2.6)), "o" if colour == "w" else "n"
        )
    beast.stamp(PATCH, Bone(folds[3][3]))


def draw_legs(beast: Beast, trunk: Bone, pose: Pose) -> None:
    angle, phase = pose.wind
    for side in (1, 0):
        kick = math.sin(math.tau * (phase + side / 3))
        ankle = offset(pose.hip, *pose.feet) if pose.feet else toward(pose.hip, angle + 6, 16.5 + kick * 0.7)
        ankle = offset(ankle, side * 6 - 1, side)
        root = trunk(side * 3, 0)
        beast.mass(beast.tube([root, joint(root, ankle, 8.5, 1), ankle], (2.2, 1.7, 1.2)), "<>^~", 1)
        beast.stamp(FOOT, Bone(ankle), (2, -1), shadow=True)


def draw_cape(beast: Beast, trunk: Bone, pose: Pose) -> None:
    """Two tiers of thatch over her hump."""
    angle, phase = pose.wind
    beast.mass(beast.blob(trunk.all(HUMP)), "=*&$", 4)
    for roots, length in (
        (((-12, 10), (-9, 9), (-6, 9), (-3, 9)), 12),
        (((-11, 16), (-8, 16), (-5, 16), (-2, 15)), 9),
    ):
        for index, root in enumerate(roots):
            way = angle - 22 + index * 9
            reed = strand(trunk(*root), way, length - index % 2 * 2, phase + index / 5, 5 + 12 * gust(pose))
            blade = beast.tube(reed[::2], (2, 2, 1.5, 0.6))
            beast.darken(shift(blade, 0, 1) | shift(blade, -1, 0))
            fill(beast.image, blade, "&")
            fill(beast.image, blade & ~shift(blade, -1, 0), "$")


def draw_arm(beast: Beast, shoulder: Point, hand: Point, pose: Pose, near: bool) -> None:
    elbow = joint(shoulder, hand, ARM / 2, -1)
    cuff = (elbow[0] + hand[0]) / 2, (elbow[1] + hand[1]) / 2
    beast.mass(beast.tube([elbow, hand], (1.5, 1.2)), "<>^~" if near else "<>^^", 1)
    rag = toward(cuff, pose.wind[0] + 8 * math.sin(math.tau * pose.wind[1]), 8)
    sleeve = beast.tube([shoulder, elbow, cuff], (2.8, 2.5, 2.8)) | beast.region([elbow, cuff, rag])
    fill(beast.image, grown(sleeve) & (beast.image > 0), "%")
    beast.mass(sleeve, "12ww" if near else "0122", 2, shadow=False)


def draw_hair(beast: Beast, face: Bone, pose: Pose, locks: tuple[tuple[float, float], ...]) -> None:
    angle, phase = pose.wind
    for index, (x, length) in enumerate(locks):
        lock = strand(face(x, 5), angle - 6 + x * 2, length, phase + index / 4, 9 + 16 * gust(pose))
        beast.mass(beast.tube(lock[::2], (2.2, 2.3, 1.7, 0.6)), "cdee", 2)


def draw_hat(beast: Beast, hat: Bone, droop: float) -> None:
    """`droop` is how far its point hangs, in px."""
    spine = [(-1, 4), (-2, 10), (-4, 16), (-9, 19 - droop / 3), (-15, 16 - droop)]
    cone = beast.tube(hat.all(spine), (7.4, 5.2, 3.4, 2.1, 0.7))
    cone &= beast.region(hat.all([(-30, 2), (30, 2), (30, 40), (-30, 40)]))
    beast.mass(beast.blob(hat.all(BRIM)), "012w", 2)
    beast.mass(cone, "12ww", 4, shadow=False)
    beast.stroke(hat.all([(-6, 13), (-3, 12), (-1, 13)]), "1")
    beast.mass(
        cone & beast.tube(hat.all([(-9, 4), (0, 3.6), (8, 4)]), (1.7, 1.7, 1.7)), "nopp", 1, shadow=False
    )
    beast.stamp(BUCKLE, hat, (3, 4))
    beast.stamp(TOADSTOOLS, hat, (-12, 5), shadow=True)
    beast.stamp(FROG, hat, (12, 6), shadow=True)


def head(pose: Pose) -> Pixels:
    image = blank(24, 21)
    paste(image, JAWS[pose.jaw], 4, 10)
    paste(image, FACE, 0, 0)
    paste(image, EYES[pose.eyes], 6, 2)
    return image


def draw_body(beast: Beast, pose: Pose) -> None:
    trunk = Bone(pose.hip, -pose.lean)
    face = Bone(offset(trunk.child((4, 19)).origin, *pose.head))
    shoulder = trunk(-1, 11)
    is_raised = pose.near_hand[1] > shoulder[1] + 8

    def near_arm() -> None:
        draw_arm(beast, shoulder, pose.near_hand, pose, near=True)
        if pose.swung:
            draw_staff(beast, pose.near_hand, pose)
            beast.stamp(HANDS["fist"], Bone(pose.far_hand), shadow=True)
        beast.stamp(HANDS[pose.fingers], Bone(pose.near_hand), (1, 1), shadow=True)

    draw_hair(beast, face, pose, ((-9, 22), (-7, 25)))
    draw_arm(beast, trunk(4, 11), pose.far_hand, pose, near=False)
    if not pose.swung:
        draw_staff(beast, pose.dropped or pose.far_hand, pose)
        beast.stamp(HANDS["claw" if pose.dropped else "fist"], Bone(pose.far_hand), shadow=True)
    draw_legs(beast, trunk, pose)
    draw_skirt(beast, trunk, pose)
    beast.mass(beast.blob(trunk.all(BODICE)), "12ww", 4)
    beast.mass(beast.tube(trunk.all([(-7, 2), (0, 1), (6, 2)]), (1.2, 1.2, 1.2)), "klLL", 1)
    for at in ((-3, -2), (3, -1)):
        beast.stamp(BEAD, trunk, at, shadow=True)
    draw_cape(beast, trunk, pose)
    if is_raised:
        near_arm()
    beast.stamp(head(pose), face, (4, -3), shadow=True)
    draw_hair(beast, face, pose, ((-7, 15),))
    if pose.hat:
        droop = 2 + 1.5 * math.sin(math.tau * (pose.wind[1] - 0.2)) - 5 * gust(pose)
        draw_hat(beast, face.child(offset((0, 8), *pose.hat), pose.tilt), droop)
    if not is_raised:
        near_arm()


def draw_remains(beast: Beast, pose: Pose) -> None:
    """Her hat and her staff, once the rest has gone under."""
    draw_staff(beast, pose.dropped or pose.far_hand, pose)
    draw_hat(beast, Bone(pose.hat or (0, 0), pose.tilt), 5 + math.sin(math.tau * pose.wind[1]))


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    if pose.sunk == math.inf:
        draw_remains(beast, pose)
    else:
        draw_body(beast, pose)
    if 0 < pose.sunk < math.inf:
        beast.image, beast.over = (shift(layer, 0, round(pose.sunk)) for layer in (beast.image, beast.over))
        beast.over[beast.y < 0] = 0
    if pose.mirrored:
        beast.image, beast.over = (layer[:, ::-1].copy() for layer in (beast.image, beast.over))
    return beast.finished(pose.effects, pose.planted or pose.sunk > 0)
