"""Lists everything that is wrong with a map, and whatever looks like a mistake."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from goblinwood.actors.hero.buttons import BY_NAME
from goblinwood.actors.prop import Role
from goblinwood.check.art import review_art
from goblinwood.check.survey import MOST_FLOOR, Survey, floor_cells
from goblinwood.check.wording import Wording
from goblinwood.content.blame import blame
from goblinwood.content.game import Game
from goblinwood.engine import cells
from goblinwood.engine.navigation.search import Spot
from goblinwood.engine.units import TILE
from goblinwood.files import UserError
from goblinwood.level.load import HERO, MapError, Progress
from goblinwood.level.model import Level, Placement
from goblinwood.level.problems import OUTSIDE, Problem, nearest
from goblinwood.level.schema import Value
from goblinwood.runs.watchdog import watchdog

SHORTEST_WALK = TILE  # Pixels that a patrol needs beyond its own width.
NOT_SEARCHED = (
    f"it has over {MOST_FLOOR:,} cells of floor, too many to search for traps and for what is out of reach"
)
BAD_START = "it was not searched for traps or for what is out of reach, because of where the Player is"


@dataclass(frozen=True)
class Report:
    path: Path
    level: Level | None  # None if it has errors.
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    notes: tuple[str, ...] = ()  # What was left unchecked, or taken for granted.
    traps: tuple[Spot, ...] = ()  # Where the hero can be left with no way to the exit.

    def passes(self, strict: bool = False) -> bool:
        return not (self.errors or (strict and self.warnings))

    def text(self) -> str:
        """A line for each problem, then one that sums up."""
        counts = [_count(len(self.errors), "error"), _count(len(self.warnings), "warning")]
        verdict = ", ".join(filter(None, counts)) or "no problems"
        if level := self.level:
            objects = _count(len(level.placements), "object") or "no objects"
            (columns, rows), rooms = level.rooms[0].level.size, _count(len(level.rooms) - 1, "side room")
            verdict += f" ({columns}x{rows} cells, {rooms and f'{rooms}, '}{objects})"
        notes = (f"{self.path}: note: {note}" for note in self.notes)
        return "\n".join([*map(str, self.errors + self.warnings), *notes, f"{self.path}: {verdict}"])

    def as_json(self) -> dict[str, object]:
        return {
            "map": str(self.path),
            **(_facts(self.level) if self.level else {}),
            "errors": [str(error) for error in self.errors],
            "warnings": [str(warning) for warning in self.warnings],
            **({"notes": list(self.notes)} if self.notes else {}),
        }


def check(path: Path, game: Game, progress: Progress | None = None) -> Report:
    """Load a map and review it. A bad map gives a report, not an exception."""
    try:
        level = game.load(path, progress=progress)
    except MapError as error:
        warnings = review(error.level, game) if error.level else error.warnings
        return Report(path, None, error.errors, tuple(warnings))
    report, art = examine(level, game, progress), review_art(level, game)
    warnings = (*report.warnings, *art.warnings)
    return replace(report, level=None if art.errors else level, errors=tuple(art.errors), warnings=warnings)


def review(level: Level, game: Game, reach: bool = False) -> list[Problem]:
    """Every warning about a loaded level. `reach` adds the slow proof that it can be finished."""
    return list(examine(level, game, with_proof=reach).warnings)


def examine(level: Level, game: Game, progress: Progress | None = None, *, with_proof: bool = True) -> Report:
    try:
        with watchdog:
            return _examine(level, game, progress, with_proof)
    except Exception as error:
        raise blame(error) or error from None


def _examine(level: Level, game: Game, progress: Progress | None, with_proof: bool) -> Report:
    warnings, notes, traps = [*level.warnings, *_about_the_whole_map(level, game)], list[str](), list[Spot]()
    survey = Survey(level, game)
    faults = _props_own_warnings(survey)
    for each in level.placements:
        for slip in _misspelt_buttons(each):
            faults.setdefault(each.id, []).append(slip)
    faults |= {each.id: [text] for each in level.placements if (text := _misplaced(each, survey))}
    heroes, places = [each.id for each in level.placements if each.kind == HERO], list[Problem]()
    if with_proof and len(heroes) == 1:
        if heroes[0] in faults:  # From such a start, everything would seem to be out of reach.
            notes.append(BAD_START)
        elif (floor := floor_cells(level)) > MOST_FLOOR:
            notes.append(NOT_SEARCHED)
        else:
            from goblinwood.check.proof import prove  # Play does not wait for the import.

            findings, notes, traps = prove(level, game, floor, progress)
            misplaced = {each.id for each in level.placements if _misplaced(each, survey)} if findings else ()
            for text, about in findings:
                if not isinstance(about, Placement):
                    places.append(level.problem("warning", text, cell=Wording(level).cell(about)))
                elif about.id not in misplaced:
                    faults.setdefault(about.id, []).append(text)
    for each in level.placements:
        cell = each.cell(level.tile_size)
        warnings += [level.problem("warning", text, each.where, cell) for text in faults.get(each.id, ())]
    return Report(level.path, level, (), (*warnings, *places), tuple(notes), tuple(traps))


def _about_the_whole_map(level: Level, game: Game) -> Iterator[Problem]:
    if not any(cell & cells.SOLID for cell in set(level.cells)):
        text = "no cell is Solid. Give the ground tiles the class Solid, or draw Solid rectangles."
        yield level.problem("warning", text)
    if not game.catalog.placed(level, Role.EXIT):
        yield level.problem("warning", "there is no Exit, so the level cannot be finished. Add one.")
    try:
        game.next_map(level)
    except UserError as missing:
        yield level.problem("warning", str(missing), "map properties")


def _props_own_warnings(survey: Survey) -> dict[int, list[str]]:
    """By the prop's id."""
    props = survey.all_props.values()
    linked = {other.id for prop in props for other in prop.links}
    said = {prop.id: prop.warnings(prop.id in linked) or () for prop in props}
    listed = {key: [texts] if isinstance(texts, str) else list(texts) for key, texts in said.items()}
    return {key: texts for key, texts in listed.items() if texts}


def _misspelt_buttons(placement: Placement) -> Iterator[str]:
    texts = "\n".join(value for value in placement.properties.values() if isinstance(value, str))
    for name in dict.fromkeys(re.findall(r"\{\s*(\w{1,20})\s*\}", texts)):
        if name.lower() not in BY_NAME and (meant := nearest(name, BY_NAME)):
            yield f"{{{name}}} is no button, so it is shown as it is. Did you mean {{{meant}}}?"


def _misplaced(placement: Placement, survey: Survey) -> str | None:
    kind = survey.kinds[placement.kind]
    if survey.is_outside(placement):
        return OUTSIDE
    if kind.role == "prop" and survey.is_in_the_ground(placement):
        return "it is inside the ground. Move it into the open."
    if kind.role != "prop" and survey.is_buried(placement):
        return "it is inside a wall. Move it into the open, with its feet on the floor."
    if not kind.falls:
        return None
    floor = survey.landing(placement)
    if survey.meets_hazard(placement, survey.grid.height if floor is None else floor):
        return "it is in or over a hazard. Move it to safe ground."
    if floor is None:
        return "it is over a pit, and will fall out of the map. Put a floor under it."
    if (lane := survey.lane(placement)) and lane.length < kind.size[0] + SHORTEST_WALK:
        return "its lane is too short to walk. Give it more floor between its turns, or set guard."
    return None


def _facts(level: Level) -> dict[str, object]:
    tally = Counter(level.cells)
    counts = {name: sum(n for cell, n in tally.items() if cell & bit) for name, bit in cells.BY_CLASS.items()}
    return {
        "size": list(level.size),
        "tile_size": list(level.tile_size),
        "cells": {name: count for name, count in counts.items() if count},
        "objects": [
            {"id": each.id, "kind": each.kind, "feet": [each.x, each.y], "overrides": _overrides(each)}
            for each in level.placements
        ],
    }


def _overrides(placement: Placement) -> dict[str, Value]:
    values = {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in placement.properties.items()
    }
    return values | {"facing": "left"} if placement.facing < 0 else values


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}" if number else ""
