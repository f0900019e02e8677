"""Every class that a map can place, found by scanning monsters/ and props/."""

import hashlib
import importlib
import inspect
import pkgutil
import runpy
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
from goblinwood.files import SPRITES
from goblinwood.level.schema import Field, Kind, Value
from goblinwood.proofreading import MonsterError, blame, proofread

__all__ = ["MonsterError", "blame", "classes", "files", "kinds", "reload", "stats_digest"]

Placeable = type[Player] | type[Enemy] | type[Prop]

_BODY = ("width", "height")  # A map cannot change these: the art would not fit.
_WEAPON = ("damage", "reach", "strike", "swing", "cooldown")
_GUARD = Field("bool", False, "It holds its post and facing instead of patrolling.")


@cache
def classes() -> Mapping[str, Placeable]:
    found: dict[str, Placeable] = {"Player": Player}
    for package in (monsters, props):
        for module in _modules(package):
            for kind in _defined_in(vars(module)):
                if clash := next((name for name in found if name.lower() == kind.__name__.lower()), None):
                    first = Path(inspect.getfile(found[clash])).name
                    raise MonsterError(f"{module.__file__}: {clash} is also defined in {first}. Rename one.")
                found[kind.__name__] = kind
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
        edited = _defined_in(runpy.run_path(str(path), run_name=path.stem))
    except Exception as error:
        raise blame(error) or MonsterError(f"{path}: {error}") from error
    for kind in edited:
        live = classes().get(kind.__name__)
        if live and issubclass(live, Enemy) and issubclass(kind, Enemy):
            live.stats = kind.stats


def _modules(package: ModuleType) -> list[ModuleType]:
    names = sorted(info.name for info in pkgutil.iter_modules(package.__path__))
    try:
        return [importlib.import_module(f"{package.__name__}.{name}") for name in names]
    except Exception as error:
        raise blame(error) or error from None


def _defined_in(namespace: Mapping[str, Any]) -> list[type[Enemy] | type[Prop]]:
    defined = [
        kind
        for name, kind in namespace.items()
        if isinstance(kind, type)
        and issubclass(kind, Enemy | Prop)
        and kind.__module__ == namespace["__name__"]
        if not name.startswith("_") and not vars(kind).get("_is_base")
    ]
    if enemies := [kind for kind in defined if issubclass(kind, Enemy)]:
        proofread(Path(namespace["__file__"]), enemies)
    return defined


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
    if kind.stats.sprite and not (SPRITES / f"{kind.stats.sprite}.json").is_file():
        return [
            f"its class asks for sprites/{kind.stats.sprite}.json, which does not exist: correct `sprite`"
        ]
    if not kind.stats.damage:
        unused = ("damage", "strike") if kind.hostile else _WEAPON
        return [
            f"{name} has no effect: a {kind.__name__} never attacks" for name in unused if name in changes
        ]
    return replace(kind.stats, **changes).doubts(frozenset(changes))
