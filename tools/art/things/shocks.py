"""Flashes and shock waves: what a parry, a roar and a death send through the air."""

import math
import random
from collections.abc import Sequence

import numpy as np

from ..pixels import Mask, Pixels, Point, blank, coords, ellipse, fill, outlined, polygon, ramp, shift
from ..rig import toward

RAYS = (100, 58, 84, 48, 96, 70, 52, 101, 64, 88, 46, 74, 98, 55, 80)  # px, round a great burst.


class Blast:
    """A frame that is drawn outward from its centre. Angles are in degrees, 0 right and 90 down."""

    def __init__(self, half_width: int, half_height: int, arcs_behind: int = 0) -> None:
        """Arcs curve round a point `arcs_behind` px to the left of the centre."""
        self.image = blank(2 * half_width + 1, 2 * half_height + 1)
        self.centre = half_width, half_height
        xs, ys = coords(self.image)
        self.x, self.y = xs - half_width, ys - half_height
        self.radius = np.hypot(self.x + arcs_behind, self.y)
        self.angle = np.degrees(np.arctan2(self.y, self.x + arcs_behind))

    def at(self, angle: float, distance: float) -> Point:
        return toward(self.centre, angle, distance)

    def shard(self, angle: float, near: float, far: float, half: float, waist: float = 0.3) -> Mask:
        """A sliver along a ray, widest at the `waist` share of its length."""
        middle = self.at(angle, near + (far - near) * waist)
        left, right = toward(middle, angle - 90, half), toward(middle, angle + 90, half)
        return polygon(self.image, [self.at(angle, near), left, self.at(angle, far), right])

    def ray(
        self, angle: float, near: float, far: float, half: float, colours: str, waist: float = 0.3
    ) -> None:
        """Shards one inside another. Colours run from the rim to the core."""
        for index, colour in enumerate(colours):
            share = index / len(colours)
            tip = far - (far - near) * share * 0.3
            fill(self.image, self.shard(angle, near, tip, half * (1 - share), waist), colour)

    def arc(
        self, angle: float, span: float, radius: float, thick: float, colours: str, teeth: int = 0
    ) -> None:
        """A piece of a wave, pointed at both ends. Colours run from its torn back to its clean front."""
        along = ((self.angle - angle + 180) % 360 - 180) / (span / 2)
        taper = np.clip(1 - along**2, 0, 1) ** 0.75
        tear = (
            abs(((along + 0.09 * np.sin(along * 7 + angle)) * teeth / 2 + radius * 0.37) % 1 - 0.5) * 2
            if teeth
            else 0.5
        )
        behind = radius - self.radius
        inside = (behind >= 0) & (behind < thick * taper * (0.6 + 0.9 * tear**2)) & (thick * taper > 0.7)
        level = ((1 - behind / np.maximum(thick * taper, 0.01)).clip(0, 0.999) * len(colours)).astype(int)
        self.image[inside] = ramp(colours)[level][inside]

    def drop(self, at: Point, radius: float, colours: str) -> None:
        ball = ellipse(self.image, round(at[0]), round(at[1]), radius, radius)
        fill(self.image, ball, colours[0])
        fill(self.image, ball & shift(ball, 1, -1), colours[-1])


def eased(age: float) -> float:
    return 1 - (1 - age) ** 2.4


def stage(stages: Sequence[str], age: float) -> str:
    return stages[int(age * len(stages))]


def heavy_glint(age: float) -> Pixels:
    """A barbed X with a dark edge. The ordinary glint is a smooth upright star, so shape alone parts them."""
    blast, step = Blast(19, 19), int(age * 7 + 0.5)
    reach = (9, 18, 16, 17, 14, 15, 16)[step]
    across, down = abs(blast.x), abs(blast.y)
    along, aside = (across + down) / (1.64 * reach), abs(across - down)
    girth = (5.6 * (1 - along) + 2.6 * (along * 3 % 1) * (along < 0.66)) * reach / 17
    arms = (aside <= girth) & (along >= (0, 0, 0, 0, 0, 0.36, 0.68)[step])
    rim, body, core = ("XYW", "RXW", "RRZ", "RXZ", "rRY", "rRX", "RRR")[step]
    fill(blast.image, arms, rim)
    fill(blast.image, arms & (aside <= girth - 1.6), body)
    fill(blast.image, arms & (((aside == 0) & (along < 0.6)) | (across + down <= reach / 5)), core)
    return outlined(blast.image)


def parry(age: float) -> Pixels:
    blast, life = Blast(40, 32, arcs_behind=10), 1 - age
    colours = stage(("tJWWW", "tJWWW", "tTKW", "tTW", "tT", "Ot"), age)
    pieces = [(0, 165 - 50 * age)] if age < 0.5 else [(angle, 56 * life + 8) for angle in (-46, 0, 46)]
    for angle, span in pieces:
        blast.arc(angle, span, 23 + 9 * eased(age), 1.4 + 10 * life**1.3 * min(1, 0.6 + 3 * age), colours)
    for angle, length in ((-66, 31), (-38, 36), (-13, 39), (15, 35), (41, 37), (68, 29)):
        near = length * (0.45 + 0.5 * age**0.6)
        blast.ray(angle, near, max(length * (0.85 + 0.15 * age), near + 2), 1.8 * life**2, colours[-2:])
    if age < 0.5:
        size = (19, 13, 6)[int(age * 6 + 0.5)]
        for colour, reach in (("J", size), ("W", size * 0.8)):
            fill(blast.image, abs(blast.x) ** 0.55 + abs(blast.y) ** 0.55 <= reach**0.55 + 0.01, colour)
    return blast.image


def takedown(age: float) -> Pixels:
    blast, step = Blast(20, 10), int(age * 4)
    near, far, half = ((-18, 4, 0.8), (-16, 19, 1.3), (-2, 20, 0.6), (12, 20, 0))[step]
    blast.ray(-26.6, near, far, half, ("TW", "TW", "tT", "t")[step], 0.6)
    return blast.image


def roar(age: float) -> Pixels:
    """Three waves leave the mouth in turn. Each tears into more and smaller pieces as it goes."""
    blast, rng = Blast(150, 56), random.Random(5)
    for angle in (-19, 14, -7, 21, 3, -13, 9):
        life = age * 1.55 - rng.uniform(-0.1, 0.5)
        if 0 < life < 1:
            head = 30 + 118 * life
            blast.ray(angle, head - 12 - 34 * math.sin(math.pi * life), head, 1.1 * (1 - life), "tT", 0.8)
    for delay, force in ((-0.08, 1), (0.17, 0.85), (0.4, 0.65)):
        life = (age - delay) / 0.68
        if not 0 < life < 1:
            continue
        radius = 10 + 140 * life**0.9 * (0.7 + 0.3 * force)
        span = 2 * math.degrees(math.asin(min(0.78, (18 + 40 * life**0.6) / (radius + 8))))
        thick = force * (5 + 13 * math.sin(math.pi * life**0.65))
        colours = stage(("tTWW", "tTWW", "OtTW", "OtT", "Ot"), life)
        count = 1 if life < 0.5 else 3 if life < 0.78 else 5
        for piece in range(count):
            aside = (piece + 0.5) / count - 0.5
            width = span / count * min(1.1, 1.75 - 1.15 * life)
            lag = (count > 1) * (piece % 2 * -3 + abs(aside) * 10)
            blast.arc(
                aside * span, width, radius - 4 - lag, thick * (1 - abs(aside) * 0.7), colours, 8 // count + 1
            )
    for _ in range(11):
        angle, speed, life = rng.uniform(-24, 16), rng.uniform(80, 140), age * 1.3 - rng.uniform(-0.05, 0.3)
        if 0 < life < 1:
            x, y = blast.at(angle, 8 + speed * life**0.8)
            blast.drop((x - 3, y + 15 * life**2 - life), 0.9, "I")
            blast.drop((x, y + 15 * life**2), 2.4 - 1.3 * life, "JK")
    return blast.image


def broken_ring(blast: Blast, radius: float, thick: float, age: float, count: int, colours: str) -> None:
    """A wave of uneven pieces that part and shrink, shedding crumbs."""
    rng = random.Random(count)
    spans = np.array([rng.uniform(0.6, 1.5) for _ in range(count)])
    spans *= 360 / spans.sum()
    for end, span in zip(spans.cumsum(), spans, strict=True):
        reach, girth = radius * (1 - rng.uniform(0, 0.14)), thick * rng.uniform(0.8, 1.2)
        blast.arc(
            end - span / 2, span * (1.12 - 0.95 * age**1.5), reach, girth, colours, int(span * radius / 700)
        )
        for _ in range(2):
            crumb = blast.at(end + rng.uniform(-9, 9), reach * rng.uniform(0.72, 1))
            size = 0.6 + thick * rng.uniform(0.08, 0.3)
            if age > 0.4:
                blast.drop(crumb, size, colours[-2:])


def burst(age: float) -> Pixels:
    blast, life = Blast(30, 30), 1 - age
    colours = stage(("YZW", "6ZWW", "67W", "57Z", "567", "56", "45"), age)
    radius = 14 + 14 * eased(age)
    if age < 0.7:
        for angle, length in (
            (-8, 12),
            (40, 7),
            (78, 11),
            (130, 8),
            (172, 12),
            (215, 7),
            (252, 12),
            (305, 9),
        ):
            far = min(29, radius + length * life)
            blast.ray(angle, radius - 1 - 9 * life**2, far, 3.4 * life**1.5, colours[-2:])
    broken_ring(blast, radius, 1.8 + 7 * life**1.1, age, 6, colours)
    fill(blast.image, blast.radius < 9 - 40 * age, "W")
    return blast.image


def great_burst(age: float) -> Pixels:
    """Rays stab out first. The wave follows as they fly off, so that the two never make a wheel."""
    blast, rng = Blast(102, 102), random.Random(2)
    if age > 0.3:
        spent = (age - 0.3) / 0.7
        wave = stage(("YZWW", "yYZWW", "XyYZW", "XyYZ", "RXyY", "rRXy"), spent)
        broken_ring(blast, 34 + 68 * eased(spent), 2.5 + 19 * (1 - spent) ** 1.2, spent, 7, wave)
    rays = [
        (angle + rng.uniform(-9, 9), length) for angle, length in zip(range(0, 360, 24), RAYS, strict=True)
    ]
    for layer, colour in enumerate(stage(("YZW", "YZW", "YZW", "yYZ", "XyY", "XyY"), age)):
        slim = 1 - layer * 0.33
        for angle, length in rays:
            near, far = length * max(0, age * 3.1 - 0.62) ** 0.6, length * min(1, 0.5 + age * 3)
            half = length * 0.13 * (1 - age) ** 2.5 * min(1, 0.6 + 4 * age) * slim
            if near < far - 3:
                fill(
                    blast.image, blast.shard(angle, near, far - layer * (far - near) / 12, half, 0.7), colour
                )
        fill(blast.image, blast.radius < (18 + 150 * age - 540 * age**2) * (1 - layer * 0.12), colour)
    return blast.image
