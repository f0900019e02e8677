"""What can be wrong with a map, in words that tell its author where to look and what to do."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal

Cell = tuple[int, int]
Severity = Literal["error", "warning"]
Remark = tuple[Severity, str]  # A problem that has yet to be given its place.

OUTSIDE = (
    "it is outside the map. Move it in, or enlarge the map: an infinite one ends at its outermost tiles."
)

_LIKENESS = 0.65  # From which two names are worth a "did you mean".
# What other games call our classes and properties.
_SYNONYMS = {
    "Player": ("hero", "spawn", "spawnpoint", "start", "playerstart"),
    "Exit": ("goal", "end", "finish"),
    "Solid": ("wall", "ground", "floor", "block", "collision", "collider"),
    "Platform": ("oneway",),
    "Hazard": ("spike", "lava", "trap"),
    "hp": ("health", "life"),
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

    def add(self, remark: Remark, where: str, cell: Cell | None = None) -> None:
        problem = Problem(self.path, *remark, where, cell, self.corner)
        (self.errors if problem.severity == "error" else self.warnings).append(problem)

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


def nearest(name: str, known: Iterable[str], likeness: float = _LIKENESS) -> str | None:
    """The known name that `name` is most likely a slip for."""
    from difflib import get_close_matches  # A map without mistakes does not pay for the import.

    names = {plain(each): each for each in known}
    matches = get_close_matches(plain(name), names, n=1, cutoff=likeness)
    return names[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else all of them."""
    names = list(known)
    meant = [each for each in names if plain(name).removesuffix("s") in _SYNONYMS.get(each, ())]
    if match := meant[0] if meant else nearest(name, names):
        return f"Did you mean {match}?"
    return f"Delete it, or use {either(names)}."


def either(names: Iterable[str]) -> str:
    """As in "red, green or blue"."""
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
