"""What the things' drawings share."""

from collections.abc import Mapping

import numpy as np

from ..pixels import Pixels, blank, grid, outlined, paste
from ..sheet import Clip, write_sheet


def bordered(image: Pixels) -> Pixels:
    """Outline a drawing, making room for the line."""
    return outlined(np.pad(image, 1))


def drawn(text: str) -> Pixels:
    return bordered(grid(text))


def write(name: str, clips: Mapping[str, Clip], *, sunk: int | None = None) -> None:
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
    write_sheet(name, same_size, anchor)
