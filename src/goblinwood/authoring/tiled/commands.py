"""The entries of Tiled's File > Commands, which start the game."""

import sys
from typing import Any

from goblinwood.authoring.tiled.ledger import Ledger
from goblinwood.files import DATA, IN_CHECKOUT, IN_DOWNLOAD

# Tiled puts quotes round the program and again round %projectpath, and the two pairs undo each other. It
# leaves alone a program that starts with a quote, and skips an empty word.
_UNQUOTED = '"" '
_GAME_PY = "%projectpath/../game.py play %mapfile"
Command = tuple[str, str, str, str]  # Name, shortcut, program, arguments.

OF_THE_CHECKOUT: tuple[Command, ...] = (
    ("Play", "F5", f"{_UNQUOTED}%projectpath/../.venv/bin/python", _GAME_PY),
    ("Play (Windows)", "Shift+F5", f"{_UNQUOTED}%projectpath/../.venv/Scripts/python.exe", _GAME_PY),
    ("Play (uv)", "", "uv", f"run {_GAME_PY}"),
    ("Play (installed copy)", "", "goblinwood", "play %mapfile"),
)


def of_this_copy() -> tuple[Command, ...]:
    """For a game folder. They name this Python, since Tiled does not search a virtual environment."""
    # Without -P, a file beside the map could be imported before the game had asked for consent.
    start = "" if IN_DOWNLOAD else f'"{DATA / "game.py"}" ' if IN_CHECKOUT else "-P -m goblinwood "
    return (
        ("Play this map", "F5", sys.executable, f"{start}play %mapfile"),
        ("Play the whole game", "Shift+F5", sys.executable, f"{start}play %projectpath/.."),
    )


def merge(entries: list[dict[str, Any]], commands: tuple[Command, ...], ledger: Ledger) -> None:
    """Add or renew ours, in place, unless the author has changed what one runs."""
    for name, shortcut, program, arguments in commands:
        entry = next((each for each in entries if each.get("name") == name), None)
        if entry and not is_ours(entry, ledger):
            continue
        if not entry:
            entries.append(entry := {"name": name, "shortcut": shortcut, "command": "", "arguments": ""})
            entry |= {"workingDirectory": "%mappath", "enabled": True}
            entry |= {"saveBeforeExecute": True, "showOutput": True}
        entry |= {"command": program, "arguments": arguments}
        ledger.note(name, _line(entry))


def is_ours(entry: dict[str, Any], ledger: Ledger) -> bool:
    return ledger.wrote(entry.get("name", ""), _line(entry))


def _line(entry: dict[str, Any]) -> bytes:
    return ascii((entry.get("command"), entry.get("arguments"))).encode()
