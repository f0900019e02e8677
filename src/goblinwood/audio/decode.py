"""Decodes a long OGG file on a thread, without stopping the sound that is playing.

SDL_mixer holds its audio lock for as long as it decodes. For a stem of music that is a fifth of a
second, in which all sound would stop and any frame that started an effect would wait. So a stem is
decoded a second at a time, into a WAV file, which SDL reads with no lock at all.

The slices go through a file too. To read one from memory SDL would call Python, and would wait for
the interpreter while it held the lock.
"""

import sys
import wave
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame.mixer import Sound

from goblinwood.audio import vorbis

RATE = 32_000  # Samples a second. Decoded stereo takes 128 kB a second.
BUFFER = 512  # Samples: 16 ms.
SAMPLE_BYTES = 4  # 16 bits for each side.
SLICE = RATE  # Samples.
MOST_SECONDS = 600
LARGE_BYTES = 8_500_000  # Less than a long stem, and more than a frame of 1920x1080.
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.


class UnwantedError(Exception):
    """The sound was no longer wanted, so its decoding was given up."""


def open_mixer() -> None:
    """Open the device in the format of the sound files. SDL converts if the hardware has another."""
    pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)


def hand_back_large_blocks() -> None:
    """Left to itself, Linux's C library keeps the memory of a stem or two after they are freed."""
    if sys.platform == "linux":
        import ctypes  # Not needed for the first frame.

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(M_MMAP_THRESHOLD, LARGE_BYTES)
            mallopt(M_TRIM_THRESHOLD, LARGE_BYTES)


def bytes_in(sound: Sound) -> int:
    return round(sound.get_length() * RATE) * SAMPLE_BYTES


def decode(
    path: Path, wanted: Callable[[], bool] = lambda: True, make_room: Callable[[], None] = lambda: None
) -> Sound:
    """Raises OSError if the file cannot be read, and UnwantedError as soon as `wanted` says no.

    `make_room` is called just before the sound takes its memory.
    """
    data = path.read_bytes()
    try:
        sound = _in_slices(data, wanted, make_room)
    except (ValueError, OSError, pygame.error):  # It is not plain Vorbis, or there is nowhere to write.
        make_room()
        try:
            sound = Sound(path)
        except pygame.error:
            sound = None
    if sound is None or not 0 < sound.get_length() <= MOST_SECONDS:
        raise OSError(f"{path} cannot be decoded")
    return sound


def _in_slices(data: bytes, wanted: Callable[[], bool], make_room: Callable[[], None]) -> Sound | None:
    """None if it is too long. Any change of rate is left to the end, or each slice would end in a click."""
    rate = vorbis.rate_of(data)
    if not rate:
        return None
    with TemporaryDirectory(prefix="goblinwood-", ignore_cleanup_errors=True) as folder:
        part, whole = Path(folder, "slice.ogg"), Path(folder, "whole.wav")
        with whole.open("wb") as file, wave.open(file, "wb") as samples:
            samples.setparams((2, 2, rate, 0, "NONE", ""))
            for each in vorbis.slices(data, SLICE, RATE):
                if not wanted():
                    raise UnwantedError
                part.write_bytes(each)
                samples.writeframesraw(Sound(part).get_raw())
                if samples.tell() > MOST_SECONDS * rate:
                    return None
        make_room()
        return Sound(whole)
