"""The Toadstool, which is the monster of the game that `new --game` writes."""

from math import cos, pi, sin

from .palette import DARKER
from .pixels import Pixels, apply, blank, coords, ellipse, fill, grid, outlined, paste, shift
from .sheet import Clip, write_sheet

SIZE = 64, 40
X, FLOOR = 32, 38
SPOTS = ((-0.55, -0.35, 2.2), (0.05, -0.7, 2), (0.55, -0.25, 2.4), (-0.05, -0.1, 1.3))  # On the cap; radius.
FACES = {
    "asleep": "........ ........ kk..kk.. ........ ...s....",
    "awake": "#....#.. W#..#W.. W#..W#.. ........ ..kk....",
    "straining": "#....#.. .#..#... #....#.. S......S ..kk....",
    "blowing": "........ ##..##.. ........ S.##..S. ..##....",
    "hurt": "#....#.. .#..#... #....#.. ..##.... ..#R....",
}


def build() -> None:
    def waddle(phase: float) -> Pixels:
        return _toadstool("awake", 1 + 0.07 * cos(2 * phase), 1.5 * sin(phase), stride=3 * cos(phase))

    breaths = (1, 1.04, 1.07, 1.04)
    clips = {
        "idle": Clip([_toadstool("awake", tall) for tall in breaths], 180),
        "sleep": Clip([_toadstool("asleep", tall - 0.16) for tall in breaths], 420),
        "walk": Clip([waddle(step * pi / 4) for step in range(8)], 70),
        "jump": Clip([_toadstool("awake", 1.2, 1, stride=3)]),
        "attack_windup": Clip(
            [
                _toadstool("straining", tall, lean)
                for tall, lean in ((1.1, 0), (0.9, -1), (0.8, 1), (0.72, -1))
            ],
            loop=False,
        ),
        "attack_strike": Clip(
            [_spores(_toadstool("blowing", 1.3 - 0.08 * age), age) for age in range(4)], 75, loop=False
        ),
        "attack_recover": Clip(
            [_toadstool("hurt" if lean > 2 else "awake", 1 - lean / 20, lean) for lean in (2, 4, 4, 3, 1)],
            loop=False,
        ),
        "hurt": Clip([_toadstool("hurt", 1.1, -4), _toadstool("hurt", 0.95, -2)], loop=False),
        "dead": Clip([_toadstool("hurt", 1.15, -5, stride=3)]),
        "corpse": Clip([_toadstool("", 0.45, -2)]),
    }
    write_sheet("../sample/sprites/toadstool", clips, (X, FLOOR + 1), trim=True)


def _toadstool(face: str, tall: float, lean: float = 0, stride: float = 0) -> Pixels:
    """`tall` stretches it, and it grows as much thinner. `lean` and `stride` are in pixels."""
    image, wide = blank(*SIZE), tall**-0.5
    xs, ys = coords(image)
    for side in (-1, 1):
        foot = ellipse(image, X + side * (2 + abs(stride) / 2), FLOOR - 1 - (side * stride > 1), 2.6, 1.5)
        fill(image, foot, "L" if side > 0 else "l")
    brim = FLOOR - 2 - 11 * tall
    stalk = ellipse(image, X + lean / 3, FLOOR - 2 - 5.5 * tall, 5.8 * wide, 6.5 * tall)
    fill(image, stalk, "7")
    fill(image, stalk & ~shift(stalk, 2, -1), "6")
    fill(image, stalk & (ys < brim + 3), "5")
    if face:
        paste(image, grid(FACES[face]), X - 2 + lean / 3, min(brim + 3, FLOOR - 7))
    middle, half, high = X + lean, 11 * wide, 10 * tall**0.5
    edge = brim + (xs - middle) * lean / 16
    fill(image, ellipse(image, middle, brim, half - 1, 3) & (ys <= edge + 1.5), "s")
    cap = ellipse(image, middle, brim, half, high) & (ys <= edge)
    fill(image, cap, "R")
    fill(image, cap & ~shift(cap, -2, 2) & (ys < brim - 3), "X")
    for across, down, radius in SPOTS:
        fill(
            image, cap & ellipse(image, middle + across * half, brim + down * high, radius, radius * 0.8), "Z"
        )
    apply(image, cap & ~(shift(cap, 0, -1) & shift(cap, 2, 0)), DARKER)
    return outlined(image)


def _spores(figure: Pixels, age: int) -> Pixels:
    image = blank(*SIZE)
    for side in (-1, 1):
        for out, up, radius in ((0, 15, 3.5), (4, 9, 4.5), (1, 4, 3.5)):
            size = radius * (0.8, 1.1, 0.9, 0.5)[age]
            puff = ellipse(image, X + side * (11 + out + (0, 4, 6, 8)[age]), FLOOR - up - age / 2, size, size)
            fill(image, puff, "w")
            fill(image, puff & shift(puff, 1, -1), "z")
    paste(image, figure)
    return image
