"""The input file: the buttons held on every tick and, in a recording, how to tell that a replay is true."""

import dataclasses
import difflib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from goblinwood.actors.hero.buttons import BY_NAME
from goblinwood.files import UserError
from goblinwood.from_json import rebuild, shown
from goblinwood.runs.outputs import writing
from goblinwood.version import FIRST_RELEASE
from goblinwood.whole import as_whole
from goblinwood.world import Start

VERSION = 1
MOST_BYTES = 16_000_000
MOST_TICKS = 1_000_000_000

_NUMBER = r"[0-9]{1,18}"
_BANNER = re.compile(rf"goblinwood\s+recording\s+({_NUMBER})", re.IGNORECASE)
_FACT = re.compile(
    rf"(release|seed|ticks|start|map\s+hash|stats\s+hash|checksum\s+{_NUMBER})\s*:\s*(.*)", re.IGNORECASE
)


@dataclass
class Recording:
    """One attempt. A file typed by hand has only `runs`."""

    runs: list[tuple[int, int]] = field(default_factory=list)  # Ticks, and the buttons held during them.
    seed: int = 0
    start: Start | None = None  # None: as he first comes to the level.
    ticks: int | None = None  # How long the attempt lasted.
    map_hash: str = ""
    stats_hash: str = ""
    checksums: dict[int, str] = field(default_factory=dict)  # Of the world after each of these ticks.
    release: str = FIRST_RELEASE  # That made it.

    def add(self, buttons: int) -> None:
        """Append one tick."""
        if self.runs and self.runs[-1][1] == buttons:
            self.runs[-1] = (self.runs[-1][0] + 1, buttons)
        else:
            self.runs.append((1, buttons))
        self.ticks = (self.ticks or 0) + 1

    @property
    def input_ticks(self) -> int:
        return sum(ticks for ticks, _ in self.runs)


def write(recording: Recording, path: Path) -> None:
    lines = [
        f"# goblinwood recording {VERSION}",
        f"# release: {recording.release}",
        f"# seed: {recording.seed}",
        f"# ticks: {recording.input_ticks}",
        f"# start: {json.dumps(dataclasses.asdict(recording.start or Start()))}",
        f"# map hash: {recording.map_hash}",
        f"# stats hash: {recording.stats_hash}",
    ]
    for ticks, buttons in recording.runs:
        lines.append(" ".join([str(ticks), *(name for name, bit in BY_NAME.items() if buttons & bit)]))
    lines += [f"# checksum {tick}: {checksum}" for tick, checksum in recording.checksums.items()]
    with writing(path):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def read(path: Path) -> Recording:
    """Read an input file. Comments are only comments unless they follow a recording's banner."""
    recording = Recording()
    recorded = False
    for number, line in enumerate(_text(path).splitlines(), 1):
        words, _, comment = line.partition("#")
        try:
            if words.strip():
                recording.runs.append(_run(words))
            elif banner := _BANNER.fullmatch(comment.strip()):
                _check_banner(int(banner[1]), repeated=recorded)
                recorded = True
            elif recorded and (fact := _FACT.fullmatch(comment.strip())):
                _note(recording, fact[1].lower().split(), fact[2])
        except ValueError as error:
            raise UserError(f"{path}, line {number}: {error}.") from None
    return recording


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read the input file: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise UserError(f"{path}: an input file may be {MOST_BYTES // 1_000_000} MB at most.")
    if b"\0" in data:
        raise UserError(f"{path}: this is not UTF-8 text. Save the file as UTF-8.")
    # All that matters is ASCII, so a comment in another encoding does no harm.
    return data.decode("utf-8-sig", errors="replace")


def _run(line: str) -> tuple[int, int]:
    count, *names = line.lower().split()
    if not re.fullmatch(_NUMBER, as_whole(count)):
        raise ValueError(f'a line starts with a whole number of ticks, as in "30 right", not {shown(count)}')
    return _ticks(count), parse_buttons(names)


def parse_buttons(names: Iterable[str]) -> int:
    buttons = 0
    for name in names:
        if name not in BY_NAME:
            near = difflib.get_close_matches(name, BY_NAME, 1)
            guess = f" (did you mean {near[0]}?)" if near else ""
            known = " ".join(BY_NAME)
            raise ValueError(f"{shown(name)} is not a button{guess}. Put spaces between any of: {known}")
        buttons |= BY_NAME[name]
    return buttons


def _check_banner(version: int, *, repeated: bool) -> None:
    if repeated:
        raise ValueError("a second recording starts here, and a file holds only one")
    if version > VERSION:
        raise ValueError(
            f"this is a format {version} recording, and this game reads {VERSION}. Update the game"
        )


def _note(recording: Recording, name: list[str], value: str) -> None:
    match name:
        case ["release"]:
            recording.release = value
        case ["seed"]:
            recording.seed = parse_seed(value)
        case ["ticks"]:
            recording.ticks = _ticks(value)
        case ["start"]:
            try:
                recording.start = rebuild(Start, json.loads(value), "start")
            except (json.JSONDecodeError, RecursionError):
                raise ValueError("start is not valid JSON") from None
        case ["map", _]:
            recording.map_hash = value.lower()
        case ["stats", _]:
            recording.stats_hash = value.lower()
        case [_, tick]:
            recording.checksums[int(tick)] = value.lower()


def parse_seed(text: str) -> int:
    if not re.fullmatch(f"-?{_NUMBER}", text := as_whole(text)):
        raise ValueError(f"a seed is a whole number of up to 18 digits, not {shown(text)}")
    return int(text)


def _ticks(text: str) -> int:
    if not re.fullmatch(_NUMBER, text := as_whole(text)) or int(text) > MOST_TICKS:
        raise ValueError(f"ticks should be a whole number up to {MOST_TICKS:,}, not {shown(text)}")
    return int(text)
