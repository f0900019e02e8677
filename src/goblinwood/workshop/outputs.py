"""Files that a command writes: refused before the work starts, and finished however the work ends."""

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from goblinwood.files import UserError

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
    taken = {path.resolve(): "reads" for path in inputs if path}
    for path in filter(None, outputs):
        with writing(path):
            if path.resolve() in taken:
                raise UserError(
                    f"{path}: this command already {taken[path.resolve()]} that file. Name another."
                )
            taken[path.resolve()] = "writes"
            existed = path.exists()
            if not path.is_fifo():  # Its reader would take the trial for the whole.
                path.open("ab").close()
            if not existed:
                path.unlink()


@contextmanager
def asked_to_stop() -> Iterator[threading.Event]:
    """Let Ctrl+C, SIGTERM and a closed terminal set a flag, so that a run ends between two ticks."""
    asked = threading.Event()
    before = [signal.signal(sign, lambda *_: asked.set()) for sign in _CLOSING_SIGNALS]
    try:
        yield asked
    finally:
        for sign, handler in zip(_CLOSING_SIGNALS, before, strict=True):
            signal.signal(sign, handler)
