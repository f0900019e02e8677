"""Turns a Tiled file into a Level.

The file is read into a checked tree (sources, tree, from_json), made whole (linking), flattened and
decoded (layers, tiledata), parsed by pytmx (parser), and given its meaning (tiles, objects, terrain).
Then its side rooms are read in the same way, and joined to it (rooms).
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from xml.etree.ElementTree import Element

from goblinwood.engine import cells
from goblinwood.files import UserError
from goblinwood.level import rooms
from goblinwood.level.layers import FlatLayer, flatten, read_cells, undrawn_layers
from goblinwood.level.linking import Linker
from goblinwood.level.model import Level, Patch
from goblinwood.level.objects import ObjectReader
from goblinwood.level.parser import Parsed, number_objects, user_properties
from goblinwood.level.problems import Cell, Fault, Findings, OverLimit, guess, plain, suggestion
from goblinwood.level.properties import map_fields, read_properties
from goblinwood.level.scenery import ImageLayer, Layer, Look, Scenery, StampLayer, TileLayer
from goblinwood.level.schema import Kind
from goblinwood.level.sources import Sources
from goblinwood.level.terrain import Terrain
from goblinwood.level.tiles import TileFacts, Tiles
from goblinwood.level.workload import DrawingLoad

__all__ = ["MapError", "Progress", "load"]

Progress = Callable[[float], None]  # Told, now and then, what fraction of the work is done.

HERO = "Player"
_DECODING_SHARE = 0.5  # Of the time to load a large map.
_UNKNOWN_TILES_LISTED = 10  # For each layer. A lost tileset can leave thousands.


class MapError(UserError):
    """A map that cannot be played. Its text has a line for each error, then for each warning."""

    def __init__(self, findings: Findings, sources: Iterable[Path], level: Level | None = None) -> None:
        self.errors = tuple(findings.errors)
        self.warnings = tuple(findings.warnings)
        self.sources = tuple(sources)  # Saving one of these may mend it.
        self.level = level  # Set when the terrain is sound, and only objects or properties are at fault.
        super().__init__("\n".join(map(str, self.errors + self.warnings)))


def load(
    path: Path | str,
    kinds: Mapping[str, Kind],
    regions: Sequence[str] = (),
    *,
    moods: Mapping[str, bool] = MappingProxyType({}),
    need_player: bool = True,
    progress: Progress | None = None,
) -> Level:
    """Load a map in any format that Tiled saves, with its side rooms, or raise a MapError.

    `moods` tells of each whether a map with its name has it without asking.
    """
    main = _load_one(Path(path), kinds, regions, moods, need_player, progress)
    findings, sources = Findings(main.path, main.corner, warnings=list(main.warnings)), list(main.sources)

    def read_room(room_path: Path, before: Level) -> Level:
        """Unless it names a region, it has that of the map before it. In that region, so with its mood."""
        usual_first = sorted(regions, key=lambda name: name != before.region)
        try:
            room = _load_one(room_path, kinds, usual_first, moods, False)
        except MapError as error:
            findings.errors += error.errors
            findings.warnings += error.warnings
            raise MapError(findings, (*sources, *error.sources)) from None
        sources.extend(room.sources)
        return room if room.mood or room.region != before.region else replace(room, mood=before.mood)

    try:
        level = rooms.join(main, kinds, read_room, findings)
    except Fault as fault:
        findings.error(str(fault))
    if findings.errors:
        raise MapError(findings, (*sources, *findings.missing))
    return level


def _load_one(
    path: Path,
    kinds: Mapping[str, Kind],
    regions: Sequence[str],
    moods: Mapping[str, bool],
    need_player: bool,
    progress: Progress | None = None,
) -> Level:
    findings, sources = Findings(path), Sources()
    try:
        loader = _Loader(sources.document(path, "map"), kinds, sources, findings, progress)
        level = loader.level(regions, moods, need_player)
    except Fault as fault:
        findings.error(str(fault))
        raise MapError(findings, sources.paths) from None
    if findings.errors:
        raise MapError(findings, sources.paths, level if loader.sound else None)
    return level


class _Loader:
    def __init__(
        self,
        root: Element,
        kinds: Mapping[str, Kind],
        sources: Sources,
        findings: Findings,
        progress: Progress | None,
    ) -> None:
        if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
            raise Fault(f"the map is {orientation}, and only orthogonal maps work. Start an orthogonal one.")
        self.root, self.kinds, self.sources, self.findings = root, kinds, sources, findings
        self.progress = progress or (lambda done: None)
        self.tile_size = int(root.attrib["tilewidth"]), int(root.attrib["tileheight"])
        number_objects(root, findings)
        linker = Linker(findings.path, sources, findings)
        linker.link(root)
        self.layers = list(flatten(root, Look()))
        self.extent = read_cells(
            root, self.layers, findings, lambda done: self.progress(done * _DECODING_SHARE)
        )
        findings.corner = self.extent.topleft
        self.parsed = Parsed(findings.path, root, linker.tilesets, self.layers)
        self.tiles = Tiles(self.parsed.map, linker.tilesets, sources, findings)
        self.terrain = Terrain(self.extent.size, self.tile_size)
        self.objects = ObjectReader(kinds, self.tiles, self.terrain, findings)
        self.sound = not findings.errors  # Every file was read, so what seems to be missing really is.
        self.unknown_classes: set[str] = set()

    def level(self, regions: Sequence[str], moods: Mapping[str, bool], need_player: bool) -> Level:
        settings, remarks = read_properties(user_properties(self.parsed.map.properties), map_fields(regions))
        for remark in remarks:
            self.findings.add(remark, "map properties")
        scenery = replace(self._read_layers(), areas=tuple(self.terrain.areas))
        cells.floor_ladder_tops(self.terrain.cells, self.extent.w)
        if self.sound:
            self.objects.check_links()
        if need_player:
            self._check_hero()
        self.progress(1)
        return Level(
            self.findings.path,
            self.extent.size,
            self.tile_size,
            self.terrain.cells,
            tuple(self.objects.placements),
            title=str(settings.get("title", "")).strip(),
            region=str(settings.get("region", regions[0] if regions else "")),
            mood=self._mood(str(settings.get("mood", "")).strip(), moods),
            next=str(settings.get("next", "")).strip(),
            corner=self.extent.topleft,
            scenery=scenery,
            conditions=(
                *((layer.where, layer.look.condition) for layer in self.layers if layer.look.condition),
                *self.objects.conditions,
            ),
            patches=tuple(
                Patch(when, each.cells, tuple(each.areas)) for when, each in self.terrain.conditional.items()
            ),
            sources=tuple(self.sources.paths),
            warnings=tuple(self.findings.warnings),
        )

    def _mood(self, named: str, moods: Mapping[str, bool]) -> str:
        if named in moods:
            return named
        if named:
            advice = guess(named, moods) or "Add it to game.toml, or clear the property."
            self.findings.warn(f'there is no mood "{named[:40]}". {advice}', "map properties")
        stem = self.findings.path.stem
        return stem if moods.get(stem) else ""

    def _read_layers(self) -> Scenery:
        back: list[Layer] = []
        front: list[Layer] = []
        side, work = back, DrawingLoad(self.tile_size)
        readers = {"layer": self._tile_layer, "imagelayer": self._image_layer, "objectgroup": self._objects}
        for index, layer in enumerate(self.layers):
            self.progress(_DECODING_SHARE + (1 - _DECODING_SHARE) * index / len(self.layers))
            placed = len(self.objects.placements)
            drawn = readers[layer.element.tag](layer, index)
            if drawn and layer.visible:
                work.add(drawn, layer.where)
                side.append(drawn)
                if (mode := layer.element.get("mode", "normal")) != "normal":
                    self.findings.warn(
                        f"the blend mode {mode} is drawn as Normal. Choose Normal.", layer.where
                    )
            if any(placement.kind == HERO for placement in self.objects.placements[placed:]):
                side = front
        x, y = (float(self.root.get(name, 0)) for name in ("parallaxoriginx", "parallaxoriginy"))
        order = self.root.get("renderorder", Scenery.render_order)
        undrawn = tuple((self.findings.undrawn + undrawn_layers(self.root, self.layers)).items())
        return Scenery(tuple(back), tuple(front), undrawn, self._from_corner(x, y), order)

    def _tile_layer(self, layer: FlatLayer, index: int) -> TileLayer | None:
        area = layer.shifted(layer.area, self.tile_size).move(-self.extent.x, -self.extent.y)

        def first_cell(gid: int) -> Cell:
            row, column = divmod(layer.gids.index(gid), area.w)
            return area.x + column, area.y + row

        facts: dict[int, TileFacts] = {}
        unknown = 0
        for gid, number in self.parsed.gids(index).items():
            try:
                tile = facts[gid] = self.tiles[number]
            except OverLimit:
                raise
            except Fault as fault:
                self.findings.error(str(fault), layer.where, first_cell(gid))
                self.sound, unknown = False, unknown + 1
                if unknown == _UNKNOWN_TILES_LISTED:
                    break
                continue
            if tile.class_name and not tile.bits and tile.class_name not in self.unknown_classes:
                self.unknown_classes.add(tile.class_name)
                self.findings.warn(self._warning_about(tile.class_name), layer.where, first_cell(gid))
        if unknown or not facts:
            return None
        if meaningful := [gid for gid, tile in facts.items() if tile.bits]:
            self.terrain.under(layer.look.condition).paint(
                area, layer.gids, {0: 0} | {gid: tile.bits for gid, tile in facts.items()}
            )
            if layer.look.parallax != (1, 1):
                text = "with parallax, tiles that have a class are not drawn where they act. Use plain tiles."
                self.findings.warn(text, layer.where, first_cell(meaningful[0]))
        look = self._look(layer, layer.area.x * self.tile_size[0], layer.area.y * self.tile_size[1])
        pictures = {gid: tile.picture for gid, tile in facts.items() if tile.picture}
        return TileLayer(look, area.size, memoryview(layer.gids).toreadonly(), pictures)

    def _warning_about(self, tile_class: str) -> str:
        if plain(tile_class) in map(plain, self.kinds):
            return f"this {tile_class} tile on a tile layer is only a picture. Put it on an object layer."
        return f'unknown tile class "{tile_class}" is ignored. {suggestion(tile_class, cells.BY_CLASS)}'

    def _image_layer(self, layer: FlatLayer, index: int) -> ImageLayer | None:
        image = layer.element.find("image")
        if image is not None and (source := image.get("source")):
            repeat = layer.element.get("repeatx") == "1", layer.element.get("repeaty") == "1"
            with self.findings.about(layer.where):
                picture = self.sources.image(Path(source), image.get("trans", ""))
                return ImageLayer(self._look(layer), picture, repeat)
        return None

    def _objects(self, layer: FlatLayer, index: int) -> StampLayer | None:
        offset = self._look(layer).offset
        read = [
            (thing.y, self.objects.read(thing, offset, layer.look.condition))
            for thing in self.parsed.objects(index)
        ]
        if layer.element.get("draworder") != "index":
            read.sort(key=lambda pair: pair[0])
        stamps = tuple(stamp for _, stamp in read if stamp)
        return StampLayer(replace(layer.look, offset=(0, 0)), stamps) if stamps else None

    def _look(self, layer: FlatLayer, x: float = 0, y: float = 0) -> Look:
        return replace(
            layer.look, offset=self._from_corner(layer.look.offset[0] + x, layer.look.offset[1] + y)
        )

    def _from_corner(self, x: float, y: float) -> tuple[float, float]:
        return x - self.extent.x * self.tile_size[0], y - self.extent.y * self.tile_size[1]

    def _check_hero(self) -> None:
        heroes = [placement for placement in self.objects.placements if placement.kind == HERO]
        if len(heroes) > 1:
            ids = f"{', '.join(str(hero.id) for hero in heroes[:-1])} and {heroes[-1].id}"
            text = f"there are {len(heroes)} {HERO} objects. Delete all but one."
            self.findings.error(text, f"objects {ids}", heroes[-1].cell(self.tile_size))
        elif not heroes and self.sound:
            text = f"the {HERO} is missing. Add a point object with the class {HERO}."
            if any(self.kinds[placement.kind].is_passage for placement in self.objects.placements):
                text += " If this is a side room, open the map that leads to it."
            self.findings.error(text)
