"""Rebinding the keys."""

from dataclasses import dataclass

import pygame

from goblinwood.app.input import keys
from goblinwood.app.input.keys import Command
from goblinwood.app.scenes.card import Card
from goblinwood.app.shell import App
from goblinwood.app.ui import paint
from goblinwood.app.ui.menu import SIDEWAYS, Button, Row, draw_label
from goblinwood.view.colours import BLUE, FLAME, GOLD, SLATE, Colour
from goblinwood.view.text import widgets
from goblinwood.view.text.font import BODY

SLOT_WIDTH = 76
BLINK_TICKS = 16
CLEAR_KEYS = ("BACKSPACE", "DELETE")
_NAMES = {"down": "Down, crouch"}


@dataclass
class _Binding(Row):
    action: str
    card: "Controls"

    selectable = True

    def obey(self, command: Command) -> str | None:
        if command is Command.ACCEPT:
            self.card.listening = True
            return "accept"
        self.card.slot = (self.card.slot + SIDEWAYS[command]) % keys.SLOTS
        return "move"

    def draw(self, canvas: pygame.Surface, area: pygame.Rect, chosen: bool) -> None:
        draw_label(canvas, self.label, area, chosen)
        card, bound = self.card, self.card.app.settings.keys[self.action]
        for slot in range(keys.SLOTS):
            x = area.right - (keys.SLOTS - slot) * SLOT_WIDTH + SLOT_WIDTH // 2
            picked = chosen and slot == card.slot
            if picked and card.listening:
                picture = BODY.render("Press a key", GOLD if card.age // BLINK_TICKS % 2 else FLAME)
            elif slot < len(bound):
                picture = widgets.key_cap(keys.label(bound[slot]))
            else:
                picture = BODY.render("—", SLATE)
            paint.centred(canvas, picture, x, area.centery)
            if picked:
                BODY.draw(canvas, ">", (x - picture.width // 2 - 3, area.y), GOLD, "right")
                BODY.draw(canvas, "<", (x + picture.width // 2 + 4, area.y), GOLD)


class Controls(Card):
    remembers = True
    width = 290
    hint_lines = 2

    def __init__(self, app: App) -> None:
        self.slot = 0
        self.listening = False
        self._clash = ""
        hint = "Enter changes the key.\nBackspace clears it."
        rows: list[Row] = [
            _Binding(_NAMES.get(action, action.title()), action, self, hint=hint)
            for action in keys.DEFAULT_BINDINGS
        ]
        always = "The arrows, Enter and Esc\nalways work in menus."
        rows += [
            Button("Use the usual keys", self._reset, False),
            Button("Back", app.pop, False, hint=always),
        ]
        super().__init__(app, "Keys", rows)

    def hint(self) -> tuple[str, Colour]:
        if self.listening:
            return f"Press the new key for {self.menu.row.label}.\nEsc keeps the old one.", BLUE
        return (self._clash, GOLD) if self._clash else super().hint()

    def press(self, key: str) -> None:
        row = self.menu.row
        self._clash = ""
        if isinstance(row, _Binding) and self.listening:
            self.listening = False
            self._bind(row.action, key)
        elif isinstance(row, _Binding) and key in CLEAR_KEYS:
            self._clear(row.action)
        else:
            super().press(key)

    def _bind(self, action: str, key: str) -> None:
        if key == "ESCAPE":
            self.app.audio.ui("back")
        else:
            done, self._clash = keys.rebind(self.app.settings.keys, action, self.slot, key)
            self._finish(done)

    def _clear(self, action: str) -> None:
        bindings = self.app.settings.keys
        if kept := bindings[action][: self.slot] + bindings[action][self.slot + 1 :]:
            bindings[action] = kept
        else:
            self._clash = f"{action.title()} needs at least one key."
        self._finish(bool(kept))

    def _reset(self) -> None:
        self.app.settings.keys.update(keys.DEFAULT_BINDINGS)
        self.app.change_setting("keys", self.app.settings.keys)

    def _finish(self, done: bool) -> None:
        self.app.audio.ui("accept" if done else "error")
        self.app.change_setting("keys", self.app.settings.keys)
