"""draw a whole map as Tiled does"""

import argparse

from goblinwood.cli.common import DONE, MAP_HELP, Progress, add_style, add_trust, game_for, path, runs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("map", metavar="MAP", help=MAP_HELP)
    add("png", metavar="PNG", type=path, help="the picture to write")
    add("--overlay", action="store_true", help="add cell meanings, patrol lanes, sight ranges and warnings")
    add("--playtest", type=runs, metavar="N", help="add the overlay, and the bot's routes on N seeds")
    add_style(parser, "playtest")
    add_trust(parser)


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.authoring.render import render
    from goblinwood.cli import attempts, playtests
    from goblinwood.content.game import resolve
    from goblinwood.runs.outputs import check_outputs

    source = resolve(arguments.map)
    check_outputs([arguments.png], [source])
    game = game_for(source, arguments.trust)
    played = []
    if arguments.playtest:
        played = playtests.play(attempts.load(source, game), game, arguments.playtest, arguments.style)
    routes = [(life.route, life.outcome) for each in played for life in (*each.earlier, each)]
    overlay, progress = arguments.overlay or bool(played), Progress(f"drawing {source}")
    for note in render(source, arguments.png, game, overlay=overlay, routes=routes, progress=progress):
        print(note)
    return DONE
