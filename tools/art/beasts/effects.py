"""Dust, breath and other marks that belong to a pose. Each adds itself to a beast's effect layers."""

import math

from ..cast.puppet import Trail
from ..pixels import Pixels, Point, fill, grid, paste, shift
from ..rig import offset, toward
from .hide import Beast, Bone, Effect

GOLD = "yYZ"
FLAME = "rRRXXY"  # For a blow that cannot be parried.
STAR = grid("...Y... ..YZY.. YYZWZYY .YZZZY. ..YYY.. .Yy.yY.")
FAR_STAR = grid("..y.. yyYyy .yYy. .y.y.")
PEBBLES = [grid("ee dc"), grid(".ee dde cd."), grid("e")]


def spark(part: Pixels, at: Point) -> Effect:
    return lambda beast: beast.glow(part, at)


def smear(centre: Point, radii: Point, sweep: Point, width: float, colours: str = GOLD) -> Effect:
    return lambda beast: beast.trail(Trail(centre, radii, sweep, width, colours))


def whirl(centre: Point, radii: Point, head: float) -> Effect:
    """A level ring of flame that ends at the angle `head`. Its near half passes in front of the body."""

    def draw(beast: Beast) -> None:
        smear(centre, radii, (head + 310, head - 12), 0.42, FLAME)(beast)
        paste(beast.over, beast.under * (beast.y < centre[1]) * (abs(beast.x) < 30))

    return draw


def rush(xs: tuple[int, ...], tail: float, head: float) -> Effect:
    """Tongues of flame behind a body that shoots up or down, from the height `tail` to `head`."""

    def draw(beast: Beast) -> None:
        for index, x in enumerate(xs):
            start = tail + (head - tail) * 0.25 * (index % 2)
            for colour, half, spent in (("R", 2.4, 0), ("X", 1.2, 0.3)):
                first, waist = (start + (head - start) * share for share in (spent, 0.8))
                tongue = beast.region([(x, first), (x + half, waist), (x, head), (x - half, waist)])
                fill(beast.under, tongue, colour)

    return draw


def quake(spread: float, height: float) -> Effect:
    """Flame that splashes up on both sides of a stomp."""

    def draw(beast: Beast) -> None:
        for way in (-1, 1):
            for angle, share in ((14, 0.8), (38, 1), (64, 0.85)):
                ray = Bone((way * spread, 0), 90 - way * (90 - angle))
                for colour, size in (("R", 1), ("X", 0.75), ("Y", 0.45)):
                    length, half = height * share * size, 3.4 * size
                    outline = [(-2, 0), (length * 0.35, half), (length, 0), (length * 0.35, -half)]
                    fill(beast.over, beast.region(ray.all(outline)) & (beast.y >= 0), colour)

    return draw


def low_smear(centre: Point, radii: Point, sweep: Point, width: float, behind: float) -> Effect:
    """A level swing's smear, which passes in front of the body as far forward as x = `behind`."""

    def draw(beast: Beast) -> None:
        smear(centre, radii, sweep, width, FLAME)(beast)
        paste(beast.over, beast.under * (beast.x < behind))

    return draw


def puff(at: Point, way: int, age: int, size: float = 3, colours: str = "de") -> Effect:
    """A cloud that rolls one way along x, and at ages 1 and 2 parts into shrinking balls."""

    def draw(beast: Beast) -> None:
        for along, up, share in ((0, 0, 0.55), (1.2, 0.35, 0.8), (2.6, 0.8, 1)):
            centre = offset(at, way * size * (along * (1 + age * 0.25) + age * 0.6), size * (up + age * 0.5))
            radius = size * (share - age * 0.27) + 0.5
            cloud = beast.disc(centre, radius) & (beast.y >= 0)
            fill(beast.over, cloud, colours[0])
            fill(beast.over, cloud & shift(cloud, 1, -1), colours[1])

    return draw


def impact(x: float, spread: float, age: int) -> Effect:
    """Dust and pebbles thrown both ways from a blow on the floor."""

    def draw(beast: Beast) -> None:
        for way in (-1, 1):
            puff((x + way * spread, 1), way, age)(beast)
            for pebble, (out, up) in zip(PEBBLES, ((5, 9), (3, 13), (7, 14)), strict=True):
                beast.glow(pebble, (x + way * (spread + out * (age + 0.5)), up * (0.9, 1.5, 1.2)[age] + way))

    return draw


def billows(spread: float, age: int) -> Effect:
    """The heavy clouds that a stomp rolls out along the floor, both ways."""

    def draw(beast: Beast) -> None:
        for way in (-1, 1):
            puff((way * spread, 1), way, age, 5)(beast)
        impact(0, spread - 4, age)(beast)

    return draw


def wake(x: float, heights: tuple[int, ...], step: int) -> Effect:
    """The speed lines and dust that stream back from x in a charge, over a loop of four steps."""

    def draw(beast: Beast) -> None:
        puff((x, 1), -1, step % 4 * 2 // 3)(beast)
        for index, y in enumerate(heights):
            age = (step + index * 3) % 4
            head = x - age * 7
            row = (beast.y == y) & (beast.x <= head)
            fill(beast.under, row & (beast.x > head - 19 + age * 4), "y")
            fill(beast.under, row & (beast.x > head - 12 + age * 3), "Y")

    return draw


def streaks(x: float, heights: tuple[int, ...], length: float) -> Effect:
    """Speed lines that trail back from x."""

    def draw(beast: Beast) -> None:
        for y in heights:
            beast.thread([(x - length, y), (x, y)], "y")
            beast.thread([(x - length / 2, y), (x, y)], "Y")

    return draw


def sound(at: Point, angle: float, step: int, colours: str = "WTt") -> Effect:
    """Rings that spread from a mouth or a horn, over a loop of three steps."""

    def draw(beast: Beast) -> None:
        cone = beast.region([at, toward(at, angle - 36, 60), toward(at, angle + 36, 60)]) & (beast.y >= 0)
        for ring, colour in enumerate(colours):
            radius = 6.5 + ring * 6 + step % 3 * 2
            fill(
                beast.under,
                cone & beast.disc(at, radius) & ~beast.disc(at, radius - 1.7 + ring * 0.35),
                colour,
            )

    return draw


def stars(at: Point, turn: float) -> Effect:
    """Three stars circling a dazed head; `turn` runs from 0 to 1 in one loop."""

    def draw(beast: Beast) -> None:
        for star in range(3):
            x, y = toward((0, 0), 120 * (star + turn), 1)
            beast.glow(FAR_STAR if y > 0.2 else STAR, offset(at, 14 * x, 3 * y))

    return draw


def snore(nose: Point, turn: float) -> Effect:
    """A bubble that swells and shrinks with each breath; `turn` runs from 0 to 1 in one loop."""

    def draw(beast: Beast) -> None:
        radius = round(4 + 2.4 * math.sin(math.tau * turn)) + 0.4
        centre = toward(nose, 30, radius)
        bubble = beast.disc(centre, radius)
        fill(beast.over, bubble, "T")
        fill(beast.over, beast.disc(centre, radius - 1), "O")
        fill(beast.over, beast.disc(centre, radius - 1) & ~beast.disc(offset(centre, 1, 1), radius - 1), "t")
        fill(beast.over, beast.disc(toward(centre, 50, radius / 2), radius / 5), "W")

    return draw


def burst(at: Point, angles: tuple[float, ...], inner: float, outer: float, colours: str = "YZ") -> Effect:
    """Rays that fly out from a snap or a crash."""

    def draw(beast: Beast) -> None:
        for angle in angles:
            ray = Bone(at, angle)
            waist = inner + (outer - inner) * 0.3
            mask = beast.region(ray.all([(inner, 0), (waist, 1.3), (outer, 0), (waist, -1.3)]))
            fill(beast.over, mask & (beast.y >= 0), colours[0])
            fill(beast.over, mask & (beast.y >= 0) & beast.disc(at, (inner + outer) / 2), colours[1])

    return draw
