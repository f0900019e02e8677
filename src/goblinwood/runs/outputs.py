"""Files that a command writes: refused before the work starts, and finished however the work ends."""

import _thread
import os
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from goblinwood.files import UserError

PATIENCE_SECONDS = 5
_CLOSING_SIGNALS = [sign for sign in signal.Signals if sign.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a message."""
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot write there: {error.strerror or error}.") from None


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Refuse an output that cannot be written, or that would destroy an input or another output."""
    taken = {os.path.realpath(path): "reads" for path in inputs if path}
    for path in filter(None, outputs):
        real = os.path.realpath(path)  # Path.resolve would raise at a loop of links.
        if real in taken:
            raise UserError(f"{path}: this command already {taken[real]} that file. Name another.")
        taken[real] = "writes"
        with writing(path):
            existed = path.exists()
            if not path.is_fifo():  # Its reader would take the trial for the whole.
                path.open("ab").close()
            if not existed:
                Path(real).unlink()


@contextmanager
def asked_to_stop() -> Iterator[threading.Event]:
    """Let Ctrl+C, SIGTERM and a closed terminal set a flag, so that a run ends between two ticks.

    A tick that never ends, as in a monster's endless loop, is broken into with KeyboardInterrupt.
    """
    asked, overdue = threading.Event(), threading.Event()

    def break_in() -> None:
        overdue.set()
        _thread.interrupt_main()

    def on_signal(*_: object) -> None:
        if overdue.is_set():
            raise KeyboardInterrupt
        if not asked.is_set():
            asked.set()
            patience.start()

    patience = threading.Timer(PATIENCE_SECONDS, break_in)
    before = [signal.signal(sign, on_signal) for sign in _CLOSING_SIGNALS]
    try:
        yield asked
    finally:
        patience.cancel()
        for sign, handler in zip(_CLOSING_SIGNALS, before, strict=True):
            signal.signal(sign, handler)
