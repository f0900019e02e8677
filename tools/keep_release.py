"""Keep a shipped file for the past releases, so that their recordings still replay once it has changed.

python -m tools.keep_release FILE...        before a map, monster or prop is changed
python -m tools.keep_release --added FILE   for a new file of monsters or props
"""

import argparse
import base64
import json
import os
import re
import struct
import sys
import tomllib
import zlib
from pathlib import Path
from xml.sax.saxutils import escape, unescape

from goblinwood.content.game import shipped
from goblinwood.content.manifest import NAME
from goblinwood.content.modules import PACKAGES
from goblinwood.content.releases import past_releases
from goblinwood.files import DATA, MAPS, RELEASES, UserError

PACKAGE = DATA / "src" / "goblinwood"
CSV_LAYER = re.compile(r'<data encoding="csv">([\d,\s]*)</data>')
PATH_ATTRIBUTE = re.compile(r'(<(?:tileset|image|object)\b[^<>]*?\s(?:source|template)=")([^"]*)')
ADDED_SINCE = re.compile(r"^added_since\s*=\s*\[.*?\]\n?", re.MULTILINE | re.DOTALL)


def name_in_release(file: Path) -> str:
    """Where a file goes in a release's folder, as in maps/starter.tmx or monsters/bat.py."""
    if not file.is_file():
        raise UserError(f"{file}: there is no such file.")
    if file.suffix == ".tmx" and file.is_relative_to(MAPS):
        return file.relative_to(DATA).as_posix()
    if file.suffix == ".py" and file.stem != "__init__" and file.parent in {PACKAGE / p for p in PACKAGES}:
        return file.relative_to(PACKAGE).as_posix()
    raise UserError(f"{file}: only a .tmx in maps/, or a file of monsters or props, can be kept.")


def added_since(release: Path) -> list[str]:
    return list(tomllib.loads((release / NAME).read_text(encoding="utf-8")).get("added_since", []))


def keep(file: Path, release: Path) -> str:
    name = name_in_release(file)
    kept = release / name
    if kept.exists():
        return f"already has {name}"
    if name in added_since(release):
        return f"never had {name}"
    kept.parent.mkdir(parents=True, exist_ok=True)
    if file.suffix == ".py":
        kept.write_bytes(file.read_bytes())
    else:
        keep_map(file, kept)
    return f"kept {name}"


def keep_map(file: Path, kept: Path) -> None:
    def corrected(match: re.Match[str]) -> str:
        path = os.path.relpath(file.parent / unescape(match[2]), kept.parent)
        return match[1] + escape(Path(path).as_posix())

    def hash_of(path: Path) -> str:
        return shipped().load(path, need_player=False).digest

    before, text = hash_of(file), file.read_text(encoding="utf-8")
    kept.write_bytes(PATH_ATTRIBUTE.sub(corrected, CSV_LAYER.sub(compressed, text)).encode())
    try:
        if hash_of(kept) != before:
            raise UserError(f"{file}: its copy would have another map hash, so it was not kept.")
    except UserError:
        kept.unlink()
        raise


def compressed(layer: re.Match[str]) -> str:
    tiles = [int(tile) for tile in re.findall(r"\d+", layer[1])]
    packed = base64.b64encode(zlib.compress(struct.pack(f"<{len(tiles)}I", *tiles), 9)).decode()
    return f'<data encoding="base64" compression="zlib">{packed}</data>'


def add(file: Path, release: Path) -> str:
    name, names = name_in_release(file), added_since(release)
    if file.suffix != ".py":
        raise UserError(f"{file}: a new map needs no listing, because no old recording plays it.")
    if (release / name).exists():
        raise UserError(f"{file} is not new: release {release.name} had it.")
    lines = "".join(f"    {json.dumps(each)},\n" for each in sorted({*names, name}))
    rest = ADDED_SINCE.sub("", (release / NAME).read_text(encoding="utf-8"))
    (release / NAME).write_bytes(f"{rest.rstrip()}\nadded_since = [\n{lines}]\n".encode())
    return f"listed {name} as added since"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.keep_release",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--added", nargs="+", action="extend", default=[], type=Path, metavar="FILE")
    options = parser.parse_args(arguments)
    if not (options.files or options.added):
        parser.error("name a file")
    try:
        for version in sorted(past_releases()):
            for action, files in ((add, options.added), (keep, options.files)):
                for file in files:
                    print(f"{version}: {action(file.resolve(), RELEASES / version)}")
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
