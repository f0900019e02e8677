"""Starts a map: a copy of the starter level, which refers to the tilesets and templates of its game."""

import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

from goblinwood.content.game import folder_of
from goblinwood.files import DATA, MAPS, SPRITES, UserError
from goblinwood.level.sources import beside
from goblinwood.runs.outputs import writing

STARTER = MAPS / "starter.tmx"
_FOR_TILED = (MAPS / "tilesets", MAPS / "templates", SPRITES / "tiles")  # All that a map refers to.


def new(path: Path) -> Path:
    """Write a small playable map, and return its path. Nothing is ever overwritten."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        raise UserError(f"{path}: that is a folder. Name the map, as in {path / 'my-level.tmx'}.")
    if path.suffix.lower() in (".tmj", ".json"):
        raise UserError(f"{path}: a new map is a .tmx file. Name it so; Tiled can then save it as JSON.")
    if path.suffix.lower() != ".tmx":
        path = path.with_name(path.name + ".tmx")
    root, folder = ElementTree.parse(STARTER).getroot(), folder_of(path)
    for element in root.iter():
        for name in element.attrib.keys() & {"source", "template"}:
            element.set(
                name, _reference(beside(folder / STARTER.relative_to(DATA), element.attrib[name]), path)
            )
    for title in root.iterfind("properties/property[@name='title']"):
        title.set("value", title_from(path.stem))
    with writing(path):
        if path.exists():
            raise UserError(f"{path}: that file exists, and is left as it is. Choose another name.")
        if folder != DATA:
            equip(folder)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
    return path


def title_from(name: str) -> str:
    return " ".join(word[0].upper() + word[1:] for word in name.replace("_", " ").replace("-", " ").split())


def equip(folder: Path) -> None:
    """Give a game its own copy of the shipped tilesets and templates, so that it can be moved."""
    for source in _FOR_TILED:
        target = folder / source.relative_to(DATA)
        # Templates that are there number their pictures in their own way, which ours would not fit.
        if not (target / "pictures").exists():
            copy_missing(source, target)


def copy_missing(source: Path, target: Path) -> None:
    """The bytes alone: an installed file may be read-only, and the copy is for editing."""
    for path in source.rglob("*"):
        copy = target / path.relative_to(source)
        if path.is_file() and "__pycache__" not in path.parts and not os.path.lexists(copy):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def _reference(target: Path, owner: Path) -> str:
    """Relative where the two share a folder, so that they can move together; otherwise absolute."""
    folder = Path(os.path.realpath(owner)).parent
    if folder.parts[:2] != target.parts[:2]:
        return target.as_posix()
    return Path(os.path.relpath(target, folder)).as_posix()
