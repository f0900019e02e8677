"""From one game to another: the list of games, a zip dropped on the window, and the question of consent."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from goblinwood.app.front import Front
from goblinwood.app.scenes.problems import Problems
from goblinwood.app.shell import TITLE_MENU, App
from goblinwood.content import consent, library
from goblinwood.content.blame import blame
from goblinwood.content.game import Game, shipped
from goblinwood.content.library import Offer
from goblinwood.files import DATA, UserError
from goblinwood.view import sheets


def follow_project(game: Game) -> None:
    """Keep an author's Tiled project in step with his classes."""
    from goblinwood.authoring.tiled import project  # The shipped game starts sooner without it.

    for problem in project.follow(game):
        print(problem, file=sys.stderr)


class Launcher:
    def __init__(self, app: App) -> None:
        self._app = app
        self.game: Game | None = None  # The last one whose title was shown.

    def start(self, game: Game, *, at_once: bool = False) -> None:
        if not self.game or game.folder != self.game.folder:
            self._app.cursors.pop(TITLE_MENU, None)
        Front(self._app, game, self).show_title(at_once=at_once)
        self.game = game

    def show_list(self) -> None:
        from goblinwood.app.scenes.game_list import GameList  # The title screen opens sooner without it.

        here = self.game or shipped()
        games = [library.Listed(DATA, shipped().title, shipped().manifest), *library.games()]
        choose = partial(self.open, back=self.show_list)
        self._app.show(GameList(self._app, games, here.folder, choose, self._remove, self._show_title))

    def open(self, path: Path, back: Callable[[], None]) -> None:
        """A folder or a zip. `back` shows the screen to return to, if it is refused."""
        try:
            offered = library.offer(path)
        except UserError as error:
            self._complain(error, back)
            return
        if offered.needs_consent:
            self.ask(offered, back, back)
        else:
            self._try(offered, back, trust=False)

    def ask(self, offered: Offer, no: Callable[[], None], back: Callable[[], None]) -> None:
        from goblinwood.app.scenes.consent import Consent

        def yes() -> None:
            if not consent.give(offered.place):
                self._app.warn("Your answer cannot be saved, so you will be asked again next time.")
            self._try(offered, back, trust=True)

        self._app.show(Consent(self._app, offered, yes, no))

    def _try(self, offered: Offer, back: Callable[[], None], *, trust: bool) -> None:
        try:
            game = library.open_offer(offered, trust=trust)
            if game.folder != DATA:
                follow_project(game)
            self.start(game)
        except Exception as error:
            if not (blamed := blame(error)):
                raise
            self._complain(blamed, back)

    def _complain(self, error: UserError, back: Callable[[], None]) -> None:
        print(error, file=sys.stderr)
        sheets.look_in(())  # Its own art may be what is wrong.
        leave = partial(self._app.wipe, back)
        self._app.show(Problems(self._app, "This game cannot be played", str(error), "Esc goes back.", leave))

    def _remove(self, folder: Path) -> None:
        try:
            library.remove(folder)
        except UserError as error:
            self._app.warn(str(error))
        if self.game and self.game.folder == folder:
            self.game = None
        self.show_list()

    def _show_title(self) -> None:
        self.start(self.game if self.game and self.game.folder.is_dir() else shipped())
