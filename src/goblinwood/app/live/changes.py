"""Compares two readings of the monsters' and props' code, to learn how much of the level must start again."""

import ast
import inspect
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from types import FunctionType
from typing import Any

from goblinwood.actors.core import MonsterCore
from goblinwood.actors.stats import Stats
from goblinwood.content.modules import Code, take_source

ClassStats = dict[type[MonsterCore], Stats]
_Place = tuple[Path, str, str]  # A file, a class in it or "", and a name in that.


class Change(IntEnum):
    NONE = 0  # Only comments, docstrings or layout.
    STATS = 1  # The monsters that are about can take these as they are.
    CODE = 2


def changed_files(old: Code, new: Code) -> dict[Path, Change]:
    """Each file whose text differs, or that only one of them has."""
    found = dict.fromkeys(sorted(old.keys() ^ new.keys()), Change.CODE)
    for path in sorted(old.keys() & new.keys()):
        if (was := old[path].source) != (now := new[path].source):
            if _meaning(was, with_stats=False) != _meaning(now, with_stats=False):
                found[path] = Change.CODE
            else:
                found[path] = Change.STATS if _meaning(was) != _meaning(now) else Change.NONE
    if Change.STATS in found.values() and _constants(old) != _constants(new):  # One is made from a stat.
        return {path: change and Change.CODE for path, change in found.items()}
    return found


def stats_for(old: Code, new: Code) -> ClassStats:
    """The old classes, each with the stats that it has in the new code."""
    return {
        kind: getattr(new[path].module, name).stats
        for path, name, kind in _classes(old)
        if issubclass(kind, MonsterCore)
    }


def take_lines(old: Code, new: Code) -> None:
    """For code that means the same. An error in the old must name its line in the file as it is now."""
    fresh = dict(_functions(new))
    for place, function in _functions(old):
        if place in fresh and function.__code__.co_freevars == fresh[place].__code__.co_freevars:
            function.__code__ = fresh[place].__code__
    for path, loaded in new.items():
        old[path] = take_source(old[path], loaded.source)


def classes_in(code: Code, paths: list[Path]) -> list[type]:
    return [kind for path, _, kind in _classes(code) if path in paths]


def _meaning(source: bytes, *, with_stats: bool = True) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            node.body = node.body[1:] if ast.get_docstring(node) is not None else node.body
        if isinstance(node, ast.ClassDef) and not with_stats:
            node.body = [each for each in node.body if not _sets_stats(each)]
    return ast.dump(tree)


def _sets_stats(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assign) and list(map(ast.unparse, node.targets)) == ["stats"]


def _classes(code: Code) -> Iterator[tuple[Path, str, type]]:
    for path, (module, _) in code.items():
        for name, value in vars(module).items():
            if isinstance(value, type) and value.__module__ == module.__name__:
                yield path, name, value


def _members(code: Code) -> Iterator[tuple[_Place, Any]]:
    owners = [*((path, "", loaded.module) for path, loaded in code.items()), *_classes(code)]
    for path, owner_name, owner in owners:
        yield from (((path, owner_name, name), value) for name, value in vars(owner).items())


def _constants(code: Code) -> dict[_Place, str]:
    members = ((place, value) for place, value in _members(code) if not place[2].startswith("__"))
    return {place: repr(value) for place, value in members if isinstance(value, int | float | tuple)}


def _functions(code: Code) -> Iterator[tuple[_Place, FunctionType]]:
    for place, value in _members(code):
        function = value.fget if isinstance(value, property) else getattr(value, "__func__", value)
        if inspect.isfunction(function) and Path(function.__code__.co_filename) == place[0]:
            yield place, function
