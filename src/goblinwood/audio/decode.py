"""Decodes a long OGG file in a child process, which runs this file as a script.

SDL_mixer holds its audio lock for as long as it decodes. For a stem of music that is a tenth of a
second, in which all sound would stop and any frame that started an effect would wait.
"""

import os
import subprocess
import sys
from pathlib import Path

import pygame

RATE = 32_000  # Samples a second. Decoded stereo takes 128 kB a second.
BUFFER = 512  # Samples: 16 ms.


def open_mixer() -> None:
    """Open the device in the format of the sound files. SDL converts if the hardware has another."""
    pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)


def decode(path: Path) -> bytes:
    """The file's samples in the mixer's format. Raises CalledProcessError if it cannot be read."""
    return subprocess.check_output(
        [sys.executable, "-P", __file__, path],
        env=os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )


if __name__ == "__main__":
    open_mixer()
    sys.stdout.buffer.write(pygame.mixer.Sound(sys.argv[1]).get_raw())
