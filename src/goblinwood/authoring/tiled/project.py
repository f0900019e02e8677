"""Brings the Tiled project in a game's maps/ up to date, and notices edits to it that can have no effect."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, parse

from goblinwood.authoring.tiled import classes, commands, templates
from goblinwood.authoring.tiled.classes import Table
from goblinwood.authoring.tiled.ledger import Ledger, write, xml
from goblinwood.content import library
from goblinwood.content.game import Game
from goblinwood.files import DATA, IN_CHECKOUT, UserError
from goblinwood.level.problems import Problem

SUFFIX = ".tiled-project"
OBJECT_TYPES = "objecttypes.xml"  # Where Tiled 1.8 looks for classes. Later ones use the project.
OLDEST_TILED = 1080  # Later versions then go on writing `type`, which every version reads.


def find(game: Game) -> Path | None:
    return min((path for path in (game.folder / "maps").glob(f"*{SUFFIX}") if path.is_file()), default=None)


def follow(game: Game) -> list[Problem]:
    """Refresh the project, if the game has one and is not an installed copy. Returns what got in the way."""
    installed = not IN_CHECKOUT if game.folder == DATA else library.is_installed(game.folder)
    if installed or not (path := find(game)):
        return []
    game.kinds  # noqa: B018 - A mistake in a class is an error, and no fault of the project's.
    try:
        refresh(game, path)
    except UserError as error:
        cause = str(error).removeprefix(f"{path}: ")
        return [Problem(path, "warning", f"it may be out of date: {cause}")]
    return []


def refresh(game: Game, path: Path, *, afresh: bool = False) -> None:
    """What the author has added or changed stays, unless `afresh`."""
    maps, every = path.parent, classes.classes_of(game)
    ledger = Ledger() if afresh else Ledger.read(maps)
    with _blaming(path):
        project, object_types = ({}, Element("objecttypes")) if afresh else _read(path)
        before = deepcopy(project), xml(object_types)
        own = commands.OF_THE_CHECKOUT if game.folder == DATA else commands.of_this_copy()
        commands.merge(project.setdefault("commands", []), own, ledger)
        project.setdefault("compatibilityVersion", OLDEST_TILED)
        project.setdefault("folders", ["."])
        project["objectTypesFile"] = project.get("objectTypesFile") or OBJECT_TYPES
        project["propertyTypes"] = classes.merge_types(project.get("propertyTypes", []), every, ledger)
        classes.merge_object_types(object_types, every, ledger)
        classes.note_defaults(every, ledger)
        try:
            if _by_name(project) != _by_name(before[0]):
                write(maps, path.name, _text(project))
            if xml(object_types) != before[1]:
                write(maps, OBJECT_TYPES, xml(object_types))
            templates.refresh(game, maps, ledger, afresh=afresh)
        finally:
            ledger.write(maps)


def edited_defaults(game: Game) -> list[Problem]:
    """Tiled saves no default into a map, so the game never sees one that was changed there."""
    if not (path := find(game)):
        return []
    ledger, by_name = Ledger.read(path.parent), {each.name: each for each in classes.classes_of(game)}
    texts = {}
    try:
        with _blaming(path):
            project, object_types = _read(path)
            found = list(classes.defaults_in(project.get("propertyTypes", []), object_types))
    except UserError:
        return []  # `follow` says so.
    for owner, name, value in found:
        each = by_name.get(owner)
        if each and (field := each.fields.get(name)) and classes.is_edited(each, name, value, ledger):
            edited, real = (classes.shown(one, field) or '""' for one in (value, field.default))
            advice = (
                "the map's own properties" if each.role == "map" else f"the class {owner}, or on one object"
            )
            texts[owner, name] = (
                f"{owner}'s default {name} is {edited} here, and the game uses {real}: stats live in code. "
                f"Set it in {advice}, and put the default back."
            )
    return [Problem(path, "warning", text) for text in texts.values()]


def portable(path: Path) -> bytes:
    """The project without the commands that name this computer's Python. The next `play` adds them again."""
    ledger = Ledger.read(path.parent)
    with _blaming(path):
        project = json.loads(path.read_bytes())
        project["commands"] = [
            one for one in project.get("commands", ()) if not commands.is_ours(one, ledger)
        ]
    return _text(project)


def _read(path: Path) -> tuple[Table, Element]:
    types = path.with_name(OBJECT_TYPES)
    project = json.loads(path.read_bytes()) if path.exists() else {}
    return project, parse(types).getroot() if types.exists() else Element("objecttypes")


def _by_name(project: Table) -> Table:
    """Tiled sorts each class's members when it saves, which is no reason to write the file again."""
    types = project.get("propertyTypes", ())
    members = [{member["name"]: member for member in each.get("members", ())} for each in types]
    return project | {"propertyTypes": [each | {"members": members[at]} for at, each in enumerate(types)]}


def _text(project: Table) -> bytes:
    return (json.dumps(project, indent=1) + "\n").encode()


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot write {error.filename}: {error.strerror}.") from None
    except (ValueError, ParseError, RecursionError, LookupError, TypeError, AttributeError):
        raise UserError(
            f"{path}: it, {OBJECT_TYPES} or {templates.TILESET} is damaged. Restore an older copy."
        ) from None
