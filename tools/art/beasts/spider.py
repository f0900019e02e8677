"""The spider: from the side on its feet, and from above on its thread. The game turns it to a wall."""

import math
from dataclasses import dataclass, replace

from ..pixels import Pixels, Point, fill, grid, shift
from ..rig import joint, offset
from .effects import burst, whirl
from .gait import footfall, frame_ms, turns, wave
from .hide import Beast, Bone, Effect
from .moves import Move, attack

WALK_SPEED, RUN_SPEED, STRIDE = 32, 120, 6  # px/s, px/s and px.
FEET = ((-14, 0), (-6, 0), (7, 0), (15, 0))
MARKING = grid(".777. 77777 7x7x7 .777. .7.7.")  # A skull, on its back.
EYES = {"calm": grid("X.X. .ZYX .YY."), "angry": grid("X..X .XZZ ..YX"), "dead": grid("#.#. .#.. #.#.")}
FRONT_EYES = {"calm": grid("X...X ZY.YZ YY.YY"), "angry": grid("X...X ZX.XZ .Y.Y.")}
FANGS = grid("W. WT .W"), grid("WW. .TW ..W ..W")  # Shut, and bared.


@dataclass(frozen=True)
class Pose:
    chest: Point = (3, 5)
    belly: Point = (-5, 8)
    feet: tuple[Point, ...] = FEET  # On its near side, from back to front.
    far_feet: tuple[Point, ...] = tuple(offset(foot, -3 if foot[0] > 0 else 3, 0) for foot in FEET)
    eye: str = "calm"
    bared: bool = False
    roll: int = 0  # Quarter turns.
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Hanging:
    """Head down. `spread` runs from 0, with its legs folded, to 1."""

    spread: float
    drop: float = 0
    sway: int = 0
    scrabble: float = 0  # A turn of its climbing, from 0 to 1.
    eye: str = "calm"
    bared: bool = False
    effects: tuple[Effect, ...] = ()


def draw_leg(beast: Beast, root: Point, knee: Point, foot: Point, colours: str) -> None:
    beast.stroke([root, knee], colours[0])
    beast.stroke([knee, foot], colours[1])
    beast.stroke([knee, knee], colours[2])


def draw_legs(beast: Beast, pose: Pose, feet: tuple[Point, ...], colours: str) -> None:
    for n, foot in enumerate(feet):
        root = offset(pose.chest, n - 2, 0)
        bone = max(math.dist(root, foot) * 0.5 + 2.6, 4.5)
        draw_leg(beast, root, joint(root, foot, bone, 1 if foot[0] > root[0] else -1), foot, colours)


def draw_belly(beast: Beast, at: Point, radii: Point) -> None:
    x, y = round(at[0]), round(at[1])
    mask = ((beast.x - x) / radii[0]) ** 2 + ((beast.y - y) / radii[1]) ** 2 <= 1
    fill(beast.image, mask, "2")
    fill(beast.image, mask & shift(mask, 1, -2), "w")
    fill(beast.image, mask & ~shift(mask, -1, 2) & shift(mask, 1, -1), "z")


def draw_standing(pose: Pose) -> Pixels:
    beast, head = Beast(), offset(pose.chest, 3, 0)
    draw_legs(beast, pose, pose.far_feet, "334")
    with beast.apart():
        draw_belly(beast, pose.belly, (6.4, 5.4))
    beast.stamp(MARKING, Bone(pose.belly), (-1, 1))
    draw_legs(beast, pose, pose.feet, "567")
    with beast.apart():
        beast.mass(beast.tube([pose.chest, head], (2.6, 3.2)), "12ww", 1)
    beast.stamp(EYES[pose.eye], Bone(head), (2, 1))
    beast.stamp(FANGS[pose.bared], Bone(head), (3 + pose.bared, -3 + pose.bared))
    beast.roll(pose.roll, (0, 7))
    return beast.finished(pose.effects, planted=pose.roll in (0, 2))


def draw_hanging(pose: Hanging) -> Pixels:
    beast, x, y = Beast(), pose.sway, -pose.drop
    folded = (((6, 8), (2, 14)), ((8, 4), (6, 10)), ((7, 1), (5, -4)), ((5, -2), (2, -6)))
    spread = (((9, 9), (12, 15)), ((11, 5), (17, 7)), ((10, 1), (15, -4)), ((7, -2), (9, -9)))
    for side in (-1, 1):
        for n, (shut, wide) in enumerate(zip(folded, spread, strict=True)):
            reach = wave(pose.scrabble + n / 2 + side / 4, 2) if pose.scrabble else 0
            knee, foot = (
                (
                    x + side * (a[0] + (b[0] - a[0]) * pose.spread),
                    y + a[1] + (b[1] - a[1]) * pose.spread + reach,
                )
                for a, b in zip(shut, wide, strict=True)
            )
            draw_leg(beast, (x + side, y + 3 - n), knee, foot, "567")
    with beast.apart():
        draw_belly(beast, (0, y + 7), (5.4, 5.4))
    beast.stamp(MARKING, Bone((0, y + 8)))
    with beast.apart():
        beast.mass(beast.disc((x, y), 3.7), "12ww", 1)
    beast.stamp(FRONT_EYES[pose.eye], Bone((x, y)))
    for side in (-1, 1):
        beast.stroke([(x + side * (2 + pose.bared), y - 3), (x + side * (1 + 2 * pose.bared), y - 5)], "W")
    return beast.finished(pose.effects)


def draw(pose: Pose | Hanging) -> Pixels:
    return draw_standing(pose) if isinstance(pose, Pose) else draw_hanging(pose)


def scuttle(base: Pose, lift: float) -> list[Pose]:
    """Every other leg steps at once."""

    def feet(rest: tuple[Point, ...], t: float) -> tuple[Point, ...]:
        return tuple(offset(footfall(t + n / 2, STRIDE, lift), *foot) for n, foot in enumerate(rest))

    return [
        replace(
            base,
            belly=offset(base.belly, 0, t % 0.5 >= 0.25),
            feet=feet(base.feet, t),
            far_feet=feet(base.far_feet, t + 0.5),
        )
        for t in turns(8)
    ]


def curled(turn: float, kick: float) -> Pose:
    """To be rolled onto its back."""
    feet = tuple(
        (x + wave(turn + n * 0.3, kick), -4 + wave(turn + n * 0.3 + 0.25, kick))
        for n, x in enumerate((-7, -2, 5, 10))
    )
    return Pose((3, 8), (-5, 8), feet, tuple((x - 2, y + 1) for x, y in feet[::-1]), bared=True, roll=2)


def moves() -> dict[str, Move]:
    still, low = Pose(), Pose((4, 4), (-4, 7), eye="angry")
    tapping = [
        replace(still, belly=(-5, 8 + (i % 4 > 1)), feet=(*FEET[:3], (15, (0, 0, 3, 0, 3, 0, 0, 0)[i])))
        for i in range(8)
    ]
    reared = Pose(
        (1, 9), (-7, 6), ((-15, 0), (-7, 0), (10, 11), (9, 19)), ((-11, 0), (2, 0), (12, 7), (13, 16))
    )
    reared = replace(reared, eye="angry", bared=True)
    lunging = Pose(
        (11, 5), (2, 8), ((-10, 0), (-2, 0), (17, 0), (24, 2)), ((-6, 0), (3, 0), (20, 0), (22, 7))
    )
    lunging = replace(lunging, eye="angry", bared=True)
    rattle = [Hanging(0.2, 1), *(Hanging(0.5 + i / 10, 3 + i, (-1) ** i, 0, "angry", True) for i in range(5))]
    snap = burst((0, -5), (200, 240, 300, 340), 7, 13)
    dive = Hanging(1, 0, eye="angry", bared=True)
    strike = [dive, dive, Hanging(0, 1, eye="angry", effects=(snap,)), Hanging(0.8, 0, 0, 0, "angry", True)]
    wound = [Hanging(0.4 - n / 10, -n, (-1) ** n * min(n, 2), 0, "angry", True) for n in range(5)]
    spinning = [
        Hanging(1.5 - n % 2 * 0.7, 0, 0, 0, "angry", True, (whirl((0, 4), (35, 11), -n * 110),))
        for n in range(5)
    ]
    dead = replace(
        curled(0, 0), eye="dead", feet=((-3, 1), (0, 0), (4, 0), (7, 1)), far_feet=((-1, 0), (6, 0))
    )
    return {
        "idle": Move(tapping, [260, 260, 90, 90, 90, 200, 260, 260]),
        "walk": Move(scuttle(still, 3), frame_ms(STRIDE, WALK_SPEED, 8)),
        "run": Move(scuttle(low, 4), max(25, frame_ms(STRIDE, RUN_SPEED, 8))),
        "fall": Move([replace(curled(t, 2), roll=0) for t in turns(4)], 70),
        "look": Move(
            [replace(still, feet=(*FEET[:3], (15 + i % 2, 5 + wave(i / 4, 3)))) for i in range(4)], 130
        ),
        "notice": Move([low, reared, reared], 70, loop=False),
        "ready": Move([replace(low, belly=(-4, 7 + i % 2), bared=i > 1) for i in range(4)], 90),
        **attack(
            "attack",
            rattle,
            Move(strike, 80),
            [Hanging(s, 0, w) for s, w in ((0.2, 1), (0.4, 0), (0.3, -1), (0.4, 0))],
        ),
        **attack(
            "bite",
            [low, reared, replace(reared, chest=(0, 10))],
            [lunging],
            [replace(lunging, bared=False), low],
        ),
        "lash_windup": Move(wound, 70, loop=False),
        "lash_strike": Move(spinning, 60),
        "climb": Move([Hanging(0.25, scrabble=t + 1) for t in turns(6)], 50),
        "upturned": Move([curled(t, 3) for t in turns(6)], 70),
        "hurt": Move([replace(curled(0, 2), roll=quarter) for quarter in (0, 1, 2)], 90, loop=False),
        "dazed": Move(
            [replace(low, chest=(4 + wave(t), 3), belly=(-4, 5), eye="dead") for t in turns(6)], 110
        ),
        "dead": Move([replace(dead, roll=quarter) for quarter in range(4)], 80),
        "corpse": Move(
            [replace(curled(0.2, 2), eye="dead"), replace(curled(0.6, 1), eye="dead"), dead], 160, False
        ),
    }
