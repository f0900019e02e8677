"""Reloads game.toml behind the title screen, the world map and the story, where no level is running."""

from collections.abc import Callable

from goblinwood.app.shell import App
from goblinwood.app.watcher import POLL_TICKS, Watcher
from goblinwood.content import manifest
from goblinwood.content.game import Game, described, require_levels
from goblinwood.files import UserError
from goblinwood.view.colours import FLAME, GREEN


class MenuReload:
    """For the screen that has just been shown. `show_again` makes it anew."""

    def __init__(self, app: App, game: Game, show_again: Callable[[], None]) -> None:
        self._app, self._game, self._show_again = app, game, show_again
        self._watcher = Watcher([game.folder / manifest.NAME])
        self._is_due = False

    def update(self) -> None:
        app = self._app
        if app.scenes[0].age % POLL_TICKS == 0 and self._watcher.saved():
            self._is_due = True
        if self._is_due and not (app.leaving or app.scenes[0].covered or app.scenes[0].loading):
            self._is_due = False
            self._reload()

    def _reload(self) -> None:
        from goblinwood.app.live.edition import TOPIC, Edition  # The title screen opens sooner without it.

        game, notices, before = self._game, self._app.notices, Edition(self._game)
        try:
            about = described(game.folder)
            require_levels(game.folder, about)
            notices.withdraw(TOPIC)
            if about != game.manifest:
                Edition(Game(game.folder, about, game.catalog)).restore(game)
                self._show_again()
                notices.tell(f"Reloaded {manifest.NAME}.", GREEN, topic=TOPIC)
        except UserError as error:
            before.restore(game)
            notices.tell(str(error), FLAME, topic=TOPIC, lasting=True)
