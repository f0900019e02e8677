"""What was written into a game's Tiled files. Whatever else is in them is the author's, and is left alone."""

import hashlib
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from uuid import uuid4
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from goblinwood.from_json import rebuild

NAME = "templates/pictures/generated.json"  # From the game's maps/.
# Tiled may be open, and save the project later as it had it. So some earlier defaults count as ours too.
DEFAULTS_KEPT = 8


@dataclass
class Ledger:
    defaults: dict[str, tuple[str, ...]] = field(default_factory=dict)  # By "Class.property", newest last.
    digests: dict[str, str] = field(default_factory=dict)  # Of each whole file, and of each command.

    @classmethod
    def read(cls, maps: Path) -> "Ledger":
        """Without one, all that differs from the code is the author's."""
        try:
            return rebuild(cls, json.loads((maps / NAME).read_bytes()), skip_unknown=True)
        except (OSError, ValueError, RecursionError):
            return cls()

    def write(self, maps: Path) -> None:
        tables = (f'"{name}": {_a_line_each(table)}' for name, table in asdict(self).items())
        write(maps, NAME, ("{\n" + ",\n".join(tables) + "\n}\n").encode())

    def wrote_default(self, key: str, value: str) -> bool:
        return value in self.defaults.get(key, ())

    def note_default(self, key: str, value: str) -> None:
        earlier = (each for each in self.defaults.get(key, ()) if each != value)
        self.defaults[key] = (*earlier, value)[-DEFAULTS_KEPT:]

    def wrote(self, name: str, data: bytes) -> bool:
        return self.digests.get(name) == _digest(data)

    def note(self, name: str, data: bytes) -> None:
        self.digests[name] = _digest(data)


def write(maps: Path, name: str, data: bytes) -> None:
    """All at once, since Tiled and the game both watch these files; and never through a link."""
    path = maps / name
    if Path(os.path.realpath(path)) != path:
        raise OSError(0, "it is behind a link", str(path))
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def xml(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:12]  # Git may change the line ends.


def _a_line_each(table: dict[str, object]) -> str:
    rows = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in sorted(table.items()))
    return "{\n" + ",\n".join(rows) + "\n}"
