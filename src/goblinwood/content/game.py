"""A game: a folder with a game.toml. Whatever is not in that folder comes from the shipped game.

The title screen needs only the game.toml. So the classes and the map loader are imported on first use.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import pairwise
from os.path import isfile, realpath
from pathlib import Path
from typing import TYPE_CHECKING

from goblinwood.actors.progress import MOVES, Start
from goblinwood.content import consent, manifest
from goblinwood.content.manifest import LevelNotes, Manifest, Mood, Region
from goblinwood.files import DATA, RELEASES, UserError
from goblinwood.level.problems import nearest
from goblinwood.version import VERSION

if TYPE_CHECKING:
    from goblinwood.content.catalog import Catalog
    from goblinwood.level.glance import Glance
    from goblinwood.level.load import Progress
    from goblinwood.level.model import Level
    from goblinwood.level.schema import Kind

_MAP_SUFFIXES = ("", ".tmx", ".tmj")


class Game:
    def __init__(
        self, folder: Path, described: Manifest, catalog: Catalog | None = None, release: str = VERSION
    ) -> None:
        self.folder, self.manifest = folder, described
        if catalog:
            self.catalog = catalog
        self.release = release  # Whose monsters and props it has.
        self.folders = tuple(dict.fromkeys((folder, DATA)))  # Where its assets are looked for, in order.
        self.levels = self._paths(described.levels)  # In the order of play.
        self.opening, self.ending_maps = self._paths(described.opening), self._paths(described.ending.maps)
        self.village = self._paths([described.village])[0] if described.village else None
        picture = described.world_map.picture
        self.world_map = self.asset(world_map_file(picture)) if picture else None
        after = described.ending.map_picture
        self.world_map_once_won = self.asset(world_map_file(after)) if after else self.world_map

    def _paths(self, names: Iterable[str]) -> list[Path]:
        return [self.folder / name.replace("\\", "/") for name in names]

    @property
    def main_way(self) -> list[Path]:
        """The levels that lead to the ending: all but those that medals open."""
        return [path for path in self.levels if not self.notes(path.stem).medals]

    @property
    def title(self) -> str:
        return self.manifest.title or manifest.UNTITLED

    @property
    def title_level(self) -> Path | None:
        """What the bot plays behind the title. Unless another is named it is the first, to spoil nothing."""
        named = self.manifest.title_screen.level.replace("\\", "/")
        return self.folder / named if named else next(iter(self.levels), None)

    @cached_property
    def catalog(self) -> Catalog:
        """Unless it was given another, it has the shipped monsters and props."""
        from goblinwood.content.catalog import Catalog

        return Catalog()

    @cached_property
    def kinds(self) -> Mapping[str, Kind]:
        if self.folder != DATA:  # There, a user's monster may have taken a charm's name.
            self._require_charms()
        return self.catalog.kinds(lambda name: self.asset(f"sprites/{name}.json").is_file())

    def _require_charms(self) -> None:
        from goblinwood.actors.charm import Charm

        known = [name for name, kind in self.catalog.classes.items() if issubclass(kind, Charm)]
        for name in (name for name in self.manifest.charms if name not in known):
            guess = nearest(name, known)
            advice = f"Did you mean {guess}?" if guess else f"Write `class {name}(Charm)` in props/."
            raise UserError(f"{self.folder / manifest.NAME}: charms.{name} names no Charm class. {advice}")

    def asset(self, name: str) -> Path:
        """The path of a file such as sounds/music/boss.ogg. If no folder has it, where it should be."""
        return next((folder / name for folder in self.folders if isfile(folder / name)), self.folder / name)  # noqa: PTH113

    def region(self, name: str = "") -> Region:
        regions = self.manifest.regions
        return regions[name] if name else next(iter(regions.values()))

    def region_of(self, level: Level) -> Region:
        """How a level or a side room looks and sounds: its region, with its mood laid over it."""
        return self.manifest.moods.get(level.mood, Mood()).over(self.region(level.region))

    def load(self, path: Path, *, need_player: bool = True, progress: Progress | None = None) -> Level:
        from goblinwood.level.load import load

        moods = {name: mood.by_file_name for name, mood in self.manifest.moods.items()}
        return load(
            path,
            self.kinds,
            list(self.manifest.regions),
            moods=moods,
            need_player=need_player,
            progress=progress,
        )

    def glance(self, path: Path) -> Glance:
        from goblinwood.level.glance import glance

        return glance(path, self.kinds)

    def notes(self, name: str) -> LevelNotes:
        return self.manifest.level.get(name, LevelNotes())

    def start_of(self, level: Level) -> Start:
        """How he first comes to a level: with the moves that those before it give.

        A move that no level gives is his wherever a prop needs it. So is any move, in a map that is no level.
        """
        here, gifts = level.path.resolve(), [self.notes(path.stem).gives for path in self.levels]
        place = next((index for index, path in enumerate(self.levels) if path.resolve() == here), None)
        needed = self.catalog.moves_needed(level)
        moves = needed if place is None else {*gifts[:place], *(needed - set(gifts))}
        return Start(moves=tuple(move for move in MOVES if move in moves))

    def numbered(self, digits: str) -> Path | None:
        """A level's number is the one that its file's name starts with; or else its place in the order."""
        for place, path in enumerate(self.levels, 1):
            own = re.match(r"[0-9]+(?=-)", path.name)
            if (own[0] if own else str(place)).lstrip("0") == digits.lstrip("0"):
                return path
        return None

    def next_map(self, level: Level) -> Path | None:
        """Where a level's Exit leads: to its `next`, or else on through the game. None at the end."""
        if not level.next:
            here = level.path.resolve()
            return next((then for now, then in pairwise(self.main_way) if now.resolve() == here), None)
        named = [level.path.parent / (level.next.replace("\\", "/") + suffix) for suffix in _MAP_SUFFIXES]
        if found := next(filter(isfile, named), None) or self.numbered(level.next):
            return found
        raise UserError(
            f'the next map, "{level.next}", is missing. '
            "Give its path from this map's folder, or a level number."
        )


@cache
def shipped() -> Game:
    return Game(DATA, described(DATA))


def resolve(argument: str) -> Path:
    """The map that MAP stands for on the command line: a path, or a campaign level's number."""
    if not (argument.isascii() and argument.isdigit()):
        return Path(argument)
    if found := shipped().numbered(argument):
        return found
    raise UserError(
        f"There is no campaign level {argument}. Give a map's path, or 1 to {len(shipped().levels)}."
    )


def folder_of(map_path: Path) -> Path:
    """The game folder that a map belongs to: the nearest game.toml above it, or else the shipped game's."""
    above = Path(realpath(map_path)).parents
    return next((folder for folder in above if isfile(folder / manifest.NAME)), DATA)  # noqa: PTH113


def game_of(map_path: Path, *, trust: bool = False) -> Game:
    return game_in(folder_of(map_path), trust=trust)


def game_in(folder: Path, *, trust: bool = False) -> Game:
    """The one way to a game's Python: without consent, its catalog is not told where the folder is."""
    from goblinwood.content.catalog import Catalog

    if folder == DATA or folder.parent == RELEASES:
        return shipped()
    if trust or consent.given(folder):
        return Game(folder, described(folder), Catalog(own=folder))
    if code := consent.code_in(folder):
        raise consent.refusal(folder, code)
    return Game(folder, described(folder), shipped().catalog)


def described(folder: Path) -> Manifest:
    """A folder's game.toml, if the art and the music that it names are there."""
    about = manifest.read(folder / manifest.NAME, Manifest() if folder == DATA else shipped().manifest)
    for key, file in assets_named(about):
        if ".." in re.split(r"[/\\]", file):
            raise UserError(f"{folder / manifest.NAME}: {key} leads out of its folder. Give only a name.")
        if not any(isfile(each / file) for each in (folder, DATA)):  # noqa: PTH113
            raise UserError(f"{folder / manifest.NAME}: {key} needs {file}, which is missing.")
    return about


def require_levels(folder: Path, about: Manifest) -> None:
    """Before a whole game is played or checked. One map can be, while others are yet to be drawn."""
    where = folder / manifest.NAME
    if not about.levels:
        raise UserError(f'{where}: levels lists no maps. Write, for example, levels = ["maps/glade.tmx"].')
    for name, count in Counter(map(manifest.level_name, about.levels)).items():
        if count > 1:
            raise UserError(f"{where}: levels has two maps called {name}. A save knows a level by its name.")
    if about.village and manifest.level_name(about.village) in map(manifest.level_name, about.levels):
        raise UserError(f"{where}: the village has the name of a level. Rename it, or take it out of levels.")
    others = {"title_screen.level": about.title_screen.level, "village": about.village}
    for key, file in [
        *(("levels", each) for each in about.levels),
        *(("opening", each) for each in about.opening),
        *(("ending.maps", each) for each in about.ending.maps),
        *(each for each in others.items() if each[1]),
    ]:
        if not isfile(folder / file.replace("\\", "/")):  # noqa: PTH113
            maps = [path.relative_to(folder).as_posix() for path in (folder / "maps").rglob("*.tm[xj]")]
            by_name = {manifest.level_name(each): each for each in sorted(maps)}
            meant = by_name.get(nearest(manifest.level_name(file), by_name) or "")
            advice = f"Did you mean {meant}?" if meant else "Correct it, or draw the map."
            raise UserError(f"{where}: {key} names {file}, which is missing. {advice}")


def assets_named(about: Manifest) -> Iterator[tuple[str, str]]:
    """Each key of a game.toml that names a picture or a sound, and that file."""
    yield "title_screen.music", music_file(about.title_screen.music)
    if about.world_map.picture:
        yield "world_map.picture", world_map_file(about.world_map.picture)
    if about.ending.map_picture:
        yield "ending.map_picture", world_map_file(about.ending.map_picture)
    if about.world_map.music:
        yield "world_map.music", music_file(about.world_map.music)
    chapters = {f"story.{name}": each for name, each in about.story.items()} | {"ending": about.ending}
    yield from ((f"{key}.music", music_file(each.music)) for key, each in chapters.items() if each.music)
    for name, region in about.regions.items():
        yield from ((f"regions.{name}.{key}", file) for key, file in _files_of(region))
    for name, mood in about.moods.items():
        files = _files_of(mood.over(Region()))
        yield from ((f"moods.{name}.{key}", file) for key, file in files if key in mood.changes)


def _files_of(region: Region) -> Iterator[tuple[str, str]]:
    """Each key of a region that names a file, and that file."""
    yield "backdrop", backdrop_file(region)
    yield "music", music_file(region.music)
    yield "boss_music", music_file(region.boss_music)
    if region.ambience:
        yield "ambience", ambience_file(region.ambience)
    if region.palette:
        yield "palette", palette_file(region)
    yield from overlay_files(region)
    if region.footsteps:
        yield "footsteps", f"sounds/effects/{region.footsteps}-1.ogg"
    for sheet in region.sheets.values():
        yield "sheets", f"sprites/{sheet}.json"


def backdrop_file(region: Region) -> str:
    return f"sprites/backdrops/{region.backdrop}/backdrop.json"


def overlay_files(region: Region) -> Iterator[tuple[str, str]]:
    """What is drawn over the backdrop, from far to near, and in its format: each key, and its file."""
    yield from (("weather", f"sprites/weather/{name}/backdrop.json") for name in region.weather)
    if region.foreground:
        yield "foreground", f"sprites/foregrounds/{region.foreground}/backdrop.json"


def world_map_file(name: str) -> str:
    return f"sprites/world_maps/{name}.png"


def palette_file(region: Region) -> str:
    return f"sprites/palettes/{region.palette}.png"


def ambience_file(name: str) -> str:
    return f"sounds/ambience/{name}.ogg"


def music_file(track: str) -> str:
    return f"sounds/music/{track}.ogg"
