"""Opens the files that make up a map, each once, and remembers which they were."""

import os
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString, ExpatError, ParserCreate

import pygame

from goblinwood.files import MAPS, SPRITES
from goblinwood.level import limits
from goblinwood.level.pictures import TooLarge, decode
from goblinwood.level.problems import Fault, OverLimit
from goblinwood.level.tree import TreeBuilder

_BLOCK_BYTES = 1 << 18
# A map that was made in the install's maps/ has no "maps" in its paths.
_SHIPPED_TAIL = re.compile(r".*/(?:(?P<map>(?:tilesets|templates)/.+)|sprites/(?P<sprite>.+))")
_BEFORE_TEXT = b"\xef\xbb\xbf \t\r\n"  # A byte order mark, and white space.


def beside(owner: Path, reference: str) -> Path:
    """The file that `owner` means by `reference`. As in Tiled, `..` undoes a name even if it is a link."""
    return Path(os.path.normpath(owner.absolute().parent / reference.replace("\\", "/")))


def locate(owner: Path, reference: str) -> Path:
    """As `beside`. But a shipped file that is missing there is taken from this install."""
    path = beside(owner, reference)
    tail = _SHIPPED_TAIL.fullmatch(path.as_posix())
    if tail and not os.path.lexists(path):
        shipped = SPRITES / tail["sprite"] if tail["sprite"] else MAPS / tail["map"]
        if os.path.isfile(shipped):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
            return shipped
    return path


class Sources:
    """The map, its tilesets, its templates and their images."""

    def __init__(self) -> None:
        self.paths: dict[Path, None] = {}  # In order, with those that were missing.
        self._images: dict[tuple[Path, str], pygame.Surface] = {}
        self._stored: dict[Path, str] = {}
        self._pixels = 0

    def document(self, path: Path, expected: str) -> Element:
        """Read a map, tileset or template, whether it was saved as XML or JSON."""
        name = "the file" if expected == "map" else f"the {expected} {path}"
        with self._open(path, name) as file:
            try:
                root = _parse(file)
            except OverLimit:
                raise
            except Fault as fault:
                raise Fault(f"{name} {fault}. Save it again from Tiled, or restore an older copy.") from None
        if root.tag != expected:
            found = f"a {root.tag}, " if root.tag in ("map", "tileset", "template") else ""
            raise Fault(f"{name} is {found}not a {expected}. Choose a {expected} that Tiled saved.")
        return root

    def keep_image(self, owner: Path, base64: str) -> Path:
        """Give a name, by which `image` knows it, to an image that is stored inside a map or tileset."""
        path = owner.with_name(f"{owner.name}#{len(self._stored) + 1}")
        self._stored[path] = base64
        return path

    def image(self, path: Path, transparent: str = "") -> pygame.Surface:
        """An image with an alpha channel. `transparent` is a colour to leave out, as AARRGGBB."""
        if (path, transparent) not in self._images:
            picture = self._decode(path)
            if transparent:
                key = pygame.Color("#" + transparent[2:])
                pygame.transform.threshold(picture, picture, key, set_color=(0, 0, 0, 0), inverse_set=True)
            self._images[path, transparent] = picture
        return self._images[path, transparent]

    def _decode(self, path: Path) -> pygame.Surface:
        try:
            picture = decode(self._image_bytes(path), path.suffix, limits.IMAGE_PIXELS - self._pixels)
        except (pygame.error, ValueError):
            raise Fault(f"the image {path} is damaged or not a picture. Save it again as PNG.") from None
        except TooLarge as size:
            raise OverLimit(
                f"the image {path} is {size}, which takes the map's images past the limit of "
                f"{limits.IMAGE_PIXELS:,} pixels. Use smaller ones."
            ) from None
        self._pixels += picture.width * picture.height
        with_alpha = pygame.Surface(picture.size, pygame.SRCALPHA)
        with_alpha.blit(picture)
        return with_alpha

    def _image_bytes(self, path: Path) -> bytes:
        if path in self._stored:
            return b64decode(self._stored[path])
        with self._open(path, f"the image {path}") as file:
            return file.read()

    @contextmanager
    def _open(self, path: Path, name: str) -> Iterator[BinaryIO]:
        self.paths[path.absolute()] = None
        try:
            if not path.exists():
                raise Fault(f"{name} does not exist. Put it there, or correct the path.")
            if not path.is_file():
                raise Fault(f"{name} is a folder or a device. Name an ordinary file.")
            if (size := path.stat().st_size) > limits.FILE_BYTES:
                raise OverLimit(
                    f"{name} is {size / 2**20:.1f} MB, and the limit is {limits.FILE_BYTES >> 20} MB. "
                    "Choose a compressed Tile Layer Format in Map > Map Properties, or make it smaller."
                )
            with path.open("rb") as file:
                yield file
        except OSError as error:
            raise Fault(f"{name} cannot be read: {error.strerror or error}.") from None


def _parse(file: BinaryIO) -> Element:
    builder = TreeBuilder()
    block = file.read(_BLOCK_BYTES)
    first = block.lstrip(_BEFORE_TEXT)[:1]
    if not first:
        raise Fault("is empty")
    try:
        if first == b"{":
            from goblinwood.level.from_json import parse_json, quote_cells

            parse_json(quote_cells(block + file.read()).decode("utf-8-sig"), builder)
        else:
            parser = ParserCreate()
            parser.buffer_text = True  # A layer then arrives in a few large pieces, not line by line.
            parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
            parser.CharacterDataHandler = builder.data
            while block:
                parser.Parse(block)
                block = file.read(_BLOCK_BYTES)
            parser.Parse(b"", True)
    except ExpatError as error:
        raise Fault(f"is damaged at line {error.lineno} ({ErrorString(error.code)})") from None
    except (LookupError, ValueError):
        raise Fault("is not UTF-8 text") from None
    return builder.root
