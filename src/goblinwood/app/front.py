"""The title screen's menu, and how a game is begun: in which slot, and how hard."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from goblinwood.app.saves.slots import Slots
from goblinwood.app.scenes.card import Question
from goblinwood.app.scenes.difficulty import DifficultyCard
from goblinwood.app.scenes.options import OptionsCard
from goblinwood.app.scenes.slots import SlotCard
from goblinwood.app.shell import App
from goblinwood.app.ui.menu import Button
from goblinwood.content.game import Game


class Ways(Protocol):
    """Where the title screen can lead."""

    def begin(self) -> None: ...

    def carry_on(self) -> None: ...

    def show_map(self) -> None: ...

    def show_ending(self) -> None: ...

    def show_other_games(self) -> None: ...


class Front:
    def __init__(self, app: App, game: Game, slots: Slots, ways: Ways) -> None:
        self._app, self._game, self._slots, self._ways = app, game, slots, ways

    def rows(self) -> list[Button]:
        app, slots, ways, hints = self._app, self._slots, self._ways, self._game.manifest.title_screen
        slots.refresh()
        rows = [Button("New game", self._choose_slot, hint=hints.new_game)]
        if not slots.keeper.is_empty:
            rows[:0] = [
                self._row("Continue", ways.carry_on, self._whereabouts()),
                self._row("Map", ways.show_map, "Play a level again, and see your best."),
                *[self._row("Ending", ways.show_ending, hints.ending)] * slots.keeper.standing.has_won,
            ]
        if self._used > 1:
            rows.insert(-1, Button("Load game", self._choose_save, hint="Continue in another slot."))
        return [
            *rows,
            self._row("Other games", ways.show_other_games, "Play a friend's, or your own."),
            Button("Options", lambda: app.push(OptionsCard(app)), hint="Sound, picture, keys and assists."),
            Button("Quit", app.quit, hint=hints.quit),
        ]

    @property
    def _used(self) -> int:
        return sum(not keeper.is_empty for keeper in self._slots.keepers)

    def _row(self, label: str, then: Callable[[], None], hint: str) -> Button:
        return Button(label, partial(self._app.wipe, then), hint=hint)

    def _whereabouts(self) -> str:
        standing = self._slots.keeper.standing
        name, way = standing.current, standing.way
        slot = f"Slot {self._slots.index + 1}. " if self._used > 1 else ""
        if standing.is_at_home:
            return f"{slot}In the village."
        where = f"Level {way.index(name) + 1} of {len(way)}" if name in way else "Off the road"
        return f"{slot}{where}{', from the checkpoint' * standing.has_checkpoint(name)}."

    def _choose_save(self) -> None:
        def load(index: int) -> None:
            self._slots.choose(index)
            self._app.wipe(self._ways.carry_on)

        self._slots.refresh()
        self._app.push(SlotCard(self._app, self._game, self._slots, load, new=False))

    def _choose_slot(self) -> None:
        self._slots.refresh()
        if self._used:
            self._app.push(SlotCard(self._app, self._game, self._slots, self._ask_to_erase, new=True))
        else:
            self._choose_difficulty(0)

    def _ask_to_erase(self, index: int) -> None:
        def agree() -> None:
            app.pop()
            self._choose_difficulty(index)

        app, keeper = self._app, self._slots.keepers[index]
        keeper.store.refresh()
        if keeper.is_empty:
            self._choose_difficulty(index)
        else:
            text = f"This erases slot {index + 1}: your place, all that you have found, and your results."
            app.push(
                Question(app, "Start over?", text, {"Keep my game": app.pop, "Erase it and begin": agree})
            )

    def _choose_difficulty(self, index: int) -> None:
        """Nothing is erased until this last question is answered."""

        def begin(difficulty: str) -> None:
            store = self._slots.keepers[index].store
            self._slots.choose(index)
            store.erase()
            store.value.difficulty = difficulty
            self._ways.begin()

        app, known = self._app, self._game.manifest.difficulties
        if len(known) > 1:
            app.push(DifficultyCard(app, known, "", lambda name: app.wipe(partial(begin, name))))
        else:
            app.wipe(partial(begin, ""))
