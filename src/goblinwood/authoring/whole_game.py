"""What can be wrong with a game, other than inside one of its maps."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from goblinwood.actors.charm import Charm
from goblinwood.actors.prop import Role
from goblinwood.authoring.contents import MAP_SUFFIXES, Contents
from goblinwood.authoring.loose_ends import loose_ends
from goblinwood.authoring.stray_code import replaced_classes
from goblinwood.check.report import Report
from goblinwood.content import manifest
from goblinwood.content.game import Game, assets_named, require_levels
from goblinwood.files import DATA, UserError
from goblinwood.level.model import Level
from goblinwood.level.problems import Problem, nearest
from goblinwood.view import sheets
from goblinwood.view.camera import SIZE
from goblinwood.view.exports.files import read_map_picture
from goblinwood.view.tiles.backdrop import Backdrop

_OTHER_SOUNDS = (".wav", ".mp3", ".flac", ".m4a")


def check_game(game: Game, contents: Contents, *, packing: bool) -> Report:
    """What ties a game to this computer is an error only for `pack`."""
    errors, warnings = list(_unreadable(game, contents)), list(contents.warnings)
    if packing:
        errors += contents.errors
    else:
        warnings += [replace(each, severity="warning") for each in contents.errors]
    for name in contents.names:
        if name.startswith("sounds/") and Path(name).suffix.lower() in _OTHER_SOUNDS:
            warnings.append(Problem(game.folder / name, "warning", "it is never played. Save it as .ogg."))
    warnings += loose_ends(game, contents)
    for name in game.manifest.charms:
        if not issubclass(game.catalog.classes.get(name, object), Charm):
            text = f"charms.{name[:40]} names no Charm, so no shop sells it. Write that class in props/."
            warnings.append(Problem(game.folder / manifest.NAME, "warning", text))
    spare = (name for name in contents.names if name.endswith(MAP_SUFFIXES) and name not in contents.used)
    notes = tuple(f"{name} is not in `levels`, so it is not played or checked" for name in spare)
    notes += tuple(replaced_classes(game))
    return Report(game.folder / manifest.NAME, None, tuple(errors), tuple(warnings), notes=notes)


def maps_of(game: Game) -> list[Path]:
    """Those that playing the whole game loads."""
    return [
        path
        for path in dict.fromkeys(
            [*game.levels, game.village, *game.opening, *game.ending_maps, game.title_level]
        )
        if path and path.is_file()
    ]


def out_of_order(game: Game, level: Level) -> Iterator[Problem]:
    """The whole game follows `levels`, and only `play MAP` follows a map's own `next`."""
    try:
        own, listed = game.next_map(level), game.next_map(replace(level, next=""))
    except UserError:
        return  # The map's own report says so.
    if own and own.resolve() != (listed and listed.resolve()):
        then = listed.name if listed else "its ending"
        text = f"next is {level.next}, and the whole game goes on to {then}. Clear it, or change `levels`."
        yield Problem(level.path, "warning", text, "map properties")


def facts_in(game: Game) -> list[str]:
    """All that can become true: each level's name, and the Name of each prop that makes a fact."""
    facts = [path.stem for path in game.levels]
    for path in maps_of(game):
        with suppress(UserError):  # The map's own report says so.
            facts += [each.name for each in game.catalog.placed(game.load(path), Role.FACT)]
    return facts


def unknown_facts(level: Level, known: Callable[[], list[str]]) -> Iterator[Problem]:
    for room in level.rooms:
        told = set()
        for where, condition in room.level.conditions:
            for fact in (*condition.when, *condition.unless):
                if fact not in known() and fact not in told:
                    told.add(fact)
                    guess = nearest(fact, known())
                    advice = f"Did you mean {guess}?" if guess else "Name a level, or a Captive."
                    text = f'nothing in the game makes "{fact[:40]}" a fact. {advice}'
                    yield Problem(room.level.path, "warning", text, where)


def empty_shops(game: Game, level: Level) -> Iterator[Problem]:
    for each in () if game.manifest.charms else level.placements:
        if any(base.__name__ == "Shop" for base in game.catalog.classes[each.kind].__mro__):
            text = "it has nothing to sell, so it never opens. Add a [charms.CLASS] to game.toml."
            yield level.problem("warning", text, each.where, each.cell(level.tile_size))


def _unreadable(game: Game, contents: Contents) -> Iterator[Problem]:
    own = [game.folder / name for name in contents.names] if game.folder != DATA else []
    backdrops = {
        game.asset(file) for _, file in assets_named(game.manifest) if file.endswith("/backdrop.json")
    }
    for path in own or [game.folder / manifest.NAME]:
        try:
            if path == game.folder / manifest.NAME:
                require_levels(game.folder, game.manifest)
            elif path in (game.world_map, game.world_map_once_won):
                read_map_picture(path)
            elif path in backdrops:
                Backdrop(path, SIZE)
            elif path.parent == game.folder / "sprites" and path.suffix == ".json":
                sheets.read(path)
        except UserError as error:
            yield Problem(path, "error", str(error).removeprefix(f"{path}: "))
