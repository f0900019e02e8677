"""The chomper mother's body: so long under the mines that crystal has grown through her back."""

from dataclasses import dataclass, replace

from ..pixels import Pixels, Point, fill, grid, shift
from ..rig import joint
from . import maw
from .hide import Beast, Bone, grown

BACK = [(-21, -3), (-18, 12), (-5, 19), (10, 17), (18, 5), (15, -11), (1, -16), (-14, -13)]
SHELL = [
    (-26, 0),
    (-20, 3),
    (-17, 1),
    (-13, 9),
    (-9, 6),
    (-4, 13),
    (0, 10),
    (5, 16),
    (9, 14),
    (10, 24),
    (-26, 24),
]
STRIPES = [(-17, -6), (-11, 0), (-5, 3)]
BELLY = [(-12, -20), (-6, -9), (8, -5), (22, -6), (20, -20)]
SKULL = [
    (-8, 0),
    (-9, 13),
    (0, 19),
    (9, 19),
    (12, 13.5),
    (19, 12.5),
    (25, 15),
    (29.5, 11),
    (29, 2.5),
    (28, 2.5),
    (6, 2.5),
]
JAW = [(-8, 2), (6, -2.5), (30, -2.5), (33, -2.5), (33.5, -9), (27, -13.5), (12, -12.5), (0, -14), (-8, -9)]
CHIN = [(-6, -16), (2, -10), (14, -9), (28, -10), (36, -8), (34, -18)]
BROW = [(-3, 14), (0, 19.5), (8, 19), (13, 12), (12, 11), (6, 13)]
LIPS = [(28, 2.5), (2, 1), (31, -2.5)]
TONGUE = [(3, -3), (5, 3), (12, 4), (18, 1), (24, 2), (25, -3)]
FANGS = [(9, 5, 4), (14.5, 6.5, 4.6), (20.5, 7, 5), (26.5, 8.5, 5)]  # Place, length and width.
TUSKS = [(11.5, 4.5, 4), (17.5, 5.5, 4), (23.5, 5.5, 4)]
# Place on the back, angle, length and width.
CRYSTALS = [
    ((-18, 6), 158, 9, 5),
    ((-8, 15), 138, 13, 5),
    ((4, 16), 84, 11, 6),
    ((-3, 15), 108, 19, 8),
    ((-13, 11), 140, 13, 7),
]
COLD, WAKING, HOT, VIOLET = "EFIJ", "FIJK", "rRXZ", "2wzW"
EYES = {
    "angry": grid("##...... #Z###... #ZZ#Z### .#Y#YY#. ..####.."),
    "rage": grid("##...... #X###... #XZWZ### .#RXXR#. ..####.."),
    "up": grid(".####... #ZZ#Z##. #ZZ#ZY## .#YYYY#. ..####.."),
    "shut": grid("........ ........ #......# .######. ..llll.."),
    "wince": grid(".##..... ...###.. .######. ##...... ........"),
    "dizzy": grid(".#####.. #ZZZZZ#. #Z###Z#. #Z#ZZZ#. .#Z###.. ..##...."),
    "dead": grid("#...# .#.#. ..#.. .#.#. #...#"),
}
FOOT = grid("""
    ..lLLLy......
    .lLLyyyyyy...
    llLLyyLyyZZ..
    klLLZZlLLYZZ.
    kllLYZZllkYYZ
""")
FAR_FOOT = grid("..kllll...... .kklllLLLL... kkklllllLYY.. kkkkYYkllyYY. kkkkyyYkkkyyY")
NOSTRIL = grid(".k kk k.")
SCAR = grid("...P. ..PS. .SPS. .Ps.. SPS.. Ps...")
WARTS = grid("....Y.. ....L.. Y...... L.....Y ...Y..L ...L...")
LOLL = grid("rRXXR rRRXR rRrXR rRrRR rRRRR .rRR. ..r..")


@dataclass(frozen=True)
class Pose(maw.Pose):
    crystals: str = COLD
    bristle: float = 0  # Degrees by which the crystals rake forward.
    sac: float = 0  # The radius of the venom in her throat.


def draw_crystal(beast: Beast, bone: Bone, length: float, width: float, colours: str) -> None:
    bone, half, shoulder = bone.rigid(), width / 2, length - width * 0.75
    whole = beast.region(
        bone.all([(0, -half * 0.7), (shoulder, -half), (length, 0), (shoulder, half), (0, half * 0.7)])
    )
    lit = whole & beast.region(bone.all([(-1, 0), (length + 1, 0), (length, -width), (-1, -width)]))
    tip = whole & beast.region(
        bone.all([(shoulder - 1, 0), (shoulder + 1, width), (length + 3, 0), (shoulder + 1, -width)])
    )
    fill(beast.image, grown(whole) & (beast.image > 0), "1")
    for mask, colour in ((whole, 1), (whole & ~shift(whole, 1, 0), 0), (lit, 2), (tip, 2), (tip & lit, 3)):
        fill(beast.image, mask, colours[colour])


def draw_leg(beast: Beast, trunk: Bone, hip: Point, foot: Point, near: bool) -> None:
    sole = Bone(foot, trunk.angle if abs(trunk.angle) > 60 else 0)
    root, ankle = trunk(*hip), sole(-2, 4)
    knee = joint(root, ankle, 8, 1)
    leg = beast.tube([root, knee, ankle], (8, 5, 3) if near else (6, 4.4, 3))
    if near:
        beast.darken(grown(leg) & ~beast.disc(trunk(hip[0] - 2, hip[1] + 8), 6))
    beast.mass(leg, "lLyY" if near else "kklL", 4, shadow=False)
    beast.stamp(FOOT if near else FAR_FOOT, sole, (1, 2))


def draw_tail(beast: Beast, pose: Pose) -> None:
    root = pose.trunk.child((-16, -3), 16 - pose.tail).rigid()
    middle = root.child((-9, 0), -pose.tail * 0.5 - 12)
    tip = middle.child((-7, 0), -pose.tail * 0.3 - 18)
    for angle, length in ((125, 7), (225, 6), (175, 10)):
        draw_crystal(beast, tip.child((-3, 0), angle), length, 4.6, pose.crystals)
    beast.mass(beast.tube([root(0, 0), middle(0, 0), tip(0, 0), tip(-3, 0)], (7, 4.6, 2.8, 2.8)), "lLyY", 4)
    for bone, x, top in ((root, -6, 6), (middle, -3, 4), (middle, -7, 3)):
        beast.darken(beast.region(bone.all([(x - 1.6, top), (x + 1.6, top), (x, -1)])))


def draw_trunk(beast: Beast, pose: Pose) -> None:
    trunk = pose.trunk
    body = beast.blob(trunk.all(BACK))
    beast.mass(body, "lLyY", 8, shadow=False)
    belly = body & beast.blob(trunk.all(BELLY))
    beast.mass(belly, "s567", 3, shadow=False)
    for x, y in STRIPES:
        beast.darken(body & beast.region(trunk.all([(x - 2, y + 9), (x + 2, y + 9), (x + 1, y)])))
    shell = grown(body) & beast.region(trunk.all(SHELL))
    beast.mass(shell, "123w", 3)
    for at, angle, length, width in CRYSTALS:
        draw_crystal(
            beast, trunk.child(at, angle - pose.bristle), length + pose.bristle / 12, width, pose.crystals
        )


def draw_head(beast: Beast, pose: Pose) -> None:
    neck = pose.trunk.child((7, 0), pose.nod)
    neck = replace(neck, stretch=(neck.stretch[0] * 0.92, neck.stretch[1]))
    skull, jaw = neck.child((0, 0), pose.gape[0]), neck.child((0, 0), -pose.gape[1])
    head = beast.blob(skull.all(SKULL)) | beast.blob(jaw.all(JAW)) | beast.disc(neck(0, 1), 8)
    beast.darken(grown(head) & ~head)
    beast.mass(head, "lLyY", 5, shadow=False)
    beast.mass(head & beast.blob(jaw.all(CHIN)), "s566", 2, shadow=False)
    if pose.sac:
        draw_sac(beast, jaw, pose.sac)
    maw.draw_mouth(beast, skull, jaw, LIPS, TONGUE, head)
    for x, length, width in TUSKS:
        beast.spike(jaw.child((x, -3), 90), length, width, "tT", "x")
    for x, length, width in FANGS:
        beast.spike(skull.child((x, 3), -92), length, width, "TW", "x")
    if pose.lolling:
        beast.stamp(LOLL, Bone(jaw(19, -5)), shadow=True)
    beast.spike(jaw.child((31, -4), 84), 13, 5, "TW", "x")
    beast.stamp(WARTS, skull, (-3, 7))
    beast.stamp(SCAR, skull, (17, 9))
    beast.stamp(NOSTRIL, skull, (25, 10))
    beast.spike(skull.child((0, 16), 150), 13, 6, "67", "k")
    beast.mass(beast.blob(skull.all(BROW)), "LyYZ", 2)
    beast.stamp(EYES[pose.eye], Bone(skull(6, 11)))


def draw_sac(beast: Beast, jaw: Bone, size: float) -> None:
    """A bullfrog's throat: it swells from under the jaw, stretched so thin that the venom shows."""
    sag = -11 - size * 1.5
    sac = beast.blob(
        jaw.all(
            [
                (-3, -8),
                (10, -8),
                (25, -9),
                (22 + size * 0.3, sag * 0.85),
                (8, sag - 2),
                (-size * 0.7, sag * 0.8),
            ]
        )
    )
    beast.mass(sac, "fgGH", 4)
    for x in (3, 10, 17):
        beast.darken(sac & beast.tube(jaw.all([(x, -8), (x * 1.2 - 2, -10 - size * 0.5)]), (0.9, 0.4)))
    for x, depth, share in ((14, 0.72, 0.2), (7, 0.84, 0.12), (19, 0.6, 0.1)):
        fill(beast.image, sac & beast.disc(jaw(x, sag * depth), share * size), "H")


def draw(pose: Pose) -> Pixels:
    beast = Beast()
    draw_leg(beast, pose.trunk, (7, -8), pose.far_foot, near=False)
    draw_tail(beast, pose)
    draw_trunk(beast, pose)
    draw_leg(beast, pose.trunk, (-9, -6), pose.near_foot, near=True)
    draw_head(beast, pose)
    return beast.finished(pose.effects, pose.planted)
