"""The reports on a map and on a whole game, for both `check` and `pack`."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from goblinwood.authoring.contents import Contents
from goblinwood.authoring.tiled import project
from goblinwood.authoring.whole_game import (
    check_game,
    empty_shops,
    facts_in,
    maps_of,
    out_of_order,
    unknown_facts,
)
from goblinwood.check.report import Report, check
from goblinwood.content import manifest
from goblinwood.content.game import Game
from goblinwood.files import DATA
from goblinwood.level.load import Progress
from goblinwood.level.problems import Problem


def of_map(path: Path, game: Game, progress: Callable[[str], Progress], *, first: bool) -> Report:
    """The `first` of a game's maps also tells of its Tiled project."""
    stale = project.follow(game) if first and game.folder != DATA else []
    report = check(path, game, progress(f"checking {path}"))
    return _with(report, [*stale, *project.edited_defaults(game)]) if first else report


def of_game(game: Game, progress: Callable[[str], Progress], *, packing: bool = False) -> Iterator[Report]:
    """The game's own, and then one for each level."""
    of_project = [*project.follow(game), *project.edited_defaults(game)]
    yield _with(check_game(game, Contents(game), packing=packing), of_project)
    facts = cache(lambda: facts_in(game))
    for path in maps_of(game):
        report = check(path, game, progress(f"checking {path.name}"))
        if level := report.level:
            in_the_game = (
                *out_of_order(game, level),
                *unknown_facts(level, facts),
                *empty_shops(game, level),
            )
            report = _with(report, in_the_game)
        yield report


def as_named(game: Game, argument: Path) -> Callable[[str], str]:
    """Makes a message call the game's folder what the command did, which may be a zip."""
    name = argument.parent if argument.name == manifest.NAME else argument
    return lambda text: text.replace(f"{game.folder}{os.sep}", f"{name}{os.sep}")


def _with(report: Report, warnings: Iterable[Problem]) -> Report:
    return replace(report, warnings=(*report.warnings, *warnings))
