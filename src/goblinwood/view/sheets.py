"""Sprite sheets: sprites/NAME.json in Aseprite's export format, and the picture that it names."""

import json
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import pygame

from goblinwood.engine.units import TICKS_PER_SECOND
from goblinwood.files import DATA, SPRITES, UserError
from goblinwood.view.colours import Colour

TICK_MS = 1000 / TICKS_PER_SECOND
MAX_JSON_BYTES = 4 * 2**20
UNTAGGED = "idle"  # The one clip of a sheet that has no tags.


class Frame:
    """A picture cropped to its visible pixels, and where its corner lies from the anchor. It faces right."""

    __slots__ = ("_looks", "_rims", "image", "left", "top")

    def __init__(self, image: pygame.Surface, left: int, top: int) -> None:
        self.image, self.left, self.top = image, left, top
        self._looks: dict[tuple[bool, Colour | None], pygame.Surface] = {(False, None): image}
        self._rims: dict[tuple[Colour, int], Frame] = {}

    def look(self, facing: int = 1, fill: Colour | None = None) -> pygame.Surface:
        """The picture turned the given way; with `fill`, as a flat silhouette. Shared: do not draw on it."""
        key = (facing < 0, fill)
        if key not in self._looks:
            image = pygame.transform.flip(self.image, facing < 0, False)
            self._looks[key] = silhouette(image, fill) if fill else image
        return self._looks[key]

    def rim(self, colour: Colour, opacity: int = 255) -> "Frame":
        """A line round its top and sides."""
        if (colour, opacity) not in self._rims:
            shape = pygame.mask.from_surface(self.image)
            line = pygame.Mask((self.image.width + 2, self.image.height + 1))
            for offset in ((0, 1), (2, 1), (1, 0)):
                line.draw(shape, offset)
            line.erase(shape, (1, 1))
            image = line.to_surface(setcolor=(*colour, opacity), unsetcolor=(0, 0, 0, 0))
            self._rims[colour, opacity] = Frame(image, self.left - 1, self.top - 1)
        return self._rims[colour, opacity]

    def corner(self, x: int, y: int, facing: int = 1) -> tuple[int, int]:
        """Where the picture's top-left corner goes to put the anchor at (x, y)."""
        return x + (self.left if facing >= 0 else -self.left - self.image.width), y + self.top

    def draw(
        self, surface: pygame.Surface, x: int, y: int, facing: int = 1, fill: Colour | None = None
    ) -> None:
        surface.blit(self.look(facing, fill), self.corner(x, y, facing))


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
        return self.frames[bisect_right(ends, ms % ends[-1] if self.loops else ms, hi=len(ends) - 1)]

    def through(self, share: float) -> Frame:
        """The frame at a share of the way through, for a clip stretched to fit the simulation."""
        return self.at(share * self.ms)


@dataclass(frozen=True, eq=False)
class Sheet:
    clips: Mapping[str, Clip]  # In the file's order: the first is the resting look.
    files: tuple[Path, Path]

    @cached_property
    def first(self) -> Clip:
        return next(iter(self.clips.values()))

    def clip(self, tag: str) -> Clip:
        """If an edit has removed the tag, the wrong picture is better than a crash."""
        return self.clips.get(tag) or self.first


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
        _loaded.clear()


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
                if tag in found.clips:
                    return found.clips[tag]
    return None


def best(names: Sequence[str], tags: Sequence[str] = ()) -> Clip | None:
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


def _files_of(name: str) -> Sequence[Path]:
    found = _loaded[name]
    return found.files if found else (_path(name), _path(name).with_suffix(".png"))


def read(path: Path) -> Sheet:
    """Read a sheet exported as an array or a hash, trimmed or not."""
    try:
        if path.stat().st_size > MAX_JSON_BYTES:
            raise ValueError(f"it is larger than {MAX_JSON_BYTES // 2**20} MB")
        return _parse(json.loads(path.read_bytes()), path)
    except KeyError as error:
        cause = f"it has no {error} entry"
    except (TypeError, AttributeError, IndexError, OverflowError, RecursionError):
        cause = "it is not laid out as Aseprite's JSON"
    except (OSError, ValueError, pygame.error) as error:
        cause = str(error).rstrip(".")
    raise UserError(f"{path}: cannot use this sprite sheet: {cause}. Export it again, with its JSON data.")


def _parse(data: Any, path: Path) -> Sheet:
    meta = data["meta"]
    entries = list(data["frames"].values()) if isinstance(data["frames"], dict) else data["frames"]
    if not entries:
        raise ValueError("it has no frames")
    # Old versions of Aseprite name the picture by its full path on the artist's computer.
    picture_path = path.with_name(meta["image"].replace("\\", "/").rpartition("/")[2])
    picture = pygame.image.load(picture_path)
    anchor = _anchor(meta, entries[0]["sourceSize"])
    frames = [_frame(picture, entry, anchor) for entry in entries]
    durations = [max(1, int(entry["duration"])) for entry in entries]
    clips = {}
    for tag in meta.get("frameTags") or [{"name": UNTAGGED, "from": 0, "to": len(frames) - 1}]:
        order = _order(tag, len(frames))
        ends = list(accumulate(durations[index] for index in order))
        clips[str(tag["name"])] = Clip([frames[index] for index in order], ends, not tag.get("repeat"))
    return Sheet(clips, (path, picture_path))


def _anchor(meta: Any, size: Any) -> tuple[int, int]:
    """The pivot of the slice called "anchor"; without one, the bottom centre."""
    keys = [part["keys"][0] for part in meta.get("slices", ()) if part["name"].strip().lower() == "anchor"]
    key = keys[0] if keys else {"bounds": {"x": 0, "y": 0} | size}
    bounds = key["bounds"]
    pivot = key.get("pivot", {"x": bounds["w"] // 2, "y": bounds["h"]})
    return int(bounds["x"] + pivot["x"]), int(bounds["y"] + pivot["y"])


def _frame(picture: pygame.Surface, entry: Any, anchor: tuple[int, int]) -> Frame:
    if entry.get("rotated"):
        raise ValueError("its frames are packed rotated")
    area = pygame.Rect([entry["frame"][key] for key in "xywh"])
    if not picture.get_rect().contains(area):
        raise ValueError(f"a frame lies outside the {picture.width}x{picture.height} picture")
    whole = picture.subsurface(area)
    visible = whole.get_bounding_rect()
    image = pygame.Surface(visible.size, pygame.SRCALPHA)
    image.blit(whole, (0, 0), visible)
    trim = entry["spriteSourceSize"]
    return Frame(image, int(trim["x"]) + visible.x - anchor[0], int(trim["y"]) + visible.y - anchor[1])


def _order(tag: Any, count: int) -> list[int]:
    """The indices of a tag's frames, as they are played."""
    if not 0 <= tag["from"] <= tag["to"] < count:
        raise ValueError(f"the tag {tag['name']!r} names frames that the sheet does not have")
    direction = tag.get("direction", "forward")
    order = list(range(tag["from"], tag["to"] + 1))
    if direction.endswith("reverse"):
        order.reverse()
    return order + order[-2:0:-1] if direction.startswith("pingpong") else order
