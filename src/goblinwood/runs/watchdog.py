"""Breaks into a tick that never ends, as when a state loops without awaiting."""

import ctypes
import sys
import threading
import time
import traceback
from types import TracebackType

from goblinwood.content.blame import Hung, blame, is_ours

# Seconds of the processor's time, so that a debugger or a sleeping computer does not count.
LONGEST_TICK = 2.0
LOOK_EVERY = 0.25  # Seconds.


class Watchdog:
    """`with watchdog:` goes round whatever runs a monster's or a prop's code. It can be nested."""

    def __init__(self) -> None:
        self._entries = self._depth = 0
        self._inside: int | None = None  # The thread that is in the block.
        self._thread: threading.Thread | None = None

    def __enter__(self) -> None:
        if not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._watch, name="watchdog", daemon=True)
            self._thread.start()
        self._entries += 1
        self._depth += 1
        self._inside = threading.get_ident()

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._depth -= 1
        if not self._depth:
            self._inside = None
        if isinstance(error, Hung):
            raise blame(error) or error from None

    def _watch(self) -> None:
        entry, since = 0, 0.0
        while True:
            time.sleep(LOOK_EVERY)
            if entry != self._entries or not (thread := self._inside) or not _is_in_a_monster(thread):
                entry, since = self._entries, time.process_time()
            elif time.process_time() - since > LONGEST_TICK:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Hung))
                entry = 0


def _is_in_a_monster(thread: int) -> bool:
    stack = traceback.walk_stack(sys._current_frames()[thread])
    return any(is_ours(frame.f_code.co_filename) for frame, _ in stack)


watchdog = Watchdog()
