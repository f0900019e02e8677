"""Brings a map's tilesets and templates into its own tree, so that the tree stands alone."""

from pathlib import Path
from xml.etree.ElementTree import Element

from goblinwood.level.problems import Fault, Findings
from goblinwood.level.sources import Sources, locate
from goblinwood.level.tiledata import GID_BITS
from goblinwood.level.tree import SHAPES

_INSIDE_TILED = (":/", "qrc:/")  # As in :/automap-tiles.tsx, whose tiles mean something only to Tiled.
_SPARE_GIDS = 1 << 20  # Room left for the last tileset, when a template brings one more.


class Linker:
    """Afterwards, `tilesets` holds each tileset by its first gid, or None for one that failed to load."""

    def __init__(self, path: Path, sources: Sources, findings: Findings) -> None:
        self.tilesets: dict[int, Element | None] = {}
        self._path = path
        self._sources = sources
        self._findings = findings
        self._first_gids: dict[Path, int] = {}
        self._templates: dict[str, Element | None] = {}

    def link(self, root: Element) -> None:
        for layer in root.iter("imagelayer"):
            self._resolve_images(layer, self._path)
        for tileset in root.findall("tileset"):
            self._add_tileset(tileset, int(tileset.get("firstgid", 1)), self._path)
        for thing in root.iter("object"):
            reference = thing.attrib.pop("template", None)
            if reference is None:
                continue
            if reference not in self._templates:
                self._templates[reference] = None
                with self._findings.about(f"object {thing.get('id', '')}"):
                    self._templates[reference] = self._template(locate(self._path, reference))
            if (template := self._templates[reference]) is not None:
                _inherit(thing, template)

    def _add_tileset(self, tileset: Element, first_gid: int, owner: Path) -> None:
        self.tilesets[first_gid] = None
        if tileset.get("source", "").startswith(_INSIDE_TILED):
            return
        with self._findings.about(""):
            if reference := tileset.get("source"):
                owner = locate(owner, reference)
                self._first_gids[owner] = first_gid
                tileset = self._sources.document(owner, "tileset")
                if "source" in tileset.attrib:
                    raise Fault(
                        f"the tileset {owner} refers to itself or to another tileset. "
                        "Point the map at the file that holds the tiles."
                    )
            tileset.set("firstgid", str(first_gid))
            self._resolve_images(tileset, owner)
            self.tilesets[first_gid] = tileset

    def _template(self, path: Path) -> Element:
        root = self._sources.document(path, "template")
        thing, tileset = root.find("object"), root.find("tileset")
        if thing is None:
            raise Fault(f"the template {path} holds no object. Save it again from Tiled.")
        if "template" in thing.attrib:
            raise Fault(f"the template {path} refers to itself or to another template. Detach it in Tiled.")
        if gid := int(thing.get("gid", 0)):
            if tileset is None or (gid & GID_BITS) < int(tileset.get("firstgid", 1)):
                raise Fault(f"the template {path} has a tile but not its tileset. Save it again from Tiled.")
            own_first_gid = int(tileset.get("firstgid", 1))
            thing.set("gid", str(gid - own_first_gid + self._first_gid(tileset, path)))
        for own in ("id", "x", "y"):
            thing.attrib.pop(own, None)
        return thing

    def _first_gid(self, tileset: Element, template: Path) -> int:
        """Where a template's tileset starts in the map's numbering. The map need not list it."""
        first_gid = self._first_gids.get(locate(template, tileset.get("source", "")))
        if first_gid is None:
            first_gid = max(self.tilesets, default=0) + _SPARE_GIDS
            self._add_tileset(tileset, first_gid, template)
        return first_gid

    def _resolve_images(self, element: Element, owner: Path) -> None:
        for image in element.iter("image"):
            if reference := image.get("source"):
                image.set("source", str(locate(owner, reference)))
            elif data := image.findtext("data"):
                image.set("source", str(self._sources.keep_image(owner, data)))


def _inherit(thing: Element, template: Element) -> None:
    """Give an instance whatever it does not override. Of two properties with one name, the later wins."""
    if thing.get("gid") == "0":  # What Tiled saves for a flipped instance if the map lacks its tileset.
        del thing.attrib["gid"]
    thing.attrib = template.attrib | thing.attrib
    has_shape = any(child.tag in SHAPES for child in thing)
    thing[:0] = [child for child in template if not (has_shape and child.tag in SHAPES)]
