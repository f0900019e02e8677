"""Finds the art that a level lacks: a broken sheet or backdrop, a missing sheet, a missing tag."""

import ast
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from goblinwood.actors.appearance import Style
from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity, is_base
from goblinwood.actors.prop import Prop
from goblinwood.actors.scenes.performance import cast_as
from goblinwood.actors.scenes.script import Line, Verb, read_script
from goblinwood.check.survey import Survey
from goblinwood.content.game import Game, backdrop_file, music_file, overlay_files
from goblinwood.files import DATA, SPRITES, UserError
from goblinwood.level.model import Level, Placement
from goblinwood.level.problems import Findings, either, guess, nearest, plain
from goblinwood.view import sheets
from goblinwood.view.actors.animation import PHASES, tags_for
from goblinwood.view.tiles.backdrop import Backdrop
from goblinwood.view.tiles.inlays import sheets_of
from goblinwood.view.tiles.palettes import palette_for
from goblinwood.world import World

# What happens to every monster. With no tag for one, nor any that stands in for it, it changes into another.
WALKER_POSES = ("idle", "walk", "jump", "hurt", "dead")
FLYER_POSES = ("fly", "hurt", "dead")
_POSING_VERBS = ("show", "hold")
_TAGS_LISTED = 8


def review_art(level: Level, game: Game) -> Findings:
    """A file that play would refuse is an error. Each class is told of once, at its first object."""
    review = _Review(level, game)
    review.files()
    review.classes()
    review.objects()
    review.scenes()
    return review.findings


class _Review:
    def __init__(self, level: Level, game: Game) -> None:
        self.level, self.game, self.region = level, game, game.region_of(level)
        self.findings = Findings(level.path, level.corner)
        self._seen: set[object] = set()
        sheets.look_in(game.folders)

    def files(self) -> None:
        """Each room's backdrop and the like, and the sheets that replace shipped ones, placed or not."""
        for region in (self.game.region_of(room.level) for room in self.level.rooms):
            for file in (backdrop_file(region), *(file for _, file in overlay_files(region))):
                with self._reading():
                    Backdrop(self.game.asset(file), self.level.pixel_size)
            with self._reading():
                palette_for(self.game, region)
            with self._reading():
                for sheet, tags in zip(sheets_of(region), ([region.bedrock], region.inlays), strict=True):
                    self._tell(_lacks(sheet, list(dict.fromkeys(tags)), "game.toml names") if sheet else "")
        own = [] if self.game.folder == DATA else sorted((self.game.folder / SPRITES.name).glob("*.json"))
        replaced = {path.stem: path.stem for path in own if (SPRITES / path.name).is_file()}
        monsters = {kind.sprites[0] for kind in self.game.kinds.values() if kind.role == "monster"}
        for old, new in (*replaced.items(), *self.region.sheets.items()):
            with self._reading():
                sheet, shipped = sheets.find(new), SPRITES / f"{old}.json"
                if sheet and old not in monsters and shipped.is_file():
                    self._tell(_lacks(sheet, list(sheets.read(shipped).clips), f"the shipped {old} has"))

    def classes(self) -> None:
        for placement in self.level.placements:
            self._class(self.game.catalog.classes[placement.kind], placement)

    def objects(self) -> None:
        """A prop may choose its sheet by a property, as a person does."""
        classes = (self.game.catalog.classes[placement.kind] for placement in self.level.placements)
        if all(kind.sprites is Prop.sprites for kind in classes if issubclass(kind, Prop)):
            return
        for prop in Survey(self.level, self.game).all_props.values():
            if (names := tuple(prop.sprites)) and names[0] not in prop.sheets():
                with self._reading():
                    if sheet := sheets.find(names[0]):
                        self._tell(_lacks(sheet, _words_in(type(prop))[0], "it shows"), prop.placement)
                    else:
                        self._tell(self._missing(prop.kind, names), prop.placement)

    def scenes(self) -> None:
        """The tags, sounds, music and moods that scripts ask for."""
        scenes = [each for each in self.level.placements if isinstance(each.properties.get("script"), str)]
        if not scenes:
            return
        world = Survey(self.level, self.game).world
        for scene in scenes:
            for line in read_script(str(scene.properties["script"])).lines:
                with self._reading():
                    if lack := self._lack_in(line, world):
                        self._tell(f"line {line.number} of its script: {lack}", scene)

    def _lack_in(self, line: Line, world: World) -> str:
        if line.verb is Verb.SHOW and (names := self._sheets_of(line.name, world)) is not None:
            sheet = next(filter(None, map(sheets.find, names)), None)
            return _lacks(sheet, [line.words], "it shows") if sheet else f"{line.name} has no sheet."
        if line.verb is Verb.MOOD and line.words not in (moods := self.game.manifest.moods):
            return f'game.toml has no mood "{line.words}". {guess(line.words, list(moods))}'.strip()
        files = {Verb.SOUND: f"sounds/effects/{line.words}-1.ogg", Verb.MUSIC: music_file(line.words)}
        is_missing = line.verb in files and not self.game.asset(files[line.verb]).is_file()
        return f"there is no file {files[line.verb]}. Add it, or mend the name." if is_missing else ""

    def _sheets_of(self, name: str, world: World) -> Sequence[str] | None:
        """None if nothing has the Name. The world has no monsters, nor anything that waits for a fact."""
        if actor := cast_as(world, name):
            return actor.sprites
        for each in self.level.placements:
            if plain(each.name) == plain(name):
                chosen = str(each.properties.get("sprite", "")).strip()
                return (*filter(None, [chosen]), *self.game.catalog.classes[each.kind].sheets())
        return None

    def _class(self, kind: type[Entity], placement: Placement) -> None:
        if kind in self._seen:
            return
        self._seen.add(kind)
        with self._reading():
            for text in self._faults(kind):
                self._tell(text, placement)
        for name in _words_in(kind)[1]:  # Its missiles, what it drops and whom it calls.
            other = getattr(sys.modules.get(kind.__module__), name, None)
            if isinstance(other, type) and issubclass(other, Entity) and not is_base(other):
                self._class(other, placement)

    def _faults(self, kind: type[Entity]) -> Iterator[str]:
        if not (names := kind.sheets()):
            return
        chosen = kind.stats.sprite if issubclass(kind, Enemy) else ""
        if (sheet := sheets.find(names[0])) is None:
            # A `sprite` that is missing is told of when the map loads.
            if not chosen and (not _borrows_on_purpose(kind) or self._lookalike(names[0])):
                yield self._missing(kind.__name__, names)
            return
        if chosen and sheet.files[0].parent == SPRITES and plain(chosen) != plain(kind.__name__):
            return  # It borrows shipped art on purpose, and makes do with the tags that it finds there.
        if sheet.doubled:
            yield f"{_named(sheet)} has several tags called {either(sheet.doubled)}. Only the last is shown."
        if issubclass(kind, Enemy):
            yield from _monster_faults(kind, sheet)
        if not (
            issubclass(kind, Prop) and kind.appearance.style is Style.SHUTTER
        ):  # That slides one picture.
            shown = [pose for pose in _words_in(kind)[0] if not sheets.borrow(names, _exact(pose))]
            yield _lacks(sheet, shown, f"{kind.__name__} shows")

    def _missing(self, kind: str, names: Sequence[str]) -> str:
        instead = next(filter(sheets.find, names), None)
        result = f"is drawn as {instead}" if instead else "is not drawn"
        advice = self._lookalike(names[0]) or guess(names[0], self._sheet_names()) or "Export one there."
        return f"there is no sheet {SPRITES.name}/{names[0]}.json, so {kind} {result}. {advice}"

    def _lookalike(self, name: str) -> str:
        """Advice, if a file is there that was surely meant to be the sheet."""
        files = sorted((self.game.folder / SPRITES.name).glob("*.*"), key=lambda path: path.suffix != ".json")
        found = next((path for path in files if plain(path.stem) == plain(name)), None)
        if found and found.suffix.lower() == ".json":
            return f"Rename {found.name} to {name}.json."
        return f"{found.name} is there, so export it with its JSON data." if found else ""

    def _sheet_names(self) -> list[str]:
        return [path.stem for folder in self.game.folders for path in (folder / SPRITES.name).glob("*.json")]

    def _tell(self, text: str, placement: Placement | None = None) -> None:
        if text and text not in self._seen:
            self._seen.add(text)
            place = (placement.where, placement.cell(self.level.tile_size)) if placement else ("", None)
            self.findings.warn(text, *place)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            if str(error) not in self._seen:
                self._seen.add(str(error))
                self.findings.error(str(error))


def _borrows_on_purpose(kind: type[Entity]) -> bool:
    """To look like a parent is a choice. To look like a goblin, only because it is an Enemy, is not."""
    if not sheets.best(kind.sheets()):
        return False
    parents = (base for base in kind.__mro__[1:] if issubclass(base, Enemy) and not is_base(base))
    return not issubclass(kind, Enemy) or any(parents) or "sheets" in vars(kind)


def _monster_faults(kind: type[Enemy], sheet: sheets.Sheet) -> Iterator[str]:
    poses = FLYER_POSES if kind.flies else WALKER_POSES
    absent = [pose for pose in poses if not any(map(sheet.tagged, tags_for(pose)))]
    instead = next(filter(sheets.find, kind.sheets()[1:]), None)
    result = f", so it is drawn as {instead} then" if instead else ""
    yield _lacks(sheet, absent, f"{kind.__name__} needs{result}")
    if kind.stats.damage:  # Whatever stands in for these, the player cannot read the attack from it.
        untold = [phase for phase in PHASES[:2] if not any(plain(tag).endswith(phase) for tag in sheet.clips)]
        yield _lacks(sheet, [f"attack_{phase}" for phase in untold], f"{kind.__name__} attacks with")


def _exact(pose: str) -> tuple[str, ...]:
    """The tags that were drawn for a pose."""
    return (pose, f"attack_{pose}") if pose in PHASES else (pose,)


def _lacks(sheet: sheets.Sheet, tags: Sequence[str], user: str) -> str:
    """A warning about those of the tags that the sheet does not have, or "" if it has them all."""
    if not (absent := [tag for tag in tags if not sheet.tagged(tag)]):
        return ""
    listed = absent[:_TAGS_LISTED] + [f"{len(absent) - _TAGS_LISTED} more"] * (len(absent) > _TAGS_LISTED)
    spare = [tag for tag in sheet.clips if plain(tag) not in map(plain, tags)]
    slips = [
        f'Is "{slip}" meant to be {tag}?' for tag in absent[:_TAGS_LISTED] if (slip := nearest(tag, spare))
    ]
    advice = " ".join(slips) or f"Add {'it' if len(absent) == 1 else 'them'}, and export with Tags ticked."
    return f"{_named(sheet)} has no tag {either(listed)}, which {user}. {advice}"


def _named(sheet: sheets.Sheet) -> str:
    return f"{SPRITES.name}/{sheet.files[0].name}"


def _words_in(kind: type) -> tuple[list[str], list[str]]:
    """From the source of a class and its parents: the poses that it shows, and the names that it uses."""
    poses, names = [], []
    for base in kind.__mro__:
        file = getattr(sys.modules.get(base.__module__), "__file__", None)
        if not (file and issubclass(base, Entity) and base is not Entity and Path(file).is_file()):
            continue
        if vars(base).get("_is_base"):
            break
        for node in _nodes_by_class(Path(file).read_bytes()).get(base.__name__, ()):
            match node:
                case ast.Call(ast.Attribute(ast.Name("self"), verb), [pose, *_]) if verb in _POSING_VERBS:
                    poses += _texts(pose)
                case ast.FunctionDef("tag", body=[*_, ast.Return(ast.expr() as pose)]):
                    poses += _texts(pose)
                case ast.Name(name):
                    names.append(name)
    return list(dict.fromkeys(filter(None, poses))), list(dict.fromkeys(names))


@lru_cache(maxsize=64)
def _nodes_by_class(source: bytes) -> dict[str, list[ast.AST]]:
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    return {each.name: [node for part in each.body for node in ast.walk(part)] for each in classes}


def _texts(node: ast.expr) -> list[str]:
    """What `"on"` or `"on" if lit else "off"` can be."""
    if isinstance(node, ast.IfExp):
        return _texts(node.body) + _texts(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []
