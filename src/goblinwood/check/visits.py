"""The ways in which the hero can come to a level: first, and again with more moves or more of the story."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from goblinwood.actors.prop import Prop
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.world import Start


class Visit(NamedTuple):
    start: Start
    when: str = ""  # How a warning about it begins. Empty for the first.


def visits_to(level: Level, game: Game) -> list[Visit]:
    """The first comes first. A move counts only if some prop needs it."""
    first, needed = game.start_of(level), game.catalog.moves_needed(level)
    gifts = dict.fromkeys(game.notes(path.stem).gives for path in game.levels)
    later = [move for move in gifts if move in needed and move not in first.moves]
    visits = [Visit(first)]
    for count in range(1, len(later) + 1):
        start = replace(first, moves=(*first.moves, *later[:count]))
        visits.append(Visit(start, f"on a replay with {' and '.join(later[:count])}, "))
    if facts := _facts_of(level):
        when = f"once {facts[0]} is true, " if len(facts) == 1 else "once all its facts are true, "
        visits.append(Visit(replace(visits[-1].start, facts=facts), when))
    return visits


def untried_facts(level: Level, game: Game) -> Iterator[str]:
    """A note, if some mixture of facts might change the ways through it."""
    conditions = [patch.condition for room in level.rooms for patch in room.level.patches]
    conditions += [each.condition for each in level.placements if _shapes_ways(each.kind, game)]
    if len(facts := sorted({fact for each in conditions for fact in (*each.when, *each.unless)})) > 1:
        yield (
            f"its ways depend on the facts {', '.join(facts)}. "
            "It was searched with none of them true and with all, but not with only some"
        )


def _facts_of(level: Level) -> tuple[str, ...]:
    conditions = (condition for room in level.rooms for _, condition in room.level.conditions)
    return tuple(sorted({fact for each in conditions for fact in (*each.when, *each.unless)}))


def _shapes_ways(kind: str, game: Game) -> bool:
    made = game.catalog.classes[kind]
    return game.kinds[kind].is_passage or (issubclass(made, Prop) and made.fills_cells)
