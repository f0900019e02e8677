"""What a Store asks of the dataclass that it keeps: to be read in spite of a bad value, and to be merged."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar, Self, TypeVar

from goblinwood.from_json import rebuild

T = TypeVar("T")
Table = dict[str, Any]


@dataclass
class Remarks:
    """What the player should hear about a file."""

    faults: list[str] = field(default_factory=list)  # Values that could not be used.
    news: list[str] = field(default_factory=list)  # Whole sentences, on what was chosen for him.


@dataclass
class Document:
    version: ClassVar[int] = 1
    follows_file: ClassVar[bool] = True  # A running game takes on what another copy has written.

    @classmethod
    def read(cls, table: Table, earlier: Self, remarks: Remarks) -> Self:
        """A bad field, or a bad entry of a dict, is taken out of `table` and filled from `earlier`."""

        def checked(name: str, data: object) -> Any:
            return getattr(rebuild(cls, {name: data}, skip_unknown=True), name)

        values: Table = {}
        for name in (each.name for each in fields(cls) if each.name in table):
            spare = getattr(earlier, name)
            if isinstance(spare, dict) and isinstance(table[name], dict):
                values[name] = {}
                for key, entry in list(table[name].items()):
                    try:
                        values[name] |= checked(name, {key: entry})
                    except ValueError as error:
                        where = f"{name}.{key}"
                        remarks.faults.append(str(error) if where in str(error) else f"{where}: {error}")
                        del table[name][key]
                        if key in spare:
                            values[name][key] = spare[key]
            else:
                try:
                    values[name] = checked(name, table[name])
                except ValueError as error:
                    remarks.faults.append(str(error))
                    del table[name]
                    values[name] = spare
        return cls(**values)

    def upgraded(self) -> Self:
        """What it becomes, if it was read from a file of an earlier version."""
        return self

    def merged(self, base: Self, theirs: Self) -> Self:
        """`theirs`, with each field that we have changed since `base`."""
        return replace(self, **merge_entries(vars(base), vars(self), vars(theirs)))


def merge_entries(
    base: dict[str, T],
    ours: dict[str, T],
    theirs: dict[str, T],
    settle: Callable[[T, T], T] = lambda ours, theirs: ours,
) -> dict[str, T]:
    """Each entry follows the side that changed it. If both did, a removal loses, or `settle` decides."""
    merged = {}
    for key in theirs | ours:
        was, our, their = base.get(key), ours.get(key), theirs.get(key)
        if our == was:
            entry = their
        elif their == was or their is None:
            entry = our
        else:
            entry = their if our is None else settle(our, their)
        if entry is not None:
            merged[key] = entry
    return merged


def with_unknown(new: Table, table: Table, understood: Table) -> Table:
    """`new`, and whatever `table` has that is not in `understood`, which is what we made of it."""
    kept = dict(new)
    for name, item in table.items():
        if name not in understood:
            kept.setdefault(name, item)
        elif isinstance(item, dict) and name in new:
            kept[name] = with_unknown(new[name], item, understood[name])
    return kept
