"""Finds what a game's maker wrote and the game will pass over in silence."""

import inspect
from collections.abc import Iterator
from contextlib import suppress

from goblinwood.actors.boss import Boss
from goblinwood.actors.charm import Charm
from goblinwood.actors.entity import Entity
from goblinwood.actors.prop import Prop
from goblinwood.actors.stats import Stats
from goblinwood.authoring.contents import Contents
from goblinwood.authoring.stray_code import undefined_names, unread_classes
from goblinwood.authoring.unknown_names import unknown_names
from goblinwood.content import manifest
from goblinwood.content.game import Game
from goblinwood.files import DATA, UserError
from goblinwood.level.problems import Problem, nearest
from goblinwood.view import sheets
from goblinwood.view.hud.gear import charm_picture


def loose_ends(game: Game, contents: Contents) -> Iterator[Problem]:
    for text in unknown_names(game, contents.names):
        yield Problem(game.folder / manifest.NAME, "warning", text)
    if game.folder == DATA:
        return
    yield from unread_classes(game, contents)
    for path, loaded in game.catalog.code.items():
        if path.is_relative_to(game.folder):
            if path.suffix == ".py":
                yield from (Problem(path, "warning", text) for text in undefined_names(loaded))
            classes = (each for each in vars(loaded.module).values() if isinstance(each, type))
            for kind in (each for each in classes if each.__module__ == loaded.module.__name__):
                yield from (Problem(path, "warning", text) for text in _of_class(kind, game, loaded.source))


def _of_class(kind: type, game: Game, source: bytes) -> Iterator[str]:
    name = kind.__name__
    if not issubclass(kind, Entity):
        is_mixed_in = any(issubclass(each, kind) for each in game.catalog.classes.values())
        if isinstance(vars(kind).get("stats"), Stats) and not is_mixed_in:
            yield f"{name} has stats, but it is no monster. Write `class {name}(Enemy):`."
        return
    if issubclass(kind, Boss) and not all(isinstance(s, int | float) and 0 < s <= 1 for s in kind.phases):
        yield f"{name}'s phases should be shares of its health, from 0 to 1: `phases = (0.5,)` for half."
    if issubclass(kind, Prop):
        yield from _misspelt_hooks(kind, source)
    if issubclass(kind, Charm) and name in game.catalog.classes:
        yield from _of_charm(kind, game)


def _misspelt_hooks(kind: type[Prop], source: bytes) -> Iterator[str]:
    base = Charm if issubclass(kind, Charm) else Prop
    hooks = [name for name in dir(base) if not name.startswith("_")]
    for name, member in vars(kind).items():
        is_new = not any(hasattr(parent, name) for parent in kind.__bases__)
        if inspect.isfunction(member) and is_new and f".{name}".encode() not in source:
            meant = nearest(name.removeprefix("on_"), hooks)
            if meant and meant not in vars(kind):
                yield f"nothing calls {kind.__name__}.{name}. Did you mean {meant}?"


def _of_charm(kind: type[Charm], game: Game) -> Iterator[str]:
    name, sheet = kind.__name__, kind.sheets()[0]
    sold = [game.catalog.classes[each] for each in game.manifest.charms if each in game.catalog.classes]
    if not any(issubclass(each, kind) for each in sold):
        yield f"no shop sells {name}. Add [charms.{name}] to game.toml, with a title, a text and a price."
    elif kind in sold and not _has_picture(kind, game):
        yield f"{name} has no picture, in the shop or beside the hearts. Add sprites/{sheet}.json, 16x16."


def _has_picture(kind: type[Charm], game: Game) -> bool:
    sheets.look_in(game.folders)
    with suppress(UserError):  # A broken sheet is told of where it is read.
        return charm_picture(kind.sheets()) is not None
    return True
