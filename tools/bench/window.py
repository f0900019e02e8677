"""The real program as it replays the bot's runs: its memory, and a frame's time on a 4K screen.

`python -m tools.bench.window [PYTHON]` needs Linux and Xvfb. Name a Python that has only what
requirements.txt lists, because pygame imports numpy if it can.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from goblinwood.content.game import resolve, shipped

from .startup import GAME, Row, environment_in

SCREEN, FRAMES = "3840x2160x24", 900
# Runs the game as it is, but without waiting between frames, until the level or the frames are over.
PLAY_FLAT_OUT = """
import json, os, re, sys, time
frames, ticks, path = int(sys.argv.pop(1)), int(sys.argv.pop(1)), sys.argv.pop(1)
sys.path.insert(0, os.path.join(os.path.dirname(path), "src"))
from goblinwood.app.pacer import use_spare_time
from goblinwood.app.shell import App
def run(app, stop):
    times = []
    while len(times) < frames and not app.attempt.over:
        start = time.perf_counter()
        app.advance(ticks)
        app.draw()
        times.append(time.perf_counter() - start)
        use_spare_time(app.scenes[0].prepare)
    with open("/proc/self/status") as status:
        print(json.dumps([times, int(re.findall(r"VmHWM:\\s*(\\d+)", status.read())[0])]), flush=True)
    os._exit(0)
App.run = run
with open(path) as file:
    exec(file.read(), {"__name__": "__main__", "__file__": path})
"""


def play(
    python: str, environment: dict[str, str], level: Path, frames: int, ticks: int, *flags: str
) -> tuple[list[float], float]:
    """Seconds for each frame of so many ticks, and the most megabytes that the process held."""
    run = Path(environment["GOBLINWOOD_HOME"], f"{level.stem}.txt")
    if not run.exists():  # The bot's own memory and time are no part of a player's.
        record = [python, GAME, "simulate", level, "--bot", "--seconds", "400", "--record", run]
        subprocess.run(record, env=environment, check=True, capture_output=True)
    arguments = ["play", level, "--input", run, *flags]
    command = [python, "-c", PLAY_FLAT_OUT, str(frames), str(ticks), GAME, *arguments]
    times, kilobytes = json.loads(subprocess.check_output(command, env=environment))
    return times, kilobytes / 1024


def memory(python: str) -> Row:
    with tempfile.TemporaryDirectory() as home:
        peaks = [
            (play(python, environment_in(home), path, 10**6, 4)[1], path.stem) for path in shipped().levels
        ]
    most, name = max(peaks)
    return (
        "Peak memory over a whole level, with sound",
        "120 MB at most",
        f"{most:.0f} MB ({name}); the least is {min(peaks)[0]:.0f}",
    )


def large_screen(python: str) -> Iterator[Row]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN]
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            shown = {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}
            Path(home, "settings.json").write_text('{"format": 1, "scale": 8}')
            for what, flags in (("", ()), (", with the inspector", ("--debug",))):
                times = play(python, environment_in(home) | shown, resolve("5"), FRAMES, 1, *flags)[0][1:]
                figures = f"{1000 * median(times):.1f} ms; the worst is {1000 * max(times):.1f}"
                yield f"A frame of level 5 at 3840x2160, enlarged in software{what}", "", figures
        finally:
            server.terminate()


def measure(python: str = sys.executable) -> Iterator[Row]:
    yield from large_screen(python)
    yield memory(python)


if __name__ == "__main__":
    for row in measure(*sys.argv[1:2]):
        print(f"| {' | '.join(row)} |", flush=True)
