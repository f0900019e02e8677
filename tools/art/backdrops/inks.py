"""A backdrop's own colours. It is painted in the palette's letters, and each is given a new colour."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy.interpolate import make_interp_spline
from scipy.ndimage import gaussian_filter

from ..palette import INDEX, RGB
from ..pixels import Mask, Pixels, Point, ramp
from .canvas import TOP, Canvas, Colour, rolled

DEPTHS = "#%01234567"  # From the darkest and nearest to the brightest and furthest.
FIRE = "xrRyYZ"  # From a dull glow to white heat.


def inks(ramps: dict[str, str]) -> np.ndarray:
    """The palette, with the colours of some letters changed: {"ab": "102030 405060"}."""
    table = RGB.copy()
    for letters, colours in ramps.items():
        table[ramp(letters)] = [tuple(bytes.fromhex(colour)) for colour in colours.split()]
    return table


class Inked(Canvas):
    def __init__(self, width: int, colours: np.ndarray) -> None:
        super().__init__(width)
        self.colours = colours

    def bands(self, level: np.ndarray, letters: str, where: Mask | None = None) -> None:
        """Paint each whole step of `level` with the next letter."""
        painted = ramp(letters)[np.clip(level, 0, len(letters) - 1).astype(int)]
        self.pixels = painted if where is None else np.where(where, painted, self.pixels)

    def solid(self, mask: Mask, colours: str, rim: tuple[int, int] = (-1, 1)) -> None:
        """A silhouette: its body, and the edge that faces away from the direction `rim`."""
        self.fill(mask, colours[0])
        self.fill(mask & ~rolled(mask, *rim), colours[-1])

    def box(self, x: float, half: float, top: float, bottom: float) -> Mask:
        return (abs(self.dx(x)) <= half) & (self.ys >= top) & (self.ys < bottom)

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return np.hypot(self.dx(x) / rx, (self.ys - y) / ry) < 1

    def stroke(self, points: Sequence[Point], girth: tuple[float, float]) -> Mask:
        """A smooth curve through some points, whose half-width goes from the first girth to the second."""
        shares, mask = np.linspace(0, 1, 160), np.zeros(self.pixels.shape, bool)
        curve = make_interp_spline(np.linspace(0, 1, len(points)), points, k=min(2, len(points) - 1))
        for (x, y), radius in zip(curve(shares), np.interp(shares, (0, 1), girth), strict=True):
            reach = np.arange(-int(radius) - 1, int(radius) + 2)
            down, across = np.nonzero(np.hypot(reach - x % 1, reach[:, None] - y % 1) <= radius)
            rows, columns = reach[down] + int(y // 1) - TOP, reach[across] + int(x // 1)
            inside = (rows >= 0) & (rows < len(mask))
            mask[rows[inside], columns[inside] % self.width] = True
        return mask

    def rounded(self, mask: Mask, colours: str, depth: int) -> None:
        """A body with a curved surface. Colours: its shaded side, its front, and its lit edge."""
        shade, body, rim = colours
        self.fill(mask, body)
        self.fill(mask & ~rolled(mask, depth, -depth // 2), shade)
        self.fill(mask & ~rolled(mask, -1 - depth // 5, 1), rim)
        self.light[mask] = 0

    def haze(self, top: int, bottom: int, colour: Colour) -> None:
        """Add light in a few ragged bands, from none at row `top` to all of it at `bottom`."""
        share = (self.ys - top) / (bottom - top) + (self.noise(32, 3, abs(top)) - 0.5) * 0.14
        self.light += (np.round(np.clip(share, 0, 1) * 4)[..., None] / 4 * colour).astype(int)

    def having(self, letters: str) -> Mask:
        return np.isin(self.pixels, ramp(letters))

    def bloom(self, letters: str, radius: float, colour: Colour, gain: float = 3) -> None:
        """Let all that is painted in some letters light what is round it, in a few bands."""
        source = self.having(letters)
        spread = gaussian_filter(source.astype(float), radius, mode=("nearest", "wrap"))
        steps = np.round(np.clip(spread * gain, 0, 1) ** 0.6 * 4) / 4 * ~source
        self.light += (steps[..., None] * colour).astype(int)

    def picture(self) -> np.ndarray:
        shift = self.colours.astype(int)[self.pixels] - RGB[self.pixels]
        self.light += shift
        picture = super().picture()
        self.light -= shift
        return picture


def painted(frames: Iterable[Pixels], colours: np.ndarray = RGB) -> list[np.ndarray]:
    """Small pictures as RGBA."""
    return [np.dstack([colours[frame], (frame != INDEX["."]) * np.uint8(255)]) for frame in frames]
