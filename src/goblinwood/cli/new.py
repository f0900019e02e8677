"""write a small playable map, ready to open in Tiled"""

import argparse

from goblinwood.cli.common import DONE, path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", type=path, help="the .tmx file to write")


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.authoring.new import new

    print(new(arguments.path))
    return DONE
