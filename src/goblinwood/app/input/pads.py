"""Gamepads, through SDL's controller API. Their buttons and sticks become keys, with names such as PAD_A."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame._sdl2 import controller

if TYPE_CHECKING:
    from goblinwood.app.input.rumble import Rumble


BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "PAD_A",
    pygame.CONTROLLER_BUTTON_B: "PAD_B",
    pygame.CONTROLLER_BUTTON_X: "PAD_X",
    pygame.CONTROLLER_BUTTON_Y: "PAD_Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "PAD_LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "PAD_RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "PAD_LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "PAD_RS",
    pygame.CONTROLLER_BUTTON_BACK: "PAD_BACK",
    pygame.CONTROLLER_BUTTON_START: "PAD_START",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "PAD_LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "PAD_RIGHT",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "PAD_UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "PAD_DOWN",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "PAD_LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "PAD_RT"}
WAYS = {"PAD_LEFT": "left", "PAD_RIGHT": "right", "PAD_UP": "up", "PAD_DOWN": "down"}  # The stick's too.
FREE = frozenset((*BUTTONS.values(), *TRIGGERS.values())) - WAYS.keys()  # These can be rebound.

FULL = 32767  # An axis, all the way over.
# Shares of that. What is held lets go only SLACK further back, so that a thumb on the edge does not stutter.
DEAD_ZONE, TRIGGER_POINT, SLACK = 0.35, 0.3, 0.08
# Shares of the stick's lean. Down needs more than sideways, so that a runner does not crouch by accident.
SIDEWAYS, UPRIGHT = 0.42, 0.55

_LABELS = {"PAD_LEFT": "←", "PAD_RIGHT": "→", "PAD_UP": "↑", "PAD_DOWN": "↓"}
_LABELS |= {"PAD_BACK": "Select", "PAD_START": "Start"}
_SONY_NAMES = ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense")
_SONY_LABELS = {"PAD_A": "×", "PAD_B": "O", "PAD_X": "Square", "PAD_Y": "Triangle"}
_SONY_LABELS |= {
    "PAD_LB": "L1",
    "PAD_RB": "R1",
    "PAD_LT": "L2",
    "PAD_RT": "R2",
    "PAD_LS": "L3",
    "PAD_RS": "R3",
}


def is_pad(key: str) -> bool:
    return key in FREE or key in WAYS


def label(key: str, pad_name: str = "") -> str:
    """The brackets make it a round button in a prompt."""
    is_sony = any(word in pad_name.lower() for word in _SONY_NAMES)
    return f"({(is_sony and _SONY_LABELS.get(key)) or _LABELS.get(key) or key.removeprefix('PAD_')})"


class Pad:
    def __init__(self, index: int) -> None:
        self.device = controller.Controller(index)
        self.id = self.device.as_joystick().get_instance_id()
        self.buttons: set[str] = set()
        self.axes: set[str] = set()  # The keys that its stick and triggers hold.

    def read_axes(self) -> None:
        def passes(key: str, share: float, point: float) -> bool:
            return share > point - SLACK * (key in self.axes)

        x, y = map(self._axis, (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY))
        held = {key for axis, key in TRIGGERS.items() if passes(key, self._axis(axis), TRIGGER_POINT)}
        if (lean := math.hypot(x, y)) > DEAD_ZONE - SLACK * any(key in WAYS for key in self.axes):
            ways = zip(WAYS, (-x, x, -y, y), (SIDEWAYS, SIDEWAYS, UPRIGHT, UPRIGHT), strict=True)
            held |= {key for key, along, point in ways if passes(key, along / lean, point)}
        self.axes = held

    def rumble(self, strength: "Rumble") -> None:
        self.device.rumble(*strength)

    def _axis(self, axis: int) -> float:
        return self.device.get_axis(axis) / FULL


class Pads:
    """Every pad that is plugged in plays the same hero."""

    def __init__(self) -> None:
        self.in_use: Pad | None = None  # None if the keyboard was used last.
        self._pads: dict[int, Pad] = {}
        self._held: set[str] = set()
        controller.init()
        for index in range(controller.get_count()):
            self._plug_in(index)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if (pad := self._pads.pop(event.instance_id, None)) is self.in_use:
                self.in_use = None
            if pad:
                pad.device.quit()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pad, key = self._pads.get(event.instance_id), BUTTONS.get(event.button)
            if pad and key:
                (pad.buttons.add if event.type == pygame.CONTROLLERBUTTONDOWN else pad.buttons.discard)(key)

    def read_axes(self) -> None:
        """Once a frame, because a stick's two axes arrive as two events."""
        for pad in self._pads.values():
            pad.read_axes()

    def changes(self) -> Iterator[tuple[str, bool]]:
        """Each key that has gone up or down since the last call, and whether it is now down."""
        holders = {key: pad for pad in self._pads.values() for key in pad.buttons | pad.axes}
        before, self._held = self._held, set(holders)
        for key in sorted(before - self._held):
            yield key, False
        for key in sorted(self._held - before):
            self.in_use = holders[key]
            yield key, True

    def close(self) -> None:
        for pad in self._pads.values():
            pad.device.quit()
        self._pads.clear()

    def _plug_in(self, index: int) -> None:
        with suppress(RuntimeError):  # It is gone again, or is a joystick that SDL has no layout for.
            pad = Pad(index)
            self._pads.setdefault(pad.id, pad)
