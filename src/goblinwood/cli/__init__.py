"""The command line. Each command imports only what it needs, so that the window opens quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec

import pygame

from goblinwood.cli import check, new, pack, play, render, simulate
from goblinwood.cli.common import BAD_INPUT, DONE, INTERRUPTED, tell
from goblinwood.files import UserError
from goblinwood.version import VERSION

OLDEST_PYGAME_CE = 2, 5, 6
_COMMANDS = {"play": play, "simulate": simulate, "check": check, "render": render, "new": new, "pack": pack}


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    words = list(sys.argv[1:] if argv is None else argv)
    arguments = _parse(words) if words else argparse.Namespace(run=_open_game)  # A parser is slow to build.
    try:
        _require_libraries()
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except UserError as error:
        tell(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As under `| head`. Python would complain again when it flushed on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INTERRUPTED
    return status


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # After a double click on Windows.
            setattr(sys, name, stream := open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream, io.TextIOWrapper):
            if not (stream.isatty() or os.environ.get("PYTHONIOENCODING")):
                stream.reconfigure(encoding="utf-8")  # Windows gives a pipe one language's letters.
            stream.reconfigure(errors="backslashreplace")  # A map's name may be beyond the console.


def _parse(argv: list[str]) -> argparse.Namespace:
    about = "A sword game whose enemies see, hear and hunt. With no command, the game opens."
    parser = argparse.ArgumentParser(prog="goblinwood", description=about)
    parser.add_argument("--version", action="version", version=f"Goblinwood {VERSION}")
    parser.set_defaults(run=_open_game)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    for name, command in _COMMANDS.items():  # Each one's docstring is its help.
        sub = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        sub.set_defaults(run=command.run)
        command.add_arguments(sub)

    if argv and argv[0] not in commands.choices and _means_play(*argv):
        argv.insert(0, "play")
    arguments = parser.parse_args(argv)
    if "check_style" in arguments:
        arguments.check_style(arguments)
    return arguments


def _means_play(first: str, *rest: str) -> bool:
    """`goblinwood cave.tmx` and `goblinwood --bot 1` play, but `goblinwood simulat 1` is a misspelling."""
    if first.startswith("-"):
        return bool(rest) and first not in ("-h", "--help", "--version")
    return not first.isalpha() or os.path.exists(first)  # noqa: PTH110


def _require_libraries() -> None:
    if not find_spec("pytmx"):  # It is imported only once the window is open.
        raise ModuleNotFoundError("No module named 'pytmx'", name="pytmx")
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
