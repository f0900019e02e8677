"""Where the game's own files are, and the error for a file that a user can mend."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the asset folders inside the package; a checkout has them at its top level.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
SPRITES = DATA / "sprites"
MAPS = DATA / "maps"
SOUNDS = DATA / "sounds"
RELEASES = DATA / "releases"


class UserError(Exception):
    """Bad input. Its text is the whole message for the user: the file, the cause, and what to do."""
