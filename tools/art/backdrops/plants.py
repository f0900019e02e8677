"""Trees, foliage and vines. Colour strings run from dark to light."""

import math
import random

import numpy as np

from ..palette import INDEX
from ..pixels import Pixels, blank, coords, despeckled, ellipse, fill, grid, noise, paste, polygon, shift
from .canvas import BOTTOM, TOP, Canvas

LEAVES = [
    grid(text) > 0 for text in ("..## .### ##..", "##.. ###. ..##", ".## .## ##. #..", "##. ##. .## ..#")
]
PUFF_ROOM = 12  # px that a puff and its leaves reach from its centre


def _puff(size: float, colours: str, rng: random.Random) -> Pixels:
    image = blank(2 * PUFF_ROOM, 2 * PUFF_ROOM)
    for step, colour in enumerate(colours):
        radius, x, y = size * (1 - 0.28 * step), PUFF_ROOM + step * 1.2, PUFF_ROOM - step * 1.8
        fill(image, ellipse(image, x, y, radius, radius * 0.55), colour)
        for angle in np.arange(0, math.tau, 4.2 / radius):
            reach = radius + rng.uniform(-1, 1.5)
            leaf = LEAVES[int(math.cos(angle) > 0) + rng.choice((0, 2))] * np.uint8(INDEX[colour])
            paste(image, leaf, x + math.cos(angle) * reach - 1.5, y + math.sin(angle) * reach * 0.6 - 1)
    return image


def foliage(
    canvas: Canvas, x: float, y: float, radii: tuple[int, int], colours: str, rng: random.Random
) -> None:
    """A mass of leafy puffs, drawn bottom up so that each dark underside cuts the puff below."""
    rx, ry = radii
    image = blank(2 * (rx + PUFF_ROOM), 2 * (ry + PUFF_ROOM))
    fill(image, ellipse(image, rx + PUFF_ROOM, ry + PUFF_ROOM, rx * 0.85, ry * 0.8), colours[0])
    for v in sorted((rng.uniform(-1, 1) for _ in range(rx * ry // 22)), reverse=True):
        u = rng.uniform(-1, 1)
        puff = _puff(rng.uniform(5, 8.5), colours if v < 0.4 else colours[:2], rng)
        paste(image, puff, rx + u * rx * 0.85, ry + v * ry * 0.9 * math.sqrt(1 - u * u))
    canvas.stamp(despeckled(image), x, y - ry - PUFF_ROOM)


def thicket(canvas: Canvas, crest: np.ndarray, colours: str, rng: random.Random, shade: int = 0) -> None:
    """Treetops along a skyline, solid from there down, and `shade` levels darker than their colours."""
    row = Canvas(canvas.width)
    row.fill(row.ys > crest + 5, colours[0])
    for x in range(0, row.width, 16):
        radii = rng.randint(14, 21), rng.randint(9, 13)
        foliage(row, x, crest[x] + rng.randint(-4, 6), radii, colours, rng)
    paste(canvas.pixels, row.pixels)
    canvas.light[row.pixels > 0] = (-shade, -shade, -shade * 3 // 2)


def vine(length: int, colour: str, rng: random.Random) -> Pixels:
    image, phase = blank(9, length + 2), rng.uniform(0, math.tau)
    for y in range(length):
        x = 4 + round(1.2 * math.sin(phase + y / 6))
        image[y, x] = 1
        if y % 3 == 0 and rng.random() < 0.85:
            leaf, dx = ("##. .##", 1) if y % 2 else (".# ##", -2)
            paste(image, grid(leaf), x + dx, y)
    return (image > 0) * np.uint8(INDEX[colour])


def pine(height: int, colours: str, rng: random.Random) -> Pixels:
    """Tiers of boughs. A second colour catches the light on their right."""
    image = blank(height // 2 + 9, height)
    x = image.shape[1] // 2
    for y in range(4, height, 4):
        left, right = (0.6 + y * 0.22 + rng.uniform(-0.8, 1.4) for _ in range(2))
        fill(
            image, polygon(image, [(x, y - 5), (x + right, y + 4), (x, y + 3), (x - left, y + 5)]), colours[0]
        )
    xs, ys = coords(image)
    fill(image, (image > 0) & (shift(image, -1, 1) == 0) & (xs > x) & (ys < height * 0.6), colours[-1])
    return image


def pinewood(canvas: Canvas, crest: np.ndarray, height: int, colours: str, rng: random.Random) -> None:
    """Pines of about one height, their tips along a skyline, solid from their feet down."""
    pitch = height // 6
    for x in range(0, canvas.width, pitch):
        tip = crest[x] + rng.uniform(-0.18, 0.25) * height
        canvas.stamp(pine(height, colours, rng), x + rng.randint(-pitch // 2, pitch // 2), tip)
    canvas.fill(canvas.ys > crest + height * 0.5, colours[0])


def trunk(girth: float, crown: int, foot: int, colours: str, rng: random.Random) -> Pixels:
    """A leaning trunk as tall as a canvas, with flared roots, forking boughs, bark and a rim light."""
    shade, body, rim = colours
    image, seed = blank(220, BOTTOM - TOP), rng.randrange(1000)
    xs, ys = coords(image)
    crown, foot = crown - TOP, foot - TOP
    centre = 110 + girth * 0.6 * np.sin(ys / 47 + seed) + noise(1, len(image), 1, 14, seed) * 2.5
    half = girth * (0.72 + ys / 900 + np.exp(np.minimum(ys - foot, 4) / 17))
    wood = (abs(xs - centre) < half) & (ys > crown) & (ys < foot + 14)
    for side in (1, -1):
        fork, spread = rng.randint(72, 112), rng.uniform(0.9, 1.35)
        for step in range(min(56, fork - crown)):
            size = max(1, girth * 0.5 * (1 - step / 66))
            x, y = centre[fork, 0] + side * step * spread, fork - step * 0.9 - 4 * math.sin(step / 7)
            wood |= ellipse(image, x, y, size, size * 1.3)
    grain = noise(220, len(image), 2, 22, seed)[ys, (xs - centre).astype(int) % 220]
    across = (xs - centre) / half
    fill(image, wood, body)
    fill(image, wood & (grain - across * 0.45 > 0.62), shade)
    fill(image, wood & (across < 1) & (grain + across * 0.6 > 1.12), rim)
    fill(image, wood & ~shift(wood, -1, 0), rim)
    return image
