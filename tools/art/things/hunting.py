"""The Huntmaster's ground: snares, the cover that he hides in, and what he shoots and throws."""

from dataclasses import replace
from itertools import cycle

import numpy as np

from ..beasts.huntmaster_rig import ANTLER, FAR_ANTLER
from ..cast.sparks import FLARE
from ..pixels import Pixels, Point, blank, ellipse, fill, grid, line, outlined, paste, shift
from ..sheet import Clip, write_sheet
from .bushes import clump
from .kit import bordered, drawn, flame, write
from .missiles import Strokes, pointing

SNARE_SIZE, SNARE_AT = (64, 88), (32, 86)
ROD_FOOT = -19  # px from the noose.
# The middle of the rod's curve, and its tip, from the noose: x to the right and y up.
Bend = tuple[Point, Point]
STRAIGHT: Bend = ((-20, 22), (-17, 44))
BENT: Bend = ((-22, 48), (0, 19))
SPRUNG: Bend = ((-24, 84), (0, 75))
SPRIG = grid("..pq .ppo op..")
RAG = grid("XR. RRr .Rr ..r")

COVER_SIZE, COVER_AT = (96, 88), (48, 86)
# The centre and radius of each clump, from the cover's foot, back to front.
THICKET = ((0, 32, 9), (-11, 26, 8), (11, 27, 8), (-16, 15, 7), (16, 16, 7), (0, 20, 10))
THICKET += ((-9, 9, 9), (10, 9, 9), (-18, 4, 6), (18, 4, 6), (0, 3, 8))
SCREEN = ((-12, 33, 7), (0, 35, 7), (12, 33, 7), (-14, 22, 7), (14, 22, 7), (0, 23, 9))
SCREEN += ((-12, 10, 8), (12, 10, 8), (0, 10, 9))
PERCHED = (
    drawn(".....TW.. ....TW#Wy O..tTWWW. OOttTTWX. .OOttTXX. ...OtTT.. ....y.y.."),
    drawn("......... O....TW.. OO.tTW#Wy .OttTTWW. .OOttTXX. ...OtTX.. ....y.y.."),
)
FLYING = (
    drawn("..WW...... ..TWW..... ...TW.TW.. OOttTTW#Wy .OOttTXX.. ...OtT...."),
    drawn(".......... .......... ......TW.. OOttTTW#Wy .OOTWWXX.. ..TWW..... ..WW......"),
)
EYES = grid(".###########. #ZZY#####YZZ# ##ZRY###YRZ## .###########.")
SLITS = grid(".###########. ############# ##YYy###yYY## .###########.")
RED_EYES = grid(".###########. #XXR#####RXX# ##XWX###XWX## .###########.")
BARB_POINT = drawn("..X.. .XYX. XYWYX .XYX. ..X..")
LOOSE_LEAF = grid(".qq pqp op.")

LONG_ARROW: Strokes = (
    ((-9, 0), (5, 0), "7"),
    *(((-9, side), (-6, side), "W") for side in (-1, 1)),
    ((5, -1), (5, 1), "Y"),
    ((5, 0), (9, 0), "Z"),
)
BARB: Strokes = (
    ((-9, 0), (5, 0), "v"),
    *(((-9, side), (-6, side), "R") for side in (-1, 1)),
    *(((3, 2 * side), (8, 0), "X") for side in (-1, 1)),
    ((4, 0), (9, 0), "Y"),
)
ROD: Strokes = (
    ((-8, 0), (8, 0), "v"),
    ((-8, 1), (3, 1), "L"),
    ((5, -2), (8, -2), "Y"),
    ((5, -1), (5, -2), "Y"),
)


def between(start: Bend, end: Bend, share: float) -> Bend:
    middle, tip = (tuple(np.add(a, np.subtract(b, a) * share)) for a, b in zip(start, end, strict=True))
    return middle, tip


def snare(bend: Bend, rope_to: float, noose: float = 0, glint: float | None = None) -> Pixels:
    """The rope hangs from the rod down to a height. `noose` is the half width of the loop on the ground."""
    image, (x, y) = blank(*SNARE_SIZE), SNARE_AT
    foot, (middle, tip) = np.array((ROD_FOOT, 0)), map(np.array, bend)
    curve = [(1 - t) ** 2 * foot + 2 * t * (1 - t) * middle + t * t * tip for t in np.linspace(0, 1, 14)]
    points = [(x + across, y - 1 - up) for across, up in curve]
    rod = line(image, points) | shift(line(image, points[:10]), -1, 0) | shift(line(image, points[:3]), 1, 0)
    fill(image, rod, "v")
    fill(image, rod & ~shift(rod, 1, 0) & shift(rod, -1, 0), "L")
    for index in (3, 7):
        paste(image, SPRIG, points[index][0] + 1, points[index][1] - 3)
    paste(image, RAG, points[-1][0], points[-1][1])
    if noose:
        loop = ellipse(image, x, y - 4, noose, 3.2) & ~ellipse(image, x, y - 4, noose - 1.6, 1.9)
        fill(image, loop, "W")
        fill(image, loop & ~shift(loop, 0, -1), "7")
    image = outlined(image)
    fill(image, line(image, [points[-1], (points[-1][0], y - 1 - rope_to)]) & (image == 0), "7")
    if glint is not None:
        paste(image, grid(".Y. YZY .Y."), x - 1 + glint * noose, y - 8 + abs(glint) * 2)
    return image


def snares() -> dict[str, Clip]:
    bending = [
        snare(between(STRAIGHT, BENT, t), 28 - 24 * t, 8 * t * (t > 0.5)) for t in (0, 0.3, 0.6, 1.08, 1)
    ]
    glints = [snare(BENT, 6, 8, glint) for glint in (None, -0.7, 0, 0.7)]
    whipping = [snare(between(BENT, SPRUNG, t), 20) for t in (0.6, 1.12, 0.92, 1.04, 1)]
    limp = [snare(between(SPRUNG, STRAIGHT, t), 44 - 10 * t) for t in (0.5, 1.15, 0.9, 1)]
    sinking = [shift(limp[-1], 0, rows) for rows in (12, 30)]
    for frame in sinking:
        frame[SNARE_AT[1] :] = 0
    return {
        "idle": Clip(glints, (600, 70, 70, 70)),
        "setting": Clip(bending, loop=False),
        "holding": Clip(whipping, 80, loop=False),
        "falling": Clip(limp + sinking, loop=False),
    }


class Cover:
    """The frames of one kind of cover. Both kinds give the same signs, so that one teaches the other."""

    def __init__(self, is_built: bool) -> None:
        self.is_built = is_built
        self.clumps = SCREEN if is_built else THICKET

    def put(self, image: Pixels, part: Pixels, across: float, up: float) -> Pixels:
        """Centre a part on a place."""
        height, width = part.shape
        paste(image, part, COVER_AT[0] + across - width // 2, COVER_AT[1] - up - height // 2)
        return image

    def frame_work(self, colours: str = "lL") -> Pixels:
        """Its poles, or its bare stems."""
        image, (x, y) = blank(*COVER_SIZE), COVER_AT
        poles = [[(-20, 0), (-19, 44)], [(20, 0), (19, 44)], [(-23, 40), (23, 40)]]
        stems = [[(0, 0), (1, 18), (-3, 33)], [(-3, 0), (-8, 13), (-15, 24)], [(3, 0), (9, 12), (13, 27)]]
        stems += [[(-8, 13), (-18, 13)], [(1, 18), (7, 29)], [(9, 12), (18, 15)]]
        for stick in poles if self.is_built else stems:
            mask = line(image, [(x + across, y - 1 - up) for across, up in stick], 2)
            fill(image, mask, colours[0])
            fill(image, mask & ~shift(mask, -1, 1), colours[1])
        return image

    def leaves(self, lean: float = 0, down_to: float = 0) -> Pixels:
        image, (x, y) = self.frame_work(), COVER_AT
        for across, up, radius in self.clumps:
            if up >= down_to:
                clump(image, x + across + lean * up / 30, y - up, radius, "mmno")
        image[y + 1 :] = 0
        return outlined(image)

    def with_bird(self, bird: Pixels, across: float = 0, up: float = 0) -> Pixels:
        return self.put(self.leaves(), bird, 3 + across, 45 + up)

    def with_antlers(self, frame: Pixels, lean: float) -> Pixels:
        image = blank(*COVER_SIZE)
        self.put(image, bordered(ANTLER), lean - 7, 46)
        self.put(image, bordered(FAR_ANTLER), lean + 7, 46)
        paste(image, frame)
        return image

    def shaken(self, step: int, lean: float) -> Pixels:
        image = self.leaves(lean)
        for side, up in ((-1, 30), (1, 36), (1, 20)):
            self.put(image, LOOSE_LEAF, side * (22 + 2 * step), up + 4 - (step - 1) ** 2)
        return image

    def burning(self, phase: float) -> Pixels:
        image = outlined(self.frame_work("%k"))
        for across, up, _ in self.clumps[:6]:
            self.put(image, flame(6, 11, phase + across / 7), across, up + 2)
        for across in (-13, -4, 6, 14):
            self.put(image, grid(".X. XYX" if (phase * 4 + across) % 2 else ".R. RXR"), across, 1)
        return image

    def clips(self) -> dict[str, Clip]:
        flight = [self.with_bird(FLYING[step % 2], step * 4.5, 3 + step**1.7) for step in range(8)]
        back = [self.with_bird(FLYING[step % 2], -step * 4.5, 1 + step**1.7) for step in range(7, -1, -1)]
        looks = (SLITS, EYES, EYES, EYES, SLITS)
        aiming = [self.put(self.leaves(lean), RED_EYES, 0, 27) for lean in (1.5, -1, 0, 0, 0, 0)]
        for frame, glint in zip(aiming[2:], (BARB_POINT, BARB_POINT, FLARE, BARB_POINT), strict=True):
            self.put(frame, glint, 0, 19)
        rolled = self.leaves(down_to=30) if self.is_built else outlined(self.frame_work())
        signs = {
            "still": Clip([self.leaves()] * 4, 260),
            "rustle": Clip([self.shaken(*each) for each in enumerate((3, -3, 2, -1.5, 0))], 70, loop=False),
            "eyes": Clip([self.put(self.leaves(), eyes, 0, 27) for eyes in looks], loop=False),
            "aiming": Clip(aiming, loop=False),
        }
        betrayed = {
            f"antlers_{tag}": replace(
                clip, frames=[*map(self.with_antlers, clip.frames, cycle((0, 1, 0, -1)))]
            )
            for tag, clip in signs.items()
        }
        return {
            "idle": Clip([self.with_bird(PERCHED[step % 2]) for step in range(4)], (900, 140, 200, 140)),
            **signs,
            **betrayed,
            "startled": Clip([*flight, self.leaves()], loop=False),
            "return": Clip(back, loop=False),
            "bare": Clip([rolled]),
            "unrolling": Clip(
                [rolled, self.leaves(down_to=20), *(self.leaves(lean) for lean in (2, -1, 0))], loop=False
            ),
            "burning": Clip([self.burning(step / 4) for step in range(4)], 90),
            "burnt": Clip([outlined(self.frame_work("%b"))]),
        }


def build() -> None:
    write_sheet("snare", snares(), SNARE_AT, trim=True)
    for name, is_built in (("thicket", False), ("tree_hide", True)):
        write_sheet(name, Cover(is_built).clips(), COVER_AT, trim=True)
    for name, strokes in (("long_arrow", LONG_ARROW), ("barb", BARB), ("rod", ROD)):
        write(name, {"fly": pointing(strokes)})
