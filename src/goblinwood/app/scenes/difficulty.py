"""The choice of difficulty, for a new game and from the pause menu."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from goblinwood.actors.hero.player import Player
from goblinwood.actors.progress import HEART, Difficulty
from goblinwood.app.scenes.card import Card
from goblinwood.app.shell import App
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import Button
from goblinwood.view.text import widgets

HEART_PITCH = 12
MOST_SHOWN = 16  # Hearts.


class DifficultyCard(Card):
    width = 230
    body_height = 20
    hint_lines = 2

    def __init__(
        self, app: App, known: Mapping[str, Difficulty], current: str, choose: Callable[[str], None]
    ) -> None:
        """With no `current` one, the cursor starts on the usual one."""
        self._difficulties = list(known.values())
        rows = [
            Button(paint.shortened(each.title or name, 170), partial(choose, name), hint=each.text)
            for name, each in known.items()
        ]
        wanted = [name == current if current else each.usual for name, each in known.items()]
        super().__init__(app, "How hard?", rows, wanted.index(True) if any(wanted) else 0)

    def draw_body(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        hearts = round(Player.stats.hp / HEART) + self._difficulties[self.menu.index].hearts
        count = min(max(1, hearts), MOST_SHOWN)
        for place in range(count):
            x = area.centerx + (2 * place + 1 - count) * HEART_PITCH // 2
            paint.centred(picture, widgets.icon("heart"), x, area.y + 7)
