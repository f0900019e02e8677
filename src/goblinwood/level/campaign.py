"""Finds maps: the campaign's, the one that a command names, and the one that a map leads to."""

from os.path import isfile
from pathlib import Path

from goblinwood.files import MAPS, UserError
from goblinwood.level.model import Level

FOLDER = MAPS / "campaign"
_SUFFIXES = ("", ".tmx", ".tmj")


def maps() -> list[Path]:
    """The campaign's maps, NN-name.tmx, in playing order."""
    return sorted(FOLDER.glob("[0-9][0-9]-*.tmx"))


def number(path: Path) -> int | None:
    """A campaign map's number, or None for any other map."""
    return next((int(each.name[:2]) for each in maps() if each.resolve() == path.resolve()), None)


def resolve(argument: str) -> Path:
    """The map that MAP stands for on the command line: a path, or a campaign level's number."""
    if not (argument.isascii() and argument.isdigit()):
        return Path(argument)
    if found := _numbered(argument):
        return found
    raise UserError(f"There is no campaign level {argument}. Give a map's path, or 1 to {len(maps())}.")


def next_map(level: Level) -> Path | None:
    """Where a level's Exit leads: to its `next`, or else on through the campaign. None at the end."""
    if not level.next:
        own = number(level.path)
        return None if own is None else next((each for each in maps() if int(each.name[:2]) > own), None)
    named = [level.path.parent / (level.next.replace("\\", "/") + suffix) for suffix in _SUFFIXES]
    if found := next(filter(isfile, named), None) or _numbered(level.next):
        return found
    raise UserError(
        f'the next map, "{level.next}", is missing. Give its path from this map\'s folder, or a level number.'
    )


def _numbered(digits: str) -> Path | None:
    return next((each for each in maps() if each.name[:2].lstrip("0") == digits.lstrip("0")), None)
