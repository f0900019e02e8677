"""What drawing costs: tile layers against pyscroll, and the campaign's busiest frame."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import pygame
import pyscroll
import pytmx

from goblinwood.bot import Bot
from goblinwood.content.game import shipped
from goblinwood.level.model import Level
from goblinwood.level.scenery import Scenery, TileLayer
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.view.tiles.tilemap import TileMap
from goblinwood.world import World

from .timing import cost, race

SECOND = 60  # Ticks.
REPLAYS = 3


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


def frame_costs(path: Path, screen: pygame.Surface) -> list[float]:
    """For each tick of the bot's run, the world's step and the drawing, in opaque blits.

    Replays are identical, so the least that a tick took in any of them is its cost without the noise.
    """
    level, pressed = shipped().load(path), []
    world = World(level)
    bot = Bot(world)
    while not (world.outcome or bot.stuck):
        pressed.append(bot.buttons())
        world.step(pressed[-1])
    blit, replays, blits = partial(screen.blit, screen.copy(), (0, 0)), [], []
    for _ in range(REPLAYS):
        world = World(level)
        stage = Stage(world, Options())
        gc.collect()
        gc.freeze()
        replays.append([cost(partial(_frame, world, stage, screen, buttons)) for buttons in pressed])
        blits.append(race((blit, 200))[0])
    return [min(times) / median(blits) for times in zip(*replays, strict=True)]


def _frame(world: World, stage: Stage, screen: pygame.Surface, buttons: int) -> None:
    stage.update(world.step(buttons))
    stage.draw(screen)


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
    costs = {path.stem: frame_costs(path, screen) for path in shipped().levels}
    frames = [blits for level in costs.values() for blits in level]
    over = sum(blits > 70 for blits in frames) / len(frames)
    seconds = [
        (median(level[tick : tick + SECOND]), name)
        for name, level in costs.items()
        for tick in range(0, len(level) - SECOND, SECOND)
    ]
    yield (
        "A whole frame, against one opaque 480x270 blit, over the bot's run of the campaign",
        "at most 70 on the busiest screen",
        f"{max(seconds)[0]:.0f} in the busiest second ({max(seconds)[1]}); median {median(frames):.0f}; "
        f"{over:.1%} of frames are over 70, the worst at {max(frames):.0f}",
    )
