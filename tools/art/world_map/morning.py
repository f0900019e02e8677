"""The world map by daylight: a new sky, and the night's colours exchanged for the day's."""

import numpy as np

from ..palette import RGB
from ..pixels import Mask, Pixels, coords, ellipse, noise, ramp
from .land import HEIGHT, WIDTH, ridges

SUN = 770, 26
SKY = "4a90dc 62aae6 86c4ee b0dcf0 dcecdc ffeeb8 fff8dc"  # From far from the sun, to near it.
HILLS = "a4b4dc 7c94c4"
# Each ramp's letters, and its colours by day.
DAY = {
    "abcde": "3c3c54 5c5e74 868698 b0aaac e0d6c4",
    "mnopq": "1c4044 2a6648 448c4c 78b450 c4dc70",
    "89MNOQ": "24405c 3a6478 4e8484 6c9c90 94bcc4 d0e8ec",
    "hijuv": "3c2a30 5c423c 86604a b08860 dcbc88",
    "<>^~": "28605a 3c8464 64ac78 b0e0a4",
}


def _colours(text: str) -> np.ndarray:
    return np.array([tuple(bytes.fromhex(each)) for each in text.split()], np.uint8)


def of(image: Pixels, is_sky: Mask) -> np.ndarray:
    table = RGB.copy()
    for letters, colours in DAY.items():
        table[ramp(letters)] = _colours(colours)
    return np.where(is_sky[..., None], _sky(image), table[image])


def _sky(image: Pixels) -> np.ndarray:
    (xs, ys), bands = coords(image), _colours(SKY)
    near = np.clip(3.4 - np.hypot((xs - SUN[0]) / 2.4, ys - SUN[1]) / 22, 0, None)
    glow = 0.4 + ys / 15 + near + (noise(WIDTH, HEIGHT, 90, 3, 1) - 0.5) * 0.9
    sky = bands[np.clip(glow, 0, len(bands) - 1).astype(int)]
    clouds = noise(WIDTH, HEIGHT, 70, 7, 2) + 0.25 * noise(WIDTH, HEIGHT, 11, 3, 3) > 0.93
    sky[clouds & (ys < 40)] = 244, 244, 252
    sky[ellipse(image, *SUN, 17, 17)] = 255, 216, 96
    sky[ellipse(image, *SUN, 15, 15)] = 255, 255, 232
    for ridge, colour in zip(ridges(ys), _colours(HILLS), strict=True):
        sky[ridge] = colour
    return sky
