"""Pack animations into a PNG and a JSON file in Aseprite's export format."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import OPAQUE, RGB
from .pixels import Pixels, blank, paste

ROOT = Path(__file__).parents[2]
SPRITES = ROOT / "sprites"


@dataclass(frozen=True)
class Clip:
    """One tag of a sheet. `ms` is one duration for every frame, or one each."""

    frames: Sequence[Pixels]
    ms: int | Sequence[int] = 100
    loop: bool = True

    @property
    def durations(self) -> Sequence[int]:
        return [self.ms] * len(self.frames) if isinstance(self.ms, int) else self.ms


def write_png(image: Pixels, path: Path, alpha: np.ndarray | None = None, colours: np.ndarray = RGB) -> None:
    """Write palette indices as RGBA. With no `alpha` for each pixel, only index 0 is transparent."""
    path.parent.mkdir(parents=True, exist_ok=True)
    alpha = OPAQUE[image] if alpha is None else alpha
    Image.fromarray(np.dstack([colours[image], alpha])).save(path, optimize=True)


def write_sheet(
    name: str,
    clips: Mapping[str, Clip],
    anchor: tuple[int, int],
    trim: bool = False,
    opacity: np.ndarray = OPAQUE,
    colours: np.ndarray = RGB,
) -> None:
    """Write sprites/NAME.png, a row for each tag, and NAME.json. All frames have one size.

    With `trim`, each is stored without its empty margins, which makes a large sheet much quicker to load.
    """
    height, width = next(iter(clips.values())).frames[0].shape
    whole = {"x": 0, "y": 0, "w": width, "h": height}
    frames: list[dict[str, object]] = []
    pieces, tags, top = [], [], 0
    for tag, clip in clips.items():
        span = {"name": tag, "from": len(frames), "to": len(frames) + len(clip.frames) - 1}
        tags.append(span | {"direction": "forward"} | ({} if clip.loop else {"repeat": "1"}))
        boxes, left = [_drawn_part(frame) if trim else whole for frame in clip.frames], 0
        for column, (frame, ms, box) in enumerate(zip(clip.frames, clip.durations, boxes, strict=True)):
            pieces.append((frame[box["y"] : box["y"] + box["h"], box["x"] : box["x"] + box["w"]], left, top))
            frames.append(
                {
                    "filename": f"{tag} {column}",
                    "frame": box | {"x": left, "y": top},
                    "rotated": False,
                    "trimmed": trim,
                    "spriteSourceSize": box,
                    "sourceSize": {"w": width, "h": height},
                    "duration": ms,
                }
            )
            left += box["w"]
        top += max(box["h"] for box in boxes)
    image = blank(max(x + piece.shape[1] for piece, x, _ in pieces), top)
    for piece, x, y in pieces:
        paste(image, piece, x, y)
    path = SPRITES / f"{name}.png"
    pivot = {"frame": 0, "bounds": whole, "pivot": {"x": anchor[0], "y": anchor[1]}}
    meta = {
        "image": path.name,
        "format": "RGBA8888",
        "size": {"w": image.shape[1], "h": image.shape[0]},
        "scale": "1",
        "frameTags": tags,
        "slices": [{"name": "anchor", "keys": [pivot]}],
    }
    write_png(image, path, opacity[image], colours)
    rows = ",\n".join(json.dumps(frame) for frame in frames)
    text = f'{{"frames": [\n{rows}\n],\n"meta": {json.dumps(meta)}}}\n'
    path.with_suffix(".json").write_text(text, encoding="utf-8")


def _drawn_part(frame: Pixels) -> dict[str, int]:
    rows, columns = np.nonzero(frame)
    left, top = int(columns.min()), int(rows.min())
    return {"x": left, "y": top, "w": int(columns.max()) + 1 - left, "h": int(rows.max()) + 1 - top}
