"""report the errors and warnings in maps, or in a whole game"""

import argparse
import glob
import json
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from goblinwood.cli.common import (
    BAD_INPUT,
    DONE,
    GAME_HELP,
    STYLE_NAMES,
    Progress,
    add_style,
    add_trust,
    game_for,
    offer_for,
    runs,
    tell,
)

if TYPE_CHECKING:
    from goblinwood.check.report import Report
    from goblinwood.content.game import Game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("maps", metavar="MAP", nargs="+", help=GAME_HELP)
    add("--json", action="store_true", help="print a line of JSON for each map")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--playtest", type=runs, metavar="N", help="have the bot play on N seeds, and report how it fared")
    add_style(parser, "playtest", "all")
    add_trust(parser)


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.cli import reports
    from goblinwood.content import library
    from goblinwood.content.game import resolve

    passed, met = True, set()
    for path in [resolve(name) for pattern in arguments.maps for name in _expand(pattern)]:
        if library.is_game(path):
            with library.borrowed(offer_for(path, arguments.trust), trust=arguments.trust) as game:
                for report in reports.of_game(game, Progress):
                    passed &= _show(report, game, arguments, reports.as_named(game, path))
        else:
            game = game_for(path, arguments.trust)
            passed &= _show(
                reports.of_map(path, game, Progress, first=game.folder not in met), game, arguments
            )
            met.add(game.folder)
    return DONE if passed else BAD_INPUT


def _expand(pattern: str) -> list[str]:
    """Windows' shells leave * and ? to the program. A name that matches nothing stays, to be reported."""
    if os.path.lexists(pattern) or not {"*", "?"} & set(pattern):
        return [pattern]
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]  # noqa: PTH207 - it may be absolute.


def _show(
    report: "Report", game: "Game", arguments: argparse.Namespace, named: Callable[[str], str] = str
) -> bool:
    """Print a report, and any playtests of its level. Returns whether it passed."""
    from goblinwood.check import playtest
    from goblinwood.cli import playtests

    passed, facts, text = report.passes(arguments.strict), report.as_json(), named(report.text())
    if not passed:
        tell(text)
    elif not arguments.json:
        print(text, flush=True)
    if arguments.playtest and report.level and not report.errors:
        by_style = {}
        for style in STYLE_NAMES if arguments.style == "all" else [arguments.style]:
            played = playtests.play(report.level, game, arguments.playtest, style)
            by_style[style] = playtest.as_json(played)
            if not arguments.json:
                name = "" if arguments.style == STYLE_NAMES[0] else f"{style}: "
                print(named(f"{report.path}: {name}{playtest.as_text(played)}"), flush=True)
        facts["playtest"], facts["styles"] = next(iter(by_style.values())), by_style
    if arguments.json:
        facts["map"] = named(str(report.path))
        for key, problems in (("errors", report.errors), ("warnings", report.warnings)):
            facts[key] = [named(str(problem)) for problem in problems]
        print(json.dumps(facts), flush=True)
    return passed
