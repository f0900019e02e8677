"""What drawing costs: tile layers against pyscroll, and the campaign's busiest frame."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import pygame
import pyscroll
import pytmx

from goblinwood.app.pacer import use_spare_time
from goblinwood.bot import Bot
from goblinwood.content.game import shipped
from goblinwood.level.model import Level
from goblinwood.level.scenery import Scenery, TileLayer
from goblinwood.view import sheets
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.view.tiles.tilemap import TileMap
from goblinwood.world import World

from .timing import cost, race

SECOND = 60  # Ticks.
REPLAYS = 3
WORST = 300  # Blits.
PICTURES = 7  # A blit's time varies by half with where its picture lies in memory.


def camera_path(level: Level) -> list[tuple[int, int]]:
    """Where the camera is on each tick of the bot's run."""
    world = World(level)
    bot, stage, path = Bot(world), Stage(world, Options()), []
    while not (world.outcome or bot.stuck):
        stage.update(world.step(bot.buttons()))
        path.append(stage.camera.view.topleft)
    return path


def scrolling(screen: pygame.Surface) -> tuple[float, float, float]:
    """Seconds a frame, baking included: ours, pyscroll's with transparency, and pyscroll's opaque."""
    path = shipped().levels[0]
    level = shipped().load(path)
    route = camera_path(level)
    layers = tuple(
        each for each in (*level.scenery.back, *level.scenery.front) if isinstance(each, TileLayer)
    )
    tiles_only = replace(level, scenery=Scenery(back=layers))
    data = pyscroll.TiledMapData(pytmx.load_pygame(str(path)))

    def ours() -> None:
        tiles = TileMap(tiles_only)
        for tick, (left, top) in enumerate(route):
            tiles.draw_back(screen, left, top, tick * 1000 / 60)

    def theirs(alpha: bool) -> None:
        renderer = pyscroll.BufferedRenderer(data, SIZE, alpha=alpha)
        for left, top in route:
            renderer.center((left + SIZE[0] // 2, top + SIZE[1] // 2))
            renderer.draw(screen, screen.get_rect())

    times = race((ours, 1), (partial(theirs, True), 1), (partial(theirs, False), 1))
    return times[0] / len(route), times[1] / len(route), times[2] / len(route)


class Frame(NamedTuple):
    """In opaque blits."""

    cost: float  # The world's step, and the drawing.
    spare: float  # The work done ahead, after it.
    blit: float  # Seconds.
    is_black: bool  # It is a level's first, or the camera has just cut.


def replays(path: Path, screen: pygame.Surface) -> list[list[Frame]]:
    """The bot's run, several times. The blit is timed again before each second."""
    level, pressed = shipped().load(path), []
    world = World(level)
    bot = Bot(world)
    while not (world.outcome or bot.stuck):
        pressed.append(bot.buttons())
        world.step(pressed[-1])
    return [list(_replay(World(level), pressed, screen)) for _ in range(REPLAYS)]


def _replay(world: World, pressed: list[int], screen: pygame.Surface) -> Iterator[Frame]:
    sheets.forget()  # Or only the first replay would pay for reading them.
    stage, pictures = Stage(world, Options()), [screen.copy() for _ in range(PICTURES)]
    gc.unfreeze()
    gc.collect()
    gc.freeze()

    def frame(buttons: int) -> None:
        stage.update(world.step(buttons))
        stage.draw(screen)

    for tick, buttons in enumerate(pressed):
        if tick % SECOND == 0:
            blit = median(cost(partial(screen.blit, each), 20) for each in pictures)
        took = cost(partial(frame, buttons))
        spare = cost(partial(use_spare_time, lambda: stage.prepare() or world.prepare()))
        yield Frame(took / blit, spare / blit, blit, tick == 0 or stage.has_just_cut)


def _busiest(costs: list[float]) -> float:
    return max(median(costs[tick : tick + SECOND]) for tick in range(0, len(costs) - SECOND, SECOND))


def campaign(screen: pygame.Surface) -> Iterator[tuple[str, str, str]]:
    """Replays are identical, so a frame's middle cost among them is its cost without the noise."""
    runs = {path.stem: replays(path, screen) for path in shipped().levels}
    levels = {
        name: [Frame(*map(median, zip(*same, strict=True))) for same in zip(*each, strict=True)]
        for name, each in runs.items()
    }
    busiest, name = max((_busiest([f.cost for f in frames]), name) for name, frames in levels.items())
    alone = [_busiest([f.cost for f in frames]) for frames in runs[name]]
    frames = [frame for level in levels.values() for frame in level]
    yield (
        "The busiest second of the campaign, in opaque 480x270 blits a frame",
        "70",
        f"{busiest:.0f} ({name}; {min(alone):.0f} to {max(alone):.0f} in single runs); "
        f"the median frame is {median(f.cost for f in frames):.0f}, "
        f"and a blit takes {median(f.blit for f in frames) * 1e6:.0f} µs",
    )
    seen = [
        (f.cost, name, tick) for name, each in levels.items() for tick, f in enumerate(each) if not f.is_black
    ]
    worst, name, tick = max(seen)
    alone = [run[tick].cost for run in runs[name]]
    yield (
        "The worst single frame, in blits",
        f"{WORST}",
        f"{worst:.0f} ({name}, tick {tick}; {min(alone):.0f} to {max(alone):.0f}); "
        f"{sum(each[0] > WORST for each in seen)} of {len(seen):,} frames are over {WORST}; "
        f"{max(f.cost for f in frames if f.is_black):.0f} while the screen is black",
    )
    spare = [frame.spare for frame in frames]
    yield (
        "Work done ahead after a frame, in blits",
        "",
        f"{mean(spare):.0f} on average; {max(spare):.0f} at most",
    )


def measure() -> Iterator[tuple[str, str, str]]:
    pygame.display.init()
    pygame.display.set_mode(SIZE)
    screen = pygame.Surface(SIZE).convert()
    ours, clear, opaque = scrolling(screen)
    yield (
        "Scrolling level 1's tile layers, against pyscroll",
        "1.5 times faster or more",
        f"{clear / ours:.1f} with transparency, as the game needs; {opaque / ours:.1f} if it is opaque",
    )
    yield from campaign(screen)
