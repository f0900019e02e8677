"""Build a download that needs no Python, test it, and write its archive to dist/."""

import argparse
import importlib.util
import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from tools.package import ROOT, BuildError

sys.path.insert(0, str(ROOT / "src"))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

MOST_BYTES = 50_000_000


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.package", description=__doc__).parse_args()
    for needed in ("PyInstaller", "pygame", "pytmx"):
        if not importlib.util.find_spec(needed):
            sys.exit(f"{needed} is missing. Run: pip install -r requirements.txt --group package")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            archive = _make(Path(scratch))
    except BuildError as error:
        sys.exit(str(error))
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


def _make(scratch: Path) -> Path:
    from goblinwood.version import VERSION
    from tools.package import freeze, licences, trial

    print("Building...", flush=True)
    folder = freeze.build(scratch / "work")
    licences.write(folder)
    shutil.copy(Path(__file__).with_name("README.txt"), folder)

    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = f"goblinwood-{VERSION}-{system}-{platform.machine().lower()}"
    form = "zip" if system == "windows" else "gztar"  # A zip would forget which files can be run.
    archive = Path(shutil.make_archive(str(scratch / name), form, folder.parent, folder.name))
    if (size := archive.stat().st_size) > MOST_BYTES:
        raise BuildError(f"The archive is {size:,} bytes, and the limit is {MOST_BYTES:,}.")

    print("Testing...", flush=True)
    elsewhere = scratch / "a player's 폴더"
    shutil.unpack_archive(archive, elsewhere)
    trial.run(elsewhere / folder.name / freeze.COMMAND, elsewhere)

    (ROOT / "dist").mkdir(exist_ok=True)
    return Path(shutil.move(archive, ROOT / "dist" / archive.name))


main()
