"""Checks the properties that a map sets against the ones that a class takes."""

import math
from collections.abc import Iterable, Mapping, Sequence

from goblinwood.level import limits
from goblinwood.level.problems import Remark, either, plain, suggestion
from goblinwood.level.schema import Field, Value
from goblinwood.whole import as_whole

UNKNOWN = "unknown property"
FACING = Field("string", "right", "The way it faces at the start.", choices=("left", "right"))
_NEXT = Field("string", "", "The map that the Exit leads to: a path from this map, or a level number.")
MOST_CLASSES_LISTED = 12
_NOUNS = {"bool": "true or false", "int": "a whole number", "float": "a number", "string": "text"}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


Reading = tuple[dict[str, Value], list[Remark]]


def map_fields(regions: Sequence[str]) -> dict[str, Field]:
    """The properties of a map itself. The first region is the usual one."""
    return {
        "title": Field("string", "", "The name shown when the level starts."),
        "region": Field(
            "string",
            next(iter(regions), ""),
            "Chooses the backdrop, light and music.",
            choices=tuple(regions),
        ),
        "mood": Field("string", "", "A mood from game.toml. Unset: the one with this file's name, if any."),
        "next": _NEXT,
    }


def read_properties(given: Mapping[str, str], fields: Mapping[str, Field]) -> Reading:
    """The known properties, typed and spelt as the class has them. An empty choice or link is not set."""
    values = {}
    remarks: list[Remark] = []
    for written, text in given.items():
        name = _spelt_as(written, fields)
        if name is None:
            remarks.append(("warning", f'{UNKNOWN} "{written}" is ignored. {suggestion(written, fields)}'))
            continue
        field = fields[name]
        if (field.choices and not text.strip()) or (field.type == "object" and as_whole(text) in ("", "0")):
            continue
        if len(text) > limits.LETTERS:
            remarks.append(
                ("error", f"{name} is over {limits.LETTERS:,} letters long, the limit. Shorten it.")
            )
        elif (value := _convert(text, field)) is None:
            remarks.append(("error", f'{name} is "{text[:40]}". Make it {describe(field)}.'))
        else:
            values[name] = as_whole(text) if field is _NEXT else value
    return values, remarks


def describe(field: Field) -> str:
    """The values that a field takes, in words."""
    if field.choices:
        return either(field.choices)
    if field.type == "object":
        is_short = 0 < len(field.refers_to) <= MOST_CLASSES_LISTED
        return f"a link to any {either(field.refers_to) if is_short else 'monster or prop'}"
    if field.holds == "file":
        return "a file"
    noun = _NOUNS[field.type]
    if field.low is not None and field.high is not None:
        return f"{noun} from {field.low:,.10g} to {field.high:,.10g}"
    if field.low is not None:
        return f"{noun}, {field.low:,.10g} or more"
    return noun if field.high is None else f"{noun}, {field.high:,.10g} or less"


def _convert(text: str, field: Field) -> Value | None:
    if field.choices:
        return _spelt_as(text, field.choices) or _spelt_as(as_whole(text), field.choices)
    if field.type == "string":
        return text
    return _TRUTHS.get(as_whole(text).casefold()) if field.type == "bool" else _number(text, field)


def _spelt_as(text: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if plain(name) == plain(text)), None)


def _number(text: str, field: Field) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    too_low = field.low is not None and number < field.low
    too_high = field.high is not None and number > field.high
    if too_low or too_high or not math.isfinite(number):
        return None
    if field.type == "float":
        return number
    return int(number) if number.is_integer() else None
