"""The three ways in which a whole game plays a map: as a level, as the village, and as a scene."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

import pygame

from goblinwood.actors.events import Event
from goblinwood.actors.prop import Prop, Role
from goblinwood.app.assists import equipped
from goblinwood.app.saves.keeper import Keeper
from goblinwood.app.saves.results import Result
from goblinwood.app.saves.wardrobe import Wardrobe
from goblinwood.app.scenes.difficulty import DifficultyCard
from goblinwood.app.scenes.moves import Gift, MovesCard, gifts_between
from goblinwood.app.scenes.play import Mode, Play
from goblinwood.app.scenes.result import ResultCard
from goblinwood.app.shell import App, Scene
from goblinwood.app.stops import captives_in
from goblinwood.app.ui import ledger, paint
from goblinwood.app.ui.menu import Button
from goblinwood.content.game import Game, require_levels
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Plan
from goblinwood.world import Start, World


class Way(Protocol):
    """Where a map can lead."""

    def show_title(self) -> None: ...

    def show_map(self, at: str = "") -> None: ...

    def show_village(self) -> None: ...

    def leave_village(self) -> None: ...

    def go_on_from(self, level: Level, news: set[str]) -> None: ...


class _InGame(Mode):
    def __init__(self, app: App, game: Game, keeper: Keeper, way: Way) -> None:
        self._app, self.game, self._keeper, self._way = app, game, keeper, way

    def plan(self, level: Level, start: Start) -> Plan:
        start, elsewhere = self._keeper.with_pieces(level, start)
        start = self._keeper.standing.dress(level, start)
        return Plan(start=equipped(level, self.game, start, self._app.settings, elsewhere), game=self.game)

    def vet(self, game: Game) -> None:
        require_levels(game.folder, game.manifest)

    def reloaded(self, play: Play, level: Level) -> None:
        if play.world.outcome == "exit":  # It is finished, and stays so.
            play.level = level
        else:
            play.carry_on(level, *self._carry_over(play.world, level))

    def leave_row(self) -> Button:
        return self._row("Quit to title", self._way.show_title, "Your game is saved.")

    def wardrobe(self, world: World) -> Wardrobe | None:
        self._keeper.store.refresh()
        self._keeper.keep_finds(world)
        return self._keeper.wardrobe

    @abstractmethod
    def _carry_over(self, world: World, level: Level) -> tuple[Start, Start | None]: ...

    def _row(self, label: str, then: Callable[[], None], hint: str = "") -> Button:
        return Button(label, partial(self._app.wipe, then), hint=hint)

    def _moves_rows(self) -> list[Button]:
        app, moves = self._app, self._keeper.standing.moves
        row = Button("Moves", lambda: app.push(MovesCard(app, moves)), hint="How to make each one.")
        return [row] if moves else []

    def _difficulty_rows(self, play: Play) -> list[Button]:
        app, known = self._app, self.game.manifest.difficulties

        def change(name: str) -> None:
            self._keeper.store.value.difficulty = name
            self._keeper.store.save()
            play.restat(lambda world: world.set_difficulty(name))
            app.pop()

        def ask() -> None:
            app.push(DifficultyCard(app, known, self._keeper.standing.difficulty, change))

        return [Button("Difficulty", ask, hint="Change it at any time.")] if len(known) > 1 else []


class InLevel(_InGame):
    def __init__(self, app: App, game: Game, keeper: Keeper, way: Way) -> None:
        super().__init__(app, game, keeper, way)
        self._purse = keeper.store.value.purse
        self._known = set(keeper.standing.facts)

    def pause_rows(self, play: Play) -> list[Button]:
        def to_the_map() -> None:
            self._keeper.give_up(play.level)
            self._way.show_map(play.level.path.stem)

        leave = self._row("To the map", to_the_map, "Keeps your checkpoint.")
        return [*self._moves_rows(), *self._difficulty_rows(play), leave]

    def leave_row(self) -> Button:
        return replace(super().leave_row(), hint="Keeps your checkpoint.")

    def began(self, world: World) -> None:
        self._keeper.keep(world)

    def watch(self, play: Play, events: Sequence[Event]) -> None:
        if any(_is_worth_saving(event) for event in events):
            self._keeper.keep(play.world)
        self._keeper.learn(play.world)

    def finish(self, play: Play, result: Result) -> Callable[[], Scene]:
        keeper, name = self._keeper, play.level.path.stem
        keeper.store.refresh()
        best, was = keeper.store.value.results.get(name), keeper.standing
        had = was.moves, was.charm_slots
        keeper.finish(play.world, result)
        now = keeper.standing
        rows = [self._row("Onward", partial(self._way.go_on_from, play.level, {*now.facts} - self._known))]
        if name != now.way[-1]:  # After the last level the only way is on, so that nobody misses the ending.
            rows += [self._row("To the village", self._way.show_village)] * bool(self.game.village)
            rows += [self._row("Play it again", play.restart), self.leave_row()]
        lines = ledger.lines(result, self.game.notes(name).par, best)
        lines += [ledger.captive(*each) for each in captives_in(self.game, play.level.path, now).items()]
        if self.game.manifest.charms:
            lines.append(ledger.purse(now.save.purse, now.save.purse - self._purse))
        self._purse = now.save.purse
        card: Callable[[], Scene] = partial(ResultCard, self._app, play.level.title, lines, rows)
        for gift in reversed(gifts_between(*had, now.moves, now.charm_slots)):
            card = partial(Gift, self._app, gift, card)
        return card

    def _carry_over(self, world: World, level: Level) -> tuple[Start, Start | None]:
        return self._keeper.carry_over(world, level)


class _Interlude(_InGame):
    """It has no result, and no checkpoint of it is saved."""

    gauges = False
    retries = False

    def _carry_over(self, world: World, level: Level) -> tuple[Start, Start | None]:
        return Start(), Start(taken=tuple(world.tally.taken) if level is world.level else ())

    def _departure(self, then: Callable[[], None]) -> Callable[[], Scene]:
        return partial(_Departure, self._app, then)


class InVillage(_Interlude):
    titled = False  # He comes here often, and the title would hide what has changed.

    def pause_rows(self, play: Play) -> list[Button]:
        leave = self._row("To the map", self._way.leave_village, "Set out.")
        return [leave, *self._moves_rows(), *self._difficulty_rows(play)]

    def watch(self, play: Play, events: Sequence[Event]) -> None:
        self._keeper.learn(play.world)
        if any(map(_is_worth_saving, events)):
            self._keeper.keep_finds(play.world)

    def finish(self, play: Play, result: Result) -> Callable[[], Scene]:
        self._keeper.keep_finds(play.world)
        return self._departure(self._way.leave_village)

    def draw(self, canvas: pygame.Surface) -> None:
        if self.game.manifest.charms:
            paint.counter(canvas, "coin", self._keeper.store.value.purse, paint.SCREEN.right - 6, 6)


class InScene(_Interlude):
    """What is learned in it is not saved, so the ending is the same each time that it is asked for."""

    def __init__(self, app: App, game: Game, keeper: Keeper, way: Way, then: Callable[[], None]) -> None:
        super().__init__(app, game, keeper, way)
        self._then = then

    def wardrobe(self, world: World) -> Wardrobe | None:
        return None

    def pause_rows(self, play: Play) -> list[Button]:
        return [self._row("Skip this scene", self._then, "On with the story.")]

    def finish(self, play: Play, result: Result) -> Callable[[], Scene]:
        return self._departure(self._then)


class _Departure(Scene):
    def __init__(self, app: App, then: Callable[[], None]) -> None:
        super().__init__(app)
        app.wipe(then)


def _is_worth_saving(event: Event) -> bool:
    return isinstance(event.source, Prop) and bool(event.source.role & (Role.CHECKPOINT | Role.HEART))
