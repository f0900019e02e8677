"""Reads and writes one versioned JSON file."""

import itertools
import json
import os
from pathlib import Path
from uuid import uuid4

from goblinwood.app.saves.document import Remarks, Table
from goblinwood.from_json import rebuild

MOST_BYTES = 1_000_000


class TooNew(Exception):
    """The file was written by a later version of the game."""


def read(path: Path) -> bytes | None:
    """None if there is no such file. Of one that is too large, only enough to tell."""
    try:
        path.stat()
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def decode(data: bytes, newest: int, remarks: Remarks) -> tuple[Table, int]:
    """The fields, and their version. Raises ValueError if nothing in it can be used."""
    if len(data) > MOST_BYTES:
        raise ValueError(f"it is larger than {MOST_BYTES // 1_000_000} MB")
    try:
        table = json.loads(data)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"line {error.lineno} is not valid JSON ({error.msg})" if data else "it is empty"
        ) from None
    except (RecursionError, UnicodeDecodeError):
        raise ValueError("it is not JSON text") from None
    if not isinstance(table, dict):
        raise ValueError("it is not a JSON object")
    try:
        version = rebuild(int, table.pop("version", 1), "version")
    except ValueError as error:
        remarks.faults.append(str(error))
        version = 1
    if version > newest:
        raise TooNew
    return table, version


def encode(table: Table, version: int) -> bytes:
    return (json.dumps({"version": version} | table, indent=2) + "\n").encode()


def write(path: Path, data: bytes) -> None:
    """Whenever the process dies, `path` holds all of the old data or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def keep_aside(path: Path) -> Path:
    """A copy, not a rename: a kill here must not leave the folder looking like a new player's."""
    data = path.read_bytes()
    names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists() or name.read_bytes() == data)
    aside.write_bytes(data)
    return aside
