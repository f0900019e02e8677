"""Props that mark the way: torches, signs, checkpoints and the exit."""

import math
import random

import numpy as np

from ..palette import DARKER, recolour
from ..pixels import Pixels, apply, blank, coords, fill, grid, paste, shift
from ..sheet import Clip
from .kit import bordered, flame, stacked, write

FLICKER = [step / 8 for step in range(8)]
SCONCE = grid("%lLyyL% .%klk%. ..%l%.. .%acd%. %a%L%b% .%aca%. ..%l%.. ...%...")
STAND = grid(
    "%c%yyy%d% %bcLyLdc% .%abccb%. ..%%l%%.. ..%acd%.. "
    + "...%l%... ...%L%... " * 3
    + "..%acd%.. "
    + "...%l%... ...%k%... " * 3
    + "..%acb%.. .%a%b%c%. %a%.%.%b%"
)
CHARRED = grid(".%c%. %bac% abbcc")
COLD = recolour("yl", "Ll")
SIGN = grid("""
    .......vL.........
    .......Ll.........
    .vvvvvvvvvvvv.vvv.
    lLeLLLLLLLLLLlLLev
    lLLkkLkkkLkLkkkLLL
    lLLLLLLLLLLLLLLLLL
    .llllllllllllllllk
    lLLLkkkLkkLkkkLLLv
    lLLLLLLLLLLLLLLLLL
    llLkkLkkkkLkkLLLLl
    lLeLLLLLLLLLLLLLeL
    .klllllll.lllllll.
    .......kk.........
    .......kl.........
    .......lL.........
    .......lL..p......
    .....p.lLo.o......
    .....ooklnoo......
""")
SHRINE = grid("""
    Y................Z
    yY..%%%%%%%%%%..ZY
    LyYYYYZZYYYZZZZYYy
    .LLyyyyyyyyyyyYyy.
    ..klLLyLLyLLyyLl..
    ....kklllllLlk....
    .....%abbbbc%.....
    ...bcddddddeeee...
    ...abbccccccddc...
    .....aaabbbbb.....
    .....bccc1cdd.....
    .....bcc111dd.....
    .....bc1c1c1d.....
    .....bccc1ccd.....
    .....bbc1c1cd.....
    .....bc1ccc1d.....
    .....bcc1c1dd.....
    .....obcc1cdc.....
    ....pobbcccdd.....
    ...qppodddeeeeq...
    ...nobnccccccpo...
    .bcnddddddddeeoee.
    .abbbbcbccccbccdc.
""")
IVY = grid("""
    .....qqpqq..
    ..qppppoppq.
    .ppoponnoop.
    poonon..no..
    on.n.o...n..
    po...n......
    .n..........
    op..........
    .no.........
    .n..........
    o...........
""")
KEYSTONE = grid("deeeeeee cddZZdde cdZYYZdd cdYYyYdc .cdyydc. .bccccc.")
EXIT_SIZE = (36, 50)
EXIT_SPRING = 18  # The row at which the arch meets its pillars.
EXIT_RADIUS = 11  # Of the opening.


def burning(holder: Pixels) -> Clip:
    height, width = holder.shape
    fires = [flame(7, 13, phase) for phase in FLICKER]
    return Clip([stacked(9, height + 12, (fire, 0, 0), (holder, (9 - width) // 2, 12)) for fire in fires], 75)


def snuffed(holder: Pixels) -> Clip:
    """A charred head with one last ember, under a thread of smoke."""
    height, width = holder.shape
    frames = []
    for phase in FLICKER:
        image = stacked(9, height + 12, (COLD[holder], (9 - width) // 2, 12), (CHARRED, 2, 10))
        paste(image, grid("XRrrxrRR"[int(phase * 8)]), 4, 11)
        for rise in range(10):
            sway = math.sin(rise * 0.75 - phase * math.tau) * min(1.6, rise * 0.3)
            if rise < 6 or (rise - phase * 8) % 4:
                paste(image, grid("eddc"[rise // 3]), 4 + sway, 9 - rise)
        frames.append(image)
    return Clip(frames, 140)


def shrine(phase: float | None) -> Pixels:
    """A brazier on a carved pillar. Lit, it burns blue, unlike any torch."""
    if phase is None:
        return stacked(20, 44, (grid("..%b%c.. .abcbbc% %abIabab"), 6, 19), (bordered(SHRINE), 0, 19))
    runes = recolour("1" + "IJKJ"[int(phase * 4)])
    return stacked(20, 44, (bordered(runes[SHRINE]), 0, 19), (flame(12, 22, phase, "FIJK"), 3, 0))


def archway(inside: Pixels) -> Pixels:
    """Dressed stones round whatever is seen through the door."""
    image = inside.copy()
    xs, ys = coords(image)
    across, above = xs - (EXIT_SIZE[0] - 1) / 2, np.maximum(EXIT_SPRING - ys, 0)
    radius = np.hypot(across, above)
    course = np.where(above > 0, np.arctan2(above, abs(across)) // 0.42, (ys - EXIT_SPRING) // 7 + 4)
    stone = (course + 1) * np.sign(across)
    ring = (radius > EXIT_RADIUS) & (radius < EXIT_RADIUS + 5.5 + (course % 2 == 0))
    image[radius > EXIT_RADIUS] = 0
    fill(image, ring, "c")
    fill(image, ring & (stone % 3 == 0), "d")
    apply(image, ring & ~shift(ring, 1, -1), DARKER)
    lit = ring & ((stone != shift(stone + 99, 0, 1) - 99) | ~shift(ring, -1, 0) | ~shift(ring, 0, 1))
    apply(image, lit, recolour("bcde"))
    fill(image, ring & (stone != np.roll(stone, -1, 0)), "a")
    paste(image, KEYSTONE, 14, 1)
    paste(image, IVY, 2, 3)
    paste(image, IVY[3:, :3], 31, 24)
    paste(image, grid(f"c{'d' * 6}{'e' * 22}{'d' * 7} b{'c' * 35}"), 0, EXIT_SIZE[1] - 2)
    return bordered(image)


def daylight(phase: float) -> Pixels:
    """Steps that climb into warm light, with motes rising."""
    image = blank(*EXIT_SIZE, "4")
    xs, ys = coords(image)
    distance = np.hypot(xs - 17.5, np.maximum(21 - ys, 0) + np.maximum(ys - 34, 0) * 0.3)
    pulse = 0.5 * math.sin(phase * math.tau)
    for colour, radius in zip("567Z", (10.6, 9, 7 + pulse, 4.4 + pulse), strict=True):
        fill(image, distance < radius, colour)
    for top, half, (edge, face) in ((36, 8, "76"), (40, 10, "65"), (44, 12, "64")):
        step = (ys >= top) & (abs(xs - 17.5) < half)
        fill(image, step, face)
        fill(image, step & (ys == top), edge)
    rng = random.Random(3)
    for _ in range(6):
        paste(image, grid("W"), rng.randint(9, 26), 44 - (rng.random() + phase) % 1 * 34)
    return image


def barred() -> Pixels:
    image = blank(*EXIT_SIZE, "#")
    xs, ys = coords(image)
    fill(image, ys % 9 == 5, "b")
    fill(image, xs % 5 == 0, "b")
    fill(image, xs % 5 == 1, "c")
    fill(image, (xs % 5 == 1) & (ys % 9 == 5), "e")
    return image


def build() -> None:
    lit = {"burn": burning(SCONCE), "stand": burning(STAND)}
    write("torch", lit | {"burn_out": snuffed(SCONCE), "stand_out": snuffed(STAND)}, sunk=0)
    write("sign", {"idle": Clip([bordered(SIGN)])}, sunk=1)
    write("checkpoint", {"unlit": Clip([shrine(None)]), "lit": Clip([*map(shrine, FLICKER)], 80)}, sunk=1)
    light = [archway(daylight(step / 16)) for step in range(16)]
    write("exit", {"open": Clip(light, 110), "shut": Clip([archway(barred())])}, sunk=1)
