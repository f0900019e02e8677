"""Breaks into a tick that never ends, as when a state loops without awaiting."""

import ctypes
import sys
import threading
import time
import traceback
from collections import Counter
from types import TracebackType

from goblinwood.content.blame import Hung, blame, is_ours

# Seconds of the processor's time, so that a debugger or a sleeping computer does not count.
LONGEST_TICK = 2.0
LOOK_EVERY = 0.25  # Seconds.


class Watchdog:
    """`with watchdog:` goes round whatever runs a monster's or a prop's code. It can be nested."""

    def __init__(self) -> None:
        self._entries: Counter[int] = Counter()  # By thread: how often it has come into the block.
        self._depths: Counter[int] = Counter()  # And how far in it is.
        self._thread: threading.Thread | None = None

    def __enter__(self) -> None:
        if not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=self._watch, name="watchdog", daemon=True)
            self._thread.start()
        self._entries[thread := threading.get_ident()] += 1
        self._depths[thread] += 1

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._depths[threading.get_ident()] -= 1
        if isinstance(error, Hung):
            raise blame(error) or error from None

    def _watch(self) -> None:
        since: dict[tuple[int, int], float] = {}  # For each thread and entry that is in a monster's code.
        while True:
            time.sleep(LOOK_EVERY)
            now = time.process_time()
            busy = [each for each, depth in list(self._depths.items()) if depth and _is_in_a_monster(each)]
            since = {key: since.get(key, now) for key in ((each, self._entries[each]) for each in busy)}
            for key in [key for key, began in since.items() if now - began > LONGEST_TICK]:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(key[0]), ctypes.py_object(Hung))
                del since[key]


def _is_in_a_monster(thread: int) -> bool:
    top = sys._current_frames().get(thread)  # The thread may have just ended.
    stack = traceback.walk_stack(top) if top else ()
    return any(is_ours(frame.f_code.co_filename) for frame, _ in stack)


watchdog = Watchdog()
