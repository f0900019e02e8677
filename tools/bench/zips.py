"""How long `play` takes to refuse each kind of bad zip: `python -m tools.bench.zips`."""

import os
import stat
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from goblinwood.content.archive import MOST_BYTES, MOST_ENTRIES, MOST_FILES
from goblinwood.files import DATA

BLOCK = 1_000_000  # Bytes.
TRIES = 3


def _link(packed: ZipFile) -> None:
    entry = ZipInfo("maps")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    packed.writestr(entry, "..")


def _files(packed: ZipFile, count: int) -> None:
    for number in range(count):
        packed.writestr(ZipInfo(f"{number:x}"), "")


def _zeros(packed: ZipFile) -> None:
    with packed.open("zeros", "w") as file:
        for _ in range(MOST_BYTES // BLOCK + 1):
            file.write(bytes(BLOCK))


BAD: dict[str, Callable[[ZipFile], None]] = {
    "A path that leaves it": lambda packed: packed.writestr("maps/../../out.txt", ""),
    "A link": _link,
    "More than 20,000 files: 20,001": lambda packed: _files(packed, MOST_FILES),
    "50,000 files, the longest list that is read": lambda packed: _files(packed, MOST_ENTRIES - 1),
    "500,000 files": lambda packed: _files(packed, 500_000),
    "More than 500 MB unpacked": _zeros,
}


def _used() -> float:
    """Processor seconds, of the commands that have ended."""
    return os.times().children_user + os.times().children_system


def main() -> None:
    for name, spoil in BAD.items():
        with TemporaryDirectory() as scratch:
            path = Path(scratch) / "bad.zip"
            with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as packed:
                packed.writestr("game.toml", "")
                spoil(packed)
            environment = os.environ | {"GOBLINWOOD_HOME": f"{scratch}/home", "TMPDIR": scratch}
            command, seconds = [sys.executable, str(DATA / "game.py"), "play", str(path)], []
            for _ in range(TRIES):
                began = _used()
                done = subprocess.run(command, env=environment, capture_output=True, text=True)
                seconds.append(_used() - began)
            if "is refused" not in done.stderr or list(Path(scratch).iterdir()) != [path]:
                sys.exit(f"{name}: it was not refused cleanly. {done.stderr}")
            print(f"| {name} | {max(seconds):.2f} |")


if __name__ == "__main__":
    main()
