"""An xls file -> a table, by xlrd."""

import io
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from puzzlewright.core.limits import MOST_ELEMENTS, too_much
from puzzlewright.core.problems import Refused, error
from puzzlewright.read import scripts, workbook
from puzzlewright.read.cell_values import LOCAL_FORMATS, shown, weight_of
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.scripts import Level
from puzzlewright.read.table import Table
from puzzlewright.read.workbook import Filled, Sheet
from puzzlewright.read.zipped import refusing_damage

_SIGNATURE = b"\xd0\xcf\x11\xe0"
_LEVELS: dict[int, Level] = {1: "raised", 2: "lowered"}
_BOLD = 700

_Kept = tuple[int, int, Any, str, int]
"""A row and a column from 0, a value, its number format and the number of its font."""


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
        return workbook.table_of(_sheets(book, len(stream)), source)


def _sheets(book: Any, unread: int) -> Iterator[Sheet]:
    """As `Book.get_sheet` reads them, but keeping only the filled cells, and only so many."""
    import xlrd

    styles = {it.xf_index: (_code(book, it.format_key), it.font_index) for it in book.xf_list}
    found: list[_Kept] = []

    def keep(row: int, column: int, kind: int | None, value: Any, style: int) -> None:
        if value != "" and kind != xlrd.XL_CELL_ERROR:
            value = bool(value) if kind == xlrd.XL_CELL_BOOLEAN else value
            found.append((row, column, value, *styles.get(style, ("", 0))))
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
            yield Sheet(title, _cells(book, sheet, sorted(found[before:], key=lambda it: it[0])))


def _code(book: Any, key: int) -> str:
    """A file spells out its own computer's money formats; xlrd's are American."""
    from xlrd.formatting import std_format_strings

    code = book.format_map[key].format_str or ""
    return LOCAL_FORMATS.get(key, code) if code == std_format_strings.get(key) else code


def _cells(book: Any, sheet: Any, kept: list[_Kept]) -> Iterator[Filled]:
    levels = {it.font_index: _LEVELS.get(getattr(it, "escapement", 0), "") for it in book.font_list}
    bold = {it.font_index for it in book.font_list if it.weight >= _BOLD}
    rows = {number for number, it in sheet.rowinfo_map.items() if it.hidden}
    columns = {number for number, it in sheet.colinfo_map.items() if it.hidden}
    for row, column, value, code, font in kept:
        if isinstance(value, str) and (changes := sheet.rich_text_runlist_map.get((row, column))):
            edges = pairwise([(0, font), *sorted(changes), (len(value), font)])
            runs = ((value[start:end], levels.get(own, "")) for (start, own), (end, _) in edges)
            value = scripts.joined(runs)
        text = shown(value, code, book.datemode)
        hidden = row in rows, column in columns
        yield Filled(row + 1, column + 1, text, font in bold, *hidden, weight_of(code))


FORMAT = Format("bytes", 30, read)
