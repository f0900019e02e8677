"""The backdrops that are in use. Stages share them, so a retry keeps the last good one of a broken file."""

from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from goblinwood.content.game import Game
from goblinwood.view.tiles.backdrop import Backdrop


class Use(NamedTuple):
    folders: tuple[Path, ...]  # Of its game, in the order that they are looked in.
    file: str  # Its backdrop.json, from a game's folder.
    level_size: tuple[int, int]

    def read(self) -> Backdrop:
        paths = [folder / self.file for folder in self.folders]
        return Backdrop(next(filter(Path.is_file, paths), paths[0]), self.level_size)


in_use: WeakValueDictionary[Use, Backdrop] = WeakValueDictionary()


def backdrop_for(game: Game, file: str, level_size: tuple[int, int]) -> Backdrop:
    use = Use(game.folders, file, level_size)
    alike = (each for key, each in list(in_use.items()) if (key.folders, key.file) == (use.folders, file))
    copies = (each.for_level(level_size) for each in alike)  # A side room often has its level's backdrop.
    found = in_use[use] = in_use.get(use) or next(copies, None) or use.read()
    return found


def reload(file: str) -> None:
    """Whoever holds one gets the new pictures. On a UserError the old ones stay."""
    for use, backdrop in list(in_use.items()):
        if use.file == file:
            vars(backdrop).update(vars(use.read()))
