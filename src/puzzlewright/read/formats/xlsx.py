"""An xlsx file -> a table, by openpyxl's reader of cells.

It is called without `load_workbook`, which refuses a whole file for a flaw in a fill or a font,
sets aside memory for every cell of a merged range, and cannot open Excel's Strict files.
"""

import posixpath
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.read import scripts, workbook
from puzzlewright.read.cell_values import LOCAL_FORMATS, shown, weight_of
from puzzlewright.read.excel_pictures import floating_over, placed_in_cells
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.scripts import Level
from puzzlewright.read.table import Table
from puzzlewright.read.workbook import Filled, Sheet
from puzzlewright.read.zipped import SIGNATURE, Archive, parsed, refusing_damage

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
_USUAL = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_ESCAPED = regex("_x(00[01][0-9A-F]|005F)_")
_BOOK, _TEXTS, _STYLES = "xl/workbook.xml", "xl/sharedStrings.xml", "xl/styles.xml"
_LEVELS: dict[str | None, Level] = {"superscript": "raised", "subscript": "lowered"}
_YES = ("1", "true")


class _Style(NamedTuple):
    code: str = ""
    level: Level = ""
    bold: bool = False


def read(source: Source) -> Table | None:
    if not source.data.startswith(SIGNATURE):
        return None
    with refusing_damage(source.name):
        archive = Archive(source.data)
        return workbook.table_of(_sheets(archive), source) if _BOOK in archive else None


def _sheets(archive: Archive) -> Iterator[Sheet]:
    book, links = archive.tree(_BOOK), archive.tree("xl/_rels/workbook.xml.rels")
    targets = {it.get("Id"): it.get("Target", "") for it in links if "sheet" in it.get("Type", "")}
    visible = [it for it in book.iter("sheet") if it.get("state", "visible") == "visible"]
    paths = [posixpath.join("/xl", targets[it.get("id")].removeprefix("xl/")) for it in visible]
    # Every part is measured before any is parsed, so that too big a file is refused at once.
    parts = [archive.read(path[1:]).replace(_STRICT, _USUAL) for path in paths]
    texts = list(parsed(archive.read(_TEXTS))) if _TEXTS in archive else []
    styles = _styles(archive.tree(_STYLES)) if _STYLES in archive else {}
    from_1904 = any(it.get("date1904") in _YES for it in book.iter("workbookPr"))
    pictures = placed_in_cells(archive)
    for sheet, path, part in zip(visible, paths, map(parsed, parts), strict=True):
        cells = _cells(part, texts, styles, from_1904, pictures)
        yield Sheet(sheet.attrib["name"], cells, list(floating_over(archive, path[1:], part)))


def _tag(element: "Element") -> str:
    return element.tag.rpartition("}")[2]


def _text(text: "Element", usual: Level) -> str:
    """openpyxl's own rich text is slow, and refuses a font that it does not know."""
    runs: list[tuple[str, Level]] = []
    for inner in text:
        parts = {_tag(it): it for it in (inner if _tag(inner) == "r" else [inner])}
        if "t" in parts:
            runs.append((parts["t"].text or "", _level(parts["rPr"]) if "rPr" in parts else usual))
    return scripts.joined(runs) if len(runs) > 1 else "".join(words for words, _ in runs)


def _level(font: "Element") -> Level:
    return next((_LEVELS.get(it.get("val"), "") for it in font if _tag(it) == "vertAlign"), "")


def _styles(styles: "Element") -> dict[int, _Style]:
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    codes = {str(key): code for key, code in {**BUILTIN_FORMATS, **LOCAL_FORMATS}.items()}
    for it in styles.iterfind("numFmts/numFmt"):
        codes[it.attrib["numFmtId"]] = it.get("formatCode", "")
    fonts = {
        str(number): (_level(font), any(it.get("val", "1") in _YES for it in font.iterfind("b")))
        for number, font in enumerate(styles.iterfind("fonts/font"))
    }
    return {
        number: _Style(codes.get(it.get("numFmtId", ""), ""), *fonts.get(it.get("fontId", ""), ()))
        for number, it in enumerate(styles.iterfind("cellXfs/xf"))
    }


def _is_hidden(line: "Element", size: str) -> bool:
    return line.get("hidden") in _YES or line.get(size) == "0"


def _hidden_columns(sheet: "Element") -> Iterator[range]:
    for span in sheet.iterfind("{*}cols/{*}col"):
        if _is_hidden(span, "width"):
            yield range(int(span.attrib["min"]), int(span.get("max", span.attrib["min"])) + 1)


def _cells(
    sheet: "Element",
    texts: list["Element"],
    styles: dict[int, _Style],
    from_1904: bool,
    pictures: dict[str | None, str],
) -> Iterator[Filled]:
    from openpyxl.worksheet._reader import WorkSheetParser

    untyped: Any = WorkSheetParser
    parser, number = untyped(None, texts, data_only=True), 0
    is_aside, text_of = workbook.within(_hidden_columns(sheet)), cache(_text)
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        # A row or a cell that does not give its place follows the one before.
        number = int(float(row.get("r", number + 1)))
        parser.row_counter, parser.col_counter = number, 0
        for element in row:
            if not len(element) and "r" not in element.attrib:
                parser.col_counter += 1
                continue
            inline = next((it for it in element if _tag(it) == "is"), None)
            if inline is not None:
                element.remove(inline)
            cell = parser.parse_cell(element)
            style, column = styles.get(cell["style_id"], _Style()), cell["column"]
            value: Any = cell["value"] if inline is None else inline
            if hasattr(value, "tag"):
                value = text_of(value, style.level)
            if isinstance(value, str):
                value = _ESCAPED.sub(lambda it: chr(int(it[1], 16)), value)
            if cell["data_type"] == "e":
                value = pictures.get(element.get("vm"))
            if value not in (None, ""):
                hidden = _is_hidden(row, "ht"), is_aside(column)
                text = shown(value, style.code, from_1904)
                yield Filled(cell["row"], column, text, style.bold, *hidden, weight_of(style.code))


FORMAT = Format("bytes", 10, read)
