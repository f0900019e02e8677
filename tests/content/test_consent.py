"""No Python of a game's runs before consent, by any way in."""

import py_compile
import shutil
import sys
from pathlib import Path

import pytest

from commands import command, needs_links, write_files
from driving import write_map
from goblinwood.content import library
from goblinwood.content.game import game_in
from goblinwood.files import UserError

ROOM = "......\n......\n.P..E.\n######"


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("GOBLINWOOD_HOME", str(tmp_path / "home"))
    folder = write_files(tmp_path / "bog", {"game.toml": 'levels = ["a.tmx"]'})
    write_map(folder / "a.tmx", ROOM)
    return folder


@pytest.fixture
def ran(tmp_path):
    return tmp_path / "ran"


@pytest.fixture
def spy(ran):
    return f"open({str(ran)!r}, 'w').close()"


def zip_of(folder):
    return Path(shutil.make_archive(folder, "zip", folder))


def test_no_command_runs_it_without_trust(game, spy, ran, tmp_path, capsys):
    write_files(game, {"monsters/spy.py": spy, "run.txt": "# goblinwood recording 1\n# release: 1.0.0\n5"})
    packed, before = zip_of(game), set(sys.modules)
    for arguments in (
        *([name, path] for name in ("play", "check") for path in (game, game / "game.toml", packed)),
        ["pack", game, tmp_path / "out.zip"],
        *([name, game / "a.tmx", "--input", game / "run.txt"] for name in ("play", "simulate")),
    ):
        status, out, err = command(capsys, *arguments)
        assert (status, out) == (1, "")
        assert "can do whatever any program can" in err
    assert command(capsys, "new", game / "maps/b.tmx")[0] == 0
    assert not (ran.exists() or (tmp_path / "home").exists() or (tmp_path / "out.zip").exists())
    assert [each for each in sys.modules.keys() - before if each.startswith("goblinwood_game")] == []


@pytest.mark.parametrize("name", ["monsters/spy.pyc", "props/__init__.pyc", "props/a/__init__.pyc"])
def test_compiled_python_is_python(game, spy, ran, tmp_path, capsys, name):
    py_compile.compile(write_files(tmp_path, {"spy.py": spy}) / "spy.py", game / name)
    assert [command(capsys, "check", path)[0] for path in (game, zip_of(game))] == [1, 1]
    assert not ran.exists()


@needs_links
def test_so_is_a_package_behind_a_link(game, spy, ran, capsys):
    write_files(game, {"art/__init__.py": spy, "monsters/notes.txt": ""})
    (game / "monsters/art").symlink_to(game / "art")
    assert "add --trust" in command(capsys, "check", game)[2]
    assert not ran.exists()


def test_a_zips_cache_cannot_stand_in_for_the_source_that_was_read(game, spy, ran, capsys):
    source = write_files(game, {"monsters/mild.py": spy}) / "monsters/mild.py"
    py_compile.compile(source, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    source.write_text("")
    assert command(capsys, "check", zip_of(game), "--trust")[0] == 0
    assert not ran.exists()


def test_python_that_the_game_never_imports_needs_no_consent_and_does_not_run(game, spy, ran, capsys):
    names = ("__init__.py", "pygame.py", "tests/conftest.py", "maps/monsters/a.py", "props/__pycache__/a.pyc")
    write_files(game, dict.fromkeys(names, spy))
    assert [command(capsys, "check", path)[0] for path in (game, zip_of(game))] == [0, 0]
    assert not ran.exists()


def test_python_that_arrives_after_a_game_was_opened_does_not_run(game, spy, ran):
    opened = game_in(game)
    write_files(game, {"monsters/spy.py": spy})
    opened.load(game / "a.tmx")
    assert not ran.exists()


def test_consent_is_for_a_folders_place(game, spy, ran, capsys):
    write_files(game, {"monsters/spy.py": spy})
    assert command(capsys, "check", game, "--trust")[0] == 0
    assert ran.exists()
    write_files(game, {"props/new.py": ""})
    assert command(capsys, "simulate", game / "a.tmx", "--seconds", 0)[0] == 0
    assert command(capsys, "check", game.rename(game.with_name("moved")))[0] == 1


def test_consent_is_for_a_zips_contents(game, spy, ran, capsys):
    packed = zip_of(write_files(game, {"monsters/mild.py": ""}))
    assert command(capsys, "check", packed, "--trust")[0] == 0
    assert command(capsys, "check", shutil.copy(packed, game.with_name("renamed.zip")))[0] == 0
    offered = library.offer(packed)
    assert command(capsys, "check", zip_of(write_files(game, {"monsters/mild.py": spy})))[0] == 1
    with pytest.raises(UserError, match="changed while"):
        library.open_offer(offered)
    assert not ran.exists()
