"""A workbook's bytes -> the table on the sheet that holds its list."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from xml.parsers.expat import ExpatError

from puzzlewright.core.problems import Refused
from puzzlewright.core.sentences import error, note
from puzzlewright.core.wording import listed, quoted
from puzzlewright.read.decode import not_text
from puzzlewright.read.headings import HEADER_WITHIN, is_any_header
from puzzlewright.read.table import Record, Table, filled_records, record_of
from puzzlewright.read.workbooks import ods, xls, xlsx
from puzzlewright.read.workbooks.cells import Value, text_of
from puzzlewright.read.workbooks.survey import Formats
from puzzlewright.read.workbooks.zipped import parts_of, repacked

_Grid = Sequence[Sequence[Value]]
_DAMAGE = (
    *(ValueError, LookupError, ArithmeticError, EOFError, OSError, RuntimeError),
    *(struct.error, zipfile.BadZipFile, zlib.error, ExpatError),
)
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_MOST_NAMED = 8


def table_of(data: bytes, name: str) -> Table:
    try:
        data, formats = _surveyed(data, name)
    except _DAMAGE as failure:
        raise _damaged(name) from failure
    sheets = [(title, grid, codes) for title, grid, codes in _opened(data, formats, name) if grid]
    if not sheets:
        return Table([], "a spreadsheet")
    title, grid, codes = max(sheets, key=lambda sheet: _promise(sheet[1]))
    table = Table(filled_records(_records(grid, codes)), f"the sheet {quoted(title)}")
    if others := [quoted(other) for other, _, _ in sheets if other != title]:
        named = others[:_MOST_NAMED] + ["the rest"] * (len(others) > _MOST_NAMED)
        message = f"The sheet {quoted(title)} was read, and not {listed(named, 'or')}."
        hint = "To use another, save it as a file of its own, or copy and paste its cells."
        return table._replace(problems=(note("other-sheets", message, hint),))
    return table


def _surveyed(data: bytes, name: str) -> tuple[bytes, list[Formats]]:
    if not data.startswith(b"PK"):
        return data, xls.survey(data)
    parts = parts_of(data)
    if "xl/workbook.xml" in parts:
        return repacked(parts, data), xlsx.survey(parts)
    if _ODS in parts.get("meta-inf/manifest.xml", b""):
        return repacked(parts | {"mimetype": _ODS}, data), ods.survey(parts)
    raise not_text(name, "a document or a zip file")


def _opened(data: bytes, formats: list[Formats], name: str) -> list[tuple[str, _Grid, Formats]]:
    """The sheets that the teacher can see."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            (sheet.name, book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False), codes)
            for sheet, codes in zip(book.sheets_metadata, formats, strict=True)
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
    except BaseException as failure:
        # A panic in Rust arrives as a class that cannot be imported and is no `Exception`.
        panicked = type(failure).__name__ == "PanicException"
        if panicked or isinstance(failure, (CalamineError, *_DAMAGE)):
            raise _damaged(name) from failure
        raise


def _promise(grid: _Grid) -> int:
    """The first sheet with two columns holds the list, unless it is a cover of a row or two."""
    top = list(_records(grid[: HEADER_WITHIN * 3], {}))
    if any(is_any_header(record.cells) for record in top[:HEADER_WITHIN]):
        return 3
    return min(3, sum(sum(map(bool, record.cells)) > 1 for record in top))


def _records(grid: _Grid, formats: Formats) -> Iterator[Record]:
    for row, values in enumerate(grid):
        if values.count("") < len(values):
            cells = (
                "" if value == "" else text_of(value, formats.get((row, column), ""))
                for column, value in enumerate(values)
            )
            yield record_of(row + 1, cells)


def _damaged(name: str) -> Refused:
    message = f"{quoted(name)} cannot be opened: it is damaged, has a password, or is no workbook."
    hint = 'Open it and save it again, with no password, as .xlsx or "CSV UTF-8".'
    return Refused(error("unreadable-file", message, hint))
