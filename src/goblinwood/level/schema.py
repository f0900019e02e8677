"""What the loader is told about the classes that a map may use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

Value = bool | int | float | str


@dataclass(frozen=True)
class Field:
    """One property that a class takes. An `object` is the id of another object in the map."""

    type: Literal["bool", "int", "float", "string", "object"]
    default: Value
    about: str = ""
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()  # For a string: the only values allowed.
    refers_to: tuple[str, ...] = ()  # For an object: the classes that it may name.
    holds: Literal["", "file", "names"] = ""  # For a string: a path, or objects' names with commas between.

    @property
    def type_in_tiled(self) -> str:
        return "file" if self.holds == "file" else self.type


@dataclass(frozen=True)
class Kind:
    """One object class. Every kind also takes `facing`."""

    name: str
    role: Literal["hero", "monster", "prop"]
    about: str
    fields: Mapping[str, Field]
    size: tuple[int, int]  # Of its body, in pixels.
    sprites: tuple[str, ...]  # Its own sheet, then those it borrows from. Empty if it is invisible.
    falls: bool = False  # It needs a floor under it.
    # Given properties that are each in range, says which of them cannot take effect together.
    warnings: Callable[[Mapping[str, Value]], list[str]] = lambda properties: []
    is_passage: bool = False  # Its `map` and `to` name another passage. See rooms.py.
