"""report the errors and warnings in maps"""

import argparse
import json

from goblinwood.cli.common import (
    BAD_INPUT,
    DONE,
    MAP_HELP,
    STYLE_NAMES,
    Progress,
    add_style,
    add_trust,
    game_for,
    runs,
    tell,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("maps", metavar="MAP", nargs="+", help=MAP_HELP)
    add("--json", action="store_true", help="print a line of JSON for each map")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--playtest", type=runs, metavar="N", help="have the bot play on N seeds, and report how it fared")
    add_style(parser, "playtest", "all")
    add_trust(parser)


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.check import playtest
    from goblinwood.check.report import check
    from goblinwood.cli import playtests
    from goblinwood.content.game import resolve

    status = DONE
    for path in [resolve(name) for name in arguments.maps]:
        game = game_for(path, arguments.trust)
        report = check(path, game, Progress(f"checking {path}"))
        passed, facts, text = report.passes(arguments.strict), report.as_json(), report.text()
        if not passed:
            status = BAD_INPUT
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
                    print(f"{path}: {name}{playtest.as_text(played)}", flush=True)
            facts["playtest"], facts["styles"] = next(iter(by_style.values())), by_style
        if arguments.json:
            print(json.dumps(facts), flush=True)
    return status
