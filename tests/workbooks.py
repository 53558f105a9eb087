"""Small workbooks of each kind, and what reading them gives."""

import io
import struct
import zipfile

import openpyxl
import pytest

from puzzlewright.core.problems import Refused
from puzzlewright.read.lists import read_bytes


def xlsx(*sheets, stray=None):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values, 1):
                cell = sheet.cell(row, column, value[0] if isinstance(value, tuple) else value)
                if isinstance(value, tuple):
                    cell.number_format = value[1]
    if stray:
        sheet[stray] = "x"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def ods(repeats=1, across=1):
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    content = (
        '<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body>'
        '<office:spreadsheet><table:table table:name="One">'
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        '<table:table-cell office:value-type="string"><text:p>Half</text:p></table:table-cell>'
        '<table:table-cell office:value-type="percentage" office:value="0.5" '
        f'table:number-columns-repeated="{across}"><text:p>50%</text:p></table:table-cell>'
        '</table:table-row><table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    manifest = f'<manifest media-type="{kind}"/>'
    return zipped({"mimetype": kind, "META-INF/manifest.xml": manifest, "content.xml": content})


def xls(row=0, column=1, extra=b""):
    """One sheet: "Half" in A1, and 50% at the given place."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def begin(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    top = begin(5) + b"".join(record(0xE0, struct.pack("<HH16x", 0, code)) for code in (0, 9))
    top += record(0x85, struct.pack("<IHBB", len(top) + 19, 0, 3, 0) + b"One") + record(0x0A)
    sheet = begin(0x10) + record(0x204, struct.pack("<4HB", 0, 0, 0, 4, 0) + b"Half")
    sheet += record(0x203, struct.pack("<3Hd", row, column, 1, 0.5)) + extra + record(0x0A)
    end, free = 0xFFFFFFFE, 0xFFFFFFFF
    head = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x", 62, 3, 0xFFFE, 9, 6)
    head += struct.pack("<118I", 0, 1, 1, 0, 4096, end, 0, end, 0, 0, *[free] * 108)
    links = struct.pack("<128I", end - 1, end, *range(3, 10), end, *[free] * 118)
    entries = b"".join(
        struct.pack("<64sHBB3I36xIQ", name.encode("utf-16-le"), len(name) * 2 + 2, *fields)
        for name, *fields in [
            ("Root Entry", 5, 1, free, free, 1, end, 0),
            ("Workbook", 2, 1, free, free, free, 2, 4096),
        ]
    )
    return head + links + entries.ljust(512, b"\0") + (top + sheet).ljust(4096, b"\0")


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def cells(data):
    return [(row.question, row.answer, *row.wrong) for row in read_bytes(data, "list").rows]


def refusal(data):
    with pytest.raises(Refused) as caught:
        read_bytes(data, "list.xlsx")
    return caught.value.problems[0]


SHEET = "xl/worksheets/sheet1.xml"


def edited(data, part, old, new):
    parts = unzipped(data)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})
