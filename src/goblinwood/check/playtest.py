"""`--playtest N`: the bot plays a map on N seeds, and this tells how it fared."""

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from goblinwood.actors.events import Died, WasHit
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.runs.attempt import Attempt

MOST_TICKS = 15 * 60 * TICKS_PER_SECOND
ROUTE_TICKS = 4  # Between the points of a route.
_ENDINGS = {"dead": "died", "stuck": "got stuck", "timeout": "ran out of time"}


@dataclass
class Run:
    seed: int
    outcome: str = "timeout"  # Or exit, dead, stuck.
    ticks: int = 0
    cell: tuple[int, int] = (0, 0)  # Where it ended, as Tiled counts.
    cause: str = ""  # What killed it, or why it was stuck.
    damage: Counter[str] = field(default_factory=Counter)  # By source.
    route: list[tuple[int, int]] = field(default_factory=list)  # Of the feet, in pixels.


def follow(attempt: Attempt) -> Run:
    """Run the bot's attempt to its end, noting where it goes and what hurts it."""
    world, hero, level = attempt.world, attempt.world.hero, attempt.world.level
    run = Run(attempt.plan.seed, route=[(hero.x, hero.y)])
    while not attempt.over and world.tick < MOST_TICKS:
        events = attempt.step()
        if world.tick % ROUTE_TICKS == 0:
            run.route.append((hero.x, hero.y))
        for event in events:
            if event.source is hero and isinstance(event, WasHit):
                run.damage[event.cause] += round(event.damage)
            elif event.source is hero and isinstance(event, Died):
                run.cause = event.cause
    feet = hero.x, min(hero.y, level.pixel_size[1])
    run.route.append(feet)
    run.ticks = world.tick
    (width, height), (left, top) = level.tile_size, level.corner
    run.cell = left + feet[0] // width, top + (feet[1] - 1) // height
    if world.outcome:
        run.outcome = world.outcome
    elif attempt.stuck:
        run.outcome, run.cause = "stuck", attempt.stuck
    return run


def as_json(runs: Sequence[Run]) -> dict[str, object]:
    seconds = _finishing_seconds(runs)
    return {
        "runs": len(runs),
        "finished": len(seconds),
        "median_seconds": round(statistics.median(seconds), 1) if seconds else None,
        "damage": _damage_per_run(runs),
        "failures": [
            {
                "seed": run.seed,
                "outcome": run.outcome,
                "tick": run.ticks,
                "cell": run.cell,
                "cause": run.cause,
            }
            for run in runs
            if run.outcome != "exit"
        ],
    }


def as_text(runs: Sequence[Run]) -> str:
    seconds = _finishing_seconds(runs)
    lines = [f"the bot finished {len(seconds)} of {len(runs)} runs"]
    if seconds:
        lines.append(
            f"time: {statistics.median(seconds):.1f} s (from {min(seconds):.1f} to {max(seconds):.1f})"
        )
    damage = ", ".join(f"{source} {amount:g}" for source, amount in _damage_per_run(runs).items())
    lines.append(f"damage in an average run: {damage or 'none'}")
    for run in runs:
        if run.outcome != "exit":
            ending = f"{_ENDINGS[run.outcome]} at cell {run.cell} after {run.ticks / TICKS_PER_SECOND:.1f} s"
            lines.append(f"seed {run.seed}: {ending}" + (f": {run.cause}" if run.cause else ""))
    return "\n  ".join(lines)


def _finishing_seconds(runs: Sequence[Run]) -> list[float]:
    return [run.ticks / TICKS_PER_SECOND for run in runs if run.outcome == "exit"]


def _damage_per_run(runs: Sequence[Run]) -> dict[str, float]:
    total = sum((run.damage for run in runs), Counter[str]())
    return {source: round(amount / len(runs), 1) for source, amount in total.most_common()}
