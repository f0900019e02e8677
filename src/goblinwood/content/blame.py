"""Turns an error in the code of a monster or a prop into a message that names its file and line."""

import ast
import inspect
import re
import sys
import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from goblinwood.engine.machine import StateError
from goblinwood.files import UserError

FOLDERS: set[Path] = set()  # Those that monsters and props have been imported from.
_HUNG_STATE = (
    "this loop goes round without awaiting, so the game hung: `await tick()` on every way through it."
)


class CodeError(UserError):
    """A mistake in the file of a monster or a prop."""


class Hung(BaseException):
    """Raised into a tick that never ends. It is no Exception, so that the loop cannot catch it and go on."""


def blame(error: BaseException) -> UserError | None:
    """None if the error did not come through such a file."""
    if isinstance(error, UserError):
        return error
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename:
        places, message = [(error.filename, error.lineno or 1)], error.msg
    elif isinstance(error, StateError):
        places, message = [(error.code.co_filename, error.code.co_firstlineno)], str(error)
    elif isinstance(error, Hung):
        places = [
            (file, loop) for file, line in places if is_ours(file) and (loop := _loop_at(file, line))
        ] or places
        message = _HUNG_STATE if _is_in_a_coroutine(error) else "this loop never ends, so the game hung."
    elif unknown := re.search(r"Stats.* keyword argument '(\w+)'", message):
        from goblinwood.actors.stats import STAT_NAMES  # The title screen opens before it is imported.

        message = f"there is no stat called {unknown[1]}.{_guess(unknown[1], STAT_NAMES)}"
    elif unknown := re.search(r"cannot import name '(\w+)' from 'goblinwood'", message):
        names = sys.modules["goblinwood"].__all__
        message = f"goblinwood has no {unknown[1]} to import.{_guess(unknown[1], names)}"
    elif isinstance(error, NameError) and error.name in sys.modules["goblinwood"].__all__:
        message += f". Add {error.name} to the line `from goblinwood import ...`."
    elif isinstance(error, AttributeError) and error.name:
        public = [name for name in dir(error.obj) if not name.startswith("_") and name != error.name]
        message += f".{guess}" if (guess := _guess(error.name, public)) else ""
    own = [(file, line) for file, line in places if is_ours(file)]
    return CodeError(f"{own[-1][0]}, line {own[-1][1]}: {message}") if own else None


def _guess(name: str, known: Iterable[str]) -> str:
    return "".join(f" Did you mean {near}?" for near in get_close_matches(name, list(known), 1))


def is_ours(file: str) -> bool:
    return Path(file).resolve().parent in FOLDERS


def _is_in_a_coroutine(error: BaseException) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_code.co_flags & inspect.CO_COROUTINE for frame, _ in frames)


def _loop_at(file: str, line: int) -> int:
    """The first line of the innermost `while` round a line, or 0."""
    loops = (node for node in ast.walk(ast.parse(Path(file).read_bytes())) if isinstance(node, ast.While))
    return max((loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)), default=0)
