"""Films the bot at play for the README: `python -m tools.trailer`."""

import os
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from goblinwood import Did
from goblinwood.bot import Bot
from goblinwood.content.game import resolve, shipped
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.world import World

GIF = Path(__file__).parents[1] / "docs" / "images" / "play.gif"
SCENES = (("1", 210), ("3", 150), ("6", 150), ("11", 180))  # A level, and ticks of its liveliest stretch.
TICKS_A_FRAME = 3
LIVELY = {Did.HIT: 2, Did.DIE: 3, Did.DASH: 2, Did.NOTICE: 2, Did.JUMP: 1, Did.SLAM: 3, Did.BLOCK: 1}


def play(number: str) -> Iterator[tuple[Stage, int]]:
    """Each tick's stage, and how much happened in it."""
    world = World(shipped().load(resolve(number)))
    bot, stage = Bot(world), Stage(world, Options(shake=False), title=False)
    while not (world.outcome or bot.stuck):
        events = world.step(bot.buttons())
        stage.update(events)
        yield stage, sum(LIVELY.get(event.did, 0) for event in events)


def film(number: str, length: int) -> Iterator[Image.Image]:
    scores = [score for _, score in play(number)]
    start = max(range(len(scores) - length), key=lambda tick: sum(scores[tick + length // 5 : tick + length]))
    screen, frames = pygame.Surface(SIZE), []
    for tick, (stage, _) in zip(range(start + length), play(number), strict=False):
        if tick >= start and tick % TICKS_A_FRAME == 0:
            stage.draw(screen)
            frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(screen, "RGB")))
    # One palette for the scene, so that colours do not shimmer from frame to frame.
    strip = Image.frombytes("RGB", (SIZE[0], SIZE[1] * len(frames)), b"".join(f.tobytes() for f in frames))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode(SIZE)
    first, *rest = (frame for scene in SCENES for frame in film(*scene))
    first.save(GIF, save_all=True, append_images=rest, duration=TICKS_A_FRAME * 1000 // 60, loop=0)


if __name__ == "__main__":
    main()
