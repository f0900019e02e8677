"""Every class that a map can place, found by scanning monsters/ and props/."""

import hashlib
import importlib
import inspect
import pkgutil
import runpy
import traceback
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from goblinwood import monsters, props
from goblinwood.actors.core import MonsterCore
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.player import Player
from goblinwood.actors.prop import Prop
from goblinwood.actors.stats import Stats
from goblinwood.engine.machine import StateError, states_of
from goblinwood.files import UserError
from goblinwood.level.schema import Field, Kind, Value

Placeable = type[Player] | type[Enemy] | type[Prop]

_BODY = ("width", "height")  # A map cannot change these: the art would not fit.
_WEAPON = ("damage", "reach", "strike", "swing", "cooldown")
_GUARD = Field("bool", False, "It holds its post and facing instead of patrolling.")


class MonsterError(UserError):
    """A mistake in a monster's file."""


@cache
def classes() -> Mapping[str, Placeable]:
    found: dict[str, Placeable] = {"Player": Player}
    for package in (monsters, props):
        for module in _modules(package):
            for kind in _defined_in(vars(module)):
                if clash := next((name for name in found if name.lower() == kind.__name__.lower()), None):
                    first = Path(inspect.getfile(found[clash])).name
                    raise MonsterError(f"{_place_of(kind)}: {clash} is also defined in {first}. Rename one.")
                found[kind.__name__] = _checked(kind)
    return found


def kinds() -> Mapping[str, Kind]:
    """The same classes, as the map loader needs to know them."""
    return {name: _describe(kind) for name, kind in classes().items()}


def files() -> list[Path]:
    return sorted(path for folder in monsters.__path__ for path in Path(folder).glob("[!_]*.py"))


def stats_digest() -> str:
    """Changes when any actor's stats do."""
    stats = [(name, kind.stats) for name, kind in classes().items() if issubclass(kind, MonsterCore)]
    return hashlib.sha256(repr(stats).encode()).hexdigest()[:16]


def reload(path: Path) -> None:
    """Run a monster's file again and copy its stats to the classes in use, whose instances live on."""
    try:
        edited = [_checked(kind) for kind in _defined_in(runpy.run_path(str(path), run_name=path.stem))]
    except Exception as error:
        raise blame(error) or MonsterError(f"{path}: {error}") from error
    for kind in edited:
        live = classes().get(kind.__name__)
        if live and issubclass(live, Enemy) and issubclass(kind, Enemy):
            live.stats = kind.stats


def blame(error: Exception) -> UserError | None:
    """If an error came through a monster's file, the same as a message with that file and line."""
    if isinstance(error, UserError):
        return error
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename:
        places, message = [(error.filename, error.lineno)], error.msg
    elif isinstance(error, StateError):
        places, message = [(error.code.co_filename, error.code.co_firstlineno)], str(error)
    folders = [Path(folder).resolve() for folder in monsters.__path__]
    own = [(file, line) for file, line in places if Path(file).resolve().parent in folders]
    return MonsterError(f"{own[-1][0]}, line {own[-1][1]}: {message}") if own else None


def _modules(package: ModuleType) -> list[ModuleType]:
    names = sorted(info.name for info in pkgutil.iter_modules(package.__path__))
    try:
        return [importlib.import_module(f"{package.__name__}.{name}") for name in names]
    except Exception as error:
        raise blame(error) or error from None


def _defined_in(namespace: Mapping[str, Any]) -> list[type[Enemy] | type[Prop]]:
    return [
        kind
        for name, kind in namespace.items()
        if isinstance(kind, type)
        and issubclass(kind, Enemy | Prop)
        and kind.__module__ == namespace["__name__"]
        if not name.startswith("_") and not vars(kind).get("_is_base")
    ]


def _checked(kind: type[Enemy] | type[Prop]) -> type[Enemy] | type[Prop]:
    if issubclass(kind, Enemy):
        if not isinstance(kind.stats, Stats):
            raise MonsterError(
                f"{_place_of(kind)}: write {kind.__name__}'s stats as `stats = Stats(hp=...)`."
            )
        for name in states_of(kind):
            if not inspect.iscoroutinefunction(hook := getattr(kind, name)):
                raise MonsterError(f"{_place_of(hook)}: the state {name} must be written `async def`.")
    return kind


def _place_of(thing: Any) -> str:
    try:
        return f"{inspect.getfile(thing)}, line {inspect.getsourcelines(thing)[1]}"
    except (OSError, TypeError):  # A class from a file that was run again has no module to look in.
        return f"{thing.__module__}.py"


def _describe(kind: Placeable) -> Kind:
    name, about = kind.__name__, (kind.__doc__ or "").strip().partition("\n")[0]
    if issubclass(kind, Prop):
        return Kind(name, "prop", about, kind.fields, kind.size, kind.sheets())
    stats = {
        stat.name: Field("float", getattr(kind.stats, stat.name) or 0, **stat.metadata)
        for stat in fields(Stats)
        if stat.metadata and stat.name not in _BODY
    }
    stats["strike"] = replace(stats["strike"], default=kind.stats.blow_length)
    if issubclass(kind, Player):
        return Kind(name, "hero", about, {"hp": stats["hp"]}, kind.stats.size, kind.sheets(), falls=True)
    doubts = partial(_doubts, kind)
    return Kind(
        name,
        "monster",
        about,
        stats | {"guard": _GUARD},
        kind.stats.size,
        kind.sheets(),
        not kind.flies,
        doubts,
    )


def _doubts(kind: type[Enemy], properties: Mapping[str, Value]) -> list[str]:
    changes: dict[str, Any] = {name: value for name, value in properties.items() if hasattr(Stats, name)}
    if not kind.stats.damage:
        unused = ("damage", "strike") if kind.hostile else _WEAPON
        return [
            f"{name} has no effect: a {kind.__name__} never attacks" for name in unused if name in changes
        ]
    return replace(kind.stats, **changes).doubts(frozenset(changes))
