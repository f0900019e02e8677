"""Decodes a long OGG file in a child process, which runs this file as a script.

SDL_mixer holds its audio lock for as long as it decodes. For a stem of music that is a tenth of a
second, in which all sound would stop and any frame that started an effect would wait.
"""

import mmap
import os
import subprocess
import sys
from io import BufferedReader
from pathlib import Path
from typing import cast

import pygame
from pygame.mixer import Sound

RATE = 32_000  # Samples a second. Decoded stereo takes 128 kB a second.
BUFFER = 512  # Samples: 16 ms.
SAMPLE_BYTES = 4  # 16 bits for each side.
SIZE_BYTES = 8  # The child first says how much it will send.
MOST_BYTES = 600 * RATE * SAMPLE_BYTES  # Ten minutes.


def open_mixer() -> None:
    """Open the device in the format of the sound files. SDL converts if the hardware has another."""
    pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)


def decode(path: Path) -> Sound:
    """Raises OSError if the file cannot be read."""
    with subprocess.Popen(
        [sys.executable, "-P", __file__, path],
        env=os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as child:
        pipe = cast(BufferedReader, child.stdout)
        size = int.from_bytes(pipe.read(SIZE_BYTES))
        if not 0 < size <= MOST_BYTES:
            raise OSError(f"{path} cannot be decoded")
        # Read straight into the sound, so that its megabytes are never held twice.
        with mmap.mmap(-1, size, access=mmap.ACCESS_COPY) as zeros:  # Unwritten pages cost no memory.
            sound = Sound(buffer=zeros)
        pipe.readinto(sound)  # type: ignore[arg-type]  # pygame's stubs omit the buffer before 3.12.
    return sound


if __name__ == "__main__":
    open_mixer()
    samples = Sound(sys.argv[1]).get_raw()
    sys.stdout.buffer.write(len(samples).to_bytes(SIZE_BYTES))
    sys.stdout.buffer.write(samples)
