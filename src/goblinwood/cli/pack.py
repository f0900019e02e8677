"""check a game, then write it as one zip to give to a friend"""

import argparse

from goblinwood.cli.common import BAD_INPUT, DONE, Progress, add_trust, offer_for, path, tell
from goblinwood.files import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=path, help="a game folder")
    parser.add_argument("zip", metavar="OUT.zip", type=path, help="the file to write")
    add_trust(parser)


def run(arguments: argparse.Namespace) -> int:
    from goblinwood.authoring.contents import Contents
    from goblinwood.authoring.pack import pack
    from goblinwood.cli.reports import as_named, of_game
    from goblinwood.content import library
    from goblinwood.runs.outputs import check_outputs

    folder, out = arguments.folder, arguments.zip
    if library.is_packed(folder):
        raise UserError(f"{folder}: that is not a folder. Name the one that has the game's game.toml.")
    if out.suffix.lower() != ".zip":
        raise UserError(f"{out}: a packed game's name ends in .zip.")
    check_outputs([out], [])
    with library.borrowed(offer_for(folder, arguments.trust), trust=arguments.trust) as game:
        failed = False
        for report in of_game(game, Progress, packing=True):
            failed |= not report.passes()
            tell(as_named(game, folder)(report.text()))
        if failed:
            tell(f"{out} is not written. Mend the errors above.")
            return BAD_INPUT
        pack(game.folder, Contents(game).names, out)
    print(out)
    return DONE
