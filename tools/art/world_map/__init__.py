"""The world map: village, forest, marsh, mines and keep, from a sunset in the west to night in the east.

A second picture shows the same land on the morning after the ending.
"""

from itertools import pairwise

import numpy as np

from goblinwood.app.ui.road import curve
from goblinwood.files import SPRITES

from ..palette import DARKER, RGB
from ..pixels import Mask, Pixels, apply, blank, coords, ellipse, paste, ramp, save
from . import land, landmarks, morning, plants

# Where game.toml should put each stop. The first is the village, and the last is off the main way.
PLACES = {
    "village": (66, 166),
    "01-the-old-road": (150, 182),
    "02-fletchers-falls": (200, 128),
    "03-mudtooth-camp": (256, 184),
    "12-the-huntmaster": (310, 128),
    "13-the-stilts": (368, 184),
    "14-lantern-fen": (416, 146),
    "15-the-webbed-willows": (454, 192),
    "16-the-drowned-village": (496, 130),
    "17-the-bog-witch": (548, 188),
    "04-let-sleeping-bats-lie": (604, 136),
    "05-the-smeltery": (644, 196),
    "06-the-warrens": (688, 134),
    "07-the-brood-mother": (730, 196),
    "08-the-ramparts": (790, 186),
    "09-the-feast-halls": (824, 146),
    "18-the-treasury": (872, 176),
    "10-the-bell-tower": (902, 132),
    "11-the-goblin-king": (934, 88),
    "19-the-knights-trial": (104, 96),
}

Figure = tuple[Pixels, int, int]  # A picture, and the middle of its foot.


def build() -> None:
    image = blank(land.WIDTH, land.HEIGHT)
    road, pads = _road(image)
    land.sky(image)
    sky = image.copy()
    zones, wet = land.ground(image, pads)
    land.lay_road(image, road, zones, wet)
    figures = landmarks.figures()
    clear = road | pads | _covered(image, figures)
    figures += plants.scatter(zones, wet, clear)
    for picture, x, y in sorted(figures, key=lambda figure: figure[2]):
        half = picture.shape[1] // 2
        apply(image, ellipse(image, x + 2, y - 1, half + 1, max(2, half / 4)), DARKER)
        paste(image, picture, x - half, y - len(picture))
    folder = SPRITES / "world_maps"
    folder.mkdir(exist_ok=True)
    save(RGB[image] * _dusk(image) + _light(image), folder / "goblinwood.png")
    is_sky = (image == sky) & (zones < 0) & ~_covered(image, figures)
    save(morning.of(image, is_sky), folder / "goblinwood_morning.png")


def _road(image: Pixels) -> tuple[Mask, Mask]:
    *way, aside = PLACES.values()
    road, pads = np.zeros(image.shape, bool), np.zeros(image.shape, bool)
    for start, end in (*pairwise(way), (way[0], aside)):
        for x, y in curve(start, end)[::2]:
            road |= ellipse(image, x, y, 4.4, 3.4)
    for x, y in PLACES.values():
        pads |= ellipse(image, x, y, 15, 10)
    return road, pads


def _covered(image: Pixels, figures: list[Figure]) -> Mask:
    layer = np.zeros_like(image)
    for picture, x, y in figures:
        paste(layer, picture, x - picture.shape[1] // 2, y - len(picture))
    return layer > 0


def _dusk(image: Pixels) -> np.ndarray:
    """The green lands would look like noon without it."""
    return np.where(np.isin(image, ramp("nopq"))[..., None], (1, 0.87, 0.98), 1)


def _light(image: Pixels) -> np.ndarray:
    """Pools of lamplight, in a few bands."""
    (xs, ys), light = coords(image), np.zeros((*image.shape, 3), int)
    for x, y, radius, colour in landmarks.LIGHTS:
        falloff = np.clip(1 - np.hypot(xs - x, (ys - y) * 1.3) / radius, 0, 1)
        light = np.maximum(light, ((np.ceil(falloff * 4) / 4)[..., None] ** 2 * colour).astype(int))
    return light
