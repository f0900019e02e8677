"""Keeps the save in step with the level being played.

The title screen reads saves before the world is loaded, so what needs the world is imported where it is used.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from goblinwood.actors.progress import Start
from goblinwood.app.saves.map_notes import MapNote, MapNotes
from goblinwood.app.saves.results import Result, heart_pieces
from goblinwood.app.saves.save import Save
from goblinwood.app.saves.standing import Standing, undressed
from goblinwood.app.saves.store import Store
from goblinwood.content.game import Game
from goblinwood.files import UserError

if TYPE_CHECKING:
    from goblinwood.app.saves.till import Till
    from goblinwood.app.saves.wardrobe import Wardrobe
    from goblinwood.level.model import Level
    from goblinwood.world import World


class Keeper:
    def __init__(self, folder: Path | None, game: Game, tell: Callable[[str], None], slot: str = "") -> None:
        """`slot` ends the names of its files."""
        self._game, self._tell = game, tell
        self.store = Store(folder, f"save{slot}", Save, tell)
        self._notes = Store(folder, f"maps{slot}", MapNotes, lambda trouble: None)  # The save can do without.
        self._place: Start | None = None  # This copy's own, in the level being played.
        self._reloading = False
        self._till: Till | None = None
        self._learned: tuple[str, ...] = ()  # The facts of the world that was last looked at.
        self._pay_for_old_checkpoints()

    @property
    def standing(self) -> Standing:
        return Standing(self._game, self.store.value)

    @property
    def wardrobe(self) -> Wardrobe:
        from goblinwood.app.saves.wardrobe import Wardrobe

        return Wardrobe(self._game, lambda: self.standing, self.store.save)

    @property
    def is_empty(self) -> bool:
        return self.store.value == Save()

    def enter(self, level: Level) -> Start:
        """Where to carry on from."""
        self.store.refresh()
        self._notes.refresh()
        self._place = None
        start = self.store.value.checkpoints.get(level.path.stem, Start())
        return self._refit(level, start, self._note(level)) or Start()

    def finish(self, world: World, result: Result) -> None:
        self.store.refresh()
        save, name, self._place = self.store.value, world.level.path.stem, None
        save.results[name] = result.best_with(save.results.get(name))
        save.checkpoints.pop(name, None)
        save.reach(self.standing.upcoming)
        self.keep_finds(world)

    def give_up(self, level: Level) -> None:
        """A finished level that he has only looked into is not one to continue with."""
        self.store.refresh()
        save, name, self._place = self.store.value, level.path.stem, None
        if name in save.results and not self.standing.has_checkpoint(name):
            save.checkpoints.pop(name, None)
            save.reach(self.standing.upcoming)
            self.store.save()

    def learn(self, world: World) -> None:
        """Call it after each tick. A fact is saved as soon as it is true."""
        if world.resume.facts is not self._learned:
            self._learned = world.resume.facts
            if new := world.facts - {*world.start.facts}:
                self.store.refresh()
                self.store.value.facts = tuple(sorted(new.union(self.store.value.facts)))
                self.store.save()

    def note_new_moves(self) -> bool:
        """Is there a move to tell him of? The save notes it, so that he is told only once."""
        if new := self.standing.untold_moves:
            self.store.value.moves_told = tuple(sorted(new.union(self.store.value.moves_told)))
            self.store.save()
        return bool(new)

    def keep_finds(self, world: World) -> None:
        """Save the coins and the heart pieces that he has on him, wherever he is."""
        self._pay(world, world.tally.taken, world.tally.coins)
        self._keep_pieces(world)
        self.store.save()

    def carry_over(self, world: World, level: Level) -> tuple[Start, Start | None]:
        """For a map that was saved during play: the checkpoint, and things as they are if they can stay."""
        from goblinwood.app.saves.refit import refit_taken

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
        from goblinwood.app.saves.refit import refit_pieces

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
        save, name, place, was = self.store.value, world.level.path.stem, undressed(world.resume), self._place
        if not was:
            save.reach(name)
        moved = not was or (was.checkpoint, was.ticks) != (place.checkpoint, place.ticks)
        if (moved and not self._reloading) or save.checkpoints.get(name) == was:
            save.checkpoints[name] = place
            self._notes.value.levels[name] = MapNote.of(world.level, self._game, place)
            self._pay(world, place.taken)
        self._keep_pieces(world)
        self._place, self._reloading = place, False
        self.store.save()
        self._notes.save()

    def _keep_pieces(self, world: World) -> None:
        found, name = self.store.value.heart_pieces, world.level.path.stem
        if new := set(world.tally.heart_pieces) - set(world.start.taken):
            found[name] = tuple(sorted(new.union(found.get(name, ()))))

    def _pay(self, world: World, taken: Iterable[int], counted: int = 0) -> None:
        from goblinwood.app.saves.till import Till

        if world.tally.coins_total or counted:
            if not (self._till and self._till.level is world.level):
                self._till = Till(world.level, self._game, world.start.facts)
            self._till.pay(self.store.value, taken, counted)

    def _pay_for_old_checkpoints(self) -> None:
        """Version 1 had no purse, so the coins of a level that was left half done are not in it yet."""
        save = self.store.value
        for path in self._game.levels if not save.difficulty else ():
            start = save.checkpoints.get(path.stem, Start())
            if start.checkpoint and path.stem not in save.banked:
                from goblinwood.app.saves.till import Till

                with suppress(UserError):  # Playing it will say what is wrong.
                    Till(self._game.load(path), self._game, ()).pay(save, start.taken)

    def _note(self, level: Level) -> MapNote:
        return self._notes.value.levels.get(level.path.stem, MapNote())

    def _refit(self, level: Level, start: Start, note: MapNote) -> Start | None:
        from goblinwood.app.saves.refit import refit

        pieces = self.store.value.heart_pieces.get(level.path.stem, ())
        if not (fitted := refit(level, self._game, start, note, pieces)):
            self._tell(
                "This level has changed, and you cannot go on from your checkpoint. You play it from the "
                "start. You keep your heart pieces and your best results."
            )
        return fitted
