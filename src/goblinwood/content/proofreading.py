"""Finds those mistakes in a monster's or a prop's file that would hang the game, or go unnoticed."""

import ast
import inspect
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from types import UnionType

from goblinwood.actors.appearance import Appearance, Light
from goblinwood.actors.boss import Boss
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role, Use
from goblinwood.actors.stats import FIRST_STATS, Stats
from goblinwood.content.blame import CodeError
from goblinwood.engine.machine import states_of

_HOOKS = states_of(Enemy)
_AWAITED = ("tick", "wait")
_ENDINGS = ("self.regroup", "self.opening")  # Of a boss's attack. Awaiting one gives the next state.
# Attributes that every enemy sets on itself, which a method of the same name would lose to.
_FIELDS = ("home", "guard", "route", "senses", "body", "cooldown", "facing", "hp", "blow", "threat", "knock")
# What the game keeps on every enemy for itself. A monster's own method or field of that name would break it.
_RESERVED = (
    *("think", "move", "take", "restat", "hurting", "hold", "sheets", "sprites", "pose", "pose_age"),
    *("route", "senses", "body", "world", "id", "blow", "threat", "knock", "history", "pose_length"),
)
_PROP_ATTRIBUTES: dict[str, tuple[type | UnionType, str]] = {
    "appearance": (Appearance, "Appearance(Style.LEDGE)"),
    "role": (Role, "Role.COLLECT"),
    "worked_by": (Use, "Use.TOUCH"),
    "size": (int | tuple, "(16, 24)"),
    "margin": (tuple, "(4, 0)"),
    "light": (Light | None, "Light(40, gain=(90, 60, 20), haze=(30, 20, 6))"),
    "words": (str, '"Hello."'),
    "tag": (str, '"idle"'),
}


def proofread(path: Path, kinds: list[type[Enemy] | type[Prop]]) -> None:
    """Raise for the first mistake in a file's classes that can be seen without running them."""
    by_name = {kind.__name__: kind for kind in kinds}
    for node in ast.parse(path.read_bytes()).body:
        if isinstance(node, ast.ClassDef) and (kind := by_name.get(node.name)):
            found = _mistakes(kind, node) if issubclass(kind, Enemy) else _prop_mistakes(kind, node)
            for line, message in found:
                raise CodeError(f"{path}, line {line}: {message}")


def _mistakes(kind: type[Enemy], node: ast.ClassDef) -> Iterator[tuple[int, str]]:
    inside = {member: list(ast.walk(member)) for member in node.body}
    yield from _reserved_names(node, inside)
    if "repertoire" in kind.__abstractmethods__:
        yield node.lineno, "a boss needs a method `repertoire`, which returns a list of its attacks."
    for member in node.body:
        if isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef):
            if message := _method_mistake(kind, member):
                yield member.lineno, message
            yield from _await_mistakes(kind, member, inside[member])
        elif isinstance(member, ast.Assign) and isinstance(member.targets[0], ast.Name):
            name = member.targets[0].id
            is_stats = isinstance(getattr(kind, name), Stats)
            if name == "phases" and issubclass(kind, Boss) and not isinstance(kind.phases, tuple | list):
                yield member.lineno, "write `phases = (0.5,)`: shares of its health, with a comma after each."
            elif name in FIRST_STATS:
                yield member.lineno, f"{name} has no effect here: write `stats = Stats({name}=...)`."
            elif (name == "stats" and not is_stats) or (is_stats and "stats" not in vars(kind)):
                yield member.lineno, f"write {kind.__name__}'s stats as `stats = Stats(hp=...)`."


def _prop_mistakes(kind: type[Prop], node: ast.ClassDef) -> Iterator[tuple[int, str]]:
    for member in node.body:
        if isinstance(member, ast.FunctionDef | ast.AsyncFunctionDef):
            name, own = member.name, vars(kind).get(member.name)
            if inspect.isfunction(own) and isinstance(getattr(Prop, name, None), property):
                yield member.lineno, f"write `@property` on the line above `def {name}`."
            elif inspect.iscoroutinefunction(own) and hasattr(Prop, name):
                yield member.lineno, f"{name} must be written `def`, as it is in Prop."
        elif isinstance(member, ast.Assign) and (name := ast.unparse(member.targets[0])) in _PROP_ATTRIBUTES:
            allowed, example = _PROP_ATTRIBUTES[name]
            if not isinstance(value := getattr(kind, name), allowed | property):
                yield member.lineno, f"{name} cannot be {value!r}. Write it like `{name} = {example}`."


def _reserved_names(node: ast.ClassDef, inside: dict[ast.stmt, list[ast.AST]]) -> Iterator[tuple[int, str]]:
    """A method that calls the one that it overrides does so on purpose, and is let be."""
    used = [
        (each.name, each.lineno)
        for each in node.body
        if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)
        if each.name in _RESERVED and f"super().{each.name}" not in ast.unparse(each)
    ]
    for member, nodes in inside.items():
        for each in nodes:
            if (
                isinstance(each, ast.Attribute)
                and isinstance(each.ctx, ast.Store)
                and ast.unparse(each.value) == "self"
            ):
                used.append((each.attr, each.lineno))
            elif (
                isinstance(each, ast.Name)
                and isinstance(each.ctx, ast.Store)
                and isinstance(member, ast.Assign | ast.AnnAssign)
            ):
                used.append((each.id, each.lineno))
    for name, line in used:
        if name in _RESERVED:
            yield (
                line,
                f"every enemy already has a `{name}`, which the game itself uses. Choose another name.",
            )


def _method_mistake(kind: type[Enemy], node: ast.FunctionDef | ast.AsyncFunctionDef) -> str | None:
    name, is_async = node.name, isinstance(node, ast.AsyncFunctionDef)
    inherited = getattr(Enemy, name, None)
    if name in _HOOKS or hasattr(getattr(kind, name, None), "armoured"):
        if not is_async:
            return f"the state {name} must be written `async def`."
        if len(node.args.args) != 1:
            return f"the state {name} must take `self` and nothing else."
        if name not in _HOOKS and (inherited is not None or name in _FIELDS):
            return f"every enemy already has a `{name}`. Give the state another name."
        near = get_close_matches(name, _HOOKS, 1, cutoff=0.75)
        if near and name not in states_of(kind.__mro__[1]) and not _is_mentioned(kind, name):
            return f"nothing leads to the state {name}. Did you mean {near[0]}?"
    elif inspect.isfunction(inherited) and is_async != inspect.iscoroutinefunction(inherited):
        return f"{name} must be written `{'def' if is_async else 'async def'}`, as it is in Enemy."
    elif name == "__init__":
        return "a monster needs no __init__: set its own fields in the class, or in `settle`."
    return None


def _is_mentioned(kind: type[Enemy], name: str) -> bool:
    return any(
        name in member.__code__.co_names for member in vars(kind).values() if inspect.isfunction(member)
    )


def _await_mistakes(kind: type[Enemy], method: ast.AST, nodes: list[ast.AST]) -> Iterator[tuple[int, str]]:
    for node in nodes:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            called = ast.unparse(node.value.func)
            verb = getattr(kind, called.removeprefix("self."), None) if called.startswith("self.") else None
            if called in _AWAITED or inspect.iscoroutinefunction(verb):
                yield (
                    node.lineno,
                    f"{called}() does nothing unless it is awaited: write `await {called}(...)`.",
                )
        elif isinstance(node, ast.Return) and isinstance(node.value, ast.Call):
            called = ast.unparse(node.value.func)
            if called in _ENDINGS and issubclass(kind, Boss) and isinstance(method, ast.AsyncFunctionDef):
                yield node.lineno, f"{called}() must be awaited: write `return await {called}(...)`."
    for node in nodes if isinstance(method, ast.AsyncFunctionDef) else ():
        if isinstance(node, ast.While) and not any(isinstance(inner, ast.Await) for inner in ast.walk(node)):
            yield node.lineno, "this loop never awaits, so the game would hang: add `await tick()` to it."
