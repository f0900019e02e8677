"""What flies. A dagger or an arrow has a frame for each of 16 directions, anticlockwise from the right."""

import math
from collections.abc import Sequence

import numpy as np

from ..pixels import Pixels, blank, coords, ellipse, fill, grid, line, polygon
from ..sheet import Clip
from .kit import bordered, flame, stacked, write

DIRECTIONS = 16
# Strokes as (along, across) pixels from the centre, with their colour, back to front.
Strokes = Sequence[tuple[tuple[float, float], tuple[float, float], str]]
ARROW: Strokes = (
    ((-7, 0), (4, 0), "v"),
    *(((-7, side), (-5, side), "X") for side in (-1, 1)),
    ((4, -1), (4, 1), "T"),
    ((4, 0), (7, 0), "W"),
)
DAGGER: Strokes = (
    ((-5, 0), (-2, 0), "L"),
    ((-1, 1), (3, 1), "t"),
    ((-1, 0), (5, 0), "W"),
    ((-2, -1.6), (-2, 1.6), "Y"),
)
BOMB = grid("...bcc... .abbccdc. .abbcWec. aabbbcdcc aabbbbccb %aabbbbbb .%aaabba. .%%aaaaa. ...%%%...")
FUSE_SPARKS = [grid(text) for text in ("..Y.. ..Z.. YZWZY ..Z.. ..Y..", "X...Y .YZZ. .ZWZ. .YZY. Y...X")]


def pointing(strokes: Strokes) -> Clip:
    frames = []
    for step in range(DIRECTIONS):
        angle = step / DIRECTIONS * math.tau
        # Snap to slopes that step cleanly: level, 2:1, 1:1, 1:2 and upright.
        x, y = (
            round(2 * part / max(abs(math.cos(angle)), abs(math.sin(angle))))
            for part in (math.cos(angle), -math.sin(angle))
        )
        dx, dy = x / math.hypot(x, y), y / math.hypot(x, y)
        image = blank(19, 19)
        for *ends, colour in strokes:
            points = [(9 + along * dx - across * dy, 9 + along * dy + across * dx) for along, across in ends]
            fill(image, line(image, points), colour)
        frames.append(bordered(image))
    return Clip(frames)


def spit(phase: float) -> Pixels:
    image = blank(13, 13)
    wobble = 0.9 * math.sin(phase * math.tau)
    for colour, shrink, shift in (("g", 0, 0), ("G", 1, 0.6), ("H", 2.5, 1.3)):
        fill(
            image, ellipse(image, 6 + shift, 6 - shift, 4.4 + wobble - shrink, 4.4 - wobble - shrink), colour
        )
    fill(image, ellipse(image, 8, 4, 0.8, 0.8), "W")
    return bordered(image)


def rock(phase: float) -> Pixels:
    image = blank(15, 15)
    radii = (6.5, 5, 6.8, 5.5, 6.4, 4.8, 6)
    angles = [(index / len(radii) + phase) * math.tau for index in range(len(radii))]
    corners = [(7 + r * math.cos(a), 7 + r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]
    for index, angle in enumerate(angles):
        light = math.cos(angle - math.pi / len(radii) + math.pi / 3)
        fill(
            image,
            polygon(image, [(7, 7), corners[index - 1], corners[index]]),
            "ijuv"[int((light + 1) * 1.99)],
        )
    fill(image, polygon(image, [((x + 8) / 2, (y + 6) / 2) for x, y in corners]), "u")
    return bordered(image)


def bomb(step: int) -> Pixels:
    body = bordered(stacked(9, 12, (BOMB, 0, 3), (grid("..v .v. de. cd."), 4, 0)))
    return stacked(17, 21, (body, 3, 2), (FUSE_SPARKS[step], 9, 0))


def shockwave(phase: float) -> Pixels:
    """A crest of force running to the right, trailing smaller ones."""
    image = blank(28, 16)
    xs, ys = coords(image)
    for centre, height in ((4, 5), (10, 9), (19, 15)):
        tongue = flame(7 + height // 4, height, phase + centre / 9)
        for row, pixels in enumerate(tongue):
            sweep = round((1 - row / height) ** 2 * height / 3)
            image = stacked(28, 16, (image, 0, 0), (pixels[None], centre - 4 - sweep, 16 - height + row))
    fill(image, (ys == 15) & (xs > 8) & (xs < 26), "Z")
    return image


def build() -> None:
    for name, strokes in (("arrow", ARROW), ("dagger", DAGGER)):
        clip = pointing(strokes)
        write(name, {"fly": clip, "stuck": clip})
    phases = np.arange(6) / 6
    write("spit", {"fly": Clip([*map(spit, phases)], 50)})
    write("rock", {"fly": Clip([*map(rock, np.arange(8) / 8)], 70)})
    write("bomb", {"fly": Clip([bomb(0), bomb(1)], 60)})
    write("shockwave", {"fly": Clip([*map(shockwave, phases)], 45)}, sunk=0)
