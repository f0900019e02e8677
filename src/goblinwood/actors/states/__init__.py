"""States that any enemy has if its stats ask for them, a file for each state of mind.

They are functions and not methods, so that they take no name that a monster's own class may want.
"""

from collections.abc import Callable, Coroutine
from types import MethodType
from typing import Any, TypeVar

from goblinwood.engine.machine import Next

_Enemy = TypeVar("_Enemy")


def bound(state: Callable[[_Enemy], Coroutine[Any, Any, Next]], enemy: _Enemy) -> Next:
    """One of these functions, as a state of one enemy."""
    return MethodType(state, enemy)
