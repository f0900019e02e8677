"""Works out which frames each animation has, and whether it loops.

A tag counts frames as the editor does. Some export options add, drop or reorder frames without changing the
tags, and then only the frames' names tell. Aseprite's are like `imp (layer) #tag 3.aseprite`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from goblinwood.level import limits
from goblinwood.level.problems import either, plain
from goblinwood.view.exports.fields import Fields

UNTAGGED = "idle"  # The one animation of a sheet that has no tags.
DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
# What plays once in a sheet where no tag has `repeat`, which only Aseprite 1.3 and later write.
ONCE = re.compile(
    r".*(windup|strike|recover)(up|down|air|low)?|jump|land|notice|call|hurt|takendown|dead|corpse"
)
_MARKED = re.compile(r"(.+?) *\((once|loop)\)", re.IGNORECASE)  # As in "open (once)".
_EXTENSION = re.compile(r"\.(aseprite|ase|png|gif|jpe?g|bmp|tga|webp|psd)$", re.IGNORECASE)
_LAYER = re.compile(r" \((.+)\)(?: #.+)?$")
_SEPARATORS = " _-./\\:#"
_LONGEST_NAME = 255  # Only the end of a longer one is read.
_IGNORE_EMPTY = "Export it again with Ignore Empty off (in LibreSprite, Trim too)"


@dataclass(frozen=True)
class Tag:
    name: str
    places: Sequence[int]  # Of its frames, in the file's list.
    first: int = 0  # The editor's number for the first of them, from 0.
    direction: str = "forward"
    loops: bool = True

    def played(self) -> list[tuple[int, int]]:
        """Each frame's place in the file and its number in the editor, in the order of play."""
        order = [(place, self.first + step) for step, place in enumerate(self.places)]
        if self.direction.endswith("reverse"):
            order.reverse()
        return order + order[-2:0:-1] if self.direction.startswith("pingpong") else order


class _Name(NamedTuple):
    """A frame's name, taken apart."""

    stem: str
    number: int | None
    from_editor: bool  # It ends in .aseprite or .ase, so it is most likely the editor's default.


def read_tags(meta: Fields, frame_names: Sequence[str], sheet: str) -> list[Tag]:
    names = [_name(text[-_LONGEST_NAME:]) for text in frame_names]
    _refuse_split_layers(names)
    entries = meta.parts("frameTags", [])
    tags = [_tag(entry) for entry in entries]
    if len(tags) > limits.SHEET_TAGS or sum(len(tag.places) for tag in tags) > limits.SHEET_FRAMES:
        raise ValueError(
            f"meta.frameTags is past the limit of {limits.SHEET_TAGS:,} tags, "
            f"or of {limits.SHEET_FRAMES:,} frames in all of them"
        )
    if not tags:
        tags = _from_names(names, sheet)
    elif split := _split_by_tag(tags, names):
        tags = split
    else:
        _check_places(tags, entries, names)
    says_repeat = any("repeat" in entry for entry in entries)
    return [_looped(tag, says_repeat) for tag in tags]


def _name(text: str) -> _Name:
    extension = _EXTENSION.search(text)
    text = text[: extension.start()] if extension else text
    stem = text.rstrip("0123456789")
    number = int(text[len(stem) :]) if stem != text else None
    return _Name(stem.rstrip(_SEPARATORS), number, bool(extension and extension[1].lower().startswith("ase")))


def _tag(entry: Fields) -> Tag:
    first = entry.whole("from", low=0)
    direction = entry.text("direction", "forward").lower()
    if direction not in DIRECTIONS:
        raise entry.misfit("direction", either(DIRECTIONS))
    places = range(first, entry.whole("to", low=first) + 1)
    return Tag(entry.text("name"), places, first, direction, not entry.number("repeat", 0, low=0))


def _looped(tag: Tag, says_repeat: bool) -> Tag:
    if marked := _MARKED.fullmatch(tag.name[:_LONGEST_NAME]):
        return replace(tag, name=marked[1], loops=marked[2].lower() == "loop")
    return replace(tag, loops=False) if not says_repeat and ONCE.fullmatch(plain(tag.name)) else tag


def _refuse_split_layers(names: Sequence[_Name]) -> None:
    """Split layers cannot be put together again: their blend modes are lost."""
    stems = dict.fromkeys(name.stem for name in names if name.from_editor or " #" in name.stem)
    layers = list(dict.fromkeys(found[1] for stem in stems if (found := _LAYER.search(stem))))
    if len(layers) > 1:
        raise ValueError(
            f'frames has the layers "{layers[0]}" and "{layers[1]}" apart. '
            "Export it again with Split Layers off"
        )


def _from_names(names: Sequence[_Name], sheet: str) -> list[Tag]:
    """With no tags, `walk_1.png`, `imp_walk_2.png` and `walk/3.png` are frames of `walk`."""
    groups: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        last = re.split(r"[/\\#]", name.stem)[-1]
        own = re.sub(rf"^{re.escape(sheet)}[ _-]+", "", last, flags=re.IGNORECASE)
        groups.setdefault(own, []).append(place)
    for places in groups.values():  # A packer lists them by size, or with 10 before 2.
        places.sort(key=lambda place: names[place].number or 0)
    if len(groups) == 1:
        return [Tag(UNTAGGED, places) for places in groups.values()]
    resting_first = sorted(groups, key=lambda name: plain(name) != UNTAGGED)
    return [Tag(name, groups[name], groups[name][0]) for name in resting_first]


def _split_by_tag(tags: Sequence[Tag], names: Sequence[_Name]) -> list[Tag] | None:
    """Split Tags writes each tag's frames in turn, under its name. An export of one tag has only those."""
    longest_first = sorted({tag.name for tag in tags}, key=len, reverse=True)
    owner = cache(lambda stem: next((name for name in longest_first if stem.endswith(name)), None))
    groups: dict[str | None, list[int]] = {}
    for place, name in enumerate(names):
        # The number of a tag such as `cut1`, with only one frame, is part of its name.
        groups.setdefault(owner(name.stem) or owner(f"{name.stem}{name.number}"), []).append(place)
        if None in groups:
            return None
    found = [tag for tag in tags if tag.name in groups]
    counted_through = len(groups) > 1 and all(name.number == place for place, name in enumerate(names))
    in_place = all(groups[tag.name] == list(tag.places) for tag in found)
    if counted_through or (in_place and all(tag.places[-1] < len(names) for tag in tags)):
        return None
    short = next((tag for tag in found if len(groups[tag.name]) != len(tag.places)), None)
    if short is None:
        return [replace(tag, places=groups[tag.name]) for tag in found]
    if all(" #" in name.stem for name in names):
        raise ValueError(
            f'the tag "{short.name}" spans {len(short.places)} frames, and {len(groups[short.name])} have '
            "its name. Export it again with Split Tags and Ignore Empty off"
        )
    return None


def _check_places(tags: Sequence[Tag], entries: Sequence[Fields], names: Sequence[_Name]) -> None:
    """Is each frame that a tag names at the place that the editor gives it?"""
    numbers = [name.number for name in names if name.number is not None]
    one_sprite = len({name.stem for name in names}) == 1
    starts, last = [tag.first for tag in tags], max(tag.places[-1] for tag in tags)
    # The editor counts from 0, unless it is given another format for names. Then the tags still fit.
    from_zero = names[0].from_editor and (min(starts), last) != (0, len(names) - 1)
    if one_sprite and len(numbers) == len(names) and numbers == sorted(set(numbers)):
        # Some versions of Aseprite renumber the tags round an empty frame and some do not, so we cannot.
        for due, number in enumerate(numbers[: last + 1], 0 if from_zero else numbers[0]):
            if number != due:
                raise ValueError(f"frames lacks number {due}, so the tags are out of step. {_IGNORE_EMPTY}")
    if from_zero and numbers.count(0) > 1 and starts.count(0) > 1:
        raise ValueError("frames has several sprites, and each counts from 0. Export one to a sheet")
    for tag, entry in zip(tags, entries, strict=True):
        if tag.places[-1] >= len(names):
            raise ValueError(
                f'{entry.where}.to is {tag.places[-1]}, so the tag "{tag.name}" names frames that the sheet '
                f"does not have: its last is {len(names) - 1}. {_IGNORE_EMPTY}, and with all frames"
            )
