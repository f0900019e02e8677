"""A column of rows with a cursor: buttons, switches and sliders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pygame

from goblinwood.app.input.keys import Command
from goblinwood.app.ui import paint
from goblinwood.view.colours import AMBER, CREAM, DUSK, GOLD, GREEN, GREY, INK, SLATE, WHITE, WINE
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY, SMALL

ROW_HEIGHT = 14
INDENT = 18  # Room for the cursor.
GLIDE = 0.45  # The share of the way to the chosen row that the cursor goes in a tick.
BOB_TICKS = 20
SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}
UPRIGHT = {Command.UP: -1, Command.DOWN: 1}


@dataclass
class Row:
    """On its own, a caption that the cursor skips."""

    label: str
    hint: str = field(default="", kw_only=True)  # Shown under the menu while the row is chosen.

    selectable = False

    def obey(self, command: Command) -> str | None:
        """Act on ACCEPT, LEFT or RIGHT, and name the sound to answer with."""
        return None

    def draw(self, canvas: pygame.Surface, area: pygame.Rect, chosen: bool) -> None:
        words = SMALL.draw(canvas, self.label.upper(), (area.x + 4, area.y + 4), AMBER)
        canvas.fill(DUSK, (words.right + 4, area.y + 8, area.right - words.right - 8, 1))


@dataclass
class Button(Row):
    action: Callable[[], object]
    centred: bool = True

    selectable = True

    def obey(self, command: Command) -> str | None:
        if command is not Command.ACCEPT:
            return None
        self.action()
        return "accept"

    def draw(self, canvas: pygame.Surface, area: pygame.Rect, chosen: bool) -> None:
        if self.centred:
            BODY.draw(canvas, self.label, (area.centerx, area.y), WHITE if chosen else GREY, "centre")
        else:
            draw_label(canvas, self.label, area, chosen)


@dataclass
class Dial(Row):
    """Steps through a range of whole numbers, and shows the one it is on in words."""

    get: Callable[[], int]
    put: Callable[[int], None]
    steps: range
    words: Callable[[int], str] = str

    selectable = True

    def obey(self, command: Command) -> str | None:
        value = self.get()
        if command is Command.LEFT:
            wanted = max((step for step in self.steps if step < value), default=None)
        else:
            again = self.steps[0] if command is Command.ACCEPT else None
            wanted = min((step for step in self.steps if step > value), default=again)
        if wanted is None:
            return "error"
        self.put(wanted)
        return "move"

    def draw(self, canvas: pygame.Surface, area: pygame.Rect, chosen: bool) -> None:
        draw_label(canvas, self.label, area, chosen)
        room = pygame.Rect(area.right - 78, area.y, 62, area.h)
        self.draw_value(canvas, room, chosen)
        if chosen:
            less, more = self.get() > self.steps[0], self.get() < self.steps[-1]
            BODY.draw(canvas, "<", (room.x - 4, area.y), GOLD if less else SLATE, "right")
            BODY.draw(canvas, ">", (room.right + 4, area.y), GOLD if more else SLATE)

    def draw_value(self, canvas: pygame.Surface, room: pygame.Rect, chosen: bool) -> None:
        BODY.draw(canvas, self.words(self.get()), room.midtop, CREAM if chosen else GREY, "centre")


class Slider(Dial):
    def draw_value(self, canvas: pygame.Surface, room: pygame.Rect, chosen: bool) -> None:
        notches = self.steps[1:]
        pitch = room.w // len(notches)
        for index, step in enumerate(notches):
            height = 4 + index * 5 // len(notches)
            notch = pygame.Rect(room.x + 2 + index * pitch, room.y + 11 - height, pitch - 2, height)
            canvas.fill(INK, notch.inflate(2, 2))
            canvas.fill(DUSK if step > self.get() else GOLD if chosen else AMBER, notch)


class Switch(Dial):
    """A dial over range(2)."""

    def draw_value(self, canvas: pygame.Surface, room: pygame.Rect, chosen: bool) -> None:
        colour = GREEN if self.get() else CREAM if chosen else GREY
        BODY.draw(canvas, "On" if self.get() else "Off", room.midtop, colour, "centre")


def draw_label(canvas: pygame.Surface, label: str, area: pygame.Rect, chosen: bool) -> None:
    BODY.draw(canvas, label, (area.x + INDENT, area.y), WHITE if chosen else GREY)


def index_of(rows: Sequence[Row], label: str | None) -> int:
    """The first row's, if none has that label."""
    return next((index for index, row in enumerate(rows) if row.label == label and row.selectable), 0)


class Menu:
    def __init__(
        self, rows: Sequence[Row], sound: Callable[[str], None], start: int = 0, row_height: int = ROW_HEIGHT
    ) -> None:
        self.rows, self._row_height = rows, row_height
        self.index = next(index for index, row in enumerate(rows) if row.selectable and index >= start)
        self.height = len(rows) * row_height
        self._sound = sound
        self._glide = float(self.index)
        self._age = 0

    @property
    def row(self) -> Row:
        return self.rows[self.index]

    def obey(self, command: Command) -> None:
        if step := UPRIGHT.get(command):
            self.index = (self.index + step) % len(self.rows)
            while not self.row.selectable:
                self.index = (self.index + step) % len(self.rows)
            self._sound("move")
        elif sound := self.row.obey(command):
            self._sound(sound)

    def update(self) -> None:
        self._age += 1
        self._glide += (self.index - self._glide) * GLIDE

    def draw(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        pitch = self._row_height
        bar = pygame.Rect(area.x, area.y + round(self._glide * pitch), area.w, pitch)
        pygame.draw.rect(canvas, WINE, bar, border_radius=2)
        for index, row in enumerate(self.rows):
            row.draw(canvas, bar.move_to(y=area.y + index * pitch), index == self.index)
        x = bar.x + INDENT // 2 - self._age // BOB_TICKS % 2
        paint.centred(canvas, widgets.icon("cursor"), x, bar.centery)
