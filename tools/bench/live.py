"""Measures the time from a save to its effect on the screen: `python -m tools.bench.live [ROUNDS]`.

The game runs in a real window under Xvfb, from a copy of the checkout. Each save turns something magenta,
or back again, and the screen's own pixels are read until it has. The game's processor time for that wait is
given too, because other work on the machine stretches it far less.
"""

import json
import mmap
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import pygame

from goblinwood.app.watcher import POLL_TICKS
from goblinwood.content.game import shipped
from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.files import DATA

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 4  # Of two saves each.
SCREEN = "960x540x24"
MAGENTA, CYAN = b"\xff\x00\xff\x00" * 8, b"\xff\xff\x00\x00" * 8  # Short runs of such pixels.
SETTLE, GIVE_UP, LOOK_EVERY = 0.45, 20, 0.01  # Seconds.
TAGS = {"plain": "cyan", "marked": "magenta"}
BLOB = """from goblinwood import Enemy, Stats, state
from .looks import LOOK

class Blob(Enemy):
    stats = Stats(sprite="blob", hearing=0)

    @state
    async def idle(self):
        await self.loiter(600, LOOK)
        return self.idle
"""
MARK = 'from goblinwood import Prop\n\nclass {}(Prop):\n    tag = "{}"\n'
MARK += '    sheets = classmethod(lambda cls: ("blob",))\n'

Save = Callable[[bool], object]  # Marks something, or takes the mark away.


class Screen:
    def __init__(self, pixels: mmap.mmap, environment: dict[str, str]) -> None:
        self._pixels, self.environment = pixels, environment

    def is_marked(self) -> bool:
        return self._pixels.find(MAGENTA, 0) >= 0

    def shows_level(self) -> bool:
        return self._pixels.find(CYAN, 0) >= 0

    def seconds_for(self, save: Save, marked: bool, pid: int) -> tuple[float, float]:
        """By the clock, and of the game's processor time."""
        time.sleep(
            SETTLE + random.random() * POLL_TICKS / TICKS_PER_SECOND
        )  # At any moment between two polls.
        if self.is_marked() == marked:
            raise SystemExit("The screen changed before the save.")
        start, used = time.perf_counter(), processor_time(pid)
        save(marked)
        wait_for(lambda: self.is_marked() == marked, "The effect of the save")
        return time.perf_counter() - start, processor_time(pid) - used

    def report(self, pid: int, saves: dict[str, Save]) -> None:
        for name, save in saves.items():
            times, used = zip(
                *(self.seconds_for(save, on, pid) for on in (True, False) * ROUNDS), strict=True
            )
            print(f"| {name} | {median(times):.2f} | {max(times):.2f} | {max(used):.2f} |", flush=True)


def processor_time(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def wait_for(is_ready: Callable[[], object], what: str) -> None:
    start = time.perf_counter()
    while not is_ready():
        if time.perf_counter() - start > GIVE_UP:
            raise SystemExit(f"{what} never came.")
        time.sleep(LOOK_EVERY)


@contextmanager
def running(*command: object, environment: dict[str, str] | None = None) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=environment
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(folder: Path) -> Iterator[Screen]:
    with running("Xvfb", "-displayfd", 1, "-screen", 0, SCREEN, "-fbdir", folder) as server:
        assert server.stdout
        own = {"DISPLAY": f":{server.stdout.readline().strip()}", "GOBLINWOOD_HOME": str(folder / "home")}
        with (folder / "Xvfb_screen0").open("rb") as file:
            pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        (folder / "home").mkdir()
        (folder / "home/settings.json").write_text('{"format": 1, "scale": 2, "no_damage": true}')
        yield Screen(pixels, os.environ | own | {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"})


def replace(path: Path, data: bytes) -> None:
    """Save as most editors do: write another file, and rename it."""
    path.with_name(f"{path.name}~").write_bytes(data)
    path.with_name(f"{path.name}~").replace(path)


def editing(path: Path, old: str, new: str) -> Save:
    text = path.read_text(encoding="utf-8")
    assert old in text, (path, old)
    return lambda marked: replace(path, (text.replace(old, new, 1) if marked else text).encode())


def painting(path: Path) -> Save:
    plain, picture = path.read_bytes(), pygame.Surface(pygame.image.load(path).size)
    picture.fill("magenta")
    pygame.image.save(picture, path)
    painted = path.read_bytes()
    path.write_bytes(plain)
    return lambda marked: replace(path, painted if marked else plain)


def write_sheet(path: Path, tags: dict[str, str]) -> None:
    """Its frames are tall, so that no notice hides them."""
    size, picture = {"w": 32, "h": 160}, pygame.Surface((32 * len(tags), 160))
    boxes = [{"x": 32 * index, "y": 0} | size for index in range(len(tags))]
    for box, colour in zip(boxes, tags.values(), strict=True):
        picture.fill(colour, list(box.values()))
    pygame.image.save(picture, path.with_suffix(".png"))
    frames = [
        {"frame": box, "spriteSourceSize": boxes[0], "sourceSize": size, "duration": 99} for box in boxes
    ]
    named = [{"name": name, "from": index, "to": index} for index, name in enumerate(tags)]
    path.write_text(json.dumps({"frames": frames, "meta": {"image": f"{path.stem}.png", "frameTags": named}}))


def lay_out(root: Path) -> Path:
    """A checkout, with a game folder in it. Both have level 1, with some things beside the hero."""
    for name in ("src", "maps", "sprites", "sounds", "releases"):
        shutil.copytree(DATA / name, root / name)
    for name in ("game.py", "game.toml"):
        shutil.copy(DATA / name, root)
    first = shipped().levels[0]
    hero = next(each for each in shipped().load(first).placements if each.kind == "Player")
    things = "".join(
        f'<object id="{9000 + at}" type="{kind}" x="{hero.x + 40 * at}" y="{hero.y}"><point/></object>'
        for at, kind in enumerate(("Blob", "Mark", "Later", "Nothing"), 1)
    )
    text = first.read_text(encoding="utf-8").replace("</map>", f"<objectgroup>{things}</objectgroup></map>")
    (root / "maps/campaign/bench.tmx").write_text(text, encoding="utf-8")
    write_sheet(root / "sprites/blob.json", TAGS)
    write_sheet(root / "sprites/marked.json", {"plain": "magenta"})
    own = root / "own"
    for name in ("maps", "sprites"):
        shutil.copytree(root / name, own / name)
    marked = shutil.copytree(own / "sprites/backdrops/forest", own / "sprites/backdrops/marked")
    painting(marked / "sky.png")(True)
    (own / "game.toml").write_text(
        'levels = ["maps/campaign/bench.tmx"]\n[regions.forest]\nbackdrop = "forest"\n'
        "[difficulties.only]"  # So that one key begins the game.
    )
    for code in (own, root / "src/goblinwood"):
        files = {"monsters/blob": BLOB, "monsters/looks": 'LOOK = "plain"'}
        files |= {"props/mark": MARK.format("Mark", "plain"), "props/spot": MARK.format("Spot", "marked")}
        for name, source in files.items():
            (code / name).parent.mkdir(exist_ok=True)
            (code / f"{name}.py").write_text(source)
    return own


def code_saves(folder: Path, whose: str) -> dict[str, Save]:
    blob, later = folder / "monsters/blob.py", folder / "props/later.py"
    return {
        f"{whose} monster's stats": editing(blob, '"blob"', '"marked"'),
        f"{whose} monster's state": editing(blob, "600, LOOK", '600, "marked"'),
        f"{whose} helper module": editing(folder / "monsters/looks.py", "plain", "marked"),
        f"{whose} prop": editing(folder / "props/mark.py", "plain", "marked"),
        f"{whose} new or deleted file": lambda marked: (
            replace(later, MARK.format("Later", "marked").encode()) if marked else later.unlink()
        ),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as name, desktop(root := Path(name)) as screen:
        own, play = lay_out(root), (sys.executable, root / "game.py", "play")
        print("| Saved | Median, s | Slowest, s | Most processor time, s |\n|---|---|---|---|")
        with running(*play, root / "maps/campaign/bench.tmx", environment=screen.environment) as game:
            wait_for(screen.shows_level, "The level")
            screen.report(game.pid, code_saves(root / "src/goblinwood", "A shipped"))
        with running(*play, own, "--trust", environment=screen.environment) as game:
            wait_for(screen.shows_level, "The title screen")
            subprocess.run(["xdotool", "key", "Return"], env=screen.environment, check=True)
            wait_for(lambda: any(root.glob("home/saves/*/maps.json")), "A new game")
            wait_for(screen.shows_level, "The level")
            screen.report(game.pid, code_saves(own, "A game's own"))
            screen.report(
                game.pid,
                {
                    "A sprite sheet": painting(own / "sprites/hero.png"),
                    "A backdrop": painting(own / "sprites/backdrops/forest/sky.png"),
                    "A tileset's picture": painting(own / "sprites/tiles/forest.png"),
                    "The map": editing(own / "maps/campaign/bench.tmx", '"Nothing"', '"Spot"'),
                    "`game.toml`": editing(own / "game.toml", '= "forest"', '= "marked"'),
                },
            )


if __name__ == "__main__":
    main()
