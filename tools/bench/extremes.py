"""Small files that ask for a great deal of drawing: `python -m tools.bench.extremes [WORD...]`.

Each map is loaded and played for half a second in a fresh process. A WORD picks the maps that it names.
"""

import multiprocessing
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import pygame

from goblinwood.content.game import shipped
from goblinwood.files import UserError
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.world import World

from .loading import peak_megabytes

FRAMES = 30
PATIENCE = 40  # Seconds.
COLUMNS, ROWS = 250, 40
TILESETS = (
    '<tileset firstgid="1" name="a" tilewidth="16" tileheight="16"><image source="16.png"/></tileset>'
    '<tileset firstgid="2" name="b" tilewidth="2048" tileheight="2048"><image source="2048.png"/></tileset>'
)


def tmx(layers: str) -> str:
    floor = f'<object type="Solid" x="0" y="{ROWS * 16 - 16}" width="{COLUMNS * 16}" height="16"/>'
    hero = f'<object type="Player" x="40" y="{ROWS * 16 - 16}"/>'
    head = f'<map width="{COLUMNS}" height="{ROWS}" tilewidth="16" tileheight="16">'
    return f"{head}{TILESETS}{layers}<objectgroup>{floor}{hero}</objectgroup></map>"


def objects(template: str, count: int = 1) -> str:
    """`{n}` counts them from 1."""
    return f"<objectgroup>{''.join(template.format(n=n + 1) for n in range(count))}</objectgroup>"


def image_layers(attributes: str, picture: str, count: int) -> str:
    layer = f'<imagelayer {attributes}><image source="{picture}"/></imagelayer>'
    return "".join(layer.format(n=(n + 1) / (count + 1)) for n in range(count))


def stamps(side: int, rotation: str, count: int) -> str:
    return objects(
        f'<object gid="1" x="0" y="640" width="{side}" height="{side}" rotation="{rotation}"/>', count
    )


def prop(kind: str, width: int, height: int) -> str:
    return objects(f'<object type="{kind}" x="96" y="{624 - height}" width="{width}" height="{height}"/>')


def cases() -> Iterator[tuple[str, str]]:
    yield "an empty map", ""
    yield "20 rotated tile objects of 4,000 px", stamps(4000, "-{n}", 20)
    yield "2 rotated tile objects of 4,000 px", stamps(4000, "-{n}", 2)
    yield "2,000 rotated tile objects of 400 px, in a pile", stamps(400, "-{n}e-2", 2000)
    yield "60 rotated tile objects of 400 px, in a pile", stamps(400, "-{n}e-2", 60)
    sheer = '<object gid="1" x="0" y="640" width="500" height="500" opacity="0.5"/>'
    yield "60 see-through tile objects of 500 px, in a pile", objects(sheer, 60)
    yield "19,000 rotated tile objects of 16 px, in a pile", stamps(16, "-{n}e-3", 19_000)
    cells = ",".join("2" * COLUMNS * ROWS)
    yield "a 2,048 px tile in every cell", f'<layer><data encoding="csv">{cells}</data></layer>'
    yield "50 tinted image layers of 2,048 px", image_layers('opacity="{n}"', "2048.png", 50)
    yield "500 parallax layers", image_layers('parallaxx="{n}" repeatx="1" repeaty="1"', "16.png", 500)
    yield "a Door of 100,000 px", prop("Door", 100_000, 100_000)
    yield "a Door of 100,000 by 48 px", prop("Door", 100_000, 48)
    for kind in ("Door", "Bush", "Crumble", "Vent"):
        yield f"a {kind} of 32,000 by 48 px", prop(kind, 32_000, 48)
    yield "a Door of 4,000 px", prop("Door", 4000, 4000)
    line = '<object type="Lift" x="96" y="600"><polyline points="0,0 {},0"/></object>'
    yield "a Lift's line of 50 million px", objects(line.format(50_000_000))
    yield (
        "19,000 Shadows as large as the map",
        objects('<object type="Shadow" width="4000" height="640"/>', 19_000),
    )
    title = f'<property name="title" value="{"word " * 1_000_000}"/>'
    yield "a title of 5 million letters", f"<properties>{title}</properties>"


def play(path: Path) -> str:
    """The rest of a row of the table."""
    screen, start = pygame.Surface(SIZE), time.process_time()
    try:
        world = World(shipped().load(path))
    except UserError:
        return f"refused in {time.process_time() - start:.2f} | | {peak_megabytes():.0f}"
    stage = Stage(world, Options())
    stage.draw(screen)
    first = time.process_time()
    for _ in range(FRAMES):
        stage.update(world.step())
        stage.draw(screen)
    each_ms = (time.process_time() - first) / FRAMES * 1000
    return f"{first - start:.2f} | {each_ms:.1f} | {peak_megabytes():.0f}"


def main() -> None:
    print("| Map | Seconds to the first frame | ms a frame | Peak MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "map.tmx"
        for side in (16, 2048):
            picture = pygame.Surface((side, side))
            picture.fill("olivedrab")
            pygame.image.save(picture, path.with_name(f"{side}.png"))
        for what, layers in cases():
            if sys.argv[1:] and not any(word in what for word in sys.argv[1:]):
                continue
            path.write_text(tmx(layers), encoding="utf-8")
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                try:
                    row = pool.apply_async(play, (path,)).get(PATIENCE)
                except multiprocessing.TimeoutError:
                    row = f"over {PATIENCE} on the clock | |"
            print(f"| {what} | {row} |", flush=True)


if __name__ == "__main__":
    main()
