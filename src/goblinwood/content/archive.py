"""A packed game: a zip from someone else. Its whole list of files is judged before any is unpacked."""

import hashlib
import os
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from io import BufferedReader, FileIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from goblinwood.content import manifest
from goblinwood.files import UserError
from goblinwood.from_json import shown

MOST_FILES = 20_000  # And as many folders.
MOST_BYTES = 500_000_000  # Unpacked.
MOST_DEPTH = 32  # Folders inside folders.
MOST_ENTRIES = 50_000  # In the zip's list, which also has folders, and Finder's twin of each file.
MOST_LIST_BYTES = 300 * MOST_ENTRIES
_ENTRY_MARK = b"PK\x01\x02"  # Each entry of the list starts with it.
_ENCRYPTED = 1  # A bit of an entry's flags.
_LITTER = ("__MACOSX", "__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini")
_TOO_MANY = f"it has more than {MOST_FILES:,} files"
_TOO_LARGE = f"it is more than {MOST_BYTES // 1_000_000} MB unpacked"


class _Refused(Exception):
    """Why a zip is not opened."""


class _Reader(BufferedReader):
    """`ZipFile` takes the list of files in one read, and would spend seconds on a list of millions."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > MOST_LIST_BYTES:
            raise _Refused(f"{_TOO_MANY}, or their names are too long")
        data = super().read(size)
        if data.count(_ENTRY_MARK) > MOST_ENTRIES:
            raise _Refused(_TOO_MANY)
        return data


def is_litter(name: str) -> bool:
    """A file or folder that a program left, and that is no part of a game."""
    return name in _LITTER or name.startswith("._")


def fault_in(name: str) -> str | None:
    """Why a path, with / between its parts, cannot be in a packed game."""
    parts = name.split("/")
    # Windows reads C: as a drive, and drops the spaces at the end of a name.
    if not parts[0] or any(":" in part or (part not in ("", ".") and not part.strip(". ")) for part in parts):
        return f"the path {shown(name)} could lead out of the game's folder"
    if len(parts) > MOST_DEPTH:
        return f"the path {shown(name)} is more than {MOST_DEPTH} folders deep"
    return None


class Archive:
    """`files` are by their path from the game's folder, wherever in the zip that is."""

    def __init__(self, file: _Reader) -> None:
        self._file = file
        if os.fstat(file.fileno()).st_size > MOST_BYTES + 2 * MOST_LIST_BYTES:
            raise _Refused(_TOO_LARGE)
        try:
            self._zip = ZipFile(file, metadata_encoding="utf-8")  # Finder writes this, and does not say so.
        except UnicodeDecodeError:
            self._zip = ZipFile(file)
        self.files = _from_the_games_folder(_judged(self._zip.infolist()))

    @cached_property
    def digest(self) -> str:
        self._file.seek(0)
        return hashlib.file_digest(self._file, "sha256").hexdigest()[:40]

    def unpack(self, folder: Path) -> None:
        """No entry gives more bytes than the list said: `ZipFile` stops there."""
        for name, entry in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with self._zip.open(entry) as source, (folder / name).open("xb") as target:
                shutil.copyfileobj(source, target)


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    """Whatever goes wrong with the zip, here or in the block, is a UserError."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise _Refused("it is not an ordinary file")
        with _Reader(FileIO(path)) as file:
            yield Archive(file)
    except _Refused as why:
        raise UserError(f"{path}: this zip is refused: {why}.") from None
    except (BadZipFile, EOFError, NotImplementedError, UnicodeDecodeError, zlib.error):
        raise UserError(f"{path}: this is not a zip, or it is damaged. Ask for it again.") from None
    except OSError as error:
        raise UserError(f"{path}: cannot open it: {error.strerror or error}.") from None


def _judged(entries: list[ZipInfo]) -> dict[str, ZipInfo]:
    files: dict[str, ZipInfo] = {}
    folders: set[tuple[str, ...]] = set()
    for entry in entries:
        name = unicodedata.normalize("NFC", entry.filename.replace("\\", "/"))
        if fault := fault_in(name):
            raise _Refused(fault)
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise _Refused(f"{shown(name)} is a link")
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.endswith("/") or not parts or any(map(is_litter, parts)):
            continue
        if entry.flag_bits & _ENCRYPTED:
            raise _Refused("it needs a password. Ask for one without")
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others cannot be held to a size.
            raise _Refused(f"{shown(name)} is not compressed in the usual way (Deflate)")
        if files.setdefault("/".join(parts), entry) is not entry:
            raise _Refused(f"it has {shown(name)} twice")
        folders.update(parts[:depth] for depth in range(1, len(parts)))
        if len(files) > MOST_FILES:
            raise _Refused(_TOO_MANY)
        if len(folders) > MOST_FILES:
            raise _Refused(f"it has more than {MOST_FILES:,} folders")
    if sum(entry.file_size for entry in entries) > MOST_BYTES:
        raise _Refused(_TOO_LARGE)
    return files


def _from_the_games_folder(files: dict[str, ZipInfo]) -> dict[str, ZipInfo]:
    """Explorer and Finder put a folder round the game."""
    places = [name.removesuffix(manifest.NAME) for name in files if name.split("/")[-1] == manifest.NAME]
    if not places:
        raise _Refused(f"it has no {manifest.NAME}, so it is not a game")
    top = min(places, key=len)
    if other := next((place for place in places if not place.startswith(top)), None):
        raise _Refused(f"it has two games, in {shown(top)} and {shown(other)}. Pack each by itself")
    return {name.removeprefix(top): entry for name, entry in files.items() if name.startswith(top)}
