"""Round the Bell Tower: above the storm, where only snowy peaks and the tallest spires break the cloud."""

import random

import numpy as np

from ..pixels import paste
from .canvas import BOTTOM, SCREEN_WIDTH, rolled
from .export import Layer
from .figures import billows, disc, stars
from .inks import DEPTHS, Inked, inks
from .masonry import tower

INKS = inks(
    {
        DEPTHS: "1a2234 222c42 2a3750 35465f 465b76 5e7690 7c94aa 9cb4c4 bcd0da d6e4e6",
        "89MN": "141c38 1e2c50 2e446c 48648a",
    }
)


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    canvas.bands(5.4 - abs(canvas.ys - 128) / 24 + canvas.noise(60, 3, 1) * 0.4, "89MN34")
    stars(canvas, 120, 70, "36", random.Random(1))
    disc(canvas, 130, 84, 44, "7", (8, 10, 10))
    seas = canvas.noise(20, 16, 3) + canvas.noise(4, 4, 4) * 0.25 > 0.74
    canvas.fill(canvas.having("7") & (seas | ~canvas.oval(136, 80, 45, 45)), "6")
    return canvas.picture()


def peaks() -> np.ndarray:
    canvas, rng = Inked(1024, INKS), random.Random(2)
    for x in rng.sample(range(0, canvas.width, 64), 11):
        top, dx = rng.randint(72, 112), canvas.dx(x)
        mountain = canvas.ys > canvas.ridge(top + 6, 9, 16, x) + abs(dx) * rng.uniform(0.75, 1.1)
        lit = dx + (canvas.noise(16, 7, x) - 0.5) * 16 < (canvas.ys - top) * 0.2
        snow = canvas.ys < top + 14 + canvas.noise(4, 24, x) * 24
        canvas.bands(lit + snow * 2, "2346", mountain)
    billows(canvas, canvas.ridge(140, 8, 64, 3), 7, "356", rng)
    billows(canvas, canvas.ridge(156, 10, 64, 4), 9, "234", rng)
    return canvas.picture()


def spires(
    width: int, towers: list[tuple[int, int, int]], colours: str, cloud: int, clouds: str
) -> np.ndarray:
    """Each tower is x, half-width and top. They stand in a bank of cloud whose top is near row `cloud`."""
    canvas, rng = Inked(width, INKS), random.Random(width)
    for x, half, top in towers:
        canvas.stand(tower(half, BOTTOM - top, half * 4 * (x % 3 > 0), colours, "Ly", rng), x, BOTTOM)
    stone = canvas.pixels > 0
    settled = stone & ~rolled(stone, 0, 3) & (canvas.noise(4, 6, 1) > 0.25)
    canvas.fill(settled, "5")
    canvas.bloom("y", 4, (70, 30, 0), 6)
    bank = Inked(width, INKS)
    billows(bank, bank.ridge(cloud, 20, 64, cloud), cloud / 15, clouds, rng)
    paste(canvas.pixels, bank.pixels)
    canvas.light[bank.pixels > 0] = 0
    return canvas.picture()


def cloud_bank() -> np.ndarray:
    canvas = Inked(1280, INKS)
    billows(canvas, canvas.ridge(216, 22, 128, 5), 14, "012", random.Random(5))
    return canvas.picture()


def layers() -> list[Layer]:
    far = [(70, 6, 118), (92, 4, 136), (400, 7, 104), (423, 5, 128), (700, 5, 130), (940, 8, 112)]
    near = [(-10, 17, 90), (560, 13, 130), (592, 9, 160), (1101, 19, 84)]
    return [
        Layer("sky", [sky()]),
        Layer("peaks", [peaks()], scroll=0.04, rise=6),
        Layer("far_spires", [spires(1152, far, "123", 178, "123")], scroll=0.16, rise=14),
        Layer("cloud_bank", [cloud_bank()], scroll=0.3, rise=20, drift=-0.12),
        Layer("spires", [spires(1664, near, "#%1", 254, "%01")], scroll=0.5, rise=28),
    ]
