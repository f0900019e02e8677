"""The moves that all goblins share. What one knows shows in its stance.

Unaware, it slouches with its weapon at rest. Suspicious, it cranes forward on tiptoe with its ear
pricked. Alert, it drops into a wide crouch with its weapon forward. Only a wind-up lifts the weapon
behind the head.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..rig import offset
from ..sheet import Clip
from .tribe import Body, Grip, Pose

# One leg's cycle, from the heel's contact. A planted foot slips back by one step a frame.
WALK_STRIDE, WALK_STEP = [(4, 0), (2, 0), (0, 0), (-2, 0), (-4, 0), (-4, 1), (-1, 2), (3, 2)], 2
RUN_STRIDE, RUN_STEP = [(3, 0), (-1, 0), (-5, 1), (-7, 4), (-2, 3), (4, 3)], 4
SPLAYED = Grip((-9, -2), 150, (9, -2))


@dataclass(frozen=True)
class Manner:
    """How one character carries itself. Speeds are in px/s."""

    at_ease: Grip
    wary: Grip
    alert: Grip
    startled: Grip
    walk_speed: float = 29
    run_speed: float = 48


def idle(grip: Grip) -> list[Pose]:
    breath = [(0, 0, "droop"), (0, 0, "droop"), (1, 1, "droop"), (1, 0, "droop")]
    breath += [(0, -1, "droop"), (0, 0, "level"), (1, 1, "droop"), (1, 0, "droop")]
    return [
        Pose((0, 7), (1, 5 - sag), (-3, 0), (2, 0), grip.moved(0, lag), "calm", -sag, ear, sway=sag)
        for sag, lag, ear in breath
    ]


def walk(grip: Grip) -> list[Pose]:
    bob, swing = [6, 6, 7, 7] * 2, [-1, -1, 0, 1, 1, 1, 0, -1]
    return [
        Pose((0, bob[i]), (1, 5), foot, WALK_STRIDE[i - 4], grip.moved(swing[i], 0), "calm", sway=i // 2 % 2)
        for i, foot in enumerate(WALK_STRIDE)
    ]


def run(grip: Grip, face: str = "angry") -> list[Pose]:
    bob, swing, ears = [6, 5, 7] * 2, [-1, 0, 1, 1, 0, -1], ["back", "back", "level"] * 2
    return [
        Pose(
            (0, bob[i]),
            (4, 4),
            foot,
            RUN_STRIDE[i - 3],
            grip.moved(swing[i], 0),
            face,
            0,
            ears[i],
            sway=i % 3,
        )
        for i, foot in enumerate(RUN_STRIDE)
    ]


def look(grip: Grip) -> list[Pose]:
    # The hip, the spine, the nod and the crane: peer ahead, sniff the ground, then stretch up.
    sweep = [((1, 8), (2, 5), 0, 2), ((1, 8), (4, 5), 0, 3), ((1, 7), (5, 3), -1, 3)]
    sweep += [((1, 8), (4, 4), 0, 2), ((1, 8), (1, 6), 1, 2), ((1, 8), (2, 5), 1, 2)]
    return [
        Pose(hip, spine, (-3 - crane, crane - 1), (1, 0), grip, "wary", nod, crane=crane, sway=nod)
        for hip, spine, nod, crane in sweep
    ]


def notice(manner: Manner) -> list[Pose]:
    return [
        Pose((0, 5), (0, 4), (-4, 0), (3, 0), manner.at_ease.moved(0, 2), "startled", ear="level"),
        Pose((-1, 11), (-1, 6), (-4, 4), (2, 5), manner.startled, "startled", 1, sway=-1),
        Pose((-1, 11), (-1, 5), (-5, 6), (4, 7), manner.startled.moved(0, 1), "startled", 1, sway=1),
        Pose((0, 4), (2, 4), (-5, 0), (4, 0), manner.alert, "shout", sway=2),
        Pose((0, 5), (3, 5), (-5, 0), (4, 0), manner.alert, "shout"),
    ]


def ready(grip: Grip) -> list[Pose]:
    return [
        Pose((sag - 1, 6 - sag), (2, 5), (-6, 0), (4, 0), grip.moved(0, lag), sway=sag)
        for sag, lag in [(0, -1), (0, 0), (1, 1), (1, 0)]
    ]


def jump(grip: Grip) -> list[Pose]:
    return [
        Pose((0, 8), (2, 5), (-3, 0), (-1, 1), grip.moved(0, -1), nod=1, ear="droop", sway=1),
        Pose((0, 8), (2, 5), (-3, 2), (3, 4), grip, nod=1, ear="level", sway=2),
    ]


def fall(grip: Grip) -> list[Pose]:
    return [
        Pose((0, 7), (1, 5), (-3, 1 + kick), (3, 2 - kick), grip.moved(0, kick), nod=-1, ear=ear, sway=-kick)
        for kick, ear in [(0, "perk"), (1, "back")]
    ]


def hurt(manner: Manner) -> list[Pose]:
    return [
        Pose((0, 7), (-4, 4), (2, 1), (6, 4), manner.startled, "pained", 1, sway=-2),
        Pose((-1, 6), (-2, 5), (-2, 0), (4, 2), manner.startled.moved(0, -1, 15), "pained", sway=-1),
        Pose((-1, 5), (1, 4), (-5, 0), (3, 0), manner.alert.moved(0, 0, -15), "pained", -1, "droop"),
    ]


def tumble() -> list[Pose]:
    """An upright and a half-tipped sprawl, each at four right angles: an even spin in eight frames."""
    upright = Pose((0, 7), (0, 5), (-4, 1), (4, 2), SPLAYED, "pained", armed=False)
    tipped = Pose(
        (3, 8), (-4, 3), (4, 1), (9, 7), Grip((-6, -4), 0, (6, 5)), "pained", 1, "droop", armed=False
    )
    return [replace(pose, roll=quarters) for quarters in range(4) for pose in (upright, tipped)]


def corpse() -> list[Pose]:
    """It lands on its chin, bounces once, and its heels come down last."""
    sprawl = Grip((0, -1), 0, (9, -1))
    return [
        Pose(hip, spine, near, far, sprawl, "dead", 0, ear, armed=False, dropped=True)
        for hip, spine, near, far, ear in [
            ((-6, 5), (8, -4), (-11, 10), (-8, 12), "perk"),
            ((-6, 6), (9, -2), (-13, 8), (-11, 11), "perk"),
            ((-6, 3), (9, -2), (-13, 6), (-10, 9), "back"),
            ((-6, 2), (9, -1), (-15, 0), (-12, 6), "back"),
            ((-6, 2), (9, -1), (-15, 0), (-14, 2), "back"),
        ]
    ]


def stretched(pose: Pose, legs: int, back: int, stride: float = 1) -> Pose:
    """Fit a common goblin's pose to one whose legs and back are longer by some px."""
    (x, y), (lean, rise) = pose.hip, pose.spine
    if rise <= 1:  # Lying down, it keeps its head where it was.
        near, far = (offset(foot, -legs - back, 0) for foot in (pose.near_foot, pose.far_foot))
        return replace(pose, hip=(x - back, y), spine=(lean + back, rise), near_foot=near, far_foot=far)
    near, far = ((round(foot[0] * stride), foot[1]) for foot in (pose.near_foot, pose.far_foot))
    hip = x, y + (legs if y > 4 else legs // 2)
    return replace(pose, hip=hip, spine=(lean, rise + back), near_foot=near, far_foot=far)


def common_clips(
    body: Body, manner: Manner, size: float = 1, fit: Callable[[Pose], Pose] = lambda pose: pose
) -> dict[str, Clip]:
    """Every tag but the attack. `fit` adapts each pose to a body `size` times as long in the leg."""

    def clip(poses: list[Pose], ms: int | list[int], loop: bool = False) -> Clip:
        return body.clip([fit(pose) for pose in poses], ms, loop)

    return {
        "idle": clip(idle(manner.at_ease), [320, 240, 240, 320, 240, 120, 240, 320], loop=True),
        "walk": clip(walk(manner.at_ease), round(1000 * WALK_STEP * size / manner.walk_speed), loop=True),
        "run": clip(run(manner.alert), round(1000 * RUN_STEP * size / manner.run_speed), loop=True),
        "jump": clip(jump(manner.alert), 90),
        "fall": clip(fall(manner.alert.moved(0, 1)), 90, loop=True),
        "look": clip(look(manner.wary), [110, 300, 260, 100, 300, 130], loop=True),
        "notice": clip(notice(manner), [40, 70, 110, 60, 100]),
        "ready": clip(ready(manner.alert), round(110 * size), loop=True),
        "hurt": clip(hurt(manner), [110, 90, 90]),
        "dead": clip(tumble(), round(45 * size), loop=True),
        "corpse": clip(corpse(), [60, 80, 90, 140, 400]),
    }
