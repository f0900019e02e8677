"""What a frame costs while the hero walks the whole world map: `python -m tools.bench.world_map`."""

import json
import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pygame

from goblinwood.app.front import Front
from goblinwood.app.launcher import Launcher
from goblinwood.app.shell import App
from goblinwood.content.game import shipped

FRAMES_A_MOVE = 25


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ.update(GOBLINWOOD_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
        game = shipped()
        Path(home, "save.json").write_text(json.dumps({"level": game.main_way[-1].stem}), encoding="utf-8")
        pygame.display.init()
        app = App()
        app.apply_settings()
        campaign = Front(app, game, Launcher(app)).campaign
        campaign.show_title()
        began = time.process_time()
        campaign.show_map()
        app.draw()
        opening, frames = time.process_time() - began, []
        for frame in range(len(game.main_way) * FRAMES_A_MOVE):
            began = time.process_time()
            if frame % FRAMES_A_MOVE == 0:
                app.scenes[-1].press("LEFT")
            app.advance(1)
            app.draw()
            frames.append(1000 * (time.process_time() - began))
        app.close()
    print(f"{len(game.levels)} levels: {opening:.2f} s to open it first")
    print(f"A frame: {median(frames):.1f} ms, and {max(frames):.1f} ms at worst")


if __name__ == "__main__":
    main()
