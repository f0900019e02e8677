"""Lists everything that is wrong with a map, and whatever looks like a mistake."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from goblinwood.actors.prop import Role
from goblinwood.check.art import review_art
from goblinwood.check.survey import Survey
from goblinwood.content.blame import blame
from goblinwood.content.game import Game
from goblinwood.engine import cells
from goblinwood.engine.units import TILE
from goblinwood.files import UserError
from goblinwood.level.load import HERO, MapError, Progress
from goblinwood.level.model import Level, Placement
from goblinwood.level.problems import OUTSIDE, Findings, Problem
from goblinwood.level.schema import Value
from goblinwood.runs.watchdog import watchdog

SHORTEST_WALK = TILE  # Pixels that a patrol needs beyond its own width.
MOST_FLOOR = 5000  # Cells that can be stood on. The search for what is out of reach takes about 1 ms each.
NOT_SEARCHED = f"it has over {MOST_FLOOR:,} cells of floor, too many to search for what the hero cannot reach"


@dataclass(frozen=True)
class Report:
    path: Path
    level: Level | None  # None if it has errors.
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    notes: tuple[str, ...] = ()  # What was left unchecked.

    def passes(self, strict: bool = False) -> bool:
        return not (self.errors or (strict and self.warnings))

    def text(self) -> str:
        """A line for each problem, then one that sums up."""
        counts = [_count(len(self.errors), "error"), _count(len(self.warnings), "warning")]
        verdict = ", ".join(filter(None, counts)) or "no problems"
        if level := self.level:
            objects = _count(len(level.placements), "object") or "no objects"
            verdict += f" ({level.size[0]}x{level.size[1]} cells, {objects})"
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
    notes = () if _is_searchable(level) else (NOT_SEARCHED,)
    warnings, art = review(level, game, reach=True, progress=progress), review_art(level, game)
    return Report(path, None if art.errors else level, tuple(art.errors), (*warnings, *art.warnings), notes)


def review(level: Level, game: Game, reach: bool = False, progress: Progress | None = None) -> list[Problem]:
    """Every warning about a loaded level. `reach` adds the slow search for what the hero cannot get to."""
    try:
        with watchdog:
            return _review(level, game, reach, progress)
    except Exception as error:
        raise blame(error) or error from None


def _review(level: Level, game: Game, reach: bool, progress: Progress | None) -> list[Problem]:
    findings = Findings(level.path, level.corner, warnings=list(level.warnings))
    if not any(cell & cells.SOLID for cell in set(level.cells)):
        findings.warn("no cell is Solid. Give the ground tiles the class Solid, or draw Solid rectangles.")
    if not game.catalog.placed(level, Role.EXIT):
        findings.warn("there is no Exit, so the level cannot be finished. Add one.")
    try:
        game.next_map(level)
    except UserError as missing:
        findings.warn(str(missing), "map properties")
    survey = Survey(level, game)
    faults = _props_own_warnings(survey)
    faults |= {each.id: [text] for each in level.placements if (text := _misplaced(each, survey))}
    heroes = [each.id for each in level.placements if each.kind == HERO]
    # From a start that is itself at fault, everything would seem to be out of reach.
    if reach and len(heroes) == 1 and heroes[0] not in faults and _is_searchable(level):
        from goblinwood.check.reach import unreachable  # Play does not wait for the import.

        for placement in unreachable(Survey(level, game).world, progress):
            faults.setdefault(placement.id, ["the hero cannot reach it. Move it, or build a way there."])
    for placement in level.placements:
        for text in faults.get(placement.id, ()):
            findings.warn(text, placement.where, placement.cell(level.tile_size))
    return findings.warnings


def _is_searchable(level: Level) -> bool:
    ground, floor = (
        int.from_bytes(cells.having(level.cells, bits))
        for bits in (cells.GROUND, cells.GROUND | cells.PLATFORM)
    )
    covered = ground >> 8 * level.size[0]  # A byte to a cell, moved down one row.
    return (floor & ~covered).bit_count() <= MOST_FLOOR


def _props_own_warnings(survey: Survey) -> dict[int, list[str]]:
    """By the prop's id."""
    props = survey.props.values()
    linked = {other for prop in props for other in prop.links}
    said = {prop.id: prop.warnings(prop in linked) or () for prop in props}
    listed = {key: [texts] if isinstance(texts, str) else list(texts) for key, texts in said.items()}
    return {key: texts for key, texts in listed.items() if texts}


def _misplaced(placement: Placement, survey: Survey) -> str | None:
    kind = survey.kinds[placement.kind]
    if survey.is_outside(placement):
        return OUTSIDE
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
