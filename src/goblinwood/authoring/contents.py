"""The files of a game folder, and whether they would still find each other on a friend's computer."""

import json
import os
import posixpath
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from goblinwood.content import archive, manifest
from goblinwood.content.game import Game, assets_named
from goblinwood.files import DATA, MAPS, SOUNDS, SPRITES, UserError
from goblinwood.level import limits
from goblinwood.level.problems import Fault, Problem, plain
from goblinwood.level.sources import Sources

MAP_SUFFIXES = (".tmx", ".tmj")
_TILED = {
    ".tmx": "map",
    ".tmj": "map",
    ".tsx": "tileset",
    ".tsj": "tileset",
    ".tx": "template",
    ".tj": "template",
}
_LEFT_OUT = (".zip", ".tiled-session")
_SHIPPED = (manifest.NAME, MAPS.name, SPRITES.name, SOUNDS.name)  # The rest of a checkout is not the game.
_BUILT_IN = ":/"  # How Tiled names a file that is inside Tiled.


class Contents:
    """`errors` are what would not work anywhere else. A name is a path from the game's folder."""

    def __init__(self, game: Game) -> None:
        self._game, self._folder = game, game.folder
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.names = sorted(self._walk())
        self.used: set[str] = set()  # Those that another file names.
        self._by_lower_case: dict[str, str] = {}
        for name in self.names:
            if (twin := self._by_lower_case.setdefault(_tidy(name).lower(), name)) != name:
                self._error(name, f"on Windows and macOS it would be the same file as {twin}. Rename one.")
        about = game.manifest
        scenes = *about.opening, *about.ending.maps
        for reference in (*about.levels, *scenes, about.village, about.title_screen.level):
            self._follow(manifest.NAME, reference)
        for reference in (*(file for _, file in assets_named(about)), *self._sheets_of_classes()):
            self._follow(manifest.NAME, reference)
        self._file_properties = {"next"} | {
            plain(name)
            for kind in game.kinds.values()
            for name, field in kind.fields.items()
            if field.holds == "file"
        }
        for name in self.names:
            for reference in dict.fromkeys(self._references_in(self._folder / name)):
                self._follow(name, reference)

    def _walk(self) -> Iterator[str]:
        count = 0
        for parent, folders, files in os.walk(self._folder):
            here = Path(parent)
            kept = [here / name for name in (*folders, *files) if self._belongs(here / name)]
            folders[:] = [path.name for path in kept if path.is_dir() and not path.is_symlink()]
            if (count := count + len(kept) - len(folders)) > archive.MOST_FILES:
                raise UserError(f"{self._folder}: a game may have {archive.MOST_FILES:,} files at most.")
            for path in (path for path in kept if path.is_symlink() or not path.is_dir()):
                name = path.relative_to(self._folder).as_posix()
                if not (path.is_file() and Path(os.path.realpath(path)).is_relative_to(self._folder)):
                    self._error(name, "it is a link, or no ordinary file. Put a copy in its place.")
                elif "\\" in name or archive.fault_in(name) or not name.isprintable():
                    self._error(name, "its path would not work on every system. Rename it.")
                else:
                    yield name

    def _belongs(self, path: Path) -> bool:
        """Not what is hidden, a virtual environment, or an earlier zip."""
        if path.parent == DATA == self._folder:
            return path.name in _SHIPPED
        litter = path.name.startswith(".") or archive.is_litter(path.name) or path.suffix.lower() in _LEFT_OUT
        return not (litter or os.path.isfile(path / "pyvenv.cfg"))  # noqa: PTH113

    def _sheets_of_classes(self) -> set[str]:
        return {f"sprites/{sheet}.json" for kind in self._game.kinds.values() for sheet in kind.sprites}

    def _references_in(self, path: Path) -> Iterator[str]:
        kind = _TILED.get(path.suffix.lower())
        if path.suffix.lower() == ".json" and path.stat().st_size <= limits.FILE_BYTES:
            with suppress(OSError, ValueError, RecursionError, LookupError, TypeError, AttributeError):
                data = json.loads(path.read_bytes())
                kind = data.get("type") if data.get("type") in _TILED.values() else None
                if "frames" in data:  # A sheet's picture is beside it, whatever path it gives.
                    yield PureWindowsPath(data["meta"]["image"]).name
                elif not kind:
                    yield from (str(part["image"]) for part in (*data["layers"], *data["swarms"]))
        try:
            elements = list(Sources().document(path, kind).iter()) if kind else []
        except Fault as fault:
            if path not in self._game.levels:  # A level's own report says what is wrong with it.
                self.warnings.append(Problem(path, "warning", f"what it refers to is not examined: {fault}"))
            return
        for element in elements:
            yield from (element.get(name, "") for name in ("source", "template"))
            if element.get("type") == "file" or plain(element.get("name", "")) in self._file_properties:
                yield element.get("value", "")

    def _follow(self, owner: str, reference: str) -> None:
        if not reference or reference.startswith(_BUILT_IN):
            return
        name = posixpath.normpath(posixpath.join(posixpath.dirname(owner), reference.replace("\\", "/")))
        if PureWindowsPath(reference).anchor or name.split("/")[0] == "..":
            self._error(
                owner,
                f"it refers to {reference}, outside the game's folder. Copy that file into the folder, "
                "and name it by its path from this one.",
            )
            return
        spellings = (_tidy(name + suffix) for suffix in ("", *MAP_SUFFIXES))  # `next` may leave it out.
        for wanted in spellings:
            if found := self._by_lower_case.get(wanted.lower()):
                self.used.add(found)
                if _tidy(found) != wanted:
                    text = f"{name} is spelt {found} on disk. The letter case matters on Linux: rename one."
                    self.warnings.append(Problem(self._folder / owner, "warning", text))
                return
        if os.path.isfile(self._folder / name):  # noqa: PTH113
            self._error(owner, f"it refers to {reference}, which is hidden or behind a link. Move that file.")

    def _error(self, name: str, text: str) -> None:
        self.errors.append(Problem(self._folder / name, "error", text))


def _tidy(name: str) -> str:
    """macOS may store an accented letter as two."""
    return unicodedata.normalize("NFC", name)
