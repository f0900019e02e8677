"""Sprite sheets: sprites/NAME.json as a sprite editor exports it, and the picture that it names."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from pathlib import Path, PureWindowsPath

import pygame

from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.files import DATA, SPRITES, UserError
from goblinwood.level import limits
from goblinwood.level.problems import plain
from goblinwood.view.colours import Colour
from goblinwood.view.exports.cuts import AnchorSlice, Cut, frame_entries, read_cut
from goblinwood.view.exports.fields import Fields
from goblinwood.view.exports.files import read_json, read_picture
from goblinwood.view.exports.tags import read_tags

TICK_MS = 1000 / TICKS_PER_SECOND
CHOICES_KEPT = 512  # Of a clip for some sheets and tags.
COPIES_KEPT = 192  # Of turned pictures, and of rims: enough for a screen of actors.


class Frame:
    """A picture cropped to its visible pixels, and where its corner lies from the anchor. It faces right."""

    __slots__ = ("image", "left", "top")

    def __init__(self, image: pygame.Surface, left: int, top: int) -> None:
        self.image, self.left, self.top = image, left, top

    def look(self, facing: int = 1, fill: Colour | None = None) -> pygame.Surface:
        """The picture turned the given way; with `fill`, as a flat silhouette. Shared: do not draw on it."""
        return _changed(self.image, facing < 0, fill) if facing < 0 or fill else self.image

    def rim(self, colour: Colour, opacity: int = 255) -> "Frame":
        """A line round its top and sides."""
        return _rim(self, colour, opacity)

    def upside_down(self) -> "Frame":
        """It hangs from its anchor."""
        return Frame(pygame.transform.flip(self.image, False, True), self.left, -self.top - self.image.height)

    def corner(self, x: int, y: int, facing: int = 1) -> tuple[int, int]:
        """Where the picture's top-left corner goes to put the anchor at (x, y)."""
        return x + (self.left if facing >= 0 else -self.left - self.image.width), y + self.top

    def draw(
        self, surface: pygame.Surface, x: int, y: int, facing: int = 1, fill: Colour | None = None
    ) -> None:
        if facing >= 0 and not fill:  # As most are.
            surface.blit(self.image, (x + self.left, y + self.top))
        else:
            surface.blit(self.look(facing, fill), self.corner(x, y, facing))


@lru_cache(COPIES_KEPT)
def _changed(image: pygame.Surface, flipped: bool, fill: Colour | None) -> pygame.Surface:
    image = pygame.transform.flip(image, flipped, False)
    return silhouette(image, fill) if fill else image


@lru_cache(COPIES_KEPT)
def _rim(frame: Frame, colour: Colour, opacity: int) -> Frame:
    shape = pygame.mask.from_surface(frame.image)
    line = pygame.Mask((frame.image.width + 2, frame.image.height + 1))
    for offset in ((0, 1), (2, 1), (1, 0)):
        line.draw(shape, offset)
    line.erase(shape, (1, 1))
    image = line.to_surface(setcolor=(*colour, opacity), unsetcolor=(0, 0, 0, 0))
    return Frame(image, frame.left - 1, frame.top - 1)


@dataclass(frozen=True, eq=False)
class Clip:
    """The frames of one tag."""

    frames: Sequence[Frame]
    ends: Sequence[int]  # When each frame ends, in ms from the start.
    loops: bool

    @property
    def ms(self) -> int:
        return self.ends[-1]

    def at(self, ms: float) -> Frame:
        """The frame after so long. A clip that does not loop holds its last."""
        ends = self.ends
        if len(ends) == 1:
            return self.frames[0]
        return self.frames[bisect_right(ends, ms % ends[-1] if self.loops else ms, 0, len(ends) - 1)]

    def through(self, share: float) -> Frame:
        """The frame at a share of the way through, for a clip stretched to fit the simulation."""
        return self.at(share * self.ms)


@dataclass(frozen=True, eq=False)
class Sheet:
    clips: Mapping[str, Clip]  # In the file's order: the first is the resting look.
    files: tuple[Path, Path]
    doubled: tuple[str, ...] = ()  # Names that several tags have. The last of them is used.

    @cached_property
    def first(self) -> Clip:
        return next(iter(self.clips.values()))

    @cached_property
    def _by_plain_name(self) -> Mapping[str, Clip]:
        return {plain(name): clip for name, clip in self.clips.items()}

    def tagged(self, tag: str) -> Clip | None:
        """Letter case and separators do not matter: `Attack Windup` is `attack_windup`."""
        return self.clips.get(tag) or self._by_plain_name.get(plain(tag))

    def clip(self, tag: str) -> Clip:
        """If an edit has removed the tag, the wrong picture is better than a crash."""
        return self.tagged(tag) or self.first


def silhouette(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    """A copy in one flat colour."""
    flat = image.copy()
    flat.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    flat.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return flat


_loaded: dict[str, Sheet | None] = {}  # None records that there is no such file.
_own_folders: list[Path] = []


def look_in(games: Sequence[Path]) -> None:
    """Take sheets from these game folders before the shipped one."""
    folders = [game / SPRITES.name for game in games if game != DATA]
    if folders != _own_folders:
        _own_folders[:] = folders
        forget()


def forget(*names: str) -> None:
    """Free some sheets, or else all. Each is read again when it is next used."""
    for name in names or list(_loaded):
        _loaded.pop(name, None)
    best.cache_clear()


def _path(name: str) -> Path:
    paths = [folder / f"{name}.json" for folder in (*_own_folders, SPRITES)]
    return next((path for path in paths if path.is_file()), paths[0])


def find(name: str) -> Sheet | None:
    """The sheet of that name, read on first use, or None if there is none."""
    if name not in _loaded:
        path = _path(name)
        _loaded[name] = read(path) if path.is_file() else None
    return _loaded[name]


def sheet(name: str) -> Sheet:
    """A sheet that the game cannot do without."""
    found = find(name)
    if found is None:
        raise UserError(f"{SPRITES / name}.json is missing. Restore it, or install the game again.")
    return found


def borrow(names: Iterable[str], tags: Sequence[str]) -> Clip | None:
    """From the first of the sheets that has any of the tags, the first of the tags that it has."""
    for name in names:
        if found := find(name):
            for tag in tags:
                if clip := found.tagged(tag):
                    return clip
    return None


@lru_cache(CHOICES_KEPT)
def best(names: tuple[str, ...], tags: tuple[str, ...] = ()) -> Clip | None:
    """What `borrow` finds; failing that, the resting look. None only if none of the sheets exists."""
    if clip := borrow(names, tags):
        return clip
    for name in names:
        if found := find(name):
            return found.first
    return None


def files() -> list[Path]:
    """The files to watch: those of every sheet asked for so far, even one that does not exist yet."""
    return [path for name in _loaded for path in _files_of(name)]


def reload(path: Path) -> None:
    """Read again the sheets that use a changed file. On a UserError the last good one stays in use."""
    for name in _loaded:
        if path in _files_of(name):
            _loaded[name] = read(_path(name))
            best.cache_clear()


def _files_of(name: str) -> Sequence[Path]:
    found = _loaded[name]
    return found.files if found else (_path(name), _path(name).with_suffix(".png"))


def read(path: Path) -> Sheet:
    """Read a sheet, or raise a UserError that names the field or the export option at fault."""
    try:
        return _parse(Fields(read_json(path)), path)
    except ValueError as error:
        raise UserError(f"{path}: cannot use this sprite sheet: {error}.") from None


def _parse(data: Fields, path: Path) -> Sheet:
    names, entries = frame_entries(data)
    meta = data.part("meta", {})
    tags, anchors = read_tags(meta, names, path.stem), AnchorSlice(meta)
    # LibreSprite and old versions of Aseprite name the picture by its full path on the artist's computer.
    picture_path = path.parent / PureWindowsPath(meta.text("image", f"{path.stem}.png")).name
    picture = read_picture(picture_path, "meta.image")
    cuts = [read_cut(entry, picture.get_rect()) for entry in entries]
    areas = {(cut.area, cut.rotated) for cut in cuts}  # Frames that look alike may share one.
    if sum(width * height for (_, _, width, height), _ in areas) > limits.IMAGE_PIXELS:
        raise ValueError(f"frames covers more than {limits.IMAGE_PIXELS:,} pixels, which is the limit")
    cropped = {(area, rotated): _crop(picture.subsurface(area), rotated) for area, rotated in areas}

    @cache
    def frame(cut: Cut, anchor: tuple[int, int]) -> Frame:
        image, x, y = cropped[cut.area, cut.rotated]
        return Frame(image, cut.corner[0] + x - anchor[0], cut.corner[1] + y - anchor[1])

    clips = {}
    for tag in tags:
        played = [(cuts[place], anchors.at(number)) for place, number in tag.played()]
        frames = [frame(cut, anchor or cut.anchor) for cut, anchor in played]
        clips[tag.name] = Clip(frames, list(accumulate(cut.ms for cut, _ in played)), tag.loops)
    doubled = [name for name, count in Counter(tag.name for tag in tags).items() if count > 1]
    return Sheet(clips, (path, picture_path), tuple(doubled))


def _crop(whole: pygame.Surface, rotated: bool) -> tuple[pygame.Surface, int, int]:
    """The visible part of a frame, and where its corner was."""
    if rotated and whole.width:
        whole = pygame.transform.rotate(whole, 90)
    visible = whole.get_bounding_rect()
    image = pygame.Surface(visible.size, pygame.SRCALPHA)
    image.blit(whole, (0, 0), visible)
    return image, visible.x, visible.y
