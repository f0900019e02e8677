"""What the commands share: their arguments, their exit statuses, and how they talk to the user."""

import argparse
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from goblinwood.whole import as_whole

if TYPE_CHECKING:
    from goblinwood.content.game import Game
    from goblinwood.content.library import Offer

DONE, BAD_INPUT, INTERRUPTED = 0, 1, 130  # Exit statuses. argparse gives 2 for bad usage.
MAP_HELP = "a Tiled map (.tmx or .tmj), or a campaign level's number"
GAME_HELP = f"{MAP_HELP}; or a whole game: its folder or its zip"
MOST_PLAYTESTS = 1000
# The names in bot.STYLES, which is slow to import. The first is the default.
STYLE_NAMES = ("fight", "novice", "run", "mash", "pogo", "dash", "sneak")
QUIET_SECONDS = 1  # Work that takes longer than this shows its progress, this often.


def add_trust(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--trust", action="store_true", help="let the game's own Python run, now and later")


def game_for(map_path: Path, trust: bool) -> "Game":
    """The game of a map that the command names. `--trust` is remembered."""
    from goblinwood.content import consent, library
    from goblinwood.content.game import folder_of, game_in
    from goblinwood.files import DATA, UserError

    if library.is_game(map_path) and (library.is_packed(map_path) or folder_of(map_path / "map") != DATA):
        raise UserError(
            f"{map_path}: this command takes one map, and that is a whole game. Name a .tmx in it."
        )
    if map_path.suffix == ".py":
        raise UserError(f"{map_path}: that is Python, not a map. Name the game's folder, or a .tmx in it.")
    if (folder := folder_of(map_path)) != DATA and trust:
        consent.give(folder)
    return game_in(folder, trust=trust)


def offer_for(game: Path, trust: bool) -> "Offer":
    """The same for a folder or a zip."""
    from goblinwood.content import consent, library

    offered = library.offer(game)
    if trust and offered.needs_consent:
        consent.give(offered.place)
    return offered


def add_style(parser: argparse.ArgumentParser, needs: str, *more: str) -> None:
    """`needs` is the flag that brings in the bot."""
    names = (*STYLE_NAMES, *more)
    about = f"with --{needs}, how the bot plays: {', '.join(names)} (default: {names[0]})"
    parser.add_argument("--style", choices=names, metavar="NAME", help=about)

    def check(arguments: argparse.Namespace) -> None:
        if arguments.style and not getattr(arguments, needs):
            parser.error(f"--style says how the bot plays, so it needs --{needs}")
        arguments.style = arguments.style or names[0]

    parser.set_defaults(check_style=check)


def add_run_arguments(parser: argparse.ArgumentParser, about: str = MAP_HELP) -> None:
    """Those of both `play` and `simulate`."""
    parser.add_argument("map", metavar="MAP", help=about)
    parser.add_argument("--seed", type=_seed, metavar="N", help="default: the recording's, or 0")
    driver = parser.add_mutually_exclusive_group()
    driver.add_argument("--input", type=path, metavar="FILE", help="press the buttons that FILE lists")
    driver.add_argument("--bot", action="store_true", help="let the bot play")
    add_style(parser, "bot")
    parser.add_argument("--record", type=path, metavar="FILE", help="write the attempt as an input file")
    parser.add_argument("--debug", action="store_true", help="show the inspector")
    add_trust(parser)


def path(text: str) -> Path:
    """A shell leaves the ~ in `--shot 60:~/a.png` and `--record=~/run.txt` as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser can raise.


def runs(text: str) -> int:
    if (text := as_whole(text)).isdecimal() and 1 <= int(text) <= MOST_PLAYTESTS:
        return int(text)
    raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST_PLAYTESTS}, not {text!r}")


def _seed(text: str) -> int:
    from goblinwood.runs.recording import parse_seed

    try:
        return parse_seed(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def tell(message: str) -> None:
    print(message, file=sys.stderr)


class Progress:
    def __init__(self, work: str) -> None:
        self._work = work
        self._due = 0.0

    def __call__(self, done: float) -> None:
        self._due = self._due or time.monotonic() + QUIET_SECONDS
        if done < 1 and time.monotonic() >= self._due:
            self._due = time.monotonic() + QUIET_SECONDS
            tell(f"{self._work}: {done:.0%}")
