"""Still water that reaches the horizon: what it mirrors, and how it glitters."""

import math

import numpy as np

from ..backdrops.canvas import BOTTOM, SCREEN_WIDTH, TOP, Canvas, Colour, beams
from ..backdrops.inks import Inked
from ..palette import INDEX

HORIZON = 132  # The row of the screen.
FAR_RISE = 4  # Of the sky, the water and the far shore, which must move together.
RIPPLE_FRAMES, RIPPLE_TICKS = 4, 14


def flood(canvas: Inked, letters: str, bright_x: int) -> None:
    """Water below the horizon. `letters` run from near to far, and it is palest under `bright_x`."""
    depth = np.clip(canvas.ys - HORIZON, 0, None)
    level = len(letters) - 0.5 - (depth / 130) ** 0.6 * (len(letters) - 1.4)
    level -= np.clip(abs(canvas.xs - bright_x) / 260, 0, 1) * 0.8
    streaks = np.where(depth < 30, canvas.noise(24, 1, 7), canvas.noise(48, 2, 8))
    canvas.bands(level + (streaks - 0.5) * 0.9, letters, canvas.ys >= HORIZON)
    canvas.light[canvas.ys >= HORIZON] = 0


def glitter(x: int, half: int, colour: Colour) -> list[np.ndarray]:
    """The path of a light across the water."""
    canvas, frames = Canvas(SCREEN_WIDTH), []
    depth = canvas.ys - HORIZON
    within = 1 - abs(canvas.xs - x) / (half + depth.clip(0) * 0.3)
    one, other = canvas.noise(10, 1, 1) - 0.5, canvas.noise(10, 1, 2) - 0.5
    for turn in np.arange(RIPPLE_FRAMES * 2) * math.pi / RIPPLE_FRAMES:
        shine = within.clip(None, 0.6) - depth / 130 + (one * math.cos(turn) + other * math.sin(turn)) * 1.3
        steps = np.digitize(shine, (0.12, 0.4, 0.65)) * (depth > 1) * (within > -0.2) * (depth % 3 > 0)
        frames.append(beams(steps, colour))
    return frames


def mirrored(
    canvas: Inked, waterline: int, water: str, frames: int = RIPPLE_FRAMES, reach: int = 70
) -> list[np.ndarray]:
    """All above the waterline, and its reflection, which takes some colour from the letter `water`."""
    picture, row = canvas.picture(), waterline - TOP
    picture[row:] = 0
    depth = np.arange(min(reach, BOTTOM - waterline))
    image = picture[(row - 1 - depth * 1.25).astype(int).clip(0)]
    image[..., :3] = (image[..., :3] * 0.66 + canvas.colours[INDEX[water]] * 0.34) * (image[..., 3:] > 0)
    ripples = canvas.noise(16, 1, waterline)[: len(depth)]
    image[ripples < 0.12 + (depth[:, None] / reach) ** 1.5 * 0.85] = 0
    pictures = []
    for frame in range(frames):
        sway = np.sin(depth * 1.1 + frame * math.tau / frames) * np.minimum(0.6 + depth / 14, 2.4)
        columns = (np.arange(canvas.width) + np.rint(sway).astype(int)[:, None]) % canvas.width
        picture[row : row + len(depth)] = image[depth[:, None], columns]
        pictures.append(picture.copy())
    return pictures
