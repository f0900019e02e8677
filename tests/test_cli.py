import json
import os
import signal
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from driving import write_map
from goblinwood.actors import combat
from goblinwood.cli import OLDEST_PYGAME_CE, main
from goblinwood.content.game import shipped
from goblinwood.runs import outputs, recording
from goblinwood.version import VERSION

GAME = Path(__file__).parents[1] / "game.py"
MAP = """
    ..............................
    ..............................
    ..............................
    .P.......|...G...|.........E..
    ##############################
"""
WALLED_OFF = """
    ############
    #.....#....#
    #.....#....#
    #.P...#..E.#
    ############
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GOBLINWOOD_HOME", str(tmp_path / "home"))
    write_map(Path("map.tmx"), MAP, hp=None)
    Path("run.txt").write_text("40 right\n10 right jump\n20 right\n2 attack\n")


@pytest.fixture
def run(capsys):
    """Returns the exit status, standard output and standard error."""

    def run(command):
        try:
            status = main(command.split())
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


def game_py(command, **environment):
    variables = {name: value for name, value in (os.environ | environment).items() if value is not None}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, GAME, *command.split()], env=variables, encoding="utf-8", **pipes
    )


def test_simulate_prints_the_summary_alone(run):
    status, out, err = run("simulate map.tmx --seconds 0.5")
    summary = json.loads(out)
    assert len(summary.pop("checksum")) == 16
    assert (status, err, summary) == (
        0,
        "",
        {"outcome": "timeout", "ticks": 30, "hp": 50, "kills": 0, "seen": False},
    )


def test_the_trace_has_a_line_for_each_tick_with_the_reasons_for_transitions(run):
    run("simulate map.tmx --input run.txt --seconds 5 --trace trace.jsonl")
    lines = [json.loads(line) for line in Path("trace.jsonl").read_text().splitlines()]
    assert [line["tick"] for line in lines] == list(range(1, 301))
    goblin = {"id": 2, "kind": "Goblin", "state": "idle", "x": 216, "y": 64, "facing": 1, "hp": 10}
    assert lines[0]["actors"][1] == goblin
    notes = [event["note"] for line in lines for event in line["events"] if event["event"] == "state"]
    assert any(note.startswith("jump: ") for note in notes)


def test_shots_show_their_ticks_and_change_nothing(run):
    plain = run("simulate map.tmx --input run.txt --seconds 1")[1]
    _, out, err = run(
        "simulate map.tmx --input run.txt --seconds 1 --shot 0:a.png --shot 60:b.png --shot 99:c.png"
    )
    first, last, late = (Path(f"{name}.png").read_bytes() for name in "abc")
    assert out == plain
    assert first != last == late
    assert "c.png shows tick 60" in err
    assert pygame.image.load("a.png").size == (480, 270)


def test_a_recording_replays_from_any_folder_whatever_the_hash_seed(run):
    _, summary, _ = run("simulate map.tmx --bot --seed 3 --record bot.txt")
    assert json.loads(summary)["outcome"] == "exit"
    for hash_seed in "12":
        assert game_py("simulate map.tmx --input bot.txt", PYTHONHASHSEED=hash_seed).communicate() == (
            summary,
            "",
        )


def test_a_replay_lasts_as_long_as_its_recording_unless_a_flag_says_otherwise(run):
    _, summary, _ = run("simulate map.tmx --seconds 61 --seed 9 --record long.txt")
    assert run("simulate map.tmx --input long.txt") == (0, summary, "")
    assert json.loads(run("simulate map.tmx --input long.txt --seconds 1")[1])["ticks"] == 60


def move_the_goblin(monkeypatch):
    write_map(Path("map.tmx"), MAP.replace("..G.", "G..."))


def toughen_goblins(monkeypatch):
    goblin = shipped().catalog.classes["Goblin"]
    monkeypatch.setattr(goblin, "stats", replace(goblin.stats, hp=goblin.stats.hp + 1))


def edit_the_input(monkeypatch):
    Path("old.txt").write_text(Path("old.txt").read_text().replace("\n300\n", "\n130\n5 right\n165\n"))


@pytest.mark.parametrize(
    ("change", "flags", "message"),
    [
        (move_the_goblin, "", "by tick 120 (its first check). Likely cause: map.tmx has changed"),
        (
            toughen_goblins,
            "",
            "by tick 120 (its first check). Likely cause: the monsters' stats have changed",
        ),
        (edit_the_input, "", "by tick 240 (it last matched at tick 120). Likely cause: the file was edited"),
        (lambda monkeypatch: None, "--seed 2", "Likely cause: it was recorded with seed 0, not 2"),
    ],
)
def test_a_replay_that_parts_plays_on_and_says_where_and_why(run, monkeypatch, change, flags, message):
    run("simulate map.tmx --seconds 5 --record old.txt")
    change(monkeypatch)
    status, out, err = run(f"simulate map.tmx --input old.txt {flags}")
    assert (status, json.loads(out)["ticks"], err.count("\n")) == (0, 300, 1)
    assert message in err


def test_a_stuck_bot_stops_the_run_and_says_so(run):
    write_map(Path("map.tmx"), WALLED_OFF)
    status, out, err = run("simulate map.tmx --bot --seconds 600")
    assert (status, json.loads(out)["outcome"]) == (0, "timeout")
    assert json.loads(out)["ticks"] < 3600
    assert "The bot is stuck" in err


def test_a_playtest_reports_finishes_and_where_the_bot_got_stuck(run):
    write_map(Path("walled.tmx"), WALLED_OFF)
    _, out, err = run("check map.tmx walled.tmx --playtest 2 --json")
    fair, walled = (json.loads(line)["playtest"] for line in out.splitlines())
    assert (fair["finished"], fair["failures"], walled["finished"]) == (2, [], 0)
    assert [(each["outcome"], each["cell"][0] < 6) for each in walled["failures"]] == [("stuck", True)] * 2
    assert "run 2 of 2" in err


def test_render_draws_the_bots_routes(run):
    run("render map.tmx plain.png --overlay")
    run("render map.tmx routes.png --overlay --playtest 1")
    assert Path("plain.png").read_bytes() != Path("routes.png").read_bytes()


def test_check_goes_through_every_map_and_strict_fails_on_a_warning(run):
    write_map(Path("endless.tmx"), MAP.replace("E", "."))
    assert [run(f"check endless.tmx {flag}")[0] for flag in ("", "--strict")] == [0, 1]
    status, out, err = run("check missing.tmx map.tmx --json")
    assert (status, [bool(json.loads(line)["errors"]) for line in out.splitlines()]) == (1, [True, False])
    assert "missing.tmx" in err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate missing.tmx", "missing.tmx"),
        ("play missing.tmx", "missing.tmx"),
        ("missing.tmx", "missing.tmx"),
        ("simulate 99", "no campaign level 99"),
        ("simulate map.tmx --input missing.txt", "missing.txt: cannot read"),
        ("simulate map.tmx --input .", "cannot read"),
        ("play map.tmx --input map.tmx", "map.tmx, line 1"),
        ("play map.tmx --record nowhere/run.txt", "cannot write"),
        ("simulate map.tmx --trace .", "cannot write"),
        (f"simulate map.tmx --shot 1:{'long' * 100}.png", "cannot write"),
        ("render map.tmx nowhere/map.png", "cannot write"),
        ("simulate map.tmx --record map.tmx", "already reads"),
        ("simulate map.tmx --input run.txt --record ./run.txt", "already reads"),
        ("simulate map.tmx --record out.txt --trace out.txt", "already writes"),
        ("new map.tmx", "exists"),
    ],
    ids=lambda value: value[:50],
)
def test_bad_input_gets_one_message_and_status_1_and_touches_no_file(run, command, cause):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    "command",
    [
        "simulat map.tmx",
        "simulate",
        "simulate map.tmx --seconds -1",
        "simulate map.tmx --seconds nan",
        "simulate map.tmx --seed 1.5",
        "simulate map.tmx --shot a.png",
        "simulate map.tmx --bot --input run.txt",
        "check map.tmx --playtest 0",
        "check map.tmx --style run",
        "simulate map.tmx --style run",
        "simulate map.tmx --bot --style all",
    ],
)
def test_bad_usage_gets_status_2(run, command):
    assert run(command)[:2] == (2, "")


def test_play_may_be_left_out_wherever_the_flags_stand(run):
    for command in ("missing.tmx --record out", "--record out missing.tmx"):
        status, _, err = run(command)
        assert (status, err.partition(":")[0]) == (1, "missing.tmx")


def test_a_tilde_that_the_shell_has_left_means_the_home_folder(run, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert run("simulate map.tmx --seconds 0 --shot 0:~/a.png --record=~/out.txt")[0] == 0
    assert Path("a.png").exists()
    assert Path("out.txt").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges there")
def test_an_output_that_is_a_link_is_written_through_or_else_refused(run):
    Path("link").symlink_to("out.txt")
    Path("loop").symlink_to("loop")
    assert run("simulate map.tmx --seconds 0 --record link")[0] == 0
    assert Path("out.txt").exists()
    assert run("simulate map.tmx --record loop")[0] == 1


def test_it_tells_its_version(run):
    assert run("--version") == (0, f"Goblinwood {VERSION}\n", "")


def test_the_old_pygame_is_named_as_the_trouble(run, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    status, _, err = run("simulate map.tmx")
    assert status == 1
    assert "needs pygame-ce" in err


def test_a_pygame_ce_older_than_the_package_asks_for_is_named_as_the_trouble(run, monkeypatch):
    assert f"pygame-ce>={'.'.join(map(str, OLDEST_PYGAME_CE))}," in GAME.read_text()
    monkeypatch.setattr(pygame.version, "vernum", (2, 4, 1))
    status, _, err = run("simulate map.tmx")
    assert status == 1
    assert "too old" in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(("driver", "advice"), [(None, "`simulate MAP`"), ("x11", "SDL_VIDEODRIVER=x11")])
def test_with_no_display_there_is_one_plain_message(driver, advice):
    process = game_py(
        "map.tmx", SDL_VIDEODRIVER=driver, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None
    )
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, err.count("\n")) == (1, "", 1)
    assert advice in err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_closes_the_game_with_its_recording_written(run):
    write_map(Path("map.tmx"), MAP.replace("E", "."))
    process = game_py("play map.tmx --input run.txt --record out.txt")
    assert any("no Exit" in line for line in process.stderr), "the sign that it is running"
    process.send_signal(signal.SIGTERM)
    summary, _ = process.communicate(timeout=60)
    assert process.returncode == 0
    assert run("simulate map.tmx --input out.txt")[1] == summary


def test_a_tick_that_never_ends_can_still_be_stopped_and_is_recorded(run, monkeypatch):
    def hang(world, props):
        signal.raise_signal(signal.SIGTERM)
        while True:
            pass

    monkeypatch.setattr(combat, "resolve", hang)
    monkeypatch.setattr(outputs, "PATIENCE_SECONDS", 0.01)
    assert run("simulate map.tmx --record out.txt")[0] == 130
    assert recording.read(Path("out.txt")).ticks == 1


@pytest.mark.parametrize("command", ["simulate", "play"])
def test_a_crash_leaves_its_traceback_and_a_recording_that_replays_it(run, monkeypatch, command):
    def fail_on_tick_3(world, props):
        return 1 / (world.tick - 3)

    monkeypatch.setattr(combat, "resolve", fail_on_tick_3)
    status, out, err = run(f"{command} map.tmx --input run.txt")
    (report,) = Path("home").resolve().glob("crash-*")
    assert (status, out) == (1, "")
    assert str(report) in err
    assert "fail_on_tick_3" in (report / "traceback.txt").read_text()
    assert recording.read(report / "recording.txt").ticks == 3
    assert "ZeroDivisionError" in run(f"simulate map.tmx --input {report / 'recording.txt'}")[2]


def test_game_py_tells_uv_the_same_needs_as_the_package():
    block = GAME.read_text().split("# ///")[1].removeprefix(" script")
    script = tomllib.loads(block.replace("\n#", "\n"))
    project = tomllib.loads(GAME.with_name("pyproject.toml").read_text())["project"]
    assert script == {name: project[name] for name in ("requires-python", "dependencies")}
