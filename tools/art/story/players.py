"""The King as a thief and as a porter, and goblins who have never seen a morning."""

from dataclasses import replace

from ..beasts import king, king_rig
from ..beasts.gait import frame_ms, turns, wave
from ..beasts.hide import Beast
from ..beasts.moves import Move, drawn
from ..cast import goblin
from ..cast.puppet import write_cropped
from ..cast.tribe import Grip, Pose

BELL_HAND = (31, 47)  # From his feet. Scenes hang the bell there.


def _carrying(pose: king_rig.Pose) -> king_rig.Pose:
    return replace(pose, far_hand=BELL_HAND, armed=False)


def _king(*, beaten: bool) -> dict[str, Move]:
    """Beaten, he has no crown and no mace."""
    plain = king.moves()
    moves = {tag: plain[tag] for tag in ("idle", "talk", "laugh", "walk", "run", "jump", "fall", "roar")}
    if beaten:
        trudge = king.stride(replace(king.STAND, lean=10), 12, 3, 0.5, 2)
        moves = {"idle": plain["idle"], "talk": plain["talk"], "walk": Move(trudge, frame_ms(12, 36, 8))}
        moves = {
            tag: Move([replace(pose, crown=None, eyes="wince") for pose in move.poses], move.ms)
            for tag, move in moves.items()
        }
    carrying = {
        f"{tag}_carrying": Move([*map(_carrying, move.poses)], move.ms, move.loop)
        for tag, move in moves.items()
    }
    if beaten:
        for tag, move in moves.items():
            moves[tag] = Move([replace(p, far_hand=(19, 13), armed=False) for p in move.poses], move.ms)
    return moves | carrying


def _blinking() -> list[Pose]:
    """It peers under its hand, and screws its eyes shut again."""
    stand = Pose((0, 6), (0, 5), (-4, 0), (4, 0), Grip((5, 9), 0, (-5, -4)), armed=False, dropped=True)
    faces = ["pained"] * 4 + ["wary", "pained", "wary", "wary", "startled", "startled", "pained", "pained"]
    return [replace(stand, face=face, spine=(-(face == "pained"), 5), nod=1) for face in faces]


def _basking() -> list[Pose]:
    seated = Pose((-1, 2), (-2, 5), (6, 0), (8, 0), Grip((-5, -6), 0, (-3, -6)), "calm", 1, armed=False)
    return [
        replace(seated, far_foot=(8, max(0, round(wave(t, 2)))), ear="level" if t < 0.5 else "droop")
        for t in turns(6)
    ]


def build() -> None:
    for name, beaten in (("king_thief", False), ("king_porter", True)):
        write_cropped(name, drawn(_king(beaten=beaten), king_rig.draw), Beast.anchor)
    body = goblin.Goblin()
    clips = {"idle": body.clip(_blinking(), 150, loop=True), "bask": body.clip(_basking(), 200, loop=True)}
    write_cropped("goblin_at_dawn", clips)
