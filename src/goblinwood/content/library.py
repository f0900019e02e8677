"""The games that this player has: zips that he has opened, and folders that he has made or played.

In his folder, games/DIGEST/ is an unpacked zip, and games/NAME.txt says where a folder is. Nothing here runs
a game's Python.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from goblinwood.content import archive, consent, manifest
from goblinwood.content.game import Game, described, game_in, require_levels, shipped
from goblinwood.files import DATA, UserError, user_folder

MOST_NAME_LETTERS = 24  # Of a title, in the name of its save's folder.


@dataclass(frozen=True)
class Offer:
    """A game that has not been opened."""

    path: Path  # A folder or a zip, as the player named it.
    place: Path  # The folder that it is played from, and that consent is given to.
    code: list[str]

    @property
    def needs_consent(self) -> bool:
        return bool(self.code) and self.place != DATA and not consent.given(self.place)


@dataclass(frozen=True)
class Listed:
    folder: Path
    title: str
    manifest: manifest.Manifest | None  # None if it has a mistake.


def is_game(path: Path) -> bool:
    """A command's argument means a whole game, and not one map."""
    return os.path.isdir(path) or path.suffix.lower() == ".zip" or path.name == manifest.NAME  # noqa: PTH112


def is_packed(path: Path) -> bool:
    return not os.path.isdir(path) and path.name != manifest.NAME  # noqa: PTH112


def is_installed(folder: Path) -> bool:
    """It is the unpacked copy of a zip, which nothing may change."""
    home = user_folder()
    return home is not None and folder.parent == _shelf() and bool(re.fullmatch("[0-9a-f]{40}", folder.name))


def offer(path: Path) -> Offer:
    if is_packed(path):
        with archive.opened(path) as packed:
            return Offer(path, _shelf() / packed.digest, consent.code_among(packed.files))
    folder = Path(os.path.realpath(path.parent if path.name == manifest.NAME else path))
    if not os.path.isfile(folder / manifest.NAME):  # noqa: PTH113
        raise UserError(
            f"{path}: there is no {manifest.NAME} there, so it is not a game. "
            "Name a map, or start a game with `new --game`."
        )
    return Offer(path, folder, consent.code_in(folder))


def open_offer(offered: Offer, *, trust: bool = False) -> Game:
    """The game, ready to play and in the list. `trust` is consent that was given just now."""
    _require_consent(offered, trust)
    if is_packed(offered.path) and not offered.place.is_dir():
        _install(offered)
    game = game_in(offered.place, trust=trust)
    require_levels(game.folder, game.manifest)
    add(game.folder)
    return game


@contextmanager
def borrowed(offered: Offer, *, trust: bool = False) -> Iterator[Game]:
    """The game, for a command that installs nothing."""
    _require_consent(offered, trust)
    if not is_packed(offered.path):
        yield game_in(offered.place, trust=trust)
        return
    with _unpacked(offered, None) as folder:
        yield game_in(folder, trust=bool(offered.code))


def add(folder: Path) -> None:
    """Put a folder in the list, if the list can be written."""
    if folder != DATA and user_folder() and folder.parent != _shelf():
        with suppress(OSError):
            _shelf().mkdir(parents=True, exist_ok=True)
            _pointer(folder).write_bytes(os.fsencode(folder))


def remove(folder: Path) -> None:
    """Take a game off the list, and withdraw consent. Its save stays, and so does a folder of his own."""
    try:
        consent.withdraw(folder)
        _pointer(folder).unlink(missing_ok=True)
        if is_installed(folder):
            shutil.rmtree(folder)
    except OSError as error:
        raise UserError(f"{folder}: cannot remove it: {error.strerror}.") from None


def games() -> list[Listed]:
    """By title. A folder that has moved is left out."""
    if not user_folder():
        return []
    folders = set(_shelf().glob("*"))
    for pointer in _shelf().glob("*.txt"):
        with suppress(OSError):
            folders.add(Path(os.fsdecode(pointer.read_bytes())))
    present = (folder for folder in folders if os.path.isfile(folder / manifest.NAME))  # noqa: PTH113
    return sorted(map(_listed, present), key=lambda each: (each.title.casefold(), each.folder))


def save_folder(game: Game) -> Path | None:
    """Each game has its own. It follows a game with an `id` to a new place, and to its next zip."""
    home = user_folder()
    if not home or game.folder == shipped().folder:
        return home
    name = "-".join(re.findall("[a-z0-9]+", game.manifest.title.lower()))[:MOST_NAME_LETTERS] or "game"
    return home / "saves" / f"{name}-{_identity(game.folder, game.manifest)}"


def _identity(folder: Path, about: manifest.Manifest) -> str:
    """A copy of a folder that is given a new title is a new game."""
    known_by = [about.id, about.title] if about.id else [str(folder)]
    return hashlib.sha256(ascii(known_by).encode()).hexdigest()[:12]


def _listed(folder: Path) -> Listed:
    try:
        about = manifest.read(folder / manifest.NAME, shipped().manifest)
    except UserError:
        return Listed(folder, folder.name, None)
    return Listed(folder, about.title or manifest.UNTITLED, about)


def _require_consent(offered: Offer, trust: bool) -> None:
    if offered.needs_consent and not trust:
        raise consent.refusal(offered.path, offered.code)


def _install(offered: Offer) -> None:
    """It takes the place of any other zip of the same game."""
    with _unpacked(offered, _shelf()) as folder:
        about = described(folder)
        require_levels(folder, about)
        folder.rename(offered.place)
    for other in games():
        same = other.manifest and _identity(other.folder, other.manifest) == _identity(offered.place, about)
        if same and other.folder != offered.place and is_installed(other.folder):
            shutil.rmtree(other.folder, ignore_errors=True)


@contextmanager
def _unpacked(offered: Offer, inside: Path | None) -> Iterator[Path]:
    """A folder that is gone after the block. A message about a file in it names the zip instead."""
    try:
        if inside:
            inside.mkdir(parents=True, exist_ok=True)
        scratch = TemporaryDirectory(prefix=".unpacking-", dir=inside, ignore_cleanup_errors=True)
    except OSError as error:
        raise UserError(f"{offered.path}: cannot unpack it in {error.filename}: {error.strerror}.") from None
    with scratch:
        folder = Path(os.path.realpath(scratch.name)) / "game"
        try:
            with archive.opened(offered.path) as packed:
                if packed.digest != offered.place.name:  # Consent was for what it held then.
                    raise UserError(f"{offered.path}: it changed while it was being opened. Open it again.")
                packed.unpack(folder)
            yield folder
        except UserError as error:
            raise UserError(str(error).replace(str(folder), str(offered.path))) from None


def _shelf() -> Path:
    if not (home := user_folder()):
        raise UserError("There is no folder to keep games in. Set GOBLINWOOD_HOME to one.")
    return Path(os.path.realpath(home / "games"))


def _pointer(folder: Path) -> Path:
    return _shelf() / f"{consent.name_for(folder)}.txt"
