"""Finds the names in a game.toml that match nothing, where the game would only pass over them.

A name that the game cannot do without, such as a level's or a track's, is refused when the file is read.
"""

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from goblinwood.actors.enemy import Enemy
from goblinwood.actors.entity import Entity
from goblinwood.audio.cues import CUES
from goblinwood.authoring.contents import MAP_SUFFIXES
from goblinwood.content import manifest, modules
from goblinwood.content.game import Game, shipped
from goblinwood.content.manifest import Manifest, Region
from goblinwood.engine.machine import states_of
from goblinwood.files import DATA, SOUNDS, SPRITES, UserError
from goblinwood.level.problems import guess, plain
from goblinwood.view import sheets
from goblinwood.view.tiles.inlays import BEDROCK, INLAYS

LONGEST_SHOWN = 40  # Letters of a name.


def unknown_names(game: Game, files: Collection[str]) -> Iterator[str]:
    """`files`: the game's own, as paths from its folder."""
    names = _Names(game, files)
    yield from names.of_sheets()
    yield from names.of_effects()
    if game.folder != DATA:  # These are told from slips by comparing them with the shipped ones.
        yield from names.of_topics()
        yield from names.of_moods_and_regions()
        yield from names.of_tags()


class _Names:
    def __init__(self, game: Game, files: Collection[str]) -> None:
        self._game, self._about, self._files = game, game.manifest, files
        self._base = Manifest() if game.folder == DATA else shipped().manifest
        self._maps = {manifest.level_name(name) for name in self._files if name.endswith(MAP_SUFFIXES)}

    def of_sheets(self) -> Iterator[str]:
        yield from self._no_sheet(dict.fromkeys(self._about.strides, "strides"))
        keys: dict[str, str] = {}  # Each name, with the first table that has it. Others inherit it.
        for name, region in self._about.regions.items():
            keys |= {old: f"regions.{name}.sheets" for old in region.sheets if old not in keys}
        for name, mood in self._about.moods.items():
            keys |= {old: f"moods.{name}.sheets" for old in mood.changes.get("sheets", ()) if old not in keys}
        yield from self._no_sheet(keys)

    def of_effects(self) -> Iterator[str]:
        """An effect needs no file to be silenced: it is enough that some event could ask for it."""
        if not (own := [name for name in self._about.sounds.silent if name not in self._base.sounds.silent]):
            return
        files = sorted({name.rpartition("-")[0] for name in self._stems(f"{SOUNDS.name}/effects/*.ogg")})
        attacks = {
            (sheet, state)
            for kind in self._game.catalog.classes.values()
            if issubclass(kind, Enemy)
            for sheet in kind.sheets()[:1]
            for state in states_of(kind)
        }
        patterns = {pattern for cues in CUES.values() for cue in cues for pattern in cue.names}
        parts = {"sprite": _any_of(self._sheets), "attack": _any_of({state for _, state in attacks})}
        parts |= {"footsteps": _any_of(files), "what": _any_of(files), "voice": ".+"}
        asked = "|".join(pattern.format(**parts) for pattern in patterns)
        for name in (name for name in own if not re.fullmatch(asked, name)):
            pairs = {*attacks, *((sheet, "attack") for sheet in self._sheets)}
            special = (each for each in patterns if each.startswith("{sprite}"))
            known = {each.format(sprite=sheet, attack=state) for each in special for sheet, state in pairs}
            text = f'sounds.silent has "{name[:LONGEST_SHOWN]}", and nothing plays such an effect.'
            yield _advised(text, name, [*files, *sorted(known)])

    def of_topics(self) -> Iterator[str]:
        """A monster's code may put a topic's name together, so there only a near miss is told of."""
        code = self._text_of(".py")
        known = [*self._base.barks, *re.findall(r"""\bbark\(\s*["'](\w+)["']""", code)]
        for topic in (topic for topic in self._about.barks if topic not in known):
            is_named = f'"{topic}"' in code or f"'{topic}'" in code
            if not is_named and (guess(topic, known) or not re.search(r"""\bbark\(\s*[^"'\s]""", code)):
                yield _advised(
                    f"barks.{topic[:LONGEST_SHOWN]} is a topic that no enemy speaks on.", topic, known
                )

    def of_moods_and_regions(self) -> Iterator[str]:
        """Those that nothing asks for, and that are named nearly like a map or like a shipped one."""
        about, base = self._about, self._base
        own = [name for name, mood in about.moods.items() if mood.by_file_name]
        others = [*sorted(self._maps - set(own)), *(name for name in base.moods if name not in own)]
        for name in (name for name in own if name not in self._maps and name not in base.moods):
            if (advice := guess(name, others)) and not self._is_asked_for(f'"{name}"', f"mood {name}"):
                yield f"moods.{name} is not the name of a map, and no map asks for it. {advice}"
        for name in (name for name in about.regions if name not in base.regions):
            if (advice := guess(name, base.regions)) and not self._is_asked_for(f'"{name}"', f"'{name}'"):
                yield f"regions.{name} is a new region, and no map is in it. {advice}"

    def of_tags(self) -> Iterator[str]:
        """In the moods that a script or the ending may choose. A map's own report covers the rest."""
        for name, mood in self._about.moods.items():
            if mood.by_file_name and name not in self._maps:
                own = mood.over(Region())
                for key, tags in ((BEDROCK, [own.bedrock] * bool(own.bedrock)), (INLAYS, own.inlays)):
                    known = self._tags_of(key, mood) if tags else []
                    for tag in (tag for tag in tags if known and plain(tag) not in map(plain, known)):
                        text = (
                            f'moods.{name}.{key} has "{tag[:LONGEST_SHOWN]}", which is no tag of that sheet.'
                        )
                        yield _advised(text, tag, known)

    def _tags_of(self, sheet: str, mood: manifest.Mood) -> list[str]:
        """In any region that the mood is laid over."""
        sheets.look_in(self._game.folders)
        names = {mood.over(region).sheets.get(sheet, sheet) for region in self._about.regions.values()}
        try:
            return [tag for found in map(sheets.find, sorted(names)) if found for tag in found.clips]
        except UserError:  # A broken sheet is told of where it is read.
            return []

    def _no_sheet(self, keys: dict[str, str]) -> Iterator[str]:
        for name in (name for name in keys if name not in self._sheets):
            yield _advised(f"{keys[name]}.{name[:LONGEST_SHOWN]} names no sprite sheet.", name, self._sheets)

    @cached_property
    def _sheets(self) -> list[str]:
        """A class answers to its own sheet's name, even while it borrows another."""
        catalog = self._game.catalog
        written = (each for code in catalog.code.values() for each in vars(code.module).values())
        kinds = [
            each for each in written if isinstance(each, type) and issubclass(each, Entity)
        ]  # Missiles too.
        of_classes = (sheet for kind in (*catalog.classes.values(), *kinds) for sheet in kind.sheets())
        return sorted({*self._stems(f"{SPRITES.name}/*.json"), *of_classes})

    def _stems(self, pattern: str) -> Iterator[str]:
        return (path.stem for folder in self._game.folders for path in folder.glob(pattern))

    def _is_asked_for(self, *ways: str) -> bool:
        text = self._text_of(manifest.NAME, *MAP_SUFFIXES).lower()
        return any(way.lower() in text for way in ways)

    def _text_of(self, *endings: str) -> str:
        files = (modules.read(self._game.folder / name) for name in self._files if name.endswith(endings))
        return b"\n".join(filter(None, files)).decode(errors="replace")


def _any_of(names: Collection[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, names))})"


def _advised(text: str, name: str, known: Collection[str]) -> str:
    return f"{text} {guess(name, known) or 'Correct it, or take it out.'}"
