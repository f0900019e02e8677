"""Reads a game.toml: a game's title, levels, regions, moods and story."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import Any

from goblinwood.actors.progress import MOVES, Difficulty
from goblinwood.files import UserError
from goblinwood.from_json import UnknownField, rebuild, shown
from goblinwood.level.problems import either, guess

NAME = "game.toml"
FORMAT = 1
UNTITLED = "Untitled"
COLOURS = ("green", "gold", "red", "blue", "teal", "violet")
MOST_BYTES = 1_000_000
CHARM_SLOTS, MOST_CHARM_SLOTS = 2, 6
DIFFICULTY_LIMITS = {"hearts": (-4, 20), "harm": (0, 10), "tells": (0.5, 3), "notice": (0.1, 10)}


@dataclass(frozen=True)
class Region:
    backdrop: str = ""  # A folder in sprites/backdrops/.
    music: str = ""  # A track in sounds/music/.
    boss_music: str = "boss"  # The track that takes over while a boss fights.
    ambience: str = ""  # A loop in sounds/ambience/.
    footsteps: str = ""  # An effect in sounds/effects/.
    grass: bool = False  # The ground under its story pages has grass, and not stones.
    lava: bool = False  # An animated hazard glows.
    lantern: bool = False  # The hero has a light round him.
    sheets: dict[str, str] = field(default_factory=dict)  # Those that it draws in place of others.
    palette: str = ""  # A picture in sprites/palettes/, which swaps the colours of the tiles.
    weather: tuple[str, ...] = ()  # Folders in sprites/weather/.
    foreground: str = ""  # A folder in sprites/foregrounds/.
    bedrock: str = ""  # A tag of the sheet `bedrock`: the pattern of deep ground.
    inlays: tuple[str, ...] = ()  # Tags of the sheet `inlays`, which are scattered deep in the ground.


@dataclass(frozen=True)
class Mood:
    """What one level changes about its region."""

    changes: dict[str, Any] = field(default_factory=dict)  # Fields of Region.
    by_file_name: bool = True  # A map of its name has it. Not so in a game that only inherits it.

    def over(self, region: Region) -> Region:
        sheets = region.sheets | self.changes.get("sheets", {})
        return replace(region, **self.changes | {"sheets": sheets})


@dataclass(frozen=True)
class Chapter:
    title: str = ""
    pages: tuple[str, ...] = ()
    region: str = ""  # Whose backdrop is behind it. Unset: the one that it opens, or the first.
    music: str = ""  # Unset: its region's, or the track "ending".


@dataclass(frozen=True)
class LastChapter(Chapter):
    maps: tuple[str, ...] = ()  # Scenes that are played before its pages.
    mood: str = ""  # Whose backdrop is behind its pages and the credits, in place of the region's.
    village_mood: str = ""  # The one that the village has once the game is won.
    title_mood: str = ""  # The same for the level behind the title screen.
    map_picture: str = ""  # The world map's, once the game is won.


@dataclass(frozen=True)
class WorldMap:
    picture: str = ""  # In sprites/world_maps/. Unset: the first region's backdrop.
    village: tuple[int, int] | None = None  # Its place on the picture.
    music: str = ""  # Unset: the title screen's.


@dataclass(frozen=True)
class LevelNotes:
    par: int = 0  # Seconds. Unset: it has none.
    gives: str = ""  # The move that finishing it earns.
    place: tuple[int, int] | None = None  # On the world map, in pixels.
    medals: int = 0  # How many unlock it. Such a level is off the main way.
    charm_slots: int = 0  # How many charms he can wear once it is behind him.


@dataclass(frozen=True)
class Ware:
    """A charm, as the shop shows it."""

    title: str = ""
    text: str = ""
    price: int = 0  # Coins.


@dataclass(frozen=True)
class TitleScreen:
    level: str = ""  # The map that the bot plays behind it. Unset: the first level.
    music: str = "title"
    colour: str = COLOURS[0]  # Of the title's letters, where there is no sprites/logo.json.
    new_game: str = "Begin the story."  # These three are the lines under the menu's rows.
    ending: str = "See how it all ended."
    quit: str = "Come back soon."


@dataclass(frozen=True)
class Sounds:
    silent: tuple[str, ...] = ()


@dataclass(frozen=True)
class Manifest:
    title: str = ""
    id: str = ""  # With the title, it tells this game's save from another's.
    author: str = ""
    about: str = ""  # A sentence for the list of games.
    levels: tuple[str, ...] = ()
    level: dict[str, LevelNotes] = field(default_factory=dict)  # By name.
    opening: tuple[str, ...] = ()  # Scenes that are played before the first level.
    world_map: WorldMap = WorldMap()
    village: str = ""  # The map that he returns to between levels.
    charms: dict[str, Ware] = field(default_factory=dict)  # By class.
    difficulties: dict[str, Difficulty] = field(default_factory=dict)  # Unset: the shipped game's.
    title_screen: TitleScreen = TitleScreen()
    regions: dict[str, Region] = field(default_factory=dict)
    moods: dict[str, Mood] = field(default_factory=dict)
    story: dict[str, Chapter] = field(default_factory=dict)  # By region, or by level.
    ending: LastChapter = LastChapter()
    strides: dict[str, tuple[int, int]] = field(default_factory=dict)  # By sheet.
    sounds: Sounds = Sounds()
    barks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # What enemies say, by topic.
    added_since: tuple[str, ...] = ()  # For a past release: the files of monsters and props that it lacked.


def level_name(file: str) -> str:
    """What a save and the story call a level: its file's name, without the folder or the suffix."""
    return PureWindowsPath(file).stem  # This kind of path takes either slash.


def read(path: Path, base: Manifest) -> Manifest:
    """`base` has the regions, moods, strides and silent sounds that the file adds to."""
    try:
        return _build(_table(path), base)
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UserError(f"{path}: this is not UTF-8 text. Save the file as UTF-8.") from None
    except RecursionError:
        raise UserError(f"{path}: it is nested too deeply.") from None
    except UnknownField as error:
        raise UserError(f"{path}: {error}. {_advice_on_key(error)}") from None
    except ValueError as error:
        text = str(error).replace(" should be an object, ", " should be a [table], ")  # As TOML calls it.
        raise UserError(f"{path}: {text}{'' if text.endswith('?') else '.'}") from None


def _advice_on_key(error: UnknownField) -> str:
    if error.where and error.name in vars(Manifest()):
        return f"If it is the game's own, move {error.name} above the first [heading]."
    also = ["like"] if "backdrop" in error.known else [] if error.where else ["format"]
    known = [name for name in (*error.known, *also) if name != "added_since"]
    return guess(error.name, known) or f"Use {either(known)}."


def _advice_on_syntax(message: str, text: str) -> str:
    """What was most likely meant, from the line that TOML could not read."""
    number = re.search(r"at line (\d+)", message)
    line = text.split("\n")[int(number[1]) - 1].strip() if number else ""
    if re.search("[\u2018\u2019\u201c\u201d]", re.sub(r'"[^"]*"', "", line)):
        return '. Use straight quotes, ", in place of curly ones'
    if re.search("Unescaped|hex value", message):
        return ". Write / in a path, and not \\"
    if re.search("overwrite|twice", message):
        return ". That key or heading is already there, further up"
    if "Unclosed array" in message:
        return ". Put a comma after each item, and ] after the last"
    if "Invalid value" in message and re.search(r"=\s*(True|False)\b", line):
        return ". Write true and false in small letters"
    if "Invalid value" in message and re.search(r"=[\s\[]*[^\W\d]", line):
        return '. Put text in "quotes"'
    return ""


def _table(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"it may be {MOST_BYTES // 1_000_000} MB at most")
    text = path.read_text(encoding="utf-8-sig")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{error}{_advice_on_syntax(str(error), text)}") from None
    if isinstance(table.get("level"), list | str):
        raise ValueError("level is for tables, as in [level.glade]. Did you mean levels?")
    if (version := rebuild(int, table.pop("format", FORMAT), "format")) > FORMAT:
        raise ValueError(f"it is in format {version}, and this game reads {FORMAT}. Update the game")
    return table


def _build(table: dict[str, Any], base: Manifest) -> Manifest:
    written = table.pop("regions", {})
    if not isinstance(written, dict):
        raise ValueError("regions should be tables, as in [regions.swamp]")
    moods = _moods(table.pop("moods", {}), base.moods)
    own = replace(rebuild(Manifest, table), moods=moods)
    regions = dict(base.regions)
    for name, fields in written.items():
        regions[name] = _region(name, fields, regions)
    of_regions = sorted(own.story.keys() - set(map(level_name, own.levels)))
    for name in (*of_regions, *(each.region for each in (*own.story.values(), own.ending) if each.region)):
        if name not in regions:
            text = f"the story names the region {shown(name)}, which is no region or level"
            raise ValueError(_guessing(text, name, [*regions, *map(level_name, own.levels)]))
    for key in ("mood", "village_mood", "title_mood"):
        if (mood := getattr(own.ending, key)) not in ("", *moods):
            raise ValueError(_guessing(f"ending.{key} is {shown(mood)}, which is no mood", mood, moods))
    if own.title_screen.colour not in COLOURS:
        raise ValueError(
            f"title_screen.colour should be {either(COLOURS)}, not {shown(own.title_screen.colour)}"
        )
    if any(min(speeds) < 1 for speeds in own.strides.values()):
        raise ValueError("strides should be 1 or more")
    _check_growth(own)
    own = replace(own, difficulties=own.difficulties or base.difficulties)
    sounds = Sounds(base.sounds.silent + own.sounds.silent)
    return replace(
        own, regions=regions, strides=base.strides | own.strides, sounds=sounds, barks=base.barks | own.barks
    )


def _guessing(text: str, name: str, known: Iterable[str]) -> str:
    return f"{text}. {advice}" if (advice := guess(name, known)) else text


def _check_growth(own: Manifest) -> None:
    for name, notes in own.level.items():
        if name not in map(level_name, own.levels):
            text = f"level.{name} is not in levels. Give a map's name, without its folder or .tmx"
            raise ValueError(_guessing(text, name, map(level_name, own.levels)))
        if notes.gives not in ("", *MOVES):
            raise ValueError(f"level.{name}.gives should be {either(MOVES)}, not {shown(notes.gives)}")
        if min(notes.par, notes.medals) < 0:
            raise ValueError(f"level.{name}: par and medals should be 0 or more")
        if not 0 <= notes.charm_slots <= MOST_CHARM_SLOTS:
            raise ValueError(f"level.{name}.charm_slots should be from 0 to {MOST_CHARM_SLOTS}")
    if own.levels and all(own.level.get(level_name(file), LevelNotes()).medals for file in own.levels):
        raise ValueError("every level needs medals, so none can be played. Take medals out of the first")
    for name, ware in own.charms.items():
        if ware.price < 0:
            raise ValueError(f"charms.{name}.price should be 0 or more")
    for name, difficulty in own.difficulties.items():
        for key, (low, high) in DIFFICULTY_LIMITS.items():
            if not low <= getattr(difficulty, key) <= high:
                raise ValueError(f"difficulties.{name}.{key} should be from {low} to {high}")


def _region(name: str, fields: object, known: dict[str, Region]) -> Region:
    """Whatever it leaves out comes from the region that it is `like`; or from its namesake, or the first."""
    if not isinstance(fields, dict):
        raise ValueError(f"regions.{name} should be a table, as in [regions.{name}]")
    like = rebuild(str, fields.pop("like", ""), f"regions.{name}.like")
    if like and like not in known:
        raise ValueError(f"regions.{name}.like is {shown(like)}. Name a region before it: {', '.join(known)}")
    model = known.get(like or name) or next(iter(known.values()), Region())
    return replace(model, **_changes(fields, f"regions.{name}"))


def _moods(written: object, inherited: dict[str, Mood]) -> dict[str, Mood]:
    if not isinstance(written, dict):
        raise ValueError("moods should be tables, as in [moods.glade]")
    moods = {name: replace(mood, by_file_name=False) for name, mood in inherited.items()}
    for name, fields in written.items():
        if not isinstance(fields, dict):
            raise ValueError(f"moods.{name} should be a table, as in [moods.{name}]")
        like = rebuild(str, fields.pop("like", ""), f"moods.{name}.like")
        if like and like not in moods:
            raise ValueError(f"moods.{name}.like is {shown(like)}. Name a mood before it: {', '.join(moods)}")
        moods[name] = Mood(moods.get(like, Mood()).changes | _changes(fields, f"moods.{name}"))
    return moods


def _changes(fields: dict[str, Any], where: str) -> dict[str, Any]:
    """The fields of a Region that a table sets, each held to its type."""
    checked = rebuild(Region, fields, where)
    return {name: getattr(checked, name) for name in fields}
