"""Reloads sheets, backdrops and palettes, on any screen. Art cannot change a run, so the level goes on."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from goblinwood.app.ui.notices import Notices
from goblinwood.app.watcher import POLL_TICKS, Watcher
from goblinwood.files import SPRITES, UserError
from goblinwood.view import sheets
from goblinwood.view.colours import FLAME, GREEN
from goblinwood.view.tiles import backdrops, palettes


class _Piece(NamedTuple):
    """Its files include the one by which a game's own art would take the place of the shipped."""

    files: list[Path]
    reload: Callable[[], None]


class ArtReload:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._watcher = Watcher()
        self._in_use: dict[Path, int | None] = {}  # The checksum of each file, as it was last read.
        self._broken: set[str] = set()
        self._age = 0

    def update(self, game: Path) -> None:
        """Call once a tick, with the folder of the game that is on the screen."""
        self._age += 1
        if self._age % POLL_TICKS:
            return
        pieces = _sheets(game) | _backdrops() | _palettes()
        for topic, piece in pieces.items():
            self._watcher.add(piece.files)
            self._in_use |= {
                path: self._watcher.content(path) for path in piece.files if path not in self._in_use
            }
            if topic in self._broken:
                self._watcher.add(_pictures_beside(piece), new=True)
        if not (saved := self._watcher.saved()):
            return
        for topic, piece in pieces.items():
            changed = [path for path in piece.files if self._in_use[path] != self._watcher.content(path)]
            if topic in self._broken:
                changed += [path for path in saved if path.parent in {each.parent for each in piece.files}]
            if changed:
                self._reload(topic, piece, changed[0].name)
        self._in_use = {path: self._watcher.content(path) for path in self._in_use}

    def _reload(self, topic: str, piece: _Piece, name: str) -> None:
        try:
            piece.reload()
        except UserError as error:
            self._broken.add(topic)
            self._watcher.add(_pictures_beside(piece))
            self._notices.tell(str(error), FLAME, topic=topic, lasting=True)
        else:
            self._broken.discard(topic)
            self._notices.tell(f"Reloaded {name}.", GREEN, topic=topic)


def _pictures_beside(piece: _Piece) -> list[Path]:
    """One that is broken may be waiting for a picture that it did not use before."""
    return [path for folder in {each.parent for each in piece.files} for path in folder.glob("*.png")]


def _sheets(game: Path) -> dict[str, _Piece]:
    pieces: dict[str, _Piece] = {}
    for path in sheets.files():
        piece = pieces.setdefault(f"sheet {path.stem}", _Piece([], partial(sheets.reload, path)))
        piece.files.extend([path, game / SPRITES.name / path.name] if path.suffix == ".json" else [path])
    return pieces


def _palettes() -> dict[str, _Piece]:
    return {str(each.paths): _Piece(list(each.paths), each.read) for each in palettes.in_use.values()}


def _backdrops() -> dict[str, _Piece]:
    return {
        use.file: _Piece([use.folders[0] / use.file, *backdrop.sources], partial(backdrops.reload, use.file))
        for use, backdrop in backdrops.in_use.items()
    }
