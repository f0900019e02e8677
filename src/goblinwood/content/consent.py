"""Whose Python may run. Each consent is one small file in the player's folder, named after a game's place.

A zip's place is named after its contents (see `library.py`), so a changed zip is asked about again.
"""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from goblinwood.files import UserError, user_folder

WARNING = "can do whatever any program can"
CODE_FOLDERS = ("monsters", "props")  # The game imports these, and nothing else by itself.
_CODE_SUFFIXES = (".py", ".pyw", ".pyc", ".so", ".pyd")  # All that Python can import, on any system.
_CACHE = "__pycache__"  # Python reads a file in it only for a .py that is there too.


def code_among(names: Iterable[str]) -> list[str]:
    """Those of a game's files that it would run. A name is a path from the game's folder."""
    paths = (PurePosixPath(name) for name in names)
    return sorted(
        str(path)
        for path in paths
        if path.parts[0].lower() in CODE_FOLDERS
        and path.suffix.lower() in _CODE_SUFFIXES
        and _CACHE not in path.parts
    )


def code_in(folder: Path) -> list[str]:
    """The same for a folder. Python follows a link to a package, so this does too, one step."""
    patterns = ("**/*", "*/__init__.*")
    files = {path for name in CODE_FOLDERS for each in patterns for path in (folder / name).glob(each)}
    return code_among(path.relative_to(folder).as_posix() for path in files)


def given(place: Path) -> bool:
    record = _record(place)
    return record is not None and os.path.isfile(record)  # noqa: PTH113 - Path.is_file can raise.


def give(place: Path) -> bool:
    """Returns whether it will be remembered."""
    if not (record := _record(place)):
        return False
    try:
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_bytes(os.fsencode(os.path.realpath(place)))  # For a person who looks.
    except OSError:
        return False
    return True


def withdraw(place: Path) -> None:
    if record := _record(place):
        record.unlink(missing_ok=True)


def refusal(game: Path, code: list[str]) -> UserError:
    """What a command says when it has no consent."""
    return UserError(
        f"{game}: this game has Python of its own ({code[0]}), which {WARNING}. "
        "If you trust its maker, add --trust."
    )


def name_for(place: Path) -> str:
    """A file's name that stands for a place."""
    return hashlib.sha256(os.fsencode(os.path.realpath(place))).hexdigest()[:40]


def _record(place: Path) -> Path | None:
    home = user_folder()
    return home / "consent" / f"{name_for(place)}.txt" if home else None
