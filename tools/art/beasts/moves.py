"""An animation before it is drawn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..pixels import Pixels
from ..sheet import Clip

WINDUP_MS, HOLD_MS, STRIKE_MS, RECOVER_MS = 80, 200, 70, 120


@dataclass(frozen=True)
class Move:
    """The poses of one tag, timed as a `Clip` is."""

    poses: Sequence[Any]
    ms: int | Sequence[int]
    loop: bool = True


def attack(
    name: str, windup: Sequence[Any], strike: Sequence[Any] | Move, recover: Sequence[Any]
) -> dict[str, Move]:
    """An attack's three tags. The wind-up holds its last pose; a strike plays once, unless a `Move`."""
    return {
        f"{name}_windup": Move(windup, [WINDUP_MS] * (len(windup) - 1) + [HOLD_MS], loop=False),
        f"{name}_strike": strike if isinstance(strike, Move) else Move(strike, STRIKE_MS, loop=False),
        f"{name}_recover": Move(recover, RECOVER_MS, loop=False),
    }


def drawn(moves: Mapping[str, Move], draw: Callable[[Any], Pixels]) -> dict[str, Clip]:
    return {tag: Clip([draw(pose) for pose in move.poses], move.ms, move.loop) for tag, move in moves.items()}
