"""What can be wrong with a map, in words that tell its author where to look and what to do."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

Cell = tuple[int, int]
Severity = Literal["error", "warning"]
Remark = tuple[Severity, str]  # A problem that has yet to be given its place.

OUTSIDE = (
    "it is outside the map. Move it in, or enlarge the map: an infinite one ends at its outermost tiles."
)

_LETTERS_PER_SLIP = 4  # A longer name may have more wrong letters, and still be worth a "did you mean".
_SHORT_NAME = 5  # Letters. Such a name must also start right, or a Rat would be taken for a Bat.
# What other games call our classes and properties.
_SYNONYMS = {
    "Player": ("hero", "spawn", "spawnpoint", "start", "playerstart"),
    "Exit": ("goal", "end", "finish"),
    "Solid": ("wall", "ground", "floor", "block", "collision", "collider"),
    "Platform": ("oneway",),
    "Hazard": ("spike", "lava", "trap"),
    "hp": ("health", "life", "maxhp", "maxhealth", "hitpoint"),
    "facing": ("direction",),
    "text": ("message",),
    "title": ("name",),
}


@dataclass(frozen=True)
class Problem:
    """One error or warning. `str` gives the whole line for the user."""

    path: Path
    severity: Severity
    text: str
    where: str = ""  # A layer, an object or a tileset.
    cell: Cell | None = None  # Counted from the level's top-left corner.
    corner: Cell = (0, 0)  # What Tiled calls that corner. An infinite map can have it anywhere.

    def __str__(self) -> str:
        places = [self.where] if self.where else []
        if self.cell:
            places.append(f"cell ({self.cell[0] + self.corner[0]}, {self.cell[1] + self.corner[1]})")
        return ": ".join(filter(None, [str(self.path), self.severity, ", ".join(places), self.text]))


class Fault(Exception):
    """Part of a map cannot be used. Whoever catches this knows which part, and reports it."""


class OverLimit(Fault):
    """The map asks for too much, so no more of it is read."""


@dataclass
class Findings:
    """Gathers problems, so that one pass over a map can list them all."""

    path: Path
    corner: Cell = (0, 0)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    undrawn: Counter[str] = field(default_factory=Counter)  # What Tiled shows, and the game does not.
    _counts: Counter[Hashable] = field(default_factory=Counter)
    _shared_lines: dict[Hashable, tuple[int, str]] = field(default_factory=dict)
    missing: list[Path] = field(default_factory=list)  # Side rooms. Saving one may mend the map.

    def add(self, remark: Remark, where: str, cell: Cell | None = None) -> None:
        problem = Problem(self.path, *remark, where, cell, self.corner)
        (self.errors if problem.severity == "error" else self.warnings).append(problem)

    def add_alike(self, key: Hashable, remark: Remark, where: str, cell: Cell, lines: int = 1) -> None:
        """Objects with one key get so many lines at most. The last counts all that are left."""
        problems = self.errors if remark[0] == "error" else self.warnings
        self._counts[key] += 1
        if self._counts[key] <= lines:
            self._shared_lines[key] = len(problems), where
            self.add(remark, where, cell)
        else:
            (index, first), count = self._shared_lines[key], self._counts[key] - lines + 1
            problems[index] = replace(problems[index], where=f"{count:,} objects, starting with {first}")

    def error(self, text: str, where: str = "", cell: Cell | None = None) -> None:
        self.add(("error", text), where, cell)

    def warn(self, text: str, where: str = "", cell: Cell | None = None) -> None:
        self.add(("warning", text), where, cell)

    @contextmanager
    def about(self, where: str) -> Iterator[None]:
        """Note a fault in the block as an error, and carry on after the block."""
        try:
            yield
        except OverLimit:
            raise
        except Fault as fault:
            self.error(str(fault), where)


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A class or property name with its letter case and separators taken out, for matching."""
    return "".join(name.casefold().replace("_", " ").replace("-", " ").split())


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is a slip of the keyboard for, if any."""
    typed = plain(name)
    allowed = max(1, len(typed) // _LETTERS_PER_SLIP)
    slips = {
        each: _slips(typed, plain(each))
        for each in known
        if abs(len(typed) - len(plain(each))) <= allowed
        and (len(typed) > _SHORT_NAME or typed[:1] in plain(each)[:2])
        and len(set(typed) - set(plain(each))) <= allowed
    }
    return min((each for each in slips if slips[each] <= allowed), key=slips.__getitem__, default=None)


def _slips(typed: str, name: str) -> int:
    """How many letters must be added, dropped, changed or swapped: the edit distance."""
    rows = [list(range(len(name) + 1))]
    for i, letter in enumerate(typed, 1):
        above, row = rows[-1], [i]
        for j, wanted in enumerate(name, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != wanted)))
            if i > 1 and j > 1 and (typed[i - 2], letter) == (wanted, name[j - 2]):
                row[-1] = min(row[-1], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]


def guess(name: str, known: Iterable[str]) -> str:
    """A question that offers the known name that was most likely meant, or "" if none is close."""
    names = list(known)
    meant = (each for each in names if plain(name).removesuffix("s") in _SYNONYMS.get(each, ()))
    match = next(meant, None) or nearest(name, names)
    return f"Did you mean {match}?" if match else ""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else all of them."""
    names = list(known)
    return guess(name, names) or (f"Delete it, or use {either(names)}." if names else "Delete it.")


def either(names: Iterable[str]) -> str:
    """As in "red, green or blue"."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
