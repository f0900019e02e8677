"""run a map with no window, and print how it ended"""

import argparse
import json
from pathlib import Path

from goblinwood.cli.common import DONE, INTERRUPTED, add_run_arguments, path, tell
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.whole import as_whole

MOST_SECONDS = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)
    add = parser.add_argument
    add("--seconds", type=_seconds, metavar="S", help="default: the recording's length, or 60")
    add("--trace", type=path, metavar="FILE", help="write every tick as a line of JSON")
    add("--shot", type=_shot, metavar="TICK:PNG", action="append", default=[], help="save that tick's screen")


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.app import crash
    from goblinwood.cli.attempts import load, plan_for
    from goblinwood.content.game import resolve
    from goblinwood.runs import recording
    from goblinwood.runs.attempt import Attempt
    from goblinwood.runs.outputs import asked_to_stop, check_outputs
    from goblinwood.runs.simulate import DEFAULT_TICKS, simulate

    map_path, plan = plan_for(arguments)
    level = load(map_path, plan.game)
    outputs = [arguments.record, arguments.trace, *(shot for _, shot in arguments.shot)]
    check_outputs(outputs, [*level.sources, resolve(arguments.map), arguments.input])
    ticks = DEFAULT_TICKS if plan.ticks is None else plan.ticks
    if arguments.seconds is not None:
        ticks = round(arguments.seconds * TICKS_PER_SECOND)
    attempt = None
    with asked_to_stop() as stop, crash.reported(lambda: attempt):
        attempt = Attempt(level, plan, tell)
        try:
            options = {"trace": arguments.trace, "shots": arguments.shot, "debug": arguments.debug}
            simulate(attempt, ticks, **options, stop=stop.is_set)
        finally:
            if arguments.record:
                recording.write(attempt.seal(), arguments.record)
    if plan.script and arguments.seconds is None and ticks == attempt.world.tick < plan.script.input_ticks:
        tell(f"{arguments.input} goes on past tick {ticks}. Give --seconds to run the rest.")
    print(json.dumps(attempt.summary()))
    return INTERRUPTED if stop.is_set() else DONE


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) <= MOST_SECONDS:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"give a number from 0 to {MOST_SECONDS:,}, not {text!r}")


def _shot(text: str) -> tuple[int, Path]:
    tick, _, file = text.partition(":")
    if (tick := as_whole(tick)).isdecimal() and file:
        return int(tick), path(file)
    raise argparse.ArgumentTypeError(f"give a tick and a file, as in 120:shot.png, not {text!r}")
