"""Notices files being saved, by asking for their times and sizes a few times a second."""

from collections.abc import Iterable
from pathlib import Path

Stamp = tuple[int, int] | None  # None: the file is missing.


class Watcher:
    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._known: dict[Path, Stamp] = {}
        self._changing: dict[Path, Stamp] = {}
        self.add(paths)

    def add(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if path not in self._known:
                self._known[path] = _stamp(path)

    def saved(self) -> list[Path]:
        """The files that have changed, and then stayed the same for one call: their editor has finished."""
        before = self._changing
        self._changing = {path: now for path, known in self._known.items() if (now := _stamp(path)) != known}
        done = {path: now for path, now in self._changing.items() if (path, now) in before.items()}
        self._known |= done
        return list(done)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
