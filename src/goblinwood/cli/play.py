"""play one map, reloading it whenever it is saved; or a whole game"""

import argparse
import json
from pathlib import Path

from goblinwood.cli.common import BAD_INPUT, DONE, GAME_HELP, Progress, add_run_arguments, offer_for
from goblinwood.files import DATA, UserError

_OF_ONE_MAP = ("seed", "input", "bot", "record")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser, GAME_HELP)


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.app.launch import play_map
    from goblinwood.cli.attempts import plan_for
    from goblinwood.content import library
    from goblinwood.content.game import resolve
    from goblinwood.runs.outputs import check_outputs

    if library.is_game(resolve(arguments.map)):
        return _play_game(Path(arguments.map), arguments)
    path, plan = plan_for(arguments)
    check_outputs([arguments.record], [path, resolve(arguments.map), arguments.input])
    if plan.game.folder != DATA:
        from goblinwood.app.launcher import follow_project

        follow_project(plan.game)
    summary = play_map(path, plan, arguments.record, arguments.debug, Progress(f"loading {path}"))
    if summary:
        print(json.dumps(summary))
    return DONE if summary else BAD_INPUT


def _play_game(path: Path, arguments: argparse.Namespace) -> int:
    from goblinwood.app.launch import play_game

    for flag in _OF_ONE_MAP:
        if getattr(arguments, flag) is not None and getattr(arguments, flag) is not False:
            raise UserError(
                f"{path}: --{flag} is for one map, and this is a whole game. Name one of its maps."
            )
    play_game(offer_for(path, arguments.trust), trust=arguments.trust, debug=arguments.debug)
    return DONE
