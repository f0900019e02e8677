"""What the real program costs to start.

`python -m tools.bench.startup [PYTHON]` runs this part alone. Name a Python that has only what
requirements.txt lists: pygame imports numpy if it can, which slows both sides and so flatters the ratio.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median

from goblinwood.app.saves.slots import Slots
from goblinwood.content.game import shipped

from .timing import spread

GAME = Path(__file__).parents[2] / "game.py"
ROUNDS = 15
# Runs the game as it is, and notes the time after each frame, until the bot is playing behind the title.
TIME_THE_FRAMES = """
import os, sys, time
path = sys.argv.pop()
sys.path.insert(0, os.path.join(os.path.dirname(path), "src"))
from goblinwood.app.shell import App
draw, times = App.draw, []
def timed(app):
    draw(app)
    times.append(time.time())
    if app.attempt:
        print(times, flush=True)
        os._exit(0)
App.draw = timed
with open(path) as file:
    exec(file.read(), {"__name__": "__main__", "__file__": path})
"""

Row = tuple[str, str, str]


def one_round(python: str, environment: dict[str, str]) -> tuple[float, float, float, float]:
    """Seconds: to import pygame and leave, to the title, to the showcase, and the longest frame between."""

    def run(*arguments: str) -> bytes:
        return subprocess.run([python, *arguments], env=environment, check=True, capture_output=True).stdout

    start = time.time()
    run("-c", "import pygame")
    launch = time.time()
    frames = json.loads(run("-c", TIME_THE_FRAMES, str(GAME)))
    longest = max((after - before for before, after in pairwise(frames)), default=0)
    return launch - start, frames[0] - launch, frames[-1] - launch, longest


def measure(python: str = sys.executable) -> Iterator[Row]:
    """The two sides take turns, and each ratio is within one turn. The player has a save."""
    with tempfile.TemporaryDirectory() as home:
        environment = environment_in(home)
        store = Slots(Path(home), shipped(), print).keeper.store
        store.value.reach(shipped().levels[1].stem)
        store.save()
        one_round(python, environment)  # This one fills the caches.
        rounds = [one_round(python, environment) for _ in range(ROUNDS)]
    bare, title, showcase, longest = zip(*rounds, strict=True)
    has_numpy = not subprocess.run([python, "-c", "import numpy"], capture_output=True).returncode
    against = f'against `python -c "import pygame"` ({median(bare):.3f} s{", with numpy" * has_numpy})'
    for what, target, times in (
        ("the title that moves and takes keys", "at most 3", title),
        ("the bot playing behind it", "", showcase),
    ):
        ratios = [each / its_bare for each, its_bare in zip(times, bare, strict=True)]
        yield f"Launch to {what}, {against}", target, f"{spread(ratios)}; {median(times):.2f} s"
    yield "The longest frame between those two, in ms", "", spread([1000 * each for each in longest], 0)


def environment_in(home: str) -> dict[str, str]:
    """Python's cache of compiled files is on, as it is for a player."""
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return os.environ | drivers | {"GOBLINWOOD_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}


if __name__ == "__main__":
    for row in measure(*sys.argv[1:2]):
        print(f"| {' | '.join(row)} |")
