"""Decodes the cells of a tile layer, in any of Tiled's formats, and never more than the layer can hold."""

import sys
import zlib
from array import array
from base64 import b64decode
from xml.etree.ElementTree import Element

from goblinwood.level.problems import Fault
from goblinwood.whole import as_whole

FLIP_BITS = 0xE000_0000
GID_BITS = 0x0FFF_FFFF  # The bit between these two is for hexagonal maps.

_GID_BYTES = 4
_CSV_BLOCK = 1 << 18  # Characters split at a time, which keeps the list of pieces small.
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_ADVICE = "Restore an older copy of the map, or delete the layer."


def blank(cells: int) -> "array[int]":
    return array("I", [0]) * cells


def decode(text: str, data: Element, cells: int) -> "array[int]":
    """The gids in `text`, which is stored as the layer's `data` element says."""
    text = text.strip()
    if not text:
        return blank(cells)
    encoding = data.get("encoding", "csv")
    try:
        if encoding == "csv":
            return _from_csv(text.removesuffix(","), cells)
        if encoding == "base64":
            return _from_bytes(b64decode(text), data.get("compression", ""), cells)
    except (ValueError, OverflowError, zlib.error):
        raise Fault(f"its tile data is damaged. {_ADVICE}") from None
    raise Fault(f"its encoding, {encoding!r}, is not one of Tiled's. Save the map as CSV or Base64.")


def _check_count(found: int, cells: int) -> None:
    if found != cells:
        raise Fault(f"its tile data has {found:,} cells where there should be {cells:,}. {_ADVICE}")


def _from_csv(text: str, cells: int) -> "array[int]":
    _check_count(text.count(",") + 1, cells)
    gids = array("I")
    start = 0
    while start <= len(text):
        end = text.find(",", start + _CSV_BLOCK)
        end = len(text) if end < 0 else end
        pieces = text[start:end].split(",")
        numbers = {
            piece: int(as_whole(piece)) for piece in set(pieces)
        }  # A layer repeats a few tiles many times.
        gids.fromlist([numbers[piece] for piece in pieces])
        start = end + 1
    return gids


def _from_bytes(raw: bytes, compression: str, cells: int) -> "array[int]":
    if compression:
        raw = _inflate(raw, compression, cells * _GID_BYTES)
    _check_count(len(raw) // _GID_BYTES, cells)
    gids = array("I", raw)
    if sys.byteorder == "big":
        gids.byteswap()
    return gids


def _inflate(packed: bytes, compression: str, size: int) -> bytes:
    if compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        raw, finished = stream.decompress(packed, size + 1), stream.eof
    elif compression == "zstd":
        raw, finished = _inflate_zstd(packed, size + 1)
    else:
        raise Fault(f"its compression, {compression!r}, is not one of Tiled's. Save the map with zlib.")
    if len(raw) > size:
        raise Fault(f"its compressed data inflates past the layer's {size // _GID_BYTES:,} cells. {_ADVICE}")
    if not finished:
        raise Fault(f"its compressed data is damaged: it is cut short. {_ADVICE}")
    return raw


def _inflate_zstd(packed: bytes, most: int) -> tuple[bytes, bool]:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    stream = zstd.ZstdDecompressor()
    try:
        return stream.decompress(packed, most), stream.eof
    except zstd.ZstdError as error:
        raise ValueError from error
