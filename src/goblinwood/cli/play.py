"""play one map, reloading it whenever it is saved"""

import argparse
import json

from goblinwood.cli.common import BAD_INPUT, DONE, Progress, add_run_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.app.launch import play_map
    from goblinwood.cli.attempts import plan_for
    from goblinwood.content.game import resolve
    from goblinwood.runs.outputs import check_outputs

    path, plan = plan_for(arguments)
    check_outputs([arguments.record], [path, resolve(arguments.map), arguments.input])
    summary = play_map(path, plan, arguments.record, arguments.debug, Progress(f"loading {path}"))
    if summary:
        print(json.dumps(summary))
    return DONE if summary else BAD_INPUT
