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
# A level, a style of play, and the ticks of its liveliest stretch.
SCENES = (("2", "sneak", 420), ("3", "fight", 150), ("8", "fight", 150), ("11", "fight", 150))
TICKS_A_FRAME = 3
LIVELY = {
    "sneak": {Did.SNUFF: 8, Did.TAKEDOWN: 5, Did.BARK: 3, Did.SUSPECT: 1, Did.NOTICE: -50},
    "fight": {Did.HIT: 2, Did.DIE: 3, Did.DASH: 2, Did.NOTICE: 1, Did.JUMP: 1, Did.SLAM: 3, Did.PARRY: 6},
}


def play(number: str, style: str) -> Iterator[tuple[Stage, int]]:
    """Each tick's stage, and how much happened in it."""
    world = World(shipped().load(resolve(number)))
    bot, stage = Bot(world, style=style), Stage(world, Options(shake=False), title=False)
    while not (world.outcome or bot.stuck):
        events = world.step(bot.buttons())
        stage.update(events)
        yield stage, sum(LIVELY[style].get(event.did, 0) for event in events)


def film(number: str, style: str, length: int) -> Iterator[Image.Image]:
    scores = [score for _, score in play(number, style)]
    start = max(
        range(len(scores) - length), key=lambda tick: sum(scores[tick + length // 8 : tick + length - 30])
    )
    screen, frames = pygame.Surface(SIZE), []
    for tick, (stage, _) in zip(range(start + length), play(number, style), strict=False):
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
