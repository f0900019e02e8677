"""Over the Feast Halls: fireworks in a plum sky, and strings of lanterns between steep roofs."""

import math
import random

import numpy as np

from ..pixels import grid
from .canvas import BOTTOM, SCREEN_WIDTH, Colour, beams
from .export import Layer
from .figures import garland, smoke, stars
from .inks import DEPTHS, Inked, inks
from .masonry import hall, tower

INKS = inks(
    {
        DEPTHS: "1c1020 251428 311a32 41203c 562846 72324e 964456 be6060 e49070 ffd8a0",
        "LyY": "a8502c ff9c40 ffe090",
        "sSP": "a02c48 e85868 ffb098",
    }
)
LAMPLIGHT = (64, 26, 0)
LANTERN = grid(".#. sSs sSs sPs sSs .#.")
BURST_FRAMES = 14
# x, y, radius, colour, and the dark frames before it bursts again.
FIREWORKS = ((96, 52, 36, (60, 50, 14), 9), (250, 40, 28, (16, 56, 50), 17), (384, 62, 40, (60, 22, 44), 23))


def sky() -> np.ndarray:
    canvas = Inked(SCREEN_WIDTH, INKS)
    canvas.bands(5.2 - abs(canvas.ys - 140) / 27 + canvas.noise(60, 3, 1) * 0.4, "012345")
    stars(canvas, 70, 70, "46", random.Random(1))
    return canvas.picture()


def firework(x: int, y: int, radius: int, colour: Colour, dark: int) -> list[np.ndarray]:
    """Sparks that fly out, slow, droop and fade. Each leaves a tail."""
    frames, canvas = [], Inked(SCREEN_WIDTH, INKS)
    for frame in range(BURST_FRAMES + dark):
        steps = np.zeros(canvas.pixels.shape)
        for ray in range(36 if frame < BURST_FRAMES else 0):
            angle, reach = ray * math.tau / 36, radius * (1, 0.55, 0.8)[ray % 3]
            for behind in np.arange(2.5, -0.1, -0.25):
                age = max(0, frame + 0.6 - behind)
                out = reach * (1 - 0.72**age)
                row, column = y + out * math.sin(angle) + age**2 * 0.06, x + out * math.cos(angle)
                glare = (4 - behind) * min(1, (BURST_FRAMES - frame) / 7)
                steps[round(row) - canvas.ys[0, 0], round(column)] = round(glare)
        frames.append(beams(steps, colour))
    return frames


def roofs(width: int, pitch: int, top: int, colours: str, seed: int) -> np.ndarray:
    """A street of halls and towers. The wider the `pitch`, the nearer it is."""
    canvas, rng = Inked(width, INKS), random.Random(seed)
    posts = [(x, top - rng.randint(10, 44)) for x in range(0, width, pitch * 3)]
    for x in range(0, width, pitch):
        ridge = top + rng.randint(0, 30)
        if pitch < 50 and rng.random() < 0.3:
            smoke(canvas, x + 8, ridge + 14, 40, "45", rng)
        canvas.stamp(hall(pitch + rng.randint(0, 18), BOTTOM - ridge, colours, rng), x, ridge)
        for window in range(-pitch // 3, pitch // 3, 9) if ridge < 150 else ():
            canvas.stamp(grid(rng.choice(("L y y", "L L L", "."))), x + window, ridge + 26 + pitch // 4)
    for x, y in posts:
        canvas.stand(tower(pitch // 6, BOTTOM - y, pitch // 2, colours, "Ly", rng), x, BOTTOM)
    for start, end in zip(posts, [*posts[1:], (width, posts[0][1])], strict=True):
        ends = [(x, y + 6) for x, y in (start, end)]
        for x, y in garland(canvas, *ends, pitch // 4, colours[0])[12 : -8 : pitch // 4]:
            canvas.stamp(LANTERN if pitch > 50 else grid("y"), x, y + 1)
    canvas.bloom("ySP", 4, LAMPLIGHT, 8)
    return canvas.picture()


def near_roofs() -> np.ndarray:
    canvas, rng = Inked(1920, INKS), random.Random(4)
    for x in range(0, canvas.width, 64):
        ridge = rng.randint(200, 236)
        canvas.stamp(hall(rng.randint(74, 100), BOTTOM - ridge, "#%0", rng), x, ridge)
    for left in (-20, 940):
        for x, y in garland(canvas, (left, 52), (left + 300, 60), 30, "#")[34:-24:22]:
            canvas.stamp(LANTERN.repeat(2, 0).repeat(2, 1), x, y + 1)
        for x in (left, left + 300):
            canvas.stand(tower(19, BOTTOM - 40, 56, "#%1", "Ly", rng), x, BOTTOM)
    canvas.bloom("ySP", 6, LAMPLIGHT, 6)
    return canvas.picture()


def layers() -> list[Layer]:
    return [
        Layer("sky", [sky()]),
        *(
            Layer(f"firework_{index}", firework(*each), frame_ticks=6, light=True)
            for index, each in enumerate(FIREWORKS)
        ),
        Layer("far_roofs", [roofs(1080, 40, 116, "334", 2)], scroll=0.12, rise=8),
        Layer("roofs", [roofs(1440, 60, 138, "013", 3)], scroll=0.3, rise=16),
        Layer("near_roofs", [near_roofs()], scroll=0.56, rise=28),
    ]
