"""From key events to the world's buttons and a menu's commands.

A key is known by its place on the keyboard (its scancode, named as on a US board), so that no layout or
input method moves or swallows it. Only the labels shown to the player follow the layout.
"""

import string
from enum import Enum, auto
from typing import Any

import pygame

from goblinwood.actors.hero import buttons

Bindings = dict[str, tuple[str, ...]]  # An action's keys: one or two.

SLOTS = 2
REPEAT_AFTER, REPEAT_EVERY = 24, 6  # Ticks.
DEFAULT_BINDINGS: Bindings = {
    "left": ("LEFT", "A"),
    "right": ("RIGHT", "D"),
    "up": ("UP", "W"),
    "down": ("DOWN", "S"),
    "jump": ("Z", "SPACE"),
    "attack": ("X", "J"),
    "dash": ("C", "LSHIFT"),
    "throw": ("V", "I"),
    "parry": ("F", "K"),
    "pause": ("ESCAPE",),
}

INSPECT, FREEZE, STEP, SLOW, SELECT, FULL_SCREEN = "F1", "F2", "F3", "F4", "TAB", "F11"
RESERVED = dict.fromkeys((INSPECT, FREEZE, STEP, SLOW, SELECT), "the inspector") | {
    FULL_SCREEN: "full screen"
}

# Release 1.0.0 let players bind all of these, so the inspector takes the first that is free.
_GO_BACK = ("F5", "F6", "F7", "F8", "F9", "F10", "F12", *string.ascii_uppercase)

SCANCODES: dict[str, int] = {
    name.removeprefix("KSCAN_"): code for name, code in vars(pygame).items() if name.startswith("KSCAN_")
}
# Either Shift is just Shift.
_NAMES = {code: name for name, code in reversed(SCANCODES.items())} | {pygame.KSCAN_RSHIFT: "LSHIFT"}
_LABELS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "ESCAPE": "Esc", "RETURN": "Enter"}
_LABELS |= {"LSHIFT": "Shift", "LCTRL": "L Ctrl", "RCTRL": "R Ctrl", "LALT": "L Alt", "RALT": "R Alt"}
_PRESSES = (
    buttons.JUMP | buttons.ATTACK | buttons.DASH | buttons.THROW | buttons.PARRY
)  # These act as they go down.


class Command(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    ACCEPT = auto()
    BACK = auto()


_DIRECTIONS = {command.name: command for command in (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)}
# Menus take these whatever the bindings are, so that no rebinding can lock the player out.
_MENU_KEYS = _DIRECTIONS | {"RETURN": Command.ACCEPT, "KP_ENTER": Command.ACCEPT, "ESCAPE": Command.BACK}
_MENU_ACTIONS = {name.lower(): command for name, command in _DIRECTIONS.items()}
_MENU_ACTIONS |= {"jump": Command.ACCEPT, "pause": Command.BACK}


def key_name(scancode: int) -> str | None:
    return _NAMES.get(scancode) if scancode != pygame.KSCAN_UNKNOWN else None


def label(key: str) -> str:
    """What is printed on that key in the player's layout: the key named Z is W on a French keyboard."""
    # Indexed by a key code, a ScancodeWrapper answers with the item at that key's scancode.
    scancodes: Any = range(len(pygame.key.get_pressed()))
    scancode_of = pygame.key.ScancodeWrapper(scancodes)
    for character in string.ascii_lowercase + string.digits + ",.;/-=[]'`\\":
        if scancode_of[ord(character)] == SCANCODES[key]:
            return character.upper()
    return _LABELS.get(key) or key.replace("KP_", "Pad ").replace("KP", "Pad ").title()


def sound_bindings(wanted: Bindings) -> tuple[Bindings, list[str]]:
    """The keys that can be used, and what is wrong with the rest. Of two claims to a key, the first wins."""
    bindings: Bindings = {}
    faults, owners = [], dict(RESERVED)
    for action in (action for action in wanted if action in DEFAULT_BINDINGS):
        if not 1 <= len(wanted[action]) <= SLOTS:
            faults.append(f"keys.{action} should have one or two keys")
        for key in (key.strip().upper() for key in wanted[action][:SLOTS]):
            if key not in SCANCODES or key_name(SCANCODES[key]) != key:
                faults.append(f"keys.{action} has {key[:20]!r}, which is not the name of a key")
            elif key in owners:
                faults.append(f"keys.{action} has {key}, which is already for {owners[key]}")
            else:
                owners[key] = action
                bindings[action] = (*bindings.get(action, ()), key)
    return bindings, faults


def full_bindings(own: Bindings) -> tuple[Bindings, list[str]]:
    """Give each action that has no keys its unused defaults, or else a free key, which is put in words."""
    used = {key for keys in own.values() for key in keys}
    bindings = {
        action: own.get(action) or tuple(key for key in usual if key not in used)
        for action, usual in DEFAULT_BINDINGS.items()
    }
    used.update(*bindings.values())
    free = (key for key in string.ascii_uppercase + string.digits if key not in used)
    given = {action: (next(free),) for action, keys in bindings.items() if not keys}
    return bindings | given, [
        f"{action.title()} has the key {key}, because you use its usual keys. You can change it in Options."
        for action, (key,) in given.items()
    ]


def rebind(bindings: Bindings, action: str, slot: int, key: str) -> tuple[bool, str]:
    """Put `key` in one of an action's slots. Returns whether that was done, and any clash in words.

    An action that loses its key to another gets the other's old key in exchange.
    """
    if key in RESERVED:
        return False, f"{label(key)} is kept for {RESERVED[key]}."
    mine = bindings[action]
    freed = mine[slot : slot + 1]
    note = ""
    if owner := next((other for other, keys in bindings.items() if key in keys), None):
        at = bindings[owner].index(key)
        left = bindings[owner][:at] + freed + bindings[owner][at + 1 :]
        if owner == action and not freed:
            return False, f"{label(key)} is already {action.title()}."
        if not left:
            return False, f"{label(key)} is the only key for {owner.title()}. Change that one first."
        bindings[owner] = left
        if owner != action:
            note = f"{label(key)} was {owner.title()}, which is now {' or '.join(map(label, left))}."
    bindings[action] = (*bindings[action][:slot], key, *bindings[action][slot + 1 :])
    return True, note


class Keyboard:
    """The keys that are down, and the taps that the world has not seen yet."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self._down: dict[str, int] = {}  # Each key that is down, and the button that it holds.
        self._tapped = 0
        self._sent = 0
        self._newest, self._held_for = "", 0

    def action(self, key: str) -> str | None:
        return next((action for action, keys in self.bindings.items() if key in keys), None)

    @property
    def go_back(self) -> str:
        """The inspector's key for going back."""
        return next(key for key in _GO_BACK if not self.action(key))

    def command(self, key: str) -> Command | None:
        action = self.action(key) or ""
        return _MENU_KEYS.get(key) or (Command.BACK if action == "attack" else _MENU_ACTIONS.get(action))

    def menu_key(self, command: Command) -> str:
        """The key for a prompt to name: the player's own, unless menus give that another meaning."""
        own = [
            key for action, does in _MENU_ACTIONS.items() if does is command for key in self.bindings[action]
        ]
        return next(key for key in (*own, *_MENU_KEYS) if self.command(key) is command)

    def press(self, key: str) -> None:
        self._down[key] = buttons.BY_NAME.get(self.action(key) or "", 0)
        self._tapped |= self._down[key]
        self._newest, self._held_for = key, 0

    def repeated(self) -> str | None:
        """Call once a tick. Gives the key that was pressed last, now and then, if it is one that repeats."""
        key = self._newest
        self._held_for += 1
        due = self._held_for >= REPEAT_AFTER and self._held_for % REPEAT_EVERY == 0
        repeats = key == STEP or self.command(key) in _DIRECTIONS.values()
        return key if due and repeats and key in self._down else None

    def release(self, key: str) -> None:
        self._down.pop(key, None)

    def release_all(self) -> None:
        self._down.clear()

    def forget_presses(self, *, new_attempt: bool = False) -> None:
        """A key that went down in a menu must not jump, nor run down a menu that has just opened.

        One that the world already knows to be held stays held, so that a pause does not cut a jump short.
        """
        self._sent = 0 if new_attempt else self._sent
        self._down = {key: button & (self._sent | ~_PRESSES) for key, button in self._down.items()}
        self._tapped, self._newest = 0, ""

    def buttons(self) -> int:
        """The buttons for the next tick. No tap is too short or too soon to count."""
        held = self._tapped
        for button in self._down.values():
            held |= button
        # A button that went up and down again since the last tick is shown as up for one tick first.
        self._tapped &= self._sent & _PRESSES
        self._sent = held & ~self._tapped
        return self._sent
