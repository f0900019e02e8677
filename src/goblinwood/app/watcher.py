"""Notices files being saved, by asking for their times and sizes a few times a second."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from goblinwood.engine.units import ticks

POLL_TICKS = ticks(0.1)
COARSEST_CLOCK = 2.5  # Seconds. Some disks give two saves this close together the same time.


class _Stamp(NamedTuple):
    status: tuple[int, ...] = ()  # Empty: the file is missing.
    content: int | None = None  # A checksum.


class Watcher:
    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._known: dict[Path, _Stamp] = {}
        self._latest: dict[Path, _Stamp] = {}
        self.add(paths)

    def add(self, paths: Iterable[Path], *, new: bool = False) -> None:
        """With `new`, one that is not yet watched counts as just saved."""
        for path in paths:
            if path not in self._known:
                self._known[path] = self._latest[path] = _Stamp() if new else _stamp(path, _Stamp())

    def content(self, path: Path) -> int | None:
        """A checksum of a file as it was last saved. None if it is missing."""
        return self._known[path].content

    def saved(self) -> list[Path]:
        """The files that have changed, once all have stayed the same for one call: the editor has finished.

        So a save by deleting and renaming is one save, and so is an editor's "Save all".
        """
        before, self._latest = self._latest, {path: _stamp(path, was) for path, was in self._latest.items()}
        if before != self._latest:
            return []
        done = [path for path, stamp in self._latest.items() if stamp != self._known[path]]
        self._known |= self._latest
        return done


def _stamp(path: Path, was: _Stamp) -> _Stamp:
    try:
        facts = path.stat()
        status = facts.st_mtime_ns, facts.st_size, facts.st_ino
        is_fresh = abs(time.time() - facts.st_mtime) < COARSEST_CLOCK
        return _Stamp(status, crc32(path.read_bytes())) if is_fresh or status != was.status else was
    except OSError:
        return _Stamp()
