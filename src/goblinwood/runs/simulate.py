"""`simulate`: runs an attempt with no window, at full speed, writing a trace and pictures on the way."""

import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from goblinwood.actors.events import Event
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.runs.attempt import Attempt, health
from goblinwood.runs.outputs import writing
from goblinwood.world import World

DEFAULT_TICKS = 60 * TICKS_PER_SECOND


def simulate(
    attempt: Attempt,
    ticks: int,
    *,
    trace: Path | None = None,
    shots: Sequence[tuple[int, Path]] = (),
    debug: bool = False,
    stop: Callable[[], bool] = lambda: False,
) -> None:
    """Run until the exit, the hero's death, tick `ticks`, a stuck bot, or `stop`."""
    world = attempt.world
    photographer = None
    if shots:
        from goblinwood.runs.shots import Photographer  # Only pictures need the view.

        photographer = Photographer(world, shots, debug=debug)
    with ExitStack() as stack:
        lines = None
        if trace:
            stack.enter_context(writing(trace))
            lines = stack.enter_context(trace.open("w", encoding="utf-8", newline="\n"))
        while world.tick < ticks and not (attempt.over or stop()):
            events = attempt.step()
            if lines:
                print(trace_line(world, events), file=lines)
            if photographer:
                photographer.watch(events)
    if attempt.stuck and not world.outcome:
        attempt.tell(f"The bot is stuck at tick {world.tick}: {attempt.stuck}")
    for note in photographer.finish() if photographer else ():
        attempt.tell(note)


def trace_line(world: World, events: Sequence[Event]) -> str:
    actors = [
        {
            "id": actor.id,
            "kind": actor.kind,
            "state": actor.state,
            "x": actor.x,
            "y": actor.y,
            "facing": actor.facing,
            "hp": health(actor),
        }
        for actor in (world.hero, *world.enemies)
    ]
    return json.dumps({"tick": world.tick, "actors": actors, "events": [_told(event) for event in events]})


def _told(event: Event) -> dict[str, object]:
    told = {"event": event.did.value, "id": event.id, "kind": event.kind, "x": event.x, "y": event.y}
    extras = {"direction": event.direction, "value": event.value, "note": event.note}
    return told | {name: value for name, value in extras.items() if value}
