"""The keep by night: the moon in storm cloud, towers with lit windows, and the forest far below."""

import random

import numpy as np

from ..palette import DARKER, INDEX
from ..pixels import grid, paste, ramp
from .air import cloud, mist, spark
from .canvas import BOTTOM, SCREEN_WIDTH, TOP, Canvas, rgba, rolled
from .export import Layer, Swarm
from .masonry import battlements, hall, tower, viaduct
from .plants import pinewood
from .rock import carve

MOON, MOON_RADIUS = (330, 62), 31
CRATERS = (
    (-12, -9, 9),
    (-3, -15, 6),
    (-17, 3, 6),
    (9, 8, 7),
    (14, -7, 4),
    (-5, 17, 4),
    (3, 13, 4),
    (20, 4, 2),
)
FIRELIGHT = (84, 36, 0)
WARD_WIDTH, FLAG_FRAMES = 1536, 6
# Towers are x, half-width, top of the wall, spire.
FAR_TOWERS = (
    *(
        (96, 4, 92, 13),
        (116, 6, 62, 24),
        (134, 8, 44, 30),
        (156, 5, 74, 0),
        (178, 4, 90, 14),
        (226, 5, 104, 0),
    ),
    *((480, 5, 100, 16), (520, 7, 72, 0), (540, 4, 84, 18), (640, 6, 92, 22)),
    *((860, 4, 98, 0), (884, 7, 56, 28), (904, 5, 78, 18), (950, 6, 88, 0)),
)
WARD_TOWERS = (
    *((44, 13, 70, 42), (76, 9, 108, 0), (420, 11, 96, 0), (560, 10, 86, 34), (592, 15, 58, 0)),
    *((900, 12, 78, 40), (1040, 14, 92, 0), (1300, 9, 100, 28), (1330, 12, 66, 0)),
)
GREAT_TOWERS = ((-14, 25, 30, 0), (640, 21, 64, 70), (1180, 27, 14, 60), (1690, 22, 76, 0))
BANNER = grid("""
    kllllllllllLk .xrrrrrrrrrx. .xxrrrrrrrrx. .xryrryrryrx. .xryyryryyrx. .xryyyyyyyrx.
    .xrLLLLLLLrx. .xxrrrrrrrrx. .xxrrrrrrxrx. .xxrrxrrrxrx. .xxrrxrrrxrx. .xxrrxrrrxrx.
    .xxrrxrrrxrx. .xxrrxrrrxrx. .xxr.xrrrxr.. .xx..xrr.xr.. .x...xr...x.. .....xr...... .....x.......
""")


def sky() -> np.ndarray:
    canvas, rng = Canvas(SCREEN_WIDTH), random.Random(1)
    dx, dy = canvas.xs - MOON[0], canvas.ys - MOON[1]
    halo = 4.7 - np.hypot(dx / 2.6, dy - 12) / 30
    skyline = 3.7 - abs(canvas.ys - 126) / 46
    level = np.maximum(halo, skyline) + (canvas.noise(60, 3, 2) - 0.5) * 0.3
    canvas.pixels = ramp("9MNO")[np.clip(level, 0, 3).astype(int)]
    for _ in range(110):
        x, y = rng.randrange(SCREEN_WIDTH), rng.randrange(90)
        if level[y - TOP, x] < 2.6:
            canvas.stamp(grid(rng.choice([*"OOOOQQQtT" * 2, ".O. OTO .O."])), x, y)
    distance = np.hypot(dx, dy)
    canvas.light[distance < MOON_RADIUS + 13] = (9, 11, 10)
    canvas.light[distance < MOON_RADIUS + 5] = (24, 28, 24)
    disc = distance < MOON_RADIUS + 0.5
    rough = canvas.noise(3, 3, 4) * 3.5
    seas = np.any([np.hypot(dx - x, dy - y) + rough < size + 1.5 for x, y, size in CRATERS], axis=0)
    shadow = disc & (seas | (np.hypot(dx - 5, dy + 3) + rough > MOON_RADIUS + 2))
    canvas.fill(disc, "T")
    canvas.fill(shadow, "Q")
    canvas.light[shadow] = (50, 44, 32)
    return canvas.picture()


def wisps() -> np.ndarray:
    canvas, rng = Canvas(960), random.Random(2)
    for x in range(0, canvas.width, 160):
        canvas.stand(cloud(rng.randint(30, 64), 7, "NON", rng), x + rng.randint(0, 70), rng.randint(76, 108))
    canvas.light[:] = (7, 9, 10)
    return canvas.picture()


def storm() -> np.ndarray:
    """Billows hanging from the top of the sky, their undersides silvered by the moon."""
    canvas, rng = Canvas(1280), random.Random(3)
    for base, (body, lit, rim) in ((60, "MNQ"), (42, "9MO"), (22, "89M")):
        edge = canvas.ridge(base, 44, 160, base)
        canvas.fill(canvas.ys < edge - 8, body)
        for x in rng.sample(range(0, canvas.width, 10), canvas.width // 10):
            size = rng.uniform(4, 13)
            billow = np.hypot(canvas.dx(x) / 1.6, canvas.ys - edge[x] + rng.uniform(2, 14)) < size
            underside = billow & (canvas.ys > edge[x] - 8)
            canvas.fill(billow, body)
            canvas.fill(underside & ~rolled(billow, -2, -3), lit)
            canvas.fill(underside & ~rolled(billow, -1, -1) & (canvas.ys > edge - 1), rim)
    return canvas.picture()


def lowlands() -> np.ndarray:
    canvas, rng = Canvas(1024), random.Random(4)
    peaks = canvas.ys > canvas.ridge(136, 26, 32, 14)
    canvas.fill(peaks, "N")
    canvas.fill(peaks & ~rolled(peaks, -2, 0), "Q")
    pinewood(canvas, canvas.ridge(142, 8, 64, 21), 12, "M", rng)
    canvas.light[canvas.pixels == INDEX["M"]] = (5, 8, 10)
    course = 156 + 4 * np.sin(canvas.xs * np.pi / 128) + 2 * np.sin(canvas.xs * np.pi / 512 * 7)
    river = abs(canvas.ys - course) < 1 + canvas.noise(64, 400, 3) * 3
    canvas.fill(river, "N")
    canvas.fill(river & (canvas.noise(8, 1, 5) > 0.72), "O")
    for base, height, colours in ((174, 14, "M"), (190, 18, "9M"), (212, 22, "9M"), (238, 26, "9M")):
        wood = Canvas(canvas.width)
        pinewood(wood, wood.ridge(base, 12, 64, base), height, colours, rng)
        paste(canvas.pixels, wood.pixels)
        canvas.light[wood.pixels > 0] = np.array((2, 3, 5)) * ((212 - base) // 20 if base > 180 else 0)
    return canvas.picture()


def _raise_towers(
    canvas: Canvas, towers: tuple[tuple[int, int, int, int], ...], colours: str, rng: random.Random
) -> None:
    for x, half, top, spire in towers:
        canvas.stand(tower(half, BOTTOM - top, spire, colours, "Ly", rng), x, BOTTOM)


def _light_windows(canvas: Canvas, radius: int) -> None:
    panes = canvas.pixels == INDEX["y"]
    tops = panes & ~rolled(panes, 0, 1)
    for x, y in zip(canvas.xs[tops], canvas.ys[tops], strict=True):
        canvas.glow(x, y, radius, FIRELIGHT)


def citadel() -> np.ndarray:
    canvas, rng = Canvas(1152), random.Random(5)
    canvas.stamp(viaduct(6, 18, 70, "MMN"), 590, 112)
    for x, width, top in ((160, 130, 114), (136, 70, 98), (506, 60, 114), (906, 92, 108)):
        canvas.stamp(battlements(width, 60, 2, "MMN", x), x, top)
    _raise_towers(canvas, FAR_TOWERS, "MMN", rng)
    nearest = np.min([abs(canvas.dx(x)) for x, *_ in FAR_TOWERS], axis=0)
    crag = canvas.ys > canvas.ridge(156, 14, 16, 6) + np.clip(nearest - 16, 0, None) * (
        2.4 + canvas.noise(8, 9, 1)
    )
    carve(canvas, crag, "9MMN", 7, 4)
    canvas.light -= (5, 7, 10)
    _light_windows(canvas, 5)
    return canvas.picture()


def ward() -> np.ndarray:
    canvas, rng = Canvas(WARD_WIDTH), random.Random(6)
    canvas.stamp(viaduct(4, 36, 170, "89M"), 490, 128)
    canvas.stamp(viaduct(4, 36, 176, "89M"), 970, 122)
    canvas.stamp(battlements(250, BOTTOM - 166, 4, "89M", 1), 1450, 166)
    for x, width, top in (
        (6, 60, 122),
        (112, 52, 156),
        (388, 46, 160),
        (640, 70, 126),
        (694, 44, 168),
        (864, 56, 150),
        (1084, 62, 140),
        (1264, 50, 152),
        (1380, 74, 120),
    ):
        canvas.stamp(hall(width, BOTTOM - top, "89M", rng), x, top)
    _raise_towers(canvas, WARD_TOWERS, "89N", rng)
    canvas.light[:] = (-2, -3, -5)
    _light_windows(canvas, 11)
    return canvas.picture()


def flags(frame: int) -> np.ndarray:
    """A pennant on each flat tower of the ward."""
    canvas = Canvas(WARD_WIDTH)
    for x, _, top, spire in WARD_TOWERS:
        if not spire:
            along = -canvas.dx(x)
            phase = along / 2.6 - frame * 2 * np.pi / FLAG_FRAMES + x
            cloth = (along > 0) & (abs(canvas.ys - top + 14 - np.sin(phase) * along / 10) < 3.4 - along / 6)
            canvas.fill(cloth, "r")
            canvas.fill(cloth & (np.cos(phase) < -0.3), "x")
            canvas.fill((along == 0) & (abs(canvas.ys - top + 7) < 12), "8")
    return canvas.picture()


def ramparts() -> np.ndarray:
    canvas, rng = Canvas(2176), random.Random(7)
    # The wall's two ends meet behind the first great tower.
    canvas.stamp(
        battlements(canvas.width, BOTTOM - 258, 8, "%89", 1), GREAT_TOWERS[0][0] + canvas.width / 2, 258
    )
    for x in range(0, canvas.width, 68):
        top = rng.randint(196, 250)
        if rng.random() < 0.65:
            canvas.stamp(hall(rng.randint(56, 96), BOTTOM - top, "%89", rng), x + rng.randint(-16, 16), top)
        else:
            canvas.stand(tower(10, BOTTOM - top - 30, 38, "%89", "8", rng), x, BOTTOM)
    _raise_towers(canvas, GREAT_TOWERS, "%8M", rng)
    for x, half, top, _ in GREAT_TOWERS:
        canvas.stamp(DARKER[BANNER], x + half // 6, top + 11 + half)
    canvas.light[canvas.pixels == INDEX["%"]] = (-11, -5, -6)  # a bluer black than the deep of the tiles
    _light_windows(canvas, 20)
    return canvas.picture()


def layers() -> list[Layer]:
    inner = {"scroll": 0.3, "rise": 16}
    return [
        Layer("sky", [sky()]),
        Layer("wisps", [wisps()], scroll=0.015, rise=1, drift=-0.05),
        Layer("storm", [storm()], scroll=0.03, rise=3, drift=-0.11),
        Layer("lowlands", [lowlands()], scroll=0.04, rise=4),
        Layer("citadel", [citadel()], scroll=0.13, rise=9),
        Layer("mist", [mist(186, 26, (4, 6, 9), 8)], scroll=0.2, rise=11, drift=-0.14, light=True),
        Layer("flags", [flags(frame) for frame in range(FLAG_FRAMES)], frame_ticks=6, **inner),
        Layer("ward", [ward()], **inner),
        Layer("ramparts", [ramparts()], scroll=0.56, rise=28),
    ]


def swarms() -> list[Swarm]:
    wings = (
        "8.....8 .88.88. ...8... .......",
        "....... 8888888 ...8... .......",
        "....... ..888.. .8.8.8. .8...8.",
    )
    bats = [rgba(grid(wings[pose])) for pose in (0, 1, 2, 1)]
    embers = spark((255, 120, 30), "0357979757530")
    return [
        Swarm("bat", bats, 5, (0.2, 0), (0.3, 0), (12, 9), 5, band=(44, 96)),
        Swarm("ember", embers, 16, (0.75, 0.6), (-0.25, -0.28), (9, 3), 9, light=True),
        Swarm("near_ember", embers, 4, (1.25, 1.25), (-0.5, -0.45), (14, 5), 8, light=True, front=True),
    ]
