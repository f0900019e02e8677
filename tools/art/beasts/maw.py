"""What the chomper and its mother share: a pose, and a mouth that opens as far as it likes."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..pixels import Mask, Point, fill, shift
from .hide import Beast, Bone, Effect, grown


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees. `gape` lifts the skull and drops the jaw, each from the line of the head."""

    body: Point
    near_foot: Point
    far_foot: Point
    pitch: float = 0
    gape: Point = (0, 0)
    tail: float = 0
    eye: str = "angry"
    squash: float = 0  # Above 0 is wide and flat, below is tall and thin.
    nod: float = 0
    lolling: bool = False
    planted: bool = True  # Whether the floor is under it.
    effects: tuple[Effect, ...] = ()

    @property
    def trunk(self) -> Bone:
        return Bone(self.body, self.pitch, (1 + self.squash, 1 - self.squash))


def draw_mouth(
    beast: Beast, skull: Bone, jaw: Bone, lips: Sequence[Point], tongue: Sequence[Point], head: Mask
) -> Mask:
    """Fill the gap between the jaws with throat, tongue and gums, and return it.

    `lips` are the front of the upper lip, its corner and the front of the lower lip.
    """
    (upper_x, upper_y), (corner_x, corner_y), (lower_x, lower_y) = lips
    middle = Bone(skull.origin, (skull.angle + jaw.angle) / 2, skull.stretch)
    back = [jaw(corner_x + 2, lower_y), middle(corner_x - 2, corner_y), skull(corner_x + 2, upper_y)]
    upper, lower = skull(upper_x, upper_y), jaw(lower_x, lower_y)
    spread = min(1, (skull.angle - jaw.angle) / 50)
    cheek = middle(upper_x * (1.1 - 0.75 * spread), corner_y)
    gap = beast.blob([lower, lower, *back, upper, upper, cheek])
    fill(beast.image, grown(gap) & head, "s")
    fill(beast.image, gap, "x")
    fill(beast.image, gap & beast.disc(middle(corner_x, corner_y), upper_x * 0.3) & shift(gap, 1, 0), "#")
    if spread > 0.3:
        beast.mass(beast.blob(jaw.all(tongue)) & (gap | ~head), "rrRX", 2, shadow=False)
    return gap
