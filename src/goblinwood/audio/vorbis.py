"""Cuts an Ogg Vorbis file into short files that decode, one after another, to the very same samples.

An Ogg file is a row of pages, which carry packets. Vorbis has three packets of headers, then sound.
A packet of sound overlaps the one before it, so each slice starts with the last packet of the slice before.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence

PAGE = struct.Struct("<5sBqIIIB")  # Mark, flags, samples so far, stream, page number, checksum, segments.
FORMAT = struct.Struct("<7sIBI")  # The first packet: mark, version, channels, rate.
PAGE_MARK, FORMAT_MARK = b"OggS\0", b"\1vorbis"
CONTINUED, FIRST, LAST = 1, 2, 4  # A page's flags.
FULL = 255  # The size of a segment that does not end its packet, and the most segments on a page.
HEADERS = 3
LONG, NEXT_IS_LONG = 2, 8  # Bits in the first byte of a packet of sound, as the usual encoders write it.
MIRROR = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def checksum(page: bytes | bytearray) -> bytes:
    """Ogg's checksum is zlib's with the bits mirrored and no inversion at either end."""
    mirrored = zlib.crc32(page.translate(MIRROR), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRROR)


def _read(data: bytes) -> Iterator[tuple[list[bytes], int]]:
    """The packets that end on each page, and the samples so far."""
    at, packet = 0, b""
    while at < len(data):
        if len(data) - at < PAGE.size or not data.startswith(PAGE_MARK, at):
            raise ValueError("not a page of Ogg")
        _, _, so_far, _, _, _, count = PAGE.unpack_from(data, at)
        at += PAGE.size + count
        packets = []
        for size in data[at - count : at]:
            packet += data[at : at + size]
            at += size
            if size < FULL:
                packets.append(packet)
                packet = b""
        if at > len(data):
            raise ValueError("cut short")
        if packets:
            yield packets, so_far


def _write(groups: Sequence[tuple[Sequence[bytes], int]]) -> bytes:
    """Each group of packets starts a page, and comes with the samples so far at its end."""
    pages: list[bytes] = []
    for index, (packets, so_far) in enumerate(groups):
        sizes = b"".join(bytes([FULL] * (len(each) // FULL) + [len(each) % FULL]) for each in packets)
        body, flags = b"".join(packets), 0 if index else FIRST
        while sizes:
            table, sizes = sizes[:FULL], sizes[FULL:]
            flags |= LAST if not sizes and index == len(groups) - 1 else 0
            head = PAGE.pack(PAGE_MARK, flags, -1 if sizes else so_far, 1, len(pages), 0, len(table))
            page, body = head + table + body[: sum(table)], body[sum(table) :]
            pages.append(page[:22] + checksum(page) + page[26:])
            flags = CONTINUED if table[-1] == FULL else 0
    return b"".join(pages)


def rate_of(data: bytes) -> int:
    """Samples a second. Raises ValueError if this is not Ogg Vorbis."""
    (first, *_), _ = next(_read(data), ([b""], 0))
    if len(first) < FORMAT.size or not first.startswith(FORMAT_MARK):
        raise ValueError("not Vorbis")
    return int(FORMAT.unpack_from(first)[-1])


def _can_start_a_slice(packet: bytes) -> bool:
    """On Windows, SDL's decoder loses samples if a file starts with a long block and then a short one."""
    return bool(packet) and packet[0] & (LONG | NEXT_IS_LONG) != LONG


def slices(data: bytes, samples: int, rate: int) -> Iterator[bytes]:
    """Files of whole pages, each at least `samples` long, that claim to have this rate."""
    pages, headers = _read(data), list[bytes]()
    for packets, _ in pages:
        headers += packets
        if len(headers) >= HEADERS:
            break
    if len(headers) != HEADERS:
        raise ValueError("no headers")
    first = FORMAT.pack(*FORMAT.unpack_from(headers[0])[:-1], rate) + headers[0][FORMAT.size :]
    start: list[tuple[Sequence[bytes], int]] = [([first], 0), (headers[1:], 0)]
    groups, began = start.copy(), 0
    for packets, so_far in pages:
        groups.append((packets, so_far - began))
        if so_far - began >= samples and _can_start_a_slice(packets[-1]):
            yield _write(groups)
            groups, began = [*start, (packets[-1:], 0)], so_far
    if groups[-1][1]:
        yield _write(groups)
