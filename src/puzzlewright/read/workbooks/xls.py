"""An xls file -> each sheet's number formats, or a refusal if it is too big.

The file is a small disc of chained sectors. One file on it, "Workbook", is a run of records.
"""

import struct
from collections import Counter
from collections.abc import Iterator, Sequence

from puzzlewright.core.limits import MOST_UNPACKED, too_much
from puzzlewright.read.workbooks.survey import BUILT_IN, Budget, Formats

_END_OF_CHAIN = 0xFFFFFFFA
_SMALL_FILE, _SMALL_SECTOR = 4096, 64
_END, _SHEET, _FORMAT, _STYLE, _EXTENT, _TEXTS = 0x0A, 0x85, 0x41E, 0xE0, 0x200, 0xFC
_NUMBERS, _SHARED_TEXT, _PASSWORD = 0xBD, 0xFD, 0x2F
_CELLS = {0x06, 0xD6, 0x203, 0x204, 0x205, 0x27E, _NUMBERS, _SHARED_TEXT}
_LONGEST_TEXT = 2**16


def survey(data: bytes) -> list[Formats]:
    stream, budget = _workbook(data), Budget()
    codes, styles, starts = dict(BUILT_IN), [], []
    for kind, body in _records(stream, 0, budget):
        if kind == _PASSWORD or (kind == _TEXTS and _words(body[:8])[1] > len(stream)):
            raise ValueError("the workbook is locked, or claims more texts than it has")
        if kind == _SHEET:
            starts.append(_words(body[:4])[0])
        elif kind == _STYLE:
            styles.append(int.from_bytes(body[2:4], "little"))
        elif kind == _FORMAT:
            encoding = "utf-16-le" if body[4:5] == b"\x01" else "latin-1"
            codes[int.from_bytes(body[:2], "little")] = body[5:].decode(encoding, "replace")
    formats = {style: codes[code] for style, code in enumerate(styles) if code in codes}
    uses = Counter[bytes]()
    sheets = [_sheet(stream, start, formats, uses, budget) for start in starts]
    # A shared text is copied into each cell. At worst, the most used ones are the longest.
    most_used = uses.most_common(len(stream) // _LONGEST_TEXT + 1)
    if sum(count for _, count in most_used) * min(len(stream), _LONGEST_TEXT) > MOST_UNPACKED * 4:
        raise too_much("text")
    return sheets


def _sheet(
    stream: bytes, start: int, styles: dict[int, str], uses: Counter[bytes], budget: Budget
) -> Formats:
    budget.next_sheet()
    formats: Formats = {}
    for kind, body in _records(stream, start, budget):
        if kind == _EXTENT:
            top, bottom, left, right = struct.unpack_from(
                "<IIHH" if len(body) > 10 else "<4H", body
            )
            if bottom and right:
                if top >= bottom or left >= right:
                    raise ValueError("the sheet ends before it begins")
                budget.reach(bottom - 1, right - 1)
        elif kind in _CELLS:
            row, first = struct.unpack_from("<HH", body)
            if kind == _SHARED_TEXT:
                uses[body[6:10]] += 1
            offsets = range(4, len(body) - 2, 6) if kind == _NUMBERS else [4]
            for column, offset in enumerate(offsets, first):
                budget.reach(row, column)
                budget.step(kind == _NUMBERS)
                if code := styles.get(struct.unpack_from("<H", body, offset)[0]):
                    formats[row, column] = code
    return formats


def _records(stream: bytes, start: int, budget: Budget) -> Iterator[tuple[int, bytes]]:
    while start + 4 <= len(stream):
        budget.step()
        kind, length = struct.unpack_from("<HH", stream, start)
        if kind == _END:
            return
        yield kind, stream[start + 4 : start + 4 + length]
        start += 4 + length


def _workbook(data: bytes) -> bytes:
    (shift,) = struct.unpack_from("<H", data, 30)
    counts = _words(data[40:76])
    listed, tables, directory, _, _, small_start, small_tables, more, _ = counts
    # A list of sectors that outgrows the first one belongs to a file far over our limit.
    if shift not in (9, 12) or more < _END_OF_CHAIN or max(listed, tables, small_tables) > 999:
        raise ValueError("the file's first sector is damaged")
    size = 1 << shift
    disc = data[size:]
    places = [place for place in _words(data[76:512]) if place < _END_OF_CHAIN]
    if any(place * size >= len(disc) for place in places):
        raise ValueError("a sector lies beyond the file's end")
    links = _words(b"".join(disc[place * size : (place + 1) * size] for place in places))
    entries = _chain(disc, size, links, directory)
    small_links = _words(_chain(disc, size, links, small_start))
    root, root_length = struct.unpack_from("<II", entries, 116)
    small_disc = _chain(disc, size, links, root)
    for offset in range(0, len(entries), 128):
        name = entries[offset : offset + 64].decode("utf-16-le", "replace").partition("\0")[0]
        if name in ("Workbook", "Book"):
            first, length = struct.unpack_from(
                "<IQ" if shift == 12 else "<II", entries, offset + 116
            )
            if max(length, root_length) > len(data):
                break
            if length < _SMALL_FILE:
                return _chain(small_disc, _SMALL_SECTOR, small_links, first)[:length]
            return _chain(disc, size, links, first)[:length]
    raise ValueError("the file holds no workbook")


def _chain(disc: bytes, size: int, links: Sequence[int], place: int) -> bytes:
    sectors: list[bytes] = []
    while place < _END_OF_CHAIN:
        if place * size >= len(disc) or len(sectors) * size > len(disc):
            raise ValueError("a chain of sectors never ends")
        sectors.append(disc[place * size : (place + 1) * size])
        place = links[place]
    return b"".join(sectors)


def _words(data: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f"<{len(data) // 4}I", data)
