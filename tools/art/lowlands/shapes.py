"""What stands in the marsh, as silhouettes. Colour strings are shade, body, lit edge."""

import math
import random

import numpy as np
from PIL import Image

from ..backdrops.canvas import BOTTOM, TOP
from ..backdrops.inks import Inked
from ..palette import RGB
from ..pixels import Mask, Pixels, blank, fill, line, ramp, shift
from ..tiles import scenery
from ..tiles.scenery.building import beard
from ..tiles.scenery.easel import Easel

LAMPLIGHT = ramp("yYZFIJgGH")  # The colours of lit glass in the scenery.


def distant(
    region: str, name: str, scale: float, colours: str, glass: str = "y", flip: bool = False
) -> Pixels:
    """A piece of scenery from afar: small, in three tones, and with `glass` for its lit windows."""
    piece = scenery.REGIONS[region][name]
    easel = Easel(piece.width, piece.height, name)
    piece.draw(easel)
    source = easel.image[:, ::-1] if flip else easel.image
    size = round(piece.width * scale), round(piece.height * scale)

    def shrunk(values: np.ndarray) -> np.ndarray:
        return np.array(Image.fromarray(values.astype(np.float32)).resize(size, Image.Resampling.BOX))

    cover = shrunk(source > 0)
    body, tone = cover > 0.4, shrunk(RGB[source].sum(axis=2)) / np.maximum(cover, 0.01)
    image = blank(*size)
    fill(image, body, colours[1])
    fill(image, body & (tone < np.quantile(tone[body], 0.3)), colours[0])
    fill(image, body & ~shift(body, 0, 1) & shift(body, 0, -1), colours[2])
    fill(image, shrunk(np.isin(source, LAMPLIGHT)) > 0.4, glass)
    return image


def moon(canvas: Inked, x: int, y: int, radius: int, colours: str, halo: tuple[int, int, int]) -> None:
    """Colours: its seas, and its face."""
    dx, dy = canvas.xs - x, canvas.ys - y
    distance = np.hypot(dx, dy)
    for reach, steps in ((1.75, 1), (1.36, 2), (1.12, 4)):
        canvas.light[distance < radius * reach] = np.multiply(halo, steps)
    disc, rough = distance < radius + 0.5, canvas.noise(4, 4, 4) * 0.12
    seas = (-0.4, -0.3, 0.3), (-0.05, -0.5, 0.22), (-0.55, 0.15, 0.2), (0.3, 0.2, 0.26), (0.5, -0.25, 0.15)
    dark = np.hypot(dx / radius - 0.14, dy / radius + 0.08) + rough > 1.08
    for u, v, size in (*seas, (-0.1, 0.55, 0.14), (0.68, 0.2, 0.1)):
        dark |= np.hypot(dx / radius - u, dy / radius - v) + rough < size + 0.04
    canvas.light[disc] = 0
    canvas.fill(disc, colours[1])
    canvas.fill(disc & dark, colours[0])


def reeds(
    canvas: Inked, x: float, foot: float, half: int, tall: float, colours: str, rng: random.Random
) -> None:
    """A clump, tallest in the middle. A second colour tips some of the blades."""
    image = blank(2 * half + round(tall) + 8, round(tall) + 4)
    for along in np.arange(-half, half, 1.5):
        height = tall * rng.uniform(0.45, 1) * (1 - (along / half) ** 2 * 0.7)
        root, lean = image.shape[1] / 2 + along, (along / half * 0.22 + rng.uniform(-0.2, 0.2)) * height
        path = [(root + lean * t**2.4, len(image) - height * t) for t in (0, 0.4, 0.7, 0.88, 1)]
        fill(image, line(image, path), colours[-1] if rng.random() < 0.2 else colours[0])
        fill(image, line(image, path[: 2 + (tall > 30)], 2), colours[0])
        if tall > 14 and rng.random() < 0.16:
            tip_x, tip_y = path[3]
            fill(image, line(image, [(tip_x, tip_y), (tip_x, tip_y + tall / 8)], 2 + (tall > 40)), colours[0])
    canvas.stand(image, x, foot)


def reed_bank(canvas: Inked, crest: np.ndarray, tall: float, colours: str, rng: random.Random) -> None:
    """Reeds along a skyline, solid from there down."""
    for drop, row in ((-6, colours[-1]), (16, colours)):
        for x in range(0, canvas.width, 22):
            reeds(canvas, x, crest[x] + drop + 8, rng.randint(14, 22), tall * rng.uniform(0.5, 1), row, rng)
        canvas.fill(canvas.ys > crest + drop, row[0])


def islet(
    canvas: Inked, x: float, waterline: int, half: int, tall: int, colours: str, rng: random.Random
) -> None:
    canvas.fill(canvas.oval(x, waterline, half, 2 + half / 14), colours[0])
    for _ in range(1 + half // 12):
        along = rng.uniform(-0.7, 0.7)
        reeds(
            canvas, x + along * half, waterline, rng.randint(6, 13), tall * rng.uniform(0.6, 1), colours, rng
        )


def treeline(canvas: Inked, foot: int, tall: int, letter: str, rng: random.Random) -> None:
    """A far shore of round trees and a few poplars, with gaps."""
    heights = (foot - canvas.ridge(foot, tall, 64, rng.randrange(99))) - tall * 0.45
    for x in range(0, canvas.width, 3):
        if heights[x] > 1:
            size = rng.uniform(2, 5)
            canvas.fill(canvas.oval(x, foot - heights[x] + size, size * 1.2, size), letter)
            if rng.random() < 0.05:
                canvas.fill(canvas.oval(x, foot - heights[x], 2, tall * 0.5), letter)
    canvas.fill(canvas.ys > foot - np.maximum(heights - 3, 2), letter)


def timber(e: Easel, wood: Mask, colours: str, side: int) -> None:
    """Bark, lit along one `side`: -1 for the left."""
    shade, body, rim = colours
    grain = e.noise(2, 24)[e.y, (e.x + np.rint(np.sin(e.y / 19) * 3).astype(int)) % e.width]
    edge = sum(~shift(wood, -side * px, 0) for px in (2, 4, 7))
    e.flat(wood, body)
    e.flat(wood & (grain - edge * 0.14 > 0.5), shade)
    e.flat(
        wood & (~shift(wood, -side, 0) & shift(wood, side, 0) | (grain + edge * 0.2 < 0.5) & (edge > 1)), rim
    )


def branch(
    e: Easel, start: tuple[float, float], heading: float, length: float, girth: float, kink: float
) -> Mask:
    """A bough that forks until it is a twig. `heading` is in radians from straight up."""
    (x, y), knots = start, [start]
    for _ in range(3):
        heading += e.rng.uniform(-kink, kink)
        x, y = x + math.sin(heading) * length / 3, y - math.cos(heading) * length / 3
        knots.append((x, y))
    wood = e.limb(" ".join(f"{x},{y}" for x, y in knots), girth, girth * 0.62)
    for side in (-1, 1) if girth > 0.75 else ():
        turn = side * e.rng.uniform(0.3, 0.75)
        wood |= branch(e, (x, y), heading + turn, length * e.rng.uniform(0.55, 0.8), girth * 0.58, kink)
    return wood


def dead_tree(tall: int, colours: str, rng: random.Random, kink: float = 0.4, moss: int = 0) -> Pixels:
    """Lit from the left. `moss` is how far it hangs, in px."""
    e = Easel(round(tall * 1.5), round(tall * 1.15), str(rng.random()))
    x, girth = e.width / 2, tall / 19
    fork = x + rng.uniform(-1.5, 1.5) * girth, e.height - tall * 0.42
    wood = e.limb(
        f"{x},{e.height} {x + (x - fork[0]) * kink},{e.height - tall * 0.22} {fork[0]},{fork[1]}",
        girth,
        girth * 0.7,
    )
    for heading in (rng.uniform(-0.7, -0.3), rng.uniform(0.2, 0.7)):
        wood |= branch(e, fork, heading, tall * rng.uniform(0.24, 0.33), girth * 0.58, kink)
    for side in (-1, 1):
        wood |= e.limb(
            f"{x},{e.height - girth * 4} {x + side * girth * 2.4},{e.height}", girth * 0.6, girth * 0.4
        )
    boughs = np.argwhere(wood[: e.height - tall // 2]).tolist()
    for y, x in rng.sample(boughs, tall // 9) if moss else ():
        beard(e, x, y, 1 + tall // 60, rng.randint(moss // 2, moss), colours[:2])
    timber(e, wood, colours, -1)
    return e.image


def cypress(girth: float, crown: int, foot: int, colours: str, rng: random.Random) -> Pixels:
    """As tall as a canvas: a fluted trunk, flat pads of needles, and moss. Lit from the left."""
    e = Easel(240, BOTTOM - TOP, str(rng.random()))
    top, base, lean = crown - TOP, foot - TOP, rng.uniform(-1.2, 1.2) * girth
    centre = 120 + lean * np.sin((e.y - base) / 70)
    half = girth * (
        0.45 + (e.y - top) / (base - top) * 0.5 + 1.5 * np.exp(np.minimum(e.y - base, 0) / (girth * 2))
    )
    wood, pads = (abs(e.x - centre) < half) & (e.y > top), []
    for index, y in enumerate(np.linspace(top + 4, top + (base - top) * 0.36, 5)):
        x, reach = centre[int(y), 0], (index % 2 * 2 - 1) * girth * rng.uniform(3, 6) * (index > 0)
        wood |= e.limb(
            f"{x},{y + girth * 2} {x + reach * 0.5},{y + girth * 0.6} {x + reach},{y}", girth * 0.4, 1
        )
        pads.append((x + reach, y, girth * rng.uniform(2.6, 3.8)))
    wood &= e.y < base + 6
    timber(e, wood, colours, -1)
    for x, y, size in pads:
        for along in np.arange(-0.8, 0.9, 0.32):
            beard(e, x + along * size, y, 1 + int(girth / 5), int(girth * rng.uniform(1.5, 5.5)), colours[:2])
        mass = np.zeros_like(wood)
        for _ in range(round(size * 1.6)):
            along = rng.uniform(-1, 1)
            lift = rng.uniform(-0.08, 0.36) * size * (1 - along * along)
            mass |= e.oval(x + along * size, y - lift, rng.uniform(3, 4 + size / 7), rng.uniform(1.2, 2.6))
        e.flat(mass, colours[1])
        e.flat(mass & ~shift(mass, 0, -3), colours[0])
        e.flat(mass & ~shift(mass, 1, 1) & (e.y < y), colours[2])
    return e.image
