"""Keeps one dataclass in a versioned JSON file, so that no kill, bad edit or full disk loses it."""

import dataclasses
import itertools
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

import pygame

from goblinwood.from_json import rebuild

T = TypeVar("T")

VERSION = 1
MOST_BYTES = 1_000_000


def user_folder() -> Path | None:
    """Where saves, settings and crash reports go. None if the system will not make such a folder."""
    if home := os.environ.get("GOBLINWOOD_HOME"):
        return Path(home).expanduser()
    try:
        return Path(pygame.system.get_pref_path("", "Goblinwood"))
    except pygame.error:
        return None


class _TooNew(Exception):
    """The file was written by a later version of the game."""


class Store(Generic[T]):
    """NAME.json, with the good version before it in NAME.previous.json. Trouble goes to `tell`."""

    def __init__(self, folder: Path | None, name: str, kind: type[T], tell: Callable[[str], None]) -> None:
        self._kind = kind
        self._tell = tell
        self._name = name
        self._folder = folder  # None: there is nowhere that we may write.
        self._on_disk = b""
        self._complained = False
        self.value = kind()
        if folder:
            self._load(folder / f"{name}.json")
        else:
            tell(f"There is no folder to keep {name}.json in. Set GOBLINWOOD_HOME to one.")

    def save(self) -> None:
        """Write `value`, if it has changed."""
        value: Any = self.value
        data = (json.dumps({"version": VERSION} | dataclasses.asdict(value), indent=2) + "\n").encode()
        if not self._folder or data == self._on_disk:
            return
        path = self._folder / f"{self._name}.json"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            _replace(_previous(path), self._on_disk or data)
            _replace(path, data)
        except OSError as error:
            if not self._complained:
                self._tell(f"{path}: cannot write it: {error.strerror}. You can play on without it.")
            self._complained = True
        else:
            self._on_disk, self._complained = data, False

    def _load(self, path: Path) -> None:
        try:
            self._read(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except _TooNew:
            self._leave_alone(f"{path}: this is from a newer Goblinwood.")
        except OSError as error:
            self._leave_alone(f"{path}: cannot read it: {error.strerror}.")
        except ValueError as error:
            self._recover(path, f"{path}: this file is damaged: {error}.")

    def _leave_alone(self, why: str) -> None:
        self._folder = None
        self._tell(f"{why} It is left untouched, and nothing new will be kept in it.")

    def _recover(self, path: Path, damage: str) -> None:
        try:
            self._read(_previous(path))
            damage += " The previous good one is in use."
        except _TooNew:
            self._leave_alone(f"{damage} The one before it is from a newer Goblinwood.")
            return
        except (OSError, ValueError):
            damage += " There is no earlier one, so it starts afresh."
        names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            # A copy, not a rename: a kill here must not leave the folder looking like a new player's.
            aside.write_bytes(path.read_bytes())
        except OSError:
            self._leave_alone(damage)
            return
        self._tell(f"{damage} The damaged file is kept as {aside.name}.")
        self._on_disk = b""
        self.save()

    def _read(self, path: Path) -> None:
        if path.stat().st_size > MOST_BYTES:
            raise ValueError(f"it is larger than {MOST_BYTES // 1_000_000} MB")
        data = path.read_bytes()
        try:
            table = json.loads(data)
        except json.JSONDecodeError as error:
            raise ValueError(
                f"line {error.lineno} is not valid JSON ({error.msg})" if data else "it is empty"
            ) from None
        except (RecursionError, UnicodeDecodeError):
            raise ValueError("it is not JSON text") from None
        if not isinstance(table, dict) or "version" not in table:
            raise ValueError("it has no version")
        if rebuild(int, table.pop("version"), "version") > VERSION:
            raise _TooNew
        self.value = rebuild(self._kind, table)
        self._on_disk = data


def _previous(path: Path) -> Path:
    return path.with_suffix(".previous.json")


def _replace(path: Path, data: bytes) -> None:
    """Whenever the process dies, `path` holds all of the old data or all of the new."""
    draft = path.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
