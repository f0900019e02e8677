"""A game's title screen and its menu, and how the game is begun: in which slot, and how hard.

This opens before the world is loaded. What needs the world is imported when a row is chosen.
"""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from goblinwood.app.menu_reload import MenuReload
from goblinwood.app.saves.slots import Slots
from goblinwood.app.scenes.card import Question
from goblinwood.app.scenes.options import OptionsCard
from goblinwood.app.scenes.prelude import Prelude
from goblinwood.app.scenes.slots import SlotCard
from goblinwood.app.scenes.title import Title
from goblinwood.app.shell import App
from goblinwood.app.ui.menu import Button
from goblinwood.content.game import Game
from goblinwood.content.library import save_folder
from goblinwood.files import UserError

if TYPE_CHECKING:
    from goblinwood.app.campaign import Campaign
    from goblinwood.app.scenes.showcase import Showcase


class OtherGames(Protocol):
    def show_list(self) -> None: ...

    def open(self, path: Path, back: Callable[[], None]) -> None: ...


class Front:
    def __init__(self, app: App, game: Game, others: OtherGames) -> None:
        if not game.main_way:
            raise UserError(f"{game.folder}: game.toml lists no levels.")
        self._app, self._game, self._others = app, game, others
        self._slots = Slots(save_folder(game), game, app.warn)

    @cached_property
    def campaign(self) -> "Campaign":
        from goblinwood.app.campaign import Campaign

        return Campaign(self._app, self._game, self._slots, self.show_title)

    def show_title(self, *, at_once: bool = False) -> None:
        """`at_once` shows the menu first, and loads the level behind it in the frames that follow."""
        app, game, rows = self._app, self._game, self._rows()
        mood = game.manifest.ending.title_mood if self._slots.keeper.standing.has_won else ""
        app.notices.withdraw_lasting()
        behind = Prelude(app, game, mood) if at_once else self._showcase(mood)
        app.show(Title(app, game, behind, rows, self._open_another))
        app.alongside = MenuReload(app, game, self.show_title).update

    def _showcase(self, mood: str) -> "Showcase":
        from goblinwood.app.scenes.showcase import Showcase, attempt_at, title_level

        self._app.attempt = attempt_at(title_level(self._game, mood), self._game)
        return Showcase(self._app, self._app.attempt)

    def _open_another(self, path: Path) -> None:
        self._app.wipe(partial(self._others.open, path, self.show_title))

    def _rows(self) -> list[Button]:
        app, slots, hints = self._app, self._slots, self._game.manifest.title_screen
        slots.refresh()
        rows = [Button("New game", self._choose_slot, hint=hints.new_game)]
        if not slots.keeper.is_empty:
            rows[:0] = [
                self._row("Continue", lambda: self.campaign.carry_on(), self._whereabouts()),
                self._row("Map", lambda: self.campaign.show_map(), "Play a level again, and see your best."),
            ]
            if slots.keeper.standing.has_won:
                rows.insert(-1, self._row("Ending", lambda: self.campaign.show_ending(), hints.ending))
        if self._used > 1:
            rows.insert(-1, Button("Load game", self._choose_save, hint="Continue in another slot."))
        return [
            *rows,
            self._row("Other games", self._others.show_list, "Play a friend's, or your own."),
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
            self._app.wipe(self.campaign.carry_on)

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
        from goblinwood.app.scenes.difficulty import DifficultyCard

        def begin(difficulty: str) -> None:
            store = self._slots.keepers[index].store
            self._slots.choose(index)
            store.erase()
            store.value.difficulty = difficulty
            self.campaign.begin()

        app, known = self._app, self._game.manifest.difficulties
        if len(known) > 1:
            app.push(DifficultyCard(app, known, "", lambda name: app.wipe(partial(begin, name))))
        else:
            app.wipe(partial(begin, ""))
