"""Fits saved progress to a map that may have been edited since."""

from collections.abc import Iterable
from dataclasses import replace

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.prop import Prop, Role
from goblinwood.app.saves.map_notes import MapNote
from goblinwood.app.saves.results import heart_pieces
from goblinwood.check.way_out import has_way_out
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.world import Start, World


def refit(level: Level, game: Game, start: Start, note: MapNote, pieces: Iterable[int]) -> Start | None:
    """What still makes sense of `start`. None if the level has to be played from its beginning."""
    # With no note, the found heart pieces are the only things whose kind is known.
    others = set() if note.describes(start) else set(pieces) - set(heart_pieces(level, game))
    taken = tuple(id for id in start.taken if id not in others)
    fitted = refit_taken(level, game, replace(start, taken=taken), note)
    if not start.checkpoint:
        return fitted
    if start.checkpoint not in (at.id for at in game.catalog.placed(level, Role.CHECKPOINT)):
        return None
    suspect = fitted != start or (note.describes(start) and note.digest != level.digest)
    if suspect and not _has_way_out(level, game, fitted) and _has_way_out(level, game, Start()):
        return None
    return fitted


def refit_taken(level: Level, game: Game, start: Start, note: MapNote) -> Start:
    """Forget what is gone or is now another thing, and shut each door that no key is left to pay for."""
    if not start.taken:
        return start
    was = dict(note.taken) if note.describes(start) else {}
    same = {
        at.id
        for at in level.placements
        if was.get(at.id, at.kind) == at.kind and _can_be_taken(game, at.kind)
    }
    taken = [id for id in start.taken if id in same]
    world, costs = without_enemies(level, game, Start()), {}
    for prop in (prop for prop in world.props if prop.id in taken):
        before = world.tally.keys
        prop.resume()
        costs[prop.id] = before - world.tally.keys
    keys = world.tally.keys
    for id, cost in costs.items():
        if keys < 0 < cost:
            taken = [other for other in taken if other != id]
            keys += cost
    return replace(start, taken=tuple(taken))


def refit_pieces(level: Level, game: Game, found: Iterable[int], note: MapNote) -> tuple[int, ...]:
    """As many ids as were found. One that is gone stands for a piece that is new to the map, if any is."""
    kept, placed = set(found), set(heart_pieces(level, game))
    for old, new in zip(sorted(kept - placed), sorted(placed - kept - set(note.pieces_left)), strict=False):
        kept ^= {old, new}
    return tuple(sorted(kept))


def _can_be_taken(game: Game, name: str) -> bool:
    kind = game.catalog.classes[name]
    return issubclass(kind, Enemy) or (issubclass(kind, Prop) and kind.resume is not Prop.resume)


def _has_way_out(level: Level, game: Game, start: Start) -> bool:
    """An exit that waits for a fact is not in this world, and is taken to be in reach."""
    world = without_enemies(level, game, replace(start, moves=game.start_of(level).moves))
    here = {prop.id for prop in world.props}
    return any(at.id not in here for at in game.catalog.placed(level, Role.EXIT)) or has_way_out(world)


def without_enemies(level: Level, game: Game, start: Start) -> World:
    things = tuple(at for at in level.placements if not issubclass(game.catalog.classes[at.kind], Enemy))
    return World(replace(level, placements=things), start=start, game=game)
