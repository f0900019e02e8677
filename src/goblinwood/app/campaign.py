"""The way through the game: title, story, levels and ending, and the save that follows the player."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Protocol

from goblinwood.actors.events import Event
from goblinwood.actors.prop import Prop, Role
from goblinwood.app.menu_reload import MenuReload
from goblinwood.app.saves.keeper import Keeper
from goblinwood.app.saves.results import Result
from goblinwood.app.saves.save import Save
from goblinwood.app.scenes.card import Question
from goblinwood.app.scenes.ending import Ending
from goblinwood.app.scenes.levels import LevelSelect, Stop
from goblinwood.app.scenes.options import OptionsCard
from goblinwood.app.scenes.play import Mode, Play, equipped
from goblinwood.app.scenes.result import ResultCard
from goblinwood.app.scenes.story import Story
from goblinwood.app.scenes.title import Title
from goblinwood.app.shell import App, Scene
from goblinwood.app.ui.menu import Button
from goblinwood.content.game import Game, require_levels
from goblinwood.content.library import save_folder
from goblinwood.content.manifest import NAME, Chapter
from goblinwood.files import UserError
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Plan
from goblinwood.world import Start, World


class OtherGames(Protocol):
    def show_list(self) -> None: ...

    def open(self, path: Path, back: Callable[[], None]) -> None: ...


class Campaign(Mode):
    def __init__(self, app: App, game: Game, others: OtherGames) -> None:
        self._app, self.game, self._others = app, game, others
        self._keeper = Keeper(save_folder(game), game, app.warn)
        self._store = self._keeper.store
        if not self._names:
            raise UserError(f"{game.folder}: game.toml lists no levels.")

    @property
    def _maps(self) -> dict[str, Path]:
        return {path.stem: path for path in self.game.levels}  # A save of game.toml may change them.

    @property
    def _names(self) -> list[str]:
        return list(self._maps)

    @property
    def _save(self) -> Save:
        return self._store.value

    # The screens, in the order that a player meets them.

    def show_title(self) -> None:
        app, hints = self._app, self.game.manifest.title_screen
        self._store.refresh()
        rows = [
            Button("Other games", self._wiping(self._others.show_list), hint="Play a friend's, or your own."),
            Button("Options", lambda: app.push(OptionsCard(app)), hint="Sound, picture, keys and assists."),
            Button("Quit", app.quit, hint=hints.quit),
        ]
        if self._save != Save():
            number = self._names.index(self._current()) + 1
            where = ", from the checkpoint" if self._has_checkpoint(self._current()) else ""
            rows[:0] = [
                Button(
                    "Continue",
                    self._wiping(self._continue),
                    hint=f"Level {number} of {len(self._names)}{where}.",
                ),
                Button("Levels", self._wiping(self._show_levels), hint="Play one again, and see your best."),
                Button("New game", self._ask_to_erase, hint="Start the story over."),
            ]
            if not self._first_unfinished():
                rows.insert(2, Button("Ending", self._wiping(self._show_epilogue), hint=hints.ending))
        else:
            rows.insert(0, Button("New game", self._ask_to_erase, hint=hints.new_game))
        app.notices.withdraw_lasting()
        behind = self.game.load(self.game.title_level or self._maps[self._names[0]])
        app.show(Title(app, self.game, behind, rows, self._open_another))
        self._follow_saves(self.show_title)

    def _follow_saves(self, show_again: Callable[[], None]) -> None:
        self._app.alongside = MenuReload(self._app, self.game, show_again).update

    def _open_another(self, path: Path) -> None:
        self._app.wipe(partial(self._others.open, path, self.show_title))

    def _continue(self) -> None:
        self._store.refresh()
        self._enter(self._current())

    def _ask_to_erase(self) -> None:
        self._store.refresh()
        if self._save == Save():
            self._app.wipe(partial(self._arrive, self._names[0], None))
            return
        text = "This erases your place, your heart pieces and your best results."
        answers = {"Keep my game": self._app.pop, "Erase it and begin": self._wiping(self._new_game)}
        self._app.push(Question(self._app, "Start over?", text, answers))

    def _new_game(self) -> None:
        self._store.erase()
        self._arrive(self._names[0], None)

    def _arrive(self, name: str, coming_from: str | None) -> None:
        """Enter a level, by way of its story: its region's if the last level was elsewhere, then its own."""
        level = self._load(name)
        region, story = self._region(level.region), self.game.manifest.story
        entering = coming_from is None or region != self._region(coming_from)
        due = dict.fromkeys([region, name] if entering else [name] * (name != region))
        self._tell([story[key] for key in due if key in story and story[key].pages], level, coming_from)

    def _tell(self, chapters: Sequence[Chapter], level: Level, coming_from: str | None) -> None:
        if not chapters:
            self._play(level)
            return
        self._app.audio.music(chapters[0].music or self.game.region_of(level).music, self.game)
        onward = partial(self._tell, chapters[1:], level, coming_from)
        self._app.show(Story(self._app, self.game, chapters[0], level.region, onward))
        self._follow_saves(partial(self._arrive, level.path.stem, coming_from))

    def _region(self, name: str) -> str:
        """A map that names none is in the first."""
        return name or next(iter(self.game.manifest.regions))

    def _enter(self, name: str) -> None:
        """Carry on from the level's checkpoint. Whoever has not begun it yet is told any story due."""
        index = self._names.index(name)
        if index and name not in self._save.checkpoints and name not in self._save.results:
            self._arrive(name, self._load(self._names[index - 1]).region)
        else:
            self._play(self._load(name))

    def _play(self, level: Level) -> None:
        self._app.show(Play(self._app, self, level, self._keeper.enter(level)))

    def _show_levels(self) -> None:
        self._store.refresh()
        results = self._save.results
        reached = {self._current(), self._names[0], *results, *filter(None, map(self._after, results))}
        stops = [
            Stop(partial(self._load, name), partial(self._choose, name), results.get(name), name in reached)
            for name in self._names
        ]
        self._app.show(
            LevelSelect(self._app, self.game, stops, self._names.index(self._current()), self.show_title)
        )
        self._follow_saves(self._show_levels)

    def _choose(self, name: str) -> None:
        def afresh() -> None:
            self._save.checkpoints.pop(name, None)
            self._enter(name)

        if self._has_checkpoint(name):
            answers = {
                "From the checkpoint": self._wiping(self._enter, name),
                "From the start": self._wiping(afresh),
            }
            self._app.push(
                Question(self._app, "Carry on?", "You left this level part of the way through.", answers)
            )
        else:
            self._app.wipe(afresh)

    def _show_epilogue(self) -> None:
        app = self._app
        results = [self._save.results[name] for name in self._names if name in self._save.results]
        ending = self.game.manifest.ending
        app.audio.music(ending.music or "ending", self.game)

        def show_totals() -> None:
            app.show(Ending(app, self.game, results, self._cast(), self.show_title))

        if ending.pages:
            app.show(Story(app, self.game, ending, "", show_totals))
        else:
            show_totals()
        self._follow_saves(self._show_epilogue)

    def _cast(self) -> set[str]:
        """The classes that the levels place."""
        cast: set[str] = set()
        for name in self._names:
            with suppress(UserError):  # Its author may be editing it.
                cast.update(each.kind for each in self._load(name).placements)
        return cast

    # What a level being played asks of the campaign.

    def plan(self, level: Level, start: Start) -> Plan:
        start, elsewhere = self._keeper.with_pieces(level, start)
        start = replace(start, moves=self.game.start_of(level).moves)
        return Plan(start=equipped(level, self.game, start, self._app.settings, elsewhere), game=self.game)

    def vet(self, game: Game) -> None:
        require_levels(game.folder, game.manifest)

    def reloaded(self, play: Play, level: Level) -> None:
        if play.world.outcome == "exit":  # It is finished, and stays so.
            play.level = level
        else:
            play.carry_on(level, *self._keeper.carry_over(play.world, level))

    def leave_row(self) -> Button:
        return Button("Quit to title", self._wiping(self.show_title), hint="Keeps your checkpoint.")

    def began(self, world: World) -> None:
        self._keeper.keep(world)

    def watch(self, world: World, events: Sequence[Event]) -> None:
        if any(_is_worth_saving(event) for event in events):
            self._keeper.keep(world)

    def finish(self, play: Play, result: Result) -> Callable[[], Scene]:
        self._store.refresh()
        self._keeper.leave()
        save, name = self._save, play.level.path.stem
        best = save.results.get(name)
        save.results[name] = result.best_with(best)
        save.checkpoints.pop(name, None)
        following = self._after(name)
        save.level = self._first_unfinished() or following or name
        self._store.save()
        onward = partial(self._go_on_from, play.level)
        rows = [
            Button("Onward", self._wiping(onward)),
            Button("Play it again", self._wiping(play.restart)),
            Button("Quit to title", self._wiping(self.show_title)),
        ]
        # After the last level the only way is on, so that nobody misses the ending.
        return partial(ResultCard, self._app, play.level.title, result, best, rows if following else rows[:1])

    def _go_on_from(self, level: Level) -> None:
        if following := self._after(level.path.stem):
            self._arrive(following, level.region)
        else:
            self._show_epilogue()

    def _current(self) -> str:
        """The level to continue with. If the save's has gone, the first that is not finished."""
        name = self._save.level
        return name if name in self._maps else self._first_unfinished() or self._names[-1]

    def _first_unfinished(self) -> str | None:
        return next((name for name in self._names if name not in self._save.results), None)

    def _has_checkpoint(self, name: str) -> bool:
        return self._save.checkpoints.get(name, Start()).checkpoint != 0

    def _after(self, name: str) -> str | None:
        return dict(pairwise(self._names)).get(name)

    def _load(self, name: str) -> Level:
        if name not in self._maps:
            raise UserError(f"{self.game.folder / NAME}: levels no longer has {name}.")
        return self.game.load(self._maps[name])

    def _wiping(self, action: Callable[..., None], *arguments: str) -> Callable[[], None]:
        return partial(self._app.wipe, partial(action, *arguments))


def _is_worth_saving(event: Event) -> bool:
    return isinstance(event.source, Prop) and bool(event.source.role & (Role.CHECKPOINT | Role.HEART))
