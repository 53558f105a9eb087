"""An xls file -> a table, by xlrd."""

import io
from collections.abc import Iterator
from typing import Any

from puzzlewright.core.limits import MOST_ELEMENTS, too_much
from puzzlewright.core.problems import Refused, error
from puzzlewright.read import workbook
from puzzlewright.read.cell_values import dated
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table
from puzzlewright.read.workbook import Filled, Sheet
from puzzlewright.read.zipped import refusing_damage

_SIGNATURE = b"\xd0\xcf\x11\xe0"


class _Links(dict[int, int]):
    """Each can be followed once. xlrd would follow a ring of small sectors until memory ran out."""

    def __getitem__(self, sector: int) -> int:
        return self.pop(sector)


def read(source: Source) -> Table | None:
    if not source.data.startswith(_SIGNATURE):
        return None
    from xlrd.book import open_workbook_xls
    from xlrd.compdoc import CompDoc

    with refusing_damage(source.name):
        log = io.StringIO()
        file: Any = CompDoc(source.data, log)
        if any(entry.name == "EncryptedPackage" for entry in file.dirlist):
            raise Refused(error("unreadable-file.password", name=source.name))
        file.SSAT = _Links(enumerate(file.SSAT))
        if not (stream := file.get_named_stream("Workbook") or file.get_named_stream("Book")):
            raise ValueError("the file holds no workbook")
        book = open_workbook_xls(
            file_contents=stream,
            logfile=log,
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
        return workbook.table_of(_sheets(book, len(stream)))


def _sheets(book: Any, unread: int) -> Iterator[Sheet]:
    """As `Book.get_sheet` reads them, but keeping only the filled cells, and only so many."""
    import xlrd

    codes = {it.xf_index: book.format_map[it.format_key].format_str or "" for it in book.xf_list}
    found: list[tuple[int, int, Any, str]] = []

    def keep(row: int, column: int, kind: int | None, value: Any, style: int) -> None:
        if value != "" and kind != xlrd.XL_CELL_ERROR:
            value = bool(value) if kind == xlrd.XL_CELL_BOOLEAN else value
            found.append((row + 1, column + 1, value, codes.get(style, "")))
            if len(found) > MOST_ELEMENTS:
                raise too_much("cells")

    for number, title in enumerate(book.sheet_names()):
        start = book._position = book._sh_abs_posn[number]
        book.getbof(xlrd.biffh.XL_WORKSHEET)
        sheet: Any = xlrd.sheet.Sheet(book, book._position, title, number)
        if not sheet.visibility:
            sheet.put_cell, before = keep, len(found)
            sheet.read(book)
            if (unread := unread - (book._position - start)) < 0:
                raise ValueError("the sheets overlap")
            yield title, _values(sorted(found[before:], key=lambda it: it[0]), book.datemode)


def _values(cells: list[tuple[int, int, Any, str]], from_1904: bool) -> Iterator[Filled]:
    for row, column, value, code in cells:
        yield Filled(row, column, dated(value, code, from_1904), code)


FORMAT = Format("bytes", 30, read)
