"""When the game fails, leaves in the player's folder all that is needed to see it fail again."""

from __future__ import annotations

import platform
import re
import shlex
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath, PureWindowsPath
from typing import TYPE_CHECKING
from zlib import crc32

import pygame

from goblinwood.content.blame import CodeError, blame
from goblinwood.files import CONSOLE_PROGRAM, IN_DOWNLOAD, UserError, user_folder

if TYPE_CHECKING:
    from goblinwood.runs.attempt import Attempt


@contextmanager
def reported(attempt: Callable[[], Attempt | None]) -> Iterator[None]:
    """Turn a failure into a report, and a message that says where it is. `attempt` gives what was played."""
    try:
        yield
    except Exception as error:
        blamed = blame(error)
        if isinstance(blamed, CodeError) and attempt():
            cause = error.__context__ if blamed is error else None
            raise UserError(_report(str(blamed), cause or error, attempt())) from error
        if blamed is error:
            raise
        if blamed:
            raise blamed from error
        frame = traceback.extract_tb(error.__traceback__)[-1]
        what = f"Goblinwood crashed in {Path(frame.filename).name}, line {frame.lineno}: {error!r}."
        raise UserError(_report(what, error, attempt())) from error


def _report(what: str, error: BaseException, attempt: Attempt | None) -> str:
    if home := user_folder():
        # The same fault, met again, replaces its own report.
        folder = home / f"crash-{crc32(ascii(what).encode()):08x}"
        with suppress(OSError, UserError):
            _write(folder, error, attempt)
            return f"{what}\nThe {'traceback and a recording are' if attempt else 'traceback is'} in {folder}"
    return "".join(traceback.format_exception(error)) + f"{what}\nNo report could be written."


def replay_command(level: PurePath, recorded: PurePath) -> str:
    """Quoted for the shell of the system that the paths belong to."""
    program = sys.executable if IN_DOWNLOAD else "goblinwood"
    arguments = ["simulate", str(level), "--input", str(recorded)]
    if not isinstance(level, PureWindowsPath):
        return shlex.join([program, *arguments])
    if IN_DOWNLOAD:
        program = str(PureWindowsPath(program).with_name(CONSOLE_PROGRAM))
    return " ".join(
        word if re.fullmatch(r"[\w:\\.-]+", word) else f'"{word}"' for word in [program, *arguments]
    )


def _write(folder: Path, error: BaseException, attempt: Attempt | None) -> None:
    from goblinwood.runs import recording  # It needs the world, which the title screen does not.

    folder.mkdir(parents=True, exist_ok=True)
    lines = [f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}"]
    if attempt:
        path = folder / "recording.txt"
        recording.write(attempt.seal(), path)
        lines.append(f"To replay it: {replay_command(attempt.world.level.path.resolve(), path)}")
    text = "\n".join(lines) + "\n\n" + "".join(traceback.format_exception(error))
    (folder / "traceback.txt").write_text(text, encoding="utf-8", errors="backslashreplace")
