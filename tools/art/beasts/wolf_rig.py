"""The wolf's body: a deep chest and a lean waist on a spine that bends, under a text-grid head."""

import math
from dataclasses import dataclass

from ..palette import recolour
from ..pixels import Pixels, Point, blank, fill, grid, paste, shift
from ..rig import joint, offset, toward
from .hide import Beast, Bone, Effect

SKULL = grid("""
    .OQQQt.......
    OQQQQQTT.....
    OQQQQQQQT....
    OOQQQQQQQTTcb
    TOOQQQQQQQQQa
""")
EARS = {
    "up": grid("..T..O.. ..QT.OO. .O9QtNO. .O9Q...."),
    "out": grid("........ .T...O.. .QTt.OO. .O9Qt..."),
    "back": grid("T...O... QTt.OO.. O9QTNO.. .O9QQ..."),
}
EYES = {
    "calm": grid(".... 999. 9YZ9"),
    "angry": grid("89.. 9889 9YZ8"),
    "wide": grid(".99. 9ZZ9 9Y#9"),
    "shut": grid(".... .... 9999"),
    "wince": grid("99.. ..99 99.."),
    "dead": grid("8.8. .8.. 8.8."),
}
JAWS = {
    "shut": grid("WWTTWWWTTTTT. .TWWWTtOOOO.. ..tTt........"),
    "pant": grid("WWTTWWxxxxW.. .TWWWTTRXt... ..tTt..RX.... .......rR...."),
    "snarl": grid("WWTTTxrWrrWW. .TWWWTxxxxxW. ..tTttTTTTt.."),
    "wide": grid("""
        WWTTxxxWx.W.W
        .TWWxxxx....W
        .tTWrRxx.....
        ..tTTrRXX.W..
        ....tTTrRxW..
        ......tTTTt..
    """),
}
# Heads that are not level, each with the pixel that sits on the neck.
TURNED = {
    "down": (
        grid("""
            ..T..O....
            ..QT.OO...
            .O9QtNO...
            .O9QQQt...
            OQQQQQQT..
            OQQ999QT..
            TOQ9YZ9Q..
            WWTOQQQQT.
            .TWWTQQQQT
            ..tTWWTQQT.
            ....tOTTQQT
            ......OTTcb
            ........tba
        """),
        (2, 5),
    ),
    "up": (
        grid("""
            ........cb..
            .......TQa..
            ......TQQT..
            ....tTQQT...
            ...QQQQQWx.T
            ..OQ999WxxTT
            TTQQQQQWxTT.
            O99QQQWWTTt.
            .OOQQTWWWt..
            ..OOTWWWT...
            ....TWWT....
        """),
        (5, 9),
    ),
}
PAW = grid("tTT")
RUFF = [(-3, 4), (2, 4), (5, 0), (4.5, -4), (3, -3), (2, -7), (0.5, -4), (-2, -5.5), (-1.5, -2), (-4, -1.5)]
FAR_SIDE = recolour("TO", "tO", "QN", "ON")
STANDING = ((-8, 0), (4, 0), (-5, 0), (6, 0))


@dataclass(frozen=True)
class Pose:
    """`feet` are the near hind, near fore, far hind and far fore. `head` is measured from the chest."""

    hip: Point = (-6, 10)
    chest: Point = (3, 9)
    feet: tuple[Point, ...] = STANDING
    head: Point = (4, 4)
    tail: Point = (215, 12)  # The angle at which it leaves the rump, and its curl, in degrees.
    arch: float = 0  # px by which the back humps.
    eye: str = "calm"
    ear: str = "up"
    jaw: str = "shut"
    turned: str = ""  # "up", "down", or "back" over its shoulder.
    hackles: bool = False
    roll: int = 0  # Quarter turns.
    planted: bool = True
    effects: tuple[Effect, ...] = ()


def head(pose: Pose) -> tuple[Pixels, Point]:
    """The head, and the pixel of it that sits on the neck."""
    if pose.turned in TURNED:
        return TURNED[pose.turned]
    image = blank(14, 14)
    paste(image, SKULL, 1, 3)
    paste(image, EARS[pose.ear], 0 if pose.ear == "back" else 1, 0)
    paste(image, EYES[pose.eye], 5, 4)
    paste(image, JAWS[pose.jaw], 1, 8)
    return (image[:, ::-1], (8, 6)) if pose.turned == "back" else (image, (3, 6))


def draw_leg(beast: Beast, root: Point, foot: Point, hind: bool) -> None:
    """A hind leg zigzags through knee and hock. A foreleg folds at the wrist as it lifts."""
    if hind:
        slant = math.degrees(math.atan2(root[1] - foot[1], root[0] - foot[0]))
        hock = toward(foot, min(slant + 25, 150), 3)
        hock = round(hock[0]), round(hock[1])
        spine, radii = [root, joint(root, hock, 3.9, 1), hock, foot], (2.7, 1.6, 0.8, 0.8)
    else:
        root = offset(root, 0, -1)
        spine, radii = (
            [root, joint(root, foot, 4, 1 if foot[1] > 0 and foot[0] < root[0] + 4 else -1), foot],
            (2, 1, 0.8),
        )
    leg = beast.tube([offset(point, -0.4, 0) for point in spine], radii) & (beast.y <= root[1])
    beast.darken(shift(leg, 1, 0) & (beast.y < root[1]))
    fill(beast.image, leg, "Q")
    fill(beast.image, leg & ~shift(leg, 1, 0) & shift(leg, -1, 0), "O")
    beast.stamp(PAW, Bone(foot))


def draw_tail(beast: Beast, pose: Pose) -> None:
    angle, curl = pose.tail
    spine = [offset(pose.hip, -2, 1)]
    for link in range(3):
        spine.append(toward(spine[-1], angle + curl * link, 3))
    tail = beast.tube(spine, (1, 1.8, 1.9, 0.6))
    beast.mass(tail, "OOQQ", 1)
    fill(beast.image, tail & beast.disc(spine[-1], 2.9), "T")


def draw_trunk(beast: Beast, pose: Pose) -> None:
    (x0, y0), (x1, y1) = pose.hip, pose.chest
    waist = x0 + (x1 - x0) * 0.35, y0 + (y1 - y0) * 0.35 + 0.6 + pose.arch
    neck = offset(pose.chest, *pose.head)
    trunk = beast.tube([pose.hip, waist, pose.chest, neck], (2.7, 2.1, 3.8, 2.7))
    if pose.hackles:
        for back, length in ((0, 4), (3, 4), (6, 3)):
            beast.spike(Bone(offset(pose.chest, -back, 3 + (y0 - y1) * back / 9), 115), length, 3, "tT")
    fill(beast.image, trunk, "Q")
    fill(beast.image, trunk & ~shift(trunk, 0, 3), "O")
    fill(beast.image, trunk & ~shift(trunk, 0, 1), "t")
    fill(beast.image, trunk & ~shift(trunk, 0, -1), "O")


def draw_ruff(beast: Beast, pose: Pose) -> None:
    dx, dy = pose.head
    neck = Bone(offset(pose.chest, round(dx * 0.6), round(dy * 0.5)), max(-25, min(20, dy * 5 - 15)))
    beast.mass(beast.region(neck.all(RUFF)), "tTTW", 1)


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    near_hind, near_fore, far_hind, far_fore = pose.feet
    draw_leg(beast, offset(pose.hip, 1, 0), far_hind, hind=True)
    draw_leg(beast, offset(pose.chest, 1, 0), far_fore, hind=False)
    beast.image = FAR_SIDE[beast.image]
    draw_tail(beast, pose)
    draw_trunk(beast, pose)
    draw_leg(beast, pose.hip, near_hind, hind=True)
    draw_leg(beast, pose.chest, near_fore, hind=False)
    draw_ruff(beast, pose)
    part, pivot = head(pose)
    beast.part(part, offset(pose.chest, *pose.head), pivot)
    beast.roll(pose.roll, (0, 9))
    return beast.finished(pose.effects, pose.planted)
