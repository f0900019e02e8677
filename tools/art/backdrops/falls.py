"""Fletcher's Falls: a blue gorge, where rivers drop from wooded cliffs and the last light makes a rainbow."""

import random

import numpy as np

from ..pixels import Mask
from .air import cloud, mist
from .canvas import SCREEN_WIDTH, beams, rolled
from .export import Layer
from .figures import billows, cascade
from .inks import DEPTHS, Inked, inks
from .masonry import viaduct
from .plants import pine, pinewood, thicket, vine
from .rock import carve

INKS = inks(
    {
        DEPTHS: "101a2e 14223a 192c48 203a58 2a4c6c 3a6282 567c9c 8c94b4 d0a8b0 f6ceac",
        "sSP": "6c7ca4 b898b4 f8c8b8",
        "nop": "1c4450 2b6064 4c8580",
        "OQtTW": "35617f 4c84a2 7db2c8 b4dce2 e6f6f0",
    }
)
FAR_WIDTH, GORGE_WIDTH, FRAMES = 1024, 1408, 6
FAR_FALLS = ((110, 17, 66), (420, 9, 78), (600, 26, 70), (850, 12, 62))  # x, half-width, top
GORGE_FALLS = ((60, 7, 72), (500, 11, 58), (1010, 8, 66))


def _cliffs(canvas: Inked, mesas: list[tuple[int, int, int]], floor: np.ndarray) -> Mask:
    """Each mesa is x, half-width and top. Its sides step outward as they go down."""
    ledges = canvas.noise(16, 7, 1) * 7 + canvas.noise(32, 29, 2) * 10
    crest = canvas.ridge(3, 4, 32, 3)
    sides = (
        (abs(canvas.dx(x)) < half + ledges + (canvas.ys - top) * 0.16) & (canvas.ys > top + crest)
        for x, half, top in mesas
    )
    return np.any([*sides, canvas.ys > floor], axis=0)


def _wooded(canvas: Inked, rock: Mask, height: int, colours: str, clear: Mask, rng: random.Random) -> None:
    """Ledges, then turf and pines on the tops, but for the columns that are to be kept `clear`."""
    beds = (canvas.ys + canvas.noise(64, 32, 5) * 14) % (5 + height // 3)
    shelves = rock & (canvas.noise(32, 6, 6) > 0.5) & (canvas.ys < 170)
    canvas.light[shelves & (beds < 1)] += (6, 11, 12)
    canvas.light[shelves & (beds >= 1) & (beds < 3)] -= (4, 7, 8)
    turf = rock & ~rolled(rock, 0, 2 + height // 12)
    canvas.fill(turf | (rolled(turf, 0, 3) & rock & (canvas.noise(2, 8, 4) > 0.55)), colours[-1])
    tops = canvas.ys[np.argmax(rock, axis=0), 0]
    for x in range(0, canvas.width - 5, height // 5):
        if abs(tops[x + 4] - tops[x - 4]) < 6 and tops[x] < 120 and not clear[x] and rng.random() < 0.7:
            canvas.stand(pine(round(height * rng.uniform(0.55, 1.1)), colours, rng), x, tops[x] + 3)


def _rivers(canvas: Inked, falls: tuple[tuple[int, int, int], ...]) -> Mask:
    return np.any([abs(canvas.dx(x)) < half + 5 for x, half, _ in falls], axis=0)


def sky() -> np.ndarray:
    canvas, rng = Inked(SCREEN_WIDTH, INKS), random.Random(1)
    warmth = 4.6 - np.hypot(canvas.dx(300) / 200, (canvas.ys - 96) / 26) + canvas.noise(60, 3, 1) * 0.34
    canvas.bands(warmth, "34567")
    for x, y, span in ((60, 34, 44), (210, 22, 36), (350, 50, 50), (440, 20, 26)):
        canvas.stand(cloud(span, 8, "sSP", rng), x, y)
    canvas.fill(canvas.ys > canvas.ridge(116, 22, 32, 5), "5")
    return canvas.picture()


def far_cliffs() -> np.ndarray:
    canvas, rng = Inked(FAR_WIDTH, INKS), random.Random(2)
    mesas = [(x + rng.randint(-14, 14), 30 + half * 2, top - 1) for x, half, top in FAR_FALLS]
    rock = _cliffs(canvas, [*mesas, (270, 4, 96), (740, 8, 90)], canvas.ridge(146, 12, 64, 6))
    carve(canvas, rock, "3344", 7, 1)
    _wooded(canvas, rock, 15, "3p", _rivers(canvas, FAR_FALLS), rng)
    return canvas.picture()


def spray() -> np.ndarray:
    canvas, rng = Inked(FAR_WIDTH, INKS), random.Random(3)
    nearest = np.min([abs(canvas.dx(x)) - half for x, half, _ in FAR_FALLS], axis=0)
    billows(canvas, np.interp(nearest, (0, 70), (134, 150)), 8, "445", rng)
    billows(canvas, canvas.ridge(166, 10, 64, 2), 8, "334", rng)
    return canvas.picture()


def rainbow() -> np.ndarray:
    canvas = Inked(FAR_WIDTH, INKS)
    band = (np.hypot(canvas.dx(250), canvas.ys - 190) - 128) // 3
    strength = np.round(np.clip((150 - canvas.ys) / 40, 0, 1) * 3) / 3
    hues = ((14, 2, 30), (0, 12, 32), (0, 26, 8), (30, 26, 0), (42, 12, 0), (38, 0, 4))
    return np.max([beams((band == index) * strength, hue) for index, hue in enumerate(hues)], axis=0)


def gorge() -> np.ndarray:
    canvas, rng = Inked(GORGE_WIDTH, INKS), random.Random(4)
    for x, top in ((640, 104), (1150, 112)):
        canvas.stamp(viaduct(6, 34, 120, "123"), x, top)
    mesas = [(x, 34 + half, top - 1) for x, half, top in GORGE_FALLS]
    rock = _cliffs(canvas, [*mesas, (760, 18, 92), (1262, 14, 98)], canvas.ridge(200, 14, 64, 7))
    carve(canvas, rock, "1223", 9, 2)
    _wooded(canvas, rock, 30, "no", _rivers(canvas, GORGE_FALLS), rng)
    pinewood(canvas, canvas.ridge(184, 20, 64, 8), 36, "2", rng)
    canvas.haze(110, 170, (-8, -13, -16))
    return canvas.picture()


def fall(width: int, place: tuple[int, int, int], bottom: int, letters: str) -> list[np.ndarray]:
    x, half, top = place
    canvases = [Inked(width, INKS) for _ in range(FRAMES)]
    for frame, canvas in enumerate(canvases):
        cascade(canvas, x, half, (top, bottom), frame / FRAMES, letters)
    return [canvas.picture() for canvas in canvases]


def banks() -> np.ndarray:
    canvas, rng = Inked(2048, INKS), random.Random(5)
    pinewood(canvas, canvas.ridge(214, 24, 64, 9), 54, "1", rng)
    stacks = [(-20, 14, 50), (700, 6, 96), (1190, 22, 40), (1660, 8, 110)]
    rock = _cliffs(canvas, stacks, canvas.ridge(300, 10, 64, 10))
    carve(canvas, rock, "%001", 12, 3)
    _wooded(canvas, rock, 62, "0n", np.zeros(canvas.width, bool), rng)
    for x, half, top in stacks:
        for along in range(-half - 6, half + 8, 7):
            canvas.stamp(vine(rng.randint(14, 60), "n", rng), x + along, top + 2)
    thicket(canvas, canvas.ridge(256, 20, 64, 11), "001", rng)
    return canvas.picture()


def layers() -> list[Layer]:
    far, middle = {"scroll": 0.1, "rise": 7}, {"scroll": 0.28, "rise": 15}
    return [
        Layer("sky", [sky()]),
        Layer("far_cliffs", [far_cliffs()], **far),
        *(
            Layer(f"far_fall_{index}", fall(FAR_WIDTH, place, 170, "OQtT"), frame_ticks=6, **far)
            for index, place in enumerate(FAR_FALLS)
        ),
        Layer("spray", [spray()], **far),
        Layer("rainbow", [rainbow()], light=True, **far),
        Layer("gorge", [gorge()], **middle),
        *(
            Layer(f"fall_{index}", fall(GORGE_WIDTH, place, 226, "2OQtT"), frame_ticks=4, **middle)
            for index, place in enumerate(GORGE_FALLS)
        ),
        Layer("mist", [mist(190, 22, (3, 6, 7), 4)], scroll=0.34, rise=17, drift=0.1, light=True),
        Layer("banks", [banks()], scroll=0.56, rise=28),
    ]
