"""What decoding costs the game, in processor time: `python -m tools.audio.loading`."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pygame.mixer import Sound

from goblinwood.audio import vorbis
from goblinwood.audio.decode import RATE, SLICE, decode, open_mixer
from goblinwood.files import SOUNDS


def milliseconds(load: Callable[[Path], Sound], path: Path) -> float:
    began = time.thread_time()
    load(path)
    return 1000 * (time.thread_time() - began)


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    open_mixer()
    stems, slices = sorted(SOUNDS.glob("music/*.ogg")), []
    with TemporaryDirectory() as folder:
        part = Path(folder, "slice.ogg")
        for stem in stems:
            for each in vorbis.slices(stem.read_bytes(), SLICE, RATE):
                part.write_bytes(each)
                slices.append(milliseconds(Sound, part))
    for name, times in (
        ("A stem, on the loader's thread", [milliseconds(decode, stem) for stem in stems]),
        ("A slice, for which the mixer waits", slices),
        ("An effect, at its first use", [milliseconds(Sound, path) for path in SOUNDS.glob("effects/*.ogg")]),
    ):
        print(f"{name}: median {median(times):.1f} ms, worst {max(times):.1f} ms, of {len(times)}")


if __name__ == "__main__":
    main()
