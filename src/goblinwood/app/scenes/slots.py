"""The choice of a save slot, to load or to begin in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.saves.slots import Slots
from goblinwood.app.saves.standing import Standing
from goblinwood.app.scenes.card import Card
from goblinwood.app.shell import App
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import INDENT, Button
from goblinwood.content.game import Game
from goblinwood.view.colours import AMBER, CREAM, GOLD, GREY, SLATE, WHITE
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

FIGURE_PITCH = 46  # Pixels.


@dataclass
class _Slot(Button):
    place: str = ""  # Unset: it is empty.
    progress: str = ""
    figures: Sequence[tuple[str, str]] = ()  # Icons and their numbers.
    usable: bool = True

    def obey(self, command: Command) -> str | None:
        return "error" if command is Command.ACCEPT and not self.usable else super().obey(command)

    def draw(self, canvas: pygame.Surface, area: pygame.Rect, chosen: bool) -> None:
        left, right = area.x + INDENT + 20, area.right - 6
        BODY.draw(
            canvas, self.label[-1], (left - 12, area.y + 4), GOLD if chosen else AMBER, "centre", scale=2
        )
        if not self.place:
            BODY.draw(canvas, "Empty", (left, area.y + 11), WHITE if chosen else SLATE)
            return
        told = BODY.draw(canvas, self.progress, (right, area.y + 3), CREAM if chosen else GREY, "right")
        place = paint.shortened(self.place, told.left - left - 6)
        BODY.draw(canvas, place, (left, area.y + 3), WHITE if chosen else GREY)
        for index, (icon, figure) in enumerate(self.figures):
            x = left + index * FIGURE_PITCH
            paint.centred(canvas, widgets.icon(icon), x + 6, area.y + 24)
            BODY.draw(canvas, figure, (x + 15, area.y + 18), CREAM if chosen else GREY)


class SlotCard(Card):
    width = 280
    row_height = 35
    hint_lines = 1

    def __init__(
        self, app: App, game: Game, slots: Slots, choose: Callable[[int], None], *, new: bool
    ) -> None:
        rows = []
        for index, keeper in enumerate(slots.keepers):
            row = _Slot(f"Slot {index + 1}", partial(choose, index), usable=new or not keeper.is_empty)
            if keeper.is_empty:
                row.hint = "Begin here." if new else "There is nothing to load."
            else:
                _describe(row, game, keeper.standing)
            rows.append(row)
        empty = [index for index, keeper in enumerate(slots.keepers) if keeper.is_empty and new]
        super().__init__(app, "New game" if new else "Load game", rows, [*empty, slots.index][0])


def _describe(row: _Slot, game: Game, standing: Standing) -> None:
    save, path = standing.save, next(path for path in game.levels if path.stem == standing.current)
    done = sum(name in save.results for name in standing.way)
    row.place = "The story is told" if standing.has_won else game.glance(path).title or path.stem
    row.progress = f"{done} / {len(standing.way)}"
    row.figures = [
        ("coin", str(save.purse)),
        ("heart_piece", str(sum(map(len, save.heart_pieces.values())))),
        ("medal", str(standing.medals)),
        ("clock", paint.clock(sum(result.ticks for result in save.results.values())).split(".")[0]),
    ]
    difficulty = game.manifest.difficulties.get(standing.difficulty)
    row.hint = difficulty.title if difficulty else ""
