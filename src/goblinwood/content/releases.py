"""Past releases, so that an old recording is played with the maps and monsters that it was made with.

Each is a game folder in releases/, which holds only the files that have changed since.
"""

from functools import cache
from pathlib import Path

from goblinwood.content import manifest
from goblinwood.content.catalog import Catalog
from goblinwood.content.game import Game, shipped
from goblinwood.files import DATA, RELEASES


def past_releases() -> list[str]:
    return [path.parent.name for path in RELEASES.glob(f"*/{manifest.NAME}")]


@cache
def release(version: str) -> Game:
    """The shipped game, with the monsters and props that it had then."""
    folder = RELEASES / version
    added = manifest.read(folder / manifest.NAME, shipped().manifest).added_since
    return Game(DATA, shipped().manifest, Catalog(past=folder, without=added), version)


def old_map(version: str, path: Path) -> Path | None:
    """A release's own copy of a shipped map, if the map has changed since."""
    path = path.resolve()
    kept = RELEASES / version / path.relative_to(DATA) if path.is_relative_to(DATA) else None
    return kept if kept and kept.is_file() else None
