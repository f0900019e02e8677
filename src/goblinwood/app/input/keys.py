"""From key events to the world's buttons and a menu's commands.

A key is known by its place on the keyboard (its scancode, named as on a US board), so that no layout or
input method moves or swallows it. Only the labels shown to the player follow the layout. A gamepad's
buttons are keys too: see pads.py.
"""

import string
from enum import Enum, auto
from typing import Any

import pygame

from goblinwood.actors.hero import buttons
from goblinwood.app.input import pads

Bindings = dict[str, tuple[str, ...]]  # An action's keys: one or two.

SLOTS = 2
REPEAT_AFTER, REPEAT_EVERY = 24, 6  # Ticks.
PLAY_BINDINGS: Bindings = {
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
INSPECTOR_BINDINGS: Bindings = {
    "inspect": ("F1",),
    "select": ("TAB",),
    "freeze": ("F2",),
    "step": ("F3",),
    "slow": ("F4",),
    "go_back": ("F5",),
}
DEFAULT_BINDINGS = PLAY_BINDINGS | INSPECTOR_BINDINGS
PAD_BINDINGS: Bindings = {
    "jump": ("PAD_A",),
    "attack": ("PAD_X",),
    "dash": ("PAD_B", "PAD_RT"),
    "throw": ("PAD_Y",),
    "parry": ("PAD_RB", "PAD_LB"),
    "pause": ("PAD_START",),
}

FULL_SCREEN = "F11"
RESERVED = {FULL_SCREEN: "full screen"} | dict.fromkeys(pads.WAYS, "moving")
_SPARE_KEYS = (*string.ascii_uppercase, *string.digits)
_SPARE_FOR_INSPECTOR = ("F6", "F7", "F8", "F9", "F10", "F12")

SCANCODES: dict[str, int] = {
    name.removeprefix("KSCAN_"): code for name, code in vars(pygame).items() if name.startswith("KSCAN_")
}
# Either Shift is just Shift.
_NAMES = {code: name for name, code in reversed(SCANCODES.items())} | {pygame.KSCAN_RSHIFT: "LSHIFT"}
_LABELS = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "ESCAPE": "Esc", "RETURN": "Enter"}
_LABELS |= {"LSHIFT": "Shift", "LCTRL": "L Ctrl", "RCTRL": "R Ctrl", "LALT": "L Alt", "RALT": "R Alt"}
_TYPING = {*range(pygame.KSCAN_A, pygame.KSCAN_RETURN), *range(pygame.KSCAN_MINUS, pygame.KSCAN_CAPSLOCK)}
_TYPING.add(pygame.KSCAN_NONUSBACKSLASH)
# Latin, Greek and Cyrillic.
_PRINTED = [each for each in map(chr, range(0x21, 0x460)) if each.isprintable() and not each.isupper()]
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
_MENU_KEYS |= {key: _DIRECTIONS[way.upper()] for key, way in pads.WAYS.items()}
_MENU_KEYS |= {"PAD_A": Command.ACCEPT, "PAD_B": Command.BACK}
_MENU_ACTIONS = {name.lower(): command for name, command in _DIRECTIONS.items()}
_MENU_ACTIONS |= {"jump": Command.ACCEPT, "pause": Command.BACK}


def key_name(scancode: int) -> str | None:
    return _NAMES.get(scancode) if scancode != pygame.KSCAN_UNKNOWN else None


def label(key: str) -> str:
    """What is printed on that key in the player's layout: the key named Z is W on a French keyboard."""
    if pads.is_pad(key):
        return pads.label(key)
    # Indexed by a key code, a ScancodeWrapper answers with the item at that key's scancode.
    scancodes: Any = range(len(pygame.key.get_pressed()))
    scancode_of = pygame.key.ScancodeWrapper(scancodes)
    for character in _PRINTED if SCANCODES[key] in _TYPING else ():
        if scancode_of[ord(character)] == SCANCODES[key]:
            return character if character in "ßµÿ" else character.upper()
    if SCANCODES[key] in _TYPING and len(key) > 1:
        return "Accent"  # A key that types nothing by itself.
    return _LABELS.get(key) or key.replace("KP_", "Pad ").replace("KP", "Pad ").title()


def sound_bindings(wanted: Bindings, *, pad: bool = False) -> tuple[Bindings, list[str]]:
    """The keys that can be used, and what is wrong with the rest. Of two claims to a key, the first wins."""
    bindings: Bindings = {}
    faults, owners = [], dict(RESERVED)
    table, usual = ("pad", PAD_BINDINGS) if pad else ("keys", DEFAULT_BINDINGS)
    for action in (action for action in wanted if action in usual):
        if not 1 <= len(wanted[action]) <= SLOTS:
            faults.append(f"{table}.{action} should have one or two keys")
        for key in (key.strip().upper() for key in wanted[action][:SLOTS]):
            if not (key in pads.FREE if pad else key in SCANCODES and key_name(SCANCODES[key]) == key):
                faults.append(f"{table}.{action} has {key[:20]!r}, which is not the name of a key")
            elif key in owners:
                faults.append(f"{table}.{action} has {key}, which is already for {owners[key]}")
            else:
                owners[key] = action
                bindings[action] = (*bindings.get(action, ()), key)
    return bindings, faults


def full_bindings(own: Bindings, *, pad: bool = False) -> tuple[Bindings, list[str]]:
    """Give each action that has no keys its unused defaults, or else a free key, which is put in words."""
    used = {key for keys in own.values() for key in keys}
    bindings = {
        action: own.get(action) or tuple(key for key in usual if key not in used)
        for action, usual in (PAD_BINDINGS if pad else DEFAULT_BINDINGS).items()
    }
    used.update(*bindings.values())
    news = []
    for action in [action for action, keys in bindings.items() if not keys]:
        is_tool = action in INSPECTOR_BINDINGS
        spare = sorted(pads.FREE) if pad else (*_SPARE_FOR_INSPECTOR * is_tool, *_SPARE_KEYS)
        key = next((key for key in spare if key not in used), None)
        if key is None:  # A pad has few buttons.
            return PAD_BINDINGS.copy(), ["The gamepad has its usual buttons, because yours left none free."]
        bindings[action] = (key,)
        used.add(key)
        if not is_tool:  # The inspector shows its own keys.
            news.append(
                f"{title(action)} has the key {key}, because you use its usual keys."
                " You can change it in Options."
            )
    return bindings, news


def title(action: str) -> str:
    return action.replace("_", " ").capitalize()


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
        if (owner in INSPECTOR_BINDINGS) != (action in INSPECTOR_BINDINGS):
            user = "the inspector" if owner in INSPECTOR_BINDINGS else title(owner)
            return False, f"{label(key)} is kept for {user}."
        at = bindings[owner].index(key)
        left = bindings[owner][:at] + freed + bindings[owner][at + 1 :]
        if owner == action and not freed:
            return False, f"{label(key)} is already {title(action)}."
        if not left:
            return False, f"{label(key)} is the only key for {title(owner)}. Change that one first."
        bindings[owner] = left
        if owner != action:
            note = f"{label(key)} was {title(owner)}, which is now {' or '.join(map(label, left))}."
    bindings[action] = (*bindings[action][:slot], key, *bindings[action][slot + 1 :])
    return True, note


class Keyboard:
    """The keys that are down, and the taps that the world has not seen yet."""

    def __init__(self, bindings: Bindings, pad: Bindings = PAD_BINDINGS) -> None:
        self.bindings, self.pad = bindings, pad
        self._down: dict[str, int] = {}  # Each key that is down, and the button that it holds.
        self._tapped = 0
        self._sent = 0
        self._newest, self._held_for = "", 0

    def action(self, key: str) -> str | None:
        bound = self.pad if pads.is_pad(key) else self.bindings
        return next((action for action, keys in bound.items() if key in keys), pads.WAYS.get(key))

    def tool(self, key: str) -> str | None:
        """The key's action, if it is one of the inspector's."""
        return action if (action := self.action(key)) in INSPECTOR_BINDINGS else None

    def prompts(self, pad_name: str | None) -> tuple[dict[str, str], dict[str, str]]:
        """The label for each action and for each menu command: on a pad, or with None, on the keyboard."""
        actions = {action: label(bound[0]) for action, bound in self.bindings.items()}
        commands = {does.name.lower(): label(self.menu_key(does)) for does in Command}
        if pad_name is not None:
            bound = {way: key for key, way in pads.WAYS.items()} | {
                does: at[0] for does, at in self.pad.items()
            }
            actions |= {action: pads.label(key, pad_name) for action, key in bound.items()}
            fixed = {does: key for key, does in _MENU_KEYS.items() if pads.is_pad(key)}
            commands = {does.name.lower(): pads.label(key, pad_name) for does, key in fixed.items()}
        return actions, commands

    def command(self, key: str) -> Command | None:
        action = self.action(key) or ""
        if pads.is_pad(key):
            return _MENU_KEYS.get(key) or (Command.BACK if action == "pause" else None)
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

    def tap(self, button: int) -> None:
        """Press a button for one tick, with no key of its own."""
        self._tapped |= button

    def repeated(self) -> str | None:
        """Call once a tick. Gives the key that was pressed last, now and then, if it is one that repeats."""
        key = self._newest
        self._held_for += 1
        due = self._held_for >= REPEAT_AFTER and self._held_for % REPEAT_EVERY == 0
        repeats = self.tool(key) == "step" or self.command(key) in _DIRECTIONS.values()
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
