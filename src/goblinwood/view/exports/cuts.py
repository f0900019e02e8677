"""Where each frame lies in a sheet's picture, and where its anchor is."""

from bisect import bisect_right
from typing import NamedTuple

from pygame import Rect

from goblinwood.level import limits
from goblinwood.view.exports.fields import Fields

USUAL_MS = 100  # For a frame with no duration. It is Aseprite's default too.
_UNSET_PIVOT = (0.5, 0.5)  # What TexturePacker writes until it is moved. As feet, it would sink a monster.

Point = tuple[int, int]


class Cut(NamedTuple):
    """One frame. `corner` and `anchor` are on the artist's canvas."""

    area: tuple[int, int, int, int]  # In the picture.
    rotated: bool  # It is packed a quarter turn clockwise.
    corner: Point
    anchor: Point  # Unless a slice gives one.
    ms: int


def frame_entries(data: Fields) -> tuple[list[str], list[Fields]]:
    """The frames' names and the frames, from an array or a hash."""
    frames = data.data.get("frames")
    if isinstance(frames, dict | list) and len(frames) > limits.SHEET_FRAMES:
        raise ValueError(f"frames has {len(frames):,} entries, and the limit is {limits.SHEET_FRAMES:,}")
    if frames is None:
        raise ValueError("frames is missing. Export it again, with its data as JSON Hash or JSON Array")
    if not frames:
        raise ValueError("frames is empty")
    if isinstance(frames, dict):
        return list(frames), [Fields(entry, f'frames["{name}"]') for name, entry in frames.items()]
    entries = data.parts("frames")
    return [entry.text("filename", "") for entry in entries], entries


def read_cut(entry: Fields, picture: Rect) -> Cut:
    frame, trim, canvas = (
        entry.part("frame"),
        entry.part("spriteSourceSize", {}),
        entry.part("sourceSize", {}),
    )
    width, height = frame.whole("w", low=0), frame.whole("h", low=0)
    rotated = bool(entry.data.get("rotated"))
    area = frame.whole("x"), frame.whole("y"), *((height, width) if rotated else (width, height))
    if width and height and not picture.contains(area):
        raise ValueError(
            f"{frame.where} lies outside the {picture.w}x{picture.h} picture. Export the two files together"
        )
    # Inner Padding makes `frame` larger than the drawing on every side.
    drawn = trim.whole("w", width), trim.whole("h", height)
    padding = max(0, min(width - drawn[0], height - drawn[1])) // 2
    corner = trim.whole("x", 0) - padding, trim.whole("y", 0) - padding
    anchor = _own_anchor(entry, canvas.whole("w", drawn[0]), canvas.whole("h", drawn[1]))
    ms = max(1, round(entry.number("duration", USUAL_MS, low=0)))
    return Cut(area if width and height else (0, 0, 0, 0), rotated, corner, anchor, ms)


def _own_anchor(entry: Fields, width: int, height: int) -> Point:
    """TexturePacker's pivot, which is in shares of the canvas; or else the bottom centre."""
    for key in ("pivot", "anchor"):
        if (
            key in entry
            and (share := (entry.part(key).number("x"), entry.part(key).number("y"))) != _UNSET_PIVOT
        ):
            return int(share[0] * width), round(share[1] * height)
    return width // 2, height


class AnchorSlice:
    """The slice called `anchor`. Each of its keys holds from its frame until the next key."""

    def __init__(self, meta: Fields) -> None:
        slices = (part for part in meta.parts("slices", []) if part.text("name").strip().lower() == "anchor")
        keys = next((part.parts("keys", []) for part in slices), [])
        keys.sort(key=lambda key: key.whole("frame", 0))
        self._starts = [key.whole("frame", 0) for key in keys]
        self._points = [_pivot(key) for key in keys]

    def at(self, number: int) -> Point | None:
        """In the editor's frame of that number. The first key also serves the frames before it."""
        return self._points[max(0, bisect_right(self._starts, number) - 1)] if self._points else None


def _pivot(key: Fields) -> Point:
    """Without one, the slice's bottom centre."""
    bounds = key.part("bounds")
    if "pivot" in key:
        x, y = int(key.part("pivot").number("x")), int(key.part("pivot").number("y"))
    else:
        x, y = bounds.whole("w") // 2, bounds.whole("h")
    return bounds.whole("x") + x, bounds.whole("y") + y
