"""The command line. Each command imports only what it needs, so that the window opens quickly."""

import argparse
import io
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.files import UserError

if TYPE_CHECKING:
    from goblinwood.level.model import Level
    from goblinwood.workshop.attempt import Plan
    from goblinwood.workshop.playtest import Run

DONE, BAD_INPUT, INTERRUPTED = 0, 1, 130  # Exit statuses. argparse gives 2 for bad usage.
OLDEST_PYGAME_CE = 2, 5, 2
MOST_SECONDS = 10_000_000
MOST_PLAYTESTS = 1000
QUIET_SECONDS = 1  # Work that takes longer than this shows its progress, this often.
_MAP = "a Tiled map (.tmx or .tmj), or a campaign level's number"


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A map's name may be beyond the console.
    arguments = _parse(list(sys.argv[1:] if argv is None else argv))
    try:
        _require_pygame_ce()
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except UserError as error:
        _tell(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As under `| head`. Python would complain again when it flushed on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INTERRUPTED
    return status


def _parse(argv: list[str]) -> argparse.Namespace:
    about = "A sword game whose enemies see, hear and hunt. With no command, the game opens."
    parser = argparse.ArgumentParser(prog="goblinwood", description=about)
    parser.set_defaults(run=_open_game)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], does: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does)
        sub.set_defaults(run=run)
        return sub

    play = command("play", _play, "play one map, reloading it whenever it is saved")
    simulate = command("simulate", _simulate, "run a map with no window, and print how it ended")
    for sub in (play, simulate):
        sub.add_argument("map", metavar="MAP", help=_MAP)
        sub.add_argument("--seed", type=_seed, metavar="N", help="default: the recording's, or 0")
        driver = sub.add_mutually_exclusive_group()
        driver.add_argument("--input", type=_path, metavar="FILE", help="press the buttons that FILE lists")
        driver.add_argument("--bot", action="store_true", help="let the bot play")
        sub.add_argument("--record", type=_path, metavar="FILE", help="write the attempt as an input file")
        sub.add_argument("--debug", action="store_true", help="show the inspector")
    add = simulate.add_argument
    add("--seconds", type=_seconds, metavar="S", help="default: the recording's length, or 60")
    add("--trace", type=_path, metavar="FILE", help="write every tick as a line of JSON")
    add("--shot", type=_shot, metavar="TICK:PNG", action="append", default=[], help="save that tick's screen")

    add = command("check", _check, "report the errors and warnings in maps").add_argument
    add("maps", metavar="MAP", nargs="+", help=_MAP)
    add("--json", action="store_true", help="print a line of JSON for each map")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--playtest", type=_runs, metavar="N", help="have the bot play on N seeds, and report how it fared")

    add = command("render", _render, "draw a whole map as Tiled does").add_argument
    add("map", metavar="MAP", help=_MAP)
    add("png", metavar="PNG", type=_path, help="the picture to write")
    add("--overlay", action="store_true", help="add cell meanings, patrol lanes, sight ranges and warnings")
    add("--playtest", type=_runs, metavar="N", help="add the overlay, and the bot's routes on N seeds")

    add = command("new", _new, "write a small playable map, ready to open in Tiled").add_argument
    add("path", metavar="PATH", type=_path, help="the .tmx file to write")

    if argv and argv[0] not in commands.choices and _means_play(*argv):
        argv.insert(0, "play")
    return parser.parse_args(argv)


def _means_play(first: str, *rest: str) -> bool:
    """`goblinwood cave.tmx` and `goblinwood --bot 1` play, but `goblinwood simulat 1` is a misspelling."""
    if first.startswith("-"):
        return bool(rest) and first not in ("-h", "--help")
    return not first.isalpha() or os.path.exists(first)  # noqa: PTH110


def _path(text: str) -> Path:
    """A shell leaves the ~ in `--shot 60:~/a.png` and `--record=~/run.txt` as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser can raise.


def _seed(text: str) -> int:
    from goblinwood.workshop.recording import parse_seed

    try:
        return parse_seed(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) <= MOST_SECONDS:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"give a number from 0 to {MOST_SECONDS:,}, not {text!r}")


def _runs(text: str) -> int:
    if text.isdecimal() and 1 <= int(text) <= MOST_PLAYTESTS:
        return int(text)
    raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST_PLAYTESTS}, not {text!r}")


def _shot(text: str) -> tuple[int, Path]:
    tick, _, path = text.partition(":")
    if tick.isdecimal() and path:
        return int(tick), _path(path)
    raise argparse.ArgumentTypeError(f"give a tick and a file, as in 120:shot.png, not {text!r}")


def _require_pygame_ce() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise UserError(
            "Goblinwood needs pygame-ce, and the old pygame is installed in its place. "
            'Run "pip uninstall pygame pygame-ce" and then "pip install pygame-ce".'
        )
    if pygame.version.vernum < OLDEST_PYGAME_CE:
        raise UserError(
            f'pygame-ce {pygame.version.ver} is too old for Goblinwood. Run "pip install -U pygame-ce".'
        )


def _open_game(arguments: argparse.Namespace) -> int:
    from goblinwood.app.launch import open_game

    open_game()
    return DONE


def _play(arguments: argparse.Namespace) -> int:
    from goblinwood.app.launch import play_map
    from goblinwood.level.campaign import resolve
    from goblinwood.workshop.outputs import check_outputs

    path = resolve(arguments.map)
    check_outputs([arguments.record], [path, arguments.input])
    summary = play_map(
        path, _plan(arguments), arguments.record, arguments.debug, _Progress(f"loading {path}")
    )
    if summary:
        print(json.dumps(summary))
    return DONE if summary else BAD_INPUT


def _simulate(arguments: argparse.Namespace) -> int:
    from goblinwood.app import crash
    from goblinwood.workshop import recording
    from goblinwood.workshop.attempt import Attempt
    from goblinwood.workshop.outputs import asked_to_stop, check_outputs
    from goblinwood.workshop.simulate import DEFAULT_TICKS, simulate

    level, plan = _load(arguments.map), _plan(arguments)
    outputs = [arguments.record, arguments.trace, *(path for _, path in arguments.shot)]
    check_outputs(outputs, [*level.sources, arguments.input])
    ticks = DEFAULT_TICKS if plan.ticks is None else plan.ticks
    if arguments.seconds is not None:
        ticks = round(arguments.seconds * TICKS_PER_SECOND)
    attempt = None
    with asked_to_stop() as stop, crash.reported(lambda: attempt):
        attempt = Attempt(level, plan, _tell)
        try:
            options = {"trace": arguments.trace, "shots": arguments.shot, "debug": arguments.debug}
            simulate(attempt, ticks, **options, stop=stop.is_set)
        finally:
            if arguments.record:
                recording.write(attempt.seal(), arguments.record)
    if plan.script and arguments.seconds is None and ticks == attempt.world.tick < plan.script.input_ticks:
        _tell(f"{arguments.input} goes on past tick {ticks}. Give --seconds to run the rest.")
    print(json.dumps(attempt.summary()))
    return INTERRUPTED if stop.is_set() else DONE


def _check(arguments: argparse.Namespace) -> int:
    from goblinwood import catalog
    from goblinwood.level.campaign import resolve
    from goblinwood.workshop import playtest
    from goblinwood.workshop.check import check

    status = DONE
    for path in [resolve(name) for name in arguments.maps]:
        report = check(path, catalog.kinds(), _Progress(f"checking {path}"))
        passed, facts, text = report.passes(arguments.strict), report.as_json(), report.text()
        if not passed:
            status = BAD_INPUT
            _tell(text)
        elif not arguments.json:
            print(text, flush=True)
        if arguments.playtest and report.level and not report.errors:
            runs = _playtest(report.level, arguments.playtest)
            facts["playtest"] = playtest.as_json(runs)
            if not arguments.json:
                print(f"{path}: {playtest.as_text(runs)}", flush=True)
        if arguments.json:
            print(json.dumps(facts), flush=True)
    return status


def _render(arguments: argparse.Namespace) -> int:
    from goblinwood import catalog
    from goblinwood.level.campaign import resolve
    from goblinwood.workshop.outputs import check_outputs
    from goblinwood.workshop.render import render

    path = resolve(arguments.map)
    check_outputs([arguments.png], [path])
    runs = _playtest(_load(arguments.map), arguments.playtest) if arguments.playtest else []
    render(
        path,
        arguments.png,
        catalog.kinds(),
        overlay=arguments.overlay or bool(runs),
        routes=[(run.route, run.outcome) for run in runs],
        progress=_Progress(f"drawing {path}"),
    )
    return DONE


def _new(arguments: argparse.Namespace) -> int:
    from goblinwood.workshop.new import new

    print(new(arguments.path))
    return DONE


def _load(name: str) -> "Level":
    from goblinwood import catalog
    from goblinwood.level.campaign import resolve
    from goblinwood.level.load import load

    path = resolve(name)
    level = load(path, catalog.kinds(), progress=_Progress(f"loading {path}"))
    for warning in level.warnings:
        _tell(str(warning))
    return level


def _plan(arguments: argparse.Namespace) -> "Plan":
    from goblinwood.workshop import recording
    from goblinwood.workshop.attempt import Plan

    script = recording.read(arguments.input) if arguments.input else None
    given = script or recording.Recording()
    return Plan(given.seed if arguments.seed is None else arguments.seed, given.start, script, arguments.bot)


def _playtest(level: "Level", seeds: int) -> "list[Run]":
    from goblinwood.app import crash
    from goblinwood.workshop.attempt import Attempt, Plan
    from goblinwood.workshop.playtest import follow

    runs = []
    attempt = None
    with crash.reported(lambda: attempt):
        for seed in range(seeds):
            _tell(f"playtesting {level.path}: run {seed + 1} of {seeds}")
            attempt = Attempt(level, Plan(seed, bot=True))
            runs.append(follow(attempt))
    return runs


class _Progress:
    def __init__(self, work: str) -> None:
        self._work = work
        self._due = 0.0

    def __call__(self, done: float) -> None:
        self._due = self._due or time.monotonic() + QUIET_SECONDS
        if done < 1 and time.monotonic() >= self._due:
            self._due = time.monotonic() + QUIET_SECONDS
            _tell(f"{self._work}: {done:.0%}")


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
