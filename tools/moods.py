"""Puts one screen of each level side by side, in docs/images/moods.png: `python -m tools.moods`."""

import os
from math import ceil
from pathlib import Path

import pygame
from PIL import Image

from goblinwood.bot import Bot
from goblinwood.content.game import shipped
from goblinwood.level.model import Level
from goblinwood.view.colours import CREAM, INK
from goblinwood.view.options import Options
from goblinwood.view.stage import SIZE, Stage
from goblinwood.view.text.font import BODY
from goblinwood.world import World

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "moods.png"
COLUMNS = 4
GAP, CAPTION = 4, 14  # Pixels.
TICKS, TICKS_APART = 3600, 40  # How much of each level is played, and how often it is looked at.


def screen_of(level: Level) -> pygame.Surface:
    """The lightest that the bot sees with an enemy in it, since that one shows most of the backdrop."""
    world = World(level)
    bot, stage = Bot(world), Stage(world, Options(shake=False, flashes=False, hud=False), title=False)
    seen = []
    while not (world.outcome or bot.stuck) and world.tick < TICKS:
        stage.update(world.step(bot.buttons()))
        if world.tick % TICKS_APART == 1:
            stage.draw(screen := pygame.Surface(SIZE))
            company = any(stage.camera.view.contains(foe.rect) and not foe.is_dead for foe in stage.enemies)
            seen.append(((company, sum(pygame.transform.average_color(screen))), screen))
    return max(seen, key=lambda each: each[0])[1]


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode(SIZE)
    paths, width, height = shipped().levels, SIZE[0] + GAP, SIZE[1] + CAPTION + GAP
    sheet = pygame.Surface((COLUMNS * width + GAP, ceil(len(paths) / COLUMNS) * height + GAP))
    sheet.fill(INK)
    for index, path in enumerate(paths):
        level, x, y = shipped().load(path), GAP + index % COLUMNS * width, GAP + index // COLUMNS * height
        sheet.blit(screen_of(level), (x, y))
        BODY.draw(sheet, level.title, (x + 2, y + SIZE[1] + 1), CREAM)
    Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB")).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
