"""A spike of rock and crystal that a boss shakes from the roof. Its anchor is its tip."""

from ..pixels import Pixels, blank, grid, paste
from ..sheet import Clip
from .kit import bordered, stacked, write

SPIKE = grid("""
    .ij.juu..vv.
    ijjjuuuuvvuv
    iijjuuuvvvvu
    .ijjjjuuuvu.
    .iiiuuujjuv.
    .ijjuuuvvvu.
    .ijjuJuvvvu.
    .ij.jIKuvv..
    .iu.jFJuvu..
    ..j.ijIuvv..
    ....ijuuvu..
    ...ijjjuuj..
    ...iiuuvv...
    ...ijuuvv...
    ...ijjuvu...
    ...iFjuJv...
    ....FIjJK...
    ....FIJKJ...
    ....FIJK....
    ....FIJK....
    ....FIJJ....
    .....IKJ....
    .....IK.....
    .....IK.....
    .....JK.....
    ......W.....
""")
SIZE = (24, 40)
TOP = SIZE[1] - len(SPIKE) - 2  # The row of the roof.
GRIT = grid("v u"), grid("vv uj")


def hanging(nudge: int = 0) -> Pixels:
    return stacked(*SIZE, (bordered(SPIKE), 5 + nudge, TOP))


def shaking(step: int) -> Pixels:
    image = hanging((-1, 1)[step % 2])
    for index, x in enumerate((2, 20, 5, 18)):
        paste(image, GRIT[index // 2], x, TOP + 2 + (step * 4 + index * 7) % 24)
    return image


def growing(rows: int) -> Pixels:
    """It pushes out of the roof, tip first."""
    return stacked(*SIZE, (bordered(SPIKE[-rows:]), 5, TOP))


def falling(step: int) -> Pixels:
    image = blank(*SIZE)
    for index, x in enumerate((7, 12, 16)):
        length = 4 + (index + step) % 3 * 3
        paste(image, grid("t " * (length // 2) + "T " * (length - length // 2)), x, TOP - 1 - length)
    paste(image, hanging())
    return image


def build() -> None:
    clips = {
        "idle": Clip([hanging()]),
        "shaking": Clip([*map(shaking, range(6))], 45),
        "growing": Clip([*map(growing, (3, 7, 11, 15, 19, 23, len(SPIKE)))], 80, loop=False),
        "stump": Clip([stacked(*SIZE, (bordered(SPIKE[:3]), 5, TOP))]),
        "fly": Clip([*map(falling, range(3))], 50),
    }
    write("stalactite", clips, sunk=0)
