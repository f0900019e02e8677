"""The wait while the inspector goes back. The attempt is replayed a little each frame."""

import time
from collections.abc import Callable

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import paint
from goblinwood.engine.units import TICKS_PER_SECOND, ticks
from goblinwood.runs.attempt import Attempt
from goblinwood.runs.rewind import Parted, Rewind
from goblinwood.view.colours import CREAM, DUSK, GOLD, GREY
from goblinwood.view.stage import Stage
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

BACK_TICKS = ticks(5)
WATCHED_TICKS = ticks(3)  # A stage follows the replay's end, so that the camera and the effects are right.
SLICE_SECONDS = 0.014  # Of work for each tick of the window.
UNSEEN_TICKS = 6  # A shorter wait shows no plate, which would only flash.
PLATE = pygame.Rect(0, 30, 190, 44).move_to(centerx=paint.SCREEN.centerx)
BAR = pygame.Rect(PLATE.x + 10, PLATE.y + 20, PLATE.w - 20, 3)


class GoingBack(Scene):
    """A card over the level. `land` is given the finished replay, and the stage that has followed it."""

    def __init__(self, app: App, attempt: Attempt, land: Callable[[Rewind, Stage], None]) -> None:
        super().__init__(app)
        self._land = land
        self._rewind = Rewind(attempt, max(0, len(attempt.pressed) - BACK_TICKS))
        self._stage: Stage | None = None

    @property
    def footer(self) -> int:
        return self.app.scenes[0].footer

    def press(self, key: str) -> None:
        if self.app.keyboard.tool(key) == "go_back":
            self._go_further()
        elif self.app.keyboard.command(key) is Command.BACK:
            self._give_up()

    def update(self) -> None:
        until = time.perf_counter() + SLICE_SECONDS
        try:
            while time.perf_counter() < until:
                if stage := self._step():
                    self._land(self._rewind, stage)
                    return
        except Parted as parted:
            self._give_up()
            self.app.warn(str(parted))

    def draw(self, canvas: pygame.Surface) -> None:
        if self.age < UNSEEN_TICKS:
            return
        rewind = self._rewind
        seconds = (len(rewind.old.pressed) - rewind.goal) / TICKS_PER_SECOND
        widgets.nine_slice(canvas, widgets.part("bubble"), PLATE)
        BODY.draw(canvas, f"Going back {seconds:.0f} s", (BAR.left, PLATE.y + 4), CREAM)
        BODY.draw(canvas, "Esc stops", (BAR.right, PLATE.y + 4), GREY, "right")
        canvas.fill(DUSK, BAR)
        canvas.fill(GOLD, BAR.move_to(width=BAR.w * rewind.tick // max(1, rewind.goal)))
        progress = f"Replayed {paint.clock(rewind.tick)} of {paint.clock(rewind.goal)}"
        BODY.draw(canvas, progress, (BAR.left, BAR.bottom + 3), GREY)

    def draw_fine(self, screen: pygame.Surface, area: pygame.Rect) -> None:
        if self.age < UNSEEN_TICKS:
            self.app.scenes[0].draw_fine(screen, area)

    def _step(self) -> Stage | None:
        """Replay one tick. Returns the stage once there are no more."""
        rewind = self._rewind
        if not self._stage and rewind.tick >= rewind.goal - WATCHED_TICKS:
            self._stage = Stage(rewind.attempt.world, self.app.options, title=False)
        if rewind.done:
            return self._stage
        events = rewind.step()
        if self._stage:
            self._stage.update(events)
        return None

    def _go_further(self) -> None:
        rewind = self._rewind
        rewind.goal = max(0, rewind.goal - BACK_TICKS)
        if rewind.tick > max(0, rewind.goal - WATCHED_TICKS):
            rewind.cancel()
            self._rewind, self._stage = Rewind(rewind.old, rewind.goal), None

    def _give_up(self) -> None:
        self._rewind.cancel()
        self.app.pop()
