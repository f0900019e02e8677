"""Starts a game: the sample, with its own copy of the tilesets and a Tiled project."""

import json
import os
import shutil
from pathlib import Path
from uuid import uuid4

from goblinwood.authoring.new import copy_missing, equip, title_from
from goblinwood.authoring.tiled import project
from goblinwood.content import archive, consent, library, manifest
from goblinwood.content.game import game_in
from goblinwood.files import DATA, UserError
from goblinwood.runs.outputs import writing

SAMPLE = DATA / "sample"


def new_game(path: Path) -> Path:
    """Write a small complete game in a new or empty folder. Its Python is ours, so it has consent."""
    folder = Path(os.path.realpath(path))
    with writing(path):
        before = set(folder.iterdir()) if folder.is_dir() else None
        if folder.is_file() or any(not _is_unseen(each.name) for each in before or ()):
            raise UserError(f"{path}: it is not an empty folder, and is left as it is. Choose another name.")
        try:
            _write(folder)
        except BaseException:
            _undo(folder, before)
            raise
    consent.give(folder)
    library.add(folder)
    return path


def _write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    copy_missing(SAMPLE, folder)
    (folder / "props").mkdir()  # The sample has no prop, and Git keeps no empty folder.
    equip(folder)
    text = (folder / manifest.NAME).read_text(encoding="utf-8")
    name = title_from(folder.name.encode(errors="replace").decode())
    for blank, value in {'"TITLE"': name, '"ID"': uuid4().hex[:12]}.items():
        text = text.replace(blank, json.dumps(value, ensure_ascii=False))  # TOML reads a JSON string.
    (folder / manifest.NAME).write_text(text, encoding="utf-8")
    project.refresh(game_in(folder, trust=True), folder / "maps" / f"{folder.name}{project.SUFFIX}")


def _is_unseen(name: str) -> bool:
    """Such as .git or .venv."""
    return name.startswith(".") or archive.is_litter(name)


def _undo(folder: Path, before: set[Path] | None) -> None:
    for made in [folder] if before is None else set(folder.iterdir()) - before:
        if made.is_file():
            made.unlink()
        shutil.rmtree(made, ignore_errors=True)
