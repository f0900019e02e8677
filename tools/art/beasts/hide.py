"""What beasts add to the rig: bones that turn and squash, and soft masses shaded in flat bands.

A beast's bulk is an outline of a few points, drawn afresh for each pose, so it can rear, gape and
squash without a pixel being rotated. Eyes, teeth and claws stay text grids.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from ..cast.puppet import Puppet
from ..palette import DARKER
from ..pixels import Mask, Pixels, Point, apply, fill, overlay, paste, shift

SUPERSAMPLE = 4


@dataclass(frozen=True)
class Bone:
    """A frame of reference for part of a body. Calling it turns a local point into a rig point."""

    origin: Point = (0, 0)
    angle: float = 0
    stretch: Point = (1, 1)

    def __call__(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        x, y = x * self.stretch[0], y * self.stretch[1]
        return self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos

    def all(self, points: Sequence[Point]) -> list[Point]:
        return [self(*point) for point in points]

    def rigid(self) -> "Bone":
        """This bone for something hard, which moves with the body but does not squash."""
        return Bone(self.origin, self.angle)

    def child(self, at: Point, angle: float = 0) -> "Bone":
        """A bone hinged on this one, on a whole pixel so that its shapes do not shimmer."""
        x, y = self(*at)
        return Bone((round(x), round(y)), self.angle + angle, self.stretch)


def rounded(points: Sequence[Point]) -> list[Point]:
    """Cut the corners of a closed outline. A point given twice stays sharp."""
    ring = np.array(points, float)
    for _ in range(2):
        ahead = np.roll(ring, -1, 0)
        ring = np.stack([0.75 * ring + 0.25 * ahead, 0.25 * ring + 0.75 * ahead], 1).reshape(-1, 2)
    return [(x, y) for x, y in ring]


def grown(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


class Beast(Puppet):
    """A puppet in a frame with room for a boss."""

    size, anchor = (160, 124), (80, 112)

    def region(self, points: Sequence[Point]) -> Mask:
        """The pixels that a polygon covers by half or more."""
        height, width = self.image.shape
        fine = Image.new("L", (width * SUPERSAMPLE, height * SUPERSAMPLE))
        corners = [
            ((x + 0.5) * SUPERSAMPLE - 0.5, (y + 0.5) * SUPERSAMPLE - 0.5) for x, y in self.on_frame(*points)
        ]
        ImageDraw.Draw(fine).polygon(corners, fill=255)
        return np.array(fine.reduce(SUPERSAMPLE)) > 127

    def blob(self, points: Sequence[Point]) -> Mask:
        return self.region(rounded(points))

    def disc(self, centre: Point, radius: float) -> Mask:
        return np.hypot(self.x - round(centre[0]), self.y - round(centre[1])) <= radius

    def tube(self, spine: Sequence[Point], radii: Sequence[float]) -> Mask:
        """A limb or a tail: a path that swells and tapers from point to point."""
        mask = np.zeros(self.image.shape, bool)
        for (x0, y0), (x1, y1), first, last in zip(spine, spine[1:], radii, radii[1:], strict=False):
            dx, dy, px, py = x1 - x0, y1 - y0, self.x - x0, self.y - y0
            t = np.clip((px * dx + py * dy) / max(dx * dx + dy * dy, 1e-6), 0, 1)
            mask |= np.hypot(px - t * dx, py - t * dy) <= first + (last - first) * t
        return mask

    def mass(self, mask: Mask, colours: str, depth: int, shadow: bool = True) -> None:
        """Shade a mask as one rounded form: two crescents of shade, the local colour and a lit top.

        `colours` are those four, dark to light. `depth` is the width of the shade, in px.
        """
        deep, shade, local, lit = colours
        apply(self.image, (shift(mask, 0, 1) | shift(mask, -1, 0)) & shadow, DARKER)
        rim, top = max(1, depth * 2 // 5), max(1, depth // 2)
        fill(self.image, mask, deep)
        inner = mask & shift(mask, rim, -rim)
        fill(self.image, inner, shade)
        inner &= shift(mask, depth * 2 // 3, -depth)
        fill(self.image, inner, local)
        fill(
            self.image, mask & ~shift(mask, -top // 2, top + 1) & shift(mask, 2, 0) & shift(mask, 0, -2), lit
        )

    def darken(self, mask: Mask) -> None:
        apply(self.image, mask, DARKER)

    def stamp(self, part: Pixels, bone: Bone, at: Point = (0, 0), shadow: bool = False) -> None:
        """Centre a text grid on a bone's point, turned by the nearest right angle."""
        turned = np.rot90(part, round(bone.angle / 90))
        x, y = self.on_frame(bone(*at))[0]
        (overlay if shadow else paste)(self.image, turned, x - turned.shape[1] // 2, y - turned.shape[0] // 2)

    def spike(self, bone: Bone, length: float, width: float, colours: str, edge: str = "") -> None:
        """A tooth, horn or thorn along a bone. An `edge` colour parts it from its neighbours."""
        side = [(0, width / 2), (length * 0.4, width * 0.4)]
        whole = self.region(bone.rigid().all([*side, (length, 0), *((x, -y) for x, y in side[::-1])]))
        if edge:
            fill(self.image, grown(whole) & (self.image > 0), edge)
        fill(self.image, whole, colours[1])
        fill(self.image, whole & ~shift(whole, 1, 0) & shift(whole, -1, 0), colours[0])

    def finished(self, effects: Sequence["Effect"], planted: bool = False) -> Pixels:
        """The frame, with its effects. A `planted` body flattens where it has sunk into the floor."""
        if planted:
            self.image[self.y < 0] = 0
        for effect in effects:
            effect(self)
        return self.frame()


Effect = Callable[[Beast], None]
