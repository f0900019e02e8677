"""Small made things that several backdrops show. Colour strings run from dark to light."""

import math
import random

import numpy as np

from ..pixels import Pixels, blank, coords, ellipse, fill, line, noise, polygon, ramp, shift
from .inks import Inked


def antlers(size: int, colours: str, rng: random.Random) -> Pixels:
    """A stag's skull from the front. Each antler reaches about `size` px."""
    image = blank(2 * size + 9, size * 2)
    x, y, thick = size + 4, size * 1.2, 1 + size // 18
    beam = [
        (x + size * across, y - size * up) for across, up in ((0.1, 0), (0.45, 0.2), (0.8, 0.55), (0.85, 1.1))
    ]
    half = line(image, beam, thick + (size > 14))
    for (bx, by), lean in zip((*beam[1:3], beam[2], beam[1]), (-0.12, -0.25, 0.25, 0.42), strict=True):
        half |= line(
            image, [(bx, by), (bx + size * lean, by - size * rng.uniform(0.3, 0.48) * (1 - lean))], thick
        )
    half |= polygon(
        image,
        [
            (x, y - 1),
            (x + size * 0.22, y),
            (x + size * 0.2, y + size * 0.25),
            (x + size * 0.07, y + size * 0.65),
            (x, y + size * 0.65),
        ],
    )
    half &= ~ellipse(image, x + size * 0.13, y + size * 0.2, 0.4 + size * 0.045, 0.6 + size * 0.06)
    whole = half | half[:, ::-1]
    fill(image, whole, colours[0])
    fill(image, whole & ~shift(whole, -1, 1), colours[-1])
    return image


def cog(radius: int, teeth: int, turn: float, colours: str) -> Pixels:
    """A toothed wheel with six spokes. A `turn` of 1 moves it on by one of them."""
    shade, body, rim = colours
    image, spokes = blank(2 * radius + 3, 2 * radius + 3), 6
    xs, ys = coords(image)
    distance = np.hypot(xs - radius - 1, ys - radius - 1)
    angle = np.arctan2(ys - radius - 1, xs - radius - 1) / math.tau - turn / spokes
    tooth, band = 1.5 + radius / 12, 2 + radius / 7
    wheel = (distance < radius - tooth * (angle * teeth % 1 > 0.5)) & (distance > radius - tooth - band)
    wheel |= (abs(angle * spokes % 1 - 0.5) * distance < 0.6 + radius / 18) & (distance < radius - tooth)
    wheel |= distance < 1.5 + radius / 5
    fill(image, wheel, body)
    fill(image, wheel & (abs(distance - radius + tooth + band * 0.7) < 0.6) | (distance < radius / 11), shade)
    fill(image, wheel & ~shift(wheel, -1, 1), rim)
    return image


def tent(half: int, colours: str, door: str) -> Pixels:
    """A cone of patched hides, with its poles crossed at the top."""
    shade, body, rim = colours
    height = round(half * 1.5)
    image = blank(2 * half + 1, height + 6)
    xs, ys = coords(image)
    dx, drop = xs - half, ys - 6
    cone = (drop >= 0) & (abs(dx) <= half * (np.clip(drop, 0, None) / height) ** 1.15 + 1)
    fill(image, (drop < 1) & (abs(abs(dx) + drop * 0.6) < 0.6), shade)
    fill(image, cone, body)
    fill(image, cone & ((dx < -drop * 0.2) | (abs(drop - height * 0.45 - abs(dx % 6 - 3)) < 0.6)), shade)
    fill(image, cone & ~shift(cone, -1, 0), rim)
    fill(image, abs(dx - 2) < (drop - height * 0.58) * 0.36, door)
    return image


def stakes(canvas: Inked, crest: np.ndarray, width: int, colours: str, rng: random.Random) -> None:
    """A palisade along a skyline, solid from there down."""
    shade, body, rim = colours
    tips = np.repeat([rng.uniform(0, width * 1.6) for _ in range(canvas.width // width + 1)], width)
    across = canvas.xs % width
    top = crest[canvas.xs - across] + tips[canvas.xs] + abs(across - width / 2) * 2.2
    wall = canvas.ys > top
    canvas.fill(wall, body)
    canvas.fill(wall & (across == 0) & (canvas.ys < top + width * 6), shade)
    canvas.fill(wall & (across > width / 2) & (canvas.ys < top + 2.5), rim)
    canvas.fill(wall & (abs(canvas.ys - crest - width * 4) < width / 5), shade)


def garland(
    canvas: Inked, start: tuple[int, int], end: tuple[int, int], sag: int, cord: str
) -> list[tuple[int, int]]:
    """A slack line between two points. Returns each pixel of it, for things to hang from."""
    (x0, y0), (x1, y1) = start, end
    shares = np.linspace(0, 1, x1 - x0 + 1)
    rows = np.round(y0 + (y1 - y0) * shares + sag * 4 * shares * (1 - shares)).astype(int)
    points = [(x0 + step, int(y)) for step, y in enumerate(rows)]
    for x, y in points:
        canvas.stamp(blank(1, 1, cord), x, y)
    return points


def smoke(canvas: Inked, x: int, foot: int, height: int, colours: str, rng: random.Random) -> None:
    """A column of billows that widens, and leans with the wind."""
    for risen in range(height, 0, -4):
        size = 2.5 + risen * 0.13 * rng.uniform(0.7, 1.2)
        puff = blank(round(size * 2.6) + 2, round(size * 2) + 2)
        round_ = ellipse(puff, size * 1.3, size, size * 1.3, size)
        fill(puff, round_, colours[0])
        fill(puff, round_ & ~shift(round_, -2, -1), colours[-1])
        canvas.stamp(puff, x - risen**1.7 / 60 + rng.uniform(-0.6, 0.6) * size, foot - risen - round(size))


def stars(canvas: Inked, count: int, lowest: int, letters: str, rng: random.Random) -> None:
    """Letters: dim, then bright. A few of the bright ones twinkle in a cross."""
    for _ in range(count):
        x, y, size = rng.randrange(canvas.width), rng.randrange(-20, lowest), rng.random()
        if size > 0.95:
            canvas.stamp(blank(3, 1, letters[0]), x, y)
            canvas.stamp(blank(1, 3, letters[0]), x, y - 1)
        canvas.stamp(blank(1, 1, letters[-1] if size > 0.7 else letters[0]), x, y)


def billows(
    canvas: Inked, edge: np.ndarray, size: float, colours: str, rng: random.Random, up: int = 1
) -> None:
    """A bank of cloud, solid below `edge`; or above it, if `up` is -1. Colours: body, lit side, rim."""
    body, lit, rim = colours
    canvas.fill((canvas.ys - edge) * up > size * 0.5, body)
    for x in rng.sample(range(0, canvas.width, round(size)), canvas.width // round(size)):
        radius = rng.uniform(0.4, 1.2) * size
        puff = blank(round(radius * 3.4) + 2, round(radius * 2) + 2)
        round_ = ellipse(puff, radius * 1.7, radius, radius * 1.7, radius)
        outer = (coords(puff)[1] - radius) * up < 0
        fill(puff, round_, body)
        fill(puff, round_ & outer & ~shift(round_, -2, 3 * up), lit)
        fill(puff, round_ & outer & ~shift(round_, -1, up), rim)
        canvas.stamp(puff, x, round(edge[x] + up * rng.uniform(0.2, 1.2) * size - radius))


def cascade(canvas: Inked, x: int, half: int, rows: tuple[int, int], turn: float, letters: str) -> None:
    """A fall of water or metal, which dims as it drops. It looks the same again when `turn` reaches 1."""
    (top, bottom), repeat = rows, 24
    drop = (canvas.ys - top) / (bottom - top)
    streaks = noise(canvas.width, repeat, 1, 12, x)[(canvas.ys - round(turn * repeat)) % repeat, canvas.xs]
    across = abs(canvas.dx(x)) / (half + np.sqrt(np.clip(drop, 0, 1)) * (1 + half / 4))
    tone = 0.66 + streaks * 0.3 + canvas.noise(2, 400, x) * 0.26 - across**4 * 0.25 - drop * 0.8
    flow = (drop >= 0) & (drop < 0.85 + streaks * 0.15) & (across < 0.85 + streaks * 0.2)
    canvas.pixels[flow] = ramp(letters)[np.clip(tone * len(letters), 0, len(letters) - 1).astype(int)][flow]


def disc(canvas: Inked, x: int, y: int, radius: int, letter: str, halo: tuple[int, int, int]) -> None:
    """A sun or a moon, in two rings of its own light."""
    for reach in (radius + 6, radius + 16):
        canvas.light[canvas.oval(x, y, reach, reach)] += halo
    face = canvas.oval(x, y, radius + 0.5, radius + 0.5)
    canvas.fill(face, letter)
    canvas.light[face] = 0
