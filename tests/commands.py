"""Runs the game's commands as a user would, and writes the small game folders that they are run on."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

import goblinwood
from driving import write_map
from goblinwood.cli import main
from goblinwood.content.game import game_of

SRC = Path(goblinwood.__file__).parents[1]
MAIN = "import sys; from goblinwood.cli import main; sys.exit(main(sys.argv[1:]))"
# With this before it, the folders monsters/ and props/ stand in for the package's, which no test writes into.
IN_PACKAGE = (
    "import os, goblinwood.monsters as m, goblinwood.props as p\n"
    "m.__path__.append(os.path.abspath('monsters')); p.__path__.append(os.path.abspath('props'))\n"
)
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need privileges there")


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def make_game(folder, files):
    return game_of(write_files(folder, {"game.toml": "format = 1", **files}) / "map.tmx", trust=True)


def make_map(game, text, **options):
    return write_map(game.folder / "map.tmx", text, game=game, **options)


def command(capsys, *arguments):
    """The exit status, the output and the messages of a command that is run in this process."""
    status = main([str(each) for each in arguments])
    return status, *capsys.readouterr()


def start_python(folder, *arguments, src=SRC):
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(src)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def finish(process, seconds=60):
    """The exit status, the output and the messages."""
    with process:
        try:
            out, err = process.communicate(timeout=seconds)
        finally:
            process.kill()
    return process.returncode, out, err


def python(folder, *arguments, src=SRC):
    return finish(start_python(folder, *arguments, src=src))
