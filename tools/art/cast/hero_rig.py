"""The cloaked swordsman's body: a text-grid hood and breastplate on rigged limbs."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ..palette import DARKER
from ..pixels import Pixels, Point, grid, paste
from ..rig import joint, offset, toward
from .puppet import Puppet, Trail, draw_torso, nodded

HOOD = grid("""
    ....RRXX....
    ..rRRRRXXX..
    .rRRRRRRRXX.
    .rrRRRrxxRRX
    .xrrRrx###xR
    ..xrRx#####.
    ..xrrx#####.
""")
SCARF = grid("""
    ...xrrx###..
    ..rRrrRRXXR.
    .rRRRRrrRRr.
    .xrrRrx.Y...
""")
MANTLE = grid("""
    .......XXXXR..
    ....XXXRRRRRR.
    ..XXRRRRRRRRRr
    .XRRRRRRrrRRrr
    XRRRRrrrRRRrrx
    RRRrrrRRRrrxx.
    rrrrrRRrr.xx..
    r...rrr.......
""")
EYES = {
    "open": grid("... W.W T.T"),
    "fierce": grid("... T.. W.W"),
    "shut": grid("... ... T.T"),
    "wide": grid("W.W W.W T.T"),
    "glad": grid("... W.W ..."),
    "out": grid("..."),
}
TORSO = grid("""
    .ctTTt.
    cttTWWt
    cttTTTt
    .cttTt.
    .klLYL.
    .cddee.
    bcc.dde
""")
BOOT = grid("lL.. klLL")
BOOT_POINTED = grid("lL kl kl")
GLOVE = grid("TW tT")
CLOAK_FOLDS = "XRRRrrRrrx"
SWORD_LENGTH = 16
THIGH, UPPER_ARM = 4.7, 3.6
LEAST_UPRIGHT_SPINE = 5  # px of rise; any flatter and the breastplate is drawn lying along the spine.


class Cloak(NamedTuple):
    """The angles of its upper and lower edges, and the wave that runs down it."""

    top: float
    bottom: float
    phase: float
    wave: float = 35
    length: float = 20


@dataclass(frozen=True)
class Pose:
    hip: Point
    spine: Point  # From the hip to the neck.
    near_foot: Point
    far_foot: Point
    sword_hand: Point
    sword_angle: float | None  # None while it is under his cloak, or dropped.
    free_hand: Point
    cloak: Cloak
    eyes: str = "open"
    nod: int = 0
    sword_behind: bool = False  # Keeps a raised arm off his face.
    draped: bool = False  # The cloak lies over his back, and only its tail waves.
    airborne: bool = False
    dropped: bool = False  # The sword lies on the ground before him.
    trail: Trail | None = None
    streaks: tuple[tuple[Point, Point, str], ...] = ()
    spark: tuple[Pixels, Point] | None = None

    @property
    def neck(self) -> Point:
        return offset(self.hip, *self.spine)


def draw_leg(puppet: Puppet, hip: Point, foot: Point, near: bool) -> None:
    ankle = offset(foot, 0, 1)
    knee = joint(hip, ankle, THIGH, 1)
    knee = knee[0], max(knee[1], min(1, ankle[1]))
    puppet.limb(hip, knee, (1.9, 1.5), "dee" if near else "ccd")
    puppet.limb(knee, ankle, (1.5, 1.1), "lLL" if near else "klL", shadow=False)
    boot = BOOT_POINTED if foot[1] > 0 and foot[0] < knee[0] - 1 else BOOT
    puppet.part(boot if near else DARKER[boot], ankle, (1, 0))


def draw_head(puppet: Puppet, pose: Pose) -> None:
    """The hood's point streams with the cloak, a beat ahead of it."""
    crown = offset(pose.neck, -3, 6)
    flutter = pose.cloak.wave * 0.6 * math.sin(math.tau * (0.3 - pose.cloak.phase))
    point = toward(crown, 185 + (pose.cloak.top - 180) * 0.7 + flutter, 5)
    hood = HOOD.copy()
    paste(hood, EYES[pose.eyes], 7, 4)
    with puppet.apart():
        puppet.limb(crown, (round(point[0]), round(point[1])), (1.9, 0.6), "rRR")
        puppet.part(nodded(hood, pose.nod, (0, 6)), pose.neck, (6, 10))
    puppet.part(nodded(SCARF, pose.nod, (0, 6)), pose.neck, (6, 3))


def draw_sword_arm(puppet: Puppet, pose: Pose) -> None:
    raised = pose.sword_hand[1] > pose.neck[1] and pose.sword_hand[0] < pose.neck[0] - 5
    shoulder = offset(pose.neck, -4, 0) if raised or pose.draped else offset(pose.neck, -2, -2)
    elbow = joint(shoulder, pose.sword_hand, UPPER_ARM, -1)
    if math.dist(shoulder, pose.sword_hand) > 2 * UPPER_ARM:
        elbow = (shoulder[0] + pose.sword_hand[0]) // 2, (shoulder[1] + pose.sword_hand[1]) // 2
    elbow = elbow[0], max(elbow[1], 1)
    puppet.limb(shoulder, elbow, (1.6, 1.3), "ctT")
    puppet.limb(elbow, pose.sword_hand, (1.3, 1.2), "lL", shadow=False)
    if pose.sword_angle is not None:
        puppet.blade(pose.sword_hand, pose.sword_angle, SWORD_LENGTH)
    puppet.part(GLOVE, pose.sword_hand, (1, 0))


def draw_mantle(puppet: Puppet, pose: Pose) -> None:
    puppet.part(MANTLE, pose.neck, (15, 5))


def draw(pose: Pose) -> Pixels:
    puppet = Puppet()
    top, bottom, phase, wave, length = pose.cloak
    root = offset(pose.neck, -10, 2) if pose.draped else offset(pose.neck, -3, 1)
    puppet.cloth(root, (top, bottom), length, wave, phase, CLOAK_FOLDS)
    puppet.limb(offset(pose.neck, 1, -2), pose.free_hand, (1.4, 1.2), "cd")
    puppet.part(DARKER[GLOVE], pose.free_hand)
    draw_leg(puppet, offset(pose.hip, 1, 0), pose.far_foot, near=False)
    draw_leg(puppet, offset(pose.hip, -1, 0), pose.near_foot, near=True)
    if pose.spine[1] >= LEAST_UPRIGHT_SPINE:
        draw_torso(puppet, TORSO, pose.hip, pose.spine, belt_row=4)
    elif not pose.draped:
        puppet.limb(pose.hip, offset(pose.neck, -1, -1), (2.2, 2.6), "cttT")
    if pose.draped:
        layers = [draw_sword_arm, draw_mantle, draw_head]
    else:
        layers = [draw_sword_arm, draw_head] if pose.sword_behind else [draw_head, draw_sword_arm]
    for layer in layers:
        layer(puppet, pose)
    if pose.dropped:
        puppet.blade((17, 2), 0, SWORD_LENGTH)
    if not pose.airborne:
        puppet.image[puppet.y < 0] = 0
    if pose.trail:
        puppet.trail(pose.trail, grounded=not pose.airborne)
    for start, end, colour in pose.streaks:
        puppet.thread([start, end], colour)
    if pose.spark:
        puppet.glow(*pose.spark)
    return puppet.frame()
