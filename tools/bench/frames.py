"""What drawing costs: tile layers against pyscroll, and the campaign's busiest frame."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
import pyscroll
import pytmx

from goblinwood import catalog
from goblinwood.level import campaign
from goblinwood.level.load import load
from goblinwood.level.model import Level
from goblinwood.level.scenery import Scenery, TileLayer
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.view.tilemap import TileMap
from goblinwood.workshop.bot import Bot
from goblinwood.world import World

from .timing import cost, race

SAMPLE_EVERY = 20  # Ticks.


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
    path = campaign.maps()[0]
    level = load(path, catalog.kinds())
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


def busiest_frame(screen: pygame.Surface) -> tuple[float, str, int]:
    """In opaque blits: the dearest frame sampled in the bot's run of each level, with its world step."""
    blit = partial(screen.blit, screen.copy(), (0, 0))
    frames = []
    for path in campaign.maps():
        world = World(load(path, catalog.kinds()))
        bot, stage = Bot(world), Stage(world, Options())
        gc.collect()
        gc.freeze()
        while not (world.outcome or bot.stuck):
            spells = []
            for _ in range(SAMPLE_EVERY):
                spells.append(cost(partial(_frame, world, stage, screen, bot.buttons())))
            # The median of a third of a second leaves out the odd frame that bakes a chunk.
            frames.append((sorted(spells)[SAMPLE_EVERY // 2] / cost(blit, 40), path.name, world.tick))
    return max(frames)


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
    blits, name, tick = busiest_frame(screen)
    yield (
        "The busiest frame in the campaign, against one opaque 480x270 blit",
        "at most 70",
        f"{blits:.0f} ({name}, tick {tick})",
    )
