"""The valley behind the village: at dusk, with the sun on the right; and at dawn, with it on the left."""

import random
from dataclasses import dataclass

import numpy as np

from ..backdrops.air import cloud, mist, shafts, spark
from ..backdrops.canvas import SCREEN_WIDTH, Canvas, beams, rolled
from ..backdrops.export import Layer, Swarm
from ..backdrops.figures import billows, stars
from ..backdrops.inks import Inked, inks, painted
from ..backdrops.masonry import battlements, tower
from ..backdrops.plants import foliage, pinewood, thicket
from ..palette import INDEX, RGB
from ..pixels import Pixels, blank, ellipse, fill, grid, shift
from . import shapes

# Letters, each from dark to light. They mean the same at both hours.
SKY, SUN, CLOUD, PEAKS, WOOD = "89MNOQtT", "ZW", "sSP", "abc", "de"
FAR_FIELDS, FIELDS, TREES, HEDGES = "ABCD", "hijuv", "mnop", "-=+"


def cumulus(span: int, rng: random.Random) -> Pixels:
    """Heaped billows on a flat base, lit from the left."""
    image = blank(2 * span + 40, 40)
    for tier in (1, 0.6, 0.25):
        for along in sorted((rng.uniform(-1, 1) for _ in range(span // 5)), reverse=True):
            size = (4 + 7 * (1 - abs(along))) * rng.uniform(0.7, 1.1)
            puff = ellipse(
                image, span + 20 + along * span, 38 - tier * 17 * (1 - abs(along)), size * 1.4, size
            )
            fill(image, puff, "s")
            fill(image, puff & shift(puff, -3, -3), "S")
            fill(image, puff & ~shift(puff, 2, 2) & shift(puff, -2, -2), "P")
    image[-1][image[-1] > 0] = INDEX["P"]
    return image


@dataclass(frozen=True)
class Hour:
    colours: np.ndarray
    sun: tuple[int, int]
    is_dawn: bool

    def canvas(self, width: int) -> Inked:
        return Inked(width, self.colours)

    @property
    def lit(self) -> int:
        """Shifting a shape this way uncovers its sunny side."""
        return 1 if self.is_dawn else -1

    def sky(self, *, with_sun: bool = True) -> np.ndarray:
        canvas = self.canvas(SCREEN_WIDTH)
        dx, dy = canvas.xs - self.sun[0], canvas.ys - self.sun[1]
        level = np.maximum(8.2 - np.hypot(dx / 74, (dy - 8) / 15), 6 - abs(canvas.ys - 126) / 21)
        canvas.bands(level + (canvas.noise(60, 3, 1) - 0.5) * 0.45, SKY)
        distance, radius = np.hypot(dx, dy), 24 if self.is_dawn else 21.5
        if self.is_dawn:
            spokes = np.sin(np.arctan2(dy, dx) * 13 + 1) > 0.25
            canvas.light += (spokes * np.ceil(np.clip(3 - distance / 110, 1, 3)))[..., None].astype(int) * (
                5,
                6,
                5,
            )
        else:
            stars(canvas, 30, 26, "NQ", random.Random(2))
        if not with_sun:
            return canvas.picture()
        canvas.light[distance < radius * 1.7] += (4, 8, 6)
        canvas.light[distance < radius + 6] = 0
        canvas.fill(distance < radius + 4 * self.is_dawn, SUN[0])
        canvas.fill(distance < radius, SUN[1])
        return canvas.picture()

    def clouds(self) -> np.ndarray:
        canvas, rng = self.canvas(960), random.Random(7)
        places = (250, 44, 44), (60, 30, 36), (410, 70, 48), (560, 34, 56), (700, 74, 34), (850, 52, 52)
        for x, y, span in places:
            if self.is_dawn:
                canvas.stand(cumulus(span, rng), x, y)
            else:
                canvas.stand(cloud(span, 7, "sSP", rng), x, y)
        return canvas.picture()

    def cloud_bank(self) -> np.ndarray:
        canvas = self.canvas(960)
        edge = canvas.ridge(134, 30, 120, 3) + np.clip(110 - abs(canvas.dx(self.sun[0])), 0, None) * 0.4
        billows(canvas, edge, 8, "sSP", random.Random(1))
        return canvas.picture()

    def mountains(self) -> np.ndarray:
        """The keep is on one of them, a long way off."""
        canvas, rng, keep = self.canvas(1024), random.Random(4), 262
        canvas.stand(battlements(26, 16, 1, "aaa", 0), keep, 100)
        for half, x, top, spire in ((1, -12, 80, 6), (2, -6, 72, 8), (2, 1, 66, 11), (2, 11, 80, 6)):
            canvas.stand(
                tower(half, 100 - top, spire, "aab", "a" if self.is_dawn else "y", rng), keep + x, 100
            )
        crest = np.minimum(
            canvas.ridge(140, 26, 64, 13), canvas.ridge(96, 6, 16, 7) + abs(canvas.dx(keep)) * 0.55
        )
        rock = canvas.ys > crest
        canvas.fill(rock, "a")
        gullies = (canvas.noise(8, 5, 2) * 9 + canvas.noise(32, 12, 3) * 12).astype(int)
        slope = np.roll(crest, self.lit * 5) - np.roll(crest, -self.lit * 5)
        canvas.fill(rock & (canvas.ys < crest + slope * gullies * 0.4), "b")
        canvas.fill(rock & ~rolled(rock, self.lit * 2, 0), "c")
        wood = self.canvas(canvas.width)
        pinewood(wood, wood.ridge(142, 12, 64, 21), 12, WOOD, rng)
        canvas.pixels = np.where(wood.pixels > 0, wood.pixels, canvas.pixels)
        return canvas.picture()

    def downs(self, width: int, base: int, size: int, colours: str, seed: int) -> np.ndarray:
        """Rolling fields with hedges, trees and farms. `size` is px of a tree; the first colour is theirs."""
        canvas, rng = self.canvas(width), random.Random(seed)
        turn = canvas.xs[0] * 2 * np.pi / width
        for row in range(3):
            crest = (
                base
                + row * size * 2.2
                + size * (1.5 * np.sin(turn * (4 + row) + row * 2.4 + seed) + 0.7 * np.sin(turn * 9 + row))
            )
            down = canvas.ys - crest
            plot, within = np.divmod(
                (canvas.xs + down * (row % 2 * 5 - 2.5) + row * 50) % width, width // (96 // size)
            )
            crops = np.random.default_rng(seed + row).integers(1, len(colours), 99)[plot.astype(int)]
            canvas.bands(
                crops - ((down.astype(int) % 3 == 0) & (plot % 3 == 0) & (crops > 1)), colours, down > 0
            )
            canvas.fill((down > 0) & (down < 1), colours[-1])
            canvas.fill((down > -1) & (within < 2 + canvas.noise(2, 2, 1) * size * 0.7), colours[0])
            for x in range(0, width, size):
                if np.sin(turn[x] * 11 + row * 2) > 0.45:
                    radius = size * rng.uniform(0.4, 0.9)
                    tree = canvas.oval(
                        x, crest[x] - radius * 0.6, radius, radius * rng.choice((0.9, 0.9, 1, 1.9))
                    )
                    tree &= rolled(tree, 1, 1) | (canvas.noise(1, 1, x) > 0.4)
                    canvas.solid(tree, colours[:2], (self.lit * (1 + size // 5), 1))
            for x in range(60 + row * 290, width, 520) if row < 2 else ():
                name = rng.choice(("cottage_mended", "long_cottage_mended"))
                canvas.stand(self.farm(name, size / 30, colours), x, crest[x] + 3)
        return canvas.picture()

    def farm(self, name: str, scale: float, colours: str) -> np.ndarray:
        if not self.is_dawn:
            return shapes.distant(
                "village", name.replace("mended", "ruined"), scale, colours[0] * 2 + colours[-1], colours[0]
            )
        house = shapes.distant("village", name, scale, "LLL", "k")[round(scale * 36) :]
        roof = house[: len(house) // 2]
        fill(roof, roof > 0, "k")
        return house

    def orchard(self) -> np.ndarray:
        canvas, rng = self.canvas(1536), random.Random(9)
        for x in range(30, canvas.width, 96):
            x, top = x + rng.randint(-30, 30), rng.randint(164, 186)
            if rng.random() < 0.7:
                canvas.fill(
                    canvas.box(x, 2, top, top + 60)
                    | (abs(abs(canvas.dx(x)) + canvas.ys - top - 24) < 2) & canvas.box(x, 14, top, 300),
                    "m",
                )
                for dx, dy in ((-13, 8), (13, 8), (0, -2)):
                    foliage(canvas, x + dx, top + dy, (15, 9), "nop", rng)
        thicket(canvas, canvas.ridge(224, 12, 64, 2), "mno", rng)
        return self._turned(canvas.picture())

    def hedge(self) -> np.ndarray:
        canvas, rng = self.canvas(1792), random.Random(3)
        thicket(canvas, canvas.ridge(258, 18, 64, 7), HEDGES, rng)
        thicket(canvas, canvas.ridge(286, 14, 64, 9), HEDGES[0] + HEDGES[:2], rng)
        return self._turned(canvas.picture())

    def _turned(self, picture: np.ndarray) -> np.ndarray:
        """Foliage is painted with the sun on its right."""
        return picture[:, ::-1] if self.is_dawn else picture

    def layers(self) -> list[Layer]:
        if self.is_dawn:
            rays, glow = ((14, 3.5, 380), (27, 2, 340), (42, 5, 280), (66, 3, 200), (118, 5, 160)), (6, 5, 2)
        else:
            rays, glow = ((160, 3, 300), (142, 5, 230), (112, 3, 160)), (5, 3, 1)
        return [
            Layer("sky", [self.sky()]),
            *[Layer("cloud_bank", [self.cloud_bank()], scroll=0.01, rise=1)] * self.is_dawn,
            Layer("clouds", [self.clouds()], scroll=0.015, rise=1, drift=0.04 * self.lit),
            Layer("mountains", [self.mountains()], scroll=0.03, rise=3),
            Layer("far_fields", [self.downs(1152, 146, 4, FAR_FIELDS, 1)], scroll=0.1, rise=6),
            Layer(
                "mist",
                [mist(160, 14, (9, 8, 6) if self.is_dawn else (6, 4, 6), 4)],
                scroll=0.15,
                rise=8,
                drift=-0.05,
                light=True,
            ),
            Layer("fields", [self.downs(1344, 174, 7, FIELDS, 4)], scroll=0.22, rise=11),
            Layer("orchard", [self.orchard()], scroll=0.4, rise=18),
            Layer("hedge", [self.hedge()], scroll=0.56, rise=28),
            Layer("sunbeams", [beams(shafts(Canvas(2 * SCREEN_WIDTH), self.sun, rays), glow)], light=True),
        ]

    def swarms(self) -> list[Swarm]:
        if not self.is_dawn:
            fireflies = spark((230, 225, 110), "0000135799987531")
            return [
                Swarm(
                    "firefly", fireflies, 14, (0.75, 0.6), (0.03, 0), (16, 9), 12, band=(130, 290), light=True
                )
            ]
        wings = (
            "W.....W .WW.WW. ...c... .......",
            "....... WWWWWWW ...c... .......",
            "....... ..WWW.. .W.c.W. .W...W.",
        )
        doves = painted((grid(wings[pose]) for pose in (0, 1, 2, 1, 1, 1)), self.colours)
        petals = painted(map(grid, (".PW SP. ...", "... SPW ...", "S.. .PW ...", ".W. .P. .S.")), RGB)
        return [
            Swarm("dove", doves, 9, (0.12, 0), (0.34, 0), (8, 6), 6, band=(14, 84)),
            Swarm("petal", petals, 14, (0.8, 0.8), (0.3, 0.16), (14, 5), 10),
            Swarm(
                "mote",
                spark((255, 230, 150), "013575310"),
                14,
                (0.6, 0.5),
                (0.06, -0.05),
                (10, 6),
                12,
                light=True,
            ),
        ]


DUSK = Hour(
    inks(
        {
            SKY: "38355f 4e4878 6f5b8b 9c7095 cc8c96 e69d92 f0b299 f8c79f",
            SUN: "ffdcae ffe4b8",
            CLOUD: "86648f b57f96 f8c79f",
            PEAKS: "9c7095 b07c95 e6a498",
            WOOD: "7a608e 8b6992",
            FAR_FIELDS: "574c7e 66568a 75608e 886890",
            FIELDS: "35325c 423d6a 4b4372 574a78 6a547e",
            TREES: "242244 2c294e 38355f 4e4470",
            HEDGES: "1d1b38 242244 2f2b52",
        }
    ),
    (372, 92),
    is_dawn=False,
)
DAWN = Hour(
    inks(
        {
            SKY: "2f6cc4 4088d8 5ea8e4 8cc6e8 c0dce0 f6e2c0 ffd488 ffbe58",
            SUN: "ffe680 fffce0",
            CLOUD: "b0b4e0 fcd0c8 fff6dc",
            PEAKS: "7890c8 b4b0d0 ffe4ac",
            WOOD: "6c9eb4 8cb8b8",
            FAR_FIELDS: "5c9c94 84bc90 a8d08c dadc90",
            FIELDS: "3c7c64 5ea060 7cb85c a4c860 dccc6c",
            TREES: "245850 307056 4c9054 88bc58",
            HEDGES: "1c4448 245850 387454",
            "kL": "a8705c f0dcb0",
        }
    ),
    (112, 98),
    is_dawn=True,
)
