"""Live reload: applies each save of a map, a monster, a prop or game.toml to the level being played.

Everything is read into a new Game and tried out first, so a save that is broken changes nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from goblinwood.app.live import changes, edition
from goblinwood.app.live.changes import Change
from goblinwood.app.live.edition import TOPIC, Edition
from goblinwood.app.ui.notices import Notices
from goblinwood.app.watcher import POLL_TICKS, Watcher
from goblinwood.content import manifest
from goblinwood.content.blame import CodeError, blame
from goblinwood.content.game import Game
from goblinwood.files import UserError
from goblinwood.level.load import MapError
from goblinwood.level.model import Level
from goblinwood.runs.attempt import Edit, set_stats
from goblinwood.runs.watchdog import watchdog
from goblinwood.view.colours import FLAME, GOLD, GREEN, GREY
from goblinwood.view.stage import Stage
from goblinwood.world import World

# The keys of game.toml that no level being played depends on.
BETWEEN_LEVELS = (
    "title",
    "id",
    "author",
    "levels",
    "title_screen",
    "story",
    "opening",
    "ending",
    "world_map",
)
MOST_NAMED = 3  # Files, in a notice.
ASSET_POLL_TICKS = 5 * POLL_TICKS  # A game has thousands of these files.


class Playing(Protocol):
    """What live reload needs of the scene."""

    level: Level
    stage: Stage

    def swap(self, level: Level, *, keep_monsters: bool) -> None:
        """Make the level anew, with the hero where he stands."""

    def restat(self, edit: Edit) -> None: ...

    def vet(self, game: Game) -> None: ...


class LiveReload:
    def __init__(self, game: Game, play: Playing, notices: Notices) -> None:
        self._game, self._play, self._notices = game, play, notices
        self.halted = False  # The code has failed in play, and there is no good edition to go back to.
        self._watcher = Watcher([*play.level.sources, *edition.files_of(game)])
        self._map_files = self._contents(play.level)  # As they were when the level was loaded.
        self._last_good: tuple[Edition, Level, dict[Path, int | None]] | None = None
        self._has_reloaded = self._is_broken = False
        self._assets: set[tuple[str, int]] | None = None  # While a save is refused: one may be what it lacks.
        self._age = 0

    def update(self) -> None:
        self._age += 1
        if self._age % POLL_TICKS:
            return
        self._watcher.add(edition.files_of(self._game), new=True)
        saved = self._watcher.saved()
        is_first = self._age == POLL_TICKS  # Something may have been saved while a menu was up.
        looks = self._assets is not None and self._age % ASSET_POLL_TICKS == 0
        if saved or is_first or (looks and self._assets != edition.assets_of(self._game)):
            edition.mind_consent(self._game, self._notices)
            self._reload(saved)

    @contextmanager
    def guarding(self) -> Iterator[None]:
        """Some mistakes show only when their line runs. Once the author is at work, none closes the game."""
        try:
            with watchdog:
                yield
        except Exception as error:
            blamed = blame(error)
            if not (self._has_reloaded and (blamed or self._last_good)):
                raise
            if not self.halted:
                self._fall_back(str(blamed or f"The last save broke the game: {error!r}."))

    def _reload(self, saved: list[Path]) -> None:
        before, self._assets = (Edition(self._game), self._play.level, self._map_files), None
        try:
            with watchdog:
                draft = edition.read_again(self._game)
                if draft.manifest != self._game.manifest:
                    self._play.vet(draft)
                code = changes.changed_files(self._game.catalog.code, draft.catalog.code)
                level = self._level_for(draft, code)
        except UserError as error:
            before[0].restore(self._game)
            self._assets = edition.assets_of(self._game)
            self._complain(str(error))
            return
        files = [path for path, change in code.items() if change] + self._changed_map_files()
        if draft.manifest != self._game.manifest:
            files.append(self._game.folder / manifest.NAME)
        if files or (saved and self.halted):
            self._last_good = None if self.halted else before
            self._has_reloaded = True
        with self.guarding():
            remark = self._rebuild(draft, level, code) if level else self._adjust(draft, before[0], code)
            self._report(files, saved, remark)

    def _level_for(self, draft: Game, code: dict[Path, Change]) -> Level | None:
        """The level to start again with, or None if the one that is running can go on."""
        old, new, level = self._game.manifest, draft.manifest, self._play.level
        between_levels = {name: getattr(old, name) for name in BETWEEN_LEVELS}
        is_new = replace(new, **between_levels) != old or Change.CODE in code.values() or self.halted
        if is_new := is_new or bool(self._changed_map_files()):
            try:
                level = draft.load(level.path)
            except MapError as error:
                self._watcher.add(error.sources)
                raise
            self._watcher.add(level.sources)
        if is_new or any(code.values()):
            self._try_out(draft, level)
        return level if is_new else None

    def _try_out(self, draft: Game, level: Level) -> None:
        try:
            world = World(level, game=draft)
            Stage(world, self._play.stage.options).update(world.step())
        except Exception as error:
            raise blame(error) or CodeError(f"The last save would break the game: {error!r}.") from None

    def _rebuild(self, draft: Game, level: Level, code: dict[Path, Change]) -> str:
        is_same_map = level.digest == self._play.level.digest
        only_code = bool(code) and draft.manifest == self._game.manifest and not self._changed_map_files()
        Edition(draft).restore(self._game)
        self._map_files, self.halted = self._contents(level), False
        self._play.swap(level, keep_monsters=is_same_map)
        return self._absence(code) if only_code else ""

    def _adjust(self, draft: Game, before: Edition, code: dict[Path, Change]) -> str:
        """The old classes stay, because the monsters that are about are made of them."""
        old, new = self._game.catalog.code, draft.catalog.code
        before.restore(self._game)
        if draft.manifest != self._game.manifest:
            Edition(Game(draft.folder, draft.manifest, self._game.catalog)).restore(self._game)
        if not code:
            return ""
        changes.take_lines(old, new)
        if not any(code.values()):
            return ""
        world = self._play.stage.world
        was = [enemy.stats for enemy in world.enemies]
        self._play.restat(partial(_restat, changes.stats_for(old, new)))
        if was != [enemy.stats for enemy in world.enemies]:
            return ""
        return self._absence(code) or "no monster here has changed: does the map set that stat?"

    def _absence(self, code: dict[Path, Change]) -> str:
        """Words for it, if the files define monsters or props and the level has none of them."""
        world, catalog = self._play.stage.world, self._game.catalog
        kinds = changes.classes_in(catalog.code, [path for path, change in code.items() if change])
        placeable = [kind.__name__ for kind in kinds if kind in catalog.classes.values()]
        if not placeable or any(isinstance(each, tuple(kinds)) for each in (*world.enemies, *world.props)):
            return ""
        return f"this level has no {_listed(placeable, 'or')} now."

    def _report(self, files: list[Path], saved: list[Path], remark: str) -> None:
        names = _listed([path.name for path in files], "and")
        if files and remark:
            self._notices.tell(f"Read {names}, but {remark}", GOLD, topic=TOPIC)
        elif files and not any(path.exists() for path in files):
            self._notices.tell(f"Removed {names} from the game.", GREEN, topic=TOPIC)
        elif files:
            self._notices.tell(f"Reloaded {names}.", GREEN, topic=TOPIC)
        elif self._is_broken:
            self._notices.tell("Mended. It is the same as what is running.", GREEN, topic=TOPIC)
        elif saved and not edition.code_without_consent(self._game):
            names = _listed([path.name for path in saved], "and")
            self._notices.tell(f"Nothing in {names} changes the game.", GREY, topic=TOPIC)
        self._is_broken = False

    def _fall_back(self, message: str) -> None:
        last_good, self._last_good, self.halted = self._last_good, None, True
        if not last_good:
            self._complain(f"{message}\nThe game waits until you mend it and save.")
            return
        earlier, level, self._map_files = last_good
        earlier.restore(self._game)
        self.halted = False
        self._complain(f"{message}\nThe game goes on as it was before the last save.")
        with self.guarding():
            self._play.swap(level, keep_monsters=level.digest == self._play.level.digest)

    def _complain(self, message: str) -> None:
        self._is_broken = True
        self._notices.tell(message, FLAME, topic=TOPIC, lasting=True)

    def _changed_map_files(self) -> list[Path]:
        return [path for path, content in self._map_files.items() if self._watcher.content(path) != content]

    def _contents(self, level: Level) -> dict[Path, int | None]:
        return {path: self._watcher.content(path) for path in level.sources}


def _restat(stats: changes.ClassStats, world: World) -> None:
    set_stats(stats)
    world.restat()


def _listed(names: list[str], joiner: str) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more"]
    return f" {joiner} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
