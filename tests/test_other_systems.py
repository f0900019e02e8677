"""What differs on Windows and in a download, as far as any system can show it. See also .ci/wine."""

import io
import json
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import pygame
import pytest

from commands import MAIN, command, python
from driving import write_map
from goblinwood.app import crash
from goblinwood.authoring.tiled import commands
from goblinwood.cli import main
from tools.package import BuildError, icon, licences, modules

MAP = "......\n......\nP...E.\n######"


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_check_expands_a_pattern_that_the_shell_did_not(capsys):
    Path("maps [old]").mkdir()
    maps = [write_map(Path("maps [old]", name), MAP) for name in ("a.tmx", "b.tmx")]
    status, out, _ = command(capsys, "check", Path("maps [old]", "*.tmx"), "--json")
    assert (status, [Path(json.loads(line)["map"]) for line in out.splitlines()]) == (0, maps)


def test_a_pattern_that_matches_nothing_is_an_error(capsys):
    status, _, err = command(capsys, "check", "*.tmx")
    assert status == 1 and "*.tmx" in err


def test_korean_reaches_a_pipe_that_began_with_a_western_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe := io.BytesIO(), encoding="cp1252"))
    assert main(["check", str(write_map(Path("동굴.tmx"), MAP))]) == 0
    assert "동굴.tmx" in pipe.getvalue().decode()


def test_commands_work_with_no_standard_streams_as_after_a_double_click(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["simulate", str(write_map(Path("map.tmx"), MAP)), "--seconds", "0.1"]) == 0
    assert main(["simulate", "missing.tmx"]) == 1
    sys.stdout.close()
    sys.stderr.close()


def test_a_crash_reports_command_is_quoted_for_its_systems_shell():
    windows = crash.replay_command(PureWindowsPath(r"C:\R&D\a.tmx"), PureWindowsPath(r"C:\run.txt"))
    assert windows == r'goblinwood simulate "C:\R&D\a.tmx" --input C:\run.txt'
    others = crash.replay_command(PurePosixPath("/my maps/a.tmx"), PurePosixPath("/run.txt"))
    assert others == "goblinwood simulate '/my maps/a.tmx' --input /run.txt"


def test_in_a_download_tiled_and_a_crash_report_name_its_programs(monkeypatch):
    monkeypatch.setattr(commands, "IN_DOWNLOAD", True)
    monkeypatch.setattr(crash, "IN_DOWNLOAD", True)
    monkeypatch.setattr(sys, "executable", r"C:\G\Goblinwood.exe")
    assert commands.of_this_copy()[0][2:] == (r"C:\G\Goblinwood.exe", "play %mapfile")
    replay = crash.replay_command(PureWindowsPath("a.tmx"), PureWindowsPath("run.txt"))
    assert replay.startswith(r"C:\G\goblinwood-console.exe simulate")


def test_a_copy_whose_monsters_cannot_be_found_refuses_to_play(tmp_path):
    emptied = f"import goblinwood.monsters as m; m.__path__[:] = ['nowhere']; {MAIN}"
    status, _, err = python(tmp_path, "-c", emptied, "simulate", write_map(Path("map.tmx"), MAP))
    assert status == 1 and "monsters are missing" in err and "Traceback" not in err


def test_a_library_with_no_known_licence_stops_the_build(tmp_path):
    for name in ("libSDL2_ttf-2-284e37d6.0.so.0.2500.0", "SDL2.dll", "libpng16-16.dll"):
        Path(name).touch()
    assert sorted(licences.of_libraries(tmp_path).values()) == ["png", "sdl2", "sdl2_ttf"]
    Path("libreadline.so.8").touch()
    with pytest.raises(BuildError, match="libreadline"):
        licences.of_libraries(tmp_path)


def test_a_download_holds_what_a_monster_may_import_and_no_tests():
    wanted = set(modules.wanted())
    assert {"fractions", "__future__", "xml.etree.ElementTree", "pygame._sdl2.controller"} <= wanted
    assert not {"tkinter", "pygame.tests", "pygame.examples"} & wanted


def test_each_entry_of_the_icon_leads_to_a_picture_of_its_size():
    data = icon.ico()
    for number, size in enumerate(icon.SIZES):
        entry = data[6 + 16 * number :][:16]
        picture = pygame.image.load(io.BytesIO(data[int.from_bytes(entry[12:], "little") :]))
        assert picture.size == (entry[0] or 256, entry[1] or 256) == (size, size)
        assert max(picture.get_bounding_rect().size) > size / 2
