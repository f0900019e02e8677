"""Slow work on another thread, so that the screen goes on moving."""

import gc
import sys
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# Python runs one thread at a time. This is how long a frame waits for its turn; the usual is 0.005.
TURN_SECONDS = 0.0005


def in_background(work: Callable[[], T]) -> Generator[None, None, T]:
    """Use it with `yield from`. It yields until the work is done, then returns or raises as the work did."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    gc.disable()  # A collection stops every thread, and loading leaves little to collect.
    try:
        with ThreadPoolExecutor(max_workers=1, thread_name_prefix="loading") as thread:
            future = thread.submit(work)
            while not future.done():
                yield
        return future.result()
    finally:
        gc.freeze()
        gc.enable()
        sys.setswitchinterval(usual)
