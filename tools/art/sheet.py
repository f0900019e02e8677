"""Pack animations into a PNG and a JSON file in Aseprite's export format."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from .palette import RGB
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


def write_png(image: Pixels, path: Path) -> None:
    """Write palette indices as RGBA, with index 0 transparent."""
    path.parent.mkdir(parents=True, exist_ok=True)
    alpha = np.where(image > 0, 255, 0).astype(np.uint8)
    Image.fromarray(np.dstack([RGB[image], alpha])).save(path, optimize=True)


def write_sheet(name: str, clips: Mapping[str, Clip], anchor: tuple[int, int]) -> None:
    """Write sprites/NAME.png, a row for each tag, and NAME.json. All frames have one size."""
    height, width = next(iter(clips.values())).frames[0].shape
    image = blank(width * max(len(clip.frames) for clip in clips.values()), height * len(clips))
    whole = {"x": 0, "y": 0, "w": width, "h": height}
    frames: list[dict[str, object]] = []
    tags = []
    for row, (tag, clip) in enumerate(clips.items()):
        span = {"name": tag, "from": len(frames), "to": len(frames) + len(clip.frames) - 1}
        tags.append(span | {"direction": "forward"} | ({} if clip.loop else {"repeat": "1"}))
        for column, (frame, ms) in enumerate(zip(clip.frames, clip.durations, strict=True)):
            paste(image, frame, column * width, row * height)
            frames.append(
                {
                    "filename": f"{tag} {column}",
                    "frame": whole | {"x": column * width, "y": row * height},
                    "rotated": False,
                    "trimmed": False,
                    "spriteSourceSize": whole,
                    "sourceSize": {"w": width, "h": height},
                    "duration": ms,
                }
            )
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
    write_png(image, path)
    rows = ",\n".join(json.dumps(frame) for frame in frames)
    text = f'{{"frames": [\n{rows}\n],\n"meta": {json.dumps(meta)}}}\n'
    path.with_suffix(".json").write_text(text, encoding="utf-8")
