"""Keeps the save in step with the level being played."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from goblinwood.app.saves.map_notes import MapNote, MapNotes
from goblinwood.app.saves.refit import refit, refit_pieces, refit_taken
from goblinwood.app.saves.results import heart_pieces
from goblinwood.app.saves.save import Save
from goblinwood.app.saves.store import Store
from goblinwood.content.game import Game
from goblinwood.level.model import Level
from goblinwood.world import Start, World


class Keeper:
    def __init__(self, folder: Path | None, game: Game, tell: Callable[[str], None]) -> None:
        self._game, self._tell = game, tell
        self.store = Store(folder, "save", Save, tell)
        self._notes = Store(folder, "maps", MapNotes, lambda trouble: None)  # The save works without them.
        self._place: Start | None = None  # This copy's own, in the level being played.
        self._reloading = False

    def enter(self, level: Level) -> Start:
        """Where to carry on from."""
        self.store.refresh()
        self._notes.refresh()
        self.leave()
        start = self.store.value.checkpoints.get(level.path.stem, Start())
        return self._refit(level, start, self._note(level)) or Start()

    def leave(self) -> None:
        self._place = None

    def carry_over(self, world: World, level: Level) -> tuple[Start, Start | None]:
        """For a map that was saved during play: the checkpoint, and things as they are if they can stay."""
        self._reloading = True
        old, game, tally = world.level, self._game, world.tally
        resume = self._refit(level, world.resume, MapNote.of(old, game, world.resume))
        if not resume:
            return Start(), None
        taken = tuple(at.id for at in old.placements if at.id in tally.taken)
        now = replace(resume, taken=taken, ticks=tally.ticks, seen=tally.seen)
        return resume, refit_taken(level, game, now, MapNote.of(old, game, now))

    def with_pieces(self, level: Level, start: Start) -> tuple[Start, int]:
        """`start` with the level's found heart pieces taken, and how many more the hero has."""
        found, name = self.store.value.heart_pieces, level.path.stem
        if own := refit_pieces(level, self._game, found.get(name, ()), self._note(level)):
            found[name] = own
        placed = set(heart_pieces(level, self._game))
        here = placed.intersection(own)
        taken = tuple(sorted(set(start.taken) - placed | here))
        return replace(start, taken=taken), sum(map(len, found.values())) - len(here)

    def keep(self, world: World) -> None:
        """A retry or a reload is no move, so it leaves alone a place that another copy has moved."""
        self.store.refresh()
        save, name, place, was = self.store.value, world.level.path.stem, world.resume, self._place
        if not was:
            save.level = name
        moved = not was or (was.checkpoint, was.ticks) != (place.checkpoint, place.ticks)
        if (moved and not self._reloading) or save.checkpoints.get(name) == was:
            save.checkpoints[name] = place
            self._notes.value.levels[name] = MapNote.of(world.level, self._game, place)
        if new := set(world.tally.heart_pieces) - set(world.start.taken):
            save.heart_pieces[name] = tuple(sorted(new.union(save.heart_pieces.get(name, ()))))
        self._place, self._reloading = place, False
        self.store.save()
        self._notes.save()

    def _note(self, level: Level) -> MapNote:
        return self._notes.value.levels.get(level.path.stem, MapNote())

    def _refit(self, level: Level, start: Start, note: MapNote) -> Start | None:
        pieces = self.store.value.heart_pieces.get(level.path.stem, ())
        if not (fitted := refit(level, self._game, start, note, pieces)):
            self._tell(
                "This level has changed, and you cannot go on from your checkpoint. You play it from the "
                "start. You keep your heart pieces and your best results."
            )
        return fitted
