"""Turns parsed JSON back into dataclasses, holding every value to its field's type."""

import dataclasses
import functools
import json
import math
import types
import typing
from typing import Any, TypeVar

T = TypeVar("T")

LARGEST = 2**53  # No count in a save or a recording comes near it.
_WANTED = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}
_hints_of = functools.cache(typing.get_type_hints)  # A save is read at each checkpoint, and this is slow.


class UnknownField(ValueError):
    def __init__(self, where: str, name: str, known: list[str]) -> None:
        super().__init__(f"{shown(_join(where, name))} is not a known field")
        self.where, self.name, self.known = where, name, known


def rebuild(kind: type[T], data: object, where: str = "", *, skip_unknown: bool = False) -> T:
    """The inverse of `dataclasses.asdict`. Raises ValueError naming the first value that does not fit."""
    return typing.cast(T, _value(kind, data, where, skip_unknown))


def shown(value: object, most: int = 40) -> str:
    """A value as a message quotes it: on one line, and cut short."""
    text = json.dumps(value, ensure_ascii=False, default=str)  # TOML has dates too.
    return text if len(text) <= most else text[: most - 3] + "..."


def _value(kind: Any, data: object, where: str, skip: bool) -> object:
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if dataclasses.is_dataclass(kind):
        return _record(kind, _table(data, where), where, skip)
    if origin is types.UnionType:  # X | None
        return None if data is None else _value(inner[0], data, where, skip)
    if origin is dict:
        return {
            key: _value(inner[1], item, _join(where, key), skip) for key, item in _table(data, where).items()
        }
    if origin is tuple:
        any_length = inner[-1] is ...
        if not isinstance(data, list) or not (any_length or len(data) == len(inner)):
            raise _misfit(where, "a list" if any_length else f"a list of {len(inner)}", data)
        return tuple(
            _value(inner[0 if any_length else at], item, where, skip) for at, item in enumerate(data)
        )
    if kind in (int, float) and isinstance(data, int | float) and not isinstance(data, bool):
        if abs(data) <= LARGEST and (kind is float or data == math.floor(data)):
            return kind(data)
    elif type(data) is kind:
        return data
    raise _misfit(where, _WANTED[kind], data)


def _record(kind: Any, data: dict[str, object], where: str, skip: bool) -> object:
    hints = _hints_of(kind)
    for name in data:
        if name not in hints and not skip:
            raise UnknownField(where, name, list(hints))
    known = (name for name in data if name in hints)
    return kind(**{name: _value(hints[name], data[name], _join(where, name), skip) for name in known})


def _table(data: object, where: str) -> dict[str, object]:
    if not isinstance(data, dict):
        raise _misfit(where, "an object", data)
    return data


def _join(where: str, name: str) -> str:
    return f"{where}.{name}" if where else name


def _misfit(where: str, wanted: str, data: object) -> ValueError:
    return ValueError(f"{where or 'the file'} should be {wanted}, not {shown(data)}")
