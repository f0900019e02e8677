"""Writes the licence of everything in a download. A library with no known licence stops the build."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from tools.package import ROOT, BuildError

TEXTS = Path(__file__).with_name("licence_texts")  # pygame-ce's wheel does not carry those of its libraries.
# For each text, the libraries that it covers, named as name_of() gives them.
LIBRARIES = {
    "brotli": ("brotlicommon", "brotlidec"),
    "bzip2": ("bz",),
    "expat": ("expat",),
    "ffi": ("ffi",),
    "flac": ("flac",),
    "freetype": ("freetype",),
    "harfbuzz": ("harfbuzz",),
    "jpeg": ("jpeg",),
    "lgpl-2.1": ("asound", "fluidsynth", "sndfile"),
    "lzma": ("lzma",),
    "mpg123": ("mpg",),
    "ogg-vorbis": ("ogg", "vorbis", "vorbisenc", "vorbisfile"),
    "opus": ("opus",),
    "opusfile": ("opusfile",),
    "png": ("png",),
    "portmidi": ("portmidi",),
    "python": ("python",),
    "sdl2": ("sdl",),
    "sdl2_image": ("sdl2_image",),
    "sdl2_mixer": ("sdl2_mixer",),
    "sdl2_ttf": ("sdl2_ttf",),
    "tiff": ("tiff",),
    "visual_c": ("vcruntime", "msvcp"),
    "wavpack": ("wavpack",),
    "webp": ("webp", "webpdemux", "sharpyuv"),
    "xmp": ("xmp",),
    "zlib": ("z", "zlib"),
}
# These can be built into Python, SDL or pygame-ce, where no file's name shows them.
_BUILT_IN = ("bzip2", "expat", "ffi", "freetype", "harfbuzz", "lzma", "sdl_gfx", "zlib")
_PACKAGES = ("pytmx", "pyinstaller", *(["backports.zstd"] if sys.version_info < (3, 14) else []))
_INDEX = """Goblinwood's licence is LICENSE.txt, in the folder above. These cover what it runs on.
Each library is a file of its own in _internal, which you may replace. The source of pygame-ce, and the
scripts that fetch and build its libraries, are at https://github.com/pygame-community/pygame-ce
This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.

"""


def name_of(file: str) -> str:
    """`libSDL2_ttf-2-284e37d6.0.so.0` is `sdl2_ttf`, and `VCRUNTIME140_1.dll` is `vcruntime`."""
    return re.split(r"[-.]", file.lower().removeprefix("lib"))[0].rstrip("0123456789_")


def of_libraries(folder: Path) -> dict[str, str]:
    """The name of each shared library's file, and that of its licence."""
    known = {library: text for text, libraries in LIBRARIES.items() for library in libraries}
    files = {path.name for path in folder.rglob("*") if re.search(r"^lib.*\.so\b|\.dll$|\.dylib$", path.name)}
    if unknown := sorted(file for file in files if name_of(file) not in known):
        raise BuildError(
            f"No licence is known for {', '.join(unknown)}. Add each to {Path(__file__).name} and {TEXTS}."
        )
    return {file: known[name_of(file)] for file in sorted(files)}


def write(folder: Path) -> None:
    covered = of_libraries(folder) | {"pygame-ce": "lgpl-2.1", "Python": "python"}
    (out := folder / "licences").mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(_of_python(), out / "python.txt")
    for text in {*covered.values(), *_BUILT_IN, "gpl-3"} - {"python"}:  # pytmx's LGPL 3 adds to the GPL.
        shutil.copy(TEXTS / f"{text}.txt", out)
    for package in _PACKAGES:
        (out / f"{package}.txt").write_bytes(_of_package(package))
        covered[package] = package
    lines = [f"{name}: {text}.txt\n" for name, text in covered.items()]
    (out / "README.txt").write_text(_INDEX + "".join(lines), encoding="utf-8")


def _of_python() -> Path:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    for path in (folder / name for folder in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if path.is_file():
            return path
    raise BuildError(f"This Python has no LICENSE.txt in {folders[0]} or {folders[1]}.")


def _of_package(name: str) -> bytes:
    own = (file for file in metadata.files(name) or () if file.parts[0].endswith(".dist-info"))
    if texts := [file.read_binary() for file in own if file.name.startswith(("LICENSE", "COPYING"))]:
        return b"\n\n".join(texts)
    raise BuildError(f"The package {name} has no licence file.")
