"""Does what docs/make-a-game.md says, reading the commands and the files from the page.

`.ci/run` installs the wheel twice, which is the page's first step, and names the two virtual environments in
GOBLINWOOD_INSTALLS. Without that, the author and the friend both use this checkout.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/make-a-game.md").read_text(encoding="utf-8")
BLOCK = re.compile(
    r"([^\n]*)\n\n```(\w+)\n(.*?)```", re.DOTALL
)  # The line before it, its language, its text.
# `goblinwood play`, with someone at the keyboard who says yes, starts a new game, and names what he meets.
PLAYER = f"""
import sys
sys.path.append({str(ROOT / "tests")!r})
from driving import Driver
from goblinwood.app import shell, window
from goblinwood.cli import main

def run(app, stop):
    player = Driver(app)
    if player.showing == "Consent":
        print("asked")
        player.choose("Yes, I trust its maker")
    player.until("Title").new_game().until("Story").go("ESCAPE").until("Play").wait(10)
    print(*(each.kind for each in player.world.level.placements))

shell.App.run, window._UNSEEN_DRIVERS = run, ()
sys.exit(main(sys.argv[1:]))
"""


class Computer:
    def __init__(self, folder, venv):
        self.folder, self._venv = folder, venv
        self._environment = {name: value for name, value in os.environ.items() if not name.startswith("PYT")}
        self._environment |= {"GOBLINWOOD_HOME": str(folder / "home"), "SDL_AUDIODRIVER": "none"}
        self._environment |= {} if venv else {"PYTHONPATH": str(ROOT / "src")}
        folder.mkdir()

    def run(self, line):
        program, *arguments = shlex.split(line)
        if arguments[0] == "play":
            command = [Path(self._venv, "bin/python") if self._venv else sys.executable, "-c", PLAYER]
        elif self._venv:
            command = [Path(self._venv, "bin", program)]
        else:
            command = [sys.executable, "-m", program, *["-p", "goblinwood.testing"] * (program == "pytest")]
        options = {"cwd": self.folder, "env": self._environment, "capture_output": True, "text": True}
        done = subprocess.run([*command, *arguments], **options, timeout=120)
        assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
        return done.stdout


def follow(text, computer):
    """Returns what the commands printed."""
    printed = ""
    for before, language, block in BLOCK.findall(text):
        quoted = re.findall(r"`([^`]+)`", before)
        if language == "sh":
            printed += "".join(map(computer.run, block.splitlines()))
        elif language == "python":
            (computer.folder / quoted[-1]).write_text(block, encoding="utf-8")
        else:
            mark, path = quoted[0], computer.folder / quoted[1]
            lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
            path.write_text("".join(line + block * (mark in line) for line in lines), encoding="utf-8")
    return printed


def test_the_tutorial_ends_with_a_friend_playing_the_new_monster_and_prop(tmp_path):
    installs = os.environ.get("GOBLINWOOD_INSTALLS", os.pathsep).split(os.pathsep)
    author, friend = (
        Computer(tmp_path / "the author", installs[0]),
        Computer(tmp_path / "friend", installs[1]),
    )
    making, giving = PAGE[PAGE.index("## 2.") :].split("## 8.")

    printed = follow(making, author)
    assert "4 passed" in printed
    assert printed.count("the bot finished 1 of 1 runs") == 2
    assert "asked" not in printed

    packed = shutil.move(author.folder / "mossdeep.zip", friend.folder)
    shutil.rmtree(author.folder)
    with ZipFile(packed) as files:
        everything = b"".join(map(files.read, files.namelist()))
    for place in (author.folder, installs[0] or ROOT, sys.prefix):
        assert os.fsencode(place) not in everything
    assert {"asked", "Boar", "Seedpod", "Toadstool"} <= set(follow(giving, friend).split())
