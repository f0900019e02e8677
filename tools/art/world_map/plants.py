"""What is scattered over the land: trees, reeds, peaks and crystals."""

from collections.abc import Callable
from random import Random

import numpy as np

from ..pixels import Mask, Pixels, blank, coords, ellipse, fill, grid, line, noise, outlined, polygon, shift
from .land import FOREST, HEIGHT, KEEP, MARSH, MINES, VILLAGE, WIDTH

REEDS = grid("..L.... L.l..L. l.^..l. ^.^.^.. .^>.^.^ .>>^>>.")
CRYSTAL = grid("...K... ..KJ... ..JI..K K.JI.JI JIJIFIF .IIFFF.")
FLOWERS = grid("Z...S o.W.o ..o..")


def tree(chance: Random, inks: str) -> Pixels:
    """`inks` run from its shade to the light of the setting sun."""
    size = chance.randint(6, 8)
    image = blank(2 * size + 6, 2 * size + 7)
    x, y = size + 3, size + 2
    fill(image, line(image, [(x, y), (x, len(image) - 2)], 2), "l")
    for across, down, share in ((0, -0.35, 0.65), (0.45, 0.2, 0.6), (-0.45, 0.2, 0.6), (0, 0.4, 0.55)):
        puff = ellipse(
            image, x + across * size + chance.uniform(-1, 1), y + down * size, *[share * size + 0.5] * 2
        )
        fill(image, puff, inks[0])
        fill(image, puff & shift(puff, -1, -2), inks[1])
        fill(image, puff & shift(puff, -1, -2) & ~shift(puff, 2, 2), inks[2])
    return outlined(image)


def pine(chance: Random, inks: str) -> Pixels:
    tiers = chance.randint(3, 4)
    image = blank(19, 4 * tiers + 9)
    xs, _ = coords(image)
    fill(image, line(image, [(9, 8), (9, len(image) - 2)]), "k")
    for tier in reversed(range(tiers)):
        half, foot = 3 + tier * 1.3, 7 + 4 * tier
        bough = polygon(image, [(9, foot - 6), (9 + half, foot), (9 - half, foot)])
        fill(image, bough, inks[0])
        fill(image, bough & (xs <= 9) & shift(bough, 0, -1), inks[1])
        fill(image, bough & (xs < 9) & ~shift(bough, 1, 0), inks[2])
    return outlined(image)


def willow(chance: Random, inks: str = "<>^") -> Pixels:
    image = blank(23, 24)
    xs, ys = coords(image)
    fill(image, line(image, [(11, 8), (12, 16), (10, 22)], 2), "+")
    lengths = np.array([chance.randint(10, 19) for _ in range(23)])
    crown = ellipse(image, 11, 11, 9.5, 9.5) & (ys < 12) | (abs(xs - 11) < 10) & (ys >= 11) & (ys < lengths)
    fill(image, crown, inks[0])
    fill(image, crown & (xs % 3 > 0) & shift(crown, -2, -2), inks[1])
    fill(image, crown & ~shift(crown, 1, 2) & (ys < 11), inks[2])
    return outlined(image)


def peak(chance: Random, height: int, inks: str = "hijuv") -> Pixels:
    """Lit from the west, with a ridge that wanders down its middle."""
    half = round(height * chance.uniform(0.75, 0.95))
    image = blank(2 * half + 5, height + 5)
    (xs, ys), seed = coords(image), chance.randrange(1000)
    rough = (noise(1, len(image), 1, 4, seed) - 0.5) * min(6, height / 4)
    across = xs - half - 2
    body = (abs(across + rough * (ys > 3) / 2) <= (ys - 1) * half / height) & (ys > 0)
    body &= ys < height + 3 - 3 * (across / half) ** 2
    lit = across < rough * 1.5 + ys / 7
    gullies = noise(*image.shape[::-1], 3, 9, seed + 1)
    fill(image, body, inks[1])
    fill(image, body & (gullies > 0.6), inks[0])
    fill(image, body & lit, inks[3])
    fill(image, body & lit & (gullies + ys / height > 1.1), inks[2])
    fill(image, body & lit & (gullies / 2 + ys / height < 0.55), inks[4])
    return outlined(image)


Maker = Callable[[Random], Pixels]
# For each region: what grows there, how many tries it has, and how far apart its feet keep.
GROWTH: list[tuple[int, Maker, int, int]] = [
    (MINES, lambda chance: peak(chance, chance.randint(30, 46)), 900, 24),
    (MINES, lambda chance: peak(chance, chance.randint(11, 22)), 1800, 15),
    (MINES, lambda _: outlined(np.pad(CRYSTAL, 1)), 400, 10),
    (FOREST, lambda chance: pine(chance, "mno"), 2600, 8),
    (
        FOREST,
        lambda chance: tree(chance, chance.choice(["nop", "nop", "nop", "mno", "mno", "opq", "lLy"])),
        16000,
        8,
    ),
    (VILLAGE, lambda chance: tree(chance, chance.choice(["opq", "nop", "s56"])), 520, 12),
    (VILLAGE, lambda _: FLOWERS, 900, 7),
    (MARSH, willow, 700, 16),
    (MARSH, lambda _: REEDS, 3000, 7),
    (KEEP, lambda chance: pine(chance, "89O"), 800, 10),
]


def scatter(zones: np.ndarray, wet: Mask, clear: Mask) -> list[tuple[Pixels, int, int]]:
    """Nothing stands in water, or hides what is `clear`."""
    chance, placed = Random(7), []
    for zone, make, tries, apart in GROWTH:
        for _ in range(tries):
            x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT + 12)
            row = min(y, HEIGHT - 1)
            if zones[row, x] != zone or wet[row - 2, max(0, x - 4) : x + 5].any():
                continue
            if any(abs(x - near_x) < apart and abs(y - near_y) < apart * 0.7 for _, near_x, near_y in placed):
                continue
            picture = make(chance)
            down, across = np.nonzero(picture)
            down = np.clip(down + y - len(picture), 0, HEIGHT - 1)
            across = np.clip(across + x - picture.shape[1] // 2, 0, WIDTH - 1)
            if clear[down, across].sum() < 4 and (zone != MINES or wet[down, across].sum() < 12):
                placed.append((picture, x, y))
    return placed
