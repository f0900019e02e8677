"""Skies in which the sun moves, and the road home by morning light."""

import random
from dataclasses import replace

import numpy as np

from ..backdrops import forest
from ..backdrops.canvas import SCREEN_WIDTH
from ..backdrops.export import Layer, write_backdrop
from ..backdrops.figures import billows, stars
from ..backdrops.inks import inks
from ..backdrops.plants import pinewood
from ..lowlands import stilts
from ..lowlands.valley import CLOUD, DAWN, DUSK, PEAKS, SKY, SUN, WOOD, Hour

# Each path is ticks, and how far down the sun is by then.
STICKS = ((0, -34), (70, -12), (95, 3), (101, -4), (107, 0), (150, 0), (175, 4), (181, -2), (187, 0))
DROPS = ((0, 0), (50, 0), (54, -3), (58, 2), (62, -3), (66, 2), (85, -8), (100, -8), (108, 14), (124, 96))
PEEPS = ((0, 44), (120, 44), (270, 12), (690, -46))
RISES = ((0, 12), (420, -46))  # In step with the end of PEEPS, so that one sky can fade into the other.
BANKS = "ABC", "hij", "mno"  # Of cloud, from far to near.


def _hour(sun: tuple[int, int], *colours: str, is_dawn: bool = False) -> Hour:
    names = (SKY, SUN, CLOUD, PEAKS, WOOD, *BANKS)
    return Hour(inks(dict(zip(names, colours, strict=True))), sun, is_dawn)


# fmt: off
EVENING = _hour(
    (384, 104), "282547 38355f 4e4878 6f5b8b 9c7095 cc8c96 e69d92 f0b299", "ffc898 ffdcae",
    "6f5b8b 9c7095 f0b299", "6f5b8b 86648f d89498", "574c7e 66568a",
    "86648f b57f96 f0b299", "66568a 8b6992 cc8c96", "423d6a 5c5080 9c7095",
)
NIGHT = _hour(
    (384, 150), "080a1c 0c1026 101630 131c3a 182446 1e2e54 263a62 304872", "000000 000000",
    "182446 25335c 4d6898", "131731 1a2345 344a78", "101630 131c3a",
    "1e2a50 2a3a66 4d6898", "182244 22305a 3c5484", "111834 1a2548 2e4270",
)
FIRST_LIGHT = _hour(
    (104, 130), "141c48 242c64 443c80 7c4c90 c05c88 f07c70 ffa860 ffd070", "ffc050 fff0b0",
    "6c4888 d86c84 ffc080", "443868 64487c ffa860", "342e5c 443868",
    "8c5490 e07c84 ffd088", "604884 a86090 f89880", "383468 5c4884 c07090", is_dawn=True,
)
MORNING = _hour(
    (104, 130), "2f6cc4 4088d8 5ea8e4 8cc6e8 c0dce0 f6e2c0 ffd488 ffbe58", "ffe680 fffce0",
    "b0b4e0 fcd0c8 fff6dc", "7890c8 b4b0d0 ffe4ac", "6c9eb4 8cb8b8",
    "e0c4cc ffe0c0 fffce0", "bcb4dc f4d0cc fff6dc", "94a0d8 d0c0dc ffe8d0", is_dawn=True,
)
# fmt: on


def _sun(hour: Hour, path: tuple[tuple[int, int], ...]) -> Layer:
    canvas = hour.canvas(SCREEN_WIDTH)
    distance = np.hypot(canvas.xs - hour.sun[0], canvas.ys - hour.sun[1])
    canvas.fill(distance < (28 if hour.is_dawn else 21.5), SUN[0])
    canvas.fill(distance < (24 if hour.is_dawn else 21.5), SUN[1])
    return Layer("sun", [canvas.picture()], path=path)


def _summit(hour: Hour, path: tuple[tuple[int, int], ...]) -> list[Layer]:
    """From the top of the keep: peaks, in a sea of cloud. Every hour has the same shapes."""
    sky = hour.canvas(SCREEN_WIDTH)
    dx, dy = sky.xs - hour.sun[0], sky.ys - hour.sun[1]
    level = np.maximum(8.2 - np.hypot(dx / 74, (dy - 8) / 17), 6 - abs(sky.ys - 146) / 24)
    sky.bands(level + (sky.noise(60, 3, 1) - 0.5) * 0.45, SKY)
    if hour is MORNING:
        sky.light += (np.sin(np.arctan2(dy + 46, dx) * 13 + 1) > 0.25)[..., None] * (9, 10, 8)
    else:
        stars(sky, *((150, 130) if hour is NIGHT else (30, 40)), "v7", random.Random(2))
    peaks = hour.canvas(1024)
    crest = peaks.ridge(168, 34, 64, 13)
    peaks.fill(peaks.ys > crest, PEAKS[0])
    slope = np.roll(crest, hour.lit * 5) - np.roll(crest, -hour.lit * 5)
    peaks.fill((peaks.ys > crest) & (peaks.ys < crest + slope * peaks.noise(8, 5, 2) * 6), PEAKS[1])
    peaks.fill((peaks.ys > crest) & (peaks.ys < crest + 1.5) & (slope > 0), PEAKS[2])
    pinewood(peaks, peaks.ridge(170, 12, 64, 21), 10, WOOD, random.Random(4))
    layers = [
        Layer("sky", [sky.picture()]),
        *[_sun(hour, path)] * bool(path),
        Layer("clouds", [replace(hour, is_dawn=False).clouds()], scroll=0.015, drift=-0.04),
        Layer("peaks", [peaks.picture()], scroll=0.03),
    ]
    for place, colours in enumerate(BANKS):
        bank = hour.canvas(960)
        edge = bank.ridge(176 + 20 * place, 14, 120, 3 + place)
        billows(bank, edge, 6 + 3 * place, colours, random.Random(place))
        layers.append(Layer(f"bank_{place}", [bank.picture()], 0.1 + 0.12 * place, drift=-0.03 * (place + 1)))
    return layers


def _sundown() -> list[Layer]:
    """The village's own dusk, with the sun cut loose from its sky."""
    _, *rest, _ = DUSK.layers()
    return [Layer("sky", [DUSK.sky(with_sun=False)]), _sun(DUSK, STICKS), *rest]


def _by_day(layer: Layer, colours: str) -> Layer:
    """A layer that was painted for the dark, with its shades spread over `colours`."""
    ramp = np.array([tuple(bytes.fromhex(each)) for each in colours.split()])
    first = layer.frames[0]
    low, high = np.percentile(first[first[..., 3] > 0][:, :3].sum(axis=1), (1, 99))
    frames = []
    for frame in layer.frames:
        place = (frame[..., :3].sum(axis=2) - low) / max(1, high - low) * (len(ramp) - 1)
        shades = [np.interp(place, range(len(ramp)), ramp[:, channel]) for channel in range(3)]
        frames.append((np.dstack([*shades, frame[..., 3]]) * (frame[..., 3:] > 0)).astype(np.uint8))
    return replace(layer, frames=frames)


def _morning(layers: list[Layer], colours: dict[str, str], horizon: int) -> list[Layer]:
    """The sunrise's first `horizon` layers, and then a region's own."""
    *dawn, sunbeams = DAWN.layers()
    lit = [_by_day(each, colours[each.name]) if each.name in colours else each for each in layers]
    return [*dawn[:horizon], *(each for each in lit if each.name in colours or "mist" in each.name), sunbeams]


def _still_water() -> Layer:
    """The dawn, upside down."""
    canvas = DAWN.canvas(SCREEN_WIDTH)
    ripples = canvas.noise(30, 1, 5) - 0.5
    level = 7.6 - np.hypot((canvas.xs - DAWN.sun[0]) / 130, (canvas.ys - 130) / 24) + ripples * 1.2
    canvas.bands(np.maximum(level, 2 + ripples), SKY, canvas.ys > canvas.ridge(133, 3, 16, 1))
    lane = abs(canvas.xs - DAWN.sun[0]) < 14 + ripples * 50 + (canvas.ys - 130) / 8
    canvas.fill(lane & (canvas.ys > 134) & (ripples > 0.08), SUN[1])
    return Layer("water", [canvas.picture()], rise=3)


def build() -> None:
    write_backdrop("sundown", _sundown(), DUSK.swarms())
    write_backdrop("summit", _summit(EVENING, DROPS), [])
    write_backdrop("summit_night", _summit(NIGHT, ()), [])
    write_backdrop("summit_first_light", _summit(FIRST_LIGHT, PEEPS), [])
    write_backdrop("summit_morning", _summit(MORNING, RISES), DAWN.swarms()[::2])
    marsh = {
        "far_shore": "8cb0c0 a8c4c8",
        "village": "5c90a0 84b0b0 c8d4b8",
        "islets": "3c7874 5c9c84 a8cc8c",
        "cypresses": "1c4448 2c6454 58945c a8c868",
    }
    layers = _morning(stilts.layers(), marsh, 3)
    write_backdrop("marsh_morning", [*layers[:3], _still_water(), *layers[3:]], DAWN.swarms()[::2])
    wood = {
        "pines": "6ca4a8 90c0b0",
        "ruins": "548c8c 78ac98 c8d4a0",
        "deep_wood": "2c5c68 3c7878 70a890",
        "great_trees": "1c4040 285c48 4c9050 a0cc60",
    }
    write_backdrop("forest_morning", _morning(forest.layers(), wood, 4), DAWN.swarms())
