"""Measures map loading: growth with size, cost beside plain pytmx, and how soon each limit refuses.

Run `python -m tools.bench.loading`. Times are processor time. Peak memory is read from /proc, on Linux.
"""

import base64
import json
import multiprocessing
import re
import struct
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

import pygame
import pytmx

from goblinwood.content.game import shipped
from goblinwood.files import MAPS
from goblinwood.level import limits
from goblinwood.level.load import MapError, load

SIZES = ((200, 40), (630, 126), (2000, 400))
LAYER_FILLS = (0.3, 0.4, 0.05)  # The share of cells painted on each layer.
CELLS_PER_GOBLIN = 400
REPEATS = 7
MEGABYTE = 2**20
TILESET = f'<tileset firstgid="1" source="{MAPS / "tilesets" / "forest.tsx"}"/>'
REFERENCE = Path(__file__).parents[2] / "tests" / "tiled-cases" / "reference.tmx"


def tmx(width: int, height: int, body: str, infinite: int = 0, tileset: str = TILESET) -> str:
    size = f'width="{width}" height="{height}" tilewidth="16" tileheight="16" infinite="{infinite}"'
    return f"<map {size}>{tileset}{body}</map>"


def packed(raw: bytes) -> str:
    return (
        f'<data encoding="base64" compression="zlib">{base64.b64encode(zlib.compress(raw)).decode()}</data>'
    )


def level_text(width: int, height: int, encoding: str, objects: int) -> str:
    rng, cells, body = Random(0), width * height, ""
    for index, fill in enumerate(LAYER_FILLS):
        gids = [rng.randint(1, 200) if rng.random() < fill else 0 for _ in range(cells)]
        csv = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
        data = csv if encoding == "csv" else packed(struct.pack(f"<{cells}I", *gids))
        body += f'<layer name="{index}" width="{width}" height="{height}">{data}</layer>'
    things = "".join(
        f'<object id="{each + 1}" type="{"Goblin" if each else "Player"}" x="{each}" y="16"><point/></object>'
        for each in range(objects)
    )
    return tmx(width, height, f"{body}<objectgroup>{things}</objectgroup>")


def past_the_limits() -> Iterator[tuple[str, str]]:
    """Maps that must be refused, as large as the other limits let them be."""
    yield "100000x100000 cells", tmx(100_000, 100_000, "")
    yield "30 million cells, as CSV", tmx(6000, 5000, f"<layer><data>{'1,' * 30_000_000}</data></layer>")
    head = {"tilewidth": 16, "tileheight": 16, "width": 6000, "height": 5000}
    layer = {"type": "tilelayer", "data": [1] * 30_000_000}
    yield "30 million cells, as JSON", json.dumps(head | {"layers": [layer]}, separators=(",", ":"))
    rows = ("1," * 16 + "\n") * 16
    chunks = "".join(
        f'<chunk x="{x}" y="{y}" width="16" height="16">{rows}</chunk>'
        for y in range(0, 5000, 16)
        for x in range(0, 5000, 16)
    )
    yield "25 million cells, infinite", tmx(1, 1, f"<layer><data>{chunks}</data></layer>", infinite=1)
    yield "65 MB of file", tmx(4, 4, " " * 65 * MEGABYTE)
    yield "groups 100,000 deep", tmx(4, 4, "<group>" * 100_000 + "</group>" * 100_000)
    things = '<object x="1" y="2"/>' * 2_000_000
    yield "2 million objects", tmx(4, 4, f"<objectgroup>{things}</objectgroup>")
    layer = {"type": "objectgroup", "objects": [{"x": 1, "y": 2}] * 2_000_000}
    yield "2 million objects, as JSON", json.dumps(head | {"width": 4, "layers": [layer]})
    yield "data that inflates to 512 MB", tmx(4, 4, f"<layer>{packed(bytes(512 * MEGABYTE))}</layer>")
    yield (
        "a template that refers to itself",
        tmx(4, 4, '<objectgroup><object template="a.tx"/></objectgroup>'),
    )
    yield "a tileset that refers to itself", tmx(4, 4, "", tileset='<tileset firstgid="1" source="a.tsx"/>')


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def peak_megabytes() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def load_once(path: Path) -> tuple[float, float, float, bool]:
    """Seconds, peak megabytes before and after, and whether the map loaded."""
    kinds, before, start, loaded = shipped().kinds, peak_megabytes(), time.process_time(), False
    with suppress(MapError):
        loaded = bool(load(path, kinds, need_player=False))
    return time.process_time() - start, before, peak_megabytes(), loaded


def in_a_fresh_process(path: Path) -> tuple[float, float, float, bool]:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(load_once, (path,))


def compare(name: str, path: Path) -> None:
    kinds = shipped().kinds
    loaders = (
        lambda: load(path, kinds),
        lambda: pytmx.load_pygame(str(path)),
        lambda: pytmx.TiledMap(str(path)),
    )
    rounds = [[seconds(loader) for loader in loaders] for _ in range(REPEATS)]
    ours, with_images, without = map(min, zip(*rounds, strict=True))
    _, before, after, _ = in_a_fresh_process(path)
    figures = f"{ours * 1000:.1f} | {after - before:.1f} | {ours / with_images:.2f} | {ours / without:.2f}"
    print(f"| {name} | {figures} |", flush=True)


def main() -> None:
    pygame.display.set_mode((1, 1), pygame.HIDDEN)  # pytmx converts its images for a display.
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "map"
        path.with_name("a.tx").write_text('<template><object template="a.tx"/></template>')
        path.with_name("a.tsx").write_text('<tileset source="a.tsx"/>')
        print("| Map | ms | MB | Times pytmx | Times pytmx without its images |\n|---|---|---|---|---|")
        for own in (REFERENCE, *shipped().levels[:1]):
            compare(own.name, own)
        for encoding in ("csv", "zlib"):
            for width, height in SIZES:
                path.write_text(
                    level_text(width, height, encoding, width * height // CELLS_PER_GOBLIN), "utf-8"
                )
                compare(f"{width}x{height}, {encoding}", path)
        path.write_text(level_text(*SIZES[0], "csv", limits.OBJECTS), "utf-8")
        compare(f"200x40 with {limits.OBJECTS:,} objects", path)
        print("\n| Refused | Seconds | Peak MB of the process |\n|---|---|---|")
        for what, text in past_the_limits():
            path.write_text(text, encoding="utf-8")
            took, _, peak, loaded = in_a_fresh_process(path)
            print(f"| {what}{' (LOADED)' * loaded} | {took:.2f} | {peak:.0f} |", flush=True)


if __name__ == "__main__":
    main()
