"""Water that is waded, and what a fall or a step does to it. The tilesets use its cells too."""

import math
from collections.abc import Callable

import numpy as np

from ..palette import recolour, see_through
from ..pixels import Pixels, blank, coords, ellipse, fill, grid, paste, polygon, shift
from ..sheet import Clip, write_sheet
from .effects import once
from .kit import write

CELL = 16  # px
WATERLINE = 4  # px below the top of a surface cell.
FRAMES, FRAME_MS = 8, 110
OPACITY = see_through(O=135, Q=150, t=185, T=235, D=165, E=170, F=200, J=225)
MURKY = recolour("OD", "QE", "tF", "TJ", "WK")  # The marsh's water.
XS, YS = coords(blank(CELL, CELL))
DROPS = [grid(text) for text in (".W WT Tt", "WW Tt", "W t", "T")]  # From new to nearly gone.


def glints(image: Pixels, frame: int, places: tuple[tuple[int, int], ...], colour: str) -> None:
    """Streaks of light that grow and shrink in turn, without drifting: the water is still."""
    for index, (x, y) in enumerate(places):
        length = round(1.5 + 3 * math.sin(math.tau * (frame / FRAMES + index / len(places))))
        fill(image, (y == YS) & ((XS - x + length // 2) % CELL < length), colour)


def deep(frame: int) -> Pixels:
    image = blank(CELL, CELL, "O")
    glints(image, frame, ((4, 3), (12, 11)), "Q")
    return image


def surface(frame: int) -> Pixels:
    image, turn = blank(CELL, CELL), math.tau * frame / FRAMES
    along = XS * math.tau / CELL
    top = WATERLINE + np.rint(0.62 * np.sin(along - turn))
    fill(image, top <= YS, "O")
    fill(image, (top <= YS) & (WATERLINE + 3.4 + np.sin(along + turn) > YS), "Q")
    fill(image, top + 1 == YS, "t")
    fill(image, top == YS, "T")
    fill(image, (top == YS) & (np.sin(along - turn) < -0.9), "W")
    glints(image, frame, ((3, 9), (11, 12)), "Q")
    return image


def cell(region: str, draw: Callable[[int], Pixels], frame: int) -> Pixels:
    return MURKY[draw(frame)] if region == "marsh" else draw(frame)


def rings(image: Pixels, age: float, reach: float) -> None:
    """Foam that runs out along the waterline, which is the image's middle row."""
    x, y = image.shape[1] // 2, len(image) // 2
    xs, _ = coords(image)
    radius = reach * (1 - 0.7 * (1 - age) ** 2)
    ring = ellipse(image, x, y, radius, 2.4) & ~ellipse(image, x, y, radius - 4 * (1 - age) - 1, 1.6)
    fill(image, ring & (abs(xs - x) > radius * age * 0.9), "WWTt"[int(age * 4)])


def drops(image: Pixels, age: float, throws: tuple[tuple[float, float], ...]) -> None:
    """Each throw is how far a drop goes and how high, in px. The low ones land first."""
    highest = max(height for _, height in throws)
    for across, height in throws:
        flown = (age + 0.12) * math.sqrt(highest / height)
        if flown < 1:
            x, up = across * (0.25 + 0.75 * flown), 4 * height * flown * (1 - flown)
            paste(image, DROPS[int(age * len(DROPS))], image.shape[1] // 2 + x, len(image) // 2 - 2 - up)


def splash(age: float) -> Pixels:
    """A crown of water leaps up, spreads and falls back in drops."""
    image = blank(57, 65)
    x, y = 28, 32
    rise = math.sin(math.pi * min(1, (age + 0.14) / 0.8))
    for out, height in ((-3, 19), (4, 16), (-8, 13), (9, 12), (-12, 6), (13, 7)):
        root, tip = x + out * (0.55 + age * 0.6), x + out * (0.9 + age * 1.3)
        half = 3.4 * (1 - age)
        top, bend = y - height * rise, root + (tip - root) * 0.25
        edge = [
            (root - half, y),
            (bend - half / 2, (y + top) / 2),
            (tip, top),
            (bend + half / 2, (y + top) / 2),
        ]
        jet = polygon(image, [*edge, (root + half, y)]) | ellipse(image, tip, top, 1.7, 1.7)
        jet &= rise > 0.1
        fill(image, jet, "t")
        fill(image, jet & shift(jet, 1, 0), "T")
        fill(image, jet & ~shift(jet, -1, 3), "W")
    rings(image, age, 25)
    drops(image, age, ((-23, 13), (-15, 22), (-6, 28), (3, 25), (11, 27), (18, 19), (24, 10)))
    return image


def ripple(age: float) -> Pixels:
    image = blank(29, 21)
    rings(image, age, 13)
    drops(image, age, ((-9, 5), (7, 6)))
    return image


def build() -> None:
    for name, region in (("water", "forest"), ("water_marsh", "marsh")):
        cells = {
            draw.__name__: Clip([cell(region, draw, frame) for frame in range(FRAMES)], FRAME_MS)
            for draw in (surface, deep)
        }
        write_sheet(name, cells, (CELL // 2, CELL), opacity=OPACITY)
    write("splash", {"idle": once(splash, (50,) * 10)}, trim=True)
    write("ripple", {"idle": once(ripple, (60,) * 6)}, trim=True)
