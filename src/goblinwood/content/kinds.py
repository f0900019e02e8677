"""Describes a class to the map loader and to Tiled: its size, its sheets, and its properties."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import partial
from typing import Any

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import dimensions
from goblinwood.actors.hero.player import Player
from goblinwood.actors.prop import Prop, Role
from goblinwood.actors.settings import Link, properties_of
from goblinwood.actors.stats import STAT_NAMES, Stats
from goblinwood.level.schema import Field, Kind, Value

Placeable = type[Player] | type[Enemy] | type[Prop]

_BODY = ("width", "height")  # A map cannot change these: the art would not fit.
_WEAPON = ("damage", "reach", "strike", "swing", "cooldown")
_GUARD = Field("bool", False, "It holds its post and facing instead of patrolling.")


def describe(kind: Placeable, classes: Mapping[str, Placeable], has_sheet: Callable[[str], bool]) -> Kind:
    name, about = kind.__name__, (kind.__doc__ or "").strip().partition("\n")[0]
    own = {
        name: replace(each.field, refers_to=_named_like(each.kind, classes))
        if isinstance(each, Link)
        else each.field
        for name, each in properties_of(kind).items()
    }
    if issubclass(kind, Prop):
        is_passage = Role.PASSAGE in kind.role
        return Kind(name, "prop", about, own, dimensions(kind.size), kind.sheets(), is_passage=is_passage)
    stats = {
        stat.name: _field(getattr(kind.stats, stat.name), stat.metadata)
        for stat in fields(Stats)
        if stat.metadata and stat.name not in _BODY
    }
    stats["strike"] = replace(stats["strike"], default=kind.stats.blow_length)
    if issubclass(kind, Player):
        return Kind(name, "hero", about, {"hp": stats["hp"]}, kind.stats.size, kind.sheets(), falls=True)
    properties, warnings = stats | {"guard": _GUARD} | own, partial(_warnings, kind, has_sheet)
    return Kind(name, "monster", about, properties, kind.stats.size, kind.sheets(), not kind.flies, warnings)


def _field(value: float | None, limits: Mapping[str, Any]) -> Field:
    return Field("bool", value, **limits) if isinstance(value, bool) else Field("float", value or 0, **limits)


def _named_like(base: type | tuple[type, ...], classes: Mapping[str, Placeable]) -> tuple[str, ...]:
    return tuple(name for name, kind in classes.items() if issubclass(kind, base))


def _warnings(
    kind: type[Enemy], has_sheet: Callable[[str], bool], properties: Mapping[str, Value]
) -> list[str]:
    changes: dict[str, Any] = {name: value for name, value in properties.items() if name in STAT_NAMES}
    if kind.stats.sprite and not has_sheet(kind.stats.sprite):
        return [
            f"its class asks for sprites/{kind.stats.sprite}.json, which does not exist: correct `sprite`"
        ]
    if not kind.stats.damage:
        unused = ("damage", "strike") if kind.hostile else _WEAPON
        return [
            f"{name} has no effect: a {kind.__name__} never attacks" for name in unused if name in changes
        ]
    return replace(kind.stats, **changes).warnings(frozenset(changes))
