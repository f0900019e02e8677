"""Where the game's own files and the player's are, and the error for a file that a user can mend."""

import os
import sys
from pathlib import Path

import pygame

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the asset folders inside the package; a checkout has them at its top level.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
SPRITES = DATA / "sprites"
MAPS = DATA / "maps"
SOUNDS = DATA / "sounds"
RELEASES = DATA / "releases"
IN_CHECKOUT = DATA != _PACKAGE / "data"
IN_DOWNLOAD = hasattr(sys, "frozen")  # Built by tools/package. There, sys.executable is the game itself.
CONSOLE_PROGRAM = "goblinwood-console.exe"  # The Windows download's second program, which can print.


def user_folder() -> Path | None:
    """Where saves, settings, games and crash reports go. None if the system will not make such a folder."""
    if home := os.environ.get("GOBLINWOOD_HOME"):
        return Path(home).expanduser()
    try:
        return Path(pygame.system.get_pref_path("", "Goblinwood"))
    except pygame.error:
        return None


class UserError(Exception):
    """Bad input. Its text is the whole message for the user: the file, the cause, and what to do."""
