"""`simulate --shot`: the screen as a player would have seen it on chosen ticks."""

import os
from collections.abc import Sequence
from pathlib import Path

import pygame

from goblinwood.actors.events import Event
from goblinwood.runs.outputs import writing
from goblinwood.runs.watchdog import watchdog
from goblinwood.view.camera import SIZE
from goblinwood.view.inspector import Inspector
from goblinwood.view.options import Options
from goblinwood.view.stage import Stage
from goblinwood.world import World

DEBUG_SCALE = 3  # The inspector writes finer than the game's pixels.


class Photographer:
    def __init__(self, world: World, shots: Sequence[tuple[int, Path]], *, debug: bool) -> None:
        if not pygame.display.get_init():
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
        self._canvas = pygame.display.set_mode(SIZE)
        self._world = world
        self._waiting = sorted(shots, reverse=True)
        self._stage = Stage(world, Options(debug=debug))
        self._inspector = Inspector(self._stage) if debug else None
        self._take_up_to(world.tick)

    def watch(self, events: Sequence[Event]) -> None:
        if self._waiting:
            with watchdog:
                self._stage.update(events)
            self._take_up_to(self._world.tick)

    def finish(self) -> list[str]:
        """Give the shots that the run never reached its last tick instead, and say so."""
        tick = self._world.tick
        notes = [f"{path} shows tick {tick}, where the run ended, not {due}." for due, path in self._waiting]
        if self._waiting:
            self._take_up_to(self._waiting[0][0])
        return notes

    def _take_up_to(self, tick: int) -> None:
        while self._waiting and self._waiting[-1][0] <= tick:
            _, path = self._waiting.pop()
            with watchdog:
                self._stage.draw(self._canvas)
            picture = self._canvas
            if self._inspector:
                picture = pygame.transform.scale_by(picture, DEBUG_SCALE)
                self._inspector.selected = None
                self._inspector.select_next()  # The nearest enemy.
                self._inspector.draw(picture, picture.get_rect())
            with writing(path), path.open("wb") as file:
                pygame.image.save(picture, file, "png")
