"""write a small playable map, or with --game a whole game, ready to open in Tiled"""

import argparse

from goblinwood.cli.common import DONE, path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", type=path, help="the .tmx file, or the game's folder")
    parser.add_argument("--game", action="store_true", help="write two levels, a monster and a Tiled project")


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.authoring.new import new
    from goblinwood.authoring.new_game import new_game

    print(new_game(arguments.path) if arguments.game else new(arguments.path))
    return DONE
