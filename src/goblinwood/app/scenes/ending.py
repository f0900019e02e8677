"""The last screen: the whole journey's totals, and a curtain call."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import astuple
from typing import Any, NamedTuple

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.saves.results import Result
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui import ledger, paint
from goblinwood.app.ui.panorama import GROUND, Panorama
from goblinwood.content.game import Game
from goblinwood.view.colours import AMBER, CREAM, GREY
from goblinwood.view.sheets import borrow
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY, SMALL

FRAME = pygame.Rect(296, 30, 176, 0)  # Clear of the rising sun.
MARCH_SPEED = 0.75  # Pixels a tick.
SPACING = 72
ON_STAGE = 5  # Places that the parade has already moved up when it is first seen.
FLYING_HEIGHT = 22
DEAF_TICKS = 60


class Marcher(NamedTuple):
    name: str
    sheets: Sequence[str]
    height: int = 0  # Pixels above the ground.


class Ending(Scene):
    def __init__(
        self,
        app: App,
        game: Game,
        results: Sequence[Result],
        met: Collection[str],
        captives: Mapping[str, bool],
        then: Callable[[], None],
    ) -> None:
        """`captives` says of each whether they are free. Those who are lead the parade."""
        super().__init__(app)
        self._then = then
        self._panorama = Panorama(game, game.manifest.ending.region, game.manifest.ending.mood)
        sums: list[Any] = [sum(column) for column in zip(*map(astuple, results), strict=True)]
        medals = [result.unseen for result in results if not result.boss]
        self.lines = [
            *ledger.figures(Result(*sums)),
            ledger.share("medal", "Never seen", sum(medals), len(medals)),
        ]
        freed = [name for name, is_free in captives.items() if is_free]
        if captives:
            self.lines.append(ledger.share("key", "Freed", len(freed), len(captives)))
        kinds = [kind for kind in game.kinds.values() if kind.role != "prop" and kind.name in met]
        kinds.sort(key=lambda kind: (kind.role == "hero", kind.size[0] * kind.size[1]))
        self.cast = [Marcher(name, (name.lower().replace(" ", "_"), "villager")) for name in freed]
        for kind in kinds:
            name = "And you" if kind.role == "hero" else re.sub(r"\B(?=[A-Z])", " ", kind.name)
            self.cast.append(Marcher(name, kind.sprites, 0 if kind.falls else FLYING_HEIGHT))

    def obey(self, command: Command) -> None:
        if command in (Command.ACCEPT, Command.BACK) and self.age > DEAF_TICKS:
            self.app.audio.ui("accept")
            self.app.wipe(self._then)

    def draw(self, canvas: pygame.Surface) -> None:
        self._panorama.draw(canvas, 0, self.age)
        self._draw_parade(canvas)
        BODY.draw(canvas, "Thank you for playing", (paint.SCREEN.centerx, 6), AMBER, "centre")
        frame = FRAME.move_to(h=len(self.lines) * ledger.LINE_HEIGHT + 16)
        widgets.panel(canvas, frame)
        ledger.draw(canvas, self.lines, frame.inflate(-20, -18))
        paint.heading(canvas, "The End", pygame.Rect(140, GROUND + 18, 200, 0))
        keys = widgets.prompt("{accept} back to the title", self.app.menu_keys, 200, GREY)
        paint.centred(canvas, keys, paint.SCREEN.centerx, paint.SCREEN.bottom - 12)

    def _draw_parade(self, canvas: pygame.Surface) -> None:
        length = max(len(self.cast) * SPACING, paint.SCREEN.w + 2 * SPACING)
        for place, marcher in enumerate(self.cast):
            marched = round(self.age * MARCH_SPEED) + (ON_STAGE - place) * SPACING
            if marched < 0:
                break  # The rest are still in the wings.
            x = paint.SCREEN.w + SPACING - marched % length
            if clip := borrow(marcher.sheets, ("fly", "walk", "sneak", "idle")):
                clip.at(paint.ms(self.age)).draw(canvas, x, GROUND - marcher.height, -1)
            SMALL.draw(canvas, marcher.name, (x, GROUND + 4), CREAM, "centre")
