"""Has PyInstaller gather Python and the libraries, then lays the game beside them as a wheel would."""

import compileall
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from py_compile import PycInvalidationMode

from goblinwood.files import CONSOLE_PROGRAM
from tools.package import ROOT, BuildError, icon, modules

NAME = "Goblinwood"
WINDOWS = sys.platform == "win32"
COMMAND = CONSOLE_PROGRAM if WINDOWS else "goblinwood"  # The program for a terminal.
# Each program's name, and whether it has a console. On Windows, one program cannot serve for both uses.
PROGRAMS = {NAME: False, COMMAND.removesuffix(".exe"): True} if WINDOWS else {COMMAND: True}
# The player's system has these, and its graphics driver may need newer ones than this system's.
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "api-ms-win-", "ucrtbase")

# With noarchive, modules are files that the programs share.
_SPEC = """
found = Analysis([{start!r}], hiddenimports={wanted!r}, excludes={unwanted!r}, noarchive=True)
libraries = [each for each in found.binaries if not each[0].lower().startswith({system!r})]
programs = [
    EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, console=console, icon={icon!r})
    for name, console in {programs!r}.items()
]
# The game has its own fonts, and pygame's has another licence.
files = [each for each in found.datas if not each[0].endswith("freesansbold.ttf")]
COLLECT(*programs, libraries, files, name={name!r})
"""


def build(work: Path) -> Path:
    """Returns the folder that a player unpacks."""
    work.mkdir()
    (work / "icon.ico").write_bytes(icon.ico())
    spec = _SPEC.format(
        start=str(Path(__file__).with_name("start.py")),
        wanted=modules.wanted(),
        unwanted=["goblinwood", *modules.LEFT_OUT],
        system=SYSTEM_LIBRARIES,
        icon=str(work / "icon.ico") if WINDOWS else None,
        programs=PROGRAMS,
        name=NAME,
    )
    (work / "game.spec").write_text(spec, encoding="utf-8")
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", "game.spec"]
    if subprocess.run(command, cwd=work, env=os.environ | {"PYTHONPATH": ""}).returncode:
        raise BuildError("PyInstaller failed. Its messages are above.")

    folder = work / "dist" / NAME
    add_game(folder / "_internal" / "goblinwood")
    _strip(folder / "_internal")
    (folder / "icon.png").write_bytes(icon.png(max(icon.SIZES)))
    return folder


def add_game(package: Path) -> None:
    """As source: the game finds monsters and props by listing their files, and reads them for mistakes."""
    litter = shutil.ignore_patterns("__pycache__", ".*", "*.tiled-session")
    shutil.copytree(ROOT / "src" / "goblinwood", package, ignore=litter)
    # An archive may change a file's time, and a download does not write bytecode of its own.
    by_content = PycInvalidationMode.CHECKED_HASH
    if not compileall.compile_dir(package, quiet=1, stripdir=package.parent, invalidation_mode=by_content):
        raise BuildError("The game's source does not compile.")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    for source, place in wheel["sources"].items():
        if source != "src":
            shutil.copytree(ROOT / source, package.parent / place, ignore=litter)
    for source, place in wheel["force-include"].items():
        shutil.copy(ROOT / source, package.parent / place)


def _strip(internal: Path) -> None:
    """A Python built from source is mostly debugging symbols. Stripping can break a wheel's libraries."""
    if sys.platform == "linux" and shutil.which("strip"):
        own = [*internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *own], check=False)
