"""The Knights' Trial: northern lights over islands that float, each with the sword of a knight who failed."""

import random

import numpy as np

from .canvas import SCREEN_WIDTH, beams
from .export import Layer
from .figures import billows, stars
from .inks import DEPTHS, Inked, inks
from .masonry import ruin
from .rock import carve, spikes

INKS = inks({DEPTHS: "0e0e28 131434 1a1c44 222656 2e346c 404886 5a64a4 8490c4 b8c4e4 f0f4ff"})


def _sword(canvas: Inked, x: int, foot: int, length: int, lean: float, colours: str) -> None:
    """Point down in the ground. Colours: its shaded face, its lit face, and its edge."""
    up = (foot - canvas.ys) / length
    across = (canvas.dx(x) - lean * (foot - canvas.ys)) / length
    blade = (up > -0.1) & (up < 0.72) & (abs(across) < 0.045 + up * 0.016)
    guard = (abs(up - 0.74 + across**2) < 0.024) & (abs(across) < 0.19)
    grip = ((up > 0.72) & (up < 0.95) & (abs(across) < 0.024)) | (np.hypot(across, up - 0.96) < 0.045)
    canvas.solid(blade | guard | grip, colours[::2])
    canvas.fill(blade & (across > 0) & (across < 0.035), colours[1])


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    canvas.bands(3.6 - abs(canvas.ys - 150) / 44 + canvas.noise(60, 3, 1) * 0.4, "%012")
    stars(canvas, 260, 170, "36", random.Random(1))
    return canvas.picture()


def lights() -> np.ndarray:
    """Two curtains, each bright along its hem."""
    canvas, curtains = Inked(960, INKS), []
    turn = canvas.xs / canvas.width * 2 * np.pi
    for seed, (row, colour) in enumerate(((62, (14, 4, 20)), (96, (3, 24, 15)))):
        hem = row + 18 * np.sin(turn * 3 + seed * 2) + 8 * np.sin(turn * 7 + seed)
        up = (hem - canvas.ys) / (26 + canvas.noise(3, 400, seed) * 20 + canvas.noise(48, 400, seed) * 30)
        glare = np.where(up > 0, np.clip(1 - up, 0, 1) ** 1.5, np.clip(1 + up * 12, 0, 1))
        curtains.append(beams(np.round(glare * (3 + canvas.noise(96, 400, seed + 2) * 4)), colour))
    return np.maximum(*curtains)


def islands(width: int, places: list[tuple[int, int, int]], colours: str) -> np.ndarray:
    """Each place is x, y and half-width."""
    canvas, rng = Inked(width, INKS), random.Random(width)
    rock, teeth = np.zeros(canvas.pixels.shape, bool), spikes(canvas, 7, 22, rng)
    for x, y, half in places:
        inward = np.clip(1 - abs(canvas.dx(x)) / half, 0, 1)
        rock |= (
            (inward > 0)
            & (canvas.ys > canvas.ridge(y + 3, 5, 16, x))
            & (canvas.ys < y + 3 + inward**0.8 * (half * 0.8 + teeth))
        )
        if half > 44:
            canvas.stand(ruin([50, 4, 0, 40], (30,), colours[1:], rng)[:66], x + 14, y + 4)
        _sword(canvas, x - half // 3, y, round(half * 2.1), rng.uniform(-0.2, 0.2), colours[1:])
    carve(canvas, rock, colours, 7, 1, (3, 4, 8))
    return canvas.picture()


def cloud_sea() -> np.ndarray:
    canvas, rng = Inked(1280, INKS), random.Random(5)
    for row, colours in ((214, "123"), (246, "012")):
        billows(canvas, canvas.ridge(row, 18, 128, row), 13, colours, rng)
    return canvas.picture()


def layers() -> list[Layer]:
    far = [(x, 118 + x * 7 % 44, 12 + x % 13) for x in range(40, 1024, 109)]
    near = [(130, 150, 56), (480, 128, 38), (820, 160, 60), (1150, 136, 42)]
    return [
        Layer("sky", [sky()]),
        Layer("lights", [lights()], scroll=0.02, rise=2, drift=0.05, light=True),
        Layer("far_islands", [islands(1024, far, "1234")], scroll=0.1, rise=8),
        Layer("cloud_sea", [cloud_sea()], scroll=0.2, rise=14, drift=-0.08),
        Layer("islands", [islands(1408, near, "%013")], scroll=0.32, rise=20),
    ]
