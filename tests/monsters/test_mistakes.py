"""Mistakes in a monster's file that would hang the game, or break it far from where they are."""

import signal
import sys
import time

import pytest

from commands import MAIN, command, finish, make_game, make_map, start_python, write_files

STUCK = """
    from pathlib import Path

    from goblinwood import Enemy, state, tick


    class Stuck(Enemy):
        @state
        async def idle(self):
            Path("looping").touch()
            while True:
                if self.alert:
                    await tick()
"""


def start_stuck(folder, name, *flags, longest_tick=None):
    game = make_game(folder, {"monsters/stuck.py": STUCK})
    path = make_map(game, "..........\n.P.E.....Z\n##########", kinds={"Z": "Stuck"})
    impatient = f"import goblinwood.runs.watchdog as w; w.LONGEST_TICK = {longest_tick or 'w.LONGEST_TICK'}\n"
    impatient += "import goblinwood.runs.outputs as o; o.PATIENCE_SECONDS = 0.1\n"
    return start_python(folder, "-c", impatient + MAIN, name, path, "--trust", *flags)


@pytest.mark.parametrize(
    ("arguments", "longest_tick"), [("simulate", None), ("check --playtest 2", 0.1), ("play", 0.1)]
)
def test_a_loop_whose_await_is_inside_an_if_is_stopped_and_named(tmp_path, arguments, longest_tick):
    status, out, err = finish(start_stuck(tmp_path, *arguments.split(), longest_tick=longest_tick), 30)
    assert status == 1
    assert "stuck.py, line 10: this loop goes round without awaiting" in err
    assert "Traceback" not in out + err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
@pytest.mark.parametrize("arguments", ["simulate", "check --playtest 2", "play"])
def test_sigterm_ends_such_a_loop_even_with_no_watchdog(tmp_path, arguments):
    process = start_stuck(tmp_path, *arguments.split(), longest_tick=1000)
    while not (tmp_path / "looping").exists() and process.poll() is None:
        time.sleep(0.02)
    process.terminate()
    status, out, err = finish(process, 15)
    assert status in (130, -signal.SIGTERM)
    assert "Traceback" not in out + err


@pytest.mark.parametrize(
    ("member", "name", "line"),
    [
        ("def think(self):\n        pass", "think", 4),
        ("async def think(self):\n        pass", "think", 4),
        ("route = [1, 2]", "route", 4),
        ("def settle(self):\n        self.route = [1, 2]", "route", 5),
    ],
)
def test_a_name_that_the_game_uses_is_refused_with_its_file_and_line(tmp_path, capsys, member, name, line):
    path = make_map(make_game(tmp_path, {}), ".P.E\n####")
    code = f"from goblinwood import Enemy\n\nclass Owl(Enemy):\n    {member}\n"
    write_files(tmp_path, {"monsters/owl.py": code})
    status, _, err = command(capsys, "check", path, "--trust")
    assert status == 1
    assert f"owl.py, line {line}: every enemy already has a `{name}`" in err
