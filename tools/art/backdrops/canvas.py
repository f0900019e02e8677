"""A picture whose right edge joins its left, painted in screen coordinates."""

import numpy as np

from ..palette import RGB
from ..pixels import Mask, Pixels, blank, fill, noise, paste

SCREEN_WIDTH, SCREEN_HEIGHT = 480, 270
MARGIN = 28  # px painted above and below the screen, for vertical parallax to uncover
TOP, BOTTOM = -MARGIN, SCREEN_HEIGHT + MARGIN

Colour = tuple[int, int, int]


def rolled(mask: Mask, dx: int, dy: int) -> Mask:
    """Shift a mask, wrapping it sideways and repeating its first or last row."""
    rows = np.clip(np.arange(len(mask)) - dy, 0, len(mask) - 1)
    return np.roll(mask, dx, axis=1)[rows]


def rgba(image: Pixels, light: np.ndarray | int = 0) -> np.ndarray:
    """Turn palette indices into colours, with `light` added where there is paint."""
    colours = np.dstack([RGB[image].astype(int) + light, np.full(image.shape, 255)])
    return (colours.clip(0, 255) * (image > 0)[..., None]).astype(np.uint8)


def beams(steps: np.ndarray, colour: Colour) -> np.ndarray:
    """A picture of light alone, for the game to add to what is behind it."""
    return np.dstack([steps[..., None] * colour, (steps > 0) * 255]).clip(0, 255).astype(np.uint8)


class Canvas:
    """Rows run from TOP to BOTTOM. Noise wraps only when its cells divide the width."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.pixels = blank(width, BOTTOM - TOP)
        self.light = np.zeros((*self.pixels.shape, 3), int)
        self._pools = np.zeros_like(self.light)
        self.ys, self.xs = np.mgrid[TOP:BOTTOM, :width]

    def dx(self, x: float) -> np.ndarray:
        """How far each column is to the right of x, the short way round."""
        return (self.xs[0] - x + self.width // 2) % self.width - self.width // 2

    def noise(self, cell_x: int, cell_y: int, seed: int) -> np.ndarray:
        return noise(self.width, BOTTOM - TOP, cell_x, cell_y, seed)

    def ridge(self, base: float, height: float, cell: int, seed: int) -> np.ndarray:
        """A jagged skyline standing on `base`: one y for each column."""
        octaves = (noise(self.width, 1, max(cell >> i, 1), 1, seed + i)[0] / 2.3**i for i in range(4))
        return base - height * sum(octaves)

    def fill(self, mask: Mask, letter: str) -> None:
        fill(self.pixels, mask, letter)

    def stamp(self, image: Pixels, x: float, top: float) -> None:
        """Paste an image centred on column x."""
        left = (round(x) - image.shape[1] // 2) % self.width
        for turn in (0, self.width):
            paste(self.pixels, image, left - turn, top - TOP)

    def stand(self, image: Pixels, x: float, foot: float) -> None:
        self.stamp(image, x, foot - len(image))

    def glow(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """Bake a pool of light, in a few bands, into whatever is painted round a point."""
        falloff = np.clip(1 - np.hypot(self.dx(x), self.ys - y) / radius, 0, 1)
        pool = ((np.ceil(falloff * 5) / 5)[..., None] ** 2 * colour).astype(int)
        self._pools = np.maximum(self._pools, pool)

    def picture(self) -> np.ndarray:
        return rgba(self.pixels, self.light + self._pools)
