"""Reads a scene's script. Each line is matched against a fixed list of forms, and nothing is evaluated."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from goblinwood.level.problems import nearest

MOST_LINES = 300
LONGEST_TIME = 30  # Seconds, for one line.


class Verb(Enum):
    """Each value is the form of a line. The first that fits is taken."""

    TITLE = "title WORDS"
    TELL = "tell WORDS"
    ASK = "ask WORDS"
    WAIT = "wait SECONDS"
    LOOK = "look at OTHER"
    CUT = "cut to OTHER"
    FADE_OUT = "fade out[ in SECONDS]"
    FADE_IN = "fade in[ in SECONDS]"
    SHAKE = "shake"
    FLASH = "flash"
    SOUND = "sound WORD"
    MUSIC = "music WORD"
    MOOD = "mood WORD[ in SECONDS]"
    SAY = "NAME: WORDS"
    SHOW = "NAME shows WORD[ for SECONDS]"
    WALK = "NAME walks to OTHER[ in SECONDS]"
    RUN = "NAME runs to OTHER[ in SECONDS]"
    LEAP = "NAME leaps to OTHER[ in SECONDS]"
    FLY = "NAME flies to OTHER[ in SECONDS]"
    APPEAR = "NAME appears[ at OTHER]"
    VANISH = "NAME vanishes"
    FACE = "NAME faces OTHER"
    CARRY = "NAME carries OTHER"
    DROP = "NAME drops OTHER"


class Line(NamedTuple):
    number: int
    verb: Verb
    name: str = ""  # Who acts.
    other: str = ""  # The Name of another object.
    words: str = ""  # Or one word, such as a tag.
    seconds: float | None = None
    meanwhile: bool = False  # The next line does not wait for it.


class Script(NamedTuple):
    lines: tuple[Line, ...]
    faults: tuple[str, ...]  # Each names a line that is left out.


_PARTS = {
    "[": "(?:",
    "]": ")?",
    " ": r"\s+",
    ": ": r"\s*:\s*",
    "NAME": r"(?P<name>[^:]{1,60}?)",
    "OTHER": r"(?P<other>[^:]{1,60}?)",
    "WORDS": r"(?P<words>.+)",
    "WORD": r"(?P<words>[\w-]{1,60})",
    "SECONDS": r"(?P<seconds>\d{1,6}(?:[.,]\d{1,6})?|[.,]\d{1,6})(?:\s*s|\s+seconds?)?",
}
_FORMS = {
    verb: re.compile(re.sub("|".join(map(re.escape, _PARTS)), lambda part: _PARTS[part[0]], verb.value), re.I)
    for verb in Verb
}
_MEANWHILE = re.compile(r"meanwhile,?\s+", re.I)
_WAIT_FOR_A_KEY = (Verb.SAY, Verb.TELL, Verb.ASK)


@lru_cache(maxsize=32)
def read_script(text: str) -> Script:
    rows = [(number, " ".join(row.split())) for number, row in enumerate(text.splitlines(), 1)]
    rows = [(number, row) for number, row in rows if row and not row.startswith("#")]
    if len(rows) > MOST_LINES:
        return Script((), (f"its script has more than {MOST_LINES} lines, so it is not played. Split it.",))
    lines, faults = [], []
    for number, row in rows:
        try:
            lines.append(_read_line(number, row))
        except ValueError as error:
            faults.append(f'line {number} of its script, "{row[:60]}", is left out: {error}.')
    return Script(tuple(lines), tuple(faults))


def _read_line(number: int, row: str) -> Line:
    meanwhile = _MEANWHILE.match(row)
    row = row[meanwhile.end() :] if meanwhile else row
    for verb, form in _FORMS.items():
        if found := form.fullmatch(row if "WORDS" in verb.value else row.removesuffix(".")):
            parts = found.groupdict(default="")
            written = parts.pop("seconds", "")
            seconds = float(written.replace(",", ".")) if written else None
            if seconds and seconds > LONGEST_TIME:
                raise ValueError(f"one line may take {LONGEST_TIME} seconds at most")
            if meanwhile and verb in _WAIT_FOR_A_KEY:
                raise ValueError('words wait for a key, so they cannot follow "meanwhile"')
            name, other, words = (parts.get(key, "") for key in ("name", "other", "words"))
            return Line(number, verb, name, other, words, seconds, bool(meanwhile))
    raise ValueError(f'it should be like "{_likeliest(row).value}"')


def _likeliest(row: str) -> Verb:
    """The form whose own words come nearest to the line's, by their first three letters."""
    own = re.findall(r"[a-z]{3,}", " ".join(verb.value for verb in Verb))
    starts = {(nearest(word, own) or word)[:3] for word in row.lower().split()[:3]}
    shared = {
        verb: sum(word[:3] in starts for word in re.findall(r"[a-z]{3,}", verb.value.partition("[")[0]))
        for verb in Verb
    }
    return max(shared, key=lambda verb: (shared[verb], verb is Verb.SAY))
