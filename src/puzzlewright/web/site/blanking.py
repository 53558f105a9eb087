"""Typst's library -> the same with its built-in fonts zeroed, which halves its download.

We switch those fonts off. Every other byte keeps its place, so the code is untouched.
"""

import re
import struct

_HEADER = re.compile(rb"(?:OTTO|\x00\x01\x00\x00)\x00([\x08-\x1f])(?:\x00\x80|\x01\x00)")
"""An OpenType font's kind, how many tables it has, and their search range."""
_HEADER_SIZE = 12
_TABLE = struct.Struct(">4sIII")


def without_fonts(library: bytes) -> bytes:
    blanked = bytearray(library)
    for header in _HEADER.finditer(library):
        size = _font_size(memoryview(library)[header.start() :], ord(header[1]))
        blanked[header.start() : header.start() + size] = bytes(size)
    return bytes(blanked)


def _font_size(font: memoryview, count: int) -> int:
    """0 unless its tables' checksums hold: nothing that only starts like a font is touched."""
    tables = list(_TABLE.iter_unpack(font[_HEADER_SIZE:][: count * _TABLE.size]))
    size: int = max(start + length for _, _, start, length in tables)
    is_font = size <= len(font) and all(
        # This one was altered after it was summed, to hold the sum of the whole font.
        tag == b"head" or _checksum(font[start : start + length]) == checksum
        for tag, checksum, start, length in tables
    )
    return size if is_font else 0


def _checksum(table: memoryview) -> int:
    padded = bytes(table) + bytes(-len(table) % 4)
    total: int = sum(struct.unpack(f">{len(padded) // 4}I", padded))
    return total % 2**32
