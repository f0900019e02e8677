"""Tiles with a meaning of their own: platforms, hazards and markers."""

import math
from random import Random

import numpy as np

from ..palette import see_through
from ..pixels import Pixels, blank, coords, ellipse, fill, grid, line, noise, paste, polygon, shift
from . import wetland
from .style import TILE, Style

XS, YS = coords(blank(TILE, TILE))
POOL_FRAMES = 8
POOL_TOP = 5  # px below the top of the cell.
# A digit is a step of the region's beam ramp.
BRACKETS = {
    "rubble": "0122222222221. 012100001221.. 01210..1221... 0121..1221.... 0121.1221..... 01211221......"
    " 0121221....... 012221........ 01221......... 0110..........",
    "boulders": "0cdc22222cdc.. 012100001221.. 01210..1231... 0121..1231.... 0121.1231..... 01211231......"
    " 0121231....... 0cdc31........ 0bcb1......... 0110..........",
    "ashlar": "1333333333333. 1310.33...32.. 131.3..3.32... 131.3.33.2.... 131..3..32.... 131...332....."
    " 131.332....... 13332......... 132........... .y............",
}
BRACKETS["peat"] = BRACKETS["rubble"]
SHADE = see_through(**{"%": 140, "w": 170})
RETURN = grid("""
    ....Y......Y....
    ...YY......YY...
    ..YYYYYYYYYYYY..
    .YYYYYYYYYYYYYY.
    ..yyyyyyyyyyyy..
    ...yy......yy...
    ....y......y....
""")


def tinted(text: str, letters: str) -> Pixels:
    """Parse a grid whose digits are steps of a ramp."""
    return grid(text.translate(str.maketrans("0123456789"[: len(letters)], letters)))


def platform(left: str, right: str, style: Style, rng: Random) -> Pixels:
    """Draw a thin deck. Each side is "end", "wall" (on a bracket), or "" where the deck runs on."""
    ink, shade, body, lit = style.beam
    image = blank(TILE, TILE)
    for row, letter in enumerate((lit, lit, body, body, shade, ink)):
        fill(image, row == YS, letter)
    grain = noise(TILE, TILE, 4, 1, rng.getrandbits(16))
    if style.bond == "ashlar":
        fill(image, YS == 0, style.cap[3])
        fill(image, YS == 1, style.cap[2])
        fill(image, (YS == 2) | (YS == 4), lit)
        fill(image, (YS == 3) & (XS % 4 == 1), "y")
        fill(image, (YS == 6) & (XS % 8 // 2 == 2) | (YS == 5) & (XS % 8 > 2) & (XS % 8 < 7), body)
    else:
        fill(image, (YS == 3) & (grain > 0.6), shade)
        fill(image, (YS == 2) & (grain > 0.6), lit)
        joint = rng.randint(3, 12)
        fill(image, (joint == XS) & (YS < 5), ink)
        fill(image, (abs(XS - joint) == 2) & (YS == 3), "d")
        if style.bond == "rubble":
            fill(image, 1 + grain[8] * 3 > YS, style.cap[1])
        fill(image, 0.4 + grain[9] * 2 > YS, style.cap[2])
        fill(image, YS == 0, style.cap[3])
    if style.bond == "peat":
        image = wetland.boardwalk(style, rng)
    for side, view in ((left, image), (right, image[:, ::-1])):
        if side == "wall":
            paste(view, tinted(BRACKETS[style.bond], style.beam), 0, 6)
        elif side == "end":
            view[4:6, 0] = 0
            paste(view, tinted("0232 0121 0121 .01.", style.beam), 2, 5)
    return image


def spikes(style: Style, rng: Random) -> Pixels:
    """Points that fill the lower half of the cell, pale at the tips."""
    if style.bond == "peat":
        return wetland.stakes(style, rng)
    dark, body, lit, tip = style.spike
    image = blank(TILE, TILE)
    if style.bond == "ashlar":
        for x in (0, 5, 11):
            top = 4 if x == 5 else 6
            blade = "..3.. ..3.. ..2.. .13.. .123. .122. .122. 01122 01112 01112 01112"
            paste(image, tinted(blade, style.spike), x, top)
            if rng.random() < 0.4:
                paste(image, grid("R R R r"), x + 2, top)
        paste(image, grid("xrrRrxrrRrrxrrRr ################"), 0, 14)
        return image
    for x, height in ((5, 7), (11, 7), (2, 10), (13, 9), (8, 12)):
        top = TILE - height + rng.randint(0, 1)
        lean = x + (rng.randint(-2, 2) if 3 < x < 12 else rng.randint(-1, 1))
        thorn = polygon(image, [(x - 2, 15), (lean, top), (x + 2, 15)])
        fill(image, shift(thorn, -1, 0), "#")
        fill(image, thorn, body if height > 7 else dark)
        fill(image, thorn & ~shift(thorn, -1, 0), lit if height > 7 else body)
        fill(image, thorn & (top + 3 > YS) & (height > 7), tip)
    if style.bond == "rubble":
        for sign in (1, -1):
            stem = line(image, [(x, 13.5 + sign * 1.6 * math.sin(x * math.tau / TILE)) for x in range(TILE)])
            fill(image, shift(stem, 0, 1), "#")
            fill(image, stem, dark if sign > 0 else "s")
    else:
        paste(image, grid("..ij......ijj... hiijjh.hhiiijh.i"), 0, 14)
    return image


def pool(hurts: bool, frame: int, style: Style, rng: Random) -> Pixels:
    """Draw one frame of a pool's surface. One that hurts heaves and bubbles."""
    deep, dark, body, lit, crest = style.poison if hurts else style.water
    phase = frame / POOL_FRAMES * math.tau
    top = POOL_TOP + np.rint(np.sin(XS * math.tau / TILE + phase) * (1.1 if hurts else 0.4))
    image = blank(TILE, TILE)
    swell = np.sin(XS * math.tau / TILE - phase) * 1.2
    for letter, below in ((body, 0), (dark, 4 + swell), (deep, 8 - swell)):
        fill(image, top + below <= YS, letter)
    for row, speed in ((8, 2), (11, -2)):
        streak = (row == YS) & ((XS + frame * speed + rng.randint(0, TILE)) % TILE < 4)
        fill(image, streak, lit if row == 8 else body)
    fill(image, top == YS, crest if hurts else lit)
    if hurts:
        fill(image, top + 1 == YS, lit)
        x, age = rng.randint(4, 11), (frame + rng.randint(0, POOL_FRAMES)) % POOL_FRAMES
        if age < 3:
            bubble = ellipse(image, x, POOL_TOP - age * 0.6, 1.2 + age * 0.7, 1.2 + age * 0.7)
            fill(image, bubble, lit)
            fill(image, bubble & ~shift(bubble, -1, 1), crest)
        elif age < 5:
            fill(image, (abs(XS - x) == age - 1) & (age - 2 == YS) | (x == XS) & (4 - age == YS), crest)
    return image


def pool_depths(hurts: bool, style: Style, rng: Random) -> Pixels:
    deep, dark = (style.poison if hurts else style.water)[:2]
    image = blank(TILE, TILE, deep)
    for _ in range(2):
        paste(image, blank(rng.randint(2, 5), 1, dark), rng.randint(0, 11), rng.randint(0, 15))
    return image


def return_marker(style: Style, rng: Random) -> Pixels:
    """Seen only in the editor."""
    image = blank(TILE, TILE)
    fill(image, ((XS % 15 == 0) | (YS % 15 == 0)) & ((XS + YS) // 2 % 2 == 0), "y")
    paste(image, RETURN, 0, 5)
    return image


def shadow_marker(style: Style, rng: Random) -> Pixels:
    """Seen only in the editor. It is hatched, so that it shows over a dark wall too."""
    image = blank(TILE, TILE, "%")
    fill(image, (XS + YS) % 8 == 7, "w")
    return image
