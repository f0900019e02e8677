"""A game as it was read at one time: its game.toml and its code."""

import os
from contextlib import suppress
from copy import copy
from pathlib import Path

from goblinwood.app.ui.notices import Notices
from goblinwood.content import consent, manifest, modules
from goblinwood.content.blame import CodeError, blame
from goblinwood.content.catalog import Catalog
from goblinwood.content.game import Game, described
from goblinwood.files import DATA
from goblinwood.runs.attempt import set_stats, stats_in
from goblinwood.runs.watchdog import watchdog
from goblinwood.version import VERSION
from goblinwood.view.colours import GOLD

TOPIC, CONSENT = "reload", "consent"  # Of notices.
ASSET_FOLDERS = ("maps", "sprites", "sounds/music")


class Edition:
    """Remembers a game as it is now. The campaign and the saves hold on to a Game, so it changes in place."""

    def __init__(self, game: Game) -> None:
        self.game = copy(game)
        self._shipped = modules.shipped_in_use()
        self._stats = stats_in(game) if game.catalog.code else {}

    def restore(self, game: Game) -> None:
        modules.use_shipped(self._shipped)
        set_stats(self._stats)
        vars(game).clear()
        vars(game).update(vars(self.game))


def files_of(game: Game) -> set[Path]:
    """Those whose saving may give a new edition. A helper may be anywhere in the game's folder."""
    if game.release != VERSION:  # An old recording is being played with an old release's code.
        return set()
    files = {game.folder / manifest.NAME, *game.catalog.code}
    files |= modules.files_in(None)
    if game.folder != DATA:
        files.update(
            game.folder.glob("*.py"), *((game.folder / name).rglob("*.py") for name in modules.PACKAGES)
        )
    return files


def assets_of(game: Game) -> set[tuple[str, int]]:
    """Each file of its maps, art and music, with its time."""
    found = set()
    for top in ASSET_FOLDERS:
        for folder, _, names in os.walk(game.folder / top):
            for name in names:
                with suppress(OSError):
                    found.add((name, os.stat(f"{folder}/{name}").st_mtime_ns))  # noqa: PTH116 - For speed.
    return found


def code_without_consent(game: Game) -> list[str]:
    """The files that have appeared in a game that had no Python, so that nobody was asked about it."""
    return [] if game.folder == DATA or _own_folder(game) else consent.code_in(game.folder)


def mind_consent(game: Game, notices: Notices) -> None:
    if code := code_without_consent(game):
        text = (
            f"{code[0]} has not been run. This game had no Python, and Python {consent.WARNING}. "
            "If you trust it, start the game again with --trust."
        )
        notices.tell(text, GOLD, topic=CONSENT, lasting=True)
    else:
        notices.withdraw(CONSENT)


def read_again(game: Game) -> Game:
    """A new Game, from the files as they are now. It keeps the old catalog if no code has changed.

    The new shipped modules are in use afterwards, even after an error: restore an Edition to undo that.
    """
    if game.release != VERSION:
        return copy(game)
    about, catalog, own = described(game.folder), game.catalog, _own_folder(game)
    if _is_stale(catalog.code, modules.files_in(None) | (modules.files_in(own) if own else set())):
        catalog = _import_again(own)
    is_same = about == game.manifest and catalog is game.catalog
    return copy(game) if is_same else Game(game.folder, about, catalog)


def _own_folder(game: Game) -> Path | None:
    """The game's folder, if its Python may run."""
    return game.catalog.own or (game.folder if game.folder != DATA and consent.given(game.folder) else None)


def _is_stale(code: modules.Code, files: set[Path]) -> bool:
    return bool(files - code.keys()) or any(modules.read(path) != code[path].source for path in code)


def _import_again(own: Path | None) -> Catalog:
    catalog = Catalog(own)
    try:
        with watchdog:
            if _is_stale(modules.code_of([]), modules.files_in(None)):
                modules.forget_changed()
            catalog.classes  # noqa: B018 - This imports them.
    except (Exception, SystemExit) as error:
        raise blame(error) or CodeError(f"{own or DATA}: {type(error).__name__}: {error}") from None
    return catalog
