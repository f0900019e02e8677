"""Towers, arches and walls. Colour strings are shade, body, lit edge."""

import random

import numpy as np
from scipy.ndimage import binary_opening, binary_propagation

from ..pixels import Mask, Pixels, blank, coords, fill, noise, shift


def arch(like: Pixels, x: float, spring: int, radius: float) -> Mask:
    """The opening of a pointed arch, from its tip downward."""
    xs, ys = coords(like)
    return np.hypot(abs(xs - x) + radius * 0.4, np.minimum(ys - spring, 0)) < radius * 1.4


def brickwork(image: Pixels, wall: Mask, colours: str, course: int, seed: int) -> None:
    """Fill a silhouette with suggested masonry: joints in patches, a few pale stones, a lit edge."""
    shade, body, rim = colours
    xs, ys = coords(image)
    row, length = ys // course, course * 2 + 1
    along = xs + row * (course + 1)
    joints = (ys % course == 0) | (along % length == 0)
    patches = noise(*image.shape[::-1], 14, 9, seed)
    stones = np.random.default_rng(seed).random((64, 64))[row % 64, along // length % 64]
    fill(image, wall, body)
    fill(image, wall & joints & (patches < 0.33), shade)
    fill(image, wall & ~joints & (stones > 0.955) & (ys % course < 3), rim)
    fill(image, wall & ~(shift(wall, -1, 0) & shift(wall, 0, 1)), rim)


def ruin(skyline: list[int], storeys: tuple[int, ...], colours: str, rng: random.Random) -> Pixels:
    """A broken arcade. `skyline` is its top every 20 px; `storeys` are the rows where arches spring."""
    image, seed = blank(20 * (len(skyline) - 1) + 1, 130), rng.randrange(1000)
    xs, ys = coords(image)
    stepped = (xs + ys // 4 % 2 * 3) // 6 * 6
    top = np.interp(stepped, np.arange(len(skyline)) * 20, skyline)
    wall = ys // 4 * 4 > top + noise(400, 1, 7, 1, seed)[0][stepped] * 9
    openings = np.zeros_like(wall)
    for spring, floor in zip(storeys, (*(row - 24 for row in storeys[1:]), len(image)), strict=True):
        for x in range(20, image.shape[1] - 10, 40):
            openings |= arch(image, x, spring, 11) & (ys < floor)
    wall = binary_opening(wall & ~openings, np.ones((3, 3)))
    wall = binary_propagation(wall & (ys == len(image) - 1), mask=wall)  # what nothing holds up has fallen
    brickwork(image, wall, colours, 4, seed)
    fill(image, wall & shift(openings, 2, -1), colours[0])
    fill(image, wall & np.isin(ys, [spring - 20 for spring in storeys]), colours[0])
    return image


def tower(half: int, height: int, spire: int, colours: str, windows: str, rng: random.Random) -> Pixels:
    """A round tower under a spire or, if that is 0, battlements. Windows: dim, then bright."""
    shade, body, rim = colours
    lip, head = 1 + half // 7, 3 + half // 2
    image = blank(2 * (half + lip) + 3, height + spire)
    xs, ys = coords(image)
    dx, dy = xs - image.shape[1] // 2, ys - spire
    gallery = (dy >= 0) & (abs(dx) <= half + np.clip(head + lip - dy, 0, lip))
    if not spire:
        gallery &= (dy > half // 5 + 1) | ((dx + half + lip) // (1 + half // 4) % 2 == 0)
    roof = (dy < 0) & (abs(dx) <= (half + lip + 1) * (ys / max(spire, 1)) ** 1.35)
    if half > 8:
        brickwork(image, gallery, colours, 4, rng.randrange(1000))
        fill(image, gallery & (dy > head - 2) & (dy <= head + lip) & (dx % 4 == 0), shade)
        fill(image, gallery & ((dy - head - lip) % 44 == 1), shade)
    else:
        fill(image, gallery, body)
    fill(image, roof, body)
    fill(image, roof & ((dx < 0) | ((dy % 4 == 0) & (half > 8) & (dx < ys / 5))), shade)
    fill(image, gallery & (dx < -half * 0.45 + dy // 4 % 2 * (half > 8) * 2), shade)
    fill(image, (roof | gallery) & ~shift(roof | gallery, -1, 0), rim)
    for y in range(head + lip + 5, height - 12, 9 + half):
        x, tall = rng.randint(-half // 3, half // 3), 2 + half // 3
        pane = (abs(dx - x) <= np.minimum(half // 9, dy - y)) & (dy < y + tall)
        if rng.random() < 0.75 - y / 130:
            fill(image, pane, windows[0])
            fill(image, pane & (dx == x) & (dy > y + tall // 3), windows[-1])
        else:
            fill(image, pane, shade)
    return image


def hall(width: int, height: int, colours: str, rng: random.Random) -> Pixels:
    """A steep shingled roof with dormers and a chimney, on a wall with tall dark windows."""
    shade, body, rim = colours
    image = blank(width, height)
    xs, ys = coords(image)
    dx, eaves = xs - width // 2, 18 + width // 4
    ridge = max(0, width // 2 - 22)
    roof = (
        (ys >= 6)
        & (ys <= eaves)
        & (abs(dx) <= ridge + (width / 2 - ridge) * (abs(ys - 6) / (eaves - 6)) ** 1.3)
    )
    roof |= (abs(dx) == ridge) | ((abs(dx) < ridge) & (dx % 3 == 0) & (ys > 3))  # finials and cresting
    roof &= ys <= eaves
    chimney = (abs(dx - rng.choice((-1, 1)) * (ridge + 9)) < 3) & (ys > 8)
    brickwork(image, chimney | ((ys > eaves) & (abs(dx) < width // 2 - 3)), colours, 4, width)
    for x in range(width // 4, width - 8, width // 4):
        fill(image, arch(image, x, eaves + 14, 2.5) & (ys < eaves + 26), shade)
    fill(image, roof, body)
    shingles = (ys % 4 == 0) & ((xs + ys) % 8 > 1)
    fill(image, roof & ((dx < ys // 5 - ridge) | (ys == eaves)), shade)
    fill(image, roof & ((shingles & (dx > ys // 2 - ridge // 2) & (ys < eaves)) | ~shift(roof, -1, 0)), rim)
    for x in range(-ridge + 10, ridge - 2, 16):
        fill(image, arch(image, width // 2 + x, eaves - 12, 3.5) & (ys < eaves - 7), rim)
        fill(image, arch(image, width // 2 + x - 1, eaves - 11, 3) & (ys < eaves - 6), shade)
    return image


def battlements(width: int, height: int, merlon: int, colours: str, seed: int) -> Pixels:
    """A curtain wall whose teeth are `merlon` px wide."""
    image = blank(width, height)
    xs, ys = coords(image)
    wall = (ys >= merlon) | (xs // merlon % 2 == 0)
    if merlon > 2:
        brickwork(image, wall, colours, merlon, seed)
        fill(image, (ys == merlon * 2) | ((ys // merlon == 2) & (xs // 2 % 4 == 0)), colours[0])
    else:
        fill(image, wall, colours[1])
    return image


def viaduct(arches: int, span: int, height: int, colours: str) -> Pixels:
    image = battlements(arches * span, height, 2 + span // 30, colours, span)
    for x in range(span // 2, image.shape[1], span):
        opening = arch(image, x, span // 2 + 12, span * 0.36)
        fill(image, shift(opening, -1, -1), colours[2])
        fill(image, opening, ".")
    return image
