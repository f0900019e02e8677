"""Keeps one dataclass in a file, so that no kill, bad edit, full disk or second open game loses it."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from typing import Generic, TypeVar

from goblinwood.app.saves import disk
from goblinwood.app.saves.document import Document, Remarks, Table, with_unknown

T = TypeVar("T", bound=Document)


class _HandsOff(Exception):
    """Why the file must not be written."""


class Store(Generic[T]):
    """NAME.json, with the good version before it in NAME.previous.json. Trouble goes to `tell`."""

    def __init__(self, folder: Path | None, name: str, kind: type[T], tell: Callable[[str], None]) -> None:
        self._kind = kind
        self._tell = tell
        self._path = folder / f"{name}.json" if folder else None  # None: there is nowhere that we may write.
        self.value = kind()
        self._base = kind()  # Where `value` differs from this, the change is ours and is not yet written.
        self._filed = kind()  # What the file held when we last read or wrote it.
        self._table: Table = {}  # The same as JSON, with the fields that we do not know.
        self._backup: bytes | None = None  # What the previous file held then.
        self._complained = False
        self._loaded = False
        if not folder:
            tell(f"There is no folder to keep {name.partition('-')[0]}.json in. Set GOBLINWOOD_HOME to one.")
        self.refresh()
        self._loaded = True

    def refresh(self) -> None:
        """Take in what another copy of the game has written."""
        self._sync(write=False)

    def save(self) -> None:
        """Write our changes to `value` on top of what the file holds now."""
        self._sync(write=True)

    def erase(self) -> None:
        """Start afresh, whatever another copy has written."""
        self.refresh()
        self.value = self._kind()
        self._sync(write=True, forget=True)

    def _sync(self, *, write: bool, forget: bool = False) -> None:
        if not (path := self._path):
            return
        try:
            good, mended = self._read(path)
            merged = self.value.merged(self._base, self._filed) if self._loaded else self._filed
            if self._kind.follows_file or not self._loaded:
                self.value, self._base = deepcopy(merged), self._filed
            if self._path and (write or mended):
                self._write(path, deepcopy(merged), None if forget else good)
        except _HandsOff as why:
            self._path = None
            self._tell(f"{path}: {why} It is left untouched, and nothing new will be kept in it.")
        except OSError as error:
            if not self._complained:
                self._tell(f"{path}: cannot write it: {error.strerror}. You can play on without it.")
            self._complained = True

    def _write(self, path: Path, value: T, before: bytes | None) -> None:
        table = with_unknown(asdict(value), self._table, asdict(self._filed))
        if (data := disk.encode(table, self._kind.version)) != before:
            disk.write(_previous(path), before or data)
            self._backup = before or data
            disk.write(path, data)
        self._base, self._filed, self._table, self._complained = deepcopy(self.value), value, table, False

    def _read(self, path: Path) -> tuple[bytes | None, bool]:
        """Sets `_filed`. Returns the file's bytes if they are good, and whether it has to be written anew."""
        try:
            data = disk.read(path)
        except OSError as error:
            if self._loaded:
                raise  # It may pass, so the next save tries again.
            raise _HandsOff(f"cannot read it: {error.strerror}.") from None
        too_new = self._fall_back(path)
        remarks, said = Remarks(), []
        earlier = "There is no earlier one, so it starts afresh."
        if self._backup or self._filed != self._kind():
            earlier = "The previous good one is in use."
        usable = False
        try:
            if data is not None:
                self._take(data, remarks)
                usable = True
        except disk.TooNew:
            raise _HandsOff("this is from a newer Goblinwood.") from None
        except ValueError as error:
            said.append(f"this file is damaged: {error}. {earlier}")
        if too_new and not usable:
            raise _HandsOff("it is damaged or missing, and the one before it is from a newer Goblinwood.")
        if data is None and self._backup:
            said.append(f"this file is missing. {earlier}")
        if remarks.faults:
            said.append(f"{'; '.join(remarks.faults)}. Everything else in it is in use.")
        if said and data is not None:
            try:
                said.append(f"The file as it was is kept as {disk.keep_aside(path).name}.")
            except OSError:
                self._path = None
                said.append("It is left untouched, and nothing new will be kept in it.")
        if said or remarks.news:
            self._tell(f"{path}: {' '.join(said + remarks.news)}")
        return None if said else data, bool(said or remarks.news)

    def _fall_back(self, path: Path) -> bool:
        """Take the previous file, unless we know a later one. Returns whether it is too new."""
        try:
            backup = disk.read(_previous(path))
            if backup and backup != self._backup:
                self._take(backup, Remarks())
            self._backup = backup
        except disk.TooNew:
            return True
        except (OSError, ValueError):
            self._backup = None
        return False

    def _take(self, data: bytes, remarks: Remarks) -> None:
        table, version = disk.decode(data, self._kind.version, remarks)
        value = self._kind.read(table, self._filed, remarks)
        self._filed, self._table = value.upgraded() if version < self._kind.version else value, table


def _previous(path: Path) -> Path:
    return path.with_suffix(".previous.json")
