"""Writes a backdrop as cropped PNG files and the backdrop.json that view/backdrop.py reads."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ..sheet import SPRITES
from .canvas import TOP

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Layer:
    """RGBA frames as large as a Canvas. `Layer` in view/backdrop.py explains the other fields."""

    name: str
    frames: Sequence[np.ndarray]
    scroll: float = 0
    rise: int = 0
    drift: float = 0
    frame_ticks: int = 1
    light: bool = False
    front: bool = False
    flash_ticks: int = 0
    path: Sequence[tuple[int, int]] = ()


@dataclass(frozen=True)
class Swarm:
    """Small RGBA frames. `Swarm` in view/backdrop.py explains the other fields."""

    name: str
    frames: Sequence[np.ndarray]
    count: int
    scroll: tuple[float, float]
    velocity: tuple[float, float]
    sway: tuple[float, float]
    frame_ticks: int
    band: tuple[int, int] = (-20, 290)
    light: bool = False
    front: bool = False


def _write_frames(frames: Sequence[np.ndarray], path: Path) -> None:
    """Write frames side by side, with a palette: such a file loads several times faster than RGBA."""
    packed = np.ascontiguousarray(np.hstack(frames)).view("<u4")[..., 0]
    colours = np.union1d(packed, np.zeros(1, "<u4"))
    if len(colours) > 256:
        raise ValueError(f"{path.name} has {len(colours)} colours")
    image = Image.fromarray(np.searchsorted(colours, packed).astype(np.uint8))
    image.putpalette(colours.view(np.uint8).reshape(-1, 4)[:, :3].tobytes())
    image.save(path, transparency=0, optimize=True)


def _entry(part: Layer | Swarm, frames: Sequence[np.ndarray], folder: Path) -> dict[str, object]:
    path = folder / f"{part.name}.png"
    _write_frames(frames, path)
    motion = {key: value for key, value in vars(part).items() if key not in ("name", "frames", "path")}
    if steps := getattr(part, "path", ()):
        motion["path"] = [{"tick": tick, "down": down} for tick, down in steps]
    return {"image": path.name, "frames": len(frames)} | motion


def _layer_entry(layer: Layer, folder: Path) -> dict[str, object]:
    rows, columns = np.nonzero(np.any([frame[..., 3] for frame in layer.frames], axis=0))
    crop = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    place = {"left": int(columns.min()), "top": int(rows.min()) + TOP, "period": layer.frames[0].shape[1]}
    gaps = np.nonzero(~np.all([frame[..., 3] for frame in layer.frames], axis=(0, 2)))[0]
    solid = max(int(gaps.max(initial=-1)) + 1, int(rows.min()))
    hides = not (layer.light or layer.front) and solid < len(layer.frames[0])
    place["solid_from"] = solid - int(rows.min()) if hides else None
    return _entry(layer, [frame[crop] for frame in layer.frames], folder) | place


def write_backdrop(
    name: str, layers: Sequence[Layer], swarms: Sequence[Swarm], kind: str = "backdrops"
) -> None:
    """Layers go from back to front. `kind` is the folder in sprites/: weather has the same format."""
    folder = SPRITES / kind / name
    folder.mkdir(parents=True, exist_ok=True)
    manifest = {
        "version": FORMAT_VERSION,
        "layers": [_layer_entry(layer, folder) for layer in layers],
        "swarms": [_entry(swarm, swarm.frames, folder) for swarm in swarms],
    }
    (folder / "backdrop.json").write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")
