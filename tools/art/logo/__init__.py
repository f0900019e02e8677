"""The title screen's logo: the name over a sword, with something looking out of the two Os."""

import numpy as np

from ..palette import DARKER, INDEX, recolour
from ..pixels import (
    Mask,
    Pixels,
    apply,
    blank,
    coords,
    ellipse,
    fill,
    grid,
    line,
    paste,
    polygon,
    ramp,
    shift,
)
from ..sheet import Clip, write_sheet
from . import letters

SIZE = 336, 84
TOP = 12
DEPTH = 4  # Of the letters' sides.
BLADE_Y = 62
# Each letter's size, how far it sits below the others, and the gap after it.
NAME = [
    ("G", 1.36, -6, 1), ("O", 1, 1, 1), ("B", 1, -1, 1), ("L", 1, 1, 1), ("I", 1, -1, 2),
    ("N", 1, 0, 2), ("W", 1, -1, -2), ("O", 1, 1, 2), ("O", 1, 1, 1), ("D", 1.36, -6, 0),
]  # fmt: skip
EYE_SOCKETS = 7, 8
BRIGHTER = recolour("fgGHZ", "ctTW")
EYE = grid("""
    yy.........
    yYYy.......
    yYZZYYy....
    yYZZZZYYYy.
    yYYZZZYYYYy
    .yYYYYYYYYy
    .yyYYYYYYy.
    ...yyyyyy..
""")


def build() -> None:
    # Where the eyes look (None: shut), where the glint is, and for how many milliseconds.
    watch = [
        (0, None, 1600),
        (-2, None, 700),
        (2, None, 700),
        (0, None, 500),
        (None, None, 110),
        (0, None, 900),
    ]
    gleam = [(0, x, 40) for x in range(30, SIZE[0] + 30, 26)]
    frames = [_logo(gaze, glint) for gaze, glint, _ in watch + gleam]
    write_sheet("logo", {"idle": Clip(frames, [ms for *_, ms in watch + gleam])}, (SIZE[0] // 2, 0))


def _logo(gaze: int | None, glint: int | None) -> Pixels:
    image = _inked(_sword())
    name = blank(*SIZE)
    left = (SIZE[0] - sum(letters.width(letter, scale) + gap for letter, scale, _, gap in NAME)) // 2
    for place, (letter, scale, drop, gap) in enumerate(NAME):
        top = TOP + drop
        if place in EYE_SOCKETS:
            _socket(name, left + letters.width(letter, scale) // 2, top + 18, place == EYE_SOCKETS[1], gaze)
        face = letters.mask(name, letter, left, top, scale)
        paste(name, _carved(face, top, letters.HEIGHT * scale, place))
        left += letters.width(letter, scale) + gap
    paste(image, _inked(_inked(name)))
    if glint is not None:
        xs, ys = coords(image)
        along = xs + ys // 2 - glint
        apply(image, (abs(along) < 7) | (abs(along + 12) < 2), BRIGHTER)
    return image


def _carved(face: Mask, top: int, height: float, seed: int) -> Pixels:
    """One letter: a face that darkens downward, a lit bevel, nicks, and wooden sides."""
    image = blank(*SIZE)
    for depth in range(DEPTH, 0, -1):
        fill(image, shift(face, 0, depth), "kkll"[DEPTH - depth])
    fill(image, shift(face, 0, 1), "f")
    xs, ys = coords(image)
    down = (ys - top + 1.6 * abs((xs + seed * 3) % 6 - 3)) / height  # The bands meet in a row of teeth.
    image[face] = ramp("HGg")[np.digitize(down, (0.3, 0.72))][face]
    apply(image, face & ~shift(face, 1, 0), DARKER)
    apply(image, face & ~(shift(face, 0, 1) & shift(face, -1, 0)), BRIGHTER)
    random = np.random.default_rng(seed)
    edge = np.argwhere(face & ~shift(face, 1, 0) & (ys > top + 6) & (ys < top + height - 6))
    for y, x in edge[random.choice(len(edge), 2)] if len(edge) else ():
        nick = line(image, [(x, y), (x + 3, y + 1)]) & face
        apply(image, shift(nick, 0, 1) & face, BRIGHTER)
        fill(image, nick, "f")
    return image


def _socket(image: Pixels, x: int, y: int, mirrored: bool, gaze: int | None) -> None:
    fill(image, ellipse(image, x, y, 11, 13), "#")
    eye = EYE.copy()
    if gaze is None:
        eye[:-2] = 0
    else:
        pupil = 5 + (-gaze if mirrored else gaze)
        eye[1:-1, pupil : pupil + 2][eye[1:-1, pupil : pupil + 2] > 0] = INDEX["#"]
    paste(image, eye[:, ::-1] if mirrored else eye, x - 5, y - 3)


def _sword() -> Pixels:
    """Pointing right, with a strip of the hero's cloak tied to the grip."""
    image = blank(*SIZE)
    xs, ys = coords(image)
    y, guard, tip = BLADE_Y, 76, SIZE[0] - 40
    for fall, reach, letter in ((13, 8, "r"), (6, 2, "R")):
        along = (guard - 8 - xs) / (guard - 8 - reach)
        middle = y + 3 + fall * np.sqrt(along.clip(0)) + 2.2 * np.sin(along * 11 + fall) * along
        strip = (along > 0) & (along < 1) & (abs(ys - middle) < 3.2 - 2.4 * along**3)
        fill(image, strip, letter)
        apply(image, strip & ~shift(strip, 0, -1), DARKER)
        apply(image, strip & ~shift(strip, 0, 1), recolour("RX"))
    blade = polygon(image, [(guard, y - 4), (tip - 18, y - 4), (tip, y), (tip - 18, y + 4), (guard, y + 4)])
    image[blade] = ramp("WTTTWtttc")[(ys - y + 4).clip(0, 8)][blade]
    fill(image, line(image, [(guard, y), (tip - 70, y)]), "c")
    grip = polygon(image, [(guard - 22, y - 2), (guard, y - 2), (guard, y + 2), (guard - 22, y + 2)])
    image[grip] = ramp("LLlk")[(xs + ys) % 4][grip]
    horn = [(-3, 0), (-2, 7), (2, 11), (6, 11), (3, 7), (3, 3), (7, 0)]
    gold = ellipse(image, guard - 25, y, 4.6, 4.6)
    for side in (1, -1):
        gold |= polygon(image, [(guard + dx, y + dy * side) for dx, dy in horn])
    fill(image, gold, "Y")
    fill(image, gold & ~(shift(gold, 0, -1) & shift(gold, 1, 0)), "y")
    fill(image, gold & ~shift(gold, 0, 1), "Z")
    for x in (guard - 26, guard):
        paste(image, grid(".X. XRr .r."), x, y - 1)
    return image


def _inked(image: Pixels) -> Pixels:
    result = blank(*SIZE)
    for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        fill(result, shift(image, dx, dy) > 0, "#")
    paste(result, image)
    return result
