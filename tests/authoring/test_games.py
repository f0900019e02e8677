"""`new --game`, `check GAME` and `pack`, and the Tiled project that follows a game's classes."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from commands import command, needs_links, write_files
from driving import write_map
from goblinwood.authoring.tiled import project
from goblinwood.content import library
from goblinwood.content.game import game_in
from goblinwood.view import sheets

ROOM = "......\n......\n.P..E.\n######"
MAP = '<map tilewidth="16" tileheight="16">'
NEWT = "from goblinwood import Enemy, Stats\nclass Newt(Enemy):\n    stats = Stats(hp={})"


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLINWOOD_HOME", str(tmp_path / "home"))
    yield
    sheets.look_in(())


@pytest.fixture
def bog(tmp_path):
    folder = write_files(tmp_path / "bog", {"game.toml": 'levels = ["maps/a.tmx"]', "maps/sky.png": ""})
    write_map(folder / "maps/a.tmx", ROOM)
    return folder


def snapshot(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*.*") if path.is_file() and path.suffix != ".pyc"
    }


def test_a_new_game_and_a_new_map_in_it_can_be_moved_and_packed(tmp_path, capsys):
    folder = write_files(tmp_path / "bob's 숲", {".git/HEAD": ""})
    assert command(capsys, "new", "--game", folder)[0] == command(capsys, "new", folder / "maps/b/c")[0] == 0
    assert game_in(folder).title == "Bob's 숲"
    moved = shutil.move(folder, tmp_path / "far/away/moved")
    status, _, err = command(capsys, "pack", moved, moved / "a.zip", "--trust")
    assert (status, "warning" in err) == (0, False)
    assert "maps/b/c.tmx is not in `levels`" in err
    assert all(path.is_relative_to(moved) for path in game_in(moved).load(moved / "maps/b/c.tmx").sources)
    with ZipFile(moved / "a.zip") as packed:
        assert [name for name in packed.namelist() if ".git" in name or ".pyc" in name] == []


def test_a_new_game_overwrites_nothing(bog, capsys):
    before = snapshot(bog)
    for path in (bog, bog / "game.toml", bog / "game.toml/a", bog / ("a" * 300)):
        assert command(capsys, "new", "--game", path)[0] == 1
    assert snapshot(bog) == before


def test_the_same_files_give_the_same_zip(bog, capsys):
    (bog / "game.toml").write_bytes(b'\xef\xbb\xbftitle = "Bog"\r\nlevels = ["maps\\\\a.tmx"]\r\n')
    command(capsys, "pack", bog, bog / "1.zip")
    (bog / "game.toml").touch()
    assert command(capsys, "pack", bog, bog / "2.zip")[:2] == (0, f"{bog / '2.zip'}\n")
    assert (bog / "1.zip").read_bytes() == (bog / "2.zip").read_bytes()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("maps/side.tmx", f'{MAP}<tileset firstgid="1" source="../../a.tsx"/></map>'),
        ("maps/side.tmx", f'{MAP}<objectgroup><object id="1" template="C:\\a.tx"/></objectgroup></map>'),
        ("maps/side.tmx", f'{MAP}<properties><property name="x" type="file" value="/a"/></properties></map>'),
        ("maps/side.tmx", f'{MAP}<properties><property name="next" value="../../b"/></properties></map>'),
        ("maps/a.tsx", '<tileset><image source="../../bog/maps/sky.png"/></tileset>'),
        ("maps/a.tsj", '{"type": "tileset", "tilewidth": 8, "image": "../../sky.png"}'),
        ("maps/a.json", '{"type": "tileset", "tilewidth": 8, "image": "../../sky.png"}'),
        ("maps/a.tx", '<template><tileset firstgid="1" source="..\\..\\a.tsx"/></template>'),
        ("sprites/backdrops/a/backdrop.json", '{"layers": [{"image": "../../../../a.png"}], "swarms": []}'),
        ("game.toml", 'levels = ["../bog/maps/a.tmx"]'),
    ],
)
def test_what_refers_outside_the_folder_is_a_warning_and_is_not_packed(bog, capsys, name, text):
    out = write_files(bog, {name: text, "old.zip": "as it was"}) / "old.zip"
    status, _, err = command(capsys, "pack", bog, out)
    assert (status, out.read_text()) == (1, "as it was")
    assert f"{bog / name}: error: it refers to" in err
    assert "outside the game's folder" in command(capsys, "check", bog)[1]


def test_a_file_that_cannot_be_examined_is_a_warning(bog, capsys):
    write_files(bog, {"maps/a.tsx": "<tileset"})
    assert "a.tsx: warning: what it refers to is not examined" in command(capsys, "check", bog)[1]


@needs_links
def test_a_link_out_of_the_folder_is_not_packed(bog, tmp_path, capsys):
    (bog / "notes.txt").symlink_to(write_files(tmp_path, {"diary.txt": "private"}) / "diary.txt")
    assert "notes.txt: error: it is a link" in command(capsys, "pack", bog, tmp_path / "a.zip")[2]
    assert not (tmp_path / "a.zip").exists()


def test_a_name_in_the_wrong_letter_case_is_a_warning(bog, capsys):
    write_files(bog, {"maps/a.tsx": '<tileset><image source="Sky.PNG"/></tileset>'})
    status, _, err = command(capsys, "pack", bog, bog / "a.zip")
    assert status == 0
    assert "a.tsx: warning: maps/Sky.PNG is spelt maps/sky.png on disk" in err


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"game.toml": ""}, "levels lists no maps"),
        ({"game.toml": 'levels = ["maps/b.tmx"]'}, "levels names maps/b.tmx, which is missing"),
        ({"game.toml": 'levels = ["maps/a.tmx", "a.tmj"]'}, "two maps called a"),
        ({"game.toml": 'title_screen.colour = "puce"'}, "title_screen.colour should be green"),
        ({"game.toml": 'ending.music = "x"'}, "ending.music needs sounds/music/x.ogg"),
        ({"game.toml": 'regions.forest.music = "../music/boss"'}, "regions.forest.music leads out"),
        ({"sprites/newt.json": "{"}, "newt.json: error"),
        ({"sprites/backdrops/forest/backdrop.json": "{"}, "backdrop.json: error"),
        ({"maps/a.tmx": "<map"}, "a.tmx: error"),
    ],
)
def test_a_game_with_a_mistake_fails_check_and_is_not_packed(bog, capsys, files, words):
    write_files(bog, files)
    for arguments in (["check", bog], ["pack", bog, bog / "a.zip"]):
        status, _, err = command(capsys, *arguments)
        assert status == 1
        assert words in err
    assert not (bog / "a.zip").exists()


def test_json_has_a_line_for_the_game_and_for_each_level(bog, capsys):
    write_map(bog / "maps/a.tmx", ROOM, next="a.tmx")
    whole, level = map(json.loads, command(capsys, "check", bog, "--json")[1].splitlines())
    assert whole == {"map": str(bog / "game.toml"), "errors": [], "warnings": []}
    assert "the whole game goes on to its ending" in level["warnings"][0]


def test_a_flag_for_one_map_is_refused_for_a_game(bog, capsys):
    assert "--seed is for one map" in command(capsys, "play", bog, "--seed", 0)[2]


def member(whole, kind, name):
    (entry,) = (each for each in whole["propertyTypes"] if each["name"] == kind)
    return next(each for each in entry["members"] if each["name"] == name)


def test_the_project_follows_the_classes_and_keeps_the_authors_edits(bog, capsys):
    path, templates = bog / "maps/bog.tiled-project", bog / "maps/templates"
    write_files(bog, {"monsters/newt.py": NEWT.format(7), "maps/bog.tiled-project": "{}"})
    assert command(capsys, "check", bog, "--trust", "--strict")[0] == 0
    whole, tile = json.loads(path.read_text()), (templates / "Newt.tx").read_text()
    assert member(whole, "Newt", "hp")["value"] == 7

    member(whole, "Goblin", "hp")["value"] = 321
    mine = {"id": 900, "name": "Mine", "type": "class", "members": [{"name": "a", "type": "int", "value": 1}]}
    whole["propertyTypes"].append(mine)
    whole["commands"][0]["arguments"] += " --debug"
    path.write_text(json.dumps(whole))
    types = ElementTree.parse(bog / "maps/objecttypes.xml")
    types.find("*[@name='Bat']/*[@name='speed']").set("default", "39.5")
    types.write(bog / "maps/objecttypes.xml")
    write_files(templates, {"Goblin.tx": "my own"})
    write_files(
        bog, {"monsters/newt.py": NEWT.format(888), "monsters/ant.py": NEWT.format(1).replace("Newt", "Ant")}
    )

    status, out, _ = command(capsys, "check", bog / "maps/a.tmx")
    after = json.loads(path.read_text())
    assert (status, out.count("stats live in code")) == (0, 2)
    assert "Goblin's default hp is 321" in out and "Bat's default speed is 39.5" in out
    assert [member(after, kind, "hp")["value"] for kind in ("Newt", "Ant", "Goblin")] == [888, 1, 321]
    assert mine in after["propertyTypes"] and after["commands"] == whole["commands"]
    assert [(templates / f"{name}.tx").read_text() for name in ("Goblin", "Newt")] == ["my own", tile]
    assert (templates / "Ant.tx").exists()

    (bog / "monsters/ant.py").unlink()
    member(after, "Newt", "hp")["value"] = 7  # As Tiled would save it, had it been open all along.
    path.write_text(json.dumps(after))
    assert "Newt" not in command(capsys, "check", bog)[1]
    assert '"Ant"' not in path.read_text()


@needs_links
def test_a_damaged_project_and_a_linked_folder_are_left_alone(bog, tmp_path, capsys):
    path = write_files(bog, {"maps/bog.tiled-project": "<<<<<<< HEAD"}) / "maps/bog.tiled-project"
    assert "may be out of date" in command(capsys, "check", bog)[1]
    assert path.read_text() == "<<<<<<< HEAD"
    path.write_text("{}")
    (tmp_path / "elsewhere").mkdir()
    (bog / "maps/templates").symlink_to(tmp_path / "elsewhere")
    assert "behind a link" in command(capsys, "check", bog)[1]
    assert not list((tmp_path / "elsewhere").iterdir())


def test_nothing_is_written_into_an_installed_game_or_an_installed_copy(bog, monkeypatch):
    write_files(bog, {"maps/bog.tiled-project": "{}"})
    installed = library.open_offer(library.offer(Path(shutil.make_archive(bog, "zip", bog))))
    monkeypatch.setattr(project, "DATA", bog)
    monkeypatch.setattr(project, "IN_CHECKOUT", False)
    for game in (installed, game_in(bog)):
        before = snapshot(game.folder)
        assert project.follow(game) == []
        assert snapshot(game.folder) == before
