"""Checks the properties that a map sets against the ones that a class takes."""

import math
from collections.abc import Mapping

from goblinwood.level.model import REGIONS
from goblinwood.level.problems import Cell, Fault, Findings, plain, suggestion
from goblinwood.level.schema import Field, Value

FACING = Field("string", "right", "The way it faces at the start.", choices=("left", "right"))
MAP_FIELDS = {
    "title": Field("string", "", "The name shown when the level starts."),
    "region": Field("string", REGIONS[0], "Chooses the backdrop, light and music.", choices=REGIONS),
    "next": Field("string", "", "The map that the Exit leads to: a path from this map, or a level number."),
}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read_properties(
    given: Mapping[str, str],
    fields: Mapping[str, Field],
    findings: Findings,
    where: str,
    cell: Cell | None = None,
) -> dict[str, Value]:
    """The known properties, typed and spelt as the class has them. An empty choice or link is not set."""
    values = {}
    for written, text in given.items():
        name = written if written in fields else {plain(each): each for each in fields}.get(plain(written))
        if name is None:
            findings.warn(
                f'unknown property "{written}" is ignored. {suggestion(written, fields)}', where, cell
            )
            continue
        field = fields[name]
        if (field.choices and not text.strip()) or (field.type == "object" and text.strip() in ("", "0")):
            continue
        try:
            values[name] = _convert(text, field)
        except Fault as wanted:
            findings.error(f'{name} is "{text[:40]}". Make it {wanted}.', where, cell)
    return values


def describe(field: Field) -> str:
    """The values that a field takes, in words."""
    if field.choices:
        return " or ".join(field.choices)
    if field.type == "object":
        return f"a link to any {' or '.join(field.refers_to) or 'object'}"
    noun = {"bool": "true or false", "int": "a whole number", "float": "a number", "string": "text"}[
        field.type
    ]
    if field.low is not None and field.high is not None:
        return f"{noun} from {field.low:,.10g} to {field.high:,.10g}"
    if field.low is not None:
        return f"{noun}, {field.low:,.10g} or more"
    return noun if field.high is None else f"{noun}, {field.high:,.10g} or less"


def _convert(text: str, field: Field) -> Value:
    value: Value | None
    if field.choices:
        value = {plain(choice): choice for choice in field.choices}.get(plain(text))
    elif field.type == "string":
        value = text
    elif field.type == "bool":
        value = _TRUTHS.get(text.strip().casefold())
    else:
        value = _number(text, field)
    if value is None:
        raise Fault(describe(field))
    return value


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
