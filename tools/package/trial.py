"""Uses a download as a player and a maker would. Its runs must end with the source's checksums."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from tools.package import ROOT, BuildError

OLD_RECORDINGS = ROOT / "tests" / "release" / "1.0.0" / "recordings"
GIVE_UP_SECONDS = 600
# The game itself imports none of these, but for hashlib, which must work without OpenSSL.
IMPORTS = "import asyncio, colorsys, csv, decimal, fractions, graphlib, hashlib, secrets, pygame.gfxdraw\n"


def run(program: Path, folder: Path) -> None:
    """`folder` is for what it writes."""

    def download(*arguments: str | Path) -> str:
        return _output([program, *arguments], folder)

    def compare(*arguments: str | Path) -> None:
        played = download("simulate", *arguments)
        expected = _output([sys.executable, ROOT / "game.py", "simulate", *arguments], folder)
        if json.loads(played)["checksum"] != json.loads(expected)["checksum"]:
            raise BuildError(f"The download plays differently.\nIt gave {played}The source gave {expected}")

    compare("5", "--bot", "--seconds", "15", "--shot", "60:shot.png")

    recording = OLD_RECORDINGS / "01-start-a.txt"
    lines = recording.read_text(encoding="utf-8").splitlines()
    checksum = [line.split()[-1] for line in lines if line.startswith("# checksum")][-1]
    if json.loads(download("simulate", "1", "--input", recording))["checksum"] != checksum:
        raise BuildError(f"The download does not replay {recording}.")

    download("new", "--game", "이끼")
    monster = folder / "이끼" / "monsters" / "toadstool.py"
    monster.write_text(IMPORTS + monster.read_text(encoding="utf-8"), encoding="utf-8")
    compare("이끼/maps/glade.tmx", "--bot", "--seconds", "10", "--trust")
    download("pack", "이끼", "moss.zip")
    download("check", "moss.zip", "--trust")
    if "이끼" not in download("check", "이끼/maps/*.tmx"):
        raise BuildError("The download does not print a Korean path.")

    project = json.loads(next(folder.glob("이끼/maps/*.tiled-project")).read_bytes())
    for entry in project["commands"]:
        if not program.samefile(entry["command"]) or shlex.split(entry["arguments"])[0] != "play":
            raise BuildError(f"Tiled would not start the download with {entry}.")


def _output(command: list[str | Path], folder: Path) -> str:
    """With no Python on the path, and none of the builder's saves."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    variables |= {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "GOBLINWOOD_HOME": str(folder / "home"),
    }
    if command[0] != sys.executable:
        variables |= {"PATH": "", "WINEPATH": ""}
    done = subprocess.run(
        command, cwd=folder, env=variables, capture_output=True, encoding="utf-8", timeout=GIVE_UP_SECONDS
    )
    if done.returncode:
        raise BuildError(f"This failed: {shlex.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout
