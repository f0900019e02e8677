"""Writes a game as one zip. The same files always give the same bytes, so a friend is asked about it once."""

import stat
from pathlib import Path
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from goblinwood.authoring.tiled import project
from goblinwood.content import archive
from goblinwood.files import UserError
from goblinwood.runs.outputs import writing

_READABLE = (stat.S_IFREG | 0o644) << 16  # As a zip stores a file's permissions.


def pack(folder: Path, names: list[str], out: Path) -> None:
    """An earlier zip at `out` stays until this one is whole."""
    draft = out.with_name(f".{uuid4().hex}.zip")
    with writing(out):
        if sum((folder / name).stat().st_size for name in names) > archive.MOST_BYTES:
            raise UserError(f"{folder}: a game may be {archive.MOST_BYTES // 1_000_000} MB at most.")
        try:
            with ZipFile(draft, "x") as packed:
                for name in names:
                    entry = ZipInfo(name)
                    entry.external_attr = _READABLE
                    packed.writestr(entry, _data(folder / name), ZIP_DEFLATED)
            draft.replace(out)
        finally:
            draft.unlink(missing_ok=True)


def _data(path: Path) -> bytes:
    try:
        return project.portable(path) if path.suffix == project.SUFFIX else path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}.") from None
