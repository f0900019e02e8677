"""Rebinding the keys, the gamepad's buttons, and the inspector's keys."""

from dataclasses import dataclass

import pygame

from goblinwood.app.input import keys, pads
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
CLEAR_KEYS = ("BACKSPACE", "DELETE", "PAD_BACK")
CANCEL_KEYS = ("ESCAPE", "PAD_START")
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
        card, bound = self.card, self.card.bindings[self.action]
        for slot in range(keys.SLOTS):
            x = area.right - (keys.SLOTS - slot) * SLOT_WIDTH + SLOT_WIDTH // 2
            picked = chosen and slot == card.slot
            if picked and card.listening:
                picture = BODY.render(f"Press a {card.noun}", GOLD if card.age // BLINK_TICKS % 2 else FLAME)
            elif slot < len(bound):
                picture = widgets.key_cap(card.label(bound[slot]))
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
    heading, noun, setting = "Keys", "key", "keys"
    usual = keys.PLAY_BINDINGS
    how = "Enter changes the key.\nBackspace clears it."
    always = "The arrows, Enter and Esc\nalways work in menus."

    def __init__(self, app: App) -> None:
        self.slot = 0
        self.listening = False
        self._clash = ""
        self.bindings: keys.Bindings = getattr(app.settings, self.setting)
        rows: list[Row] = [
            _Binding(_NAMES.get(action, keys.title(action)), action, self, hint=self.how)
            for action in self.usual
        ]
        rows += [
            Button(f"Use the usual {self.noun}s", self._reset, False),
            Button("Back", app.pop, False, hint=self.always),
        ]
        super().__init__(app, self.heading, rows)

    def label(self, key: str) -> str:
        pad = self.app.pads.in_use
        return pads.label(key, pad.device.name) if pad and pads.is_pad(key) else keys.label(key)

    def hint(self) -> tuple[str, Colour]:
        if self.listening:
            cancel = "Start" if self.app.pads.in_use else "Esc"
            return f"Press the new {self.noun} for {self.menu.row.label}.\n{cancel} keeps the old one.", BLUE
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
        if key in CANCEL_KEYS or pads.is_pad(key) != (self.setting == "pad"):
            self.app.audio.ui("back")
        else:
            done, self._clash = keys.rebind(self.bindings, action, self.slot, key)
            self._finish(done)

    def _clear(self, action: str) -> None:
        bindings = self.bindings
        if kept := bindings[action][: self.slot] + bindings[action][self.slot + 1 :]:
            bindings[action] = kept
        else:
            self._clash = f"{keys.title(action)} needs at least one {self.noun}."
        self._finish(bool(kept))

    def _reset(self) -> None:
        """An action on another card that has one of these keys gives it up."""
        is_pad = self.setting == "pad"
        others = {action: bound for action, bound in self.bindings.items() if action not in self.usual}
        own, _ = keys.sound_bindings(self.usual | others, pad=is_pad)
        self.bindings.update(keys.full_bindings(own, pad=is_pad)[0])
        self.app.change_setting(self.setting, self.bindings)

    def _finish(self, done: bool) -> None:
        self.app.audio.ui("accept" if done else "error")
        self.app.change_setting(self.setting, self.bindings)


class InspectorControls(Controls):
    heading, usual = "The inspector's keys", keys.INSPECTOR_BINDINGS


class PadControls(Controls):
    heading, noun, setting = "Gamepad", "button", "pad"
    usual = keys.PAD_BINDINGS
    how = "Choose it to change the button.\nSelect clears it."
    always = "The left stick and the D-pad\nboth move."
