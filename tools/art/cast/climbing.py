"""Climbing a ladder, seen from behind. Each hand moves with the opposite foot."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..pixels import Pixels, Point, grid
from ..rig import offset
from ..sheet import Clip
from .puppet import Puppet

# One limb's cycle, as a share of its reach: it holds a rung while the body rises, then reaches for the next.
REACH = (1, 0.67, 0.33, 0, 0.3, 0.85)
LEAN = (1, 1, 0, -1, -1, 0)  # px toward the hand that pulls.
FRAME_MS = 55
MIDDLE = -0.5  # The ladder's middle lies between two pixels.

Gear = Callable[[Puppet, Point, int], None]  # Is given the neck, and how far loose things swing, in px.


@dataclass(frozen=True)
class Back:
    """How one character looks from behind. Grids are an even number of px wide."""

    torso: Pixels  # Hangs from the neck.
    head: Pixels  # Stands on the neck.
    gear: Gear  # What it carries on its back.
    hat: Pixels | None = None
    brim: int = 6  # px from the neck up to the hat's last row.
    hip: int = 7  # px above the feet.
    neck: int = 12
    width: int = 3  # px from the spine to a shoulder.
    girth: float = 1.1  # A limb's radius.
    sleeve: str = "fgg"
    forearm: str = "fgg"
    thigh: str = "gG"
    shin: str = "gG"
    hand: str = "GHH gGG"
    foot: str = "gGH gGG"


GOBLIN_HEAD = grid("""
    .........GGHH.........
    .......gGGGHHH........
    GH....gGGGGGHHH.....HH
    gGGH..gGGGGGGHH...HHG.
    .ggGGGfgGGGGGGGgHHGGg.
    ..fgggfgGGGGGGGgGGgg..
    ....fffggGGGGGggggf...
    .......fggGGggg.......
    ........ffgggf........
""")


def swung(cloth: Pixels, swing: int) -> Pixels:
    """Slide the rows of something that hangs, so that its hem moves `swing` px."""
    result = np.pad(cloth, ((0, 0), (abs(swing), abs(swing))))
    for row in range(len(result)):
        result[row] = np.roll(result[row], round(swing * ((row + 1) / len(result)) ** 1.5))
    return result


def hang(puppet: Puppet, part: Pixels, at: Point) -> None:
    """Stamp a grid by the middle of its top row."""
    puppet.part(part, at, (part.shape[1] // 2, 0))


def draw_leg(puppet: Puppet, back: Back, side: int, lift: float) -> None:
    hip = MIDDLE + side * (back.width - 1.5), back.hip
    ankle = MIDDLE + side * (back.width - 0.5), 1 + round(lift * (back.hip - 3))
    knee = ankle[0] + side * round(lift * 2.4), (back.hip + ankle[1]) / 2 + lift * 2
    puppet.limb(hip, knee, (back.girth + 0.5, back.girth + 0.2), back.thigh)
    puppet.limb(knee, ankle, (back.girth + 0.2, back.girth), back.shin, shadow=False)
    foot = grid(back.foot)
    puppet.part(foot, ankle, (foot.shape[1] // 2, len(foot) - 2))


def draw_arm(puppet: Puppet, back: Back, neck: Point, side: int, lift: float) -> None:
    shoulder = neck[0] + MIDDLE + side * (back.width - 0.5), neck[1] - 2
    hand = MIDDLE + side * (back.width + 3.5), neck[1] + 2 + round(lift * 9)
    elbow = hand[0] + side * round(1.6 * (1 - lift)), shoulder[1] + round(lift * 5) - 1
    puppet.limb(shoulder, elbow, (back.girth + 0.4, back.girth + 0.1), back.sleeve)
    puppet.limb(elbow, hand, (back.girth + 0.1, back.girth), back.forearm, shadow=False)
    fist = grid(back.hand)
    puppet.part(fist, offset(hand, 0, 1), (fist.shape[1] // 2, 0))


def draw(back: Back, step: int) -> Pixels:
    puppet = Puppet()
    neck = LEAN[step], back.neck + (step % 3 == 1)
    for side, ahead in ((1, 0), (-1, len(REACH) // 2)):
        draw_arm(puppet, back, neck, side, REACH[step - ahead])
        draw_leg(puppet, back, -side, REACH[step - ahead])
    hang(puppet, swung(back.torso, -neck[0]), neck)
    with puppet.apart():
        hang(puppet, back.head, offset(neck, 0, len(back.head) - 1))
    if back.hat is not None:
        hang(puppet, back.hat, offset(neck, 0, back.brim + len(back.hat) - 1))
    back.gear(puppet, neck, LEAN[step - 1])
    return puppet.frame()


def climb(back: Back) -> Clip:
    return Clip([draw(back, step) for step in range(len(REACH))], FRAME_MS)
