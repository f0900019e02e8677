"""Level select: a row of the levels, with the chosen level running behind it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.saves.results import Result
from goblinwood.app.scenes.showcase import Showcase
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import ledger, paint
from goblinwood.app.ui.menu import BOB_TICKS, GLIDE, SIDEWAYS, UPRIGHT
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.view.colours import AMBER, CREAM, DUSK, GOLD, GREY, INK, NIGHT, WHITE, WINE
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

ROAD = pygame.Rect(6, 212, 468, 52)
CARD = pygame.Rect(246, 8, 228, 0)
PADDING = 9
STOP_RADIUS = 9
REST_TICKS = 12  # A level is loaded only when the cursor has rested on it, so that it can be passed quickly.
PITCH = 41  # Pixels between two stops. A road that is longer than the screen scrolls.


@dataclass(frozen=True)
class Stop:
    load: Callable[[], Level]
    play: Callable[[], None]
    best: Result | None
    open: bool


class LevelSelect(Scene):
    def __init__(
        self, app: App, game: Game, stops: Sequence[Stop], index: int, leave: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._game, self._stops, self._leave = game, stops, leave
        self.index = index
        self._glide = float(index)
        self._shown = index
        self._moved_at = self._left_at = 0  # When the cursor last moved, and last was on the level shown.
        self._showcase = Showcase(app, game, stops[index].load(), bot=False)

    def obey(self, command: Command) -> None:
        wanted = self.index + (SIDEWAYS | UPRIGHT).get(command, 0)
        if command is Command.BACK:
            self.app.audio.ui("back")
            self.app.wipe(self._leave)
        elif command is Command.ACCEPT:
            self.app.audio.ui("accept")
            self._stops[self.index].play()
        elif 0 <= wanted < len(self._stops) and self._stops[wanted].open:
            self.app.audio.ui("move")
            self.index, self._moved_at = wanted, self.age
        else:
            self.app.audio.ui("error")

    def update(self) -> None:
        if self._shown != self.index and self.age - self._moved_at >= REST_TICKS:
            self._shown = self.index
            self._showcase = Showcase(self.app, self._game, self._stops[self.index].load(), bot=False)
        if self._shown == self.index:
            self._left_at = self.age
        self._showcase.update()
        self._glide += (self.index - self._glide) * GLIDE

    def draw(self, canvas: pygame.Surface) -> None:
        self._showcase.draw(canvas)
        if self._shown != self.index:
            paint.shade(canvas, min(1, (self.age - self._left_at + 1) / REST_TICKS))
        elif not self.covered:
            self._draw_card(canvas)
        self._draw_road(canvas)

    def _draw_card(self, canvas: pygame.Surface) -> None:
        best = self._stops[self.index].best
        lines = ledger.lines(best) if best else []
        frame = CARD.move_to(h=paint.HEADING_HEIGHT + max(1, len(lines)) * ledger.LINE_HEIGHT + 34)
        widgets.panel(canvas, frame)
        inside = frame.inflate(-2 * PADDING, -12)
        paint.heading(canvas, self._showcase.level.title, inside)
        body = inside.inflate(-16, 0).move(0, paint.HEADING_HEIGHT)
        ledger.draw(canvas, lines, body)
        if not best:
            BODY.draw(canvas, "Not finished yet", body.midtop, GREY, "centre")
        paint.rule(canvas, inside, inside.bottom - 20)
        keys = widgets.prompt("{accept} play · {back} back", self.app.menu_keys, inside.w, GREY)
        paint.centred(canvas, keys, inside.centerx, inside.bottom - 9)

    def _draw_road(self, canvas: pygame.Surface) -> None:
        widgets.panel(canvas, ROAD)
        length, y = PITCH * (len(self._stops) - 1), ROAD.y + 19
        slack = max(0, length + PITCH - (ROAD.w - PADDING)) / 2
        first = round(
            ROAD.centerx - length / 2 - pygame.math.clamp(self._glide * PITCH - length / 2, -slack, slack)
        )
        canvas.set_clip(ROAD.inflate(-PADDING, 0))
        for index, stop in enumerate(self._stops):
            x, chosen = first + index * PITCH, index == self.index
            for dot in range(x - PITCH + STOP_RADIUS + 4, x - STOP_RADIUS - 2, 4) if index else ():
                canvas.fill(AMBER if stop.open else DUSK, (dot, y - 1, 2, 2))
            ring = WHITE if chosen else GOLD if stop.best else GREY if stop.open else DUSK
            for colour, inset in ((INK, -1), (ring, 0), (WINE if chosen else NIGHT, 1)):
                pygame.draw.circle(canvas, colour, (x, y), STOP_RADIUS - inset)
            if stop.open:
                BODY.draw(canvas, str(index + 1), (x, y - 7), WHITE if chosen else CREAM, "centre")
            else:
                paint.centred(canvas, widgets.icon("lock"), x, y)
            if stop.best:
                _draw_badges(canvas, stop.best, x, y + 19)
        canvas.set_clip(None)
        cursor = pygame.transform.rotate(widgets.icon("cursor"), -90)
        paint.centred(canvas, cursor, round(first + self._glide * PITCH), ROAD.y + self.age // BOB_TICKS % 2)


def _draw_badges(canvas: pygame.Surface, best: Result, x: int, y: int) -> None:
    lines = ledger.lines(best)
    icons = [widgets.icon(line.icon) for line in lines if line.perfect and line.icon != "heart_piece"]
    x -= sum(icon.width for icon in icons) // 2
    for icon in icons:
        canvas.blit(icon, icon.get_rect(midleft=(x, y)))
        x += icon.width
