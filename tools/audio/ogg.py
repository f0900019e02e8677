"""Writes OGG Vorbis files that are the same, byte for byte, on every run."""

import io
from pathlib import Path

import soundfile

from goblinwood.audio.vorbis import checksum
from tools.audio.dsp import RATE, Wave

COMPRESSION = 0.63  # Vorbis quality 3.7.
LONG, LONG_COMPRESSION = 90 * RATE, 0.85  # Quality 1.5 from 90 s up, or sounds/ would pass 24 MB.
UNDER_COMPRESSION = 0.95  # Quality 0.5, for what is only heard under other music.
SERIAL, CHECKSUM, SEGMENT_COUNT = slice(14, 18), slice(22, 26), 26  # Places in a page's header.


def write(path: Path, wave: Wave, *, under: bool = False) -> None:
    encoded = io.BytesIO()
    level = UNDER_COMPRESSION if under else LONG_COMPRESSION if len(wave) >= LONG else COMPRESSION
    with soundfile.SoundFile(encoded, "w", RATE, wave.ndim, format="OGG", compression_level=level) as file:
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
        page[CHECKSUM] = checksum(page)
        pages.append(page)
    return b"".join(pages)
