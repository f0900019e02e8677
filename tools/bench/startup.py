"""What the real program costs to start, and the memory that it takes. Each is run in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from goblinwood.content.game import shipped

GAME = Path(__file__).parents[2] / "game.py"
ROUNDS = 7
PLAY_SECONDS = 15
# Runs the game as it is, but leaves at the first showing of the logo or, if told to, of the title screen.
LEAVE_AT_A_FRAME = """
import os, runpy, sys
sys.path.insert(0, os.path.join(os.path.dirname(sys.argv[1]), "src"))
from goblinwood.app.window import Window
frames = iter(range(int(sys.argv.pop())))
Window.show_again = lambda self: next(frames, None) is None and os._exit(0)
runpy.run_path(sys.argv.pop(), run_name="__main__")
"""


def seconds(arguments: list[str], environment: dict[str, str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def peak_megabytes(level: Path, environment: dict[str, str]) -> float:
    """With the bot playing and the music on. Read from /proc, so on Linux."""
    with subprocess.Popen(
        [sys.executable, GAME, "play", level, "--bot"], env=environment, stdout=subprocess.DEVNULL
    ) as game:
        time.sleep(PLAY_SECONDS)
        status = Path(f"/proc/{game.pid}/status").read_text()
        game.terminate()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def measure() -> Iterator[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as home:
        # Python's cache of compiled files is on, as it is for a player.
        environment = os.environ | {"GOBLINWOOD_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        commands = (["-c", "import pygame"], *(["-c", LEAVE_AT_A_FRAME, str(GAME), skip] for skip in "01"))
        rounds = [[seconds(command, environment) for command in commands] for _ in range(ROUNDS)]
        bare, logo, title = (median(times) for times in zip(*rounds, strict=True))
        yield (
            'Launch to first frame, against `python -c "import pygame"`',
            "at most 4",
            f"{logo / bare:.1f} to the logo; {title / bare:.1f} to the live title screen ({title:.2f} s)",
        )
        most, name = max((peak_megabytes(path, environment), path.name) for path in shipped().levels)
        yield "Peak memory in a campaign level, with sound", "at most 120 MB", f"{most:.0f} MB ({name})"
