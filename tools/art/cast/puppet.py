"""What the cast adds to the rig: room below the feet, bent parts, sword trails and cropped sheets."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from ..palette import DARKER
from ..pixels import Mask, Pixels, Point, apply, blank, coords, fill, line, outlined, paste, ramp, shift
from ..rig import ANCHOR, FRAME_SIZE, Figure, offset, on_frame
from ..sheet import Clip, write_sheet

ROOM_BELOW = 28  # px added under the rig's frame, for a downward cut.


@dataclass(frozen=True)
class Trail:
    """The crescent a weapon leaves: part of an ellipse, swept from one angle to another."""

    centre: Point
    radii: Point
    sweep: Point
    width: float  # Its greatest thickness, as a share of the radius.
    colours: str
    tilt: float = 0
    even: bool = False  # A ring of one thickness, not a tapering crescent.

    def faded(self, spent: float, width: float, colours: str) -> "Trail":
        """What is left once the `spent` share of its tail has vanished."""
        start, end = self.sweep
        return replace(self, sweep=(start + (end - start) * spent, end), width=width, colours=colours)


def largest_patch(mask: Mask) -> Mask:
    """Drop the crumbs that a shape thinner than a pixel breaks into."""
    labels, _ = ndimage.label(mask, np.ones((3, 3)))
    return labels == 1 + np.bincount(labels[mask] - 1).argmax()


class Puppet(Figure):
    """A figure with two layers of effects, `under` and `over`, which take no outline."""

    size = FRAME_SIZE[0], FRAME_SIZE[1] + ROOM_BELOW  # A subclass may ask for a larger frame.
    anchor = ANCHOR

    def __init__(self) -> None:
        self.image = blank(*self.size)
        self.under, self.over = self.image.copy(), self.image.copy()
        xs, ys = coords(self.image)
        self.x, self.y = xs - self.anchor[0], self.anchor[1] - 1 - ys

    def on_rig(self, *points: Point) -> list[Point]:
        """Restate points from this frame's anchor as points from the rig's."""
        return [offset(point, self.anchor[0] - ANCHOR[0], ANCHOR[1] - self.anchor[1]) for point in points]

    def on_frame(self, *points: Point) -> list[Point]:
        return on_frame(*self.on_rig(*points))

    def part(self, part: Pixels, at: Point, pivot: Point = (0, 0)) -> None:
        super().part(part, *self.on_rig(at), pivot)

    def stroke(self, points: list[Point], colour: str) -> None:
        super().stroke(self.on_rig(*points), colour)

    def shape(self, points: list[Point], colour: str) -> None:
        super().shape(self.on_rig(*points), colour)

    def cloth(self, root: Point, fan: Point, length: float, wave: float, phase: float, folds: str) -> None:
        figure = Figure()
        figure.cloth(root, fan, length, wave, phase, folds)
        paste(self.image, figure.image, self.anchor[0] - ANCHOR[0], self.anchor[1] - ANCHOR[1])

    @contextmanager
    def apart(self) -> Iterator[None]:
        """Ring what is drawn inside with shadow, so that it reads against a body of its own colour."""
        behind, self.image = self.image, np.zeros_like(self.image)
        yield
        apply(behind, ndimage.binary_dilation(self.image > 0), DARKER[DARKER])
        paste(behind, self.image)
        self.image = behind

    def trail(self, trail: Trail, grounded: bool = True) -> None:
        """Draw a trail behind the figure: thickest near its head."""
        cos, sin = math.cos(math.radians(trail.tilt)), math.sin(math.radians(trail.tilt))
        dx, dy = self.x - trail.centre[0], self.y - trail.centre[1]
        nx, ny = (
            (dx * cos + dy * sin) / (trail.radii[0] + 0.4),
            (dy * cos - dx * sin) / (trail.radii[1] + 0.4),
        )
        span = trail.sweep[1] - trail.sweep[0]
        along = (np.degrees(np.arctan2(ny, nx)) - trail.sweep[0]) * np.sign(span) % 360 / abs(span)
        inset = 1 - np.hypot(nx, ny)
        taper = 1 if trail.even else np.sin(np.pi * along.clip(0, 1) ** 1.7)
        depth = inset / (trail.width * taper + 1e-6)
        inside = (along <= 1) & (depth > 0) & (depth < 1)
        if grounded:
            inside &= self.y >= 0
        inside = largest_patch(inside)
        level = ((1 - depth).clip(0, 0.999) * len(trail.colours)).astype(int)
        self.under[inside] = ramp(trail.colours)[level][inside]

    def thread(self, points: list[Point], colour: str, in_front: bool = False) -> None:
        """A 1 px line, kept out of the outline, which would treble its width."""
        fill(self.over if in_front else self.under, line(self.image, self.on_frame(*points)), colour)

    def glow(self, part: Pixels, at: Point) -> None:
        """Centre a spark on a rig point, in front of the figure."""
        x, y = self.on_frame(at)[0]
        paste(self.over, part, x - part.shape[1] // 2, y - part.shape[0] // 2)

    def roll(self, quarters: int, centre: Point) -> None:
        """Turn the figure backward by right angles, which keeps every pixel."""
        dx, dy = self.x - round(centre[0]), self.y - round(centre[1])
        for _ in range(quarters % 4):
            dx, dy = -dy, dx
        drawn = self.image > 0
        ((xs, ys),) = self.on_frame((dx[drawn] + round(centre[0]), dy[drawn] + round(centre[1])))
        colours = self.image[drawn]
        self.image[:] = 0
        self.image[ys, xs] = colours

    def frame(self) -> Pixels:
        frame = self.under.copy()
        paste(frame, outlined(self.image))
        paste(frame, self.over)
        return frame


def nodded(part: Pixels, nod: int, hinges: tuple[int, int]) -> Pixels:
    """Tip a head up (1) or down (-1): columns past the hinges step a pixel. Adds a row above and below."""
    result = np.pad(part, ((1, 1), (0, 0)))
    back, front = hinges
    result[:, :back] = shift(result[:, :back], 0, nod)
    result[:, front:] = shift(result[:, front:], 0, -nod)
    return result


def draw_torso(figure: Figure, torso: Pixels, hip: Point, spine: Point, belt_row: int) -> None:
    """Stamp a torso with its belt over the hip, and its chest slid row by row toward the neck."""
    if spine[1] <= 1:  # Lying on its belly.
        figure.part(np.rot90(torso, -1), hip, (len(torso) - belt_row - 2, torso.shape[1] // 2))
        return
    margin = abs(round(spine[0]))
    bent = np.pad(torso, ((0, 0), (margin, margin)))
    for row in range(belt_row):
        bent[row] = np.roll(bent[row], round(spine[0] * 0.7 * (belt_row - row) / belt_row))
    figure.part(bent, hip, (bent.shape[1] // 2, belt_row + 1))


def write_cropped(name: str, clips: Mapping[str, Clip], anchor: tuple[int, int] = ANCHOR) -> None:
    write_sheet(name, clips, anchor, trim=True)
