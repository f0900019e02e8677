"""What the things' drawings share."""

import math
from collections.abc import Mapping

import numpy as np

from ..pixels import Pixels, blank, coords, fill, grid, outlined, paste
from ..sheet import Clip, write_sheet


def bordered(image: Pixels) -> Pixels:
    """Outline a drawing, making room for the line."""
    return outlined(np.pad(image, 1))


def drawn(text: str) -> Pixels:
    return bordered(grid(text))


def write(name: str, clips: Mapping[str, Clip], *, sunk: int | None = None, trim: bool = False) -> None:
    """Write frames of any sizes, centred on the anchor; or standing on it, `sunk` rows into the ground."""
    frames = [frame for clip in clips.values() for frame in clip.frames]
    height, width = (max(frame.shape[axis] for frame in frames) for axis in (0, 1))
    anchor = (width // 2, height // 2 if sunk is None else height - sunk)

    def placed(frame: Pixels) -> Pixels:
        image = blank(width, height)
        top = anchor[1] - frame.shape[0] // 2 if sunk is None else height - frame.shape[0]
        paste(image, frame, anchor[0] - frame.shape[1] // 2, top)
        return image

    same_size = {tag: Clip([*map(placed, clip.frames)], clip.ms, clip.loop) for tag, clip in clips.items()}
    write_sheet(name, same_size, anchor, trim)


def stacked(width: int, height: int, *parts: tuple[Pixels, int, int]) -> Pixels:
    """Parts pasted back to front, each by its top-left corner."""
    image = blank(width, height)
    for part, x, y in parts:
        paste(image, part, x, y)
    return image


def lifted(image: Pixels, rows: int) -> Pixels:
    return np.pad(image, ((0, rows), (0, 0)))


def flame(width: int, height: int, phase: float, colours: str = "XyYZ") -> Pixels:
    """A tongue of fire, at a share of the way through its loop. Colours run from the rim to the core."""
    image = blank(width + 2, height)
    xs, ys = coords(image)
    up = 1 - (ys + 0.5) / height
    turn = phase * math.tau
    centre = (width + 1) / 2 + np.sin(up * 6 - turn) * up * width * 0.2
    girth = np.sqrt(np.clip(up * 5, 0, 1)) * (1 - up**1.5) * width * 0.6
    girth *= 1 + 0.45 * up * np.sin(up * 11 - turn * 2)
    heat = 1 - abs(xs - centre) / np.maximum(girth, 0.01) - up * 0.5
    for colour, least in zip(colours, (-0.36, -0.12, 0.16, 0.5), strict=True):
        fill(image, (heat > least) & (abs(xs - centre) < girth), colour)
    return image
