"""A goblin cage of iron and timber. Its `bars` are drawn again, over whoever is inside."""

from ..pixels import Pixels, blank, grid, outlined, paste
from ..sheet import Clip
from ..things.kit import write

WIDTH, HEIGHT = 52, 50
LEFT, RIGHT, TOP, FLOOR = 8, 41, 11, 48  # The posts' columns, and the rows between which the bars run.
BARS = 14, 21, 31, 37  # The gap in the middle leaves a face clear.
SKULL = grid("v7.......7v .v7.eTW.7v. ..veTWWWv.. ...e#W#W... ...deWWe... ....e.e....")
LOCK = grid(".eTe. .d.d. YZZYy YYkYy YYkyy yyyyL")
STRAW = grid("..Y.....y....Y...y.....Y..y... yYyLyYYyLyYyYyLyYYyLyYyyLYyYyL")


def _beam(width: int, *rows: str) -> Pixels:
    return grid(" ".join((row * width)[:width] for row in rows))


def _bar(height: int, colours: str) -> Pixels:
    return grid(f"{colours} " * height)


def _back() -> Pixels:
    image = blank(WIDTH, HEIGHT)
    for x in range(LEFT + 5, RIGHT, 5):
        paste(image, _bar(FLOOR - TOP, "a"), x, TOP)
    paste(image, STRAW, LEFT + 3, FLOOR - 2)
    return image


def _front(*, is_open: bool) -> Pixels:
    frame = blank(WIDTH, HEIGHT)
    for x in LEFT, RIGHT:
        paste(frame, _bar(FLOOR - TOP + 4, "lLv"), x, TOP - 3)
        paste(frame, grid(".e. deT"), x, TOP - 7)
    span = RIGHT - LEFT + 7
    paste(frame, _beam(span, "vvvLv", "LLlLLLL", "LLLLl", "lkll"), LEFT - 2, TOP - 5)
    paste(frame, _beam(span, "LvLLvv", "lkll"), LEFT - 2, FLOOR - 1)
    for x in LEFT, RIGHT:
        for y in TOP - 4, TOP + 9, FLOOR - 10:
            paste(frame, grid("deT cde"), x, y)
    paste(frame, SKULL, WIDTH // 2 - 5, TOP - 9)
    if is_open:
        paste(frame, LOCK[2:], RIGHT + 4, FLOOR - 4)
    else:
        paste(frame, LOCK, RIGHT - 2, TOP + 17)
    image = blank(WIDTH, HEIGHT)
    for x, stump in zip(BARS, (9, 4, 6, 11), strict=True):
        if is_open:  # The cut has left a stump above and below.
            paste(image, grid("ce " * stump + ".W"), x, TOP)
            paste(image, grid("W. " + "ce " * (13 - stump)), x, FLOOR - 15 + stump)
        else:
            paste(image, _bar(FLOOR - TOP, "ce"), x, TOP)
    paste(image, outlined(frame))
    return image


def build() -> None:
    shut, open_ = _back(), _back()
    paste(shut, _front(is_open=False))
    paste(open_, _front(is_open=True))
    clips = {"shut": Clip([shut]), "open": Clip([open_]), "bars": Clip([_front(is_open=False)])}
    write("captive", clips, sunk=3)
