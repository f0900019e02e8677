"""Starts a map: a copy of the starter level, with its references pointed back at the game's files."""

import os
from pathlib import Path
from xml.etree import ElementTree

from goblinwood.files import MAPS, UserError
from goblinwood.level.sources import beside
from goblinwood.runs.outputs import writing

STARTER = MAPS / "starter.tmx"


def new(path: Path) -> Path:
    """Write a small playable map, and return its path. Nothing is ever overwritten."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        raise UserError(f"{path}: that is a folder. Name the map, as in {path / 'my-level.tmx'}.")
    if path.suffix.lower() in (".tmj", ".json"):
        raise UserError(f"{path}: a new map is a .tmx file. Name it so; Tiled can then save it as JSON.")
    if path.suffix.lower() != ".tmx":
        path = path.with_name(path.name + ".tmx")
    root = ElementTree.parse(STARTER).getroot()
    for element in root.iter():
        for name in element.attrib.keys() & {"source", "template"}:
            element.set(name, _reference(beside(STARTER, element.attrib[name]), path))
    for title in root.iterfind("properties/property[@name='title']"):
        title.set("value", " ".join(path.stem.replace("_", " ").replace("-", " ").split()).title())
    with writing(path):
        if path.exists():
            raise UserError(f"{path}: that file exists, and is left as it is. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
    return path


def _reference(target: Path, owner: Path) -> str:
    """Relative where the two share a folder, so that they can move together; otherwise absolute."""
    folder = owner.absolute().parent
    if folder.parts[:2] != target.parts[:2]:
        return target.as_posix()
    return Path(os.path.relpath(target, folder)).as_posix()
