"""A map that 1.0.0 started still opens and plays, and all that a user's map can refer to is still there."""

import json
from pathlib import Path
from xml.etree import ElementTree

from goblinwood.cli import main

ROOT = Path(__file__).parents[2].resolve()
FOLDER = Path(__file__).parent / "1.0.0" / "maps"
MAP = str(FOLDER / "my-level.tmx")


def frozen(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


def from_root(owner, element):
    return (owner.parent / element.get("source")).resolve().relative_to(ROOT).as_posix()


def class_of(element):
    return element.get("type") or element.get("class") or ""


def describe_tileset(path):
    """Each tile's class, with its picture in a collection; and how a sheet is cut into tiles."""
    root = ElementTree.parse(path).getroot()
    tiles = {tile.get("id"): tile for tile in root.iterfind("tile")}
    if (sheet := root.find("image")) is None:
        pictures = {id: [class_of(tile), from_root(path, tile.find("image"))] for id, tile in tiles.items()}
        return {"sheet": None, "tiles": pictures}
    ids = map(str, range(int(root.get("tilecount"))))
    cut = {name: int(root.get(name)) for name in ("tilewidth", "tileheight", "columns")}
    return {
        "sheet": {"image": from_root(path, sheet), **cut},
        "tiles": {id: class_of(tiles[id]) if id in tiles else "" for id in ids},
    }


def describe_template(path):
    """The class that it places, its size, and its tile."""
    root = ElementTree.parse(path).getroot()
    thing, tileset = root.find("object"), root.find("tileset")
    facts = {"class": class_of(thing), "size": [thing.get("width"), thing.get("height")]}
    if tileset is not None:
        facts["tile"] = [from_root(path, tileset), int(thing.get("gid")) - int(tileset.get("firstgid"))]
    return facts


def test_check_finds_the_same_facts(capsys):
    assert main(["check", MAP, "--json", "--strict"]) == 0
    facts, old = json.loads(capsys.readouterr().out), frozen("check.json")
    assert {name: facts.get(name) for name in old} == old


def test_the_bots_recording_replays(capsys):
    assert main(["simulate", MAP, "--input", str(FOLDER / "bot.txt")]) == 0
    printed = capsys.readouterr()
    summary, old = json.loads(printed.out), frozen("summary.json")
    assert ({name: summary.get(name) for name in old}, printed.err) == (old, "")


def test_every_tile_keeps_its_id_class_and_picture():
    for name, old in frozen("tilesets.json").items():
        new = describe_tileset(ROOT / name)
        assert new["sheet"] == old["sheet"], name
        assert {id: new["tiles"].get(id) for id in old["tiles"]} == old["tiles"], name
        pictures = [old["sheet"]["image"]] if old["sheet"] else [file for _, file in old["tiles"].values()]
        assert [file for file in pictures if not (ROOT / file).is_file()] == []


def test_every_template_keeps_its_path_and_what_it_places():
    old = frozen("templates.json")
    assert {name: describe_template(ROOT / name) for name in old} == old
