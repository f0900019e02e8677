"""Writes OGG Vorbis files that are the same, byte for byte, on every run."""

import io
import zlib
from pathlib import Path

import soundfile

from tools.audio.dsp import RATE, Wave

COMPRESSION = 0.63  # Vorbis quality 3.7.
SERIAL, CHECKSUM, SEGMENT_COUNT = slice(14, 18), slice(22, 26), 26  # Places in a page's header.
MIRROR = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write(path: Path, wave: Wave) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, wave.ndim, format="OGG", compression_level=COMPRESSION
    ) as file:
        for start in range(0, len(wave), RATE):  # libsndfile overflows its stack on one long write.
            file.write(wave[start : start + RATE])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(data: bytes) -> bytes:
    """The encoder stamps each page with a random stream number, which would change every file in git."""
    pages = []
    while data:
        body = SEGMENT_COUNT + 1 + data[SEGMENT_COUNT]
        size = body + sum(data[SEGMENT_COUNT + 1 : body])
        page, data = bytearray(data[:size]), data[size:]
        page[SERIAL], page[CHECKSUM] = b"GOBW", bytes(4)
        # Ogg's checksum is zlib's with the bits mirrored and no inversion at either end.
        mirrored = zlib.crc32(page.translate(MIRROR), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[CHECKSUM] = mirrored.to_bytes(4, "big").translate(MIRROR)
        pages.append(page)
    return b"".join(pages)
