"""Zips from other people: the bad ones, and those that Explorer and Finder make."""

import stat
import tempfile
import unicodedata
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from commands import command
from driving import write_map
from goblinwood.content import archive, library

ROOM = "......\n......\n.P..E.\n######"


@pytest.fixture
def files(tmp_path, monkeypatch):
    """Those of a game with one level. Whatever is unpacked lands under `tmp_path`."""
    monkeypatch.setenv("GOBLINWOOD_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    level = write_map(tmp_path / "a.tmx", ROOM)
    text = level.read_text()
    level.unlink()
    return {"game.toml": 'title = "Bog"\nid = "1"\nlevels = ["maps/a.tmx"]', "maps/a.tmx": text}


def zipped(path, files):
    with ZipFile(path, "w") as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return path


def entry(name, **attributes):
    made = ZipInfo(name)
    for attribute, value in attributes.items():
        setattr(made, attribute, value)
    return made


def assert_refused(capsys, path, words):
    for name in ("play", "check"):
        status, out, err = command(capsys, name, path, "--trust")
        assert (status, out) == (1, "")
        assert err.startswith(str(path))
        assert words in err
    assert [each for each in path.parent.rglob("*") if each.is_file()] == [path]
    assert not list(path.parent.rglob(".unpacking*"))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *(
            (name, "could lead out")
            for name in ("../x", "maps/../../x", "/x", "..\\x", "C:/x", "C:x", ".. /x")
        ),
        ("__MACOSX/../../x", "could lead out"),
        (entry("maps/link", external_attr=(stat.S_IFLNK | 0o777) << 16), "is a link"),
        (entry("x", compress_type=ZIP_BZIP2), "Deflate"),
        ("a/" * 40 + "x", "32 folders deep"),
        ("maps\\a.tmx", "twice"),
        ("game.toml/x", "cannot open it"),
    ],
)
def test_a_bad_entry_refuses_the_zip_and_leaves_nothing(files, tmp_path, capsys, name, words):
    assert_refused(capsys, zipped(tmp_path / "bad.zip", files | {name: ".."}), words)


def test_20000_files_open_and_one_more_does_not(files, tmp_path, capsys):
    path = zipped(tmp_path / "many.zip", files | {ZipInfo(str(at)): "" for at in range(19_998)})
    assert library.offer(path).code == []
    with ZipFile(path, "a") as packed:
        packed.writestr("one more", "")
    assert "more than 20,000 files" in command(capsys, "play", path)[2]
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("limit", "value"), [("MOST_ENTRIES", 1), ("MOST_LIST_BYTES", 100)])
def test_an_overlong_list_is_not_parsed(files, tmp_path, capsys, monkeypatch, limit, value):
    monkeypatch.setattr(archive, limit, value)
    assert_refused(capsys, zipped(tmp_path / "bad.zip", files), "more than 20,000 files")


@pytest.mark.parametrize(("said", "words"), [(500_000_001, "more than 500 MB"), (10, "damaged")])
def test_the_size_that_a_zip_declares_is_limited_and_held_to(files, tmp_path, capsys, said, words):
    with ZipFile(zipped(tmp_path / "bad.zip", files), "a") as packed:
        packed.writestr("zeros", bytes(1_000_000), ZIP_DEFLATED)
        packed.getinfo("zeros").file_size = said
    assert_refused(capsys, tmp_path / "bad.zip", words)


def test_what_is_no_game_is_refused_with_the_cause(files, tmp_path, capsys):
    path = tmp_path / "bad.zip"
    assert_refused(capsys, zipped(path, {"holiday.png": ""}), "no game.toml")
    assert_refused(capsys, zipped(path, {"a/game.toml": "", "b/game.toml": ""}), "two games")
    assert_refused(capsys, zipped(path, {"game.toml": "title = Bog"}), "line 1")
    assert_refused(capsys, zipped(path, {"game.toml": files["game.toml"]}), "maps/a.tmx, which is missing")
    path.write_bytes(zipped(path, files).read_bytes()[:-30])
    assert_refused(capsys, path, "damaged")
    with ZipFile(zipped(path, files), "a") as packed:
        packed.writestr("secret", "")
        packed.getinfo("secret").flag_bits |= 1
    assert_refused(capsys, path, "password")


@pytest.mark.parametrize("folder", ["Bog/", "my games/Bog/", "Bog\\", "./"])
def test_a_zip_with_a_folder_round_the_game_opens(files, tmp_path, capsys, folder):
    litter = {"__MACOSX/Bog/._game.toml": "\0", "__MACOSX/Bog/monsters/._a.py": "\0", ".DS_Store": "\0"}
    inside = {folder + name: data for name, data in (files | {"maps/": "", "props/._a.py": "\0"}).items()}
    status, out, _ = command(capsys, "check", zipped(tmp_path / "Bog.ZIP", inside | litter))
    assert status == 0
    assert f"{tmp_path / 'Bog.ZIP/maps/a.tmx'}: no problems" in out
    assert list(tmp_path.iterdir()) == [tmp_path / "Bog.ZIP"]


def test_finders_names_are_utf8_with_no_flag_and_their_accents_apart(files, tmp_path, capsys):
    name = unicodedata.normalize("NFD", "숲é").encode()
    path = zipped(
        tmp_path / "a.zip",
        {"game.toml": 'levels = ["숲é.tmx"]', "x" * len(name) + ".tmx": files["maps/a.tmx"]},
    )
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert command(capsys, "check", path)[0] == 0


def test_the_next_zip_of_a_game_replaces_the_last_and_keeps_its_save(files, tmp_path):
    def opened(name, changes):
        return library.open_offer(library.offer(zipped(tmp_path / name, files | changes)))

    first = opened("1.zip", {})
    other = opened("other.zip", {"game.toml": files["game.toml"].replace('"1"', '"2"')})
    second = opened("2.zip", {"notes.txt": "Version 2"})
    assert {each.folder for each in library.games()} == {other.folder, second.folder}
    assert library.save_folder(first) == library.save_folder(second) != library.save_folder(other)
