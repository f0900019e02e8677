"""Every class that a map can place, found by scanning monsters/ and props/."""

import hashlib
import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from goblinwood.actors.charm import Charm
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import is_base
from goblinwood.actors.hero.player import Player
from goblinwood.actors.prop import Prop, Role
from goblinwood.actors.stats import FIRST_STATS, Stats
from goblinwood.content import modules
from goblinwood.content.blame import CodeError, blame
from goblinwood.content.kinds import Placeable, describe
from goblinwood.content.proofreading import proofread
from goblinwood.level.model import Level, Placement
from goblinwood.level.schema import Kind

_SHIPPED_PROP_FILES = (
    "alarms",
    "captives",
    "charms",
    "cutscenes",
    "doors",
    "evidence",
    "floors",
    "hunting",
    "lairs",
    "lanterns",
    "move_gates",
    "passages",
    "pickups",
    "scenery",
    "shops",
    "tide",
    "triggers",
    "waypoints",
    "webs",
)
# Where each class came from. A past release's modules are not kept, so they cannot say.
_FILES: WeakKeyDictionary[type, Path] = WeakKeyDictionary()


class Catalog:
    """`own` is a user's game folder. `past` is a past release's, and `without` the files that it lacked."""

    def __init__(
        self, own: Path | None = None, past: Path | None = None, without: Collection[str] = ()
    ) -> None:
        self.own, self._past, self._without = own, past, without
        self.code: modules.Code = {}  # What its classes were made from, once they are.

    @cached_property
    def classes(self) -> Mapping[str, Placeable]:
        try:
            layers = [
                modules.of_package(self._past, self._without),
                modules.of_game(self.own) if self.own else [],
            ]
        except Exception as error:
            modules.code_of([])  # Note the text of those that did load, so that a change to one is seen.
            raise blame(error) or error from None
        found: dict[str, Placeable] = {}
        for layer in layers:  # A game's own class takes the place of a shipped one.
            found |= _by_name([Player, *(kind for module in layer for kind in _defined_in(vars(module)))])
        self.code = modules.code_of(layers[1])
        return {kind.__name__: kind for kind in found.values()}

    def kinds(self, has_sheet: Callable[[str], bool]) -> Mapping[str, Kind]:
        """The same classes, as the map loader needs to know them."""
        try:
            placeable = {name: kind for name, kind in self.classes.items() if not issubclass(kind, Charm)}
            return {name: describe(kind, placeable, has_sheet) for name, kind in placeable.items()}
        except Exception as error:
            raise blame(error) or error from None

    def placed(self, level: Level, role: Role) -> list[Placement]:
        """The props of a level that have a role."""
        kinds = {name for name, kind in self.classes.items() if issubclass(kind, Prop) and kind.role & role}
        return [placement for placement in level.placements if placement.kind in kinds]

    def moves_needed(self, level: Level) -> set[str]:
        return self.moves_of(placement.kind for placement in level.placements)

    def moves_of(self, names: Iterable[str]) -> set[str]:
        kinds = (self.classes[name] for name in set(names))
        return {kind.needs_move for kind in kinds if issubclass(kind, Prop) and kind.needs_move}

    def stats_hash(self) -> str:
        """Changes when any actor's stats do. A stat that is newer than 1.0.0 counts only where it is set."""
        actors = ((name, kind.stats) for name, kind in self.classes.items() if issubclass(kind, MonsterCore))
        text = ", ".join(f"({name!r}, {_spelt_out(stats)})" for name, stats in actors)
        return hashlib.sha256(f"[{text}]".encode()).hexdigest()[:16]


def _defined_in(namespace: Mapping[str, Any]) -> list[type[Enemy] | type[Prop]]:
    defined = [
        kind
        for name, kind in namespace.items()
        if isinstance(kind, type)
        and issubclass(kind, Enemy | Prop)
        and kind.__module__ == namespace["__name__"]
        if not name.startswith("_") and not is_base(kind)
    ]
    # Reading the shipped props again would only slow the start.
    new = [kind for kind in defined if kind not in _FILES]
    if checked := [kind for kind in new if issubclass(kind, Enemy) or not _is_shipped_prop(kind)]:
        proofread(Path(namespace["__file__"]), checked)
    for kind in defined:
        _FILES[kind] = Path(namespace["__file__"])
    return defined


def _is_shipped_prop(kind: type) -> bool:
    return kind.__module__.removeprefix("goblinwood.props.") in _SHIPPED_PROP_FILES


def _file_of(kind: type) -> Path:
    return _FILES.get(kind) or Path(inspect.getfile(kind))


def _by_name(kinds: list[Placeable]) -> dict[str, Placeable]:
    """Of two classes with one name, a user's beats the shipped one: he may have had the name first."""
    found: dict[str, Placeable] = {}
    for kind in kinds:
        first = found.setdefault(kind.__name__.lower(), kind)
        if first is Player is not kind or (first is not kind and _rank(first) == _rank(kind)):
            where = f"{_file_of(kind)}: {first.__name__} is also defined in {_file_of(first).name}"
            raise CodeError(f"{where}. Rename one.")
        if _rank(kind) > _rank(first):
            found[kind.__name__.lower()] = kind
    return found


def _rank(kind: Placeable) -> int:
    """The higher wins. A prop in one of our files is surely ours. A monster may be a user's."""
    return 2 if not _may_be_shipped(kind) else 0 if issubclass(kind, Prop) else 1


def _may_be_shipped(kind: Placeable) -> bool:
    """A shipped monster is in the file that is named after it, where no file of a user's can be as well."""
    stem = _file_of(kind).stem
    in_own_file = stem.replace("_", "") == kind.__name__.lower()
    return kind.__module__.startswith("goblinwood.") and (
        stem in _SHIPPED_PROP_FILES if issubclass(kind, Prop) else in_own_file
    )


def _spelt_out(stats: Stats) -> str:
    later = {each.name: each.default for each in fields(Stats) if each.name not in FIRST_STATS}
    values = ((each.name, getattr(stats, each.name)) for each in fields(stats) if each.repr)
    told = (f"{name}={value!r}" for name, value in values if name not in later or value != later[name])
    return f"{type(stats).__qualname__}({', '.join(told)})"
