"""What goblins do besides marching and fighting: keep watch, take fright, reel, and fall to a knife."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..pixels import Point, grid
from ..rig import offset, toward
from ..sheet import Clip
from .moves import RUN_STEP, Manner, corpse, run
from .sparks import GLINT, TWINKLE
from .tribe import Body, Grip, Placed, Pose

Fit = Callable[[Pose], Pose]

FLINT = grid(".###. #eTW# #deT# .###.")
EMBERS = grid("Z"), grid("Y"), grid("X")
FAR_STAR = grid(".y. yYy .y.")
LEAVES = grid(".q qp"), grid("pq o.")
SWEAT = grid(".W TT")


@dataclass(frozen=True)
class Habits:
    """Where one character's hands and weapon go."""

    pointing: Grip
    poking: Grip  # At full stretch.
    flung: Grip
    panic: Grip | None = None  # None for one that has its own way to flee, or never does.
    slipping: tuple[Placed, Placed, Placed] | None = None  # The weapon, on its way to the floor.
    set_down: Placed | None = None  # The weapon, while both hands are busy.
    slung: Placed | None = None  # The weapon, if it is not in the hand when at ease.
    choke: int = 0  # The `effort` of a probe, for a weapon that must be held short.
    finger: str = "far"  # The hand that is free to point.
    mouth: Point = (9, 3)  # From the neck.
    crown: int = 14  # px above the neck: where stars circle.


def yelling(pose: Pose, mouth: Point, spread: int) -> Pose:
    """Add three rays, `spread` px from the mouth."""
    start = offset(pose.head, *mouth)
    rays = [(toward(start, way, spread), toward(start, way, spread + 3), "7") for way in (45, 0, -45)]
    return replace(pose, streaks=tuple(rays))


def taken_down(manner: Manner, habits: Habits, fit: Fit) -> list[Pose]:
    first, second, third = habits.slipping or (None, None, None)
    held = manner.at_ease.moved(0, 1)
    # fmt: off
    poses = [
        Pose((2, 8), (-2, 6), (-2, 1), (2, 0), held, "startled", 1, sway=-2, armed=not habits.slung,
             loose=habits.slung),
        Pose((2, 8), (-1, 6), (-2, 1), (2, 0), Grip((-7, -3), 0, (7, -3)), "startled", armed=False,
             loose=first),
        Pose((0, 5), (0, 5), (-3, 0), (1, 0), Grip((-4, -6), 0, (4, -6)), "dizzy", ear="level", armed=False,
             loose=second, sway=-1),
        Pose((-1, 4), (2, 4), (-6, 0), (-4, 0), Grip((-3, -6), 0, (3, -6)), "dizzy", -1, armed=False,
             loose=third),
        Pose((-3, 4), (6, 2), (-9, 2), (-7, 3), Grip((-6, -3), 0, (3, -5)), "dead", -1, "back", armed=False,
             dropped=True, sway=2),
        corpse()[0],
    ]
    # fmt: on
    return [fit(pose) for pose in poses]


def relight(habits: Habits, fit: Fit) -> list[Pose]:
    """On tiptoe, it holds a flint up in the far hand and strikes it with the near one."""
    poses = []
    # The striking hand, how far it stretches, and how far the sparks have flown.
    for hand, stretch, flown in [
        ((7, -1), 0, 0), ((5, -3), 0, 0), ((10, 6), 1, 1), ((12, 4), 1, 4), ((10, 1), 1, 7), ((8, 0), 0, 10)
    ]:  # fmt: skip
        grip = Grip(hand, 0, (11, 8))
        pose = Pose((1, 8 + stretch), (0, 6), (-3 - stretch, 1 + stretch), (1, 0), grip, "upward", crane=-2)
        pose = fit(replace(pose, armed=False, loose=habits.set_down, behind_head=True, sway=stretch))
        flint = offset(pose.far_hand, 1, 2)
        motes = [(FLINT, flint)]
        if flown == 1:
            motes.append((GLINT, offset(flint, 1, 1)))
        elif flown:
            for angle, speed in ((100, 0.9), (68, 1.2), (40, 1), (5, 0.8)):
                at = offset(toward(flint, angle, flown * speed + 1), 0, -(flown**2) / 30)
                motes.append((TWINKLE if angle == 68 and flown < 10 else EMBERS[flown // 5], at))
        poses.append(replace(pose, motes=tuple(motes)))
    return poses


def call(manner: Manner, habits: Habits, fit: Fit) -> list[Pose]:
    point = Pose((-2, 6), (2, 5), (-6, 0), (3, 0), habits.pointing, "startled", -1, finger=habits.finger)
    yell = replace(point, spine=(0, 6), face="shout", nod=1, ear="perk")
    return [
        fit(Pose((0, 6), (3, 4), (-3, 0), (2, 0), manner.wary, "wary", -1, crane=1)),
        fit(Pose((-2, 9), (-3, 5), (-5, 2), (3, 4), manner.startled, "startled", 1, sway=-2)),
        fit(Pose((-3, 5), (-1, 5), (-6, 0), (3, 1), manner.startled.moved(0, -2), "startled", sway=1)),
        fit(point),
        yelling(fit(yell), habits.mouth, 3),
        yelling(fit(replace(yell, spine=(1, 5), ear="back", sway=1)), habits.mouth, 6),
        yelling(fit(yell), habits.mouth, 4),
    ]


def probe(habits: Habits, fit: Fit) -> list[Pose]:
    """It keeps its weight well back, jabs, rummages and listens."""
    hand, angle, far_hand = habits.poking
    poses = []
    # The lean, how far the hands are drawn back, the weapon's turn, and how far the leaves have flown.
    for lean, back, turn, flown in [
        (0, 4, 5, 0), (-1, 6, 10, 0), (3, 0, 0, 1), (3, 1, 14, 4), (3, 0, -8, 7), (1, 3, 0, 0)
    ]:  # fmt: skip
        grip = Grip(offset(hand, -back, 0), angle + turn, offset(far_hand, -back * (far_hand[0] > 0), 0))
        pose = Pose((lean // 2, 6), (1 + lean, 5), (-4, 0), (4, 0), grip, "wary", -(lean > 1), sway=lean // 2)
        pose = replace(pose, effort=habits.choke)
        leaves = [
            (leaf, toward((22, 12), way, 2 + flown)) for leaf, way in zip(LEAVES, (105, 55), strict=True)
        ]
        poses.append(fit(replace(pose, motes=tuple(leaves) if flown else ())))
    return poses


def dazed(habits: Habits, fit: Fit) -> list[Pose]:
    poses = []
    # The hip, the lean, the lift of the front foot and the sag of the arms.
    reel = [((-2, 6), -3, 2, 1), ((-2, 7), -4, 3, 1), ((-2, 6), -3, 1, 0)]
    reel += [((-1, 5), -2, 0, -1), ((0, 5), -1, 0, -1), ((-1, 6), -2, 0, 0)]
    for index, (hip, lean, lift, sag) in enumerate(reel):
        grip = habits.flung.moved(0, sag, -6 * sag)
        ear = "level" if lift else "droop"
        pose = fit(Pose(hip, (lean, 5), (-5, 0), (4, lift), grip, "dizzy", sag, ear, sway=-sag))
        stars = []
        for third in range(3):
            x, y = toward((0, 0), 120 * third + 20 * index, 8)
            stars.append((TWINKLE if y < 0 else FAR_STAR, offset(pose.head, 2 + x, habits.crown + y / 4)))
        poses.append(replace(pose, motes=tuple(stars)))
    return poses


def flee(panic: Grip, fit: Fit) -> list[Pose]:
    """It runs bolt upright, with its legs ahead of its wits and sweat flying."""
    poses = []
    for index, stride in enumerate(run(panic, "startled")):
        pose = fit(replace(stride, spine=(index % 3 % 2, 5), nod=1, behind_head=True))
        drop = offset(pose.head, -7 - 3 * (index % 3), (13, 14, 12)[index % 3])
        poses.append(replace(pose, motes=((SWEAT, drop),)))
    return poses


def watch_clips(body: Body, manner: Manner, habits: Habits, fit: Fit = lambda pose: pose) -> dict[str, Clip]:
    """The tags that even a brute has."""
    return {
        "call": body.clip(call(manner, habits, fit), [90, 100, 80, 160, 120, 120, 180]),
        "probe": body.clip(probe(habits, fit), [200, 160, 90, 110, 110, 260], loop=True),
        "dazed": body.clip(dazed(habits, fit), 100, loop=True),
    }


def habit_clips(
    body: Body, manner: Manner, habits: Habits, size: float = 1, fit: Fit = lambda pose: pose
) -> dict[str, Clip]:
    """Every tag of this module. `size` and `fit` are as in `common_clips`."""
    clips = watch_clips(body, manner, habits, fit) | {
        "taken_down": body.clip(taken_down(manner, habits, fit), [90, 120, 80, 100, 60, 50]),
        "relight": body.clip(relight(habits, fit), [110, 170, 60, 70, 80, 130], loop=True),
    }
    if habits.panic:
        ms = round(1000 * RUN_STEP * size / manner.run_speed)
        clips["flee"] = body.clip(flee(habits.panic, fit), ms, loop=True)
    return clips
