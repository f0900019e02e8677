"""Live reload: applies each save of a map, tileset, sprite sheet or monster file to the running game."""

from collections.abc import Callable, Iterable
from pathlib import Path

from goblinwood.app.ui.notices import Notices
from goblinwood.app.watcher import Watcher
from goblinwood.content.game import Game
from goblinwood.engine.units import ticks
from goblinwood.files import UserError
from goblinwood.level.load import MapError
from goblinwood.level.model import Level
from goblinwood.view import sheets
from goblinwood.view.colours import FLAME, GREEN

POLL_TICKS = ticks(0.15)


class LiveReload:
    """A save that is broken changes nothing, and its message stays up until it is mended."""

    def __init__(
        self,
        game: Game,
        path: Path,
        sources: Iterable[Path],
        notices: Notices,
        new_level: Callable[[Level], None],
        new_stats: Callable[[], None],
    ) -> None:
        self._game, self._path, self._notices = game, path, notices
        self._new_level, self._new_stats = new_level, new_stats
        self._map = Watcher(sources)
        self._sheets = Watcher(sheets.files())
        self._monsters = Watcher(game.catalog.files())
        self._age = 0

    def update(self) -> None:
        self._age += 1
        if self._age % POLL_TICKS:
            return
        self._sheets.add(sheets.files())
        for path in self._sheets.saved():
            self._reload(path, sheets.reload)
        for path in self._monsters.saved():
            self._reload(path, self._reload_stats)
        if self._map.saved():
            self._reload(self._path, self._reload_map)

    def _reload(self, path: Path, reload: Callable[[Path], None]) -> None:
        topic = str(path.with_suffix(""))  # A sheet's picture and its JSON are one matter.
        try:
            reload(path)
        except UserError as error:
            self._notices.tell(str(error), FLAME, topic=topic, lasting=True)
        else:
            self._notices.tell(f"Reloaded {path.name}.", GREEN, topic=topic)

    def _reload_stats(self, path: Path) -> None:
        self._game.catalog.reload(path)
        self._new_stats()

    def _reload_map(self, path: Path) -> None:
        try:
            level = self._game.load(path)
        except MapError as error:
            self._map.add(error.sources)
            raise
        self._map.add(level.sources)
        self._new_level(level)
