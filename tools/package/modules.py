"""Which modules a download holds. A user's monster may import any, so it is more than the game needs."""

import importlib.util
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path

LEFT_OUT = (
    # They bring large libraries. Without _hashlib, which is OpenSSL, hashlib uses Python's own code.
    *(
        "ssl",
        "_ssl",
        "_hashlib",
        "sqlite3",
        "_sqlite3",
        "tkinter",
        "_tkinter",
        "turtle",
        "shelve",
        "dbm",
        "_dbm",
        "_gdbm",
    ),
    *("curses", "_curses", "_curses_panel", "readline", "_uuid", "crypt", "_crypt", "nis", "msilib", "_msi"),
    # They would start sys.executable, which is the game.
    *("multiprocessing", "ensurepip", "venv"),
    # Tools for working on Python itself.
    *("idlelib", "turtledemo", "lib2to3", "distutils", "pydoc_data", "test", "antigravity", "this"),
    # pygame and pytmx would bring these along if they were installed.
    *("numpy", "PIL", "OpenGL", "cv2", "setuptools", "pkg_resources", "pytest", "typing_extensions"),
)
_LIBRARIES = ("pygame", "pytmx", *(["backports.zstd"] if sys.version_info < (3, 14) else []))
_NOT_FOR_PLAY = {"test", "tests", "examples", "docs", "__main__", "__pyinstaller"}


def wanted() -> list[str]:
    standard = (name for name in sys.stdlib_module_names if name not in LEFT_OUT and name[0] != "_")
    found = []
    for name in sorted(["__future__", *standard, *_LIBRARIES]):
        if spec := importlib.util.find_spec(name):  # Some are for other systems.
            found += [name, *_inside(name, list(spec.submodule_search_locations or ()))]
    return found


def _inside(package: str, folders: list[str]) -> Iterator[str]:
    """Unlike pkgutil.walk_packages, it imports nothing."""
    for _, name, is_package in pkgutil.iter_modules(folders):
        if name not in _NOT_FOR_PLAY:
            yield f"{package}.{name}"
            if is_package:
                yield from _inside(f"{package}.{name}", [str(Path(folder, name)) for folder in folders])
