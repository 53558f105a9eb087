"""An xlsx file -> a table, by openpyxl's readers of texts and of cells.

They are called without `load_workbook`, which refuses a whole file for a flaw in a fill or a font,
sets aside memory for every cell of a merged range, and cannot open Excel's Strict files.
"""

import io
import posixpath
from collections.abc import Iterator
from typing import Any

from puzzlewright.core.patterns import regex
from puzzlewright.read import workbook
from puzzlewright.read.cell_values import dated
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table
from puzzlewright.read.workbook import Filled, Sheet
from puzzlewright.read.zipped import SIGNATURE, Archive, refusing_damage

_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
_USUAL = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_CONTROL = regex("_x(00[01][0-9A-F])_")
_BOOK, _TEXTS, _STYLES = "xl/workbook.xml", "xl/sharedStrings.xml", "xl/styles.xml"
# What these built-in formats show depends on the country that the computer is set to.
_MONEY = (*range(5, 9), *range(37, 45))


def read(source: Source) -> Table | None:
    if not source.data.startswith(SIGNATURE):
        return None
    with refusing_damage(source.name):
        archive = Archive(source.data)
        return workbook.table_of(_sheets(archive)) if _BOOK in archive else None


def _sheets(archive: Archive) -> Iterator[Sheet]:
    # The tree comes first: openpyxl guards against entity bombs only if it finds defusedxml.
    book, links = archive.tree(_BOOK), archive.tree("xl/_rels/workbook.xml.rels")
    from openpyxl.reader.strings import read_string_table
    from openpyxl.worksheet._reader import WorkSheetParser

    targets = {it.get("Id"): it.get("Target", "") for it in links if "sheet" in it.get("Type", "")}
    visible = [it for it in book.iter("sheet") if it.get("state", "visible") == "visible"]
    paths = (posixpath.join("/xl", targets[it.get("id")].removeprefix("xl/")) for it in visible)
    # Every part is measured before any is parsed, so that too big a file is refused at once.
    parts = [_part(archive, path[1:]) for path in paths]
    texts = read_string_table(_part(archive, _TEXTS)) if _TEXTS in archive else []
    codes = _number_formats(archive) if _STYLES in archive else {}
    from_1904 = any(it.get("date1904") in ("1", "true") for it in book.iter("workbookPr"))
    for sheet, part in zip(visible, parts, strict=True):
        rows = WorkSheetParser(part, texts, data_only=True).parse()
        yield sheet.attrib["name"], _values((it for _, row in rows for it in row), codes, from_1904)


def _part(archive: Archive, name: str) -> io.BytesIO:
    """A sheet comes without what follows its cells: rules, links and settings for printing."""
    xml = archive.read(name).replace(_STRICT, _USUAL)
    cells, end, rest = xml.rpartition(b"sheetData>")
    return io.BytesIO(cells + end + rest[rest.rfind(b"</") :] if end else xml)


def _number_formats(archive: Archive) -> dict[int, str]:
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    styles = archive.tree(_STYLES)
    codes = {str(key): code for key, code in BUILTIN_FORMATS.items() if key not in _MONEY}
    for it in styles.iterfind("numFmts/numFmt"):
        codes[it.attrib["numFmtId"]] = it.get("formatCode", "")[:255]
    used = (codes.get(it.get("numFmtId", ""), "") for it in styles.iterfind("cellXfs/xf"))
    return dict(enumerate(used))


def _values(cells: Iterator[Any], codes: dict[int, str], from_1904: bool) -> Iterator[Filled]:
    for cell in cells:
        if (value := cell["value"]) not in (None, "") and cell["data_type"] != "e":
            code = codes.get(cell["style_id"], "")
            if isinstance(value, str):
                value = _CONTROL.sub(lambda it: chr(int(it[1], 16)), value)
            yield Filled(cell["row"], cell["column"], dated(value, code, from_1904), code)


FORMAT = Format("bytes", 10, read)
