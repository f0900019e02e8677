"""A state machine whose states are coroutines, driven by the game's clock.

A state is an `async` method that returns the next state. Its top is *enter*, each `await` is an
*update*, and `finally` is *exit*.
"""

import inspect
import types
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeAlias, TypeGuard, TypeVar, overload

from goblinwood.engine.units import ticks

Next: TypeAlias = Callable[[], Coroutine[Any, Any, "Next"]]
_Method = TypeVar("_Method", bound=Callable[..., Coroutine[Any, Any, Any]])

MOST_HOPS = 16  # More changes of state than this in one tick is a loop that never awaits.


class StateError(Exception):
    """A state broke the machine's rules."""

    def __init__(self, message: str, culprit: Next) -> None:
        super().__init__(message)
        self.code = culprit.__code__  # The state has returned, so no traceback would point to it.


@overload
def state(method: _Method, /) -> _Method: ...
@overload
def state(*, armoured: bool) -> Callable[[_Method], _Method]: ...
def state(method: Any = None, /, *, armoured: bool = False) -> Any:
    """Mark a method as a state. Blows hurt an actor in an `armoured` state, but do not stagger it."""

    def mark(method: Any) -> Any:
        if not inspect.iscoroutinefunction(method):
            raise TypeError(f"the state {method.__name__} must be written `async def`")
        vars(method)["armoured"] = armoured
        return method

    return mark if method is None else mark(method)


def states_of(owner: type) -> list[str]:
    """The names of a class's states, its ancestors' first."""
    members = (item for base in reversed(owner.__mro__) for item in vars(base).items())
    marked = (name for name, member in members if inspect.isfunction(member) and hasattr(member, "armoured"))
    return list(dict.fromkeys(marked))


@types.coroutine
def tick() -> Generator[None, None, None]:
    """Await this to go on at the next tick."""
    yield


@types.coroutine
def wait(seconds: float) -> Generator[None, None, None]:
    """Await this to go on after some seconds of game time, and never within the same tick."""
    for _ in range(max(1, ticks(seconds))):
        yield


class Machine:
    """Runs one state at a time. `on_change(old, new)` is called between one's exit and the next's entry."""

    __slots__ = ("_on_change", "_queued", "_running", "_state", "_urgency", "armoured", "name")

    def __init__(self, first: Next, on_change: Callable[[str, str], None]) -> None:
        self.name: str = first.__name__
        self.armoured = False
        self._state = first
        self._on_change = on_change
        self._running: Coroutine[Any, Any, Next] | None = None
        self._queued: Next | None = None
        self._urgency = 0

    def interrupt(self, state: Next, urgency: int = 0) -> None:
        """Change state at the next step, unless something more urgent is asked for before then.

        It cannot happen sooner: the caller may be the running state, which cannot close itself.
        """
        if self._queued is None or urgency >= self._urgency:
            self._queued, self._urgency = state, urgency

    def step(self) -> None:
        """Run up to the next `await`, through as many changes of state as that takes."""
        running = self._running
        if running is None or self._queued is not None:
            running = self._enter(self._queued or self._state)
        try:
            running.send(None)
        except StopIteration as finished:
            following = finished.value
        else:
            return
        self._hop(following)

    def _hop(self, following: object) -> None:
        visited = []
        for _ in range(MOST_HOPS):
            visited.append(self.name)
            if not is_state(following):
                if inspect.iscoroutine(following):
                    following.close()
                hint = "a method marked @state, as in `return self.idle` (with no brackets)"
                raise StateError(f"{self.name} must return the next state: {hint}", self._state)
            try:
                self._enter(self._queued or following).send(None)
            except StopIteration as finished:
                following = finished.value
            else:
                return
        names = ", ".join(dict.fromkeys(visited))
        raise StateError(f"these states hop round without awaiting: {names}", self._state)

    def _enter(self, state: Next) -> Coroutine[Any, Any, Next]:
        old, changed = self.name, self._running is not None or self._queued is not None
        if self._running is not None:
            self._running.close()
        self._state, self._queued, self.name = state, None, state.__name__
        self.armoured = getattr(state, "armoured", False)
        if changed:
            self._on_change(old, self.name)
        self._running = state()
        return self._running


def is_state(value: object) -> TypeGuard[Next]:
    """A hook may be overridden without its mark, so a name that is a state of the class will do."""
    if not (inspect.ismethod(value) and inspect.iscoroutinefunction(value)):
        return False
    return hasattr(value, "armoured") or value.__name__ in states_of(type(value.__self__))


class Cooldown:
    """A coroutine timer. Its actor owns it, not a state, so being staggered does not refund it."""

    __slots__ = ("_timer", "left", "length", "ready")

    def __init__(self) -> None:
        self.ready = True
        self.left = self.length = 0  # Ticks.
        self._timer: Coroutine[Any, Any, None] | None = None

    def start(self, seconds: float) -> None:
        self._timer = self._count_down(ticks(seconds))
        self.step()

    def step(self) -> None:
        if self._timer is not None:
            try:
                self._timer.send(None)
            except StopIteration:
                self._timer = None

    async def _count_down(self, length: int) -> None:
        self.ready = False
        self.left = self.length = length
        while self.left:
            await tick()
            self.left -= 1
        self.ready = True
