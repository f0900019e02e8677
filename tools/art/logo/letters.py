"""The name's letters, as if hacked out of planks. Each is an outline and its holes, 34 units tall."""

from ..pixels import Mask, Pixels, polygon

HEIGHT = 34

_SHAPES = {
    "G": ["9,0 20,0 23,2 26,-1 26,12 23,12 19,6 12,6 8,10 8,24 12,28 17,28 19,26 19,22 14,21 14,17 29,17"
          " 26,21 26,39 22,33 20,34 9,34 0,26 0,8"],
    "O": ["8,0 20,0 28,8 28,26 20,34 8,34 0,26 0,8", "10,7 18,7 22,11 22,23 18,27 10,27 6,23 6,11"],
    "B": ["0,0 19,0 25,5 25,12 21,16 27,21 27,28 21,34 0,34 0,32 3,29 3,5 0,2",
          "11,6 15,6 17,8 17,11 15,13 11,13", "11,19 16,19 19,22 19,25 16,28 11,28"],
    "L": ["0,0 13,0 13,2 10,5 10,28 16,28 21,22 23,22 22,34 0,34 0,32 3,29 3,5 0,2"],
    "I": ["0,0 13,0 13,2 10,5 10,29 13,32 13,34 0,34 0,32 3,29 3,5 0,2"],
    "N": ["0,0 10,0 21,18 21,5 18,2 18,0 30,0 30,2 27,5 27,38 24,37 9,14 9,29 12,32 12,34 0,34"
          " 0,32 3,29 3,5 0,2"],
    "W": ["0,0 12,0 12,2 10,4 14,20 19,4 22,4 27,20 31,4 29,2 29,0 41,0 41,2 38,5 29,37 26,37 20,19 15,37"
          " 12,37 3,5 0,2"],
    "D": ["0,0 19,0 28,9 28,25 19,34 0,34 0,32 3,29 3,5 0,2", "11,6 16,6 21,11 21,23 16,28 11,28"],
}  # fmt: skip


def _corners(shape: str) -> list[tuple[int, int]]:
    return [(int(x), int(y)) for x, y in (corner.split(",") for corner in shape.split())]


def width(letter: str, scale: float) -> int:
    return round(max(x for x, _ in _corners(_SHAPES[letter][0])) * scale) + 1


def mask(like: Pixels, letter: str, left: int, top: int, scale: float) -> Mask:
    outline, *holes = (
        polygon(like, [(left + x * scale, top + y * scale) for x, y in _corners(shape)])
        for shape in _SHAPES[letter]
    )
    for hole in holes:
        outline &= ~hole
    return outline
