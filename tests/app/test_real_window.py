"""The game as a process of its own, in a real X window, under real key presses.

With no window manager, keys go to the window under the pointer. Both start in the middle of the screen.
"""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from driving import write_map
from goblinwood.cli import main

GAME = Path(__file__).parents[2] / "game.py"
GIVE_UP_SECONDS = 60

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        watchdog = threading.Timer(GIVE_UP_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            process.terminate()
            watchdog.cancel()


@pytest.fixture
def desktop(home):
    """The environment of a fresh X server, on a machine whose ALSA finds no sound card."""
    with running(
        "Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", stderr=subprocess.DEVNULL
    ) as server:
        screen = {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        yield os.environ | screen | {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "missing"}


def test_real_keys_run_jump_and_cut_and_their_recording_replays(desktop, tmp_path, capsys):
    # The missing next map is named on standard error as the level starts, and again at its exit.
    level = write_map(tmp_path / "map.tmx", "..........\n" * 4 + "P.......E.\n##########", next="gone.tmx")
    record, trace = tmp_path / "run.txt", tmp_path / "trace.jsonl"
    with running(
        sys.executable, GAME, level, "--record", record, env=desktop, stderr=subprocess.PIPE
    ) as game:
        assert "gone.tmx" in game.stderr.readline()
        subprocess.run(["xdotool", "key", "z", "x", "keydown", "Right"], env=desktop, check=True)
        assert "gone.tmx" in game.stderr.readline()
        game.terminate()
        summary = game.stdout.read()
        assert game.wait() == 0

    assert json.loads(summary)["outcome"] == "exit"
    assert main(["simulate", str(level), "--input", str(record), "--trace", str(trace)]) == 0
    assert capsys.readouterr().out == summary
    events = {
        event["event"] for line in trace.read_text().splitlines() for event in json.loads(line)["events"]
    }
    assert {"jump", "swing"} <= events
