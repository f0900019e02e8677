"""The Mother's nest: the ribs of something far larger than she is, hung with eggs that glow."""

import random

import numpy as np

from ..pixels import Mask
from .air import mist
from .canvas import TOP
from .export import Layer
from .inks import DEPTHS, Inked, inks
from .rock import carve, cave, spikes

INKS = inks(
    {
        DEPTHS: "0f1612 141e16 1a2819 1f2f1d 293c24 364c2c 485f36 607642 7e8e52 e8dc94",
        "abcd": "2e3222 30382a 4a523a 7c8058",
        "xrRy": "38262a 583438 7c4c4a a06c5c",
    }
)
SHEEN = (4, 4, 0)


def _ribs(canvas: Inked, x: int, count: int, pitch: int, girth: float, colours: str) -> None:
    """Part of a backbone from the side, with a rib that sweeps down from each joint."""
    for index in range(count):
        along = index / (count - 1) * 2 - 1
        at, top, bow = x + index * pitch, 20 + 30 * along**2, pitch * (0.55 - along * 0.2)
        rib = canvas.stroke(
            [(at, top), (at - bow, top + 50), (at - bow * 0.9, top + 110), (at, 215)], (girth, girth * 0.35)
        )
        canvas.rounded(rib, colours, round(girth * 0.7))
        canvas.fill(rib & (canvas.noise(8, 2, index) > 0.86), colours[0])
    for index in range(-2, count * 3):
        along = index / 3 / (count - 1) * 2 - 1
        at, top = x + index * pitch / 3, 20 + 30 * along**2
        joint = canvas.oval(at, top, pitch / 5.4, girth * 1.15)
        joint |= canvas.stroke([(at, top), (at + girth, top - girth * 2.8)], (girth * 0.6, 1))
        canvas.rounded(joint, colours, round(girth * 0.5))


def _skull(canvas: Inked, x: int, y: int) -> None:
    dx, dy = canvas.dx(x), canvas.ys - y
    bone: Mask = (canvas.oval(x, y, 46, 36) | canvas.oval(x + 52, y + 12, 56, 20)) & (dy < 22)
    bone |= canvas.stroke([(x - 26, y - 18), (x - 58, y - 34), (x - 66, y - 66)], (10, 1))
    bone |= canvas.stroke([(x - 26, y + 18), (x + 6, y + 50), (x + 92, y + 60)], (11, 5))
    for along in range(14, 104, 12):
        bone |= (dy >= 20) & (abs(dx - along) < 4.5 - (dy - 20) * (0.2 if along % 24 > 12 else 0.36))
        bone |= (dy < 56) & (abs(dx - along + 6) < (dy - 38 - along * 0.04) * 0.3)
    bone &= ~(canvas.oval(x + 10, y - 5, 15, 11) & (dy > dx * 0.4 - 16)) & ~canvas.oval(x + 88, y + 5, 6, 3)
    canvas.rounded(bone, "236", 5)
    canvas.fill(
        canvas.stroke([(x - 8, y - 34), (x - 16, y - 16), (x - 10, y - 8), (x - 22, y + 8)], (1, 0.7)), "2"
    )


def _eggs(canvas: Inked, x: int, y: int, size: float, colours: str, rng: random.Random) -> None:
    """A bunch on a thread. Something is curled in each. Colours: thread, shell, white, yolk."""
    canvas.fill(abs(canvas.dx(x)) < (0.6 + 3 / (1 + abs(canvas.ys - y) / 5)) * (canvas.ys < y), colours[0])
    for across, down in ((-0.9, 0.6), (0.9, 0.9), (0, 2))[: rng.randint(2, 3)]:
        ex, ey = x + across * size, y + down * size
        for share, letter in zip((1.15, 1, 0.8, 0.55), colours, strict=True):
            canvas.fill(canvas.oval(ex, ey + (1 - share) * 3, size * share, size * share * 1.3), letter)
        curl = [
            (ex + size * 0.15, ey - size * 0.1),
            (ex - size * 0.35, ey + size * 0.5),
            (ex + size * 0.3, ey + size),
        ]
        canvas.fill(canvas.stroke(curl, (size * 0.36, 0.6)), colours[1])


def depths() -> np.ndarray:
    canvas, rng = Inked(960, INKS), random.Random(1)
    glare = 5.4 - np.hypot(canvas.dx(290) / 150, (canvas.ys - 92) / 27) + canvas.noise(6, 40, 1) * 0.4
    canvas.bands(np.maximum(glare, 3.2 - abs(canvas.ys - 92) / 30), "23456")
    roof = canvas.ridge(40, 22, 64, 3) + spikes(canvas, 6, 34, rng)
    canvas.fill(canvas.ys < roof, "2")
    for x in (250, 730):
        _skull(canvas, x, 82)
    canvas.solid(canvas.ys > canvas.ridge(152, 12, 32, 4) - spikes(canvas, 9, 16, rng), "23")
    return canvas.picture()


def ribcage() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    for x in range(30, canvas.width, 97):
        _eggs(canvas, x + rng.randint(-20, 20), rng.randint(44, 84), rng.uniform(4.5, 7), "1xrR", rng)
    for x in (40, 552):
        _ribs(canvas, x, 7, 72, 9, "bcd")
    canvas.haze(60, 170, (-26, -24, -18))
    roof = canvas.ridge(6, 20, 64, 5) + spikes(canvas, 9, 26, rng)
    floor = canvas.ridge(196, 20, 64, 6)
    carve(canvas, (canvas.ys < roof) | (canvas.ys > floor), "0012", 8, 1, SHEEN)
    canvas.bloom("rR", 7, (30, 10, 8))
    return canvas.picture()


def near_rock() -> np.ndarray:
    canvas, rng = Inked(1536, INKS), random.Random(3)
    for x in range(120, canvas.width, 236):
        _eggs(canvas, x, rng.randint(30, 56), 9, "%rRy", rng)
        for side in (-1, 1):
            strand = [(x + side * 70, TOP), (x + side * 36, 14), (x, 22)]
            canvas.fill(canvas.stroke(strand, (2.5, 0.8)), "%")
    roof = canvas.ridge(0, 24, 128, 7) + spikes(canvas, 13, 46, rng)
    floor = canvas.ridge(258, 26, 64, 8) - spikes(canvas, 19, 36, rng)
    carve(canvas, cave(canvas, roof, floor, ((-10, 110, 16, 11),)), "%%01", 11, 2, SHEEN)
    canvas.bloom("Ry", 9, (36, 12, 10))
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("depths", [depths()], scroll=0.06, rise=4),
        Layer("ribcage", [ribcage()], scroll=0.26, rise=14),
        Layer("mist", [mist(186, 22, (4, 5, 1), 7)], scroll=0.34, rise=16, drift=0.07, light=True),
        Layer("near_rock", [near_rock()], scroll=0.56, rise=28),
    ]
